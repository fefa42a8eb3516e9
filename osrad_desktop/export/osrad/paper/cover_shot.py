"""The picture on the poster: the weekend's best trick, or the crew standing by until there is one."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QRadialGradient

from osrad_desktop.art.draw import saved
from osrad_desktop.art.ink import path_of, placed
from osrad_desktop.art.osrad.city.cobbles import DEPTH, paint_cobbles
from osrad_desktop.art.osrad.city.course import paint_course
from osrad_desktop.art.osrad.city.ride import WIDTH
from osrad_desktop.art.osrad.city.street import Street, paint_backdrop
from osrad_desktop.art.osrad.show.highlights import still_of
from osrad_desktop.art.osrad.show.shot import peak_of
from osrad_desktop.art.osrad.tricks.figure import Figure
from osrad_desktop.art.osrad.tricks.run import (
    paint_run,
    paint_standing,
    pose_at,
)
from osrad_desktop.art.theme import BONE, INK, SKATER_COLOURS, faded
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.highlights import best_clip

_DUSK = 4
_CLOSEST = 5.6
_ELBOW_ROOM = 108
_UNDERFOOT = 42


def paint_cover_shot(painter: QPainter, rect: QRectF, sky: float, state: Weekend) -> None:
    """`sky` is the height at the top that the skaters keep out of."""
    with saved(painter):
        painter.setClipRect(rect)
        if best := best_clip(state):
            paint_trick(painter, rect, sky, state, *best)
        else:
            paint_line_up(painter, rect, state, range(len(state.skaters)))


def paint_trick(
    painter: QPainter, rect: QRectF, sky: float, state: Weekend, seat: int, clip: Clip, *, close: bool = False
) -> None:
    """A `close` shot is of the skater alone, and lets the ground fall out of the picture."""
    scene = still_of(state, seat, clip)
    run = scene.run
    pose = pose_at(run, peak := peak_of(run))
    top = Figure(run.who, pose).top
    scale = min(_CLOSEST, (rect.height() - sky) / (top + DEPTH))
    middle = (WIDTH / 2 + 2 * pose.x) / 3
    if close:
        scale = min(_CLOSEST, (rect.height() - sky) / (top - pose.y + _UNDERFOOT))
        middle = pose.x
        rect = QRectF(rect.x(), rect.y(), rect.width(), max(rect.height(), sky + (top + DEPTH) * scale))
    ground = rect.bottom() - DEPTH * scale
    skater = QPointF(rect.center().x() + (pose.x - middle) * scale, ground - (pose.y + top) / 2 * scale)
    _set(painter, rect, scene.street, scale, skater, SKATER_COLOURS[seat])
    with placed(painter, rect.center().x() - middle * scale, ground, scale):
        painter.scale(1, -1)
        paint_course(painter, scene.street, 0)
        paint_run(painter, run, peak)


def paint_line_up(painter: QPainter, rect: QRectF, state: Weekend, seats: Sequence[int]) -> None:
    count = len(seats)
    scale = min(7, (rect.width() - 120) / (_ELBOW_ROOM * count))
    chests = QPointF(rect.center().x(), rect.bottom() - 60 * scale)
    _set(painter, rect, Street(len(state.crew_name), _DUSK), scale, chests, SKATER_COLOURS[0])
    for place, seat in enumerate(seats):
        x = rect.center().x() + ((place - (count - 1) / 2) * _ELBOW_ROOM - 14) * scale
        with placed(painter, x, rect.bottom() - DEPTH * scale, scale):
            painter.scale(1, -1)
            paint_standing(painter, state.skaters[seat].profile, SKATER_COLOURS[seat].name())


def _set(painter: QPainter, rect: QRectF, street: Street, scale: float, focus: QPointF, colour: QColor) -> None:
    """The city, dimmed at its foot, with rays that lead the eye to the skater."""
    ground = rect.bottom() - DEPTH * scale
    paint_backdrop(painter, rect.adjusted(0, 0, 0, -DEPTH * scale), street)
    gloom = QLinearGradient(0, rect.top(), 0, ground)
    gloom.setStops([(0, faded(INK, 0.55)), (0.35, faded(INK, 0)), (0.65, faded(INK, 0.1)), (1, faded(INK, 0.45))])
    painter.fillRect(rect, gloom)
    rays = QRadialGradient(0, 0, 1000)
    rays.setStops([(0, faded(BONE, 0.6)), (0.35, faded(colour, 0.3)), (1, faded(colour, 0))])
    for turn in range(0, 360, 20):
        with placed(painter, focus.x(), focus.y(), turn=turn + 4):
            painter.fillPath(path_of("M0 0 1000 -85 1000 85 Z"), rays)
    with placed(painter, rect.center().x(), ground, scale):
        painter.scale(1, -1)
        paint_cobbles(painter, rect.width() / 2 / scale)
