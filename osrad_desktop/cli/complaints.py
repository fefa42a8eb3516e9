"""Saying what went wrong."""

import os
import stat
import sys

from osrad_desktop.engine.record import Refusal


class AlreadyOpen(Refusal):
    """It needs no dialog: the window that comes forward is the answer."""


def complain(message: str) -> None:
    """One line that any terminal can show, whatever was typed into it."""
    line = " ".join(message.split()).translate(str.maketrans("“”", '""'))
    print("osrad:", "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line), file=sys.stderr)


def show_if_unread(message: str) -> None:
    """In a dialog, if this is the bundle and was started from the desktop."""
    if not getattr(sys, "frozen", False) or _stderr_is_read():
        return
    from osrad_desktop.cli.display import require_display

    try:
        require_display()
    except Refusal:
        return
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication, QMessageBox

    if not QApplication.instance():
        QApplication(["osrad"])
    dialog = QMessageBox(QMessageBox.Icon.Warning, "OSRad Desktop", f"OSRad Desktop could not start.\n\n{message}")
    dialog.setTextFormat(Qt.TextFormat.PlainText)
    dialog.exec()


def _stderr_is_read() -> bool:
    """Windows gives a double-clicked program none, macOS gives it /dev/null, and Linux a log's socket or file."""
    return bool(sys.stderr) and (sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode))
