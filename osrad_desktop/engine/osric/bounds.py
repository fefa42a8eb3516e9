"""What a fight's records can hold, whatever has been played."""

from osrad_desktop.engine.bounds import Bounds, check_numbers, records_in, require
from osrad_desktop.engine.notation import read_dice
from osrad_desktop.engine.osric.bonus import Remind, why_not_bands
from osrad_desktop.engine.osric.damage import Blow
from osrad_desktop.engine.osric.hit_dice import ThrowHitDice
from osrad_desktop.engine.osric.initiative import INITIATIVE_DIE
from osrad_desktop.engine.osric.saving import RollToSave
from osrad_desktop.engine.osric.stat_block import HIT_POINTS, MOST_ATTACKS, StatBlock
from osrad_desktop.engine.osric.stat_bounds import check_block
from osrad_desktop.engine.osric.state import (
    LEVELS,
    LOST,
    MODIFIERS,
    MOST_BONUS_DICE,
    MOST_COMBATANTS,
    MOST_SIDES,
    NEEDED,
    ROUNDS,
    SIZES,
    BonusDie,
    Fight,
)
from osrad_desktop.engine.osric.turns import EndGo
from osrad_desktop.engine.osric.unknowns import AskNumber
from osrad_desktop.engine.record import Record

_BOUNDS: Bounds = {
    "side": range(MOST_SIDES),
    "level": LEVELS,
    "lost": LOST,
    "rounds": range(ROUNDS.stop),
    "initiative": range(INITIATIVE_DIE + 1),
    "needed": NEEDED,
    "modifier": MODIFIERS,
    "weapon": range(MOST_ATTACKS),
    "swung": range(MOST_ATTACKS),
    "hit_points": HIT_POINTS,
    (BonusDie, "sides"): SIZES,
}


def check(state: Fight, records: tuple[Record, ...]) -> None:
    """The records are the state itself, or the events that led to it."""
    for record in records_in(records):
        check_numbers(record, _BOUNDS)
        if isinstance(record, Fight):
            _check_fight(record)
        elif isinstance(record, StatBlock):
            check_block(record)
        elif isinstance(record, Blow):
            read_dice(record.damage)


def _check_fight(fight: Fight) -> None:
    present = {None, *(one.id for one in fight.combatants)}
    require(2 <= len(fight.sides) <= MOST_SIDES, "the wrong number of sides")
    require(len(fight.combatants) <= MOST_COMBATANTS, "too many combatants")
    require(len(fight.dice) <= MOST_BONUS_DICE, "too many bonus dice")
    require(all(one.side < len(fight.sides) for one in fight.combatants), "a combatant on no side")
    require({fight.actor_id, fight.target_id} <= present, "an actor or a target who is not in the fight")
    require(all(die.holder in fight.holders for die in fight.dice), "a bonus die that nobody holds")
    require(not why_not_bands(fight.bands), "a table of sizes that cannot be set")
    require(len(fight.initiative) <= len(fight.sides), "initiative for a side that is not there")
    require(all(needed in NEEDED for one in fight.combatants for _, needed in one.needs), "an impossible number to hit")
    for step in records_in(fight.agenda):
        require(set(_named_by(step)) <= present, "a roll for somebody who is not in the fight")


def _named_by(step: Record) -> tuple[int | None, ...]:
    if isinstance(step, Blow):
        return (step.by, *step.victims)
    if isinstance(step, RollToSave):
        return (step.source, *step.who)
    return (step.who,) if isinstance(step, AskNumber | Remind | EndGo | ThrowHitDice) else ()
