"""Copying what goes with a weekend when it is posted: its recap, and its film's chapters."""

from functools import partial

from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.osrad.copied import copy


def recap_command(ui: Shell, game_id: int, label: str = "Recap") -> Command:
    hint = "Copy the story in a paragraph, ready to post."
    return Command(label, partial(ui.attempt, partial(_copy_recap, ui, game_id)), "Y", hint=hint)


def chapters_command(ui: Shell, game_id: int) -> Command:
    hint = "Copy the whole video's timestamps, for its description on YouTube."
    return Command("Copy chapters", partial(ui.attempt, partial(_copy_chapters, ui, game_id)), "H", hint=hint)


def _copy_recap(ui: Shell, game_id: int) -> None:
    from osrad_desktop.export.osrad.recap import recap

    whole = ui.store.whole(OSRAD, game_id)
    copy(ui, recap(whole.game.state, whole.log, whole.game.take_backs))


def _copy_chapters(ui: Shell, game_id: int) -> None:
    from osrad_desktop.export.osrad.chapters import film_timestamps
    from osrad_desktop.export.osrad.film.film import Film

    whole = ui.store.whole(OSRAD, game_id)
    copy(ui, film_timestamps(Film(whole.game.state, whole.log)), "Paste them into the whole video's description.")
