from osrad_desktop.art.osrad.city.street import paint_foreground
from osrad_desktop.engine.osrad.layout import read
from tests.story import new_game, pair


def building(you, *faces):
    return you.sit_down_to(new_game(pair()).roll(*faces))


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
    assert read(you.state.draft.faces, you.click("gnarliest").state.draft.cells).bonus == 6
    assert read(you.state.draft.faces, you.click("mellow").state.draft.cells).bonus == 0
    assert read(you.state.draft.faces, you.click("quietest").state.draft.cells).vibe == 1
    while not you.why_not("Undo"):
        you.click("Undo")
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
