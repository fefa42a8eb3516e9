"""The little of a weekend that the records need. It is kept in the save file, so its field names are a format."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from osrad_desktop.engine.flow import Answer, Event, Faces
from osrad_desktop.engine.osrad.attempt import Called, Landed, Thrown
from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Part, Trick
from osrad_desktop.engine.osrad.line import RolledAway
from osrad_desktop.engine.osrad.score import total
from osrad_desktop.engine.osrad.sk8 import Sk8Began, Sk8Ended
from osrad_desktop.engine.osrad.skater import Landing, Profile, Skater
from osrad_desktop.engine.osrad.state import Medal, RuleSet, Weekend
from osrad_desktop.engine.record import Record
from osrad_desktop.play.osrad.medals import medal_of
from osrad_desktop.play.osrad.review import Go, goes

# A digest of an earlier revision says too little, and is worked out again.
REVISION = 3
TRICKS = FLIPS + GRINDS
Steps = Sequence[tuple[Answer, tuple[Event, ...]]]


@dataclass(frozen=True)
class Showing(Record):
    """A skater's weekend, every attempt of which a person made. `streak` is the most landings in a row.

    The lines are those of two tricks or more that were rolled away from.
    """

    profile: Profile
    total: int
    calls: int
    landed: int
    clean: int
    streak: int
    best_points: int
    best_trick: str
    best_line_points: int = 0
    best_line: str = ""
    longest_line: int = 0


@dataclass(frozen=True)
class Digest(Record):
    """The faces are counts from 1 to 6. `tried`, `landed` and `ticked` are counts in the order of `TRICKS`.

    Only `ticked` counts Freestyle, where a bail belongs to no one trick. A tweak ticks the trick that
    it made, and is a landing of the one that was called.
    """

    video: str
    finished: bool
    # Saved under this name. It has nothing to do with a season's `Outing`.
    outings: tuple[Showing, ...]
    app_faces: tuple[int, ...]
    real_faces: tuple[int, ...]
    tried: tuple[int, ...]
    landed: tuple[int, ...]
    ticked: tuple[int, ...]
    beaten: tuple[int, ...]
    medal: Medal | None
    challenge: str
    corrected: bool
    rule_set: RuleSet = RuleSet.BOOK
    freestyled: bool = False
    book_edited: bool = False
    revision: int = 1
    # The Legend of each game of S.K.8.
    met: tuple[int, ...] = ()
    pickup: bool = False


def digest_of(state: Weekend, steps: Steps, take_backs: int = 0) -> Digest:
    events = [event for _, told in steps for event in told]
    showings = showings_of(state, events)
    by_people = [go for go in goes(events) if not go.called.bot]
    named = [go for go in by_people if not go.called.call.freestyle]
    return Digest(
        state.video_name,
        state.prompt is None,
        showings,
        _faces(steps, typed=False),
        _faces(steps, typed=True),
        _by_trick(go.called.call.trick for go in named),
        _by_trick(go.called.call.trick for go in named if isinstance(go.ending, Landed)),
        _by_trick(go.ending.call.trick for go in by_people if isinstance(go.ending, Landed)),
        _beaten(events),
        medal_of(state, take_backs) if showings else None,
        state.challenge,
        state.corrected,
        state.rule_set,
        state.freestyled,
        state.book_edited,
        REVISION,
        tuple(event.legend.number for event in events if isinstance(event, Sk8Began) and state.people),
        state.pickup is not None,
    )


def showings_of(state: Weekend, events: Sequence[Event]) -> tuple[Showing, ...]:
    every = [] if state.pickup else list(goes(events))
    seats = sorted({go.seat for go in every} - {go.seat for go in every if go.called.bot})
    return tuple(
        _showing(state.skaters[seat], [go for go in every if go.seat == seat], _lines(events, seat)) for seat in seats
    )


def _lines(events: Iterable[Event], seat: int) -> list[tuple[Landing, ...]]:
    return [one.line for one in events if isinstance(one, RolledAway) and one.seat == seat and len(one.line) > 1]


def _showing(skater: Skater, own: list[Go], lines: list[tuple[Landing, ...]]) -> Showing:
    landings = [go.ending for go in own if isinstance(go.ending, Landed)]
    runs = (len(list(run)) for landed, run in groupby(own, lambda go: isinstance(go.ending, Landed)) if landed)
    best = max(((total(one.score), one.call.trick.name) for one in landings), default=(0, ""))
    clean = sum(one.clean for one in landings)
    worths = ((sum(one.score for one in line), ", ".join(one.trick.name for one in line)) for line in lines)
    best_line = max(worths, default=(0, ""))
    longest = max(map(len, lines), default=0)
    streak = max(runs, default=0)
    return Showing(skater.profile, skater.total, len(own), len(landings), clean, streak, *best, *best_line, longest)


def _faces(steps: Steps, *, typed: bool) -> tuple[int, ...]:
    """Only attempts count: a challenge code brings the same rolls for everything else each time it is played."""
    faces: Counter[int] = Counter()
    for answer, events in steps:
        if isinstance(answer, Faces) and answer.typed == typed and any(isinstance(one, Thrown) for one in events):
            faces.update(answer.faces)
    return tuple(faces[face] for face in range(1, 7))


def _by_trick(tricks: Iterable[Trick]) -> tuple[int, ...]:
    counts: Counter[Part] = Counter(part for trick in tricks for part in trick.parts)
    return tuple(counts[part] for part in TRICKS)


def _beaten(events: Iterable[Event]) -> tuple[int, ...]:
    """The Legends who lost a game in which a person made an attempt."""
    beaten = []
    person = False
    for event in events:
        match event:
            case Sk8Began():
                person = False
            case Called(int(), bot=False):
                person = True
            case Sk8Ended(legend) if event.won and person:
                beaten.append(legend.number)
    return tuple(beaten)
