"""Answers one line from each caller at a Unix socket, and never waits for any."""

import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSocketNotifier

from osrad_desktop.play.remote import LONGEST, MOST_CALLERS

# This tells mypy to pass over the file there.
assert sys.platform != "win32"


class SocketListener(QObject):
    def __init__(self, parent: QObject, address: str, answer: Callable[[bytes], bytes]) -> None:
        """Raises `OSError` if it cannot listen there, as when another window does."""
        self._path = Path(address)
        self._socket = _listen(self._path)
        super().__init__(parent)
        self._answer = answer
        self._callers: dict[socket.socket, QSocketNotifier] = {}
        self._door = self._watch(self._socket, self._let_in)

    def close(self) -> None:
        for caller in list(self._callers):
            self._hang_up(caller)
        self._door.setEnabled(False)
        with suppress(OSError):
            self._path.unlink()
        self._socket.close()

    def _watch(self, watched: socket.socket, heard: Callable[[], None]) -> QSocketNotifier:
        watched.setblocking(False)
        notifier = QSocketNotifier(watched.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(lambda: heard())
        return notifier

    def _let_in(self) -> None:
        """One for each turn of the event loop, so that frames and presses get theirs in a flood."""
        try:
            caller, _ = self._socket.accept()
        except OSError:
            return
        if len(self._callers) >= MOST_CALLERS:
            self._hang_up(next(iter(self._callers)))
        self._callers[caller] = self._watch(caller, partial(self._hear, caller, bytearray()))

    def _hear(self, caller: socket.socket, said: bytearray) -> None:
        more = _read(caller, LONGEST - len(said))
        if more is None:
            return
        said += more
        if b"\n" not in said:
            if not more or len(said) >= LONGEST:
                self._hang_up(caller)
            return
        self._forget(caller)
        with caller:
            # One who gave up while the window was busy has reported a failure, so nothing must come of it.
            if _read(caller, 1) != b"":
                reply = self._answer(bytes(said))
                with suppress(OSError):
                    caller.send(reply)

    def _forget(self, caller: socket.socket) -> None:
        notifier = self._callers.pop(caller)
        notifier.setEnabled(False)
        notifier.deleteLater()

    def _hang_up(self, caller: socket.socket) -> None:
        self._forget(caller)
        caller.close()


def _read(caller: socket.socket, most: int) -> bytes | None:
    """None if there is nothing yet, and empty if the caller has gone."""
    try:
        return caller.recv(most)
    except BlockingIOError:
        return None
    except OSError:
        return b""


def _listen(path: Path) -> socket.socket:
    with socket.socket(socket.AF_UNIX) as probe:
        probe.setblocking(False)
        try:
            probe.connect(str(path))
        except ConnectionRefusedError:
            # A window that crashed has left it.
            path.unlink()
        except FileNotFoundError:
            pass
    listening = socket.socket(socket.AF_UNIX)
    try:
        listening.bind(str(path))
        path.chmod(0o600)
        listening.listen()
    except OSError:
        listening.close()
        raise
    return listening
