"""Hit points: losing them, getting them back, and falling."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Action, Event, Play
from osrad_desktop.engine.osric.stat_block import HIT_POINTS
from osrad_desktop.engine.osric.state import LOST, Combatant, Fight
from osrad_desktop.engine.osric.turns import still_facing, victor
from osrad_desktop.engine.record import forbid, replace, within
from osrad_desktop.engine.referee import why_not_now

HIT_POINTS_LEFT = range(-99, HIT_POINTS.stop)


@dataclass(frozen=True)
class HitPointsChanged(Event):
    """`change` is below 0 for damage."""

    who: int
    name: str
    side: int
    change: int
    corrected: bool = False


@dataclass(frozen=True)
class Fell(Event):
    who: int
    name: str
    side: int


@dataclass(frozen=True)
class Rose(Event):
    who: int
    name: str
    side: int


@dataclass(frozen=True)
class Won(Event):
    side: int
    name: str


def _become(play: Play[Fight], one: Combatant, *news: Event) -> None:
    before = play.state
    play.state = still_facing(before.with_combatant(one))
    for event in news:
        play.tell(event)
    if one.fallen != before.combatant(one.id).fallen:
        play.tell((Fell if one.fallen else Rose)(one.id, one.name, one.side))
        if one.fallen and (side := victor(play.state)) is not None and victor(before) is None:
            play.tell(Won(side, before.sides[side]))


def wound(play: Play[Fight], who: int, damage: int) -> None:
    one = play.state.combatant(who)
    hurt = replace(one, lost=min(one.lost + damage, LOST[-1]))
    _become(play, hurt, HitPointsChanged(who, one.name, one.side, -damage))


def why_not_heal(state: Fight, who: int) -> str | None:
    one = state.combatant(who)
    return why_not_now(state) or (None if one.lost else f"{one.name} is not hurt.")


@dataclass(frozen=True)
class Heal(Action[Fight]):
    """No further than their full hit points."""

    who: int
    amount: int

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_heal(play.waiting, self.who))
        one = play.state.combatant(self.who)
        gain = min(one.lost, within(self.amount, "Healing", HIT_POINTS))
        _become(play, replace(one, lost=one.lost - gain), HitPointsChanged(one.id, one.name, one.side, gain))


@dataclass(frozen=True)
class SetHitPoints(Action[Fight]):
    """The referee says how many are left. Their full hit points rise to fit, or if unknown are worked out."""

    who: int
    left: int

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        one = play.state.combatant(self.who)
        left = within(self.left, "Hit points", HIT_POINTS_LEFT)
        full = max(left, one.block.hit_points or left + one.lost)
        forbid(None if full in HIT_POINTS else f"Give {one.name} their full hit points first.")
        corrected = replace(one, block=replace(one.block, hit_points=full), lost=full - left, felled=False)
        change = 0 if one.hit_points is None else left - one.hit_points
        _become(play, corrected, HitPointsChanged(one.id, one.name, one.side, change, corrected=True))


def why_not_raise(state: Fight, who: int) -> str | None:
    one = replace(state.combatant(who), felled=False)
    return why_not_now(state) or (f"{one.name} has no hit points left. Heal them first." if one.fallen else None)


@dataclass(frozen=True)
class SetFallen(Action[Fight]):
    """Whatever their hit points: asleep, held, or slain with none written down."""

    who: int
    fallen: bool

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting) if self.fallen else why_not_raise(play.waiting, self.who))
        _become(play, replace(play.state.combatant(self.who), felled=self.fallen))
