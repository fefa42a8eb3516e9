"""The secret, the phones that have shown it, and their seats. All of it outlasts a restart."""

import json
import re
import secrets
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field

from osrad_desktop.engine.record import Refusal, forbid
from osrad_desktop.ui.app.settings import Settings
from osrad_desktop.ui.kit.handset import Seat
from osrad_desktop.ui.phones.wire import MOST_PHONES

SETTING = "phones"


def _new_key() -> str:
    return secrets.token_urlsafe(16)


def _is_key(key: str) -> bool:
    return bool(re.fullmatch(r"[\w-]{22}", key, re.ASCII))


@dataclass(eq=False)
class Guest:
    """`name` is its seat's, by which the seat is found again when the seats have moved."""

    token: str = field(repr=False)
    seat: int | None = None
    name: str = ""

    def seat_among(self, seats: Sequence[Seat]) -> int | None:
        return self.seat if self.seat in range(len(seats)) and seats[self.seat or 0].open else None


class GuestList:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.secret = _new_key()
        self.address = ""
        self.port = 0
        self.guests: list[Guest] = []
        self._read(settings.values.get(SETTING, ""))

    def _read(self, text: str) -> None:
        """If any of it is unsound, we start afresh."""
        try:
            saved = json.loads(text)
            secret = saved["secret"]
            address = saved["address"]
            port = saved["port"]
            guests = [Guest(**guest) for guest in saved["guests"]][:MOST_PHONES]
            keys_sound = all(map(_is_key, (secret, *(guest.token for guest in guests))))
        except (ValueError, LookupError, TypeError, RecursionError):
            return
        seats_sound = all(type(guest.seat) in (int, type(None)) and type(guest.name) is str for guest in guests)
        if keys_sound and seats_sound and type(address) is str and type(port) is int and 0 <= port < 2**16:
            self.secret = secret
            self.address = address
            self.port = port
            self.guests = guests

    def save(self) -> None:
        guests = [asdict(guest) for guest in self.guests]
        text = json.dumps({"secret": self.secret, "address": self.address, "port": self.port, "guests": guests})
        if text != self._settings.values.get(SETTING):
            self._settings.keep(SETTING, text)

    @property
    def keys(self) -> frozenset[str]:
        """What an address may start with. A phone's own token lets it back in after the secret has changed."""
        return frozenset((self.secret, *(guest.token for guest in self.guests)))

    def new_secret(self) -> None:
        self.secret = _new_key()
        self.save()

    def admit(self, key: str, token: object, present: Collection[Guest]) -> Guest:
        """A phone that came by `key` says that it has `token`."""
        forbid(None if key in self.keys else "That code has been replaced. Scan the one on the monitor.")
        wanted = token if key == self.secret else key
        if known := next((guest for guest in self.guests if guest.token == wanted), None):
            return known
        if len(self.guests) == MOST_PHONES:
            gone = next((guest for guest in self.guests if guest.seat is None and guest not in present), None)
            if not gone:
                raise Refusal(f"{MOST_PHONES} phones have joined, which is all there is room for.")
            self.guests.remove(gone)
        self.guests.append(guest := Guest(_new_key()))
        self.save()
        return guest

    def remove(self, guest: Guest) -> None:
        self.guests.remove(guest)
        self.new_secret()

    def is_free(self, seat: int, seats: Sequence[Seat]) -> bool:
        return seats[seat].open and all(guest.seat != seat for guest in self.guests)

    def sit(self, guest: Guest, seat: int, seats: Sequence[Seat]) -> None:
        forbid(None if guest.seat_among(seats) is None else "You have a seat. It can be given up on the monitor.")
        forbid(None if self.is_free(seat, seats) else "That seat is taken.")
        guest.seat = seat
        guest.name = seats[seat].name
        self.save()

    def follow(self, seats: Sequence[Seat], before: Sequence[Seat]) -> bool:
        """Keep each phone with its skater, and say whether any moved. On another screen, `before` is empty."""
        were = [guest.seat for guest in self.guests]
        names = [seat.name for seat in seats]
        renamed = len(before) == len(seats) and sorted(names) != sorted(seat.name for seat in before)
        seated = [guest for guest in self.guests if guest.seat is not None]
        taken: set[int | None] = set()
        for guest in sorted(seated, key=lambda guest: guest.name not in names):
            places = [place for place, name in enumerate(names) if name == guest.name and place not in taken]
            if places and guest.seat not in places and not renamed:
                guest.seat = places[0]
            elif guest.seat in taken or (not places and len(seats) < len(before)):
                guest.seat = None
            taken.add(guest.seat)
            if (seat := guest.seat_among(seats)) is not None:
                guest.name = names[seat]
        self.save()
        return were != [guest.seat for guest in self.guests]
