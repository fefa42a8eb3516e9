"""Trick books to and from files."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.osrad.book_text import SIZE_LIMIT, read_book_bytes, write_book


def import_book(path: Path) -> Book:
    """The book is named after its file."""
    try:
        if not path.is_file():
            raise Refusal(f"There is no file called {path.name}.")
        with path.open("rb") as file:
            return read_book_bytes(file.read(SIZE_LIMIT + 1), path.stem)
    except OSError as error:
        raise Refusal(f"{path.name} cannot be read: {error.strerror}.") from error


def export_book(book: Book, path: Path) -> None:
    """The whole file is written, or what was there is left alone."""
    file, data = QSaveFile(str(path)), write_book(book)
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data) and file.commit()):
        raise Refusal(f"{path.name} cannot be written: {file.errorString()}.")


def choose_file(window: QWidget, chosen: Callable[[Path], object], save_as: str = "") -> None:
    """Ask for a file to open, or with `save_as` for one to write."""
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    title = "Export a trick book" if save_as else "Import a trick book"
    dialog = QFileDialog(window, title, folder, "Trick books (*.csv *.tsv *.txt);;All files (*)")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("csv")
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda path: chosen(Path(path)))
    dialog.open()
