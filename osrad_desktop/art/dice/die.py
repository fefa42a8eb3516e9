"""A shaded die, at any angle. Faces are vector paths under affine transforms, the cheapest thing that looks solid."""

import math
from collections.abc import Callable, Hashable, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple, cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QQuaternion,
    QRadialGradient,
    QTransform,
    QVector3D,
)

from osrad_desktop.art.dice.pips import Pip, add_pip
from osrad_desktop.art.dice.solids import Facet, Vector, resting, solid
from osrad_desktop.art.draw import pen
from osrad_desktop.art.stamps import stamp
from osrad_desktop.art.theme import BONE, INK, Face, font, mix

PIPS = {
    1: ((0, 0),),
    2: ((-1, -1), (1, 1)),
    3: ((-1, -1), (0, 0), (1, 1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}
# The table is seen from a little in front, so that a die at rest shows a sliver of its near side.
CAMERA = QQuaternion.fromAxisAndAngle(1, 0, 0, 10)
_LIGHT = (-0.3, -0.52, 0.8)
_SHADES = 48
_NUMERAL = {4: 0.3, 8: 0.34, 10: 0.27, 12: 0.3, 20: 0.22}


class Finish(NamedTuple):
    """What a die is made of: the colours of its body and its marks, and how much it shines, from 0 to 1.

    With no colour for its marks, it is blank. With none for its `edges`, they are its body's.
    """

    body: str = BONE.name()
    marks: str = INK.name()
    gloss: float = 0.5
    pip: Pip = Pip.ROUND
    edges: str = ""


class Material(StrEnum):
    BONE = "Bone"
    OBSIDIAN = "Obsidian"
    JADE = "Jade"
    BRASS = "Brass"
    BLOOD = "Blood"


FINISHES = {
    Material.BONE: Finish(),
    Material.OBSIDIAN: Finish("#5f5890", "#ffd95e", 0.35),
    Material.JADE: Finish("#8fe3ae", "#0d2f25", 0.9),
    Material.BRASS: Finish("#e6a94e", "#2e1a0c", 1.0),
    Material.BLOOD: Finish("#b3263c", "#fff4e0", 0.4),
}


class Pose(NamedTuple):
    """Where a die is. `size` is a d6's width, and `lift` its height above the table, in those widths."""

    x: float
    y: float
    size: float
    attitude: QQuaternion
    lift: float = 0

    @property
    def drawn_size(self) -> float:
        return self.size * (1 + 0.22 * self.lift)

    @property
    def bounds(self) -> QRectF:
        """All that the die, its ring and its shadow can touch."""
        reach = self.drawn_size * 0.95
        fall = self.size * (0.12 + 0.4 * self.lift)
        return QRectF(self.x - reach, self.y - reach, 2 * reach + fall / 2, 2 * reach + fall)


def _rounded(points: Sequence[tuple[float, float]], radius: float) -> QPainterPath:
    path = QPainterPath()
    for index, (x, y) in enumerate(points):
        ends = []
        for other_x, other_y in (points[index - 1], points[(index + 1) % len(points)]):
            share = min(0.5, radius / (math.hypot(other_x - x, other_y - y) or 1))
            ends += [x + (other_x - x) * share, y + (other_y - y) * share]
        (path.lineTo if index else path.moveTo)(ends[0], ends[1])
        path.quadTo(x, y, ends[2], ends[3])
    path.closeSubpath()
    return path


def _numeral(number: int, sides: int) -> QPainterPath:
    path = QPainterPath()
    path.addText(0, 0, font(Face.BOLD, 100), str(number))
    around = path.boundingRect()
    if number in (6, 9) and sides > 8:
        path.addRect(around.left(), 8, around.width(), 9)
    scale = _NUMERAL[sides] / around.height()
    return QTransform().scale(scale, scale).translate(-around.center().x(), -around.center().y()).map(path)


def _marks(sides: int, number: int, facet: Facet, pip: Pip) -> list[tuple[QPainterPath, Vector]]:
    """What is printed on a face, each with the direction that points up when it is the one to read."""
    if sides == 4:
        marks = []
        for corner, (x, y) in zip(facet.corners, facet.outline, strict=True):
            facing = QTransform().translate(x * 0.26, y * 0.26).rotateRadians(math.atan2(x, -y)).scale(1, 1.5)
            up = QVector3D(*solid(4).corners[corner]).normalized()
            marks.append((facing.map(_numeral(corner + 1, sides)), (up.x(), up.y(), up.z())))
        return marks
    if sides != 6:
        return [(_numeral(number, sides), facet.normal)]
    pips = QPainterPath()
    radius = 0.113 if number == 1 else 0.088
    for across, down in PIPS[number]:
        add_pip(pips, pip, QPointF(across * 0.235, down * 0.235), radius)
    return [(pips, facet.normal)]


@cache
def _faces(sides: int, pip: Pip) -> tuple[tuple[Facet, QPainterPath, list[tuple[QPainterPath, Vector]]], ...]:
    shrink = 0.95
    radius = 0.2 if sides == 6 else 0.07
    return tuple(
        (
            facet,
            _rounded([(x * shrink, y * shrink) for x, y in facet.outline], radius),
            _marks(sides, number, facet, pip),
        )
        for number, facet in enumerate(solid(sides).facets, start=1)
    )


@lru_cache(maxsize=32)
def _shades(finish: Finish) -> tuple[tuple[QColor, QColor, QColor], ...]:
    """From unlit to fully lit: the colour of a face, of its sheen, and of its marks."""
    body = QColor(finish.body)
    dark = mix(QColor(finish.body), QColor("#1d1428"), 0.62)
    lit = [mix(dark, body, step / (_SHADES - 1)) for step in range(_SHADES)]
    return tuple((colour, mix(colour, QColor("white"), 0.6 * finish.gloss), QColor(finish.marks)) for colour in lit)


def _hull(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    # Unrounded, the corners of an upright edge would sort by their noise, and one of them would be lost.
    points = [(round(x, 3), round(y, 3)) for x, y in points]
    hull: list[tuple[float, float]] = []
    for sweep in (sorted(points), sorted(points, reverse=True)):
        chain: list[tuple[float, float]] = []
        for x, y in sweep:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) - (by - ay) * (x - ax) > 1e-9:
                    break
                chain.pop()
            chain.append((x, y))
        hull += chain[:-1]
    return hull


def _grown(hull: list[tuple[float, float]], by: float) -> QPainterPath:
    """A convex outline pushed outwards, with its corners round."""
    outwards = []
    for (ax, ay), (bx, by_) in zip(hull, hull[1:] + hull[:1], strict=True):
        length = math.hypot(bx - ax, by_ - ay)
        outwards.append(((by_ - ay) / length, (ax - bx) / length))
    path = QPainterPath()
    for index, (x, y) in enumerate(hull):
        ax, ay = outwards[index - 1]
        bx, by_ = outwards[index]
        mitre = by / max(0.6, 1 + ax * bx + ay * by_)
        (path.lineTo if index else path.moveTo)(x + ax * by, y + ay * by)
        path.quadTo(x + (ax + bx) * mitre, y + (ay + by_) * mitre, x + bx * by, y + by_ * by)
    path.closeSubpath()
    return path


def _seen(attitude: QQuaternion) -> Sequence[float]:
    """The rotation from a die's own axes to the screen's, column by column."""
    return cast(Sequence[float], (CAMERA * attitude).toRotationMatrix().data())


def paint_die(
    painter: QPainter, pose: Pose, sides: int, finish: Finish, ring: QColor | None = None, flying: bool = False
) -> None:
    """Smoothing edges is most of the work, and inside the outline of a `flying` die nobody can see it."""
    xx, yx, zx, xy, yy, zy, xz, yz, zz = _seen(pose.attitude)
    size = pose.drawn_size
    shades = _shades(finish)
    before = painter.transform()
    placed = QTransform(size, 0, 0, size, pose.x, pose.y) * before
    core, bevel = (0.66, 0.175) if sides == 6 else (0.92, 0.035)
    corners = [(xx * x + xy * y + xz * z, yx * x + yy * y + yz * z) for x, y, z in solid(sides).corners]
    body = _grown(_hull([(x * core, y * core) for x, y in corners]), bevel)
    if ring is not None:
        painter.setTransform(QTransform.fromScale(1.17, 1.16) * placed)
        painter.strokePath(body, pen(ring, 0.045))
    # A solid body under the faces hides the seams between them, and reads as the bevelled edges.
    painter.setTransform(placed)
    painter.fillPath(body, QColor(finish.edges) if finish.edges else shades[_SHADES // 2][0])
    smooth = painter.testRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth and not flying)
    for (normal, centre, across, down, _, _), outline, marks in _faces(sides, finish.pip):
        x, y, z = normal
        if (facing := zx * x + zy * y + zz * z) < 0.06:
            continue
        light = _LIGHT[0] * (xx * x + xy * y + xz * z) + _LIGHT[1] * (yx * x + yy * y + yz * z) + _LIGHT[2] * facing
        if sides == 4:
            # At rest no face of a d4 looks up, and in the others' light it would be a dull grey.
            light = 0.55 + 0.4 * facing + 0.15 * light
        colour, sheen, ink = shades[max(0, min(_SHADES - 1, int((0.36 + 0.68 * light) * _SHADES)))]
        ux, uy, vx, vy, cx, cy = (
            part for x, y, z in (across, down, centre) for part in (xx * x + xy * y + xz * z, yx * x + yy * y + yz * z)
        )
        painter.setTransform(QTransform(ux, uy, vx, vy, cx * 0.96, cy * 0.96) * placed)
        # A gradient costs three times what a flat colour does, and nobody sees it on a die in the air.
        if light > 0.75 and (sheen_shows := min(1 - 3 * pose.lift, (light - 0.75) * 8)) > 0:
            glint = QLinearGradient(-0.4 * (ux + uy), -0.4 * (vx + vy), 0.25 * (ux + uy), 0.25 * (vx + vy))
            glint.setColorAt(0, mix(colour, sheen, sheen_shows))
            glint.setColorAt(1, colour)
            painter.fillPath(outline, glint)
        else:
            painter.fillPath(outline, colour)
        # Marks fade on faces that are turned away, which leaves the one on top easy to read.
        for mark, (x, y, z) in marks if finish.marks else ():
            up = zx * x + zy * y + zz * z
            if (clear := (up - 0.2) * 5 if sides == 6 else max((up - 0.2) * 0.7, (up - 0.85) * 8)) > 0:
                painter.fillPath(mark, ink if clear >= 1 else mix(colour, ink, clear))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
    painter.setTransform(before)


def _stamp_at(painter: QPainter, x: float, y: float, reach: float, paint: Callable[..., None], *what: Hashable) -> None:
    before = painter.transform()
    painter.setTransform(QTransform(1, 0, 0, -1, x, y), True)
    stamp(painter, QRectF(-reach, -reach, 2 * reach, 2 * reach), None, paint, *what)
    painter.setTransform(before)


def _paint_alone(
    painter: QPainter, size: float, turn: tuple[float, ...], sides: int, finish: Finish, ring: str, shadow: bool
) -> None:
    pose = Pose(0, 0, size, QQuaternion(*turn))
    painter.scale(1, -1)
    if shadow:
        paint_shadow(painter, pose)
    paint_die(painter, pose, sides, finish, QColor(ring) if ring else None)


def paint_still(
    painter: QPainter, pose: Pose, sides: int, finish: Finish, ring: QColor | None = None, shadow: bool = False
) -> None:
    """As `paint_die`, for one that is not turning: from the second time on it only copies pixels."""
    size = pose.drawn_size
    q = pose.attitude
    what = size, (q.scalar(), q.x(), q.y(), q.z()), sides, finish, ring.name() if ring else "", shadow
    _stamp_at(painter, pose.x, pose.y, size * (0.92 if shadow or ring else 0.8), _paint_alone, *what)


def _paint_blur(painter: QPainter, reach: int, darkness: int) -> None:
    gradient = QRadialGradient(0, 0, reach)
    gradient.setStops([(at, QColor(5, 3, 12, int(darkness * share))) for at, share in ((0, 1), (0.55, 0.7), (1, 0))])
    painter.fillRect(QRectF(-reach, -reach, 2 * reach, 2 * reach), gradient)


def paint_shadow(painter: QPainter, pose: Pose) -> None:
    """Shadows come in a few sizes, each of which is painted once."""
    lift = int(pose.lift * 4) / 4
    fall = pose.size * (0.12 + 0.4 * pose.lift)
    reach = int(pose.size * (0.8 + 0.1 * lift) / 6) * 6
    _stamp_at(painter, pose.x + fall / 2, pose.y + fall, reach, _paint_blur, reach, int(170 / (1 + lift)))


def paint_row(
    painter: QPainter, x: float, y: float, faces: Sequence[int], size: float, first: Finish | None = None
) -> float:
    """Some d6 side by side, from a top left corner. `first` is the first one's finish. Returns the row's width."""
    for index, face in enumerate(faces):
        pose = Pose(x + size * (0.5 + 1.2 * index), y + size / 2, size, resting(6, face))
        paint_still(painter, pose, 6, first if first and not index else Finish())
    return size * (1.2 * len(faces) - 0.2)
