"""Everything for playing on paper, in one PDF."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.export.osrad.paper.reference import SPREADS, STREET_SPREAD, paint_reference
from osrad_desktop.export.osrad.paper.skater_sheet import paint_skater_sheet
from osrad_desktop.export.osrad.paper.spot_sheet import SPOTS_A_PAGE, paint_spot_sheet
from osrad_desktop.export.osrad.paper.trick_sheet import paint_trick_sheet
from osrad_desktop.export.paper.pdf import Page, Paper, write_pdf

_BUILT_IN = Book()


def write_printables(draft: Path, paper: Paper, state: Weekend | None = None, book: Book = _BUILT_IN) -> None:
    """Blank, or filled in from a weekend, whose own book then takes the place of `book`."""
    title = f"OSRad sheets: {state.video_name}" if state else "OSRad sheets"
    write_pdf(draft, paper, title, pages(state, state.book if state else book))


def pages(state: Weekend | None, book: Book) -> Iterator[Page]:
    """A blank set has the designer's game first, and then the sheets for Street rules."""
    yield from _sheets(state, street=state is not None and state.street)
    yield partial(paint_trick_sheet, book=book)
    for spread in SPREADS:
        yield partial(paint_reference, spread=spread)
    if state is None:
        yield from _sheets(None, street=True)


def _sheets(state: Weekend | None, *, street: bool) -> Iterator[Page]:
    for seat in range(len(state.skaters) if state else 1):
        yield partial(paint_skater_sheet, state=state, seat=seat, street=street)
    spots = state.spots if state else ()
    for first in range(0, len(spots) or 1, SPOTS_A_PAGE):
        yield partial(paint_spot_sheet, state=state, spots=spots[first : first + SPOTS_A_PAGE], street=street)
    if street:
        yield partial(paint_reference, spread=STREET_SPREAD)
