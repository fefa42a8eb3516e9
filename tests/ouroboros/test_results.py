"""Offers, the ledger, montages and endings, with the dice written in."""

import pytest

from osrad_desktop.engine.ouroboros import ending, exploring, fight, moments, sheet, wounds
from osrad_desktop.engine.ouroboros.character import Health, Item, Stat, Ware, Wealth
from osrad_desktop.engine.ouroboros.ledger import MendEntry, StrikeEntry, WriteEntry
from osrad_desktop.engine.ouroboros.montage import Gain, Lose, MakeCamp, Montage, NothingToLose, RollFortune
from osrad_desktop.engine.ouroboros.results import Award, GoWithout, MeetNeed, Tackle, WaveAway, on_offer, supplies
from osrad_desktop.engine.ouroboros.state import MOST_ENTRIES, CallOff, Find, Fortune
from osrad_desktop.engine.record import Refusal, replace
from osrad_desktop.play.ouroboros.deeds import deeds_of
from osrad_desktop.play.ouroboros.game import OUROBOROS
from tests.ouroboros.test_rules import MAUD, maud

WEATHER = (3, 3, 3)


def meeting(face, tale=None):
    return (tale or maud()).then(exploring.Explore(), WEATHER, (face,))


def hungry():
    pack = (Item("Sword", Ware.METAL), Item("Scale model"), Item("Iron rations"))
    tale = maud().then(*(sheet.Acquire(MAUD, item, found=True) for item in pack))
    return meeting(6, tale).then(exploring.Explore(), (1,))


def said(tale):
    return OUROBOROS.line(tale.events[-1]).text


def test_a_depletion_offers_what_fits_first_and_uses_up_one_thing():
    tale = hungry()
    assert [slot for _, slot in supplies(tale.state, Find.FOOD)] == [2, 1, 0]
    assert [slot for _, slot in supplies(tale.state, Find.WATER)] == [1, 2, 0]
    tale.refuses(MeetNeed(MAUD, 3), "empty").then(MeetNeed(MAUD, 2)).refuses(MeetNeed(MAUD, 0), "not on offer")
    assert (len(tale.maud.items), said(tale)) == (2, "Maud uses up Iron rations.")


def test_going_without_is_noted_and_waving_away_is_not():
    assert said(hungry().then(GoWithout())) == "The party goes without food."
    waved = hungry().then(WaveAway())
    assert (waved.events, on_offer(waved.state), len(waved.maud.items)) == (hungry().events, None, 3)


def test_treasure_is_one_item_or_one_step_of_wealth():
    assert meeting(4).then(Award(MAUD)).refuses(Award(MAUD), "not on offer").maud.wealth is Wealth.POUNDS
    assert meeting(4).then(Award(MAUD, Item(" Torc "))).maud.items == (Item("Torc"),)
    laden = meeting(4, maud(*[Ware.GEAR] * 8).then(sheet.SetWealth(MAUD, Wealth.HUNDREDWEIGHTS)))
    laden.refuses(Award(MAUD), "no richer").refuses(Award(MAUD, Item("Torc")), "full")


def test_an_obstacle_is_on_offer_until_a_test_succeeds():
    tale = meeting(3).then(Tackle(MAUD), CallOff(), Tackle(MAUD, Stat.SK), (8,))
    assert (on_offer(tale.state), said(tale)) == (Find.OBSTACLE, "The way is still barred.")
    assert on_offer(tale.then(Tackle(MAUD), (8,)).state) is None


def test_entries_are_written_mended_struck_out_and_restored():
    tale = maud().refuses(WriteEntry(Fortune.ALLY, " "), "name").refuses(WriteEntry(Fortune.ALLY, "Hob", 21), "SK")
    tale.then(WriteEntry(Fortune.ALLY, "Hob"), MendEntry(1, "Hobb", 9), StrikeEntry(1))
    assert tale.state.held(Fortune.ALLY) == ()
    (hob,) = tale.then(StrikeEntry(1, struck=False)).state.held(Fortune.ALLY)
    assert (hob.name, hob.sk) == ("Hobb", 9)
    forged = replace(tale.state, ledger=(replace(hob, sk=99),))
    with pytest.raises(Refusal, match="99"):
        OUROBOROS.check(forged, (forged,))


def test_a_full_ledger_makes_room_only_where_something_is_struck_out():
    tale = maud().then(*[WriteEntry(Fortune.TOOL, "Spade")] * MOST_ENTRIES)
    tale.refuses(WriteEntry(Fortune.FOE, "Reeve"), "Strike one").then(StrikeEntry(5), WriteEntry(Fortune.FOE, "Reeve"))
    assert (len(tale.state.ledger), any(entry.struck for entry in tale.state.ledger)) == (MOST_ENTRIES, False)


def test_exploring_3_the_party_can_lose_only_what_it_had_before():
    tale = maud().then(Montage("Ely"), WEATHER, (1, 1), Gain("Wenna"), (6,))
    assert NothingToLose(Fortune.FRIEND) in tale.events
    tale.then(Montage(), (1, 1), Gain("Pike")).refuses(Lose(2), "had before").then(Lose(1), (6,))
    assert (tale.state.place, [entry.name for entry in tale.state.held(Fortune.FRIEND)]) == ("Ely", ["Pike"])
    before = tale.state.ledger
    assert isinstance(tale.then(Montage()).state.prompt, RollFortune)
    assert tale.then((2, 1), CallOff(), CallOff(), (6,)).state.ledger == before


def test_exploring_3_with_no_encounter_the_hurt_test_st_at_once():
    tale = maud().then(sheet.Harm(MAUD), Montage(), WEATHER, (1, 6), CallOff(), (6,), (11,))
    assert tale.maud.health is Health.HURT
    assert tale.then(Montage(), (1, 6), CallOff(), (6,), (10,)).maud.health is Health.WELL


def bitten(tale):
    tale.then(fight.Muster(), fight.AddFoe("Adder"), fight.PairOff(), fight.Engage(fight.Side.FOES))
    return tale.then(moments.Attack(tale.state.foes[0].id, MAUD), (12,))


def test_exploring_3_the_encounter_is_dealt_with_before_the_healing():
    tale = maud().then(Montage(), WEATHER, (1, 6), CallOff(), (1,), (5, 5))
    bitten(tale.refuses(exploring.Explore(), "montage")).refuses(MakeCamp(), "fight")
    assert tale.then(fight.EndFight()).maud.health is Health.HURT
    assert tale.then(MakeCamp(), (10,)).refuses(MakeCamp(), "no montage").maud.health is Health.WELL


def slain():
    tale = maud().then(sheet.Harm(MAUD), Montage("Ely"), WEATHER, (3, 6), Gain("Hob", 9), (1,), (5, 5))
    return bitten(tale).then((12,), wounds.Declare("Mind the *step*."))


def test_a_dead_party_has_an_ending_that_says_how():
    tale = slain()
    assert ending.is_over(tale.state)
    assert deeds_of(tale.maud, tale.events).endswith("Fell to Adder at Ely.")
    assert ending.sequel(tale.state, "Next").party == ()


def test_the_living_can_end_an_adventure_play_on_or_take_their_sheets_and_ledger_to_the_next():
    tale = maud(Ware.LIGHT).then(WriteEntry(Fortune.FOE, "Reeve"), WriteEntry(Fortune.TOOL, "Mule"), StrikeEntry(2))
    rested = tale.maud
    meeting(6, tale).then(sheet.Harm(MAUD), ending.EndAdventure()).refuses(exploring.Explore(), "ended")
    after = ending.sequel(tale.state, "Next")
    assert (after.party, after.ledger, after.day, after.ended) == ((rested,), tale.state.ledger[:1], 0, False)
    assert not ending.is_over(tale.then(ending.PlayOn()).state)
