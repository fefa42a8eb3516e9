"""One way to ask for any export, which the window and the command line share. None needs a display."""

import sys
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from osrad_desktop import games
from osrad_desktop.engine.record import Refusal, listed
from osrad_desktop.export.files import whole
from osrad_desktop.play.game import Progress
from osrad_desktop.play.saves import WholeGame
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.savefile import check

if TYPE_CHECKING:
    from osrad_desktop.store.store import Store


class ExportRequest(NamedTuple):
    """What is made goes by the suffix of `out`. With no `game_id`, it is something blank of the front game's."""

    out: Path
    save_file: Path
    game_id: int | None
    overwrite: bool = False
    # For the game's own writer.
    options: object = None
    # A whole season in place of a game: its id, or its number in the save file.
    season: str | int | None = None


def write_export(request: ExportRequest, progress: Progress = lambda done: True) -> None:
    out = request.out
    if out.exists() and request.save_file.exists() and out.samefile(request.save_file):
        raise Refusal(f"{out} is the save file itself.")
    if request.season:
        _write_season(request, request.season, progress)
        return
    saved = None if request.game_id is None else _fetch(request.save_file, request.game_id)
    game = games.load(saved.rules.name if saved else games.FRONT)
    suffix = out.suffix.lower()
    suffixes = [".json", ".md", *game.exports]
    if suffix not in suffixes:
        raise Refusal(f"{out.name} must end in {listed(suffixes, 'or')}: {game.title} has no other exports.")
    with whole(out, overwrite=request.overwrite) as draft:
        if suffix in game.exports:
            _start_qt()
            game.exports[suffix](saved, draft, request.options, progress)
        elif not saved:
            raise Refusal(f"Only a saved game can be exported as {suffix}.")
        elif suffix == ".md":
            draft.write_bytes(game.story(saved).encode())
        else:
            from osrad_desktop.export.game_file import game_json

            draft.write_bytes(game_json(saved))


def _write_season(request: ExportRequest, season: str | int, progress: Progress) -> None:
    from osrad_desktop.export.game_file import season_json
    from osrad_desktop.store import seasons

    writers = games.load(games.FRONT).season_exports
    suffix = request.out.suffix.lower()
    if suffix not in (suffixes := [".json", *writers]):
        raise Refusal(f"{request.out.name} must end in {listed(suffixes, 'or')}: a season has no other exports.")
    with _opened(request.save_file) as store:
        saved = seasons.whole(store, seasons.id_of(store, season) if isinstance(season, int) else season)
    with whole(request.out, overwrite=request.overwrite) as draft:
        if suffix in writers:
            _start_qt()
            writers[suffix](saved.season, draft, request.options, progress)
        else:
            draft.write_bytes(season_json(saved))


def _fetch(save_file: Path, game_id: int) -> WholeGame[Any]:
    with _opened(save_file) as store:
        return store.whole(games.rules_of(store.name_of(game_id)), game_id)


def _opened(save_file: Path) -> "closing[Store]":
    from osrad_desktop.store.store import Store

    if not check(save_file):
        raise StoreError(f"There are no saved games in {save_file}.")
    return closing(Store(save_file))


@cache
def _start_qt() -> object:
    """Fonts and pictures need an application, though it shows nothing."""
    from PySide6.QtGui import QGuiApplication

    # macOS's own platform would put an icon in the Dock. Windows' offscreen one has no system fonts.
    platform = [] if sys.platform == "win32" else ["-platform", "offscreen"]
    return QGuiApplication.instance() or QGuiApplication(["osrad", *platform])
