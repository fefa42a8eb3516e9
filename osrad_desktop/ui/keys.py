"""The key sheet. docs/playing.md lists the same keys in the same words."""

from osrad_desktop.art import controls
from osrad_desktop.art.theme import BONE, DIM, SUN, Face
from osrad_desktop.ui.shell import Shell

KEYS = {
    "Anywhere": (
        ("Space", "The main button"),
        ("Tab, Enter", "Go to a button or a die; press it"),
        ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
        ("G, R, H, Esc", "The log, the rules, the table, the menu"),
        ("O", "The coach: advice, odds only, or off"),
        ("Ctrl+M", "Mute"),
        ("F11", "Full screen"),
        ("F1, ?", "The keys"),
    ),
    "Calling": (
        ("1 to 6", "Pick a card"),
        ("Left, Right", "Pick a feature"),
        ("F, L", "Switch or fakie; a line"),
        ("/, D", "Type a trick; describe it"),
        ("T, S, P", "All tricks, surprise, pass"),
        ("N, X", "The guide: next step; skip it"),
    ),
    "Dice": (
        ("Left, Right", "Choose a die"),
        ("Enter", "Send it where it fits, or back"),
        ("Up", "Pick it up"),
        ("Arrows", "Carry it over the grid or the board"),
        ("Enter, Space", "Put it down"),
        ("Esc", "Put it back"),
        ("Down", "Send the chosen die to the tray"),
    ),
    "An attempt": (
        ("M", "Mark the chosen die for a Reroll"),
        ("1 to 8", "Click a die, counting from the left"),
        ("A", "Lay them out"),
        ("Enter", "Stomp, when no die is chosen"),
        ("B", "Bail"),
    ),
}


class KeySheet:
    fits_tv = True

    def __init__(self, ui: Shell) -> None:
        self.ui = ui

    def compose(self) -> None:
        ui = self.ui
        ui.picture((120, 60, 1680, 980), controls.panel)
        ui.label((160, 84, 800, 70), "Keys", 44, BONE, Face.HEADING)
        ui.button((1556, 88, 204, 60), "Close", ui.shut, key="Esc")
        for key in ("F1", "?", "Space"):
            ui.on_key(key, ui.shut)
        for index, (heading, keys) in enumerate(KEYS.items()):
            x, y = 160 + 840 * (index // 2), 170 + 480 * (index % 2)
            ui.label((x, y, 700, 48), heading, 30, DIM, Face.HEADING)
            for line, (key, does) in enumerate(keys, start=1):
                ui.label((x, y + 4 + 50 * line, 230, 46), key, 28, SUN, Face.BOLD)
                ui.label((x + 236, y + 4 + 50 * line, 540, 46), does, 28)
