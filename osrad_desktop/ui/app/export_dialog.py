"""Things to take away from any game: its story, and the whole of it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtGui import QPainter

from osrad_desktop.art import export_icons
from osrad_desktop.art.draw import box
from osrad_desktop.art.theme import BONE, INK, SUN, Face
from osrad_desktop.export.request import ExportRequest
from osrad_desktop.play.file_names import file_name
from osrad_desktop.play.saves import Rules
from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.confirm_replace import ask_before_replacing
from osrad_desktop.ui.app.export_job import ExportJob
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.file_dialog import choose_file
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Block, column, over, padded, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen


class ExportCard(NamedTuple):
    name: str
    about: str
    icon: Callable[[QPainter], None]
    save: Command
    choices: Block = space()


def card_row(parts: Parts, cards: Sequence[ExportCard]) -> Block:
    """Their headings and buttons line up, however long the words between."""

    def across(part: Callable[[ExportCard], Block], margin: float) -> Block:
        return row(*(padded(part(card), margin, 0) for card in cards), gap=20)

    contents = column(
        across(lambda card: parts.preview(export_icons.paint_miniature, export_icons.paint_icon, card.icon), 0),
        across(lambda card: parts.line(card.name, 28, BONE, Face.HEADING), 18),
        row(across(lambda card: parts.note(card.about), 18), space().wide(0).tall(68), gap=0),
        across(lambda card: card.choices, 16).tall(50),
        space().tall(12),
        across(lambda card: parts.button(card.save), 16).tall(64),
        space().tall(16),
        gap=0,
    )
    return over(contents, across(lambda card: parts.picture(box, INK), 0))


class Exports(Screen):
    def __init__(self, ui: Shell, rules: Rules[Any], game_id: int | None) -> None:
        self.ui = ui
        self.rules = rules
        self.game_id = game_id
        self.title = "OSRad"
        self.problem = ""
        # For the game's own writers.
        self.options: Any = None
        try:
            self.read()
        except StoreError as error:
            self.problem = ui.notice = str(error)

    def read(self) -> None:
        assert self.game_id
        self.title, _ = self.rules.headline(self.ui.store.load(self.rules, self.game_id).state)

    def compose(self) -> None:
        parts = Parts(self.ui)
        self.frame(parts, "Take it away", self.title, card_row(parts, self.plain_cards()).tall(444), 1040)

    def frame(self, parts: Parts, title: str, subtitle: str, body: Block, width: float) -> None:
        beside = parts.line(subtitle, 34, SUN, Face.MARKER).wide(width - 692).tall(70)
        dialog(parts, title, body, self.ui.shut, beside, width=width)

    def plain_cards(self) -> list[ExportCard]:
        story = self.saving("Save as MD", "S", self.title, ".md", self.game_id)
        whole = self.saving("Save as JSON", "G", self.title, ".json", self.game_id)
        to_import = "To import elsewhere, under Past weekends."
        return [
            ExportCard("The story", "All that happened, told in order, as Markdown.", export_icons.paint_story, story),
            ExportCard("The whole game", to_import, export_icons.paint_game, whole),
        ]

    def saving(self, label: str, key: str, name: str, suffix: str, game_id: int | None) -> Command:
        return Command(label, partial(self._save, name, suffix, game_id), key, self.problem or why_not_export(self.ui))

    def _save(self, name: str, suffix: str, game_id: int | None) -> None:
        ui = self.ui
        choose_export(ui, lambda out: ExportRequest(out, ui.file.path, game_id, options=self.options), name, suffix)


def why_not_export(ui: Shell) -> str | None:
    busy = ui.export_job and not ui.export_job.finished
    return "One export at a time: the last is still being made." if busy else None


def choose_export(ui: Shell, request: Callable[[Path], ExportRequest], name: str, suffix: str) -> None:
    """Ask where it is to go, and start it."""

    def start(path: Path, overwrite: bool) -> None:
        if ui.export_job:
            ui.export_job.stop()
        ui.export_job = ExportJob(ui, request(path)._replace(overwrite=overwrite))
        ui.notice = ""
        ui.refresh()

    kinds = f"{suffix[1:].upper()} files (*{suffix})"
    choose_file(ui, "Export", kinds, partial(ask_before_replacing, ui, start), file_name(name, suffix))
