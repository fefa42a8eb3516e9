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
from osrad_desktop.ui.kit.layout import Rect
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
    fits_tv = False

    def __init__(self, screen: RefereeScreen[Fight]) -> None:
        self.screen = screen
        self.ui = screen.ui

    def compose(self) -> None:
        ui = self.ui
        bands = self.screen.shown.bands
        ui.picture((200, 170, 1520, 740), controls.panel)
        ui.label((236, 194, 320, 70), "Die sizes", 44, BONE, Face.HEADING)
        standing = "A reconstruction" if bands == RECONSTRUCTION else "A reconstruction, edited"
        ui.label((540, 194, 700, 70), standing, 38, SUN, Face.MARKER)
        ui.button((1476, 198, 204, 60), "Close", ui.shut, key="Esc")
        about = (
            "Our copy of the rules has lost this table, so it is our best guess. Press a die to change it, "
            "and the arrows to move the level at which it starts. Dice that already exist keep their size."
        )
        ui.paragraph((240, 280, 1440, 80), about, 26, DIM)
        for index, (band, (x, y, width, _)) in enumerate(
            zip(bands, columns((240, 380, 1440, 0), len(bands)), strict=True)
        ):
            levels = words.levels(bands, index)
            larger = SIZES[(SIZES.index(band.sides) + 1) % len(SIZES)]
            grow = partial(self._set, self._with(index, Band(band.level, larger)))
            ui.button((x, y, width, 280), f"Levels {levels}: d{band.sides}", grow, paint_size, band.sides, eager=True)
            ui.label((x, y + 290, width, 32), "LEVEL OR HIT DICE", 18, DIM, Face.BOLD, CENTRE)
            moved = [self._with(index, Band(min(band.level + step, LEVELS[-1]), band.sides)) for step in (-1, 1)]
            steps = [partial(self._set, one) for one in moved]
            why_not = [why_not_bands(one) for one in moved]
            stepper(ui, (x, y + 326, width, 58), levels, f"start of band {index + 1}", steps, why_not)
        same = "This is the reconstruction." if bands == RECONSTRUCTION else None
        ui.button((1260, 812, 420, 64), "Restore our guess", partial(self._set, RECONSTRUCTION), why_not=same)

    def _with(self, index: int, band: Band) -> tuple[Band, ...]:
        bands = self.screen.shown.bands
        return (*bands[:index], band, *bands[index + 1 :])

    def _set(self, bands: tuple[Band, ...]) -> None:
        self.screen.send(SetSizes(bands))
