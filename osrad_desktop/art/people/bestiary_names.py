"""Which kind of figure a name calls to mind."""

import re

# What something is comes before what it does: a goblin archer is a goblin, and a giant rat is a rat.
_CALLED = {
    "skeleton": "skeletal bone bones lich skull",
    "zombie": "ghoul ghast wight corpse undead revenant drowned dead",
    "mummy": "mummies",
    "vampire": "count countess",
    "ghost": "spectre specter wraith shade shadow spirit phantom banshee wisp haunt",
    "dragon": "drake wyrm wyvern hydra basilisk chimera manticore",
    "spider": "scorpion beetle ant crab insect tick crawler",
    "slime": "ooze jelly pudding blob cube mould mold slug fungus",
    "snake": "serpent viper adder cobra python worm eel naga centipede leech",
    "bat": "stirge harpy imp gargoyle crow raven bird hawk eagle",
    "rat": "wererat mouse mice weasel vermin",
    "wolf": "wolves werewolf dog hound warg worg jackal fox hyena gnoll lion tiger panther cat beast",
    "bear": "owlbear ape yeti badger",
    "boar": "pig hog sow",
    "mimic": "chest",
    "goblin": "gremlin boggart",
    "orc": "hobgoblin bugbear",
    "lizardfolk": "lizard lizardman lizardmen kobold troglodyte crocodile frog toad newt",
    "troll": "hag",
    "minotaur": "bull demon devil fiend",
    "golem": "statue elemental construct automaton",
    "ogre": "giant ettin cyclops brute",
    "dwarf": "dwarves gnome",
    "cultist": "acolyte zealot necromancer warlock fanatic",
    "wizard": "mage magic sorcerer sorceress witch illusionist sage",
    "priest": "priestess cleric druid monk healer friar nun",
    "knight": "paladin sir dame champion captain",
    "archer": "elf elves ranger hunter scout bowman",
    "thief": "thieves halfling rogue burglar assassin cutpurse",
    "guard": "soldier watchman sentry spearman",
    "bandit": "brigand robber thug pirate raider outlaw smuggler ruffian",
    "fighter": "warrior barbarian berserker mercenary",
    "villager": "peasant farmer merchant porter innkeeper traveller pilgrim hireling",
}
# A snake cultist worships one, and is none.
_WORSHIPPED = r"\b(?:snake|serpent|spider|rat|bat|wolf|dragon|demon|skull)[ -](?=cultist|priest|acolyte|zealot)"


def kind_called(name: str) -> str | None:
    """Whole words only, so that Brat and Bartholomew are no rat and no bat."""
    words = set(re.findall(r"[a-z]+", re.sub(_WORSHIPPED, "", name.lower())))
    words |= {word.removesuffix(plural) for word in words for plural in ("s", "es") if len(word) > 3}
    return next((kind for kind, others in _CALLED.items() if words & {kind, *others.split()}), None)
