"""Section 2: the trick book."""

import pytest

from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Approach, Book, Kind, Part, Trick, every_trick, why_not_trick
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.engine.record import Illegal
from tests.story import at_spot, human

BOOK = """
1 | Ollie | | 50-50 | 6
2 | Kickflip | 2 | 5-0 | 2
3 | Heelflip | 6 | Boardslide | 3
4 | Shuvit | 3 | Lipslide | 5
5 | Tre Flip | 5 2 | Crooked | 3 2
6 | Laserflip | 5 6 | Smith | 2 5
7 | Hardflip | 2 3 | Tailslide | 5 2
8 | Big Spin | 5 3 | Bluntslide | 5 6
9 | fs/bs Flip | 2 5 | Nosegrind | 6 2
10 | Double Flip | 2 2 | Feeble Grind | 2 3
11 | Double Heel | 6 6 | Noseslide | 3 3
12 | 360 Shuvit | 5 | Overcrook | 3 5 2
13 | Inward Heel | 6 3 | Noseblunt | 5 6 3
14 | Varial Flip | 3 2 | Barley Grind | 3 2 5
15 | Varial Heel | 3 6 | 270 Lipslide | 3 5
16 | 540 Shuvit | 3 5 | Salad Grind | 2 6
17 | Big Spin Flip | 5 3 2 | Hurricane | 5 2 3
18 | Impossible | 5 5 | Willy Grind | 6 3
19 | Gazelle Flip | 5 5 2 | Crailslide | 5 2 6
20 | Hospital Flip | 2 3 6 | Darkslide | 2 3 6
"""
ROWS = [[cell.strip() for cell in line.split("|")] for line in BOOK.strip().splitlines()]
TRICKS = [(row[at], kind, int(row[0]), row[at + 1]) for row in ROWS for kind, at in ((Kind.FLIP, 1), (Kind.GRIND, 3))]


@pytest.mark.parametrize(("name", "kind", "number", "body"), TRICKS)
def test_each_trick_lands_on_its_body_and_a_stomp(name, kind, number, body):
    faces = (*map(int, body.split()), 4)
    game = at_spot(crew=[human(flip=3, grind=3, tech=2)]).call(name).roll(*(*faces, 1, 1, 1)[:4]).land()
    assert game.attempt.call.trick.parts == (Part(kind, number),)
    assert (game.attempt.call.trick.name, game.attempt.sequence, game.attempt.landed) == (name, faces, True)


@pytest.mark.parametrize(
    ("name", "sequence"),
    [
        ("switch kickflip", (1, 2, 4)),
        ("fakie kickflip", (2, 4, 1)),
        ("kickflip to smith", (2, 2, 5, 4)),
        ("smith to kickflip", (2, 5, 2, 4)),
        ("fakie 50-50 to shuvit", (6, 3, 4, 1)),
    ],
)
def test_switch_leads_fakie_trails_and_a_combo_has_one_stomp(name, sequence):
    assert Book().sequence(read_trick(name)) == sequence


@pytest.mark.parametrize(
    "name",
    [
        "switch fakie kickflip",
        "ollie to smith",
        "smith to ollie",
        "kickflip to heelflip",
        "smith to 5-0",
        "tre to smith to tre",
    ],
)
def test_the_book_has_no_such_call(name):
    with pytest.raises(Illegal):
        read_trick(name)


@pytest.mark.parametrize("parts", [(), (Part(Kind.FLIP, 0),), (Part(Kind.GRIND, 21),)])
def test_a_trick_from_outside_the_book_is_refused(parts):
    assert "from the book" in why_not_trick(Trick(parts))


@pytest.mark.parametrize(("tricks", "stat"), [(4, 1), (8, 2), (20, 3)])
def test_the_tricks_on_a_legends_die_fit_their_pool(tricks, stat):
    assert not any(Book().why_not_fit(Trick((part,)), stat, stat) for part in FLIPS[:tricks] + GRINDS[:tricks])


def test_there_are_forty_tricks_and_every_combo_without_an_ollie():
    assert len(set(every_trick(Approach.SWITCH))) == 40 + 2 * 19 * 20


def test_a_weekend_plays_by_its_own_book_whose_bodies_may_hold_ones_and_fours():
    book = Book(flips=((), (4, 1), *Book().flips[2:]))
    game = at_spot().with_state(book=book).call("kickflip").roll(6, 1, 4).land()
    assert (game.attempt.sequence, game.attempt.slots, game.attempt.spent) == ((4, 1, 4), (2, 1, 0), 1)
