"""What a weekend's records can hold, whatever has been played."""

from osrad_desktop.engine.bounds import Bounds, check_numbers, records_in, require
from osrad_desktop.engine.flow import Rolled
from osrad_desktop.engine.osrad.attempt import Bailed, Called, Landed, Thrown, ThrowPool
from osrad_desktop.engine.osrad.book import LONGEST_BODY, STOMP, TRICKS_OF_A_KIND, Book, Part, Trick, why_not_trick
from osrad_desktop.engine.osrad.call import REROLLS
from osrad_desktop.engine.osrad.layout import FEWEST_DICE, MOST_DICE, why_not_layout
from osrad_desktop.engine.osrad.legend import LOCALS, Legend
from osrad_desktop.engine.osrad.line import RolledAway
from osrad_desktop.engine.osrad.season.call_out import HostCalledOut
from osrad_desktop.engine.osrad.season.fixture import GOALS, WEEKENDS, Fixture, Outing
from osrad_desktop.engine.osrad.season.goals import GoalMet, target
from osrad_desktop.engine.osrad.season.host import HostFilmed, RollHostDice
from osrad_desktop.engine.osrad.season.host_line import dice_for_a_turn
from osrad_desktop.engine.osrad.sk8 import LETTERS
from osrad_desktop.engine.osrad.skater import MAX_CREW, MAX_SEATS, Clip, Landing, Profile, Skater, why_not_stats
from osrad_desktop.engine.osrad.state import CLIP_SLOTS, DAYS, FULL_CLOCK, LONGEST_LINE, Attempt, Ballot, Spot, Weekend
from osrad_desktop.engine.osrad.telling import Told, Topic
from osrad_desktop.engine.osrad.votes import Vote
from osrad_desktop.engine.osrad.weekend import LastPart
from osrad_desktop.engine.record import Record

_D6 = range(1, 7)
_CLOCK = range(FULL_CLOCK + 1)
# A combo, with the highest FLIP and GRIND that there are.
_BIGGEST_POOL = 8


def _bounds(state: Weekend) -> Bounds:
    seats = range(len(state.skaters))
    dice_of_a_pool = range(_BIGGEST_POOL)
    return {
        **dict.fromkeys(
            ("faces", "sequence", "flips", "grinds", "d6", "host_dice", (Clip, "dice"), (Landing, "dice")), _D6
        ),
        **dict.fromkeys(("seat", "seats", "rider", "setter", "warmed_up"), seats),
        **dict.fromkeys(("makes", "slams", "right", "wrong", "slammed"), seats),
        **dict.fromkeys(("spot", "left", "lucky_at", "legendary"), range(len(state.spots))),
        **dict.fromkeys(("daylight", "kickout", "fame", "opening_fame", "value"), _CLOCK),
        **dict.fromkeys(("rerolls", "spent", "line"), range(REROLLS + 1)),
        **dict.fromkeys(("slots", "marked", "row", (Thrown, "dice"), (ThrowPool, "dice")), dice_of_a_pool),
        **dict.fromkeys(("pool", "ones", "hands"), range(_BIGGEST_POOL + 1)),
        **dict.fromkeys(("tech", "grudge", "tech_owed", "lamplight", "gnar", "damage"), range(100)),
        **dict.fromkeys(((Clip, "score"), (Landing, "score"), "docked", "points", "total", "lost"), range(1000)),
        **dict.fromkeys(((Vote, "nominee"), (Ballot, "nominee")), seats),
        (Outing, "spot"): range(max(1, len(state.spots))),
        (Fixture, "number"): range(1, WEEKENDS + 1),
        (GoalMet, "index"): range(GOALS),
        "day": range(DAYS + 1),
        "letters": range(len(LETTERS) + 1),
        "cells": range(-1000, 1000),
        (Part, "number"): range(1, TRICKS_OF_A_KIND + 1),
        (Legend, "number"): range(1, len(LOCALS) + 1),
        (Rolled, "faces"): range(1, TRICKS_OF_A_KIND + 1),
    }


def check(state: Weekend, records: tuple[Record, ...]) -> None:
    """The records are the state itself, or the events that led to it."""
    bounds = _bounds(state)
    every = list(records_in(records))
    for record in every:
        check_numbers(record, bounds)
    for record in every:
        _check_shape(state, record)


def _check_feature(state: Weekend, spot: int, feature: int) -> None:
    require(0 <= feature < len(state.spots[spot].areas), "a trick on a feature that its spot does not have")


def _check_line(state: Weekend, spot: int, line: tuple[Landing, ...]) -> None:
    require(1 <= len(line) <= LONGEST_LINE, "a line of the wrong length")
    for landing in line:
        require(STOMP in landing.dice, "a trick that cannot have been landed")
        _check_feature(state, spot, landing.feature)


def _check_outing(state: Weekend, outing: Outing) -> None:
    require(outing.season and outing.id, "a weekend of no season")
    require(state.street and len(state.skaters) == 1, "a season's weekend that is not solo under Street rules")
    require(len(outing.host_clips) <= CLIP_SLOTS, "too many clips in a part")
    require(len(outing.host_dice) % dice_for_a_turn(outing.fixture.host) == 0, "a host with part of a turn")
    require(state.spots or not outing.started_at, "a start at no spot")
    require(len(outing.progress) == len(outing.fixture.goals), "the wrong number of goals")
    counts = zip(outing.fixture.goals, outing.progress, strict=True)
    require(all(0 <= progress.count <= target(goal) for goal, progress in counts), "a goal that is past its target")


def _check_shape(state: Weekend, record: Record) -> None:
    match record:
        case Weekend():
            require(record.skaters and record.active, "a crew of nobody")
            require(len(record.skaters) <= MAX_SEATS and len(record.active) <= MAX_CREW, "too big a crew")
            if record.line:
                _check_line(record, record.here.spot, record.line)
            require(not any(why_not_layout(spot.faces, spot.cells) for spot in record.spots), "an illegal spot")
            require(all(len(one.clips) <= record.clip_slots for one in record.skaters), "too many clips in a part")
        case Outing():
            _check_outing(state, record)
        case Fixture(_, host, _, goals):
            require(not host.hostile, "a host who starts with a grudge")
            require(len(set(goals)) == len(goals) == GOALS, "the wrong number of goals")
        case HostFilmed() | HostCalledOut() | GoalMet() | RollHostDice() | LastPart(()):
            require(state.outing, "a host in a weekend of no season")
        case Book(flips, grinds):
            require(len(flips) == len(grinds) == TRICKS_OF_A_KIND, "a book with the wrong number of tricks")
            require(max(map(len, flips + grinds)) <= LONGEST_BODY, "a trick with too many dice")
        case Trick():
            require(not why_not_trick(record), "a trick that cannot be called")
        case Profile():
            require(record.name and not why_not_stats(record), "a skater who cannot be made")
        case Skater():
            require(record.gnar <= record.full_gnar, "a skater with too much GNAR")
        case Spot(_, faces, cells):
            require(FEWEST_DICE <= len(faces) == len(cells) <= MOST_DICE, "a spot with the wrong number of dice")
        case Clip():
            require(record.day, "a clip from before the first day")
            _check_line(state, record.spot, record.landings)
        case Told(_, topic, about):
            known = len(state.spots) + 1 if topic is Topic.SPOT else len(state.skaters)
            require(0 <= about < known, "a story about nothing")
        case RolledAway():
            _check_line(state, record.spot, record.line)
        case Called() | Landed() | Bailed():
            _check_feature(state, record.spot, record.call.feature)
        case Attempt():
            _check_feature(state, state.here.spot, record.call.feature)
            dice = [die for die in (*record.slots, *record.marked, *record.on_deck) if die is not None]
            require(len(record.faces) in (0, record.pool) and max(dice, default=0) < record.pool, "an odd pool")
            require(STOMP in record.sequence and len(record.slots) == len(record.sequence), "an odd board")
