"""Loading the plots, while the window goes on answering."""

import sys
from collections.abc import Iterator
from threading import Thread

from PySide6 import QtCore, QtGui, QtWidgets

from osrad_desktop.ui.app.loading import load_off_thread
from osrad_desktop.ui.app.sliced_work import SLICE

_PLOT = "osrad_desktop.ui.osrad.records.plot"


def plots_are_loaded() -> bool:
    return hasattr(sys.modules.get(_PLOT), "Plot")


def load_plots() -> Iterator[None]:
    """Importing pyqtgraph takes a quarter of a second, so it is done on another thread."""
    if plots_are_loaded():
        return
    # It names every class of Qt's, and PySide makes each when it is first named: that is for this thread to do.
    for module in (QtCore, QtGui, QtWidgets):
        for name in dir(module):
            getattr(module, name)
            yield
    loading = Thread(target=load_off_thread, args=(_PLOT,))
    loading.start()
    while loading.is_alive():
        loading.join(SLICE)
        yield
