"""What can be done on a screen, declared once. Its buttons, its keys and the key sheet all come from that."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtGui import QKeyEvent

from osrad_desktop.ui.kit.keyboard import key_label, names_of
from osrad_desktop.ui.kit.pieces import Field

# A card's spoken name has all its figures, which the key sheet has no room for.
_LONGEST_LISTED = 36


class Command(NamedTuple):
    """One that has a reason `why_not`, even an empty one, is disabled."""

    label: str
    action: Callable[[], object]
    key: str = ""
    why_not: str | None = None
    hint: str = ""
    # What a screen reader and the key sheet call it, if the label is not enough.
    says: str = ""
    # Whose it is. With no seat it is the whole table's.
    seat: int | None = None
    other_keys: tuple[str, ...] = ()

    @property
    def keys(self) -> tuple[str, ...]:
        return (self.key, *self.other_keys) if self.key else self.other_keys

    @property
    def name(self) -> str:
        return self.says or self.label


class Catch(Enum):
    """What a field takes of the typing that is done while it does not have the keyboard."""

    NOTHING = auto()
    # Any letter that is not a shortcut, so that the rest of the word presses none.
    SPARE_LETTERS = auto()
    # The screen asks for words. Its letter and number shortcuts need Ctrl, and its buttons say so.
    EVERYTHING = auto()


class Commands:
    """Those that are in reach, and the fields that take typing. A later one takes its key from an earlier."""

    def __init__(self) -> None:
        self.offered: list[Command] = []
        # Those whose buttons show as picked.
        self.chosen: list[Command] = []
        # Those under an animation, which come back when it ends.
        self.waiting: Commands | None = None
        self._by_key: dict[str, tuple[Command, Callable[[], object]]] = {}
        self._catching: dict[Catch, Field] = {}

    def add(self, command: Command, pressed: Callable[[], object]) -> None:
        self.offered.append(command)
        for key in command.keys:
            self._by_key[key] = command, pressed

    def catch(self, catch: Catch, field: Field) -> None:
        self._catching.setdefault(catch, field)

    def label_of(self, key: str) -> str:
        """What must really be pressed for a key. It is known only once the whole screen has been composed."""
        if len(key) == 1 and key != "/" and Catch.EVERYTHING in self._catching:
            return "" if f"Ctrl+{key}" in self._by_key else key_label(f"Ctrl+{key}")
        return key_label(key)

    def key_list(self) -> dict[str, list[str]]:
        """The labels of the keys that work, by the name of what they do."""
        listed: dict[str, list[str]] = {}
        for key, (command, _) in self._by_key.items():
            if label := self.label_of(key):
                name = command.name if len(command.name) <= _LONGEST_LISTED else command.label
                listed.setdefault(name, []).append(label)
        return (self.waiting.key_list() if self.waiting else {}) | listed

    def press(self, event: QKeyEvent) -> bool:
        """Whether the key meant anything."""
        names = names_of(event)
        if field := self._catcher(names, event.text()):
            field.carry_on_with(event.text())
            return True
        if Catch.EVERYTHING in self._catching:
            names += [letter for name in names if len(letter := name.removeprefix("Ctrl+")) == 1]
        for name in names:
            if name in self._by_key:
                _, pressed = self._by_key[name]
                pressed()
                return True
        return False

    def _catcher(self, names: list[str], text: str) -> Field | None:
        """The field that this key types into. Space stays the main button's, and "/" goes to a field of its own."""
        if not text.strip() or not text.isprintable() or names[0].startswith(("Ctrl+", "Alt+")):
            return None
        if Catch.EVERYTHING in self._catching:
            return None if names[0] == "/" and "/" in self._by_key else self._catching[Catch.EVERYTHING]
        spare = text.isalpha() and self._by_key.keys().isdisjoint(names)
        return self._catching.get(Catch.SPARE_LETTERS) if spare else None
