"""One way to ask for any export, which the window and the command line share. None needs a display."""

import os
from collections.abc import Callable
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import Refusal
from osrad_desktop.export.files import whole
from osrad_desktop.play.games import refereed, rules_of
from osrad_desktop.play.saves import WholeGame
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.savefile import check

Progress = Callable[[float], bool]
"""Told how much is done, from 0 to 1. It says whether to go on."""

SUFFIXES = (".json", ".md", ".png", ".mp4", ".pdf")


class Order(NamedTuple):
    """What is made goes by the suffix of `out`. With no `game`, it is blank printables."""

    out: Path
    save_file: Path
    game: int | None
    overwrite: bool = False
    seat: int | None = None
    clip: int | None = None
    upright: bool = False
    height: int = 720
    paper: str = "A4"
    book: Book = Book()


def fulfil(order: Order, progress: Progress = lambda done: True) -> None:
    suffix = order.out.suffix.lower()
    if suffix not in SUFFIXES:
        raise Refusal(f"{order.out.name} must end in {', '.join(SUFFIXES[:-1])} or {SUFFIXES[-1]}.")
    if order.out.exists() and order.save_file.exists() and order.out.samefile(order.save_file):
        raise Refusal(f"{order.out} is the save file itself.")
    game = None if order.game is None else _fetch(order.save_file, order.game)
    with whole(order.out, overwrite=order.overwrite) as draft:
        if game and suffix == ".json":
            from osrad_desktop.export.game_file import game_json

            draft.write_bytes(game_json(game))
        elif game and suffix == ".md":
            from osrad_desktop.export.story import journal, story

            tell = story if game.rules.name == "osrad" else partial(journal, refereed(game.rules.name))
            draft.write_bytes(tell(game.game.state, game.log).encode())
        else:
            _draw(order, game, draft, progress)


def _fetch(save_file: Path, game_id: int) -> WholeGame[Any]:
    from osrad_desktop.store.store import Store

    if not check(save_file):
        raise StoreError(f"There are no saved games in {save_file}.")
    with closing(Store(save_file)) as store:
        return store.whole(rules_of(store.name_of(game_id)), game_id)


@cache
def _easel() -> object:
    """Fonts and pictures need an application, though it shows nothing."""
    from PySide6.QtGui import QGuiApplication

    # Windows' offscreen platform has no system fonts, and neither it nor macOS is ever without a display.
    platform = ["-platform", "offscreen"] if os.name == "posix" and os.uname().sysname != "Darwin" else []
    return QGuiApplication.instance() or QGuiApplication(["osrad", *platform])


def _draw(order: Order, game: WholeGame[Any] | None, draft: Path, progress: Progress) -> None:
    if game and not isinstance(game.game.state, Weekend):
        raise Refusal("Only a weekend of OSRad has a film, a poster and printables. Export this game as .json or .md.")
    _easel()
    if draft.suffix == ".pdf":
        from osrad_desktop.export.osrad.paper.printables import Paper, write_printables

        write_printables(draft, Paper(order.paper), game.game.state if game else None, order.book)
    elif game and draft.suffix == ".png":
        from osrad_desktop.export.osrad.paper.poster import poster

        if not poster(game.game.state, game.log).save(str(draft)):
            raise OSError("the picture could not be saved")
    elif game:
        from osrad_desktop.export.mp4 import write_mp4
        from osrad_desktop.export.osrad.film.film import Film

        film = Film(game.game.state, game.log, order.seat, order.clip)
        write_mp4(film, draft, upright=order.upright, height=order.height, progress=progress)
