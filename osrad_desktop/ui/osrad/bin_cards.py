"""Trick books and skaters in Recently deleted."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.osrad.panels.crew_sheet import paint_face
from osrad_desktop.art.theme import SUN
from osrad_desktop.engine.osrad.book import FLIPS, STOMP, Book
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.record import count
from osrad_desktop.play.game import KeepsakeKind
from osrad_desktop.play.osrad.card_words import stats_line
from osrad_desktop.ui.osrad.books.bookshelf import changed_parts


def _about_book(book: Book) -> str:
    return f"{count(len(changed_parts(book)), 'trick')} changed"


def _paint_book(painter: QPainter, rect: QRectF, book: Book) -> None:
    kickflip = (*book.body(FLIPS[1]), STOMP)
    paint_row(painter, rect.center().x() - 20 * len(kickflip), rect.center().y() - 17, kickflip, 34)


def _about_skater(skater: Profile) -> str:
    return f"{skater.species} · {stats_line(skater)}"


def _paint_skater(painter: QPainter, rect: QRectF, skater: Profile) -> None:
    paint_face(painter, rect, skater, SUN)


KEEPSAKES = (
    KeepsakeKind(Book, "Trick books", "T", "No trick books in the bin.", _about_book, _paint_book),
    KeepsakeKind(Profile, "Skaters", "S", "No skaters in the bin.", _about_skater, _paint_skater),
)
