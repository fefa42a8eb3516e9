"""What is worth seeing again: the best clips, the worst falls, and the Legends who were beaten."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from osrad_desktop.engine.flow import Event, advance
from osrad_desktop.engine.osrad.attempt import Bailed, Called
from osrad_desktop.engine.osrad.book import Trick
from osrad_desktop.engine.osrad.clocks import Clock, Ticked
from osrad_desktop.engine.osrad.consequences import Befell
from osrad_desktop.engine.osrad.kudos import Clipped
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.rounds import DayBegan
from osrad_desktop.engine.osrad.sk8 import Sk8Began, Sk8Ended
from osrad_desktop.engine.osrad.skater import Clip, Landing
from osrad_desktop.engine.osrad.state import CLIP_SLOTS, Consequence, Weekend
from osrad_desktop.engine.osrad.telling import Told, Topic
from osrad_desktop.engine.osrad.weekend import WriteCaption


class Place(NamedTuple):
    """Where and when an attempt was made."""

    spot: int
    feature: int
    day: int
    daylight: int

    def slate(self, state: Weekend) -> str:
        return f"{state.spots[self.spot].name}, day {self.day}"


class Fall(NamedTuple):
    """A bail or a Slam, with the dice that its trick then had."""

    event: Bailed
    place: Place
    dice: tuple[int, ...]
    told: str = ""

    @property
    def ones(self) -> int:
        return self.event.ones


class Win(NamedTuple):
    """A game of S.K.8. that the crew won. `miss` is the Legend's last, unless they lost without ever falling."""

    legend: Legend
    place: Place
    miss: Fall | None
    cameo: bool = False


def best_clip(state: Weekend, day: int | None = None) -> tuple[int, Clip] | None:
    """Of the weekend or of one day, with its skater's seat. Among equals it is the longer trick."""
    clips = (
        (seat, clip) for seat, skater in enumerate(state.skaters) for clip in skater.clips if day in (None, clip.day)
    )
    return max(clips, key=lambda one: (one[1].points, len(one[1].dice)), default=None)


def best_trick(clip: Clip) -> Landing:
    """Among equals it is the later."""
    return max(reversed(clip.landings), key=lambda landing: landing.score)


def _placed(log: Sequence[Event]) -> Iterator[tuple[Event | Fall, Place]]:
    """Each event, with the place of the latest call. A bail comes as a `Fall`."""
    day = 1
    daylight = 0
    place = Place(0, 0, day, daylight)
    dice: dict[Trick, tuple[int, ...]] = {}
    for event in log:
        match event:
            case DayBegan():
                day = event.day
                daylight = event.daylight
            case Ticked(clock=Clock.DAYLIGHT):
                daylight = event.value
            case Called():
                place = Place(event.spot, event.call.feature, day, daylight)
                dice[event.call.trick] = event.sequence
        yield Fall(event, place, dice.get(event.call.trick, ())) if isinstance(event, Bailed) else event, place


def falls_of(log: Sequence[Event]) -> list[Fall]:
    """The crew's. What a friend has told of a Slam takes the place of the skater's own words."""
    falls: list[Fall] = []
    latest_slam = None
    for one, _ in _placed(log):
        if isinstance(one, Fall) and isinstance(one.event.rider, int):
            latest_slam = len(falls) if one.ones else latest_slam
            falls.append(one)
        elif isinstance(one, Told) and one.topic is Topic.SLAM and latest_slam is not None:
            falls[latest_slam] = falls[latest_slam]._replace(told=one.words)
    return falls


def worst_slam(log: Sequence[Event], day: int) -> Fall | None:
    """A bail without a 1 is no Slam. Among equals it is the one that tried for more."""
    slams = (fall for fall in falls_of(log) if fall.place.day == day and fall.ones)
    return max(slams, key=lambda slam: (slam.ones, len(slam.dice)), default=None)


def with_spot_stories(state: Weekend, log: Sequence[Event]) -> Weekend:
    """What was told of each spot becomes the words of the clips filmed there that have none, a line to a clip."""
    stories = [event for event in log if isinstance(event, Told) and event.topic is Topic.SPOT]
    for story in stories:
        silent = [
            (seat, slot)
            for seat, skater in enumerate(state.skaters)
            for slot, clip in enumerate(skater.clips)
            if clip.spot == story.about and not clip.note
        ]
        if silent:
            seat, slot = min(silent, key=lambda place: place[0] != story.seat)
            state = advance(state, WriteCaption(seat, slot, story.words)).state
    return state


def wins_of(log: Sequence[Event]) -> list[Win]:
    """Only the first Cameo counts, since a second adds nothing."""
    wins: list[Win] = []
    miss = None
    for one, place in _placed(log):
        match one:
            case Sk8Began():
                miss = None
            case Fall(event=Bailed(rider=Legend())):
                miss = one
            case Sk8Ended(won=True):
                wins.append(Win(one.legend, place, miss))
            case Befell(consequence=Consequence.CAMEO) if wins and not any(win.cameo for win in wins):
                wins[-1] = wins[-1]._replace(cameo=True)
    return wins


def cameo_slot(state: Weekend, log: Sequence[Event], seat: int) -> int | None:
    """Where the clip that filled the Cameo's slot is in the part, which may since have been recut or captioned."""
    taken = (event for event in log if isinstance(event, Clipped) and event.seat == seat)
    cameos = [_bare(event.clip) for event in taken if event.slot == CLIP_SLOTS]
    slots = [slot for slot, clip in enumerate(state.skaters[seat].clips) if _bare(clip) in cameos]
    return max(slots, default=None)


def _bare(clip: Clip) -> Clip:
    return replace(clip, note="", docked=0)
