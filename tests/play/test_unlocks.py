"""Rules 8 and 9 of the season, apart from their screens."""

from dataclasses import replace
from random import Random

import pytest

from osrad_desktop.engine.osrad.gear import Clothes, Deck, DiceSet
from osrad_desktop.engine.osrad.legend import LOCALS, TONY, Legend
from osrad_desktop.engine.osrad.season.fixture import Star
from osrad_desktop.engine.osrad.season.season import STARS_TO_GO_ON
from osrad_desktop.engine.osrad.skater import STATS, Temper
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.engine.osrad.weekend import new_weekend
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.season_cut import best_clips
from osrad_desktop.play.osrad.unlocks import UNLOCKS, as_skater, next_unlock, opened, opened_between, with_gear
from osrad_desktop.play.table import Table
from tests.seasons import begun, fresh_season, play_out, season_at, with_result, won_season

GEAR = [unlock for unlock in UNLOCKS if unlock.stars]


def test_everything_has_one_unlock_and_a_full_season_opens_it_all():
    things = [*Deck, *DiceSet, *Clothes, *(Legend(number + 1) for number in range(len(LOCALS)))]
    assert len(UNLOCKS) == len(things)
    assert {unlock.thing for unlock in opened(won_season())} == set(things)
    assert opened(fresh_season()) == ()
    assert next_unlock(won_season()) is None


def test_any_three_stars_open_something():
    prices = {unlock.stars for unlock in GEAR}
    assert all(prices & set(range(had + 1, had + STARS_TO_GO_ON + 1)) for had in range(38))


def test_a_weekend_opens_what_its_stars_reach_and_its_host_only_if_beaten():
    before = season_at(2)
    host = before.fixtures[1].host
    after = with_result(before, 2, tuple(Star)[1:4])
    assert [unlock.thing for unlock in opened_between(before, after)] == [Clothes.MOTLEY, Deck.WATCH_ISSUE]
    assert next_unlock(after).thing is DiceSet.EMBERS
    assert [unlock.thing for unlock in opened_between(after, with_result(after, 2, 1))] == [host]


def test_what_is_locked_cannot_be_worn():
    with pytest.raises(Refusal, match="4 stars: 1 to go"):
        with_gear(season_at(2), GEAR[2].rack, GEAR[2])


def test_gear_changes_nothing_in_a_weekend():
    plain = dressed = won_season()
    for unlock in GEAR[-4:]:
        dressed = with_gear(dressed, unlock.rack, unlock)
    one, other = (play_out(begun(None, season), lambda weekend: weekend.day == 2).state for season in (plain, dressed))
    assert other.skaters[0].profile.deck is Deck.SHREDLORD
    assert one.skaters[0].clips
    assert replace(other.skaters[0], profile=plain.skater) == one.skaters[0]


def test_a_host_skates_with_their_own_stats_and_no_others():
    for number, local in enumerate(LOCALS, start=1):
        skater = as_skater(Legend(number))
        assert (skater.name, *map(skater.stat, STATS)) == (local.name, local.flip, local.grind, local.tech)
        with pytest.raises(Refusal, match="their own stats"):
            new_weekend("Crew", "Video", [replace(skater, tech=skater.tech + 1)])


@pytest.mark.parametrize("rules", RuleSet)
def test_a_host_whose_stats_no_skater_could_have_plays_a_day(rules):
    weekend = new_weekend("Crew", "Video", [as_skater(Legend(TONY))], {0: Temper.BOLD}, rule_set=rules)
    state = play_out(Table.start(OSRAD, weekend, None, Random(2)), lambda weekend: weekend.day == 2).state
    OSRAD.check(state, (state,))
    assert state.skaters[0].clips


def test_the_film_takes_each_weekends_two_best_clips_from_any_try():
    season = with_result(won_season(), 3, 1)
    picks = best_clips(season)
    assert [pick.number for pick in picks] == [number for number in range(1, 9) for _ in range(2)]
    filmed = sorted(clip.points for result in season.results if result.number == 3 for clip in result.clips)
    assert [pick.clip.points for pick in picks if pick.number == 3] == filmed[2:]
    assert all(pick.place.best.trick == pick.clip.trick for pick in picks)
