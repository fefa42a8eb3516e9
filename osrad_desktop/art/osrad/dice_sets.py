"""The dice that a season opens."""

from osrad_desktop.art.dice.die import Finish
from osrad_desktop.art.dice.pips import Pip
from osrad_desktop.engine.osrad.gear import DiceSet
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile

DICE_SETS = {
    DiceSet.SWEETHEARTS: Finish("#ffe3ec", "#a30f3d", 0.7, Pip.HEART, "#e86a98"),
    DiceSet.EMBERS: Finish("#3d2a2e", "#ffb83c", 0.15, Pip.FLAME, "#f2602c"),
    DiceSet.FROST: Finish("#bfe9ff", "#12357a", 1.0, Pip.CRYSTAL, "#f2fbff"),
    DiceSet.SEWER_SLIME: Finish("#b9f042", "#2c1247", 0.9, Pip.DRIP, "#7b4bd6"),
    DiceSet.MIDNIGHT: Finish("#27348f", "#fff1b0", 0.25, Pip.STAR, "#9db4ff"),
    DiceSet.CROWN_JEWELS: Finish("#ffd95a", "#6e0a2a", 1.0, Pip.GEM, "#b3263c"),
}


def finish_of(who: Profile | Legend, usual: Finish) -> Finish:
    return DICE_SETS[who.dice_set] if isinstance(who, Profile) and who.dice_set else usual
