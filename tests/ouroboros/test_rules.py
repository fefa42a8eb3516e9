"""Each numbered rule, with the dice written in."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osrad_desktop.engine.flow import Faces, Throw, advance
from osrad_desktop.engine.ouroboros import creation, enlisting, exploring, fight, moments, pack, sheet, wounds
from osrad_desktop.engine.ouroboros.character import Health, Item, Stat, Ware, Wealth
from osrad_desktop.engine.ouroboros.state import Adventure, CallOff, Side, Weather, new_adventure
from osrad_desktop.engine.ouroboros.testing import KeepDie, SetTerms, Try
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.ouroboros.game import OUROBOROS
from osrad_desktop.play.ouroboros.scene import obvious_answer
from osrad_desktop.play.table import Table
from osrad_desktop.store import codec

MAUD, FOE = 0, 1


class Tale:
    """A tuple is a roll."""

    def __init__(self):
        self.state, self.events = new_adventure("Tale"), []

    def then(self, *answers):
        for answer in answers:
            self.state, beats = advance(self.state, Faces(answer) if isinstance(answer, tuple) else answer)
            self.events += [beat.event for beat in beats]
        return self

    def refuses(self, answer, why):
        with pytest.raises(Refusal, match=why):
            self.then(answer)
        return self

    @property
    def maud(self):
        return self.state.party[0]


def maud(*wares, wealth=3):
    """SK 7, ST 10 and LK 10."""
    tale = Tale().then(creation.Recruit("Maud"), (3, 4, 5, 5, 4, 6), creation.Learn("Fighting", Stat.SK), (wealth,))
    return tale.then(*(sheet.Acquire(MAUD, Item("Kit", ware), found=True) for ware in wares))


def against_a_rat(tale, first=Side.PARTY, **rat):
    return tale.then(fight.Muster(), fight.AddFoe("Rat", **rat), fight.PairOff(), fight.Engage(first))


def test_characters_1_and_2_low_rolls_may_be_shared_out_and_stats_under_ten_earn_advantages():
    assert (maud().maud.level, maud().maud.stats, len(maud().maud.advantages)) == (1, (7, 10, 10), 1)
    tale = Tale().then(creation.Recruit("Osk"), (3, 3, 3, 3, 3, 4))
    tale.refuses(creation.ShareOut((7, 7, 7)), "exactly 20").refuses(creation.ShareOut((13, 5, 2)), "2 to 12")
    assert tale.then(creation.ShareOut((10, 8, 2))).state.prompt == creation.NameAdvantage(Stat.ST)
    assert Tale().then(creation.Recruit("Osk"), (3, 3, 3, 3, 4, 4)).state.prompt == creation.NameAdvantage(Stat.SK)


def test_characters_3_and_4_wealth_and_eight_slots():
    words = [maud(wealth=face).maud.wealth.word for face in range(1, 7)]
    assert words == ["pennies"] * 2 + ["shillings"] * 3 + ["pounds"]
    tale = maud(*[Ware.GEAR] * 8).refuses(sheet.Acquire(MAUD, Item("Rope")), "8 items")
    assert tale.then(pack.Drop(MAUD, 0), sheet.Acquire(MAUD, Item("Rope"))).maud.items[-1].name == "Rope"


def test_characters_5_shopping():
    sword = sheet.Acquire(MAUD, Item("Sword", Ware.METAL))
    tale = maud().refuses(sheet.Acquire(MAUD, Item("Plate", Ware.HEAVY)), "costs pounds")
    assert tale.then(sword, CallOff()).maud.items == ()
    assert tale.then(sword, (7,)).maud.wealth is Wealth.SHILLINGS
    assert tale.then(sword, (8,), sheet.Acquire(MAUD, Item("Rope")), (8,)).maud.wealth is Wealth.PENNILESS
    assert len(tale.maud.items) == 3


def test_characters_6_and_7_a_level_is_a_point_or_an_advantage_and_magic_is_one_with_a_note():
    tale = maud().then(creation.AwardLevel(), creation.Raise(Stat.SK), creation.AwardLevel())
    one = tale.then(creation.Learn("Casting", Stat.LK), sheet.Annotate(MAUD, " Only  fire ")).maud
    assert (one.level, one.stats, one.advantages[-1].name, one.notes) == (3, (8, 10, 10), "Casting", "Only fire")


@pytest.mark.parametrize(
    ("stat", "level", "face", "passed"),
    [(7, 1, 7, True), (7, 1, 8, False), (7, 2, 5, True), (7, 2, 6, False), (2, 9, 1, True), (14, 1, 12, False)],
)
def test_tests_1_roll_at_or_under(stat, level, face, passed):
    tale = maud().then(sheet.SetStat(MAUD, Stat.SK, stat), Try(MAUD, Stat.SK), SetTerms(level), (face,))
    assert tale.state.passed is passed


@pytest.mark.parametrize(
    ("wares", "terms", "dice", "chance"),
    [
        ((), SetTerms(1, advantage=True), 2, Fraction(119, 144)),
        ((), SetTerms(1, disadvantage=True), 2, Fraction(49, 144)),
        ((), SetTerms(1, True, True), 1, Fraction(7, 12)),
        ((Ware.HEAVY,), SetTerms(1), 2, Fraction(49, 144)),
        ((Ware.HEAVY,), SetTerms(3, advantage=True), 1, Fraction(4, 12)),
    ],
)
def test_tests_2_and_3_the_chance_shown_is_that_of_every_roll_played_out(wares, terms, dice, chance):
    asked, passes = maud(*wares).then(Try(MAUD, Stat.SK), terms).state, 0
    for faces in product(range(1, 13), repeat=dice):
        state = advance(asked, Faces(faces)).state
        passes += (state if state.idle else advance(state, KeepDie(state.prompt.suggested(state))).state).passed
    assert asked.prompt.trial.chance(asked) == Fraction(passes, 12**dice) == chance


def test_fights_1_each_does_one_thing_in_a_moment():
    tale = against_a_rat(maud()).then(moments.Attack(MAUD, FOE), (12,)).refuses(moments.Attack(MAUD, FOE), "cannot act")
    assert tale.then(moments.Hold()).state.fight.moment == 2
    assert tale.then(moments.Retreat(MAUD), fight.EndFight()).events[-1].ending is fight.Ending.FLED


def test_fights_2_ambushers_then_the_smaller_side_then_those_at_home():
    tale = maud().then(fight.Muster(), fight.AddFoe("Rat"))
    steps = [(), (fight.AddFoe("Rat"),), (fight.SetGround(Side.FOES, Side.FOES),), (fight.TryAmbush(MAUD), (4,))]
    assert [fight.suggested_first(tale.then(*step).state)[0] for step in steps] == [Side.FOES, Side.PARTY] * 2


def test_fights_3_and_5_only_players_roll_and_a_dying_opponent_is_beaten():
    tale = against_a_rat(maud(), level=2).then(moments.Attack(MAUD, FOE), (5,), moments.Attack(FOE, MAUD), (6,))
    assert (tale.state.foes[0].health, tale.maud.health) == (Health.HURT, Health.HURT)
    assert tale.then(moments.Attack(MAUD, FOE), (1,), fight.EndFight()).events[-1].ending is fight.Ending.WON


def test_fights_4_blocks_are_used_up_and_restored():
    kits = [[Ware.LIGHT], [Ware.MODERATE], [Ware.HEAVY, Ware.SHIELD], [Ware.GREAT, Ware.SHIELD]]
    assert [maud(*kit).maud.blocks for kit in kits] == [1, 2, 5, 1]
    tale = against_a_rat(maud(Ware.LIGHT), Side.FOES).then(moments.Attack(FOE, MAUD), (12,))
    assert (tale.maud.health, tale.maud.blocks_left) == (Health.WELL, 0)
    assert tale.then(moments.Hold(), moments.Attack(FOE, MAUD), (12,)).maud.health is Health.HURT
    assert tale.then(fight.EndFight()).maud.blocks_left == 1


def test_fights_5_the_dying_test_luck_at_once():
    tale = maud().then(sheet.Harm(MAUD), sheet.Harm(MAUD)).refuses(CallOff(), "at once")
    assert tale.then((10,)).maud.health is Health.HURT
    tale.then(sheet.Harm(MAUD), (11,), wounds.Declare("Oh."))
    assert (tale.maud.health, tale.maud.last_words) == (Health.DEAD, "Oh.")


def test_exploring_1_and_2_encounters_and_depletions_alternate_and_people_have_attitudes():
    tale = maud().then(exploring.Explore(), (3, 3, 3), (2,), (5, 4))
    assert (tale.state.found, tale.state.attitude.friendly, tale.state.attitude.strength) == ("Person", True, 9)
    assert tale.then(exploring.Explore(search=True), (2,)).state.found == "Light"
    assert tale.then(exploring.Explore(), (3,)).state.attitude is None
    assert not tale.then(exploring.AskAttitude(), (2, 1)).state.attitude.friendly


def test_exploring_4_weather_carries_over():
    tale = maud().then(exploring.NewDay(), (1, 4, 6), exploring.NewDay(), (2, 5, 6))
    assert tale.state.weather == Weather(1, 5, 6)
    assert tale.then(exploring.NewDay(), (3, 4, 1)).state.weather == Weather(1, 5, 5)


def anything(state, dice):
    who, other = (dice.choice([0, *(one.id for one in state.fighters)]) for _ in "ab")
    stat, side, ware = (dice.choice(list(kind)) for kind in (Stat, Side, Ware))
    return dice.choice(
        [
            *(creation.Recruit("Osk"), creation.AwardLevel(), CallOff(), SetTerms(3, True), Try(who, stat)),
            *(exploring.Explore(), exploring.NewDay(), exploring.AskAttitude()),
            *(fight.Muster(), fight.AddFoe("Rat", 2, (ware,)), fight.Engage(side), fight.TryAmbush(who)),
            *(fight.PairOff(), fight.PutTogether(who, other), moments.Attack(who, other, ranged=True)),
            *(enlisting.AddAlly("Hob"), enlisting.MeetAgain(who), enlisting.Withdraw(who), fight.EndFight()),
            *(enlisting.Revise(who, health=dice.choice(list(Health))), moments.FreeAction(who, stat, "Hex", other)),
            *(moments.MoveTo(who, other), moments.Retreat(who), moments.Hold(), *[moments.Attack(who, other)] * 12),
            *(sheet.Acquire(who, Item("Kit", ware)), pack.Drop(who, 0), sheet.Harm(who), sheet.Dismiss(who)),
            sheet.SetHealth(who, dice.choice(list(Health))),
        ]
    )


@settings(max_examples=12, derandomize=True, deadline=None)
@given(st.integers(0, 10**6))
def test_random_legal_play_never_gets_stuck_and_survives_saving(seed):
    dice = Random(seed)
    table = Table.start(OUROBOROS.rules, OUROBOROS.new(dice), None, dice)
    for _ in range(700):
        state = table.state
        if state.idle or dice.random() < 0.2:
            try:
                beats = table.answer(anything(state, dice))
            except Refusal:
                continue
        else:
            beats = table.roll() if isinstance(state.prompt, Throw) else table.answer(obvious_answer(state))
        state = table.state
        assert codec.load_state(Adventure, codec.dump_state(state)) == state
        assert all(OUROBOROS.bulletin(beat.state).moment for beat in beats)
        if state.idle and state.fight and state.fight.moment:
            assert fight.standing(state, Side.PARTY)
            assert fight.to_act(state) or not fight.standing(state, Side.FOES)
    assert codec.load_records(Adventure, object, codec.dump_records(table.log)) == tuple(table.log)
    assert any(OUROBOROS.line(event) for event in table.log)
