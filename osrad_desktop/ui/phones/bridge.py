"""Between the phones and whichever screen is showing. All of it runs in the window's thread."""

import secrets
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from itertools import count
from queue import SimpleQueue
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from osrad_desktop.engine.record import Refusal, forbid
from osrad_desktop.ui.app.shell import Remote, Shell
from osrad_desktop.ui.kit.handset import Handset, Note, Seat
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.phones import wire
from osrad_desktop.ui.phones.door import Door
from osrad_desktop.ui.phones.guests import Guest, GuestList
from osrad_desktop.ui.phones.server_thread import ServerThread
from osrad_desktop.ui.phones.wire import Drawn, Message

if TYPE_CHECKING:
    from osrad_desktop.ui.phones.link import Link

WAITING = Handset("waiting", "Taking five", (Note("The game is waiting on the monitor."),))
WATCHING = Handset("watching", "Look at the monitor")
# Milliseconds. The window paints what it has just composed first, and then one phone is seen to at a time.
_AFTER_THE_FRAME = 12


@dataclass(eq=False)
class _Phone:
    """A guest that is connected, and what it was last shown."""

    guest: Guest
    link: "Link"
    view: Message | None = None
    drawn: Drawn | None = None
    question: Hashable = None
    step: int = 0
    behind: bool = True


class Bridge(QObject):
    _posted = Signal()

    def __init__(self, ui: Shell, guests: GuestList, address: str, port: int) -> None:
        super().__init__()
        self._ui = ui
        self._guests = guests
        self._phones: dict[Link, _Phone] = {}
        self._inbox: SimpleQueue[tuple[Link, Message | None]] = SimpleQueue()
        # A step from before a restart must not come round again.
        self._steps = count(secrets.randbelow(2**40))
        self._screen: Screen | None = None
        self._seats: tuple[Seat, ...] = ()
        self._stopped = False
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setInterval(_AFTER_THE_FRAME)
        self._timer.timeout.connect(self._catch_one_up)
        self._posted.connect(self._read_inbox, Qt.ConnectionType.QueuedConnection)
        self.door = Door(address, port, guests.keys)
        self._server = ServerThread(self.door, self._post)
        ui.refreshed.connect(self._fall_behind)

    def stop(self) -> None:
        self._stopped = True
        self._ui.refreshed.disconnect(self._fall_behind)
        self._timer.stop()
        self._server.stop()

    @property
    def present(self) -> list[Guest]:
        return [phone.guest for phone in self._phones.values()]

    def follow_guests(self) -> None:
        """The secret or the list has changed."""
        self.door.keys = self._guests.keys
        for phone in list(self._phones.values()):
            if phone.guest not in self._guests.guests:
                self._drop(phone, {"removed": True})

    def _drop(self, phone: _Phone, last_word: Message) -> None:
        del self._phones[phone.link]
        phone.link.close(last_word)

    def _post(self, link: "Link", message: Message | None) -> None:
        """The one method that the server's thread calls."""
        self._inbox.put((link, message))
        self._posted.emit()

    def _read_inbox(self) -> None:
        link, message = self._inbox.get()
        if self._stopped:
            return
        phone = self._phones.get(link)
        try:
            if message is None:
                if self._phones.pop(link, None):
                    self._ui.refresh()
            elif not phone:
                self._greet(link, message)
            elif "sit" in message:
                seats = self._follow_seats()
                self._guests.sit(phone.guest, wire.index(message["sit"], len(seats)), seats)
                self._ui.refresh()
            else:
                self._press(phone, message)
        except Refusal as refusal:
            (link.send if phone else link.close)({"refused": str(refusal)})

    def _greet(self, link: "Link", message: Message) -> None:
        forbid(None if "hello" in message else wire.GARBLED)
        guest = self._guests.admit(link.key, message["hello"], self.present)
        for earlier in [phone for phone in self._phones.values() if phone.guest is guest]:
            self._drop(earlier, {"replaced": True})
        self._phones[link] = _Phone(guest, link)
        self.follow_guests()
        link.send({"token": guest.token})
        self._ui.refresh()

    def _press(self, phone: _Phone, message: Message) -> None:
        if phone.behind:
            self._catch_up(phone)
        if not phone.drawn or phone.guest.seat is None:
            raise Refusal("Take a seat first.")
        forbid(None if message.get("step") == phone.step else wire.STALE)
        action = phone.drawn.action(message)
        remote = Remote(phone.guest.seat, lambda reason: phone.link.send({"refused": reason}))
        self._ui.keep_music()
        self._ui.attempt(partial(self._act, remote, action))
        self._fall_behind()

    def _act(self, remote: Remote, action: Callable[[], object]) -> None:
        self._ui.remote = remote
        try:
            action()
        except Refusal as refusal:
            remote.refuse(str(refusal))
        finally:
            self._ui.remote = None

    def _fall_behind(self) -> None:
        for phone in self._phones.values():
            phone.behind = True
        if not self._timer.isActive():
            self._timer.start()

    def _catch_one_up(self) -> None:
        self._follow_seats()
        behind = [phone for phone in self._phones.values() if phone.behind]
        if behind:
            # To the back of the queue, so that a busy window starves none.
            self._phones[behind[0].link] = self._phones.pop(behind[0].link)
            self._catch_up(behind[0])
        if behind[1:]:
            self._timer.start()
        self._offer_downloads()

    def _offer_downloads(self) -> None:
        drawn = [phone.drawn for phone in self._phones.values() if phone.drawn]
        self.door.downloads = {href: file for one in drawn for href, file in one.files.items()}

    def _follow_seats(self) -> tuple[Seat, ...]:
        # The screen under a rescue may be the very thing that fails.
        if self._ui.rescue:
            return self._seats
        screen = self._ui.showing
        overlay = self._ui.overlay
        seats = (screen.seats() if screen else ()) or (overlay.seats() if overlay else ())
        before = self._seats if screen is self._screen else ()
        self._screen = screen
        self._seats = seats
        if seats and seats != before and self._guests.follow(seats, before):
            self._ui.refresh()
        return seats

    def _catch_up(self, phone: _Phone) -> None:
        phone.behind = False
        seats = self._follow_seats()
        seat = phone.guest.seat_among(seats)
        if seat is None:
            phone.drawn = None
            phone.question = None
            view: Message = {"seats": [self._describe(seats, place) for place in range(len(seats))]}
        else:
            view = self._view(phone, seat, seats[seat])
        if view != phone.view:
            phone.view = view
            self._offer_downloads()
            phone.link.show(view)

    def _describe(self, seats: tuple[Seat, ...], place: int) -> Message:
        return {"name": seats[place].name, "colour": seats[place].colour, "free": self._guests.is_free(place, seats)}

    def _view(self, phone: _Phone, place: int, seat: Seat) -> Message:
        ui = self._ui
        screen = ui.rescue or ui.overlay or ui.showing
        handset = (screen and screen.handset(place)) or (WATCHING if screen is ui.showing else WAITING)
        question = screen, place, handset.question
        if question != phone.question:
            phone.question = question
            phone.step = next(self._steps)
        phone.drawn = Drawn(handset.controls, place)
        return {
            "step": phone.step,
            "seat": {"name": seat.name, "colour": seat.colour},
            "title": handset.title,
            "up": handset.up,
            "standing": handset.standing,
            "controls": phone.drawn.controls,
        }
