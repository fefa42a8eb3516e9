"""What can be done with a moment of a fight."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Play, Step
from osrad_desktop.engine.ouroboros.character import Stat
from osrad_desktop.engine.ouroboros.fight import CarryOn, Moved, in_reach, to_act
from osrad_desktop.engine.ouroboros.state import Adventure, Deed, Side, change_fight, the_fight
from osrad_desktop.engine.ouroboros.testing import RollTrial, Stake, Trial
from osrad_desktop.engine.ouroboros.wounds import land_hit


def _why_not_act(state: Adventure, who: int, target: int | None = None) -> str | None:
    fight = the_fight(state)
    if not fight.moment:
        return "The fight has not begun."
    if (one := state.fighter(who)) not in to_act(state):
        return f"{one.name} cannot act now."
    if target is not None and (other := state.fighter(target)) not in in_reach(state, fight.acting.other):
        return f"{other.name} is out of reach."
    return None


def _why_not_away(state: Adventure, who: int) -> str | None:
    away = who in the_fight(state).away
    return f"{state.fighter(who).name} has retreated, and must move back in first." if away else None


def _spend_moment(play: Play[Adventure], who: int, away: bool = False) -> None:
    fight = the_fight(play.state)
    others = tuple(one for one in fight.away if one != who)
    change_fight(play, acted=(*fight.acted, who), away=(*others, who) if away else others)
    play.then(CarryOn())


@dataclass(frozen=True)
class Attack(Deed):
    """A character tests to hit. When an opponent attacks, its target tests to dodge."""

    who: int
    target: int

    def hindrance(self, state: Adventure) -> str | None:
        return _why_not_act(state, self.who, self.target) or _why_not_away(state, self.who)

    def do(self, play: Play[Adventure]) -> None:
        ours = the_fight(play.state).acting is Side.PARTY
        foe = play.state.fighter(self.target if ours else self.who)
        trial = Trial(
            self.who if ours else self.target, Stat.SK, Stake.HIT if ours else Stake.DODGE, foe.name, foe.level
        )
        play.then(RollTrial(trial), Blow(self.who, self.target, lands_if_passed=ours))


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
    who: int
    target: int

    def hindrance(self, state: Adventure) -> str | None:
        return _why_not_act(state, self.who, self.target)

    def do(self, play: Play[Adventure]) -> None:
        _spend_moment(play, self.who)
        play.tell(Moved(play.state.fighter(self.who).tag, play.state.fighter(self.target).tag))


@dataclass(frozen=True)
class Retreat(Deed):
    who: int

    def hindrance(self, state: Adventure) -> str | None:
        return _why_not_act(state, self.who)

    def do(self, play: Play[Adventure]) -> None:
        _spend_moment(play, self.who, away=True)
        play.tell(Moved(play.state.fighter(self.who).tag, None))


@dataclass(frozen=True)
class Hold(Deed):
    """The rest of the acting side lets the moment go by."""

    def hindrance(self, state: Adventure) -> str | None:
        return None if the_fight(state).moment else "The fight has not begun."

    def do(self, play: Play[Adventure]) -> None:
        change_fight(play, acted=(*the_fight(play.state).acted, *(one.id for one in to_act(play.state))))
        play.then(CarryOn())
