"""A spot seen from the side: its sky, its skyline and its features."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QTransform

from osrad_desktop.art.draw import saved
from osrad_desktop.art.osrad.city import features_gaps as gaps
from osrad_desktop.art.osrad.city import features_ledges as ledges
from osrad_desktop.art.osrad.city import features_ramps as ramps
from osrad_desktop.art.osrad.city import features_stairs as stairs
from osrad_desktop.art.osrad.city.conditions import MARKS
from osrad_desktop.art.osrad.city.guards import paint_guards
from osrad_desktop.art.osrad.city.lanterns import paint_lanterns
from osrad_desktop.art.osrad.city.light import Light
from osrad_desktop.art.osrad.city.ride import HEIGHT, WIDTH, Drawing, frame_in
from osrad_desktop.art.osrad.city.sky import hour_of, paint_sky
from osrad_desktop.art.osrad.city.skyline import paint_near_roofs, paint_skyline
from osrad_desktop.art.stamps import stamp
from osrad_desktop.engine.osrad.features import Condition, Feature

_USUAL_HEIGHT = 255
# Conditions and scenery overhang the frame a little.
FEATURE_BOUNDS = QRectF(-24, -2, WIDTH + 48, HEIGHT + 40)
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
    """`daylight` runs from 0, morning, to 6, night. `crowd` is the Legend track; it and `kickout` run to 6."""

    seed: int
    daylight: int
    features: tuple[tuple[Feature, Condition | None], ...] = ()
    lanterns: bool = False
    crowd: int = 0
    kickout: int = 0


def plots(rect: QRectF, count: int) -> list[QRectF]:
    """A column of `rect` for each feature, left to right."""
    width = rect.width() / max(count, 1)
    return [QRectF(rect.left() + number * width, rect.top(), width, rect.height()) for number in range(count)]


def drawing_of(feature: Feature) -> Drawing:
    """In the feature's own frame: `frame_in(plot)` maps it to where `paint_street` draws it."""
    return _DRAWINGS[feature.name]


def paint_street(painter: QPainter, rect: QRectF, street: Street) -> None:
    paint_backdrop(painter, rect, street)
    paint_foreground(painter, rect, street)


def paint_backdrop(painter: QPainter, rect: QRectF, street: Street) -> None:
    """The sky and the skyline, which depend only on the seed and the Daylight."""
    if rect.isEmpty():
        return
    hour = hour_of(street.daylight)
    with _city(painter, rect) as view:
        paint_sky(painter, view, hour, street.seed)
        paint_skyline(painter, view, hour, street.seed)


def paint_foreground(painter: QPainter, rect: QRectF, street: Street) -> None:
    """Everything that stands in front of the backdrop."""
    if rect.isEmpty():
        return
    with _city(painter, rect) as view:
        if not street.features:
            paint_near_roofs(painter, view, hour_of(street.daylight), street.seed)
        if street.lanterns:
            paint_lanterns(painter, view)
    frames = [frame_in(plot) for plot in plots(rect, len(street.features))]
    if street.crowd > 0 or street.kickout > 0:
        scale = (frames[0] if frames else frame_in(rect)).m11()
        middles = [(frame.dx() - rect.center().x()) / scale + WIDTH / 2 for frame in frames]
        taken = tuple((middle - WIDTH / 2 + 4, middle + WIDTH / 2 - 4) for middle in middles)
        with _framed(painter, rect, QTransform(scale, 0, 0, -scale, rect.center().x(), rect.bottom())):
            _people(painter, rect.width() / 2 / scale, taken, street)
    for frame, (feature, condition) in zip(frames, street.features, strict=True):
        with _framed(painter, rect, frame):
            stamp(painter, FEATURE_BOUNDS, _light(street), _draw, feature, condition)


def paint_lit_feature(painter: QPainter, street: Street, index: int) -> None:
    """In its own frame, by the light of the street's hour."""
    stamp(painter, FEATURE_BOUNDS, _light(street), _draw, *street.features[index])


def paint_feature(painter: QPainter, rect: QRectF, feature: Feature) -> None:
    """One feature, as big as fits, standing on the bottom edge of `rect`."""
    with _framed(painter, rect, frame_in(rect, largest=float("inf"))):
        drawing_of(feature).paint(painter)


def _draw(painter: QPainter, feature: Feature, condition: Condition | None) -> None:
    drawing = drawing_of(feature)
    drawing.paint(painter)
    if condition:
        MARKS[condition](painter, drawing)


def _light(street: Street) -> Light:
    return Light(street.daylight, street.lanterns)


def _people(painter: QPainter, reach: float, taken: tuple[tuple[float, float], ...], street: Street) -> None:
    if street.crowd:
        # Home has no crowd, and does not wait for all that it takes to draw people.
        from osrad_desktop.art.osrad.city.crowd import paint_crowd

        paint_crowd(painter, reach, taken, street.crowd, street.seed, _light(street))
    if street.kickout > 0:
        paint_guards(painter, reach, taken, street.kickout, _light(street))


@contextmanager
def _city(painter: QPainter, rect: QRectF) -> Iterator[QRectF]:
    """Yields what is in view, with x from the middle of the street and y up from the ground."""
    # The city grows more slowly than the picture, so that a tall backdrop has sky to spare for a title.
    scale = (rect.height() / _USUAL_HEIGHT) ** 0.7
    with _framed(painter, rect, QTransform(scale, 0, 0, -scale, rect.center().x(), rect.bottom())):
        yield QRectF(-rect.width() / 2 / scale, 0, rect.width() / scale, rect.height() / scale)


@contextmanager
def _framed(painter: QPainter, rect: QRectF, frame: QTransform) -> Iterator[None]:
    with saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(frame, combine=True)
        yield
