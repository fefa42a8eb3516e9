"""What there is to say about an attempt: how it ended, and what had gone before it."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.attempt import Bailed, Called, Landed, Thrown
from osrad_desktop.engine.osrad.book import Trick
from osrad_desktop.engine.osrad.gnar import GnarChanged
from osrad_desktop.engine.osrad.hype import HypeGiven
from osrad_desktop.engine.osrad.rounds import DayBegan
from osrad_desktop.engine.osrad.state import Purpose, Rider

_STREAK = 4
_SLUMP = 3


class Outcome(Enum):
    LANDING = "landing"
    BAIL = "bail"
    SLAM = "Slam"


class Fact(Enum):
    AT_LAST = auto()
    AFTER_A_SLAM_HERE = auto()
    SLAMMED_HERE_AGAIN = auto()
    TWEAKED = auto()
    LINE_OF_THREE = auto()
    LINKED = auto()
    LINK_MISSED = auto()
    LANDED_ON_LAST_GNAR = auto()
    MISSED_ON_LAST_GNAR = auto()
    MISSED_AGAIN = auto()
    LANDED_WITH_HYPE = auto()
    MISSED_WITH_HYPE = auto()
    CLEAN = auto()
    LAST_REROLL = auto()
    STREAK = auto()
    SLUMP = auto()
    MANY_ONES = auto()
    LANDED_BEFORE = auto()


def outcome_of(event: Landed | Bailed) -> Outcome:
    return Outcome.LANDING if isinstance(event, Landed) else Outcome.SLAM if event.ones else Outcome.BAIL


def _place(event: Landed | Bailed) -> tuple[Rider, int, int]:
    return event.rider, event.spot, event.call.feature


class Memory:
    """Of the events so far. Ask for an attempt's `facts` before it hears how that attempt ended."""

    def __init__(self) -> None:
        # Whether each rider's latest try at each trick was landed.
        self._made: dict[tuple[Rider, Trick], bool] = {}
        self._slammed_at: set[tuple[Rider, int, int]] = set()
        # The places where the rider has Slammed, and landed nothing since.
        self._unavenged: set[tuple[Rider, int, int]] = set()
        self._line: Counter[Rider] = Counter()
        self._streak: Counter[Rider] = Counter()
        self._slump: Counter[Rider] = Counter()
        self._gnar: dict[Rider, int] = {}
        self._hyped = False
        self._last_reroll = False
        self._one_throw = True

    def hear(self, event: Event) -> None:
        match event:
            case Called():
                self._hyped = False
                self._last_reroll = False
            case Thrown():
                self._last_reroll = event.purpose is Purpose.REROLL and not event.rerolls
                self._one_throw = event.purpose is Purpose.POOL
            case Landed(rider):
                self._made[rider, event.call.trick] = True
                self._unavenged.discard(_place(event))
                self._line[rider] = self._line[rider] + 1 if event.call.line else 1
                self._streak[rider] += 1
                self._slump[rider] = 0
            case Bailed(rider):
                self._made[rider, event.call.trick] = False
                self._streak[rider] = 0
                self._slump[rider] += 1
                if event.ones:
                    self._slammed_at.add(_place(event))
                    self._unavenged.add(_place(event))
            case GnarChanged():
                self._gnar[event.seat] = event.gnar
            case HypeGiven():
                self._hyped = True
            case DayBegan():
                self._gnar.clear()
                self._streak.clear()
                self._slump.clear()

    def facts(self, event: Landed | Bailed) -> list[Fact]:
        """The most remarkable first."""
        return list(self._of_landing(event) if isinstance(event, Landed) else self._of_miss(event))

    def _on_last_gnar(self, rider: Rider) -> bool:
        """A fee may already have taken it."""
        return self._gnar.get(rider) in (0, 1)

    def _of_landing(self, event: Landed) -> Iterator[Fact]:
        rider = event.rider
        if self._made.get((rider, event.call.trick)) is False:
            yield Fact.AT_LAST
        if event.tweaked_from:
            yield Fact.TWEAKED
        if event.call.line and self._line[rider] == 2:
            yield Fact.LINE_OF_THREE
        if _place(event) in self._unavenged:
            yield Fact.AFTER_A_SLAM_HERE
        if self._on_last_gnar(rider):
            yield Fact.LANDED_ON_LAST_GNAR
        if self._hyped:
            yield Fact.LANDED_WITH_HYPE
        if event.call.line:
            yield Fact.LINKED
        if self._last_reroll:
            yield Fact.LAST_REROLL
        if event.clean and self._one_throw:
            yield Fact.CLEAN
        if self._streak[rider] + 1 == _STREAK:
            yield Fact.STREAK

    def _of_miss(self, event: Bailed) -> Iterator[Fact]:
        rider = event.rider
        made = self._made.get((rider, event.call.trick))
        if event.ones and _place(event) in self._slammed_at:
            yield Fact.SLAMMED_HERE_AGAIN
        if event.ones and self._on_last_gnar(rider):
            yield Fact.MISSED_ON_LAST_GNAR
        if event.call.line:
            yield Fact.LINK_MISSED
        if made is False:
            yield Fact.MISSED_AGAIN
        if self._hyped:
            yield Fact.MISSED_WITH_HYPE
        if self._slump[rider] + 1 == _SLUMP:
            yield Fact.SLUMP
        if event.ones > 1:
            yield Fact.MANY_ONES
        if made:
            yield Fact.LANDED_BEFORE
