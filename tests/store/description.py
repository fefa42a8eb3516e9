"""Describes today's save format: every table, class, field and enum member.

`python -m tests.store.description` writes the description down. It refuses if that format has been released.
"""

import sqlite3
import sys
from contextlib import closing
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from pathlib import Path
from types import NoneType
from typing import get_args, get_origin, get_type_hints

from osrad_desktop.engine.flow import Answer, Event, Step
from osrad_desktop.engine.osrad.season.season import Season
from osrad_desktop.games import GAMES, rules_of
from osrad_desktop.play.osrad.digest import Digest
from osrad_desktop.store.codec import saved_classes
from osrad_desktop.store.migrations import MIGRATIONS
from osrad_desktop.store.version import VERSION
from tests.store.holdings import keepsake_classes

HERE = Path(__file__).parent
WRITTEN = HERE / f"format{VERSION}.txt"


def spelt(kind, met):
    """A type as it is described. The classes and enums in it are added to those `met`."""
    if get_origin(kind) is Step or kind is ... or kind is NoneType:
        return {...: "...", NoneType: "None"}.get(kind, "Step")
    if get_origin(kind):
        inner = [spelt(one, met) for one in get_args(kind)]
        return f"[{', '.join(inner)}]" if get_origin(kind) is tuple else " | ".join(inner)
    if kind not in (int, str, bool) and kind not in met:
        met.append(kind)
    return kind.__name__


def line_of(kind, met):
    if issubclass(kind, Enum):
        return f"enum {kind.__name__}: {' '.join(sorted(kind.__members__))}"
    hints = get_type_hints(kind)
    if not is_dataclass(kind):
        return f"row {kind.__name__}: {', '.join(f'{name} {spelt(hints[name], met)}' for name in kind._fields)}"
    role = next((base.__name__.lower() for base in (Step, Answer, Event) if issubclass(kind, base)), "record")
    optional = {one.name for one in fields(kind) if (one.default, one.default_factory) != (MISSING, MISSING)}
    names = sorted(one.name for one in fields(kind))
    described = (f"{name}{'?' if name in optional else ''} {spelt(hints[name], met)}" for name in names)
    return f"{role} {kind.__name__}: {', '.join(described)}".rstrip(": ")


def lines_from(roots):
    met = list(roots)
    # The list grows as it is gone through.
    return sorted([line_of(kind, met) for kind in met])


def tables():
    with closing(sqlite3.connect(":memory:")) as file:
        for statement in sum(MIGRATIONS, ()):
            file.execute(statement)
        for (name,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name").fetchall():
            columns = (f"{column[1]} {column[2]}".strip() for column in file.execute(f"PRAGMA table_info({name})"))
            yield f"table {name}: {', '.join(columns)}"


def description():
    sections = {"tables": list(tables()), "keepsakes and digests": lines_from((*keepsake_classes(), Digest))}
    sections["seasons"] = lines_from((Season,))
    for game in GAMES:
        state = rules_of(game).state_type
        saved = saved_classes(state.__module__).values()
        tagged = [kind for kind in saved if is_dataclass(kind)]
        sections[game] = lines_from((state, *tagged))
    return "\n".join(f"# {name}\n" + "".join(f"{line}\n" for line in lines) for name, lines in sections.items())


if __name__ == "__main__":
    if WRITTEN.with_suffix("").exists():
        sys.exit(f"Format {VERSION} has been released. Raise VERSION, and add a migration and an upgrade.")
    WRITTEN.write_text(description(), encoding="utf-8")
