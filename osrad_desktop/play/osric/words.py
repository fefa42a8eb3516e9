"""A fight in words."""

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osric.bonus import DurationSet, Reassigned, RoundBegan, Spared
from osrad_desktop.engine.osric.creating import Tried
from osrad_desktop.engine.osric.grants import Amended, Created
from osrad_desktop.engine.osric.health import Fell, HitPointsChanged, Rose, Won
from osrad_desktop.engine.osric.hit_dice import HitPointsRolled
from osrad_desktop.engine.osric.initiative import InitiativeRolled
from osrad_desktop.engine.osric.muster import ChangedSides, FightBegan, Joined, Left
from osrad_desktop.engine.osric.rolls import Tallied
from osrad_desktop.engine.osric.stat_block import Weapon
from osrad_desktop.engine.osric.state import Area, Band, BonusDie, Combatant, Deed, Fight, Tally, Term
from osrad_desktop.engine.osric.turns import Passed
from osrad_desktop.engine.osric.unknowns import Overridden
from osrad_desktop.engine.record import count
from osrad_desktop.play.lines import Line, Weight, secret_line

_VERDICTS = {Deed.CREATE: ("No die", "It works"), Deed.ATTACK: ("Miss", "Hit"), Deed.SAVE: ("Failed", "Saved")}


def kind(die: BonusDie) -> str:
    return f"d{die.sides} {'asset' if die.asset else 'complication'}"


def lasting(rounds: int | None) -> str:
    return "until ended" if rounds is None else {0: "expired", 1: "this round"}.get(rounds, count(rounds, "round"))


def reach(state: Fight, die: BonusDie) -> str:
    """Whom an asset is good against. A complication needs no such word."""
    if not die.asset:
        return ""
    if die.reaches(None):
        return "against anybody"
    return next((f"against {one.name}" for one in state.combatants if one.id == die.target), "its target has left")


def standing(state: Fight, die: BonusDie) -> str:
    """Whose it is, whom it is good against, and how long it has."""
    return " · ".join(filter(None, (state.name_of(die.holder), reach(state, die), lasting(die.rounds))))


def health(one: Combatant) -> str:
    """For spectators. Only the referee knows how many hit points those outside the party have."""
    if one.hit_points is None or one.side:
        return f"{one.lost} damage taken" if one.lost else "unhurt"
    return f"{signed(one.hit_points)} of {one.block.hit_points} hp"


def signed(number: int) -> str:
    return str(number).replace("-", "−")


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


def outcome(tallies: tuple[Tally, ...]) -> str:
    """A whole action in a few words."""
    saves = [tally.success for tally in tallies if tally.deed is Deed.SAVE]
    if len(saves) > 1:
        return f"{sum(saves)} of {len(saves)} saved"
    if len(tallies) > 2:
        return f"Damage to {len(tallies)} at once"
    return " · ".join(f"{verdict(tally)}: {tally.total}" for tally in tallies)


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
    named = "" if tally.about in ("", Weapon().name) else f" ({tally.about.lower()})"
    opening = {Deed.ATTACK: f"{tally.who} attacks {tally.whom}{named}", Deed.SAVE: f"{tally.who} tries to save{named}"}
    about = opening.get(tally.deed, f"Against {tally.whom}")
    return f"{about}: {sum_} = {tally.total}, {measure(tally)}. {verdict(tally)}."


def _initiative(rolls: tuple[tuple[str, int], ...]) -> str:
    first = [name for name, face in rolls if face == rolls[0][1]]
    outcome = f"First to act: {first[0]}." if len(first) == 1 else f"A tie: {' and '.join(first)} take turns."
    return f"Initiative: {', '.join(f'{name} {face}' for name, face in rolls)}. {outcome}"


def _hit_points(event: HitPointsChanged) -> Line:
    """The event does not hold how many are left."""
    if event.corrected:
        return Line(f"{event.name}’s hit points are corrected.", event.side, Weight.DETAIL)
    if event.change > 0:
        return Line(f"{event.name} heals {count(event.change, 'hit point')}.", event.side)
    return Line(f"{event.name} loses {count(-event.change, 'hit point')}.", event.side, Weight.DETAIL)


def _terms(die: BonusDie, holder: str) -> str:
    """The event does not hold the target's name. The try that made the die gives it, in the line before."""
    whose = f"{kind(die)} {'for' if die.asset else 'on'} {holder}"
    against = "against anybody" if die.wide else "against its target alone"
    aimed = die.asset and die.target is not None
    return ", ".join(filter(None, (whose, against if aimed else "", lasting(die.rounds))))


def line(event: Event) -> Line | None:
    match event:
        case Joined(name, side, side_name, level):
            return Line(f"{name}{f' (level {level})' if level else ''} joins {side_name}.", side, Weight.DETAIL)
        case ChangedSides(name, side, side_name):
            return Line(f"{name} goes over to {side_name}.", side)
        case HitPointsRolled(name, side, dice, points):
            rolled = f"{name} has {count(points, 'hit point')}, from {dice}."
            return secret_line(rolled) if side else Line(rolled, side, Weight.DETAIL)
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
        case Created(die, holder, granted):
            terms = _terms(die, holder)
            return Line(f"The referee grants “{die.story}”: a {terms}." if granted else f"A {terms}.")
        case Amended(die, holder):
            return Line(f"“{die.story}” is now a {_terms(die, holder)}.", weight=Weight.DETAIL)
        case Reassigned(who, side, story, area):
            move = f"moves “{story}” to {area.value} for" if area else f"takes “{story}” off"
            return Line(f"The referee {move} {who}.", side)
        case Spared(who, side, story, area):
            why = f"it is on their {area.value} this round" if area else "the referee leaves it off"
            return Line(f"{who} goes without “{story}”: {why}.", side, Weight.DETAIL)
        case InitiativeRolled(rolls):
            return Line(_initiative(rolls)) if rolls else None
        case Passed(who, side):
            return Line(f"{who} passes.", side, Weight.DETAIL)
        case Overridden(who, side, whom, needed):
            needs = "what the stat blocks say" if needed is None else signed(needed)
            return Line(f"To hit {whom}, {who} needs {needs}.", side, Weight.DETAIL)
        case HitPointsChanged():
            return _hit_points(event)
        case Fell(_, name, side):
            return Line(f"{name} falls.", side)
        case Rose(_, name, side):
            return Line(f"{name} is back in the fight.", side)
        case Won(side, name):
            return Line(f"The field belongs to {name}.", side)
        case DurationSet(story, rounds):
            return Line(
                f"“{story}” {'has ended' if rounds == 0 else f'now lasts {lasting(rounds)}'}.", weight=Weight.DETAIL
            )
    return None
