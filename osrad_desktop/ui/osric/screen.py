"""The table of a fight with bonus dice."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.osric.sums import paint_slate
from osrad_desktop.engine.flow import Beat, Rolled
from osrad_desktop.engine.osric.bonus import NextRound, RoundBegan
from osrad_desktop.engine.osric.rolls import CallOff, Created, Tallied, bonus_dice_in_hand, why_not_call_off
from osrad_desktop.engine.osric.state import BonusDie, Deed, Fight
from osrad_desktop.engine.referee import why_not_now
from osrad_desktop.play.osric import words
from osrad_desktop.play.referee import RefereedGame
from osrad_desktop.play.table import Table
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.dice.arrows import bind_arrows
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Cue, Script
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osric.bench import Bench
from osrad_desktop.ui.osric.felt import BonusDice, finish_of
from osrad_desktop.ui.osric.hall import Hall
from osrad_desktop.ui.osric.muster import open_muster
from osrad_desktop.ui.osric.rulings import DieSizes
from osrad_desktop.ui.referee.screen import RefereeScreen

_TRAY: Rect = (24, 856, 760, 210)
_KEYPAD: Rect = (24, 856, 1400, 210)
_SLATE: Rect = (796, 856, 1100, 210)
_BESIDE_THE_KEYPAD: Rect = (1440, 856, 456, 210)
_MAIN: Rect = (1440, 764, 456, 80)


class OsricScreen(RefereeScreen[Fight]):
    def __init__(self, ui: Shell, game: RefereedGame[Fight], table: Table[Fight]) -> None:
        super().__init__(ui, game, table)
        self.hall = Hall(self)
        self.bench = Bench(self)
        self.felt = BonusDice(self, self.bench)
        self._in_tray: tuple[BonusDie, ...] = ()
        self._purpose = ""

    def follow(self) -> None:
        self.bench.follow()
        self._in_tray = bonus_dice_in_hand(self.shown)
        self._purpose = self.tray.roll.purpose if self.tray.roll else ""
        if self.tray.roll:
            self.tray.dress([finish_of(die) for die in self._in_tray])

    def show(self, beat: Beat[Fight]) -> Script:
        match beat.event:
            case Rolled():
                self._in_tray = ()
            case Tallied(tally):
                self.ui.sounds.play("stomp" if tally.success else "thud")
                if tally.deed is Deed.CREATE:
                    self.bench.forget_story()
                    self.bench.deed = Deed.ATTACK
                elif tally.deed is Deed.ATTACK and tally.success:
                    # The d20 is left in sight for a moment, before the damage dice take its place.
                    yield Cue(0.7)
            case Created():
                self.ui.sounds.play("pop")
            case RoundBegan():
                self.tray.clear()

    def compose_table(self) -> None:
        ui = self.ui
        state = self.shown
        self.hall.compose()
        lying = self.felt.compose(self._in_tray)
        self.bench.compose(self.felt.held)
        self.journal((1440, 328, 456, 366))
        self._buttons()
        says = " ".join(map(words.told, state.tallies))
        if self.tray.keypad:
            ui.picture(_BESIDE_THE_KEYPAD, controls.bubble, f"{says}\n\n{self._purpose}.".strip(), says=says)
        else:
            advice = self._advice()
            ui.picture(_SLATE, paint_slate, state.tallies, *advice, says=says or ". ".join(advice))
        self.tray.compose(_KEYPAD if self.tray.keypad else _TRAY, lying, self.felt)
        if self.felt.lying and ui.hand.player:
            bind_arrows(ui, ui.hand, self.felt)

    def _advice(self) -> tuple[str, str]:
        state = self.shown
        if self._purpose:
            return self._purpose, "Flick the dice, or press Space."
        if state.target_id is None:
            return "Who is in this fight?", "Muster both sides. Each combatant needs only a name and a level."
        if self.bench.deed is Deed.CREATE:
            return "Tell it first", "Say what is tried and why it would help. If the referee allows it, roll."
        if any(not die.expired for die in state.dice):
            return "Commit, then roll", "Drag a bonus die onto Attack, Damage, Defense or Saving Throw, or click it."
        return f"Round {state.round}", "Press a banner to give it the go, and the sights on another to pick the target."

    def _buttons(self) -> None:
        ui = self.ui
        state = self.shown
        busy = why_not_now(self.shown)
        muster, sizes, last = columns((1440, 704, 456, 50), 3, 6)
        small = controls.small_button
        hint = "Combatants, sides, and a new fight (M)"
        ui.button(muster, "Muster", partial(open_muster, self), small, key="M", why_not=busy, hint=hint)
        hint = "The table of die sizes is a reconstruction, and can be edited (D)"
        ui.button(sizes, "Die sizes", lambda: ui.open(DieSizes(self)), small, key="D", why_not=busy, hint=hint)
        if self.tray.roll:
            call_off = partial(self.send, CallOff())
            ui.button(last, "Call it off", call_off, small, key="C", why_not=why_not_call_off(state), hint="C")
            self.roll_button(_MAIN)
            return
        ui.button(last, "Next round", partial(self.send, NextRound()), small, key="N", why_not=busy, hint="N")
        if len(state.combatants) < 2 and self.bench.deed is not Deed.SAVE:
            ui.button(_MAIN, "Add combatants", partial(open_muster, self), controls.main_button, key="Space")
        else:
            self.bench.go_button(_MAIN)
