"""The record book's cards."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPicture

from osrad_desktop.art import controls
from osrad_desktop.art.draw import (
    CENTRE,
    RIGHT,
    SMALLEST_TEXT,
    TV_TEXT,
    band,
    box,
    fitting,
    fullest,
    legible,
    on_tv,
    paragraph,
    pen,
    text,
    text_width,
)
from osrad_desktop.art.ink import placed, stroke
from osrad_desktop.art.osrad.panels.medal import paint_medal
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.theme import BONE, DIM, INK, LEGEND, LINE, PANEL, PINK, SUN, TEAL, Face, faded, mix
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.osrad.state import Medal
from osrad_desktop.engine.record import count


def _vacant(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, None, pen(LINE, dashed=True), 12)


def _medal(painter: QPainter, rect: QRectF, medal: Medal) -> None:
    """Its engraving is part of the picture, and would not fit on it if it grew to TV size."""
    picture = QPicture()
    with QPainter(picture) as plain:
        plain.setRenderHints(painter.renderHints())
        paint_medal(plain, rect, medal)
    painter.drawPicture(0, 0, picture)


def _small_print(painter: QPainter, room: QRectF, wordings: Sequence[str]) -> None:
    least = legible(SMALLEST_TEXT, on_tv(painter))
    paragraph(painter, room, fullest(room, wordings, least), 20, DIM)


def paint_best(
    painter: QPainter, rect: QRectF, title: str, value: int, who: Profile | None, about: Sequence[str]
) -> None:
    controls.panel(painter, rect, title)
    text(painter, band(rect, 44, 100), str(value) if who else "–", 80, SUN if who else LINE, Face.HEADING)
    if who:
        paint_portrait(painter, QRectF(rect.width() - 126, 36, 104, 104), who, PINK)
    text(painter, band(rect, 138, 66), who.name if who else "Up for grabs", 30, PINK if who else DIM, Face.MARKER)
    _small_print(painter, band(rect, 204, rect.height() - 206), about)


def paint_famous(
    painter: QPainter,
    rect: QRectF,
    place: int,
    who: Profile | None,
    about: Sequence[str],
    total: int,
    medal: Medal | None,
) -> None:
    middle = rect.height() / 2
    if who:
        box(painter, rect, INK, pen(SUN) if place == 1 else None, 12)
        left = 158
        if on_tv(painter) and text_width(who.name, Face.BOLD, TV_TEXT) > rect.width() - left - 200:
            # The portrait makes way for a long name.
            left = 70
        else:
            paint_portrait(painter, QRectF(70, middle - 36, 72, 72), who, SUN if place == 1 else TEAL)
        text(painter, band(rect, middle - 40, 44, left, 200), who.name, 30, BONE, Face.MARKER)
        _small_print(painter, band(rect, middle + 2, 44, left, 200), about)
        text(painter, band(rect, 0, rect.height()), str(total), 42, SUN, Face.HEADING, RIGHT)
    else:
        _vacant(painter, rect)
        text(painter, band(rect, 0, rect.height(), 80), about[0], 22, DIM)
    text(painter, QRectF(10, 0, 54, rect.height()), str(place), 32, DIM, Face.HEADING, CENTRE)
    if medal:
        _medal(painter, QRectF(rect.width() - 190, middle - 36, 72, 72), medal)


def paint_medals_won(painter: QPainter, rect: QRectF, medal: Medal, times: int) -> None:
    side = min(rect.width(), rect.height() - 44)
    _medal(painter, QRectF((rect.width() - side) / 2, 0, side, side), medal)
    if not times:
        painter.fillRect(rect, faded(PANEL, 0.75))
    words = (
        f"{medal} × {times:,}" if times else fitting(painter, rect.width(), Face.BOLD, f"No {medal} yet", "None yet")
    )
    text(painter, band(rect, rect.height() - 40, 36, 0, 0), words, 22, BONE if times else DIM, Face.BOLD, CENTRE)


def paint_ticked(painter: QPainter, rect: QRectF, name: str, times: int) -> None:
    if times:
        box(painter, rect, mix(PANEL, TEAL, 0.2), radius=12)
        with placed(painter, 26, rect.height() / 2):
            stroke(painter, "M-10 1 -3 9 11 -10", TEAL, 5)
    else:
        _vacant(painter, rect)
    text(painter, band(rect, 0, rect.height(), 50, 8), name, 23, BONE if times else DIM, Face.BOLD)


def paint_scalp(painter: QPainter, rect: QRectF, legend: Legend, times: int) -> None:
    if times:
        box(painter, rect, INK, pen(LEGEND), 12)
    side = min(rect.height() - 78, rect.width())
    paint_portrait(painter, QRectF((rect.width() - side) / 2, 10, side, side), legend, LEGEND if times else LINE)
    if not times:
        box(painter, rect, faded(PANEL, 0.6), pen(LINE, dashed=True), 12)
    text(
        painter,
        band(rect, rect.height() - 66, 34, 8, 8),
        legend.name,
        23,
        LEGEND if times else DIM,
        Face.MARKER,
        CENTRE,
    )
    words = f"Beaten {count(times, 'time')}" if times else "Unbeaten"
    text(painter, band(rect, rect.height() - 34, 28, 8, 8), words, 19, BONE if times else DIM, Face.BOLD, CENTRE)


def paint_veteran(painter: QPainter, rect: QRectF, look: controls.Look, who: Profile, about: str) -> None:
    controls.card(painter, rect, look, SUN)
    paint_portrait(painter, QRectF(12, rect.height() / 2 - 36, 72, 72), who, SUN)
    text(painter, band(rect, 6, rect.height() - 48, 100, 14), who.name, 28, SUN if look.chosen else BONE, Face.MARKER)
    text(painter, band(rect, rect.height() - 43, 32, 100, 14), about, 20, DIM)
