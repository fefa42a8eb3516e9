"""Street rules: lines. Each test is named for its numbered rule."""

import pytest

from osrad_desktop.engine.osrad.attempt import Landed
from osrad_desktop.engine.osrad.board import Stomp
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.gnar import OfferSecondWind
from osrad_desktop.engine.osrad.kudos import Celebrate, kudos_earned
from osrad_desktop.engine.osrad.line import LineLost, Linking, RolledAway
from osrad_desktop.engine.record import Illegal
from tests.story import GNARLY, MIXED, clip, human, on_the_street, pair, two_landed


def test_1_a_turn_is_one_to_three_tricks():
    game = two_landed()
    assert game.asks(Linking)
    game.link("heelflip to smith", 2).nail()
    assert game.asks(Celebrate)
    assert [landing.score for landing in game.last(RolledAway).line] == [6, 9, 10]


@pytest.mark.parametrize(
    ("trick", "on", "why"),
    [
        ("heelflip to smith", 3, "touches the last one"),
        ("heelflip to smith", 0, "already in this line"),
        ("heelflip to smith", 1, "already in this line"),
        ("smith", 2, "4 dice or more"),
    ],
)
def test_2_a_link_is_longer_and_on_a_new_feature_that_touches_the_last(trick, on, why):
    with pytest.raises(Illegal, match=why):
        two_landed().link(trick, on)


def test_2_a_link_scores_2_more_and_has_one_reroll():
    game = on_the_street().lands("kickflip").link("tre flip", 1)
    assert game.attempt.rerolls == 1
    assert (2, "line") in game.nail().last(Landed).score


def test_2_a_link_pays_its_fee_and_a_skater_at_0_gnar_cannot_link():
    game = on_the_street(MIXED, crew=pair()).with_skater(gnar=1).lands("kickflip", on=1).link("tre flip", GNARLY).nail()
    assert (game.skater.gnar, type(game.prompt)) == (0, Celebrate)


def test_2_a_second_wind_is_offered_first():
    game = on_the_street(MIXED).with_skater(gnar=1).lands("kickflip", on=GNARLY)
    assert game.asks(OfferSecondWind)
    assert game.yes().asks(Linking)


def test_3_with_no_feature_or_no_longer_trick_left_the_skater_rolls_away():
    assert on_the_street().lands("kickflip", on=1).link("tre flip", 0).nail().asks(Celebrate)
    assert on_the_street().lands("tre flip to darkslide").asks(Celebrate)


def test_4_the_line_is_one_clip_worth_its_sum():
    (filmed,) = two_landed().roll_away().claim(clip=True).skater.clips
    assert (filmed.name, filmed.points) == ("Kickflip, Tre Flip", 15)
    assert [(one.feature, one.dice, one.score) for one in filmed.landings] == [(0, (2, 4), 6), (1, (5, 2, 4), 9)]


def test_4_two_kudos_for_two_tricks_or_four_dice_and_otherwise_one():
    games = two_landed(), on_the_street().lands("kickflip to smith"), on_the_street().lands("smith")
    assert [kudos_earned(game.roll_away().state) for game in games] == [2, 2, 1]


def test_5_a_bail_loses_the_line_ticks_kickout_and_slams():
    game = two_landed(crew=pair()).link("heelflip to smith", 2).miss(ones=1)
    assert [landing.score for landing in game.last(LineLost).line] == [6, 9]
    assert (game.skater.clips, game.skater.gnar, game.spot.kickout, game.state.line) == ((), 2, 1, ())
    assert game.prompt == Calling(1)


def test_5_active_guards_tick_once_for_a_whole_line():
    game = two_landed(vibe=1)
    assert (game.spot.kickout, game.roll_away().spot.kickout) == (0, 1)


def test_6_a_trick_is_stale_after_the_same_one_in_this_line_or_anywhere_in_a_clip():
    game = on_the_street().lands("kickflip").link("kickflip to boardslide", 1).nail()
    assert (1, "fresh") not in game.last(Landed).score
    game.roll_away().claim(clip=True).lands("boardslide")
    assert game.last(Landed).score == ((2, "dice"), (3, "clean"))


def test_6_there_is_no_line_from_one_turn_to_the_next():
    with pytest.raises(Illegal, match="one turn"):
        on_the_street().lands("kickflip").roll_away().call("heelflip", line=True)


def test_7_lock_in_and_a_known_spot_cover_only_the_first_trick():
    game = on_the_street(crew=[human(tech=2, flip=3)], fame=5).with_skater(lock_in=True).call("heelflip")
    assert (game.attempt.tech, game.roll(6, 2, 3, 3).land().last(Landed).stomp) == (3, Stomp.LOCK_IN)
    game.link("tre flip", 1)
    assert (game.attempt.tech, game.attempt.lock_in) == (2, False)


def test_7_a_legendary_spot_spares_only_the_first_trick_its_kickout():
    assert on_the_street(fame=6).bails().spot.kickout == 0
    assert on_the_street(fame=6).lands().link("tre flip", 1).miss().spot.kickout == 1


def test_7_b_roll_swaps_whole_lines():
    game = on_the_street().with_skater(clips=(clip(),) * 5).lands("kickflip").link("tre flip", 1).nail()
    assert [one.name for one in game.roll_away().claim(b_roll=1).skater.clips[:2]] == ["Heelflip", "Kickflip, Tre Flip"]


def test_2_a_link_has_its_one_reroll_however_many_were_spent_before_it():
    game = on_the_street().call("kickflip").roll(2, 4, 3).reroll().reroll().land().link("tre flip", 1)
    game.roll(5, 6, 6).reroll(1, 2, to=(3, 3))
    assert [landing.score for landing in game.last(LineLost).line] == [3]


def test_2_a_link_whose_fee_cannot_be_paid_is_no_link():
    game = on_the_street(MIXED, crew=pair()).with_visit(bruised=True).with_skater(gnar=1).lands("kickflip", on=3)
    assert (game.skater.gnar, type(game.prompt)) == (1, Celebrate)
