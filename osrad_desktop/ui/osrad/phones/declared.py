"""The commands that a stage has put on the monitor, as a phone's buttons."""

from collections.abc import Iterable

from osrad_desktop.ui.kit.commands import Command, Commands
from osrad_desktop.ui.kit.handset import Press


def detail_of(command: Command) -> str:
    """What its spoken name adds to its label, or else its hint."""
    if command.says.startswith((f"{command.label}:", f"{command.label}.")):
        return command.says[len(command.label) + 1 :].strip().replace("\n", " · ")
    return command.hint


class Declared:
    """Only the stage's own, from `first` up to now, so never the menu or anything else in the surround."""

    def __init__(self, commands: Commands, first: int = 0) -> None:
        self._commands = commands.offered[first:]
        self._chosen = commands.chosen

    def all(self) -> tuple[Press, ...]:
        return self._presses(self._commands)

    def keyed(self, *keys: str) -> tuple[Press, ...]:
        return self._presses(command for key in keys for command in self._commands if command.key == key)

    def labelled(self, *labels: str) -> tuple[Press, ...]:
        return self._presses(command for command in self._commands if command.label in labels)

    def _presses(self, commands: Iterable[Command]) -> tuple[Press, ...]:
        return tuple(
            Press(command, detail_of(command), main=command.key in ("Space", "Enter"), chosen=command in self._chosen)
            for command in commands
        )
