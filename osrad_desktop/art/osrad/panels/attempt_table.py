"""What an attempt is played on, and what is written there."""

from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.dice.tray import paint_tray
from osrad_desktop.art.draw import (
    CENTRE,
    RIGHT,
    TV_TEXT,
    box,
    chip,
    gist,
    inset,
    paragraph,
    paragraph_height,
    pen,
    polygon,
    shadowed,
    text,
    text_width,
)
from osrad_desktop.art.osrad.panels import deck
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, PANEL, SUN, TEAL, Face, faded, mix
from osrad_desktop.engine.osrad.gear import Deck
from osrad_desktop.play.chances import percent
from osrad_desktop.play.osrad.advice import Prospects

_CHALK = QColor("#a5d6cf")
_COURSE = 54


def paint_table(painter: QPainter, rect: QRectF, board: QRectF, tray: QRectF, ridden: Deck | None) -> None:
    """The cobbles, the deck and the tray as one picture, so that a die passing over them costs one copy."""
    chance = Random(3)
    for course in range(int(tray.top() / _COURSE) + 1):
        x = -chance.uniform(0, 90)
        while x < rect.width():
            width = chance.uniform(84, 150)
            stone = QRectF(x, course * _COURSE, width - 7, _COURSE - 7)
            box(painter, stone, mix(INK, PANEL, chance.uniform(0.25, 0.75)))
            x += width
    deck.paint_deck(painter, board, deck.BIG, ridden)
    paint_tray(painter, tray)


def paint_name(painter: QPainter, rect: QRectF, name: str, lands: bool) -> None:
    shadowed(painter, inset(rect, 6, 0), name, 56, SUN if lands else BONE, Face.HEADING, CENTRE, drop=4)


def paint_stake(painter: QPainter, rect: QRectF, prospects: Prospects) -> None:
    """From the bottom up: the Rerolls, the points, the odds, and what else counts."""
    line = QRectF(4, rect.bottom() - 40, rect.width() - 8, 40)
    text(painter, line, prospects.rerolls, 30, _CHALK, Face.BOLD)
    text(painter, QRectF(4, line.top() - 64, line.width(), 64), prospects.stake, 56, BONE, Face.HEADING)
    line.translate(0, -104)
    if (odds := prospects.odds) and prospects.best:
        taken = text(painter, line, percent(odds.land), 34, TEAL, Face.HEADING)
        how = f"as marked, {percent(prospects.best.land)} at best" if prospects.marked else "to land"
        text(painter, line.adjusted(taken + 12, 0, 0, 0), how, 28, _CHALK, Face.BOLD)
        line.translate(0, -44)
    x = line.x()
    for words in prospects.chips:
        x += chip(painter, x, line.y(), words, SUN) + 8


def paint_remark(painter: QPainter, rect: QRectF, words: str, coached: bool) -> None:
    room = rect.width() - 44
    words = gist(words, room, rect.height() - 8)
    width = min(room, text_width(words, Face.TEXT, TV_TEXT) + 4) + 44
    height = min(rect.height(), paragraph_height(words, room, TV_TEXT) + 18)
    pill = QRectF(rect.center().x() - width / 2, 0, width, height)
    box(painter, pill, faded(INK, 0.85), pen(SUN, 3) if coached else None)
    paragraph(painter, inset(pill, 22, 2), words, TV_TEXT, align=CENTRE)


def paint_gap(painter: QPainter, rect: QRectF, gain: int, lands: bool) -> None:
    """The place that the die in the hand would take."""
    box(painter, rect, PANEL, radius=26)
    deck.paint_slot_glow(painter, rect, SUN if lands else TEAL, True)
    if gain:
        text(painter, rect, f"{gain:+}", 52, SUN, Face.HEADING, CENTRE)


def paint_caret(painter: QPainter, rect: QRectF) -> None:
    polygon(painter, [(0, 0), (rect.width(), 0), (rect.width() / 2, rect.height())], SUN)


def paint_landing(painter: QPainter, rect: QRectF, look: controls.Look, points: int) -> None:
    """One trick that the dice could land as."""
    box(painter, rect, SUN if look.chosen else LINE if look.lit else faded(INK, 0.7), radius=14)
    room = inset(rect, 16, 0)
    taken = text(painter, room, str(points), 34, INK if look.chosen else SUN, Face.HEADING, RIGHT)
    text(painter, room.adjusted(0, 0, -taken - 12, 0), look.label, TV_TEXT, INK if look.chosen else BONE, Face.BOLD)


def paint_tool(painter: QPainter, rect: QRectF, look: controls.Look) -> None:
    box(painter, rect, LINE if look.lit else PANEL, pen(SUN if look.chosen else LINE, 3), radius=14)
    room = inset(rect, 16, 0)
    taken = text(painter, room, look.key, TV_TEXT, DIM, Face.BOLD, RIGHT)
    text(painter, room.adjusted(0, 0, -taken - 8, 0), look.label, TV_TEXT, BONE, Face.BOLD)
