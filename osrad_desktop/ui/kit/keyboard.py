"""Keys, on any keyboard and any system. Screens name them as "Space", "Enter", "A" and "Ctrl+Z"."""

import sys
import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_AltGr, Qt.Key.Key_Meta)
_Held = Qt.KeyboardModifier

# What an American keyboard has at each scan code. X11 and Wayland number the same keys from 8 higher.
_AT_SCAN_CODE = {
    first + place: name
    for first, names in ((2, "1234567890"), (16, "QWERTYUIOP"), (30, "ASDFGHJKL"), (44, "ZXCVBNM"))
    for place, name in enumerate(names)
}
_X_OFFSET = 8
# macOS gives no scan code, but its virtual key is a position too.
_AT_MAC_KEY = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
# With Command, macOS keeps these for itself: minimise, hide, quit and close. There ours take Control instead.
_KEPT_BY_MACOS = ("M", "H", "Q", "W")


def _on_a_mac() -> bool:
    return sys.platform == "darwin"


def _physical(event: QKeyEvent) -> str:
    if _on_a_mac():
        return _AT_MAC_KEY.get(event.nativeVirtualKey(), "").strip()
    return _AT_SCAN_CODE.get(event.nativeScanCode() - (0 if sys.platform == "win32" else _X_OFFSET), "")


def _in_another_script(symbol: str) -> bool:
    is_a_letter = len(symbol) == 1 and unicodedata.category(symbol)[0] in "LM"
    return is_a_letter and not unicodedata.name(symbol, "").startswith("LATIN")


def _symbols(event: QKeyEvent) -> list[str]:
    """What is printed on the key, and then what its position means if that could be what was meant."""
    printed = "Enter" if event.key() in ENTER else QKeySequence(event.key()).toString()
    position = _physical(event)
    if position.isdigit():
        # On AZERTY the top row's digits need Shift. With Shift, any other row of symbols means its symbols.
        stands_in = not event.modifiers() & _Held.ShiftModifier and not _with_alt_gr(event)
    else:
        # Greek has its question mark where Q is, and Hebrew a slash and an apostrophe where Q and W are.
        stands_in = _in_another_script(printed) or (position in ("Q", "W") and printed in (";", "/", "'"))
    return [printed, position] if stands_in and position not in ("", printed) else [printed]


def _with_alt_gr(event: QKeyEvent) -> bool:
    """Windows reports AltGr as Ctrl and Alt together, and on macOS Option does its job."""
    held = event.modifiers()
    if not event.text().isprintable() or not event.text():
        return False
    if _on_a_mac():
        return bool(held & _Held.AltModifier) and not held & _Held.ControlModifier
    return bool(held & _Held.GroupSwitchModifier or (held & _Held.AltModifier and held & _Held.ControlModifier))


def _named(event: QKeyEvent, symbol: str) -> str:
    held = event.modifiers()
    if _with_alt_gr(event):
        return symbol
    # On macOS, Qt calls Command "Control", and Control "Meta".
    ctrl = _Held.ControlModifier
    other = _Held.MetaModifier
    if _on_a_mac() and symbol in _KEPT_BY_MACOS:
        ctrl, other = other, ctrl
    if held & (_Held.AltModifier | other):
        return f"Alt+{symbol}"
    if held & ctrl:
        return f"Ctrl+Shift+{symbol}" if held & _Held.ShiftModifier and not symbol.isdigit() else f"Ctrl+{symbol}"
    return symbol


def names_of(event: QKeyEvent) -> list[str]:
    """The keys that a press may mean, the likeliest first."""
    return [_named(event, symbol) for symbol in _symbols(event)]


def with_ctrl(event: QKeyEvent) -> bool:
    return names_of(event)[0].startswith("Ctrl+")


def as_latin(event: QKeyEvent) -> QKeyEvent:
    """Qt knows its own shortcuts, such as a field's Ctrl+V, only by their Latin letters."""
    _, *position = _symbols(event)
    if position and with_ctrl(event):
        return QKeyEvent(event.type(), ord(position[0]), event.modifiers())
    return event


def key_label(key: str) -> str:
    """A key as this system writes it."""
    if not _on_a_mac():
        return key
    *held, symbol = key.split("+")
    ctrl = "⌃" if symbol in _KEPT_BY_MACOS else "⌘"
    signs = [sign for name, sign in (("Shift", "⇧"), ("Ctrl", ctrl)) if name in held]
    return "".join(signs) + ("Return" if symbol == "Enter" else symbol)
