"""What a skater may ride, throw and wear. It is all for show, and no rule reads it."""

from enum import StrEnum


class Deck(StrEnum):
    DRAGONFIRE = "Dragonfire"
    WATCH_ISSUE = "Watch Issue"
    MIMIC = "Mimic"
    KRAKEN = "Kraken"
    SPELLBOOK = "Spellbook"
    BONEYARD = "Boneyard"
    ROSE_WINDOW = "Rose Window"
    SHREDLORD = "Shredlord"


class DiceSet(StrEnum):
    SWEETHEARTS = "Sweethearts"
    EMBERS = "Embers"
    FROST = "Frost"
    SEWER_SLIME = "Sewer Slime"
    MIDNIGHT = "Midnight"
    CROWN_JEWELS = "Crown Jewels"


class Clothes(StrEnum):
    MOTLEY = "Motley"
    CORSAIR = "Corsair"
    STARGAZER = "Stargazer"
    FULL_PLATE = "Full Plate"
    DRAGON_SUIT = "Dragon Suit"
    REGALIA = "Regalia"


Gear = Deck | DiceSet | Clothes
