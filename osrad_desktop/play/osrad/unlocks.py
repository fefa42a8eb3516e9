"""What a season's stars open, and the hosts whom it has beaten. None of it changes the odds."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from osrad_desktop.engine.osrad.gear import Clothes, Deck, DiceSet, Gear
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.season.hosts import HOSTS
from osrad_desktop.engine.osrad.season.season import Season
from osrad_desktop.engine.osrad.skater import Profile, Species, Steez
from osrad_desktop.engine.record import count, forbid


class Rack(StrEnum):
    DECKS = "Decks"
    DICE = "Dice"
    CLOTHES = "Clothes"
    HOSTS = "Hosts"


_RACKS = {Deck: Rack.DECKS, DiceSet: Rack.DICE, Clothes: Rack.CLOTHES, Legend: Rack.HOSTS}
_KINDS = {Rack.DECKS: "Deck", Rack.DICE: "Dice", Rack.CLOTHES: "Clothes", Rack.HOSTS: "Bot"}
# The field of a profile that holds what is taken from each.
_FIELDS = {Rack.DECKS: "deck", Rack.DICE: "dice_set", Rack.CLOTHES: "clothes"}


class Unlock(NamedTuple):
    """A host costs no `stars`, and has to be beaten."""

    thing: Gear | Legend
    stars: int
    about: str

    @property
    def name(self) -> str:
        return self.thing.name if isinstance(self.thing, Legend) else self.thing.value

    @property
    def rack(self) -> Rack:
        return _RACKS[type(self.thing)]

    @property
    def kind(self) -> str:
        return _KINDS[self.rack]


# Never more than three stars apart, so that each weekend which opens the next one opens something here too.
_GEAR = (
    Unlock(Deck.DRAGONFIRE, 1, "Left too near a dragon, and all the better for it."),
    Unlock(DiceSet.SWEETHEARTS, 3, "They will still break your heart, one pip at a time."),
    Unlock(Clothes.MOTLEY, 4, "With bells on, so the whole ward hears each Slam."),
    Unlock(Deck.WATCH_ISSUE, 6, "Cut from a barrier that said No Skating."),
    Unlock(DiceSet.EMBERS, 8, "Raked out of the forge this morning. Throw them quickly."),
    Unlock(Clothes.CORSAIR, 9, "Its last owner has gone to sea, and will not be asking."),
    Unlock(Deck.MIMIC, 11, "It was pretending to be a skateboard, and found that it liked the work."),
    Unlock(DiceSet.FROST, 13, "Chipped off the temple fountain in the long winter."),
    Unlock(Clothes.STARGAZER, 15, "Any landing looks like magic in this hat."),
    Unlock(Deck.KRAKEN, 17, "Dredged from the harbour. The grip is remarkable."),
    Unlock(DiceSet.SEWER_SLIME, 19, "Found under the city. Wash your hands afterwards."),
    Unlock(Clothes.FULL_PLATE, 21, "Pads, as the armourers understand them."),
    Unlock(Deck.SPELLBOOK, 23, "Seven plies of overdue library book."),
    Unlock(DiceSet.MIDNIGHT, 25, "Six constellations, and one of them is unlucky."),
    Unlock(Clothes.DRAGON_SUIT, 27, "Made for a pageant. The horns are mostly felt."),
    Unlock(Deck.BONEYARD, 30, "It has been snapped twice, and keeps getting up."),
    Unlock(DiceSet.CROWN_JEWELS, 32, "The palace has not counted them lately."),
    Unlock(Deck.ROSE_WINDOW, 35, "You broke it, so you may as well ride it."),
    Unlock(Clothes.REGALIA, 38, "Nobody chases a crown off a ledge."),
    Unlock(Deck.SHREDLORD, 40, "Gold from nose to tail, for every star in Glimmerhold."),
)
_HOSTS = tuple(Unlock(host.legend, 0, host.legend.local.about) for host in HOSTS)
UNLOCKS = (*_GEAR, *_HOSTS)
_AS_SKATERS = {
    "captain": (Species.HUMAN, Steez.TEXTBOOK),
    "planner": (Species.ELF, Steez.TECHNICAL),
    "stonemason": (Species.DWARF, Steez.TEXTBOOK),
    "old_orc": (Species.ORC, Steez.LOUD),
    "apprentice": (Species.HUMAN, Steez.FLOATY),
    "sewer_worker": (Species.GOBLIN, Steez.SCRAPPY),
    "shipwright": (Species.HUMAN, Steez.LOUD),
    "tony": (Species.GOBLIN, Steez.CHAOS),
}


def why_locked(season: Season, unlock: Unlock) -> str | None:
    if isinstance(unlock.thing, Legend):
        return None if unlock.thing in season.beaten else f"Beat {unlock.name} at S.K.8."
    short = unlock.stars - season.stars
    return f"It opens at {count(unlock.stars, 'star')}: {short} to go." if short > 0 else None


def opened(season: Season) -> tuple[Unlock, ...]:
    return tuple(unlock for unlock in UNLOCKS if not why_locked(season, unlock))


def opened_between(before: Season, after: Season) -> tuple[Unlock, ...]:
    return tuple(unlock for unlock in opened(after) if why_locked(before, unlock))


def next_unlock(season: Season) -> Unlock | None:
    """The cheapest thing that more stars would open."""
    return next((unlock for unlock in _GEAR if why_locked(season, unlock)), None)


def taken_from(skater: Profile, rack: Rack) -> Gear | None:
    """None is what they started with."""
    gear: Gear | None = getattr(skater, _FIELDS[rack])
    return gear


def dressed(skater: Profile, rack: Rack, unlock: Unlock | None) -> Profile:
    return replace(skater, **{_FIELDS[rack]: unlock.thing if unlock else None})  # type: ignore[arg-type]


def with_gear(season: Season, rack: Rack, unlock: Unlock | None) -> Season:
    """Refuses what is still locked."""
    forbid(why_locked(season, unlock) if unlock else None)
    return replace(season, skater=dressed(season.skater, rack, unlock))


def as_skater(host: Legend) -> Profile:
    """A host in a seat of the crew."""
    species, steez = _AS_SKATERS[host.local.key]
    stats = host.flip, host.grind, host.tech
    return Profile(host.name, species, *stats, steez=steez, id=f"host-{host.local.key}", legend=host)
