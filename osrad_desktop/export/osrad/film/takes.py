"""The worst falls of a weekend, found in its log."""

from collections.abc import Sequence
from itertools import zip_longest

from osrad_desktop.art.osrad.show.casting import scene_of_attempt
from osrad_desktop.art.osrad.show.scene import TrickScene
from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.attempt import Bailed, Called
from osrad_desktop.engine.osrad.clocks import Clock, Ticked
from osrad_desktop.engine.osrad.rounds import DayBegan
from osrad_desktop.engine.osrad.state import Weekend

MOST_SLAMS = 4


def worst_slams(state: Weekend, log: Sequence[Event]) -> list[TrickScene]:
    """Each skater's hardest fall comes before anybody's second, and the hardest of all ends the reel."""
    falls: list[list[tuple[int, TrickScene]]] = [[] for _ in state.skaters]
    day = 1
    daylight = 0
    called = {}
    for event in log:
        match event:
            case DayBegan():
                day = event.day
                daylight = event.daylight
            case Ticked(clock=Clock.DAYLIGHT):
                daylight = event.value
            case Called():
                called[event.call.trick] = event.sequence
            case Bailed(rider=int(seat), call=call):
                scene = scene_of_attempt(event, state, daylight, dice=called.get(call.trick, ()))
                falls[seat].append((event.ones, scene._replace(points=(), slate=f"{scene.slate}, day {day}")))
    ranks = zip_longest(*(sorted(own, key=lambda fall: -fall[0]) for own in falls))
    chosen = [fall for rank in ranks for fall in rank if fall][:MOST_SLAMS]
    return [take for _, take in sorted(chosen, key=lambda fall: fall[0])]
