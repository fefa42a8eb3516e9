"""How things that can be pressed look."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import (
    CENTRE,
    LEFT,
    RIGHT,
    TV_TEXT,
    box,
    fitting,
    inset,
    legible,
    on_tv,
    paragraph,
    paragraph_height,
    pen,
    text,
    text_width,
)
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, PANEL, PINK, TEAL, Face, mix

DISABLED = QColor("#8f89a8")


class Look(NamedTuple):
    """A button, as it is just now. `key` is the key that presses it."""

    label: str
    key: str = ""
    enabled: bool = True
    chosen: bool = False
    hovered: bool = False
    down: bool = False

    @property
    def lit(self) -> bool:
        return self.enabled and self.hovered

    @property
    def ink(self) -> QColor:
        return BONE if self.enabled else DISABLED


def _caption(painter: QPainter, rect: QRectF, look: Look, size: int, colour: QColor, key_colour: QColor) -> None:
    rect = inset(rect, 14 if on_tv(painter) and rect.width() < 240 else 20, 0)
    if on_tv(painter):
        needed = text_width(look.label, Face.HEADING, TV_TEXT) + text_width(look.key, Face.BOLD, TV_TEXT) + 14
        look = look if needed <= rect.width() else look._replace(key="")
    taken = text(painter, rect, look.key, 26 if size > 40 else 18, key_colour, Face.BOLD, RIGHT) + 10 if look.key else 0
    text(painter, rect.adjusted(0, 0, -taken, 0), look.label, size, colour, Face.HEADING, LEFT if look.key else CENTRE)


def label_and_key(
    painter: QPainter, room: QRectF, look: Look, size: int, colour: QColor, key_colour: QColor = DIM
) -> None:
    """The key is at the right. A label with no key is in the middle."""
    taken = text(painter, room, look.key, size, key_colour, Face.BOLD, RIGHT)
    text(painter, room.adjusted(0, 0, -taken, 0), look.label, size, colour, Face.BOLD, LEFT if taken else CENTRE)


def _hollow(painter: QPainter, rect: QRectF, radius: float) -> None:
    """Whatever is disabled is hollow, with a broken edge."""
    box(painter, rect, INK, pen(mix(LINE, DIM, 0.25), dashed=True), radius)


def _ground(painter: QPainter, rect: QRectF, look: Look, fill: QColor, radius: float) -> None:
    if look.enabled or look.chosen:
        box(painter, rect, fill, radius=radius)
    else:
        _hollow(painter, rect, radius)


def main_button(painter: QPainter, rect: QRectF, look: Look, colour: QColor = PINK, size: int = 25) -> None:
    if not look.enabled:
        plain_button(painter, rect, look, size)
        return
    box(painter, rect.adjusted(0, 6, 0, 0), mix(colour, INK, 0.4))
    top = rect.adjusted(0, 0, 0, -6).translated(0, 4 if look.down else 0)
    box(painter, top, mix(colour, BONE, 0.18 if look.hovered else 0))
    _caption(painter, top, look, size, INK, INK)


def big_button(painter: QPainter, rect: QRectF, look: Look, colour: QColor = PINK) -> None:
    """A turn's main button."""
    main_button(painter, rect, look, colour, 42)


def under_button(painter: QPainter, rect: QRectF, look: Look) -> None:
    """A small one under a turn's main button. It keeps its key, and its label takes two lines if it must."""
    plain_button(painter, rect, look._replace(label="", key=""))
    room = inset(rect, 16, 4)
    taken = text(painter, room, look.key, 26, DIM, Face.BOLD, RIGHT) + 8 if look.key else 0
    text(painter, room.adjusted(0, 0, -taken, 0), look.label, 26, look.ink, Face.HEADING, LEFT if taken else CENTRE)


def plain_button(painter: QPainter, rect: QRectF, look: Look, size: int = 20) -> None:
    if look.enabled:
        hover = 0.5 if look.lit else 0
        box(painter, rect, mix(PANEL, LINE, 0.9 if look.down else hover), pen(DIM if look.lit else LINE))
    else:
        _hollow(painter, rect, 16)
    _caption(painter, rect, look, size, look.ink, DIM)


def small_button(painter: QPainter, rect: QRectF, look: Look) -> None:
    _ground(painter, rect, look, LINE if look.lit else PANEL, 10)
    text(painter, inset(rect, 6, 0), look.label, 19, look.ink, Face.BOLD, CENTRE)


def tab(painter: QPainter, rect: QRectF, look: Look, ground: QColor = PANEL) -> None:
    _ground(painter, rect, look, BONE if look.chosen else LINE if look.lit else ground, 10)
    colour = INK if look.chosen else DIM if look.enabled and not look.lit else look.ink
    text(painter, inset(rect, 8, 0), look.label, 19, colour, Face.HEADING, CENTRE)


def toggle_chip(painter: QPainter, rect: QRectF, look: Look) -> None:
    _ground(painter, rect, look, TEAL if look.chosen else mix(LINE, DIM, 0.2 if look.lit else 0), 9)
    words = f"{look.label}  ({look.key})" if look.key else look.label
    words = fitting(painter, rect.width() - 12, Face.BOLD, words, look.label)
    text(painter, inset(rect, 6, 0), words, 18, INK if look.chosen else look.ink, Face.BOLD, CENTRE)


def card(painter: QPainter, rect: QRectF, look: Look, colour: QColor = PINK, ground: QColor = PANEL) -> None:
    """The ground of a card that can be picked. A picked one has a heavy edge as well as a colour."""
    fill = mix(ground, colour, 0.1) if look.chosen else mix(ground, LINE, 0.45 if look.lit else 0)
    if look.enabled or look.chosen:
        box(painter, rect, fill, pen(colour, 4) if look.chosen else None)
    else:
        _hollow(painter, rect, 16)


def panel(painter: QPainter, rect: QRectF, heading: str = "") -> None:
    box(painter, rect, PANEL)
    text(painter, QRectF(rect.x() + 22, rect.y() + 10, rect.width() - 44, 30), heading.upper(), 18, DIM, Face.BOLD)


def bubble(painter: QPainter, rect: QRectF, words: str, colour: QColor = TEAL) -> None:
    box(painter, rect, INK, pen(colour), radius=12)
    paragraph(painter, inset(rect, 16, 10), words, 21, align=LEFT)


def reminder(painter: QPainter, rect: QRectF, look: Look) -> None:
    """A sticker with a pause sign, so that it is not taken for a fault."""
    box(painter, rect.translated(6, 7), INK, radius=20)
    box(painter, rect, TEAL, pen(INK, 4), radius=20)
    for x in (28, 48):
        box(painter, QRectF(rect.x() + x, rect.center().y() - 18, 12, 36), INK, radius=4)
    text(painter, rect.adjusted(76, 0, -20, 0), look.label, 30, INK, Face.BOLD, CENTRE)


def bubble_height(words: str, width: float, tv: bool) -> float:
    return paragraph_height(words, width - 34, legible(21, tv)) + 24


def bubble_width(words: str, tv: bool = False) -> float:
    return min(700 if tv else 520, max(text_width(line, Face.TEXT, legible(21, tv)) for line in words.split("\n")) + 36)
