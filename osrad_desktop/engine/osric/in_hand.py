"""Which bonus dice a roll is made with."""

from osrad_desktop.engine.osric.attacks import RollToHit, uses_to_hit
from osrad_desktop.engine.osric.bonus import Use
from osrad_desktop.engine.osric.damage import RollDamage
from osrad_desktop.engine.osric.saving import RollToSave
from osrad_desktop.engine.osric.state import BonusDie, Fight


def bonus_dice_in_hand(state: Fight) -> tuple[BonusDie, ...]:
    """Those that the waiting roll ends with. In a group's saves, one die can be there for each of them."""
    counted: tuple[Use, ...] = ()
    match prompt := state.prompt:
        case RollToHit():
            counted = uses_to_hit(state)
        case RollDamage(blow):
            counted = blow.counted(state)
        case RollToSave():
            counted = prompt.counted(state)
    return tuple(use.die for use in counted)
