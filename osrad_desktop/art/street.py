"""A spot seen from the side: its sky, its skyline and its features."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QTransform

from osrad_desktop.art import features_gaps as gaps
from osrad_desktop.art import features_ledges as ledges
from osrad_desktop.art import features_ramps as ramps
from osrad_desktop.art import features_stairs as stairs
from osrad_desktop.art.conditions import MARKS
from osrad_desktop.art.draw import saved
from osrad_desktop.art.lanterns import paint_lanterns
from osrad_desktop.art.ride import Ride, frame_in
from osrad_desktop.art.sky import hour_of, paint_sky
from osrad_desktop.art.skyline import paint_skyline
from osrad_desktop.engine.osrad.features import Condition, Feature

_USUAL_HEIGHT = 255
_DRAWINGS = {
    "Cobblestone Curb": ledges.CURB,
    "Merchant Crate Stack": ledges.CRATES,
    "Cracked Flagstone Steps": stairs.FLAGSTONES,
    "Market Fountain Ledge": ledges.FOUNTAIN,
    "Tavern Benches": ledges.BENCHES,
    "Marble Manual Slab": ledges.SLAB,
    "Broken Cart Kicker": ramps.CART,
    "Stone Hubba": ledges.HUBBA,
    "Straight Iron Rail": stairs.IRON_RAIL,
    "Collapsed Manor Archway": ledges.ARCHWAY,
    "Tavern Awning Drop": gaps.AWNING,
    "Blacksmith Ledges": ledges.SMITHY,
    "Gutter Gap": gaps.GUTTER,
    "Ten Stair Set": stairs.TEN_STAIR,
    "Dockside Loading Ramp": ramps.DOCK,
    "Ruined Wall Quarter Pipe": ramps.QUARTER_PIPE,
    "Shipyard Half Pipe": ramps.HALF_PIPE,
    "Curved Handrail": stairs.CURVED_RAIL,
    "Two Storey Roof Drop": gaps.ROOF,
    "City Gate Kinked Rail": stairs.CITY_GATE,
    "Temple Stair Flat Stair Double": stairs.TEMPLE,
    "Park Grass Gap": gaps.PARK,
    "Noble's Double Kinked Rail": stairs.NOBLES_RAIL,
    "The Underhold Sewer Walls": ramps.SEWER,
}


class Street(NamedTuple):
    """`daylight` runs from 0, morning, to 6, night."""

    seed: int
    daylight: int
    features: tuple[tuple[Feature, Condition | None], ...] = ()
    lanterns: bool = False


def plots(rect: QRectF, count: int) -> list[QRectF]:
    """A column of `rect` for each feature, left to right."""
    width = rect.width() / max(count, 1)
    return [QRectF(rect.left() + number * width, rect.top(), width, rect.height()) for number in range(count)]


def ride_of(feature: Feature) -> Ride:
    """In the feature's own frame: `frame_in(plot)` maps it to where `paint_street` draws it."""
    return _DRAWINGS[feature.name].ride


def paint_street(painter: QPainter, rect: QRectF, street: Street) -> None:
    if rect.isEmpty():
        return
    hour = hour_of(street.daylight)
    # The city grows more slowly than the picture, so that a tall backdrop has sky to spare for a title.
    scale = (rect.height() / _USUAL_HEIGHT) ** 0.7
    view = QRectF(-rect.width() / 2 / scale, 0, rect.width() / scale, rect.height() / scale)
    with _framed(painter, rect, QTransform(scale, 0, 0, -scale, rect.center().x(), rect.bottom())):
        paint_sky(painter, view, hour, street.seed)
        paint_skyline(painter, view, hour, street.seed, foreground=not street.features)
        if street.lanterns:
            paint_lanterns(painter, view)
    for plot, (feature, condition) in zip(plots(rect, len(street.features)), street.features, strict=True):
        with _framed(painter, rect, frame_in(plot)):
            _draw(painter, feature, condition)


def paint_feature(painter: QPainter, rect: QRectF, feature: Feature, condition: Condition | None) -> None:
    """One feature, as big as fits, standing on the bottom edge of `rect`."""
    with _framed(painter, rect, frame_in(rect, largest=float("inf"))):
        _draw(painter, feature, condition)


def _draw(painter: QPainter, feature: Feature, condition: Condition | None) -> None:
    drawing = _DRAWINGS[feature.name]
    drawing.paint(painter)
    if condition:
        MARKS[condition](painter, drawing)


@contextmanager
def _framed(painter: QPainter, rect: QRectF, frame: QTransform) -> Iterator[None]:
    with saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(frame, combine=True)
        yield
