"""The table of a fight with bonus dice."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.osric import cards, sums
from osrad_desktop.art.theme import BONE, DANGER, SUN, TEAL, VIOLET
from osrad_desktop.engine.flow import Beat, Rolled
from osrad_desktop.engine.osric import health, initiative, rolls, turns
from osrad_desktop.engine.osric.bonus import NextRound, Remind, RoundBegan
from osrad_desktop.engine.osric.creating import RollToCreate
from osrad_desktop.engine.osric.grants import Created
from osrad_desktop.engine.osric.in_hand import bonus_dice_in_hand
from osrad_desktop.engine.osric.saving import RollToSave
from osrad_desktop.engine.osric.state import Deed, Fight, Tally
from osrad_desktop.engine.osric.unknowns import AskNumber
from osrad_desktop.engine.referee import why_not_now
from osrad_desktop.play.osric import words
from osrad_desktop.play.referee import RefereedGame
from osrad_desktop.play.table import Table
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.dice.arrows import bind_arrows
from osrad_desktop.ui.dice.mat import Rest
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Cue, Script
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osric import questions
from osrad_desktop.ui.osric.amending import Amending
from osrad_desktop.ui.osric.attacking import Attacking
from osrad_desktop.ui.osric.creating import Creating
from osrad_desktop.ui.osric.desk import Picks, Tab
from osrad_desktop.ui.osric.felt import BonusDice, finish_of
from osrad_desktop.ui.osric.field import Battlefield, leading_side, tableau_of
from osrad_desktop.ui.osric.muster import open_muster
from osrad_desktop.ui.osric.perils import Harming, Saving
from osrad_desktop.ui.osric.rulings import DieSizes
from osrad_desktop.ui.referee.places import DESK, MAIN, STRIP, TRAY, UNDER_MAIN
from osrad_desktop.ui.referee.screen import RefereeScreen
from osrad_desktop.ui.referee.tableau import Tableau

# Each one's key and width.
_TABS = {Tab.ATTACK: ("A", 206), Tab.CREATE: ("B", 262), Tab.SAVE: ("S", 166), Tab.HARM: ("H", 262)}
_FEW_DICE = 3


class OsricScreen(RefereeScreen[Fight]):
    def __init__(self, ui: Shell, game: RefereedGame[Fight], table: Table[Fight]) -> None:
        super().__init__(ui, game, table)
        self.picks = Picks(self)
        self.battlefield = Battlefield(self.picks)
        self.felt = BonusDice(self.picks)
        self.attacking = Attacking(self.picks)
        self.creating = Creating(self.picks)
        self.saving = Saving(self.picks)
        self.harming = Harming(self.picks)
        if self.creating.story.text:
            self.picks.turn_to(Tab.CREATE)
        # The state whose roll is in the tray, and what that roll is.
        self._rolling = table.state
        self._purpose = ""
        self._thrown = 0

    def tableau(self) -> Tableau:
        return tableau_of(self.shown)

    def follow(self) -> None:
        if not self.shown.tallies:
            self.picks.reading = False
        if self.shown.actor_id is None:
            self.picks.afresh()
        if roll := self.tray.roll:
            self._rolling = self.shown
            self._purpose = roll.purpose
            self._thrown = len(roll.sides)

    def rewind(self) -> None:
        super().rewind()
        self.picks.afresh()
        self.picks.reading = False

    def perform(self, beat: Beat[Fight]) -> Script:
        if isinstance(beat.event, Rolled):
            self._rolling = self.presenter.asked
            self._purpose = beat.event.purpose
            self._thrown = len(beat.event.sides)
        yield from super().perform(beat)

    def show(self, beat: Beat[Fight]) -> Script:
        match beat.event:
            case rolls.Tallied(tally):
                yield from self._tallied(tally)
            case health.HitPointsChanged(who, _, _, change) if change:
                self.ui.sounds.play("stomp" if change < 0 else "pop")
                yield self.battlefield.strike(who, f"{change:+}".replace("-", "−"), DANGER if change < 0 else TEAL)
            case health.Fell():
                self.ui.sounds.play("thud")
            case health.Won():
                self.ui.sounds.play("cheer")
            case Created():
                self.ui.sounds.play("pop")
            case RoundBegan() | initiative.InitiativeRolled() | turns.Passed():
                self.picks.afresh()
                self.picks.tab = Tab.ATTACK

    def _tallied(self, tally: Tally) -> Script:
        state = self.shown
        self.picks.afresh()
        self.picks.tab = Tab.ATTACK
        self.picks.reading = True
        if tally.deed is not Deed.DAMAGE:
            self.ui.sounds.play("clack" if tally.success else "thud")
        if tally.deed is Deed.CREATE:
            self.creating.usual_terms()
        elif tally.deed is Deed.ATTACK:
            yield self.battlefield.strike(state.target.id, words.verdict(tally), SUN if tally.success else BONE)
            # The d20 is left in sight for a moment, before the damage dice take its place.
            yield Cue(0.3 * tally.success)
        elif tally.deed is Deed.SAVE and isinstance(roll := self._rolling.prompt, RollToSave):
            who = roll.who[len(state.tallies) - 1]
            yield self.battlefield.strike(who, words.verdict(tally), TEAL if tally.success else VIOLET)

    def own_commands(self) -> tuple[Command, ...]:
        hint = "The table of die sizes is a reconstruction, and can be edited."
        return (Command("Die sizes", lambda: self.ui.open(DieSizes(self)), "D", why_not_now(self.shown), hint),)

    def compose_table(self) -> None:
        ui = self.ui
        ui.tv = True
        if not (self.picks.reading or ui.projector.cue):
            self.battlefield.blows.clear()
        self.battlefield.compose()
        self._strip()
        lying = self.felt.rests(self.battlefield.berths)
        carrying = self.felt.held is not None and self.shown.idle
        if (self.tray.out or self.picks.reading) and not carrying:
            self._roll(lying)
        else:
            self._desk()
            self.tray.put_away(lying, self.felt)
        self.felt.compose_marks(lying)
        if ui.hand.player and ui.hand.mat.dice:
            bind_arrows(ui, ui.hand, self.felt)

    def _roll(self, lying: list[Rest]) -> None:
        """The dice, and beside them their sum."""
        state = self.shown
        if self.tray.roll:
            self.roll_button()
            self._call_off_button()
        else:
            self._main(Command("Carry on", self.picks.rest))
            self._round_buttons()
            for command in self._tabs() if state.idle and state.actor_id is not None else ():
                self.ui.offer(command)
        self.tray.dress([finish_of(die) for die in bonus_dice_in_hand(self._rolling)])
        if self.tray.keypad:
            self.tray.compose(TRAY, lying, self.felt)
            return
        (x, y, width, height) = TRAY
        felt = 420 if self._thrown <= _FEW_DICE else 860
        says = " ".join(map(words.told, state.tallies)) or self._purpose
        slate = (x + felt + 12, y, width - felt - 12, height)
        self.ui.picture(slate, sums.paint_slate, state.tallies, self._purpose, says=says)
        self.tray.compose((x, y, felt, height), lying, self.felt)

    def _desk(self) -> None:
        state = self.shown
        if isinstance(state.prompt, AskNumber):
            self._main(questions.ask_number(self.picks, self.attacking, state.prompt))
            self._call_off_button()
        elif isinstance(state.prompt, Remind):
            self._main(questions.remind(self.picks, state.prompt))
            self._call_off_button()
        elif die := self.felt.held or self.felt.picked:
            self.felt.compose_areas(die)
            self._main(Command("Done", self.picks.rest))
            change = Command("Change or end it", lambda: self.ui.open(Amending(self, die.id)), "E")
            self.ui.press(UNDER_MAIN, change, controls.plain_button)
        elif self._deserted():
            heading = "Nobody is standing" if state.combatants else "Who is in this fight?"
            self.ui.picture(DESK, sums.paint_slate, (), heading, says=heading)
            self._main(self._muster("Muster them"))
        else:
            self._deeds()

    def _deeds(self) -> None:
        desks: dict[Tab, Attacking | Creating | Saving | Harming] = {
            Tab.ATTACK: self.attacking,
            Tab.CREATE: self.creating,
            Tab.SAVE: self.saving,
            Tab.HARM: self.harming,
        }
        x = DESK[0]
        for command, (tab, (_, width)) in zip(self._tabs(), _TABS.items(), strict=True):
            self.ui.press((x, DESK[1], width, 54), command, cards.paint_tab, chosen=tab is self.picks.tab)
            x += width + 8
        desk = desks[self.picks.tab]
        desk.compose()
        self._main(self._due() or desk.main())
        self._round_buttons()

    def _tabs(self) -> list[Command]:
        return [Command(tab.value, partial(self._turn_to, tab), key) for tab, (key, _) in _TABS.items()]

    def _turn_to(self, tab: Tab) -> None:
        """The tab that is already out goes on to its next card."""
        picks = self.picks
        if tab is not picks.tab or picks.reading or self.shown.actor_id is None:
            picks.turn_to(tab)
            return
        if tab is Tab.ATTACK:
            self.attacking.pick_next()
        elif tab is Tab.SAVE:
            self.saving.pick_next()
        picks.attend()

    def _deserted(self) -> bool:
        """Whether nobody can act, and the referee is not tending the fallen."""
        return self.shown.actor_id is None and not (self.shown.combatants and self.picks.tab is Tab.HARM)

    def _due(self) -> Command | None:
        """What the fight calls for, unless the referee has set about something else. It has the main button."""
        picks = self.picks
        state = self.shown
        asking = isinstance(state.prompt, AskNumber | Remind)
        if asking or self.tray.out or picks.reading or self.felt.held or self.felt.picked:
            return None
        if self._deserted() or (picks.tab is Tab.ATTACK and state.target_id is None):
            return self._muster("Muster more")
        if picks.tab is not Tab.ATTACK or picks.intent:
            return None
        if initiative.initiative_due(state):
            return self._initiative()
        return self._next_round() if turns.round_over(state) else None

    def _main(self, command: Command) -> None:
        self.ui.press(MAIN, command._replace(key="Space", other_keys=command.keys), controls.big_button)

    def _pair(self, room: Rect, first: Command, width: float, second: Command) -> None:
        """Side by side, unless one of them has the main button. `width` is the first's."""
        due = self._due()
        shown = [command for command in (first, second) if not due or command.key != due.key]
        (x, y, whole, height) = room
        rects = [(x, y, width, height), (x + width + 8, y, whole - width - 8, height)] if shown[1:] else [room]
        for command, rect in zip(shown, rects, strict=True):
            self.ui.press(rect, command, controls.plain_button)

    def _muster(self, label: str = "Muster") -> Command:
        return Command(label, partial(open_muster, self), "M", why_not_now(self.shown))

    def _initiative(self) -> Command:
        roll = partial(self.picks.act, initiative.CallInitiative)
        return Command("Initiative", roll, "I", initiative.why_no_initiative(self.shown), "A d6 for each side (I)")

    def _next_round(self) -> Command:
        return Command("Next round", partial(self.send, NextRound()), "N", why_not_now(self.shown))

    def _round_buttons(self) -> None:
        done = Command("Pass", partial(self.send, turns.Pass()), "P", turns.why_not_pass(self.shown))
        self._pair(UNDER_MAIN, done, 166, self._next_round())

    def _call_off_button(self) -> None:
        command = Command("Call it off", self._call_off, "C", rolls.why_not_call_off(self.shown))
        self.ui.press(UNDER_MAIN, command, controls.plain_button)

    def _call_off(self) -> None:
        prompt = self.shown.prompt
        if self.send(rolls.CallOff()) and isinstance(prompt, RollToCreate):
            self.creating.take_back(prompt)

    def _strip(self) -> None:
        state = self.shown
        (x, y, _, height) = STRIP
        for side, rect in enumerate(columns((x, y, DESK[2], height), len(state.sides), 12)):
            self._side(side, rect)
        self._pair((MAIN[0], y, MAIN[2], height), self._muster(), 210, self._initiative())

    def _side(self, side: int, rect: Rect) -> None:
        state = self.shown
        name = state.sides[side]
        members = state.members(side)
        leads = side == leading_side(state)
        up = f"{sum(not one.fallen for one in members)} of {len(members)} up"
        standing = "Victorious" if side == turns.victor(state) else up
        rolled = str(state.initiative_of(side) or "")
        says = f"Side: {name}. {standing}{', their go' * leads}{f', initiative {rolled}' if rolled else ''}"
        command = Command(name, partial(open_muster, self, side), "", why_not_now(state), name, says)
        self.ui.press(rect, command, cards.paint_side, side, standing, rolled, chosen=leads)
