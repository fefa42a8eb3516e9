import pytest

from osrad_desktop.art.osrad.city.street import paint_foreground
from osrad_desktop.art.osrad.panels.building import paint_arrow
from osrad_desktop.engine.osrad.layout import best_line, read
from osrad_desktop.engine.osrad.state import RuleSet
from tests.lettering import layout_faults
from tests.story import human, new_game, pair


def building(you, *faces, rules=RuleSet.BOOK):
    return you.sit_down_to(new_game(pair(), rules=rules).roll(*faces))


def arrows(you):
    """Each step of the best line on the grid, as rows down and columns across."""
    return sorted(piece.data for piece in you.widgets() if getattr(piece, "paint", None) is paint_arrow)


def line_bonus(you):
    areas = you.state.draft.areas
    return sum(areas[index].feature.bonus for index in best_line(areas))


def test_sums_features_and_conditions_change_while_the_die_is_still_in_the_hand(you, qtbot):
    building(you, 3, 4, 6, 2, 1).drag(0, you.cell((2, 3))).drag(1, you.cell((2, 4)))
    you.hold(2, you.cell((3, 4)))
    qtbot.waitUntil(lambda: you.sees("Here: 10 Stone Hubba (Technical)\nThe 4 becomes 13 Tavern Awning Drop"))
    qtbot.waitUntil(lambda: you.sees("13: Tavern Awning Drop"))
    street = next(piece for piece in you.widgets() if getattr(piece, "paint", None) is paint_foreground)
    qtbot.waitUntil(lambda: "Tavern Awning Drop" in [feature.name for feature, _ in street.data[0].features])
    assert you.state.draft.cells[2] is None
    assert you.let_go().saved.draft.cells[2] == (3, 4)


def test_cells_show_where_the_die_in_hand_may_go(you, qtbot):
    building(you, 1, 4, 6, 2, 3).drag(0, you.cell((2, 3))).drag(1, you.cell((2, 4))).hold(3, you.cell((0, 0)))
    qtbot.wait(100)
    for verb, cells in (("may", {(2, 5), (4, 5), (3, 6)}), ("may not", {(2, 4), (4, 4), (3, 3)})):
        marks = {piece.accessibleName() for piece in you.widgets() if f"It {verb} go" in piece.accessibleName()}
        assert marks == {f"It {verb} go on row {row}, column {column}" for row, column in cells}
    you.let_go()


def test_fives_stack_and_sixes_join(you):
    building(you, 5, 5, 6, 6, 3)
    for die, cell in enumerate([(2, 3), (2, 3), (2, 4), (2, 5), (2, 2)]):
        you.drag(die, you.cell(cell))
    assert [area.total for area in you.state.draft.areas] == [13, 25, 22]
    assert you.die(1).y() < you.die(0).y()
    assert you.why_not("Put it on deck") is None


def test_an_illegal_layout_says_which_die_breaks_which_rule(you):
    building(you, 3, 1, 4, 2, 2)
    for die in range(5):
        you.drag(die, you.cell((2, die)))
    assert you.why_not("Put it on deck") == "The 1 (Gap) touches 2 areas, and may touch only 1."
    assert you.sees("The 1 (Gap) touches 2 areas")
    assert [bool(die.rest.ring) for die in you.mat.dice] == [False, True, False, False, False]


def test_a_die_dropped_on_another_changes_places_with_it(you):
    building(you, 3, 4, 6, 2, 1).drag(0, you.cell((2, 3))).drag(1, you.cell((2, 4))).drag(0, you.cell((2, 4)))
    assert you.state.draft.cells[:2] == ((2, 4), (2, 3))


def test_arrange_it_for_me_meets_each_goal_and_can_be_undone(you):
    building(you, 1, 1, 3, 4, 5)
    assert read(you.state.draft.faces, you.click("Gnarliest").state.draft.cells).bonus == 6
    assert read(you.state.draft.faces, you.click("Mellow").state.draft.cells).bonus == 0
    assert read(you.state.draft.faces, you.click("Quietest").state.draft.cells).vibe == 1
    you.press(*["Ctrl+Z"] * 3)
    assert you.state.draft.cells == (None,) * 5


def test_a_roll_with_no_layout_is_thrown_again_and_the_log_says_why(you):
    you.sit_down_to(new_game())
    you.dice.next = [1, 1, 1, 1, 2, 3, 3, 2]
    you.press("Space", "G")
    assert you.state.draft.faces == (2, 3, 3, 2)
    assert any("thrown again" in line.text for line in you.window.overlay.lines)


def test_a_spot_can_be_named_and_described(you):
    building(you, 3, 4, 6, 2, 1).press("1", "Space").type_in("Its name", "  The   Pit ").type_in(
        "Tell the table", "Eels."
    )
    spot = you.press("Return").saved.spots[0]
    assert (spot.name, spot.description) == ("The Pit", "Eels.")


def test_the_best_line_is_named_and_drawn_and_follows_the_die_in_hand(you, qtbot):
    building(you, 3, 4, 6, 2, 1, rules=RuleSet.STREET).drag(0, you.cell((2, 3)))
    assert you.sees("A line runs across features whose dice touch.")
    you.drag(1, you.cell((2, 4))).hold(2, you.cell((3, 4)))
    line = "Best line: 7 Tavern Benches, then 13 Tavern Awning Drop, then 10 Stone Hubba. Its features add 2"
    qtbot.waitUntil(lambda: you.sees(line))
    you.let_go()
    assert arrows(you) == [(0, 1), (1, 0)]


def test_the_lines_goal_finds_a_better_line_than_the_gnarliest_layout_has(you):
    gnarliest = line_bonus(building(you, 6, 5, 5, 4, 4, rules=RuleSet.STREET).click("Gnarliest"))
    assert line_bonus(you.click("Lines")) > gnarliest
    assert you.sees(f"Its features add {line_bonus(you)} points.")


def test_by_the_book_no_line_is_drawn_because_touching_does_not_matter(you):
    building(you, 3, 4, 6, 2, 1).press("1")
    assert not (arrows(you) or you.sees("Best line") or you.sees("Lines"))


def test_the_table_of_sums_is_a_key_away_and_marks_what_is_built(you):
    building(you, 3, 4, 6, 2, 1).drag(0, you.cell((2, 3))).drag(1, you.cell((2, 4))).press("T")
    assert you.sees("7: Tavern Benches, on your grid")
    assert you.sees("22-24: City Gate Kinked Rail, Gnarly, Technical")
    assert you.sees("34+: The Underhold Sewer Walls")
    assert not you.sees("Slab, on your grid")
    assert you.press("T").window.overlay is None


@pytest.mark.parametrize("rules", RuleSet)
def test_building_and_describing_can_be_read_from_a_sofa(you, monkeypatch, rules):
    you.window.prefer("size", "TV size")
    crew = [human(name) for name in ("Wren", "Cass", "Moss", "Pip")]
    you.sit_down_to(new_game(crew, rules=rules)).dice.next = [6, 6, 5, 5, 4, 3, 2]
    for key in ("Space", "1", "T", "T", "Space", "F2"):
        assert layout_faults(you.window, monkeypatch) == [], key
        you.press(key)
    assert you.sees("Picture the place")
