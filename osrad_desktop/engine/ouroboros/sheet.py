"""Keeping a character's sheet: shopping, and the referee's corrections."""

from dataclasses import dataclass

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Event, Play, Step
from osrad_desktop.engine.ouroboros.character import (
    ITEM_SLOTS,
    Character,
    Health,
    Item,
    Stat,
    Tag,
    Wealth,
    checked_level,
)
from osrad_desktop.engine.ouroboros.creation import checked_stat, with_advantage
from osrad_desktop.engine.ouroboros.fight import CarryOn
from osrad_desktop.engine.ouroboros.state import Adventure, Deed, change, change_fight, why_not_dead
from osrad_desktop.engine.ouroboros.testing import RollTrial, Stake, Trial
from osrad_desktop.engine.ouroboros.wounds import land_hit
from osrad_desktop.engine.record import replace


@dataclass(frozen=True)
class Amended(Event):
    """`how` finishes a sentence that starts with their name."""

    who: Tag
    how: str


def amend(play: Play[Adventure], who: int, how: str, **changes: object) -> None:
    tag = play.state.fighter(who).tag
    change(play, who, **changes)
    play.tell(Amended(tag, how))


class Amendment(Deed):
    """It can also be made while a test waits for its dice, unless a purchase hangs on that test."""

    def why_not(self, state: Adventure) -> str | None:
        if isinstance(state.prompt, RollTrial) and state.prompt.trial.stake is not Stake.BUY:
            return self.hindrance(state)
        return super().why_not(state)


class Jotting(Deed):
    """It changes only words, so nothing need wait for it."""

    def why_not(self, state: Adventure) -> str | None:
        return None


def why_not_carry(one: Character) -> str | None:
    full = len(one.items) >= ITEM_SLOTS
    return f"{one.name} already carries {ITEM_SLOTS} items. Drop one first." if full else why_not_dead(one)


@dataclass(frozen=True)
class Acquire(Deed):
    """What is `found` costs nothing."""

    who: int
    item: Item
    found: bool = False

    def hindrance(self, state: Adventure) -> str | None:
        one = state.character(self.who)
        price = self.item.ware.price
        if why_not := why_not_carry(one):
            return why_not
        if not self.found and price > one.wealth:
            return f"That costs {price.word}, and {one.name}’s wealth is {one.wealth.word}."
        return None

    def takes_a_test(self, state: Adventure) -> bool:
        return not self.found and self.item.ware.price is state.character(self.who).wealth

    def do(self, play: Play[Adventure]) -> None:
        one = play.state.character(self.who)
        item = Item(record.name(self.item.name, "An item"), self.item.ware)
        if self.takes_a_test(play.state):
            play.then(RollTrial(Trial(one.id, Stat.SK, Stake.BUY, item.name)), Pay(one.id, item))
        else:
            amend(play, one.id, f"{'finds' if self.found else 'buys'} {item.name}", items=(*one.items, item))


@dataclass(frozen=True)
class Pay(Step[Adventure]):
    who: int
    item: Item

    def run(self, play: Play[Adventure]) -> None:
        one = play.state.character(self.who)
        passed = play.state.passed
        if passed is not None:
            wealth = Wealth(one.wealth - (not passed))
            cost = "" if passed else f", and their wealth drops to {wealth.word}"
            amend(play, one.id, f"buys {self.item.name}{cost}", items=(*one.items, self.item), wealth=wealth)


@dataclass(frozen=True)
class Rename(Jotting):
    who: int
    name: str

    def do(self, play: Play[Adventure]) -> None:
        name = record.name(self.name, "A character")
        amend(play, self.who, f"is now called {name}", name=name)


@dataclass(frozen=True)
class Annotate(Jotting):
    who: int
    notes: str

    def do(self, play: Play[Adventure]) -> None:
        change(play, play.state.character(self.who).id, notes=record.note(self.notes))


@dataclass(frozen=True)
class SetStat(Amendment):
    who: int
    stat: Stat
    value: int

    def do(self, play: Play[Adventure]) -> None:
        stats = play.state.character(self.who).stats_with(self.stat, checked_stat(self.value))
        amend(play, self.who, f"now has {self.stat} {self.value}", stats=stats)


@dataclass(frozen=True)
class SetLevel(Amendment):
    who: int
    level: int

    def do(self, play: Play[Adventure]) -> None:
        amend(play, self.who, f"is now level {self.level}", level=checked_level(self.level))


@dataclass(frozen=True)
class SetWealth(Amendment):
    who: int
    wealth: Wealth

    def do(self, play: Play[Adventure]) -> None:
        how = f"now has {self.wealth.word}" if self.wealth else "is now penniless"
        amend(play, play.state.character(self.who).id, how, wealth=self.wealth)


@dataclass(frozen=True)
class SetHealth(Deed):
    who: int
    health: Health

    def hindrance(self, state: Adventure) -> str | None:
        return "Only a hit makes somebody DYING." if self.health is Health.DYING else None

    def do(self, play: Play[Adventure]) -> None:
        word = self.health.value if self.health is Health.HURT else self.health.lower()
        amend(play, play.state.character(self.who).id, f"is now {word}", health=self.health, last_words="")
        play.then(CarryOn())


@dataclass(frozen=True)
class Harm(Deed):
    """A hit from something that is no opponent, such as a trap."""

    who: int

    def hindrance(self, state: Adventure) -> str | None:
        return why_not_dead(state.character(self.who))

    def do(self, play: Play[Adventure]) -> None:
        play.then(CarryOn())
        land_hit(play, self.who)


@dataclass(frozen=True)
class Teach(Amendment):
    who: int
    name: str
    stat: Stat

    def do(self, play: Play[Adventure]) -> None:
        advantages = with_advantage(play.state.character(self.who), self.name, self.stat)
        amend(play, self.who, f"gains {advantages[-1].name} ({self.stat})", advantages=advantages)


@dataclass(frozen=True)
class Forget(Amendment):
    who: int
    slot: int

    def hindrance(self, state: Adventure) -> str | None:
        return None if 0 <= self.slot < len(state.character(self.who).advantages) else "There is no such advantage."

    def do(self, play: Play[Adventure]) -> None:
        advantages = list(play.state.character(self.who).advantages)
        lost = advantages.pop(self.slot)
        habits = tuple(habit for habit in play.state.character(self.who).habits if habit.advantage != lost)
        amend(play, self.who, f"loses {lost.name} ({lost.stat})", advantages=tuple(advantages), habits=habits)


@dataclass(frozen=True)
class Dismiss(Deed):
    """Take a character or an opponent off the table."""

    who: int

    def do(self, play: Play[Adventure]) -> None:
        state = play.state
        tag = play.state.fighter(self.who).tag
        play.state = replace(state, party=tuple(one for one in state.party if one.id != self.who))
        if state.fight:
            change_fight(play, foes=tuple(one for one in state.foes if one.id != self.who))
        play.tell(Amended(tag, "leaves the story"))
        play.then(CarryOn())
