"""What the body does when a trick is landed. The caller keys the path."""

from math import inf
from typing import NamedTuple

from osrad_desktop.art.osrad.tricks.postures import COMPRESS, REACH, posture
from osrad_desktop.art.osrad.tricks.take import Effect, Take
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.engine.osrad.skater import Profile, Steez

_CELEBRATING = 0.5


class _Celebration(NamedTuple):
    mood: Mood
    postures: tuple[dict[str, float], ...]


_FISTS_DOWN = posture(0.6, 8, (85, 85), (85, 85))
_FISTS_UP = posture(0, 6, (135, 25), (135, 25)) | {"nod": 14}
_CELEBRATIONS = {
    # Cannot believe it, and then hauls a fist in.
    Steez.SCRAPPY: _Celebration(
        Mood.STOKED,
        (posture(0.2, 4, (125, 105), (125, 105)), posture(0.75, -18, (40, 120), (55, -70)) | {"nod": -8}),
    ),
    # Presents, and bows.
    Steez.TEXTBOOK: _Celebration(
        Mood.SMUG,
        (posture(0, 2, (125, 0), (125, 0)), posture(0.2, -36, (25, -70), (125, 0)) | {"nod": -22}),
    ),
    # Looks the board over, and allows themselves one small fist.
    Steez.TECHNICAL: _Celebration(
        Mood.SMUG,
        (posture(0.2, -12, (15, 0), (15, 0)) | {"nod": -24}, posture(0, 0, (70, 100), (14, 0)) | {"nod": 3}),
    ),
    Steez.LOUD: _Celebration(Mood.STOKED, (_FISTS_UP, _FISTS_DOWN, _FISTS_UP)),
    # Leans back on the breeze.
    Steez.FLOATY: _Celebration(
        Mood.STOKED,
        (posture(0, 8, (125, -50), (125, -50)) | {"nod": 10}, posture(0, 20, (70, 22), (112, 18)) | {"nod": 20}),
    ),
    Steez.CHAOS: _Celebration(
        Mood.CHEEKY,
        (
            posture(0.6, -24, (150, 10), (30, -70)) | {"nod": -18},
            posture(0.2, 20, (30, -70), (150, 10)) | {"nod": 18},
            posture(0.1, 16, (140, -50), (95, 70)) | {"nod": -14, "lead_reach": 0.55, "lead_lift": 0.6},
        ),
    ),
}
# Points at whoever is next.
_LEGENDARY = _Celebration(
    Mood.SMUG, (posture(0, 6, (45, 120), (48, -100)), posture(0, 8, (88, 0), (48, -100)) | {"nod": 8})
)


def touch_down(take: Take, catch: float) -> None:
    """The wheels meet the ground at `take.now`."""
    reel = take.reel
    down = take.now
    reel.ease(catch, down - 0.02, **REACH)
    reel.key(down + 0.09, **COMPRESS)
    reel.ease(down - 0.01, down + 0.06, squash=0.88)
    reel.key(down + 0.2, squash=1)
    take.sounds.append((down, "stomp"))
    take.cue(Effect.DUST, down, 0.35)
    take.cue(Effect.BANG, down, 0.14)


def celebrate(take: Take, start: float) -> None:
    """In the rider's own way. It is all above the ankles: the board rolls true."""
    who = take.who
    mood, postures = _CELEBRATIONS[who.steez] if isinstance(who, Profile) else _LEGENDARY
    beat = _CELEBRATING / len(postures)
    take.reel.ease(start, start + beat, steez=0)
    for number, shape in enumerate(postures):
        take.reel.ease(start + number * beat, start + (number + 1) * beat, **{"nod": 0.0} | shape)
    take.moods.append((start, mood))
    take.cue(Effect.GLORY, start + 0.1, inf)
