"""The journal's words."""

from fractions import Fraction

from osrad_desktop.engine.flow import Event, Rolled
from osrad_desktop.engine.ouroboros import creation, exploring, fight, tables, wounds
from osrad_desktop.engine.ouroboros.character import Character, Health, Stat
from osrad_desktop.engine.ouroboros.sheet import Amended
from osrad_desktop.engine.ouroboros.state import Attitude, Find, Weather
from osrad_desktop.engine.ouroboros.testing import Trial, Tried
from osrad_desktop.engine.record import count
from osrad_desktop.play.lines import Line, Weight
from osrad_desktop.play.ouroboros import ledger_words, spurs
from osrad_desktop.play.ouroboros.fight_words import fight_line

HEAT = ("freezing", "cold", "cool", "mild", "warm", "hot")
CALM = ("a gale", "windy", "gusty", "breezy", "light airs", "still")
WET = ("parched", "dry", "cloudy", "damp", "wet", "soaking")
CONFIDENCE = ("cowering", "nervous", "wary", "steady", "bold", "fearless")
FINDS = {
    Find.CREATURE: "A creature",
    Find.PERSON: "A person",
    Find.OBSTACLE: "An obstacle",
    Find.TREASURE: "Treasure",
    Find.ENVIRONMENT: "The place itself stirs",
    Find.FOOD: "Food runs low",
    Find.LIGHT: "The light gutters",
    Find.WATER: "Water runs low",
    Find.REST: "The party needs rest",
    Find.LATRINE: "Nature calls",
    Find.NONE: "All is quiet",
}


def weather_words(weather: Weather) -> tuple[str, str, str]:
    return HEAT[weather.heat - 1], CALM[weather.calm - 1], WET[weather.wet - 1]


def attitude_words(attitude: Attitude) -> str:
    feeling = "friendly" if attitude.friendly else "hostile"
    confidence = CONFIDENCE[attitude.confidence - 1].capitalize()
    return f"{confidence} ({attitude.confidence} of 6) and {feeling}, strength {attitude.strength} of 12"


def chance_words(chance: Fraction) -> str:
    return f"{float(chance):.1%}".replace(".0%", "%")


def trial_words(name: str, trial: Trial) -> str:
    return " ".join(filter(None, (f"{name} tests {trial.stat}", trial.stake, trial.about)))


def sum_words(tried: Tried) -> str:
    if tried.face in (1, 12):
        return f"a natural {tried.face}"
    total = f"{tried.face} + {tried.added} = {tried.face + tried.added}" if tried.added else tried.face
    return f"{total} against {tried.target}"


def stat_words(one: Character) -> str:
    return ", ".join(f"{stat} {value}" for stat, value in zip(Stat, one.stats, strict=True))


def line(event: Event) -> Line | None:
    return _of_people(event) or fight_line(event) or _of_the_world(event) or ledger_words.line(event)


def _of_people(event: Event) -> Line | None:
    match event:
        case creation.Joined(one):
            good_at = "".join(f" {advantage.name} ({advantage.stat})." for advantage in one.advantages)
            return Line(f"{one.name} joins the party: {stat_words(one)}, with {one.wealth.word}.{good_at}", one.tint)
        case creation.Levelled(who, level, gain):
            return Line(f"{who.name} reaches level {level}: {gain}.", who.tint)
        case Amended(who, how):
            return Line(f"{who.name} {how}.", who.tint)
        case Tried(who, trial):
            outcome = "Success" if event.passed else "Failure"
            using = f", using {event.using}" if event.using else ""
            return Line(f"{trial_words(who.name, trial)}{using}: {sum_words(event)}. {outcome}.", who.tint)
        case wounds.Blocked(who, left):
            return Line(f"{who.name} blocks the hit, with {count(left, 'block')} left.", who.tint)
        case wounds.Wounded(who, health):
            beaten = who.tint is None and health is Health.DYING
            fate = "is beaten" if beaten else "dies" if health is Health.DEAD else f"is {health}"
            return Line(f"{who.name} {fate}.", who.tint)
        case wounds.Recovered(who, health):
            return Line(f"{who.name} {'is healed' if health is Health.WELL else 'hangs on, HURT'}.", who.tint)
        case wounds.Declared(who, words):
            return Line(f"{who.name}’s last words: “{words}”" if words else f"{who.name} goes in silence.", who.tint)
    return None


def _turn_words(turn: exploring.TurnTaken) -> str:
    if not turn.room:
        return "a search" if turn.search else "a move"
    if turn.search:
        return f"{'another' if turn.again else 'a'} search of {turn.room}"
    return f"{'back' if turn.again else 'on'} to {turn.room}"


def _of_the_world(event: Event) -> Line | None:
    match event:
        # A lone d12 is a test's, and the test's own line gives it.
        case Rolled(_, sides, faces) if sides != (12,):
            return Line(f"{len(faces)}d{sides[0]}: {', '.join(map(str, faces))}", weight=Weight.DETAIL)
        case fight.FightBegan(first):
            return Line(f"A fight: {first.lower()} first", weight=Weight.HEADING)
        case fight.MomentBegan(moment):
            return Line(f"Moment {moment}", weight=Weight.HEADING)
        case exploring.Dawned(day, weather):
            return Line(f"Day {day}: {', '.join(weather_words(weather))}", weight=Weight.HEADING)
        case exploring.TurnTaken(turn):
            return Line(f"Turn {turn}: {_turn_words(event)}", weight=Weight.HEADING)
        case tables.Decreed(purpose):
            return Line(f"The referee picks {purpose.partition(':')[0]}, with no roll.")
        case exploring.Encountered(what, meeting):
            prompt = f" {spurs.sight(meeting)}" if meeting and meeting.spur is not None else ""
            return Line("No encounter." if what is Find.NONE else f"Encounter: {what}.{prompt}")
        case exploring.Depleted(what):
            return Line("Nothing runs low." if what is Find.NONE else f"Depletion: {what}.")
        case exploring.Felt(attitude, meeting):
            return Line(f"{attitude_words(attitude)}. {spurs.manner(meeting, attitude) if meeting else ''}".strip())
    return None
