"""What an adventure's records can hold, whatever has been played."""

from osrad_desktop.engine.bounds import Bounds, check_numbers, records_in, require
from osrad_desktop.engine.ouroboros.character import (
    ITEM_SLOTS,
    LEVELS,
    MOST_ADVANTAGES,
    SUITS,
    TOP_STAT,
    Character,
    Stat,
)
from osrad_desktop.engine.ouroboros.ledger import ALLY_SKILLS
from osrad_desktop.engine.ouroboros.locations import MAP_COLUMNS, MAP_ROWS, MOST_LEFT, MOST_MET, MOST_ROOMS
from osrad_desktop.engine.ouroboros.montage import PickLoss
from osrad_desktop.engine.ouroboros.state import (
    ENCOUNTERS,
    MOST_ALLIES,
    MOST_CHARACTERS,
    MOST_ENTRIES,
    MOST_FOES,
    MOST_SPURS,
    Adventure,
    Entry,
    Room,
)
from osrad_desktop.engine.ouroboros.testing import D12, Stake, Tried
from osrad_desktop.engine.record import Record

_BOUNDS: Bounds = {
    **dict.fromkeys(("heat", "calm", "wet", "confidence", "feeling"), range(1, 7)),
    **dict.fromkeys(("faces", "sides", (Tried, "face")), D12),
    "level": LEVELS,
    "skill": range(1, TOP_STAT + 1),
    "stats": range(1, TOP_STAT + 1),
    "dents": range(max(SUITS.values()) + 1),
    (Entry, "sk"): ALLY_SKILLS,
    **dict.fromkeys(("spur", "spurs"), range(MOST_SPURS)),
    (Room, "column"): MAP_COLUMNS,
    (Room, "row"): MAP_ROWS,
    "tint": range(MOST_CHARACTERS),
}


def _check_map(state: Adventure) -> None:
    rooms = {room.id: room for room in state.atlas}
    require(len(rooms) == len(state.atlas) <= MOST_ROOMS, "too many rooms, or two with one number")
    require(len({(room.region, room.cell) for room in state.atlas}) == len(rooms), "two rooms in one place")
    require(state.at in rooms, "a party that is in no room")
    require(len(state.spurs) in (0, len(ENCOUNTERS)), "prompts for no kind of encounter")
    for room in state.atlas:
        beyond = [rooms.get(link) for link in room.links if link != room.id]
        sound = all(other and other.region == room.region and room.id in other.links for other in beyond)
        require(sound and len(beyond) == len(room.links), "a link that leads nowhere")


def check(state: Adventure, records: tuple[Record, ...]) -> None:
    """The records are the state itself, or the events that led to it."""
    for record in records_in(records):
        check_numbers(record, _BOUNDS)
        match record:
            case Room():
                require(len(record.items) <= MOST_LEFT and len(record.foes) <= MOST_FOES, "a room that is too full")
                require(len(record.met) <= MOST_MET and record.searches >= 0, "a room with an impossible past")
            case Adventure():
                _check_map(record)
                require(len(record.party) <= MOST_CHARACTERS and len(record.foes) <= MOST_FOES, "too many fighters")
                require(all(len(one.stats) == len(Stat) for one in record.party), "a character with no stats")
                require(len(record.at_large) <= MOST_FOES, "too many opponents at large")
                require(max(len(record.allies), len(record.comrades)) <= MOST_ALLIES, "too many allies")
                allies = (*record.allies, *record.comrades)
                require(all(len(one.stats) == len(Stat) for one in allies), "an ally with no SK")
                require(len(record.ledger) <= MOST_ENTRIES, "a ledger with too many entries")
            case PickLoss():
                require(set(record.among) <= {entry.id for entry in state.ledger}, "a loss that is not in the ledger")
            case Character():
                require(len(record.habits) <= len(Stat) * len(Stake), "a character with too many habits")
                require(all(one.advantage in record.advantages for one in record.habits), "a habit with no advantage")
                require(len(record.items) <= ITEM_SLOTS, "a character with too many items")
                require(len(record.advantages) <= MOST_ADVANTAGES, "a character with too many advantages")
