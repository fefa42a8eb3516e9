"""The layer on which dice are painted, over the whole window: where each rests, and how it gets there."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QQuaternion
from PySide6.QtWidgets import QWidget

from osrad_desktop.art.dice.badges import Badge, paint_die_badge, paint_die_tag
from osrad_desktop.art.dice.die import Finish, Pose, paint_die, paint_shadow, paint_still
from osrad_desktop.art.dice.solids import resting
from osrad_desktop.art.dice.spacing import clear_spot
from osrad_desktop.art.dice.tumble import KNOCKS, SECONDS, Toss, Tumble, tumble
from osrad_desktop.play.saves import Tray
from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.kit.motion import Cue, Motion, Noise, Projector
from osrad_desktop.ui.kit.pieces import design_painter, zoom_of
from osrad_desktop.ui.kit.sound import Sounds

TRAY_DIE = 88
_GLIDE = 0.26
# How far through a throw the dice are slow enough to be seen clearly.
_SETTLING = 0.85
_SPRING = QEasingCurve(QEasingCurve.Type.OutBack)
_SPRING.setOvershoot(1.1)


class Rest(NamedTuple):
    """A die as a screen wants it. With no place `at`, it lies in the tray. `level` is its height in a stack."""

    face: int
    sides: int = 6
    finish: Finish = Finish()
    at: tuple[float, float] | None = None
    size: float = TRAY_DIE
    level: int = 0
    ring: QColor | None = None
    says: str = ""
    badges: tuple[Badge, ...] = ()
    # A letter or two for whose it is.
    tag: str = ""


@dataclass
class Die:
    """A `loose` die is in a hand or in the air, and is not drawn to its rest."""

    rest: Rest
    pose: Pose
    home: Pose
    loose: bool = False
    flying: bool = False
    left: tuple[Pose, float] | None = None


class Mat(Guarded, QWidget):
    moved = Signal()

    def __init__(self, parent: QWidget, projector: Projector, sounds: Sounds) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setProperty("lasting", True)
        self.dice: list[Die] = []
        self.tray = QRectF()
        self.die_size: float = TRAY_DIE
        # The parts of the tray that dice keep off.
        self.blocks: Sequence[QRectF] = ()
        # How each die lies when it is in the tray.
        self.spots: Tray = ()
        self.sounds = sounds
        self._projector = projector
        self._dirty = QRect()
        self._rehearsal: tuple[object, Tumble | None] = None, None
        self._zoom = 1.0
        self._motion = Motion(self)

    @property
    def movement(self) -> bool:
        return self._projector.movement

    def lay(self, tray: QRectF, rests: Sequence[Rest], size: float = TRAY_DIE, blocks: Sequence[QRectF] = ()) -> None:
        """Send each die to its rest. It glides there, unless the window has changed shape or the dice are new."""
        afresh = tray != self.tray or [rest.sides for rest in rests] != [die.rest.sides for die in self.dice]
        self.tray = tray
        self.die_size = size
        self.blocks = blocks
        self._zoom = zoom_of(self)
        if len(self.spots) != len(rests):
            self.spots = self.gathered(len(rests))
        for index, rest in enumerate(rests):
            if not rest.at and (afresh or self.dice[index].rest.at):
                self.put_in_tray(index, self._point(index), [not other.at for other in rests])
        homes = [self._home(index, rest) for index, rest in enumerate(rests)]
        if afresh:
            self.dice = [Die(rest, home, home) for rest, home in zip(rests, homes, strict=True)]
            self.update()
        snapped = False
        for die, rest, home in zip(self.dice, rests, homes, strict=True):
            if rest != die.rest:
                self.move_die(die, die.pose)
            snapped |= bool(rest.at) and rest[:4] != die.rest[:4]
            moved = home != die.home
            die.rest = rest
            die.home = home
            if moved and not die.loose:
                self.send_home(die)
        if snapped:
            self.sounds.play("snap")

    def sweep(self, spots: Tray = ()) -> None:
        """Clear the dice away. The next ones lie in these spots, or else gathered up ready to throw."""
        for die in self.dice:
            self.move_die(die, die.pose)
        self.dice = []
        self.spots = spots

    def gathered(self, count: int) -> Tray:
        step = self.die_size * 1.37
        wide = self.tray.width() > self.tray.height()
        if wide and self.blocks:
            middle = self.tray.width() / 2
            points = [
                (
                    middle + step * 0.56 * (index - (count - 1) / 2),
                    self.tray.height() / 2 + step * 0.9 * (index % 2 - 0.6),
                )
                for index in range(count)
            ]
        elif wide:
            points = [(step * (0.8 + index), self.tray.height() * (0.56 + index % 2 * 0.04)) for index in range(count)]
        else:
            middle = self.tray.width() / 2
            bottom = self.tray.height() - step * 0.7
            points = [(middle + step * (index % 2 - 0.5), bottom - step * (index // 2)) for index in range(count)]
        return tuple(
            (x / self.tray.width(), y / self.tray.height(), i * 37 % 29 - 14) for i, (x, y) in enumerate(points)
        )

    def put_in_tray(self, index: int, near: tuple[float, float], in_tray: Sequence[bool] | None = None) -> None:
        """Give a die the clear spot of the tray that is nearest to a point."""
        in_tray = in_tray or [not die.rest.at for die in self.dice]
        others = [self._point(other) for other, there in enumerate(in_tray) if there and other != index]
        self._keep_spot(index, clear_spot(self.tray, near, others, self.die_size, self.blocks), self.spots[index][2])

    def _tosses(self, faces: Mapping[int, int]) -> dict[int, Toss]:
        """Those that are thrown, and those that they can hit."""
        tosses = {}
        for index, die in enumerate(self.dice):
            if index in faces or not die.rest.at:
                start = die.pose if index in faces else die.home
                tosses[index] = Toss(start, die.rest.sides, faces.get(index), self.spots[index][2])
        return tosses

    def _lie_of(self, tosses: Sequence[Toss]) -> object:
        """All that a tumble depends on: not the faces."""
        starts = [(toss.start, toss.face is None) for toss in tosses]
        return QRectF(self.tray), self.die_size, list(self.blocks), starts

    def rehearse(self) -> None:
        """Work out ahead of time how all the dice would tumble, if they were thrown from where they lie by a key."""
        if tosses := list(self._tosses(dict.fromkeys(range(len(self.dice)), 1)).values()):
            self._rehearsal = (
                self._lie_of(tosses),
                tumble(self.tray, tosses, self.die_size, None, Random(), self.blocks),
            )

    def throw(self, faces: Mapping[int, int], flick: QPointF | None = None) -> Cue:
        """Tumble some of the dice to these faces. `spots` is at once where they will lie."""
        involved = self._tosses(faces)
        dice = [self.dice[index] for index in involved]
        tosses = list(involved.values())
        lie, rehearsed = self._rehearsal
        self._rehearsal = None, None
        if rehearsed and flick is None and lie == self._lie_of(tosses):
            thrown = rehearsed._replace(tosses=tuple(tosses))
        else:
            thrown = tumble(self.tray, tosses, self.die_size, flick, Random(), self.blocks)
        for index, die, end, turn in zip(involved, dice, thrown.at(1), thrown.turns, strict=True):
            self._keep_spot(index, (end.x, end.y), turn)
            die.loose = True
            die.left = None

        def frame(progress: float) -> None:
            for die, pose in zip(dice, thrown.at(progress), strict=True):
                die.flying = progress < _SETTLING
                self.move_die(die, pose)
                if progress == 1:
                    die.loose = False
                    die.home = pose

        noises = (Noise(seconds / SECONDS, KNOCKS[against], force) for seconds, force, against in thrown.impacts)
        return Cue(SECONDS, frame, tuple(noises))

    def move_die(self, die: Die, pose: Pose) -> None:
        # Painting is quickest into one plain rectangle, so those of dice that move together are merged.
        self._dirty |= self._pixels(die.pose.bounds | pose.bounds)
        self.update(self._dirty)
        self.moved.emit()
        die.pose = pose

    def send_home(self, die: Die) -> None:
        die.loose = False
        if not self.movement:
            self.move_die(die, die.home)
            return
        die.left = die.pose, time.monotonic()
        self._motion.play(_GLIDE, self._glide)

    @property
    def settled(self) -> bool:
        return not any(die.loose or die.left for die in self.dice)

    def paintEvent(self, event: QPaintEvent) -> None:
        dirty = event.region()
        self._dirty = QRect()
        dice = [die for die in self.dice if dirty.intersects(self._pixels(die.pose.bounds))]
        if dice:
            with QPainter(self) as painter:
                design_painter(painter, self)
                self.paint_dice(painter, dice)

    def paint_dice(self, painter: QPainter, dice: Sequence[Die]) -> None:
        for die in sorted(dice, key=lambda die: (die.pose.lift, die.rest.level, die.pose.x + die.pose.y)):
            pose = die.pose
            (_, sides, finish, *_) = die.rest
            ring = None if die.loose else die.rest.ring
            if not pose.lift and pose[2:4] == die.home[2:4]:
                paint_still(painter, pose, sides, finish, ring, shadow=True)
                for badge in () if die.loose else die.rest.badges:
                    paint_die_badge(painter, pose, badge)
                if die.rest.tag and not die.loose:
                    paint_die_tag(painter, pose, die.rest.tag)
            else:
                paint_shadow(painter, pose)
                paint_die(painter, pose, sides, finish, ring, die.flying)

    def _glide(self, progress: float) -> None:
        now = time.monotonic()
        for die in self.dice:
            if die.left and not die.loose:
                start, since = die.left
                t = 1 if progress == 1 else min(1, (now - since) / _GLIDE)
                self.move_die(die, between(start, die.home, t, _SPRING.valueForProgress) if t < 1 else die.home)
                die.left = die.left if t < 1 else None

    def _home(self, index: int, rest: Rest) -> Pose:
        if rest.at:
            turn = (0, -6, 5)[rest.level % 3]
            y = rest.at[1] - rest.level * rest.size * 0.19
            return Pose(rest.at[0], y, rest.size, resting(rest.sides, rest.face, turn))
        return Pose(*self._point(index), self.die_size, resting(rest.sides, rest.face, self.spots[index][2]))

    def _point(self, index: int) -> tuple[float, float]:
        across, down, _ = self.spots[index]
        return self.tray.x() + across * self.tray.width(), self.tray.y() + down * self.tray.height()

    def _keep_spot(self, index: int, point: tuple[float, float], turn: float) -> None:
        if math.dist(point, self._point(index)) > 0.01 or turn != self.spots[index][2]:
            across, down = (
                (point[0] - self.tray.x()) / self.tray.width(),
                (point[1] - self.tray.y()) / self.tray.height(),
            )
            self.spots = (*self.spots[:index], (across, down, turn), *self.spots[index + 1 :])

    def _pixels(self, area: QRectF) -> QRect:
        return QRectF(area.topLeft() * self._zoom, area.size() * self._zoom).toAlignedRect()


def between(start: Pose, end: Pose, t: float, ease: Callable[[float], float]) -> Pose:
    """A die on its way. It hops if it has far to go, or has to roll over."""
    share = ease(t)
    rolls = abs(QQuaternion.dotProduct(start.attitude, end.attitude)) < 0.9
    hop = 0.7 if rolls else 0.5 * (math.hypot(end.x - start.x, end.y - start.y) > 400)
    return Pose(
        start.x + (end.x - start.x) * share,
        start.y + (end.y - start.y) * share,
        start.size + (end.size - start.size) * share,
        end.attitude
        if start.attitude == end.attitude
        else QQuaternion.slerp(start.attitude, end.attitude, t * (2 - t)),
        start.lift * (1 - t) + hop * 4 * t * (1 - t),
    )
