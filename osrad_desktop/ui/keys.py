"""The key sheet. docs/playing.md lists OSRad's keys in the same words."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.theme import BONE, DIM, SUN, Face
from osrad_desktop.ui.shell import Shell

Keys = dict[str, tuple[tuple[str, str], ...]]
KEYS: Keys = {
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
        ("Up, Down", "Another skater's part"),
        ("Ctrl+E, Ctrl+L", "Move it earlier, or later"),
        ("Letters, /", "Caption it; a line for the credits"),
    ),
    "The film": (
        ("Space, Esc", "Pause or play; skip"),
        ("Left, Right", "Back or on a chapter"),
        ("J, L", "Back or on five seconds"),
    ),
    "Last Part": (
        ("W, C, E", "Watch the film; captions; export"),
        ("T, P", "The timeline; the plots"),
    ),
    "The timeline": (
        ("Left, Right", "Back or on an attempt"),
        ("Up, Down", "Back or on a page"),
        ("1 to 3", "Go to a day"),
    ),
}
_REFEREE = (
    ("Space", "The main button"),
    ("Tab, Enter", "Go to a button or a die; press it"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("/", "Write a note"),
    ("G, R, Esc", "The journal, the rules, the menu"),
)
_OTHER_GAMES: dict[str, Keys] = {
    "ouroboros": {
        "Exploring": (
            ("Space, S", "Move on; search"),
            ("A", "Roll an attitude"),
            ("M, W, L", "A montage; a new day; a level"),
            ("F", "Start a fight"),
            ("C", "A new character"),
            ("Ctrl+1 to 6", "A character's sheet"),
        ),
        "A test": (("A, D", "Advantage; disadvantage"), ("1, 2", "Pick a die"), ("X", "Call it off")),
        "A fight": (
            ("Up, Down", "Who acts"),
            ("Left, Right", "Against whom"),
            ("Space, M", "Attack; move"),
            ("B, H", "Retreat; hold"),
            ("O, E", "The opponents; end the fight"),
        ),
        "Anywhere": _REFEREE,
    },
    "osric": {
        "The fight": (
            ("W, T, X", "Next actor; next target; swap the two"),
            ("B, A, S", "Make a die; attack; save"),
            ("C, N", "Call it off; next round"),
            ("M, D", "Muster; die sizes"),
        ),
        "Bonus dice": (
            ("1 to 8", "Move that die to its next area"),
            ("Left, Right", "Choose a die"),
            ("Up, Enter", "Pick it up; put it down"),
            ("Down", "Take it back"),
        ),
        "Anywhere": _REFEREE,
    },
}


class KeySheet:
    fits_tv = True

    def __init__(self, ui: Shell, game: str = "") -> None:
        self.ui, self.keys = ui, _OTHER_GAMES.get(game, KEYS)
        headings = list(self.keys)
        self.pages = {"Skating": headings[:4], "Filming": headings[4:]} if self.keys is KEYS else {"": headings}
        self.page = next(iter(self.pages))

    def compose(self) -> None:
        ui = self.ui
        ui.picture((120, 60, 1680, 980), controls.panel)
        ui.label((160, 84, 300, 70), "Keys", 44, BONE, Face.HEADING)
        ui.button((1556, 88, 204, 60), "Close", ui.shut, key="Esc")
        for key in ("F1", "?", "Space"):
            ui.on_key(key, ui.shut)
        for index, page in enumerate(filter(None, self.pages)):
            rect, key = (1000 + 256 * index, 88, 244, 60), str(index + 1)
            ui.button(rect, page, partial(self._turn, page), controls.tab, key=key, chosen=page == self.page, hint=key)
        for index, heading in enumerate(self.pages[self.page]):
            x, y = 160 + 840 * (index // 2), 170 + 480 * (index % 2)
            ui.label((x, y, 700, 48), heading, 30, DIM, Face.HEADING)
            for line, (key, does) in enumerate(self.keys[heading], start=1):
                ui.label((x, y + 4 + 50 * line, 230, 46), key, 28, SUN, Face.BOLD)
                ui.label((x + 236, y + 4 + 50 * line, 540, 46), does, 28)

    def _turn(self, page: str) -> None:
        self.page = page
        self.ui.refresh()
