"""Try again does over whatever could not be saved while setting up."""

import pytest

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.ui.osrad.books.bookshelf import book_in_use
from tests.store.test_unsaved import TOLD, full_disk


def again(you, *keys, click=""):
    with full_disk(you.path):
        you.press(*keys)
        if click:
            you.click(click)
        assert you.sees(TOLD)
    assert not you.click("Try again").sees(TOLD)
    assert not you.window.notice
    return you


def test_a_skater_is_kept_forgotten_and_brought_back(you):
    skater = you.click("New weekend").screen.skater
    assert again(you, "K").kept(Profile) == [skater]
    assert you.why_not("Kept")
    assert again(you.press("B"), click="Forget").kept(Profile) == []
    assert again(you, click="Bring back").kept(Profile) == [skater]


def test_the_weekend_starts_once(you):
    skater = you.click("New weekend").screen.skater
    assert again(you, "Space").saved.skaters[0].profile == skater
    assert read_shelf(you.path).total == 1


def test_a_book_is_changed_renamed_deleted_and_brought_back(you):
    assert [book.flips[1] for book in again(you.click("Trick books"), "6").kept(Book)] == [(2, 6)]
    (book,) = again(you.type_in("The book's name", "Ours"), "Return").kept(Book)
    assert (book.name, you.window.drafts.texts) == ("Ours", {})
    assert again(you, click="Delete").kept(Book) == []
    assert again(you, "Ctrl+Z").kept(Book) == [book]


def test_a_book_is_put_to_use(you):
    you.click("Trick books").press("6")
    assert book_in_use(again(you, "Space").window) == you.kept(Book)[0]
    assert you.window.overlay is None


def test_not_now_leaves_the_board_as_the_book_has_it(you):
    you.click("Trick books")
    with full_disk(you.path):
        you.press("6").click("Not now")
    assert you.kept(Book) == []
    assert not you.sees("Slot 2")


@pytest.mark.parametrize("keys", [("T",), ("N", "B")], ids=["books", "roster"])
def test_escape_goes_back_one_step_from_recently_deleted(you, keys):
    before = you.press(*keys).window.overlay
    assert you.press("D").window.overlay is not before
    assert you.press("Escape").window.overlay is before
