"""A choice that is made on a screen, and kept there until it is sent."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

T = TypeVar("T")


class Picked(Generic[T]):
    def __init__(self, value: T, changed: Callable[[], object]) -> None:
        self.value = value
        self._changed = changed

    def pick(self, value: T) -> None:
        self.value = value
        self._changed()

    def to(self, value: T) -> Callable[[], None]:
        """The action of a button that picks this."""
        return partial(self.pick, value)
