"""Writing a file whole or not at all, and reading one with a limit."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from osrad_desktop.engine.record import Refusal
from osrad_desktop.export.drafts import draft_beside
from osrad_desktop.store.disk import flush


class AlreadyThere(Refusal):
    """The file exists, and nobody has said that it may be replaced."""


def _check(path: Path, overwrite: bool) -> None:
    if path.is_dir():
        raise Refusal(f"{path} is a folder.")
    if os.path.lexists(path) and not overwrite:
        raise AlreadyThere(f"{path} is already there.")


@contextmanager
def whole(path: Path, *, overwrite: bool = False) -> Iterator[Path]:
    """Yields a draft to write, which takes the path's place only if the block ends well."""
    try:
        _check(path, overwrite)
        with draft_beside(path) as draft:
            yield draft
            flush(draft)
            _check(path, overwrite)
            draft.replace(path)
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror or error}.") from error


def read_up_to(path: Path, size: int) -> bytes:
    try:
        if not path.is_file():
            raise Refusal(f"There is no file called {path.name}.")
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise Refusal(f"{path.name} cannot be read: {error.strerror}.") from error
