"""The demo: a thief, two fighters, an ogre and a tapestry. It takes the dice as they fall. Its numbers are our own."""

from collections.abc import Callable, Iterator

from osrad_desktop.engine.flow import Answer, Yes
from osrad_desktop.engine.osric.attacks import Attack
from osrad_desktop.engine.osric.bonus import Commit, NextRound, Remind
from osrad_desktop.engine.osric.creating import Allow
from osrad_desktop.engine.osric.grants import Grant
from osrad_desktop.engine.osric.initiative import CallInitiative
from osrad_desktop.engine.osric.muster import Muster
from osrad_desktop.engine.osric.saving import Save
from osrad_desktop.engine.osric.stat_block import SaveKind, StatBlock, Weapon
from osrad_desktop.engine.osric.state import Area, Fight, Holder
from osrad_desktop.engine.osric.turns import round_over, victor
from osrad_desktop.engine.record import replace
from osrad_desktop.engine.referee import Note

_SAVES = (14, 15, 12, 13, 15)
_SHAY = StatBlock("Shay", "4", 28, 3, 17, (Weapon("Sword", 1, "1d8+1"),), _SAVES, "knight")
_CAST = (
    Muster(StatBlock("Wiggles", "3", 14, 7, 20, (Weapon("Dagger", 0, "1d4"),), _SAVES, "bandit"), 0),
    Muster(_SHAY, 0),
    Muster(replace(_SHAY, name="Ray"), 0),
    Muster(StatBlock("The ogre", "4+1", 26, 4, 15, (Weapon("Club", 0, "1d10"),), _SAVES), 1),
)
_TRICKS = ("Drags the tapestry down over the ogre", "Kicks a bench under its feet")


def _go(state: Fight, trick: str) -> Iterator[Answer]:
    actor = state.actor
    if actor.name == "Wiggles":
        yield Allow(trick, True, Holder(True, 0))
        return
    for die in state.dice:
        if die.asset and not die.expired and die.holder.covers(actor):
            yield Commit(die.id, Area.ATTACK if actor.name == "Shay" else Area.DAMAGE)
    yield Attack()


def scene(now: Callable[[], Fight]) -> Iterator[Answer]:
    def reminded(answers: Iterator[Answer]) -> Iterator[Answer]:
        for answer in answers:
            yield answer
            while isinstance(now().prompt, Remind):
                yield Yes()

    yield from _CAST
    ogre = now().combatants[-1].id
    yield Note("An ogre in plate armour fills the door of the feast hall.")
    for trick in _TRICKS:
        if round_over(now()):
            yield NextRound()
            yield Grant("Hot soup in its visor", 6, False, Holder(False, ogre), 2)
        yield CallInitiative()
        while not round_over(now()) and victor(now()) is None:
            yield from reminded(_go(now(), trick))
        if victor(now()) is not None:
            break
    yield Note("The chandelier comes down.")
    below = tuple(one.id for one in now().standing)
    yield from reminded(iter([Save(SaveKind.BREATH, below, damage="2d6", half=True, trap=True)]))
