"""A card that says what an option does."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.draw import CENTRE, band, box, paragraph, text
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, TEAL, Face


def paint_option(painter: QPainter, rect: QRectF, look: Look, about: str, switch: bool) -> None:
    card(painter, rect, look, TEAL, INK)
    text(painter, band(rect, 24, 56, 32, 190), look.label, 36, look.ink, Face.HEADING)
    paragraph(painter, band(rect, 98, rect.height() - 110, 32, 32), about, 28, DIM)
    if switch:
        track = QRectF(rect.right() - 168, 26, 136, 54)
        box(painter, track, TEAL if look.chosen else LINE, radius=27)
        box(painter, QRectF(track.x() + (88 if look.chosen else 6), 32, 42, 42), BONE, radius=21)
        word = track.adjusted(8, 0, -50, 0) if look.chosen else track.adjusted(50, 0, -8, 0)
        text(painter, word, "On" if look.chosen else "Off", 26, INK if look.chosen else BONE, Face.HEADING, CENTRE)
