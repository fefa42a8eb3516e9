"""A spot seen from the side: its sky, its skyline and its features."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.ink import slab
from osrad_desktop.art.sky import hour_of, paint_sky
from osrad_desktop.art.skyline import paint_skyline
from osrad_desktop.art.theme import DIM
from osrad_desktop.engine.osrad.features import Condition, Feature


class Street(NamedTuple):
    seed: int
    daylight: int
    features: tuple[tuple[Feature, Condition | None], ...] = ()
    lanterns: bool = False


def plots(rect: QRectF, count: int) -> list[QRectF]:
    width = rect.width() / max(count, 1)
    return [QRectF(rect.left() + number * width, rect.top(), width, rect.height()) for number in range(count)]


def paint_feature(painter: QPainter, rect: QRectF, feature: Feature, condition: Condition | None) -> None:
    slab(painter, rect.center().x() - 30, rect.bottom() - 30, 60, 30, DIM)


def paint_street(painter: QPainter, rect: QRectF, street: Street) -> None:
    hour = hour_of(street.daylight)
    scale = (rect.height() / 255) ** 0.7
    view = QRectF(-rect.width() / 2 / scale, 0, rect.width() / scale, rect.height() / scale)
    with saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        with saved(painter):
            painter.translate(rect.center().x(), rect.bottom())
            painter.scale(scale, -scale)
            paint_sky(painter, view, hour, street.seed)
            paint_skyline(painter, view, hour, street.seed, foreground=not street.features)
        for plot, (feature, condition) in zip(plots(rect, len(street.features)), street.features, strict=True):
            paint_feature(painter, plot, feature, condition)
