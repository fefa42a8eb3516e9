"""A season that is exported and imported, in any order, has each of its stars once."""

import json
from contextlib import closing
from dataclasses import replace

import pytest

from osrad_desktop.cli.main import main
from osrad_desktop.engine.osrad.season.fixture import Star
from osrad_desktop.engine.record import Refusal
from osrad_desktop.export import game_file
from osrad_desktop.export.game_file import read_export, season_json
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.saves import WholeSeason
from osrad_desktop.store import seasons
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.imports import import_whole
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.store.store import Store
from osrad_desktop.ui.app.season_export import export_season
from tests.lettering import layout_faults
from tests.seasons import begun, fresh_season
from tests.store.files import dump, sql
from tests.store.season_play import SEASON, SHARED, banked, other_ending, weekend


@pytest.fixture
def osrad(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(words, status=0):
        assert main(words.split()) == status
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def here(tmp_path):
    with closing(Store(tmp_path / "here")) as store:
        yield store


@pytest.fixture
def there(tmp_path):
    with closing(Store(tmp_path / "there")) as store:
        yield store


def season_in(store):
    return seasons.load(store, SEASON.id)


def test_it_arrives_whole_and_a_second_time_adds_nothing(osrad, here, there):
    weekend().finished_in(here)
    begun(here, SEASON, start_at=SEASON.places[1])
    osrad("export S1 season.json --file here")
    assert "Imported as season S1, with 2 weekends" in osrad("import season.json --file there")
    assert seasons.whole(there, SEASON.id) == seasons.whole(here, SEASON.id)
    before = dump(there.path)
    assert "Already here as season S1, so nothing was added" in osrad("import season.json --file there")
    assert dump(there.path) == before


def test_a_later_copy_brings_its_stars_and_an_older_one_takes_none(osrad, here, there):
    table = weekend().put_in(here, -3)
    osrad("export s1 older.json --file here")
    weekend().go_on(table)
    osrad("export S1 later.json --file here")
    osrad("import older.json --file there")
    assert banked(there) == []
    seasons.delete(there, SEASON.id)
    assert "Brought season S1 up to date, with 1 more weekend" in osrad("import later.json --file there")
    assert "nothing was added" in osrad("import older.json --file there")
    assert (season_in(there), banked(there)) == (season_in(here), [weekend().stars])
    assert [game.finished for game in read_shelf(there.path).games] == [True]


def test_a_weekend_alone_brings_its_season(osrad, here, there):
    weekend().finished_in(here)
    osrad("export 1 weekend.json --file here")
    assert "Imported as game 1" in osrad("import weekend.json --file there")
    assert "nothing was added" in osrad("import weekend.json --file there")
    assert (season_in(there), banked(there)) == (season_in(here), [weekend().stars])


def test_a_weekend_finished_two_ways_is_one_try_with_the_stars_of_both(osrad, here, there):
    weekend().finished_in(here)
    other_ending().finished_in(there)
    places = {place.id for store in (here, there) for place in season_in(store).places}
    for name in ("here", "there"):
        osrad(f"export S1 {name}.json --file {name}")
    osrad("import there.json --file here")
    osrad("import here.json --file there")
    both = tuple(star for star in Star if star in weekend().stars + other_ending().stars)
    assert banked(here) == banked(there) == [both]
    assert season_in(here).results == season_in(there).results
    assert sorted(place.id for place in season_in(here).places) == sorted(places)


def test_a_star_that_is_imported_during_play_outlives_the_next_save(here, there):
    table = weekend().put_in(here)
    other_ending().finished_in(there)
    with closing(Store(here.path)) as command_line:
        import_whole(command_line, seasons.whole(there, SEASON.id))
    weekend().go_on(table)
    assert [set(won) for won in banked(here)] == [{*weekend().stars, *other_ending().stars}]


def test_an_import_that_fails_half_way_changes_nothing(here, there):
    begun(here, SEASON)
    weekend().put_in(here, SHARED)
    sql(there.path, "CREATE TRIGGER fault BEFORE INSERT ON step BEGIN SELECT raise(ABORT, 'no room'); END")
    before = dump(there.path)
    with pytest.raises(StoreError, match="no room"):
        import_whole(there, seasons.whole(here, SEASON.id))
    assert dump(there.path) == before


def test_the_command_line_lists_and_restores_seasons(osrad, here):
    begun(here, SEASON)
    assert osrad("list --file here").splitlines()[1].startswith(f"  S1  {SEASON.name}  (Wren · Weekend 2 of 8")
    assert [game["id"] for game in json.loads(osrad("list --json --file here"))] == [1]
    (listed,) = json.loads(osrad("list --seasons --json --file here"))
    assert (listed["number"], listed["id"], listed["unfinished"]) == (1, SEASON.id, 1)
    assert "must end in .json" in osrad("export S1 season.md --file here", 2)
    assert "no season S2" in osrad("export S2 season.json --file here", 2)
    assert "such as S1" in osrad("export Spring season.json --file here", 2)
    osrad("export S1 season.json --file here")
    seasons.delete(here, SEASON.id)
    assert "no season S1" in osrad("export S1 gone.json --file here", 2)
    assert osrad("list --deleted --file here").endswith(")  30 days left\n")
    assert osrad("restore S1 --file here") == f"Restored season S1: {SEASON.name}\n"
    seasons.delete(here, SEASON.id)
    assert "restored from Recently deleted" in osrad("import season.json --file here")
    assert read_shelf(here.path).total == 1


RESULT, PLACE = SEASON.results[0], SEASON.places[0]


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"results": (RESULT, RESULT)}, "the same weekend twice"),
        ({"results": (replace(RESULT, stars=(Star.SK8,) * 3),)}, "the same star twice"),
        ({"results": (replace(RESULT, number=9),)}, "9 in “number”"),
        ({"results": (replace(RESULT, places=RESULT.places[:1]),)}, "1 in “spot”"),
        ({"places": ()}, "not on the map"),
        ({"places": (*SEASON.places, PLACE)}, "the same place twice"),
        ({"places": (replace(PLACE, faces=(7, 3, 3, 3)),)}, "7 in “faces”"),
        ({"places": (replace(PLACE, best=replace(PLACE.best, feature=9)),)}, "a feature that its spot does not have"),
        ({"fixtures": SEASON.fixtures[1:]}, "without its 8 weekends"),
        ({"skater": replace(SEASON.skater, flip=9)}, "a skater"),
        ({"name": "n" * 41}, "the limit is 40"),
        ({"name": "Two\nlines"}, "a line break"),
    ],
)
def test_what_no_play_could_have_put_in_a_season_is_refused(tmp_path, changes, why):
    (file := tmp_path / "season.json").write_bytes(season_json(WholeSeason(OSRAD, replace(SEASON, **changes), ())))
    with pytest.raises(Refusal, match=f"season.json is damaged: it holds .*{why}"):
        read_export(file)


def test_so_is_a_weekend_of_another_season(here, tmp_path):
    begun(here, SEASON)
    (file := tmp_path / "season.json").write_bytes(
        season_json(seasons.whole(here, SEASON.id)._replace(season=fresh_season()))
    )
    with pytest.raises(Refusal, match="a weekend of another season"):
        read_export(file)


def test_a_season_too_big_to_import_is_not_exported(osrad, here, tmp_path, monkeypatch):
    seasons.add(here, SEASON)
    osrad("export S1 season.json --file here")
    monkeypatch.setattr(game_file, "SIZE_LIMIT", (tmp_path / "season.json").stat().st_size - 1)
    assert "too big" in osrad("import season.json --file there", 2)
    assert "could not be imported" in osrad("export S1 big.json --file here", 2)
    assert not (tmp_path / "big.json").exists()


def test_the_window_exports_imports_and_restores_it(you, qtbot, here, tmp_path, monkeypatch):
    weekend().put_in(here, SHARED)
    (file := tmp_path / "season.json").write_bytes(season_json(seasons.whole(here, SEASON.id)))
    you.window.navigation.saved_games()
    you.breathe().click("Import").choose_file(file)
    assert you.sees("Imported as season S1, with 1 weekend")
    export_season(you.window, SEASON)
    you.choose_file(again := tmp_path / "again.json")
    qtbot.waitUntil(again.exists, timeout=60_000)
    assert again.read_bytes() == file.read_bytes()
    you.window.export_job.stop()
    seasons.delete(you.window.store, SEASON.id)
    assert you.click("Recently deleted").sees("A season, with its weekends")
    assert not layout_faults(you.window, monkeypatch)
    assert you.click(f"Restore {SEASON.name}").sees("Restored")
    assert [one.unfinished for one in seasons.seasons(you.window.store)] == [1]
