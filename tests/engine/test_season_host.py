"""A season's host: the only challenger, the call-out, their part, and the twist."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from osrad_desktop.engine.osrad.arrival import Arrived, VibeSet
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.call import terms
from osrad_desktop.engine.osrad.calling import Calling, Pass
from osrad_desktop.engine.osrad.challenge import TonyMarked
from osrad_desktop.engine.osrad.clocks import Clock, Ticked
from osrad_desktop.engine.osrad.last_word import Correct, SetHouseRules, Tally, UseBook, WrapItUp
from osrad_desktop.engine.osrad.legend import LOCALS, TONY, Legend
from osrad_desktop.engine.osrad.moving_on import MoveOn
from osrad_desktop.engine.osrad.rounds import NightFell
from osrad_desktop.engine.osrad.season.call_out import HostCalledOut
from osrad_desktop.engine.osrad.season.fixture import Twist
from osrad_desktop.engine.osrad.season.host import HostFilmed, RollHostDice, turns_left
from osrad_desktop.engine.osrad.season.host_line import skate
from osrad_desktop.engine.osrad.season.hosts import HOSTS
from osrad_desktop.engine.osrad.season.setting_out import set_out
from osrad_desktop.engine.osrad.season.twists import TWISTS
from osrad_desktop.engine.osrad.seats import HandOver, Hands, Join, Rename
from osrad_desktop.engine.osrad.state import Consequence, HouseRules, Vibe
from osrad_desktop.engine.record import Illegal
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.words import line
from osrad_desktop.play.table import Table
from tests.engine.season_story import (
    EVERY_FACE,
    HOST,
    beat_the_host,
    challengers,
    finish,
    hosted,
    on_day,
    settle,
    short_season,
    summon,
)
from tests.story import GNARLY, MIXED, PLAIN, TECHNICAL, TRICKY, clip, dwarf

CAPTAIN = HOST["captain"].legend


def at_a_new_spot(game):
    game.passes().answer(MoveOn())
    return settle(game.build(PLAIN))


def test_every_legend_hosts_once_with_a_twist_of_their_own_and_tony_last():
    assert sorted(host.key for host in HOSTS) == sorted(local.key for local in LOCALS)
    assert HOSTS[-1].legend == Legend(TONY)
    assert {host.twist for host in HOSTS} == set(TWISTS) == set(Twist)
    assert len(Twist) >= 8
    assert HOSTS[0].turns < HOSTS[-1].turns


def test_a_full_legend_track_brings_the_host_and_nobody_is_asked_to_pick():
    game = summon(hosted())
    assert challengers(game) == [CAPTAIN]
    assert game.state.outing.legendary == (0,)


def test_a_follower_is_the_host_with_a_grudge():
    game = summon(hosted()).concede().roll(5)
    summon(on_day(game, 2))
    assert challengers(game) == [CAPTAIN, replace(CAPTAIN, grudge=1)]
    assert game.state.follower is None


def test_any_win_beats_the_host_whatever_comes_before_or_after():
    game = summon(hosted()).concede().roll(1)
    assert not game.state.outing.host_beaten
    beat_the_host(summon(on_day(game, 2)))
    summon(on_day(game, 3)).concede()
    assert game.state.outing.host_beaten


def test_a_host_who_has_not_come_calls_the_skater_out_before_the_last_night_with_gnar_refilled():
    game = on_day(hosted(), 3).with_skater(gnar=1)
    assert not game.told(HostCalledOut)
    game.passes(6)
    assert game.told(HostCalledOut) == [HostCalledOut(CAPTAIN, 0)]
    assert (game.state.game.legend, game.skater.gnar, game.state.filmed) == (CAPTAIN, 3, False)
    beat_the_host(game)
    assert [night.day for night in game.told(NightFell)] == [1, 2, 3]
    assert game.prompt is None and game.state.outing.host_beaten
    assert game.state.outing.legendary == ()


def test_a_host_who_has_come_calls_nobody_out():
    game = finish(summon(hosted()).concede().roll(1))
    assert game.prompt is None and not game.told(HostCalledOut)


def test_the_call_out_follows_a_wipe_out_at_a_spot_that_has_closed():
    game = at_a_new_spot(on_day(hosted(), 3))
    game.with_state(wind_used=True).with_spot(kickout=5).bails(ones=3)
    assert game.told(HostCalledOut) == [HostCalledOut(CAPTAIN, 1)]
    assert (game.state.here.spot, game.spot.kickout, game.skater.gnar) == (1, 6, 3)
    assert beat_the_host(game).prompt is None


def test_wrapping_up_between_spots_brings_the_call_out_at_the_last_one():
    game = at_a_new_spot(hosted(twist=Twist.BRUISED_EGO)).passes().answer(MoveOn())
    game.answer(WrapItUp())
    assert (game.state.here.spot, game.state.here.bruised, game.state.filmed) == (1, True, False)
    assert beat_the_host(game).prompt is None and game.state.wrapped_up


def test_tony_comes_only_on_day_3():
    game = summon(hosted("tony"))
    summon(on_day(game, 2))
    assert challengers(game) == [] and len(game.told(TonyMarked)) == 1
    assert challengers(summon(on_day(game, 3))) == [Legend(TONY)]


@pytest.mark.parametrize(("day", "come"), [(2, []), (3, [Legend(TONY)])])
def test_tony_calls_out_a_skater_who_wraps_up_only_on_day_3(day, come):
    assert challengers(on_day(hosted("tony"), day).answer(WrapItUp())) == come


def test_the_hosts_part_grows_from_the_first_round_and_ticks_no_clock():
    game = hosted("old_orc", Twist.ACTIVE_GUARDS, host_dice=EVERY_FACE)
    assert not game.told(HostFilmed)
    game.passes()
    assert game.last(HostFilmed).total == game.state.outing.host_total > 0
    game.passes(4)
    totals = [filmed.total for filmed in game.told(HostFilmed)]
    assert totals == sorted(totals) and totals[-1] > totals[0]
    assert [tick.clock for tick in game.told(Ticked)] == [Clock.DAYLIGHT] * 5


def test_the_host_films_wherever_the_skater_is():
    game = at_a_new_spot(hosted("old_orc", host_dice=EVERY_FACE)).passes(4)
    assert {clip.spot for clip in game.state.outing.host_clips} == {0, 1}


@pytest.mark.parametrize("host", HOSTS, ids=lambda host: host.key)
def test_the_host_takes_all_their_turns_however_early_the_days_end(host):
    called = finish(hosted(host.key))
    wrapped = hosted(host.key).answer(WrapItUp())
    assert len(called.told(HostFilmed)) == len(wrapped.told(HostFilmed)) == host.turns
    assert turns_left(called.state) == 0 and called.state.outing.host_clips == ()


def test_a_hosts_line_is_scored_as_a_skaters_is():
    state = hosted("tony").state
    # Each opening roll of seven holds every face, so every trick is clean.
    landings = skate(state, Legend(TONY), iter((*EVERY_FACE, 6) * 3), to_beat=99)
    assert [len(landing.dice) for landing in landings] == [3, 4, 5]
    assert [landing.score for landing in landings] == [3 + 1 + 3, 4 + 1 + 2 + 3, 5 + 1 + 2 + 3]
    assert all(after.feature in state.spot.areas[one.feature].touches for one, after in pairwise(landings))


def test_a_host_who_bails_a_link_after_its_one_reroll_loses_the_line():
    dice = iter((*EVERY_FACE, 6, *[1] * (7 + 4), *EVERY_FACE))
    assert skate(hosted("tony").state, Legend(TONY), dice, to_beat=99) == ()
    assert tuple(dice) == EVERY_FACE


def test_the_host_keeps_five_clips_and_swaps_the_weakest_for_a_better_one():
    game = hosted("tony", host_dice=EVERY_FACE)
    part = tuple(clip(score=score) for score in (50, 50, 2, 50, 50))
    game.with_state(outing=replace(game.state.outing, host_clips=part)).passes()
    filmed = game.told(HostFilmed)[0]
    assert filmed.replaced == part[2] and filmed.total == 200 + filmed.clip.points
    game.with_state(outing=replace(game.state.outing, host_clips=part[:1] * 5)).passes(3)
    assert not game.last(HostFilmed).kept and game.state.outing.host_clips == part[:1] * 5


def test_no_twist_touches_the_hosts_part():
    dice = tuple(Random(1).choices(range(1, 7), k=500))
    parts = {finish(hosted("tony", twist, TRICKY, dice)).state.outing.host_clips for twist in Twist}
    assert len(parts) == 1 and parts.pop()


def test_the_hosts_dice_roll_themselves_once_even_at_a_table_of_real_dice():
    season = short_season()
    weekend = set_out(season, 1, "try", "Moat Rats", "One More Try", season.places[0])
    table = Table.start(OSRAD, replace(weekend, real_dice=True), None, Random(1))
    assert isinstance(table.state.prompt, RollHostDice) and table.rolls_itself(table.state)
    table.roll()
    assert not table.rolls_itself(table.state)


def test_the_last_choice_of_a_round_can_be_undone_and_the_host_then_films_the_same():
    dice = tuple(Random(1).choices(range(1, 7), k=500))
    table = Table.start(OSRAD, hosted("tony", host_dice=dice).state, None, Random(1))
    first = table.answer(Pass())
    table.undo()
    assert any(isinstance(beat.event, HostFilmed) for beat in first) and table.answer(Pass()) == first


def test_each_of_the_hosts_deeds_has_words():
    state = hosted().state
    events = HostFilmed(0, None, 9), HostFilmed(0, clip(), 9), HostFilmed(0, clip(), 9, True), HostCalledOut(CAPTAIN, 0)
    assert [line(event, state).text.removeprefix("The Watch Captain ") for event in events] == [
        "bails, and stays on 9.",
        "lands Heelflip for 5, has better, and stays on 9.",
        "films Heelflip for 5: 9 in all.",
        "calls Wren out at The Yard.",
    ]


@pytest.mark.parametrize(
    ("twist", "vibe"),
    [
        (Twist.ACTIVE_GUARDS, Vibe.ACTIVE_GUARDS),
        (Twist.NO_TRESPASSING, Vibe.NO_TRESPASSING),
        (Twist.SECRET_LINE, Vibe.QUIET),
    ],
)
def test_a_twist_sets_the_vibe_of_every_spot_on_every_day(twist, vibe):
    game = hosted(twist=twist, fame=1).with_state(waiting=(Consequence.SECRET_LINE,))
    on_day(at_a_new_spot(game), 2)
    assert [told.vibe for told in game.told(VibeSet)] == [vibe] * len(game.told(Arrived)) == [vibe] * 3


def test_bruised_ego_doubles_fees_and_penalties_at_every_visit():
    game = on_day(hosted(twist=Twist.BRUISED_EGO, layout=MIXED), 2)
    assert terms(game.state, 0, game.feature(GNARLY)).fee == 2
    game = hosted(twist=Twist.BRUISED_EGO, layout=TRICKY)
    assert terms(game.state, 0, game.feature(TECHNICAL)).tech == 3 - 2


def test_hyped_adds_tech_on_every_day_and_in_the_call_out():
    game = hosted(twist=Twist.HYPED)
    assert [terms(on_day(game, day).state, 0, 0).tech for day in (1, 2, 3)] == [4, 4, 4]
    assert terms(game.call_it_a_day().state, 0, 0).tech == 4 and game.state.sk8


def test_their_district_lowers_every_legend_track():
    game = hosted(twist=Twist.THEIR_DISTRICT, fame=5)
    assert (game.spot.fame, game.next_morning(fame=4).spot.fame) == (4, 3)


def test_word_got_around_starts_every_kickout_clock_at_3():
    game = hosted(twist=Twist.WORD_GOT_AROUND)
    assert (game.spot.kickout, at_a_new_spot(game).spot.kickout, game.next_morning().spot.kickout) == (3, 3, 3)


def test_a_cameo_gives_a_sixth_clip_slot():
    game = hosted(twist=Twist.CAMEO).with_skater(clips=(clip(),) * 5)
    assert len(game.lands().roll_away().claim(clip=True).skater.clips) == 6


@pytest.mark.parametrize(
    "cheat",
    [
        Join(dwarf()),
        Correct(Tally.DAYLIGHT, 3),
        SetHouseRules(HouseRules(earn_it=True, quick_sk8=True, take_backs=True)),
        UseBook(Book(name="Mine")),
        HandOver(0, Hands.BOT),
        HandOver(0, Hands.CHAT),
        Rename(0, "Cass"),
    ],
    ids=lambda cheat: type(cheat).__name__,
)
def test_a_seasons_weekend_refuses_what_would_cheat_it_and_says_why(cheat):
    game = hosted()
    with pytest.raises(Illegal, match="season"):
        game.answer(cheat)
    assert game.with_state(outing=None).answer(cheat).asks(Calling)


def test_real_dice_are_no_cheat():
    assert hosted().answer(HandOver(0, Hands.REAL_DICE)).skater.real_dice
