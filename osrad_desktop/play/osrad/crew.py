"""Rolling up skaters and crews."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from osrad_desktop.engine import record
from osrad_desktop.engine.osrad.skater import BUILDS, STATS, Profile, Species, Stance, Steez, Style, Temper, spreads
from osrad_desktop.engine.osrad.state import RuleSet, Weekend
from osrad_desktop.engine.osrad.weekend import new_weekend
from osrad_desktop.play.osrad.identity import identity, with_new_id

CREWS = (
    *("Gutter Wizards", "Cobble Goblins", "The Bolt Barons", "Moat Rats", "Ledge Lords", "The Shin Guild"),
    *("Curb Clerics", "Ankle Biters", "The Loose Trucks", "Rail Paladins", "Wax Necromancers", "Tavern Pigeons"),
)
VIDEOS = (
    *("Knees Are Temporary", "Roll for Shins", "No Skating by Royal Decree", "One More Try", "Scrolls and Scabs"),
    *("Nobody Was Home", "Critical Slam", "Sorry About the Fountain", "Bolts or Bones", "Three Days of Trespass"),
)
FACES = tuple(map(str, range(1, 49)))
TEMPERS = {
    Temper.CAREFUL: "Takes the points that are there, minds its GNAR, and builds quiet spots.",
    Temper.BOLD: "Goes big early and makes sure late, as the coach would.",
    Temper.RECKLESS: "Wants only the hardest trick on the worst feature.",
}


def with_species(profile: Profile, species: Species) -> Profile:
    """The same skater as another species, with the legal stats nearest to the ones they had."""
    options = spreads(replace(profile, species=species))
    return min(options, key=lambda option: sum(abs(option.stat(stat) - profile.stat(stat)) for stat in STATS))


def roll_name(dice: Random, species: Species, taken: Collection[str]) -> str:
    return dice.choice([name for name in BUILDS[species].names if name not in taken])


def roll_skater(dice: Random, taken: Collection[str] = ()) -> Profile:
    species = dice.choice(list(Species))
    looks = Stance.rolled(dice.randint(1, 6)), dice.choice(list(Style)), dice.choice(list(Steez))
    return dice.choice(spreads(Profile(roll_name(dice, species, taken), species, 1, 1, 1, *looks)))


def with_next_face(profile: Profile, step: int) -> Profile:
    at = FACES.index(profile.face) if profile.face in FACES else 0
    return replace(profile, face=FACES[(at + step) % len(FACES)])


def roll_newcomer(dice: Random, crew: Collection[Profile]) -> Profile:
    """With a career of their own, and a face that stays as their name is typed."""
    skater = roll_skater(dice, [one.name.strip().capitalize() for one in crew])
    return replace(with_new_id(skater), face=dice.choice(FACES))


def why_not_recruit(skater: Profile, crew: Collection[Profile]) -> str | None:
    for one in crew:
        if one.name.strip().casefold() == skater.name.casefold():
            return f"The crew already has someone called {skater.name}."
        if identity(one) == identity(skater):
            return f"{skater.name} is already in the crew, as {one.name}."
    return None


def named(skater: Profile, text: str, crew: Collection[Profile]) -> Profile:
    """Refuses a name that is blank, too long or taken."""
    skater = replace(skater, name=record.name(text, "A skater"))
    record.forbid(why_not_recruit(skater, crew))
    return skater


def roll_weekend(dice: Random, players: int, bots: Collection[int] = (), rule_set: RuleSet = RuleSet.BOOK) -> Weekend:
    crew: list[Profile] = []
    for _ in range(players):
        crew.append(roll_skater(dice, [skater.name for skater in crew]))
    return new_weekend(
        dice.choice(CREWS),
        dice.choice(VIDEOS),
        crew,
        {seat: dice.choice(list(Temper)) for seat in bots},
        rule_set=rule_set,
    )
