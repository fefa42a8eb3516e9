"""Ending in good order when the system asks: a signal, or the end of the desktop session."""

import signal
import socket
from types import FrameType

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication

from osrad_desktop.ui.app.quitting import Quitting

_ENDINGS = [one for one in signal.Signals if one.name in ("SIGTERM", "SIGINT", "SIGHUP")]


def end_on_signals(app: QApplication, quitting: Quitting) -> None:
    """Python runs no handler while Qt waits, so a signal wakes Qt through a socket."""
    heard, told = socket.socketpair()
    told.setblocking(False)
    signal.set_wakeup_fd(told.fileno())
    for ending in _ENDINGS:
        # As `nohup` leaves SIGHUP.
        if signal.getsignal(ending) != signal.SIG_IGN:
            signal.signal(ending, _note)

    def end() -> None:
        number = heard.recv(1)[0]
        if number in _ENDINGS:
            app.exit(128 + number)

    def let_go() -> None:
        quitting.end()
        signal.set_wakeup_fd(-1)
        told.close()

    QSocketNotifier(heard.fileno(), QSocketNotifier.Type.Read, app).activated.connect(end)
    # The session may end at any moment after this, or be called off.
    app.commitDataRequest.connect(quitting.save_unasked)
    app.aboutToQuit.connect(let_go)


def _note(number: int, frame: FrameType | None) -> None:
    if number == signal.SIGINT:
        # A second Ctrl+C ends even a window that is stuck.
        signal.signal(number, signal.SIG_DFL)
