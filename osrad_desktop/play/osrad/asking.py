"""Who is asked to tell it, and what. It follows from the log alone, so a restart or an undo asks the same."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.attempt import Bailed, Called
from osrad_desktop.engine.osrad.building import DescribeSpot, SpotBuilt
from osrad_desktop.engine.osrad.rounds import NightFell
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.osrad.telling import Told, Topic, newest_spot, why_not_tell
from osrad_desktop.play.osrad import telling_prompts
from osrad_desktop.play.osrad.bookmark import Bookmark
from osrad_desktop.play.osrad.spot_words import feature_question

# The dice of a trick that is worth telling.
_LONG_TRICK = 4
# The calls after which a Slam that nobody has told is old news.
LINGERS = 3


class Gaps(NamedTuple):
    """The attempts by people that must have begun since the last prompt."""

    trick: int
    slam: int


OFTEN = Gaps(2, 1)
SOMETIMES = Gaps(6, 3)


class Ask(NamedTuple):
    """One that is not `fresh` has had its moment on the monitor, but a phone may still be typing the answer."""

    seat: int
    topic: Topic
    about: int
    question: str
    fresh: bool = True


class Asker:
    """It keeps its place in one weekend's log, and starts again after an undo or a change at the table."""

    def __init__(self) -> None:
        self._reading: _Reading | None = None
        self._company: object = None

    def asks(self, log: Sequence[Event], state: Weekend, gaps: Gaps) -> list[Ask]:
        """Those that can still be answered, the latest last."""
        if not may_ask(state):
            return []
        company = gaps, state.people, [skater.name for skater in state.skaters]
        if not self._reading or company != self._company or not self._reading.bookmark.is_in(log):
            self._reading = _Reading(state, gaps)
            self._company = company
        asks = self._reading.open(log, state)
        return [ask for ask in asks if not why_not_tell(state, ask.seat, ask.topic, ask.about)]


def may_ask(state: Weekend) -> bool:
    """Nobody is asked who has no other person to tell."""
    return len(state.people) > 1 and state.prompt is not None


def _is_big(called: Called) -> bool:
    return called.call.line or len(called.sequence) >= _LONG_TRICK


class _Reading:
    def __init__(self, state: Weekend, gaps: Gaps) -> None:
        self._state = state
        self._gaps = gaps
        self._people = state.people
        self.bookmark = Bookmark()
        self._since = gaps.trick // 2
        self._since_slam = 0
        self._asked: Counter[Topic] = Counter()
        self._turns: Counter[int] = Counter()
        self._open: dict[Topic, Ask] = {}
        self._new_spot: int | None = None
        self._told_spots: set[tuple[int, int]] = set()

    def open(self, log: Sequence[Event], state: Weekend) -> list[Ask]:
        self._state = state
        for event in self.bookmark.read_on(log):
            self._hear(event)
        return [*self._about_the_spot(), *self._open.values()]

    def _hear(self, event: Event) -> None:
        match event:
            case Called():
                self._called(event)
            case Bailed(int(rider)) if event.ones:
                self._slammed(rider)
            case SpotBuilt(spot):
                self._new_spot = spot
            case NightFell():
                self._open.clear()
            case Told(seat, Topic.SPOT, about):
                self._told_spots.add((seat, about))
            case Told(_, topic):
                self._open.pop(topic, None)

    def _called(self, called: Called) -> None:
        self._open.pop(Topic.TRICK, None)
        rider = called.rider
        if called.bot or not isinstance(rider, int):
            return
        self._new_spot = None
        self._since += 1
        self._since_slam += 1
        if self._since_slam > LINGERS:
            self._open.pop(Topic.SLAM, None)
        self._open = {topic: ask._replace(fresh=False) for topic, ask in self._open.items()}
        if self._since >= self._gaps.trick and _is_big(called) and not called.call.note and rider in self._people:
            self._ask(rider, Topic.TRICK, rider, telling_prompts.TRICK)

    def _slammed(self, rider: int) -> None:
        self._open.pop(Topic.SLAM, None)
        self._since_slam = 0
        if self._since >= self._gaps.slam:
            friends = [seat for seat in self._people if seat != rider]
            # Among those who have been asked least, the furthest from having their own turn to think about.
            friend = min(friends, key=lambda seat: (self._turns[seat], (rider - seat) % len(self._state.skaters)))
            self._ask(friend, Topic.SLAM, rider, telling_prompts.SLAM)

    def _ask(self, seat: int, topic: Topic, about: int, prompts: Sequence[str]) -> None:
        """Each weekend starts at its own place in the prompts, and uses them all before any comes again."""
        state = self._state
        first = crc32(f"{state.video_name}{state.spots[0].faces}".encode(errors="replace"))
        question = prompts[(first + self._asked[topic]) % len(prompts)].format(name=state.name_of(about))
        self._open[topic] = Ask(seat, topic, about, question)
        self._asked[topic] += 1
        self._turns[seat] += 1
        self._since = 0

    def _about_the_spot(self) -> list[Ask]:
        """Everyone has a feature of their own to speak of. The spot's own screen puts the question to the table."""
        state = self._state
        index = newest_spot(state) if isinstance(state.prompt, DescribeSpot) else self._new_spot
        if index is None:
            return []
        spot = (*state.spots, state.draft)[index]
        assert spot
        return [
            Ask(seat, Topic.SPOT, index, feature_question(spot, seat % len(spot.areas)), fresh=False)
            for seat in self._people
            if (seat, index) not in self._told_spots
        ]
