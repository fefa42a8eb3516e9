"""An upright shot of the deciding throw: the dice tumble, settle, and take their places in the trick."""

from dataclasses import dataclass
from functools import cached_property
from math import sin
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QQuaternion

from osrad_desktop.art.dice.die import Finish, Pose, paint_die, paint_shadow, paint_still
from osrad_desktop.art.dice.solids import resting
from osrad_desktop.art.dice.tray import paint_tray
from osrad_desktop.art.dice.tumble import KNOCKS, SECONDS, Toss, Tumble, tumble
from osrad_desktop.art.draw import LEFT, box, inset, pen, rect_of
from osrad_desktop.art.osrad.dice_sets import finish_of
from osrad_desktop.art.osrad.show.camera import eased
from osrad_desktop.art.osrad.show.lettering import letter, slapped
from osrad_desktop.art.osrad.show.plates import Lens, plate
from osrad_desktop.art.osrad.show.scenery import sharpness_of
from osrad_desktop.art.osrad.show.shot import Heard
from osrad_desktop.art.osrad.show.timing import BEAT
from osrad_desktop.art.osrad.tricks.run import Run
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.theme import BONE, DIM, INK, SUN, TEAL, Face
from osrad_desktop.engine.osrad.board import Stomp
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.export.osrad.film.cards import face_plate, paint_rays
from osrad_desktop.export.osrad.film.deciding_throw import DecidingThrow

_FACE = QRectF(50, 205, 210, 210)
_NAME = QRectF(280, 205, 750, 110)
_CIRCUMSTANCES = QRectF(280, 305, 750, 116)
_TRICK = QRectF(50, 420, 980, 150)
_BOARD = QRectF(50, 580, 980, 190)
_NEED = QRectF(50, 785, 980, 150)
TRAY = QRectF(50, 950, 980, 480)
_DIE = 124
_PITCH = 1.3
# The seconds at which the dice are let go, lie still, set off for their slots, and are there.
_LET_GO = 1.5 * BEAT
SETTLED = _LET_GO + SECONDS
_PICKED = SETTLED + 0.5
_PLACED = _PICKED + 0.35
_STOMPS = {Stomp.BOLTS: "Got it!", Stomp.FREE: "Got it! Free 4", Stomp.LOCK_IN: "Locked in!"}


@dataclass(frozen=True)
class ThrowShot:
    throw: DecidingThrow
    run: Run
    seconds: float = 6 * BEAT
    location = None

    @cached_property
    def sounds(self) -> tuple[Heard, ...]:
        knocks = (Heard(_LET_GO + at, KNOCKS[against], force) for at, force, against in self._tumble.impacts)
        return (*knocks, Heard(_PLACED, "clack"), Heard(_PLACED, "roar", 0.5))

    def poses(self, seconds: float) -> dict[int, Pose]:
        """Where each die of the pool is."""
        throw = self.throw
        if seconds < _LET_GO:
            loose = [_shaken(toss, _LET_GO - seconds) for toss in self._tumble.tosses]
        else:
            loose = self._tumble.at(min(1, (seconds - _LET_GO) / SECONDS))
        poses = dict(zip(self._loose, loose, strict=True))
        share = eased((seconds - _PICKED) / (_PLACED - _PICKED))
        for die, home in zip(throw.slots, self._homes, strict=True):
            poses[die] = _between(poses[die], home, share) if die in poses else home
        return poses

    def paint(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        run = self.run
        lens = Lens(sharpness_of(painter))
        made = seconds >= _PLACED
        paint_rays(painter, rect, TRAY.center(), QColor(run.colour), seconds)
        mood = Mood.STOKED if seconds >= SETTLED else Mood.ALARMED
        face_plate(painter, _FACE, run.who, run.colour, mood).draw(painter)
        plate(lens, rect_of(TRAY), _paint_felt).draw(painter)
        letter(painter, _NAME, run.who.name, 84, BONE, Face.MARKER, LEFT)
        letter(painter, _CIRCUMSTANCES, self._circumstances, 52, SUN, Face.BOLD, LEFT)
        ending = f", to end a line of {len(run.legs)}" if len(run.legs) > 1 else ""
        letter(painter, _TRICK, sentence(run.legs[-1].trick.name) + ending, 96)
        self._paint_board(painter)
        with slapped(painter, _NEED, seconds - _PLACED if made else 1, -2):
            letter(painter, _NEED, self._verdict if made else self.throw.need, 124, TEAL if made else SUN)
        self._paint_dice(painter, seconds)

    def _paint_board(self, painter: QPainter) -> None:
        box(painter, _BOARD, INK, radius=26)
        for home, face in zip(self._homes, self.throw.sequence, strict=True):
            slot = QRectF(home.x - home.size / 2, home.y - home.size / 2, home.size, home.size)
            box(painter, inset(slot, 4), None, pen(DIM, 5), 18)
            letter(painter, slot, str(face), round(home.size * 0.6), DIM)

    def _paint_dice(self, painter: QPainter, seconds: float) -> None:
        finish = finish_of(self.run.who, Finish())
        poses = self.poses(seconds)
        wanted = set(self.throw.slots) - set(self.throw.waiting)
        for die in self._loose:
            paint_shadow(painter, poses[die])
        for die, pose in sorted(poses.items(), key=lambda pair: pair[1].lift):
            ring = SUN if seconds >= SETTLED and die in wanted else None
            moving = die in self._loose and (seconds < SETTLED or _PICKED < seconds < _PLACED)
            (paint_die if moving else paint_still)(painter, pose, 6, finish, ring)

    @cached_property
    def _circumstances(self) -> str:
        return self.throw.circumstances

    @property
    def _verdict(self) -> str:
        """It explains a die that turns into a 4."""
        landed = self.throw.landed
        return "Clean!" if landed.clean else _STOMPS[landed.stomp]

    @cached_property
    def _homes(self) -> list[Pose]:
        faces = self.throw.sequence
        size = min(_DIE, (_BOARD.width() - 30) / len(faces) / _PITCH)
        first = _BOARD.center().x() - size * _PITCH * (len(faces) - 1) / 2
        y = _BOARD.center().y()
        return [Pose(first + size * _PITCH * slot, y, size, resting(6, face)) for slot, face in enumerate(faces)]

    @cached_property
    def _loose(self) -> list[int]:
        return [die for die in range(len(self.throw.thrown.faces)) if die not in self.throw.waiting]

    @cached_property
    def _tumble(self) -> Tumble:
        thrown = self.throw.thrown
        chance = Random(str(thrown.faces))
        felt = inset(TRAY, 30)
        size = _DIE if len(self._loose) <= 8 else _DIE * 0.75
        rows = int(felt.height() // (size * 1.35))
        in_hand = [die for die in self._loose if die in thrown.dice]
        lying = [die for die in self._loose if die not in thrown.dice]
        tosses = []
        for die in self._loose:
            held = die in in_hand
            group = in_hand if held else lying
            column, row = divmod(group.index(die), rows)
            across = size * (0.85 + 1.35 * column)
            y = felt.center().y() + size * 1.35 * (row - (min(rows, len(group) - column * rows) - 1) / 2)
            if held:
                askew = QQuaternion.fromEulerAngles(*(chance.uniform(0, 360) for _ in range(3)))
                tosses.append(Toss(Pose(felt.left() + across, y, size, askew, 0.3), 6, thrown.faces[die]))
            else:
                tosses.append(Toss(Pose(felt.right() - across, y, size, resting(6, thrown.faces[die])), 6, None))
        return tumble(felt, tosses, size, QPointF(2600, 300), chance)


def _shaken(toss: Toss, to_go: float) -> Pose:
    start = toss.start
    if toss.face is None:
        return start
    spin = QQuaternion.fromAxisAndAngle(0.6, 1, 0.3, 520 * to_go)
    return start._replace(x=start.x + 12 * sin(to_go * 34), attitude=spin * start.attitude)


def _between(start: Pose, end: Pose, share: float) -> Pose:
    if share in (0, 1):
        return end if share else start
    x, y, size = (was + (now - was) * share for was, now in zip(start[:3], end[:3], strict=True))
    return Pose(x, y, size, QQuaternion.slerp(start.attitude, end.attitude, share), 3 * share * (1 - share))


def _paint_felt(painter: QPainter) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    paint_tray(painter, TRAY)
