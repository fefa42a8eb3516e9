"""Save files to try things on."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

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
