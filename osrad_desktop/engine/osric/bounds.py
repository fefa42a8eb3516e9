"""What a fight's records can hold, whatever has been played."""

from osrad_desktop.engine.bounds import Bounds, check_numbers, records_in, require
from osrad_desktop.engine.osric.bonus import why_not_bands
from osrad_desktop.engine.osric.state import (
    LEVELS,
    MOST_BONUS_DICE,
    MOST_COMBATANTS,
    MOST_SIDES,
    SIZES,
    BonusDie,
    Fight,
)
from osrad_desktop.engine.record import Record

_BOUNDS: Bounds = {"side": range(MOST_SIDES), "level": LEVELS, (BonusDie, "sides"): SIZES}


def check(state: Fight, records: tuple[Record, ...]) -> None:
    """The records are the state itself, or the events that led to it."""
    for record in records_in(records):
        check_numbers(record, _BOUNDS)
        if isinstance(record, Fight):
            _check_fight(record)


def _check_fight(fight: Fight) -> None:
    present = {None, *(one.id for one in fight.combatants)}
    require(2 <= len(fight.sides) <= MOST_SIDES, "the wrong number of sides")
    require(len(fight.combatants) <= MOST_COMBATANTS, "too many combatants")
    require(len(fight.dice) <= MOST_BONUS_DICE, "too many bonus dice")
    require(all(one.side < len(fight.sides) for one in fight.combatants), "a combatant on no side")
    require({fight.actor_id, fight.target_id} <= present, "an actor or a target who is not in the fight")
    require(all(die.holder in fight.holders for die in fight.dice), "a bonus die that nobody holds")
    require(not why_not_bands(fight.bands), "a table of sizes that cannot be set")
