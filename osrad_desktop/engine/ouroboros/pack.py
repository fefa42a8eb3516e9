"""What becomes of the things in a pack: they are given, dropped, looted, used up, taken off and put on."""

from dataclasses import dataclass
from typing import NamedTuple

from osrad_desktop.engine.flow import Play
from osrad_desktop.engine.ouroboros.character import Fighter, Item, blocks_of
from osrad_desktop.engine.ouroboros.locations import leave_behind, take_up
from osrad_desktop.engine.ouroboros.sheet import Amended, Amendment, amend, why_not_carry
from osrad_desktop.engine.ouroboros.state import Adventure, change, why_not_dead
from osrad_desktop.engine.record import replace


class Spoil(NamedTuple):
    """Something that `Loot(who, source, slot)` takes. With no `source`, it lies in the room."""

    source: int | None
    slot: int
    item: Item


def spoils(state: Adventure) -> tuple[Spoil, ...]:
    """All that can be looted here: what fallen opponents and dead characters carry, and what lies in the room."""
    fallen = (one for one in state.fighters if one.fallen)
    carried = (Spoil(one.id, slot, item) for one in fallen for slot, item in enumerate(one.items))
    lying = (Spoil(None, slot, item) for slot, item in enumerate(state.room.items))
    return (*carried, *lying)


def _part_with(play: Play[Adventure], one: Fighter, slot: int) -> Item:
    """The hits that an item has blocked go with it, so that passing it round makes no fresh blocks."""
    kept = one.items[:slot] + one.items[slot + 1 :]
    dents = min(one.blocked, blocks_of(one.items) - blocks_of(kept))
    change(play, one.id, items=kept, blocked=one.blocked - dents)
    return replace(one.items[slot], dents=one.items[slot].dents + dents)


def _stow(play: Play[Adventure], who: int, item: Item) -> None:
    """Heavy armour arrives off, since nobody should get its disadvantage unasked."""
    stowed = replace(item, off=item.ware.hampers, dents=item.dents if play.state.fight else 0)
    change(play, who, items=(*play.state.character(who).items, stowed))


@dataclass(frozen=True)
class _OfSlot(Amendment):
    who: int
    slot: int

    def hindrance(self, state: Adventure) -> str | None:
        return None if 0 <= self.slot < len(state.character(self.who).items) else "That slot is empty."


@dataclass(frozen=True)
class Drop(_OfSlot):
    def do(self, play: Play[Adventure]) -> None:
        one = play.state.character(self.who)
        item = _part_with(play, one, self.slot)
        leave_behind(play, (item,))
        play.tell(Amended(one.tag, f"drops {item.name}"))


@dataclass(frozen=True)
class UseUp(_OfSlot):
    def hindrance(self, state: Adventure) -> str | None:
        return super().hindrance(state) or why_not_dead(state.character(self.who))

    def do(self, play: Play[Adventure]) -> None:
        one = play.state.character(self.who)
        play.tell(Amended(one.tag, f"uses up {_part_with(play, one, self.slot).name}"))


@dataclass(frozen=True)
class Give(_OfSlot):
    to: int

    def hindrance(self, state: Adventure) -> str | None:
        if self.to == self.who:
            return "Give it to somebody else."
        giver = state.character(self.who)
        return super().hindrance(state) or why_not_dead(giver) or why_not_carry(state.character(self.to))

    def do(self, play: Play[Adventure]) -> None:
        one = play.state.character(self.who)
        item = _part_with(play, one, self.slot)
        _stow(play, self.to, item)
        play.tell(Amended(one.tag, f"gives {item.name} to {play.state.character(self.to).name}"))


@dataclass(frozen=True)
class Wear(_OfSlot):
    on: bool

    def hindrance(self, state: Adventure) -> str | None:
        one = state.character(self.who)
        if why_not := super().hindrance(state) or why_not_dead(one):
            return why_not
        item = one.items[self.slot]
        if not item.ware.blocks:
            return f"{item.name} blocks nothing, so it stays in the pack."
        return None if item.off is self.on else f"{item.name} is already {'on' if self.on else 'off'}."

    def do(self, play: Play[Adventure]) -> None:
        items = list(play.state.character(self.who).items)
        items[self.slot] = replace(items[self.slot], off=not self.on)
        amend(play, self.who, f"{'puts on' if self.on else 'takes off'} {items[self.slot].name}", items=tuple(items))


@dataclass(frozen=True)
class Loot(Amendment):
    """`source` and `slot` are those of one of the `spoils`."""

    who: int
    source: int | None
    slot: int

    def hindrance(self, state: Adventure) -> str | None:
        here = any((spoil.source, spoil.slot) == (self.source, self.slot) for spoil in spoils(state))
        return why_not_carry(state.character(self.who)) if here else "That is not here to be taken."

    def do(self, play: Play[Adventure]) -> None:
        state = play.state
        if self.source is None:
            item = take_up(play, self.slot)
            how = f"picks up {item.name}"
        else:
            fallen = state.fighter(self.source)
            item = _part_with(play, fallen, self.slot)
            how = f"takes {item.name} from {fallen.name}"
        _stow(play, self.who, item)
        play.tell(Amended(state.character(self.who).tag, how))
