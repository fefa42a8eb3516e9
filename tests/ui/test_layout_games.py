"""Home, the lists of games and the exports, at their fullest, at desk size and TV size."""

from dataclasses import replace

import pytest

from osrad_desktop import games
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osric.stat_block import StatBlock
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.store import keepsakes
from osrad_desktop.store.bin import delete_game
from osrad_desktop.ui.app.preferences import ScreenSize
from tests.lettering import layout_faults
from tests.story import at_spot, clip, dwarf, elf, goblin, human

LONG = "Wilhelmina Montgomery-Woolworth the Last"


def fill(you, name):
    """Weekends, one of each other game, and a bin with something of every kind."""
    store = you.window.store
    crew = [kind(f"{name[:-1]}{seat}") for seat, kind in enumerate((human, elf, dwarf, goblin))]
    weekend = at_spot(crew=crew).with_skater(clips=(clip(), clip("smith")) * 3)
    for number in range(1, 17):
        store.add(OSRAD, weekend.with_state(crew_name=name, video_name=name).state)
        if number > 8:
            delete_game(store.connection, number)
    for game in map(games.load, ("ouroboros", "osric")):
        store.add(game.rules, replace(game.pitch.new(you.dice), title=name))
    store.add(OSRAD, weekend.with_state(crew_name=name, video_name=name).state)
    for keepsake in (human(name), Book(name=name), StatBlock(name, "4+1", armour_class=-2)):
        keepsakes.keep(store.connection, keepsake)
        keepsakes.forget(store.connection, keepsake)
        keepsakes.keep(store.connection, keepsake)
    you.window.navigation.home()
    return you.breathe()


SCREENS = {
    "home": lambda you: you,
    "past weekends": lambda you: you.press("P").click("Delete"),
    "other games": lambda you: you.press("G"),
    "deleted games": lambda you: you.press("P", "D", "1"),
    "deleted books": lambda you: you.press("P", "D", "T", "1"),
    "deleted skaters": lambda you: you.press("P", "D", "S"),
    "deleted stat blocks": lambda you: you.press("P", "D", "B"),
    "printables": lambda you: you.press("I"),
    "exports of a weekend": lambda you: you.window.navigation.export("osrad", 1),
    "exports of another game": lambda you: you.window.navigation.export("osric", 18),
}


@pytest.mark.parametrize("name", ["Moat Rats", LONG])
@pytest.mark.parametrize("size", ScreenSize)
@pytest.mark.parametrize("screen", SCREENS)
def test_nothing_is_cut_covered_or_too_small(you, monkeypatch, screen, size, name):
    you.window.prefer("size", size)
    SCREENS[screen](fill(you, name))
    assert layout_faults(you.breathe().window, monkeypatch) == []
    assert you.window.tv == (size is ScreenSize.TV)
