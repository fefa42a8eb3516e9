"""What the printed pages are drawn with. A page is 1400 units wide, and 21 units is about 8 points."""

from collections.abc import Iterable, Sequence
from unicodedata import category

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from osrad_desktop.art.dice.die import PIPS
from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, band, box, inset, pen, text_width
from osrad_desktop.art.ink import dot, placed, stroke
from osrad_desktop.art.theme import Face
from osrad_desktop.engine.osrad.state import FULL_CLOCK
from osrad_desktop.export.osrad.paper.lettering import CREDIT, letter

PAGE_WIDTH = 1400
# The pixels of a picture to a unit of the page: about 770 to the inch.
FINE = 4
BLACK = QColor("black")
GREY = QColor("#555555")
FAINT = QColor("#b0b0b0")
SHADE = QColor("#cfcfcf")
WHITE = QColor("white")
_AS_EMOJI = "\N{VARIATION SELECTOR-16}"
_ROOFS = (
    "M0 0 20 0 20 -34 12 -34 44 -62 76 -34 68 -34 68 -20 92 -20 92 -72 86 -72 108 -116 108 -132 128 -126 108 -120 "
    "108 -116 130 -72 124 -72 124 -30 146 -48 160 -37 160 -54 170 -54 170 -29 184 -18 184 -52 194 -52 194 -44 "
    "204 -44 204 -52 214 -52 214 -44 224 -44 224 -52 234 -52 234 -26 248 -26 Q250 -66 280 -70 L280 -86 280 -70 "
    "Q310 -66 312 -26 L326 -26 326 -40 352 -64 378 -40 378 0 400 0 M38 -14 38 -30 50 -30 50 -14 Z "
    "M103 -44 103 -56 Q108 -64 113 -56 L113 -44 Z M198 0 198 -14 Q209 -32 220 -14 L220 0 "
    "M266 -20 266 -34 M280 -20 280 -38 M294 -20 294 -34 M346 -22 346 -36 358 -36 358 -22 Z"
)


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


def masthead(painter: QPainter, page: QRectF, title: str, aside: str) -> QRectF:
    """The title, the rooftops and the credit. Returns the room that is left."""
    with placed(painter, 0, 14, turn=-1.5):
        write(painter, QRectF(0, 0, 980, 92), title, 72, Face.HEADING)
        write(painter, QRectF(2, 84, 960, 48), aside, 30, Face.MARKER)
    with placed(painter, page.right() - 402, 150):
        stroke(painter, _ROOFS, BLACK, 3)
    rule(painter, band(page, 0, 150, 2, 402), BLACK, 3)
    foot = band(page, page.height() - 28, 28, 0, 0)
    letter(painter, foot, f"An unofficial sheet for {CREDIT}", 18, GREY, Face.TEXT)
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


def die(painter: QPainter, x: float, y: float, side: float, face: int = 0, *, faint: bool = False) -> None:
    """From its top left corner. With no face, it is left for the pips to be drawn in."""
    colour = FAINT if faint or not face else BLACK
    box(painter, rect := QRectF(x, y, side, side), None, pen(colour, max(1.8, side / 20)), side / 5)
    for across, down in PIPS.get(face, ()):
        at = rect.center() + QPointF(across, down) * side * 0.23
        dot(painter, at.x(), at.y(), side * 0.085, colour)


def dice(painter: QPainter, x: float, y: float, side: float, faces: Sequence[int]) -> float:
    """Returns where the next one would go."""
    for place, face in enumerate(faces):
        die(painter, x + place * side * 1.15, y, side, face)
    return x + len(faces) * side * 1.15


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


def clock(painter: QPainter, rect: QRectF, ticks: int) -> None:
    """A skateboard wheel in six slices. Those that have gone are shaded."""
    slice_ = 360 * 16 // FULL_CLOCK
    for tick in range(FULL_CLOCK):
        painter.setPen(pen(BLACK, 2.5))
        painter.setBrush(SHADE if tick < ticks else Qt.BrushStyle.NoBrush)
        painter.drawPie(inset(rect, 2), 90 * 16 - tick * slice_, -slice_)
    for share in (0.34, 0.44):
        box(painter, inset(rect, rect.width() * share), WHITE, pen(BLACK, 2.5), rect.width())
