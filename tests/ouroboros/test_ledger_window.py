"""The offers, the ledger, the montage and the ending at the real window, and what an adventure exports."""

import pytest
from pypdf import PdfReader

from osrad_desktop.cli.main import main
from osrad_desktop.engine.flow import Faces
from osrad_desktop.engine.ouroboros import creation, exploring, sheet
from osrad_desktop.engine.ouroboros.character import Health
from osrad_desktop.engine.ouroboros.ledger import WriteEntry
from osrad_desktop.engine.ouroboros.montage import Gain, Montage
from osrad_desktop.engine.ouroboros.state import Fortune, new_adventure
from osrad_desktop.engine.ouroboros.testing import Try
from osrad_desktop.engine.referee import Note
from osrad_desktop.play.ouroboros.game import OUROBOROS
from osrad_desktop.play.table import Table
from tests.ouroboros.test_fight_table import sit
from tests.ouroboros.test_results import hungry, meeting, slain
from tests.ouroboros.test_rules import MAUD, Stat, maud


def test_each_offer_is_taken_or_waved_away(you):
    sit(you, hungry()).press("Space")
    assert [item.name for item in you.state.party[0].items] == ["Sword", "Scale model"]
    you.dice.next = [4]
    you.press("Space").type_in("Something else", "Torc").press("Return")
    assert you.state.party[0].items[-1].name == "Torc"
    assert sit(you, hungry()).press("X").sees("Move on")
    sit(you, meeting(3)).dice.next = [2]
    assert you.click("Maud tries: 83.3%").press("Space").screen.lines[-1].text == "The way is clear."


def test_the_ledger_is_written_in_mended_and_struck_out(you):
    sit(you, maud()).click("Ledger").press("Down", "Down").click("Raise SK").type_line("Gib")
    you.click("Gib (SK 8)").type_in("Its name", "Gibb").click("Keep it so").click("Write it in")
    you.click("Gibb (SK 8)").click("Strike it out").click("Close the book").restart()
    assert [(entry.name, entry.struck) for entry in you.state.ledger] == [("Gibb", True), ("Hob the bandit", False)]


def test_a_montage_gains_loses_meets_and_then_heals(you):
    friends = (WriteEntry(Fortune.FRIEND, name) for name in ("Wenna", "Pike"))
    sit(you, maud().then(sheet.Harm(MAUD), *friends)).dice.next = [3, 3, 3, 6, 1]
    you.press("M").click("The Glass Fen").press("Space").restart().type_line("Mule").dice.next = [2, 2, 2]
    you.click("Wenna").click("Lose it")
    assert [entry.name for entry in you.state.ledger if not entry.struck] == ["Pike", "Mule"]
    assert (you.state.place, you.state.party[0].health, you.why_not("Fight")) == ("The Glass Fen", Health.HURT, None)
    you.dice.next = [2]
    assert you.click("Camp and heal").press("Space").state.party[0].health is Health.WELL


def test_an_ending_leads_to_a_new_saved_game(you):
    assert sit(you, slain()).sees("Here they lie") and you.sees("Mind the *step*.")
    sit(you, maud().then(WriteEntry(Fortune.FOE, "Reeve"))).press("Escape").click("End the adventure")
    assert you.why_not("New character") == "The adventure has ended."
    old = you.screen.table.game
    assert you.press("E").sees("Save as PDF")
    you.press("Escape").click("New adventure")
    assert (you.state.party, you.state.ledger, you.state.ended) == (old.state.party, old.state.ledger, False)
    assert you.screen.table.game.id != old.id and you.window.store.load(OUROBOROS.rules, old.id).state.ended


@pytest.fixture
def export(you, tmp_path):
    table = Table.start(OUROBOROS.rules, new_adventure("Tale"), you.window.store, you.dice)
    for answer in (
        *(creation.Recruit("Maud *B*"), (5,) * 6, (3,), exploring.Explore(), (3, 3, 3), (6,), Try(MAUD, Stat.LK), (4,)),
        *(Note("It is dark."), Note("The mule lies.", secret=True), Montage("Ely"), (3, 1), Gain("Hob", 9), (6,)),
        *(exploring.NewDay(), (3, 3, 3)),
    ):
        table.answer(Faces(answer, typed=True) if isinstance(answer, tuple) else answer)

    def run(name, *options):
        assert main(["export", str(table.game.id), str(tmp_path / name), "--file", str(you.path), *options]) == 0
        return tmp_path / name

    return run


def test_the_story_has_chapters_sentences_sheets_and_the_ledger_but_no_dice(export):
    story = export("tale.md").read_text(encoding="utf-8")
    chapters = [line[3:] for line in story.splitlines() if line.startswith("## ")]
    assert chapters == ["The party gathers", "Day 1: The threshold", "Day 1: Ely", "Day 2: Ely", *chapters[-2:]]
    assert chapters[-2:] == ["The sheets", "The ledger"]
    for words in ("Luck is with Maud \\*B\\*.", "> It is dark.", "SK 10, ST 10, LK 10", "- Hob (SK 9)"):
        assert words in story
    assert not any(words in story for words in ("d6", "against 10"))
    assert "> **Secret:** The mule lies." in story


def test_the_sheets_print_on_either_paper(export):
    for options, width in (((), 595), (("--paper", "letter"), 612)):
        own, blank, ledger = PdfReader(export(f"{width}.pdf", *options), strict=True).pages
        assert round(own.mediabox.width) == width
        assert ["Maud" in page.extract_text() for page in (own, blank)] == [True, False]
        assert "Hob (SK 9)" in " ".join(ledger.extract_text().split())
