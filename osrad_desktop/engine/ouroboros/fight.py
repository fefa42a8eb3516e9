"""Fights: the sides, who goes first, and what each does with a moment."""

from dataclasses import dataclass
from enum import StrEnum

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Event, Play, Step
from osrad_desktop.engine.ouroboros.character import Fighter, Foe, Item, Stat, Tag, Ware, checked_level
from osrad_desktop.engine.ouroboros.locations import change_room, leave_behind
from osrad_desktop.engine.ouroboros.melee import adjacent, on_side, put, settle, side_of
from osrad_desktop.engine.ouroboros.state import (
    MOST_ALLIES,
    MOST_FOES,
    Adventure,
    Deed,
    F,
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
from osrad_desktop.engine.record import replace


class Ending(StrEnum):
    WON = "Victory"
    ROUTED = "Driven off"
    FLED = "Escaped"
    LOST = "The party falls"
    CALLED = "Fight over"


@dataclass(frozen=True)
class Appeared(Event):
    foe: Foe
    again: bool = False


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
    pursuit: bool = False


@dataclass(frozen=True)
class FightEnded(Event):
    ending: Ending
    at_large: tuple[Tag, ...] = ()


def standing(state: Adventure, side: Side) -> list[Fighter]:
    return [one for one in on_side(state, side) if one.standing]


def in_reach(state: Adventure, side: Side) -> list[Fighter]:
    """Those who have neither fallen nor retreated."""
    return [one for one in standing(state, side) if one.id not in the_fight(state).away]


def has_acted(state: Adventure, one: Fighter) -> bool:
    """In this moment."""
    fight = the_fight(state)
    return one.id in fight.acted if side_of(one) is fight.acting else side_of(one) is fight.first


def ending_now(state: Adventure) -> Ending:
    """How the fight would end if the referee said so."""
    if not standing(state, Side.PARTY):
        return Ending.LOST
    if not in_reach(state, Side.FOES):
        return Ending.ROUTED if standing(state, Side.FOES) else Ending.WON
    return Ending.CALLED if in_reach(state, Side.PARTY) else Ending.FLED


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


def _why_not_manned(state: Adventure) -> str | None:
    return None if all(standing(state, side) for side in Side) else "Each side needs somebody on it."


def why_not_more_foes(state: Adventure) -> str | None:
    return f"A fight holds {MOST_FOES} opponents at a time." if len(standing(state, Side.FOES)) >= MOST_FOES else None


def bring_on(play: Play[Adventure], foe: Foe) -> None:
    """A name that is taken gets a number. When the field is full, one of the beaten makes way."""
    settle(play)
    foes = list(play.state.foes)
    names = (foe.name, *(f"{foe.name[: record.NAME_LIMIT - 3]} {number}" for number in range(2, MOST_FOES + 3)))
    foe = replace(foe, name=next(free for free in names if all(free != other.name for other in foes)))
    if len(foes) == MOST_FOES:
        foes.remove(next(other for other in foes if not other.standing))
    change_fight(play, foes=(*foes, foe))
    play.tell(Appeared(foe, again=any(foe.id == other.id for other in play.state.at_large)))
    play.then(CarryOn())


def _remembered(known: tuple[F, ...], fought: tuple[F, ...], most: int) -> tuple[F, ...]:
    others = (one for one in known if all(one.id != other.id for other in fought))
    return (*others, *(one for one in fought if one.standing))[-most:]


def _scatter(play: Play[Adventure], fought: Adventure) -> None:
    """Opponents who held their ground stay in this room, and in no other. So does what the fallen carried."""
    here = {foe.id for foe in fought.foes}
    for room in fought.rooms:
        change_room(play, room.id, foes=tuple(foe for foe in room.foes if foe.id not in here))
    change_room(play, play.state.at, foes=())
    dropped = tuple(item for foe in fought.foes if foe.fallen for item in foe.items)
    leave_behind(play, dropped, tuple(foe for foe in fought.foes if foe in in_reach(fought, Side.FOES)))


def _end(play: Play[Adventure]) -> None:
    began = the_fight(play.state).moment
    for one in play.state.fighters:
        change(play, one.id, blocked=0, items=one.mended)
    state = play.state
    play.state = replace(state, fight=None)
    if began:
        at_large = _remembered(state.at_large, state.foes, MOST_FOES)
        comrades = _remembered(state.comrades, state.allies, MOST_ALLIES)
        play.state = replace(play.state, found=Find.NONE, attitude=None, at_large=at_large, comrades=comrades)
        _scatter(play, state)
        play.tell(FightEnded(ending_now(state), tuple(one.tag for one in standing(state, Side.FOES))))


@dataclass(frozen=True)
class CarryOn(Step[Adventure]):
    """Once a side has acted, turn to the other. Only the fall of the whole party ends a fight unasked."""

    def run(self, play: Play[Adventure]) -> None:
        state = play.state
        fight = state.fight
        if not fight or not fight.moment:
            return
        if not standing(state, Side.PARTY):
            _end(play)
        elif standing(state, Side.FOES) and not to_act(state):
            change_fight(play, acting=fight.acting.other, acted=())
            if fight.acting is not fight.first:
                change_fight(play, moment=fight.moment + 1)
                play.tell(MomentBegan(fight.moment + 1))


@dataclass(frozen=True)
class Muster(Deed):
    """Opponents who were left in this room are in it from the start."""

    def hindrance(self, state: Adventure) -> str | None:
        return why_not_at_peace(state)

    def do(self, play: Play[Adventure]) -> None:
        play.state = replace(play.state, fight=Fight(melees=()))
        for foe in play.state.room.foes:
            bring_on(play, foe)


@dataclass(frozen=True)
class AddFoe(Deed):
    name: str
    level: int = 1
    wares: tuple[Ware, ...] = ()
    creature: bool = True
    look: str = ""

    def hindrance(self, state: Adventure) -> str | None:
        return why_not_more_foes(state)

    def do(self, play: Play[Adventure]) -> None:
        foe = Foe(
            id=play.state.next_id,
            name=record.name(self.name, "An opponent"),
            level=checked_level(self.level),
            items=tuple(Item(ware.value, ware) for ware in self.wares),
            creature=self.creature,
            look=record.note(self.look, record.NAME_LIMIT),
        )
        play.state = replace(play.state, next_id=foe.id + 1)
        bring_on(play, foe)


@dataclass(frozen=True)
class PutTogether(Deed):
    """Before the fight, somebody is put next to an enemy, or with None next to nobody."""

    who: int
    beside: int | None

    def hindrance(self, state: Adventure) -> str | None:
        one = state.fighter(self.who)
        if self.beside is not None and side_of(state.fighter(self.beside)) is side_of(one):
            return f"Put {one.name} next to an enemy."
        return _why_not_mustering(state)

    def do(self, play: Play[Adventure]) -> None:
        put(play, self.who, self.beside)


@dataclass(frozen=True)
class PairOff(Deed):
    """Before the fight, whoever is next to no enemy joins the one that has the fewest."""

    def hindrance(self, state: Adventure) -> str | None:
        return _why_not_mustering(state) or _why_not_manned(state)

    def do(self, play: Play[Adventure]) -> None:
        for side in Side:
            for one in standing(play.state, side):
                if not adjacent(play.state, one.id):
                    enemies = standing(play.state, side.other)
                    put(play, one.id, min(enemies, key=lambda enemy: len(adjacent(play.state, enemy.id))).id)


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

    def trial(self, state: Adventure) -> Trial:
        return Trial(self.who, Stat.LK, Stake.AMBUSH, level=max((foe.level for foe in state.foes), default=1))

    def do(self, play: Play[Adventure]) -> None:
        play.then(RollTrial(self.trial(play.state)), SpringAmbush())


@dataclass(frozen=True)
class SpringAmbush(Step[Adventure]):
    def run(self, play: Play[Adventure]) -> None:
        if play.state.passed:
            change_fight(play, ambush=Side.PARTY)
        elif play.state.passed is False and the_fight(play.state).ambush is Side.PARTY:
            change_fight(play, ambush=None)


@dataclass(frozen=True)
class Engage(Deed):
    first: Side

    def hindrance(self, state: Adventure) -> str | None:
        return _why_not_mustering(state) or _why_not_manned(state)

    def do(self, play: Play[Adventure]) -> None:
        change_fight(play, moment=1, first=self.first, acting=self.first)
        play.tell(FightBegan(self.first))


@dataclass(frozen=True)
class EndFight(Deed):
    def do(self, play: Play[Adventure]) -> None:
        _end(play)
