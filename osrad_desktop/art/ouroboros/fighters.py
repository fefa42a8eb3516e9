"""A fight, as things on the table: figures, the rings of their melees, the ways out, and the cards of what to do."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import (
    CENTRE,
    LEFT,
    RIGHT,
    box,
    elided,
    inset,
    paragraph,
    pen,
    saved,
    square,
    text,
    text_width,
)
from osrad_desktop.art.ink import placed, shape, stroke, through, tube
from osrad_desktop.art.meters import paint_bar
from osrad_desktop.art.ouroboros.cards import colour_of, paint_block
from osrad_desktop.art.ouroboros.hero import paint_hero
from osrad_desktop.art.ouroboros.wares import paint_ware
from osrad_desktop.art.people import bestiary
from osrad_desktop.art.people.bestiary import Pose, paint_figure
from osrad_desktop.art.people.bestiary_names import kind_called
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LINE, PANEL, PINK, SUN, TEAL, Face, faded, mix
from osrad_desktop.engine.ouroboros.character import Ally, Character, Fighter, Foe, Health, Item
from osrad_desktop.play.chances import percent

_SWORD = "M-3 10 -3 -16 0 -22 3 -16 3 10 9 10 9 14 2 14 2 22 -2 22 -2 14 -9 14 -9 10 Z"
_PLATE = 38
_MONSTERS = ("troll", "slime", "lizardfolk", "boar", "spider")


class Stance(NamedTuple):
    """How somebody stands just now. `word` is what has become of them."""

    word: str = ""
    away: bool = False
    acted: bool = False
    up: bool = False
    aimed_at: bool = False


def figure_for(name: str, kind: str = "", *, hero: bool = False, creature: bool = False) -> bestiary.Look:
    """Without a `kind` the name picks one. A `creature` whose name tells nothing is some monster."""
    by_name = bestiary.look_for(name, hero=hero)
    if kind in bestiary.KINDS:
        return by_name._replace(kind=kind)
    if creature and not kind_called(name):
        return by_name._replace(kind=_MONSTERS[sum(map(ord, name.rstrip("0123456789 "))) % len(_MONSTERS)])
    return by_name


def figure_of(one: Fighter) -> bestiary.Look:
    if isinstance(one, Foe):
        return figure_for(one.name, one.look, creature=one.creature)
    return figure_for(one.name, one.look if isinstance(one, Ally) else "", hero=True)


def _name(painter: QPainter, rect: QRectF, name: str, colour: QColor) -> None:
    """A long one loses its middle, since its number is at its end."""
    short = elided(name, rect.width(), 26, Face.BOLD, middle=True)
    text(painter, rect, short, 26, colour, Face.BOLD, CENTRE)


def _tag(painter: QPainter, middle: float, top: float, words: str, fill: QColor, colour: QColor = INK) -> None:
    width = text_width(words, Face.BOLD, 26) + 16
    box(painter, plate := QRectF(middle - width / 2, top, width, 32), fill, pen(INK), 8)
    text(painter, plate, words, 26, colour, Face.BOLD, CENTRE)


def paint_body(painter: QPainter, rect: QRectF, one: Fighter, turned: bool = False) -> None:
    """Opponents face left and the others right, unless they have `turned` to run."""
    if isinstance(one, Character) and not isinstance(one, Ally):
        with placed(painter, rect.center().x(), rect.bottom()):
            if one.fallen:
                length = min(rect.width(), rect.height())
                painter.translate(length * 0.45, -length * 0.2)
                painter.rotate(-90)
                painter.scale(0.8, 0.8)
            paint_hero(painter, QRectF(-rect.width() / 2, -rect.height(), rect.width(), rect.height()), one)
    else:
        pose = Pose.WELL if one.health is Health.WELL else Pose.HURT if one.standing else Pose.FALLEN
        paint_figure(painter, rect, figure_of(one), pose, isinstance(one, Foe) != turned)


def paint_fighter(painter: QPainter, rect: QRectF, look: Look, one: Fighter, stance: Stance) -> None:
    middle = rect.center().x()
    floor = rect.height() - _PLATE
    # A small token has no room to keep its marks clear of the figure.
    top = 30 if floor > 240 else 4
    colour = colour_of(one) if isinstance(one, Character) and one.tint is not None else BONE
    if stance.up:
        beam = QLinearGradient(0, 0, 0, floor)
        beam.setColorAt(0, faded(SUN, 0))
        beam.setColorAt(1, faded(SUN, 0.5))
        painter.fillRect(QRectF(8, 0, rect.width() - 16, floor + 8), beam)
    with saved(painter):
        painter.setOpacity(0.6 if stance.away or stance.acted else 1)
        paint_body(painter, QRectF(4, top, rect.width() - 8, floor - top + 4), one, stance.away)
    plate = QRectF(4, floor, rect.width() - 8, _PLATE - 2)
    edge = pen(BONE if look.lit or stance.aimed_at else colour if one.tint is not None else LINE, 3)
    box(painter, plate, SUN if stance.up else INK, edge, 4 if isinstance(one, Foe) else 18)
    _name(painter, inset(plate, 8, 0), one.name, INK if stance.up else colour)
    if stance.word:
        height = floor - 34 if one.standing else floor / 2 - 34
        _tag(painter, middle, height, stance.word, DANGER if one.health is Health.HURT else DIM)
    if one.standing:
        _badges(painter, QRectF(0, 0, rect.width(), floor), one, stance)


def _badges(painter: QPainter, rect: QRectF, one: Fighter, stance: Stance) -> None:
    for index in range(one.blocks):
        paint_block(painter, rect.right() - 20, rect.top() + 16 + 21 * index, index < one.blocks_left, 1.1)
    if isinstance(one, Ally) or (isinstance(one, Foe) and one.level > 1):
        _tag(painter, 44, rect.top() + 2, f"SK {one.skill}" if isinstance(one, Ally) else f"Lv {one.level}", INK, BONE)
    with placed(painter, rect.center().x() + 18 * (rect.width() < 220), rect.top() + 22):
        if stance.up:
            shape(painter, "M-20 -18 20 -18 0 14 Z", SUN, 3)
        elif stance.aimed_at:
            sights = "M-13 0 C-13 -17 13 -17 13 0 13 17 -13 17 -13 0 M0 -19 0 -7 M0 7 0 19 M-19 0 -7 0 M7 0 19 0"
            tube(painter, sights, PINK, 4, 2)
    if stance.acted:
        box(painter, QRectF(6, rect.top() + 38, 36, 36), BONE, pen(INK, 3), 18)
        with placed(painter, 24, rect.top() + 56):
            stroke(painter, "M-9 0 -3 7 9 -7", INK, 5)


def paint_ring(painter: QPainter, rect: QRectF) -> None:
    box(painter, inset(rect, 3), faded(INK, 0.42), pen(BONE, 3), 28)


def paint_clash(painter: QPainter, rect: QRectF) -> None:
    for turn in (-40, 40):
        with placed(painter, rect.center().x(), rect.center().y(), 1.2, turn):
            shape(painter, _SWORD, BONE, 2)


def paint_floor(painter: QPainter, rect: QRectF) -> None:
    """For a crowd that stands in rows."""
    ground = QLinearGradient(0, 0, 0, 70)
    ground.setColorAt(0, faded(PANEL, 0))
    ground.setColorAt(1, faded(PANEL, 0.9))
    painter.fillRect(rect, ground)
    for row, y in enumerate(range(70, int(rect.height()), 64)):
        for x in range(-90 * (row % 2), int(rect.width()), 180):
            box(painter, QRectF(x + 4, y, 172, 56), faded(LINE, 0.3 + 0.07 * ((x + 7 * y) % 4)), radius=14)


def paint_way_out(painter: QPainter, rect: QRectF, turn: int, lit: bool) -> None:
    box(painter, inset(rect, 2), SUN if lit else faded(INK, 0.8), pen(DIM, 2, dashed=True), 14)
    with placed(painter, rect.center().x(), rect.center().y(), 1, turn):
        text(painter, QRectF(-120, -22, 240, 44), "Retreat", 26, INK if lit else BONE, Face.HEADING, CENTRE)
        for x in (-110, 110):
            stroke(painter, through([(x - 14, 7), (x, -8), (x + 14, 7)]), INK if lit else BONE, 5)


def paint_deed(painter: QPainter, rect: QRectF, look: Look, detail: str, chance: float | None = None) -> None:
    controls.card(painter, rect, look)
    top = QRectF(16, 8, rect.width() - 32, 42)
    taken = text(painter, top, look.key, 26, DIM, Face.BOLD, RIGHT)
    text(painter, top.adjusted(0, 0, -taken - 6, 0), look.label, 28, look.ink, Face.HEADING, LEFT)
    room = QRectF(16, 52, top.width(), rect.height() - 58)
    paragraph(painter, room, detail, 26, DIM)
    if chance is not None and look.enabled:
        foot = QRectF(16, rect.height() - 52, top.width(), 44)
        taken = text(painter, foot, percent(chance), 34, TEAL, Face.HEADING, RIGHT)
        bar = QRectF(16, foot.center().y() - 8, foot.width() - taken - 12, 16)
        paint_bar(painter, bar, chance)


def paint_spoil(painter: QPainter, rect: QRectF, look: Look, item: Item) -> None:
    paint_deed(painter, rect, look, "")
    paint_ware(painter, 58, 100, 3, item)
    paragraph(painter, QRectF(112, 50, rect.width() - 124, rect.height() - 54), item.name, 26, look.ink, align=LEFT)


def paint_chip(painter: QPainter, rect: QRectF, look: Look) -> None:
    if look.enabled and not look.chosen:
        box(painter, rect, mix(PANEL, LINE, 0.8 if look.lit else 0), pen(LINE), 12)
    else:
        box(painter, rect, BONE if look.chosen else INK, None if look.chosen else pen(LINE, dashed=True), 12)
    colour = INK if look.chosen else look.ink
    controls.label_and_key(painter, inset(rect, 12, 0), look, 26, colour, LINE if look.chosen else DIM)


def paint_recruit(painter: QPainter, rect: QRectF, look: Look, figure: bestiary.Look, note: str) -> None:
    controls.card(painter, rect, look)
    side = rect.height() - 46
    paint_figure(painter, QRectF((rect.width() - side) / 2, 6, side, side), figure, Pose.WELL, True)
    text(painter, QRectF(12, 6, 40, 34), look.key, 26, DIM, Face.BOLD)
    if note:
        _tag(painter, rect.center().x(), side - 26, note, SUN)
    _name(painter, QRectF(8, rect.height() - 40, rect.width() - 16, 36), look.label, look.ink)


def paint_number(painter: QPainter, rect: QRectF, words: str) -> None:
    text(painter, rect, words, 30, BONE, Face.HEADING, CENTRE)


def paint_likeness(painter: QPainter, rect: QRectF, figure: bestiary.Look) -> None:
    side = min(rect.width(), rect.height())
    paint_figure(painter, square(rect.center(), side), figure, Pose.WELL, True)
