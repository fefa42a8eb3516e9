from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osrad_desktop.engine.flow import Faces
from osrad_desktop.engine.osrad.attempt import Lucky
from osrad_desktop.engine.osrad.book import FLIPS, Book
from osrad_desktop.engine.osrad.last_word import Correct, Tally
from osrad_desktop.engine.osrad.state import HouseRules, RuleSet
from osrad_desktop.play.fairness import fairness
from osrad_desktop.play.osrad.digest import digest_of
from osrad_desktop.play.osrad.lab import Setup, bets
from osrad_desktop.play.osrad.records import RecordBook, bests
from osrad_desktop.play.osrad.review import fortune, goes, judged, timeline
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.store.store import Store
from tests.benchmarks.library import play_weekend
from tests.story import at_spot, halfling, human, in_sk8, pair

# A Kickflip with three dice and TECH 3 wants a 2 from three throws of the whole pool.
KICKFLIP = 1 - (5 / 6) ** 9


def review(game):
    return [judged(go) for go in goes(game.events)]


def digest(game):
    return digest_of(game.state, [(Faces(()), tuple(game.events))])


def test_the_score_line_follows_clips_b_roll_and_corrections():
    game = at_spot(fame=3).lands("kickflip").claim(clip=True)  # 2 dice, fresh 1, clean 3
    game.lands("fakie kickflip").claim(b_roll=0)  # 3 dice, clean 3
    game.answer(Correct(Tally.CLIP, 0))
    line = timeline(game.events)
    assert [(change.at, change.total) for change in line.changes] == [(1, 6), (2, 6), (2, 0)]
    assert (line.days, line.spots, line.changes[-1].total) == ({0: 1}, {0: 0}, game.skater.total)


def test_a_poor_reroll_is_a_choice_and_the_rest_is_luck():
    game = at_spot().call("kickflip").roll(3, 5, 6).reroll(0, to=(2,)).land()
    (one,) = review(game)
    given_up = (5 / 6) ** 4 - (5 / 6) ** 6
    assert one == (0, "Kickflip", 3, pytest.approx(KICKFLIP), pytest.approx(given_up), True, 0)
    assert fortune([one], 0).luck == pytest.approx(1 - KICKFLIP + given_up)


def test_an_early_bail_gives_up_all_that_was_left():
    (one,) = review(at_spot().call("kickflip").roll(3, 5, 6).bail())
    assert (one.given_up, one.landed) == (pytest.approx(1 - (5 / 6) ** 6), False)


def test_lucky_on_a_pool_that_lands_gives_up_the_certainty():
    game = at_spot(crew=[halfling(grind=2, tech=3)]).call("kickflip").roll(2, 4, 6).answer(Lucky()).roll(2, 4, 6).land()
    assert review(game)[0].given_up == pytest.approx(1 - KICKFLIP)


@settings(derandomize=True, max_examples=4, deadline=None)
@given(st.integers(0, 999), st.integers(1, 2), st.booleans())
def test_whole_weekends_end_on_their_true_totals(seed, players, freestyle):
    table = play_weekend(None, players, seed, house=HouseRules(freestyle=freestyle))
    ends = {change.seat: change.total for change in timeline(table.log).changes}
    assert [ends.get(seat, 0) for seat in range(players)] == [skater.total for skater in table.state.skaters]
    assert all(judged(go).given_up >= 0 for go in goes(table.log))


def test_only_people_set_records():
    game = at_spot(crew=pair(), bots=[1]).lands("kickflip").claim(clip=True).lands("heelflip").bails("kickflip")
    book = RecordBook()
    book.add(digest(game), 0)
    assert (book.tried, book.landed, book.ticked) == ({FLIPS[1]: 2}, {FLIPS[1]: 1}, {FLIPS[1]: 1})
    assert [best.value for best in bests(book.entries, RuleSet.BOOK)] == [0, 6, 1, 1]
    assert book.hall_of_fame(RuleSet.BOOK) == book.career(human(), RuleSet.BOOK) == []
    book.add(replace(digest(game), finished=True), 1)
    assert [
        entry.showing.total for entry in book.hall_of_fame(RuleSet.BOOK) + book.career(human("WREN"), RuleSet.BOOK)
    ] == [6, 6]


def test_a_legend_is_beaten_only_by_winning():
    assert (digest(in_sk8(legend=2).win()).beaten, digest(in_sk8().concede()).beaten) == ((2,), ())


def test_typed_dice_are_counted_apart_and_take_backs_not_at_all():
    game = at_spot().call("kickflip").roll(3, 3, 6).reroll(0, to=(2,))
    arrival, opening, reroll = tuple(game.events[:-2]), (game.events[-2],), (game.events[-1],)
    steps = [(Faces((6,)), arrival), (Faces((3, 3, 6)), opening), (Faces((2,), typed=True), reroll)]
    book = RecordBook()
    book.add(digest_of(game.state, steps), 0)
    book.add(digest_of(game.state, steps), 0, take_backs=1)
    assert (book.app_faces, book.real_faces) == ([0, 0, 2, 0, 0, 1], [0, 1, 0, 0, 0, 0])


@pytest.mark.parametrize(
    ("counts", "chi_square", "chance", "verdict"),
    [
        ((5, 8, 9, 8, 10, 20), 13.4, 0.0199, "Fair so far"),
        ((500,) * 6, 0, 1, "Looks fair"),
        ((0, 10, 10, 10, 10, 20), 20, 0.00125, "Unusual"),
        ((0, 0, 0, 0, 0, 30), 150, 0, "Not fair"),
        ((0, 0, 0, 0, 0, 29), 145, 0, "Too soon to say"),
    ],
)
def test_the_verdict_on_the_dice(counts, chi_square, chance, verdict):
    test = fairness(counts)
    assert (test.chi_square, test.chance) == pytest.approx((chi_square, chance), abs=1e-4)
    assert test.verdict[0] == verdict


def test_the_lab_has_each_call_that_fits():
    calls = {trick.name: bet for trick, bet in bets(Setup(Book(), flip=2, grind=1, tech=3))}
    assert (calls["Kickflip"].points, calls["Kickflip"].odds.land) == (2, pytest.approx(KICKFLIP))
    assert "Smith" not in calls


def test_the_store_gives_back_a_weekend_as_it_was_told(tmp_path):
    with closing(Store(tmp_path / "saves.sqlite")) as store:
        table = play_weekend(store, 1, 1)
        state, steps = store.history(OSRAD, table.game.id)
        assert (state, [event for _, told in steps for event in told]) == (table.state, table.log)
