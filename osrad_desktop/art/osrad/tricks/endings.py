"""The three ways that a run ends. Each starts at the touchdown, and reaches back to `apart`, the end of the moves."""

from math import ceil, inf

from osrad_desktop.art.osrad.city.ride import WIDTH
from osrad_desktop.art.osrad.portrait import physique_of
from osrad_desktop.art.osrad.tricks.figure import Figure
from osrad_desktop.art.osrad.tricks.postures import (
    COMPRESS,
    CRUISE,
    DIVE,
    FEET_HOME,
    FLAIL,
    REACH,
    SHRUG,
    SLUMP,
    TRIUMPH,
)
from osrad_desktop.art.osrad.tricks.reel import DECK_HEIGHT
from osrad_desktop.art.osrad.tricks.take import Effect, Take, arc, kicked, slowing
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile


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


def bail(take: Take, apart: float) -> None:
    reel = take.reel
    down = take.now
    pose = take.reel.at(apart)
    (x, _) = take.here
    take.moods.append((apart, Mood.ALARMED))
    reel.ease(apart, apart + 0.08, **FLAIL, lead_reach=0.6, lead_lift=0.4)
    reel.key(down, lead_reach=0.2, lead_lift=0)
    reel.ease(apart, down, hover=-DECK_HEIGHT, spread=0.35, rear_knee=0.8)

    clatter = down + 0.2
    take.send_board(kicked(arc((pose.board_x, pose.board_y), (x + 165, 0), 14)), apart, clatter - apart)
    take.send_board(arc((x + 165, 0), (x + 205, 0), 22), clatter, 0.24)
    take.send_board(slowing((x + 205, 0), (x + 222, -5)), clatter + 0.24, 0.15)
    reel.ease(apart, clatter + 0.24, tumble=-360, roll=pose.roll + 540)
    take.sounds += [(clatter, "clatter"), (clatter + 0.24, "clatter")]

    take.cue(Effect.DUST, down, 0.3)
    for step in range(5):
        way = (-1) ** step
        time = down + 0.05 + step * 0.1
        lifts = {"lead_lift": max(0, -way) * 0.3, "rear_lift": max(0, way) * 0.3}
        reel.key(time, lead_reach=way * 0.45, rear_reach=-way * 0.45, **lifts, crouch=0.3, lean=-32 + step * 4)
        reel.key(time, lead_arm=105 + way * 50, rear_arm=105 - way * 50)
    take.travel(slowing((x, 0), (x + 125, 0)), 0.6, with_board=False)
    reel.key(take.now, **FEET_HOME)
    reel.ease(take.now - 0.1, take.now + 0.1, **SHRUG, nod=10, spread=0.55, rear_knee=-0.45)
    take.moods.append((take.now - 0.05, Mood.SHEEPISH))
    take.cue(Effect.SWEAT, take.now, inf)
    take.now += 0.22


def slam(take: Take, apart: float, who: Profile | Legend) -> None:
    reel = take.reel
    down = take.now
    pose = take.reel.at(apart)
    (x, _) = take.here
    build = physique_of(who)
    take.moods += [(apart, Mood.ALARMED), (down, Mood.DAZED)]
    # The hips are what the body spins about, so they must come down to the height of a belly.
    belly = build.girth * 26 - DECK_HEIGHT - 5 - build.leg * 0.94
    reel.ease(apart, apart + 0.1, **DIVE)
    reel.ease(apart, down, spin=-90, hover=belly + 4, spread=0.5, nod=35, rear_knee=0.8)
    reel.ease(down - 0.02, down + 0.05, squash=0.5)
    reel.ease(down + 0.14, down + 0.26, squash=1)
    reel.ease(down, down + 0.14, rear_reach=-0.8, rear_lift=0.5, lead_reach=-0.7, lead_lift=0.2)
    take.sounds.append((down, "slam"))
    take.cue(Effect.BANG, down, 0.2)
    take.cue(Effect.DUST, down, 0.4)
    take.cue(Effect.DUST, down + 0.12, 0.4)
    take.travel(slowing((x, 0), (x + 70, 0)), 0.36, with_board=False)

    upright = take.now + 0.2
    bonk = take.now + 0.36
    sprawl = {"lead_reach": 0.7, "rear_reach": -0.7, "lead_lift": 0.12, "rear_lift": 0.12}
    reel.ease(take.now, upright, **SLUMP, **sprawl, spin=0, hover=-DECK_HEIGHT, nod=0, rear_knee=-0.8)
    head = Figure(who, reel.at(upright)).head
    crown = (head.x(), head.y() + build.head * 36 - DECK_HEIGHT)
    take.send_board(arc((pose.board_x, pose.board_y), crown, 200, 228), apart, bonk - apart)
    take.send_board(arc(crown, crown, 16), bonk, 0.2)
    reel.ease(apart, bonk, tumble=720, roll=360 * ceil(pose.roll / 360) + 180)
    reel.key(bonk + 0.2, tumble=708)
    reel.ease(bonk - 0.01, bonk + 0.05, squash=0.74, lead_arm=100, rear_arm=100)
    reel.key(bonk + 0.2, squash=1, lead_arm=SLUMP["lead_arm"], rear_arm=SLUMP["rear_arm"], nod=-8)
    take.sounds.append((bonk, "clatter"))
    take.cue(Effect.STARS, bonk, inf)
    take.now = bonk + 0.32
