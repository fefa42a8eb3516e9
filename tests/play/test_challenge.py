"""Challenge codes and medals."""

from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osrad_desktop.engine.flow import Throw
from osrad_desktop.engine.osrad.state import Medal, Purpose, RuleSet
from osrad_desktop.engine.record import Malformed
from osrad_desktop.play.osrad.challenge_code import code_for, fated, read_code, roll_code
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.medals import THRESHOLDS, medal_of
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from tests.seasons import play_out
from tests.story import at_spot, clip, new_game, pair

CODE = code_for(date(2027, 1, 4))


def first_dice(code, seed, players=1):
    """The first die of each roll in a weekend, by purpose."""
    dice, rolled = Random(seed), defaultdict(list)
    table = Table.start(OSRAD, replace(roll_weekend(dice, players, range(players)), challenge=code), None, dice)
    answer = table.answer

    def noting(said):
        if isinstance(prompt := table.state.prompt, Throw):
            rolled[prompt.roll(table.state).purpose].append(said.faces[0])
        return answer(said)

    table.answer = noting
    play_out(table)
    return rolled


def agree(ours, theirs):
    return all(one == other for one, other in zip(ours, theirs, strict=False))


def test_a_code_gives_everyone_the_same_city_and_their_own_throws():
    ours, *others = (first_dice(CODE, seed, players) for seed, players in enumerate((4, 1, 2, 4)))
    for theirs in others:
        for purpose in (Purpose.SPOT, Purpose.VIBE, Purpose.FAME, Purpose.CHALLENGER):
            assert ours[purpose] and theirs[purpose] and agree(ours[purpose], theirs[purpose])
        assert not agree(ours[Purpose.POOL], theirs[Purpose.POOL])
    assert first_dice(roll_code(Random(1)), 0, 4)[Purpose.SPOT][:3] != ours[Purpose.SPOT][:3]


def test_a_date_and_its_code_mean_the_same_in_every_release():
    assert (CODE, fated(replace(new_game().state, challenge=CODE))) == ("426-4JA", (1, 4, 5, 6))


def test_the_dates_have_different_codes_whose_dice_are_fair():
    codes = {code_for(date(2027, 1, 1) + timedelta(days)) for days in range(1500)}
    faces = Counter(face for code in codes for face in fated(replace(new_game().state, challenge=code)))
    assert len(codes) == 1500
    assert sum((faces[face] - 1000) ** 2 / 1000 for face in range(1, 7)) < 15


def test_real_dice_leave_the_city_to_the_code():
    state = replace(new_game().state, real_dice=True)
    assert (OSRAD.real_dice(state), OSRAD.real_dice(replace(state, challenge=CODE))) == (True, False)


@settings(derandomize=True, max_examples=50)
@given(st.randoms(), st.sampled_from(["", " ", "–", "_", " - "]))
def test_a_code_is_read_however_it_is_typed_and_one_slip_is_caught(whim, dash):
    code = roll_code(whim)
    assert read_code(f" {code.replace('-', dash).replace('0', 'O').replace('1', 'l').lower()}\n") == code
    for place in (0, 1, 2, 4, 5, 6):
        with pytest.raises(Malformed):
            read_code(code[:place] + whim.choice([one for one in "23ABZ" if one != code[place]]) + code[place + 1 :])


def test_a_medal_is_for_one_person_who_has_finished_uncorrected():
    def ended(total, **crew):
        return replace(at_spot(**crew).with_skater(0, clips=(clip(score=total),)).state, agenda=())

    gold = THRESHOLDS[RuleSet.BOOK][Medal.GOLD]
    assert [medal_of(ended(total)) for total in (0, gold - 1, gold, 99)] == [None, "Silver", "Gold", "Platinum"]
    unfinished, corrected = replace(ended(gold), agenda=new_game().state.agenda), replace(ended(gold), corrected=True)
    assert not any(map(medal_of, (ended(gold, crew=pair()), ended(gold, bots=[0]), unfinished, corrected)))
