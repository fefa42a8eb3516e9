"""What spectators are told of a weekend, and what a stream's text files say."""

from enum import Enum, auto
from typing import NamedTuple

from osrad_desktop.engine.osrad.attempt import Bailed, Landed
from osrad_desktop.engine.osrad.clocks import Clock
from osrad_desktop.engine.osrad.score import BIG_TRICK, last_part_names, total
from osrad_desktop.engine.osrad.season.goals import target
from osrad_desktop.engine.osrad.sk8 import LETTERS
from osrad_desktop.engine.osrad.state import FULL_CLOCK, Attempt, Call, Rider, Spot, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.chat import Tally
from osrad_desktop.play.obs_files import obs_files
from osrad_desktop.play.osrad.stakes import BoardShown, Figure, OptionsShown, board_of, outlook_of_attempt
from osrad_desktop.play.osrad.words import on_feature


class Result(NamedTuple):
    """`outcome` is "clean", "landed", "bail" or "slam". A bailed link has `lost` the points of its line."""

    skater: str
    trick: str
    outcome: str
    points: int
    lost: int = 0

    @property
    def landed(self) -> bool:
        return self.outcome in ("clean", "landed")

    @property
    def worth_a_replay(self) -> bool:
        return self.outcome == "slam" or self.points >= BIG_TRICK

    @property
    def word(self) -> str:
        return "Bail" if self.outcome == "bail" else f"{self.outcome.title()}!"

    @property
    def sentence(self) -> str:
        verb = "lands" if self.landed else "slams on" if self.outcome == "slam" else "bails on"
        worth = f" for {count(self.points, 'point')}" if self.points else ""
        clean = " clean" if self.outcome == "clean" else ""
        lost = f", and loses a line of {count(self.lost, 'point')}" if self.lost else ""
        return f"{self.skater} {verb} {self.trick}{clean}{worth}{lost}"


class QuoteShown(NamedTuple):
    words: str
    guard: bool


class Shown(Enum):
    SPOT = auto()
    GRID = auto()
    # The rider's own.
    CLIPS = auto()
    PARTS = auto()


class Report(NamedTuple):
    """A weekend, as far as the table has seen it. An `Attempt` on the table is one that has been scored."""

    state: Weekend
    rider: Rider | None
    spot: Spot | None
    feature: int | None
    daylight: int
    name: str
    headline: str
    aside: str
    on_table: Shown | BoardShown | OptionsShown | QuoteShown | Attempt = Shown.SPOT
    # Whether dice have been rolled for the whole table.
    rolled: bool = False
    call: Call | None = None
    result: Result | None = None
    news: tuple[str, ...] = ()
    finished: bool = False
    figures: tuple[Figure, ...] = ()
    # To land the attempt.
    chance: float | None = None
    tally: Tally | None = None

    @property
    def feature_name(self) -> str:
        return self.spot.feature(self.call.feature).name if self.spot and self.call else ""

    def calling(self, call: Call) -> "Report":
        called = self._replace(call=call)
        return called._replace(headline=call.name, aside=on_feature(called.feature_name))

    def attempting(self, state: Weekend) -> "Report":
        """`state` knows nothing of dice that are still in the air."""
        figures, chance = outlook_of_attempt(state)
        return self.calling(state.trying.call)._replace(on_table=board_of(state), figures=figures, chance=chance)

    def without_odds(self) -> "Report":
        shown = self.on_table
        if isinstance(shown, OptionsShown):
            shown = shown._replace(options=tuple(option._replace(chance=None) for option in shown.options))
        return self._replace(on_table=shown, chance=None)


def result_of(event: Landed | Bailed, state: Weekend) -> Result:
    name = state.name_of(event.rider)
    trick = event.call.trick.name
    if isinstance(event, Bailed):
        return Result(name, trick, "slam" if event.ones else "bail", 0, state.line_points)
    return Result(name, trick, "clean" if event.clean else "landed", total(event.score))


def at_stake(state: Weekend) -> int:
    """The points of a line that has been neither rolled away from nor lost."""
    attempt = state.attempt
    if not attempt or not isinstance(attempt.rider, int) or attempt.landed is False:
        return 0
    rolled_away = attempt.landed and state.skaters[attempt.rider].line is None
    return 0 if rolled_away else state.line_points


def _letters(state: Weekend) -> list[tuple[str, int]]:
    """Each side's, in S.K.8. A crew that shares its letters is one side."""
    if not state.sk8:
        return []
    legend, *crew = state.sk8.order
    sides = [(state.name_of(one.rider), one.letters) for one in crew]
    if state.sk8.quick:
        sides = [(state.crew_name, max((one.letters for one in crew), default=0))]
    return [(state.name_of(legend.rider), legend.letters), *sides]


def letters_of_each_side(state: Weekend) -> list[str]:
    return [f"{side}: {_spelt(taken)}" for side, taken in _letters(state)]


def _spelt(letters: int) -> str:
    return "".join(f"{letter}." for letter in LETTERS[:letters]) or "no letters"


def clocks_of(state: Weekend) -> dict[Clock, int | None]:
    """A clock that is not running is None."""
    return {
        Clock.DAYLIGHT: state.daylight if state.day else None,
        Clock.KICKOUT: state.spot.kickout if state.visit else None,
        Clock.FAME: state.spot.fame or None if state.visit else None,
    }


def goals_of(state: Weekend) -> list[tuple[str, bool]]:
    """In a season: each goal, with how far it has got, and whether it is met."""
    if not state.outing:
        return []
    return [
        (f"{goal} ({progress.count}/{target(goal)})" if progress.count and not progress.met else goal, progress.met)
        for goal, progress in zip(state.outing.fixture.goals, state.outing.progress, strict=True)
    ]


def files_of(report: Report) -> dict[str, str]:
    return obs_files(_texts(report), _facts(report))


def _texts(report: Report) -> tuple[str, ...]:
    state = report.state
    rider = report.rider
    spot = report.spot
    call = report.call
    result = report.result
    running = ((clock, value) for clock, value in clocks_of(state).items() if value is not None)
    clocks = (f"{clock} {value}/{FULL_CLOCK}" for clock, value in running)
    stake = f", with {count(points, 'point')} at stake" if (points := at_stake(state)) else ""
    return (
        "" if rider is None else state.name_of(rider),
        f"{call.name} {on_feature(report.feature_name)}{stake}" if call else "",
        result.sentence if result else "",
        "\n".join(f"{skater.name}: {skater.total}" for skater in state.skaters),
        "\n".join((*clocks, *letters_of_each_side(state))),
        spot.name if spot else "",
    )


def _facts(report: Report) -> dict[str, object]:
    state = report.state
    rider = report.rider
    spot = report.spot
    call = report.call
    result = report.result
    attempt = state.attempt if call else None
    letters = state.sk8.order if state.sk8 else ()
    points = at_stake(state)
    return {
        "game": "osrad",
        "finished": report.finished,
        "rules": state.rule_set.name.lower(),
        "crew": state.crew_name,
        "video": state.video_name,
        "day": state.day,
        "spot": spot.name if spot else None,
        "skater": None if rider is None else state.name_of(rider),
        "call": {"trick": call.name, "feature": report.feature_name} if call else None,
        "dice": attempt.faces if attempt else (),
        "line": {"tricks": [one.trick.name for one in state.line], "points": points} if points else None,
        "result": result._asdict() if result else None,
        "clocks": {clock.lower(): value for clock, value in clocks_of(state).items()},
        "scores": [{"name": skater.name, "total": skater.total, "gnar": skater.gnar} for skater in state.skaters],
        "sk8": [{"name": state.name_of(one.rider), "letters": one.letters, "out": one.out} for one in letters],
        "shared_letters": bool(state.sk8 and state.sk8.quick),
        "last_part": last_part_names(state) if report.finished else [],
    }
