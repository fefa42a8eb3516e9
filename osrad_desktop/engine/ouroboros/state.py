"""An adventure as it stands."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeVar

from osrad_desktop.engine.flow import Action, Play, Prompt
from osrad_desktop.engine.ouroboros.character import Ally, Character, Fighter, Foe, Health, Item
from osrad_desktop.engine.ouroboros.settings import Setting, guess_setting
from osrad_desktop.engine.record import Illegal, Record, forbid, replace
from osrad_desktop.engine.referee import AwaitReferee, Refereed, why_not_now

MOST_CHARACTERS = 6
MOST_SPURS = 90_090
MOST_FOES = 8
MOST_ALLIES = 4
MOST_ENTRIES = 120
ALLY_SK = 7
F = TypeVar("F", bound=Fighter)


class Find(StrEnum):
    """What an exploration turn turns up."""

    CREATURE = "Creature"
    PERSON = "Person"
    OBSTACLE = "Obstacle"
    TREASURE = "Treasure"
    ENVIRONMENT = "Environment"
    FOOD = "Food"
    LIGHT = "Light"
    WATER = "Water"
    REST = "Rest"
    LATRINE = "Latrine"
    NONE = "None"


class Fortune(StrEnum):
    """What a montage gains or loses, in the order of the d6 that rolls it."""

    FRIEND = "Friend"
    FOE = "Foe"
    ALLY = "Ally"
    SHELTER = "Shelter"
    RUMOR = "Rumor"
    TOOL = "Tool"


ENCOUNTERS = (Find.CREATURE, Find.PERSON, Find.OBSTACLE, Find.TREASURE, Find.ENVIRONMENT, Find.NONE)
DEPLETIONS = (Find.FOOD, Find.LIGHT, Find.WATER, Find.REST, Find.LATRINE, Find.NONE)
FORTUNES = tuple(Fortune)


class Side(StrEnum):
    PARTY = "The party"
    FOES = "The opponents"

    @property
    def other(self) -> "Side":
        return Side.FOES if self is Side.PARTY else Side.PARTY


@dataclass(frozen=True)
class Entry(Record):
    """A line of the ledger. No fighter has its `id`. Only an ally's `sk` counts."""

    id: int
    kind: Fortune
    name: str
    sk: int = ALLY_SK
    struck: bool = False


@dataclass(frozen=True)
class Weather(Record):
    """Each from 1 to 6."""

    heat: int
    calm: int
    wet: int


@dataclass(frozen=True)
class Attitude(Record):
    confidence: int
    feeling: int

    @property
    def friendly(self) -> bool:
        return self.feeling % 2 == 0

    @property
    def strength(self) -> int:
        return self.confidence + self.feeling


@dataclass(frozen=True)
class Fight(Record):
    """Moment 0 is before it starts. Those who are `away` have retreated.

    A fight that was saved without `melees` is one melee, of all who are not away.
    """

    foes: tuple[Foe, ...] = ()
    moment: int = 0
    ambush: Side | None = None
    at_home: Side = Side.FOES
    first: Side = Side.PARTY
    acting: Side = Side.PARTY
    acted: tuple[int, ...] = ()
    away: tuple[int, ...] = ()
    allies: tuple[Ally, ...] = ()
    melees: tuple[tuple[int, ...], ...] | None = None


@dataclass(frozen=True)
class Meeting(Record):
    """An encounter, as its room remembers it. `spur` is the number of its prompt, if it came with one."""

    what: Find
    setting: Setting
    spur: int | None = None


@dataclass(frozen=True)
class Room(Record):
    """`region` is its major place. One that is `dressed` has had its setting picked, rather than guessed."""

    id: int
    name: str
    region: str
    setting: Setting
    column: int = 0
    row: int = 1
    links: tuple[int, ...] = ()
    visited: bool = False
    dressed: bool = False
    searches: int = 0
    met: tuple[Meeting, ...] = ()
    items: tuple[Item, ...] = ()
    foes: tuple[Foe, ...] = ()

    @property
    def cell(self) -> tuple[int, int]:
        return self.column, self.row


@dataclass(frozen=True, kw_only=True)
class Adventure(Refereed):
    """`found` is the latest encounter or depletion. `passed` is how the latest test went, or None if called off."""

    party: tuple[Character, ...] = ()
    recruit: Character | None = None
    next_id: int = 0
    place: str = "The threshold"
    day: int = 0
    turn: int = 0
    weather: Weather | None = None
    found: Find = Find.NONE
    attitude: Attitude | None = None
    fight: Fight | None = None
    # Opponents who got away, and allies who came through, with their wounds.
    at_large: tuple[Foe, ...] = ()
    comrades: tuple[Ally, ...] = ()
    passed: bool | None = None
    rooms: tuple[Room, ...] = ()
    at: int = 0
    # Whether the tables wait for the referee, and whether encounters come with prompts.
    picking: bool = False
    prompting: bool = True
    # The number of the next prompt, for each of `ENCOUNTERS`.
    spurs: tuple[int, ...] = ()
    ledger: tuple[Entry, ...] = ()
    # The result that has yet to be settled or waved away.
    offered: Find = Find.NONE
    # A montage's encounter is being dealt with.
    healing_due: bool = False
    ended: bool = False

    @property
    def atlas(self) -> tuple[Room, ...]:
        """Until anything is drawn, the place is its own one room."""
        return self.rooms or (Room(0, self.place, self.place, guess_setting(self.place, Setting.RUINS), visited=True),)

    @property
    def room(self) -> Room:
        return self.room_of(self.at)

    def room_of(self, which: int) -> Room:
        for room in self.atlas:
            if room.id == which:
                return room
        raise Illegal("There is no such room.")

    @property
    def meeting(self) -> Meeting | None:
        """The encounter that the party is facing."""
        met = self.room.met
        return met[-1] if met and met[-1].what is self.found else None

    @property
    def living(self) -> tuple[Character, ...]:
        return tuple(one for one in self.party if one.health is not Health.DEAD)

    @property
    def foes(self) -> tuple[Foe, ...]:
        return self.fight.foes if self.fight else ()

    def held(self, kind: Fortune) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.ledger if entry.kind is kind and not entry.struck)

    @property
    def allies(self) -> tuple[Ally, ...]:
        return self.fight.allies if self.fight else ()

    @property
    def fighters(self) -> tuple[Fighter, ...]:
        return (*self.party, *self.allies, *self.foes)

    def character(self, who: int) -> Character:
        return _find((*self.party, *self.allies), who)

    def fighter(self, who: int) -> Fighter:
        return _find(self.fighters, who)


def _find(among: tuple[F, ...], who: int) -> F:
    for one in among:
        if one.id == who:
            return one
    raise Illegal("Nobody like that is here.")


def new_adventure(title: str) -> Adventure:
    return Adventure(title=title, agenda=(AwaitReferee(),))


def change(play: Play[Adventure], who: int, **changes: Any) -> None:
    def changed(side: tuple[F, ...]) -> tuple[F, ...]:
        return tuple(replace(one, **changes) if one.id == who else one for one in side)

    play.state = replace(play.state, party=changed(play.state.party))
    if play.state.fight:
        change_fight(play, foes=changed(play.state.foes), allies=changed(play.state.allies))


def the_fight(state: Adventure) -> Fight:
    if not state.fight:
        raise Illegal("There is no fight.")
    return state.fight


def change_fight(play: Play[Adventure], **changes: Any) -> None:
    play.state = replace(play.state, fight=replace(the_fight(play.state), **changes))


def why_not_dead(character: Character) -> str | None:
    return f"{character.name} is dead." if character.health is Health.DEAD else None


def why_not_at_peace(state: Adventure) -> str | None:
    if state.fight:
        return "Finish the fight first."
    return None if state.living else "The party needs a living character."


class Deed(Action[Adventure]):
    """Something that is done between rolls."""

    def why_not(self, state: Adventure) -> str | None:
        return why_not_now(state) or ("The adventure has ended." if state.ended else self.hindrance(state))

    def hindrance(self, state: Adventure) -> str | None:
        return None

    def apply(self, play: Play[Adventure]) -> None:
        forbid(self.why_not(play.waiting))
        self.do(play)

    def do(self, play: Play[Adventure]) -> None:
        raise NotImplementedError


class Offer(Prompt[Adventure]):
    """A prompt that can be called off."""

    def why_not_call_off(self) -> str | None:
        return None

    def call_off(self, play: Play[Adventure]) -> None:
        """It has already left the agenda."""


@dataclass(frozen=True)
class CallOff(Action[Adventure]):
    def why_not(self, state: Adventure) -> str | None:
        return state.prompt.why_not_call_off() if isinstance(state.prompt, Offer) else "This cannot be called off."

    def apply(self, play: Play[Adventure]) -> None:
        forbid(self.why_not(play.waiting))
        offer = play.agenda.pop(0)
        assert isinstance(offer, Offer)
        offer.call_off(play)
