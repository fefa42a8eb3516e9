"""The open port, and who may come in by it. A phone that knocks before the server has loaded waits its turn."""

import socket
from collections.abc import Mapping
from concurrent.futures import Future
from pathlib import Path

from osrad_desktop.ui.phones import addresses


class Door:
    """The window's thread replaces `keys` and `downloads` whole, and never changes them in place."""

    def __init__(self, address: str, port: int, keys: frozenset[str]) -> None:
        if not addresses.private([address]):
            raise OSError(f"{address} is not a private address")
        self.keys = keys
        self.downloads: Mapping[str, Path] = {}
        self.listener = socket.create_server((address, port))
        self.port: int = self.listener.getsockname()[1]
        self.host = f"{address}:{self.port}"
        self.closing: Future[None] = Future()
