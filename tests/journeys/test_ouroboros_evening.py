"""An evening of Ouroboros d12 by pointer alone. The keyboard is only for words."""

from PySide6.QtCore import QPoint, QRectF

from osrad_desktop.engine.ouroboros.character import Health
from osrad_desktop.engine.ouroboros.melee import adjacent
from osrad_desktop.ui.referee.places import MAIN
from tests.lettering import record_lettering
from tests.ouroboros.test_fight_table import drag
from tests.ui.test_exports import wait_for

WAY_OUT = QPoint(30, 380)


def rolling(you, *faces):
    assert you.dice.next == [], "the last throw took fewer dice than it was given"
    you.dice.next = list(faces)
    return you


def pack(you):
    return [item.name for item in you.state.party[0].items]


def presses_to_attack(you, name):
    """From picking the target, with the main button alone, until the die has been thrown."""
    rolling(you, 1).click(f"Token of {name}")
    for presses in range(2, 10):
        you.click_at(you.pixel(QRectF(*MAIN).center()))
        if not you.dice.next:
            return presses
    raise AssertionError(f"stuck at {you.state.prompt}")


def make_a_party(you):
    you.click("Other games").click("New game of Ouroboros d12")
    you.click("Face 3").type("Maud").click("Make them")
    rolling(you, 1, 2, 3, 3, 2, 2).click("Roll").click("Share them out")
    you.click("Take ").click("Take ").click("Take ")
    rolling(you, 3).click("Roll").click("New character").type("Osk")
    rolling(you, 5, 5, 5, 5, 5, 5, 1).click("Roll me one")
    you.click("Maud’s sheet").click("Buy Pack of rations").click("Close")
    assert [one.stats for one in you.state.party] == [(7, 7, 6), (10, 10, 10)]
    assert pack(you) == ["Pack of rations"]


def walk_three_rooms_and_back(you):
    rolling(you, 2, 2, 6, 4).click("Move on").type_in("Something else", "Silver torc").click("Award it")
    first = you.state.room
    assert you.sees("Found: ")
    rolling(you, 1).click("Move on").click("Use it up")
    assert not you.sees("Food runs low")
    assert pack(you) == ["Silver torc"]
    rolling(you, 6).click("Open the map").click(first.name).click("Go there")
    assert you.state.room.id == first.id
    assert [room.visited for room in you.state.rooms] == [True] * 3
    rolling(you, 6).click("Search")
    rolling(you, 2, 6, 3).click("Search")
    assert you.sees("Fearless (6 of 6) and hostile")


def fight_and_give_chase(you):
    you.click("Fight").click("Add Bandit").click("Token of Bandit").click("Shield").click("Done").click("That is all")
    drag(you, "Bandit", "Osk").click("Begin")
    osk = you.state.party[1].id
    rolling(you, 12).click("Attack").click("Roll")
    assert you.state.party[1].health is Health.HURT
    drag(you, "Osk", WAY_OUT).click("The rest hold")
    assert you.restart().sees("Osk: level 1, Fled, HURT") and not adjacent(you.state, osk)
    assert adjacent(drag(you, "Bandit", "Osk").state, osk)
    you.click("The rest hold")
    rolling(drag(you, "Bandit", "Osk"), 11).click("Roll")
    rolling(you, 12).click("Roll").type("Avenge me").click("Say it")
    assert you.state.party[1].health is Health.DEAD


def avenge_and_loot(you, monkeypatch):
    drag(you, "Maud", "Bandit").click("The rest hold")
    with monkeypatch.context() as watching:
        painted = record_lettering(watching, you.window)
        assert presses_to_attack(you, "Bandit") <= 3
        you.window.grab()
    assert you.sees("Bandit: level 1, well, 0 of 1 blocks")
    assert any("Bandit blocks the hit" in lettering.words for lettering in painted)
    rolling(you.click("The rest hold"), 1).click("Attack").click("Roll")
    rolling(drag(you.click("The rest hold"), "Maud", "Bandit"), 1).click("Roll")
    assert you.sees("The field is yours")
    you.click("Take Shield").click("End the fight")
    assert pack(you) == ["Silver torc", "Shield"]


def travel(you):
    you.click("Ledger").type("Wenna").click("Write it in").click("Close the book")
    you.click("Maud’s sheet").click("Take a hit")
    rolling(you.click("Montage").type("Ely"), 6, 1).click("Set out").type("Mule")
    rolling(you, 2, 2, 2).click("Write it in").click("Lose it")
    rolling(you, 2).click("Camp and heal").click("Roll").click("Level up").click("Raise SK")
    maud = you.state.party[0]
    assert (maud.health, maud.level, maud.stats, you.state.place) == (Health.WELL, 2, (8, 7, 6), "Ely")
    assert [(entry.name, entry.struck) for entry in you.state.ledger] == [("Wenna", True), ("Mule", False)]


def test_a_whole_evening_by_pointer(you, qtbot, monkeypatch, tmp_path):
    make_a_party(you)
    walk_three_rooms_and_back(you)
    fight_and_give_chase(you)
    avenge_and_loot(you, monkeypatch)
    travel(you)
    before = you.state
    assert you.restart().state == before
    you.click("Menu").click("End the adventure").click("Remember Osk").click("Export").click("Save as MD")
    you.choose_file(tmp_path / "tale.md")
    wait_for(you, qtbot, "Saved tale.md")
    story = (tmp_path / "tale.md").read_text(encoding="utf-8")
    told = (
        "Maud joins the party",
        "Maud takes Silver torc.",
        "Maud uses up Pack of rations.",
        "They go back to ",
        "Osk retreats.",
        "Bandit runs down Osk.",
        "Osk’s last words: “Avenge me”\n",
        "Maud takes Shield from Bandit.",
        "## Day 1: Ely",
        "## The sheets",
        "- Wenna *(struck out)*",
    )
    places = [story.index(words) for words in told]
    assert places == sorted(places)
