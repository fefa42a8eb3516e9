"""A skater steps up to answer a set."""

from functools import partial

from osrad_desktop.art.controls import Look
from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.panels.bet_card import BetCard, paint_bet, paint_way_on
from osrad_desktop.art.osrad.panels.versus import paint_tidings
from osrad_desktop.art.theme import Face
from osrad_desktop.engine.flow import Yes
from osrad_desktop.engine.osrad.call import call_odds, why_not_fit
from osrad_desktop.engine.osrad.sk8 import Match, is_hammer
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.chances import percent
from osrad_desktop.play.osrad.broadcast import Report
from osrad_desktop.play.osrad.glossary import about
from osrad_desktop.play.osrad.sk8_words import cost_of_a_miss, to_match
from osrad_desktop.play.osrad.stakes import card_to_match
from osrad_desktop.play.osrad.words import spaced
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Handset, Note, Pool
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.sk8 import versus
from osrad_desktop.ui.osrad.turn.call_cards import HAND
from osrad_desktop.ui.osrad.turn.stage import MAIN, SeatStage

_TIDINGS, _CARD = columns(HAND, 2)


class MatchStage(SeatStage):
    def ask(self, state: Weekend) -> None:
        super().ask(state)
        assert isinstance(state.prompt, Match)
        self._call = state.prompt.call
        self._taunt = versus.taunt_at(self.presenter.table, state)

    def feature(self) -> int:
        return self._call.feature

    def report(self, shown: Weekend) -> Report:
        card = card_to_match(self.state, self.seat, self._call)
        cost = cost_of_a_miss(self.state, self.seat, self._call.trick)
        return super().report(shown)._replace(headline=f"Must match the {self._call.name}", aside=cost, on_table=card)

    def backdrop(self) -> None:
        versus.arena(self.ui, self.state, self.seat)

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        versus.feature_in_play(ui, state, self.seat, self._call.feature)
        versus.both_sides(ui, state, versus.Standoff(self.seat, self._taunt, we_do="answers"))
        words = to_match(state, self.seat, self._call)
        ui.picture(_TIDINGS, paint_tidings, "Match it", words, colour_of(state.game.setter), says=words)
        self._card()
        cost = cost_of_a_miss(state, self.seat, self._call.trick)
        step_up = Command("Step up", partial(self.send, Yes()), "Space", says=f"Step up. {cost}", seat=self.seat)
        ui.press(MAIN, step_up, paint_way_on, cost, self.colour())

    def handset(self, seat: int) -> Handset | None:
        call = self._call
        dice = Pool((), self.state.book.sequence(call.trick))
        words = Note(to_match(self.state, self.seat, call))
        return self.put_to(seat, f"Match the {call.name}", words, dice, *self.declared.keyed("Space"))

    def _card(self) -> None:
        state = self.state
        call = self._call
        dice = state.book.sequence(call.trick)
        card = BetCard(dice, hammer=is_hammer(state, call.trick))
        says = f"{call.name}: {spaced(dice)}."
        if self.ui.preferences.odds:
            legend = state.game.legend
            yours = call_odds(state, self.seat, call).land
            theirs = 0 if why_not_fit(state, legend, call.trick) else call_odds(state, legend, call).land
            card = card._replace(chances=(yours, theirs))
            says += f" You land it {percent(yours)} of the time, and the Legend {percent(theirs)}."
        look = Look(call.name, chosen=True)
        self.ui.picture(_CARD, paint_bet, look, card, Face.HEADING, self.colour(), says=says, hint=about(call.trick))
