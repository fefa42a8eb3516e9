"""The list of tricks that a pool could land as, beside the tray."""

from collections.abc import Callable
from functools import partial

from osrad_desktop.art.osrad.panels.attempt_table import paint_landing, paint_tool
from osrad_desktop.engine.osrad import tweaks
from osrad_desktop.engine.osrad.attempt import points_for
from osrad_desktop.engine.osrad.book import Trick, sentence
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Press
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import Sheet
from osrad_desktop.ui.osrad.turn.stage import MAIN

HEADING: Rect = (MAIN[0], 458, MAIN[2], 52)
ROWS: list[Rect] = [(MAIN[0], 518 + 76 * row, MAIN[2], 70) for row in range(3)]


class Landings:
    """Worked out once for a state, and not again for each frame of a drag."""

    def __init__(self, state: Weekend) -> None:
        attempt = state.trying
        freestyle = attempt.call.freestyle
        self._aim = attempt.call.trick
        tricks = tweaks.spelt_by(state, attempt.on_deck) if freestyle else tweaks.landable_tricks(state)
        points = {trick: points_for(state, trick) for trick in tricks}
        self._tricks = sorted(tricks, key=lambda trick: (trick != attempt.called, -points[trick]))
        self._points = [points[trick] for trick in self._tricks]
        self._tweaks = not freestyle

    def compose(self, ui: Sheet, rows: list[Rect], pick: Callable[[Trick], object]) -> None:
        tricks = self._tricks
        if len(tricks) < 2:
            return
        chosen = tricks.index(self._aim) if self._aim in tricks else 0
        if self._tweaks:
            ways = len(tricks) - 1
            label = f"Tweak {chosen} of {ways}" if chosen else f"{count(ways, 'tweak')} to try"
            hint = "Lay out the next tweak. After the last comes the called trick."
            turn = partial(pick, tricks[(chosen + 1) % len(tricks)])
            ui.press(HEADING, Command(label, turn, "T", hint=hint, says=f"Next tweak: {label}"), paint_tool, eager=True)
        first = max(0, min(chosen - len(rows) + 2, len(tricks) - len(rows)))
        for rect, press, points in zip(rows, self.presses(pick)[first:], self._points[first:], strict=False):
            ui.press(rect, press.command, paint_landing, points, chosen=press.chosen)

    def presses(self, pick: Callable[[Trick], object]) -> tuple[Press, ...]:
        """One for each trick, if there is a choice."""

        def press(trick: Trick, points: int) -> Press:
            worth = count(points, "point")
            command = Command(sentence(trick.name), partial(pick, trick), says=f"Land as {trick.name}: {worth}")
            return Press(command, worth, chosen=trick == self._aim)

        return tuple(map(press, self._tricks, self._points)) if len(self._tricks) > 1 else ()
