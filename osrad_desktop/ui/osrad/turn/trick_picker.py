"""The whole trick book, from which a call is put together."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import CENTRE, text
from osrad_desktop.art.osrad.panels.cards import CallCard, paint_call_card
from osrad_desktop.art.theme import BONE, DIM, INK, Face
from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, OLLIE, Approach, Book, Part, Trick
from osrad_desktop.play.osrad.glossary import about
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Block, column, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.books.trick_grid import trick_grid


def _paint_entry(painter: QPainter, rect: QRectF, look: controls.Look, body: tuple[int, ...], colour: QColor) -> None:
    controls.card(painter, rect, look, colour, INK)
    text(painter, QRectF(16, 3, rect.width() - 24, 32), look.label, 28, BONE, Face.BOLD)
    paint_row(painter, 17, 38, body, 26)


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
        # Like the rest of a turn, it is read from across the room.
        self.ui.tv = True
        parts = Parts(self.ui)
        kinds = (
            column(parts.heading(name), trick_grid(kind, partial(self._entry, parts), 6).tall(760), gap=6)
            for name, kind in (("Flips", FLIPS), ("Grinds", GRINDS))
        )
        rebuilt = "This book is a reconstruction: the printed pictures are lost."
        origin = rebuilt if self.book == Book() else f"From “{self.book.name}”."
        tricks = column(
            row(*kinds, gap=32), parts.text(f"{origin} Each trick ends with a 4, the stomp.", 21, DIM), gap=12
        )
        dialog(
            parts,
            "The trick book",
            row(tricks, self._call(parts).wide(max(452, 20 * parts.sizes.smallest)), gap=36),
            self.ui.shut,
            width=1872,
        )

    def _entry(self, parts: Parts, part: Part) -> Block:
        pick = Command(part.name, partial(self._pick, part))
        return parts.card(pick, _paint_entry, self.book.body(part), self.colour, chosen=part in self.parts)

    def _call(self, parts: Parts) -> Block:
        trick = Trick(self.parts, self.approach)
        if self.parts:
            offer = self.offer(trick)
            why_not = offer.refusal or None
            card = parts.picture(
                paint_call_card, controls.Look(trick.name, chosen=True), offer, self.colour, says=trick.name
            )
        else:
            why_not = "Pick a trick first."
            card = parts.line("Nothing picked", 30, DIM, Face.MARKER, CENTRE)
        how = "Pick a flip or a grind. Pick one of each for a combo, in the order that you do them."
        tabs = (parts.tab(Command(one, partial(self._turn, one)), one is self.approach) for one in Approach)
        swap = Command("Swap the order", self._swap, "X", None if trick.combo else "Only a combo has two halves.")
        take = Command("That one", partial(self._take, trick), "Space", why_not)
        return column(
            space().tall(20),
            parts.text(how, 23).tall(110),
            row(*tabs, gap=8).tall(52),
            card.tall(206),
            parts.button(swap),
            parts.card(take, controls.main_button, self.colour).tall(parts.sizes.main_button),
            parts.text(about(trick), 28, DIM) if self.parts else space(),
            gap=16,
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
