"""The window's hold on its save file."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from osrad_desktop.store import moves
from osrad_desktop.store.errors import Damaged, Gone, StoreError, Unsaved

if TYPE_CHECKING:
    from osrad_desktop.store.store import Store

ONLY_COPY = "This window has the only copy of your games."
# Seconds that the last backup may take. A system that is shutting down does not wait long.
AT_LEISURE = 30
IN_A_HURRY = 2


class Retry(NamedTuple):
    """Something to do once the file takes writes again. If it `halts` a game, that game waits for it."""

    action: Callable[[], object]
    halts: bool = False


class Unfinished(Protocol):
    def close_afterwards(self) -> None: ...
    def finish(self) -> None: ...


class OpenFile:
    """`failed` hears of each failure, from inside the read or write and before it is raised."""

    def __init__(self, path: Path, failed: Callable[[Unsaved | Damaged], object]) -> None:
        self.path = path
        self.failed = failed
        self.opened: Store | None = None
        self.retries: list[Retry] = []
        # Keeps other windows off a file. False if one of them has it.
        self.lock: Callable[[Path], bool] = lambda path: True
        self.told_of_loss = False
        # While another thread is copying or replacing the file.
        self.errand: Unfinished | None = None
        # The window is closing, and writes no more.
        self.ended = False
        self._unnoted_move: tuple[Path, Path] | None = None

    @property
    def store(self) -> "Store":
        """Opened when it is first needed: sqlmodel takes longer to load than the whole of Home."""
        if not self.opened:
            from osrad_desktop.store.store import Store

            if self.errand:
                raise StoreError("The save file is busy.")
            self.opened = Store(self.path, self.failed)
        return self.opened

    def loss(self) -> Gone | None:
        """Why this window has the only copy of its file, if it has."""
        return self.opened.connection.loss() if self.opened else None

    def is_lost(self, then: Callable[[], object]) -> bool:
        """If it is, the player is asked to save it, and `then` is called once they have."""
        if loss := self.loss():
            self.failed(loss)
            self.retries.append(Retry(then))
        return bool(loss)

    def follow(self, path: Path) -> bool:
        """The games are now in this file. False if the next launch could not be told so."""
        if path.resolve() != self.path.resolve():
            first = self._unnoted_move[0] if self._unnoted_move else self.path
            self._unnoted_move = first, path
        self.path = path
        self.told_of_loss = False
        self.lock(path)
        return self.note_move()

    def note_move(self) -> bool:
        with suppress(OSError):
            if self._unnoted_move:
                moves.remember_move(*self._unnoted_move)
            self._unnoted_move = None
        return not self._unnoted_move

    def close(self, patience: float = IN_A_HURRY) -> None:
        if self.opened:
            from osrad_desktop.store.digests import leave_digests

            if not self.opened.connection.trouble():
                leave_digests(self.opened)
            self.opened.connection.back_up_last(patience)
            self.opened.close()
            self.opened = None
