"""`osrad remote`. A chat bot runs it for every message, so it loads no Qt and no SQL."""

import socket
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from osrad_desktop.cli.complaints import complain
from osrad_desktop.engine.record import Malformed, Refusal
from osrad_desktop.play.remote import LONGEST, REFUSED, Order, Reply, address_of, line_of, reply_in, unsaved_demo

# Seconds.
PATIENCE = 10.0
_RETRY = 0.02


def run(options: Namespace) -> int:
    value = " ".join(options.value) if isinstance(options.value, list) else str(options.value or "")
    line = line_of(Order(options.order, value, options.sender))
    if len(line) > LONGEST:
        raise Malformed("That name is too long to send.")
    for path in _files_meant(options.file):
        if reply := _ask(address_of(path), line):
            if reply.reason:
                complain(reply.reason)
            return reply.status
    if options.file:
        raise Refusal(f"No window has {options.file} open.")
    raise Refusal("No window is open. If one was opened with --file, give the same here.")


def _files_meant(given: Path | None) -> Iterator[Path]:
    """The likeliest first. A window goes with its games when they are moved."""
    if given:
        yield given
    from osrad_desktop.store.moves import moved_to, usual_path

    path = given or usual_path()
    if moved := moved_to(path):
        yield moved
    if not given:
        yield path
        yield unsaved_demo(path)


def _ask(address: str, line: bytes) -> Reply | None:
    """None if no window is there."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            answer = _exchange(address, line)
        except (FileNotFoundError, ConnectionRefusedError):
            return None
        except BlockingIOError:
            # So many are waiting that the system will queue no more.
            time.sleep(_RETRY)
            continue
        except OSError:
            break
        if answer:
            return reply_in(answer)
        break
    return Reply(REFUSED, "The window did not answer.")


def _exchange(address: str, line: bytes) -> bytes:
    if sys.platform == "win32":
        return _through_pipe(address, line)
    with socket.socket(socket.AF_UNIX) as window:
        window.settimeout(PATIENCE)
        window.connect(address)
        window.sendall(line)
        with window.makefile("rb") as answer:
            return answer.readline(LONGEST)


def _through_pipe(address: str, line: bytes) -> bytes:
    """A pipe has no timeout of its own, so another thread waits on it."""
    from threading import Thread

    try:
        pipe = Path(address).open("r+b", buffering=0)  # noqa: SIM115 - the thread closes it.
    except (FileNotFoundError, PermissionError):
        raise
    except OSError as busy:
        raise BlockingIOError from busy
    answer = bytearray()

    def talk() -> None:
        with suppress(OSError), pipe:
            pipe.write(line)
            answer.extend(pipe.readline(LONGEST))

    thread = Thread(target=talk, daemon=True)
    thread.start()
    thread.join(PATIENCE)
    return bytes(answer)
