"""One phone's open socket. It lives on the server's thread; `send`, `show` and `close` are for the window's."""

import asyncio
import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from osrad_desktop.engine.record import Refusal, forbid
from osrad_desktop.ui.phones import wire
from osrad_desktop.ui.phones.wire import Message

TOO_BIG = "That is too much to send at once."
TOO_FAST = "Easy! That is too many presses at once."
# Seconds that a phone may take to say hello, or to take in one message.
PATIENCE = 10.0
# With this many dropped in a row it is no thumb, and reading them would take time from the window.
_HOPELESS = 300


class Link:
    """`key` is the secret or the token that it came by. `heard` gets each message, and None when there are no more."""

    def __init__(self, socket: web.WebSocketResponse, key: str, heard: "Heard") -> None:
        self.key = key
        self._socket = socket
        self._heard = heard
        self._loop = asyncio.get_running_loop()
        # However slow the phone, no more waits for it than these and its latest view.
        self._notices: deque[Message] = deque(maxlen=8)
        self._view: Message | None = None
        self._closing = False
        self._wanted = asyncio.Event()
        self._times: deque[float] = deque(maxlen=wire.MOST_A_SECOND)
        self._dropped = 0

    def send(self, notice: Message) -> None:
        self._later(lambda: self._notices.append(notice))

    def show(self, view: Message) -> None:
        self._later(lambda: setattr(self, "_view", view))

    def close(self, last_word: Message) -> None:
        self.send(last_word)
        self._later(lambda: setattr(self, "_closing", True))

    def _later(self, change: Callable[[], object]) -> None:
        def wake() -> None:
            change()
            self._wanted.set()

        # The server may have stopped.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(wake)

    async def run(self) -> None:
        halves = [asyncio.create_task(half) for half in (self._read(), self._write())]
        try:
            await asyncio.wait(halves, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for half in halves:
                half.cancel()
            self._heard(self, None)
            await asyncio.gather(*halves, return_exceptions=True)

    async def _read(self) -> None:
        hello_by: float | None = self._loop.time() + PATIENCE
        while self._dropped < _HOPELESS:
            async with asyncio.timeout_at(hello_by):
                frame = await self._socket.receive()
            if frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                return
            if not self._in_time():
                continue
            try:
                forbid(None if frame.type is WSMsgType.TEXT else wire.GARBLED)
                forbid(TOO_BIG if len(frame.data.encode()) > wire.LARGEST_MESSAGE else None)
                message = wire.read(frame.data)
            except Refusal as refusal:
                self.send({"refused": str(refusal)})
                continue
            hello_by = None if "hello" in message else hello_by
            self._heard(self, message)

    def _in_time(self) -> bool:
        now = self._loop.time()
        if len(self._times) == wire.MOST_A_SECOND and now - self._times[0] < 1:
            if not self._dropped:
                self._notices.append({"refused": TOO_FAST})
                self._wanted.set()
            self._dropped += 1
            return False
        self._times.append(now)
        self._dropped = 0
        return True

    async def _write(self) -> None:
        while not self._closing:
            await self._wanted.wait()
            self._wanted.clear()
            while message := self._next():
                async with asyncio.timeout(PATIENCE):
                    await self._socket.send_str(json.dumps(message))

    def _next(self) -> Message | None:
        if self._notices:
            return self._notices.popleft()
        view = self._view
        self._view = None
        return view


Heard = Callable[[Link, Message | None], object]
