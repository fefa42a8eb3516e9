"""What the app adds to the add-on: hit points, initiative, spells and saves."""

from osrad_desktop.engine.osric.attacks import Attack
from osrad_desktop.engine.osric.bonus import Commit, NextRound
from osrad_desktop.engine.osric.damage import Harm
from osrad_desktop.engine.osric.grants import Grant
from osrad_desktop.engine.osric.health import Heal, SetFallen, SetHitPoints
from osrad_desktop.engine.osric.initiative import CallInitiative, initiative_due
from osrad_desktop.engine.osric.muster import Choose, Enlist
from osrad_desktop.engine.osric.saving import Save
from osrad_desktop.engine.osric.stat_block import SaveKind
from osrad_desktop.engine.osric.state import Area
from osrad_desktop.engine.osric.turns import Pass, order, round_over, targets
from osrad_desktop.play.osric.game import OSRIC
from tests.osric.fights import DIE, HALL, OGRE, PARTY, RAY, SHAY, THIEF, WOLF, journal, refused, then, values


def ids(combatants):
    return [one.id for one in combatants]


def lost(state):
    return [one.lost for one in state.combatants]


def test_an_attack_is_one_answer_and_one_throw_and_its_damage_rolls_itself():
    declared = then(HALL, Attack(target=WOLF))
    hit = then(declared, (13,))
    assert [state.prompt.roll(state).by_hand for state in (declared, hit)] == [True, False]
    assert journal(declared, (13,), (4,)) == [
        "Wiggles attacks Wolf (sword): 13 (d20) = 13, needs 13. Hit.",
        "Wolf takes 5 damage: 4 (1d8) + 1 (modifier).",
        "Wolf loses 5 hit points.",
        "Wolf falls.",
    ]


def test_the_fallen_neither_act_nor_are_targets_until_they_are_healed():
    state = then(HALL, Choose(THIEF, WOLF), Harm("7"))
    assert (state.combatant(WOLF).hit_points, ids(targets(state))) == (-2, [OGRE, THIEF, RAY])
    assert WOLF not in ids(order(state))
    assert OSRIC.bulletin(state).cards[-1].status == "Fallen · The foes"
    for answer in (Choose(WOLF), Attack(target=WOLF), Harm("1", (WOLF,)), Save(SaveKind.DEATH, (WOLF,))):
        refused(state, answer, "Wolf has fallen")
    refused(state, SetFallen(WOLF, False), "Heal them first")
    assert then(state, Heal(WOLF, 2)).combatant(WOLF).fallen
    assert journal(state, Heal(WOLF, 50)) == ["Wolf heals 7 hit points.", "Wolf is back in the fight."]
    assert journal(state, SetFallen(OGRE, True)) == ["Ogre falls.", "The field belongs to The party."]


def test_hit_points_are_corrected_and_unknown_ones_fell_nobody():
    assert then(HALL, SetHitPoints(THIEF, 0)).actor_id == SHAY
    assert [then(HALL, SetHitPoints(WOLF, left)).combatant(WOLF).block.hit_points for left in (2, 9)] == [5, 9]
    state = then(HALL, Enlist("Ghost", 1, 2), Harm("500", (6,)))
    assert (state.combatant(6).fallen, state.combatant(6).lost) == (False, 500)
    ghost = then(state, SetHitPoints(6, 4)).combatant(6)
    assert (ghost.hit_points, ghost.block.hit_points) == (4, 504)


def test_the_higher_side_acts_first_and_tied_sides_take_turns():
    called = then(HALL, CallInitiative())
    assert ids(order(then(called, (5, 2)))) == [THIEF, SHAY, RAY, OGRE, WOLF]
    assert ids(order(then(called, (3, 3)))) == [THIEF, OGRE, SHAY, WOLF, RAY]
    assert journal(called, (3, 3)) == ["Initiative: The party 3, The foes 3. A tie: The party and The foes take turns."]
    state, goes = then(called, (2, 5)), []
    assert (initiative_due(HALL), initiative_due(state)) == (True, False)
    while not round_over(state):
        goes.append(state.actor_id)
        state = then(state, Attack(), (1,))
    assert goes == [OGRE, OGRE, WOLF, THIEF, SHAY, RAY]
    refused(state, Pass(), "Everybody has acted")
    state = then(state, NextRound())
    assert initiative_due(state) and not any(one.acted for one in state.combatants)


def test_several_attacks_come_in_order_and_can_be_cut_short():
    clawed = then(HALL, Choose(OGRE), Attack(), (1,))
    assert [state.tallies[0].about for state in (clawed, then(clawed, Attack(), (1,)))] == ["Claw", "Bite"]
    assert (clawed.actor_id, then(clawed, Pass()).actor_id) == (OGRE, THIEF)
    refused(clawed, Attack(2), "no such attack")


def test_damage_needs_no_attack_roll_and_a_trap_takes_nobodys_go():
    aimed = then(HALL, Grant("A weak spot", 4, True, PARTY, 1, OGRE), Commit(DIE, Area.DAMAGE))
    spell = then(aimed, Harm("1d4", (OGRE, WOLF)), (2, 3))
    assert (lost(spell), spell.actor_id) == ([0, 0, 0, 5, 2], SHAY)
    trap = then(aimed, Harm("1d4", (OGRE, WOLF), trap=True), (2,))
    assert (lost(trap), trap.actor_id) == ([0, 0, 0, 2, 2], THIEF)


def test_each_of_the_five_saves_has_its_own_number_and_the_target_makes_it():
    state = then(HALL, Choose(OGRE, THIEF))
    tallies = [then(state, Save(kind), (14,)).tallies[0] for kind in SaveKind]
    assert [(tally.who, tally.needed) for tally in tallies] == [("Wiggles", n) for n in (14, 16, 13, 12, 15)]


def test_a_group_saves_in_one_throw_for_no_damage_or_for_half():
    state = then(HALL, Grant("Cover", 6, True, PARTY), Commit(DIE, Area.SAVE, THIEF), Commit(DIE, Area.SAVE, RAY))

    def breathed(half):
        breath = Save(SaveKind.BREATH, (THIEF, SHAY, RAY), 1, damage="2d6", half=half)
        return then(state, Choose(OGRE), breath, (10, 13, 10, 5, 2), (3, 4))

    assert [values(breathed(True), saver) for saver in range(3)] == [[10, 1, 5], [13, 1], [10, 1, 2]]
    assert (lost(breathed(False))[:3], lost(breathed(True))[:3]) == ([0, 7, 7], [3, 7, 7])
    assert OSRIC.bulletin(breathed(True)).doing == "1 of 3 saved"
    assert then(HALL, Save(SaveKind.SPELLS, damage="1d6"), (20,)).idle
