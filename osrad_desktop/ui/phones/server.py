"""The web server, on a thread of its own. It knows nothing of the game: only who may come in, and what they may get."""

import asyncio
import logging
from hmac import compare_digest
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

from aiohttp import web

from osrad_desktop.ui.phones import wire
from osrad_desktop.ui.phones.door import Door
from osrad_desktop.ui.phones.link import Heard, Link

# Seconds in which a connection must show the secret, and how many may be yet to. The oldest makes way.
GRACE = 5.0
MOST_STRANGERS = 64
# A phone that reloads has two for a moment.
_MOST_SOCKETS = 3 * wire.MOST_PHONES
# A message that is a little too big is refused in words. One this big is not even read.
_UNREAD = 16 * wire.LARGEST_MESSAGE
_HEARTBEAT = 15.0
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
}
# aiohttp would log a request that it cannot parse, with the secret in it.
_UNHEARD = logging.Logger("phones", logging.CRITICAL + 1)


def _page_files() -> dict[str, tuple[bytes, str]]:
    """Every path is looked up here, so none is ever joined to a folder."""
    found = {}
    for prefix, name in (("", "phone"), ("fonts/", "fonts")):
        folder = files("osrad_desktop.resources") / name
        for file in folder.iterdir() if folder.is_dir() else ():
            if kind := _TYPES.get(Path(file.name).suffix):
                found[prefix + file.name] = file.read_bytes(), kind
    return found


class Server:
    def __init__(self, door: Door, heard: Heard) -> None:
        self._door = door
        self._heard = heard
        self._files = _page_files()
        self._headers = {
            "Content-Security-Policy": (
                "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
                f"media-src 'self'; connect-src 'self' ws://{door.host}; "
                "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
            ),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "same-origin",
            "Cache-Control": "no-store",
        }
        self._strangers: dict[web.RequestHandler, asyncio.TimerHandle] = {}
        self._sockets = 0
        self._loop = asyncio.new_event_loop()

    def run(self) -> None:
        """Until the door closes."""
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        http = web.Server(self._answer, logger=_UNHEARD, access_log=None, keepalive_timeout=GRACE)
        listening = await self._loop.create_server(lambda: self._meet(http()), sock=self._door.listener)
        await asyncio.wrap_future(self._door.closing)
        listening.close()
        for connection in http.connections:
            self._hang_up(connection)
        await asyncio.sleep(0)

    def _meet(self, connection: web.RequestHandler) -> asyncio.Protocol:
        self._strangers[connection] = self._loop.call_later(GRACE, self._hang_up, connection)
        if len(self._strangers) > MOST_STRANGERS:
            oldest = next(iter(self._strangers))
            self._stop_timing(oldest)
            # In a rush, even the oldest has no transport until the loop has gone round.
            self._loop.call_soon(self._hang_up, oldest)
        return connection

    def _stop_timing(self, connection: web.RequestHandler) -> None:
        if timer := self._strangers.pop(connection, None):
            timer.cancel()

    def _hang_up(self, connection: web.RequestHandler) -> None:
        self._stop_timing(connection)
        if connection.transport:
            connection.transport.abort()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        key, slash, name = request.path[1:].partition("/")
        shown = key.encode(errors="replace")
        origin = request.headers.get("Origin")
        ours = f"http://{self._door.host}"
        known = any(compare_digest(shown, one.encode()) for one in self._door.keys)
        if not known or request.method != "GET" or request.headers.get("Host") != self._door.host:
            return _not_found()
        if origin != ours and (origin is not None or name == "socket"):
            return _not_found()
        self._stop_timing(request.protocol)
        if not slash:
            return web.Response(status=302, headers={"Location": f"/{key}/"})
        if name == "socket":
            return await self._talk(request, key)
        if found := self._files.get(name or "index.html"):
            body, kind = found
            return web.Response(body=body, headers={**self._headers, "Content-Type": kind})
        if (file := self._door.downloads.get(name)) and file.is_file():
            saved_as = f"attachment; filename*=UTF-8''{quote(file.name, errors='replace')}"
            return web.FileResponse(file, headers={**self._headers, "Content-Disposition": saved_as})
        return _not_found()

    async def _talk(self, request: web.BaseRequest, key: str) -> web.StreamResponse:
        if self._sockets == _MOST_SOCKETS:
            return web.Response(status=503)
        talk = web.WebSocketResponse(max_msg_size=_UNREAD, heartbeat=_HEARTBEAT, compress=False, timeout=1)
        self._sockets += 1
        try:
            await talk.prepare(request)
            await Link(talk, key, self._heard).run()
        finally:
            self._sockets -= 1
        # A phone that has stopped reading would never let the socket close.
        self._loop.call_later(GRACE, self._hang_up, request.protocol)
        return talk


def _not_found() -> web.Response:
    response = web.Response(status=404, text="Not found", headers={"Server": "-"})
    response.force_close()
    return response
