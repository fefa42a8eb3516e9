"""The trick book, drawn as dice."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import CENTRE, RIGHT, band, box, pen
from osrad_desktop.art.theme import Face
from osrad_desktop.engine.osrad.book import BASIC_TRICKS, FLIPS, GRINDS, STOMP, Approach, Book, Part, Trick, sentence
from osrad_desktop.engine.osrad.skater import Profile, Species
from osrad_desktop.export.osrad.paper import stationery as ink
from osrad_desktop.export.osrad.paper.photocopy import copy_kickflip
from osrad_desktop.export.paper import forms
from osrad_desktop.export.paper.forms import BLACK, GREY, write
from osrad_desktop.export.paper.lettering import letter

_KICKFLIP = FLIPS[1]
_WAYS = (
    (Trick((_KICKFLIP,), Approach.SWITCH), "Switch adds a 1 at the start."),
    (Trick((_KICKFLIP,), Approach.FAKIE), "Fakie adds a 1 at the very end."),
    (Trick((_KICKFLIP, GRINDS[5])), "A combo is a flip and a grind, with one stomp."),
)


def paint_trick_sheet(painter: QPainter, page: QRectF, book: Book) -> None:
    room = ink.masthead(painter, page, "The trick book", f"Spell it from the left, then stomp it with a {STOMP}.")
    copy_kickflip(painter, band(room, 0, 290, 1000, 0), Profile("Snik", Species.GOBLIN, 3, 2, 2))
    for place, (trick, about) in enumerate(_WAYS):
        line = band(room, place * 66, 66, 0, 410)
        write(painter, band(line, 0, 38, 0, 560), sentence(trick.name), 27, Face.MARKER)
        write(painter, band(line, 36, 26, 0, 540), about, 20)
        ink.dice(painter, line.x() + 460, line.y() + 8, 44, book.sequence(trick))
    box(painter, note := band(room, 208, 68, 0, 420), None, pen(BLACK, 2, dashed=True), 12)
    write(painter, note.adjusted(16, 4, -16, -4), _provenance(book), 20)
    for left, title, parts in ((0, "Flips", FLIPS), (730, "Grinds", GRINDS)):
        _tricks(painter, QRectF(left, room.y() + 290, 670, room.height() - 290), title, parts, book)


def _provenance(book: Book) -> str:
    if (book.flips, book.grinds) != (Book().flips, Book().grinds):
        return f"These dice are from your own book, “{book.name}”, in place of the built-in reconstruction."
    return (
        "This book is a reconstruction. The original's pictures did not survive in our copy, so the dice are worked "
        "out from the designer's notes. Your printed book may show others."
    )


def _tricks(painter: QPainter, rect: QRectF, title: str, parts: tuple[Part, ...], book: Book) -> None:
    write(painter, head := band(rect, 0, 56, 0, 0), title, 42, Face.HEADING)
    letter(painter, head, f"d20, or d{BASIC_TRICKS} without Advanced tricks", 19, GREY, Face.TEXT, RIGHT)
    forms.rule(painter, head, BLACK, 3)
    pitch = (rect.height() - 56) / len(parts)
    for place, part in enumerate(parts):
        line = band(rect, 56 + place * pitch, pitch, 0, 0)
        letter(painter, band(line, 0, pitch, 0, rect.width() - 44), str(part.number), 22, GREY, Face.HEADING, CENTRE)
        write(painter, band(line, 0, pitch, 60, 300), part.name, 30, Face.MARKER)
        top = line.center().y() - 23
        ink.die(painter, ink.dice(painter, line.x() + 390, top, 46, book.body(part)), top, 46, STOMP, faint=True)
        forms.rule(painter, line, *((BLACK, 3) if part.number == BASIC_TRICKS else (forms.FAINT, 1)))
