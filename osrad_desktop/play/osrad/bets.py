"""A call as a bet: its chance, what it stands to win, and what the coach thinks of it. For either set of rules."""

from typing import NamedTuple

from osrad_desktop.engine.osrad import tweaks
from osrad_desktop.engine.osrad.attempt import points_for
from osrad_desktop.engine.osrad.book import Approach, Trick
from osrad_desktop.engine.osrad.call import call_odds, is_freestyle, terms, why_not_line
from osrad_desktop.engine.osrad.odds import Odds
from osrad_desktop.engine.osrad.score import CLEAN_BONUS, is_plain_ollie, score, total
from osrad_desktop.engine.osrad.sk8 import is_hammer
from osrad_desktop.engine.osrad.skater import Temper
from osrad_desktop.engine.osrad.state import CLIP_SLOTS, Call, Weekend
from osrad_desktop.play.osrad.line_worth import LineWorth
from osrad_desktop.play.osrad.suggest import candidates, freestyle_calls, open_features
from osrad_desktop.play.osrad.worth import Stakes

CARDS = 3
# A longer shot than this is offered only if there is nothing else.
_LEAST_CHANCE = 0.08
_SAFE_ENOUGH = 0.02


class Bet(NamedTuple):
    """`points` are the trick's own, unless it is clean. `adds` is what the part would gain if the line ended with it.

    In S.K.8., `theirs` is the Legend's chance to answer it. `merit` only compares the bets of one moment.
    """

    call: Call
    dice: tuple[int, ...]
    odds: Odds
    points: int
    adds: int
    theirs: float | None
    merit: float


def clip_to_beat(state: Weekend, seat: int) -> int | None:
    """The points of the weakest clip that can be swapped, once every slot is full."""
    clips = state.skaters[seat].clips
    return min(clip.points for clip in clips[:CLIP_SLOTS]) if len(clips) >= state.clip_slots else None


def added_to_part(state: Weekend, seat: int, points: int) -> int:
    """By a clip of so many points: all of them in a free slot, or else what it has over the weakest."""
    weakest = clip_to_beat(state, seat)
    if weakest is None:
        return points
    # There is no B-Roll in S.K.8.
    return 0 if state.sk8 else max(0, points - weakest)


class Bookmaker:
    """Prices a skater's calls at one moment. Make one and keep it for that moment: it remembers its working.

    In S.K.8. it may pay to set a harder trick of the same length. Only a `thorough` one looks, as that is slower.
    """

    def __init__(self, state: Weekend, seat: int, temper: Temper = Temper.BOLD, thorough: bool = False) -> None:
        self.state = state
        self.seat = seat
        self._temper = temper
        self._thorough = thorough
        self._lines = LineWorth(state, seat, temper) if state.street and not state.sk8 else None
        self._stakes: dict[tuple[int, bool], Stakes] = {}
        self._tricks: dict[Approach, list[Trick]] = {}

    def call(self, trick: Trick, feature: int, line: bool | None = None) -> Call:
        """A link is always in a line. By the book a call is, unless `line` says otherwise, if that costs nothing."""
        state = self.state
        if state.street or line is None:
            line = bool(state.line) if state.street else self.line_is_free(feature)
        return Call(trick, feature, line, freestyle=is_freestyle(state, trick))

    def line_is_free(self, feature: int) -> bool:
        if why_not_line(self.state, self.seat):
            return False
        plain, in_a_line = (terms(self.state, self.seat, feature, line) for line in (False, True))
        return in_a_line.rerolls == plain.rerolls or not plain.tech

    def bet(self, call: Call) -> Bet:
        state = self.state
        chance = call_odds(state, self.seat, call)
        points = total(score(state, self.seat, call))
        theirs = call_odds(state, state.sk8.legend, call).land if state.sk8 else None
        adds = added_to_part(state, self.seat, state.line_points + points)
        dice = state.book.sequence(call.trick)
        return Bet(call, dice, chance, points, adds, theirs, self._merit(call, chance, theirs))

    def _merit(self, call: Call, chance: Odds, theirs: float | None) -> float:
        state = self.state
        if self._lines:
            return self._lines.of_call(call, chance)
        if theirs is not None and state.game.quick:
            letters = 2 if is_hammer(state, call.trick) else 1
            fee = terms(state, self.seat, call.feature).fee
            letters_gained = chance.land * (1 - theirs) * letters - (1 - chance.land)
            return letters_gained - fee / max(1, state.skaters[self.seat].gnar)
        key = call.feature, call.line
        if key not in self._stakes:
            self._stakes[key] = Stakes(state, self.seat, *key, self._temper)
        return self._stakes[key].merit(call.trick, chance)

    def tricks(self, approach: Approach) -> list[Trick]:
        """One of each length and kind that may be called. A plain Ollie is no bet."""
        if approach not in self._tricks:
            state = self.state
            if state.freestyle:
                found = freestyle_calls(state, self.seat, approach)
            else:
                found = candidates(state, self.seat, approach, harder=self._thorough and bool(state.sk8))
            self._tricks[approach] = [trick for trick in found if not is_plain_ollie(state, trick)]
        return self._tricks[approach]

    def bets(self, feature: int, approach: Approach | None = None, line: bool | None = None) -> list[Bet]:
        """With no `approach`, switch is tried only for lengths that nothing else has."""
        tricks = self.tricks(approach or Approach.NORMAL)
        if approach is None and not self.state.freestyle:
            sequence = self.state.book.sequence
            lengths = {len(sequence(trick)) for trick in tricks}
            tricks = tricks + [one for one in self.tricks(Approach.SWITCH) if len(sequence(one)) not in lengths]
        calls = [self.call(trick, feature, line) for trick in tricks]
        return [self.bet(call) for call in (self._likeliest(calls) if self._lines else calls)]

    def _likeliest(self, calls: list[Call]) -> list[Call]:
        """Of each length."""
        state = self.state
        calls = sorted(calls, key=lambda call: call_odds(state, self.seat, call).land)
        return list({len(state.book.sequence(call.trick)): call for call in calls}.values())

    def cards(self, feature: int, approach: Approach | None = None, line: bool | None = None) -> list[Bet]:
        """Three different bets, the safest first: the best one, and those of other lengths that are next best."""
        ranked = sorted(self.bets(feature, approach, line), key=lambda bet: -bet.merit)
        if not self.state.freestyle:
            ranked = [bet for bet in ranked if bet is next(one for one in ranked if len(one.dice) == len(bet.dice))]
        ranked = sorted(ranked, key=lambda bet: bet is not ranked[0] and self._is_pointless(bet, ranked))
        return sorted(ranked[:CARDS], key=lambda bet: (-bet.odds.land, bet.points))

    def _is_pointless(self, bet: Bet, among: list[Bet]) -> bool:
        """Under Street rules a short trick always has a point, as more can be linked to it."""
        outdone = any(other.points > bet.points and other.odds.land + _SAFE_ENOUGH >= bet.odds.land for other in among)
        return bet.odds.land < _LEAST_CHANCE or (outdone and not self._lines)

    def best(self) -> Bet | None:
        """On any feature."""
        return max(self.every_bet(), key=lambda bet: bet.merit, default=None)

    def every_bet(self) -> list[Bet]:
        lines: tuple[bool | None, ...] = (
            (None,) if self.state.street or why_not_line(self.state, self.seat) else (True, False)
        )
        return [
            bet for at in open_features(self.state, self.seat) for line in lines for bet in self.bets(at, None, line)
        ]

    def beats_rolling_away(self, bet: Bet) -> bool:
        assert self._lines, "only asked in a line"
        return bet.merit > self._lines.kept(self.state.line_points)


class LinkPrice(NamedTuple):
    """Exact, for rolling away straight after the link. `expected` counts a bail as nothing, and a clean landing too."""

    at_stake: int
    if_landed: int
    chance: float
    expected: float


def price_link(state: Weekend, bet: Bet) -> LinkPrice:
    if_landed = state.line_points + bet.points
    expected = bet.odds.land * if_landed + bet.odds.clean * CLEAN_BONUS
    return LinkPrice(state.line_points, if_landed, bet.odds.land, expected)


def best_landing(state: Weekend, temper: Temper = Temper.BOLD) -> Trick:
    """The called trick, or a tweak of it. A tweak scores more, but whatever is linked to it must be longer still."""
    tricks = tweaks.landable_tricks(state)
    if len(tricks) == 1:
        return tricks[0]
    rider = state.trying.rider
    assert isinstance(rider, int)
    worth = LineWorth(state, rider, temper)

    return max(tricks, key=lambda trick: worth.of_landing(len(state.book.sequence(trick)), points_for(state, trick)))
