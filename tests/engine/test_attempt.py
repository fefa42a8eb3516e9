"""Section 3: an attempt."""

import pytest

from osrad_desktop.engine.flow import Faces, Yes
from osrad_desktop.engine.osrad import board
from osrad_desktop.engine.osrad.attempt import Arrange, Bailed, Land, Landed, WorkPool
from osrad_desktop.engine.osrad.calling import Calling, SurpriseMe
from osrad_desktop.engine.osrad.outlook import best_board
from osrad_desktop.engine.record import Illegal, Malformed
from tests.story import GNARLY, HUGE, MIXED, TECHNICAL, TRICKY, at_spot, dwarf, goblin, human, pair


def kickflip(*faces):
    return at_spot(crew=[dwarf()]).call("kickflip").roll(*faces)


def test_a_call_keeps_its_description():
    assert at_spot().lands(note=" over  the cat ").claim(clip=True).skater.clips[0].note == "over the cat"


@pytest.mark.parametrize("feature", [-1, 4])
def test_a_call_names_a_feature_of_this_spot(feature):
    with pytest.raises(Illegal, match="no such feature"):
        at_spot().call("kickflip", on=feature)


@pytest.mark.parametrize(("d6", "name"), [(1, "Laserflip"), (2, "Smith"), (5, "Laserflip"), (6, "Smith")])
def test_surprise_me_rolls_a_kind_and_a_trick_and_only_suggests(d6, name):
    game = at_spot().ready().answer(SurpriseMe())
    assert game.dice == (6, 20)
    assert game.roll(d6, 6).prompt.surprise.name == name
    assert game.call("ollie").attempt.sequence == (4,)


def test_a_surprise_that_does_not_fit_is_rolled_again():
    assert at_spot().ready().answer(SurpriseMe()).roll(1, 20).roll(1, 2).prompt.surprise.name == "Kickflip"


@pytest.mark.parametrize(("trick", "pool"), [("kickflip", 3), ("smith", 4), ("kickflip to smith", 6)])
def test_the_pool_is_the_board_die_and_each_stat_used(trick, pool):
    assert at_spot().call(trick).dice == (6,) * pool


def test_a_call_longer_than_its_pool_is_refused_with_the_reason():
    with pytest.raises(Illegal, match="4 dice, and the pool is only 3"):
        at_spot().call("switch tre flip")


def test_the_fee_is_paid_before_the_roll():
    assert at_spot(MIXED).call("kickflip", on=GNARLY).skater.gnar == 2


def test_the_last_gnar_may_be_paid_and_the_attempt_still_happens():
    game = at_spot(MIXED).with_skater(gnar=1).lands(on=GNARLY)
    assert (game.skater.gnar, game.attempt.landed) == (0, True)


def test_without_the_fee_there_is_no_call():
    with pytest.raises(Illegal, match="costs 2 GNAR"):
        at_spot(MIXED).with_visit(bruised=True).with_skater(gnar=1).call("kickflip", on=GNARLY)


@pytest.mark.parametrize(("layout", "on", "tech"), [(TRICKY, 0, 3), (TRICKY, TECHNICAL, 2), (HUGE, 0, 1)])
def test_technical_takes_one_tech_and_double_technical_two(layout, on, tech):
    assert at_spot(layout).call("kickflip", on=on).attempt.tech == tech


def test_bonuses_are_added_before_tech_stops_at_zero():
    crew = [dwarf()]
    assert at_spot(HUGE, crew=crew, fame=5).call("kickflip").attempt.tech == 1
    assert at_spot(HUGE, crew=crew, fame=5).with_visit(bruised=True).call("kickflip").attempt.tech == 0


@pytest.mark.parametrize("faces", [(2, 4), (2, 4, 4, 4), (2, 4, 7), (0, 2, 4)])
def test_a_roll_must_match_the_dice_asked_for(faces):
    with pytest.raises(Malformed):
        kickflip(*faces)


def test_an_answer_to_another_question_is_refused():
    with pytest.raises(Illegal, match="something else"):
        at_spot().call("kickflip").answer(Yes())
    with pytest.raises(Illegal, match="something else"):
        kickflip(2, 4, 6).answer(Faces((1, 1, 1)))


def test_a_reroll_changes_only_the_dice_thrown():
    assert kickflip(1, 5, 6).reroll(0, 2, to=(3, 2)).attempt.faces == (3, 5, 2)


@pytest.mark.parametrize("dice", [(0, 1, 2), (0, 0), (3,), (-1,)])
def test_a_reroll_throws_up_to_tech_different_dice_of_the_pool(dice):
    with pytest.raises(Illegal):
        kickflip(6, 6, 6).reroll(*dice)


def test_there_are_two_rerolls_and_they_may_be_spent_on_no_dice():
    game = kickflip(2, 4, 6).reroll().reroll()
    with pytest.raises(Illegal, match="no Rerolls left"):
        game.reroll(2)


def test_a_rerolled_die_leaves_the_board():
    assert kickflip(2, 4, 6).lay(0, 1).reroll(0, to=(2,)).attempt.slots == (None, 1)


@pytest.mark.parametrize("slots", [(None, None), (0, None), (1, 0), (2, 1)])
def test_the_whole_sequence_must_lie_in_order(slots):
    with pytest.raises(Illegal):
        kickflip(2, 4, 6).lay(*slots).answer(Land())


@pytest.mark.parametrize("arrangement", [Arrange((0, 0)), Arrange((0, 3)), Arrange((0, 1), (1,))])
def test_a_die_cannot_be_in_two_places(arrangement):
    with pytest.raises(Illegal, match="Each die"):
        kickflip(2, 4, 6).answer(arrangement)


def test_the_board_has_a_slot_for_each_die():
    with pytest.raises(Illegal, match="a slot for each die"):
        kickflip(2, 4, 6).answer(Arrange((0,)))


def test_a_left_over_one_does_not_hurt():
    assert kickflip(1, 4, 2).land().skater.gnar == 4


def test_after_a_reroll_any_spare_die_is_the_free_four():
    game = kickflip(2, 5, 6).reroll(1, to=(1,)).lay(0, 1)
    assert board.shown_faces(game.attempt) == (2, 4, 6)
    assert game.answer(Land()).attempt.rerolls == 1


def test_the_free_four_on_the_opening_roll_spends_a_reroll():
    game = kickflip(2, 5, 6).land()
    assert (game.attempt.rerolls, game.last(Landed).clean) == (1, False)


def test_the_free_four_is_there_after_the_last_reroll():
    assert kickflip(5, 5, 6).reroll(0, to=(3,)).reroll(0, to=(2,)).land().attempt.landed


def test_there_is_no_free_four_while_a_real_one_is_spare():
    with pytest.raises(Illegal, match="real 4"):
        kickflip(2, 4, 6).lay(0, 2).answer(Land())


def test_the_free_four_stands_in_for_nothing_but_the_stomp():
    with pytest.raises(Illegal, match="still needs a 2"):
        kickflip(4, 5, 6).reroll().lay(1, 0).answer(Land())


def test_the_free_four_cannot_hide_a_one():
    game = kickflip(1, 5, 6).reroll().lay(None, 0).bail()
    assert (game.skater.gnar, game.last(Bailed).ones) == (3, 1)


@pytest.mark.parametrize(("on", "ones", "gnar"), [(0, 0, 3), (0, 1, 2), (0, 2, 1), (GNARLY, 0, 2), (GNARLY, 1, 0)])
def test_each_one_in_a_bail_costs_a_gnar_or_two_on_a_gnarly_feature(on, ones, gnar):
    assert at_spot(MIXED).bails(on=on, ones=ones).skater.gnar == gnar


def test_the_one_meant_for_switch_slams_too():
    assert at_spot().call("switch kickflip").roll(1, 6, 4).lay(0, None, 2).bail().skater.gnar == 2


@pytest.mark.parametrize(
    ("trick", "faces", "slot"),
    [
        ("kickflip", (4, 5, 6), 0),
        ("switch kickflip", (2, 4, 6), 0),
        ("switch kickflip", (1, 4, 6), 1),
        ("double flip", (2, 4, 6), 1),
        ("fakie kickflip", (2, 5, 6), 2),
        ("kickflip", (2, 4, 6), 1),
    ],
)
def test_a_bail_names_the_first_slot_that_had_no_die_or_else_the_stomp(trick, faces, slot):
    assert at_spot(crew=[dwarf()]).call(trick).roll(*faces).bail().last(Bailed).missing == slot


def test_a_skater_with_no_hope_left_bails_unasked():
    game = kickflip(6, 6, 6).reroll(0, to=(5,))
    assert game.asks(WorkPool)
    assert game.reroll(0, to=(1,)).last(Bailed).ones == 1


@pytest.mark.parametrize(("spent", "rerolls"), [(0, 2), (1, 2), (2, 1)])
def test_a_line_has_one_reroll_more_than_was_left_up_to_two(spent, rerolls):
    game = kickflip(2, 4, 6)
    for _ in range(spent):
        game.reroll()
    assert game.land().call("heelflip", line=True).attempt.rerolls == rerolls


def test_a_landing_need_not_be_followed_by_a_line():
    assert kickflip(2, 4, 6).reroll().reroll().land().call("heelflip").attempt.rerolls == 2


def test_a_line_is_the_next_turn_and_not_an_extra_one():
    game = at_spot(crew=pair()).lands().claim()
    assert game.prompt == Calling(1)
    assert game.bails().call("heelflip", line=True).attempt.rider == 0


@pytest.mark.parametrize(
    "story",
    [
        pytest.param(lambda: at_spot(), id="no attempt yet"),
        pytest.param(lambda: at_spot().lands().bails(), id="a bail"),
        pytest.param(lambda: at_spot().lands().passes(), id="a pass"),
        pytest.param(lambda: at_spot().lands().claim().move_on(1).arrive(), id="moving on"),
        pytest.param(lambda: at_spot().lands().claim().next_morning(), id="the night"),
        pytest.param(
            lambda: at_spot(crew=pair()).lands().claim().with_skater(gnar=0).passes().lands().claim(hype=0),
            id="a lost turn",
        ),
    ],
)
def test_there_is_no_line_after(story):
    with pytest.raises(Illegal, match="A line follows"):
        story().call("heelflip", line=True)


def test_a_line_is_the_skaters_own():
    with pytest.raises(Illegal, match="A line follows"):
        at_spot(crew=[human(), dwarf()]).lands().call("heelflip", line=True)


def test_a_clean_landing_spends_no_reroll():
    assert kickflip(2, 4, 6).land().attempt.rerolls == 2


def test_without_lock_in_a_spare_two_is_only_the_free_four():
    assert kickflip(2, 2, 6).lay(0, 1).answer(Land()).last(Landed).stomp is board.Stomp.FREE


def test_a_die_that_stood_in_for_the_stomp_comes_off_when_a_real_four_is_rolled():
    assert kickflip(2, 5, 6).lay(0, 1).reroll(2, to=(4,)).attempt.slots == (0, None)


def test_laying_out_leaves_the_dice_that_are_already_in_place():
    assert board.laid_out(kickflip(2, 2, 4).lay(1, None).attempt) == (1, 2)


def test_a_die_goes_to_the_slot_that_wants_its_face_before_the_stomp():
    attempt = at_spot().call("fakie kickflip").roll(1, 1, 2).attempt
    assert [board.slot_for(attempt, die) for die in range(3)] == [2, 2, 0]


def test_rerolls_are_no_hope_without_tech():
    assert at_spot(HUGE, crew=[dwarf()]).call("kickflip").roll(6, 6, 6).told(Bailed)


def test_the_best_reroll_leaves_a_die_on_the_deck_when_its_twin_is_loose():
    for kept in (0, 2):
        game = at_spot(crew=[goblin(flip=2, grind=2, tech=3)]).call("shuvit to 50-50").roll(6, 4, 6, 2, 5)
        game.answer(Arrange((None, kept, 1)))
        assert best_board(game.state) == ((None, kept, 1), (2 - kept, 3, 4))
