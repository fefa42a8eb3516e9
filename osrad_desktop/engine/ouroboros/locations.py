"""The map: its rooms, the ways between them, and what is left in them."""

from typing import Any
from zlib import crc32

from osrad_desktop.engine.flow import Play
from osrad_desktop.engine.ouroboros.character import Foe, Item
from osrad_desktop.engine.ouroboros.settings import Setting, guess_setting, name_beyond
from osrad_desktop.engine.ouroboros.state import MOST_FOES, Adventure, Room
from osrad_desktop.engine.record import replace

MOST_ROOMS = 300
MOST_LEFT = 48
MOST_MET = 12
MAP_COLUMNS = range(100)
MAP_ROWS = range(4)
Cell = tuple[int, int]


def region(state: Adventure) -> tuple[Room, ...]:
    """The rooms of the major place where the party is."""
    return tuple(room for room in state.atlas if room.region == state.room.region)


def ways_on(state: Adventure) -> tuple[Room, ...]:
    return tuple(state.room_of(link) for link in state.room.links)


def room_ahead(state: Adventure) -> Room | None:
    """A room that has been drawn next to this one, and not yet visited."""
    return next((room for room in ways_on(state) if not room.visited), None)


def suggested_name(state: Adventure, beside: Room) -> str:
    taken = {room.name for room in region(state)}
    start = crc32(f"{state.title}/{state.place}".encode()) + len(state.atlas)
    names = (name_beyond(beside.setting, number) for number in range(start, start + MOST_ROOMS))
    return next((name for name in names if name not in taken), f"Room {len(state.atlas) + 1}")


def why_not_another(state: Adventure) -> str | None:
    return f"The map is full, at {MOST_ROOMS} rooms. Remove one first." if len(state.atlas) >= MOST_ROOMS else None


def free_cell(state: Adventure, beside: Room) -> Cell:
    """The nearest. Ties are broken by name, so that the map wanders, and going back west comes last."""
    taken = {room.cell for room in region(state)}

    def remoteness(cell: Cell) -> tuple[int, bool, int]:
        across = cell[0] - beside.column
        return across**2 + (cell[1] - beside.row) ** 2, across < 0, crc32(f"{beside.name}{cell}".encode()) % 97

    return min(
        ((column, row) for column in MAP_COLUMNS for row in MAP_ROWS if (column, row) not in taken), key=remoteness
    )


def change_room(play: Play[Adventure], which: int, **changes: Any) -> None:
    rooms = tuple(replace(room, **changes) if room.id == which else room for room in play.state.atlas)
    play.state = replace(play.state, rooms=rooms)


def _next_id(state: Adventure) -> int:
    return max(room.id for room in state.atlas) + 1


def add_room(play: Play[Adventure], beside: Room, cell: Cell | None = None) -> int:
    """It is linked to `beside`. Gives its id."""
    state = play.state
    name = suggested_name(state, beside)
    setting = guess_setting(name, beside.setting)
    room = Room(_next_id(state), name, beside.region, setting, *(cell or free_cell(state, beside)), links=(beside.id,))
    play.state = replace(state, rooms=(*state.atlas, room))
    change_room(play, beside.id, links=(*beside.links, room.id))
    return room.id


def enter(play: Play[Adventure], which: int) -> None:
    change_room(play, which, visited=True)
    play.state = replace(play.state, at=which)


def _gate_of(state: Adventure, place: str) -> Room | None:
    return next((room for room in state.atlas if room.region.casefold() == place.casefold()), None)


def why_not_travel(state: Adventure, place: str) -> str | None:
    return why_not_another(state) if place and not _gate_of(state, place) else None


def travel_to(play: Play[Adventure], place: str) -> None:
    """A new major place starts a region. A known one is entered by its first room. With none, they stay."""
    state = play.state
    if not place or place.casefold() == state.place.casefold():
        return
    gate = _gate_of(state, place)
    if not gate:
        gate = Room(_next_id(state), place, place, guess_setting(place, Setting.RUINS))
        play.state = replace(state, rooms=(*state.atlas, gate))
    enter(play, gate.id)
    play.state = replace(play.state, place=gate.region)


def leave_behind(play: Play[Adventure], items: tuple[Item, ...] = (), foes: tuple[Foe, ...] = ()) -> None:
    """In the party's room. When that is full, what has been there longest is lost."""
    room = play.state.room
    change_room(play, room.id, items=(*room.items, *items)[-MOST_LEFT:], foes=(*room.foes, *foes)[-MOST_FOES:])


def take_up(play: Play[Adventure], index: int) -> Item:
    """Take an item out of the party's room."""
    room = play.state.room
    change_room(play, room.id, items=room.items[:index] + room.items[index + 1 :])
    return room.items[index]
