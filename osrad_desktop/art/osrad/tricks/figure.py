"""A whole skater: the joints of a pose, and the limbs drawn over them. Here y is up."""

from collections.abc import Callable, Hashable
from math import copysign, cos, hypot, radians, sin, sqrt

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF, QTransform

from osrad_desktop.art.draw import pen, saved
from osrad_desktop.art.ink import dot
from osrad_desktop.art.osrad.portrait import person_of
from osrad_desktop.art.osrad.tricks.reel import RidePose
from osrad_desktop.art.osrad.tricks.skateboard import TRUCK
from osrad_desktop.art.people.body import HIPS, NECK, paint_shoe, paint_trunk
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.people.person import Person, paint_head
from osrad_desktop.art.people.sprites import Sprite, density_of, stamp
from osrad_desktop.art.people.wardrobe import Cloth
from osrad_desktop.art.theme import INK
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile

Limb = tuple[QPointF, QPointF, QPointF]
_EDGE = 1.5
_ANKLE = 5
_HEAD_BOX = (-64, -64, 126, 128)
_TRUNK_BOX = (-52, 0, 104, 128)
_SHOE_BOX = (-9, -14, 27, 17)


def _turned(x: float, y: float, degrees: float) -> QPointF:
    angle = radians(degrees)
    return QPointF(x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle))


def _leg(hip: QPointF, ankle: QPointF, length: float, bend: float) -> Limb:
    """A knee also bends towards us, so only `bend` of it shows."""
    line = ankle - hip
    span = max(hypot(line.x(), line.y()), 1)
    out = sqrt(max(0, length**2 - span**2)) / 2 * bend / span
    return hip, hip + line * 0.5 + QPointF(-line.y() * out, line.x() * out), ankle


class Figure:
    """Someone in a pose. Joints are measured from the point under the feet, which `frame` maps to the ride frame."""

    def __init__(self, who: Profile | Legend, pose: RidePose) -> None:
        self._person = person_of(who)
        self._pose = pose
        self._build = build = self._person.folk.physique
        tilt = pose.slope + pose.pitch
        deck = _turned(0, pose.deck + TRUCK * abs(sin(radians(pose.pitch))), pose.slope) + QPointF(0, pose.hover)
        hips = deck + _turned(pose.hips * build.leg, _ANKLE + build.leg * (0.94 - 0.48 * pose.crouch), pose.bank)
        self._frame = QTransform().translate(pose.x, pose.y).scale(pose.squash**-0.4, pose.squash)
        self._frame.translate(hips.x(), hips.y()).rotate(pose.spin).translate(-hips.x(), -hips.y())

        facing = cos(radians(pose.turn))
        self._from_behind = facing < 0
        self._width = build.girth * (0.5 + 0.5 * abs(facing))
        self._hips = hips
        self._lean = pose.bank + pose.lean
        # Seen from behind, a short neck has to crane for the face to show over the shoulder.
        neck = build.neck + max(0, 15 - build.neck) * max(0, -facing)
        self._head = hips + _turned(0, build.trunk, self._lean) + _turned(1, neck, self._lean / 2 + pose.nod)

        stance = (10 + build.leg * 0.17 + build.girth * 4) * pose.spread
        self._legs: list[Limb] = []
        self._arms: list[Limb] = []
        self._soles: list[tuple[QPointF, float]] = []
        for side, reach, lift, knee, arm, elbow in (
            (-1, pose.rear_reach, pose.rear_lift, pose.rear_knee, pose.rear_arm, pose.rear_elbow),
            (1, pose.lead_reach, pose.lead_lift, 0.8, pose.lead_arm, pose.lead_elbow),
        ):
            sole = deck + _turned(side * stance + reach * build.leg, side * pose.skew + lift * build.leg - 2, tilt)
            hip = hips + _turned(side * self._width * 14, 0, self._lean)
            self._soles.append((sole, tilt + side * lift * 70))
            self._legs.append(_leg(hip, sole + _turned(0, _ANKLE, tilt), build.leg, knee))
            shoulder = hips + _turned(side * self._width * 30, build.trunk * 0.76, self._lean)
            joint = shoulder + _turned(0, -build.arm / 2, self._lean + side * arm)
            self._arms.append((shoulder, joint, joint + _turned(0, -build.arm / 2, self._lean + side * (arm + elbow))))

    @property
    def head(self) -> QPointF:
        return self._frame.map(self._head)

    @property
    def top(self) -> float:
        """The height of the tallest hat or haircut."""
        return self.head.y() + 63 * self._build.head * self._pose.squash

    @property
    def bottom(self) -> float:
        """The height of whatever would touch the ground first, hats and noses aside."""
        build = self._build
        chest = self._hips + _turned(0, build.trunk * 0.7, self._lean)
        balls = [(self._head, 33 * build.head), (chest, 30 * self._width), (self._hips, 3 + build.limb / 2)]
        balls += [(joint, 1 + build.limb / 2) for limb in (*self._arms, *self._legs) for joint in limb[:2]]
        balls += [(arm[2], 3 + build.limb * 0.34) for arm in self._arms]
        for (sole, angle), way in zip(self._soles, (self._pose.rear_knee, 1), strict=True):
            balls += [(sole + _turned(along * copysign(build.shoe, way), 2, angle), 2) for along in (-5, 10)]
        return min(self._frame.map(middle).y() - radius * self._pose.squash for middle, radius in balls)

    def bounds(self) -> QRectF:
        build = self._build
        balls = [(self._head, 72 * build.head), (self._hips, 12 + 40 * build.girth)]
        balls += [(joint, build.limb + 6) for limb in (*self._arms, *self._legs) for joint in limb]
        balls += [(sole, 19 * build.shoe) for sole, _ in self._soles]
        whole = QRectF()
        for middle, radius in balls:
            at = self._frame.map(middle)
            across = radius * self._pose.squash**-0.4
            up = radius * self._pose.squash
            whole |= QRectF(at.x() - across, at.y() - up, 2 * across, 2 * up)
        return whole

    def paint(self, painter: QPainter, colour: str, mood: Mood | None = None) -> None:
        person = self._person
        build = self._build
        pose = self._pose
        kit = person.outfit.kit
        skin = person.look.skin
        density = density_of(painter)
        gaze = copysign(0.6 + 0.4 * abs(pose.gaze), pose.gaze)
        tall = build.trunk / (HIPS - NECK)

        def part(sprite: Sprite, at: QPointF, angle: float, across: float, down: float, size: float) -> None:
            with saved(painter):
                painter.translate(at)
                painter.rotate(angle)
                painter.scale(across, -down)
                stamp(painter, sprite, density * size)

        def head(drawing: Callable[..., None], *subject: Hashable) -> None:
            sprite = Sprite(drawing, subject, _HEAD_BOX)
            part(sprite, self._head, self._lean / 3 + pose.nod, gaze * build.head, build.head, build.head)

        def face() -> None:
            head(_paint_face, person, mood)

        def trunk() -> None:
            sprite = Sprite(paint_trunk, (person, colour, self._from_behind), _TRUNK_BOX)
            origin = self._hips + _turned(0, HIPS * tall, self._lean)
            part(sprite, origin, self._lean, self._width, tall, max(tall, build.girth))

        def arms() -> None:
            for arm in self._arms:
                _paint_limb(painter, arm, build.limb * 0.85, kit.sleeve, skin)
                dot(painter, arm[2].x(), arm[2].y(), 2.6 + build.limb * 0.34, skin, _EDGE)

        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(self._frame, combine=True)
            if person.folk.head.behind:
                head(_paint_tresses, person)
            for leg, (sole, angle), way in zip(self._legs, self._soles, (pose.rear_knee, 1), strict=True):
                _paint_limb(painter, leg, build.limb, kit.trousers, skin)
                part(Sprite(paint_shoe, (person,), _SHOE_BOX), sole, angle, copysign(build.shoe, way), build.shoe, 1)
            for layer in (arms, face, trunk) if self._from_behind else (arms, trunk, face):
                layer()


def _paint_face(painter: QPainter, person: Person, mood: Mood | None) -> None:
    paint_head(painter, person.feeling(mood))


def _paint_tresses(painter: QPainter, person: Person) -> None:
    if behind := person.folk.head.behind:
        behind(painter, person.look)


def _paint_limb(painter: QPainter, limb: Limb, width: float, cloth: Cloth, skin: QColor) -> None:
    root, joint, end = limb
    layers = [(QPolygonF(limb), width, QColor(cloth.under or skin))] if cloth.length < 1 else []
    if cloth.length > 0.5:
        cuff = joint + (end - joint) * (2 * cloth.length - 1)
        layers.append((QPolygonF([root, joint, cuff]), width + cloth.bag, QColor(cloth.colour)))
    elif cloth.length:
        cuff = root + (joint - root) * (2 * cloth.length)
        layers.append((QPolygonF([root, cuff]), width + cloth.bag, QColor(cloth.colour)))
    for line, thickness, colour in layers:
        painter.setPen(pen(INK, thickness + 2 * _EDGE))
        painter.drawPolyline(line)
        painter.setPen(pen(colour, thickness))
        painter.drawPolyline(line)
