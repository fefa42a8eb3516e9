"""The ledger: the party's friends, foes, allies, shelters, rumours and tools."""

from dataclasses import dataclass
from typing import Any

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Event, Play
from osrad_desktop.engine.ouroboros.character import TOP_STAT
from osrad_desktop.engine.ouroboros.state import ALLY_SK, MOST_ENTRIES, Adventure, Deed, Entry, Fortune
from osrad_desktop.engine.record import Illegal, forbid, replace, within

ALLY_SKILLS = range(2, TOP_STAT + 1)


@dataclass(frozen=True)
class EntryWritten(Event):
    entry: Entry


@dataclass(frozen=True)
class EntryMended(Event):
    was: Entry
    entry: Entry


@dataclass(frozen=True)
class EntryStruck(Event):
    """Or restored, if the entry is not `struck`."""

    entry: Entry


def entry_of(state: Adventure, entry_id: int) -> Entry:
    for entry in state.ledger:
        if entry.id == entry_id:
            return entry
    raise Illegal("The ledger has no such entry.")


def why_no_room(state: Adventure) -> str | None:
    full = sum(not entry.struck for entry in state.ledger) >= MOST_ENTRIES
    return f"The ledger holds {MOST_ENTRIES} entries. Strike one out first." if full else None


def write_entry(play: Play[Adventure], kind: Fortune, name: str, sk: int) -> None:
    """In a full book, it takes the place of the oldest entry that is struck out."""
    state = play.state
    forbid(why_no_room(state))
    entry = Entry(state.next_id, kind, record.name(name, "An entry"), within(sk, "An ally’s SK", ALLY_SKILLS))
    kept = list(state.ledger)
    if len(kept) >= MOST_ENTRIES:
        kept.remove(next(old for old in kept if old.struck))
    play.state = replace(state, ledger=(*kept, entry), next_id=state.next_id + 1)
    play.tell(EntryWritten(entry))


def strike_entry(play: Play[Adventure], entry_id: int, struck: bool = True) -> None:
    play.tell(EntryStruck(_change(play, entry_id, struck=struck)))


def _change(play: Play[Adventure], entry_id: int, **changes: Any) -> Entry:
    entry = replace(entry_of(play.state, entry_id), **changes)
    play.state = replace(play.state, ledger=tuple(entry if one.id == entry_id else one for one in play.state.ledger))
    return entry


@dataclass(frozen=True)
class WriteEntry(Deed):
    kind: Fortune
    name: str
    sk: int = ALLY_SK

    def hindrance(self, state: Adventure) -> str | None:
        return why_no_room(state)

    def do(self, play: Play[Adventure]) -> None:
        write_entry(play, self.kind, self.name, self.sk)


@dataclass(frozen=True)
class MendEntry(Deed):
    entry: int
    name: str
    sk: int = ALLY_SK

    def do(self, play: Play[Adventure]) -> None:
        was = entry_of(play.state, self.entry)
        name = record.name(self.name, "An entry")
        entry = _change(play, self.entry, name=name, sk=within(self.sk, "An ally’s SK", ALLY_SKILLS))
        if entry != was:
            play.tell(EntryMended(was, entry))


@dataclass(frozen=True)
class StrikeEntry(Deed):
    """It stays in the book, where it can be restored."""

    entry: int
    struck: bool = True

    def hindrance(self, state: Adventure) -> str | None:
        if entry_of(state, self.entry).struck is self.struck:
            return "That is already struck out." if self.struck else "That is not struck out."
        return None

    def do(self, play: Play[Adventure]) -> None:
        strike_entry(play, self.entry, self.struck)
