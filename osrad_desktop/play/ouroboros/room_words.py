"""What is said of a room: its air, what is in it, and what it remembers."""

import re

from osrad_desktop.engine.ouroboros.results import dealt_with
from osrad_desktop.engine.ouroboros.state import Adventure, Find, Room
from osrad_desktop.engine.record import count
from osrad_desktop.play.ouroboros import spurs, words


def air(state: Adventure) -> str:
    setting = state.room.setting
    if setting.indoors:
        return f"{setting}, indoors"
    return ", ".join(words.weather_words(state.weather)).capitalize() if state.weather else f"{setting}, outdoors"


def whereabouts(state: Adventure) -> str:
    """A map takes its name from its first room, which must not pass for the one that the party is in."""
    if state.room.name == state.place:
        return state.place
    return f"Beyond {re.sub('^The ', 'the ', state.place)}"


def news(state: Adventure) -> str:
    if state.found is Find.NONE:
        # Until the turn's die has fallen, nobody knows that it is quiet.
        return f"{words.FINDS[Find.NONE]} · {air(state)}" if state.idle and state.day else air(state)
    if dealt_with(state) and not state.attitude:
        return air(state)
    feeling = f" · {words.attitude_words(state.attitude)}" if state.attitude else ""
    return words.FINDS[state.found] + feeling


def prompt(state: Adventure) -> str:
    if not (meeting := state.meeting) or (dealt_with(state) and not state.attitude):
        return ""
    return f"{spurs.sight(meeting)} {spurs.manner(meeting, state.attitude) if state.attitude else ''}".strip()


def memory(room: Room, *, but_latest: bool = False) -> tuple[str, ...]:
    """The latest of each kind comes first, since a long line is cut short."""
    met = room.met[:-1] if but_latest else room.met
    lists = {
        "Met": [spurs.name_of(meeting) for meeting in met if meeting.what in spurs.BEINGS],
        "Found": [spurs.name_of(meeting) for meeting in met if meeting.what not in spurs.BEINGS],
        "Still here": [foe.name for foe in room.foes],
        "Left here": [item.name for item in room.items],
    }
    searched = "Searched" if room.searches == 1 else f"Searched {count(room.searches, 'time')}"
    lines = (f"{label}: {', '.join(reversed(names))}" for label, names in lists.items() if names)
    return (searched, *lines) if room.searches else tuple(lines)
