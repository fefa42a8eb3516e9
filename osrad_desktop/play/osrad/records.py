"""All the weekends together: bests, the hall of fame, careers, and the running counts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from osrad_desktop.engine.osrad.book import Part
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.osrad.state import Medal, RuleSet
from osrad_desktop.play.osrad.digest import TRICKS, Digest, Showing
from osrad_desktop.play.osrad.identity import identity

HALL = 8


class Entry(NamedTuple):
    """`played` is in seconds since 1970."""

    showing: Showing
    weekend: Digest
    played: float
    take_backs: int


class Best(NamedTuple):
    """`feat` names the trick or the line, where the best is one."""

    title: str
    value: int
    entry: Entry | None
    feat: str = ""


class Measure(NamedTuple):
    """One that `creeps` goes up by ones. One that is taken `at_the_end` counts only in a finished weekend."""

    title: str
    value: Callable[[Showing], int]
    feat: Callable[[Showing], str] = lambda showing: ""
    street_only: bool = False
    creeps: bool = False
    at_the_end: bool = False

    def of(self, entry: Entry) -> int:
        return self.value(entry.showing) if entry.weekend.finished or not self.at_the_end else 0


_PART = Measure("Best part", lambda showing: showing.total, at_the_end=True)
MEASURES = (
    _PART,
    Measure("Best line", lambda showing: showing.best_line_points, lambda showing: showing.best_line, street_only=True),
    Measure("Biggest trick", lambda showing: showing.best_points, lambda showing: showing.best_trick),
    Measure("Landings in a row", lambda showing: showing.streak, creeps=True),
    Measure("Clean in a weekend", lambda showing: showing.clean, creeps=True),
    Measure("Longest line", lambda showing: showing.longest_line, street_only=True),
)


def _under(entries: Iterable[Entry], rule_set: RuleSet) -> list[Entry]:
    return [entry for entry in entries if entry.weekend.rule_set is rule_set]


def bests(entries: Iterable[Entry], rule_set: RuleSet) -> list[Best]:
    """The greatest come first. Of equal feats, the first stands."""
    entries = _under(entries, rule_set)

    def best(measure: Measure) -> Best:
        holder = max(filter(measure.of, entries), key=measure.of, default=None)
        if not holder:
            return Best(measure.title, 0, None)
        return Best(measure.title, measure.of(holder), holder, measure.feat(holder.showing))

    return [best(measure) for measure in MEASURES if rule_set is RuleSet.STREET or not measure.street_only]


class RecordBook:
    """Weekends are added in the order in which they were played."""

    def __init__(self) -> None:
        self.weekends = 0
        self.entries: list[Entry] = []
        self.app_faces = [0] * 6
        self.real_faces = [0] * 6
        self.tried: Counter[Part] = Counter()
        self.landed: Counter[Part] = Counter()
        self.ticked: Counter[Part] = Counter()
        self.met: Counter[int] = Counter()
        self.beaten: Counter[int] = Counter()
        self.medals: Counter[tuple[RuleSet, Medal]] = Counter()
        self._by_skater: defaultdict[str, list[Entry]] = defaultdict(list)

    def add(self, weekend: Digest, played: float, take_backs: int = 0) -> None:
        self.weekends += not weekend.pickup
        for showing in weekend.outings:
            self.entries.append(Entry(showing, weekend, played, take_backs))
            self._by_skater[identity(showing.profile)].append(self.entries[-1])
        # Rolls that were taken back are gone, and those that were let stand are no fair sample.
        if not take_backs:
            self.app_faces = [sum(pair) for pair in zip(self.app_faces, weekend.app_faces, strict=True)]
            self.real_faces = [sum(pair) for pair in zip(self.real_faces, weekend.real_faces, strict=True)]
        for so_far, more in ((self.tried, weekend.tried), (self.landed, weekend.landed), (self.ticked, weekend.ticked)):
            so_far.update({part: times for part, times in zip(TRICKS, more, strict=True) if times})
        self.met.update(weekend.met)
        self.beaten.update(weekend.beaten)
        if weekend.medal:
            self.medals[weekend.rule_set, weekend.medal] += 1

    @property
    def latest_rules(self) -> RuleSet:
        """Those that a person last played under."""
        return self.entries[-1].weekend.rule_set if self.entries else RuleSet.STREET

    def hall_of_fame(self, rule_set: RuleSet) -> list[Entry]:
        return sorted(filter(_PART.of, _under(self.entries, rule_set)), key=_PART.of, reverse=True)[:HALL]

    def career(self, skater: Profile, rule_set: RuleSet) -> list[Entry]:
        """The finished weekends of this skater, under any name."""
        own = self._by_skater.get(identity(skater), ())
        return [entry for entry in _under(own, rule_set) if entry.weekend.finished]
