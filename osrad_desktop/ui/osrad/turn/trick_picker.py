"""The whole trick book, from which a call is put together."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import CENTRE, TOP, on_tv, text
from osrad_desktop.art.osrad.panels.attempt_panel import paint_about
from osrad_desktop.art.osrad.panels.cards import CallCard, paint_call_card
from osrad_desktop.art.theme import BONE, DIM, INK, Face
from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, OLLIE, Approach, Book, Part, Trick
from osrad_desktop.play.osrad.glossary import about
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns, grid


def _paint_entry(painter: QPainter, rect: QRectF, look: controls.Look, body: tuple[int, ...], colour: QColor) -> None:
    controls.card(painter, rect, look, colour, INK)
    if on_tv(painter):
        text(painter, QRectF(16, 3, rect.width() - 24, 32), look.label, 23, BONE, Face.BOLD)
        paint_row(painter, 17, 38, body, 26)
        return
    width = 36 * len(body)
    text(painter, rect.adjusted(18, 0, -width - 14, 0), look.label, 23, BONE, Face.BOLD)
    paint_row(painter, rect.right() - width - 8, rect.center().y() - 16, body, 30)


class BookOverlay(Screen):
    def __init__(
        self,
        ui: Shell,
        book: Book,
        approach: Approach,
        offer: Callable[[Trick], CallCard],
        colour: QColor,
        take: Callable[[Trick], None],
    ) -> None:
        self.ui = ui
        self.book = book
        self.approach = approach
        self.offer = offer
        self.colour = colour
        self.take = take
        self.parts: tuple[Part, ...] = ()

    def compose(self) -> None:
        ui = self.ui
        ui.picture((24, 30, 1872, 1020), controls.panel)
        ui.label((56, 48, 600, 70), "The trick book", 44, BONE, Face.HEADING)
        ui.button((1660, 54, 204, 60), "Close", ui.shut, key="Esc")
        for heading, parts, (x, *_) in zip(
            ("Flips", "Grinds"), (FLIPS, GRINDS), columns((56, 0, 1320, 0), 2, 32), strict=True
        ):
            ui.label((x, 128, 600, 40), heading, 26, DIM, Face.HEADING)
            cells = grid((x, 176, 644, 790), 2, 10, 8)
            for part, rect in zip(parts, cells[::2] + cells[1::2], strict=True):
                data = self.book.body(part), self.colour
                ui.button(rect, part.name, partial(self._pick, part), _paint_entry, *data, chosen=part in self.parts)
        rebuilt = "This book is a reconstruction: the printed pictures are lost."
        origin = rebuilt if self.book == Book() else f"From “{self.book.name}”."
        ui.label((56, 982, 1320, 44), f"{origin} Each trick ends with a 4, the stomp.", 21, DIM)
        ui.paragraph(
            (1412, 176, 452, 116),
            "Pick a flip or a grind. Pick one of each for a combo, in the order that you do them.",
            23,
        )
        for approach, rect in zip(Approach, columns((1412, 296, 452, 52), 3, 8), strict=True):
            ui.button(
                rect, approach, partial(self._turn, approach), controls.tab, INK, chosen=approach is self.approach
            )
        trick = Trick(self.parts, self.approach)
        why_not = "Pick a trick first."
        if self.parts:
            offer = self.offer(trick)
            look = controls.Look(trick.name, chosen=True)
            why_not = offer.refusal
            ui.picture((1412, 368, 452, 206), paint_call_card, look, offer, self.colour, says=trick.name)
            ui.picture((1416, 782, 448, 252), paint_about, about(trick), TOP, says=about(trick))
        else:
            ui.label((1412, 368, 452, 206), "Nothing picked", 30, DIM, Face.MARKER, CENTRE)
        swap = None if trick.combo else "Only a combo has two halves."
        ui.button((1412, 594, 452, 64), "Swap the order", self._swap, key="X", why_not=swap)
        take = partial(self._take, trick)
        ui.button(
            (1412, 686, 452, 82),
            "That one",
            take,
            controls.main_button,
            self.colour,
            key="Space",
            why_not=why_not or None,
        )

    def _pick(self, part: Part) -> None:
        others = tuple(other for other in self.parts if other.kind is not part.kind and OLLIE not in (part, other))
        self.parts = others if part in self.parts else (*others, part)
        self.ui.refresh()

    def _turn(self, approach: Approach) -> None:
        self.approach = approach
        self.ui.refresh()

    def _swap(self) -> None:
        self.parts = self.parts[::-1]
        self.ui.refresh()

    def _take(self, trick: Trick) -> None:
        self.take(trick)
        self.ui.shut()
