"""Ouroboros d12, as the rest of the app sees it."""

from typing import TYPE_CHECKING

from osrad_desktop.engine.ouroboros.state import Adventure
from osrad_desktop.export.ouroboros.writers import WRITERS, write_story
from osrad_desktop.play.game import KeepsakeKind, Playable
from osrad_desktop.play.ouroboros.game import OUROBOROS
from osrad_desktop.play.table import Table
from osrad_desktop.ui.referee.game import refereed

if TYPE_CHECKING:
    from PySide6.QtCore import QRectF
    from PySide6.QtGui import QPainter

    from osrad_desktop.ui.app.shell import Shell


def _screen(ui: "Shell", table: Table[Adventure]) -> Playable:
    from osrad_desktop.ui.ouroboros.screen import OuroborosScreen

    return OuroborosScreen(ui, OUROBOROS, table)


def _open_exports(ui: "Shell", game_id: int) -> None:
    from osrad_desktop.ui.ouroboros.export_dialog import AdventureExports

    ui.open(AdventureExports(ui, OUROBOROS.rules, game_id))


def _paint_cover(painter: "QPainter", rect: "QRectF", *saved: object) -> None:
    from osrad_desktop.art.ouroboros.cover import paint_cover

    paint_cover(painter, rect)


def _keepsakes() -> tuple[KeepsakeKind, ...]:
    from osrad_desktop.ui.ouroboros.kept import OPPONENTS

    return (OPPONENTS,)


GAME = refereed(
    OUROBOROS,
    _screen,
    _paint_cover,
    "A dungeon, a referee and one d12",
    "Roll up a party, explore turn by turn, and fight in moments. The app keeps the sheets, shows each chance "
    "before the die falls, and writes the journal.",
    preload=("osrad_desktop.ui.ouroboros.screen",),
)._replace(story=write_story, exports=WRITERS, open_exports=_open_exports, keepsakes=_keepsakes)
