"""The Phones screen: the switch, the code, and who has joined."""

from functools import partial

from osrad_desktop.art.theme import BONE, DIM, SUN, TEAL, Face
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import Pager, dialog
from osrad_desktop.ui.kit.layout import Block, centred, column, padded, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.phones.panel import invitation
from osrad_desktop.ui.phones.switch import Joined, phones_of

_PITCH = "Scan a code, pick your seat, and flick your own dice. There is nothing to install, and no internet is needed."
_WHAT_IT_DOES = (
    "Switching on opens a port on your local network, over plain HTTP, until you switch off or quit. "
    "Only a phone that has scanned the code gets in, and it can play only its own seat."
)
_ON_A_PAGE = 5


class PhonesScreen(Screen):
    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self.phones = phones_of(ui)
        self._pager = Pager(ui.refresh)

    def compose(self) -> None:
        parts = Parts(self.ui)
        if self.phones.on:
            off = Command("Switch off", partial(self.phones.switch, False), "O")
            body = row(invitation(parts, self.ui).wide(540), self._guests(parts), gap=48).tall(740)
            dialog(parts, "Phones", body, self.ui.shut, off, width=1640, close_keys=("Space",))
        else:
            on = parts.main(Command("Switch phones on", partial(self.phones.switch, True), "Space"))
            body = column(parts.text(_PITCH, 34), parts.text(_WHAT_IT_DOES, 28, DIM), on, gap=28)
            dialog(parts, "Phones", padded(body, 0, 12), self.ui.shut, width=1100)

    def _guests(self, parts: Parts) -> Block:
        phones = self.phones
        joined = phones.joined
        shown = self._pager.shown(joined, _ON_A_PAGE)
        lines = [self._guest(parts, phone, str(key)) for key, phone in enumerate(shown, 1)]
        only = None if phones.addresses[1:] else "This computer has no other private address."
        address = Command(phones.address, phones.next_address, "A", only, "Try the next address.", "Change the address")
        new_code = Command("New code", phones.new_code, "N", hint="The old code stops working. Everybody here stays.")
        return column(
            row(parts.line(f"Joined: {len(joined)}", 30, DIM, Face.HEADING), self._pager.buttons(parts)).tall(64),
            *(lines or [parts.text("Nobody yet. Each phone shows up here as it scans the code.", 28, DIM)]),
            space(),
            parts.text("A port is open on your local network. Removing a phone also changes the code.", 26, DIM),
            row(parts.button(new_code), parts.button(address)),
        )

    def _guest(self, parts: Parts, phone: Joined, key: str) -> Block:
        name = "No seat yet" if phone.seat is None else phone.name
        remove = Command("Remove", partial(self.phones.remove, phone.guest), key, says=f"Remove {name}")
        return row(
            parts.line(name, 32, BONE, Face.BOLD),
            parts.line("Here" if phone.present else "Away", 28, TEAL if phone.present else SUN).wide(100),
            centred(parts.tool(remove)),
        ).tall(76)
