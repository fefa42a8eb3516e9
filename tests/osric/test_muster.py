from contextlib import closing

import pytest

from osrad_desktop.engine.flow import Faces, advance
from osrad_desktop.engine.osric.bounds import check
from osrad_desktop.engine.osric.health import SetHitPoints
from osrad_desktop.engine.osric.hit_dice import RollHitPoints, unrolled
from osrad_desktop.engine.osric.muster import ChangeSides, Dismiss, Muster, NewFight, Restat
from osrad_desktop.engine.osric.stat_block import StatBlock
from osrad_desktop.engine.osric.state import new_fight
from osrad_desktop.engine.record import Refusal
from osrad_desktop.store import keepsakes
from osrad_desktop.store.salvage import salvage
from osrad_desktop.store.store import Store
from tests.store.mishaps import ruin_page

SHAY = StatBlock("Shay", "4", 20, 3, 17)
GOBLIN = StatBlock("Goblin", "1-1", None, 6, 20)


def then(state, *answers):
    for answer in answers:
        state = advance(state, answer).state
    check(state, (state,))
    return state


def names(state):
    return [one.name for one in state.combatants]


CAVE = then(new_fight("Cave"), Muster(SHAY, 0), Muster(GOBLIN, 1, 2))


def test_numbering_goes_on():
    state = then(CAVE, Dismiss(2), Muster(GOBLIN, 1), Muster(GOBLIN, 1, 2), Muster(SHAY, 1))
    assert names(state) == ["Shay", "Goblin 2", "Goblin 3", "Goblin 4", "Goblin 5", "Shay 2"]


def test_the_longest_name_has_room_for_its_number():
    long = StatBlock("W" * 40)
    state = then(new_fight("Cave"), Muster(long, 0), Muster(long, 0, 2), Muster(long, 0))
    assert [name[-2:] for name in names(state)] == ["WW", " 2", " 3", " 4"]


def test_each_may_have_hit_points_of_its_own_and_none_are_invented():
    state = then(CAVE, Muster(GOBLIN, 1, 3, (4, 5, 3)))
    assert [one.hit_points for one in state.members(1)] == [None, None, 4, 5, 3]


def test_hit_points_are_rolled_from_hit_dice_and_are_at_least_one():
    state = then(CAVE, Muster(StatBlock("Ogre", "4+1"), 1))
    state = then(state, RollHitPoints(unrolled(state)), Faces((1,)), Faces((8,)), Faces((1, 2, 3, 8)))
    assert [one.hit_points for one in state.combatants] == [20, 1, 7, 15]
    assert state.idle


def test_a_new_fight_keeps_the_party_and_its_wounds():
    state = then(CAVE, SetHitPoints(1, 9), ChangeSides(3, 0), NewFight(new_foes=True))
    assert names(state) == ["Shay", "Goblin 2"]
    assert (state.number, state.combatant(1).hit_points) == (2, 9)


def test_a_change_of_numbers_keeps_the_wounds():
    shay = then(CAVE, SetHitPoints(1, 9), Restat(1, StatBlock("Shay the Bold", "5", 26))).combatant(1)
    assert (shay.name, shay.level, shay.hit_points) == ("Shay the Bold", 5, 15)


def test_a_kept_block_is_salvaged(tmp_path):
    with closing(Store(tmp_path / "saves")) as store:
        keepsakes.keep(store.connection, GOBLIN)
    ruin_page(tmp_path / "saves", 1)
    salvage(tmp_path / "saves", tmp_path / "sound")
    with closing(Store(tmp_path / "sound")) as store:
        assert keepsakes.kept(store.connection, StatBlock) == [GOBLIN]


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (Muster(GOBLIN, 1, 14), "room for 13 more"),
        (Muster(GOBLIN, 1, 2, (4,)), "for each"),
        (Muster(StatBlock("Orc", armour_class=99), 1), "armour_class"),
        (Restat(2, SHAY), "already a combatant called Shay"),
        (ChangeSides(1, 2), "side's number"),
        (RollHitPoints((9,)), "Nobody like that"),
    ],
)
def test_refusals(answer, message):
    with pytest.raises(Refusal, match=message):
        advance(CAVE, answer)
