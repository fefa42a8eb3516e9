"""Fights: the sides, who goes first, and what each does with a moment."""

from dataclasses import dataclass
from enum import StrEnum

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Event, Play, Step
from osrad_desktop.engine.ouroboros.character import TOP_LEVEL, Fighter, Foe, Item, Stat, Tag, Ware
from osrad_desktop.engine.ouroboros.state import (
    MOST_FOES,
    Adventure,
    Deed,
    Fight,
    Find,
    Side,
    change,
    change_fight,
    the_fight,
    why_not_at_peace,
    why_not_dead,
)
from osrad_desktop.engine.ouroboros.testing import RollTrial, Stake, Trial
from osrad_desktop.engine.record import replace, within


class Ending(StrEnum):
    WON = "Victory"
    ROUTED = "Driven off"
    FLED = "Escaped"
    LOST = "The party falls"
    CALLED = "Fight over"


@dataclass(frozen=True)
class Appeared(Event):
    foe: Foe


@dataclass(frozen=True)
class FightBegan(Event):
    first: Side


@dataclass(frozen=True)
class MomentBegan(Event):
    moment: int


@dataclass(frozen=True)
class Moved(Event):
    """With nobody to move `to`, a retreat."""

    who: Tag
    to: Tag | None


@dataclass(frozen=True)
class FightEnded(Event):
    ending: Ending


def standing(state: Adventure, side: Side) -> list[Fighter]:
    return [one for one in (state.party if side is Side.PARTY else state.foes) if one.standing]


def in_reach(state: Adventure, side: Side) -> list[Fighter]:
    return [one for one in standing(state, side) if one.id not in the_fight(state).away]


def to_act(state: Adventure) -> list[Fighter]:
    fight = the_fight(state)
    return [one for one in standing(state, fight.acting) if one.id not in fight.acted]


def suggested_first(state: Adventure) -> tuple[Side, str]:
    fight = the_fight(state)
    ours = len(standing(state, Side.PARTY))
    theirs = len(standing(state, Side.FOES))
    if fight.ambush:
        return fight.ambush, "they have the ambush"
    if ours != theirs:
        return Side.PARTY if ours < theirs else Side.FOES, "theirs is the smaller side"
    return fight.at_home, "they are more at home"


def _why_not_mustering(state: Adventure) -> str | None:
    return "The fight has already begun." if the_fight(state).moment else None


def _end(play: Play[Adventure], ending: Ending) -> None:
    began = the_fight(play.state).moment
    for one in play.state.party:
        change(play, one.id, blocked=0)
    play.state = replace(play.state, fight=None)
    if began:
        play.state = replace(play.state, found=Find.NONE, attitude=None)
        play.tell(FightEnded(ending))


@dataclass(frozen=True)
class CarryOn(Step[Adventure]):
    """End the fight if a side is gone. Otherwise, once a side has acted, turn to the other."""

    def run(self, play: Play[Adventure]) -> None:
        state = play.state
        fight = play.state.fight
        if not fight or not fight.moment:
            return
        if not in_reach(state, Side.FOES):
            _end(play, Ending.ROUTED if standing(state, Side.FOES) else Ending.WON)
        elif not in_reach(state, Side.PARTY):
            _end(play, Ending.FLED if standing(state, Side.PARTY) else Ending.LOST)
        elif not to_act(state):
            change_fight(play, acting=fight.acting.other, acted=())
            if fight.acting is not fight.first:
                change_fight(play, moment=fight.moment + 1)
                play.tell(MomentBegan(fight.moment + 1))


@dataclass(frozen=True)
class Muster(Deed):
    def hindrance(self, state: Adventure) -> str | None:
        return why_not_at_peace(state)

    def do(self, play: Play[Adventure]) -> None:
        play.state = replace(play.state, fight=Fight())


@dataclass(frozen=True)
class AddFoe(Deed):
    """A name that is taken gets a number. When the field is full, one of the beaten makes way."""

    name: str
    level: int = 1
    wares: tuple[Ware, ...] = ()
    creature: bool = True

    def hindrance(self, state: Adventure) -> str | None:
        full = len(standing(state, Side.FOES)) >= MOST_FOES
        return f"A fight holds {MOST_FOES} opponents at a time." if full else None

    def do(self, play: Play[Adventure]) -> None:
        foes = list(the_fight(play.state).foes)
        name = record.name(self.name, "An opponent")
        names = (name, *(f"{name[: record.NAME_LIMIT - 2]} {number}" for number in range(2, MOST_FOES + 2)))
        foe = Foe(
            id=play.state.next_id,
            name=next(free for free in names if all(free != other.name for other in foes)),
            level=within(self.level, "A level", range(1, TOP_LEVEL + 1)),
            items=tuple(Item(ware.value, ware) for ware in self.wares),
            creature=self.creature,
        )
        if len(foes) == MOST_FOES:
            foes.remove(next(other for other in foes if not other.standing))
        play.state = replace(play.state, next_id=foe.id + 1)
        change_fight(play, foes=(*foes, foe))
        play.tell(Appeared(foe))


@dataclass(frozen=True)
class SetGround(Deed):
    ambush: Side | None
    at_home: Side

    def hindrance(self, state: Adventure) -> str | None:
        return _why_not_mustering(state)

    def do(self, play: Play[Adventure]) -> None:
        change_fight(play, ambush=self.ambush, at_home=self.at_home)


@dataclass(frozen=True)
class TryAmbush(Deed):
    who: int

    def hindrance(self, state: Adventure) -> str | None:
        return _why_not_mustering(state) or why_not_dead(state.character(self.who))

    def do(self, play: Play[Adventure]) -> None:
        level = max((foe.level for foe in play.state.foes), default=1)
        play.then(RollTrial(Trial(self.who, Stat.LK, Stake.AMBUSH, level=level)), SpringAmbush())


@dataclass(frozen=True)
class SpringAmbush(Step[Adventure]):
    def run(self, play: Play[Adventure]) -> None:
        if play.state.passed is not None:
            change_fight(play, ambush=Side.PARTY if play.state.passed else None)


@dataclass(frozen=True)
class Engage(Deed):
    first: Side

    def hindrance(self, state: Adventure) -> str | None:
        manned = all(standing(state, side) for side in Side)
        return _why_not_mustering(state) or (None if manned else "Each side needs somebody on it.")

    def do(self, play: Play[Adventure]) -> None:
        change_fight(play, moment=1, first=self.first, acting=self.first)
        play.tell(FightBegan(self.first))


@dataclass(frozen=True)
class EndFight(Deed):
    def do(self, play: Play[Adventure]) -> None:
        _end(play, Ending.CALLED)
