"""The cards of the desk, and the sides in the strip under it."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look, card, tab
from osrad_desktop.art.draw import CENTRE, RIGHT, TV_TEXT, band, box, elided, fitting, inset, pen, text, text_width
from osrad_desktop.art.meters import paint_bar
from osrad_desktop.art.osric import emblems
from osrad_desktop.art.osric.emblems import paint_emblem
from osrad_desktop.art.osric.figures import on_one_line, paint_flag
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, PANEL, SEATS, SUN, TEAL, Face, mix
from osrad_desktop.engine.osric.state import Area
from osrad_desktop.play.chances import percent


class Odds(NamedTuple):
    """A roll that could be made: the number `needed` on it, a `detail`, and its chance if that is known."""

    title: str
    needed: str
    detail: str
    share: float | None


def paint_tab(painter: QPainter, rect: QRectF, look: Look) -> None:
    tab(painter, rect, look._replace(label=""))
    room = inset(rect, 14, 0)
    fits = text_width(look.label, Face.HEADING, TV_TEXT) + text_width(look.key, Face.BOLD, TV_TEXT) + 8 < room.width()
    if fits:
        text(painter, room, look.key, TV_TEXT, INK if look.chosen else DIM, Face.BOLD, RIGHT)
    text(painter, room, look.label, TV_TEXT, INK if look.chosen else look.ink, Face.HEADING)


def paint_odds(painter: QPainter, rect: QRectF, look: Look, odds: Odds) -> None:
    card(painter, rect, look)
    if text_width(odds.title, Face.BOLD, TV_TEXT) > rect.width() - 36:
        text(painter, band(rect, 6, 64, 18, 18), odds.title, TV_TEXT, look.ink, Face.BOLD)
        top = 70
    else:
        text(painter, band(rect, 10, 42, 18, 18), odds.title, 32, look.ink, Face.HEADING)
        top = 58
    line = band(rect, top, 46, 18, 18)
    taken = text(painter, line, odds.detail, TV_TEXT, BONE, Face.BOLD, RIGHT) if odds.detail else -10
    line.adjust(0, 0, -taken - 10, 0)
    needs = fitting(painter, line.width(), Face.BOLD, f"Needs {odds.needed}", odds.needed)
    text(painter, line, needs, 36, SUN, Face.HEADING)
    foot = band(rect, rect.height() - 48, 40, 18, 18)
    if odds.share is None:
        text(painter, foot, "Not known", TV_TEXT, DIM)
        return
    text(painter, foot, percent(odds.share), 34, TEAL, Face.HEADING, RIGHT)
    bar = band(foot, 12, 16, 0, 112)
    paint_bar(painter, bar, odds.share)


def paint_choice(painter: QPainter, rect: QRectF, look: Look, emblem: str, colour: QColor, detail: str) -> None:
    card(painter, rect, look, colour)
    top = band(rect, rect.height() / 2 - 66, 56, 70, 16)
    paint_emblem(painter, 40, top.center().y(), emblem, colour, 1.2)
    taken = text(painter, top, look.key, TV_TEXT, DIM, Face.BOLD, RIGHT)
    text(painter, top.adjusted(0, 0, -taken - 4, 0), look.label, 32, look.ink, Face.HEADING)
    text(painter, band(rect, rect.height() / 2 - 6, 76, 18, 10), detail, TV_TEXT, DIM)


def paint_area(painter: QPainter, rect: QRectF, look: Look, area: Area, detail: str) -> None:
    paint_choice(painter, rect, look, *emblems.OF_AREA[area], detail)


def paint_side(painter: QPainter, rect: QRectF, look: Look, side: int, standing: str, roll: str) -> None:
    """A chosen one is the side whose turn it is. `roll` is its initiative."""
    colour = SEATS[side]
    fill = mix(PANEL, colour, 0.2) if look.chosen else LINE if look.lit else PANEL
    box(painter, rect, fill, pen(colour, 4) if look.chosen else None)
    paint_flag(painter, QRectF(20, 16, 44, rect.height() - 28), side)
    if look.chosen:
        paint_emblem(painter, 42, 42, emblems.BOLT, INK, 0.9)
    if roll:
        die = QRectF(rect.right() - 72, rect.center().y() - 28, 56, 56)
        box(painter, die, BONE, radius=12)
        text(painter, die, roll, 36, INK, Face.HEADING, CENTRE)
    right = 80 if roll else 12
    name = band(rect, 6, 42, 80, right)
    text(painter, name, on_one_line(look.label, name.width()), 32, BONE, Face.MARKER)
    standing = fitting(
        painter, name.width(), Face.TEXT, f"Their go · {standing}" if look.chosen else standing, standing
    )
    text(painter, band(rect, 46, 36, 80, right), standing, TV_TEXT, BONE if look.chosen else DIM)


def paint_question(painter: QPainter, rect: QRectF, words: str) -> None:
    """A long story loses its middle, so that the end of the line can still be read."""
    room = inset(rect, 4, 0)
    kept = elided(words, room.width(), TV_TEXT, Face.BOLD, middle=True)
    text(painter, room, kept, 38, SUN, Face.BOLD)
