"""The demo: a thief, two fighters, an ogre and a tapestry. It takes the dice as they fall."""

from collections.abc import Callable, Iterator

from osrad_desktop.engine.flow import Answer
from osrad_desktop.engine.osric.bonus import Commit, NextRound
from osrad_desktop.engine.osric.muster import Choose, Enlist
from osrad_desktop.engine.osric.rolls import Allow, Attack, Save
from osrad_desktop.engine.osric.state import Area, Fight, Holder
from osrad_desktop.engine.referee import Note

_CAST = (("Wiggles", 0, 3), ("Shay", 0, 4), ("Ray", 0, 4), ("The ogre", 1, 4))
_TRICKS = ("Drags the tapestry down over the ogre", "Kicks a bench under its feet", "Flings hot soup at its visor")


def scene(now: Callable[[], Fight]) -> Iterator[Answer]:
    def commit(area: Area, asset: bool = True) -> Iterator[Answer]:
        yield from (Commit(die.id, area) for die in now().dice if die.asset == asset and not die.expired)

    yield from (Enlist(*one) for one in _CAST)
    thief, shay, ray, ogre = (one.id for one in now().combatants[-len(_CAST) :])
    yield Note("An ogre in plate armour fills the door of the feast hall.")
    for trick in _TRICKS:
        yield Choose(thief, ogre)
        yield Allow(trick, True, Holder(True, 0))
        if now().dice or trick is _TRICKS[-1]:
            break
        yield NextRound()
    for fighter, area in ((shay, Area.ATTACK), (ray, Area.DAMAGE)):
        yield Choose(fighter, ogre)
        yield from commit(area)
        yield Attack(2, 12, "1d8+1")
    yield Choose(ogre, shay)
    yield Allow("Stamps until the floorboards buck", False, Holder(False, shay), 2)
    yield NextRound()
    yield from commit(Area.DEFENSE, asset=False)
    yield Attack(0, 12, "2d6")
    yield NextRound()
    yield Choose(ray)
    yield Note("The chandelier comes down.")
    yield Save(1, 13)
