"""What the body does when a trick is landed. The caller keys the path."""

from math import inf

from osrad_desktop.art.osrad.tricks.postures import COMPRESS, REACH
from osrad_desktop.art.osrad.tricks.steez import way_of
from osrad_desktop.art.osrad.tricks.take import Effect, Take
from osrad_desktop.art.people.faces import Mood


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
    take.reel.ease(start, start + 0.22, **way_of(take.who).triumph, nod=8)
    take.moods.append((start, Mood.STOKED))
    take.sounds.append((start, "cheer"))
    take.cue(Effect.GLORY, start + 0.1, inf)
