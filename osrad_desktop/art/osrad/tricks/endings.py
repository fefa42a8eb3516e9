"""A landing. It starts at the touchdown, and reaches back to `apart`, the end of the moves."""

from math import inf

from osrad_desktop.art.osrad.city.ride import WIDTH
from osrad_desktop.art.osrad.tricks.postures import (
    COMPRESS,
    CRUISE,
    REACH,
    TRIUMPH,
)
from osrad_desktop.art.osrad.tricks.take import Effect, Take, arc, slowing
from osrad_desktop.art.people.faces import Mood


def roll_away(take: Take, apart: float, stomp: int | None, fakie: int | None) -> None:
    reel = take.reel
    down = take.now
    reel.ease(apart, down - 0.02, **REACH)
    reel.key(down + 0.09, **COMPRESS)
    reel.ease(down - 0.01, down + 0.06, squash=0.88)
    reel.key(down + 0.2, squash=1)
    take.sounds.append((down, "stomp"))
    take.cue(Effect.DUST, down, 0.35)
    take.cue(Effect.BANG, down, 0.14)
    x, y = take.here
    if y:
        take.travel(slowing((x, y), (WIDTH + 12, y), 0), 0.14)
        take.travel(arc(take.here, (WIDTH + 68, 0), 2), 0.18)
    else:
        take.travel(slowing((x, y), (x + 52, y), 0.1), 0.17)
    if stomp is not None:
        take.moments.append((apart, take.now, stomp))
    if fakie is not None:
        start = take.now
        pose = take.pose
        reel.ease(start, start + 0.26, turn=pose.turn + 180, yaw=pose.yaw + 180, gaze=-1, **CRUISE | {"lean": 10})
        reel.ease(start, start + 0.13, spread=0.3)
        reel.key(start + 0.26, spread=1)
        take.cue(Effect.DUST, start + 0.1, 0.3)
        take.travel(slowing(take.here, (take.here[0] + 70, 0), 0.1), 0.26)
        take.moments.append((start, start + 0.5, fakie))
    reel.ease(take.now, take.now + 0.22, **TRIUMPH, nod=8)
    take.moods.append((take.now, Mood.STOKED))
    take.sounds.append((take.now, "cheer"))
    take.cue(Effect.GLORY, take.now + 0.1, inf)
    take.travel(slowing(take.here, (take.here[0] + 58, 0)), 0.4)
