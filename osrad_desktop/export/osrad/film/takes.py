"""What was filmed: a clip or a slam, with the run that acts it out and the street that it happened in."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from osrad_desktop.art.osrad.casting import colour_of, run_of, street_of
from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.tricks.run import Leg, Run, RunEnding
from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.attempt import Bailed, Called
from osrad_desktop.engine.osrad.book import Approach, Book, Move, Trick, sentence
from osrad_desktop.engine.osrad.clocks import Clock, Ticked
from osrad_desktop.engine.osrad.rounds import DayBegan
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import Spot, Weekend

MOST_SLAMS = 4
# Any more, and the crowd hides the city.
_BIGGEST_CROWD = 4


class FilmTake(NamedTuple):
    """`street` has the one feature. `verdict` is the score, or how it went wrong.

    `tag` gives a trick's place in its line, and the last of a line has the line's `total`.
    """

    run: Run
    street: Street
    trick: str
    place: str
    verdict: str
    caption: str = ""
    tag: str = ""
    total: str = ""


def moves_of(trick: Trick, dice: tuple[int, ...], book: Book) -> tuple[Move, ...]:
    """What each saved die was for. The books only help to tell where a combo's halves meet."""
    switch = trick.approach is Approach.SWITCH
    fakie = trick.approach is Approach.FAKIE
    body = dice[switch : len(dice) - 1 - fakie]
    first = trick.parts[0]
    last = trick.parts[-1]
    books = sorted((book, Book()), key=lambda one: one.sequence(trick) != dice)
    meet = len(books[0].body(first))
    if books[0].sequence(trick) != dice:
        meet = min(max(1, meet), len(body) - 1)
    parts = [first if at < meet else last for at in range(len(body))]
    start = [("switch", None)] if switch else []
    roles = start + [(part.name, part) for part in parts] + [("stomp", None), ("fakie", None)]
    return tuple(Move(face, *role) for face, role in zip(dice, roles, strict=False))


def _street(spot: Spot, feature: int, daylight: int) -> Street:
    street = street_of(spot, daylight)
    return street._replace(features=(street.features[feature],), crowd=min(spot.fame, _BIGGEST_CROWD))


def takes_of_clip(state: Weekend, seat: int, clip: Clip) -> list[FilmTake]:
    """One for each trick, in order. The first has the caption."""
    spot = state.spots[clip.spot]
    who = state.skaters[seat].profile
    landings = clip.landings
    takes = []
    for nth, landing in enumerate(landings, start=1):
        moves = moves_of(landing.trick, landing.dice, state.book)
        leg = Leg(landing.trick, moves, spot.feature(landing.feature))
        take = FilmTake(
            Run(who, colour_of(seat).name(), (leg,), RunEnding.LANDED),
            _street(spot, landing.feature, clip.daylight),
            sentence(landing.trick.name),
            f"{spot.name}, day {clip.day}",
            f"+{landing.score if clip.links else clip.points}",
            clip.note if nth == 1 else "",
            f"Trick {nth} of {len(landings)}" if clip.links else "",
            f"Line: {clip.points}" if clip.links and nth == len(landings) else "",
        )
        takes.append(take)
    return takes


def worst_slams(state: Weekend, log: Sequence[Event]) -> list[FilmTake]:
    """Each skater's hardest fall comes before anybody's second, and the hardest of all ends the reel."""
    falls: list[list[tuple[int, FilmTake]]] = [[] for _ in state.skaters]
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
                spot = state.spots[event.spot]
                dice = called.get(call.trick) or state.book.sequence(call.trick)
                leg = Leg(call.trick, moves_of(call.trick, dice, state.book), spot.feature(call.feature))
                run = run_of(event, state)._replace(legs=(leg,))
                words = sentence(call.trick.name), f"{spot.name}, day {day}", "Slam!" if event.ones else "Bail"
                falls[seat].append((event.ones, FilmTake(run, _street(spot, call.feature, daylight), *words)))
    ranks = zip_longest(*(sorted(own, key=lambda fall: -fall[0]) for own in falls))
    chosen = [fall for rank in ranks for fall in rank if fall][:MOST_SLAMS]
    return [take for _, take in sorted(chosen, key=lambda fall: fall[0])]
