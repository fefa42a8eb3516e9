"""Section 5: building a spot."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osrad_desktop.engine.osrad.arrival import BuildAnother, VibeSet
from osrad_desktop.engine.osrad.building import BuildSpot, Describe, Place, PutOnDeck, SpotRolled
from osrad_desktop.engine.osrad.features import AREA_RULES, feature_of
from osrad_desktop.engine.osrad.layout import format_layout, parse_layout, read, welcomes, why_not_layout
from osrad_desktop.engine.record import Illegal, Malformed
from osrad_desktop.engine.typed_dice import read_faces
from tests.story import PLAIN, at_spot, human, new_game

CASES = [json.loads(line) for line in (Path(__file__).parents[1] / "cases/spots.jsonl").read_text().splitlines()]
QUICK = settings(derandomize=True, database=None, deadline=None, max_examples=150)

FEATURES = [
    (3, 3, "Cobblestone Curb", ""),
    (4, 4, "Merchant Crate Stack", ""),
    (5, 5, "Cracked Flagstone Steps", ""),
    (6, 6, "Market Fountain Ledge", "Technical"),
    (7, 7, "Tavern Benches", ""),
    (8, 8, "Marble Manual Slab", ""),
    (9, 9, "Broken Cart Kicker", ""),
    (10, 10, "Stone Hubba", "Technical"),
    (11, 11, "Straight Iron Rail", ""),
    (12, 12, "Collapsed Manor Archway", ""),
    (13, 13, "Tavern Awning Drop", ""),
    (14, 14, "Blacksmith Ledges", "Technical"),
    (15, 15, "Gutter Gap", ""),
    (16, 16, "Ten Stair Set", ""),
    (17, 17, "Dockside Loading Ramp", ""),
    (18, 18, "Ruined Wall Quarter Pipe", "Gnarly"),
    (19, 19, "Shipyard Half Pipe", ""),
    (20, 20, "Curved Handrail", "Technical"),
    (21, 21, "Two Storey Roof Drop", "Gnarly"),
    (22, 24, "City Gate Kinked Rail", "Gnarly, Technical"),
    (25, 27, "Temple Stair Flat Stair Double", "Gnarly"),
    (28, 30, "Park Grass Gap", ""),
    (31, 33, "Noble's Double Kinked Rail", "Double Technical"),
    (34, 42, "The Underhold Sewer Walls", ""),
]


def areas(layout):
    return read(*parse_layout(layout)).areas


def fault(layout):
    return why_not_layout(*parse_layout(layout)) or ""


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["layout"])
def test_each_worked_spot_reads_as_it_should(case):
    assert (not fault(case["layout"])) is case["legal"]
    if case["legal"]:
        assert read(*parse_layout(case["layout"])).vibe == case["vibe"]
        found = [(a.face, a.total, *a.feature[1:4], a.condition) for a in areas(case["layout"])]
        assert found == [tuple(feature.values()) for feature in case["features"]]


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_a_spot_is_three_dice_and_one_for_each_skater(size):
    assert new_game([human(f"No. {seat}") for seat in range(size)]).dice == (6,) * (3 + size)


@pytest.mark.parametrize(
    ("layout", "reason"),
    [
        ("3 3 . 3 3", "not joined"),
        ("3 3 . . / . . 3 3", "not joined"),
        ("3 5 3 5 3", "stacked on one cell"),
        ("6 3 6 3", "straight line"),
        ("6 6 / 6 3", "straight line"),
        ("3 3 55", "at least 2"),
        ("3 1 3 3", "only 1"),
        ("3 2 3 / . 3 .", "only 2"),
        (". 4 . / 4 3 4 / . 4 .", "only 3"),
        ("4 6 6 4 / . 4 4 .", ""),
        (". 4 . . / 4 6 6 4 / . 4 4 .", "only 4"),
        ("3 2 3 1", ""),
        ("4 3 4 / . 4 .", ""),
        (". 1 . / 1 4 1 / . 1 .", ""),
        (". 1 . / 1 55 1 / . 1 .", ""),
        ("6 6 6 6", ""),
    ],
)
def test_a_layout_is_one_cluster_within_each_areas_limits(layout, reason):
    assert reason in fault(layout) if reason else not fault(layout)


def test_each_face_has_its_kind_of_area():
    names = ["Gap", "Grind", "Nothing Special", "Transition", "Elevated Spot", "Long Line"]
    assert [AREA_RULES[face].name for face in range(1, 7)] == names


def test_only_fives_stack():
    assert "Only 5s" in why_not_layout((3, 3, 3, 3), ((0, 0), (0, 0), (0, 1), (0, 2)))


def test_a_sum_adds_the_whole_value_of_each_area_touched_once_and_no_corners():
    assert [(area.face, area.total) for area in areas("6 6 / 55 2 / 1 .")] == [(6, 24), (5, 25), (2, 24), (1, 11)]


@pytest.mark.parametrize(("lowest", "highest", "name", "tags"), FEATURES)
def test_each_sum_has_its_feature(lowest, highest, name, tags):
    for total in range(lowest, highest + 1):
        assert (feature_of(total).name, ", ".join(feature_of(total).tags)) == (name, tags)


@pytest.mark.parametrize(
    ("layout", "condition"),
    [
        ("1 2 1 . 3", None),
        ("1 3 2 3", "Wet"),
        ("3 2 2 3", "Gravel"),
        ("1 3 4 3", "Guard Patrol"),
        ("4 1 5 3", "Pigeons"),
        ("5 2 6 6", "Cracked"),
        ("1 4 6 3", "Secret Line"),
        ("2 5 3 3", "Swept"),
        ("4 6 3 3", "Buttery"),
        ("4 55 6", "Waxed"),
        ("5 4 6 3", "Dwarven Marble"),
        ("6 4 . 3 3", None),
    ],
)
def test_a_low_die_looks_at_its_highest_neighbour_and_a_high_one_at_its_lowest(layout, condition):
    assert areas(layout)[1].condition == condition


@pytest.mark.parametrize(
    ("layout", "rolled", "vibe"),
    [
        ("1 4 4 1", 3, "Folks Are Watching"),
        ("1 55 6 1", 1, "Folks Are Watching"),
        ("1 55 6 1", 6, "Quiet"),
        ("3 4 3 3", 4, "No Trespassing"),
        ("3 4 3 3", 1, "Active Guards"),
    ],
)
def test_every_secret_line_and_guard_patrol_shifts_the_vibe_within_one_to_six(layout, rolled, vibe):
    assert at_spot(layout, vibe=rolled).last(VibeSet).vibe == vibe


def test_a_roll_with_no_legal_layout_is_thrown_again():
    game = new_game().roll(1, 1, 1, 1)
    assert game.last(SpotRolled) == SpotRolled((1, 1, 1, 1), buildable=False)
    assert game.roll(1, 1, 1, 3).asks(BuildSpot)


def test_dice_may_lie_anywhere_but_only_a_whole_legal_layout_goes_on_deck():
    game = new_game().roll(3, 3, 3, 3)
    with pytest.raises(Illegal, match="1 die still to place"):
        game.answer(Place(((0, 0), (0, 1), (0, 2), None))).answer(PutOnDeck())
    with pytest.raises(Illegal, match="not joined"):
        game.answer(Place(((0, 0), (0, 1), (0, 2), (5, 5)))).answer(PutOnDeck())
    with pytest.raises(Illegal, match="needs a place"):
        game.answer(Place(((0, 0),)))


def test_a_cell_welcomes_a_die_that_joins_on_and_breaks_nothing():
    faces, cells = (1, 3, 5, 5), ((0, 0), (0, 1), (0, 2), None)
    assert [cell for cell in [(0, 2), (0, 3), (1, 0), (0, 1), (4, 4)] if welcomes(faces, cells, 3, cell)] == [(0, 2)]


def test_a_spot_has_a_suggested_name_that_can_be_changed_and_may_have_a_description():
    game = new_game().roll(2, 3, 3, 2).answer(Place(parse_layout(PLAIN)[1])).answer(PutOnDeck())
    assert game.state.draft.name
    with pytest.raises(Malformed):
        game.answer(Describe(" "))
    spot = game.answer(Describe("Moth Yard", "Smells of eels.")).state.spots[0]
    assert (spot.name, spot.description) == ("Moth Yard", "Smells of eels.")


def test_three_spots_are_built_before_day_one():
    game = new_game().build(PLAIN).build(PLAIN)
    assert game.state.day == 0
    assert game.build(PLAIN).state.day == 1


def test_another_spot_may_be_built_only_when_all_have_been_visited():
    game = at_spot().passes().move_on(1).arrive().call_it_a_day()
    with pytest.raises(Illegal, match="unvisited"):
        game.answer(BuildAnother())
    game.go_to(2).arrive().call_it_a_day().answer(BuildAnother()).build(PLAIN, "Fourth")
    assert game.go_to(3).spot.name == "Fourth"


@pytest.mark.parametrize("text", ["", "1 2 3", "1 2 3 7", "1 2 33 4", "1 2 3 4 1 2 3 4", "1 2 3 ４", ". " * 600])
def test_a_layout_that_cannot_be_read_says_so(text):
    with pytest.raises(Malformed):
        parse_layout(text)


def test_rows_may_be_typed_on_lines_and_cells_with_commas():
    assert parse_layout(" 1,3\r\n.  55 ") == ((1, 3, 5, 5), ((0, 0), (0, 1), (1, 1), (1, 1)))


def test_an_empty_grid_is_written_as_nothing():
    assert format_layout((1, 2, 3, 4), (None,) * 4) == ""


@QUICK
@given(st.dictionaries(st.tuples(st.integers(-3, 3), st.integers(-3, 3)), st.integers(1, 6), min_size=4, max_size=7))
def test_a_written_layout_reads_back_the_same(grid):
    top, left = (min(axis) for axis in zip(*grid, strict=True))
    faces, cells = parse_layout(format_layout(tuple(grid.values()), tuple(grid)))
    assert {(row + top, column + left): face for face, (row, column) in zip(faces, cells, strict=True)} == grid


@QUICK
@given(st.text(max_size=20) | st.lists(st.sampled_from([*"123456./,\n", "55"]), max_size=12).map(" ".join))
def test_any_text_is_malformed_or_gives_the_dice_that_it_shows(text):
    try:
        faces, cells = parse_layout(text)
    except Malformed as refusal:
        assert str(refusal).endswith(".")
    else:
        assert faces == tuple(int(char) for char in text if char.isdigit())
        assert {die for area in read(faces, cells).areas for die in area.dice} == set(range(len(faces)))


def test_typed_faces_may_be_run_together_or_spaced():
    assert read_faces("2254") == read_faces(" 2, 2;5 4") == (2, 2, 5, 4)
    with pytest.raises(Malformed, match="“7”"):
        read_faces("2 7")


def test_nothing_between_commas_is_an_empty_cell():
    assert parse_layout("1,3,55/,4,2") == parse_layout("1, 3, 55 / , 4, 2") == parse_layout("1 3 55 / . 4 2")
