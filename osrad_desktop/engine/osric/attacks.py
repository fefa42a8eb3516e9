"""The roll to hit."""

from dataclasses import dataclass
from fractions import Fraction

from osrad_desktop.engine.flow import Action, Play, Roll
from osrad_desktop.engine.osric.bonus import STRIKING, Opening, Use, reminders, settle, sides_of, terms_of, uses
from osrad_desktop.engine.osric.damage import Blow, RollDamage
from osrad_desktop.engine.osric.rolls import add_tally, chance, d20_terms, open_with, why_not_act
from osrad_desktop.engine.osric.state import MODIFIERS, Area, Deed, Fight, Tally
from osrad_desktop.engine.osric.turns import EndGo, choose
from osrad_desktop.engine.osric.unknowns import AskNumber, Unknown
from osrad_desktop.engine.record import forbid, replace, within
from osrad_desktop.engine.referee import why_not_now


def uses_to_hit(state: Fight) -> tuple[Use, ...]:
    """A die counts once on a roll, even if the attacker has it on Attack and the target on Defense."""
    attacking = uses(state, state.actor, Area.ATTACK, state.target)
    defending = uses(state, state.target, Area.DEFENSE, state.actor)
    return attacking + tuple(use for use in defending if all(use.die != other.die for other in attacking))


def chance_to_hit(state: Fight, weapon: int | None = None, modifier: int = 0) -> Fraction | None:
    """None while the number needed is unknown."""
    actor = state.actor
    if (needed := actor.needs_to_hit(state.target)) is None:
        return None
    swung = actor.weapons[actor.next_weapon if weapon is None else weapon]
    return chance(swung.modifier + modifier, needed, uses_to_hit(state))


@dataclass(frozen=True)
class RollToHit(Opening):
    weapon: int = 0
    modifier: int = 0

    def roll(self, state: Fight) -> Roll:
        sides = (20, *sides_of(uses_to_hit(state)))
        return Roll(f"{state.actor.name} attacks {state.target.name}", sides, by_hand=True)

    def land(self, play: Play[Fight], faces: tuple[int, ...]) -> None:
        state = play.state
        actor = state.actor
        target = state.target
        weapon = actor.weapons[self.weapon]
        blow = Blow(weapon.damage, (target.id,), actor.id, about=weapon.name)
        counted = uses_to_hit(state)
        terms = d20_terms(faces[0], weapon.modifier + self.modifier) + terms_of(counted, faces[1:])
        play.state = state.with_combatant(replace(actor, foe=target.id))
        settle(play, counted + blow.counted(state))
        needed = actor.needs_to_hit(target)
        play.then(EndGo(actor.id, self.weapon))
        if add_tally(play, Tally(Deed.ATTACK, actor.name, actor.side, target.name, tuple(terms), needed, weapon.name)):
            play.then(RollDamage(blow))


@dataclass(frozen=True)
class Attack(Action[Fight]):
    """With no `weapon`, the actor's next. `modifier` is for this roll alone. An actor or a target can be named too."""

    weapon: int | None = None
    modifier: int = 0
    target: int | None = None
    actor: int | None = None

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        choose(play, self.actor, self.target)
        forbid(why_not_act(play.waiting, Deed.ATTACK))
        actor = play.state.actor
        weapon = actor.next_weapon if self.weapon is None else self.weapon
        forbid(None if weapon in range(len(actor.weapons)) else f"{actor.name} has no such attack.")
        open_with(
            play,
            AskNumber(Unknown.THAC0, actor.id),
            AskNumber(Unknown.ARMOUR_CLASS, play.state.target.id),
            AskNumber(Unknown.DAMAGE, actor.id, weapon),
            *reminders(play.state, actor, *STRIKING),
            RollToHit(weapon, within(self.modifier, "The modifier", MODIFIERS)),
        )
