"""Format 2 kept the numbers of an OSRIC roll on whoever rolled it. Format 3 keeps them in stat blocks and overrides.

What format 2 filled in by itself, and nobody rolled with, is left unknown.
"""

from typing import Any

Fields = dict[str, Any]

_NEVER_SAVED = (0, 14)
_ROLLED_WITH = ("attack_modifier", "damage", "save_modifier", "save_needs")


def _block(one: Fields, saving: bool) -> Fields:
    """One number served for every save. Its modifier is folded in, which keeps the odds."""
    block: Fields = {}
    if one["needs"]:
        block["attacks"] = [{"modifier": one["attack_modifier"], "damage": one["damage"]}]
    if saving or (one["save_modifier"], one["save_needs"]) != _NEVER_SAVED:
        block["saves"] = [max(-20, min(40, one["save_needs"] - one["save_modifier"]))] * 5
    return block


def _combatant(one: Fields, saving: bool) -> Fields:
    kept = {name: value for name, value in one.items() if name not in _ROLLED_WITH}
    return kept | {"block": _block(one, saving), "foe": one["needs"][-1][0] if one["needs"] else None}


def _die(die: Fields, actor: int | None = None, target: int | None = None) -> Fields:
    """It has no target, so it applies against anybody, as it did."""
    who = target if die["area"] == "DEFENSE" else actor
    choices = [{"who": who, "area": die["area"]}] if die["area"] and who is not None else []
    return {name: value for name, value in die.items() if name != "area"} | {"choices": choices}


def _steps(name: str, step: Fields, fight: Fields) -> list[Any]:
    if name not in ("RollToSave", "RollDamage"):
        return [[name, step]]
    (actor,) = (one for one in fight["combatants"] if one["id"] == fight["actor_id"])
    if name == "RollToSave":
        return [[name, {"who": [actor["id"]], "modifier": actor["save_modifier"], "needed": actor["save_needs"]}]]
    blow = {"damage": actor["damage"], "victims": [fight["target_id"]], "by": actor["id"]}
    return [[name, {"blow": blow}], ["EndGo", {"who": actor["id"], "weapon": 0}]]


def state(fight: Fields) -> Fields:
    actor = fight["actor_id"]
    saving = any(name == "RollToSave" for name, _ in fight["agenda"])
    return fight | {
        "combatants": [_combatant(one, saving and one["id"] == actor) for one in fight["combatants"]],
        "dice": [_die(die, actor, fight["target_id"]) for die in fight["dice"]],
        "agenda": [new for name, step in fight["agenda"] for new in _steps(name, step, fight)],
    }


def record(name: str, fields: Fields) -> Fields:
    """An old attack's numbers are still in the tally that it led to."""
    if name == "Attack":
        return {"weapon": 0}
    return fields | {"die": _die(fields["die"])} if name == "Created" else fields
