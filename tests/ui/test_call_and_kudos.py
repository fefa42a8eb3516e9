from osrad_desktop.engine.osrad.consequences import DockClip
from osrad_desktop.engine.osrad.sk8 import Sk8Ended
from tests.story import at_spot, challenged, clip, human, in_sk8, pair


def test_a_friend_at_no_gnar_is_the_first_suggestion_for_get_hype(you):
    game = at_spot(crew=[*pair(), human("Tam")]).with_skater(0, gnar=1).with_skater(2, gnar=0).lands()
    assert [skater.gnar for skater in you.sit_down_to(game).press("Space").state.skaters] == [1, 3, 1]


def test_b_roll_replaces_the_clip_that_is_picked(you):
    game = at_spot().with_skater(clips=tuple(clip(score=score) for score in (5, 2, 9, 4, 8))).lands()
    you.sit_down_to(game).click("9").press("Space")
    assert [one.points for one in you.state.skaters[0].clips] == [5, 2, 6, 4, 8]


def test_everything_can_be_declined(you):
    you.sit_down_to(at_spot().lands()).press("C", "4").click("Carry on")
    skater = you.state.skaters[0]
    assert (skater.clips, skater.lock_in, skater.lantern) == ((), False, False)


def test_a_second_wind_is_taken_from_the_skaters_card(you):
    you.sit_down_to(at_spot().bails(ones=1)).click("Second Wind")
    assert (you.state.skaters[0].gnar, you.state.second_wind) == (3, False)


def test_a_legend_is_picked_but_not_tony_before_day_3(you):
    you.sit_down_to(challenged())
    assert you.why_not("Tony Goblioni") == "Tony skates only on day 3."
    assert you.click("The Old Orc").sees("The Old Orc steps up")


def test_conceding_asks_first_and_being_filmed_costs_the_clip_that_is_picked(you):
    game = in_sk8().with_skater(clips=(clip(score=5), clip("shuvit", 9))).legend_calls(2).nail()
    you.sit_down_to(game).click("Concede")
    assert not you.screen.table.log
    you.dice.next = [6]
    you.press("Y", "Space", "Space")
    assert isinstance(you.screen.table.log[0], Sk8Ended)
    assert isinstance(you.state.prompt, DockClip)
    assert you.click("Shuvit").press("Space").state.skaters[0].total == 11
