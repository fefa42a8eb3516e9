"""The cartoon marks around a run: dust, sparks, swishes and stars. Here y is up."""

from collections.abc import Callable, Iterator
from math import cos, pi, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import GLINT, placed, shape
from osrad_desktop.art.osrad.tricks.reel import RidePose
from osrad_desktop.art.osrad.tricks.skateboard import middle_of
from osrad_desktop.art.osrad.tricks.take import Effect, EffectCue, Take
from osrad_desktop.art.theme import BONE, DANGER, SUN, faded

# Each outline fits in a circle of radius 1.
_STREAK = "M-1 0 .6 .035 1 0 .6 -.035 Z"
_SPARK = "M-1 0 .5 .2 1 0 .5 -.2 Z"
_PUFF = "M-.8 -.4 Q-1.1 .2 -.5 .35 -.3 1 .3 .55 1.1 .5 .8 -.2 .5 -.7 0 -.5 -.5 -.8 -.8 -.4 Z"
_STAR = "M0 1 .28 .38 .95 .31 .45 -.15 .59 -.81 0 -.48 -.59 -.81 -.45 -.15 -.95 .31 -.28 .38 Z"
_DROP = "M0 1 Q.9 -.3 .4 -.75 0 -1 -.4 -.75 -.9 -.3 0 1 Z"
_CURL = "M0 1 Q1 0 0 -1 .62 0 0 1 Z"
_SWEEP = "M-1 0 Q0 -.55 1 0 0 -.4 -1 0 Z"
_WATER = QColor("#9fe4ff")


class Fleck(NamedTuple):
    outline: str
    x: float
    y: float
    size: float
    colour: QColor
    turn: float = 0
    edge: float = 0

    def bounds(self) -> QRectF:
        reach = self.size + self.edge + 1
        return QRectF(self.x - reach, self.y - reach, 2 * reach, 2 * reach)

    def paint(self, painter: QPainter) -> None:
        with placed(painter, self.x, self.y, self.size, self.turn):
            shape(painter, self.outline, self.colour, self.edge / self.size)


class _Scene(NamedTuple):
    """`age` is the seconds since the cue, and `share` how much of it has passed. `origin` is its first pose."""

    cue: EffectCue
    age: float
    share: float
    pose: RidePose
    origin: RidePose
    head: QPointF


def marks_at(take: Take, time: float, pose: RidePose, head: QPointF) -> tuple[Fleck, ...]:
    marks: list[Fleck] = []
    for cue in take.cues:
        if cue.start <= time < cue.end:
            age = time - cue.start
            scene = _Scene(cue, age, age / (cue.end - cue.start), pose, take.reel.at(cue.start), head)
            marks += _MARKS[cue.effect](scene)
    return tuple(mark for mark in marks if mark.size > 0.3)


def _speed(scene: _Scene) -> Iterator[Fleck]:
    for behind, height in ((66, 22), (58, 46), (72, 66)):
        size = 28 * (1 - scene.share**2)
        yield Fleck(_STREAK, scene.pose.x - behind, scene.pose.y + height, size, faded(BONE, 0.8))


def _dust(scene: _Scene) -> Iterator[Fleck]:
    out = scene.share**0.5
    for reach, size in ((-42, 9), (-22, 7), (26, 6)):
        x, y = scene.origin.x + reach * (0.5 + out / 2), scene.origin.y + 4 + 8 * out
        yield Fleck(_PUFF, x, y, size * sin(pi * (0.15 + 0.85 * out)), faded(BONE, 0.75))


def _sparks(scene: _Scene) -> Iterator[Fleck]:
    pose = scene.pose
    slope = radians(scene.pose.slope)
    count = 10 // len(scene.cue.offsets)
    for offset in scene.cue.offsets:
        x, y = pose.board_x + offset * cos(slope), pose.board_y + offset * sin(slope)
        for spark in range(count):
            life = (scene.age * 6 + spark / count + offset / 50) % 1
            angle = pose.slope + 192 - (spark * 37 + offset) % 62
            reach = 12 + 46 * life
            at = x + reach * cos(radians(angle)), y + reach * sin(radians(angle))
            yield Fleck(_SPARK, *at, 10 * (1 - life) + 3, (SUN, BONE, SUN, DANGER)[spark % 4], angle)
        yield Fleck(GLINT, x, y, 11 + 3 * sin(scene.age * 70), BONE, scene.age * 500)


def _curl(scene: _Scene) -> Iterator[Fleck]:
    x, y = middle_of(scene.pose)
    for end in (-1, 1):
        yield Fleck(_CURL, x + end * 41, y, 15, faded(BONE, 0.85 * sin(pi * scene.share)), 90 - end * 90)


def _swish(scene: _Scene) -> Iterator[Fleck]:
    x, y = middle_of(scene.pose)
    yield Fleck(_SWEEP, x, y - 14, 46, faded(BONE, 0.85 * sin(pi * scene.share)))


def _bang(scene: _Scene) -> Iterator[Fleck]:
    for angle in (8, 30, 150, 172):
        reach = 42 + 22 * scene.share
        x, y = scene.pose.x + reach * cos(radians(angle)), scene.pose.y + 4 + reach * sin(radians(angle))
        yield Fleck(_SPARK, x, y, 12 * (1 - scene.share**2), SUN, angle)


def _glory(scene: _Scene) -> Iterator[Fleck]:
    out = min(1, scene.age / 0.2)
    for x, y, size in ((-46, 22, 8), (47, 27, 10), (26, 46, 6), (-24, 44, 5)):
        yield Fleck(GLINT, scene.head.x() + x * out, scene.head.y() + y * out, size * out, SUN, 90 * out)


def _sweat(scene: _Scene) -> Iterator[Fleck]:
    out = min(1, scene.age / 0.15)
    for x, y, size, turn in ((-27, 19, 6, -125), (-17, 31, 4.5, -150)):
        yield Fleck(_DROP, scene.head.x() + x * out, scene.head.y() + y * out, size * out, _WATER, turn, 1.3)


def _stars(scene: _Scene) -> Iterator[Fleck]:
    out = min(1, scene.age / 0.12)
    for star in range(5):
        angle = pi * (0.02 + star * 0.24) + 0.2 * sin(scene.age * 12)
        x, y = scene.head.x() + 54 * out * cos(angle), scene.head.y() + 6 + 46 * out * sin(angle)
        yield Fleck(_STAR, x, y, (8 - star % 2 * 2) * out, SUN, scene.age * 400 + star * 30, 1.4)


_MARKS: dict[Effect, Callable[[_Scene], Iterator[Fleck]]] = {
    Effect.SPEED: _speed,
    Effect.DUST: _dust,
    Effect.SPARKS: _sparks,
    Effect.CURL: _curl,
    Effect.SWISH: _swish,
    Effect.BANG: _bang,
    Effect.GLORY: _glory,
    Effect.SWEAT: _sweat,
    Effect.STARS: _stars,
}
