"""From a weekend to its pictures: a rider's colour and face, a spot's street, and an attempt's run."""

from zlib import crc32

from PySide6.QtGui import QColor

from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.tricks.run import Leg, Run, RunEnding
from osrad_desktop.art.theme import BONE, LEGEND, SKATER_COLOURS
from osrad_desktop.engine.osrad.attempt import Bailed, Landed
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.osrad.state import Rider, Spot, Weekend


def colour_of(rider: Rider | None) -> QColor:
    return BONE if rider is None else LEGEND if isinstance(rider, Legend) else SKATER_COLOURS[rider]


def face_of(state: Weekend, rider: Rider) -> Profile | Legend:
    return rider if isinstance(rider, Legend) else state.skaters[rider].profile


def street_of(spot: Spot, daylight: int) -> Street:
    features = tuple((area.feature, area.condition) for area in spot.areas if area.feature)
    return Street(crc32(bytes(spot.faces)), daylight, features)


def run_of(event: Landed | Bailed, state: Weekend, daylight: int) -> Run:
    call = event.call
    leg = Leg(call.trick, state.book.moves(call.trick), state.spots[event.spot].feature(call.feature))
    run = Run(face_of(state, event.rider), colour_of(event.rider).name(), (leg,), RunEnding.LANDED)
    if isinstance(event, Landed):
        return run
    # A look back uses the latest book, in which the trick may have fewer dice.
    missing = event.missing if event.missing in range(len(leg.moves)) else None
    # Adding the hour means that a trick which is tried again next round goes down another way.
    variant = crc32(f"{run.who.name} {call.trick.name} {event.spot} {event.ones}".encode()) + daylight
    return run._replace(ending=RunEnding.SLAM if event.ones else RunEnding.BAIL, missing=missing, variant=variant)
