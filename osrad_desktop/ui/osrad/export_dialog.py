"""A weekend's film, poster and printables, and the blank printables."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from osrad_desktop.art.draw import CENTRE, box, inset, pen, text_width
from osrad_desktop.art.export_icons import paint_miniature, paint_sheets
from osrad_desktop.art.ink import placed
from osrad_desktop.art.osrad.panels.export_icons import paint_poster
from osrad_desktop.art.theme import BONE, DIM, INK, PANEL, Face
from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.skater import MAX_CREW
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.export.osrad.writers import ExportOptions, why_no_footage
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.ui.app.export_dialog import ExportCard, Exports, card_row
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.app.sliced_work import SlicedWork
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Block, centred, column, grid, over, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.osrad.books.bookshelf import book_in_use
from osrad_desktop.ui.osrad.ending.posting import chapters_command, recap_command

# The first pages of the blank printables.
_SHEETS = ("A skater", "Spots and clocks", "The trick book", "The rules in short")
# A name that is wider than this cannot share a line with four other tabs.
_SHORT_NAME = 270


def _paint_still(
    painter: QPainter,
    rect: QRectF,
    state: Weekend,
    log: Sequence[Event],
    seat: int | None,
    clip: int | None,
    upright: bool,
) -> None:
    """An upright film leaves room for three frames, side by side."""
    from osrad_desktop.export.osrad.film.film import Film

    frame = QRectF(0, 0, 1080, 1920) if upright else QRectF(0, 0, 1920, 1080)
    film = Film(state, log, seat, clip, for_a_phone=upright)
    cuts = film.cuts[: 3 if upright else 1]
    scale = (rect.height() - 20) / frame.height()
    pitch = frame.width() * scale + 12
    for number, (start, shot) in enumerate(cuts):
        with placed(painter, rect.center().x() + 6 + pitch * (number - len(cuts) / 2), 10, scale):
            film.paint(painter, frame, start + min(2.1, shot.seconds * 0.9))


@dataclass(frozen=True)
class _Thumbnail:
    """A card's icon, which is painted again only when it is of another clip."""

    state: Weekend
    seat: int | None
    clip: int | None

    def __call__(self, painter: QPainter) -> None:
        from osrad_desktop.export.osrad.thumbnail import paint_thumbnail

        with placed(painter, -128, -72, 0.2):
            paint_thumbnail(painter, self.state, self.seat, self.clip)
        box(painter, QRectF(-128, -72, 256, 144), None, pen(BONE, 3), 3)


def _paint_sheet(painter: QPainter, rect: QRectF, book: Book, number: int) -> None:
    from osrad_desktop.export.osrad.paper.printables import pages
    from osrad_desktop.export.paper.forms import PAGE_WIDTH

    box(painter, rect, QColor("white"), radius=6)
    page = inset(rect, 18)
    scale = page.width() / PAGE_WIDTH
    with placed(painter, page.x(), page.y(), scale):
        list(pages(None, book))[number](painter, QRectF(0, 0, PAGE_WIDTH, page.height() / scale))


class _WithOptions(Exports):
    options: ExportOptions

    def __init__(self, ui: Shell, game_id: int | None = None) -> None:
        super().__init__(ui, OSRAD, game_id)

    def read(self) -> None:
        # These stand if the book cannot be read.
        self.options = ExportOptions()
        self.options = ExportOptions(book=book_in_use(self.ui))

    def tabs(self, parts: Parts, choices: Mapping[Any, str], chosen: object, field: str, ground: QColor) -> list[Block]:
        return [
            parts.tab(Command(label, partial(self._choose, {field: value})), value == chosen, ground)
            for value, label in choices.items()
        ]

    def papers(self, parts: Parts, ground: QColor) -> list[Block]:
        return self.tabs(parts, {"A4": "A4", "Letter": "Letter"}, self.options.paper, "paper", ground)

    def _choose(self, change: dict[str, Any]) -> None:
        if "seat" in change:
            self.options = self.options._replace(clip=None)
        self.options = self.options._replace(**change)
        self.ui.refresh()


class Printables(_WithOptions):
    def compose(self) -> None:
        parts = Parts(self.ui)
        sheets = (
            column(self._sheet(parts, number), parts.line(name, 24, BONE, Face.BOLD, CENTRE))
            for number, name in enumerate(_SHEETS)
        )
        save = self.saving("Save as PDF", "Space", "OSRad printables", ".pdf", None)
        papers = row(*self.papers(parts, INK), gap=8).wide(414)
        footer = row(centred(papers), space(), parts.main(save).wide(414))
        body = column(row(*sheets, gap=24), footer, gap=30)
        self.frame(parts, "Printables", "For a night with no screen", body, 1800)

    def _sheet(self, parts: Parts, number: int) -> Block:
        return parts.preview(paint_miniature, _paint_sheet, self.options.book, number).tall(586)


class WeekendExports(_WithOptions):
    weekend: Weekend | None = None
    log: tuple[Event, ...] = ()
    blank = False
    _copy_label = "Copy it"
    _copying: Iterator[None] | None = None

    def read(self) -> None:
        super().read()
        assert self.game_id
        self.weekend = self.ui.store.load(OSRAD, self.game_id).state
        self.title = self.weekend.video_name

    def compose(self) -> None:
        if not self.weekend:
            super().compose()
            return
        parts = Parts(self.ui)
        if reason := why_no_footage(self.weekend):
            body = column(card_row(parts, self.plain_cards()).tall(444), parts.note(reason).tall(80))
            self.frame(parts, "Take it away", self.title, body, 1240)
            return
        cards = [self._thumbnail(self.weekend), self._poster(parts), self._printables(parts), *self.plain_cards()]
        body = column(self._film(parts, self.weekend), card_row(parts, cards).filling(), gap=24)
        self.frame(parts, "Take it away", self.title, body, 1800)

    def plain_cards(self) -> list[ExportCard]:
        story, *others = super().plain_cards()
        assert self.game_id
        copy = Parts(self.ui).button(recap_command(self.ui, self.game_id, "Copy the recap"))
        return [story._replace(choices=copy), *others]

    def _choose(self, change: dict[str, Any]) -> None:
        if change.get("upright") and not self.log:
            self.ui.attempt(self._read_throws)
        super()._choose(change)

    def _read_throws(self) -> None:
        """Only the picture of an upright film needs the log, which is slow to read."""
        assert self.game_id
        self.log = tuple(self.ui.store.whole(OSRAD, self.game_id).log)

    def _film(self, parts: Parts, weekend: Weekend) -> Block:
        seat, clip, upright, height, *_ = self.options
        names = {None: "Whole video"} | {number: skater.name for number, skater in enumerate(weekend.skaters)}
        roomy = all(text_width(name, Face.HEADING, 17) <= _SHORT_NAME for name in names.values())
        everyone, *skaters = self.tabs(parts, names, seat, "seat", INK)
        if len(skaters) > MAX_CREW:
            roomy = False
            seats = row(everyone.wide(200), grid(skaters, 4, 2, 8), gap=8).tall(2 * parts.sizes.button + 8)
        elif roomy:
            seats = grid((everyone, *skaters), 5, 1, 8).tall(parts.sizes.button)
        else:
            seats = row(everyone.wide(200), grid(skaters, 2, 2, 8), gap=8).tall(2 * parts.sizes.button + 8)
        name = weekend.video_name
        if seat is None:
            clips = parts.line("Pick a skater for just their part, or for one clip.", 22, DIM)
        else:
            name += f" - {weekend.name_of(seat)}"
            filmed = range(len(weekend.skaters[seat].clips))
            choices = {None: "Part"} | {number: f"Clip {number + 1}" for number in filmed}
            clips = grid(self.tabs(parts, choices, clip, "clip", INK), 7, 1, 8)
        if clip is not None:
            name += f" {clip + 1}"
        shapes = self.tabs(parts, {False: "Wide", True: "Upright"}, upright, "upright", INK)
        heights = self.tabs(parts, {720: "720p", 1080: "1080p"}, height, "height", INK)
        music = parts.toggle(
            Command(
                "Music on" if self.options.music else "Music off",
                partial(self._choose, {"music": not self.options.music}),
            ),
            self.options.music,
        )
        assert self.game_id
        chapters = parts.button(chapters_command(self.ui, self.game_id)).wide(280)
        save = parts.main(self.saving("Save the film", "Space", name, ".mp4", self.game_id))
        about = (
            "Each clip opens with the throw that landed it." if upright and seat is not None else "An MP4, in stereo."
        )
        controls = column(
            row(parts.word("The film", 32, BONE, Face.HEADING), parts.line(about, 22, DIM)),
            seats,
            clips.tall(parts.sizes.button),
            row(row(*shapes, gap=8), row(*heights, gap=8), music.wide(240)),
            space().tall(20) if roomy else None,
            row(save, centred(parts.note("It is made while you play on.")), centred(chapters)),
            gap=11,
        )
        still = parts.preview(paint_miniature, _paint_still, weekend, self.log, seat, clip, upright)
        screen = over(still, parts.picture(box, INK)).wide(676).tall(388)
        return row(centred(screen), controls, gap=28)

    def _thumbnail(self, weekend: Weekend) -> ExportCard:
        save = self.saving("Save as JPG", "T", f"{self.title} thumbnail", ".jpg", self.game_id)
        icon = _Thumbnail(weekend, self.options.seat, self.options.clip)
        return ExportCard("Thumbnail", "The best trick of what you picked above.", icon, save)

    def _poster(self, parts: Parts) -> ExportCard:
        save = self.saving("Save as PNG", "P", self.title, ".png", self.game_id)
        copy = parts.button(Command(self._copy_label, partial(self.ui.attempt, self._copy), "C"))
        about = "The crew and their parts, for a wall."
        return ExportCard("The poster", about, paint_poster, save, copy)

    def _printables(self, parts: Parts) -> ExportCard:
        game_id = None if self.blank else self.game_id
        save = self.saving("Save as PDF", "R", f"{self.title} printables", ".pdf", game_id)
        blank = parts.toggle(Command("Blank", self._switch_blank), self.blank)
        a4, letter = self.papers(parts, PANEL)
        choices = row(a4.sharing(0.55), letter.sharing(1.1), blank, gap=6)
        about = "Skater and spot sheets, and the trick book."
        return ExportCard("Printables", about, paint_sheets, save, choices)

    def _switch_blank(self) -> None:
        self.blank = not self.blank
        self.ui.refresh()

    def _copy(self) -> None:
        from osrad_desktop.export.osrad.paper.poster import poster_in_stages

        if self._copying:
            return
        assert self.game_id
        whole = self.ui.store.whole(OSRAD, self.game_id)
        self._copying = self._to_clipboard(poster_in_stages(whole.game.state, whole.log, whole.game.take_backs))
        self._copy_label = "Copying"
        self._work = SlicedWork(self.ui, self, self._copying)
        self.ui.refresh()

    def _to_clipboard(self, stages: Iterator[QImage]) -> Iterator[None]:
        image = next(stages)
        yield
        for _ in stages:
            yield
        QGuiApplication.clipboard().setImage(image)
        self._copying = None
        self._copy_label = "Copied"

    def leave(self) -> None:
        super().leave()
        for _ in self._copying or ():
            pass
