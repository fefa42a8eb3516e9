"""A call while it is being put together: the feature, the approach, the three cards, and which is picked."""

from dataclasses import replace
from functools import cached_property

from osrad_desktop.engine.osrad.book import Approach, Trick
from osrad_desktop.engine.osrad.call import why_not_call, why_not_feature, why_not_line
from osrad_desktop.engine.osrad.state import Call, Weekend
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.osrad.bets import CARDS, Bet, Bookmaker
from osrad_desktop.play.osrad.suggest import first_shown, open_features, typed_calls


class CallChoice:
    """For one skater at one moment. `kept` is a trick that they chose, which stays on a card whatever else changes."""

    def __init__(self, state: Weekend, seat: int, typed: str = "", kept: Trick | None = None) -> None:
        self.state = state
        self.seat = seat
        self.bookmaker = Bookmaker(state, seat)
        self.feature = first_shown(state, seat)
        self.approach = Approach.NORMAL
        # By the book. A line that costs nothing is taken without asking.
        self.pays_for_line = False
        self.typed = typed
        self.kept = kept
        self._deal()

    def carried_to(self, state: Weekend) -> "CallChoice":
        """The same choice after something else has changed, such as the skater's GNAR."""
        choice = CallChoice(state, self.seat, self.typed, self.kept)
        choice.approach = self.approach
        choice.pays_for_line = self.pays_for_line and not why_not_line(state, self.seat)
        choice.go_to(choice.feature if why_not_feature(state, self.seat, self.feature) else self.feature)
        return choice

    @property
    def line_is_free(self) -> bool:
        return self.bookmaker.line_is_free(self.feature)

    @property
    def _line(self) -> bool:
        return self.pays_for_line or self.line_is_free

    def call_of(self, trick: Trick) -> Call:
        return self.bookmaker.call(trick, self.feature, self._line)

    @property
    def call(self) -> Call | None:
        return self.call_of(self.tricks[self.picked]) if self.tricks else None

    @property
    def why_not(self) -> str | None:
        return why_not_call(self.state, self.seat, self.call) if self.call else self.problem

    @property
    def bet(self) -> Bet | None:
        return self.bookmaker.bet(self.call) if self.call and not self.why_not else None

    @cached_property
    def best(self) -> Bet | None:
        return Bookmaker(self.state, self.seat, thorough=True).best()

    @property
    def advised(self) -> Bet | None:
        """The best bet, unless rolling away is better still."""
        best = self.best
        return None if best and self.state.line and not self.bookmaker.beats_rolling_away(best) else best

    def pick(self, card: int) -> None:
        self.picked = card
        self.kept = self.tricks[card]

    def go_to(self, feature: int) -> None:
        self.feature = feature
        self._deal()

    def step(self, by: int) -> None:
        if features := open_features(self.state, self.seat):
            self.go_to(features[(features.index(self.feature) + by) % len(features)])

    def turn(self, approach: Approach) -> None:
        self.approach = approach
        self.kept = self.kept and replace(self.kept, approach=approach)
        self._deal()

    def pay_for_line(self, pays: bool) -> None:
        self.pays_for_line = pays
        self._deal()

    def type(self, words: str) -> None:
        self.typed = words
        self.kept = None
        self._deal()

    def take(self, trick: Trick) -> None:
        self.typed = ""
        self.kept = trick
        self.turn(trick.approach)

    def _deal(self) -> None:
        self.problem = "A combo is one flip and one grind." if self.typed.strip() else "Nothing is left to call."
        try:
            self.tricks = typed_calls(self.typed, self.approach) if self.typed.strip() else self._cards()
        except Refusal as refusal:
            self.tricks = []
            self.problem = str(refusal)
        self.picked = self.tricks.index(self.kept) if self.kept in self.tricks else 0

    def _cards(self) -> list[Trick]:
        bets = self.bookmaker.cards(self.feature, self.approach, self._line)
        if self.approach is Approach.NORMAL and len(bets) < CARDS:
            # A link may need the extra die that switch gives.
            bets = self.bookmaker.cards(self.feature, None, self._line)
        tricks = [bet.call.trick for bet in bets]
        if self.kept and self.kept not in tricks:
            length = len(self.state.book.sequence(self.kept))
            alike = (card for card, bet in enumerate(bets) if len(bet.dice) == length)
            card = next(alike, min(len(tricks), CARDS - 1))
            tricks[card : card + 1] = [self.kept]
        return tricks
