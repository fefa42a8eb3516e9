"""The rulings on fights, with the dice written in."""

from dataclasses import replace

import pytest

from osrad_desktop.engine.ouroboros import fight, pack
from osrad_desktop.engine.ouroboros.bounds import check
from osrad_desktop.engine.ouroboros.character import Health, Stat, Ware
from osrad_desktop.engine.ouroboros.enlisting import AddAlly, MeetAgain, Opponent, Revise, Withdraw, to_keep
from osrad_desktop.engine.ouroboros.fight import AddFoe, EndFight, Ending, Engage, Muster, PairOff, PutTogether
from osrad_desktop.engine.ouroboros.melee import adjacent
from osrad_desktop.engine.ouroboros.moments import Attack, FreeAction, Hold, MoveTo, Retreat
from osrad_desktop.engine.ouroboros.state import CallOff, Side
from osrad_desktop.engine.record import Malformed
from osrad_desktop.play.ouroboros.game import OUROBOROS
from tests.ouroboros.test_rules import MAUD, against_a_rat, maud

RAT, BAT = 1, 2


def beside(tale, who):
    return [one.name for one in adjacent(tale.state, who)]


def journal(tale):
    return [line.text for event in tale.events if (line := OUROBOROS.line(event))]


def mustered():
    return maud().then(Muster(), AddFoe("Rat"), AddFoe("Bat"))


def test_an_attack_needs_its_target_adjacent_unless_it_is_called_ranged():
    tale = mustered().then(PutTogether(RAT, MAUD), Engage(Side.PARTY)).refuses(Attack(MAUD, BAT), "not adjacent")
    tale.refuses(PutTogether(BAT, MAUD), "already begun").then(Attack(MAUD, BAT, ranged=True), (3,))
    assert (tale.state.fighter(BAT).health, beside(tale, MAUD)) == (Health.HURT, ["Rat"])
    assert beside(tale.then(MoveTo(BAT, MAUD), Hold()), MAUD) == ["Rat", "Bat"]
    tale.refuses(MoveTo(MAUD, BAT), "already adjacent")


def test_moving_to_another_enemy_leaves_the_first():
    tale = mustered().refuses(PutTogether(RAT, BAT), "an enemy").then(PutTogether(MAUD, RAT), Engage(Side.PARTY))
    assert (beside(tale.then(MoveTo(MAUD, BAT)), MAUD), beside(tale, RAT)) == (["Bat"], [])


def test_retreating_ends_adjacency_and_following_is_a_move():
    tale = against_a_rat(maud()).then(Retreat(MAUD)).refuses(Attack(RAT, MAUD), "not adjacent")
    assert tale.state.fight.away == (MAUD,)
    tale.then(MoveTo(RAT, MAUD)).refuses(Attack(RAT, MAUD), "cannot act")
    assert (beside(tale, MAUD), tale.state.fight.away) == (["Rat"], ())
    assert "Rat runs down Maud." in journal(tale)


def test_a_player_rolls_an_allys_sk_and_a_dying_ally_is_beaten():
    hob = 2
    tale = maud().then(Muster(), AddFoe("Rat"), AddAlly("Hob", 4), PairOff(), Engage(Side.PARTY))
    tale.refuses(AddAlly("Hob"), "already here").then(Attack(hob, RAT), (5,), Hold(), Attack(RAT, hob), (5,))
    assert (tale.state.fighter(RAT).health, tale.state.fighter(hob).health) == (Health.WELL, Health.HURT)
    tale.then(Attack(hob, RAT), (4,), EndFight(), Muster(), AddAlly("Hob", 4), PairOff(), Engage(Side.FOES))
    tale.then(Attack(RAT, hob), (5,))
    assert tale.state.idle and "Hob is beaten." in journal(tale)
    assert tale.then(EndFight()).state.comrades == ()


def test_a_free_action_is_a_test_that_takes_no_moment():
    hex_it = FreeAction(MAUD, Stat.LK, "Hex", RAT)
    tale = against_a_rat(maud()).then(hex_it, CallOff(), hex_it, (11,), FreeAction(MAUD, Stat.LK, "Light"), (1,))
    assert tale.state.fighter(RAT).health is Health.WELL
    assert tale.then(hex_it, (10,)).state.fighter(RAT).health is Health.HURT
    assert fight.to_act(tale.state) == [tale.maud]


def test_the_referee_ends_the_fight_and_those_who_get_away_keep_their_wounds():
    tale = against_a_rat(maud(), wares=(Ware.LIGHT,)).then(Attack(MAUD, RAT), (1,), Hold(), Attack(MAUD, RAT), (1,))
    assert tale.then(Retreat(RAT)).state.fight
    assert tale.then(EndFight()).events[-1].ending is Ending.ROUTED
    assert tale.then(Muster()).state.foes == ()
    (rat,) = tale.then(MeetAgain(RAT)).refuses(MeetAgain(RAT), "Nobody like that").state.foes
    assert (rat.health, rat.blocks_left) == (Health.HURT, 1)
    tale.then(Engage(Side.PARTY), Revise(RAT, health=Health.DYING), EndFight())
    assert tale.state.at_large == ()
    assert [spoil.item.ware for spoil in pack.spoils(tale.state)] == [Ware.LIGHT]


def test_opponents_wait_in_the_room_that_the_party_fled():
    tale = against_a_rat(maud()).then(Retreat(MAUD), EndFight(), Muster(), EndFight(), Muster())
    assert [foe.name for foe in tale.state.foes] == ["Rat"]


def test_more_can_join_when_the_last_has_fallen():
    tale = against_a_rat(maud()).then(Revise(RAT, health=Health.HURT), Attack(MAUD, RAT), (1,), AddFoe("Rat"))
    assert [one.name for one in fight.to_act(tale.state)] == ["Rat 2"]


@pytest.mark.parametrize(
    ("held", "face", "after"), [(Side.FOES, 11, Side.FOES), (None, 11, None), (None, 2, Side.PARTY)]
)
def test_a_failed_lk_test_never_cancels_the_other_sides_ambush(held, face, after):
    tale = mustered().then(fight.SetGround(held, Side.FOES), fight.TryAmbush(MAUD), (face,))
    assert tale.state.fight.ambush is after


def test_a_fight_saved_without_melees_is_one_melee_of_all_who_had_not_retreated():
    tale = mustered().then(Engage(Side.PARTY))
    tale.state = replace(tale.state, fight=replace(tale.state.fight, melees=None, away=(BAT,)))
    assert beside(tale.then(AddFoe("Cat")), MAUD) == ["Rat"]
    assert tale.then(Attack(MAUD, RAT), (1,)).state.fighter(RAT).health is Health.HURT


def test_only_opponents_and_allies_are_edited_and_a_kept_one_loses_its_number():
    tale = mustered().refuses(Revise(MAUD, level=3), "has a sheet").refuses(Withdraw(MAUD), "has a sheet")
    tale.refuses(Revise(RAT, level=0), "from 1").refuses(Revise(RAT, skill=5), "no SK")
    tale.then(Revise(RAT, "Rat king 2", 3, (Ware.SHIELD,), "ogre"), Withdraw(BAT))
    assert list(map(to_keep, tale.state.foes)) == [Opponent("Rat king", 3, (Ware.SHIELD,), True, "ogre")]


def test_an_import_with_too_many_allies_is_refused():
    state = mustered().then(AddAlly("Hob")).state
    check(state, (state,))
    crowded = replace(state, comrades=state.allies * 5)
    with pytest.raises(Malformed, match="too many allies"):
        check(crowded, (crowded,))
