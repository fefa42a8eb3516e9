import re
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from osrad_desktop.engine.osrad.building import BuildSpot, Place, PutOnDeck
from osrad_desktop.engine.osrad.layout import parse_layout
from osrad_desktop.ui.app.preferences import LESSONS_LEARNT
from osrad_desktop.ui.dice.arrows import chosen_die
from osrad_desktop.ui.kit.keyboard import key_label
from osrad_desktop.ui.osrad.turn.screen import play
from tests.hands import Typist
from tests.story import PLAIN, at_spot, elf, in_sk8, new_game, on_the_street
from tests.ui.test_attempt import rolled
from tests.ui.test_friends import four, sit
from tests.ui.test_part import cutting
from tests.ui.test_timeline import played


@pytest.fixture
def you(qtbot, tmp_path, monkeypatch):
    for pointing in ("click_at", "point_at", "hold"):
        monkeypatch.setattr(Typist, pointing, None)
    typist = Typist(tmp_path / "osrad.sqlite", size=(960, 540))
    yield typist
    typist.quit()


def test_a_whole_weekend_from_home_with_every_spot_built_by_hand(you):
    you.press("N", "Space").play_until(lambda state: state.prompt is None)
    assert (you.saved.street, you.saved.day) == (True, 3)
    assert you.saved.skaters[0].total > 0
    assert you.press("Space").sees("Quick start")


def test_a_carried_die_shows_the_preview_and_esc_puts_it_back(you):
    you.press("Space").play_until(lambda state: isinstance(state.prompt, BuildSpot))
    you.carry_to_cell(0, (1, 1)).press("Return").carry_to_cell(1, (1, 2))
    QTest.qWait(120)
    assert you.sees("Here: ")
    assert you.sees("go on row 1, column 2")
    you.press("Escape")
    assert (you.state.draft.cells[:2], you.window.overlay) == (((1, 1), None), None)
    you.choose(0).press("Down")
    assert you.state.draft.cells[0] is None


def test_dice_are_placed_reordered_taken_off_and_marked(you):
    rolled(you, 5, 2, 4, 6).press("A").choose(0).press("Up", "Left", "Space")
    assert you.state.trying.on_deck == (0, 1, 2)
    you.press("Down")
    assert you.state.trying.on_deck == (1, 2)
    you.choose(1).press("M")
    assert (you.state.trying.on_deck, you.state.trying.marked) == ((2,), (1,))


def test_focus_comes_back_after_a_throw_and_after_an_overlay(you):
    rolled(you, 5, 3, 3, 6).choose(2).press("M")
    you.window.projector.speed = 1
    you.window.projector.movement = True
    assert you.press("Space").window.projector.cue
    assert chosen_die(you.press("Space").window.hand) == 2
    assert chosen_die(you.press("F1", "Tab", "Escape").window.hand) == 2


@pytest.mark.parametrize("keys", [("F1",), ("Question",), ("Escape", "F1")])
def test_the_key_sheet_opens(you, keys):
    assert rolled(you, 5, 3, 3, 6).press(*keys).sees("Pick it up")


def test_the_key_sheet_lists_the_screens_keys_during_an_animation(you):
    rolled(you, 5, 3, 3, 6).choose(2).press("M")
    you.window.projector.speed = 1
    you.window.projector.movement = True
    assert you.press("Space").window.projector.cue
    listed = you.press("F1").window.screen_commands.key_list()
    assert (listed["Rules"], listed["Bail"], listed["The keys"]) == (["R"], ["B"], ["F1", "?"])
    assert you.sees("Keys, on this screen")


def calling(you):
    you.window.settings.values[LESSONS_LEARNT] = ""
    yield you.sit_down_to(at_spot().lands().ready())
    yield you.sit_down_to(on_the_street().lands())


def attempt(you):
    """One that can be landed, and one with the biggest pool that there is."""
    game = at_spot().with_skater(profile=elf(flip=4, grind=3))
    yield rolled(you, 2, 5, 4, 6)
    yield you.sit_down_to(game.call("kickflip to smith").roll(5, 3, 3, 6, 6, 6, 6, 6))


def dice(you):
    yield from attempt(you)
    yield you.choose(0).press("Up")


def your_part(you):
    yield you.sit_down_to(cutting())


def last_part(you):
    yield you.sit_down_to(cutting()).press("Space", "Space")


def film(you):
    yield next(last_part(you)).press("W")


def timeline(you):
    play(you.window, played(7, you.window.store, lambda state: state.prompt is None))
    yield you.breathe().press("T")


def linking(you):
    yield you.sit_down_to(on_the_street().lands())


def sk8(you):
    yield you.sit_down_to(in_sk8().legend_calls(2).nail())


def new_spot(you):
    faces, cells = parse_layout(PLAIN)
    yield you.sit_down_to(new_game([elf()]).roll(*faces).answer(Place(cells)).answer(PutOnDeck()))


def before_a_throw(you):
    yield you.sit_down_to(on_the_street(crew=four()).call("kickflip"))
    yield you.sit_down_to(on_the_street(crew=four()).passes().call("kickflip"))


def story_prompt(you):
    yield sit(you).press("3", "Space")


SCREENS = {
    "Before a throw": before_a_throw,
    "A story prompt": story_prompt,
    "A new spot": new_spot,
    "Anywhere": attempt,
    "Calling": calling,
    "Linking": linking,
    "Alone": calling,
    "S.K.8.": sk8,
    "Dice": dice,
    "An attempt": attempt,
    "Your part": your_part,
    "The film": film,
    "Last Part": last_part,
    "The timeline": timeline,
}
# The focus and a field take these, with no command.
UNDECLARED = {"Tab", "Letters"}


def keys_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/playing.md").read_text().partition("## Keys")[2]
    listed = {}
    for where, keys in re.findall(r"^\| (.+?) \| (.+?) \|", manual.partition("\n## ")[0], re.MULTILINE)[1:]:
        keys = re.sub(r"(\d) to (\d)", lambda span: ", ".join(map(str, range(int(span[1]), int(span[2]) + 1))), keys)
        listed.setdefault(where, set()).update(keys.replace("Arrows", "Left, Right, Up, Down").split(", "))
    return listed


@pytest.mark.parametrize(("where", "keys"), keys_in_the_manual().items())
def test_every_key_in_the_manual_is_offered_on_its_screen(you, where, keys):
    offered = set()
    for _ in SCREENS[where](you):
        commands = you.window.commands
        offered |= {commands.label_of(key) for command in commands.offered for key in command.keys}
    assert set(map(key_label, keys - UNDECLARED)) - offered == set()
