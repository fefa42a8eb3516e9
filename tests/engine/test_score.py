"""Section 4: score, clips, Kudos and the Second Wind."""

import pytest

from osrad_desktop.engine.osrad.attempt import Land, Landed
from osrad_desktop.engine.osrad.challenge import Challenger, LegendStayedAway
from osrad_desktop.engine.osrad.gnar import OfferSecondWind, SecondWind, ShrugOff, Stake, why_not_second_wind
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.engine.record import Illegal
from tests.story import GNARLY, HUGE, MIXED, PLAIN, TECHNICAL, TRICKY, at_spot, clip, goblin, pair


def scrappy(game, trick="kickflip", **call):
    """Land it, but not clean."""
    sequence = game.call(trick, **call).attempt.sequence
    return game.roll(*(*sequence, *[3] * 6)[: game.attempt.pool]).reroll().land()


@pytest.mark.parametrize(("trick", "points"), [("ollie", 2), ("fakie kickflip", 4), ("switch tre flip to smith", 7)])
def test_a_fresh_trick_scores_its_dice_and_one_more(trick, points):
    assert scrappy(at_spot(), trick).attempt.points == points


@pytest.mark.parametrize(
    ("clipped", "trick", "fresh"),
    [
        ("kickflip", "kickflip", False),
        ("kickflip", "switch kickflip", False),
        ("kickflip", "smith to kickflip", False),
        ("fakie kickflip to smith", "smith", False),
        ("kickflip", "5-0", True),
        ("kickflip to smith", "heelflip to 5-0", True),
    ],
)
def test_a_trick_is_fresh_when_no_part_of_it_is_clipped(clipped, trick, fresh):
    assert ((1, "fresh") in at_spot().with_skater(clips=(clip(clipped),)).lands(trick).attempt.score) is fresh


def test_a_friends_clip_or_an_unclipped_landing_leaves_a_trick_fresh():
    assert (1, "fresh") in at_spot(crew=pair()).lands().lands().claim(clip=True).lands().attempt.score


@pytest.mark.parametrize(
    ("layout", "on", "bonus"),
    [(PLAIN, 0, 0), (MIXED, GNARLY, 2), (TRICKY, TECHNICAL, 2), (HUGE, 0, 2), ("6 6 6 4", "City Gate Kinked Rail", 4)],
)
def test_gnarly_and_technical_each_add_two(layout, on, bonus):
    assert scrappy(at_spot(layout), on=on).attempt.points == 3 + bonus


def test_a_line_adds_two():
    assert scrappy(at_spot().lands(), line=True).attempt.points == 3 + 2


def test_a_clean_landing_adds_three():
    assert at_spot().lands().attempt.points == 3 + 3


def test_a_clip_records_the_day_spot_feature_trick_dice_and_score():
    game = at_spot().call_it_a_day().go_to(2).arrive().passes().lands("smith", on=3).claim(clip=True)
    assert game.skater.clips == (Clip(2, 1, 2, 3, read_trick("smith"), (2, 5, 4), 7),)


def test_a_clip_keeps_its_score_when_the_trick_is_clipped_again():
    game = at_spot().lands().claim(clip=True).lands().claim(clip=True)
    assert [one.points for one in game.skater.clips] == [6, 5]


def test_there_are_five_clip_slots():
    game = at_spot().with_skater(clips=(clip(),) * 4).lands().claim(clip=True).lands()
    with pytest.raises(Illegal, match="full"):
        game.claim(clip=True)


def test_a_trick_of_three_points_earns_one_kudos():
    game = scrappy(at_spot())
    with pytest.raises(Illegal, match="one Kudos"):
        game.claim(lock_in=True, lantern=True)
    assert game.claim(clip=True, lock_in=True).skater.lock_in


def test_three_dice_earn_one_kudos_whatever_they_score():
    game = at_spot().lands("smith")
    assert game.attempt.points == 7
    with pytest.raises(Illegal, match="one Kudos"):
        game.claim(lock_in=True, lantern=True)


def test_four_dice_earn_two_kudos_with_no_bonus_at_all():
    game = at_spot().with_skater(gnar=1, clips=(clip("smith"),)).call("switch smith").roll(1, 2, 5, 3).land()
    assert game.attempt.points == 4
    with pytest.raises(Illegal, match="two Kudos"):
        game.claim(lock_in=True, lantern=True, hype=0)
    assert game.claim(lock_in=True, lantern=True).skater.lantern


def test_b_roll_replaces_a_clip():
    game = at_spot().with_skater(clips=(clip(), clip("smith"))).lands().claim(b_roll=0)
    assert [one.trick.name for one in game.skater.clips] == ["Kickflip", "Smith"]


@pytest.mark.parametrize("claim", [{"clip": True, "b_roll": 0}, {"b_roll": 1}, {"b_roll": -1}])
def test_b_roll_needs_an_unclipped_trick_and_a_clip_to_replace(claim):
    with pytest.raises(Illegal):
        at_spot().with_skater(clips=(clip(),)).lands().claim(**claim)


def test_get_hype_lifts_a_friend_off_zero_in_time_for_their_turn():
    game = at_spot(crew=pair()).with_skater(1, gnar=0).lands().claim(hype=1)
    assert (game.state.skaters[1].gnar, game.prompt.seat) == (1, 1)


@pytest.mark.parametrize("seat", [0, 1, -1])
def test_get_hype_needs_a_skater_who_is_hurt(seat):
    with pytest.raises(Illegal):
        at_spot().lands().claim(hype=seat)


def locked_in():
    return at_spot(fame=1).lands().claim(lock_in=True)


def test_lock_in_makes_a_spare_two_a_clean_stomp():
    assert locked_in().call("heelflip").roll(6, 5, 2).land().last(Landed).clean


def test_lock_in_cannot_use_the_two_that_the_trick_needs():
    assert not locked_in().call("kickflip").roll(2, 5, 6).land().last(Landed).clean
    with pytest.raises(Illegal):
        locked_in().call("kickflip").roll(2, 5, 6).lay(1, 0).answer(Land())


def test_lock_in_waits_for_the_next_attempt_and_lasts_only_for_that():
    game = locked_in().passes().next_morning().call("kickflip")
    assert game.attempt.lock_in
    assert not game.miss().call("kickflip").attempt.lock_in


def test_light_it_up_is_once_a_weekend_even_when_the_lantern_is_spent():
    game = at_spot().lands().claim(lantern=True).next_morning().yes().lands()
    with pytest.raises(Illegal, match="one Lantern"):
        game.claim(lantern=True)


def test_a_crew_of_one_has_one_second_wind_a_day_which_does_not_carry_over():
    game = at_spot().next_morning().bails(ones=2).answer(SecondWind())
    assert game.skater.gnar == 2
    with pytest.raises(Illegal, match="one a day"):
        game.answer(SecondWind())
    assert game.next_morning().bails(ones=1).answer(SecondWind()).skater.gnar == 3


def test_a_bot_counts_as_crew_so_there_is_no_second_wind():
    with pytest.raises(Illegal, match="crew of one"):
        at_spot(crew=pair(), bots=[1]).bails(ones=1).answer(SecondWind())


def test_a_second_wind_cannot_pass_full_gnar():
    with pytest.raises(Illegal, match="already full"):
        at_spot().answer(SecondWind())


def test_a_second_wind_is_not_taken_during_an_attempt():
    with pytest.raises(Illegal, match="between attempts"):
        at_spot().bails(ones=1).call("kickflip").answer(SecondWind())


def test_a_second_wind_waits_until_a_slam_has_done_its_damage():
    game = at_spot(crew=[goblin()]).with_skater(gnar=1).bails(ones=2)
    assert game.asks(ShrugOff)
    assert "between attempts" in why_not_second_wind(game.state)
    with pytest.raises(Illegal, match="between attempts"):
        game.answer(SecondWind())
    assert game.no().yes().skater.gnar == 1


def test_a_second_wind_is_offered_before_the_day_ends():
    assert at_spot().bails(ones=3).prompt == OfferSecondWind(Stake.DAY)
    assert at_spot().bails(ones=3).yes().state.day == 1
    assert at_spot().bails(ones=3).no().state.day == 2


def test_a_second_wind_is_not_offered_when_night_falls_anyway():
    assert at_spot().with_state(daylight=5).bails(ones=3).state.day == 2


def test_a_second_wind_is_offered_before_a_legend_stays_away():
    def spent():
        return at_spot(MIXED, fame=5).with_skater(gnar=1).lands(on=GNARLY).claim()

    assert spent().prompt == OfferSecondWind(Stake.LEGEND)
    assert spent().yes().asks(Challenger)
    assert spent().no().told(LegendStayedAway)
