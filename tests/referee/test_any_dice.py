from random import Random

import pytest

from osrad_desktop import games
from osrad_desktop.engine.flow import Faces, advance
from osrad_desktop.engine.record import Malformed, Refusal
from osrad_desktop.engine.referee import FreeRoll, RollDice, RolledFreely
from osrad_desktop.ui.stream.studio import studio_of
from tests.lettering import layout_faults
from tests.refereed import demo_screen, refereed

both = pytest.mark.parametrize("name", ["ouroboros", "osric"])


def seated(you, name):
    demo_screen(you.window, name).begin()
    return you.breathe()


@both
def test_a_roll_is_summed_and_changes_nothing(name):
    game = refereed(name)
    state = game.new(Random(1))
    asked = advance(state, RollDice("2d20 - d4 + 1")).state
    with pytest.raises(Refusal, match="Finish the roll"):
        advance(asked, RollDice("d6"))
    after, ((event, _),) = advance(asked, Faces((20, 15, 3)))
    assert after == state
    assert game.line(event).text == "The referee rolls 2d20-1d4+1: 33 (20 + 15 - 3 + 1)."
    game.rules.check(after, (asked, event))


@pytest.mark.parametrize("typed", ["", "7", "2d", "101d6", "d1"])
def test_what_is_not_dice_is_refused(typed):
    with pytest.raises(Refusal):
        advance(refereed("osric").new(Random(1)), RollDice(typed))


@pytest.mark.parametrize("record", [FreeRoll("lots"), RolledFreely("d6", (7,)), RolledFreely("2d6", (1,))])
def test_an_impossible_roll_is_not_imported(record):
    game = refereed("osric")
    with pytest.raises(Malformed):
        game.rules.check(game.new(Random(1)), (record,))


@both
def test_dice_are_picked_or_typed_and_real_ones_outlast_a_restart(you, name, monkeypatch):
    seated(you, name).click("Roll any dice").click("Add a d6").click("Add a d6").click("+1")
    you.dice.next = [3, 5]
    assert you.press("Space").sees("2d6+1: 9")
    you.click("Clear").press("F2").type_line("d20-2").restart()
    assert you.type_line("17").sees("1d20-2: 15")
    assert layout_faults(you.window, monkeypatch) == []
    assert "d20" not in you.press("Ctrl+S", "Space").screen.moment().files()["call.txt"]
    assert you.click("Never mind").state.idle
    assert not you.press("Escape").sees("Add a d6")


@both
def test_secrets_are_in_the_journal_and_the_story_but_not_on_the_stream(you, name, tmp_path, monkeypatch):
    studio = studio_of(you.window)
    studio.switch(True)
    studio.choose_folder(str(tmp_path / "obs"))
    seated(you, name).press("Slash").type_line("A draught")
    you.press("Slash", "Ctrl+S").type("The abbot lies")
    assert layout_faults(you.window, monkeypatch) == []
    you.press("Return", "Ctrl+D").click("Add a d8").press("Space")
    assert you.screen.moment().dice
    you.click("Clear").click("Add a d20").press("Ctrl+S")
    you.dice.next = [19]
    assert you.press("Space").sees("1d20, in secret: 19")
    assert you.screen.moment().dice is None
    assert you.press("Ctrl+S").screen.moment().dice is None
    assert you.press("Escape").screen.moment().dice is None
    assert len(you.screen.moment().recent) == 2
    assert [line.text for line in you.screen.lines if line.text.startswith("Secret")] == [
        "Secret: “The abbot lies”",
        "Secret: The referee rolls 1d20: 19.",
    ]
    studio.files.folder.finish()
    files = {file.name: file.read_text() for file in (tmp_path / "obs").iterdir() if file.is_file()}
    assert "A draught" in files["events.jsonl"] and "1d8" in files["result.txt"]
    assert not [file for file, text in files.items() if "abbot" in text or "1d20" in text]
    assert len(files["events.jsonl"].splitlines()) == 2
    story = games.load(name).story(you.window.store.whole(refereed(name).rules, you.screen.table.game.id))
    (secret,) = (line for line in story.splitlines() if "abbot" in line)
    assert "Secret:" in secret and "holds the referee’s secrets" in story


def test_the_game_is_renamed_from_its_title(you):
    seated(you, "osric").click("Rename").press("Ctrl+A").type_line("The ford")
    assert (you.state.title, you.window.overlay) == ("The ford", None)


@both
def test_the_box_can_be_taken_out_while_a_roll_is_in_the_air(arrive, name):
    you = seated(arrive(animated=True), name)
    you.screen.send(RollDice("3d6"))
    you.breathe()
    if you.screen.tray.roll:
        you.press("Space")
    assert you.window.projector.cue.frame
    you.click("Menu").click("Roll any dice")
    assert not you.window.projector.cue
    assert you.click("Add a d8").reads("Press dice") == "1d8"
