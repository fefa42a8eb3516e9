"""OSRad, as the rest of the app sees it."""

from typing import TYPE_CHECKING

from osrad_desktop.engine.osrad.state import RuleSet, Weekend
from osrad_desktop.export.osrad.story import story
from osrad_desktop.export.osrad.writers import SEASON_WRITERS, WRITERS
from osrad_desktop.play.game import Demo, Game, KeepsakeKind, LookBack, Playable
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.saves import Saves
from osrad_desktop.play.table import Table
from osrad_desktop.ui.osrad.ending import look_back

if TYPE_CHECKING:
    from random import Random

    from PySide6.QtCore import QRectF
    from PySide6.QtGui import QPainter

    from osrad_desktop.ui.app.shell import Shell


def _screen(ui: "Shell", table: Table[Weekend]) -> Playable:
    from osrad_desktop.ui.osrad.turn.screen import PlayScreen

    return PlayScreen(ui, table)


def _demo(demo: Demo, saves: Saves, dice: "Random") -> Table[Weekend]:
    from osrad_desktop.play.osrad.starts import bot_weekend

    return bot_weekend(demo.players, saves, dice, RuleSet[demo.rules.upper()])


def _paint_cover(painter: "QPainter", rect: "QRectF", game_id: int = 0, finished: bool = False) -> None:
    from osrad_desktop.art.osrad.city.street import Street
    from osrad_desktop.art.osrad.panels.cards import paint_window

    paint_window(painter, rect, Street(game_id, 6 if finished else 4), 0.4)


def _open_exports(ui: "Shell", game_id: int) -> None:
    from osrad_desktop.ui.osrad.export_dialog import WeekendExports

    ui.open(WeekendExports(ui, game_id))


def _open_season(ui: "Shell", season_id: str) -> None:
    from osrad_desktop.ui.osrad.season.city_map import open_map

    open_map(ui, season_id)


def _keepsakes() -> tuple[KeepsakeKind, ...]:
    from osrad_desktop.ui.osrad.bin_cards import KEEPSAKES

    return KEEPSAKES


_FILM_STRIP = "M-17 -13 17 -13 17 13 -17 13 Z M-10 -13 -10 13 M10 -13 10 13 M-3 -5 4 0 -3 5 Z"
_CHART = "M-16 -14 -16 14 17 14 M-9 6 -2 -4 5 2 15 -11"

GAME: "Game[Weekend, Shell]" = Game(
    rules=OSRAD,
    title="OSRad",
    screen=_screen,
    demo=_demo,
    story=story,
    paint_cover=_paint_cover,
    exports=WRITERS,
    season_exports=SEASON_WRITERS,
    open_exports=_open_exports,
    open_season=_open_season,
    look_backs=(LookBack("Timeline", _FILM_STRIP, look_back.timeline), LookBack("Plots", _CHART, look_back.plots)),
    keepsakes=_keepsakes,
)
