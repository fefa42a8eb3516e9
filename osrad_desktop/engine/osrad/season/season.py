"""A season, as it stands."""

from dataclasses import dataclass

from osrad_desktop.engine.osrad.layout import Cells
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.season.fixture import Fixture, Star
from osrad_desktop.engine.osrad.skater import Clip, Profile
from osrad_desktop.engine.record import Record

STARS_TO_GO_ON = 3


@dataclass(frozen=True)
class Result(Record):
    """A finished try at the fixture of this `number`."""

    outing: str
    number: int
    stars: tuple[Star, ...]
    total: int
    host_total: int
    clips: tuple[Clip, ...] = ()
    # The place of each of the weekend's spots, which a clip's `spot` counts through.
    places: tuple[str, ...] = ()


@dataclass(frozen=True)
class Place(Record):
    """A spot on the map. It was built in the weekend of this `number`."""

    id: str
    number: int
    name: str
    story: str
    faces: tuple[int, ...]
    cells: Cells
    best: Clip | None = None
    legendary: bool = False


@dataclass(frozen=True)
class Season(Record):
    id: str
    name: str
    skater: Profile
    fixtures: tuple[Fixture, ...]
    results: tuple[Result, ...] = ()
    places: tuple[Place, ...] = ()

    def best(self, number: int) -> Result | None:
        tries = (result for result in self.results if result.number == number)
        return max(tries, key=lambda result: (len(result.stars), result.total), default=None)

    def stars_of(self, number: int) -> tuple[Star, ...]:
        best = self.best(number)
        return best.stars if best else ()

    @property
    def stars(self) -> int:
        return sum(len(self.stars_of(fixture.number)) for fixture in self.fixtures)

    def is_open(self, number: int) -> bool:
        return number == 1 or len(self.stars_of(number - 1)) >= STARS_TO_GO_ON

    @property
    def hosts(self) -> tuple[Legend, ...]:
        return tuple(fixture.host for fixture in self.fixtures)

    @property
    def beaten(self) -> tuple[Legend, ...]:
        """The hosts who have lost at S.K.8., in any try."""
        numbers = {result.number for result in self.results if Star.SK8 in result.stars}
        return tuple(fixture.host for fixture in self.fixtures if fixture.number in numbers)

    @property
    def over(self) -> bool:
        return self.fixtures[-1].host in self.beaten
