"""The `Game` record of a refereed game."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from osrad_desktop.engine.referee import R
from osrad_desktop.export.story import journal
from osrad_desktop.play.game import Game, Pitch, Playable
from osrad_desktop.play.referee import RefereedGame
from osrad_desktop.play.table import Table

if TYPE_CHECKING:
    from osrad_desktop.ui.app.shell import Shell


def refereed(
    game: RefereedGame[R],
    screen: "Callable[[Shell, Table[R]], Playable]",
    paint_cover: Callable[..., None],
    tagline: str,
    blurb: str,
    preload: tuple[str, ...] = (),
) -> "Game[R, Shell]":
    return Game(
        rules=game.rules,
        title=game.title,
        screen=screen,
        demo=lambda demo, saves, dice: Table.start(game.rules, game.new(dice), saves, dice),
        story=partial(journal, game),
        paint_cover=paint_cover,
        pitch=Pitch(tagline, blurb, game.credit, game.new, preload),
    )
