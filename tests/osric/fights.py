"""A feast hall to fight in, and ways to play it with scripted dice."""

import pytest

from osrad_desktop.engine.flow import Faces, advance
from osrad_desktop.engine.osric.muster import Muster
from osrad_desktop.engine.osric.stat_block import StatBlock, Weapon
from osrad_desktop.engine.osric.state import Holder, new_fight
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.osric.game import OSRIC

THIEF, SHAY, RAY, OGRE, WOLF, DIE = range(1, 7)
PARTY, FOES, ON_OGRE = Holder(True, 0), Holder(True, 1), Holder(False, OGRE)
SWORD = (Weapon("Sword", 0, "1d8+1"),)
CLAWS = (Weapon("Claw", 0, "1d4"), Weapon("Bite", 2, "1d6"))


def outcomes(state, answers):
    """A tuple is the faces of a roll."""
    for answer in answers:
        state, beats = advance(state, Faces(answer) if isinstance(answer, tuple) else answer)
        yield state, beats


def then(state, *answers):
    return list(outcomes(state, answers))[-1][0]


def journal(state, *answers):
    return [line.text for _, beats in outcomes(state, answers) for beat in beats if (line := OSRIC.line(beat.event))]


def refused(state, answer, reason):
    with pytest.raises(Refusal, match=reason):
        then(state, answer)


def values(state, tally=-1):
    return [term.value for term in state.tallies[tally].terms]


HALL = then(
    new_fight("Hall"),
    Muster(StatBlock("Wiggles", "3", 12, 7, 20, SWORD, (14, 16, 13, 12, 15)), 0),
    Muster(StatBlock("Shay", "4", 30, 3, 17, SWORD, (15,) * 5), 0),
    Muster(StatBlock("Ray", "4", 30, 2, 17, SWORD, (15,) * 5), 0),
    Muster(StatBlock("Ogre", "4+1", 40, 4, 15, CLAWS, (12,) * 5), 1),
    Muster(StatBlock("Wolf", "2", 5, 7, 16, CLAWS[:1], (17,) * 5), 1),
)
