"""A fight in words."""

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osric.bonus import DurationSet, RoundBegan, spent
from osrad_desktop.engine.osric.muster import FightBegan, Joined, Left
from osrad_desktop.engine.osric.rolls import Created, Tallied, Tried
from osrad_desktop.engine.osric.state import Area, Band, BonusDie, Deed, Fight, Tally, Term
from osrad_desktop.engine.record import count
from osrad_desktop.play.lines import Line, Weight

_VERDICTS = {Deed.CREATE: ("No die", "It works"), Deed.ATTACK: ("Miss", "Hit"), Deed.SAVE: ("Failed", "Saved")}


def kind(die: BonusDie) -> str:
    return f"d{die.sides} {'asset' if die.asset else 'complication'}"


def lasting(rounds: int | None) -> str:
    return "until ended" if rounds is None else {0: "expired", 1: "this round"}.get(rounds, count(rounds, "round"))


def standing(state: Fight, die: BonusDie) -> str:
    """Whose it is, how long it has, and who has used it."""
    users = ", ".join(one.name for one in state.combatants if one.id in die.used_by)
    used = "" if die.expired or not users else " · used" if spent(state, die) else f" · used by {users}"
    return f"{state.name_of(die.holder)} · {lasting(die.rounds)}{used}"


def levels(bands: tuple[Band, ...], index: int) -> str:
    low = bands[index].level
    if index == len(bands) - 1:
        return f"{low} and up"
    high = bands[index + 1].level - 1
    return f"{low}–{high}" if high > low else str(low)


def figure(term: Term, first: bool) -> str:
    sign = "−" if term.value < 0 else "" if first else "+"
    return f"{sign}{'' if first else ' '}{abs(term.value)}"


def reason(term: Term) -> str:
    if not term.area:
        return term.source
    source = f"Defense {term.source}" if term.area is Area.DEFENSE else term.source
    return f"{source}: {term.face}{', halved' if term.area.halved else ''}"


def verdict(tally: Tally) -> str:
    return "Damage" if tally.deed is Deed.DAMAGE else _VERDICTS[tally.deed][tally.success]


def measure(tally: Tally) -> str:
    """What the total is held against."""
    if tally.needed is not None:
        return f"needs {tally.needed}"
    return "" if tally.total == tally.raw else "at least 1"


def told(tally: Tally) -> str:
    sum_ = " ".join(f"{figure(term, not index)} ({reason(term)})" for index, term in enumerate(tally.terms))
    if tally.deed is Deed.DAMAGE:
        floor = "" if tally.total == tally.raw else ", but at least 1"
        return f"{tally.whom} takes {tally.total} damage: {sum_}{floor}."
    opening = {Deed.ATTACK: f"{tally.who} attacks {tally.whom}", Deed.SAVE: f"{tally.who} tries to save"}
    about = opening.get(tally.deed, f"Against {tally.whom}")
    return f"{about}: {sum_} = {tally.total}, {measure(tally)}. {verdict(tally)}."


def line(event: Event, state: Fight) -> Line | None:
    match event:
        case Joined(name, side, side_name, level):
            return Line(f"{name} (level {level}) joins {side_name}.", side, Weight.DETAIL)
        case Left(name, side):
            return Line(f"{name} is out of the fight.", side)
        case FightBegan(number):
            return Line(f"Fight {number}", weight=Weight.HEADING)
        case RoundBegan(number):
            return Line(f"Round {number}", weight=Weight.HEADING)
        case Tried(who, side, story):
            return Line(f"{who} tries: “{story}”", side)
        case Tallied(tally):
            return Line(told(tally), tally.side)
        case Created(die, holder):
            return Line(f"A {kind(die)} for {holder}: {lasting(die.rounds)}.")
        case DurationSet(story, rounds):
            return Line(
                f"“{story}” {'has ended' if rounds == 0 else f'now lasts {lasting(rounds)}'}.", weight=Weight.DETAIL
            )
    return None
