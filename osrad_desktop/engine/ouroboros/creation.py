"""Making a character, and going up a level."""

from dataclasses import dataclass
from typing import Any

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Answer, Event, Play, Roll, Throw, out_of_turn
from osrad_desktop.engine.ouroboros.character import (
    MOST_ADVANTAGES,
    TOP_LEVEL,
    TOP_STAT,
    Advantage,
    Character,
    Stat,
    Tag,
    Wealth,
)
from osrad_desktop.engine.ouroboros.state import MOST_CHARACTERS, Adventure, Deed, Offer, change, why_not_at_peace
from osrad_desktop.engine.record import Illegal, forbid, replace, within
from osrad_desktop.engine.referee import AwaitReferee

POINTS = 20
LEAST_SHARE = 2
MOST_SHARE = 12
NO_ADVANTAGE_FROM = 10
# The faces of a d6 that give each wealth.
PURSES = {Wealth.PENNIES: (1, 2), Wealth.SHILLINGS: (3, 4, 5), Wealth.POUNDS: (6,)}


def checked_stat(value: int) -> int:
    return within(value, "A stat", range(LEAST_SHARE, TOP_STAT + 1))


def recruit_of(state: Adventure) -> Character:
    assert state.recruit
    return state.recruit


def free_tint(state: Adventure) -> int:
    return min(set(range(MOST_CHARACTERS)) - {one.tint for one in state.party}, default=0)


def _shape(play: Play[Adventure], **changes: Any) -> None:
    play.state = replace(play.state, recruit=replace(recruit_of(play.state), **changes))


@dataclass(frozen=True)
class Recruit(Deed):
    name: str
    face: int = 0

    def hindrance(self, state: Adventure) -> str | None:
        full = len(state.party) >= MOST_CHARACTERS
        return f"A party holds {MOST_CHARACTERS} characters. Remove one first." if full else None

    def do(self, play: Play[Adventure]) -> None:
        self.begin(play)
        play.then(RollStats(), OfferShare(), *map(NameAdvantage, Stat), RollWealth())

    def begin(self, play: Play[Adventure]) -> None:
        state = play.state
        tint = free_tint(state)
        recruit = Character(id=state.next_id, name=record.name(self.name, "A character"), tint=tint, face=self.face)
        play.state = replace(state, recruit=recruit, next_id=state.next_id + 1)


class Making(Offer):
    def call_off(self, play: Play[Adventure]) -> None:
        play.skip_to(AwaitReferee)
        play.state = replace(play.state, recruit=None)


@dataclass(frozen=True)
class RollStats(Throw[Adventure], Making):
    def roll(self, state: Adventure) -> Roll:
        return Roll("stats", (6,) * 6, by_hand=True)

    def land(self, play: Play[Adventure], faces: tuple[int, ...]) -> None:
        _shape(play, stats=_stats_of(faces))


def _stats_of(faces: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sum(faces[at : at + 2]) for at in (0, 2, 4))


def topped_up(stats: tuple[int, ...]) -> tuple[int, ...]:
    """A low roll shared out so as to keep its shape: each missing point goes to the lowest stat."""
    shares = list(stats)
    while sum(shares) < POINTS:
        shares[shares.index(min(shares))] += 1
    return tuple(shares)


@dataclass(frozen=True)
class KeepStats(Answer):
    pass


@dataclass(frozen=True)
class ShareOut(Answer):
    stats: tuple[int, int, int]

    def why_not(self) -> str | None:
        if not all(LEAST_SHARE <= value <= MOST_SHARE for value in self.stats):
            return f"Each stat is from {LEAST_SHARE} to {MOST_SHARE}."
        return None if sum(self.stats) == POINTS else f"Share out exactly {POINTS}: that is {sum(self.stats)}."


@dataclass(frozen=True)
class OfferShare(Making):
    def waits(self, state: Adventure) -> bool:
        return sum(recruit_of(state).stats) < POINTS

    def take(self, play: Play[Adventure], answer: Answer) -> None:
        if isinstance(answer, ShareOut):
            forbid(answer.why_not())
            _shape(play, stats=answer.stats)
        elif not isinstance(answer, KeepStats):
            out_of_turn()


@dataclass(frozen=True)
class Learn(Answer):
    name: str
    stat: Stat


def with_advantage(character: Character, name: str, stat: Stat) -> tuple[Advantage, ...]:
    new = Advantage(record.name(name, "An advantage"), stat)
    if len(character.advantages) >= MOST_ADVANTAGES:
        raise Illegal(f"A character holds at most {MOST_ADVANTAGES} advantages.")
    if any((old.name.casefold(), old.stat) == (new.name.casefold(), stat) for old in character.advantages):
        raise Illegal(f"{character.name} already has {new.name}.")
    return (*character.advantages, new)


@dataclass(frozen=True)
class NameAdvantage(Making):
    stat: Stat

    def waits(self, state: Adventure) -> bool:
        return recruit_of(state).stats[self.stat.place] < NO_ADVANTAGE_FROM

    def take(self, play: Play[Adventure], answer: Answer) -> None:
        if not isinstance(answer, Learn) or answer.stat is not self.stat:
            out_of_turn()
        _shape(play, advantages=with_advantage(recruit_of(play.state), answer.name, self.stat))


@dataclass(frozen=True)
class Joined(Event):
    character: Character


@dataclass(frozen=True)
class RollWealth(Throw[Adventure], Making):
    def roll(self, state: Adventure) -> Roll:
        return Roll("wealth", (6,), by_hand=True)

    def land(self, play: Play[Adventure], faces: tuple[int, ...]) -> None:
        _join(play, faces[0])


def _join(play: Play[Adventure], wealth_face: int) -> None:
    wealth = next(wealth for wealth, faces in PURSES.items() if wealth_face in faces)
    character = replace(recruit_of(play.state), wealth=wealth)
    play.state = replace(play.state, party=(*play.state.party, character), recruit=None)
    play.tell(Joined(character))


@dataclass(frozen=True)
class RollMeOne(Recruit):
    """A whole character from one throw. Of the `advantages`, they get those that their stats earn."""

    advantages: tuple[Advantage, ...] = ()

    def do(self, play: Play[Adventure]) -> None:
        names = {one.stat: record.name(one.name, "An advantage") for one in self.advantages}
        forbid(None if len(names) == len(Stat) else "Name an advantage for each stat.")
        self.begin(play)
        play.then(RollWhole(tuple(Advantage(names[stat], stat) for stat in Stat)))


@dataclass(frozen=True)
class RollWhole(Throw[Adventure], Making):
    """Two dice for each stat, then one for wealth."""

    advantages: tuple[Advantage, ...]

    def roll(self, state: Adventure) -> Roll:
        return Roll("character", (6,) * 7)

    def land(self, play: Play[Adventure], faces: tuple[int, ...]) -> None:
        stats = topped_up(_stats_of(faces))
        earned = tuple(one for one in self.advantages if stats[one.stat.place] < NO_ADVANTAGE_FROM)
        _shape(play, stats=stats, advantages=earned)
        _join(play, faces[-1])


@dataclass(frozen=True)
class AwardLevel(Deed):
    """To every living character. Calling off one's choice passes them over."""

    def hindrance(self, state: Adventure) -> str | None:
        topped = all(one.level >= TOP_LEVEL for one in state.living)
        return why_not_at_peace(state) or (f"Level {TOP_LEVEL} is the highest." if topped else None)

    def do(self, play: Play[Adventure]) -> None:
        play.then(*(LevelUp(one.id) for one in play.state.living if one.level < TOP_LEVEL))


@dataclass(frozen=True)
class Raise(Answer):
    stat: Stat


@dataclass(frozen=True)
class Levelled(Event):
    who: Tag
    level: int
    gain: str


@dataclass(frozen=True)
class LevelUp(Offer):
    who: int

    def take(self, play: Play[Adventure], answer: Answer) -> None:
        one = play.state.character(self.who)
        if isinstance(answer, Raise):
            value = checked_stat(one.stats[answer.stat.place] + 1)
            change(play, one.id, stats=one.stats_with(answer.stat, value))
            gain = f"{answer.stat} {value}"
        elif isinstance(answer, Learn):
            change(play, one.id, advantages=(advantages := with_advantage(one, answer.name, answer.stat)))
            gain = f"{advantages[-1].name} ({answer.stat})"
        else:
            out_of_turn()
        change(play, one.id, level=one.level + 1)
        play.tell(Levelled(one.tag, one.level + 1, gain))
