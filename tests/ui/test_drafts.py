"""Nothing that is typed is lost, and typing presses no shortcut."""

import ast
import json
from pathlib import Path

import pytest

import osrad_desktop
from osrad_desktop.engine.osrad.building import DescribeSpot
from osrad_desktop.ui.app.navigation import read_front
from osrad_desktop.ui.kit import drafts
from osrad_desktop.ui.kit.pieces import Button
from tests.story import at_spot
from tests.ui.test_part import cutting

# The rulebook's search is a question and not work: kept, it would hide pages the next time.
BARE_FIELDS = {"ui/app/shell.py", "ui/app/rulebook.py"}


def stored(you):
    return json.loads(dict(read_front(you.path).settings).get(drafts.SETTING, "{}"))


def describing(you):
    return you.press("Space").play_until(lambda state: isinstance(state.prompt, DescribeSpot))


def calling(you):
    return you.sit_down_to(at_spot().ready())


def rolling(you):
    return you.sit_down_to(at_spot().with_skater(0, real_dice=True).call("smith"))


def rerolling(you):
    return you.sit_down_to(at_spot().with_skater(0, real_dice=True).call("smith").roll(5, 3, 3, 6))


def at_a_part(you):
    return you.sit_down_to(cutting())


def naming(you):
    you.window.navigation.open_game("ouroboros")
    return you.breathe()


def learning(you):
    you.dice.next = [3, 3, 4, 4, 5, 5]
    return naming(you).type_line("Maud").press("Space")


def exploring(you):
    you.dice.next = [5, 5, 5, 5, 5, 5, 3]
    return naming(you).type_line("Maud").press("Space", "Space")


def mustering(you):
    you.window.navigation.open_game("osric")
    return you.breathe().press("M")


def fighting(you):
    return mustering(you).type_line("Shay").click("Fights for The foes").type_line("Ogre").press("Escape")


def at_home(you):
    return you


# How to reach a game, the keys from there to the field, and the field.
FIELDS = [
    (at_home, ["N"], "The crew's name"),
    (at_home, ["N"], "The video's name"),
    (at_home, ["N"], "The skater's name"),
    (describing, [], "Its name"),
    (describing, [], "Tell the table"),
    (calling, [], "Type any trick"),
    (calling, ["D"], "Say how it looks"),
    (calling, ["H"], "Name in seat 1"),
    (calling, ["Escape", "O"], "A folder"),
    (rolling, [], "Type the faces"),
    (rerolling, [], "Type your Reroll"),
    (at_a_part, [], "Caption clip 1"),
    (at_a_part, [], "Write a line for the credits"),
    (naming, [], "Type a name"),
    (naming, ["Slash"], "Write a note"),
    (learning, [], "Or press N"),
    (exploring, ["Ctrl+1"], "Their name"),
    (exploring, ["Ctrl+1"], "Notes"),
    (exploring, ["Ctrl+1", "A"], "Another advantage"),
    (exploring, ["Ctrl+1"], "Something else"),
    (exploring, ["M"], "Name a new place"),
    (lambda you: exploring(you).press("F"), [], "Or press N to name"),
    (lambda you: exploring(you).press("L"), [], "Press N for a new"),
    (fighting, ["M"], "Who joins"),
    (fighting, ["M", "Ctrl+B"], "Hit Dice"),
    (fighting, ["M"], "Name of side 1"),
    (fighting, ["S"], "Damage, if any"),
    (fighting, ["H"], "How much"),
    (lambda you: fighting(you).press("B"), [], "What does"),
]


@pytest.mark.parametrize(("reach", "keys", "field"), FIELDS, ids=[field for *_, field in FIELDS])
def test_a_field_keeps_its_text_on_leaving_and_on_quitting(you, reach, keys, field):
    def go_to_it():
        you.press(*keys)
        return you.click("Extras") if field == "A folder" else you

    def come_back():
        if reach is not at_home:
            you.click("Continue")
        return go_to_it().reads(field)

    reach(you)
    go_to_it().type_in(field, "1 Zoë")
    you.window.navigation.home()
    assert come_back() == "1 Zoë"
    you.type_in(field, "2 <b>").quit()
    you.launch()
    assert come_back() == "2 <b>"


def test_no_screen_makes_a_field_that_keeps_nothing():
    package = Path(osrad_desktop.__file__).parent
    makers = set()
    for path in (package / "ui").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            bare = isinstance(node, ast.Attribute) and node.attr == "field" and ast.unparse(node.value) != "self.sizes"
            own = isinstance(node, ast.Name) and node.id in ("Field", "QLineEdit", "QPlainTextEdit")
            if bare or (own and path.parent.name != "kit"):
                makers.add(path.relative_to(package).as_posix())
    assert makers == BARE_FIELDS


def test_a_keystroke_writes_nothing_and_a_pause_writes_it_all(you, qtbot, monkeypatch):
    calling(you)
    before = you.path.read_bytes()
    you.type_in("Say how it looks", "eyes shut")
    assert you.path.read_bytes() == before
    monkeypatch.setattr(drafts, "PAUSE_SECONDS", 0)
    you.type("!")
    qtbot.waitUntil(lambda: list(stored(you).values()) == ["eyes shut!"])


@pytest.mark.parametrize(
    ("reach", "field", "text"),
    [
        (describing, "Tell the table", "Smells of eels"),
        (calling, "Type any trick", "kickflip"),
        (calling, "Say how it looks", "eyes shut"),
        (rolling, "Type the faces", "2 5 4 1"),
        (at_a_part, "Caption clip 1", "First try"),
        (naming, "Type a name", "Maud"),
        (lambda you: naming(you).press("Slash"), "Write a note", "It rains"),
        (mustering, "Who joins", "Shay"),
    ],
)
def test_a_draft_that_has_been_used_is_gone(you, reach, field, text):
    reach(you).type_in(field, text)
    steps = you.screen.table.game.steps
    you.press("Return")
    assert you.screen.table.game.steps > steps
    you.window.keep_typing()
    assert stored(you) == {}


def test_osrics_numbers_belong_to_their_combatant_and_go_into_the_strike(you):
    fighting(you).type_in("Override", "7").press("Escape", "W")
    assert you.reads("Override") == ""
    you.press("W").click("Strike").type_line("2d4")
    assert you.state.tallies[0].needed == 7
    assert you.window.drafts.texts == {}


def test_a_story_whose_roll_is_called_off_is_a_draft_again(you):
    fighting(you).press("B").type_line("Throws the soup")
    assert you.window.drafts.texts == {}
    assert you.click("Call it off").restart().reads("What does") == "Throws the soup"
    you.press("Space", "Space")
    assert you.window.drafts.texts == {}


def test_one_games_draft_is_not_anothers(you):
    naming(you).type("Maud")
    assert naming(you).reads("Type a name") == ""


def test_typed_faces_do_not_outlast_their_roll(you):
    rolling(you).type("2 5").click("Use the app's dice")
    assert you.window.drafts.texts == {}


def test_a_blank_name_is_refused_and_the_old_one_comes_back(you):
    title = naming(you).state.title
    you.click("Rename").type_in("The game's name", " ").press("Return")
    assert you.sees("A game needs a name")
    assert you.click("Rename").reads("The game's name") == title


def test_a_name_that_is_half_mended_is_kept_on_quitting(you):
    naming(you).click("Rename").type_in("The game's name", "2 <b>")
    assert you.restart().state.title == "2 <b>"


def test_a_half_made_crew_outlasts_two_escapes_and_is_gone_once_it_skates(you):
    you.press("N", "A").click("A bot").click("Dwarf").type_in("The skater's name", "Ingrid")
    made = you.screen.skaters, you.screen.hands, you.screen.names
    you.press("Escape", "Escape").quit()
    you.launch()
    assert (you.press("N").screen.skaters, you.screen.hands, you.screen.names) == made
    assert you.press("Space").saved.skaters[1].name == "Ingrid"
    assert stored(you) == {}


def test_a_crew_that_nobody_touched_is_not_kept(you):
    assert stored(you.press("N", "Escape")) == {}


def test_a_half_made_character_is_there_after_a_restart(you):
    exploring(you).press("C", "Ctrl+F").type("Osk")
    face = you.screen.desk.face.text
    assert you.restart().reads("Type a name") == "Osk"
    assert str(you.press("Space").state.recruit.face) == face


def test_a_books_name_is_saved_on_leaving_it_and_one_that_is_refused_stays_typed(you):
    you.click("Trick books").press("N", "N")
    before = you.path.read_bytes()
    you.type_in("The book's name", "Ours")
    assert you.path.read_bytes() == before
    you.press("Escape", "Escape").click("Trick books").click("Ours").type_in("The book's name", "my book").quit()
    you.launch()
    assert you.click("Trick books").click("Ours").reads("The book's name") == "my book"


def test_a_friends_code_is_kept(you):
    you.click("Challenge").type("tnc-1").press("Escape", "Escape")
    assert you.click("Challenge").reads("Type a friend") == "tnc-1"


ASKING = [
    (at_a_part, "Caption clip 1"),
    (describing, "Tell the table"),
    (naming, "Type a name"),
    (lambda you: exploring(you).press("M"), "Name a new place"),
    (lambda you: you.click("Challenge"), "Type a friend"),
    (lambda you: rolling(you).press("Escape"), "Type the faces"),
]


@pytest.mark.parametrize(("reach", "field"), ASKING, ids=[field for _, field in ASKING])
def test_where_a_screen_asks_for_words_every_character_starts_them(you, reach, field):
    reach(you)
    typed = "abcdefghilmnoprstwx123?"
    for char in typed:
        you.type(char).press("Escape")
    assert you.reads(field) == typed
    assert you.window.overlay is None
    assert not [button for button in you.widgets(Button) if button.look.key.isalpha() and len(button.look.key) == 1]


def test_escape_leaves_a_bonus_dies_story_as_it_was_typed(you):
    fighting(you).press("B").type("abhs123").press("Escape")
    assert you.press("B").reads("What does") == "abhs123"


def test_a_letter_shortcut_is_still_there_with_ctrl(you):
    assert naming(you).type("Rolf").press("Ctrl+R").sees("Rulings")


def test_a_trick_typed_without_the_slash_does_not_pass_the_turn(you):
    calling(you).type("kickflip")
    assert you.screen.table.game.steps == 0
    assert you.reads("Type any trick") == "kickflip"
