"""The table of die sizes, which the referee may overrule."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.osric.sums import paint_size
from osrad_desktop.art.theme import BONE, DIM, SUN, Face
from osrad_desktop.engine.osric.bonus import SetSizes, why_not_bands
from osrad_desktop.engine.osric.state import LEVELS, RECONSTRUCTION, SIZES, Band, Fight
from osrad_desktop.play.osric import words
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Block, column, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.referee.screen import RefereeScreen


class DieSizes(Screen):
    def __init__(self, screen: RefereeScreen[Fight]) -> None:
        self.screen = screen
        self.ui = screen.ui

    def compose(self) -> None:
        self.ui.tv = True
        parts = Parts(self.ui)
        bands = self.screen.shown.bands
        standing = "A reconstruction" if bands == RECONSTRUCTION else "A reconstruction, edited"
        about = (
            "Our copy of the rules has lost this table, so it is our best guess. Press a die to change it, "
            "and the arrows to move the level at which it starts. Dice that already exist keep their size."
        )
        same = "This is the reconstruction." if bands == RECONSTRUCTION else None
        restore = Command("Restore our guess", partial(self._set, RECONSTRUCTION), "R", same)
        body = column(
            parts.text(about, 28, DIM),
            row(*(self._band(parts, index) for index in range(len(bands)))),
            row(parts.line(standing, 38, SUN, Face.MARKER), parts.tool(restore)),
            gap=24,
        )
        dialog(parts, "Die sizes", body, self.ui.shut, width=1680)

    def _band(self, parts: Parts, index: int) -> Block:
        bands = self.screen.shown.bands
        band = bands[index]
        levels = words.levels(bands, index)
        larger = SIZES[(SIZES.index(band.sides) + 1) % len(SIZES)]
        grow = partial(self._set, self._with(index, Band(band.level, larger)))
        die = Command(f"Levels {levels}: d{band.sides}", grow, str(index + 1))

        def arrow(label: str, name: str, step: int) -> Block:
            moved = self._with(index, Band(min(band.level + step, LEVELS[-1]), band.sides))
            says = f"{name} start of band {index + 1}"
            command = Command(label, partial(self._set, moved), why_not=why_not_bands(moved), says=says)
            return parts.card(command, controls.plain_button, 28, eager=True).wide(64)

        span = parts.line(levels, 30, BONE, Face.BOLD, CENTRE)
        return column(
            parts.card(die, paint_size, band.sides, eager=True).tall(280),
            parts.line("Level or Hit Dice", 26, DIM, Face.TEXT, CENTRE),
            row(arrow("<", "Previous", -1), span, arrow(">", "Next", 1), gap=4).tall(64),
            gap=6,
        )

    def _with(self, index: int, band: Band) -> tuple[Band, ...]:
        bands = self.screen.shown.bands
        return (*bands[:index], band, *bands[index + 1 :])

    def _set(self, bands: tuple[Band, ...]) -> None:
        self.screen.send(SetSizes(bands))
