"""How a combatant or a stat block is seen, on the field and in the muster alike."""

from osrad_desktop.art.people.bestiary import KINDS, Look, Pose, look_for
from osrad_desktop.engine.osric.muster import block_of
from osrad_desktop.engine.osric.stat_block import StatBlock
from osrad_desktop.engine.osric.state import Combatant


def look_of(block: StatBlock, *, hero: bool = False) -> Look:
    look = look_for(block.name, hero=hero)
    return look._replace(kind=block.look) if block.look in KINDS else look


def figure_of(one: Combatant) -> Look:
    return look_of(block_of(one), hero=one.side == 0)


def pose_of(one: Combatant) -> Pose:
    if one.fallen:
        return Pose.FALLEN
    return Pose.HURT if one.lost and 2 * one.lost >= (one.block.hit_points or 0) else Pose.WELL


def hit_points_of(one: Combatant) -> str:
    if one.hit_points is None:
        return f"−{one.lost}" if one.lost else "?"
    return f"{one.hit_points}/{one.block.hit_points}"
