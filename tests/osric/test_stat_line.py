from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osrad_desktop.engine.osric.notation import hit_point_dice
from osrad_desktop.engine.osric.stat_block import ARMOUR_CLASSES, HIT_POINTS, TARGETS, SaveKind, StatBlock, Weapon
from osrad_desktop.engine.osric.stat_bounds import check_block
from osrad_desktop.engine.osric.stat_line import Troop, read_line, summary, written
from osrad_desktop.engine.record import Malformed, replace

GOBLIN = StatBlock("Goblin", "1-1", 4, 6, 20, (Weapon(damage="1d6"),), (18, 20, 16, 17, 19))


@pytest.mark.parametrize(
    "line",
    [
        "Goblin x6: HD 1-1, hp 4, AC 6, THAC0 20, dmg 1d6, saves 16/17/18/20/19",
        "6 goblins (AC 6 [13]; HD 1–1; hp 4 each; #AT 1; D 1-6; THACO 20 [-1]; SV 16 17 18 20 19).",
        "goblin ×6 thac0:20 ac=6 hd1-1 HP4 Damage 1d6 Save D16 W18 P17 B20 S19 (NH)",
        "Goblins (6): 1-1 HD | 4 hp | Armour class 6 (leather armour) | to hit 20 | dmg d6 | sv 16-17-18-20-19",
        "Goblin x6: AC 6 [13], HD 1-1 (4hp), Att 1 × attack (1d6 or by weapon), THAC0 20, SV D16 W18 P17 B20 S19",
        "6x Goblin - Hit Dice 1-1\nhp 4, 4, 4, 4, 4, 4\nAC 6\nTo hit AC 0: 20\nDam 1 to 6\nsaves 16, 17, 18, 20, 19",
    ],
)
def test_ways_to_print_six_goblins(line):
    assert read_line(line) == Troop(GOBLIN, 6)


def test_five_bare_saves_are_in_the_old_order_and_are_read_back_by_name():
    troop = read_line("Goblin: saves 16/17/18/20/19")
    assert troop.block.save(SaveKind.BREATH) == 20
    assert summary(troop) == "death 16, stone 17, wands 18, breath 20, spells 19"


@pytest.mark.parametrize("line", ["Goblin x6", "6 goblins", "Goblin ×6", "GOBLIN X 6", "goblins (6)", "Goblin×6"])
def test_a_name_and_a_number_take_the_kept_block(line):
    assert read_line(line, [StatBlock("Orc"), GOBLIN]) == Troop(GOBLIN, 6)


def test_a_line_changes_only_what_it_gives():
    assert read_line("Goblin: AC 4", [GOBLIN]).block == replace(GOBLIN, armour_class=4)
    assert read_line("Goblin: hp 4, 5, 3", [GOBLIN]) == Troop(GOBLIN, 3, (4, 5, 3))


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("3 wolves", "Wolf"),
        ("2 Zombies", "Zombie"),
        ("2 harpies", "Harpy"),
        ("4 lizard men", "Lizard man"),
        ("Shaman x2", "Shaman"),
        ("Cyclops x2", "Cyclops"),
        ("Silas", "Silas"),
        ("Max 2", "Max 2"),
        ("Level 3 Fighter: AC 4", "Level 3 Fighter"),
        ("Al the Damage Dealer AC 4", "Al the Damage Dealer"),
    ],
)
def test_names(line, name):
    assert read_line(line).block.name == name


@pytest.mark.parametrize(
    ("text", "attacks"),
    [
        ("#AT 3, D 1-3/1-3/1-6", "1d3 / 1d3 / 1d6"),
        ("#AT 2, dmg 2d4", "2d4 / 2d4"),
        ("#AT 2 claws, 1 bite; dmg 1d4/1d4/1d8", "Claws 1d4 / Claws 1d4 / Bite 1d8"),
        ("Att 2 × claw (1d4), 1 x bite (2d6)", "Claw 1d4 / Claw 1d4 / Bite 2d6"),
        ("dmg sword +1 (1d8+1) or 1d4 (sling)", "Sword +1 1d8+1 / Sling 1d4"),
        ("#AT 8, dmg 1d3", "1d3"),
        ("dmg by weapon", "By weapon"),
    ],
)
def test_attacks(text, attacks):
    assert written(read_line(f"Beast: {text}").block) == f"dmg {attacks}"


def test_what_a_block_has_no_place_for_is_named():
    troop = read_line("Orc (AC 6; MV 9; HD 1; Save F1; ML 8; AL LE)")
    assert summary(troop) == "HD 1, AC 6. Left out: MV, ML, AL, saves F1"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Orc: AC 6/4", "could be 6 or 4"),
        ("Orc: AC 6/4/2/1", "could be 6 or 4. Type"),
        ("Orc: AC 13", "looks ascending"),
        ("Orc: AC [13]", "ascending"),
        ("Orc: AC 6, AC 5", "given twice"),
        ("Orc: AC six", "whole number"),
        ("Orc x4: hp 4, 5, 3", "hit points for 3, and 4"),
        ("Orc: hp 7/12", "one who is hurt"),
        ("Orc: THAC0 +1", "is a bonus"),
        ("Orc: saves 14/15/16", "five numbers"),
        ("Orc: dmg 3-12", "3d4 or 1d10"),
        ("Orc: #AT 3, dmg 1d4/1d8", "2 kinds of damage"),
        ("Orc: 1, 4, 6", "no label"),
        ("2 orcs x3", "2 of them, or 3"),
        ("Orc x0", "from 1 to 16"),
        ("HD 1, AC 6", "Start with a name"),
    ],
)
def test_what_is_ambiguous_is_refused_with_the_reason(line, message):
    with pytest.raises(Malformed, match=message):
        read_line(line)


@pytest.mark.parametrize(
    ("hit_dice", "dice"),
    [("1-1", "1d8-1"), ("4+1", "4d8+1"), ("3**", "3d8"), ("½", "1d4"), ("1-4 hp", "1d4"), ("8+1-2", "8d8+1d2")],
)
def test_the_dice_of_hit_dice(hit_dice, dice):
    assert str(hit_point_dice(hit_dice)) == dice


def perhaps(allowed):
    return st.none() | st.sampled_from(allowed)


WEAPONS = st.builds(
    Weapon,
    st.sampled_from(["Attack", "Long sword", "Dagger", "Tail"]),
    st.integers(-5, 5),
    st.sampled_from(["", "1d6", "2d4+1", "1d8-1", "1d6+1d4", "2"]),
)
BLOCKS = st.builds(
    StatBlock,
    st.sampled_from(["Ogre", "Giant Rat", "Sir Aldric", "Żmij"]),
    st.sampled_from(["", "1", "1-1", "4+1", "1/2", "12"]),
    perhaps(HIT_POINTS),
    perhaps(ARMOUR_CLASSES),
    perhaps(TARGETS),
    st.lists(WEAPONS, max_size=4).map(tuple),
    st.tuples(*[perhaps(TARGETS)] * 5),
)


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(BLOCKS, st.integers(1, 16), st.sampled_from([", ", "; ", " ", " | ", "\n"]), st.randoms(use_true_random=True))
def test_any_block_is_read_back_in_any_order_and_case_with_any_separator(block, many, between, whim):
    parts = [part.partition(" ") for part in written(block).split(", ") if part]
    whim.shuffle(parts)
    numbers = (
        whim.choice([label.upper(), label.lower()]) + whim.choice([" ", ": "]) + value for label, _, value in parts
    )
    assert read_line(f"{block.name} x{many}: {between.join(numbers)}") == Troop(block, many)


SCRAPS = ["Orc", "x2", "3", "-1", "1d6", "HD", "hp", "AC", "THAC0", "#AT", "D", "dmg", "saves", "or", "İ", "٣"]


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from([*SCRAPS, *"()[]/,:+? "]), max_size=12), st.sampled_from(["", " "]))
def test_anything_is_either_refused_or_a_sound_block(scraps, between):
    troop = None
    with suppress(Malformed):
        troop = read_line("Orc " + between.join(scraps))
    if troop:
        check_block(troop.block)
