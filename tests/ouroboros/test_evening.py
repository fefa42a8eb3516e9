"""An evening at the real window."""

from PySide6.QtTest import QTest

from osrad_desktop.engine.ouroboros.character import Health


def roll(you, *faces, key="Space"):
    you.dice.next = list(faces)
    return you.press(key)


def test_a_party_is_made_explores_fights_mourns_heals_and_levels(you):
    you.window.navigation.open_game("ouroboros")
    you.breathe().type_line("Maud")
    roll(you, 1, 2, 3, 3, 2, 2).press("Space", "1", "1", "1")
    roll(you, 3).press("C").type_line("Osk")
    roll(roll(you, 5, 5, 5, 5, 5, 5), 1)
    roll(you.click("Maud’s sheet").click("Buy Rope").click("Buy Shield"), 9)
    assert you.sees("Pack · 2 of 8")
    roll(you.press("Escape"), 2, 2, 6, 1, 6, 3)
    assert you.sees("Fearless (6 of 6) and hostile")
    you.press("F", "N").type_line("Adder").press("Space", "P", "Space")
    roll(you.click("Token of Osk").press("Space"), 12).press("Space", "A")
    assert you.sees("82.6% to succeed")
    roll(you, 9, 2).restart().click("Keep the 2").press("H")
    roll(roll(you.click("Token of Osk").press("Space"), 11), 12).type_line("Avenge me")
    roll(you.press("Space"), 1).click("End the fight")
    assert (you.state.fight, you.state.party[1].health) == (None, Health.DEAD)
    you.click("Maud’s sheet").click("Take a hit").press("M")
    you.dice.next = [1, 2, 6]
    you.type_line("Ely").press("Space")
    roll(you, 3).press("L", "1")
    maud = you.restart().state.party[0]
    assert (maud.health, maud.level, maud.stats, you.state.place) == (Health.WELL, 2, (8, 7, 6), "Ely")
    assert "Osk’s last words: “Avenge me”" in [line.text for line in you.screen.lines]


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
