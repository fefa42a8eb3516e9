import pytest

from osrad_desktop.ui.app.log import Log
from osrad_desktop.ui.app.menu import Menu
from osrad_desktop.ui.app.rulebook import Rulebook
from osrad_desktop.ui.referee.journal_page import JournalPage
from tests.story import at_spot, pair


def main_command(you):
    return next(command for command in you.window.commands.offered if command.key == "Space")


def test_the_main_button_belongs_to_the_seat_whose_turn_it_is(you):
    you.sit_down_to(at_spot(crew=pair()).ready())
    assert (main_command(you).label, main_command(you).seat) == ("Send it", 0)
    you.press("P")
    assert (main_command(you).label, main_command(you).seat) == ("Send it", 1)


@pytest.mark.parametrize("name", ["osrad", "ouroboros", "osric"])
def test_every_game_has_its_log_rules_and_menu_on_the_same_keys(you, name):
    if name == "osrad":
        you.sit_down_to(at_spot())
    else:
        you.window.navigation.open_game(name)
    # Ouroboros opens by asking for a name, and takes bare letters for that.
    held = "Ctrl+" if name == "ouroboros" else ""
    for key, overlay in (
        (f"{held}G", Log if name == "osrad" else JournalPage),
        (f"{held}R", Rulebook),
        ("Escape", Menu),
    ):
        assert isinstance(you.press(key).window.overlay, overlay)
        you.window.shut()
