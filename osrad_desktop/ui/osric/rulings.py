"""What the referee may overrule: how long a die lasts, and the table of die sizes."""

from collections.abc import Callable, Sequence
from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE, LEFT
from osrad_desktop.art.osric.sums import paint_size
from osrad_desktop.art.theme import BONE, DANGER, DIM, SUN, TEAL, Face
from osrad_desktop.engine.osric.bonus import SetDuration, SetSizes, why_not_bands
from osrad_desktop.engine.osric.state import LEVELS, RECONSTRUCTION, ROUNDS, SIZES, Band, Fight
from osrad_desktop.engine.referee import why_not_now
from osrad_desktop.play.osric import words
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Block, Rect, column, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.referee.screen import RefereeScreen


def stepper(
    ui: Shell, rect: Rect, value: str, what: str, steps: Sequence[Callable[[], object]], why_not: Sequence[str | None]
) -> None:
    """A value between two arrows. `steps` and `why_not` are for the previous value, and the next."""
    x, y, width, height = rect
    ui.label((x + 54, y, width - 108, height), value, 26, BONE, Face.BOLD, CENTRE)
    for way, (arrow, name, left) in enumerate((("<", "Previous", x), (">", "Next", x + width - 54))):
        ui.button((left, y, 54, height), arrow, steps[way], why_not=why_not[way], says=f"{name} {what}", eager=True)


class Duration(Screen):
    fits_tv = False

    def __init__(self, screen: RefereeScreen[Fight], die: int) -> None:
        self.screen = screen
        self.ui = screen.ui
        self.die = die

    def compose(self) -> None:
        ui = self.ui
        state = self.screen.shown
        die = state.die(self.die)
        busy = why_not_now(state)
        ui.picture((360, 270, 1200, 520), controls.panel)
        ui.label((396, 294, 880, 70), words.kind(die), 44, TEAL if die.asset else DANGER, Face.HEADING)
        ui.button((1320, 298, 204, 60), "Close", ui.shut, key="Esc")
        ui.paragraph((400, 380, 1120, 200), f"“{die.story}”", 46, BONE, Face.MARKER, LEFT)
        ui.paragraph((400, 590, 1120, 70), words.standing(state, die), 28, DIM, align=LEFT)
        longest = "It can last no longer." if die.rounds in (None, ROUNDS[-1]) else None
        choices = (
            ("Bring it back" if die.expired else "One more round", "M", (die.rounds or 0) + 1, longest),
            ("Until ended", "U", None, "It already lasts until it is ended." if die.rounds is None else None),
            ("End it", "E", 0, "It has expired." if die.expired else None),
        )
        for (label, key, rounds, why_not), rect in zip(choices, columns((400, 680, 1124, 76), 3), strict=True):
            ui.button(rect, label, partial(self._set, rounds), key=key, why_not=busy or why_not, eager=bool(rounds))

    def _set(self, rounds: int | None) -> None:
        if self.screen.send(SetDuration(self.die, rounds)) and not rounds:
            self.ui.shut()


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
