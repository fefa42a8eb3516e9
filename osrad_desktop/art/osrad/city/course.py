"""Features laid end to end for a line, each with its run-up and its roll-out. Here y is up, and the street is at 0."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.osrad.city.light import Light
from osrad_desktop.art.osrad.city.ride import Outline, Ride
from osrad_desktop.art.osrad.city.street import FEATURE_BOUNDS, Street, drawing_of, paint_lit_feature
from osrad_desktop.art.osrad.city.track import Track
from osrad_desktop.art.stamps import stamp
from osrad_desktop.engine.osrad.features import Feature

# The level street that a trick needs before it, and after it, in a feature's own frame.
_FIRST_PUSH = -330
_LAST_LANDING = 500
_BETWEEN = 45
_OVERHANG = 8


def ride_of(feature: Feature) -> Ride:
    """In the feature's own frame."""
    return drawing_of(feature).ride


def origins(features: Sequence[Feature]) -> tuple[float, ...]:
    """The world x of each feature's own frame. The first is at 0, and none depends on those after it."""
    strides = (
        max(ride_of(one).ground[-1][0], _LAST_LANDING) + _BETWEEN - min(ride_of(other).ground[0][0], _FIRST_PUSH)
        for one, other in pairwise(features)
    )
    return tuple(accumulate(strides, initial=0.0))[: len(features)]


def ground_of(features: Sequence[Feature]) -> Track:
    """The top of all that is solid along a line, in the world."""
    placed = zip(features, origins(features), strict=True)
    return Track((origin + x, y) for feature, origin in placed for x, y in ride_of(feature).ground)


def course_bounds(feature: Feature) -> QRectF:
    """All that `paint_course` touches, in the feature's own frame."""
    whole = QRectF(FEATURE_BOUNDS)
    for top in _terraces(feature):
        whole |= _bounds(top)
    return whole


def paint_course(painter: QPainter, street: Street, index: int) -> None:
    """One of the street's features with its run-up and roll-out, in its own frame, by the light of the hour."""
    feature, _ = street.features[index]
    if terrace := drawing_of(feature).terrace:
        for top in _terraces(feature):
            stamp(painter, _bounds(top), Light(street.daylight, street.lanterns), terrace, top)
    paint_lit_feature(painter, street, index)


def _terraces(feature: Feature) -> list[Outline]:
    ride = ride_of(feature)
    return [top for top in (ride.run_up, ride.roll_out) if top]


def _bounds(top: Outline) -> QRectF:
    width = top[-1][0] - top[0][0]
    return QRectF(top[0][0] - _OVERHANG, -2, width + 2 * _OVERHANG, max(y for _, y in top) + _OVERHANG)
