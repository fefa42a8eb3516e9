"""The hidden draft that an export is written to, and sweeping away any that a killed export has left.

A draft is locked for as long as its export runs, and noted in the user's state folder so that it can be found again.
"""

import os
import re
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import FrameType

from platformdirs import user_state_path

_DRAFT = re.compile(r"(\.osrad-[0-9a-f]{32}(?:\.\w+)??)(?:\.lock)?")
_STOPS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
# A lock that does not say whose it is, or is another computer's, counts as abandoned after this long.
_ABANDONED_MS = 24 * 3600 * 1000

# The drafts that this process is writing.
_ours: set[Path] = set()


@contextmanager
def draft_beside(path: Path) -> Iterator[Path]:
    """An empty file in the same folder and with the same suffix, which is gone when the block ends."""
    draft = path.absolute().with_name(f".osrad-{os.urandom(16).hex()}{path.suffix.lower()}")
    sweep_drafts(draft.parent)
    _ours.add(draft)
    with ExitStack() as stack:
        stack.callback(_ours.remove, draft)
        stack.enter_context(_locked(draft))
        stack.callback(_remove, draft)
        with suppress(OSError):
            _notes().mkdir(parents=True, exist_ok=True)
            (_notes() / draft.name).write_bytes(bytes(draft.parent))
        # If the folder would take no lock this fails too, and with the cause.
        draft.touch()
        yield draft


def sweep_drafts(folder: Path | None = None) -> None:
    """Remove the drafts whose exports have died: those that are noted, and any others in this folder."""
    drafts = set(_noted())
    if folder:
        drafts.update(folder / name for name in _draft_names(folder))
    for draft in drafts:
        with _locked(draft) as abandoned:
            if abandoned:
                _remove(draft)


@contextmanager
def cleared_up_if_stopped() -> Iterator[None]:
    """SIGTERM and SIGHUP end the process at once, and take its drafts with it. What `nohup` ignores stays ignored."""
    with ExitStack() as stack:
        for stop in _STOPS:
            if signal.getsignal(stop) is not signal.SIG_IGN:
                stack.callback(signal.signal, stop, signal.signal(stop, _clear_up_and_exit))
        yield


def _clear_up_and_exit(number: int, frame: FrameType | None) -> None:
    """An exception would not do: one that is raised while the film's libraries load can be swallowed."""
    for draft in _ours:
        _remove(draft)
        with suppress(OSError):
            Path(f"{draft}.lock").unlink()
    os._exit(130)


def _notes() -> Path:
    """A note has the name of a draft, and holds the path of its folder."""
    return user_state_path("OSRad", appauthor=False) / "drafts"


def _noted() -> Iterator[Path]:
    for name in _draft_names(_notes()):
        with suppress(OSError):
            if folder := (_notes() / name).read_bytes():
                yield Path(os.fsdecode(folder)) / name


def _draft_names(folder: Path) -> list[str]:
    try:
        return [match[1] for file in folder.iterdir() if (match := _DRAFT.fullmatch(file.name))]
    except OSError:
        return []


@contextmanager
def _locked(draft: Path) -> Iterator[bool]:
    """Yields whether the lock could be taken. It cannot while a living process has it."""
    # Every launch sweeps, and most find nothing to lock.
    from PySide6.QtCore import QLockFile

    lock = QLockFile(f"{draft}.lock")
    lock.setStaleLockTime(_ABANDONED_MS)
    try:
        yield lock.tryLock(0)
    finally:
        lock.unlock()


def _remove(draft: Path) -> None:
    with suppress(OSError):
        draft.unlink(missing_ok=True)
        (_notes() / draft.name).unlink()
