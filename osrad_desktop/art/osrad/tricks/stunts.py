"""One trick on one feature, from the pop to the touchdown: a flip, a grind, or one into the other."""

from math import dist

from osrad_desktop.art.osrad.city.ride import Ride
from osrad_desktop.art.osrad.city.track import Track
from osrad_desktop.art.osrad.tricks.flips import air_seconds, flip
from osrad_desktop.art.osrad.tricks.grinds import WAY_IN, WAY_OUT, grind
from osrad_desktop.art.osrad.tricks.legs import Leg
from osrad_desktop.art.osrad.tricks.rider import Jump, Rider
from osrad_desktop.art.osrad.tricks.skateboard import TRUCK
from osrad_desktop.art.osrad.tricks.take import Effect, Take
from osrad_desktop.engine.osrad.book import OLLIE, Kind, Part

# Seconds from the catch to the touchdown.
CATCH = 0.12
_AIR_SPEED = 380
_EDGE_SPEED = 310
_SHORTEST_GRIND = 0.42
_LOCK_ON = 16
# How much further, and higher, a jump to or from an edge goes with a flip in it.
_FLIP_ROOM = 65
_FLIP_RISE = 24
_FLIP_DICE_WAIT = 0.06
_OVER_THE_LIP = 83
_CLEARING = 44
_STALL = 30


class Stunt:
    """`origin` is the world x of the feature's frame, and `take_off` is the mark of the ground at which to pop."""

    def __init__(self, rider: Rider, leg: Leg, ride: Ride, origin: float) -> None:
        self._rider = rider
        self._take = rider.take
        self._leg = leg
        self._ride = ride
        self._origin = origin
        self._edge = Track((origin + x, y) for x, y in ride.edge)
        self._hurdles = [] if ride.transition else [(origin + x, y) for x, y in (*ride.profile, *ride.edge)]
        parts = leg.trick.parts
        self._grind = next((part for part in parts if part.kind is Kind.GRIND), None)
        self._way_in = parts[0] if parts[0].kind is Kind.FLIP else None
        self._way_out = parts[-1] if self._grind and parts[-1].kind is Kind.FLIP else None
        self.take_off = self._take_off()

    @property
    def hop(self) -> tuple[float, float] | None:
        """The marks at each end of a small jump that comes first. A grind pops straight on to a ledge."""
        ride = self._ride
        if not ride.hop or (self._grind and not ride.transition):
            return None
        return self._mark(ride.hop[0]), self._mark(ride.hop[1])

    @property
    def first_pop(self) -> float:
        return self.hop[0] if self.hop else self.take_off

    @property
    def speed(self) -> float:
        """What the skater needs at the take-off."""
        if self._ride.transition:
            return _EDGE_SPEED
        target = self._edge.point(_LOCK_ON)[0] if self._grind else self._origin + self._ride.landing
        across = target - self._rider.stand(self.take_off).x
        return across / self._first_air(across)

    def perform(self) -> None:
        if self._grind:
            self._slide(self._grind)
        else:
            self._fly(self._leg.trick.parts[0])

    def _take_off(self) -> float:
        ride = self._ride
        if ride.transition:
            return self._mark(ride.take_off) - TRUCK
        if not self._grind:
            return self._mark(ride.take_off)
        before_edge = ride.edge[0][0] + _LOCK_ON - ride.reach - (_FLIP_ROOM if self._way_in else 0)
        return self._mark(min(before_edge, ride.take_off))

    def _mark(self, x: float) -> float:
        return self._rider.ground.mark(self._origin + x)

    def _first_air(self, across: float) -> float:
        least = air_seconds(self._way_in) + CATCH if self._way_in else WAY_IN + 0.04
        return max(least, across / _AIR_SPEED)

    def _fly(self, part: Part) -> None:
        rider = self._rider
        start = self._take.now
        if self._ride.transition:
            rider.jump_to(self.take_off, Jump(air_seconds(part) + CATCH, _OVER_THE_LIP, level=18))
        else:
            landing = self._mark(self._ride.landing)
            seconds = self._first_air(rider.stand(landing).x - rider.stand(self.take_off).x)
            rider.jump_to(landing, Jump(seconds, _CLEARING, self._hurdles))
        self._flip(part, start)

    def _slide(self, part: Part) -> None:
        rider = self._rider
        take = self._take
        transition = self._ride.transition
        first = 4 if transition else _LOCK_ON
        last = _STALL if transition else self._edge.length
        start = take.now
        across = self._edge.point(first)[0] - take.reel.last.x
        rise = (22 if transition else 12) + (_FLIP_RISE if self._way_in else 0)
        rider.jump_on(self._edge, first, Jump(self._first_air(across), rise, self._hurdles))
        self._flip(self._way_in or OLLIE, start)

        start = take.now
        seconds = max(_SHORTEST_GRIND, (last - first) / _EDGE_SPEED)
        rider.slide(self._edge, first, last, seconds, braking=1 if transition else 0.1)
        grind(take, part, start, take.now)
        take.sounds.append((start, "grind"))
        self._light(part, start, take.now)
        self._dismount()

    def _dismount(self) -> None:
        rider = self._rider
        start = self._take.now
        flipping = self._way_out is not None
        seconds = air_seconds(self._way_out) + CATCH if self._way_out else WAY_OUT + CATCH
        rise = 14 + _FLIP_RISE * flipping
        if self._ride.transition:
            rider.jump_to(self.take_off - TRUCK, Jump(seconds, rise + 6))
        else:
            landing = self._mark(self._ride.edge[-1][0] + 105 + _FLIP_ROOM * flipping)
            seconds = max(seconds, dist(self._take.reel.last[:2], rider.stand(landing)[:2]) / _AIR_SPEED)
            rider.jump_to(landing, Jump(seconds, rise, self._hurdles))
        if self._way_out:
            self._flip(self._way_out, start)

    def _flip(self, part: Part, start: float) -> None:
        """In the jump that has just been keyed."""
        catch = self._take.now - CATCH
        pop(self._take, part, start, catch)
        self._light(part, start + _FLIP_DICE_WAIT, catch)

    def _light(self, part: Part, start: float, end: float) -> None:
        """The part's dice share its time equally."""
        dice = [die for die, move in enumerate(self._leg.moves) if move.part == part]
        for count, die in enumerate(dice):
            each = (end - start) / len(dice)
            self._take.moments.append((start + count * each, start + (count + 1) * each, die))


def pop(take: Take, part: Part, start: float, catch: float) -> None:
    flip(take, part, start, catch)
    take.sounds.append((start, "pop"))
    take.cue(Effect.DUST, start, 0.25)
