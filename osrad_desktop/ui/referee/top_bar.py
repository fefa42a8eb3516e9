"""The shaded bar over the scene: the game's name, when it is, and the journal's latest line."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.draw import LEFT, RIGHT, band, box, inset, paragraph, pen, shortened, text
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, PANEL, SUN, Face, faded
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.keyboard import key_label
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.pieces import Paint
from osrad_desktop.ui.referee.places import TOP_BAR

_TITLE: Rect = (16, 6, 560, 92)
_LATEST: Rect = (592, 12, 1068, 84)
_MENU: Rect = (1676, 8, 220, 44)
_DICE: Rect = (1676, 56, 220, 44)
_SIZE = 28


def compose_top_bar(ui: Shell, title: str, when: str, latest: str, rename: Command, journal: Command) -> None:
    ui.picture(TOP_BAR, _paint_shade)
    _press(ui, _TITLE, rename._replace(says=f"{rename.label}: {title}, {when}"), _paint_title, title, when)
    _press(ui, _LATEST, journal, _paint_latest, latest)


def compose_corner(ui: Shell, menu: Command, dice: Command | None) -> None:
    _press(ui, _MENU, menu, _paint_small)
    if dice:
        _press(ui, _DICE, dice, _paint_small)


def _press(ui: Shell, rect: Rect, command: Command, paint: Paint, *data: object) -> None:
    """The bar is composed last, and must not take a key from the table under it: the screen offers those first."""
    ui.press(
        rect,
        command._replace(key="", other_keys=()),
        paint,
        ui.commands.label_of(command.key) or key_label(command.key),
        *data,
    )


def _paint_shade(painter: QPainter, rect: QRectF) -> None:
    shade = QLinearGradient(0, 0, 0, rect.height())
    for at, opacity in ((0, 0.94), (0.8, 0.78), (1, 0)):
        shade.setColorAt(at, faded(INK, opacity))
    painter.fillRect(rect, shade)


def _paint_title(painter: QPainter, rect: QRectF, look: controls.Look, key: str, title: str, when: str) -> None:
    if look.lit:
        box(painter, rect, faded(LINE, 0.7), radius=12)
    line = band(rect, 0, 54, 12, 8)
    text(painter, line, shortened(title, line.width(), _SIZE, Face.MARKER), 40, BONE, Face.MARKER)
    line = band(rect, 52, 36, 12, 8)
    text(painter, line, shortened(when, line.width(), _SIZE, Face.BOLD), _SIZE, SUN, Face.BOLD)


def _paint_latest(painter: QPainter, rect: QRectF, look: controls.Look, key: str, latest: str) -> None:
    box(painter, rect, LINE if look.lit else faded(PANEL, 0.75), radius=12)
    room = inset(rect, 18, 4)
    room.adjust(0, 0, -text(painter, room, f"{look.label}  {key}", _SIZE, DIM, Face.BOLD, RIGHT) - 20, 0)
    words = shortened(latest or "Press / to write a note.", room.width(), _SIZE, lines=2)
    paragraph(painter, room, words, _SIZE, BONE if latest else DIM, align=LEFT)


def _paint_small(painter: QPainter, rect: QRectF, look: controls.Look, key: str) -> None:
    box(painter, rect, LINE if look.lit else PANEL, pen(LINE, dashed=not look.enabled), 12)
    text(painter, inset(rect, 14, 0), look.label, _SIZE, look.ink, Face.BOLD)
    text(painter, inset(rect, 14, 0), key, _SIZE, DIM, Face.BOLD, RIGHT)
