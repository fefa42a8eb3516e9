"""Who is next to whom. Everybody in one melee is adjacent to everybody else in it."""

from osrad_desktop.engine.flow import Play
from osrad_desktop.engine.ouroboros.character import Fighter, Foe
from osrad_desktop.engine.ouroboros.state import Adventure, Side, change_fight, the_fight


def side_of(one: Fighter) -> Side:
    return Side.FOES if isinstance(one, Foe) else Side.PARTY


def on_side(state: Adventure, side: Side) -> tuple[Fighter, ...]:
    return (*state.party, *state.allies) if side is Side.PARTY else state.foes


def melees(state: Adventure) -> list[tuple[Fighter, ...]]:
    """Those with somebody of each side. The fallen lie where they fell."""
    fight = the_fight(state)
    groups = fight.melees
    if groups is None:
        groups = (tuple(one.id for one in state.fighters if one.id not in fight.away),)
    found = (tuple(one for one in state.fighters if one.id in group) for group in groups)
    return [group for group in found if len(set(map(side_of, group))) == len(Side)]


def adjacent(state: Adventure, who: int) -> list[Fighter]:
    """The enemies who stand next to them."""
    one = state.fighter(who)
    group = next((group for group in melees(state) if one in group), ())
    return [other for other in group if other.standing and side_of(other) is not side_of(one)]


def put(play: Play[Adventure], who: int, beside: int | None) -> None:
    """Out of their melee, and into that of somebody else, or with None into none. Neither is in retreat any more."""
    groups = [[one.id for one in group if one.id != who] for group in melees(play.state)]
    if beside is not None:
        if not any(beside in group for group in groups):
            groups.append([beside])
        next(group for group in groups if beside in group).append(who)
    away = tuple(one for one in the_fight(play.state).away if one not in (who, beside))
    change_fight(play, melees=tuple(map(tuple, groups)), away=away)


def settle(play: Play[Adventure]) -> None:
    """Write the melees down as they are, so that a newcomer is in none of them."""
    change_fight(play, melees=tuple(tuple(one.id for one in group) for group in melees(play.state)))
