"""What the printed pages are drawn with. A page is 1400 units wide, and 21 units is about 8 points."""

from collections.abc import Iterable
from unicodedata import category

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, band, box, inset, pen, text_width
from osrad_desktop.art.ink import placed, stroke
from osrad_desktop.art.theme import Face
from osrad_desktop.export.paper.lettering import letter

PAGE_WIDTH = 1400
# The pixels of a picture to a unit of the page: about 770 to the inch.
FINE = 4
BLACK = QColor("black")
GREY = QColor("#555555")
FAINT = QColor("#b0b0b0")
SHADE = QColor("#cfcfcf")
WHITE = QColor("white")
_AS_EMOJI = "\N{VARIATION SELECTOR-16}"


def write(
    painter: QPainter, rect: QRectF, words: str, size: int, face: Face = Face.TEXT, align: Qt.AlignmentFlag = LEFT
) -> None:
    if not any(category(char) == "So" or char == _AS_EMOJI for char in words):
        letter(painter, rect, words, size, BLACK, face, align)
        return
    # Qt leaves colour emoji out of a PDF. So these words are a picture, over white text that a search can find.
    letter(painter, rect, words, size, WHITE, face, align)
    picture = QImage((rect.size() * FINE).toSize(), QImage.Format.Format_RGB32)
    picture.fill(WHITE)
    with QPainter(picture) as copier:
        copier.scale(FINE, FINE)
        letter(copier, inset(rect.translated(-rect.topLeft()), 2, 0), words, size, BLACK, face, align)
    painter.drawImage(inset(rect, 0, 1), picture)


def rule(painter: QPainter, rect: QRectF, colour: QColor = FAINT, width: float = 1.5) -> None:
    """Along the bottom edge."""
    painter.setPen(pen(colour, width))
    painter.drawLine(rect.bottomLeft(), rect.bottomRight())


def letterhead(painter: QPainter, page: QRectF, title: str, aside: str, credit: str) -> QRectF:
    """The top right corner is left for a drawing. Returns the room that is left."""
    with placed(painter, 0, 14, turn=-1.5):
        write(painter, QRectF(0, 0, 980, 92), title, 72, Face.HEADING)
        write(painter, QRectF(2, 84, 960, 48), aside, 30, Face.MARKER)
    rule(painter, band(page, 0, 150, 2, 402), BLACK, 3)
    foot = band(page, page.height() - 28, 28, 0, 0)
    letter(painter, foot, f"An unofficial sheet for {credit}", 18, GREY, Face.TEXT)
    letter(painter, foot, "OSRad Desktop", 18, GREY, Face.BOLD, RIGHT)
    return page.adjusted(0, 172, 0, -44)


def heading(painter: QPainter, rect: QRectF, words: str) -> None:
    """In marker, with a scribble under it."""
    write(painter, rect, words, 32, Face.MARKER)
    width = min(rect.width(), text_width(words, Face.MARKER, 32))
    with placed(painter, rect.x(), rect.center().y() + 20):
        stroke(painter, f"M2 2 Q{width / 2:.0f} -4 {width:.0f} -1 Q{width * 0.6:.0f} 1 {width * 0.3:.0f} 5", BLACK, 2.2)


def blank(painter: QPainter, rect: QRectF, label: str, words: str = "", size: int = 34) -> None:
    """A line to write on."""
    rule(painter, rect, GREY)
    letter(painter, band(rect, rect.height() - 30, 28, 0, 0), label.upper(), 18, GREY, Face.BOLD)
    write(painter, rect.adjusted(text_width(label.upper(), Face.BOLD, 18) + 14, 0, 0, 0), words, size, Face.MARKER)


def ring(painter: QPainter, rect: QRectF) -> None:
    """As a pen would circle it."""
    with placed(painter, rect.center().x(), rect.center().y(), turn=-2):
        around = QRectF(-rect.width() / 2, -rect.height() / 2, rect.width(), rect.height())
        box(painter, around, None, pen(BLACK, 3), rect.height() / 2)


def choices(painter: QPainter, rect: QRectF, label: str, options: Iterable[str], chosen: str | None) -> None:
    """Words in a row, of which one is to be circled."""
    letter(painter, rect, label.upper(), 18, GREY, Face.BOLD)
    x = rect.x() + 84
    for option in options:
        cell = QRectF(x, rect.center().y() - 20, text_width(option, Face.TEXT, 22) + 30, 40)
        write(painter, cell, option, 22, Face.TEXT, CENTRE)
        if option == chosen:
            ring(painter, cell)
        x = cell.right()


def tick_box(painter: QPainter, rect: QRectF, label: str, ticked: bool) -> None:
    box(painter, QRectF(rect.x(), rect.center().y() - 16, 32, 32), None, pen(BLACK, 2.2), 7)
    write(painter, rect.adjusted(44, 0, 0, 0), label, 21)
    if ticked:
        with placed(painter, rect.x(), rect.center().y()):
            stroke(painter, "M7 -2 15 9 Q22 -10 36 -20", BLACK, 4)
