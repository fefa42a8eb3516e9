"""What tells a save file from any other, and from an older copy of itself."""

import sqlite3
from contextlib import suppress
from typing import NamedTuple

SETTING = "mark"


class Mark(NamedTuple):
    """A random name for the file's `line` of descent, and a count of a window's saves in it.

    A file in which no window has saved has neither.
    """

    line: str = ""
    saves: int = 0

    def follows(self, earlier: "Mark") -> bool:
        return bool(self.line) and self.line == earlier.line and self.saves >= earlier.saves


def read_mark(file: sqlite3.Connection) -> Mark:
    if file.execute("SELECT 1 FROM sqlite_master WHERE name = 'setting'").fetchall():
        for (value,) in file.execute("SELECT value FROM setting WHERE name = ?", (SETTING,)).fetchall():
            line, _, saves = str(value).partition(" ")
            with suppress(ValueError):
                return Mark(line, int(saves))
    return Mark()


def write_mark(file: sqlite3.Connection, mark: Mark) -> None:
    file.execute("INSERT OR REPLACE INTO setting (name, value) VALUES (?, ?)", (SETTING, f"{mark.line} {mark.saves}"))
