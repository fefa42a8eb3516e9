"""Picking up what lies in the room."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.ouroboros.fighters import paint_chip
from osrad_desktop.art.ouroboros.scene import paint_row
from osrad_desktop.engine.ouroboros.pack import Loot
from osrad_desktop.ui.kit.sheet import columns, equal_cells
from osrad_desktop.ui.ouroboros.desk import SECOND, Desk, Host

_A_PAGE = 8


class Gathering(Desk):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._who = self.picked(-1)
        self._page = self.picked(0)

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        items = state.room.items
        self.heading("Left here", "Pick who takes it, and then the thing." if items else "Nothing more lies here.")
        self.main("Done", partial(self.host.turn_to, None))
        if not state.living:
            return
        who = next((one for one in state.living if one.id == self._who.value), state.living[0])
        for one, rect in zip(state.living, columns((24, 746, 1400, 56), max(4, len(state.living)), 8), strict=False):
            ui.button(rect, one.name, self._who.to(one.id), paint_chip, chosen=one is who, says=f"{one.name} takes")
        first = self._page.value if self._page.value < len(items) else 0
        for slot, rect in zip(range(first, len(items)), equal_cells((24, 812, 1400, 156), 4, 2, 8), strict=False):
            name = items[slot].name
            number = slot - first + 1
            self.deed(rect, name, Loot(who.id, None, slot), paint_row, number, key=str(number), says=f"Pick up {name}")
        if len(items) > _A_PAGE:
            ui.button(SECOND, "More", self._page.to(first + _A_PAGE), controls.under_button, key="M")
