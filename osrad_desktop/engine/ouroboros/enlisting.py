"""Who else takes the field: allies, opponents who got away, and those kept from other adventures."""

from dataclasses import dataclass

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Event, Play
from osrad_desktop.engine.ouroboros.character import TOP_STAT, Ally, Foe, Health, Item, Stat, Tag, Ware, checked_level
from osrad_desktop.engine.ouroboros.fight import AddFoe, CarryOn, bring_on, why_not_more_foes
from osrad_desktop.engine.ouroboros.melee import settle
from osrad_desktop.engine.ouroboros.state import ALLY_SK, MOST_ALLIES, Adventure, Deed, change, change_fight, the_fight
from osrad_desktop.engine.record import Illegal, Record, replace, within


@dataclass(frozen=True)
class Opponent(Record):
    """One that is kept, for any adventure."""

    name: str
    level: int = 1
    wares: tuple[Ware, ...] = ()
    creature: bool = True
    look: str = ""

    @property
    def summons(self) -> AddFoe:
        return AddFoe(self.name, self.level, self.wares, self.creature, self.look)


def to_keep(foe: Foe) -> Opponent:
    """“Goblin 3” is kept as a goblin."""
    stem, _, number = foe.name.rpartition(" ")
    name = stem if stem and number.isdigit() else foe.name
    return Opponent(name, foe.level, tuple(item.ware for item in foe.items), foe.creature, foe.look)


@dataclass(frozen=True)
class AllyCame(Event):
    who: Tag
    skill: int


@dataclass(frozen=True)
class Revised(Event):
    """`was` is the name that they had."""

    who: Tag
    was: str
    health: Health


@dataclass(frozen=True)
class Withdrew(Event):
    who: Tag


def still_at_large(state: Adventure) -> list[Foe]:
    return [foe for foe in reversed(state.at_large) if all(foe.id != other.id for other in state.foes)]


def _stats(skill: int) -> tuple[int, ...]:
    return (within(skill, "SK", range(1, TOP_STAT + 1)),) * len(Stat)


def _extra(state: Adventure, who: int) -> Foe | Ally:
    if not isinstance(one := state.fighter(who), Foe | Ally):
        raise Illegal(f"{one.name} has a sheet for that.")
    return one


@dataclass(frozen=True)
class MeetAgain(Deed):
    who: int

    def hindrance(self, state: Adventure) -> str | None:
        known = any(foe.id == self.who for foe in still_at_large(state))
        return why_not_more_foes(state) if known else "Nobody like that got away."

    def do(self, play: Play[Adventure]) -> None:
        bring_on(play, next(foe for foe in play.state.at_large if foe.id == self.who))


@dataclass(frozen=True)
class AddAlly(Deed):
    """One who has fought beside the party before comes with their wounds and their armour."""

    name: str
    skill: int = ALLY_SK

    def hindrance(self, state: Adventure) -> str | None:
        if any(ally.name == record.note(self.name) for ally in state.allies):
            return f"{self.name} is already here."
        return f"A fight holds {MOST_ALLIES} allies." if len(state.allies) >= MOST_ALLIES else None

    def do(self, play: Play[Adventure]) -> None:
        settle(play)
        state = play.state
        name = record.name(self.name, "An ally")
        known = next((one for one in state.comrades if one.name == name), Ally(id=state.next_id, name=name))
        ally = replace(known, stats=_stats(self.skill))
        play.state = replace(state, next_id=state.next_id + 1)
        change_fight(play, allies=(*state.allies, ally))
        play.tell(AllyCame(ally.tag, ally.skill))


@dataclass(frozen=True)
class Revise(Deed):
    """The referee's correction of an opponent or an ally. What is None stays as it is."""

    who: int
    name: str | None = None
    level: int | None = None
    wares: tuple[Ware, ...] | None = None
    look: str | None = None
    health: Health | None = None
    skill: int | None = None

    def hindrance(self, state: Adventure) -> str | None:
        if self.skill is not None and isinstance(_extra(state, self.who), Foe):
            return "Opponents never roll, so they have no SK."
        return "Opponents and allies are beaten, not killed." if self.health is Health.DEAD else None

    def do(self, play: Play[Adventure]) -> None:
        was = _extra(play.state, self.who)
        if self.name is not None:
            change(play, self.who, name=record.name(self.name, "Everybody"))
        if self.level is not None:
            change(play, self.who, level=checked_level(self.level))
        if self.wares is not None:
            change(play, self.who, items=tuple(Item(ware.value, ware) for ware in dict.fromkeys(self.wares)))
        if self.look is not None:
            change(play, self.who, look=record.note(self.look, record.NAME_LIMIT))
        if self.skill is not None:
            change(play, self.who, stats=_stats(self.skill))
        change(play, self.who, health=self.health or was.health)
        now = play.state.fighter(self.who)
        if (now.name, now.health) != (was.name, was.health):
            play.tell(Revised(now.tag, was.name, now.health))
        play.then(CarryOn())


@dataclass(frozen=True)
class Withdraw(Deed):
    """Take an opponent or an ally off the table."""

    who: int

    def do(self, play: Play[Adventure]) -> None:
        fight = the_fight(play.state)
        tag = _extra(play.state, self.who).tag
        change_fight(
            play,
            foes=tuple(one for one in fight.foes if one.id != self.who),
            allies=tuple(one for one in fight.allies if one.id != self.who),
        )
        play.tell(Withdrew(tag))
        play.then(CarryOn())
