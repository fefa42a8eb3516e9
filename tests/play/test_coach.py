"""The coach, against a full search and against many attempts through the real engine."""

from dataclasses import replace
from itertools import combinations, combinations_with_replacement
from math import sqrt
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osrad_desktop.engine.osrad import board, freestyle, odds, outlook
from osrad_desktop.engine.osrad.attempt import Aim, Arrange, Bailed, Landed, Lucky, ThrowPool, WorkPool
from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Approach, Trick
from osrad_desktop.engine.osrad.call import call_odds
from osrad_desktop.engine.osrad.calling import SendIt
from osrad_desktop.engine.osrad.features import feature_of
from osrad_desktop.engine.osrad.state import Call
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.play.osrad import advice, coach
from osrad_desktop.play.osrad.glossary import about
from tests.engine.test_odds import CALLS, after_reroll, average
from tests.story import TECHNICAL, TRICKY, Story, at_spot, dwarf, elf, halfling, human, new_game


def mark(game, *dice):
    return game.answer(Arrange(game.attempt.slots, dice))


def in_freestyle(game):
    return game.ready().with_state(house=replace(game.state.house, freestyle=True))


@pytest.mark.parametrize(("sequence", "pool"), CALLS)
def test_the_odds_of_any_reroll_match_brute_force(sequence, pool):
    for thrown, tech, left in ((1, 1, 0), (1, 2, 1), (2, 2, 0), (2, 2, 1), (pool, 4, 1)):
        for kept in combinations_with_replacement(range(1, 7), pool - thrown):
            land, safe = after_reroll(sequence, kept, thrown, tech, left)
            assert odds.chances_keeping(sequence, kept, thrown, tech, left) == pytest.approx((land, -safe), abs=1e-12)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.tuples(*[st.integers(1, 6)] * 4), st.sets(st.integers(0, 3), min_size=1, max_size=3))
def test_the_marked_dice_of_a_real_attempt_have_those_odds(faces, dice):
    game = mark(at_spot().call("smith").roll(*faces), *sorted(dice))
    kept = tuple(sorted(face for die, face in enumerate(faces) if die not in dice))
    land, safe = after_reroll((2, 5, 4), kept, len(dice), 3, 1)
    shown = advice.prospects(game.state, settled=True)
    assert shown.odds == pytest.approx((land, 0, -safe))
    assert shown.best.land >= shown.odds.land
    assert advice.prospects(game.reroll(*dice).state, settled=True).odds == shown.odds


@pytest.mark.parametrize("faces", [(1, 1, 4), (1, 4, 4), (1, 2, 4), (1, 1, 1)])
def test_so_do_they_in_freestyle(faces):
    game = in_freestyle(at_spot(crew=[dwarf()])).answer(SendIt(Call(read_trick("kickflip"), 0, freestyle=True)))

    def worth(pool, rerolls):
        # Of three dice, any 2, 3, 5 or 6 spells a flip.
        if {2, 3, 5, 6} & set(pool):
            return 1, 0
        keeps = [kept for size in (1, 2) for kept in combinations(pool, size)] if rerolls else []
        return max([(0, -(1 in pool)), *(average(kept, 3 - len(kept), lambda new: worth(new, 0)) for kept in keeps)])

    game.roll(*faces)
    for dice in [*combinations(range(3), 1), *combinations(range(3), 2)]:
        kept = tuple(face for die, face in enumerate(faces) if die not in dice)
        land, safe = average(kept, len(dice), lambda new: worth(new, 1))
        assert outlook.marked_odds(mark(game, *dice).state) == pytest.approx((land, 0, -safe))


def follow_the_coach(game, dice):
    """Whether the attempt lands, is clean, and Slams."""
    while game.asks(ThrowPool | WorkPool):
        state = game.state
        if game.asks(ThrowPool):
            game.roll(*dice.choices(range(1, 7), k=len(game.dice)))
        elif outlook.landable(state):
            if game.attempt.call.freestyle and outlook.clean(state):
                for trick in freestyle.spelt(state):
                    if board.is_clean(game.answer(Aim(trick)).attempt):
                        break
            game.land()
        elif coach.lucky_pays(state):
            game.answer(Lucky())
        elif again := outlook.best_board(state)[1]:
            game.reroll(*again)
        else:
            game.bail()
    end = game.last(Landed | Bailed)
    return (True, end.clean, False) if isinstance(end, Landed) else (False, False, end.ones > 0)


SCENES = {
    "a Human": lambda: (at_spot().ready(), "kickflip to smith", {}),
    "an Elf on a Technical feature": lambda: (at_spot(TRICKY, crew=[elf()]).ready(), "smith", {"on": TECHNICAL}),
    "Lock In": lambda: (at_spot().ready().with_skater(lock_in=True), "boardslide", {}),
    "a line": lambda: (at_spot().ready().with_skater(line=0), "switch 5-0", {"line": True}),
    "Lucky": lambda: (at_spot(crew=[halfling()]).ready(), "smith", {}),
    "Freestyle": lambda: (in_freestyle(at_spot(crew=[halfling()])), "fakie kickflip", {"freestyle": True}),
}


@pytest.mark.parametrize("scene", SCENES)
def test_the_odds_are_the_rates_of_many_real_attempts(scene):
    (game, trick, how), dice, tries = SCENES[scene](), Random(5), 4000
    call = Call(read_trick(trick), game.feature(how.pop("on", 0)), **how)
    promised = call_odds(game.state, 0, call)
    assert coach.best_odds(game.answer(SendIt(call)).state) == promised
    results = [follow_the_coach(Story(game.state), dice) for _ in range(tries)]
    for chance, column in zip(promised, zip(*results, strict=True), strict=True):
        assert sum(column) / tries == pytest.approx(chance, abs=3.5 * sqrt(chance * (1 - chance) / tries))


@pytest.mark.parametrize(
    ("skater", "faces", "said"),
    [
        (human(), (2, 5, 4, 6), "Lay them out and stomp it. It is all there, and clean for +3."),
        (human(), (2, 5, 3, 6), "Lay them out and stomp it. It is all there."),
        (human(), (2, 6, 6, 3), "Reroll a 3 and two 6s. You need a 5, and the trick has no use for those."),
        (human(), (2, 6, 6, 4), "Reroll a 4 and two 6s. You need a 5, and after a Reroll any spare die can be the"),
        (halfling(), (1, 1, 6, 3), "Use Lucky (K)."),
    ],
)
def test_the_best_choice_comes_with_its_reason(skater, faces, said):
    assert coach.best_choice(at_spot(crew=[skater]).call("smith").roll(*faces).state).startswith(said)


def test_a_lost_trick_sheds_its_1s_or_bails():
    def lost(*faces):
        game = at_spot(crew=[halfling(flip=3, grind=3, tech=1)]).call("smith").roll(*faces, 6)
        return coach.best_choice(game.reroll(3, to=(6,)).state)

    assert lost(1, 3, 3) == "Reroll a 1. It cannot land now, so shed 1s to dodge a Slam."
    assert lost(3, 3, 3) == "Bail (B). No Reroll can land it."
    assert lost(1, 1, 3) == "Bail (B). No Reroll can land it and the Slam cannot be dodged."


def test_a_technical_feature_is_worth_more_to_an_elf_and_a_plain_street_adds_nothing():
    state = new_game([elf(), dwarf()]).state
    prices = coach.prices(state)
    assert prices[0, 0][0] == prices[0, 0][1]
    assert prices[1, 2][0] == prices[0, 2][0] > prices[1, 2][1]
    assert coach.layout_worth(state, prices, [feature_of(7)]).words == f"Worth {prices[0, 0][0]:.1f} a try (+0.0)"
    assert f"Worth {prices[0, 2][0]:.1f}" in coach.layout_worth(state, prices, [feature_of(7), feature_of(18)]).words


def test_each_trick_has_a_line_of_its_own():
    assert len({about(Trick((part,))) for part in FLIPS + GRINDS}) == 40
    said = about(Trick((FLIPS[1], GRINDS[5]), Approach.FAKIE))
    assert all(words in said for words in (about(Trick((FLIPS[1],))), "Smith: ", "A combo", "Fakie is"))
