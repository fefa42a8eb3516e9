"""Things to take away, and bringing a game back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QPainter

from osrad_desktop.art import controls, export_icons
from osrad_desktop.art.draw import CENTRE, box, inset
from osrad_desktop.art.ink import placed
from osrad_desktop.art.theme import BONE, DIM, INK, PANEL, SUN, Face
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import Refusal
from osrad_desktop.export.orders import Order
from osrad_desktop.play.file_names import file_name
from osrad_desktop.play.saves import Rules
from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.confirm_replace import ask_before_replacing
from osrad_desktop.ui.app.export_job import ExportJob
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.file_dialog import choose_file
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.books.bookshelf import book_in_use

_BUSY = "One export at a time: the last is still being made."
_PAPERS = {"A4": "A4", "Letter": "Letter"}
# The first pages of the blank printables.
_SHEETS = ("A skater", "Spots and clocks", "The trick book", "The rules in short")


def _paint_still(
    painter: QPainter, rect: QRectF, state: Weekend, seat: int | None, clip: int | None, upright: bool
) -> None:
    from osrad_desktop.export.osrad.film.film import Film

    box(painter, rect, INK)
    frame = QRectF(0, 0, 1080, 1920) if upright else QRectF(0, 0, 1920, 1080)
    film = Film(state, (), seat, clip)
    scale = (rect.height() - 20) / frame.height()
    painter.translate((rect.width() - frame.width() * scale) / 2, 10)
    painter.scale(scale, scale)
    painter.setClipRect(frame)
    film.paint(painter, frame, min(1.8, film.seconds / 2))


def _paint_sheet(painter: QPainter, rect: QRectF, book: Book, number: int) -> None:
    from osrad_desktop.export.osrad.paper.printables import pages
    from osrad_desktop.export.osrad.paper.stationery import PAGE_WIDTH

    box(painter, rect, QColor("white"), radius=6)
    page = inset(rect, 18)
    scale = page.width() / PAGE_WIDTH
    with placed(painter, page.x(), page.y(), scale):
        list(pages(None, book))[number](painter, QRectF(0, 0, PAGE_WIDTH, page.height() / scale))


def import_game(ui: Shell, then: Callable[[], object]) -> None:
    def chosen(path: Path) -> None:
        from osrad_desktop.export.game_file import read_game
        from osrad_desktop.store import imports

        try:
            imported = imports.import_game(ui.store, read_game(path))
        except (Refusal, StoreError) as error:
            ui.tell(str(error))
        else:
            ui.notice = "" if imported.added else imported.news
            then()

    choose_file(ui, "Import a game", "Exported games (*.json);;All files (*)", chosen)


class Exports(Screen):
    """With no game, it offers only blank printables."""

    fits_tv = False

    def __init__(self, ui: Shell, rules: Rules[Any] | None = None, game_id: int | None = None) -> None:
        self.ui = ui
        self.rules = rules
        self.game_id = game_id
        self.order = Order(Path(), ui.file.path, game_id)
        self.title = "OSRad"
        self.problem = ""
        self.weekend: Weekend | None = None
        self.blank = rules is None
        self.copied = False
        try:
            self.order = self.order._replace(book=book_in_use(ui))
            if rules and game_id:
                state = ui.store.load(rules, game_id).state
                self.weekend = state if isinstance(state, Weekend) else None
                self.title = self.weekend.video_name if self.weekend else rules.headline(state)[0]
        except StoreError as error:
            self.problem = ui.notice = str(error)

    def compose(self) -> None:
        ui = self.ui
        weekend = self.weekend
        if not self.rules:
            self._blank_sheets()
            return
        cards = [self._story, self._game]
        cards = [self._poster, self._printables, *cards] if weekend else cards
        left, top, width, height = (60, 40, 1800, 1000) if weekend else (440, 250, 1040, 580)
        ui.picture((left, top, width, height), controls.panel)
        ui.label((left + 32, top + 20, 400, 70), "Take it away", 44, BONE, Face.HEADING)
        ui.label((left + 440, top + 20, width - 700, 70), self.title, 34, SUN, Face.MARKER)
        ui.button((left + width - 240, top + 24, 204, 60), "Close", ui.shut, key="Esc")
        if weekend:
            self._film(weekend)
        row = left + 36, top + height - 476, width - 72, 444
        for card, rect in zip(cards, columns(row, len(cards), 20), strict=True):
            card(rect)

    def _blank_sheets(self) -> None:
        ui = self.ui
        ui.picture((60, 90, 1800, 900), controls.panel)
        ui.label((92, 110, 400, 70), "Printables", 44, BONE, Face.HEADING)
        ui.label((440, 110, 1100, 70), "For a night with no screen", 34, SUN, Face.MARKER)
        ui.button((1620, 114, 204, 60), "Close", ui.shut, key="Esc")
        for number, (name, rect) in enumerate(zip(_SHEETS, columns((96, 204, 1728, 586), 4, 24), strict=True)):
            with ui.patiently():
                ui.picture(rect, _paint_sheet, self.order.book, number)
            ui.label((rect[0], 798, rect[2], 44), name, 24, BONE, Face.BOLD, CENTRE)
        self._tabs((96, 888, 414, 58), "paper", _PAPERS, 2)
        save = partial(self._save, f"{self.title} printables", ".pdf")
        ui.button((1410, 876, 414, 82), "Save as PDF", save, controls.main_button, key="Space", why_not=self._why_not)

    def _film(self, weekend: Weekend) -> None:
        ui = self.ui
        order = self.order
        ui.picture((96, 152, 676, 388), _paint_still, weekend, order.seat, order.clip, order.upright)
        ui.label((796, 148, 400, 50), "The film", 32, BONE, Face.HEADING)
        ui.label((1000, 148, 820, 50), "An MP4, with sound.", 22, DIM)
        parts = {None: "Whole video"} | {seat: skater.name for seat, skater in enumerate(weekend.skaters)}
        self._tabs((800, 210, 1024, 58), "seat", parts, 5)
        if order.seat is None:
            ui.label((796, 280, 1024, 58), "Pick a skater for just their part, or for one clip.", 22, DIM)
        else:
            clips = weekend.skaters[order.seat].clips
            self._tabs(
                (800, 280, 1024, 58), "clip", {None: "Part"} | {n: f"Clip {n + 1}" for n in range(len(clips))}, 7
            )
        self._tabs((800, 350, 504, 58), "upright", {False: "Wide", True: "Upright"}, 2)
        self._tabs((1320, 350, 504, 58), "height", {720: "720p", 1080: "1080p"}, 2)
        name = weekend.video_name if order.seat is None else f"{weekend.video_name} - {weekend.name_of(order.seat)}"
        name += "" if order.clip is None else f" {order.clip + 1}"
        film = partial(self._save, name, ".mp4")
        ui.button((800, 458, 504, 82), "Save the film", film, controls.main_button, key="Space", why_not=self._why_not)
        ui.paragraph((1324, 464, 500, 76), "It is made in the background, so you can go on playing.", 22, DIM)

    def _tabs(self, rect: Rect, choice: str, options: dict[Any, str], across: int, ground: object = INK) -> None:
        for (value, label), tab in zip(options.items(), columns(rect, across, 8), strict=False):
            pick = partial(self._choose, choice, value)
            chosen = getattr(self.order, choice) == value
            self.ui.button(tab, label, pick, controls.tab, ground, chosen=chosen)

    def _card(self, rect: Rect, kind: str, about: str, suffix: str, key: str) -> Rect:
        """Returns the room that is left for choices."""
        x, y, width, height = rect
        self.ui.picture(rect, export_icons.paint_takeaway, kind, about, suffix, says=f"{kind}. {about}")
        save = partial(self._save, self.title + " printables" * (suffix == ".pdf"), suffix)
        place = (x + 16, y + height - 80, width - 32, 64)
        label = f"Save as {suffix[1:].upper()}"
        self.ui.button(place, label, save, key=key, why_not=self._why_not)
        return x + 16, y + height - 142, width - 32, 50

    def _poster(self, rect: Rect) -> None:
        room = self._card(rect, "The poster", "The crew, their parts and the best trick, for a wall.", ".png", "P")
        self.ui.button(room, "Copied" if self.copied else "Copy it", self._copy, key="C")

    def _printables(self, rect: Rect) -> None:
        about = "Skater sheets, a spot and clock sheet, and the trick book."
        x, y, width, height = self._card(rect, "Printables", about, ".pdf", "R")
        share = width * 0.62
        self._tabs((x, y, share, height), "paper", _PAPERS, 2, PANEL)
        switch = (x + share + 8, y, width - share - 8, height)
        self.ui.button(switch, "Blank", self._switch_blank, controls.toggle_chip, chosen=self.blank)

    def _story(self, rect: Rect) -> None:
        self._card(rect, "The story", "All that happened, told in order, as Markdown.", ".md", "S")

    def _game(self, rect: Rect) -> None:
        about = "To carry on somewhere else: import it there, under Past weekends."
        self._card(rect, "The whole game", about, ".json", "G")

    @property
    def _why_not(self) -> str | None:
        busy = self.ui.export_job and not self.ui.export_job.finished
        return self.problem or (_BUSY if busy else None)

    def _choose(self, choice: str, value: Any) -> None:
        changes: dict[str, Any] = {"seat": value, "clip": None} if choice == "seat" else {choice: value}
        self.order = self.order._replace(**changes)
        self.ui.refresh()

    def _switch_blank(self) -> None:
        self.blank = not self.blank
        self.ui.refresh()

    def _copy(self) -> None:
        from osrad_desktop.export.osrad.paper.poster import poster

        assert self.rules and self.game_id
        try:
            whole = self.ui.store.whole(self.rules, self.game_id)
        except StoreError as error:
            self.ui.tell(str(error))
            return
        QGuiApplication.clipboard().setImage(poster(whole.game.state, whole.log))
        self.copied = True
        self.ui.refresh()

    def _save(self, name: str, suffix: str) -> None:
        order = self.order._replace(game=None) if suffix == ".pdf" and self.blank else self.order

        def start(path: Path, overwrite: bool) -> None:
            if self.ui.export_job:
                self.ui.export_job.stop()
            self.ui.export_job = ExportJob(self.ui, order._replace(out=path, overwrite=overwrite))
            self.ui.notice = ""
            self.ui.refresh()

        kinds = f"{suffix[1:].upper()} files (*{suffix})"
        choose_file(self.ui, "Export", kinds, partial(ask_before_replacing, self.ui, start), file_name(name, suffix))
