"""The slate on which a roll is added up, and the die that a try would make."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.dice.die import Pose, paint_still
from osrad_desktop.art.dice.solids import resting
from osrad_desktop.art.draw import CENTRE, RIGHT, TV_TEXT, band, box, inset, paragraph, pen, text, text_width
from osrad_desktop.art.ink import placed
from osrad_desktop.art.osric.felt import ASSET
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, PANEL, SUN, TEAL, Face
from osrad_desktop.engine.osric.state import Deed, Tally
from osrad_desktop.play.chances import percent
from osrad_desktop.play.osric import words

_STAMP = 200
_ROWS = 2


def paint_slate(painter: QPainter, rect: QRectF, tallies: tuple[Tally, ...], heading: str) -> None:
    """Of a group's many sums, it has the count of the saves and the heaviest damage."""
    box(painter, rect, PANEL, radius=26)
    room = inset(rect, 20, 6)
    if not tallies:
        paragraph(painter, room, heading, 52, SUN, Face.MARKER, CENTRE)
        return
    rows: list[Tally | str] = list(tallies)
    if len(tallies) > _ROWS:
        saves = [tally.success for tally in tallies if tally.deed is Deed.SAVE]
        damage = sorted((tally for tally in tallies if tally.deed is Deed.DAMAGE), key=lambda tally: tally.total)
        rows = [*([f"{sum(saves)} of {len(saves)} saved"] if saves else []), *damage[-1:]]
    height = room.height() / len(rows)
    for index, row in enumerate(rows):
        line = band(room, index * height, height, 0, 0)
        if isinstance(row, str):
            text(painter, line, row, 60, TEAL, Face.HEADING, CENTRE)
        else:
            _paint_sum(painter, line, row)


def _paint_sum(painter: QPainter, rect: QRectF, tally: Tally) -> None:
    """A sum that is too long goes without its reasons, and then without its terms."""
    colour = SUN if tally.deed is Deed.DAMAGE else TEAL if tally.success else DANGER
    size = 92 if rect.height() > 150 else 60
    terms = [
        (words.figure(term, not index), words.reason(term), SUN if term.area else BONE)
        for index, term in enumerate(tally.terms)
    ]
    total = (f"= {tally.total}".replace("-", "−"), words.measure(tally), colour)
    for parts in ([*terms, total], [*((big, "", ink) for big, _, ink in terms), total], [total]):
        widths = [
            max(text_width(big, Face.HEADING, size), text_width(small, Face.BOLD, TV_TEXT)) + 26
            for big, small, _ in parts
        ]
        if sum(widths) <= rect.width() - _STAMP:
            break
    x = rect.x()
    top = rect.center().y() - size / 2 - 18
    for (big, small, ink), width in zip(parts, widths, strict=True):
        text(painter, QRectF(x, top, width, size + 6), big, size, ink, Face.HEADING, CENTRE)
        text(painter, QRectF(x, top + size, width, 34), small, TV_TEXT, DIM, Face.BOLD, CENTRE)
        x += width
    with placed(painter, rect.right() - _STAMP / 2, rect.center().y(), turn=-4):
        stamp = QRectF(-_STAMP / 2, -36, _STAMP, 72)
        box(painter, stamp, colour if tally.success else None, pen(colour, 5), 10)
        ink = INK if tally.success else colour
        text(painter, inset(stamp, 12, 0), words.verdict(tally), 46, ink, Face.HEADING, CENTRE)


def paint_prospect(painter: QPainter, rect: QRectF, sides: int, share: float) -> None:
    """The die that a try would make, and its chance."""
    box(painter, rect, PANEL)
    paint_still(painter, Pose(66, 58, 72, resting(sides, sides)), sides, ASSET)
    text(painter, band(rect, 16, 76, 120, 18), percent(share), 56, TEAL, Face.HEADING, RIGHT)
    text(painter, band(rect, 108, 40), f"to make a d{sides}", 30, BONE, Face.BOLD, CENTRE)


def paint_size(painter: QPainter, rect: QRectF, look: Look, sides: int) -> None:
    card(painter, rect, look, ground=INK)
    paint_still(painter, Pose(rect.center().x(), rect.center().y() - 30, 130, resting(sides, sides)), sides, ASSET)
    text(painter, QRectF(0, rect.height() - 76, rect.width(), 60), f"d{sides}", 44, BONE, Face.HEADING, CENTRE)
