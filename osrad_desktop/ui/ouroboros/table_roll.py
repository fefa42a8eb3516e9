"""A roll on one of the game's tables, with the table laid out, so that the referee can pick from it instead."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.ouroboros.plaques import paint_well
from osrad_desktop.art.ouroboros.scene import paint_row
from osrad_desktop.engine.flow import Throw
from osrad_desktop.engine.ouroboros.exploring import RollAttitude, RollDepletion, RollEncounter, RollWeather
from osrad_desktop.engine.ouroboros.montage import RollFortune
from osrad_desktop.engine.ouroboros.state import DEPLETIONS, ENCOUNTERS, FORTUNES, Adventure
from osrad_desktop.engine.ouroboros.tables import Decree
from osrad_desktop.play.ouroboros import words
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.ouroboros.desk import MAIN, SECOND, Desk, Host

_SHIFTS = (("colder", "hotter"), ("windier", "calmer"), ("drier", "wetter"))
_TABLES: dict[type, tuple[tuple[str, ...], ...]] = {
    RollEncounter: (ENCOUNTERS,),
    RollDepletion: (DEPLETIONS,),
    RollFortune: (tuple(f"Gain: {one}" for one in FORTUNES), tuple(f"Lose: {one}" for one in FORTUNES)),
    RollAttitude: (words.CONFIDENCE, ("hostile", "friendly") * 3),
    RollWeather: (words.HEAT, words.CALM, words.WET),
}


def _results(state: Adventure) -> tuple[tuple[str, ...], ...]:
    """The six of each die."""
    if isinstance(state.prompt, RollWeather) and state.weather:
        return tuple((down, down, "no change", "no change", up, up) for down, up in _SHIFTS)
    return _TABLES.get(type(state.prompt), ())


class TableRoll(Desk):
    """It is seen only if the dice are real, or the referee is picking."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._rows: dict[int, int] = {}

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        assert isinstance(state.prompt, Throw)
        tables = _results(state)
        purpose = state.prompt.roll(state).purpose
        self.heading(f"Roll for {purpose.partition(':')[0]}", "Or pick from the table." if tables else "")
        due = next((die for die in range(len(tables)) if die not in self._rows), 0)
        if tables:
            ui.picture((12, 710 - 114 * len(tables), 1424, 14 + 114 * len(tables)), paint_well)
        for die, table in enumerate(tables):
            room = (24, 722 - 114 * (len(tables) - die), 1400, 104)
            for face, (what, rect) in enumerate(zip(table, columns(room, 6, 10), strict=True), 1):
                # The digits are the keypad's while real dice are typed.
                key = str(face) if die == due and not state.real_dice else ""
                pick = Command(what, partial(self._pick, die, face), key, says=f"Pick {face}: {what}")
                ui.press(rect, pick, paint_row, face, chosen=self._rows.get(die) == face)
        self.host.roll_button(MAIN)
        if self._rows:
            ui.button(SECOND, "Pick afresh", self._forget, controls.under_button, key="X")

    def _pick(self, die: int, face: int) -> None:
        self._rows[die] = face
        if len(self._rows) == len(_results(self.state)):
            self.host.send(Decree(tuple(face for _, face in sorted(self._rows.items()))))
            self._rows = {}
        self.ui.refresh()

    def _forget(self) -> None:
        self._rows = {}
        self.ui.refresh()
