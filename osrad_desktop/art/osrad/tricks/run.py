"""A skater rides in and tries a trick. Everything here is a pure function of time, in the world of their line."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.osrad.portrait import physique_of
from osrad_desktop.art.osrad.tricks.choreography import take_of
from osrad_desktop.art.osrad.tricks.figure import Figure
from osrad_desktop.art.osrad.tricks.footing import footing
from osrad_desktop.art.osrad.tricks.legs import Leg, LegTimes, Run, RunEnding
from osrad_desktop.art.osrad.tricks.reel import DECK_HEIGHT, RidePose
from osrad_desktop.art.osrad.tricks.run_effects import Fleck, marks_at
from osrad_desktop.art.osrad.tricks.skateboard import Skateboard, deck_of
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile

__all__ = [
    "Leg",
    "LegTimes",
    "Run",
    "RunEnding",
    "die_times",
    "leg_times",
    "paint_run",
    "paint_standing",
    "place_at",
    "pose_at",
    "run_bounds",
    "run_seconds",
    "run_sounds",
    "standing_height",
]


class _Still(NamedTuple):
    figure: Figure
    board: Skateboard
    marks: tuple[Fleck, ...]
    mood: Mood | None


def run_seconds(run: Run) -> float:
    return take_of(run).now


def pose_at(run: Run, seconds: float) -> RidePose:
    return take_of(run).finished_pose(_time(run, seconds))


def place_at(run: Run, seconds: float) -> tuple[float, float]:
    """The pose's x and y, without the work of the rest of it."""
    return take_of(run).reel.place_at(_time(run, seconds))


def paint_run(painter: QPainter, run: Run, seconds: float) -> None:
    """After its end, a run holds its last pose."""
    still = _still(run, _time(run, seconds))
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for mark in still.marks:
            mark.paint(painter)
        still.board.paint(painter, QColor(run.colour), deck_of(run.who))
        still.figure.paint(painter, run.colour, still.mood)


def run_bounds(run: Run, seconds: float) -> QRectF:
    """All that `paint_run` touches at that moment."""
    still = _still(run, _time(run, seconds))
    whole = still.figure.bounds() | still.board.bounds()
    for mark in still.marks:
        whole |= mark.bounds()
    return whole


def leg_times(run: Run) -> tuple[LegTimes, ...]:
    """The `impact` of a fall is when the body first hits something."""
    return tuple(take_of(run).legs)


def die_times(run: Run) -> tuple[tuple[float, ...], ...]:
    """When each die of each leg lights. A die that is never reached is absent."""
    take = take_of(run)
    firsts = [at for at, (_, _, die) in enumerate(take.moments) if die == 0]
    firsts += [len(take.moments)] * (len(run.legs) + 1 - len(firsts))
    return tuple(tuple(start for start, _, _ in take.moments[first:last]) for first, last in pairwise(firsts))


def run_sounds(run: Run) -> tuple[tuple[float, str], ...]:
    """(seconds, name), in order. The names are wheels, pop, grind, stomp, slam and clatter."""
    return tuple(sorted(take_of(run).sounds))


def _standing(who: Profile | Legend) -> Figure:
    body = RidePose(hover=1 - DECK_HEIGHT, crouch=0, lean=0, spread=0.55, turn=footing(who)["turn"])
    return Figure(who, body._replace(lead_arm=32, lead_elbow=55, rear_arm=42, rear_elbow=-85))


def standing_height(who: Profile | Legend) -> float:
    return _standing(who).top


def paint_standing(painter: QPainter, who: Profile | Legend, colour: str, mood: Mood | None = None) -> None:
    """With the feet at the origin, and the board stood on its tail beside them."""
    build = physique_of(who)
    beside = build.girth * 30 + build.arm * 0.55 + 10
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        board = Skateboard(RidePose(board_x=beside, deck=40, tumble=94, roll=128))
        board.paint(painter, QColor(colour), deck_of(who))
        _standing(who).paint(painter, colour, mood)


def _time(run: Run, seconds: float) -> float:
    return min(max(0, seconds), take_of(run).now)


@lru_cache(maxsize=4)
def _still(run: Run, time: float) -> _Still:
    take = take_of(run)
    pose = take.finished_pose(time)
    figure = Figure(run.who, pose)
    mood = next((mood for start, mood in reversed(take.moods) if start <= time), None)
    return _Still(figure, Skateboard(pose), marks_at(take, time, pose, figure.head), mood)
