"""Suggestions, for a table that is stuck for a word."""

from osrad_desktop.engine.ouroboros.character import Item, Stat, Ware

TITLES = ("The Coiled Stair", "Under the Salt Abbey", "The Tail and the Tooth", "Nine Doors Down", "The Moulting King")
NAMES = ("Aldith", "Brannoch", "Corvin", "Edda", "Fenn", "Godric", "Hesper", "Isolt", "Jory", "Maud", "Osk", "Tamsin")
STATS = {
    Stat.SK: ("Skill", "people and monsters"),
    Stat.ST: ("Stamina", "the surroundings"),
    Stat.LK: ("Luck", "gods and the mind"),
}
ADVANTAGES = {
    Stat.SK: ("Fighting", "Hiding", "Haggling", "Archery"),
    Stat.ST: ("Climbing", "Fixing", "Foraging", "Swimming"),
    Stat.LK: ("Knowing", "Casting", "Calling", "Praying"),
}
SHOP = (
    *(Item(name) for name in ("Pack of rations", "Torches", "Rope", "Waterskin")),
    *(Item(name, Ware.METAL) for name in ("Sword", "Crowbar", "Lantern")),
    *(Item(ware.value, ware) for ware in (Ware.SHIELD, Ware.LIGHT, Ware.MODERATE, Ware.HEAVY, Ware.GREAT)),
)
