"""The ledger: an open book, with its contents on the left and one kind of entry on the right."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, box, inset, paragraph, pen, shortened, text, text_width
from osrad_desktop.art.ink import placed, shaded, shape, stroke
from osrad_desktop.art.theme import BONE, DANGER, INK, PINK, SUN, TEAL, VIOLET, Face, faded, mix
from osrad_desktop.engine.ouroboros.state import Entry, Fortune

_LEATHER = QColor("#6b2438")
_PAGE = QColor("#f1e4c3")
_FADED_INK = QColor("#5c4a42")
_RUBRIC = QColor("#8c1d33")
_EMBLEMS = {
    Fortune.FRIEND: ("M0 24 C-44 -4 -18 -36 0 -14 18 -36 44 -4 0 24 Z", "M-16 -8 Q-14 -14 -9 -13", PINK),
    Fortune.FOE: (
        "M-12 24 -12 14 C-34 6 -28 -25 0 -25 28 -25 34 6 12 14 L12 24 Z",
        "M-15 -7 -5 -1 -13 2 Z M15 -7 5 -1 13 2 Z M-4 16 -4 24 M4 16 4 24",
        BONE,
    ),
    Fortune.ALLY: (
        "M0 -25 Q12 -17 23 -19 25 12 0 27 -25 12 -23 -19 -12 -17 0 -25 Z",
        "M0 -12 0 14 M-11 -2 11 -2",
        TEAL,
    ),
    Fortune.SHELTER: ("M-28 0 0 -26 28 0 20 0 20 24 -20 24 -20 0 Z", "M-7 24 -7 8 Q0 -2 7 8 L7 24", DANGER),
    Fortune.RUMOR: (
        "M-8 13 -21 26 -18 10 C-38 -4 -24 -24 0 -24 38 -24 38 16 -8 13 Z",
        "M-12 -6 -11 -6 M0 -6 1 -6 M12 -6 13 -6",
        VIOLET,
    ),
    Fortune.TOOL: (
        "M-2 -5 C-2 -34 -38 -24 -26 -4 Q-20 4 -10 2 L16 28 22 22 28 16 22 10 18 14 Z",
        "M-17 -13 -14 -11",
        SUN,
    ),
}


def paint_emblem(painter: QPainter, x: float, y: float, kind: Fortune, scale: float = 1) -> None:
    outline, details, colour = _EMBLEMS[kind]
    with placed(painter, x, y, scale):
        shape(painter, outline, colour, 3)
        stroke(painter, details, INK, 3.5)


def paint_book(painter: QPainter, rect: QRectF) -> None:
    middle = rect.center().x()
    box(painter, rect, _LEATHER, pen(INK, 5), 26)
    box(painter, inset(rect, 10), None, pen(SUN, 2, dashed=True), 18)
    for depth in (3, 2, 1, 0):
        leaves = inset(rect, 44 - 6 * depth, 20).adjusted(0, 2 * depth, 0, 2 * depth - 8)
        box(painter, leaves, mix(_PAGE, _FADED_INK, 0.1 * depth), pen(_FADED_INK, 1.5), 12)
    gutter = QLinearGradient(middle - 70, 0, middle + 70, 0)
    for at, depth_of_shade in ((0, 0), (0.42, 0.2), (0.5, 0.65), (0.58, 0.2), (1, 0)):
        gutter.setColorAt(at, faded(_FADED_INK, depth_of_shade))
    painter.fillRect(QRectF(middle - 70, 21, 140, rect.height() - 50), gutter)
    with placed(painter, middle, 18):
        foot = rect.height() - 22
        shape(painter, f"M-9 0 9 0 13 {foot:.0f} 2 {foot - 14:.0f} -9 {foot:.0f} Z", shaded(PINK, 0.15), 2)


def paint_page_title(painter: QPainter, rect: QRectF, words: str) -> None:
    text(painter, rect.adjusted(8, 0, 0, -12), words, 42, _RUBRIC, Face.HEADING)
    with placed(painter, 0, rect.height() - 10):
        stroke(painter, f"M8 0 {rect.width() - 8:.0f} 0 M8 6 {rect.width() - 8:.0f} 6", _RUBRIC, 1.6)


def _some_of(names: tuple[str, ...], width: float) -> str:
    """As many as fit whole."""
    for most in range(min(len(names), 5), 0, -1):
        words = ", ".join(names[:most]) + (" and more" if most < len(names) else "")
        if text_width(words, Face.TEXT, 26) <= width:
            return words
    return ""


def _line(painter: QPainter, rect: QRectF, look: Look) -> None:
    if look.chosen or look.lit:
        box(painter, rect, faded(SUN, 0.45 if look.chosen else 0.2), pen(_RUBRIC, 3) if look.chosen else None, 12)
    else:
        stroke(painter, f"M8 {rect.height() - 1:.0f} {rect.width() - 8:.0f} {rect.height() - 1:.0f}", _FADED_INK, 0.7)


def paint_contents(painter: QPainter, rect: QRectF, look: Look, kind: Fortune, names: tuple[str, ...]) -> None:
    _line(painter, rect, look)
    paint_emblem(painter, 42, rect.center().y(), kind, 0.95)
    text(painter, QRectF(86, 0, 200, rect.height()), look.label, 30, INK, Face.HEADING)
    room = QRectF(296, 0, rect.width() - 380, rect.height())
    text(painter, room, _some_of(names, room.width()), 26, _FADED_INK)
    text(painter, inset(rect, 16, 0), str(len(names)), 32, _RUBRIC, Face.HEADING, RIGHT)


def paint_entry(painter: QPainter, rect: QRectF, look: Look, entry: Entry) -> None:
    _line(painter, rect, look)
    aside = "struck out" if entry.struck else f"SK {entry.sk}" if entry.kind is Fortune.ALLY else ""
    room = rect.adjusted(18, 0, -150 if aside else -18, 0)
    face = Face.MARKER if len(entry.name) <= 26 else Face.BOLD
    ink = _FADED_INK if entry.struck else INK
    size = 34 if face is Face.MARKER else 26
    width = text(painter, room, shortened(entry.name, room.width(), 26, face), size, ink, face, LEFT)
    text(painter, inset(rect, 16, 0), aside, 26, _RUBRIC, Face.BOLD, RIGHT)
    if entry.struck:
        with placed(painter, room.x(), rect.center().y()):
            stroke(painter, f"M-6 5 Q{width / 2:.0f} -4 {width + 6:.0f} 1", _RUBRIC, 4)


def paint_blank_page(painter: QPainter, rect: QRectF, kind: Fortune, words: str) -> None:
    paint_emblem(painter, rect.center().x(), rect.center().y() - 50, kind, 3.4)
    below = QRectF(0, rect.center().y() + 60, rect.width(), 90)
    paragraph(painter, below, words, 32, _FADED_INK, Face.MARKER, CENTRE)
