"""Turns a line into one take: the run-up to each trick, the way from each feature to the next, and the end."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from osrad_desktop.art.ink import Point
from osrad_desktop.art.osrad.city.course import ground_of, origins, ride_of
from osrad_desktop.art.osrad.city.ride import Ride
from osrad_desktop.art.osrad.portrait import physique_of
from osrad_desktop.art.osrad.tricks.endings import celebrate, touch_down
from osrad_desktop.art.osrad.tricks.falls import fall
from osrad_desktop.art.osrad.tricks.footing import footing
from osrad_desktop.art.osrad.tricks.legs import Leg, LegTimes, Run, RunEnding
from osrad_desktop.art.osrad.tricks.postures import COIL, COMPRESS, CRUISE
from osrad_desktop.art.osrad.tricks.reel import DECK_HEIGHT, RidePose
from osrad_desktop.art.osrad.tricks.rider import Jump, Rider
from osrad_desktop.art.osrad.tricks.stunts import CATCH, Stunt, pop
from osrad_desktop.art.osrad.tricks.take import Effect, Take
from osrad_desktop.engine.osrad.book import OLLIE, Approach

_FIRST_SPEED = 330
_RUN_UP_SPEED = 420
_LINK_SPEED = 680
_PIPE_SPEED = 500
_HOP = 0.34
_PUSH = 0.36
_REVERT = 0.26
# Seconds from the touchdown until a skater is up again, and from then until they stop.
_RECOVERY = 0.2
_ROLL_AWAY = 0.5
# How far past the bottom of a transition a skater rolls before they come back.
_BACKSWING = 70
_WHEELS_SECONDS = 0.9
_WORTH_HEARING = 0.35


@lru_cache(maxsize=8)
def take_of(run: Run) -> Take:
    """The result is shared: do not change it."""
    features = [leg.feature for leg in run.legs]
    ground = ground_of(features)
    take = Take(RidePose(**footing(run.who, run.legs[0].trick.approach)), run.who)
    take.ground = ground.height
    rider = Rider(take, ground, _FIRST_SPEED)
    for number, (leg, origin) in enumerate(zip(run.legs, origins(features), strict=True)):
        start = take.now
        ride = ride_of(leg.feature)
        stunt = Stunt(rider, leg, ride, origin)
        if number:
            _link(rider, run, number, stunt)
        else:
            _push_off(rider, run, ride, stunt)
        _run_up(rider, leg, ride, stunt)
        popped = take.now
        stunt.perform()
        impact = take.now
        _land(rider, leg, ride, origin)
        take.legs.append(LegTimes(start, popped, impact, take.now))
    _finish(rider, run)
    return take


def _push_off(rider: Rider, run: Run, ride: Ride, stunt: Stunt) -> None:
    rider.start_at(stunt.first_pop - ride.run_in)
    rider.take.reel.key(0, **CRUISE)
    _push(rider.take, run, 0)
    rider.roll(stunt.first_pop, max(_PUSH + 0.1, ride.run_in / _RUN_UP_SPEED), stunt.speed)


def _link(rider: Rider, run: Run, number: int, stunt: Stunt) -> None:
    """From one landing to the next feature, turning the right way round on the way."""
    take = rider.take
    before = run.legs[:number]
    ride = ride_of(before[-1].feature)
    if ride.transition:
        _climb_out(rider, ride, origins([leg.feature for leg in before])[-1])
    take.reel.ease(take.now, take.now + 0.15, **CRUISE)
    _revert(take, footing(run.who, run.legs[number].trick.approach))
    _push(take, run, take.now + _REVERT)
    seconds = max(_REVERT + _PUSH + 0.1, (stunt.first_pop - rider.mark) / _LINK_SPEED)
    rider.roll(stunt.first_pop, seconds, stunt.speed)


def _climb_out(rider: Rider, ride: Ride, origin: float) -> None:
    """Up the far side, back across, and out over the lip on to the deck."""
    take = rider.take
    ground = rider.ground
    turning = ground.mark(origin + ride.landing) - _BACKSWING
    take.reel.ease(take.now, take.now + 0.15, **CRUISE)
    _roll_through(rider, turning, 0)
    _change_ends(take, take.now - 0.12, heading=1)
    _roll_through(rider, ground.mark(origin + ride.take_off) - 30, _PIPE_SPEED)
    _hop(rider, ground.mark(origin + ride.take_off + 62), rise=22)
    rider.speed = _FIRST_SPEED


def _roll_through(rider: Rider, mark: float, speed: float) -> None:
    rider.roll(mark, abs(mark - rider.mark) / _PIPE_SPEED + 0.08, speed)


def _change_ends(take: Take, start: float, heading: float) -> None:
    """The board stays as it is, and what was its trailing end leads."""
    take.reel.ease(start, start + 0.22, heading=heading, fakie=1 - take.reel.last.fakie)


def _revert(take: Take, stance: dict[str, float]) -> None:
    """Board and body slide half way round, if they are not already as the next trick needs them."""
    pose = take.reel.last
    half_turn = 180 * (round((pose.turn - stance["turn"]) / 180) % 2)
    turned = {"turn": pose.turn + half_turn, "yaw": pose.yaw + half_turn}
    take.reel.ease(take.now, take.now + _REVERT, **stance | turned)
    if half_turn:
        take.reel.ease(take.now, take.now + _REVERT / 2, spread=0.35)
        take.reel.key(take.now + _REVERT, spread=1)
        take.cue(Effect.DUST, take.now + _REVERT / 3, 0.3)


def _push(take: Take, run: Run, start: float) -> None:
    reel = take.reel
    ground = -0.8 * DECK_HEIGHT / physique_of(run.who).leg
    reel.ease(start, start + 0.08, **COIL, rear_knee=0.7, rear_reach=0.4, rear_lift=ground)
    reel.key(start + 0.19, rear_reach=-0.4, rear_lift=ground, crouch=0.9)
    reel.key(start + 0.27, rear_reach=-0.55, rear_lift=0.25)
    reel.key(start + _PUSH, rear_reach=0, rear_lift=0, rear_knee=-0.45, **CRUISE)
    take.cue(Effect.SPEED, start + 0.1, 0.5)


def _run_up(rider: Rider, leg: Leg, ride: Ride, stunt: Stunt) -> None:
    """From the end of the roll-in to the trick's own pop."""
    take = rider.take
    if leg.trick.approach is Approach.SWITCH:
        take.moments.append((take.now - 0.3, take.now, 0))
    if stunt.hop:
        if ride.transition:
            _drop_in(rider, stunt.hop[1])
        else:
            _hop(rider, stunt.hop[1], 12, rider.ground.corners)
        rider.roll(stunt.take_off, (stunt.take_off - rider.mark) / _PIPE_SPEED, stunt.speed)
    _coil(take)


def _coil(take: Take) -> None:
    take.reel.ease(take.now - 0.14, take.now - 0.02, **COIL)


def _drop_in(rider: Rider, mark: float) -> None:
    take = rider.take
    take.reel.ease(take.now - 0.1, take.now + 0.15, **COIL)
    rider.jump_to(mark, Jump(0.25, 4, level=-20))
    take.reel.key(take.now + 0.1, **CRUISE)
    rider.speed = _PIPE_SPEED


def _hop(rider: Rider, mark: float, rise: float, hurdles: Sequence[Point] = ()) -> None:
    """A plain ollie, which is no part of the trick."""
    take = rider.take
    _coil(take)
    start = take.now
    rider.jump_to(mark, Jump(_HOP, rise, hurdles))
    pop(take, OLLIE, start, take.now - 0.06)
    take.reel.key(take.now + 0.06, **COMPRESS)


def _land(rider: Rider, leg: Leg, ride: Ride, origin: float) -> None:
    """Up to where a line goes on, or ends. The stomp and a fakie's die are the last of the moves."""
    take = rider.take
    impact = take.now
    stomp = len(leg.moves) - 1 - (leg.trick.approach is Approach.FAKIE)
    take.moments.append((impact - CATCH, impact + _RECOVERY / 2, stomp))
    if leg.trick.approach is Approach.FAKIE:
        take.moments.append((impact + _RECOVERY / 2, impact + _RECOVERY + 0.2, stomp + 1))
    touch_down(take, impact - CATCH)
    if ride.transition:
        _change_ends(take, impact - CATCH, heading=-1)
        rider.speed = _PIPE_SPEED
        rider.roll((rider.mark + rider.ground.mark(origin + ride.landing)) / 2, _RECOVERY, _FIRST_SPEED)
    else:
        rider.roll(rider.mark + rider.speed * _RECOVERY, _RECOVERY, rider.speed)


def _rumble(take: Take) -> None:
    """The sound of wheels lasts about a second, so it is not started for the last moments of a roll."""
    for start, end in take.rolls:
        count = ceil((end - start - _WORTH_HEARING) / _WHEELS_SECONDS)
        take.sounds += [(start + again * _WHEELS_SECONDS, "wheels") for again in range(count)]


def _finish(rider: Rider, run: Run) -> None:
    take = rider.take
    times = take.legs[-1]
    ride = ride_of(run.legs[-1].feature)
    celebration = take.now
    way = -1 if ride.transition else 1
    rider.roll(rider.mark + way * min(rider.speed * _ROLL_AWAY / 2, 75), _ROLL_AWAY, 0)
    _rumble(take)
    if run.ending is RunEnding.LANDED:
        celebrate(take, celebration)
    else:
        catch = times.impact - CATCH
        take.goes_wrong = next((at for at, _, die in take.moments if die == run.missing and at >= times.start), catch)
        if ride.transition:
            # A fall heads right, so it must start before the skater comes back in.
            take.goes_wrong = min(take.goes_wrong, catch + 0.01)
        impact = fall(take, run)
        times = times._replace(pop=min(times.pop, take.goes_wrong), impact=impact)
    take.legs[-1] = times._replace(end=take.now)
