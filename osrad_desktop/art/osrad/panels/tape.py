"""What a weekend is watched again with: the film's controls, and the timeline's cards."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look, card, panel
from osrad_desktop.art.dice.die import Finish, paint_row
from osrad_desktop.art.draw import (
    CENTRE,
    RIGHT,
    SMALLEST_TEXT,
    band,
    box,
    inset,
    legible,
    on_tv,
    paragraph,
    paragraph_height,
    pen,
    text,
)
from osrad_desktop.art.ink import path_of, placed, shape, stroke
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LINE, SUN, TEAL, Face, faded
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile

_SOLID = {
    "play": "M-9 -14 14 0 -9 14 Z",
    "pause": "M-11 -13 -3 -13 -3 13 -11 13 Z M3 -13 11 -13 11 13 3 13 Z",
    "previous": "M-13 -12 -8 -12 -8 12 -13 12 Z M12 -12 -7 0 12 12 Z",
    "next": "M13 -12 8 -12 8 12 13 12 Z M-12 -12 7 0 -12 12 Z",
}
_SPEAKER = "M-15 -5 -9 -5 -1 -12 -1 12 -9 5 -15 5 Z"
_DRAWN = {
    "sound": f"{_SPEAKER} M5 -5 Q9 0 5 5 M10 -11 Q18 0 10 11",
    "muted": f"{_SPEAKER} M6 -5 16 5 M16 -5 6 5",
}
KNOB = 14


def _icon(painter: QPainter, centre: QPointF, name: str, colour: QColor, scale: float) -> None:
    with placed(painter, centre.x(), centre.y(), scale):
        if name in _SOLID:
            shape(painter, _SOLID[name], colour, 0)
        else:
            stroke(painter, _DRAWN[name], colour, 3)


def icon_button(painter: QPainter, rect: QRectF, look: Look, icon: str) -> None:
    card(painter, rect, look, SUN, LINE if icon in ("play", "pause") else INK)
    _icon(painter, rect.center(), icon, SUN if look.lit else look.ink, 1.2)


def paint_console(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, faded(INK, 0.92), pen(LINE), 20)


def paint_seek_bar(painter: QPainter, rect: QRectF, chapters: Sequence[tuple[float, QColor]], share: float) -> None:
    """Each chapter is where it starts, from 0 to 1, and its colour."""
    track = inset(rect, KNOB + 2, rect.height() / 2 - 6)
    now = track.x() + track.width() * share
    for (start, colour), (end, _) in zip(chapters, (*chapters[1:], (1, BONE)), strict=True):
        span = QRectF(track.x() + track.width() * start, track.y(), track.width() * (end - start) - 4, track.height())
        box(painter, span, faded(colour, 0.3), radius=4)
        if now > span.x():
            span.setRight(min(now, span.right()))
            box(painter, span, colour, radius=4)
    box(painter, QRectF(now - KNOB, track.center().y() - KNOB, 2 * KNOB, 2 * KNOB), BONE, pen(INK, 3), KNOB)


def paint_attempt_card(
    painter: QPainter,
    rect: QRectF,
    look: Look,
    who: Profile | Legend,
    colour: QColor,
    result: str,
    landed: bool,
    link: bool,
) -> None:
    """A `link` has an arrow from the card before it."""
    card(painter, rect, look, colour)
    if link:
        with placed(painter, rect.x() + 4, rect.y() + 42):
            painter.fillPath(path_of("M0 -13 16 0 0 13 Z"), colour)
    paint_portrait(painter, QRectF(rect.center().x() - 33, rect.y() + 9, 66, 66), who, colour)
    text(painter, band(rect, 76, 28, 6, 6), result, 18, TEAL if landed else DANGER, Face.HEADING, CENTRE)


def paint_throws(
    painter: QPainter,
    rect: QRectF,
    throws: Sequence[tuple[str, tuple[int, ...], tuple[int, ...]]],
    board: Finish,
) -> None:
    """Each throw is its name, the pool's faces after it, and the dice that were thrown again, which are ringed."""
    pitch = min(66, rect.height() / len(throws))
    size = pitch * 0.74
    for index, (name, faces, again) in enumerate(throws):
        line = band(rect, index * pitch, pitch, 0, 0)
        text(painter, QRectF(line.x(), line.y(), 170, pitch), name, 22, DIM, Face.BOLD)
        x, y = line.x() + 186, line.center().y() - size / 2
        for die in again:
            box(painter, inset(QRectF(x + 1.2 * size * die, y, size, size), -size / 10), None, pen(SUN, 3), size / 4)
        paint_row(painter, x, y, faces, size, board)


def paint_wanted(painter: QPainter, rect: QRectF, sequence: Sequence[int]) -> None:
    size = min(40, rect.width() / (1.2 * len(sequence)))
    text(painter, band(rect, 0, 30, 0, 0), "THE BOARD WANTS", 18, DIM, Face.BOLD, RIGHT)
    paint_row(painter, rect.right() - size * 1.2 * len(sequence), rect.y() + 38, sequence, size)


def paint_aftermath(painter: QPainter, rect: QRectF, narration: str, colour: QColor, lines: Sequence[str]) -> None:
    """Lines that there is no room for are left off the end."""
    panel(painter, rect, "What happened")
    least = legible(SMALLEST_TEXT, on_tv(painter))
    top = band(rect, 44, max(70, paragraph_height(narration, rect.width() - 44, least, Face.BOLD)))
    paragraph(painter, top, narration, 24, colour, Face.BOLD)
    rest = band(rect, top.bottom() + 6, rect.height() - top.bottom() - 14)
    while lines and paragraph_height("\n".join(lines), rest.width(), least) > rest.height():
        lines = lines[:-1]
    paragraph(painter, rest, "\n".join(lines), 23)


def paint_outcome(painter: QPainter, rect: QRectF, word: str, colour: QColor, why: str) -> None:
    panel(painter, rect, "How it ended")
    text(painter, band(rect, 56, 100), word, 72, colour, Face.HEADING, CENTRE)
    text(painter, band(rect, 154, 72), why, 24, BONE, Face.TEXT, CENTRE)
