"""A weekend, as it stands. The other modules hold the rules that change it."""

from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple

from osrad_desktop.engine.flow import Answer, GameState, Play, Throw
from osrad_desktop.engine.osrad.book import Approach, Book, Trick
from osrad_desktop.engine.osrad.features import Feature
from osrad_desktop.engine.osrad.layout import Area, Cells, read
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.season.fixture import Outing
from osrad_desktop.engine.osrad.skater import Landing, Skater
from osrad_desktop.engine.record import Record, replace

DAYS = 3
FULL_CLOCK = 6
CLIP_SLOTS = 5
LONGEST_LINE = 3

Rider = int | Legend
"""Whoever is on the board: a skater, by seat, or the Local Legend."""


class RuleSet(StrEnum):
    """The designer's game, and our own shorter one."""

    STREET = "Street rules"
    BOOK = "By the book"


class Medal(StrEnum):
    BRONZE = "Bronze"
    SILVER = "Silver"
    GOLD = "Gold"
    PLATINUM = "Platinum"


class Prize(StrEnum):
    """The awards that are voted for."""

    SLAM = "Best Slam"
    STORY = "Best Story"


class Plan(StrEnum):
    MOVE_ON = "move on"
    CALL_IT_A_DAY = "call it a day"


class Purpose(StrEnum):
    """What a roll is for."""

    SPOT = "spot"
    VIBE = "Vibe"
    FAME = "Legend track"
    FAME_AGAIN = "Legend track, on a new day"
    POOL = "opening roll"
    REROLL = "Reroll"
    LUCKY = "Lucky"
    SURPRISE = "surprise"
    CHALLENGER = "challenger"
    LEGEND_KIND = "Legend's call"
    LEGEND_TRICK = "Legend's trick"
    CONSEQUENCE = "consequence"
    HOST = "host's part"


class Vibe(StrEnum):
    ACTIVE_GUARDS = "Active Guards"
    NO_TRESPASSING = "No Trespassing"
    FOLKS_ARE_WATCHING = "Folks Are Watching"
    QUIET = "Quiet"


class Consequence(StrEnum):
    """A win's six, then a loss's six, each in the order of the d6 that rolls them."""

    KNOWS_A_GUARD = "Knows a guard"
    SECRET_LINE = "Secret line"
    CAMEO = "Cameo"
    TAGGED = "Tagged"
    RESPECT = "Respect"
    HYPED = "Hyped"
    WORD_GOT_AROUND = "Word got around"
    CROWD_REMEMBERS = "The crowd remembers"
    BRUISED_EGO = "Bruised ego"
    THEIR_DISTRICT = "Their district"
    FOLLOWED = "Followed"
    FILMED = "Somebody filmed it"


@dataclass(frozen=True)
class HouseRules(Record):
    advanced: bool = True
    freestyle: bool = False
    earn_it: bool = False
    quick_sk8: bool = False
    take_backs: bool = False

    def changed_from(self, other: "HouseRules") -> dict[str, bool]:
        """The rules that differ, and whether each is on here."""
        theirs = asdict(other)
        return {rule: on for rule, on in asdict(self).items() if on != theirs[rule]}


@dataclass(frozen=True)
class Spot(Record):
    """`fame` is its Legend track. `day` is the last on which the crew was here, and is 0 until the first visit."""

    name: str
    faces: tuple[int, ...]
    cells: Cells
    description: str = ""
    day: int = 0
    vibe: Vibe | None = None
    kickout: int = 0
    fame: int = 0
    # Knows a guard is waiting on this spot's Kickout clock.
    friendly_guard: bool = False

    @property
    def areas(self) -> tuple[Area, ...]:
        return read(self.faces, self.cells).areas

    def feature(self, index: int) -> Feature:
        feature = self.areas[index].feature
        assert feature, "every area of a finished spot sums to 3 or more"
        return feature


@dataclass(frozen=True)
class Visit(Record):
    spot: int
    # What the Legend track started at, if it was rolled.
    opening_fame: int = 0
    rounds: int = 0
    # The seats that have made an attempt.
    warmed_up: tuple[int, ...] = ()
    # The Daylight ticks that Lanterns will still ignore.
    lamplight: int = 0
    bruised: bool = False


@dataclass(frozen=True)
class Call(Record):
    """In a `freestyle` call, `trick` stands for any of its kind, and is the one that the skater is aiming at."""

    trick: Trick
    feature: int
    line: bool = False
    note: str = ""
    freestyle: bool = False

    @property
    def name(self) -> str:
        """What was called."""
        if not self.freestyle:
            return self.trick.name
        kind = self.trick.kind_name
        return f"any {kind}" if self.trick.approach is Approach.NORMAL else f"any {self.trick.approach} {kind}"


class Reason(NamedTuple):
    """One line of a sum."""

    amount: int
    why: str


@dataclass(frozen=True)
class Attempt(Record):
    """`faces` is empty until the opening roll; the first is the board die. `slots` holds the die in each slot.

    The deck is open, so its `row` may be any dice in any order. That is None while it is just the dice in the slots.
    """

    rider: Rider
    call: Call
    sequence: tuple[int, ...]
    pool: int
    tech: int
    rerolls: int
    slots: tuple[int | None, ...]
    lock_in: bool = False
    first_of_visit: bool = False
    faces: tuple[int, ...] = ()
    marked: tuple[int, ...] = ()
    spent: int = 0
    landed: bool | None = None
    score: tuple[Reason, ...] = ()
    row: tuple[int, ...] | None = None
    # With a tweak, `call` and `sequence` are those of the tweaked trick.
    tweaked_from: Trick | None = None
    # How far below 0 a penalty would have taken TECH.
    tech_owed: int = 0
    # The friends who have called Make, and Slam.
    makes: tuple[int, ...] = ()
    slams: tuple[int, ...] = ()

    @property
    def called(self) -> Trick:
        return self.tweaked_from or self.call.trick

    @property
    def on_deck(self) -> tuple[int, ...]:
        """The dice on the deck, in order."""
        return tuple(die for die in self.slots if die is not None) if self.row is None else self.row

    @property
    def landing(self) -> Landing:
        return Landing(self.call.feature, self.call.trick, self.sequence, self.points, self.call.note)

    @property
    def points(self) -> int:
        return sum(line.amount for line in self.score)

    @property
    def ones(self) -> int:
        """With any, a bail is a Slam."""
        return self.faces.count(1)

    @property
    def can_reroll(self) -> bool:
        return self.rerolls > 0 and self.tech > 0


@dataclass(frozen=True)
class Contender(Record):
    rider: Rider
    letters: int = 0
    out: bool = False


@dataclass(frozen=True)
class Sk8(Record):
    """A game of S.K.8. `order` starts with the Legend. A `quick` one is the short game of Street rules."""

    legend: Legend
    order: tuple[Contender, ...]
    setter: Rider
    sets: tuple[Trick, ...] = ()
    given_up: int = 0
    won: bool | None = None
    quick: bool = False
    # In a quick game, the seat that last stepped up.
    last_up: int = -1

    @property
    def seats_in(self) -> list[int]:
        """The skaters who are not out."""
        return [rider for rider in self.still_in(self.legend) if isinstance(rider, int)]

    @property
    def next_up(self) -> int:
        """In a quick game the skaters take it in turns, whether to set or to answer."""
        return min(self.seats_in, key=lambda seat: (seat <= self.last_up, seat))

    def still_in(self, after: Rider) -> list[Rider]:
        """Everyone who is not out, going round from the one after this rider."""
        at = [contender.rider for contender in self.order].index(after) + 1
        return [contender.rider for contender in self.order[at:] + self.order[:at] if not contender.out]


@dataclass(frozen=True)
class Ballot(Record):
    seat: int
    prize: Prize
    nominee: int


@dataclass(frozen=True)
class Weekend(GameState):
    crew_name: str
    video_name: str
    skaters: tuple[Skater, ...]
    book: Book = field(default_factory=Book)
    spots: tuple[Spot, ...] = ()
    # The spot on the grid, which is not yet on deck.
    draft: Spot | None = None
    day: int = 0
    daylight: int = 0
    night: bool = False
    visit: Visit | None = None
    # A trick of this round has already had its chance to raise a Legend track.
    famed: bool = False
    attempt: Attempt | None = None
    sk8: Sk8 | None = None
    wind_used: bool = False
    # Consequences that wait for their "next", and those that hold for today.
    waiting: tuple[Consequence, ...] = ()
    today: tuple[Consequence, ...] = ()
    follower: Legend | None = None
    tony_marked: bool = False
    cameo: bool = False
    house: HouseRules = field(default_factory=HouseRules)
    # The table's own rolls are made with real dice.
    real_dice: bool = False
    corrected: bool = False
    # A challenge's code, and the purpose of each roll that has been drawn from it.
    challenge: str = ""
    drawn: tuple[Purpose, ...] = ()
    rule_set: RuleSet = RuleSet.BOOK
    # Under Street rules: the tricks landed so far in this turn, and whether a Legend has come today.
    line: tuple[Landing, ...] = ()
    legend_met: bool = False
    # The day is over but for the turns that Lanterns buy.
    dusk: bool = False
    # Nobody has yet had a turn in this round, and what the crew will do when it ends.
    between_rounds: bool = False
    plan: Plan | None = None
    wrapped_up: bool = False
    # Whether any attempt has been made in Freestyle, or from an edited book.
    freestyled: bool = False
    book_edited: bool = False
    # One that was won under an earlier release's rules, which it keeps.
    medal: Medal | None = None
    ballots: tuple[Ballot, ...] = ()
    # The seat that took the latest Slam.
    slammed: int | None = None
    # In a weekend of a season.
    outing: Outing | None = None
    # The opponent, if this is no weekend but a game of S.K.8. on its own.
    pickup: Legend | None = None
    # In a daily challenge, what the calendar knows this try by.
    daily: str = ""

    @property
    def street(self) -> bool:
        return self.rule_set is RuleSet.STREET

    @property
    def line_points(self) -> int:
        return sum(landing.score for landing in self.line)

    @property
    def filmed(self) -> bool:
        """Whether the last night has fallen."""
        return self.wrapped_up or (self.day == DAYS and self.night)

    @property
    def active(self) -> list[int]:
        """The seats that are not sitting out."""
        return [seat for seat, skater in enumerate(self.skaters) if not skater.away]

    @property
    def people(self) -> list[int]:
        """The active seats that no bot plays."""
        return [seat for seat in self.active if not self.skaters[seat].bot]

    @property
    def second_wind(self) -> bool:
        playing = self.day > 0 and not self.night and not (self.pickup and self.sk8 and self.sk8.won is not None)
        return playing and not self.wind_used and len(self.active) == 1

    @property
    def freestyle(self) -> bool:
        """Whether calls name only their kind just now."""
        return self.house.freestyle and not self.sk8

    @property
    def here(self) -> Visit:
        assert self.visit, "only asked during a visit"
        return self.visit

    @property
    def spot(self) -> Spot:
        return self.spots[self.here.spot]

    @property
    def trying(self) -> Attempt:
        assert self.attempt, "only asked during an attempt"
        return self.attempt

    @property
    def game(self) -> Sk8:
        assert self.sk8, "only asked during S.K.8."
        return self.sk8

    @property
    def season_try(self) -> Outing:
        assert self.outing, "only asked in a season"
        return self.outing

    @property
    def clip_slots(self) -> int:
        return CLIP_SLOTS + self.cameo

    @property
    def wiped_out(self) -> bool:
        return not any(skater.gnar and not skater.away for skater in self.skaters)

    def name_of(self, rider: Rider) -> str:
        return rider.name if isinstance(rider, Legend) else self.skaters[rider].name

    def why_not_seat(self, seat: int) -> str | None:
        return None if 0 <= seat < len(self.skaters) else "Nobody has that seat."

    def stats_of(self, rider: Rider) -> tuple[int, int, int]:
        """FLIP, GRIND and TECH."""
        who = rider if isinstance(rider, Legend) else self.skaters[rider].profile
        return who.flip, who.grind, who.tech

    def with_skater(self, seat: int, skater: Skater) -> "Weekend":
        return replace(self, skaters=(*self.skaters[:seat], skater, *self.skaters[seat + 1 :]))

    def with_outing(self, **changes: Any) -> "Weekend":
        """A weekend that is not a season's stays as it is."""
        return replace(self, outing=replace(self.outing, **changes)) if self.outing else self

    def without_lines(self) -> "Weekend":
        """Nobody may follow their last landing with a line."""
        return replace(self, skaters=tuple(replace(skater, line=None) for skater in self.skaters))

    def with_spot(self, spot: Spot, index: int | None = None) -> "Weekend":
        index = self.here.spot if index is None else index
        return replace(self, spots=(*self.spots[:index], spot, *self.spots[index + 1 :]))


Playing = Play[Weekend]


class CityThrow(Throw[Weekend]):
    """A roll for what the crew finds in the city. A challenge makes these the same for everyone."""

    purpose: ClassVar[Purpose]

    def take(self, play: Playing, answer: Answer) -> None:
        if play.state.challenge:
            play.state = replace(play.state, drawn=(*play.state.drawn, self.purpose))
        super().take(play, answer)
