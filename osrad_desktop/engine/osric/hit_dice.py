"""Hit points rolled from Hit Dice, when the referee asks."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Action, Event, Play, Roll, Throw
from osrad_desktop.engine.notation import Dice
from osrad_desktop.engine.osric.notation import hit_point_dice
from osrad_desktop.engine.osric.stat_block import HIT_POINTS, StatBlock
from osrad_desktop.engine.osric.state import Combatant, Fight
from osrad_desktop.engine.osric.turns import still_facing
from osrad_desktop.engine.record import Malformed, forbid, replace
from osrad_desktop.engine.referee import why_not_now


@dataclass(frozen=True)
class HitPointsRolled(Event):
    name: str
    side: int
    dice: str
    hit_points: int


def why_not_roll(block: StatBlock) -> str | None:
    if not block.hit_dice:
        return "Type the Hit Dice first."
    try:
        hit_point_dice(block.hit_dice)
    except Malformed as refusal:
        return str(refusal)
    return None


def unrolled(state: Fight) -> tuple[int, ...]:
    """Those who have Hit Dice, and no hit points."""
    return tuple(one.id for one in state.line_up if one.block.hit_points is None and not why_not_roll(one.block))


def hit_dice_purpose(one: Combatant) -> str:
    return f"Hit points for {one.name}"


@dataclass(frozen=True)
class ThrowHitDice(Throw[Fight]):
    who: int

    def waits(self, state: Fight) -> bool:
        return bool(self._dice(state).sides)

    def run(self, play: Play[Fight]) -> None:
        self.land(play, ())

    def roll(self, state: Fight) -> Roll:
        return Roll(hit_dice_purpose(state.combatant(self.who)), self._dice(state).sides)

    def land(self, play: Play[Fight], faces: tuple[int, ...]) -> None:
        state = play.state
        one = state.combatant(self.who)
        dice = self._dice(state)
        points = min(max(sum(faces) + dice.flat, HIT_POINTS[0]), HIT_POINTS[-1])
        rolled = replace(one, block=replace(one.block, hit_points=points))
        play.state = still_facing(state.with_combatant(rolled))
        play.tell(HitPointsRolled(one.name, one.side, str(dice), points))

    def _dice(self, state: Fight) -> Dice:
        return hit_point_dice(state.combatant(self.who).block.hit_dice)


@dataclass(frozen=True)
class RollHitPoints(Action[Fight]):
    """Damage that they have already taken stays taken."""

    who: tuple[int, ...]

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        forbid(None if self.who else "Nobody's hit points are waiting to be rolled.")
        for who in self.who:
            forbid(why_not_roll(play.state.combatant(who).block))
        play.then(*map(ThrowHitDice, dict.fromkeys(self.who)))
