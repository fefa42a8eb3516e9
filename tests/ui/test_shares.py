import pytest

from osrad_desktop.art.theme import SKATER_COLOURS
from osrad_desktop.engine.osrad.building import DescribeSpot
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.engine.record import Refusal
from osrad_desktop.ui.kit.handset import Grid, Note, Press, Row
from tests.lettering import layout_faults
from tests.story import dwarf, elf, goblin, human, new_game, orc, pair


def building(you, crew=None, bots=(), faces=(3, 4, 6, 2, 1)):
    return you.sit_down_to(new_game(crew or pair(), bots, RuleSet.STREET).roll(*faces))


def on_phone(you, seat, kind):
    return next(control for control in you.screen.stage.handset(seat).controls if isinstance(control, kind))


def test_each_die_has_its_owners_colour_initial_and_name_and_a_bot_gets_none(you):
    building(you, [goblin("Snik"), dwarf(), elf("Sable")], bots=[1], faces=(3, 4, 6, 2, 1, 4))
    rests = [die.rest for die in you.mat.dice]
    assert [rest.tag for rest in rests] == ["S1", "S2"] * 3
    assert [rest.finish.body for rest in rests] == [SKATER_COLOURS[seat].name() for seat in (0, 2)] * 3
    assert you.sees("Die showing 4, in the tray, Sable's")
    assert not you.sees("Brunna's share")


def test_alone_there_are_no_shares_and_every_die_is_live(you):
    building(you, [human()], faces=(3, 4, 6, 2))
    assert not you.sees("share")
    assert [die.live for die in on_phone(you, 0, Grid).dice] == [True] * 4


def test_a_seats_key_places_its_own_dice_and_then_moves_the_last(you):
    building(you).press("6", "6")
    assert [bool(cell) for cell in you.saved.draft.cells] == [False, True, False, True, False]
    before = you.state.draft.cells
    after = you.press("6").state.draft.cells
    assert [die for die in range(5) if before[die] != after[die]] == [3]
    assert you.click("Wren's share: 3 dice").state.draft.cells[0]


def test_phones_place_at_once_and_see_the_features(you):
    building(you)
    question = you.screen.stage.handset(1).question
    first, second = on_phone(you, 0, Grid), on_phone(you, 1, Grid)
    assert [die.live for die in second.dice] == [False, True, False, True, False]
    first.place(0, (2, 3))
    second.place(1, (2, 4))
    first.tap(2)
    assert you.saved.draft.cells[:2] == ((2, 3), (2, 4))
    assert you.saved.draft.cells[2]
    handset = you.screen.stage.handset(1)
    assert handset.question == question
    notes = " ".join(control.words for control in handset.controls if isinstance(control, Note))
    assert all(area.feature.name in notes for area in you.state.draft.areas)


@pytest.mark.parametrize(
    ("die", "cell", "reason"),
    [
        (0, (1, 1), "not one of your"),
        (9, (1, 1), "not one of your"),
        (1, (5, 0), "off the grid"),
        (1, (2, 3), "friend"),
    ],
)
def test_a_phone_moves_only_its_own_dice(you, die, cell, reason):
    before = building(you).drag(0, you.cell((2, 3))).state
    with pytest.raises(Refusal, match=reason):
        on_phone(you, 1, Grid).place(die, cell)
    assert you.state == before


def test_a_phone_marks_the_dice_that_break_a_rule_and_gives_its_own_seats_first(you):
    building(you, faces=(1, 1, 3, 4, 4))
    for die, cell in enumerate(((2, 2), (4, 6), (2, 1), (2, 3), (2, 4))):
        on_phone(you, die % 2, Grid).place(die, cell)
    assert [die.badge for die in on_phone(you, 1, Grid).dice] == ["W✕", "C✕", "W", "C", "W"]
    assert "may touch only 1" in on_phone(you, 0, Note).words
    assert "may touch only 1" not in on_phone(you, 1, Note).words


def test_a_phone_places_while_the_mouse_holds_another_die(you):
    building(you).hold(0, you.cell((2, 3)))
    on_phone(you, 1, Grid).place(1, (2, 4))
    assert you.let_go().saved.draft.cells[:2] == ((2, 3), (2, 4))


def test_a_phone_rolls_arranges_and_puts_on_deck(you):
    you.dice.next = [3, 4, 6, 2, 1]
    you.sit_down_to(new_game(pair()))
    on_phone(you, 1, Press).command.action()
    assert on_phone(you, 1, Press).command.why_not
    on_phone(you, 0, Row).presses[0].command.action()
    on_phone(you, 1, Press).command.action()
    assert you.state.prompt == DescribeSpot()


def test_four_long_names_fit(you, monkeypatch):
    crew = [make(f"{'Wolfram ' * 4}the {number}th!") for number, make in enumerate((goblin, dwarf, elf, orc), 4)]
    building(you, crew, faces=(3, 4, 6, 2, 1, 5, 5))
    assert not layout_faults(you.window, monkeypatch)
