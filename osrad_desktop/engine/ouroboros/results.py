"""What a depletion, treasure or an obstacle offers. An offer never holds the game up: the next turn ends it."""

from dataclasses import dataclass

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Event, Play, Step
from osrad_desktop.engine.ouroboros.character import ITEM_SLOTS, Character, Item, Stat, Tag, Wealth
from osrad_desktop.engine.ouroboros.state import DEPLETIONS, Adventure, Deed, Find, change, why_not_dead
from osrad_desktop.engine.ouroboros.testing import RollTrial, Trial
from osrad_desktop.engine.record import replace

NEEDS = DEPLETIONS[:-1]
_WITH_OFFERS = (*NEEDS, Find.TREASURE, Find.OBSTACLE)
# How the names of the things that meet a need begin, word by word.
_FITTING = {
    Find.FOOD: ("ration", "food", "bread", "cheese", "meat", "jerky", "biscuit", "apple", "provision", "pie", "fish"),
    Find.LIGHT: ("torch", "candle", "oil", "lantern", "lamp", "taper", "tinder"),
    Find.WATER: ("water", "wine", "ale", "beer", "flask", "canteen", "bottle", "mead"),
    Find.REST: ("bedroll", "blanket", "tent", "firewood", "tea", "coffee"),
    Find.LATRINE: ("soap", "rag", "paper", "moss", "leaves"),
}


@dataclass(frozen=True)
class UsedUp(Event):
    who: Tag
    item: Item
    need: Find


@dataclass(frozen=True)
class WentWithout(Event):
    need: Find


@dataclass(frozen=True)
class Awarded(Event):
    """`prize` is an item, or their wealth after a step up."""

    who: Tag
    prize: Item | Wealth


@dataclass(frozen=True)
class ObstacleTried(Event):
    passed: bool


def dealt_with(state: Adventure) -> bool:
    """What turned up came with an offer, which has been taken or waved away."""
    return state.found in _WITH_OFFERS and state.offered is not state.found


def on_offer(state: Adventure) -> Find | None:
    waiting = state.found in _WITH_OFFERS and not dealt_with(state)
    return state.found if waiting and state.living and not state.fight else None


def fits(item: Item, need: Find) -> bool:
    return any(word.startswith(_FITTING[need]) for word in item.name.lower().split())


def supplies(state: Adventure, need: Find) -> list[tuple[Character, int]]:
    """Each slot of each living character's pack: what fits the need first, and then the cheapest."""

    def rank(held: tuple[Character, int]) -> tuple[bool, Wealth]:
        item = held[0].items[held[1]]
        return not fits(item, need), item.ware.price

    return sorted(((one, slot) for one in state.living for slot in range(len(one.items))), key=rank)


def _why_not_offered(state: Adventure, *finds: Find) -> str | None:
    return None if on_offer(state) in finds else "That is not on offer."


def _settle(play: Play[Adventure]) -> None:
    play.state = replace(play.state, offered=Find.NONE)


@dataclass(frozen=True)
class WaveAway(Deed):
    def hindrance(self, state: Adventure) -> str | None:
        return _why_not_offered(state, *Find)

    def do(self, play: Play[Adventure]) -> None:
        _settle(play)


@dataclass(frozen=True)
class MeetNeed(Deed):
    who: int
    slot: int

    def hindrance(self, state: Adventure) -> str | None:
        one = state.character(self.who)
        empty = None if 0 <= self.slot < len(one.items) else "That slot is empty."
        return _why_not_offered(state, *NEEDS) or why_not_dead(one) or empty

    def do(self, play: Play[Adventure]) -> None:
        one = play.state.character(self.who)
        items = list(one.items)
        used = items.pop(self.slot)
        change(play, one.id, items=tuple(items))
        _settle(play)
        play.tell(UsedUp(one.tag, used, play.state.found))


@dataclass(frozen=True)
class GoWithout(Deed):
    def hindrance(self, state: Adventure) -> str | None:
        return _why_not_offered(state, *NEEDS)

    def do(self, play: Play[Adventure]) -> None:
        _settle(play)
        play.tell(WentWithout(play.state.found))


@dataclass(frozen=True)
class Award(Deed):
    """With no `item`, it is a step of wealth."""

    who: int
    item: Item | None = None

    def hindrance(self, state: Adventure) -> str | None:
        one = state.character(self.who)
        if why_not := _why_not_offered(state, Find.TREASURE) or why_not_dead(one):
            return why_not
        if self.item:
            return f"{one.name}’s pack is full." if len(one.items) >= ITEM_SLOTS else None
        return f"{one.name} can be no richer." if one.wealth is max(Wealth) else None

    def do(self, play: Play[Adventure]) -> None:
        one = play.state.character(self.who)
        prize: Item | Wealth
        if self.item:
            prize = replace(self.item, name=record.name(self.item.name, "An item"))
            change(play, one.id, items=(*one.items, prize))
        else:
            prize = Wealth(one.wealth + 1)
            change(play, one.id, wealth=prize)
        _settle(play)
        play.tell(Awarded(one.tag, prize))


@dataclass(frozen=True)
class Tackle(Deed):
    """Until a test succeeds, the obstacle stays on offer."""

    who: int
    stat: Stat = Stat.ST

    def hindrance(self, state: Adventure) -> str | None:
        return _why_not_offered(state, Find.OBSTACLE) or why_not_dead(state.character(self.who))

    @property
    def trial(self) -> Trial:
        return Trial(self.who, self.stat)

    def do(self, play: Play[Adventure]) -> None:
        play.then(RollTrial(self.trial), GetPast())


@dataclass(frozen=True)
class GetPast(Step[Adventure]):
    def run(self, play: Play[Adventure]) -> None:
        passed = play.state.passed
        if passed:
            _settle(play)
        if passed is not None:
            play.tell(ObstacleTried(passed))
