"""Save files to try things on."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

from osrad_desktop.games import rules_of
from osrad_desktop.store.backups import back_up
from osrad_desktop.store.store import Store

# Written by the first release, and never made again.
FORMAT_1 = Path(__file__).with_name("format1")
GAMES = {1: "osrad", 2: "osrad", 3: "ouroboros", 4: "osric"}


def thaw(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.decompress((FORMAT_1 / "osrad.sqlite.gz").read_bytes()))
    return path


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        return file.execute(statement).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as file:
        return list(file.iterdump())


def whole_games(path):
    """Without their dates, which are in the listing."""
    with closing(Store(path)) as store:
        wholes = (store.whole(rules_of(name), number) for number, name in GAMES.items())
        return [whole._replace(rules=whole.rules.name, ended=None) for whole in wholes]


def scribble(path, table):
    """Overwrite the first page of a table."""
    ((page,),) = sql(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    with path.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xa5" * 4096)


def backed_up(path):
    with closing(sqlite3.connect(path)) as file:
        back_up(file, path)
    return path
