"""From a weekend to the director's scenes: an attempt as it happens, or a clip from the tape."""

from collections.abc import Sequence

from osrad_desktop.art.osrad.casting import colour_of, run_of, street_of
from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.show.scene import Friend, TrickScene
from osrad_desktop.art.osrad.tricks.run import Leg, Run, RunEnding
from osrad_desktop.engine.osrad.attempt import Bailed, Landed
from osrad_desktop.engine.osrad.book import Approach, Book, Move, Trick
from osrad_desktop.engine.osrad.score import total
from osrad_desktop.engine.osrad.skater import Clip, Landing
from osrad_desktop.engine.osrad.state import Reason, Rider, Spot, Weekend

# Any more, and the crowd hides the city.
_BIGGEST_CROWD = 4
_MOST_FRIENDS = 4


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


def crew_of(state: Weekend, rider: Rider) -> tuple[Friend, ...]:
    """Everyone who is skating today, but the rider."""
    seats = [seat for seat in state.active if seat != rider][:_MOST_FRIENDS]
    return tuple(Friend(state.skaters[seat].profile, colour_of(seat).name()) for seat in seats)


def course_of(street: Street, features: Sequence[int]) -> Street:
    """A spot's street, with only these of its features, in this order."""
    chosen = tuple(street.features[feature] for feature in features)
    return street._replace(features=chosen, crowd=min(street.crowd, _BIGGEST_CROWD))


def _street_then(spot: Spot, daylight: int) -> Street:
    return street_of(spot, daylight)._replace(crowd=spot.fame)


def _leg_of(landing: Landing, spot: Spot, book: Book) -> Leg:
    return Leg(landing.trick, moves_of(landing.trick, landing.dice, book), spot.feature(landing.feature))


def _points_of(landing: Landing) -> tuple[Reason, ...]:
    """A landing keeps only its total."""
    dice = max(0, min(len(landing.dice), landing.score))
    return tuple(line for line in (Reason(dice, "dice"), Reason(landing.score - dice, "bonus")) if line.amount)


def verdict_of(ending: RunEnding, *, clean: bool = False) -> str:
    return "Clean!" if clean else {RunEnding.LANDED: "Landed", RunEnding.BAIL: "Bail", RunEnding.SLAM: "Slam!"}[ending]


def scene_of_line(state: Weekend, seat: int, spot: int, line: Sequence[Landing], street: Street) -> TrickScene:
    """Tricks that were all landed. `street` is the whole spot's."""
    legs = tuple(_leg_of(landing, state.spots[spot], state.book) for landing in line)
    return TrickScene(
        Run(state.skaters[seat].profile, colour_of(seat).name(), legs, RunEnding.LANDED),
        course_of(street, [landing.feature for landing in line]),
        tuple(map(_points_of, line)),
        tuple(landing.note for landing in line),
        crew=crew_of(state, seat),
    )


def scene_of_clip(state: Weekend, seat: int, clip: Clip) -> TrickScene:
    spot = state.spots[clip.spot]
    scene = scene_of_line(state, seat, clip.spot, clip.landings, _street_then(spot, clip.daylight))
    *points, last = scene.points
    docked = (Reason(-clip.docked, "docked"),) if clip.docked else ()
    # The clip's own words are those of the first trick that had any.
    first, *others = scene.said
    said = ("" if first in others else first), *others
    return scene._replace(points=(*points, (*last, *docked)), said=said, slate=f"{spot.name}, day {clip.day}")


def scene_of_attempt(
    event: Landed | Bailed,
    state: Weekend,
    street: Street | int,
    line: Sequence[Landing] = (),
    dice: tuple[int, ...] = (),
) -> TrickScene:
    """`street` is the whole spot's, or for a look back, just the Daylight. `line` is what it was linked from, and
    `dice` are those that it had, if the book may have changed since.
    """
    call = event.call
    spot = state.spots[event.spot]
    run = run_of(event, state, street if isinstance(street, int) else street.daylight)
    leg = run.legs[-1]
    if dice:
        leg = leg._replace(moves=moves_of(call.trick, dice, state.book))
    run = run._replace(legs=(*(_leg_of(landing, spot, state.book) for landing in line), leg))
    if run.missing not in range(len(leg.moves)):
        run = run._replace(missing=None)
    points = event.score if isinstance(event, Landed) else (Reason(len(leg.moves), "dice"),)
    verdict = verdict_of(run.ending, clean=isinstance(event, Landed) and event.clean)
    whole = _street_then(spot, street) if isinstance(street, int) else street
    return TrickScene(
        run,
        course_of(whole, [*(landing.feature for landing in line), call.feature]),
        (*map(_points_of, line), points) if isinstance(event.rider, int) else (),
        (*(landing.note for landing in line), call.note),
        verdict=verdict,
        slate=spot.name,
        crew=crew_of(state, event.rider),
    )


def landing_of(event: Landed, book: Book) -> Landing:
    call = event.call
    return Landing(call.feature, call.trick, book.sequence(call.trick), total(event.score), call.note)
