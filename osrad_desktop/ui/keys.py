"""The key sheet. docs/playing.md lists the same keys in the same words."""

from functools import partial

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
    "Your part": (
        ("Left, Right", "Pick a clip"),
        ("E, L", "Move it earlier, or later"),
        ("C, /", "Caption it; a line for the credits"),
    ),
    "The film": (
        ("Space, Esc", "Pause or play; skip"),
        ("Left, Right", "Back or on a chapter"),
        ("J, L", "Back or on five seconds"),
    ),
    "Last Part": (
        ("W, E", "Watch the film; export"),
        ("T, P", "The timeline; the plots"),
    ),
    "The timeline": (
        ("Left, Right", "Back or on an attempt"),
        ("Up, Down", "Back or on a page"),
        ("1 to 3", "Go to a day"),
    ),
}
_PAGES = {"Skating": list(KEYS)[:4], "Filming": list(KEYS)[4:]}


class KeySheet:
    fits_tv = True

    def __init__(self, ui: Shell) -> None:
        self.ui, self.page = ui, "Skating"

    def compose(self) -> None:
        ui = self.ui
        ui.picture((120, 60, 1680, 980), controls.panel)
        ui.label((160, 84, 300, 70), "Keys", 44, BONE, Face.HEADING)
        ui.button((1556, 88, 204, 60), "Close", ui.shut, key="Esc")
        for key in ("F1", "?", "Space"):
            ui.on_key(key, ui.shut)
        for index, page in enumerate(_PAGES):
            rect, key = (1000 + 256 * index, 88, 244, 60), str(index + 1)
            ui.button(rect, page, partial(self._turn, page), controls.tab, key=key, chosen=page == self.page, hint=key)
        for index, heading in enumerate(_PAGES[self.page]):
            x, y = 160 + 840 * (index // 2), 170 + 480 * (index % 2)
            ui.label((x, y, 700, 48), heading, 30, DIM, Face.HEADING)
            for line, (key, does) in enumerate(KEYS[heading], start=1):
                ui.label((x, y + 4 + 50 * line, 230, 46), key, 28, SUN, Face.BOLD)
                ui.label((x + 236, y + 4 + 50 * line, 540, 46), does, 28)

    def _turn(self, page: str) -> None:
        self.page = page
        self.ui.refresh()
