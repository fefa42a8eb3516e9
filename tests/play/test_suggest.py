"""What the app puts forward."""

import pytest

from osrad_desktop.engine.osrad.book import Approach
from osrad_desktop.engine.osrad.call import why_not_call
from osrad_desktop.engine.osrad.kudos import Claim
from osrad_desktop.engine.osrad.skater import spreads
from osrad_desktop.engine.osrad.state import Call
from osrad_desktop.play.osrad.suggest import best_claim, open_features, plain_feature, six_calls, typed_calls
from tests.story import GNARLY, MIXED, at_spot, clip, dwarf, elf, human, in_sk8, pair


@pytest.mark.parametrize("approach", Approach)
def test_six_calls_are_distinct_and_legal_for_every_spread_of_stats(approach):
    for profile in spreads(elf()) + spreads(human()):
        for game in (at_spot(crew=[profile]), in_sk8(crew=[profile], legend=7)):
            calls = six_calls(game.state, 0, approach)
            assert len(set(calls)) == len(calls) == 6
            assert {trick.approach for trick in calls} == {approach}
            assert [why_not_call(game.state, 0, Call(trick, 0)) for trick in calls] == [None] * 6


def test_six_calls_are_three_singles_then_three_combos_and_change_with_the_round():
    game = at_spot()
    calls = six_calls(game.state, 0, Approach.NORMAL)
    assert [trick.combo for trick in calls] == [False] * 3 + [True] * 3
    assert six_calls(game.passes().state, 0, Approach.NORMAL) != calls


def test_six_calls_pass_over_what_is_already_clipped():
    game = at_spot()
    first = six_calls(game.state, 0, Approach.NORMAL)[0]
    calls = six_calls(game.with_skater(clips=(clip(first.name),)).state, 0, Approach.NORMAL)
    assert first.parts[0] not in {part for trick in calls for part in trick.parts}


def test_six_calls_leave_out_what_has_been_set():
    game = in_sk8().legend_calls(2).miss()
    for _ in range(12):
        game.lands(six_calls(game.state, 0, Approach.NORMAL)[0].name).claim().nail()
        assert not set(six_calls(game.state, 0, Approach.NORMAL)) & set(game.state.game.sets)


@pytest.mark.parametrize(
    ("typed", "name"),
    [("kick", "fakie Kickflip"), ("hurrikane", "fakie Hurricane"), ("switch tre to smi", "switch Tre Flip to Smith")],
)
def test_half_typed_words_put_the_likeliest_call_first(typed, name):
    assert typed_calls(typed, Approach.FAKIE)[0].name == name


def test_a_feature_whose_fee_cannot_be_paid_is_not_open():
    game = at_spot(MIXED).with_visit(bruised=True).with_skater(gnar=1)
    assert set(open_features(game.state, 0)) == {0, 1, 2, 3} - {game.feature(GNARLY)}


def test_the_plain_feature_has_no_penalty_but_an_elf_gets_technical_for_free():
    assert plain_feature(at_spot("3 3 2 2", crew=[dwarf()]).state, 0) == 1
    assert plain_feature(at_spot("2 2 3 3", crew=[elf()]).state, 0) == 3


def test_the_best_claim_clips_and_lifts_a_friend_off_zero():
    game = at_spot(crew=pair()).with_skater(gnar=2).with_skater(1, gnar=0).lands()
    assert best_claim(game.state, 0) == Claim(clip=True, hype=1, lantern=True)


@pytest.mark.parametrize(("weakest", "b_roll"), [(5, 3), (6, None)])
def test_the_best_claim_swaps_out_the_weakest_clip_only_for_a_better_one(weakest, b_roll):
    game = at_spot().with_skater(clips=tuple(clip(score=score) for score in (9, 9, 9, weakest, 9))).lands()
    assert best_claim(game.state, 0).b_roll == b_roll
