"""Starting a season, its shelf, a host's arrival, and the end of a weekend."""

from dataclasses import replace
from functools import cache

import pytest

from osrad_desktop.engine.flow import Beat
from osrad_desktop.engine.osrad.season.fixture import Star
from osrad_desktop.engine.osrad.season.goal import Progress
from osrad_desktop.engine.osrad.season.hosts import HOSTS
from osrad_desktop.engine.osrad.weekend import LastPart
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.export.game_file import read_export
from osrad_desktop.play.osrad.host_words import greeting, parting, tease
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.unlocks import UNLOCKS, opened_between
from osrad_desktop.play.table import Table
from osrad_desktop.store import keepsakes, seasons
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.ui.app.preferences import Pace
from osrad_desktop.ui.osrad.season.arrival import open_fixture
from osrad_desktop.ui.osrad.season.shelf import choose_season
from osrad_desktop.ui.osrad.turn.screen import play
from tests.lettering import layout_faults
from tests.seasons import begun, fresh_season, play_out, season_at, with_result
from tests.story import human

LONG_NAME = "Wmmm " * (NAME_LIMIT // 5 - 1) + "Wmmmm"


@cache
def filmed():
    return play_out(begun(None, fresh_season())).state


def finished(you, season, number, won):
    """A weekend that earned just these stars is saved, and opened."""
    weekend = filmed()
    clips = weekend.skaters[0].clips
    host_clips = clips[1:] if Star.LAST_PART in won else (replace(clips[0], score=clips[0].score + 7), *clips[1:])
    outing = replace(
        weekend.outing,
        season=season.id,
        fixture=season.fixtures[number - 1],
        host_clips=host_clips,
        host_beaten=Star.SK8 in won,
        progress=tuple(Progress(met=star in won) for star in tuple(Star)[2:]),
    )
    weekend = replace(weekend, outing=outing, skaters=(replace(weekend.skaters[0], profile=season.skater),))
    seasons.add(you.window.store, season)
    play(you.window, Table.start(OSRAD, weekend, you.window.store, you.dice))
    return you.breathe()


def saved(you):
    return [seasons.load(you.window.store, listed.id) for listed in seasons.seasons(you.window.store)]


def test_two_presses_start_a_season_and_its_first_weekend(you):
    skater = you.click("Season").screen.skater
    you.press("Space", "Space")
    (season,) = saved(you)
    assert (you.state.outing.fixture, you.state.name_of(0)) == (season.fixtures[0], skater.name)


def test_a_season_takes_a_kept_skater_or_a_made_one_but_no_blank_name(you):
    kept = replace(human(), id="kept")
    keepsakes.keep(you.window.store.connection, kept)
    you.click("Season").type_in("The skater's name", " ").click("Begin")
    assert you.window.notice
    assert not saved(you)
    you.click("A kept skater").click(kept.name).click("Make your own").click("Face ").click("Done").click("Begin")
    (season,) = saved(you)
    assert (season.skater.id, season.skater.name) == ("kept", kept.name)
    assert season.skater.face != kept.face


def test_the_shelf_exports_and_asks_before_it_deletes(you, qtbot, tmp_path):
    season = season_at(3)
    seasons.add(you.window.store, season)
    choose_season(you.window)
    you.breathe().click("Export").choose_file(tmp_path / "mine.json")
    qtbot.waitUntil(lambda: you.window.export_job.finished, timeout=60_000)
    assert read_export(tmp_path / "mine.json").season == season
    assert saved(you.click("Delete: ").click("Keep it")) == [season]
    assert saved(you.click("Delete: ").press("Y")) == []
    assert len(saved(you.click("New season").press("Space"))) == 1


def test_an_unfinished_try_is_carried_on_unless_it_is_given_up(you):
    season = season_at(2)
    table = begun(you.window.store, season, 2)
    open_fixture(you.window, season, 2)
    assert you.breathe().click("Carry on").screen.table.game.id == table.game.id
    open_fixture(you.window, season, 2)
    you.breathe().click("Start afresh").press("Y").click("Drop in")
    assert you.state.outing.id != table.state.outing.id
    assert read_shelf(you.path).total == 1


def test_no_host_says_the_same_thing_twice():
    season = fresh_season()
    outcomes = [tuple(Star), tuple(Star)[:3], tuple(Star)[1:], (Star.SK8,), ()]
    said = []
    for fixture in season.fixtures:
        histories = (season, with_result(season, fixture.number, 0), with_result(season, fixture.number, 1))
        said += [greeting(history, fixture) for history in histories]
        said += [tease(fixture.host), *(parting(fixture.host, won, "Wren") for won in outcomes)]
    assert len(set(said)) == len(HOSTS) * 9


def test_a_lost_weekend_is_shown_as_lost_and_leads_to_another_try(you):
    season = fresh_season()
    host = season.fixtures[0].host
    finished(you, season, 1, (Star.SK8, Star.FIRST_GOAL))
    assert you.sees("2 of 5 stars")
    assert you.sees("3 stars in one try open weekend 2")
    assert you.press("V").sees(f"Last Part: {host.name}. Lost by 7")
    assert you.press("Space").sees("Weekend 1 of 8")
    assert you.sees("Rematch")


def test_a_reopened_weekend_shows_what_it_opened_and_leads_to_where_the_season_is(you):
    season = fresh_season()
    game = finished(you, season, 1, tuple(Star)[1:4]).screen.table.game.id
    (after,) = saved(you)
    assert you.sees("You opened weekend 2")
    seasons.add(you.window.store, with_result(after, 2, 5))
    you.window.navigation.open_game(OSRAD.name, game)
    prizes = you.breathe().find("Locker").accessibleName()
    assert [one for one in UNLOCKS if one.name in prizes] == list(opened_between(season, after))
    assert you.press("Space").sees("Weekend 3 of 8")


def test_a_worse_rematch_takes_nothing_away(you):
    assert finished(you, season_at(2, stars=4), 1, ()).sees("Your best here stays at 4")
    assert you.press("Space").sees("Weekend 2 of 8")


@pytest.mark.parametrize(("won", "onward"), [((Star.SK8,), "The finale"), (tuple(Star)[1:], "Try again")])
def test_only_beating_tony_leads_to_the_finale(you, won, onward):
    assert finished(you, season_at(8), 8, won).find(onward).look.key == "Space"


@pytest.mark.parametrize("pace", [Pace.FAST, Pace.REDUCED])
def test_the_stars_are_counted_one_by_one_and_a_key_skips_only_the_counting(arrive, pace):
    you = arrive(animated=True)
    you.window.prefer("pace", pace)
    screen = finished(you, fresh_season(), 1, tuple(Star)[1:4]).screen
    heard = []
    you.window.sounds.played.connect(lambda name, force: heard.append(name))
    you.window.projector.speed = 20
    telling = Beat(LastPart((0,), you.state.skaters[0].total), you.state)

    you.window.projector.play(screen.perform(telling))
    assert not you.window.overlay
    assert not you.sees("Last Part: ")
    assert you.wait_until_still().sees("Last Part: Wren")
    you.window.projector.speed = 20
    you.press("Space").wait_until_still()
    assert [name for name in heard if name in ("thud", "letter")] == ["thud", "letter", "letter", "letter", "thud"]

    you.window.projector.speed = 0.1
    you.window.projector.play(screen.perform(telling))
    assert you.press("Space", "Space").sees("0 of 5 stars")
    assert not you.sees("You opened")
    assert you.press("Space").sees("3 of 5 stars")
    assert you.screen is screen


def test_it_all_fits_with_the_longest_name(you, monkeypatch):
    season = season_at(8, skater=replace(human(), name=LONG_NAME))
    season = replace(season, places=tuple(replace(place, name=LONG_NAME) for place in season.places))
    faults = layout_faults(finished(you, season, 8, tuple(Star)).window, monkeypatch)
    faults += layout_faults(you.press("V").window, monkeypatch)
    faults += layout_faults(you.press("A").window, monkeypatch)
    faults += layout_faults(you.press("S").window, monkeypatch)
    faults += layout_faults(you.press("2").window, monkeypatch)
    choose_season(you.window)
    faults += layout_faults(you.breathe().window, monkeypatch)
    faults += layout_faults(you.press("N").type_in("The skater's name", LONG_NAME).window, monkeypatch)
    assert not faults, "\n".join(faults)
