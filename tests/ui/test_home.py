"""Home: its ways in, its tools, and what it remembers."""

from dataclasses import replace

import pytest

from osrad_desktop.store import seasons
from tests.lettering import layout_faults
from tests.seasons import fresh_season, season_at, won_season

LONG = "Wilhelmina Montgomery-Woolworth the Last"
TOOLS = {
    "P": "SavedGames",
    "R": "Rulebook",
    "E": "Records",
    "L": "TrickLab",
    "T": "Books",
    "I": "Printables",
    "G": "OtherGames",
    "S": "SettingsDialog",
}


def on_top(you):
    return type(you.window.overlay or you.screen).__name__


def home_with(you, season):
    seasons.add(you.window.store, season)
    you.window.navigation.home()
    return you.breathe()


def test_each_tools_key_works_from_home_and_from_the_toolbox(you):
    for key, screen in TOOLS.items():
        for keys in ((key,), ("X", key)):
            assert on_top(you.press(*keys)) == screen
            assert on_top(you.press("Escape")) == "Home"


def test_space_is_quick_start_until_there_is_something_to_continue(you):
    begun = you.press("2", "Space").saved
    assert len(begun.skaters) == 2
    assert you.press("Escape").click("Home").sees(f"Continue {begun.crew_name}: {begun.video_name}")
    assert you.press("Space").saved == begun


def test_a_skaters_name_may_hold_the_dot_that_parts_a_seasons_progress(you):
    season = season_at(3)
    season = replace(season, skater=season.skater.renamed("Wren · Rook"))
    assert home_with(you, season).sees("Season. Wren · Rook. 6 of 40 stars\nNext: ")


def test_the_latest_season_is_remembered_until_it_is_deleted(you):
    season = season_at(3)
    remembered = f"Season. {season.skater.name}. 6 of 40 stars\nNext: {season.fixtures[2].host.name}"
    home_with(you, season).quit()
    you.launch()
    assert you.sees(remembered)
    won = replace(won_season(), id="another")
    assert home_with(you, won).sees("Won\n40 of 40 stars")
    seasons.delete(you.window.store, won.id)
    you.window.navigation.home()
    assert you.breathe().sees(remembered)


@pytest.mark.parametrize("size", ["Desk size", "TV size"])
def test_it_all_fits_with_a_long_name_or_a_short_one(you, monkeypatch, size):
    you.click("Settings").click(size).press("Escape")
    assert layout_faults(you.window, monkeypatch) == []
    for name in ("Pip", LONG):
        season = season_at(6, skater=replace(fresh_season().skater, name=name))
        assert layout_faults(home_with(you, replace(season, id=name)).window, monkeypatch) == []
    assert layout_faults(you.press("X").window, monkeypatch) == []
