"""A phone without a browser: a real WebSocket to the real window, on loopback.

    ann, bo = seat_phones(you, 0, 1)
    ann.press("Send it")
    ann.use("pool", "flick", [[0, 1], 0, -3])
    assert bo.sees("Make")

Whatever sends something waits until the window has dealt with it, and the phones have been told.
"""

import asyncio
import json
import time
from threading import Thread
from urllib.parse import urlsplit

import aiohttp
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from osrad_desktop.ui.phones.switch import phones_of

_LOOP = asyncio.new_event_loop()
Thread(target=_LOOP.run_forever, daemon=True).start()


def wait_for(done, what="it"):
    deadline = time.monotonic() + 10
    while not (found := done()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        QApplication.processEvents()
        time.sleep(0.002)
    return found


def _run(work):
    return asyncio.run_coroutine_threadsafe(work, _LOOP).result(10)


def switch_on(you):
    phones = phones_of(you.window)
    phones.switch(True)
    assert urlsplit(phones.url).hostname == "127.0.0.1"
    return phones


def seat_phones(you, *seats):
    url = switch_on(you).url
    return [Phone(you, url).sit(seat) for seat in seats]


class Phone:
    def __init__(self, you, url=None, token=None):
        self.you = you
        self.url = url or switch_on(you).url
        self.token = token
        self.heard = []
        self.refusals = []
        self.closed = False
        self._view = None
        self._sent = []
        self._socket = _run(self._connect())
        self.send({"hello": token})
        wait_for(lambda: self._view or self.closed, "a first view")

    async def _connect(self):
        session = aiohttp.ClientSession()
        try:
            socket = await session.ws_connect(self.url + "socket", origin=f"http://{urlsplit(self.url).netloc}")
        except aiohttp.ClientError:
            await session.close()
            raise
        self._listening = asyncio.create_task(self._listen(session, socket))
        return socket

    async def _listen(self, session, socket):
        async with session:
            async for frame in socket:
                message = json.loads(frame.data)
                self.token = message.get("token", self.token)
                if "refused" in message:
                    self.refusals.append(message["refused"])
                if "step" in message or "seats" in message:
                    self._view = message
                self.heard.append(message)
        self.closed = True

    @property
    def home(self):
        """The address that the page takes once it has a token."""
        return f"http://{urlsplit(self.url).netloc}/{self.token}/"

    def close(self):
        _run(self._socket.close())
        wait_for(lambda: self.closed)

    def send(self, *messages):
        """Without waiting. Text goes as it is."""

        async def send_all():
            for message in messages:
                await self._socket.send_str(message if isinstance(message, str) else json.dumps(message))

        _run(send_all())

    @property
    def view(self):
        """Once it is up to date."""
        wait_for(self._up_to_date, "the phone to catch up")
        return self._view

    def _up_to_date(self):
        bridge = phones_of(self.you.window)._bridge
        ours = [phone for phone in bridge._phones.values() if phone.guest.token == self.token] if bridge else []
        shown = json.dumps(self._view)
        return self.closed or all(not phone.behind and json.dumps(phone.view) == shown for phone in ours)

    def ask(self, message):
        """The reason that it was refused, or None."""
        bridge = phones_of(self.you.window)._bridge
        before = len(self.refusals)
        taken = []
        bridge._posted.connect(note := lambda: taken.append(True), Qt.ConnectionType.DirectConnection)
        # As a thumb is, it stays under the limit.
        sent = self._sent
        wait_for(lambda: len(sent) < 25 or time.monotonic() - sent[-25] > 1)
        sent.append(time.monotonic())
        self.send(message)
        wait_for(lambda: taken or len(self.refusals) > before or self.closed, "the window to hear")
        bridge._posted.disconnect(note)
        wait_for(bridge._inbox.empty)
        self.you.breathe()
        self._echo(bridge)
        return self.refusals[-1] if len(self.refusals) > before else None

    def _echo(self, bridge):
        """Notices come in order, so once this one is here, any refusal is too."""
        mark = {"echo": len(self.heard)}
        for phone in list(bridge._phones.values()):
            if phone.guest.token == self.token:
                phone.link.send(mark)
                wait_for(lambda: mark in self.heard or self.closed)

    def sit(self, seat):
        refusal = self.ask({"sit": seat})
        assert refusal is None, refusal
        return self

    @property
    def controls(self):
        return [one for control in self.view.get("controls", ()) for one in (control, *control.get("presses", ()))]

    def sees(self, words):
        return words in json.dumps(self.view, ensure_ascii=False)

    def find(self, name):
        """By its kind, or by how its label or its prompt starts."""
        controls = self.controls
        for matches in (str.__eq__, str.startswith):
            for control in controls:
                if any(matches(control.get(field, ""), name) for field in ("label", "says", "prompt", "kind")):
                    return control
        raise AssertionError(f"no {name!r} among {[control['id'] for control in controls]}")

    def message(self, name, verb="press", value=None):
        return {"control": self.find(name)["id"], "step": self._view["step"], "verb": verb, "value": value}

    def use(self, name, verb, value=None):
        refusal = self.ask(self.message(name, verb, value))
        assert refusal is None, refusal
        return self

    def press(self, name):
        return self.use(name, "press")

    def enter(self, name, text):
        return self.use(name, "enter", text)
