"""Copying what goes with a weekend when it is posted: its recap, and its film's chapters."""

from functools import partial

from PySide6.QtGui import QGuiApplication

from osrad_desktop.art.theme import BONE
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import column
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen

_LINES_SHOWN = 12


def recap_command(ui: Shell, game_id: int, label: str = "Recap") -> Command:
    hint = "Copy the story in a paragraph, ready to post."
    return Command(label, partial(ui.attempt, partial(_copy_recap, ui, game_id)), "Y", hint=hint)


def chapters_command(ui: Shell, game_id: int) -> Command:
    hint = "Copy the whole video's timestamps, for its description on YouTube."
    return Command("Copy chapters", partial(ui.attempt, partial(_copy_chapters, ui, game_id)), "H", hint=hint)


def _copy_recap(ui: Shell, game_id: int) -> None:
    from osrad_desktop.export.osrad.recap import recap

    whole = ui.store.whole(OSRAD, game_id)
    _copy(ui, recap(whole.game.state, whole.log, whole.game.take_backs), "Paste it wherever your friends are.")


def _copy_chapters(ui: Shell, game_id: int) -> None:
    from osrad_desktop.export.osrad.chapters import film_timestamps
    from osrad_desktop.export.osrad.film.film import Film

    whole = ui.store.whole(OSRAD, game_id)
    _copy(ui, film_timestamps(Film(whole.game.state, whole.log)), "Paste them into the whole video's description.")


def _copy(ui: Shell, words: str, advice: str) -> None:
    QGuiApplication.clipboard().setText(words)
    ui.open(Posting(ui, words, advice, ui.overlay))


class Posting(Screen):
    def __init__(self, ui: Shell, words: str, advice: str, under: Screen | None) -> None:
        self.ui = ui
        self._under = under
        lines = words.splitlines()
        self._words = "\n".join(lines if len(lines) <= _LINES_SHOWN else (*lines[: _LINES_SHOWN - 1], "…"))
        self._advice = advice

    def compose(self) -> None:
        parts = Parts(self.ui)
        body = column(parts.text(self._words, 32, BONE), parts.note(self._advice), gap=24)
        dialog(parts, "Copied", body, partial(self.ui.open, self._under), width=1400, close_keys=("Space",))
