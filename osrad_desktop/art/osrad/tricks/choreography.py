"""Turns the dice of a trick and the ride line of a feature into a run: the run-up, the air, the edge and the end."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from osrad_desktop.art.ink import Point
from osrad_desktop.art.osrad.city.ride import WIDTH, Ride
from osrad_desktop.art.osrad.city.street import ride_of
from osrad_desktop.art.osrad.portrait import physique_of
from osrad_desktop.art.osrad.tricks.board_moves import flip, grind, square_up
from osrad_desktop.art.osrad.tricks.endings import roll_away
from osrad_desktop.art.osrad.tricks.falls import fall
from osrad_desktop.art.osrad.tricks.legs import Run, RunEnding
from osrad_desktop.art.osrad.tricks.postures import COIL, CRUISE, SPRING, TUCK
from osrad_desktop.art.osrad.tricks.reel import DECK_HEIGHT, RidePose
from osrad_desktop.art.osrad.tricks.take import Effect, Path, Take, arc, arc_over, length_of, slope_of, slowing
from osrad_desktop.engine.osrad.book import STOMP, Kind, Move
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile, Stance

_OFF_STAGE = -620
_POP = 0.15
_FLIP = 0.3
_GRIND = 0.28
_DROP = 0.19
_FALL = 0.32


class _Die(NamedTuple):
    number: int
    face: int


def turn_of(who: Profile | Legend) -> float:
    """Riding to the right, a Regular skater has their chest to us, and a Goofy one their back."""
    return 180 if isinstance(who, Profile) and who.stance is Stance.GOOFY else 0


@lru_cache(maxsize=8)
def take_of(run: Run) -> Take:
    """The result is shared: do not change it."""
    leg = run.legs[-1]
    ride = ride_of(leg.feature)
    flips = _dice(leg.moves, Kind.FLIP)
    grinds = _dice(leg.moves, Kind.GRIND)
    flips_in = [die for die in flips if grinds and die.number < grinds[0].number]
    flips_out = flips[len(flips_in) :]
    loose = _dice(leg.moves, None)
    stomp = next((die.number for die in loose if die.face == STOMP), None)
    switch = next((die.number for die in loose if die.face == 1 and die.number == 0), None)
    fakie = next((die.number for die in loose if die.face == 1 and die.number > 0), None)

    take = Take(RidePose(x=_OFF_STAGE, board_x=_OFF_STAGE, turn=turn_of(run.who)), run.who)
    _push_in(take, physique_of(run.who).leg)
    _run_up(take, _surface(ride, grinding=bool(grinds), flips=len(flips_in)), switch)
    if grinds:
        on = _fly(take, arc(take.here, ride.edge[0], 18 + 8 * len(flips_in)), flips_in, 0.1)
        take.reel.ease(on - 0.05, take.now, slope=slope_of(ride.edge, 0), bank=slope_of(ride.edge, 0) * 0.3)
        _grind(take, ride.edge, grinds)
    x, y = ride.landing
    if run.ending is not RunEnding.LANDED and y:
        x, y = WIDTH + 45, 0
    if not y:
        x = max(x, take.here[0] + 70 + 24 * len(flips_out))
    if run.ending is RunEnding.SLAM:
        x += 45
    rise = (16 if grinds else 38) + 7 * len(flips_out)
    path = arc_over(take.here, (x, y), rise, (*ride.edge, ride.landing))
    drop = _DROP if run.ending is RunEnding.LANDED else _FALL
    apart = _fly(take, path, flips_out, drop, hang=0.02 if grinds else 0.2)
    take.goes_wrong = next((start for start, _, die in take.moments if die == run.missing), apart)
    if run.ending is RunEnding.LANDED:
        roll_away(take, apart, stomp, fakie)
    else:
        fall(take, run)
    return take


def _dice(moves: Sequence[Move], kind: Kind | None) -> list[_Die]:
    return [_Die(at, move.face) for at, move in enumerate(moves) if (move.part.kind if move.part else None) is kind]


def _surface(ride: Ride, *, grinding: bool, flips: int) -> list[Point]:
    """What is ridden just before the pop. If it starts above the ground, the skater has to hop up to it."""
    x, y = ride.take_off
    if grinding and x > ride.edge[0][0]:
        x, y = ride.edge[0][0] - 70 - ride.edge[0][1] / 2, 0
    elif ride.approach:
        entry = (ride.entry, ride.run_up) if ride.run_up else (ride.approach[0][0] - 45, 0)
        return [entry, *ride.approach, (x, y)]
    elif y:
        return [(ride.entry, y), (x, y)]
    return [(x - 24 * flips - 55, 0), (x - 24 * flips, 0)]


def _push_in(take: Take, leg: float) -> None:
    reel = take.reel
    ground = -0.8 * DECK_HEIGHT / leg
    reel.key(0, **COIL, rear_knee=0.7, rear_reach=0.4, rear_lift=ground)
    reel.key(0.18, rear_reach=-0.4, rear_lift=ground, crouch=0.9)
    reel.key(0.27, rear_reach=-0.55, rear_lift=0.25)
    reel.key(0.38, rear_reach=0, rear_lift=0, rear_knee=-0.45, **CRUISE)
    take.cue(Effect.SPEED, 0, 0.5)


def _run_up(take: Take, surface: list[Point], switch: int | None) -> None:
    reel = take.reel
    (x, height) = surface[0]
    leap = x - 70 - height * 0.6 if height else x
    arrival = leap if switch is None else leap - 125
    take.travel(slowing(take.here, (arrival, 0), 0.62), 0.42)
    if switch is not None:
        start = take.now
        reel.ease(start, start + 0.28, turn=take.pose.turn + 180)
        reel.ease(start, start + 0.14, hover=24, spread=0.15, **SPRING)
        reel.key(start + 0.28, hover=0, spread=1, **CRUISE)
        take.travel(slowing(take.here, (leap, 0), 0), 0.32)
        take.moments.append((start, take.now, switch))
    if height:
        reel.ease(take.now - 0.08, take.now, **COIL)
        reel.key(take.now + 0.12, **SPRING)
        reel.ease(take.now - 0.02, take.now + 0.08, pitch=24)
        take.cue(Effect.DUST, take.now, 0.25)
        take.travel(arc(take.here, surface[0], 10), 0.24 + height / 900)
        reel.key(take.now, pitch=0, **CRUISE)
    seconds = max(0.12, length_of(surface) / 560)
    reel.ease(take.now + max(0, seconds - 0.25), take.now + seconds - 0.02, **COIL)
    take.follow(surface, seconds, cling=0.7)


def _fly(take: Take, path: Path, dice: Sequence[_Die], drop: float, hang: float = 0.02) -> float:
    """Pops, does each die's move and comes down for `drop` seconds. Returns the time that the moves end."""
    reel = take.reel
    start = take.now
    each = _FLIP + 0.06 if len(dice) == 1 else _FLIP - 0.015 * len(dice)
    moves_end = start + _POP + (each * len(dice) or hang)
    take.sounds.append((start, "pop"))
    take.cue(Effect.DUST, start, 0.25)
    square_up(take, start - 0.02, start + 0.1)
    reel.ease(start - 0.03, start + 0.06, pitch=max(0, 36 - max(0, take.pose.slope)))
    reel.key(start + _POP + (0.04 if dice else 0.1), pitch=0 if dice else -4)
    reel.ease(start, start + _POP + 0.02, slope=0, bank=0)
    reel.ease(start - 0.02, start + 0.08, **SPRING)
    reel.key(min(moves_end, start + _POP + 0.08), **TUCK)
    for count, die in enumerate(dice):
        begins = start + _POP + count * each
        flip(take, die.face, begins, begins + each)
        take.moments.append((begins, begins + each, die.number))
    reel.ease(moves_end - 0.03, moves_end + 0.07, hover=0)
    reel.ease(moves_end, moves_end + drop, pitch=0)
    take.travel(path, moves_end + drop - start)
    return moves_end


def _grind(take: Take, edge: Sequence[Point], dice: Sequence[_Die]) -> None:
    each = max(_GRIND, min(0.5, length_of(edge) / 300) / len(dice))
    for count, die in enumerate(dice):
        begins = take.now + count * each
        grind(take, die.face, begins, begins + each)
        take.moments.append((begins, begins + each, die.number))
        take.sounds.append((begins, "grind"))
    take.follow(edge, each * len(dice), cling=0.3)
