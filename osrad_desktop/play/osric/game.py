"""Bonus dice for OSRIC, as the table sees it."""

from functools import cache
from random import Random

from osrad_desktop.engine import notation
from osrad_desktop.engine.flow import Rolled, Throw
from osrad_desktop.engine.osric.bonus import Remind
from osrad_desktop.engine.osric.bounds import check
from osrad_desktop.engine.osric.hit_dice import hit_dice_purpose
from osrad_desktop.engine.osric.state import (
    MOST_BONUS_DICE,
    MOST_COMBATANTS,
    MOST_SIDES,
    RECONSTRUCTION,
    Combatant,
    Fight,
    new_fight,
)
from osrad_desktop.engine.osric.unknowns import AskNumber
from osrad_desktop.play.osric import words
from osrad_desktop.play.osric.scene import scene
from osrad_desktop.play.pages import Page, read_pages, table
from osrad_desktop.play.referee import Bulletin, Card, RefereedGame

_TROUBLES = ("Brawl", "Ambush", "Last Stand", "Trouble", "Steel")
_PLACES = ("in the Feast Hall", "at the Old Keep", "on the Crypt Stairs", "at the Toll Bridge", "under the Mill")


def _new(dice: Random) -> Fight:
    return new_fight(f"{dice.choice(_TROUBLES)} {dice.choice(_PLACES)}")


def _progress(state: Fight) -> str:
    return f"Fight {state.number} · Round {state.round}"


def _status(state: Fight, one: Combatant) -> str:
    if one.fallen:
        return f"Fallen · {state.sides[one.side]}"
    return f"{words.health(one).capitalize()} · {'has acted' if one.acted else state.sides[one.side]}"


def _bulletin(state: Fight) -> Bulletin:
    live = [die for die in state.dice if not die.expired]
    assets = sum(die.asset for die in live)
    who = "" if state.actor_id is None else state.actor.name
    doing = ""
    if isinstance(state.prompt, Throw):
        doing = state.prompt.roll(state).purpose
    elif isinstance(state.prompt, AskNumber | Remind):
        doing = state.prompt.question(state)
    elif state.tallies:
        who = state.tallies[0].who or who
        doing = words.outcome(state.tallies)
    elif state.target_id is not None:
        doing = f"Facing {state.target.name}"
    cards = (
        *(
            Card(die.story, f"{words.kind(die)} · {words.standing(state, die)}", 2 if die.asset else 0, die.sides)
            for die in live
        ),
        *(Card(one.name, _status(state, one), one.side, fallen=one.fallen) for one in state.line_up),
    )
    gauges = (("Round", str(state.round)), ("Assets", str(assets)), ("Complications", str(len(live) - assets)))
    return Bulletin(_progress(state), who, doing, gauges, cards)


def _is_a_foes_hit_dice(rolled: Rolled, state: Fight) -> bool:
    return any(one.side and rolled.purpose == hit_dice_purpose(one) for one in state.combatants)


@cache
def _pages() -> tuple[Page, ...]:
    sizes = [(words.levels(RECONSTRUCTION, index), f"d{band.sides}") for index, band in enumerate(RECONSTRUCTION)]
    limits = (
        ("Sides", MOST_SIDES),
        ("Combatants", MOST_COMBATANTS),
        ("Bonus dice at once", MOST_BONUS_DICE),
        ("Dice in one damage roll", notation.MOST_DICE),
        ("Sides on a damage die", notation.MOST_SIDES),
    )
    tables = {"sizes": table(("Level or Hit Dice", "Die"), sizes), "limits": table(("What", "At most"), limits)}
    return read_pages("osric.md", tables)


OSRIC = RefereedGame(
    name="osric",
    title="OSRIC bonus dice",
    credit="Bonus dice for OSRIC by Spes Magna Games",
    state_type=Fight,
    check=check,
    new=_new,
    progress=_progress,
    words=words.line,
    bulletin=_bulletin,
    pages=_pages,
    scene=scene,
    hides=_is_a_foes_hit_dice,
)
