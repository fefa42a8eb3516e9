"""The lettering on a plot, and the cards that stand beside one."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from osrad_desktop.art import controls
from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import (
    CENTRE,
    RIGHT,
    band,
    box,
    fitting,
    legible,
    on_tv,
    paragraph,
    pen,
    text,
)
from osrad_desktop.art.ink import path_of, placed
from osrad_desktop.art.osrad.city.street import Street, paint_street
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, PANEL, SUN, TEAL, Face, faded
from osrad_desktop.engine.osrad.skater import Profile


def _disc() -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QRectF(-0.45, -0.45, 0.9, 0.9))
    return path


ADVICE = "Point, touch, or use the arrow keys"
# A shape for each seat, one unit across.
SHAPES = (
    _disc(),
    path_of("M-.4 -.4 .4 -.4 .4 .4 -.4 .4 Z"),
    path_of("M0 -.5 .5 .42 -.5 .42 Z"),
    path_of("M0 -.5 .5 0 0 .5 -.5 0 Z"),
    path_of("M0 .5 .5 -.42 -.5 -.42 Z"),
    path_of("M-.17 -.5 .17 -.5 .17 -.17 .5 -.17 .5 .17 .17 .17 .17 .5 -.17 .5 -.17 .17 -.5 .17 -.5 -.17 -.17 -.17 Z"),
    path_of("M-.45 -.45 .45 -.45 .1 0 .45 .45 -.45 .45 -.1 0 Z"),
    path_of("M0 -.55 .15 -.15 .55 0 .15 .15 0 .55 -.15 .15 -.55 0 -.15 -.15 Z"),
)


def paint_backdrop(painter: QPainter, rect: QRectF) -> None:
    paint_street(painter, rect, Street(5, 6))
    painter.fillRect(rect, faded(INK, 0.45))


def paint_shape(painter: QPainter, x: float, y: float, shape: int, colour: QColor) -> None:
    with placed(painter, x, y, 28):
        painter.fillPath(SHAPES[shape], colour)


def paint_upright(
    painter: QPainter, x: float, top: float, length: float, words: str, size: int, ink: QColor, align: Qt.AlignmentFlag
) -> None:
    with placed(painter, x, top + length, turn=-90):
        text(painter, QRectF(0, -13, length, 26), words, size, ink, Face.BOLD, align)


def paint_titles(painter: QPainter, rect: QRectF, field: QRectF, along: str, up: str) -> None:
    text(painter, QRectF(field.x(), rect.bottom() - 36, field.width(), 32), along.upper(), 18, DIM, Face.BOLD, CENTRE)
    paint_upright(painter, 14, field.top(), field.height(), up.upper(), 18, DIM, CENTRE)


def paint_advice(painter: QPainter, rect: QRectF) -> None:
    words = fitting(painter, rect.width(), Face.TEXT, ADVICE, "Point, or use the arrows")
    text(painter, rect, words, 18, DIM, Face.TEXT, RIGHT)


def paint_posts(painter: QPainter, field: QRectF, posts: Sequence[tuple[float, str]]) -> None:
    """Each name runs down beside its post, and moves along if the last is in its way."""
    size = legible(19, on_tv(painter))
    free = field.left()
    for x, words in posts:
        free = min(max(x + 16, free), field.right() + 10)
        paint_upright(painter, free, field.top() + 4, field.height() - 8, words, size, DIM, RIGHT)
        free += size + 3


def paint_tag(painter: QPainter, at: QPointF, words: str, *, below: bool) -> None:
    # At TV size it takes two lines, or it would run into its neighbour.
    room = QRectF(0, 0, 112, 68) if on_tv(painter) else QRectF(0, 0, 160, 32)
    away = 16 + room.height() / 2
    room.moveCenter(at + QPointF(0, away if below else -away))
    text(painter, room, words, 21, BONE, Face.BOLD, CENTRE)


def paint_nothing(painter: QPainter, rect: QRectF, words: str) -> None:
    card = QRectF(0, 0, min(760, rect.width()), 190)
    card.moveCenter(rect.center())
    box(painter, card, PANEL, pen(LINE, dashed=True))
    text(painter, band(card, 20, 64), "Nothing yet", 44, BONE, Face.MARKER, CENTRE)
    paragraph(painter, band(card, 88, 84), words, 24, DIM, align=CENTRE)


def paint_readout(painter: QPainter, rect: QRectF, at: QPointF, words: str) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ring in (pen(INK, 7), pen(BONE, 3)):
        painter.setPen(ring)
        painter.drawEllipse(at, 19, 19)
    width = controls.bubble_width(words, on_tv(painter))
    height = controls.bubble_height(words, width, on_tv(painter))
    x = max(0.0, min(rect.width() - width, at.x() - width / 2))
    y = at.y() - height - 52
    controls.bubble(painter, QRectF(x, y if y > 0 else at.y() + 30, width, height), words)


def paint_progress(painter: QPainter, rect: QRectF, words: str, share: float) -> None:
    middle = rect.center()
    text(painter, QRectF(0, middle.y() - 80, rect.width(), 60), words, 36, BONE, Face.MARKER, CENTRE)
    bar = QRectF(middle.x() - 300, middle.y(), 600, 18)
    box(painter, bar, LINE, radius=9)
    box(painter, bar.adjusted(0, 0, -(bar.width() - 18) * (1 - share), 0), TEAL, radius=9)


def paint_note(painter: QPainter, rect: QRectF, heading: str, words: str, colour: QColor = BONE) -> None:
    box(painter, rect, PANEL)
    text(painter, band(rect, 14, 48), heading, 30, colour, Face.HEADING)
    paragraph(painter, band(rect, 70, rect.height() - 82), words, 23, BONE)


def paint_key(painter: QPainter, rect: QRectF, who: Profile, seat: int, colour: QColor, words: str) -> None:
    """A skater, the shape that stands for them, and what the plot says of them."""
    box(painter, rect, PANEL)
    paint_portrait(painter, QRectF(14, (rect.height() - 96) / 2, 96, 96), who, colour)
    paint_shape(painter, rect.width() - 34, 34, seat, colour)
    name = band(rect, 4, 64, 126, 60) if on_tv(painter) else band(rect, 10, 48, 126, 60)
    text(painter, name, who.name, 30, colour, Face.MARKER)
    paragraph(painter, band(rect, name.bottom() + 2, rect.height() - name.bottom() - 2, 126, 12), words, 21, BONE)


def paint_kinds(painter: QPainter, rect: QRectF, kinds: Sequence[tuple[str, QColor]]) -> None:
    for shape, (words, colour) in enumerate(kinds):
        paint_shape(painter, 20 + shape * 150, rect.center().y(), shape, colour)
        text(painter, QRectF(44 + shape * 150, 0, 110, rect.height()), words, 21, BONE, Face.BOLD)


def paint_specimen(painter: QPainter, rect: QRectF, look: Look, sequence: tuple[int, ...], odds: str) -> None:
    card(painter, rect, look, SUN, INK)
    text(painter, band(rect, 4, rect.height() - 81, 16, 12), look.label, 22, SUN, Face.HEADING)
    paint_row(painter, 16, rect.height() - 75, sequence, 32)
    text(painter, band(rect, rect.height() - 36, 32, 16, 12), odds, 21, BONE)
