"""The whole map, where rooms are looked over, drawn, moved, linked, named and removed."""

from functools import partial

from PySide6.QtCore import QRectF

from osrad_desktop.art import controls
from osrad_desktop.art.ouroboros.cards import paint_sign
from osrad_desktop.art.ouroboros.chart import CELL, paint_blank, paint_chart, paint_room, plot_of
from osrad_desktop.art.ouroboros.fighters import paint_chip
from osrad_desktop.art.theme import BONE, SUN, Face
from osrad_desktop.engine.ouroboros.exploring import Explore
from osrad_desktop.engine.ouroboros.locations import MAP_COLUMNS, MAP_ROWS, Cell, region
from osrad_desktop.engine.ouroboros.mapping import DrawRoom, DressRoom, LinkRooms, RemoveRoom, RenameRoom, ShiftRoom
from osrad_desktop.engine.ouroboros.settings import Setting
from osrad_desktop.engine.ouroboros.state import Room
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.play.ouroboros.room_words import memory
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.ouroboros.desk import SECOND, Desk, Host
from osrad_desktop.ui.referee.places import SCENE
from osrad_desktop.ui.referee.token import Point, token

_ACROSS = 7
_GRID = QRectF(64, 130, _ACROSS * CELL[0], len(MAP_ROWS) * CELL[1])
_STEPS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class Charting(Desk):
    owns_action = True
    owns_scene = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._picked = self.state.at
        # The room that a link is being drawn from, and the first column in sight.
        self._linking: int | None = None
        self._left = 0
        self._pan(self.room.column + 2 - _ACROSS)

    @property
    def room(self) -> Room:
        """The one that is picked, unless it has been removed or undone."""
        return next((room for room in region(self.state) if room.id == self._picked), self.state.room)

    def compose_action(self) -> None:
        ui = self.ui
        rooms = region(self.state)
        ui.picture(SCENE, paint_chart, tuple(map(plot_of, rooms)), self._left, _GRID, solid=True)
        in_sight = range(self._left, self._left + _ACROSS)
        taken = {room.cell for room in rooms}
        for room in rooms:
            if room.column in in_sight:
                self._room_token(room)
        for column, row in ((column, row) for column in in_sight for row in MAP_ROWS if (column, row) not in taken):
            draw = partial(self._draw, (column, row))
            says = f"Draw a room at column {column + 1}, row {row + 1}"
            ui.button(self._rect((column, row)), "", draw, paint_blank, says=says)
        if self._left > 0:
            ui.button((14, 370, 50, 100), "‹", partial(self._scroll, -3), paint_sign, says="Look west")
        if max(room.column for room in rooms) >= in_sight[-1] < MAP_COLUMNS[-1]:
            ui.button((1856, 370, 50, 100), "›", partial(self._scroll, 3), paint_sign, says="Look east")

    def compose(self) -> None:
        ui = self.ui
        room = self.room
        name = self.host.mending(f"room/{room.id}/name", room.name, partial(RenameRoom, room.id))
        ui.draft_field((24, 746, 620, 76), "The room’s name", name, NAME_LIMIT, None, (Face.MARKER, 34, SUN), key="N")
        add, link, remove = columns((656, 746, 768, 76), 3, 12)
        why_not = DrawRoom(room.id).why_not(self.state)
        ui.button(add, "Add", self._draw, controls.under_button, key="A", why_not=why_not, says="Add a room")
        self._link_button(link)
        self.deed(remove, "Remove", RemoveRoom(room.id), controls.under_button, key="Del")
        for number, (setting, rect) in enumerate(zip(Setting, columns((24, 834, 1400, 64), 8, 8), strict=True), 1):
            dress = DressRoom(room.id, setting)
            self.deed(rect, setting.value, dress, paint_chip, key=str(number), chosen=setting is room.setting)
        ui.label((24, 908, 1400, 60), self._remark(), 28, BONE)
        for key, step in _STEPS.items():
            ui.offer(Command(f"Pick the room: {key.lower()}", partial(self._pick_towards, *step), key))
            ui.offer(Command(f"Move the room {key.lower()}", partial(self._nudge, *step), f"Ctrl+{key}"))
        if room.id == self.state.at:
            self.main("Put it away", partial(self.host.turn_to, None))
        else:
            self.main("Go there", self._go, Explore(to=room.id).why_not(self.state))
        leave = Command("Back", partial(self.host.turn_to, None), "X", other_keys=("P",))
        ui.press(SECOND, leave, controls.under_button)

    def _link_button(self, rect: Rect) -> None:
        if self._linking is None:
            self.ui.button(rect, "Link", self._start_link, controls.under_button, key="L")
        else:
            label = "Stop" if self._linking == self.room.id else "To this"
            self.ui.button(rect, label, partial(self._press, self.room.id), controls.under_button, key="L")

    def _remark(self) -> str:
        if self._linking is not None:
            return "Pick the other room. Rooms that are already linked are parted."
        help_words = "Drag a room to move it, or onto another to link or part them."
        unseen = "" if self.room.visited else "Not visited, and off the stream. "
        return " · ".join(memory(self.room)) or unseen + help_words

    def _room_token(self, room: Room) -> None:
        here = room.id == self.state.at
        standing = "the party is here" if here else "visited" if room.visited else "not visited"
        says = ", ".join((room.name, standing, *memory(room)))
        command = Command(room.name, partial(self._press, room.id), says=says)
        drop = partial(self._drop, room.id)
        chosen = room.id in (self.room.id, self._linking)
        token(
            self.ui, ("room", room.id), self._rect(room.cell), command, paint_room, room, here, chosen=chosen, drop=drop
        )

    def _rect(self, cell: Cell) -> Rect:
        return _GRID.x() + (cell[0] - self._left) * CELL[0], _GRID.y() + cell[1] * CELL[1], *CELL

    def _pan(self, left: int) -> None:
        self._left = max(0, min(len(MAP_COLUMNS) - _ACROSS, left))

    def _scroll(self, by: int) -> None:
        self._pan(self._left + by)
        self.ui.refresh()

    def _pick(self, which: int) -> None:
        self._picked = which
        column = self.room.column
        self._pan(max(column - _ACROSS + 1, min(column, self._left)))
        self.ui.refresh()

    def _press(self, which: int) -> None:
        linking = self._linking
        self._linking = None
        if linking is not None and linking != which:
            self.host.send(LinkRooms(linking, which))
        self._pick(which)

    def _start_link(self) -> None:
        self._linking = self.room.id
        self.ui.refresh()

    def _pick_towards(self, across: int, down: int) -> None:
        column, row = self.room.cell

        def onward(room: Room) -> int:
            return (room.column - column) * across + (room.row - row) * down

        def remoteness(room: Room) -> int:
            return 2 * (abs(room.column - column) + abs(room.row - row)) - onward(room)

        beyond = (room for room in region(self.state) if onward(room) > 0)
        self._pick(min(beyond, key=remoteness, default=self.room).id)

    def _nudge(self, across: int, down: int) -> None:
        room = self.room
        self.host.send(ShiftRoom(room.id, (room.column + across, room.row + down)))
        self._pick(room.id)

    def _draw(self, cell: Cell | None = None) -> None:
        if self.host.send(DrawRoom(self.room.id, cell)):
            self.host.presenter.catch_up()
            self._pick(self.state.atlas[-1].id)

    def _drop(self, which: int, at: Point) -> None:
        cell = self._left + int((at[0] - _GRID.x()) // CELL[0]), int((at[1] - _GRID.y()) // CELL[1])
        under = next((room for room in region(self.state) if room.cell == cell), None)
        if not under:
            self.host.send(ShiftRoom(which, cell))
        elif under.id != which:
            self.host.send(LinkRooms(which, under.id))
        self._pick(which)

    def _go(self) -> None:
        self.host.turn_to(None)
        self.host.send(Explore(to=self.room.id))
