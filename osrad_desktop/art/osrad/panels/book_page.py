"""The parts of the trick book editor."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.dice.die import Finish, Pose, paint_row, paint_still
from osrad_desktop.art.dice.solids import resting
from osrad_desktop.art.dice.tray import paint_tray
from osrad_desktop.art.draw import CENTRE, RIGHT, TOP_CENTRE, band, box, chip, chip_width, on_tv, paragraph, pen, text
from osrad_desktop.art.osrad.panels import deck
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, PINK, SUN, TEAL, Face
from osrad_desktop.engine.osrad.book import LONGEST_BODY, STOMP

DIE = 88


def paint_spine(painter: QPainter, rect: QRectF, look: Look, about: str, in_use: bool) -> None:
    card(painter, rect, look, SUN, INK)
    text(painter, band(rect, 6, rect.height() - 44, 18, 16), look.label, 28, BONE, Face.MARKER)
    text(painter, band(rect, rect.height() - 40, 30, 18, 100), about, 19, DIM)
    if in_use:
        tv = on_tv(painter)
        chip(painter, rect.right() - chip_width("IN USE", tv) - 10, rect.bottom() - (47 if tv else 39), "IN USE", TEAL)


def paint_invitation(painter: QPainter, rect: QRectF, words: str) -> None:
    box(painter, rect, None, pen(LINE, 3, dashed=True))
    middle = rect.height() / 2
    paint_row(painter, rect.center().x() - 88, rect.y() + middle - 130, (5, 2, STOMP), 52)
    text(painter, band(rect, middle - 50, 50), "Your books go here", 30, BONE, Face.MARKER, CENTRE)
    paragraph(painter, band(rect, middle + 10, 150, 30, 30), words, 22, DIM, Face.TEXT, TOP_CENTRE)


def paint_entry(painter: QPainter, rect: QRectF, look: Look, body: tuple[int, ...], changed: bool) -> None:
    """A trick that differs from the reconstruction has a dot before its name."""
    card(painter, rect, look, PINK, INK)
    width = 36 * len(body)
    if changed:
        box(painter, QRectF(rect.x() + 11, rect.center().y() - 5, 10, 10), SUN, radius=5)
    text(painter, rect.adjusted(28, 0, -width - 14, 0), look.label, 22, SUN if changed else BONE, Face.BOLD)
    if body:
        paint_row(painter, rect.right() - width - 8, rect.center().y() - 16, body, 30)
    else:
        text(painter, rect.adjusted(0, 0, -16, 0), "stomp only", 19, DIM, Face.TEXT, RIGHT)


def body_slots(rect: QRectF) -> list[QPointF]:
    """The centres of the body's slots, and then the stomp's."""
    return deck.slot_centres(rect, LONGEST_BODY + 1)


def paint_body_board(painter: QPainter, rect: QRectF) -> None:
    deck.paint_board(painter, rect, [*[(1, "the body, in order")] * LONGEST_BODY, (STOMP, "stomp")])
    *slots, at = body_slots(rect)
    for slot in slots:
        # These slots want no face in particular, so the board's pips are covered.
        box(painter, deck.slot_rect(slot, -6), INK, radius=15)
        text(painter, deck.slot_rect(slot), "+", 48, LINE, Face.HEADING, CENTRE)
    paint_still(painter, Pose(at.x(), at.y() - 6, DIE, resting(6, STOMP)), 6, Finish(PINK.name()), shadow=True)


def palette_places(rect: QRectF) -> list[QPointF]:
    """Where each face lies in the tray, from 1 to 6."""
    return [rect.center() + QPointF((face % 3 - 1) * 128, (face // 3 - 0.5) * 116 - 6) for face in range(6)]


def paint_palette(painter: QPainter, rect: QRectF, finish: Finish) -> None:
    """Under each die that can be taken lies another, so the tray never runs out."""
    paint_tray(painter, rect)
    for face, at in enumerate(palette_places(rect), start=1):
        paint_still(painter, Pose(at.x(), at.y(), DIE, resting(6, face)), 6, finish)
