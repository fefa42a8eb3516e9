"""Which of the records' bests the latest event has beaten."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.attempt import Landed
from osrad_desktop.engine.osrad.line import RolledAway
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.osrad.weekend import LastPart
from osrad_desktop.play.osrad.digest import Showing, showings_of
from osrad_desktop.play.osrad.records import MEASURES, Measure


class NewBest(NamedTuple):
    name: str
    title: str
    value: int
    beaten: int

    @property
    def words(self) -> str:
        return f"{self.title}: {self.value}, up from {self.beaten}"


def new_bests(records: Mapping[str, int], state: Weekend, told: Sequence[Event]) -> list[NewBest]:
    """`records` are those of the other weekends, by title. With none to beat, nothing is a best."""
    if not isinstance(told[-1], Landed | RolledAway | LastPart):
        return []
    finished = isinstance(told[-1], LastPart)
    before = showings_of(state, told[:-1])
    after = showings_of(state, told)
    found = []
    for measure in MEASURES:
        record = records.get(measure.title)
        if not record or not after or (measure.at_the_end and not finished):
            continue
        so_far = 0 if measure.at_the_end else _most(measure, before)
        # A count that creeps up is news only as it passes the record.
        if measure.creeps and so_far > record:
            continue
        holder = max(after, key=measure.value)
        to_beat = max(record, so_far)
        if measure.value(holder) > to_beat:
            found.append(NewBest(holder.profile.name, measure.title, measure.value(holder), to_beat))
    return found


def _most(measure: Measure, showings: Sequence[Showing]) -> int:
    return max(map(measure.value, showings), default=0)
