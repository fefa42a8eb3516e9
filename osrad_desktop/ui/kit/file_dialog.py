"""Asking for a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from osrad_desktop.art.theme import BONE, INK, LINE, PANEL, TEAL

_STYLE = f"""
    QWidget {{ background: {PANEL.name()}; color: {BONE.name()}; font-size: 15px;
        selection-background-color: {TEAL.name()}; selection-color: {INK.name()} }}
    QAbstractItemView, QLineEdit {{ background: {INK.name()}; border: 1px solid {LINE.name()} }}
"""


def choose_file(
    window: QWidget, title: str, kinds: str, chosen: Callable[[Path], object], save_as: str = "", folder: str = ""
) -> None:
    """Ask for a file to open, or with `save_as` for one to write, which is given that name's suffix.

    Whether it may be replaced is for the caller to ask: some systems' dialogs ask before the suffix has been added.
    """
    folder = folder or QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(window, title, folder, kinds)
    suffix = Path(save_as).suffix
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # This is for Qt's own dialog, which stands in where the system has none.
    dialog.setStyleSheet(_STYLE)
    dialog.resize(window.size() * 0.7)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda path: chosen(Path(path if path.lower().endswith(suffix) else path + suffix)))
    dialog.open()
