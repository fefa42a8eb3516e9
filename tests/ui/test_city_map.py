"""The map of Glimmerhold."""

from dataclasses import replace
from itertools import combinations
from math import dist
from statistics import mean

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from osrad_desktop.art.osrad.atlas import plan
from osrad_desktop.art.osrad.atlas.pins import Standing, highest_sum, pin_at, pins_of
from osrad_desktop.engine.osrad.layout import parse_layout
from osrad_desktop.engine.osrad.season.twists import TWISTS
from osrad_desktop.store import seasons
from osrad_desktop.ui.kit.pieces import Picture
from osrad_desktop.ui.osrad.season.city_map import CityMap, open_map
from osrad_desktop.ui.osrad.season.city_map_cards import district_name
from tests.lettering import layout_faults
from tests.person import busy_during
from tests.seasons import begun, place, season_at, won_season
from tests.story import human

LONG = "Bartholomew Quillfeather-Montgomery XIII"


def at_the_map(you, season):
    seasons.add(you.window.store, season)
    open_map(you.window, season.id)
    return you.breathe()


def written(you, words):
    return any(words in picture.accessibleName() for picture in you.widgets(Picture))


def on_screen(you, x, y):
    return QPoint(round(x * you.window.width() / plan.WIDTH), round(y * you.window.height() / plan.HEIGHT))


def test_200_spots_stand_apart_and_clear_of_the_tags_and_never_move(qapp):
    places = season_at(8, places=200).places
    pins = pins_of(places)
    assert pins_of(places[:70]) == pins[:70]
    assert min(dist(one[:2], other[:2]) for one, other in combinations(pins, 2)) > 20
    assert [pin_at(pins, pin.x, pin.y) for pin in pins] == list(range(200))
    assert not any(plan.tag_rect(tag).contains(pin.x, pin.y) for tag in range(8) for pin in pins)
    assert [pin.standing is Standing.LEGENDARY for pin in pins] == [one.legendary for one in places]


def test_a_city_with_more_spots_than_plots_still_marks_them_all(qapp):
    assert len(pins_of([replace(place(0), id=str(index)) for index in range(500)])) == 500


def test_high_sums_stand_nearer_to_their_square_than_low_ones(qapp):
    def distance(layout):
        faces, cells = parse_layout(layout)
        spots = [replace(place(index, 1 + index % 8), faces=faces, cells=cells) for index in range(24)]
        pins = pins_of(spots)
        assert [plan.district_at(pin.x, pin.y) + 1 for pin in pins] == [one.number for one in spots]
        away = (dist(pin[:2], plan.SQUARES[one.number - 1]) for pin, one in zip(pins, spots, strict=True))
        return highest_sum(spots[0]), mean(away)

    low, alleys = distance("1 2 3 1")
    high, civic = distance("4 6 6 6")
    assert (low, high) == (6, 22)
    assert civic < 0.85 * alleys


def test_a_district_shows_its_weekend_and_space_plays_it_or_else_the_next(you):
    season = season_at(3)
    first, _, third, fourth, *_ = season.fixtures
    at_the_map(you, season)
    assert you.sees(f"{third.host.name}. Weekend 3")
    assert you.sees(TWISTS[third.twist].effect)
    assert you.sees("6 of 40 stars")
    you.click(district_name(first))
    assert you.sees(f"Best try: {season.best(1).total} to {season.best(1).host_total}")
    assert you.sees(f"{first.goals[0]}: won")
    assert you.sees(f"{first.goals[1]}: not won")
    assert you.press("Space").screen.fixture == first
    you.press("Escape", "Right")
    assert you.sees(f"{fourth.host.name}. Needs 3 stars in {district_name(third)}")
    assert you.press("Space").screen.fixture == third


def test_space_continues_an_unfinished_weekend(you):
    season = season_at(3)
    table = begun(you.window.store, season, 2)
    assert at_the_map(you, season).screen.next == 2
    assert you.press("Space").screen.table.game.id == table.game.id


def test_a_spot_is_named_picked_watched_and_started_at_by_pointer(you):
    season = season_at(3)
    spot = season.places[2]
    pin = at_the_map(you, season).screen.pins[2]
    assert not written(you, spot.name)
    assert written(you.point_at(on_screen(you, pin.x, pin.y)), spot.name)
    you.click_at(on_screen(you, pin.x, pin.y))
    assert you.sees(spot.story)
    assert you.sees(spot.best.name)
    shot = you.click("Watch").window.overlay.shot
    assert shot.seconds == shot.length > 0
    arrival = you.click("Map").click("Start here").screen
    assert (arrival.fixture.number, arrival.start_at) == (3, spot)


def test_the_keys_reach_every_spot(you):
    at_the_map(you, season_at(4, places=12))
    assert {you.press("Down").screen.spot for _ in range(12)} == set(range(12))
    assert you.press("Escape").screen.spot is None
    assert not isinstance(you.press("Escape").screen, CityMap)


def test_tab_goes_to_each_spot_and_enter_picks_it(you):
    at_the_map(you, season_at(4, places=5))
    assert {you.press("Tab", "Return").screen.spot for _ in range(5)} == set(range(5))


def test_in_a_crowded_city_tab_keeps_to_the_picked_district(you):
    season = season_at(4, places=30)
    here = {spot for spot, one in enumerate(season.places) if one.number == 2}
    at_the_map(you, season).press("2")
    assert {you.press("Tab", "Return").screen.spot for _ in here} == here
    assert you.press("Tab", "Return").screen.spot is None


def test_the_map_neither_repaints_nor_ticks_at_rest(you):
    at_the_map(you, season_at(2)).press("Down", "W", "Escape")
    QTest.qWait(200)
    assert busy_during(400) == []


def test_each_door_leads_off_the_map(you):
    season = won_season()
    for door in ("Locker", "Seasons", "Home", "Finale"):
        city = at_the_map(you, season).screen
        you.click(door)
        assert not you.window.notice
        assert (you.window.overlay or you.screen) is not city


def test_everything_fits_with_long_names(you, monkeypatch):
    season = season_at(6, skater=replace(human(), name=LONG))
    assert not at_the_map(you, replace(season, places=(replace(place(0), name=LONG),))).sees("Finale")
    for key in ("6", "7", "Down"):
        assert not layout_faults(you.press(key).window, monkeypatch)
