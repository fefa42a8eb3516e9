"""Keys on other keyboards and other systems. The events are those that each is documented to give."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from osrad_desktop.ui.kit.keyboard import key_label, names_of

HELD = Qt.KeyboardModifier
CTRL, SHIFT, ALT, META = HELD.ControlModifier, HELD.ShiftModifier, HELD.AltModifier, HELD.MetaModifier


def press(symbol, scan_code, held=HELD.NoModifier, virtual_key=0):
    text = "" if held in (CTRL, META) else symbol.lower()
    return QKeyEvent(QEvent.Type.KeyPress, ord(symbol), held, scan_code, virtual_key, 0, text)


@pytest.mark.parametrize(
    ("system", "event", "names"),
    [
        ("linux", press("К", 27), ["К", "R"]),
        ("linux", press("Ρ", 27), ["Ρ", "R"]),
        ("linux", press(";", 24), [";", "Q"]),
        ("win32", press("Я", 44, CTRL), ["Ctrl+Я", "Ctrl+Z"]),
        ("darwin", press("К", 0, virtual_key=15), ["К", "R"]),
        # On AZERTY a letter is what is printed on it, and the top row is digits with Shift or without.
        ("linux", press("A", 24), ["A"]),
        ("linux", press(",", 58), [","]),
        ("linux", press("&", 10), ["&", "1"]),
        ("linux", press("&", 10, CTRL), ["Ctrl+&", "Ctrl+1"]),
        ("linux", press("1", 10, CTRL | SHIFT), ["Ctrl+1"]),
        ("linux", press("!", 10, SHIFT), ["!"]),
        # AltGr and Q is a slash on a Brazilian keyboard.
        ("win32", press("/", 16, CTRL | ALT), ["/", "Q"]),
        ("linux", press("/", 24, HELD.GroupSwitchModifier), ["/", "Q"]),
        ("linux", press("R", 27, ALT), ["Alt+R"]),
        ("darwin", press("Z", 0, CTRL, 6), ["Ctrl+Z"]),
        ("darwin", press("M", 0, CTRL, 46), ["Alt+M"]),
        ("darwin", press("M", 0, META, 46), ["Ctrl+M"]),
    ],
)
def test_a_press_means_what_is_printed_and_then_its_position(monkeypatch, system, event, names):
    monkeypatch.setattr(sys, "platform", system)
    assert names_of(event) == names


def test_keys_are_labelled_as_the_system_does(monkeypatch):
    keys = ("Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+M", "Enter", "G")
    monkeypatch.setattr(sys, "platform", "darwin")
    assert list(map(key_label, keys)) == ["⌘Z", "⇧⌘Z", "⌃M", "Return", "G"]
    monkeypatch.setattr(sys, "platform", "win32")
    assert tuple(map(key_label, keys)) == keys


def test_alt_gr_as_windows_reports_it_types_into_an_empty_field(you):
    you.press("R", "Slash")
    QApplication.sendEvent(you.window.windowHandle(), press("@", 0, CTRL | ALT))
    assert you.reads("Search the rules") == "@"


def test_a_field_keeps_its_cursor_and_its_undo_while_the_screen_is_composed_again(you):
    you.press("R", "Slash").type("am").press("Home").type("sl")
    assert you.reads("Search the rules") == "slam"
    assert you.press("Ctrl+Z").reads("Search the rules") == "am"


@pytest.mark.skipif(sys.platform != "linux", reason="the scan codes are X11's")
def test_a_russian_key_opens_the_rules(you):
    QApplication.sendEvent(you.window.windowHandle(), press("К", 27))
    assert you.breathe().sees("Search the rules")
