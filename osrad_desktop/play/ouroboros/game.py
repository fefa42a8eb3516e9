"""Ouroboros d12, as the table, the stream and the rulebook see it."""

# The store finds a saved class only once it is loaded, and nothing else here needs these.
from osrad_desktop.engine.ouroboros import mapping, pack  # noqa: F401
from osrad_desktop.engine.ouroboros.bounds import check
from osrad_desktop.engine.ouroboros.character import Fighter, Ware, Wealth
from osrad_desktop.engine.ouroboros.ending import wiped_out
from osrad_desktop.engine.ouroboros.state import DEPLETIONS, ENCOUNTERS, FORTUNES, Adventure, new_adventure
from osrad_desktop.engine.ouroboros.testing import PickDie, RollTrial
from osrad_desktop.engine.record import count
from osrad_desktop.play.ouroboros import words
from osrad_desktop.play.ouroboros.fight_words import fate_word
from osrad_desktop.play.ouroboros.flavour import TITLES
from osrad_desktop.play.ouroboros.scene import scene
from osrad_desktop.play.pages import Page, read_pages, table
from osrad_desktop.play.referee import Bulletin, Card, RefereedGame


def _moment(state: Adventure) -> str:
    if not state.fight and (state.ended or wiped_out(state)):
        return "The end"
    if state.fight:
        return f"Moment {state.fight.moment}" if state.fight.moment else "A fight brews"
    return f"Day {state.day} · Turn {state.turn}" if state.day else "The party gathers"


def _card(one: Fighter) -> Card:
    blocks = f" · {count(one.blocks_left, 'block')}" if one.blocks and one.standing else ""
    return Card(one.name, f"Level {one.level} · {fate_word(one)}{blocks}", one.tint or 0, fallen=not one.standing)


def _bulletin(state: Adventure) -> Bulletin:
    who = state.room.name
    doing = words.FINDS[state.found]
    if isinstance(state.prompt, RollTrial | PickDie):
        trial = state.prompt.trial
        who = state.character(trial.who).name
        doing = f"{words.trial_words('', trial).strip()} ({words.chance_words(trial.chance(state))})"
    elif state.recruit:
        who = state.recruit.name
        doing = "is joining the party"
    elif state.fight:
        doing = "Against " + (", ".join(foe.name for foe in state.foes if foe.standing) or "who knows what")
    weather = None if state.room.setting.indoors else state.weather
    gauges = zip(("Heat", "Wind", "Sky"), words.weather_words(weather), strict=True) if weather else ()
    return Bulletin(_moment(state), who, doing, tuple(gauges), tuple(map(_card, state.party)))


def _pages() -> tuple[Page, ...]:
    prices = ((price.word, ", ".join(ware.lower() for ware in Ware if ware.price is price)) for price in Wealth)
    tables = {
        "prices": table(("Price", "Items"), (row for row in prices if row[1])),
        "turns": table(("d6", "Encounter", "Depletion"), zip(range(1, 7), ENCOUNTERS, DEPLETIONS, strict=True)),
        "fortunes": table(("d6", "Gained or lost"), enumerate(FORTUNES, start=1)),
        "weather": table(("", "Heat", "Wind", "Sky"), zip(range(1, 7), words.HEAT, words.CALM, words.WET, strict=True)),
    }
    return read_pages("ouroboros.md", tables)


OUROBOROS = RefereedGame(
    name="ouroboros",
    title="Ouroboros d12",
    credit="Ouroboros d12, a riff on a game by Sean F. Smith",
    state_type=Adventure,
    check=check,
    new=lambda dice: new_adventure(dice.choice(TITLES)),
    progress=lambda state: f"{count(len(state.living), 'character')} · {_moment(state)}",
    words=words.line,
    bulletin=_bulletin,
    pages=_pages,
    scene=scene,
)
