import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from osrad_desktop.art.osrad.panels.book_page import body_slots
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.osrad.book_text import write_book
from osrad_desktop.store import keepsakes
from osrad_desktop.ui.osrad.books.book_files import export_book, import_book
from osrad_desktop.ui.osrad.books.bookshelf import book_in_use
from osrad_desktop.ui.osrad.books.editor import Books
from osrad_desktop.ui.osrad.turn.close_up import CloseUp
from tests.person import LEFT, NO_KEY
from tests.story import at_spot, in_sk8

OFF_THE_BOARD = QPoint(700, 200)
ALL_ONES = Book(((1,),) * 20, ((1, 1),) * 20, "Ones")


def board_area(you):
    return you.window.area(you.window.overlay.board.rect)


def slot(you, index):
    return you.pixel(body_slots(board_area(you))[index])


def hold(you, name, to):
    start = you.find(name).geometry().center()
    QTest.mousePress(you.window.windowHandle(), LEFT, NO_KEY, start)
    you.at = to
    return you.point_at(start + QPoint(0, -14)).point_at(to)


def drag(you, name, to):
    return hold(you, name, to).let_go()


def kept(you):
    return keepsakes.kept(you.window.store.connection, Book)


def kickflip(you):
    """As it is saved, having checked that the dice on the board agree."""
    (book,) = kept(you)
    board = [die for die in you.window.overlay.board.hand.mat.dice if die.pose.x < board_area(you).right()]
    assert tuple(die.rest.face for die in sorted(board, key=lambda die: die.pose.x)) == book.flips[1]
    return book.flips[1]


def test_dice_are_dragged_on_along_and_off(you):
    you.click("Trick books")
    assert you.sees("This book is a reconstruction")
    assert kickflip(drag(you, "Add a 5", slot(you, 0))) == (5, 2)
    assert kickflip(drag(you, "Add a 5", slot(you, 3))) == (5, 2, 5)
    assert kickflip(drag(you, "Slot 1", slot(you, 1))) == (2, 5, 5)
    assert kickflip(drag(you, "Add a 4", slot(you, 1))) == (2, 4, 5, 5)
    assert kickflip(drag(you, "Add a 6", slot(you, 2))) == (2, 4, 6, 5)
    assert kickflip(drag(you, "Slot 2", OFF_THE_BOARD)) == (2, 6, 5)
    assert kickflip(drag(you, "Add a 1", OFF_THE_BOARD)) == (2, 6, 5)
    assert kickflip(you.press("Ctrl+Z")) == (2, 4, 6, 5)


def test_clicks_and_keys_do_the_same(you):
    assert kickflip(you.click("Trick books").click("Add a 3").click("Slot 1")) == (3,)
    assert kickflip(you.press("1", "6", "6", "2")) == (3, 1, 6, 6)
    assert you.sees("A body is at most 4 dice")
    assert kickflip(you.press(*["Backspace"] * 5)) == ()
    you.press("Right", "Right", "Up", "3")
    assert kept(you)[0].grinds[0] == (6, 3)


@pytest.mark.parametrize(
    "upset",
    [
        lambda you: you.press("Escape"),
        lambda you: you.window.resize(1400, 800),
        lambda you: QApplication.sendEvent(you.window, QEvent(QEvent.Type.WindowDeactivate)),
    ],
    ids=["escape", "resize", "focus"],
)
def test_a_held_die_is_put_back(you, upset):
    hold(you.click("Trick books").press("3"), "Slot 1", OFF_THE_BOARD)
    assert you.window.overlay.board.hand.held is not None
    upset(you)
    assert kickflip(you.breathe().let_go()) == (2, 3)


def test_the_weekends_dice_wait_under_the_editor(you):
    you.sit_down_to(at_spot().ready().call("kickflip").roll(2, 4, 6))
    before, used = (you.state, [die.pose for die in you.mat.dice]), []
    you.window.open(Books(you.window, used.append))
    drag(you.breathe(), "Add a 1", slot(you, 0)).press("3").click("Play by this book")
    assert [book.flips[1] for book in used] == [(1, 2, 3)]
    assert (you.state, [die.pose for die in you.mat.dice]) == before
    assert book_in_use(you.window) == Book()
    assert you.drag(0, you.slot(0)).state.trying.slots[0] == 0


@pytest.mark.parametrize("name", ["<b>x</b>", "=1+1", "Zoë 滑板 🛹"])
def test_the_book_in_use_is_renamed_and_outlasts_a_restart(you, name):
    you.click("Trick books").press("6").click("Use this book").click("Trick books").type_in("The book's name", name)
    you.quit()
    you.launch()
    assert you.click("Trick books").find(name).data == ("1 trick changed", True)
    assert you.press("Escape").click("Quick start").state.book == kept(you)[0]


def test_two_books_never_share_a_name(you):
    you.click("Trick books").press("N", "N").type_in("The book's name", "MY BOOK")
    assert you.sees("Another book is called “MY BOOK”")
    assert len(kept(you)) == 2


def test_reset_and_delete_are_undone(you):
    you.click("Trick books").press("6", "Space", "T")
    (mine,) = kept(you)
    assert kickflip(you.click("Reset")) == (2,)
    assert (kept(you.click("Delete")), book_in_use(you.window)) == ([], Book())
    assert you.why_not("Delete")
    assert book_in_use(you.press("Ctrl+Z", "Ctrl+Z").window) == mine


def test_all_forty_are_pasted_or_none(you):
    text = write_book(ALL_ONES).decode()
    QApplication.clipboard().setText(text.replace("Smith,grind,11", "Smith,grind,17"))
    assert you.click("Trick books").press("Ctrl+V").sees("Line 27: Smith's dice")
    assert kept(you) == []
    QApplication.clipboard().setText(text)
    assert kickflip(you.click("Paste all 40")) == (1,)


def test_a_book_goes_out_to_a_file_and_comes_back(you, tmp_path):
    you.click("Trick books").press("6").type_in("The book's name", "a/b").click("Export CSV")
    assert you.choose_file(tmp_path / "Ours") == "a_b.csv"
    you.click("Import CSV").choose_file(tmp_path / "Ours.csv")
    assert {book.name: book.flips[1] for book in kept(you)} == {"Ours": (2, 6), "a/b": (2, 6)}


def test_a_file_that_cannot_be_used_is_refused_and_nothing_is_left_behind(tmp_path):
    (tmp_path / "folder.csv").mkdir()
    with pytest.raises(Refusal, match="is a folder"):
        export_book(Book(), tmp_path / "folder.csv")
    with pytest.raises(Refusal, match="no file called"):
        import_book(tmp_path / "folder.csv")
    assert [path.name for path in tmp_path.rglob("*")] == ["folder.csv"]


def test_gliding_dice_end_up_where_the_book_says(arrive, qtbot):
    you = arrive(animated=True).click("Trick books").press("5", "Down", "Up", "Backspace", "3")
    mat = drag(you, "Add a 6", slot(you, 0)).window.overlay.board.hand.mat
    assert not mat.settled
    qtbot.waitUntil(lambda: mat.settled)
    assert kickflip(you) == (6, 2, 3)
    assert you.press("1", "Escape").window.findChildren(type(mat)) == []


def test_a_book_is_edited_by_dragging_and_then_played(you, qtbot):
    def card(book):
        you.sit_down_to(at_spot().ready().with_state(book=book)).type_in("Type any trick", "kickflip")
        return you.find("Kickflip").data[0]

    you.click("Trick books")
    drag(drag(you, "Slot 1", OFF_THE_BOARD), "Add a 6", slot(you, 0))
    drag(you, "Add a 3", slot(you, 0)).click("Use this book")
    book = you.click("New weekend").click("Start the weekend").saved.book
    assert book.sequence(read_trick("kickflip")) == (3, 6, 4)
    assert card(Book()).chances > card(book).chances

    you.dice.next = [4, 6, 3]
    you.press("Return", "Space")
    assert you.sees("The board wants (3, 6, 4)")
    you.drag(2, you.slot(0)).drag(1, you.slot(1)).drag(0, you.slot(2))
    you.window.projector.speed = 1
    you.click("Stomp it")
    qtbot.waitUntil(lambda: bool(you.widgets(CloseUp)))
    assert [move.face for move in you.widgets(CloseUp)[0].shot.directed.run.legs[-1].moves] == [3, 6, 4]

    legends_kickflip = in_sk8().with_state(book=book).roll(5, 1).roll(2)
    assert legends_kickflip.state.trying.sequence == (3, 6, 4)
