"""The add-on's own rules, by their numbers."""

from fractions import Fraction

import pytest

from osrad_desktop.engine.flow import No, Yes
from osrad_desktop.engine.osric.attacks import Attack, chance_to_hit
from osrad_desktop.engine.osric.bonus import Commit, NextRound, Remind, SetDuration, SetSizes
from osrad_desktop.engine.osric.creating import Allow, chance_to_create
from osrad_desktop.engine.osric.damage import Harm
from osrad_desktop.engine.osric.grants import Amend, Grant, Reassign
from osrad_desktop.engine.osric.muster import Choose, Dismiss, Enlist, Muster, NewFight
from osrad_desktop.engine.osric.rolls import CallOff
from osrad_desktop.engine.osric.saving import Save
from osrad_desktop.engine.osric.stat_block import SaveKind, StatBlock
from osrad_desktop.engine.osric.state import Area, Band, Holder, new_fight
from osrad_desktop.engine.osric.unknowns import Override, Supply, Unknown
from osrad_desktop.play.osric.game import OSRIC
from tests.osric.fights import (
    DIE,
    FOES,
    HALL,
    OGRE,
    ON_OGRE,
    PARTY,
    RAY,
    SHAY,
    THIEF,
    WOLF,
    journal,
    refused,
    then,
    values,
)


def with_die(state, area=None, asset=True, holder=PARTY, rounds=1):
    state = then(state, Grant("A trick", 4, asset, holder, rounds))
    return then(state, Commit(state.dice[-1].id, area))


def tapestry(asset, holder):
    return then(HALL, Allow("Tapestry", asset, holder), (14,))


def test_1_a_fight_has_combatants_and_rounds():
    state = then(HALL, NextRound(), Enlist("Shay M", 1, 5, SHAY), Dismiss(OGRE), Dismiss(RAY), Dismiss(WOLF))
    assert (state.round, [(one.name, one.side, one.level) for one in state.combatants]) == (
        2,
        [("Wiggles", 0, 3), ("Shay M", 1, 5)],
    )
    assert state.target_id == SHAY
    again = then(with_die(state), NewFight())
    assert (again.round, again.dice, again.combatants) == (1, (), state.combatants)


def test_2_a_die_needs_a_story_and_eleven():
    refused(HALL, Allow("  ", True, PARTY), "needs its story")
    tried = then(HALL, Allow("Tapestry", True, PARTY))
    assert chance_to_create(HALL) == Fraction(9, 20)
    assert not then(tried, (11,)).dice
    assert then(tried, (12,)).dice[0].story == "Tapestry"


def test_3_a_complication_subtracts_and_only_its_holder_has_an_asset():
    state = with_die(HALL, Area.SAVE, asset=False, holder=Holder(False, THIEF))
    assert values(then(state, Save(SaveKind.WANDS, (THIEF,)), (10, 3))) == [10, -3]
    refused(with_die(HALL, holder=Holder(False, THIEF)), Commit(DIE, Area.SAVE, SHAY), "held by Wiggles")


def test_4_the_size_comes_from_an_editable_table():
    assert [HALL.size_for(level) for level in (0, 3, 4, 6, 7, 9, 10, 12, 13, 99)] == [4, 4, 6, 6, 8, 8, 10, 10, 12, 12]
    assert then(HALL, SetSizes((Band(0, 4), Band(3, 10))), Allow("Trick", True, PARTY), (20,)).dice[0].sides == 10
    refused(HALL, SetSizes((Band(0, 4), Band(0, 6))), "above the one before")
    assert "reconstruction" in OSRIC.pages()[-1].markdown


def test_5_dice_are_committed_before_any_roll():
    declared = then(with_die(HALL), Attack())
    called_off = then(declared, Commit(DIE, Area.ATTACK), CallOff())
    assert (called_off.dice[0].used_by, called_off.actor.acted) == ((), False)
    refused(then(declared, (16,)), Commit(DIE, Area.DAMAGE), "Too late")
    refused(then(declared, (16,)), Reassign(DIE, Area.DAMAGE, THIEF), "Too late")
    refused(then(declared, (16,)), CallOff(), "must be rolled")


@pytest.mark.parametrize(("face", "half"), [(1, 1), (2, 1), (3, 2), (4, 2)])
def test_6_attack_and_defense_are_halved(face, half):
    assert values(then(with_die(HALL, Area.ATTACK), Attack(), (5, face))) == [5, half]
    assert values(then(with_die(HALL, Area.DEFENSE, True, FOES), Attack(), (5, face))) == [5, -half]
    assert values(then(with_die(HALL, Area.DEFENSE, False, FOES), Attack(), (5, face))) == [5, half]
    assert values(then(with_die(HALL, Area.DAMAGE), Attack(), (16,), (5, face))) == [5, 1, face]


def test_7_each_die_is_halved_by_itself_and_a_hit_hurts():
    assert values(then(with_die(with_die(HALL, Area.ATTACK), Area.ATTACK), Attack(), (5, 1, 1))) == [5, 1, 1]
    assert then(with_die(HALL, Area.DAMAGE, asset=False), Attack(), (16,), (1, 4)).combatant(OGRE).lost == 1


@pytest.mark.parametrize(("asset", "holder"), [(True, PARTY), (False, ON_OGRE)])
def test_the_tapestry_gives_the_same_numbers_as_an_asset_and_as_a_complication(asset, holder):
    state = tapestry(asset, holder)
    assert (state.tallies[0].total, state.dice[0].sides, state.actor_id) == (13, 4, SHAY)
    state = then(state, Commit(DIE, Area.ATTACK), Attack(), (11, 3), (4,))
    assert (values(state, 0), state.tallies[0].success, values(state)) == ([11, 2], True, [4, 1])
    state = then(state, Commit(DIE, Area.DAMAGE), Attack(), (13,), (4, 3))
    assert (values(state), state.combatant(OGRE).hit_points) == ([4, 1, 3], 27)
    assert then(state, NextRound()).dice[0].expired


def test_8_a_choice_holds_for_the_round_and_the_die_is_rolled_afresh():
    first = then(with_die(then(HALL, Choose(OGRE)), Area.ATTACK, holder=FOES, rounds=2), Attack(), (1, 1))
    assert (values(first), values(then(first, Attack(), (1, 4)))) == ([1, 1], [1, 2, 2])
    refused(first, Commit(DIE, Area.DAMAGE), "already used")
    assert then(first, Commit(DIE, Area.DAMAGE, WOLF)).dice[0].area_of(WOLF) is Area.DAMAGE
    assert then(first, NextRound()).dice[0].choices == ()
    assert then(first, NextRound(), Commit(DIE, Area.SAVE, OGRE)).dice[0].area_of(OGRE) is Area.SAVE


def test_8_defense_counts_against_every_attacker_and_a_miss_fixes_damage():
    state = then(with_die(HALL, Area.DEFENSE, holder=ON_OGRE), Attack(), (2, 1))
    assert values(then(state, Attack(), (2, 4))) == [2, -2]
    refused(then(with_die(HALL, Area.DAMAGE), Attack(), (1,)), Commit(DIE, Area.ATTACK, THIEF), "already used")


def test_8_a_die_lasts_as_long_as_the_referee_says():
    state = with_die(HALL, rounds=2)
    expired = then(state, NextRound(), NextRound())
    refused(expired, Commit(DIE, Area.ATTACK), "expired")
    assert values(then(state, Commit(DIE, Area.ATTACK), SetDuration(DIE, 0), Attack(), (1,))) == [1]
    assert not then(expired, NextRound()).dice
    assert not then(expired, SetDuration(DIE, None), NextRound()).dice[0].expired


def test_8_an_asset_is_kept_to_its_target_until_it_is_widened():
    state = then(tapestry(True, PARTY), Commit(DIE, Area.ATTACK), Commit(DIE, Area.DEFENSE, RAY))
    state = then(state, Commit(DIE, Area.SAVE, THIEF))

    def dice_thrown(state):
        actions = [Attack(target=foe) for foe in (OGRE, WOLF)] + [Attack(actor=foe, target=RAY) for foe in (OGRE, WOLF)]
        waiting = [then(state, action) for action in actions]
        waiting += [then(state, Choose(foe), Save(SaveKind.BREATH, (THIEF,))) for foe in (OGRE, WOLF)]
        return [len(one.prompt.roll(one).sides) for one in waiting]

    assert dice_thrown(state) == [2, 1] * 3
    assert dice_thrown(then(state, Amend(DIE, wide=True))) == [2, 2] * 3
    assert values(then(state, Dismiss(OGRE), Attack(), (1,))) == [1]
    assert then(HALL, Choose(THIEF, SHAY), Allow("A blessing", True, PARTY), (20,)).dice[0].wide


def test_8_a_complication_helps_only_against_its_holder_and_once_a_roll():
    state = then(tapestry(False, ON_OGRE), Commit(DIE, Area.ATTACK))
    assert values(then(state, Attack(target=WOLF), (1,))) == [1]
    assert values(then(state, Commit(DIE, Area.DEFENSE), Attack(), (1, 4))) == [1, 2]
    refused(state, Commit(DIE, Area.SAVE), "only for Attack or Damage")


@pytest.mark.parametrize("action", [Attack(), Harm("1d6"), Save(SaveKind.DEATH, (OGRE,))])
def test_8_a_holder_is_asked_before_rolling_without_a_complication(action):
    asked = then(tapestry(False, ON_OGRE), Choose(OGRE), action)
    assert isinstance(asked.prompt, Remind)
    refused(asked, (5,), "waiting for something else")
    assert values(then(asked, Yes(), (5, 1))) == [5, -1]
    assert values(then(asked, No(), (5,))) == [5]
    assert journal(asked, No()) == ["Ogre goes without “Tapestry”: the referee leaves it off."]
    assert journal(asked, Yes(), Commit(DIE, None)) == ["The referee takes “Tapestry” off Ogre."]


def test_8_a_complication_that_has_counted_elsewhere_is_owned_up_to():
    state = then(tapestry(False, ON_OGRE), Choose(OGRE), Attack(), Commit(DIE, Area.DAMAGE), (20,), (4, 2))
    assert values(state) == [4, -2]
    assert journal(state, Save(SaveKind.DEATH, (OGRE,))) == [
        "Ogre goes without “Tapestry”: it is on their Damage this round."
    ]


def test_the_referee_grants_a_die_and_changes_its_area_story_and_holder():
    granted = Grant("High ground", 8, True, PARTY, None)
    assert journal(HALL, granted) == ["The referee grants “High ground”: a d8 asset for The party, until ended."]
    state = then(HALL, granted, Commit(DIE, Area.ATTACK), Attack(), (1, 8), Reassign(DIE, Area.DEFENSE, THIEF))
    assert values(then(state, Attack(actor=OGRE, target=THIEF), (2, 7))) == [2, -4]
    (die,) = then(state, Amend(DIE, "The stairs", FOES)).dice
    assert (die.story, die.holder, die.choices, die.sides) == ("The stairs", FOES, (), 8)
    refused(HALL, Grant("Odd", 7, True, PARTY), "is a d4")
    refused(state, Amend(DIE, " "), "needs its story")


def test_9_the_number_needed_is_the_attackers_less_the_defenders_armour():
    def needed(state, actor, target):
        return then(state, Attack(actor=actor, target=target), (1,)).tallies[0].needed

    pairs = ((THIEF, OGRE), (THIEF, WOLF), (SHAY, OGRE), (OGRE, RAY))
    assert [needed(HALL, *pair) for pair in pairs] == [16, 13, 13, 13]
    ruled = then(HALL, Override(9))
    assert [needed(ruled, *pair) for pair in pairs] == [9, 13, 13, 13]
    assert (chance_to_hit(ruled), chance_to_hit(then(ruled, Override(None)))) == (Fraction(12, 20), Fraction(5, 20))
    assert values(then(HALL, Attack(1, -1, actor=OGRE), (3,))) == [3, 1]


def test_9_an_unknown_number_is_asked_for_once_and_none_is_invented():
    bare = then(new_fight("Bare"), Enlist("Ann", 0, 1), Muster(StatBlock("Rat"), 1, 2, (3, 4)))
    assert chance_to_hit(bare) is None
    state, asked = then(bare, Attack()), []
    for text in ("19", "7", "2D3 − 1"):
        asked.append(state.prompt.question(state))
        refused(state, Supply("lots"), "whole number|not dice")
        state = then(state, Supply(text))
    assert asked == [
        "What does Ann need to hit armour class 0?",
        "What armour class is Rat 1?",
        "What damage does Ann do (attack)?",
    ]
    state = then(state, (12,), (1, 1), Attack(actor=1, target=3), (12,), (1, 1))
    assert [one.hit_points for one in state.combatants] == [None, 2, 3]
    saving = then(state, Save(SaveKind.DEATH, (2, 3), trap=True), Supply("16"), (15, 16))
    assert [tally.success for tally in saving.tallies] == [False, True]
    assert saving.combatant(3).block.saves == (None, None, 16, None, None)

    overridden = then(bare, Attack(), Override(11))
    assert overridden.prompt.what is Unknown.DAMAGE
    refused(overridden, Override(None), "give no number")
