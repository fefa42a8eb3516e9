"""Listens for `osrad remote` under the name of whichever save file the window has."""

import errno
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject

from osrad_desktop.engine.record import Malformed, Refusal
from osrad_desktop.play.remote import DONE, NOT_UNDERSTOOD, REFUSED, Reply, address_of, line_of, order_in
from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.shell import Shell

if sys.platform == "win32":
    from osrad_desktop.ui.remote.pipe_listener import PipeListener as Listener
else:
    from osrad_desktop.ui.remote.socket_listener import SocketListener as Listener

# Characters. However they are escaped, a reply then fits in a line.
_LONGEST_REASON = 300


class Receiver(QObject):
    def __init__(self, ui: Shell, alias: Path | None = None) -> None:
        """With an `alias`, the window goes by that for as long as it has its first file."""
        super().__init__(ui)
        self._ui = ui
        self._aliases = {ui.file.path: alias} if alias else {}
        self._path: Path | None = None
        self._listener: Listener | None = None
        ui.refreshed.connect(self._follow)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.close)
        self._follow()

    def close(self) -> None:
        if self._listener:
            self._listener.close()
            self._listener.deleteLater()
        self._listener = None

    def _follow(self) -> None:
        path = self._ui.file.path
        if path == self._path or self._ui.file.ended:
            return
        self._path = path
        self.close()
        try:
            self._listener = Listener(self, address_of(self._aliases.get(path, path)), self._answer)
        except (OSError, Refusal) as error:
            # Of two demos, the first keeps the name.
            if getattr(error, "errno", None) != errno.EADDRINUSE and sys.stderr:
                print("osrad: this window cannot be reached by osrad remote:", error, file=sys.stderr)

    def _answer(self, line: bytes) -> bytes:
        from osrad_desktop.ui.remote.orders import obey

        try:
            obey(self._ui, order_in(line))
        except (Refusal, StoreError) as error:
            status = NOT_UNDERSTOOD if isinstance(error, Malformed) else REFUSED
            return line_of(Reply(status, str(error)[:_LONGEST_REASON]))
        return line_of(Reply(DONE))
