"""A string of lit Lanterns across the top of a street. Here y is up."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.ink import glow, lit, oval, placed, slab, stroke, wash
from osrad_desktop.art.stamps import stamp
from osrad_desktop.art.theme import DANGER, INK, PINK, SUN, faded, mix

_SAG = 30


def paint_lanterns(painter: QPainter, view: QRectF) -> None:
    wash(painter, QRectF(view.left(), 0, view.width(), 130), faded(mix(PINK, DANGER, 0.6), 0.15), faded(PINK, 0))
    swags = max(1, round(view.width() / 340))
    span = view.width() / swags
    for swag in range(swags):
        with placed(painter, view.left() + swag * span, view.height() - 4):
            stamp(painter, QRectF(-2, -96, span + 4, 101), None, _swag, span)


def _swag(painter: QPainter, span: float) -> None:
    stroke(painter, f"M0 0 Q{span / 2:.1f} {-2 * _SAG} {span:.1f} 0", mix(DANGER, INK, 0.5), 1.6)
    for number, share in enumerate((0.18, 0.5, 0.82)):
        with placed(painter, share * span, -4 * _SAG * share * (1 - share), turn=(1 - number) * 4):
            colour = (DANGER, SUN, PINK)[number]
            glow(painter, 0, -20, 42, mix(colour, DANGER, 0.4), 0.65)
            stroke(painter, "M0 0 0 -42", INK, 1.6)
            slab(painter, -5, -35, 10, 29, INK, 0)
            oval(painter, 0, -20, 13, 12, colour, 1.8)
            oval(painter, 0, -20, 8, 11, lit(colour, 0.4), 0)
            oval(painter, 0, -20, 3.5, 10, lit(colour, 0.9), 0)
