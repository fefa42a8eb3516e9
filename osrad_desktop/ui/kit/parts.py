"""Words, buttons and pictures as blocks of a layout, at the theme's sizes."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from osrad_desktop.art import controls, draw
from osrad_desktop.art.theme import BONE, DIM, INK, Face
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.keyboard import key_label
from osrad_desktop.ui.kit.layout import Block, Rect, over, padded
from osrad_desktop.ui.kit.pieces import Paint
from osrad_desktop.ui.kit.sheet import Sheet

_LINE_HEIGHT = 1.5


class Parts:
    """Make one in each `compose`, since the sizes change with the settings."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.sizes = sheet.sizes

    def preview(self, paint: Paint, *data: Any, says: str = "") -> Block:
        """A picture that is slow to paint, and so follows the frame that answers a press."""

        def put(rect: Rect) -> None:
            with self.sheet.patiently():
                self.sheet.picture(rect, paint, *data, says=says)

        return Block(put)

    def line(
        self,
        words: str,
        size: int = 0,
        colour: QColor = BONE,
        face: Face = Face.TEXT,
        align: Qt.AlignmentFlag = draw.LEFT,
    ) -> Block:
        """One line, which is made smaller if it must be."""
        size = max(size or self.sizes.text, self.sizes.smallest)
        block = Block(lambda rect: self.sheet.label(rect, words, size, colour, face, align))
        return block.tall(round(size * _LINE_HEIGHT))

    def word(self, words: str, size: int = 0, colour: QColor = BONE, face: Face = Face.TEXT) -> Block:
        """A line that is only as wide as its words."""
        size = max(size or self.sizes.text, self.sizes.smallest)
        return self.line(words, size, colour, face).wide(draw.text_width(words, face, size) + 12)

    def title(self, words: str, align: Qt.AlignmentFlag = draw.LEFT) -> Block:
        return self.line(words, self.sizes.title, BONE, Face.HEADING, align)

    def heading(self, words: str) -> Block:
        return self.line(words, self.sizes.heading, DIM, Face.HEADING)

    def text(
        self,
        words: str,
        size: int = 0,
        colour: QColor = BONE,
        face: Face = Face.TEXT,
        align: Qt.AlignmentFlag = draw.TOP,
    ) -> Block:
        """A paragraph, as tall as it needs to be."""
        size = max(size or self.sizes.text, self.sizes.smallest)
        block = Block(
            lambda rect: self.sheet.paragraph(rect, words, size, colour, face, align),
            # A window's pixels are coarser than design units, so a little is kept to spare.
            height_at=lambda width: draw.paragraph_height(words, width - 4, size, face) + 4,
        )
        return padded(block, 4, 0)

    def note(self, words: str, align: Qt.AlignmentFlag = draw.TOP) -> Block:
        return self.text(words, self.sizes.note, DIM, Face.TEXT, align)

    def picture(self, paint: Paint, *data: Any, says: str = "", hint: str = "", solid: bool = False) -> Block:
        return Block(lambda rect: self.sheet.picture(rect, paint, *data, says=says, hint=hint, solid=solid))

    def panel(self, inside: Block, padding: float = 0) -> Block:
        return over(padded(inside, padding or self.sizes.padding), self.picture(controls.panel))

    def card(self, command: Command, paint: Paint, *data: Any, chosen: bool = False, eager: bool = False) -> Block:
        """A button that is painted as `paint(painter, rect, look, *data)`, and has no size of its own."""
        return Block(lambda rect: self.sheet.press(rect, command, paint, *data, chosen=chosen, eager=eager))

    def button(self, command: Command) -> Block:
        return self.card(command, controls.plain_button).tall(self.sizes.button)

    def tool(self, command: Command) -> Block:
        """A button that is only as wide as its label and its key need."""
        label = draw.text_width(command.label, Face.HEADING, max(20, self.sizes.smallest))
        key = draw.text_width(key_label(command.key), Face.BOLD, max(18, self.sizes.smallest))
        return self.button(command).wide(max(self.sizes.tool, label + key + 72))

    def main(self, command: Command) -> Block:
        return self.card(command, controls.main_button).tall(self.sizes.main_button)

    def tab(self, command: Command, chosen: bool, ground: QColor = INK) -> Block:
        """One of several, of which one is chosen."""
        return self.card(command, controls.tab, ground, chosen=chosen).tall(self.sizes.button)

    def toggle(self, command: Command, on: bool) -> Block:
        return self.card(command, controls.toggle_chip, chosen=on).tall(self.sizes.toggle)

    def typing(self, put: Callable[[Rect], object]) -> Block:
        """`put` calls `draft_field` with the rectangle."""
        return Block(put).tall(self.sizes.field)
