"""Bonus dice for OSRIC, as the rest of the app sees it."""

from typing import TYPE_CHECKING

from osrad_desktop.engine.osric.state import Fight
from osrad_desktop.play.game import KeepsakeKind, Playable
from osrad_desktop.play.osric.game import OSRIC
from osrad_desktop.play.table import Table
from osrad_desktop.ui.referee.game import refereed

if TYPE_CHECKING:
    from PySide6.QtCore import QRectF
    from PySide6.QtGui import QPainter

    from osrad_desktop.ui.app.shell import Shell


def _screen(ui: "Shell", table: Table[Fight]) -> Playable:
    from osrad_desktop.ui.osric.screen import OsricScreen

    return OsricScreen(ui, OSRIC, table)


def _paint_cover(painter: "QPainter", rect: "QRectF", *saved: object) -> None:
    from osrad_desktop.art.osric.cover import paint_cover

    paint_cover(painter, rect)


def _keepsakes() -> tuple[KeepsakeKind, ...]:
    from osrad_desktop.ui.osric.shelf import KEEPSAKE

    return (KEEPSAKE,)


GAME = refereed(
    OSRIC,
    _screen,
    _paint_cover,
    "Make the room part of the fight",
    "Pull down the tapestry, and it becomes a die on the table. Drag it on to an attack, damage, a defense or a "
    "saving throw. It runs beside your own game of OSRIC.",
    preload=("osrad_desktop.ui.osric.screen",),
)._replace(keepsakes=_keepsakes)
