"""The big pieces of a sheet and a test: stats, advantages, terms, odds and dice."""

from math import cos, radians, sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.controls import Look
from osrad_desktop.art.dice.die import Finish, Pose, paint_still
from osrad_desktop.art.dice.solids import resting
from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, TV_TEXT, band, box, fitting, inset, paragraph, pen, text
from osrad_desktop.art.ink import dot, placed, shaded, shape, sparkle, stroke, through
from osrad_desktop.art.ouroboros.hero import paint_hero
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LINE, PANEL, PINK, SUN, TEAL, VIOLET, Face, faded
from osrad_desktop.engine.ouroboros.character import Character, Stat
from osrad_desktop.engine.record import count

STAT_COLOURS = {Stat.SK: PINK, Stat.ST: TEAL, Stat.LK: SUN}


def _ring(corners: int, radius: float) -> list[tuple[float, float]]:
    angles = (radians(360 * corner / corners) for corner in range(corners))
    return [(radius * sin(angle), -radius * cos(angle)) for angle in angles]


def _medal(painter: QPainter, x: float, y: float, radius: float, number: str, colour: QColor) -> None:
    """A d12, face on."""
    with placed(painter, x, y, radius / 100):
        shape(painter, through(_ring(10, 100)) + " Z", shaded(colour, 0.35), 5)
        for spoke in zip(_ring(5, 80), _ring(5, 100), strict=True):
            stroke(painter, through(spoke), INK, 3)
        shape(painter, through(_ring(5, 82)) + " Z", colour, 3)
    room = QRectF(x - radius * 0.62, y - radius / 2, radius * 1.24, radius)
    text(painter, room, number, round(radius * 0.8), INK, Face.HEADING, CENTRE)


def paint_stat_plaque(painter: QPainter, rect: QRectF, stat: Stat, value: str, name: str, note: str) -> None:
    box(painter, rect, faded(INK, 0.88), pen(STAT_COLOURS[stat], 3))
    text(painter, band(rect, 12, 56), name, 38, BONE, Face.HEADING, CENTRE)
    _medal(painter, rect.center().x(), 176, 100, value, STAT_COLOURS[stat])
    paragraph(painter, band(rect, 282, rect.height() - 290, 14, 14), note, 30, BONE, Face.BOLD, CENTRE)


def paint_stat_medal(painter: QPainter, rect: QRectF, look: Look, stat: Stat, value: int, name: str) -> None:
    if look.lit:
        box(painter, rect, LINE)
    radius = (rect.height() - 48) / 2
    _medal(painter, rect.center().x(), radius + 6, radius, str(value), STAT_COLOURS[stat])
    text(painter, band(rect, rect.height() - 42, 40, 0, 0), name, TV_TEXT, BONE, Face.BOLD, CENTRE)


def paint_candidate(painter: QPainter, rect: QRectF, look: Look, one: Character) -> None:
    paint_hero(painter, rect.adjusted(0, 0 if look.lit else 24, 0, 0), one)


def paint_knack(painter: QPainter, rect: QRectF, look: Look, stat: Stat, note: str = "") -> None:
    """An advantage. One that is in use has a tick in place of its star."""
    colour = STAT_COLOURS[stat]
    controls.card(painter, rect, look, colour)
    with placed(painter, 34, rect.center().y()):
        if look.chosen:
            dot(painter, 0, 0, 21, colour)
            stroke(painter, "M-10 0 -3 8 10 -8", INK, 5)
        else:
            sparkle(painter, 0, 0, 22, colour)
    room = rect.adjusted(66, 0, -16, 0)
    taken = text(painter, room, note or look.key, TV_TEXT, DIM, Face.BOLD, RIGHT)
    text(painter, room.adjusted(0, 0, -taken - 10, 0), look.label, 34, look.ink, Face.BOLD)


def paint_knacks(painter: QPainter, rect: QRectF, names: tuple[str, ...]) -> None:
    """As many advantages as fit on a line, and a count of the rest."""
    wordings = (f"{' · '.join(names[:most])} and {len(names) - most} more" for most in range(len(names) - 1, 0, -1))
    words = fitting(painter, rect.width(), Face.BOLD, " · ".join(names), *wordings, count(len(names), "advantage"))
    text(painter, rect, words, TV_TEXT, SUN, Face.BOLD, CENTRE)


def paint_offer(painter: QPainter, rect: QRectF, look: Look, detail: str, colour: QColor, face: int = 0) -> None:
    """A card of the desk, under a star or a d6 that shows `face`."""
    controls.card(painter, rect, look, colour)
    if face:
        paint_still(painter, Pose(rect.center().x(), 62, 76, resting(6, face)), 6, Finish())
    else:
        sparkle(painter, rect.center().x(), 62, 42, colour)
    text(painter, band(rect, 10, 40, 16, 16), look.key, TV_TEXT, DIM, Face.BOLD, RIGHT)
    text(painter, band(rect, 112, 52, 14, 14), look.label, 34, look.ink, Face.HEADING, CENTRE)
    text(painter, band(rect, 166, 40, 14, 14), detail, TV_TEXT, DIM, align=CENTRE)


def paint_term(painter: QPainter, rect: QRectF, look: Look, better: bool) -> None:
    """Advantage or disadvantage. Its arrow is filled in while it applies."""
    colour = TEAL if better else DANGER
    controls.card(painter, rect, look, colour)
    with placed(painter, rect.center().x(), (rect.height() - 44) / 2 + 4, turn=0 if better else 180):
        arrow = "M0 -32 34 4 14 4 14 28 -14 28 -14 4 -34 4 Z"
        if look.chosen:
            shape(painter, arrow, colour, 0)
        else:
            stroke(painter, arrow, DIM, 3)
    text(painter, band(rect, 8, 38, 16, 16), look.key, TV_TEXT, DIM, Face.BOLD, RIGHT)
    text(painter, band(rect, rect.height() - 50, 42, 8, 8), look.label, 30, BONE, Face.BOLD, CENTRE)


def paint_odds(painter: QPainter, rect: QRectF, stat: Stat, chance: str, passing: tuple[bool, ...], why: str) -> None:
    """The number to beat, the chance, and the twelve faces with those that succeed filled in."""
    box(painter, rect, faded(INK, 0.9), pen(LINE, 3))
    _medal(painter, 180, 170, 146, str(sum(passing)), STAT_COLOURS[stat])
    left = 360
    text(painter, band(rect, 24, 64, left), "or under", 48, BONE, Face.HEADING)
    text(painter, band(rect, 88, 40, left), why, TV_TEXT, DIM, Face.BOLD)
    text(painter, band(rect, 150, 130, left), chance, 120, TEAL, Face.HEADING)
    text(painter, band(rect, 274, 40, left), "to succeed", TV_TEXT, DIM, Face.BOLD)
    step = (rect.width() - 40) / len(passing)
    for index, passes in enumerate(passing):
        cell = QRectF(24 + index * step, rect.height() - 96, step - 8, 72)
        box(painter, cell, TEAL if passes else None, None if passes else pen(LINE, 3, dashed=True), 12)
        text(painter, cell, str(index + 1), 36, INK if passes else DIM, Face.BOLD, CENTRE)


def paint_die_card(painter: QPainter, rect: QRectF, look: Look, face: int, passes: bool, finish: Finish) -> None:
    colour = TEAL if passes else DANGER
    controls.card(painter, rect, look, colour)
    paint_still(painter, Pose(130, rect.center().y(), 150, resting(12, face)), 12, finish)
    text(painter, band(rect, 10, 40), look.key, TV_TEXT, DIM, Face.BOLD, RIGHT)
    text(painter, band(rect, 44, 70, 260), look.label, 52, BONE, Face.HEADING)
    text(painter, band(rect, 116, 56, 260), "It succeeds" if passes else "It fails", 40, colour, Face.BOLD)


def paint_speech(painter: QPainter, rect: QRectF, words: str) -> None:
    balloon = rect.adjusted(60, 0, 0, 0)
    with placed(painter, 0, rect.center().y()):
        shape(painter, "M0 10 70 -50 70 30 Z", BONE, 0)
    box(painter, balloon, BONE, radius=48)
    paragraph(painter, inset(balloon, 48, 24), words, 64, INK, Face.MARKER, CENTRE)


def paint_purse(painter: QPainter, rect: QRectF, words: str, coins: int) -> None:
    box(painter, rect, PANEL)
    for index in range(coins):
        dot(painter, 40 + 20 * index, rect.center().y(), 20, SUN, 3)
    text(painter, rect.adjusted(56 + 20 * coins, 0, -16, 0), words, 30, BONE, Face.BOLD, LEFT)


def paint_wealth_roll(painter: QPainter, rect: QRectF, name: str, faces: tuple[int, ...]) -> None:
    box(painter, rect, faded(INK, 0.88), pen(VIOLET, 3))
    for index, face in enumerate(faces):
        paint_still(painter, Pose(38 + 48 * index, rect.center().y(), 40, resting(6, face)), 6, Finish())
    text(painter, rect.adjusted(0, 0, -18, 0), name, 32, BONE, Face.BOLD, RIGHT)


def paint_well(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, INK)


def paint_leaf(painter: QPainter, rect: QRectF, look: Look) -> None:
    """A tab."""
    box(painter, rect, BONE if look.chosen else LINE if look.lit else INK, radius=12)
    room = inset(rect, 16, 0)
    text(painter, room, look.key, TV_TEXT, LINE if look.chosen else DIM, Face.TEXT, RIGHT)
    text(painter, room, look.label, 30, INK if look.chosen else BONE, Face.BOLD, LEFT if look.key else CENTRE)
