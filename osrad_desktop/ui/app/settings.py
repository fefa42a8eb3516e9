"""The save file's settings, by name."""

from collections.abc import Callable, Iterable
from enum import Enum
from typing import TypeVar

from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.ui.app.open_file import OpenFile

E = TypeVar("E", bound=Enum)


def member_named(name: str | None, usual: E) -> E:
    """The `usual` member of an enum stands in for any that it does not have."""
    return type(usual).__members__.get(name or "", usual)


class Settings:
    """Nothing is written while `on_hold` says that the file is in trouble. `complain` hears why a write failed."""

    def __init__(
        self,
        file: OpenFile,
        values: Iterable[tuple[str, str]],
        on_hold: Callable[[], bool],
        complain: Callable[[str], object],
    ) -> None:
        self.values = dict(values)
        self._file = file
        self._on_hold = on_hold
        self._complain = complain

    def keep(self, name: str, value: str) -> None:
        """It holds for now even if it cannot be saved."""
        self.values[name] = value
        if self._on_hold():
            return
        try:
            self._file.store.keep_setting(name, value)
        except StoreError as error:
            self._complain(str(error))

    def catch_up(self) -> None:
        """Save those that were changed while the file was in trouble."""
        for name, value in self.values.items() - read_shelf(self._file.path, most=0).settings:
            self.keep(name, value)
