"""What `osrad remote` and a window agree on: where they meet, and the one line that each says."""

import json
import os
import stat
import sys
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from osrad_desktop.engine.record import Malformed, Refusal

# Bytes, in a line either way.
LONGEST = 4096
# Beyond so many, the caller who has been silent longest is cut off. That takes no timer.
MOST_CALLERS = 32
# Exit statuses.
DONE = 0
NOT_UNDERSTOOD = 2
REFUSED = 3


class Order(NamedTuple):
    """`sender` is the viewer whom a bet or a vote is from."""

    command: str
    value: str = ""
    sender: str = ""


class Reply(NamedTuple):
    status: int
    reason: str = ""


def plain(name: str) -> str:
    """A name without its case, spacing or separators."""
    return "".join(filter(str.isalnum, name.casefold()))


def line_of(message: Order | Reply) -> bytes:
    return json.dumps(message).encode() + b"\n"


def _fields(line: bytes, *kinds: type) -> list[object]:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, list) or tuple(map(type, fields)) != kinds:
        raise Malformed("The message between osrad remote and the window was not understood.")
    return fields


def order_in(line: bytes) -> Order:
    return Order._make(_fields(line, str, str, str))


def reply_in(line: bytes) -> Reply:
    return Reply._make(_fields(line, int, str))


def unsaved_demo(usual: Path) -> Path:
    """What a demo with no save file of its own is known by. No such file is made."""
    return usual / "demo"


def address_of(save_file: Path) -> str:
    """A socket's path has room for only a hundred bytes, so it is named by a checksum."""
    name = f"{crc32(os.fsencode(os.path.normcase(os.path.realpath(save_file)))):08x}"
    if sys.platform != "win32":
        return str(_private_folder() / name)
    return rf"\\.\pipe\osrad-{name}"


if sys.platform != "win32":

    def _private_folder() -> Path:
        """Not from TMPDIR or XDG_RUNTIME_DIR, which a chat bot that runs as a service may not share with the window."""
        return own(Path(f"/tmp/osrad-{os.getuid()}"))

    def own(folder: Path) -> Path:
        """Makes the folder if need be, and refuses one that anybody else could get into."""
        try:
            if not os.path.lexists(folder):
                folder.mkdir(0o700, exist_ok=True)
            found = folder.lstat()
        except OSError as error:
            raise Refusal(f"osrad remote cannot use {folder}: {error.strerror}.") from error
        if not stat.S_ISDIR(found.st_mode) or found.st_uid != os.getuid() or found.st_mode & 0o077:
            raise Refusal(f"osrad remote cannot use {folder}: it must be a folder that only you can open.")
        return folder
