"""What a character is remembered for."""

from collections import Counter
from collections.abc import Sequence

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.ouroboros import exploring, fight, montage, results, wounds
from osrad_desktop.engine.ouroboros.character import Character, Health
from osrad_desktop.engine.ouroboros.testing import Stake, Tried
from osrad_desktop.engine.record import count


def deeds_of(one: Character, log: Sequence[Event]) -> str:
    passed = Counter(
        event.trial.stake for event in log if isinstance(event, Tried) and event.who.id == one.id and event.passed
    )
    blows = passed.pop(Stake.HIT, 0)
    dodges = passed.pop(Stake.DODGE, 0)
    escapes = passed.pop(Stake.LIVE, 0)
    treasures = sum(isinstance(event, results.Awarded) and event.who.id == one.id for event in log)
    feats = (
        f"Landed {count(blows, 'blow')}." if blows else "",
        f"Dodged {count(dodges, 'blow')}." if dodges else "",
        f"Passed {count(passed.total(), 'test')}." if passed else "",
        f"Cheated death {count(escapes, 'time') if escapes > 1 else 'once'}." if escapes else "",
        f"Won {count(treasures, 'treasure')}." if treasures else "",
    )
    done = " ".join(filter(None, feats)) or "Went where the others went."
    return f"{done} {_fate(one, log)}"


def _fate(one: Character, log: Sequence[Event]) -> str:
    if one.health is not Health.DEAD:
        return f"Lived, with {one.wealth.word}." if one.wealth else "Lived, penniless."
    where = ""
    striker = ""
    fate = "Did not come home."
    for event in log:
        match event:
            case exploring.TurnTaken(room=place) | montage.MontageBegan(place) if place:
                where = f" at {place}"
            case Tried(who, trial) if who.id == one.id and trial.stake is Stake.DODGE:
                striker = f" to {trial.about}" if trial.about and not event.passed else ""
            case fight.FightEnded():
                striker = ""
            case wounds.Wounded(who, Health.DEAD) if who.id == one.id:
                fate = f"Fell{striker}{where}."
    return fate
