"""All the weekends together: bests, the hall of fame, careers, and the running counts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from osrad_desktop.engine.osrad.book import Part
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.osrad.state import Medal
from osrad_desktop.play.osrad.digest import TRICKS, Digest, Outing
from osrad_desktop.play.osrad.identity import identity

HALL = 8


class Entry(NamedTuple):
    """`played` is in seconds since 1970."""

    outing: Outing
    weekend: Digest
    played: float
    take_backs: int


class Best(NamedTuple):
    title: str
    value: int
    entry: Entry | None


def _final_total(entry: Entry) -> int:
    return entry.outing.total if entry.weekend.finished else 0


_BESTS: dict[str, Callable[[Entry], int]] = {
    "Best part": _final_total,
    "Biggest trick": lambda entry: entry.outing.best_points,
    "Landings in a row": lambda entry: entry.outing.streak,
    "Clean in a weekend": lambda entry: entry.outing.clean,
}


def bests(entries: Iterable[Entry]) -> list[Best]:
    """Of equal feats, the first stands."""
    entries = list(entries)
    holders = {title: max(filter(measure, entries), key=measure, default=None) for title, measure in _BESTS.items()}
    return [Best(title, _BESTS[title](entry) if entry else 0, entry) for title, entry in holders.items()]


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
        self.beaten: Counter[int] = Counter()
        self.medals: Counter[Medal] = Counter()
        self._by_skater: defaultdict[str, list[Entry]] = defaultdict(list)

    def add(self, weekend: Digest, played: float, take_backs: int = 0) -> None:
        self.weekends += 1
        for outing in weekend.outings:
            self.entries.append(Entry(outing, weekend, played, take_backs))
            self._by_skater[identity(outing.profile)].append(self.entries[-1])
        # Rolls that were taken back are gone, and those that were let stand are no fair sample.
        if not take_backs:
            self.app_faces = [sum(pair) for pair in zip(self.app_faces, weekend.app_faces, strict=True)]
            self.real_faces = [sum(pair) for pair in zip(self.real_faces, weekend.real_faces, strict=True)]
        for so_far, more in ((self.tried, weekend.tried), (self.landed, weekend.landed), (self.ticked, weekend.ticked)):
            so_far.update({part: times for part, times in zip(TRICKS, more, strict=True) if times})
        self.beaten.update(weekend.beaten)
        if weekend.medal:
            self.medals[weekend.medal] += 1

    def hall_of_fame(self) -> list[Entry]:
        return sorted(filter(_final_total, self.entries), key=_final_total, reverse=True)[:HALL]

    def career(self, skater: Profile) -> list[Entry]:
        """The finished weekends of this skater, under any name."""
        return [entry for entry in self._by_skater.get(identity(skater), ()) if entry.weekend.finished]
