"""What a season's goals make a choice worth to a bot, in the points that the coach reckons in."""

from collections.abc import Iterator
from itertools import product

from osrad_desktop.engine.flow import advance
from osrad_desktop.engine.osrad import tweaks
from osrad_desktop.engine.osrad.arrange import layouts
from osrad_desktop.engine.osrad.arrival import ChooseSpot, vibe_on_return
from osrad_desktop.engine.osrad.book import Approach, Kind, Trick
from osrad_desktop.engine.osrad.call import pool_of, why_not_name
from osrad_desktop.engine.osrad.kudos import Claim, why_not_claim
from osrad_desktop.engine.osrad.layout import Area, Cells, read
from osrad_desktop.engine.osrad.score import score
from osrad_desktop.engine.osrad.season.goal import Goal, Moment, Progress
from osrad_desktop.engine.osrad.season.goal_table import ASKS, GROUNDS, features_on_film, only
from osrad_desktop.engine.osrad.season.goals import counted, target
from osrad_desktop.engine.osrad.sk8 import is_hammer
from osrad_desktop.engine.osrad.state import DAYS, LONGEST_LINE, Attempt, Vibe, Weekend
from osrad_desktop.engine.record import replace
from osrad_desktop.play.osrad.bets import Bet, Bookmaker

_STAR = 30
# Bets in S.K.8. are reckoned in letters.
_LETTER = 20
# Coming close counts for nothing.
_ALL_OR_NOTHING = (Goal.LINE_OF_THREE, Goal.BIG_LINE, Goal.BIG_SUM, Goal.LANTERN)
_NAMED = (Goal.SIGNATURE, Goal.DOUBLE_FLIPS, Goal.DARKSLIDES)
_OF_A_KIND = (Goal.FLIP_LINES, Goal.GRIND_LINES, Goal.COMBO_LINES, Goal.COMBOS, Goal.NO_COMBOS, Goal.WHOLE_POOL)
_APPROACHES = {
    Goal.SWITCH: (Approach.SWITCH,),
    Goal.SIX_DICE: (Approach.SWITCH,),
    Goal.FAKIE_ON_GNARLY: (Approach.FAKIE,),
    Goal.BOTH_WAYS: (Approach.SWITCH, Approach.FAKIE),
    **dict.fromkeys(_OF_A_KIND, (Approach.NORMAL,)),
}
_ROAMING = (Goal.TOUR, Goal.SAMPLER, Goal.UNDER_GUARD, Goal.FIVE_FEATURES)
_NEARLY_FAMOUS = (3, 4, 5)
_KUDOS = {Goal.GET_HYPE: Claim(hype=0), Goal.LOCKED_IN: Claim(lock_in=True), Goal.LANTERN: Claim(lantern=True)}
_KIND_OF_LINE = {Goal.FLIP_LINES: Kind.FLIP, Goal.GRIND_LINES: Kind.GRIND}


class Chase:
    """The goals that are still open at one moment. Outside a season there are none, and it is false."""

    def __init__(self, state: Weekend) -> None:
        self._state = state
        self._open = {goal: so_far for goal, so_far in _standings(state) if not so_far.met}

    def __bool__(self) -> bool:
        return bool(self._open)

    def _worth(self, goal: Goal, now: Progress) -> float:
        if goal in _ALL_OR_NOTHING:
            return _STAR * now.met
        return _STAR * (now.count - self._open[goal].count) / target(goal)

    def gain(self, state: Weekend, moment: Moment) -> float:
        """If that moment came, with things standing so."""
        return sum(self._worth(goal, counted(goal, so_far, state, moment)) for goal, so_far in self._open.items())

    def bets(self, bookmaker: Bookmaker, usual: list[Bet], features: list[int]) -> list[Bet]:
        """The usual bets and those that only a goal would suggest, with what the goals add to their merit."""
        calls = (bookmaker.call(trick, feature) for trick in self._tricks(bookmaker) for feature in features)
        known = {bet.call for bet in usual}
        every = usual + [bookmaker.bet(call) for call in calls if call not in known]
        scale = _LETTER if self._state.sk8 else 1
        return [bet._replace(merit=bet.merit + self._adds(bet) / scale) for bet in every]

    def _tricks(self, bookmaker: Bookmaker) -> list[Trick]:
        state = self._state
        assert state.outing
        found: list[Trick] = []
        for goal in self._open:
            if goal in _NAMED and (needs := ASKS[goal].needs):
                found.append(needs(state.outing.fixture.host))
            if goal is not Goal.FAKIE_ON_GNARLY or _has_ground(goal, state.spot.areas):
                found += (trick for approach in _APPROACHES.get(goal, ()) for trick in bookmaker.tricks(approach))
        return [trick for trick in dict.fromkeys(found) if not why_not_name(state, 0, trick)]

    def _adds(self, bet: Bet) -> float:
        state = self._state
        call = bet.call
        attempt = Attempt(0, call, bet.dice, pool_of(state, 0, call.trick), 0, 0, (None,) * len(bet.dice), spent=1)
        tried = replace(state, attempt=replace(attempt, score=score(state, 0, call)))
        landed = self.gain(tried, Moment.LANDING)
        if not state.sk8:
            landed += self.gain(replace(tried, line=(*state.line, tried.trying.landing)), Moment.ROLL_AWAY)
        elif is_hammer(state, call.trick):
            landed += self.gain(tried, Moment.HAMMER)
        bailed = self.gain(tried, Moment.BAIL)
        slammed = self.gain(replace(state, attempt=replace(attempt, faces=(1,))), Moment.BAIL)
        odds = bet.odds
        hopes = 0 if state.sk8 else sum(_promise(goal, state, bet) for goal in self._open)
        return odds.land * landed + odds.slam * slammed + (1 - odds.land - odds.slam) * bailed + _STAR * hopes

    def landing(self, usual: Trick) -> Trick:
        """The called trick or a tweak of it."""
        state = self._state

        def merit(trick: Trick) -> tuple[float, bool]:
            return self.gain(replace(state, attempt=tweaks.aimed(state, trick)), Moment.LANDING), trick == usual

        return max(tweaks.landable_tricks(state), key=merit)

    def claim(self, usual: Claim) -> Claim:
        state = self._state
        skater = state.skaters[0]
        if state.sk8:
            return usual
        uses = [usual, replace(usual, clip=False, b_roll=None), Claim(clip=True)]
        if any({Moment.CLIP, Moment.TRADE_UP} & ASKS[goal].counting.keys() for goal in self._open):
            uses += (Claim(b_roll=slot) for slot in range(len(skater.clips)))
        claims = list(uses)
        for use, wish in product(uses, (wish for goal, wish in _KUDOS.items() if goal in self._open)):
            claims.append(replace(wish, clip=use.clip, b_roll=use.b_roll))
        if Goal.LAST_GNAR in self._open and skater.gnar:
            claims.insert(0, replace(usual, hype=None))
        return max((claim for claim in claims if not why_not_claim(state, 0, claim)), key=self._of_claim)

    def _of_claim(self, claim: Claim) -> float:
        after = advance(self._state, claim).state
        skater = after.skaters[0]
        worth = skater.total + sum(self._worth(goal, now) for goal, now in _standings(after) if goal in self._open)
        if Goal.LOCKED_IN in self._open:
            worth += claim.lock_in * _STAR / target(Goal.LOCKED_IN)
        if Goal.LANTERN in self._open:
            worth += claim.lantern * _STAR / 10
        if Goal.SK8_CLIPS in self._open and not (after.season_try.host_met and after.day == DAYS):
            slots_needed = target(Goal.SK8_CLIPS) - self._open[Goal.SK8_CLIPS].count
            worth -= _STAR * (after.clip_slots - len(skater.clips) < slots_needed)
        return worth

    def layout(self) -> Cells | None:
        """Of the spot on the grid, if any serves a goal."""
        state = self._state
        draft = state.draft
        assert draft
        if not any(goal in GROUNDS or _is_building(goal) for goal in self._open):
            return None

        def merit(cells: Cells) -> float:
            built = replace(state, spots=(*state.spots, replace(draft, cells=cells)))
            areas = read(draft.faces, cells).areas
            return self.gain(built, Moment.BUILD) + _STAR / 2 * sum(_has_ground(goal, areas) for goal in self._open)

        best = max(layouts(draft.faces), key=merit)
        return best if merit(best) else None

    def draw_of(self, index: int) -> int:
        """How many goals call for being at that spot."""
        spot = self._state.spots[index]
        vibe = vibe_on_return(self._state, spot)
        reasons = {
            Goal.LOCAL: index == 0,
            Goal.UNDER_GUARD: vibe is Vibe.ACTIVE_GUARDS,
            Goal.KICKED_OUT: vibe in (Vibe.ACTIVE_GUARDS, Vibe.NO_TRESPASSING),
        }
        return sum(reasons.get(goal, False) or _has_ground(goal, spot.areas) for goal in self._open)

    @property
    def scouting(self) -> bool:
        """Whether a goal calls for a spot that the skater has not got."""
        return any(goal in GROUNDS or goal in _ROAMING or _is_building(goal) for goal in self._open)

    def wants_to_leave(self) -> bool | None:
        """None if no goal cares where the skater is."""
        state = self._state
        elsewhere = ChooseSpot(left=state.here.spot).open_spots(state)
        if self.draw_of(state.here.spot):
            return False
        if any(map(self.draw_of, elsewhere)):
            return True
        if Goal.FAMOUS in self._open or (Goal.EARLY_WIN in self._open and state.day < DAYS):
            return state.spot.fame not in _NEARLY_FAMOUS
        return self.scouting or None


def _standings(state: Weekend) -> Iterator[tuple[Goal, Progress]]:
    return zip(state.outing.fixture.goals, state.outing.progress, strict=False) if state.outing else iter(())


def _is_building(goal: Goal) -> bool:
    return Moment.BUILD in ASKS[goal].counting


def _has_ground(goal: Goal, areas: tuple[Area, ...]) -> bool:
    return goal in GROUNDS and any(area.feature and GROUNDS[goal](area.feature) for area in areas)


def _promise(goal: Goal, state: Weekend, bet: Bet) -> float:
    """Roughly the share of a star that a bet leads to, beyond what landing it and rolling away would count."""
    trick = bet.call.trick
    line = [*(landing.trick for landing in state.line), trick]
    land = bet.odds.land
    # A short trick leaves room for a link.
    room = land / len(bet.dice) ** 2 if len(line) < LONGEST_LINE else 0
    step = 1 / target(goal)
    match goal:
        case Goal.LINE_OF_THREE:
            return room * len(line) ** 2 / 2
        case Goal.LINKS | Goal.SWITCH:
            return room * step * 2
        case Goal.FLIP_LINES | Goal.GRIND_LINES if not state.line:
            return room * step * 3 * only(_KIND_OF_LINE[goal], line)
        case Goal.BOTH_WAYS if not state.line:
            return room * step * 3 * (trick.approach is not Approach.NORMAL)
        case Goal.COMBO_LINES:
            return room * step * 3 * trick.combo
        case Goal.CLEAN:
            return bet.odds.clean * step
        case Goal.TWEAKS | Goal.TWEAK_TO_FAKIE:
            return land * step / 6 * (pool_of(state, 0, trick) - len(bet.dice))
        case Goal.NO_COMBOS:
            return -land / 4 * trick.combo
        case Goal.FIVE_FEATURES if not state.line:
            return land * step * (state.spot.feature(bet.call.feature) not in features_on_film(state))
        case Goal.COMBOS:
            return land * step * trick.combo
    return 0
