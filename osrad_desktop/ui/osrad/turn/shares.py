"""A spot's dice, shared out among the people at the table. Only a phone is held to its share."""

from collections.abc import Callable
from functools import partial

from osrad_desktop.art.dice.die import Finish
from osrad_desktop.art.osrad.panels.building import paint_share, share_width
from osrad_desktop.art.theme import SKATER_COLOURS
from osrad_desktop.engine.osrad.building import RollSpot, shares
from osrad_desktop.engine.osrad.layout import Cell, Cells, moved
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import count, forbid
from osrad_desktop.play.osrad import placing
from osrad_desktop.ui.dice.mat import Rest
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import Sheet, equal_cells

# It is as wide as its names need.
_ROOM: Rect = (24, 756, 900, 228)
_NARROWEST = 360
_KEYS = "5678"
_HINT = "Puts the next of them on the grid. Once all are down, it moves the last one on. The mouse moves any die."


class Shares:
    """`tags` has each person's letters, by seat. It is empty when there is nobody to share with."""

    def __init__(self, state: Weekend, lay_out: Callable[[Cells], None]) -> None:
        self._state = state
        self._lay_out = lay_out
        dice = state.draft.faces if state.draft else RollSpot().roll(state).sides
        self.owners = shares(state, len(dice))
        people = state.people if len(state.people) > 1 else []
        self.tags = dict(zip(people, placing.tags([*map(state.name_of, people)]), strict=True))

    @property
    def width(self) -> float:
        wanted = (share_width(self._state.name_of(seat), len(self.dice_of(seat))) for seat in self.tags)
        return min(max((_NARROWEST, *wanted)), _ROOM[2])

    def dice_of(self, seat: int) -> list[int]:
        return [die for die, owner in enumerate(self.owners) if owner == seat]

    def in_hand(self, seat: int) -> list[int]:
        draft = self._state.draft
        return [die for die in self.dice_of(seat) if not draft or not draft.cells[die]]

    def dress(self, die: int, rest: Rest) -> Rest:
        seat = self.owners[die]
        if seat is None or not self.tags:
            return rest
        finish = Finish(SKATER_COLOURS[seat].name(), gloss=rest.finish.gloss)
        return rest._replace(finish=finish, tag=self.tags[seat], says=f"{rest.says}, {self._state.name_of(seat)}'s")

    def compose(self, ui: Sheet) -> None:
        why_not = None if self._state.draft else "Roll the spot first."
        rects = equal_cells((*_ROOM[:2], self.width, _ROOM[3]), 1, max(1, len(self.tags)), 6)
        for (seat, tag), key, rect in zip(self.tags.items(), _KEYS, rects, strict=False):
            name = self._state.name_of(seat)
            left = len(self.in_hand(seat))
            says = f"{name}'s share: {count(left, 'die', 'dice')} to place"
            command = Command(name, partial(self._play, seat), key, why_not, f"{name}'s dice\n{_HINT}", says, seat)
            ui.press(rect, command, paint_share, tag, SKATER_COLOURS[seat], left, eager=True)

    def _play(self, seat: int) -> None:
        draft = self._state.draft
        assert draft
        waiting = self.in_hand(seat)
        die = waiting[0] if waiting else self.dice_of(seat)[-1]
        find = placing.first_cell if waiting else placing.next_cell
        self._lay_out(moved(draft.cells, die, find(draft.faces, draft.cells, die)))

    def place(self, seat: int, die: int, cell: Cell | None) -> None:
        """One of a seat's own, which may not push a friend's out of its cell."""
        draft = self._state.draft
        assert draft
        own = self.dice_of(seat)
        forbid(None if die in own else "That is not one of your dice.")
        forbid(None if cell is None or cell in placing.CELLS else "That is off the grid.")
        cells = placing.dropped(draft.faces, draft.cells, die, cell)
        pushed = any(at != draft.cells[other] for other, at in enumerate(cells) if other not in own)
        forbid("A friend's die is there." if pushed else None)
        self._lay_out(cells)

    def tap(self, seat: int, die: int) -> None:
        draft = self._state.draft
        assert draft
        self.place(seat, die, placing.clicked(draft.faces, draft.cells, die) if die in self.dice_of(seat) else None)
