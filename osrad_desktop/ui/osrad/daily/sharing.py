"""Copying a result, to paste to friends."""

from functools import partial

from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.osrad.daily import share_text
from osrad_desktop.play.osrad.daily_diary import Diary
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.osrad.copied import copy


def read_diary(ui: Shell) -> Diary:
    """From the file, since a score is written with the weekend's last step and not through the window's settings."""
    return Diary(dict(read_shelf(ui.file.path, most=0).settings))


def share_command(ui: Shell, token: str) -> Command:
    hint = "Copy a few lines to send to friends. They give nothing away."
    return Command("Share", partial(ui.attempt, partial(_share, ui, token)), "S", hint=hint)


def _share(ui: Shell, token: str) -> None:
    diary = read_diary(ui)
    done = diary.find(token)
    if not done or not done.score:
        raise Refusal("This try is not on this save file's calendar.")
    copy(ui, share_text(diary, done), large=True)
