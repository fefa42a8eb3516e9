"""The muster's sides, each a rank of figures that can be dragged to another."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from osrad_desktop.art import controls
from osrad_desktop.art.osric.muster import paint_camp, paint_ground, paint_recruit, paint_vacancy
from osrad_desktop.art.people.bestiary import look_for
from osrad_desktop.art.theme import INK, SEATS, Face
from osrad_desktop.engine.osric.muster import ChangeSides, Disband, NameSide, block_of, why_not_disband
from osrad_desktop.engine.osric.stat_line import written
from osrad_desktop.engine.osric.state import Combatant, Fight
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Block, Rect, column, grid, over, padded, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.osric.looks import figure_of, hit_points_of, pose_of
from osrad_desktop.ui.referee.screen import RefereeScreen
from osrad_desktop.ui.referee.token import Point, token

_IN_ONE_RANK = 11
_NARROWEST = 2.5


class Ranks:
    """`side` is the one that newcomers join: unless one is asked for, the first that is empty."""

    def __init__(self, screen: RefereeScreen[Fight], side: int | None, edit: Callable[[Combatant], object]) -> None:
        self.screen = screen
        self.ui = screen.ui
        state = screen.shown
        empty = (side for side in range(len(state.sides)) if not state.members(side))
        self.side = next(empty, 1) if side is None else side
        self._edit = edit
        self._camps: dict[int, Rect] = {}

    def block(self, parts: Parts) -> Block:
        state = self.screen.shown
        self._camps = {}
        sides = range(len(state.sides))
        down = 1 if sum(max(_NARROWEST, len(state.members(side))) for side in sides) <= _IN_ONE_RANK else 2
        camps = row(*(self._camp(parts, side, down) for side in sides), gap=10)
        return over(padded(camps, 10), parts.picture(paint_ground))

    def side_at(self, point: Point) -> int | None:
        return next((side for side, rect in self._camps.items() if QRectF(*rect).contains(*point)), None)

    def join(self, side: int) -> None:
        self.side = side
        self.back_to_typing()

    def back_to_typing(self) -> None:
        self.ui.setFocus()
        self.ui.forget_focus()
        self.ui.refresh()

    def _camp(self, parts: Parts, side: int, down: int) -> Block:
        state = self.screen.shown
        members = state.members(side)
        across = -(-len(members) // down)
        figures = grid(map(self._figure, members), across, down, 4) if members else self._vacancy(parts, side)
        joining = side == self.side
        label = "Joining" if joining else "Join"
        join = Command(label, partial(self.join, side), str(side + 1), says=f"Fights for {state.sides[side]}")
        top = row(Block(partial(self._name, side)), parts.tab(join, joining, INK).wide(160), gap=6).tall(54)
        ground = (Block(partial(self._camps.__setitem__, side)), parts.picture(paint_camp, side, joining))
        return over(padded(column(top, figures, gap=4), 10), *ground).filling(max(_NARROWEST, across))

    def _name(self, side: int, rect: Rect) -> None:
        name = self.screen.mending(f"side/{side}", self.screen.shown.sides[side], partial(NameSide, side))
        self.ui.draft_field(rect, f"Name of side {side + 1}", name, NAME_LIMIT, style=(Face.BOLD, 28, SEATS[side]))

    def _vacancy(self, parts: Parts, side: int) -> Block:
        advice = "Type a name above, then Enter." if side == self.side else "Nobody yet."
        ghost = parts.picture(paint_vacancy, look_for("goblin" if side else "knight"), side > 0, advice, says=advice)
        if why_not_disband(self.screen.shown, side):
            return ghost
        remove = Command("Remove this side", partial(self._disband, side))
        return column(ghost, parts.card(remove, controls.small_button).tall(54), gap=6)

    def _figure(self, one: Combatant) -> Block:
        def put(rect: Rect) -> None:
            hint = (
                f"{one.name}: {written(block_of(one)) or 'no numbers yet'}. Press to change, or drag to another side."
            )
            change = Command(f"Change {one.name}", partial(self._edit, one), hint=hint)
            data = (one.name, f"hp {hit_points_of(one)}", figure_of(one), pose_of(one), one.side)
            drop = partial(self._drop, one)
            token(self.ui, ("recruit", one.id), rect, change, paint_recruit, *data, drop=drop, arrow=step)

        def step(across: int, down: int) -> None:
            self._move(one, (one.side + across) % len(self.screen.shown.sides))

        return Block(put)

    def _drop(self, one: Combatant, point: Point) -> None:
        if (side := self.side_at(point)) is not None:
            self._move(one, side)

    def _move(self, one: Combatant, side: int) -> None:
        if side != one.side:
            self.screen.send(ChangeSides(one.id, side))

    def _disband(self, side: int) -> None:
        if self.screen.send(Disband(side)):
            self.join(0)
