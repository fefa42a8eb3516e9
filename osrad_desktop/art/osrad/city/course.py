"""Features laid end to end for a line, each with its run-up and its roll-out. Here y is up, and the street is at 0."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.osrad.city.street import FEATURE_BOUNDS, Street, paint_lit_feature
from osrad_desktop.engine.osrad.features import Feature


def origins(features: Sequence[Feature]) -> tuple[float, ...]:
    """The world x of each feature's own frame. The first is at 0, and none depends on those after it."""
    return tuple(1100.0 * index for index in range(len(features)))


def course_bounds(feature: Feature) -> QRectF:
    """All that `paint_course` touches, in the feature's own frame."""
    return QRectF(FEATURE_BOUNDS)


def paint_course(painter: QPainter, street: Street, index: int) -> None:
    """One of the street's features with its run-up and roll-out, in its own frame, by the light of the hour."""
    paint_lit_feature(painter, street, index)
