"""A whole skater, drawn over the joints of a pose. Here y is up."""

from collections.abc import Callable, Hashable
from math import copysign

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from osrad_desktop.art.draw import pen, saved
from osrad_desktop.art.ink import dot
from osrad_desktop.art.osrad.portrait import person_of
from osrad_desktop.art.osrad.tricks.reel import RidePose
from osrad_desktop.art.osrad.tricks.skeleton import Limb, Skeleton, offset
from osrad_desktop.art.osrad.tricks.steez import way_of
from osrad_desktop.art.people.body import HIPS, NECK, paint_shoe, paint_trunk
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.people.person import Person, paint_head
from osrad_desktop.art.people.sprites import Sprite, density_of, stamp
from osrad_desktop.art.people.wardrobe import Cloth
from osrad_desktop.art.theme import INK
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile

_EDGE = 1.5
_HEAD_BOX = (-64, -64, 126, 128)
_TRUNK_BOX = (-52, 0, 104, 128)
_SHOE_BOX = (-9, -14, 27, 17)


class Figure:
    """Someone in a pose, carrying themselves in their own way."""

    def __init__(self, who: Profile | Legend, pose: RidePose) -> None:
        self._person = person_of(who)
        self._pose = way_of(who).carried(pose)
        self._build = self._person.folk.physique
        self.skeleton = Skeleton(self._build, self._pose)

    @property
    def head(self) -> QPointF:
        return self.skeleton.frame.map(self.skeleton.head)

    @property
    def top(self) -> float:
        """The height of the tallest hat or haircut."""
        return self.head.y() + 63 * self._build.head * self._pose.squash

    @property
    def bottom(self) -> float:
        """The height of whatever would touch the ground first, hats and noses aside."""
        build = self._build
        body = self.skeleton
        chest = body.hips + offset(0, build.trunk * 0.7, body.lean)
        balls = [(body.head, 33 * build.head), (chest, 30 * body.width), (body.hips, 3 + build.limb / 2)]
        for side in body.sides:
            balls += [(joint, 1 + build.limb / 2) for joint in (*side.arm[:2], *side.leg[:2])]
            balls.append((side.arm[2], 3 + build.limb * 0.34))
            shoe = copysign(build.shoe, side.toes)
            balls += [(side.sole + offset(along * shoe, 2, side.tilt), 2) for along in (-5, 10)]
        return min(body.frame.map(middle).y() - radius * self._pose.squash for middle, radius in balls)

    def bounds(self) -> QRectF:
        build = self._build
        body = self.skeleton
        balls = [(body.head, 72 * build.head), (body.hips, 12 + 40 * build.girth)]
        for side in body.sides:
            balls += [(joint, build.limb + 6) for joint in (*side.arm, *side.leg)]
            balls.append((side.sole, 19 * build.shoe))
        whole = QRectF()
        for middle, radius in balls:
            at = body.frame.map(middle)
            across = radius * self._pose.squash**-0.4
            up = radius * self._pose.squash
            whole |= QRectF(at.x() - across, at.y() - up, 2 * across, 2 * up)
        return whole

    def paint(self, painter: QPainter, colour: str, mood: Mood | None = None) -> None:
        person = self._person
        build = self._build
        pose = self._pose
        body = self.skeleton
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
            part(sprite, body.head, body.lean / 3 + pose.nod, gaze * build.head, build.head, build.head)

        def face() -> None:
            head(_paint_face, person, mood)

        def trunk() -> None:
            sprite = Sprite(paint_trunk, (person, colour, body.from_behind), _TRUNK_BOX)
            origin = body.hips + offset(0, HIPS * tall, body.lean)
            part(sprite, origin, body.lean, body.width, tall, max(tall, build.girth))

        def arms(*, in_front: bool) -> None:
            for arm in (side.arm for side in body.sides if side.arm_in_front == in_front):
                _paint_limb(painter, arm, build.limb * 0.85, kit.sleeve, skin)
                dot(painter, arm[2].x(), arm[2].y(), 2.6 + build.limb * 0.34, skin, _EDGE)

        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(body.frame, combine=True)
            if person.folk.head.behind:
                head(_paint_tresses, person)
            for side in body.sides:
                _paint_limb(painter, side.leg, build.limb, kit.trousers, skin)
                shoe = Sprite(paint_shoe, (person,), _SHOE_BOX)
                part(shoe, side.sole, side.tilt, copysign(build.shoe, side.toes), build.shoe, 1)
            arms(in_front=False)
            for layer in (face, trunk) if body.from_behind else (trunk, face):
                layer()
            arms(in_front=True)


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
