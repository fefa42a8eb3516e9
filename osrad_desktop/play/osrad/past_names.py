"""Earlier events are told with the names of their time."""

from collections.abc import Iterator, Sequence

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.seats import Renamed
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import replace


def _backwards(log: Sequence[Event], state: Weekend) -> Iterator[tuple[Event, Weekend]]:
    for event in reversed(log):
        yield event, state
        if isinstance(event, Renamed):
            skater = state.skaters[event.seat]
            profile = replace(skater.profile, name=event.before)
            state = state.with_skater(event.seat, replace(skater, profile=profile))


def with_names(log: Sequence[Event], state: Weekend) -> list[tuple[Event, Weekend]]:
    """Each event, with the `state` at the end of the log under the names that the crew had then."""
    return list(_backwards(log, state))[::-1]


def named_at(event: Event, log: Sequence[Event], state: Weekend) -> Weekend:
    """It is found by identity, since two events can be equal. One that is not in the log has today's names."""
    return next((then for told, then in _backwards(log, state) if told is event), state)
