"""What each goal asks. A season's skater is alone, and so in the first seat."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from osrad_desktop.engine.osrad import board
from osrad_desktop.engine.osrad.book import Approach, Kind, Trick
from osrad_desktop.engine.osrad.features import Condition, Feature
from osrad_desktop.engine.osrad.layout import Area
from osrad_desktop.engine.osrad.legend import Legend, signature_trick
from osrad_desktop.engine.osrad.score import is_plain_ollie, on_film
from osrad_desktop.engine.osrad.season.goal import Goal, Moment
from osrad_desktop.engine.osrad.season.goal_counts import Counting, adding, best, different, held, rounds_unhurt, until
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import CLIP_SLOTS, DAYS, FULL_CLOCK, LONGEST_LINE, Attempt, Vibe, Weekend
from osrad_desktop.engine.osrad.trick_names import read_trick

DOUBLE_FLIP = read_trick("Double Flip")
DARKSLIDE = read_trick("Darkslide")
_NO_FILLER = 12
# The goals that can be met only on some features.
GROUNDS: dict[Goal, Callable[[Feature], bool]] = {
    Goal.FAKIE_ON_GNARLY: lambda feature: feature.gnarly,
    Goal.TECHNICAL: lambda feature: feature.technical > 0,
    Goal.GAPS: lambda feature: feature.name == "Gutter Gap",
}


class Family(Enum):
    LINES = auto()
    TRICKS = auto()
    DICE = auto()
    PART = auto()
    SPOTS = auto()
    CITY = auto()
    GRIT = auto()
    KUDOS = auto()
    SK8 = auto()


class Ask(NamedTuple):
    """The goal is met when its count reaches `target`. It is offered only to a skater who can call what it `needs`."""

    family: Family
    target: int
    counting: Counting
    needs: Callable[[Legend], Trick] | None = None


def _like(name: str) -> Callable[[Legend], Trick]:
    return lambda host: read_trick(name)


def _landings(test: Callable[[Attempt], bool]) -> Counting:
    return _landings_when(lambda state: test(state.trying))


def _landings_when(test: Callable[[Weekend], bool]) -> Counting:
    return adding(Moment.LANDING, lambda state: _risked(state) and test(state))


def _landings_on(ground: Callable[[Feature], bool]) -> Counting:
    return _landings_when(lambda state: ground(_feature(state)))


def _risked(state: Weekend) -> bool:
    """A plain Ollie cannot fail, and counts for nothing."""
    return not is_plain_ollie(state, state.trying.call.trick)


def _roll_aways(test: Callable[[Weekend], bool]) -> Counting:
    return adding(Moment.ROLL_AWAY, lambda state: _risked(state) and test(state))


def _lines(test: Callable[[list[Trick]], bool]) -> Counting:
    return _roll_aways(lambda state: len(state.line) > 1 and test([landing.trick for landing in state.line]))


def _spots(test: Callable[[tuple[Area, ...]], bool]) -> Counting:
    return adding(Moment.BUILD, lambda state: test(state.spots[-1].areas))


def _feature(state: Weekend) -> Feature:
    return state.spot.feature(state.trying.call.feature)


def _clips(state: Weekend) -> tuple[Clip, ...]:
    return state.skaters[0].clips


def only(kind: Kind, tricks: Iterable[Trick]) -> bool:
    return all(part.kind is kind for trick in tricks for part in trick.parts)


def _both_ways(tricks: list[Trick]) -> bool:
    return {Approach.SWITCH, Approach.FAKIE} <= {trick.approach for trick in tricks}


def _fakie_on_gnarly(state: Weekend) -> bool:
    return state.trying.call.trick.approach is Approach.FAKIE and GROUNDS[Goal.FAKIE_ON_GNARLY](_feature(state))


def _is_signature(state: Weekend) -> bool:
    return state.trying.call.trick.parts == signature_trick(state.season_try.fixture.host).parts


def _is_switch_link(attempt: Attempt) -> bool:
    return attempt.call.line and attempt.call.trick.approach is Approach.SWITCH


def _combos_on_film(state: Weekend) -> int:
    return sum(landing.trick.combo for clip in _clips(state) for landing in clip.landings)


def _tweaked_to_fakie(attempt: Attempt) -> bool:
    return attempt.call.trick.approach is Approach.FAKIE and attempt.called.approach is not Approach.FAKIE


def features_on_film(state: Weekend) -> set[Feature]:
    """Each clip is on the feature where it starts."""
    return {state.spots[clip.spot].feature(clip.feature) for clip in _clips(state)}


def _points_without_combos(state: Weekend) -> int:
    return sum(clip.points for clip in _clips(state) if not any(one.trick.combo for one in clip.landings))


def _highest_sum(state: Weekend) -> int:
    return max(area.total for area in state.spots[-1].areas)


def _is_mostly_technical(areas: tuple[Area, ...]) -> bool:
    return 2 * sum(bool(area.feature and area.feature.technical) for area in areas) > len(areas)


def _has_secret_line(areas: tuple[Area, ...]) -> bool:
    return any(area.condition is Condition.SECRET_LINE for area in areas)


def _has_four_conditions(areas: tuple[Area, ...]) -> bool:
    return len({area.condition for area in areas if area.condition}) >= 4


def _is_rout(state: Weekend) -> bool:
    return all(one.letters <= 1 for one in state.game.order if isinstance(one.rider, int))


def _line_points(state: Weekend) -> int:
    return state.line_points


_LINES = {
    Goal.LINE_OF_THREE: Ask(Family.LINES, LONGEST_LINE, best(Moment.ROLL_AWAY, lambda state: len(state.line))),
    Goal.LINKS: Ask(Family.LINES, 10, _landings(lambda attempt: attempt.call.line)),
    Goal.BIG_LINE: Ask(Family.LINES, 22, best(Moment.ROLL_AWAY, _line_points)),
    Goal.FLIP_LINES: Ask(Family.LINES, 3, _lines(lambda line: only(Kind.FLIP, line)), _like("Tre Flip")),
    Goal.GRIND_LINES: Ask(Family.LINES, 3, _lines(lambda line: only(Kind.GRIND, line)), _like("Smith")),
    Goal.BOTH_WAYS: Ask(Family.LINES, 5, _lines(_both_ways)),
    Goal.COMBO_LINES: Ask(Family.LINES, 3, _lines(lambda line: line[-2].combo and line[-1].combo)),
}
_TRICKS = {
    Goal.FAKIE_ON_GNARLY: Ask(Family.TRICKS, 1, _landings_when(_fakie_on_gnarly)),
    Goal.SWITCH: Ask(Family.TRICKS, 6, _landings(_is_switch_link)),
    Goal.SIX_DICE: Ask(
        Family.TRICKS, 3, _landings(lambda one: len(one.sequence) >= 6), _like("switch Tre Flip to Smith")
    ),
    Goal.COMBOS: Ask(Family.TRICKS, 7, held(_combos_on_film)),
    Goal.SIGNATURE: Ask(Family.TRICKS, 4, _landings_when(_is_signature), signature_trick),
    Goal.DOUBLE_FLIPS: Ask(
        Family.TRICKS,
        5,
        _landings(lambda one: one.call.trick.parts == DOUBLE_FLIP.parts),
        _like("Double Flip"),
    ),
    Goal.DARKSLIDES: Ask(
        Family.TRICKS, 4, _landings(lambda one: one.call.trick.parts == DARKSLIDE.parts), _like("Darkslide")
    ),
}
_DICE = {
    Goal.CLEAN: Ask(Family.DICE, 6, _landings(board.is_clean)),
    Goal.TWEAKS: Ask(Family.DICE, 15, _landings(lambda attempt: attempt.tweaked_from is not None)),
    Goal.TWEAK_TO_FAKIE: Ask(Family.DICE, 5, _landings(_tweaked_to_fakie)),
    Goal.WHOLE_POOL: Ask(Family.DICE, 7, _landings(lambda attempt: len(attempt.sequence) == attempt.pool)),
    Goal.STREAK: Ask(Family.DICE, 9, until(Moment.BAIL, adding(Moment.LANDING, _risked))),
}
_PART = {
    Goal.FIVE_FEATURES: Ask(Family.PART, CLIP_SLOTS, held(lambda state: len(features_on_film(state)))),
    Goal.NO_FILLER: Ask(Family.PART, 5, held(lambda state: sum(clip.points >= _NO_FILLER for clip in _clips(state)))),
    Goal.BIG_PART: Ask(Family.PART, 80, held(lambda state: state.skaters[0].total)),
    Goal.VARIETY: Ask(Family.PART, 14, held(lambda state: len(on_film(state.skaters[0])))),
    Goal.NO_COMBOS: Ask(Family.PART, 55, held(_points_without_combos)),
}
_SPOTS = {
    Goal.BIG_SUM: Ask(Family.SPOTS, 20, best(Moment.BUILD, _highest_sum)),
    Goal.TECHNICAL_SPOT: Ask(Family.SPOTS, 3, _spots(_is_mostly_technical)),
    Goal.SECRET_LINES: Ask(Family.SPOTS, 7, _spots(_has_secret_line)),
    Goal.FOUR_CONDITIONS: Ask(Family.SPOTS, 6, _spots(_has_four_conditions)),
    Goal.TECHNICAL: Ask(Family.SPOTS, 12, _landings_on(GROUNDS[Goal.TECHNICAL])),
    Goal.GAPS: Ask(Family.SPOTS, 9, _landings_on(GROUNDS[Goal.GAPS])),
}
_CITY = {
    Goal.TOUR: Ask(Family.CITY, 9, different(Moment.ROLL_AWAY, lambda state: str(state.here.spot), _risked)),
    Goal.SAMPLER: Ask(Family.CITY, 13, different(Moment.LANDING, lambda state: _feature(state).name, _risked)),
    Goal.KICKED_OUT: Ask(Family.CITY, 4, adding(Moment.KICKOUT)),
    Goal.UNDER_GUARD: Ask(Family.CITY, 6, _roll_aways(lambda state: state.spot.vibe is Vibe.ACTIVE_GUARDS)),
    Goal.FAMOUS: Ask(Family.CITY, 2, adding(Moment.FAME, lambda state: state.spot.fame == FULL_CLOCK)),
    Goal.LOCAL: Ask(Family.CITY, 9, _roll_aways(lambda state: state.here.spot == 0)),
}
_GRIT = {
    Goal.DAY_WITHOUT_A_SLAM: Ask(Family.GRIT, FULL_CLOCK, rounds_unhurt(_risked)),
    Goal.LAST_GNAR: Ask(Family.GRIT, 6, _landings_when(lambda state: state.skaters[0].gnar <= 1)),
    Goal.BIG_DAY: Ask(Family.GRIT, 50, until(Moment.MORNING, adding(Moment.ROLL_AWAY, _line_points))),
}
_KUDOS = {
    Goal.LOCKED_IN: Ask(Family.KUDOS, 6, _landings(lambda attempt: attempt.lock_in)),
    Goal.B_ROLL: Ask(Family.KUDOS, 3, adding(Moment.TRADE_UP)),
    Goal.GET_HYPE: Ask(Family.KUDOS, 3, adding(Moment.GET_HYPE)),
    Goal.LANTERN: Ask(Family.KUDOS, 8, best(Moment.ROLL_AWAY, lambda state: state.dusk * state.line_points)),
}
_SK8 = {
    Goal.HAMMERS: Ask(Family.SK8, 2, adding(Moment.HAMMER)),
    Goal.ROUT: Ask(Family.SK8, 1, adding(Moment.WIN, _is_rout)),
    Goal.EARLY_WIN: Ask(Family.SK8, 1, adding(Moment.WIN, lambda state: state.day < DAYS)),
    Goal.SK8_CLIPS: Ask(Family.SK8, 2, adding(Moment.CLIP, lambda state: state.sk8 is not None)),
}
ASKS = _LINES | _TRICKS | _DICE | _PART | _SPOTS | _CITY | _GRIT | _KUDOS | _SK8
