"""The server's thread. It loads aiohttp itself, which takes a fifth of a second that the window need not wait."""

import sys
from concurrent.futures import wait
from threading import Thread
from typing import TYPE_CHECKING

from osrad_desktop.ui.app.loading import load_off_thread
from osrad_desktop.ui.phones.door import Door

if TYPE_CHECKING:
    from osrad_desktop.ui.phones.link import Heard

_SERVER = "osrad_desktop.ui.phones.server"
# Seconds. Loading would take turns with the painting of the code, which nobody can scan sooner than this.
_AFTER_THE_CODE = 0.15


class ServerThread:
    def __init__(self, door: Door, heard: "Heard") -> None:
        self._door = door
        self._heard = heard
        self._thread = Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._door.closing.set_result(None)
        self._thread.join(2)

    def _run(self) -> None:
        door = self._door
        with door.listener:
            if _SERVER not in sys.modules and wait([door.closing], _AFTER_THE_CODE).done:
                return
            load_off_thread(_SERVER)
            from osrad_desktop.ui.phones.server import Server

            Server(door, self._heard).run()
