"""Characters, opponents, stats and items, as things on the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, box, chip, chip_width, inset, paragraph, pen, saved, text
from osrad_desktop.art.ink import placed, shape, stroke, through, tube
from osrad_desktop.art.ouroboros.finds import FLESH, WOOD, paint_creature, paint_person
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.people.portrait import paint_stranger
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LINE, PANEL, PINK, SEATS, SUN, TEAL, VIOLET, Face, faded
from osrad_desktop.engine.ouroboros.character import Character, Fighter, Foe, Health, Ware

_SHIELD = "M0 -12 Q6 -8 11 -9 12 6 0 13 -12 6 -11 -9 -6 -8 0 -12 Z"
_MAIL = "M-5 -11 Q0 -6 5 -11 L13 -7 11 0 8 -1 8 12 -8 12 -8 -1 -11 0 -13 -7 Z"
_BLADE = "M12 -12 11 -6 -1 5 2 8 0 10 -4 6 -9 12 -12 9 -6 4 -10 0 -8 -2 -5 1 6 -11 Z"
_SACK = "M-6 -12 6 -12 3 -6 C18 4 12 12 0 12 -12 12 -18 4 -3 -6 Z"
_ICONS = {
    Ware.GEAR: (_SACK, WOOD),
    Ware.METAL: (_BLADE, BONE),
    Ware.GREAT: (_BLADE, SUN),
    Ware.SHIELD: (_SHIELD, TEAL),
    Ware.LIGHT: (_MAIL, WOOD),
    Ware.MODERATE: (_MAIL, DIM),
    Ware.HEAVY: (_MAIL, BONE),
}
MOODS = {Health.HURT: Mood.SHEEPISH, Health.DYING: Mood.ALARMED, Health.DEAD: Mood.DAZED}


def colour_of(one: Character) -> QColor:
    return DIM if one.health is Health.DEAD else SEATS[(one.tint or 0) % len(SEATS)]


def paint_face(painter: QPainter, rect: QRectF, one: Character) -> None:
    paint_stranger(painter, rect, one.face, colour_of(one), MOODS.get(one.health))


def paint_block(painter: QPainter, x: float, y: float, whole: bool, scale: float = 1) -> None:
    """A block that is used up is hollow and cracked."""
    with placed(painter, x, y, scale):
        if whole:
            shape(painter, _SHIELD, TEAL, 2)
        else:
            stroke(painter, _SHIELD + " M2 -10 -3 -2 3 2 -1 11", DIM, 1.6)


def _blocks(painter: QPainter, x: float, y: float, one: Fighter) -> None:
    for index in range(one.blocks):
        paint_block(painter, x + 27 * index, y, index < one.blocks_left)


def paint_character(painter: QPainter, rect: QRectF, look: Look, one: Character, unfinished: bool = False) -> None:
    controls.card(painter, rect, look, colour_of(one))
    paint_face(painter, QRectF(10, 10, 108, 108), one)
    room = rect.width() - 136
    standing = "On the way" if unfinished else f"Lv {one.level} · {one.wealth.word}"
    text(painter, QRectF(126, 12, room, 44), one.name, 32, colour_of(one), Face.MARKER)
    text(painter, QRectF(126, 58, room, 26), standing, 20, DIM)
    if one.standing:
        _blocks(painter, 139, 104, one)
    if one.health is not Health.WELL:
        word = one.health.upper()
        chip(painter, 64 - chip_width(word) / 2, 94, word, DIM if one.health is Health.DEAD else DANGER)
    if one.health is Health.DEAD:
        words = f"“{one.last_words}”" if one.last_words else ""
        paragraph(painter, QRectF(16, 130, rect.width() - 32, 72), _short(words), 20, DIM)


def paint_empty_seat(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, faded(PANEL, 0.45))
    with placed(painter, rect.center().x(), rect.center().y() - 20, 4):
        shape(painter, _SHIELD, LINE, 0)
    text(painter, QRectF(rect.x(), rect.center().y() + 40, rect.width(), 32), "An empty seat", 21, DIM, align=CENTRE)


def _short(words: str) -> str:
    return words if len(words) <= 80 else words[:78] + "…”"


def paint_stat(painter: QPainter, rect: QRectF, look: Look, stat: str, value: int) -> None:
    box(painter, rect, BONE if look.chosen else LINE if look.lit else INK, radius=12)
    text(painter, QRectF(0, 3, rect.width(), 24), stat, 19, INK if look.chosen else DIM, Face.BOLD, CENTRE)
    text(painter, rect.adjusted(0, 22, 0, 0), str(value), 34, INK if look.chosen else look.ink, Face.HEADING, CENTRE)


def paint_foe(painter: QPainter, rect: QRectF, look: Look, foe: Foe, status: str) -> None:
    middle = rect.width() / 2
    floor = rect.height() - 66
    if look.chosen or look.lit:
        box(painter, rect, faded(INK, 0.35), pen(SUN, 4) if look.chosen else None)
    with saved(painter):
        painter.setOpacity(1 if status in ("", "HURT") else 0.45)
        with placed(painter, middle, floor, min(0.9, rect.width() / 200)):
            painter.scale(1, 1 if foe.standing else 0.35)
            (paint_creature if foe.creature else paint_person)(painter, (FLESH, PINK, VIOLET, DANGER)[foe.id % 4])
    box(painter, plate := QRectF(4, floor, rect.width() - 8, 62), INK, radius=12)
    text(painter, QRectF(10, floor + 2, plate.width() - 12, 28), foe.name, 21, BONE, Face.BOLD, CENTRE)
    text(painter, QRectF(12, floor + 32, 50, 26), f"Lv {foe.level}", 18, DIM)
    with placed(painter, 70, floor + 45, 0.75):
        _blocks(painter, 0, 0, foe)
    if status:
        chip(painter, middle - chip_width(status) / 2, floor - 34, status, DANGER if status == "HURT" else DIM)


def paint_blow(painter: QPainter, rect: QRectF, blocked: bool, progress: float) -> None:
    """A shield that springs up, or three slashes."""
    with placed(painter, rect.center().x(), rect.center().y()):
        if blocked:
            painter.scale(size := 2 + 3.5 * progress, size)
            shape(painter, _SHIELD, TEAL, 1)
            stroke(painter, "M-5 0 -1 5 6 -4", INK, 2)
        else:
            for x in (-32, 0, 32):
                tube(painter, through([(x + 36, -62), (x + 36 - 72 * progress, -62 + 124 * progress)]), DANGER, 11, 3)


def paint_item(painter: QPainter, rect: QRectF, look: Look, ware: Ware | None, note: str) -> None:
    if look.enabled:
        box(painter, rect, LINE if look.lit else INK, pen(TEAL, 3) if look.chosen else None, 12)
    else:
        box(painter, rect, None, pen(LINE, dashed=True), 12)
    if ware:
        with placed(painter, 32, rect.center().y(), 1.5):
            shape(painter, *_ICONS[ware], 1)
        text(painter, QRectF(62, 4, rect.width() - 70, rect.height() - 34), look.label, 22, look.ink, Face.BOLD)
        text(painter, QRectF(62, rect.height() - 32, rect.width() - 70, 26), note, 18, DIM)


def paint_odds(painter: QPainter, rect: QRectF, chance: str, passing: tuple[bool, ...]) -> None:
    """The chance, and the twelve faces with those that succeed filled in."""
    text(painter, QRectF(0, 0, rect.width(), 76), chance, 66, TEAL, Face.HEADING, LEFT)
    text(painter, QRectF(0, 0, rect.width(), 76), "to succeed", 24, DIM, Face.BOLD, RIGHT)
    step = rect.width() / 12
    for index, passes in enumerate(passing):
        cell = QRectF(index * step, 82, step - 4, 40)
        box(painter, cell, TEAL if passes else None, None if passes else pen(LINE), 8)
        text(painter, cell, str(index + 1), 20, INK if passes else DIM, Face.BOLD, CENTRE)


def paint_figure(painter: QPainter, rect: QRectF, name: str, value: int) -> None:
    box(painter, rect, INK, radius=12)
    text(painter, inset(rect, 54, 0), f"{name} {value}", 26, BONE, Face.HEADING, CENTRE)


def paint_choice(painter: QPainter, rect: QRectF, look: Look, detail: str, colour: QColor = TEAL) -> None:
    box(painter, rect, PANEL)
    controls.card(painter, rect, look, colour, INK)
    top = QRectF(14, 8, rect.width() - 28, rect.height() * 0.42)
    text(painter, top, look.label, 28, colour if look.enabled else look.ink, Face.HEADING, CENTRE)
    words = f"{detail} ({look.key})" if look.key else detail
    paragraph(painter, QRectF(14, top.bottom(), top.width(), rect.height() * 0.46), words, 20, DIM, align=CENTRE)
