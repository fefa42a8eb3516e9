"""Everything for playing on paper, in one PDF."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from osrad_desktop.art.ink import placed
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.export.osrad.paper.reference import SPREADS, STREET_SPREAD, paint_reference
from osrad_desktop.export.osrad.paper.skater_sheet import paint_skater_sheet
from osrad_desktop.export.osrad.paper.spot_sheet import SPOTS_A_PAGE, paint_spot_sheet
from osrad_desktop.export.osrad.paper.stationery import PAGE_WIDTH
from osrad_desktop.export.osrad.paper.trick_sheet import paint_trick_sheet

_MARGIN_MM = 13
_BUILT_IN = Book()
_Page = Callable[[QPainter, QRectF], None]


class Paper(StrEnum):
    A4 = "A4"
    LETTER = "Letter"


_SIZES = {Paper.A4: QPageSize.PageSizeId.A4, Paper.LETTER: QPageSize.PageSizeId.Letter}


def write_printables(draft: Path, paper: Paper, state: Weekend | None = None, book: Book = _BUILT_IN) -> None:
    """Blank, or filled in from a weekend, whose own book then takes the place of `book`."""
    # Qt does not report a failed write, so it writes to memory and Python writes the file.
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(_SIZES[paper]))
    writer.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    writer.setTitle(f"OSRad sheets: {state.video_name}" if state else "OSRad sheets")
    writer.setCreator("OSRad Desktop")
    scale = writer.width() / PAGE_WIDTH
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for number, paint in enumerate(pages(state, state.book if state else book)):
            if number:
                writer.newPage()
            with placed(painter, 0, 0, scale):
                paint(painter, QRectF(0, 0, PAGE_WIDTH, writer.height() / scale))
    # This Qt leaves the Info dictionary open. The mend is as long as the fault, so the xref table stays right.
    draft.write_bytes(bytes(buffer.data().data()).replace(b"/Trapped /False\n2\n", b"/Trapped /False>>\n", 1))


def pages(state: Weekend | None, book: Book) -> Iterator[_Page]:
    """A blank set has the designer's game first, and then the sheets for Street rules."""
    yield from _sheets(state, street=state is not None and state.street)
    yield partial(paint_trick_sheet, book=book)
    for spread in SPREADS:
        yield partial(paint_reference, spread=spread)
    if state is None:
        yield from _sheets(None, street=True)


def _sheets(state: Weekend | None, *, street: bool) -> Iterator[_Page]:
    for seat in range(len(state.skaters) if state else 1):
        yield partial(paint_skater_sheet, state=state, seat=seat, street=street)
    spots = state.spots if state else ()
    for first in range(0, len(spots) or 1, SPOTS_A_PAGE):
        yield partial(paint_spot_sheet, state=state, spots=spots[first : first + SPOTS_A_PAGE], street=street)
    if street:
        yield partial(paint_reference, spread=STREET_SPREAD)
