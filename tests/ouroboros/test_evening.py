"""What the evening’s journey leaves out: the keyboard, real dice and the demo."""

from PySide6.QtTest import QTest


def test_a_character_is_made_haggles_and_picks_a_die_after_a_restart(you):
    you.window.navigation.open_game("ouroboros")
    you.breathe().type_line("Maud").dice.next = [1, 2, 3, 3, 2, 2, 3, 7]
    you.press("Space", "Space", "1", "1", "1", "Space", "Ctrl+1").click("Buy Rope").click("Buy Shield")
    assert you.press("Space").sees("Pack · 2 of 8")
    assert you.press("Escape").click("Test Maud’s SK").press("A").sees("82.6% to succeed")
    you.dice.next = [9, 2]
    you.press("Space").restart().click("Keep the 2")
    assert you.screen.lines[-1].text.endswith("2 against 7. Success.")


def test_real_dice_are_typed_and_a_wrong_face_is_named(you):
    you.window.navigation.open_game("ouroboros")
    you.breathe().press("F2").press("Space").type_line("55 55 66").type_line("6")
    you.click(f"Test {you.state.party[0].name}’s ST").type_line("13")
    assert you.sees("A d12 shows 1 to 12, not 13.")
    you.press("Backspace", "Backspace").type_line("10")
    assert you.screen.lines[-1].text.endswith("10 against 10. Success.")


def test_the_demo_scene_plays_to_its_end_and_the_rules_open(you):
    ended = []
    you.window.navigation.open_game("ouroboros")
    you.screen.demonstrate(lambda: ended.append(True))
    for _ in range(2000):
        if not ended:
            QTest.qWait(5)
    assert (ended, you.state.day, you.state.living[0].level) == ([True], 2, 2)
    assert you.press("R").sees("Rulings")
