"""Drawing the map ahead of the party. None of it tells an event, so none of it reaches the journal or the stream."""

from dataclasses import dataclass

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Play
from osrad_desktop.engine.ouroboros.locations import (
    MAP_COLUMNS,
    MAP_ROWS,
    Cell,
    add_room,
    change_room,
    region,
    why_not_another,
)
from osrad_desktop.engine.ouroboros.settings import Setting, guess_setting
from osrad_desktop.engine.ouroboros.state import Adventure, Deed
from osrad_desktop.engine.record import replace


def _why_not_on_the_map(state: Adventure, *rooms: int) -> str | None:
    return None if {room.id for room in region(state)} >= set(rooms) else "There is no such room on this map."


def _why_not_at(state: Adventure, cell: Cell) -> str | None:
    if cell[0] not in MAP_COLUMNS or cell[1] not in MAP_ROWS:
        return "That is off the edge of the map."
    return "There is a room there already." if any(room.cell == cell for room in region(state)) else None


@dataclass(frozen=True)
class DrawRoom(Deed):
    """It is linked to `beside`, and with no `cell` is put as near to it as can be."""

    beside: int
    cell: Cell | None = None

    def hindrance(self, state: Adventure) -> str | None:
        crowded = _why_not_at(state, self.cell) if self.cell else None
        return _why_not_on_the_map(state, self.beside) or why_not_another(state) or crowded

    def do(self, play: Play[Adventure]) -> None:
        add_room(play, play.state.room_of(self.beside), cell=self.cell)


@dataclass(frozen=True)
class ShiftRoom(Deed):
    room: int
    cell: Cell

    def hindrance(self, state: Adventure) -> str | None:
        return _why_not_on_the_map(state, self.room) or _why_not_at(state, self.cell)

    def do(self, play: Play[Adventure]) -> None:
        change_room(play, self.room, column=self.cell[0], row=self.cell[1])


@dataclass(frozen=True)
class LinkRooms(Deed):
    """Rooms that are already linked are parted."""

    room: int
    other: int

    def hindrance(self, state: Adventure) -> str | None:
        alone = "A link needs two rooms." if self.room == self.other else None
        return _why_not_on_the_map(state, self.room, self.other) or alone

    def do(self, play: Play[Adventure]) -> None:
        for one, other in ((self.room, self.other), (self.other, self.room)):
            links = play.state.room_of(one).links
            kept = tuple(link for link in links if link != other)
            change_room(play, one, links=kept if other in links else (*links, other))


@dataclass(frozen=True)
class RenameRoom(Deed):
    """The setting follows the name, unless the referee has set it."""

    room: int
    name: str

    def hindrance(self, state: Adventure) -> str | None:
        return _why_not_on_the_map(state, self.room)

    def do(self, play: Play[Adventure]) -> None:
        room = play.state.room_of(self.room)
        name = record.name(self.name, "A room")
        setting = room.setting if room.dressed else guess_setting(name, room.setting)
        change_room(play, self.room, name=name, setting=setting)


@dataclass(frozen=True)
class DressRoom(Deed):
    room: int
    setting: Setting

    def hindrance(self, state: Adventure) -> str | None:
        return _why_not_on_the_map(state, self.room)

    def do(self, play: Play[Adventure]) -> None:
        change_room(play, self.room, setting=self.setting, dressed=True)


@dataclass(frozen=True)
class RemoveRoom(Deed):
    room: int

    def hindrance(self, state: Adventure) -> str | None:
        return _why_not_on_the_map(state, self.room) or ("The party is in it." if self.room == state.at else None)

    def do(self, play: Play[Adventure]) -> None:
        rooms = tuple(
            replace(room, links=tuple(link for link in room.links if link != self.room))
            for room in play.state.atlas
            if room.id != self.room
        )
        play.state = replace(play.state, rooms=rooms)
