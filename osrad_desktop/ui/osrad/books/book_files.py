"""Trick books to and from files."""

from pathlib import Path

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.export.files import read_up_to, whole
from osrad_desktop.play.osrad.book_text import SIZE_LIMIT, read_book_bytes, write_book

KINDS = "Trick books (*.csv *.tsv *.txt);;All files (*)"


def import_book(path: Path) -> Book:
    """The book is named after its file."""
    return read_book_bytes(read_up_to(path, SIZE_LIMIT + 1), path.stem)


def export_book(book: Book, path: Path, overwrite: bool = False) -> None:
    with whole(path, overwrite=overwrite) as draft:
        draft.write_bytes(write_book(book))
