import re
from dataclasses import replace

from PySide6.QtCore import Qt

from osrad_desktop.play.osrad.bets import Bookmaker
from tests.lettering import record_lettering
from tests.story import TRICKY, at_spot, in_sk8, new_game, pair


def names(you, start=""):
    return [name for widget in you.widgets() if (name := widget.accessibleName()).startswith(start)]


def test_o_goes_round_the_three_levels_and_the_level_is_kept(you):
    you.sit_down_to(at_spot().call("smith").roll(2, 6, 6, 3))
    assert you.sees("% to land")
    assert not you.sees("Coach: Reroll")
    assert not you.press("O").restart().sees("% to land")
    assert you.press("O").sees("Coach: Reroll a 3 and two 6s")
    assert not you.press("O").sees("Coach: Reroll")
    assert you.press("Escape", "S").click("Odds and advice").press("Escape").sees("Coach: Reroll")


def test_with_the_coach_off_no_odds_are_painted_or_spoken(you, monkeypatch):
    painted, spoken = record_lettering(monkeypatch, you.press("S").click("Off").press("Escape").window), []
    spoken += names(you.sit_down_to(at_spot().ready()))
    spoken += names(you.press("T").click("Kickflip"))
    spoken += names(you.press("Space", "Space"))
    spoken += names(you.sit_down_to(at_spot().call("smith").roll(2, 6, 6, 3)).press("A"))
    spoken += names(you.sit_down_to(in_sk8().legend_calls(2).nail()))
    spoken += names(you.sit_down_to(new_game().roll(2, 3, 3, 2)).press("1"))
    said = " ".join([*spoken, *(one.words for one in painted)])
    assert "A miss is a letter." in said
    assert not re.findall(r"\d%|coach|\bsafe\b|risky|a try", said, re.IGNORECASE)


def test_the_odds_follow_the_marked_dice(you):
    you.sit_down_to(at_spot().call("smith").roll(2, 6, 6, 3)).click_at(you.die(1), Qt.MouseButton.RightButton)
    # One die and then three, for a 5: 1 - (5/6)^4. Three and three is 1 - (5/6)^6.
    assert you.sees("With the marked dice: 52% to land, 0% clean")
    assert you.sees("With the best play: 67% to land")
    assert you.press("A").sees("With the marked dice: 67% to land")


def test_the_coach_advises_when_asked_and_can_pick_its_call(you):
    you.sit_down_to(at_spot(TRICKY).ready())
    best = Bookmaker(you.state, 0).best().call
    assert not you.sees("Coach: ")
    assert you.press("C").sees(f"Coach: Try {best.name} on ")
    assert you.click("Show me").press("Space").state.trying.call == best


def test_the_worth_of_a_layout_changes_before_the_die_is_put_down(you, qtbot):
    faces = (3, 5, 5, 6, 2)
    you.sit_down_to(new_game(pair()).roll(*faces)).press("1")
    before = names(you, "Worth")
    you.hold(3, you.cell((0, 0)))
    qtbot.waitUntil(lambda: names(you, "Worth") not in ([], before))


def test_in_freestyle_the_coach_picks_a_near_certain_combo_over_an_ollie(you):
    game = at_spot()
    you.sit_down_to(game.with_state(house=replace(game.state.house, freestyle=True)).ready())
    assert you.press("C").sees("Coach: Try any combo")
