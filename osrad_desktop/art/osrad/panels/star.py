"""A star of the season."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.ink import lit, placed, shaded, shape, stroke
from osrad_desktop.art.theme import DIM, INK, SUN

_STAR = "M0 -42 13 -15 43 -11 21 10 27 41 0 26 -27 41 -21 10 -43 -11 -13 -15 Z"
_SHADED_FACETS = "M0 3 0 -42 13 -15 Z M0 3 43 -11 21 10 Z M0 3 27 41 0 26 Z M0 3 -27 41 -21 10 Z"
_LIT_FACETS = "M0 3 -13 -15 0 -42 Z M0 3 -43 -11 -13 -15 Z"


def paint_star(painter: QPainter, rect: QRectF, won: bool) -> None:
    """One that is still to be won is hollow."""
    with placed(painter, rect.center().x(), rect.center().y(), min(rect.width(), rect.height()) / 100):
        stroke(painter, _STAR, INK, 13)
        shape(painter, _STAR, SUN if won else INK, 0)
        if won:
            shape(painter, _SHADED_FACETS, shaded(SUN, 0.14), 0)
            shape(painter, _LIT_FACETS, lit(SUN, 0.55), 0)
        else:
            stroke(painter, _STAR, DIM, 6)
