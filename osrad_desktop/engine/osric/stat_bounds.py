"""What a stat block can hold, whether it is typed, kept or imported."""

from osrad_desktop.engine.bounds import Bounds, check_numbers, require
from osrad_desktop.engine.notation import read_dice
from osrad_desktop.engine.osric.notation import read_hit_dice
from osrad_desktop.engine.osric.stat_block import (
    ARMOUR_CLASSES,
    ATTACK_MODIFIERS,
    HIT_POINTS,
    MOST_ATTACKS,
    TARGETS,
    SaveKind,
    StatBlock,
)
from osrad_desktop.engine.record import NAME_LIMIT

_BOUNDS: Bounds = {
    "hit_points": HIT_POINTS,
    "armour_class": ARMOUR_CLASSES,
    "thac0": TARGETS,
    "saves": TARGETS,
    "modifier": ATTACK_MODIFIERS,
}


def check_block(block: StatBlock) -> None:
    require(len(block.attacks) <= MOST_ATTACKS, "a stat block with too many attacks")
    require(len(block.saves) == len(SaveKind), "a stat block without five saves")
    names = (block.name, block.look, *(weapon.name for weapon in block.attacks))
    require(all(len(name) <= NAME_LIMIT for name in names), "a stat block with too long a name")
    for part in (block, *block.attacks):
        check_numbers(part, _BOUNDS)
    read_hit_dice(block.hit_dice)
    for weapon in block.attacks:
        if weapon.damage:
            read_dice(weapon.damage)
