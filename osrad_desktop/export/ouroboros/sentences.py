"""What happened, with no dice in it."""

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.ouroboros import creation, ending, enlisting, exploring, fight, montage, tables, wounds
from osrad_desktop.engine.ouroboros.character import Health, Stat
from osrad_desktop.engine.ouroboros.state import Attitude, Find, Side
from osrad_desktop.engine.ouroboros.testing import Stake, Tried
from osrad_desktop.engine.record import listed
from osrad_desktop.play.lines import Weight
from osrad_desktop.play.ouroboros import spurs, words
from osrad_desktop.play.ouroboros.fight_words import ENDINGS

_MET = {
    Find.CREATURE: "Something alive is here.",
    Find.PERSON: "They are not alone.",
    Find.OBSTACLE: "The way is barred.",
    Find.TREASURE: "There is treasure.",
    Find.ENVIRONMENT: "The place itself stirs.",
    Find.NONE: "Nothing stirs.",
}
# A failure, and then a success. What follows a test to buy, or one to live, tells its own story.
_TRIALS = {
    Stake.HIT: ("{who} goes for {about}, and misses", "{who} strikes {about}"),
    Stake.DODGE: ("{who} is too slow for {about}", "{who} dodges {about}"),
    Stake.AMBUSH: ("{who} tries for an ambush, and is noticed", "{who} springs an ambush"),
    Stake.HEAL: ("{who} rests, but the wound stays open", ""),
    Stake.FREE: ("{who} tries something ({about}), and it fails", "{who} tries something ({about}), and it works"),
    Stake.BUY: ("", ""),
    Stake.LIVE: ("", ""),
}
_PLAIN_TRIALS = {
    Stat.SK: ("{who}’s skill falls short", "{who}’s skill carries the day"),
    Stat.ST: ("{who} strains, and gives out", "{who} strains, and holds"),
    Stat.LK: ("Luck deserts {who}", "Luck is with {who}"),
}
_WOUNDS = {Health.HURT: "is hurt", Health.DYING: "goes down", Health.DEAD: "dies"}
_WINDS = ("a gale blowing", "a hard wind", "the wind in gusts", "a breeze", "barely a breath of wind", "no wind at all")


def sentence(event: Event) -> str:
    for teller in (_of_people, _of_fights, _of_the_world):
        if (told := teller(event)) is not None:
            return told
    line = words.line(event)
    return line.text if line and line.weight not in (Weight.HEADING, Weight.DETAIL, Weight.SECRET) else ""


def _of_people(event: Event) -> str | None:
    match event:
        case creation.Joined(one):
            gifts = list(dict.fromkeys(advantage.name.lower() for advantage in one.advantages))
            gifted = f" and a gift for {listed(gifts)}" if gifts else ""
            return f"{one.name} joins the party, with {one.wealth.word} to spend{gifted}."
        case creation.Levelled(who, level):
            return f"{who.name} is the wiser for it all, and reaches level {level}."
        case Tried(who, trial):
            told = _TRIALS.get(trial.stake, _PLAIN_TRIALS[trial.stat])[event.passed]
            using = f", {'thanks to' if event.passed else 'for all their'} {event.using}" if event.using else ""
            return told and f"{told.format(who=who.name, about=trial.about)}{using}."
        case wounds.Wounded(who, health):
            return f"{who.name} {_WOUNDS[health]}."
        case wounds.Recovered(who, health):
            return f"{who.name} {'rests, and mends' if health is Health.WELL else 'clings to life'}."
    return None


def _of_fights(event: Event) -> str | None:
    match event:
        case fight.Appeared(foe):
            return f"{foe.name} {'is back' if event.again else 'steps up'}."
        case enlisting.AllyCame(who):
            return f"{who.name} stands with the party."
        case fight.FightBegan(first):
            return f"It comes to blows, and {'the party is' if first is Side.PARTY else 'the enemy is'} quicker."
        case wounds.Blocked(who):
            return f"{who.name}’s armour takes the blow."
        case fight.FightEnded(how, at_large):
            loose = f" That is not the last of {listed([one.name for one in at_large])}." if at_large else ""
            return ENDINGS[how] + loose
    return None


def _mood(attitude: Attitude) -> str:
    manner = words.CONFIDENCE[attitude.confidence - 1]
    return f"It seems {manner}, and {'means well' if attitude.friendly else 'means harm'}."


def _of_the_world(event: Event) -> str | None:
    match event:
        case exploring.Dawned(_, weather):
            heat, _, sky = words.weather_words(weather)
            return f"The day dawns {heat} and {sky}, with {_WINDS[weather.calm - 1]}."
        case exploring.TurnTaken(_, True, room, again):
            return f"They search {room or 'the place'}{' again' * again}."
        case exploring.TurnTaken(_, _, room, again):
            return f"They go {'back' if again else 'on'} to {room}." if room else "They press on."
        case exploring.Encountered(what, meeting):
            sight = spurs.sight(meeting) if meeting and meeting.spur is not None else ""
            return f"{_MET[what]} {sight}".strip()
        case exploring.Depleted(what):
            return f"{words.FINDS[what]}."
        case exploring.Felt(attitude, meeting):
            return (spurs.manner(meeting, attitude) if meeting else "") or _mood(attitude)
        case montage.MontageBegan(place):
            return f"The party travels to {place}." if place else "Time passes."
        case montage.FortuneTurned() | montage.NothingToLose() | tables.Decreed():
            return ""
        case ending.AdventureEnded():
            return "And there the adventure ends."
        case ending.AdventureResumed():
            return "Or so they think."
    return None
