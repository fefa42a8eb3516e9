"""What the app puts forward."""

from statistics import mean

import pytest

from osrad_desktop.engine.osrad.book import GRINDS, OLLIE, Approach, Book, Trick, every_trick
from osrad_desktop.engine.osrad.call import call_odds, why_not_call
from osrad_desktop.engine.osrad.kudos import Claim
from osrad_desktop.engine.osrad.odds import odds
from osrad_desktop.engine.osrad.score import score
from osrad_desktop.engine.osrad.skater import spreads
from osrad_desktop.engine.osrad.state import Call
from osrad_desktop.play.osrad.suggest import best_claim, open_features, plain_feature, six_calls, typed_calls
from osrad_desktop.play.osrad.worth import gain, merit, point_buys
from tests.pupils import follows_the_coach, picks_any_card, solo
from tests.story import GNARLY, MIXED, at_spot, clip, dwarf, elf, halfling, human, in_sk8, pair


@pytest.mark.parametrize("approach", Approach)
def test_six_calls_are_distinct_and_legal_for_every_spread_of_stats(approach):
    for profile in spreads(elf()) + spreads(human()):
        for game in (at_spot(crew=[profile]), in_sk8(crew=[profile], legend=7)):
            calls = six_calls(game.state, 0, approach)
            assert len(set(calls)) == len(calls) == 6
            assert {trick.approach for trick in calls} == {approach}
            assert [why_not_call(game.state, 0, Call(trick, 0)) for trick in calls] == [None] * 6


def test_six_calls_go_from_safe_to_wild_and_change_with_the_round():
    game = at_spot()
    calls = six_calls(game.state, 0, Approach.NORMAL, 0)
    lands = [call_odds(game.state, 0, Call(trick, 0)).land for trick in calls]
    assert lands == sorted(lands, reverse=True)
    assert lands[0] > 0.75 > 0.4 > lands[-1]
    assert six_calls(game.passes().state, 0, Approach.NORMAL, 0) != calls


@pytest.mark.parametrize("approach", Approach)
@pytest.mark.parametrize("profile", spreads(elf())[::3] + spreads(halfling())[::3])
def test_no_call_in_the_book_has_more_merit_than_the_best_card(profile, approach):
    full = tuple(clip(name, score=7) for name in ("kickflip", "smith", "heelflip", "50-50", "shuvit"))
    games = at_spot(MIXED, crew=[profile]), at_spot(MIXED, crew=[profile]).with_skater(clips=full, lock_in=True)
    for state in (game.state for game in (*games, in_sk8(crew=[profile], legend=3))):
        legal = [trick for trick in every_trick(approach) if not why_not_call(state, 0, Call(trick, 1))]
        six = six_calls(state, 0, approach, 1)
        best_card, best = (max(merit(state, 0, Call(trick, 1)) for trick in tricks) for tricks in (six, legal))
        assert best_card == pytest.approx(best)
        assert sum(trick.parts == (OLLIE,) for trick in six) <= 1


def test_a_call_gains_only_what_it_adds_to_a_full_part():
    game, ollie = at_spot(), Call(Trick((OLLIE,)), 0)
    clean = 1 - (5 / 6) ** (1 + game.state.skaters[0].profile.flip)
    worth = sum(line.amount for line in score(game.state, 0, ollie))
    assert gain(game.state, 0, ollie) == pytest.approx(worth + 3 * clean)
    game.with_skater(clips=(clip(score=worth + 1),) * 5)
    assert gain(game.state, 0, ollie) == pytest.approx(2 * clean)


def test_in_sk8_a_call_gains_the_chance_of_a_letter():
    state, call = in_sk8(legend=3).state, Call(Trick((GRINDS[5],)), 0)
    mine, theirs = (call_odds(state, rider, call).land for rider in (0, state.game.legend))
    assert gain(state, 0, call) == pytest.approx(mine * (1 - theirs))


def test_a_bot_that_follows_the_coach_outscores_one_that_picks_any_card():
    coached, other = (
        mean(solo(seed, choose).state.skaters[0].total for seed in range(40))
        for choose in (follows_the_coach, picks_any_card)
    )
    assert coached > other + 2


def test_a_point_is_explained_by_the_odds_that_it_buys():
    lands = [odds((2, 5, 4), pool, 2).land for pool in (3, 4)]
    assert point_buys(human(flip=3, grind=2, tech=2), "grind", Book()) == "Smith lands {:.0%}; at 3, {:.0%}".format(
        *lands
    )


def test_six_calls_pass_over_what_is_already_clipped():
    game = at_spot()
    first = six_calls(game.state, 0, Approach.NORMAL)[1]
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
