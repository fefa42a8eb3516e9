"""New weekend, the trick books and the table's dialog at their fullest, at desk size and TV size."""

from dataclasses import replace

import pytest

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.skater import Style
from osrad_desktop.store import keepsakes
from tests.lettering import layout_faults
from tests.story import at_spot, clip, dwarf, goblin, halfling, human


def long_name(number):
    return f"Wilhelmina Thistlewood of Glimmerhold {number:02}"


def long_book(number):
    return Book(((1, 2, 3, 5),) * 20, ((6, 5, 3, 2),) * 20, long_name(number))


def keep(you, things):
    for thing in things:
        keepsakes.keep(you.window.store.connection, thing)
    return you


def full_crew(you):
    you.click("New weekend")
    for seat, species in enumerate(("Halfling", "Elf", "Dwarf", "Goblin")):
        you.type_in("The skater's name", long_name(seat)).click(species).click("Real dice")
        if seat < 3:
            you.click("+ Add")
    return you


def full_roster(you):
    keep(you, (replace(halfling(long_name(number)), style=Style.IMMACULATE) for number in range(7)))
    return you.click("New weekend").press("B").click(f"Forget {long_name(1)}")


def renamed(you):
    you.click("New weekend").type_in("The skater's name", long_name(0)).click("Keep skater")
    return you.type_in("The skater's name", long_name(1)).click("Keep skater")


def weekend(you, seats=4):
    crew = [kind(long_name(seat)) for seat, kind in enumerate((dwarf, goblin, halfling, human)[:seats])]
    game = at_spot(crew=crew, bots=[1]).ready()
    skaters = tuple(replace(one, clips=(clip(score=12),) * game.state.clip_slots) for one in game.state.skaters)
    return you.sit_down_to(game.with_state(skaters=skaters, book=long_book(0)))


def full_shelf(you):
    keep(you, map(long_book, range(12)))
    you = weekend(you).press("H", "2").click("The trick book").click("Use for new weekends")
    return you.press("Right", "Right", "Up", "Left", "Left", "Up", "1")


SCENES = {
    "crew": full_crew,
    "bot": lambda you: you.click("New weekend").click("A bot").click("Elf"),
    "renamed": renamed,
    "no roster": lambda you: you.click("New weekend").press("B"),
    "roster": full_roster,
    "challenge": lambda you: you.click("Challenge").type_in("Type a friend's code", "K7Q-2M").press("Return"),
    "challenge crew": lambda you: you.click("Challenge").click("Take it on"),
    "first book": lambda you: you.click("Trick books"),
    "books": full_shelf,
    "picker": lambda you: weekend(you).press("T").click("Kickflip").click("Smith"),
    "seats": lambda you: weekend(you, 3).press("H"),
    "house rules": lambda you: weekend(you).press("H", "2"),
    "corrections": lambda you: weekend(you).press("H", "3"),
}


@pytest.mark.parametrize("size", ["Desk size", "TV size"])
@pytest.mark.parametrize("scene", SCENES)
def test_nothing_is_cut_covered_or_too_small(you, monkeypatch, scene, size):
    you.window.prefer("size", size)
    SCENES[scene](you.breathe())
    # The picker is part of a turn, which has one size.
    assert you.window.tv == (size == "TV size" or scene == "picker")
    # Forget sits in a corner that its skater's card leaves blank.
    cornered = [f"covered: {long_name(number)}, by Forget" for number in (0, 2, 3, 4, 5)] if scene == "roster" else []
    assert layout_faults(you.window, monkeypatch) == cornered
