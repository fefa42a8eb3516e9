"""Looking back on Street rules: the review, the records and the stream's files."""

import json
from dataclasses import replace

import pytest

from osrad_desktop.engine.flow import advance
from osrad_desktop.engine.osrad.attempt import Aim, Bail, Bailed, Land
from osrad_desktop.engine.osrad.challenge import PickLegend
from osrad_desktop.engine.osrad.hype import GiveHype
from osrad_desktop.engine.osrad.state import Medal, RuleSet
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.play.osrad.broadcast import Report, at_stake, files_of, result_of
from osrad_desktop.play.osrad.records import RecordBook, bests
from osrad_desktop.play.osrad.review import fortune, moments, timeline
from tests.play.test_review import digest, review
from tests.story import at_spot, human, on_the_street, pair, two_landed


def files(state, **told):
    report = Report(state, 0, state.spot, None, 0, "", "", "", call=state.attempt and state.trying.call, **told)
    return files_of(report)


def test_hype_is_in_the_odds_and_not_in_the_luck():
    game = on_the_street(crew=[human(flip=3, grind=3, tech=2), human("Cass")]).call("tre flip")
    (alone,) = review(on_the_street(crew=[human(flip=3, grind=2, tech=3)]).lands("tre flip"))
    (unhyped,) = review(on_the_street(crew=[human(flip=3, grind=3, tech=2)]).lands("tre flip"))
    (hyped,) = review(game.answer(GiveHype(1)).nail())
    assert unhyped.chance < hyped.chance == pytest.approx(alone.chance)
    assert moments(game.events)[0].hype == (1,)


def test_a_tweak_is_judged_as_called_and_scored_as_landed():
    game = on_the_street().call("kickflip").roll(2, 4, 1).answer(Aim(read_trick("switch kickflip"))).answer(Land())
    (tweaked,) = review(game)
    (plain,) = review(on_the_street().lands("kickflip"))
    assert (tweaked.call, tweaked.points, tweaked.chance) == ("switch Kickflip", plain.points + 1, plain.chance)


def test_a_bailed_link_loses_what_was_at_stake():
    game = two_landed(crew=pair()).link("heelflip to smith", 2).miss().lands("heelflip").roll_away()
    assert [(one.at_stake, one.lost) for one in moments(game.events)] == [(0, True), (6, True), (15, False), (0, False)]
    assert [fortune(review(game), seat).points_lost for seat in (0, 1)] == [15, 0]
    assert digest(game).outings[0].best_line_points == 0


def test_a_line_is_one_step_of_the_score():
    (change,) = timeline(two_landed().roll_away().claim(clip=True).events).changes
    assert (change.at, change.total, change.why) == (2, 15, "Kickflip, Tre Flip clipped, +15")


def test_a_shorter_day_starts_later():
    assert moments(two_landed(crew=pair()).events)[0].daylight == 2


def test_records_and_medals_are_kept_apart():
    book = RecordBook()
    book.add(replace(digest(two_landed().roll_away().claim(clip=True)), finished=True, medal=Medal.GOLD), 0)
    book.add(replace(digest(at_spot().lands("kickflip").claim(clip=True)), finished=True), 1)
    street = {best.title: (best.value, best.feat) for best in bests(book.entries, RuleSet.STREET)}
    assert (street["Best line"], street["Longest line"]) == ((15, "Kickflip, Tre Flip"), (2, ""))
    assert [best.value for best in bests(book.entries, RuleSet.BOOK)] == [6, 6, 1, 1]
    for rule_set, total in ((RuleSet.STREET, 15), (RuleSet.BOOK, 6)):
        entries = book.hall_of_fame(rule_set) + book.career(human(), rule_set)
        assert [entry.showing.total for entry in entries] == [total, total]
    assert book.medals == {(RuleSet.STREET, Medal.GOLD): 1}


def test_the_stream_tells_of_a_line_until_it_is_safe():
    game = two_landed()
    assert json.loads(files(game.state)["state.json"])["line"] == {"tricks": ["Kickflip", "Tre Flip"], "points": 15}
    assert files(game.link("heelflip to smith", 2).state)["call.txt"].endswith(", with 15 points at stake")
    assert at_stake(two_landed().roll_away().state) == 0


def test_the_stream_tells_of_a_lost_line():
    _, beats = advance(two_landed().link("heelflip to smith", 2).roll(*[3] * 6).state, Bail())
    event, state = next(beat for beat in beats if isinstance(beat.event, Bailed))
    told = files(state, result=result_of(event, state))
    assert told["result.txt"] == "Wren bails on Heelflip to Smith, and loses a line of 15 points"
    assert json.loads(told["state.json"])["line"] is None


def test_the_stream_has_the_crews_shared_letters():
    game = two_landed(crew=pair()).with_spot(fame=5).roll_away().claim().answer(PickLegend(1))
    told = files(game.legend_calls(2).nail().miss().state)
    assert told["clocks.txt"].splitlines()[-2:] == ["The Watch Captain: no letters", "Moat Rats: S."]
    assert json.loads(told["state.json"])["shared_letters"]
