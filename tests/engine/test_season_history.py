"""What lasts in a season: its skater, its stars, its map and its end."""

from dataclasses import replace
from random import Random

import pytest

from osrad_desktop.engine.osrad import bounds
from osrad_desktop.engine.osrad.arrival import Arrived, Return, RollVibe
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.season.bounds import check as check_season
from osrad_desktop.engine.osrad.season.fixture import Star, Twist
from osrad_desktop.engine.osrad.season.goal import Progress
from osrad_desktop.engine.osrad.season.history import with_weekend
from osrad_desktop.engine.osrad.season.host import HostFilmed
from osrad_desktop.engine.osrad.season.hosts import HOSTS
from osrad_desktop.engine.osrad.season.stars import stars
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.engine.osrad.weekend import LastPart, WriteCaption
from osrad_desktop.engine.record import Illegal, Malformed
from osrad_desktop.export.osrad.story import story
from osrad_desktop.play.osrad.rules import OSRAD, headline
from osrad_desktop.play.osrad.season import new_season, season_weekend
from osrad_desktop.play.saves import SavedGame, WholeGame
from tests.engine.season_story import beat_the_host, begin, finish, hosted, settle, short_season, summon
from tests.seasons import place, season_at, with_result
from tests.story import PLAIN, TRICKY, clip, human, on_the_street


def with_parts(game, mine, hosts):
    game.with_skater(clips=(clip(score=mine),))
    return game.with_state(outing=replace(game.state.outing, host_clips=(clip(score=hosts),)))


def test_a_season_has_each_host_in_order_and_the_same_skater_in_every_weekend():
    season = season_at(3)
    assert [(one.host, one.twist) for one in season.fixtures] == [(host.legend, host.twist) for host in HOSTS]
    weekends = [season_weekend(season, number, Random(1)) for number in (1, 3, 3)]
    assert {one.skaters[0].profile for one in weekends} == {season.skater} and season.skater.id
    assert {one.rule_set for one in weekends} == {RuleSet.STREET}
    assert len({one.outing.id for one in weekends}) == 3
    assert weekends[1].outing.fixture == weekends[2].outing.fixture == season.fixtures[2]


def test_two_seasons_from_the_same_dice_are_two_seasons():
    assert new_season(human(), Random(1)).id != new_season(human(), Random(1)).id


def test_a_season_refuses_a_skater_who_cannot_be_made():
    with pytest.raises(Illegal, match="must spend 5"):
        new_season(human(flip=3), Random(1))


@pytest.mark.parametrize(("mine", "seats"), [(9, ()), (10, (0,)), (11, (0,))])
def test_last_part_is_lost_to_a_host_with_more_and_a_tie_goes_to_the_skater(mine, seats):
    game = finish(with_parts(hosted(), mine, 10))
    assert game.last(LastPart) == LastPart(seats, max(mine, 10))
    assert stars(game.state) == (Star.LAST_PART,) * len(seats)


def test_the_headline_and_the_story_say_that_the_host_took_last_part():
    game = finish(with_parts(hosted(), 9, 10))
    assert headline(game.state)[1].startswith("Last Part: The Watch Captain, 10 points · Season, weekend 1")
    told = story(WholeGame(OSRAD, SavedGame(1, game.state), [(None, tuple(game.events))]))
    assert "## Last Part: The Watch Captain, the host, with 10" in told
    assert "### The Watch Captain, the host: 10 points" in told and "- Take Last Part: not won." in told


def test_a_win_and_a_goal_are_stars_at_once_and_last_part_only_after_the_last_night():
    game = beat_the_host(summon(with_parts(hosted(), 11, 10)))
    game.with_state(outing=replace(game.state.outing, progress=(Progress(), Progress(1, True), Progress())))
    assert stars(game.state) == (Star.SK8, Star.SECOND_GOAL)
    assert stars(finish(game).state) == (Star.SK8, Star.LAST_PART, Star.SECOND_GOAL)


def test_stars_are_banked_once_when_the_weekend_ends():
    season = short_season()
    game = beat_the_host(summon(with_parts(hosted(), 11, 10)))
    assert with_weekend(season, game.state).results == ()
    banked = with_weekend(season, finish(game).state)
    assert [(one.stars, one.total, one.host_total) for one in banked.results] == [((Star.SK8, Star.LAST_PART), 11, 10)]
    assert with_weekend(banked, game.state) == banked


def test_a_banked_star_outlives_an_undo_and_a_worse_ending():
    game = with_parts(hosted(), 11, 10)
    undone = game.state
    banked = with_weekend(short_season(), finish(game).state)
    assert with_weekend(banked, undone).stars == 1
    assert with_weekend(banked, finish(with_parts(hosted(), 9, 10)).state).stars == 1


def test_a_weekend_of_no_season_or_of_another_adds_nothing():
    other = replace(short_season(), id="other")
    assert with_weekend(other, finish(hosted()).state) == with_weekend(other, on_the_street().state) == other


def test_three_stars_open_the_next_weekend_and_a_worse_try_takes_none_away():
    season = with_result(season_at(1), 1, stars=2)
    with pytest.raises(Illegal, match="Win 3 stars in weekend 1"):
        season_weekend(season, 2, Random(1))
    season = with_result(with_result(season, 1, stars=3), 1, stars=0)
    assert season_weekend(season, 2, Random(1)).outing.fixture.number == 2
    assert season.stars == 3 and not season.is_open(3)


@pytest.mark.parametrize("number", [0, 9])
def test_there_are_only_eight_weekends(number):
    with pytest.raises(Illegal, match="8 weekends"):
        season_weekend(season_at(9), number, Random(1))


def test_a_spot_joins_the_map_as_soon_as_it_is_built_and_only_once():
    game = begin(short_season(), built=TRICKY)
    season = with_weekend(short_season(), game.state)
    assert [(one.name, one.faces) for one in season.places[1:]] == [("Eel Wharf", (1, 2, 3, 2))]
    assert with_weekend(season, settle(game).state) == season


def test_a_spot_that_is_undone_and_built_another_way_is_another_place():
    season = with_weekend(short_season(), begin(short_season(), built=TRICKY).state)
    assert len(with_weekend(season, begin(season, built=PLAIN).state).places) == 3


def test_a_weekend_starts_at_a_place_as_a_first_visit_and_adds_no_second_one():
    season = short_season(twist=Twist.HYPED)
    game = begin(season)
    assert game.told(Arrived) == [Arrived(0, Return.FIRST)] and game.asks(RollVibe)
    assert (game.spot.name, game.spot.description) == ("The Yard", "Smells of eel.")
    assert with_weekend(season, game.state) == season


def test_a_weekend_starts_only_at_a_place_on_its_own_map():
    with pytest.raises(Illegal, match="not on this season's map"):
        season_weekend(season_at(1), 1, Random(1), place(5))


def test_a_place_remembers_its_best_clip_across_weekends_with_its_caption():
    season = short_season()
    for outing, trick in enumerate(("kickflip", "tre flip", "heelflip")):
        game = settle(begin(season, str(outing))).lands(trick).roll_away().claim(clip=True)
        season = with_weekend(season, game.state)
        season = with_weekend(season, game.answer(WriteCaption(0, 0, f"Try {outing}")).state)
    assert (season.places[0].best.name, season.places[0].best.note) == ("Tre Flip", "Try 1")


def test_a_place_that_brought_the_host_stays_legendary_and_a_call_out_makes_none():
    season = with_weekend(short_season(), finish(hosted()).state)
    assert not season.places[0].legendary
    season = with_weekend(season, summon(settle(begin(season, "second"))).state)
    assert with_weekend(season, begin(season, "third").state).places[0].legendary


def test_beating_tony_at_sk8_ends_the_season_and_no_other_stars_do():
    season = with_result(season_at(8), 8, stars=tuple(Star)[1:])
    assert not season.over
    assert with_result(season, 8, stars=(Star.SK8,)).over


@pytest.mark.parametrize(
    ("changes", "found"),
    [
        ({"host_dice": (7,)}, "7 in “host_dice”"),
        ({"host_dice": (1,)}, "part of a turn"),
        ({"host_clips": (clip(),) * 6}, "too many clips"),
        ({"host_clips": (replace(clip(), feature=9),)}, "a feature that its spot does not have"),
        ({"spot": 1}, "1 in “spot”"),
        ({"legendary": (1,)}, "1 in “legendary”"),
        ({"progress": ()}, "number of goals"),
        ({"progress": (Progress(99),) * 3}, "past its target"),
        ({"fixture": replace(short_season().fixtures[0], number=9)}, "9 in “number”"),
        ({"fixture": replace(short_season().fixtures[0], host=Legend(1, grudge=2)), "host_dice": ()}, "grudge"),
    ],
)
def test_an_outing_that_no_play_could_make_is_refused(changes, found):
    state = hosted().state
    bounds.check(state, (state,))
    state = state.with_outing(**changes)
    with pytest.raises(Malformed, match=found):
        bounds.check(state, (state,))


@pytest.mark.parametrize("event", [HostFilmed(0, None, 0), LastPart((), 5)])
def test_a_host_in_a_weekend_of_no_season_is_refused(event):
    with pytest.raises(Malformed, match="no season"):
        bounds.check(on_the_street().state, (event,))


def test_a_season_refuses_a_host_twice_and_a_start_at_a_place_that_is_built_another_way():
    season = season_at(2)
    weekend = season_weekend(season, 2, Random(1), season.places[0])
    check_season(season, [weekend])
    with pytest.raises(Malformed, match="two weekends"):
        check_season(replace(season, fixtures=tuple(replace(one, host=Legend(1)) for one in season.fixtures)), [])
    with pytest.raises(Malformed, match="built another way"):
        check_season(season, [weekend.with_outing(started_at=season.places[1].id)])
