"""Where a season meets the rest of the app: the film, phones, the Table and the command line."""

from contextlib import closing

import av
import pytest

from osrad_desktop.cli.main import main
from osrad_desktop.engine.osrad.challenge import PickLegend, TonyMarked
from osrad_desktop.engine.osrad.legend import TONY, Legend
from osrad_desktop.engine.osrad.season.fixture import Star
from osrad_desktop.engine.osrad.state import DAYS
from osrad_desktop.engine.record import Refusal
from osrad_desktop.export.osrad.film import film, season_film
from osrad_desktop.export.osrad.paper import poster
from osrad_desktop.play.osrad.unlocks import as_skater
from osrad_desktop.store import seasons
from osrad_desktop.store.store import Store
from osrad_desktop.ui.osrad.season.arrival import open_fixture
from osrad_desktop.ui.osrad.turn.premise import Opening
from tests.lettering import layout_faults
from tests.seasons import fresh_season, season_at, won_season
from tests.story import at_spot, challenged, human, on_the_street
from tests.ui.test_handsets import Thumb
from tests.ui.test_season_flow import finished


@pytest.mark.parametrize("won", [(), (Star.LAST_PART,)])
def test_the_credits_the_poster_and_the_phone_name_whoever_took_last_part(you, monkeypatch, won):
    state = finished(you, fresh_season(), 1, won).state
    host = state.outing.fixture.host.name
    name, points = ("Wren", state.skaters[0].total) if won else (host, state.outing.host_total)
    rolled = []
    credits = film.Credits
    monkeypatch.setattr(film, "Credits", lambda sections, night: rolled.append(sections) or credits(sections, night))
    film.Film(state, ())
    assert [credit.words for credit in rolled[0]["Last Part"]] == [f"{name}, {points} points"]
    lettered = []
    monkeypatch.setattr(poster, "letter", lambda painter, rect, words, *style: lettered.append(words))
    poster.poster(state, ())
    assert (lettered.count("Last Part"), host in lettered) == (1, not won)
    assert Thumb(you, 0).handset.title == f"Last Part: {name}"


def test_a_phone_goes_from_the_stars_to_the_next_host_and_sees_the_goals(you):
    season = fresh_season()
    thumb = Thumb(finished(you, season, 1, tuple(Star)[:3]), 0)
    assert thumb.reads("3 of 5 stars")
    thumb.press("Next host")
    goals = season.fixtures[1].goals
    assert [seat.name for seat in you.screen.seats()] == ["Wren"]
    assert all(map(thumb.reads, goals))
    thumb.press("Drop in")
    assert you.breathe().state.outing.fixture.number == 2
    assert all(thumb.reads(f"{goal}: ") for goal in goals)


def test_only_a_files_first_season_opens_with_the_premise(arrive):
    you = arrive(animated=True)
    for seed, premise in ((1, True), (2, False)):
        season = fresh_season(seed=seed)
        seasons.add(you.window.store, season)
        open_fixture(you.window, season, 1)
        assert isinstance(you.breathe().press("Space").screen, Opening) == premise
        if premise:
            assert you.press("Space").state.outing.season == season.id


def test_a_beaten_host_joins_at_the_table_as_a_bot(you, monkeypatch):
    season = season_at(2)
    host = season.fixtures[0].host
    seasons.add(you.window.store, season)
    you.sit_down_to(on_the_street()).press("H").click("Someone joins")
    assert not layout_faults(you.window, monkeypatch)
    assert you.click("Add a host").why_not(season.fixtures[1].host.name)
    joined = you.click(host.name).saved.skaters[-1]
    assert (joined.profile.legend, joined.bot) == (host, True)


@pytest.mark.parametrize("number", [4, TONY])
def test_a_host_in_the_crew_cannot_be_picked_and_is_rolled_again(number):
    game = challenged(crew=[human(), as_skater(Legend(number))])
    with pytest.raises(Refusal, match="skating with the crew"):
        game.answer(PickLegend(number))
    game.answer(PickLegend()).roll(number)
    assert not game.state.sk8
    assert not game.told(TonyMarked)
    assert game.roll(1).state.sk8.legend == Legend(1)


@pytest.mark.parametrize("due", [{"follower": Legend(TONY)}, {"tony_marked": True, "day": DAYS}])
def test_a_legend_who_was_due_does_not_come_once_they_are_in_the_crew(due):
    game = at_spot(crew=[human(), as_skater(Legend(TONY))]).with_state(**due).summon()
    assert game.answer(PickLegend(1)).state.sk8.legend == Legend(1)


def test_a_seasons_film_takes_its_size_and_shape_but_has_no_parts(qapp, tmp_path, monkeypatch, capsys):
    with closing(Store(tmp_path / "saves")) as store:
        seasons.add(store, won_season())
    short = season_film.SeasonFilm(won_season())
    short.seconds = 1.0
    del short.chapters[1:], short.cuts[1:]
    monkeypatch.setattr(season_film, "SeasonFilm", lambda season: short)
    export = ["export", "S1", str(tmp_path / "x.mp4"), "--file", str(tmp_path / "saves")]
    assert main([*export, "--part", "1"])
    assert "season's film is whole" in capsys.readouterr().err
    assert main([*export, "--size", "360", "--upright"]) == 0
    with av.open(tmp_path / "x.mp4") as video:
        frame = next(video.decode(video=0))
    assert (frame.width, frame.height) == (360, 640)
