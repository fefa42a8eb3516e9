"""Skaters: species, stats and video parts."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from osrad_desktop.engine.osrad.book import Trick
from osrad_desktop.engine.osrad.gear import Clothes, Deck, DiceSet
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.record import Record, count, forbid, name, replace

STATS = ("flip", "grind", "tech")
MAX_CREW = 4
# With those who are sitting out.
MAX_SEATS = 8


class Species(StrEnum):
    """In the order of the d6 that rolls them."""

    GOBLIN = "Goblin"
    DWARF = "Dwarf"
    ELF = "Elf"
    ORC = "Orc"
    HALFLING = "Halfling"
    HUMAN = "Human"


class Build(NamedTuple):
    """A species, but for its looks, which are in `art/people/folk.py`. `names` are the ones to roll."""

    gift: str
    effect: str
    names: tuple[str, ...]
    full_gnar: int = 3
    max_flip: int = 3
    points: int = 4

    def cap(self, stat: str) -> int:
        return self.max_flip if stat == "flip" else 3


BUILDS = {
    Species.GOBLIN: Build(
        "Small Frame",
        "Only 2 GNAR, but shrugs off one Slam a day, and Gnarly Slams hurt no extra.",
        ("Snik", "Grub", "Zazz", "Nettle", "Wick", "Scab", "Pox", "Ratchet"),
        full_gnar=2,
    ),
    Species.DWARF: Build(
        "Stoneskin",
        "4 GNAR, and no Slam costs more than 1. FLIP stops at 2.",
        ("Brunna", "Dolgrim", "Hilde", "Torvik", "Ingot", "Magda", "Borr", "Flint"),
        full_gnar=4,
        max_flip=2,
    ),
    Species.ELF: Build(
        "Elven Grace",
        "FLIP goes up to 4, and Technical features take 1 less TECH.",
        ("Aelric", "Sylwen", "Faelan", "Lirael", "Thistle", "Ysolde", "Quill", "Evander"),
        max_flip=4,
    ),
    Species.ORC: Build(
        "Tenacity",
        "The first time each day that GNAR would reach 0, it stays at 1.",
        ("Moss", "Gorza", "Ugrat", "Brakka", "Tusk", "Sharn", "Dunk", "Murg"),
    ),
    Species.HALFLING: Build(
        "Lucky",
        "At each spot, once a day, may throw an opening roll all over again.",
        ("Pip", "Tansy", "Odo", "Marigold", "Crumpet", "Wilbur", "Fig", "Posy"),
    ),
    Species.HUMAN: Build(
        "Well Rounded",
        "Has 5 points to spend on stats, where the others have 4.",
        ("Wren", "Cass", "Jory", "Maud", "Dex", "Ines", "Tam", "Rook"),
        points=5,
    ),
}


class Stance(StrEnum):
    GOOFY = "Goofy"
    REGULAR = "Regular"

    @classmethod
    def rolled(cls, face: int) -> "Stance":
        return cls.GOOFY if face % 2 else cls.REGULAR


class Style(StrEnum):
    """In the order of the d6 that rolls them."""

    PATCHED = "Patched"
    NOBLEWEAR = "Noblewear"
    CUT_OFFS = "Cut-offs"
    OVERSIZED = "Oversized"
    IMMACULATE = "Immaculate"
    LEATHERS = "Leathers"


class Steez(StrEnum):
    """In the order of the d6 that rolls them."""

    SCRAPPY = "Scrappy"
    TEXTBOOK = "Textbook"
    TECHNICAL = "Technical"
    LOUD = "Loud"
    FLOATY = "Floaty"
    CHAOS = "Chaos"


class Temper(StrEnum):
    """How a bot plays."""

    CAREFUL = "Careful"
    BOLD = "Bold"
    RECKLESS = "Reckless"


@dataclass(frozen=True)
class Profile(Record):
    """Who a skater is, apart from any weekend."""

    name: str
    species: Species
    flip: int
    grind: int
    tech: int
    stance: Stance = Stance.REGULAR
    style: Style = Style.PATCHED
    steez: Steez = Steez.SCRAPPY
    # The same in every weekend that they skate, whatever they are called there.
    id: str = ""
    # The word that their face is drawn from, if that is not their name.
    face: str = ""
    deck: Deck | None = None
    dice_set: DiceSet | None = None
    # Worn in place of their style's.
    clothes: Clothes | None = None
    # The Legend whom they are, with that one's looks and stats.
    legend: Legend | None = None

    @property
    def likeness(self) -> str:
        return self.face or self.name

    @property
    def build(self) -> Build:
        return BUILDS[self.species]

    def stat(self, stat: str) -> int:
        return {"flip": self.flip, "grind": self.grind, "tech": self.tech}[stat]

    def renamed(self, name: str) -> "Profile":
        """They keep their face."""
        return replace(self, name=name, face=self.likeness)

    def with_stats(self, flip: int, grind: int, tech: int) -> "Profile":
        return replace(self, flip=flip, grind=grind, tech=tech)


def why_not_stats(profile: Profile) -> str | None:
    if profile.legend:
        own = all(profile.stat(stat) == getattr(profile.legend.local, stat) for stat in STATS)
        return None if own else f"{profile.legend.name} skates with their own stats."
    build = profile.build
    for stat in STATS:
        if not 1 <= profile.stat(stat) <= build.cap(stat):
            return f"{profile.species} {stat.upper()} runs from 1 to {build.cap(stat)}."
    spent = profile.flip + profile.grind + profile.tech - len(STATS)
    if spent != build.points:
        return f"{profile.name} has spent {count(spent, 'point')}, and must spend {build.points}."
    return None


def spreads(profile: Profile) -> list[Profile]:
    """The same skater with each legal spread of stats."""
    every = (profile.with_stats(f, g, t) for f in range(1, 5) for g in range(1, 4) for t in range(1, 4))
    return [spread for spread in every if not why_not_stats(spread)]


@dataclass(frozen=True)
class Landing(Record):
    """One trick of a line."""

    feature: int
    trick: Trick
    dice: tuple[int, ...]
    score: int
    note: str = ""


@dataclass(frozen=True)
class Clip(Record):
    """A trick on film, and any that were linked to it. `docked` is what it has since lost to a consequence.

    `score` and `note` are those of the whole line.
    """

    day: int
    daylight: int
    spot: int
    feature: int
    trick: Trick
    dice: tuple[int, ...]
    score: int
    note: str = ""
    docked: int = 0
    links: tuple[Landing, ...] = ()

    @property
    def landings(self) -> tuple[Landing, ...]:
        first_score = self.score - sum(link.score for link in self.links)
        return Landing(self.feature, self.trick, self.dice, first_score, self.note), *self.links

    @property
    def name(self) -> str:
        return ", ".join(landing.trick.name for landing in self.landings)

    @property
    def points(self) -> int:
        return self.score - self.docked


@dataclass(frozen=True)
class Skater(Record):
    """A skater during a weekend."""

    profile: Profile
    gnar: int
    bot: bool = False
    temper: Temper = Temper.BOLD
    real_dice: bool = False
    # Sitting out.
    away: bool = False
    clips: tuple[Clip, ...] = ()
    # The Rerolls left unspent by their last attempt, while a line may follow it.
    line: int | None = None
    lock_in: bool = False
    lantern: bool = False
    lit_it_up: bool = False
    # Small Frame or Tenacity, today.
    gift_used: bool = False
    # The spots at which Lucky has been used today.
    lucky_at: tuple[int, ...] = ()
    commentary: str = ""
    # Today.
    hype_given: bool = False
    # A bot whose calls a stream's viewers vote on.
    chat: bool = False

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def species(self) -> Species:
        return self.profile.species

    @property
    def full_gnar(self) -> int:
        return self.profile.build.full_gnar

    @property
    def total(self) -> int:
        return sum(clip.points for clip in self.clips)


def unused_name(text: str, crew: Sequence[Skater]) -> str:
    wanted = name(text, "A skater")
    forbid(f"Two skaters are called {wanted}." if wanted.casefold() in (one.name.casefold() for one in crew) else None)
    return wanted


def seated(profile: Profile, crew: Sequence[Skater]) -> Skater:
    """A skater who is fit to join a crew."""
    profile = replace(profile, name=unused_name(profile.name, crew))
    forbid(why_not_stats(profile))
    return Skater(profile, profile.build.full_gnar)
