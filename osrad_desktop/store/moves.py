"""Where the games went when they left a save file. It is kept apart from the file, which may be what has failed."""

import json
import os
from contextlib import suppress
from glob import escape
from pathlib import Path

RESCUED = "rescued"
# Bytes. A full disk still lets a file be written over, up to the length that it has.
_ROOM = 1024


def usual_path() -> Path:
    """Where the save file is until it is moved."""
    from platformdirs import user_data_path

    return user_data_path("OSRad", appauthor=False) / "osrad.sqlite"


def moved_to(path: Path) -> Path | None:
    return _read().get(path.resolve())


def later_file(path: Path) -> Path | None:
    """A file with later play than this one: where its games went, or what a window rescued as it was shut down."""
    if (moved := moved_to(path)) and moved.exists():
        return moved
    path = path.resolve()
    with suppress(OSError, ValueError):
        rescued = max(path.parent.glob(f"{escape(path.stem)}-{RESCUED}-*Z{escape(path.suffix)}"))
        if rescued.is_file() and rescued.stat().st_mtime >= path.stat().st_mtime:
            return rescued
    return None


def pass_over_later_file(path: Path) -> None:
    if moved_to(path):
        _write(_read() | {path.resolve(): path.resolve()})
    else:
        os.utime(path)


def was_moved_to(path: Path) -> bool:
    return path.resolve() in _read().values()


def remember_move(old: Path, new: Path) -> None:
    """Whatever led to the old file now leads to the new one."""
    old = old.resolve()
    new = new.resolve()
    moves = {start: new if end == old else end for start, end in _read().items()}
    _write(moves | {old: new, new: new})


def remember_choice(chosen: Path) -> None:
    """Make this the file that opens when none is named."""
    chosen = chosen.resolve()
    _write(_read() | {usual_path().resolve(): chosen, chosen: chosen})


def reserve_room() -> None:
    """A move is likeliest when the disk is full, so the room to note one is taken beforehand."""
    with suppress(OSError):
        if not _record().exists():
            _write({})


def _record() -> Path:
    from platformdirs import user_config_path

    return user_config_path("OSRad", appauthor=False) / "moves.json"


def _read() -> dict[Path, Path]:
    try:
        return {Path(old): Path(new) for old, new in json.loads(_record().read_bytes()).items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def _write(moves: dict[Path, Path]) -> None:
    from osrad_desktop.store.disk import flush

    text = json.dumps({str(old): str(new) for old, new in moves.items() if old != new})
    record = _record()
    record.parent.mkdir(parents=True, exist_ok=True)
    record.touch()
    with record.open("rb+") as file:
        file.write(text.encode().ljust(max(_ROOM, record.stat().st_size)))
    flush(record)
