import csv
import io
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Book
from osrad_desktop.engine.record import Malformed
from osrad_desktop.play.file_names import file_name
from osrad_desktop.play.osrad.book_text import read_book, read_book_bytes, write_book

PARTS = FLIPS + GRINDS
BOOK = Book(name="Mine")
CSV = write_book(BOOK).decode()
BODIES = st.tuples(*[st.lists(st.integers(1, 6), max_size=4).map(tuple)] * 20)
ENDING_IN_4 = st.tuples(*[st.lists(st.integers(1, 6), max_size=3).map(lambda faces: (*faces, 4))] * 20)
DIE_BY_DIE = (Path(__file__).parents[1] / "cases/book-a-column-for-each-die.csv").read_text()


def typed(form, between=" ", stomp=()):
    rows = ((part, between.join(map(str, BOOK.body(part) + stomp))) for part in PARTS)
    return "\n".join(form.format(name=part.name, n=part.number, kind=part.kind, dice=dice) for part, dice in rows)


def refusal(text):
    with pytest.raises(Malformed) as caught:
        read_book(text, "Mine")
    return str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        typed("{name} {dice}"),
        typed("{name} {dice}", ""),
        typed("{name}: {dice}", ", "),
        typed("{name} - {dice}", "-"),
        typed("{name}\t{dice}", ""),
        typed("{name}\t{dice}", "\t"),
        typed("{n}. {name} = {dice}"),
        typed("{n};{name};{kind};{dice}"),
        "My tricks\nFlips:\n" + typed("{name} {dice}").replace("50-50", "\nGrinds\n50-50"),
        "Dice,Notes,Trick\n" + typed("{dice},4 stairs,{name}"),
        "name,dice,notes\n" + typed('{name},{dice},"see\nKickflip 6"'),
        CSV.replace(",", ";").upper(),
        "Printed book 2024,,\n,,\n" + CSV.replace("\r\n", "\r\n,,\r\n"),
        CSV.replace(",2\r", ",2.0\r").replace(",52\r", ",52.00\r"),
        "Flip tricks and grinds\n" + typed("{name} {dice}"),
        typed("{name} [{dice}]", ", ").replace("[]", ""),
    ],
    ids=range(16),
)
def test_a_book_is_read_however_it_is_laid_out(text):
    assert read_book(text, "Mine") == BOOK


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_in_any_encoding(encoding):
    assert read_book_bytes(f"Zoë's book\r\n{CSV}".encode(encoding), "Mine") == BOOK


@pytest.mark.parametrize(
    ("row", "says"),
    [
        ("Smith,grind,27", "not faces from 1 to 6"),
        ("Smith,grind,2.5", "not faces from 1 to 6"),
        ("Smith,grind,=1+1", "not faces from 1 to 6"),
        ("Smith,grind,2,5", "under no heading"),
        ("Smith,grind,", "has no dice"),
        ("Smith,grind,12121", "has 5 dice"),
        ("Smith,grind,5-Feb", "like a date"),
        ("Smith,grind,2/5", "like a date"),
        ("Smith,grind,2-5-26", "like a date"),
        ("May-00,grind,2", "like a date"),
        ("2000-05-01,grind,2", "like a date"),
        ("Smith,flip,25", "is a grind"),
        ("Smyth,grind,25", "Nearest: Smith"),
        ("fakie Smith,grind,25", "only plain flips and grinds"),
        ("Kickflip,flip,25", "already on line 3"),
    ],
)
def test_a_bad_row_is_named_by_its_line(row, says):
    message = refusal(CSV.replace("Smith,grind,25", row))
    assert message.startswith("Line 27: ")
    assert says in message


def test_missing_tricks_are_named():
    assert refusal(CSV.replace("Smith,grind,25", "").replace("Ollie,flip,none", "")) == "Missing: Ollie, Smith."


def test_a_missing_column_is_named():
    assert "one “dice” column" in refusal("name,kind\n" + typed("{name},{kind}"))
    assert "one “name” column" in refusal("dice,die 2\n2,5")


def test_a_misspelt_first_row_is_not_passed_off_as_a_title():
    assert refusal(typed("{name} {dice}").replace("Ollie", "Olly")).startswith("Line 1: No trick is called “Olly”")


def test_the_stomp_must_be_left_off():
    assert "Leave the stomp off" in refusal(typed("{name} {dice}", stomp=(4,)))


@pytest.mark.parametrize("header", ["name,kind,dice\r\n", "Trick,Type,Body\r\n"])
def test_bodies_that_all_end_in_4_are_kept_from_the_first_release_s_file_or_under_body(header):
    book = read_book(header + typed("{name},{kind},{dice}", "", stomp=(4,)), "Mine")
    assert [book.body(part) for part in PARTS] == [(*BOOK.body(part), 4) for part in PARTS]


@pytest.mark.parametrize(
    "header",
    [
        "name,dice,die 2,die 3",
        "Trick,Die #1,Die #2,Die #3,Die #4",
        "name,d1,d2,d3",
        "name,1st,2nd,3rd",
        "name,dice,dice,dice",
    ],
)
def test_a_column_for_each_die_keeps_every_die(header):
    assert read_book(DIE_BY_DIE.replace("name,dice,die 2,die 3", header), "Mine") == BOOK


def test_the_dice_go_by_their_headings_and_not_their_places():
    rows = ((line + ",,,").split(",")[3::-1] for line in DIE_BY_DIE.splitlines())
    assert read_book("\n".join(map(",".join, rows)), "Mine") == BOOK


@pytest.mark.parametrize(
    ("sound", "unsound", "says"),
    [
        ("die 2,die 3", "next,last", "“next” looks like dice"),
        ("die 3", "extra", "“extra” looks like dice"),
        ("die 2,die 3", "die 1,die 2", "each once"),
        ("Smith,2,5", "Smith,2,,5", "Line 27: Smith has a gap"),
        ("Smith,2,5", "Smith,25,5", "several dice in one"),
        ("Smith,2,5", "Smith,,", "has no dice"),
        ("Smith,2,5", "Smith,2,5,3,3", "under no heading"),
    ],
)
def test_no_column_of_dice_is_dropped_in_silence(sound, unsound, says):
    assert says in refusal(DIE_BY_DIE.replace(sound, unsound))


def test_a_column_of_ratings_is_not_dice():
    assert read_book("name,dice,stars\n" + typed("{name},{dice},3"), "Mine") == BOOK


def test_too_much_is_refused_with_the_limit():
    assert "64,000 characters" in refusal(CSV + "\n" * 64_000)
    assert refusal("word\n" * 12_000).startswith("Line 1: ")
    with pytest.raises(Malformed, match="64,000 bytes"):
        read_book_bytes(b"x" * 64_001, "Mine")


@pytest.mark.parametrize(
    ("name", "file"),
    [("../a/b", "_a_b.csv"), ("<b>x</b>", "_b_x__b_.csv"), ("nul", "_nul.csv"), ("..", "OSRad.csv")],
)
def test_a_name_makes_a_safe_file_name(name, file):
    assert file_name(name, ".csv") == file


@seed(1)
@settings(max_examples=80, deadline=None, database=None)
@given(st.tuples(BODIES, BODIES) | st.tuples(ENDING_IN_4, ENDING_IN_4))
def test_any_book_comes_back_from_its_file_and_holds_no_formula(bodies):
    book = Book(*bodies, "=1+1")
    data = write_book(book)
    assert read_book_bytes(data, book.name) == book
    cells = [cell for row in csv.reader(io.StringIO(data.decode())) for cell in row]
    assert all(cell[0].isalnum() and (cell.isdigit() or any(map(str.isalpha, cell))) for cell in cells)


@seed(2)
@settings(max_examples=200, deadline=None, database=None)
@given(st.text(max_size=12) | st.text('0123456789 ,.;-/"\t\n', max_size=8))
def test_any_dice_are_read_as_written_or_refused(dice):
    try:
        book = read_book(CSV.replace("Darkslide,grind,236", f"Darkslide,grind,{dice}"), "Mine")
    except Malformed:
        return
    written = tuple(int(char) for char in dice if char.isdigit() and int(char))
    assert book == replace(BOOK, grinds=(*BOOK.grinds[:-1], written))


@seed(3)
@settings(max_examples=60, deadline=None, database=None)
@given(st.binary(max_size=200))
def test_noise_is_refused(data):
    with pytest.raises(Malformed):
        read_book_bytes(data, "Mine")
