"""Making a bonus die: its story and terms, and then a roll for it or the referee's grant."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.osric.sums import paint_prospect
from osrad_desktop.engine.osric import rolls
from osrad_desktop.engine.osric.bonus import why_no_room
from osrad_desktop.engine.osric.creating import TO_CREATE, Allow, RollToCreate, chance_to_create
from osrad_desktop.engine.osric.grants import Grant
from osrad_desktop.engine.osric.state import ROUNDS, SIZES, Deed, Holder
from osrad_desktop.engine.record import NOTE_LIMIT
from osrad_desktop.play.chances import percent
from osrad_desktop.play.osric import words
from osrad_desktop.ui.kit.commands import Catch, Command
from osrad_desktop.ui.kit.picked import Picked
from osrad_desktop.ui.osric.desk import CARDS, FIRST_TOOL, SECOND_TOOL, TYPED, Picks, Tab, stepper

DURATIONS = (*ROUNDS, None)


class Creating:
    def __init__(self, picks: Picks) -> None:
        self.picks = picks
        self.screen = picks.screen
        self.ui = picks.screen.ui
        self.story = self.screen.presenter.draft("story")
        self.usual_terms()

    def usual_terms(self) -> None:
        self._asset = Picked(True, self.ui.refresh)
        self._rounds: Picked[int | None] = Picked(1, self.ui.refresh)
        self._holder: Picked[Holder | None] = Picked(None, self.ui.refresh)
        self._sides: Picked[int | None] = Picked(None, self.ui.refresh)

    def take_back(self, roll: RollToCreate) -> None:
        """Its roll has been called off, so the story is a draft again."""
        self.story.set(roll.story)
        self._asset.value = roll.asset
        self._holder.value = roll.holder
        self._rounds.value = roll.rounds
        self.picks.turn_to(Tab.CREATE)

    def main(self) -> Command:
        return Command("Allow it", self._allow, why_not=rolls.why_not_act(self.screen.shown, Deed.CREATE))

    def compose(self) -> None:
        ui = self.ui
        state = self.screen.shown
        (x, y, width, height) = CARDS
        ui.draft_field(
            (x, y, 1100, 72),
            f"What does {state.actor.name} try?",
            self.story,
            NOTE_LIMIT,
            self._allow,
            TYPED,
            grab=not self.story.text,
            catch=Catch.EVERYTHING,
            escaped=partial(self.picks.turn_to, Tab.ATTACK),
        )
        y += 82
        for asset, label, left, wide in ((True, "+ Asset", 0, 132), (False, "− Complication", 138, 226)):
            chosen = asset == self._asset.value
            ui.button((x + left, y, wide, 78), label, self._asset.to(asset), controls.tab, chosen=chosen)
        stepper(ui, (x + 376, y, 456, 78), "holder", state.holders, self._held_by(), state.name_of, self._holder.pick)
        stepper(ui, (x + 840, y, 260, 78), "duration", DURATIONS, self._rounds.value, words.lasting, self._rounds.pick)
        stepper(ui, FIRST_TOOL, "size of a granted die", SIZES, self._granted(), "d{}".format, self._sides.pick)
        hint = "The referee gives a die of this size, with no roll."
        ui.button(SECOND_TOOL, "Grant it", self._grant, why_not=why_no_room(state), hint=hint)
        if state.target_id is not None:
            sides = state.size_for(state.actor.level)
            share = float(chance_to_create(state))
            sum_ = f"d20 + {state.actor.level} − {state.target.level}, needs {TO_CREATE}"
            says = f"{percent(share)} to make a d{sides}: {sum_}"
            ui.picture((x + 1112, CARDS[1], width - 1112, height), paint_prospect, sides, share, says=says, hint=says)

    def _granted(self) -> int:
        state = self.screen.shown
        return self._sides.value or state.size_for(state.actor.level)

    def _held_by(self) -> Holder:
        """Unless the referee says otherwise, an asset is for the actor's side and a complication for the target."""
        state = self.screen.shown
        if (holder := self._holder.value) and holder in state.holders:
            return holder
        if self._asset.value or state.target_id is None:
            return Holder(True, state.actor.side)
        return Holder(False, state.target_id)

    def _allow(self) -> None:
        self.screen.send(Allow(self.story.text, self._asset.value, self._held_by(), self._rounds.value), self.story)

    def _grant(self) -> None:
        terms = (self._asset.value, self._held_by(), self._rounds.value, self.screen.shown.target_id)
        if self.screen.send(Grant(self.story.text, self._granted(), *terms), self.story):
            self.usual_terms()
            self.picks.turn_to(Tab.ATTACK)
