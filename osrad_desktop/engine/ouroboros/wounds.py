"""Hits, blocks and death."""

from dataclasses import dataclass

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Answer, Event, Play, Prompt, Step, out_of_turn
from osrad_desktop.engine.ouroboros.character import Health, Stat, Tag
from osrad_desktop.engine.ouroboros.state import Adventure, change
from osrad_desktop.engine.ouroboros.testing import RollTrial, Stake, Trial


@dataclass(frozen=True)
class Blocked(Event):
    who: Tag
    left: int


@dataclass(frozen=True)
class Wounded(Event):
    who: Tag
    health: Health


@dataclass(frozen=True)
class Recovered(Event):
    who: Tag
    health: Health


@dataclass(frozen=True)
class Declared(Event):
    who: Tag
    words: str


def land_hit(play: Play[Adventure], who: int) -> None:
    one = play.state.fighter(who)
    if play.state.fight and one.blocks_left:
        change(play, who, blocked=one.blocked + 1)
        play.tell(Blocked(one.tag, one.blocks_left - 1))
        return
    change(play, who, health=(health := Health.HURT if one.health is Health.WELL else Health.DYING))
    play.tell(Wounded(one.tag, health))
    if health is Health.DYING and any(who == member.id for member in play.state.party):
        play.then(RollTrial(Trial(who, Stat.LK, Stake.LIVE)), LiveOrDie(who))


@dataclass(frozen=True)
class LiveOrDie(Step[Adventure]):
    who: int

    def run(self, play: Play[Adventure]) -> None:
        tag = play.state.character(self.who).tag
        lives = play.state.passed
        change(play, self.who, health=Health.HURT if lives else Health.DEAD)
        play.tell(Recovered(tag, Health.HURT) if lives else Wounded(tag, Health.DEAD))
        if not lives:
            play.then(LastWords(self.who))


@dataclass(frozen=True)
class Declare(Answer):
    words: str


@dataclass(frozen=True)
class LastWords(Prompt[Adventure]):
    who: int

    def take(self, play: Play[Adventure], answer: Answer) -> None:
        if not isinstance(answer, Declare):
            out_of_turn()
        change(play, self.who, last_words=(words := record.note(answer.words)))
        play.tell(Declared(play.state.character(self.who).tag, words))
