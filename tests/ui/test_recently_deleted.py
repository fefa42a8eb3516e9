from dataclasses import replace
from random import Random

import pytest

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.store import keepsakes
from osrad_desktop.store.bin import binned_keepsakes
from osrad_desktop.store.savefile import read_shelf
from tests.story import at_spot, dwarf, elf, human

ONES = Book(((1,),) * 20, ((1, 1),) * 20, "Ones")
TWOS = Book(((2,),) * 20, ((2, 2),) * 20, "Twos")


def add_weekends(you, how_many):
    for number in range(how_many):
        you.window.store.add(OSRAD, at_spot().with_state(crew_name=f"Crew {number:02}").state)


def keep(you, *things):
    for thing in things:
        keepsakes.keep(you.window.store.connection, thing)


def binned(you, kind):
    return [one.keepsake for one in binned_keepsakes(you.window.store.connection, kind)]


def click_twice(you, name):
    """Two separate clicks on the same spot."""
    spot = you.find(name).geometry().center()
    return you.click_at(spot).click_at(spot)


def come_back_later(you):
    you.quit()
    you.launch()
    return you


def test_a_second_click_deletes_no_second_weekend_and_the_first_is_restored_another_day(you):
    add_weekends(you, 3)
    click_twice(you.click("Past weekends"), "Delete: Crew 02")
    assert [game.id for game in read_shelf(you.path).games] == [2, 1]
    come_back_later(you).click("Past weekends").click("Recently deleted")
    assert you.sees("30 days left")
    assert you.click("Restore Crew 02").click("Done").click("Crew 02").state.crew_name == "Crew 02"


@pytest.mark.parametrize("game", ["ouroboros", "osric"])
def test_the_other_games_are_restored_too(you, game):
    you.window.navigation.open_game(game)
    before = you.state
    you.window.navigation.home()
    you.click("Past weekends").click("Delete")
    come_back_later(you).click("Past weekends").press("D", "1", "Space", "1")
    assert you.state == before


def test_no_weekend_changes_its_place_whatever_is_deleted_and_undone(you):
    add_weekends(you, 16)
    everything = list(read_shelf(you.path).games)
    you.click("Past weekends")
    whim = Random(4)
    gone = []
    for _ in range(50):
        game = whim.choice(you.screen.games)
        if whim.random() < 0.4:
            you.press(whim.choice(["Left", "Right", "Right"]))
        elif game in gone:
            you.click(f"Undo delete: {game.title}")
            gone.remove(game)
        else:
            you.click(f"Delete: {game.title}")
            gone.append(game)
        assert you.screen.games == everything[you.screen.page * 7 :][:7]
        assert list(read_shelf(you.path).games) == [game for game in everything if game not in gone]
    assert len(gone) > 2
    you.press(*["Ctrl+Z"] * len(gone))
    assert list(read_shelf(you.path).games) == everything


def test_a_second_click_deletes_no_second_book_and_the_first_comes_back_beside_its_namesake(you):
    keep(you, ONES, TWOS)
    click_twice(you.click("Trick books").click("Twos"), "Delete")
    assert you.kept(Book) == [ONES]
    keep(you, namesake := replace(ONES, name="twos"))
    come_back_later(you).click("Trick books").click("Recently deleted").click("Restore Twos")
    assert you.sees("Restored as “Twos 2”")
    assert you.click("Done").window.overlay.shelf.book == replace(TWOS, name="Twos 2")
    assert you.kept(Book) == [ONES, replace(TWOS, name="Twos 2"), namesake]


def test_only_a_reset_or_a_delete_that_stands_puts_a_book_in_the_bin(you):
    keep(you, ONES)
    you.click("Trick books").click("Ones").press("6", "Ctrl+Z").click("Delete").press("Ctrl+Z")
    assert (you.kept(Book), binned(you, Book)) == ([ONES], [])
    assert binned(you.click("Reset"), Book) == [ONES]
    assert binned(you.press("Ctrl+Z"), Book) == []


def test_undo_never_takes_a_restored_book_away(you):
    keep(you, ONES, TWOS)
    you.click("Trick books").click("Twos").click("Delete").click("Ones").click("Delete")
    you.press("D").click("Restore Twos").click("Done").press("Ctrl+Z", "Ctrl+Z")
    assert (you.kept(Book), binned(you, Book)) == ([TWOS], [ONES])


def test_a_second_click_forgets_no_second_skater_and_the_first_is_restored_another_day(you):
    keep(you, human("Ada"), elf("Bo"))
    click_twice(you.click("New weekend").click("Bring one back"), "Forget Ada")
    assert you.kept(Profile) == [elf("Bo")]
    come_back_later(you).click("New weekend")
    you.breathe().click("Bring one back").click("Recently deleted").click("Restore Ada").click("Done")
    assert you.click("Ada").screen.skater == human("Ada")


def test_past_weekends_leads_to_replaced_skaters_a_page_at_a_time(you):
    keep(you, dwarf("Ada"), *[human("Ada"), elf("Ada")] * 4)
    you.click("Past weekends").click("Recently deleted")
    assert you.sees("No games in the bin")
    you.click("Skaters").click("Older").press("2")
    assert you.kept(Profile) == [elf("Ada"), dwarf("Ada 2")]
