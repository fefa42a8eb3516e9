"""A page for each character, a blank one for the next, and the ledger."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import CENTRE, RIGHT, TOP, band, box, pen
from osrad_desktop.art.ink import dot, placed, stroke
from osrad_desktop.art.theme import Face
from osrad_desktop.engine.ouroboros.character import ITEM_SLOTS, MOST_ADVANTAGES, Character, Health, Stat, Wealth
from osrad_desktop.engine.ouroboros.state import Adventure, Entry, Fortune
from osrad_desktop.export.paper import forms
from osrad_desktop.export.paper.forms import BLACK, GREY, write
from osrad_desktop.export.paper.pdf import Page
from osrad_desktop.play.ouroboros.flavour import STATS
from osrad_desktop.play.ouroboros.game import OUROBOROS
from osrad_desktop.play.ouroboros.ledger_words import MANY, entry_words

_ENTRIES_A_PAGE = 8
_MOST_BLOCKS = 5
_SERPENT = (
    "M-8 -62 C-90 -54 -78 62 0 62 C66 62 84 -30 22 -56 C62 -26 52 46 0 46 C-58 46 -68 -38 -8 -44 "
    "Q10 -36 28 -44 L8 -54 32 -62 Q14 -80 -8 -62 M-44 -40 -35 -30 M-60 -6 -47 -4 M-52 34 -41 26 M-20 59 -16 45 "
    "M20 59 16 44 M50 36 39 27 M62 0 51 0"
)
_DIE = "M0 -17 16 -5 10 14 -10 14 -16 -5 Z M0 -17 0 -28 M16 -5 27 -9 M10 14 16 23 M-10 14 -16 23 M-16 -5 -27 -9"
_REMINDER = (
    "To test, roll a d12 at or under the stat, adding the challenge’s level if it is above yours. A 1 always succeeds "
    "and a 12 always fails. A hit that is not blocked leaves you HURT. Another leaves you DYING: test LK to live."
)


def pages(state: Adventure) -> Iterator[Page]:
    for one in (*state.party, None):
        yield partial(_paint_sheet, title=state.title, one=one)
    kinds = [[entry for entry in state.ledger if entry.kind is kind] for kind in Fortune]
    for first in range(0, max(1, *map(len, kinds)), _ENTRIES_A_PAGE):
        shown = [entries[first : first + _ENTRIES_A_PAGE] for entries in kinds]
        yield partial(_paint_ledger, title=state.title, kinds=shown)


def _masthead(painter: QPainter, page: QRectF, title: str, aside: str) -> QRectF:
    with placed(painter, page.right() - 90, 84):
        stroke(painter, _SERPENT, BLACK, 3)
        stroke(painter, _DIE, BLACK, 2)
        dot(painter, 8, -63, 3, BLACK)
    return forms.letterhead(painter, page, title, aside, OUROBOROS.credit)


def _half(room: QRectF, side: int, top: float, height: float) -> QRectF:
    width = room.width() / 2 - 24
    return QRectF(room.x() + side * (width + 48), room.y() + top, width, height)


def _paint_sheet(painter: QPainter, page: QRectF, title: str, one: Character | None) -> None:
    room = _masthead(painter, page, "Ouroboros d12", title)
    forms.blank(painter, band(room, 0, 80, 0, 260), "Name", one.name if one else "", 48)
    forms.blank(painter, band(room, 0, 80, room.width() - 220, 0), "Level", str(one.level) if one else "", 48)
    for stat in Stat:
        cell = QRectF(room.x() + stat.place * 476, room.y() + 112, 448, 230)
        box(painter, cell, None, pen(BLACK, 3), 24)
        write(painter, band(cell, 12, 46), f"{STATS[stat][0]} ({stat})", 32, Face.HEADING, CENTRE)
        write(painter, band(cell, 54, 134), str(one.stats[stat.place]) if one else "", 92, Face.MARKER, CENTRE)
        write(painter, band(cell, 186, 34), f"for {STATS[stat][1]}", 22, Face.TEXT, CENTRE)
    purses = [wealth.word for wealth in Wealth]
    forms.choices(painter, band(room, 366, 56, 0, 0), "Wealth", purses, one.wealth.word if one else None)
    healths = [health.value for health in Health]
    forms.choices(painter, band(room, 430, 56, 0, 0), "Health", healths, one.health.value if one else None)
    blocks = map(str, range(_MOST_BLOCKS + 1))
    forms.choices(painter, _half(room, 1, 430, 56), "Blocks", blocks, str(one.blocks) if one else None)
    _paint_lists(painter, room.adjusted(0, 510, 0, 0), one)
    notes = room.adjusted(0, 1240, 0, -90)
    forms.heading(painter, band(notes, 0, 50, 0, 0), "Notes")
    if one:
        last_words = f"Last words: “{one.last_words}”" if one.last_words else ""
        write(painter, notes.adjusted(0, 64, 0, 0), f"{one.notes} {last_words}", 28, Face.TEXT, TOP)
    forms.rule(painter, notes, GREY)
    write(painter, band(room, room.height() - 80, 74, 0, 0), _REMINDER, 22)


def _paint_lists(painter: QPainter, room: QRectF, one: Character | None) -> None:
    forms.heading(painter, _half(room, 0, 0, 50), "Advantages")
    for place, advantage in zip_longest(range(MOST_ADVANTAGES), one.advantages if one else ()):
        line = _half(room, 0, 58 + 54 * place, 54)
        forms.rule(painter, line)
        if advantage:
            write(painter, line.adjusted(0, 0, -60, 0), advantage.name, 28, Face.MARKER)
            write(painter, line, advantage.stat, 22, Face.BOLD, RIGHT)
    forms.heading(painter, _half(room, 1, 0, 50), "Pack")
    for place, item in zip_longest(range(ITEM_SLOTS), one.items if one else ()):
        line = _half(room, 1, 58 + 81 * place, 81)
        forms.blank(painter, line.adjusted(0, 26, 0, 0), str(place + 1), item.name if item else "", 30)
        if item:
            write(painter, band(line, 6, 26, 0, 0), item.ware + ", taken off" * item.off, 19, Face.TEXT, RIGHT)


def _paint_ledger(painter: QPainter, page: QRectF, title: str, kinds: Sequence[Sequence[Entry]]) -> None:
    room = _masthead(painter, page, "The ledger", title)
    height = room.height() / 3
    step = (height - 84) / _ENTRIES_A_PAGE
    for number, (kind, entries) in enumerate(zip(Fortune, kinds, strict=True)):
        cell = _half(room, number % 2, number // 2 * height, height)
        forms.heading(painter, band(cell, 0, 50, 0, 0), MANY[kind])
        for place, entry in zip_longest(range(_ENTRIES_A_PAGE), entries):
            line = band(cell, 58 + step * place, step, 0, 0)
            forms.rule(painter, line)
            if entry:
                write(painter, line, entry_words(entry), 28, Face.MARKER)
            if entry and entry.struck:
                forms.rule(painter, band(line, 0, step / 2, 0, 0), BLACK, 2.5)
