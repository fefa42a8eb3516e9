"""Whose go it is, and on whom: initiative by side, and who has acted."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Action, Event, Play, Step
from osrad_desktop.engine.osric.state import Combatant, Fight
from osrad_desktop.engine.record import forbid, replace
from osrad_desktop.engine.referee import why_not_now


def sides_standing(state: Fight) -> tuple[int, ...]:
    return tuple(sorted({one.side for one in state.standing}))


def victor(state: Fight) -> int | None:
    """The one side with anybody standing, once another has fallen."""
    left = sides_standing(state)
    return left[0] if len(left) == 1 and any(one.side != left[0] for one in state.combatants) else None


def order(state: Fight) -> tuple[Combatant, ...]:
    """Those standing: the highest initiative first, with tied sides in turns. Until it is rolled, side by side."""

    def place(one: Combatant) -> tuple[int, int]:
        rolled = state.initiative_of(one.side)
        # Those who fell before their go leave no gap, which would give the other side two goes running.
        file = [other for other in state.members(one.side) if other.acted or not other.fallen]
        return -rolled, file.index(one) if rolled else 0

    return tuple(sorted(state.standing, key=place))


def yet_to_act(state: Fight) -> tuple[Combatant, ...]:
    return tuple(one for one in order(state) if not one.acted)


def has_go_left(one: Combatant) -> bool:
    """They have yet to act, or are part of the way through several attacks."""
    return not one.fallen and (not one.acted or 0 < len(one.swung) < len(one.weapons))


def round_over(state: Fight) -> bool:
    return bool(state.standing) and not yet_to_act(state) and not has_go_left(state.actor)


def targets(state: Fight) -> tuple[Combatant, ...]:
    """Whom the actor may pick, foes first."""
    others = (one for one in state.standing if one.id != state.actor_id)
    return tuple(sorted(others, key=lambda one: one.side == state.actor.side))


def why_fallen(one: Combatant) -> str | None:
    return f"{one.name} has fallen." if one.fallen else None


def facing(state: Fight, actor: int | None, target: int | None) -> Fight:
    """For an actor who is missing or fallen, the next to act. For such a target, their last, or else the first foe."""
    present = {one.id: one for one in state.standing}
    if not (acting := present.get(actor or 0) or next(iter((*yet_to_act(state), *order(state))), None)):
        return replace(state, actor_id=None, target_id=None)
    foes = [one.id for one in present.values() if one.side != acting.side]
    wanted = (target, acting.foe if acting.foe in foes else None, *foes)
    target = next((who for who in wanted if who in present and who != acting.id), None)
    return replace(state, actor_id=acting.id, target_id=target)


def still_facing(state: Fight) -> Fight:
    """After a change to the combatants, with another actor or target only where one has fallen or gone."""
    return facing(state, state.actor_id, state.target_id)


def choose(play: Play[Fight], actor: int | None, target: int | None) -> None:
    """The referee's pick. With no actor the go stays where it is, and with no target a likely one is found."""
    state = play.state
    for who in (actor, target):
        if who is not None:
            forbid(why_fallen(state.combatant(who)))
    if actor is None:
        actor = state.actor_id
        target = state.target_id if target is None else target
    forbid("Nobody is their own target." if target is not None and target == actor else None)
    play.state = facing(state, actor, target)


def fresh_round(state: Fight) -> Fight:
    combatants = tuple(replace(one, acted=False, swung=()) for one in state.combatants)
    return replace(state, combatants=combatants, initiative=(), tallies=())


@dataclass(frozen=True)
class EndGo(Step[Fight]):
    """The go passes on, unless the actor has attacked with this `weapon`, and has another attack to make."""

    who: int
    weapon: int | None = None

    def run(self, play: Play[Fight]) -> None:
        one = play.state.combatant(self.who)
        swung = () if self.weapon is None else tuple(sorted({*one.swung, self.weapon}))
        one = replace(one, acted=True, swung=swung)
        state = play.state.with_combatant(one)
        waiting = yet_to_act(state)
        if has_go_left(one) or not waiting:
            play.state = facing(state, one.id, state.target_id)
        else:
            play.state = facing(state, waiting[0].id, None)


def why_not_pass(state: Fight) -> str | None:
    if state.actor_id is None:
        return "Nobody is acting."
    return why_not_now(state) or ("Everybody has acted." if round_over(state) else None)


@dataclass(frozen=True)
class Passed(Event):
    who: str
    side: int


@dataclass(frozen=True)
class Pass(Action[Fight]):
    """The actor has done all that they will this round."""

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_pass(play.waiting))
        actor = play.state.actor
        play.state = replace(play.state, tallies=())
        if not actor.acted:
            play.tell(Passed(actor.name, actor.side))
        play.then(EndGo(actor.id))
