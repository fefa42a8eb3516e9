"""What the app puts forward."""

from statistics import mean

import pytest

from osrad_desktop.engine.osrad.book import GRINDS, OLLIE, Approach, Book, Trick, every_trick
from osrad_desktop.engine.osrad.call import call_odds, why_not_call
from osrad_desktop.engine.osrad.kudos import Claim
from osrad_desktop.engine.osrad.odds import odds
from osrad_desktop.engine.osrad.skater import spreads
from osrad_desktop.engine.osrad.state import Call
from osrad_desktop.play.osrad.bets import Bookmaker
from osrad_desktop.play.osrad.suggest import best_claim, open_features, plain_feature, typed_calls
from osrad_desktop.play.osrad.worth import point_buys
from tests.pupils import follows_the_coach, picks_any_card, solo
from tests.story import GNARLY, MIXED, at_spot, clip, dwarf, elf, halfling, human, in_sk8, on_the_street, pair


def cards(state, feature=0, approach=Approach.NORMAL):
    return Bookmaker(state, 0).cards(feature, approach)


@pytest.mark.parametrize("approach", Approach)
def test_the_cards_are_legal_and_differ_in_length_for_every_spread_of_stats(approach):
    for profile in spreads(elf()) + spreads(human()):
        for game in (at_spot(crew=[profile]), on_the_street(crew=[profile]), in_sk8(crew=[profile], legend=7)):
            bets = cards(game.state, 0, approach)
            assert len({len(bet.dice) for bet in bets}) == len(bets) >= 2
            assert {bet.call.trick.approach for bet in bets} == {approach}
            assert not any(why_not_call(game.state, 0, bet.call) for bet in bets)
            assert Trick((OLLIE,)) not in [bet.call.trick for bet in bets]


def test_the_cards_go_from_safe_to_wild_and_change_with_the_round():
    game = at_spot()
    safe, middle, wild = bets = cards(game.state)
    assert safe.odds.land > 0.7 > middle.odds.land > wild.odds.land
    assert safe.points < middle.points < wild.points
    assert [bet.call for bet in cards(game.passes().state)] != [bet.call for bet in bets]


@pytest.mark.parametrize("approach", Approach)
@pytest.mark.parametrize("profile", spreads(elf())[::3] + spreads(halfling())[::3])
def test_no_call_in_the_book_has_more_merit_than_the_best_card(profile, approach):
    full = tuple(clip(name, score=7) for name in ("kickflip", "smith", "heelflip", "50-50", "shuvit"))
    games = at_spot(MIXED, crew=[profile]), at_spot(MIXED, crew=[profile]).with_skater(clips=full, lock_in=True)
    for state in (game.state for game in (*games, in_sk8(crew=[profile], legend=3))):
        bookmaker = Bookmaker(state, 0, thorough=True)
        calls = [Call(trick, 1) for trick in every_trick(approach) if trick != Trick((OLLIE,))]
        best = max(bookmaker.bet(call).merit for call in calls if not why_not_call(state, 0, call))
        assert max(bet.merit for bet in bookmaker.cards(1, approach)) == pytest.approx(best)


@pytest.mark.parametrize(("weakest", "adds"), [(3, 1), (4, 0), (8, 0)])
def test_a_call_adds_only_what_it_has_over_the_weakest_clip_of_a_full_part(weakest, adds):
    game = at_spot()
    smith = Call(Trick((GRINDS[5],)), 0)
    assert Bookmaker(game.state, 0).bet(smith).adds == 4
    game.with_skater(clips=(clip(score=weakest), *[clip(score=9)] * 4))
    assert Bookmaker(game.state, 0).bet(smith).adds == adds


def test_in_sk8_a_bet_has_both_sides_chances():
    state, call = in_sk8(legend=3).state, Call(Trick((GRINDS[5],)), 0)
    mine, theirs = (call_odds(state, rider, call).land for rider in (0, state.game.legend))
    bet = Bookmaker(state, 0).bet(call)
    assert bet.odds.land == mine != theirs == bet.theirs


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


def test_the_cards_pass_over_what_is_already_clipped():
    game = at_spot()
    first = cards(game.state)[0].call.trick
    bets = cards(game.with_skater(clips=(clip(first.name),)).state)
    assert first.parts[0] not in {part for bet in bets for part in bet.call.trick.parts}


def test_the_cards_leave_out_what_has_been_set():
    game = in_sk8().legend_calls(2).miss()
    for _ in range(12):
        game.lands(cards(game.state)[0].call.name).claim().nail()
        assert not {bet.call.trick for bet in cards(game.state)} & set(game.state.game.sets)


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
    game = at_spot(crew=pair()).with_skater(gnar=2).with_skater(1, gnar=0).lands("tre flip to 5-0")
    assert best_claim(game.state, 0) == Claim(clip=True, hype=1, lantern=True)


@pytest.mark.parametrize(("weakest", "b_roll"), [(5, 3), (6, None)])
def test_the_best_claim_swaps_out_the_weakest_clip_only_for_a_better_one(weakest, b_roll):
    game = at_spot().with_skater(clips=tuple(clip(score=score) for score in (9, 9, 9, weakest, 9))).lands()
    assert best_claim(game.state, 0).b_roll == b_roll


def test_under_street_rules_the_plain_feature_leaves_room_for_a_line_of_three():
    state = on_the_street("3 55 3", crew=[elf()]).state
    assert {area.feature.bonus for area in state.spot.areas[::2]} == {state.spot.areas[1].feature.bonus} == {0}
    assert plain_feature(state, 0) != 1
