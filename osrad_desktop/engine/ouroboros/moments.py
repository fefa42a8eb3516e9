"""What can be done with a moment of a fight."""

from dataclasses import dataclass

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Event, Play, Step
from osrad_desktop.engine.ouroboros.character import Stat, Tag
from osrad_desktop.engine.ouroboros.fight import CarryOn, Moved, standing, to_act
from osrad_desktop.engine.ouroboros.melee import adjacent, put, side_of
from osrad_desktop.engine.ouroboros.state import Adventure, Deed, Side, change_fight, the_fight
from osrad_desktop.engine.ouroboros.testing import RollTrial, Stake, Trial
from osrad_desktop.engine.ouroboros.wounds import land_hit


@dataclass(frozen=True)
class Shot(Event):
    who: Tag
    at: Tag


def _why_not_begun(state: Adventure) -> str | None:
    return None if the_fight(state).moment else "The fight has not begun."


def _why_not_enemy(state: Adventure, who: int, target: int | None) -> str | None:
    if target is None or state.fighter(target) in standing(state, side_of(state.fighter(who)).other):
        return None
    return f"{state.fighter(target).name} is no enemy to fight."


def why_not_act(state: Adventure, who: int, target: int | None = None) -> str | None:
    one = state.fighter(who)
    late = None if one in to_act(state) else f"{one.name} cannot act now."
    return _why_not_begun(state) or late or _why_not_enemy(state, who, target)


def next_to(state: Adventure, who: int, target: int) -> bool:
    return state.fighter(target) in adjacent(state, who)


def _spend_moment(play: Play[Adventure], who: int) -> None:
    change_fight(play, acted=(*the_fight(play.state).acted, who))
    play.then(CarryOn())


@dataclass(frozen=True)
class Attack(Deed):
    """A character or an ally tests to hit. When an opponent attacks, its target tests to dodge."""

    who: int
    target: int
    ranged: bool = False

    def hindrance(self, state: Adventure) -> str | None:
        reaches = self.ranged or next_to(state, self.who, self.target)
        far = f"{state.fighter(self.target).name} is not adjacent. Move there, or call it ranged."
        return why_not_act(state, self.who, self.target) or (None if reaches else far)

    def trial(self, state: Adventure) -> Trial:
        ours = side_of(state.fighter(self.who)) is Side.PARTY
        foe = state.fighter(self.target if ours else self.who)
        return Trial(
            self.who if ours else self.target, Stat.SK, Stake.HIT if ours else Stake.DODGE, foe.name, foe.level
        )

    def do(self, play: Play[Adventure]) -> None:
        trial = self.trial(play.state)
        if self.ranged:
            play.tell(Shot(play.state.fighter(self.who).tag, play.state.fighter(self.target).tag))
        play.then(RollTrial(trial), Blow(self.who, self.target, lands_if_passed=trial.stake is Stake.HIT))


@dataclass(frozen=True)
class Blow(Step[Adventure]):
    who: int
    target: int
    lands_if_passed: bool

    def run(self, play: Play[Adventure]) -> None:
        if play.state.passed is not None:
            _spend_moment(play, self.who)
        if play.state.passed is self.lands_if_passed:
            land_hit(play, self.target)


@dataclass(frozen=True)
class MoveTo(Deed):
    """Whoever is followed in their retreat is caught."""

    who: int
    target: int

    def hindrance(self, state: Adventure) -> str | None:
        there = f"{state.fighter(self.target).name} is already adjacent."
        return why_not_act(state, self.who, self.target) or (there if next_to(state, self.who, self.target) else None)

    def do(self, play: Play[Adventure]) -> None:
        pursuit = self.target in the_fight(play.state).away
        put(play, self.who, self.target)
        _spend_moment(play, self.who)
        play.tell(Moved(play.state.fighter(self.who).tag, play.state.fighter(self.target).tag, pursuit))


@dataclass(frozen=True)
class Retreat(Deed):
    who: int

    def hindrance(self, state: Adventure) -> str | None:
        return why_not_act(state, self.who)

    def do(self, play: Play[Adventure]) -> None:
        put(play, self.who, None)
        change_fight(play, away=(*the_fight(play.state).away, self.who))
        _spend_moment(play, self.who)
        play.tell(Moved(play.state.fighter(self.who).tag, None))


@dataclass(frozen=True)
class FreeAction(Deed):
    """A test that takes no moment, such as a spell. If it has a target, success lands a hit."""

    who: int
    stat: Stat
    what: str
    target: int | None = None

    def hindrance(self, state: Adventure) -> str | None:
        one = state.character(self.who)
        fallen = None if one.standing else f"{one.name} has fallen."
        return _why_not_begun(state) or fallen or _why_not_enemy(state, self.who, self.target)

    def trial(self, state: Adventure) -> Trial:
        level = 1 if self.target is None else state.fighter(self.target).level
        return Trial(self.who, self.stat, Stake.FREE, record.name(self.what, "A free action"), level)

    def do(self, play: Play[Adventure]) -> None:
        if self.target is not None:
            play.then(Smite(self.target))
        play.then(RollTrial(self.trial(play.state)))


@dataclass(frozen=True)
class Smite(Step[Adventure]):
    target: int

    def run(self, play: Play[Adventure]) -> None:
        if play.state.passed:
            play.then(CarryOn())
            land_hit(play, self.target)


@dataclass(frozen=True)
class Hold(Deed):
    """The rest of the acting side lets the moment go by."""

    def hindrance(self, state: Adventure) -> str | None:
        return _why_not_begun(state)

    def do(self, play: Play[Adventure]) -> None:
        change_fight(play, acted=(*the_fight(play.state).acted, *(one.id for one in to_act(play.state))))
        play.then(CarryOn())


def closing_in(state: Adventure, who: int, target: int) -> Attack | MoveTo:
    """What it means to go for an enemy."""
    return Attack(who, target) if next_to(state, who, target) else MoveTo(who, target)


def likely_target(state: Adventure, who: int) -> int:
    """One who is adjacent; else one who has not retreated, with the fewest around them."""
    enemies = adjacent(state, who) or standing(state, side_of(state.fighter(who)).other)
    return min(enemies, key=lambda one: (one.id in the_fight(state).away, len(adjacent(state, one.id)))).id
