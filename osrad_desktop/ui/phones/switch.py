"""Switching phones on and off, and who has joined. Until they are on, no server is even imported."""

from typing import TYPE_CHECKING, NamedTuple

from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.phones import addresses
from osrad_desktop.ui.phones.guests import Guest, GuestList

if TYPE_CHECKING:
    from osrad_desktop.ui.phones.bridge import Bridge


class Joined(NamedTuple):
    """A phone that is not `present` keeps its seat until it is back."""

    guest: Guest
    seat: int | None
    name: str
    present: bool


class Phones:
    def __init__(self, ui: Shell) -> None:
        self._ui = ui
        self._guests = GuestList(ui.settings)
        self._bridge: Bridge | None = None
        # This computer's private addresses, as of the last time that phones were switched on.
        self.addresses: list[str] = []

    @property
    def on(self) -> bool:
        return self._bridge is not None

    @property
    def address(self) -> str:
        return self._guests.address

    @property
    def url(self) -> str:
        """What the QR code holds, secret and all. It is empty while phones are off."""
        return f"http://{self._bridge.door.host}/{self._guests.secret}/" if self._bridge else ""

    @property
    def joined(self) -> list[Joined]:
        if not self._bridge:
            return []
        present = self._bridge.present
        return [Joined(guest, guest.seat, guest.name, guest in present) for guest in self._guests.guests]

    def switch(self, on: bool) -> None:
        """If they cannot be switched on, the window says why."""
        if not on:
            self.stop()
        elif not self.on:
            self._guests = GuestList(self._ui.settings)
            # Loopback is a last resort, and must not be preferred once there is a network again.
            self._start(self.address if addresses.reaches_phones(self.address) else "")
        self._ui.refresh()

    def stop(self) -> None:
        if self._bridge:
            self._bridge.stop()
            self._bridge = None

    def next_address(self) -> None:
        following = self.addresses[(self.addresses.index(self.address) + 1) % len(self.addresses)]
        self.stop()
        self._start(following)
        self._ui.refresh()

    def new_code(self) -> None:
        self._guests.new_secret()
        self._follow_guests()

    def remove(self, guest: Guest) -> None:
        self._guests.remove(guest)
        self._follow_guests()

    def _follow_guests(self) -> None:
        if self._bridge:
            self._bridge.follow_guests()
        self._ui.refresh()

    def _start(self, wanted: str) -> None:
        from osrad_desktop.ui.phones.bridge import Bridge

        guests = self._guests
        self.addresses = addresses.private(addresses.own_addresses())
        if not (address := addresses.choose(self.addresses, wanted)):
            self._ui.tell("This computer is on no private network. Join the Wi-Fi that the phones are on.")
            return
        # Another program may have taken the last port, and then any will do.
        for port in (guests.port, 0):
            try:
                self._bridge = Bridge(self._ui, guests, address, port)
            except OSError as error:
                reason = error.strerror
            else:
                guests.address = address
                guests.port = self._bridge.door.port
                guests.save()
                return
        self._ui.tell(f"Phones could not be switched on: {reason}.")


def phones_of(ui: Shell) -> Phones:
    if not isinstance(ui.phones, Phones):
        ui.phones = Phones(ui)
    return ui.phones
