"""Packs, remembered advantages and quick characters, with the dice written in."""

from dataclasses import replace
from fractions import Fraction

import pytest

from osrad_desktop.engine.ouroboros import creation, fight, moments, pack, sheet, wounds
from osrad_desktop.engine.ouroboros.character import Advantage, Habit, Health, Item, Stat, Ware, Wealth
from osrad_desktop.engine.ouroboros.state import CallOff, Side
from osrad_desktop.engine.ouroboros.testing import KeepDie, Try, UseAdvantage
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.ouroboros.game import OUROBOROS
from tests.ouroboros.test_rules import MAUD, Tale, maud

OSK, RAT = 1, 2
KNACKS = tuple(Advantage(f"Good {stat}", stat) for stat in Stat)


def with_osk(tale):
    return tale.then(creation.RollMeOne("Osk", 0, KNACKS), (5, 5, 5, 5, 5, 5, 1))


def fighting(tale, first=Side.FOES, **rat):
    return with_osk(tale).then(fight.Muster(), fight.AddFoe("Rat", **rat), fight.Engage(first))


def bitten(tale):
    return tale.then(sheet.Harm(MAUD))


def latest_line(tale):
    return OUROBOROS.line(tale.events[-1]).text


def test_one_throw_makes_a_character_and_a_low_roll_is_topped_up_to_twenty():
    one = Tale().then(creation.RollMeOne("Osk", 0, KNACKS), (6, 5, 1, 1, 1, 2, 6)).maud
    assert (one.stats, one.advantages, one.wealth) == ((11, 5, 4), KNACKS[1:], Wealth.POUNDS)
    assert with_osk(Tale()).maud.stats == (10, 10, 10)
    Tale().refuses(creation.RollMeOne("Osk", 0, KNACKS[:2]), "each stat")


def test_an_advantage_is_named_in_the_journal_and_remembered_for_its_kind_of_test_alone():
    tale = maud().then(Try(MAUD, Stat.SK)).refuses(UseAdvantage("Flying"), "no such advantage")
    tale.then(UseAdvantage("Fighting"), (9, 2), KeepDie(2))
    assert latest_line(tale) == "Maud tests SK, using Fighting: 2 against 7. Success."

    def chance(*answers):
        state = tale.then(*answers).state
        tale.then(CallOff())
        return state.prompt.trial.chance(state)

    assert chance(Try(MAUD, Stat.SK)) == Fraction(119, 144)
    assert chance(Try(MAUD, Stat.ST)) == Fraction(10, 12)
    assert chance(sheet.Acquire(MAUD, Item("Sword", Ware.METAL))) == Fraction(7, 12)
    assert chance(Try(MAUD, Stat.SK), UseAdvantage()) == chance(Try(MAUD, Stat.SK)) == Fraction(7, 12)
    assert chance(Try(MAUD, Stat.SK), UseAdvantage("Fighting"), sheet.Forget(MAUD, 0)) == Fraction(7, 12)


def test_an_advantage_for_hitting_is_not_one_for_dodging():
    tale = fighting(maud(), Side.PARTY).then(moments.Attack(MAUD, RAT, ranged=True), UseAdvantage("Fighting"), (12, 12))
    tale.then(moments.Hold(), moments.Attack(RAT, MAUD, ranged=True), (1,), moments.Attack(MAUD, RAT, ranged=True))
    assert tale.state.prompt.roll(tale.state).sides == (12, 12)


def test_heavy_armour_that_is_off_gives_neither_blocks_nor_disadvantage():
    tale = maud(Ware.HEAVY, Ware.GEAR).refuses(pack.Wear(MAUD, 1, False), "blocks nothing")
    tale.then(Try(MAUD, Stat.SK), pack.Wear(MAUD, 0, False)).refuses(pack.Wear(MAUD, 0, False), "already off")
    assert (tale.maud.blocks, tale.state.prompt.trial.edge(tale.state)) == (0, 0)
    tale.then(pack.Wear(MAUD, 0, True))
    assert (tale.maud.blocks, tale.state.prompt.trial.edge(tale.state)) == (4, -1)


@pytest.mark.parametrize(
    "swap",
    [
        (pack.Wear(MAUD, 0, False), pack.Wear(MAUD, 0, True)),
        (pack.Drop(MAUD, 0), pack.Loot(MAUD, None, 0)),
        (pack.Give(MAUD, 0, OSK),),
        (pack.Wear(MAUD, 0, False), pack.Give(MAUD, 0, OSK), pack.Give(OSK, 0, MAUD)),
    ],
)
def test_swapping_makes_no_fresh_blocks_until_the_fight_is_over(swap):
    tale = bitten(fighting(maud(Ware.MODERATE))).then(*swap)
    assert sum(one.blocks_left for one in tale.state.party) == 1
    assert sum(one.blocks_left for one in tale.then(fight.EndFight()).state.party) == 2


def test_a_spare_shield_is_no_fresh_block():
    assert bitten(fighting(maud(Ware.SHIELD, Ware.SHIELD))).then(pack.Drop(MAUD, 0)).maud.blocks_left == 0


def test_giving_needs_room_and_heavy_armour_arrives_off():
    tale = with_osk(maud(Ware.HEAVY, *[Ware.GEAR] * 7)).refuses(pack.Give(MAUD, 0, MAUD), "somebody else")
    assert latest_line(tale.then(pack.Give(MAUD, 0, OSK))) == "Maud gives Kit to Osk."
    assert tale.state.party[OSK].items == (Item("Kit", Ware.HEAVY, off=True),)
    tale.then(sheet.Acquire(MAUD, Item("Rope"))).refuses(pack.Give(OSK, 0, MAUD), "8 items")


def test_only_the_fallen_and_the_room_are_looted_and_what_is_used_up_is_gone():
    tale = fighting(maud(Ware.GEAR), wares=(Ware.SHIELD,))
    tale.refuses(pack.Loot(OSK, RAT, 0), "not here").refuses(pack.Loot(OSK, MAUD, 0), "not here")
    tale.then(sheet.Harm(MAUD), sheet.Harm(MAUD), (12,), wounds.Declare(""), pack.Loot(OSK, MAUD, 0))
    assert (tale.maud.health, tale.maud.items, latest_line(tale)) == (Health.DEAD, (), "Osk takes Kit from Maud.")
    assert pack.spoils(tale.then(pack.Drop(OSK, 0)).state) == (pack.Spoil(None, 0, Item("Kit")),)
    tale.refuses(pack.Loot(MAUD, None, 0), "is dead").then(pack.Loot(OSK, None, 0), pack.UseUp(OSK, 0))
    assert (pack.spoils(tale.state), tale.state.party[OSK].items) == ((), ())


def test_a_purchase_that_hangs_on_a_test_keeps_its_slot_and_its_money():
    tale = with_osk(maud(*[Ware.GEAR] * 7)).then(sheet.Acquire(OSK, Item("Rope"), found=True))
    tale.then(sheet.Acquire(MAUD, Item("Sword", Ware.METAL))).refuses(pack.Give(OSK, 0, MAUD), "Finish the roll")
    tale.refuses(sheet.SetWealth(MAUD, Wealth.PENNILESS), "Finish the roll")


@pytest.mark.parametrize("forged", [{"items": (Item("Kit", dents=-3),)}, {"habits": (Habit(KNACKS[0], ""),)}])
def test_a_forged_sheet_is_refused(forged):
    tale = maud()
    state = replace(tale.state, party=(replace(tale.maud, **forged),))
    with pytest.raises(Refusal):
        OUROBOROS.check(state, (state,))
