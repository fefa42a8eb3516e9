"""What is stamped over the scene when something happens, and what it sounds like."""

from typing import NamedTuple

from PySide6.QtGui import QColor

from osrad_desktop.art.theme import DANGER, DIM, SUN, TEAL, VIOLET
from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.ouroboros import creation, exploring, fight, montage, wounds
from osrad_desktop.engine.ouroboros.character import Health
from osrad_desktop.engine.ouroboros.testing import Stake, Tried
from osrad_desktop.play.ouroboros.ledger_words import ONE
from osrad_desktop.play.ouroboros.words import sum_words, weather_words

_OUTCOMES = {Stake.HIT: ("Miss", "Hit"), Stake.DODGE: ("Struck", "Dodged")}


class News(NamedTuple):
    """A blow is also shown on whoever was `struck`."""

    word: str
    detail: str
    colour: QColor
    sound: str
    struck: int | None = None
    blocked: bool = False


def news_of(event: Event) -> News | None:
    match event:
        case Tried(passed=passed):
            word = _OUTCOMES.get(event.trial.stake, ("Failure", "Success"))[passed]
            return News(word, sum_words(event), TEAL if passed else DANGER, "stomp" if passed else "clatter")
        case wounds.Blocked(who):
            return News("Blocked", who.name, TEAL, "knock", who.id, blocked=True)
        case wounds.Wounded(who, health):
            word = "Beaten" if who.tint is None and health is Health.DYING else health.value
            return News(word, who.name, DIM if health is Health.DEAD else DANGER, "slam", who.id)
        case wounds.Recovered(who, health):
            return News("Healed" if health is Health.WELL else "Alive", who.name, TEAL, "pop")
        case creation.Joined(one):
            return News(one.name, f"joins, with {one.wealth.word}", SUN, "pop")
        case creation.Levelled(_, level, gain):
            return News(f"Level {level}", gain, SUN, "cheer")
        case fight.FightBegan(first):
            return News("Fight", f"{first} first", DANGER, "grind")
        case fight.FightEnded(ending):
            return News(ending.value, "Blocks are restored", SUN, "cheer" if ending is fight.Ending.WON else "thud")
        case exploring.Dawned(day, weather):
            return News(f"Day {day}", ", ".join(weather_words(weather)), SUN, "pop")
        case montage.FortuneTurned(gain, loss):
            return News("Montage", f"Gain {ONE[gain]} · Lose {ONE[loss]}", VIOLET, "pop")
    return None
