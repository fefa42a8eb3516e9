"""Keeps exceptions from passing through Qt."""

import sys
from collections.abc import Callable
from functools import wraps

# The virtual methods that we override, besides those whose names end in "Event".
_OTHERS = ("event", "eventFilter", "focusNextPrevChild", "duration", "updateCurrentTime", "setVisible")


def _guard(override: Callable[..., object]) -> Callable[..., object]:
    @wraps(override)
    def guarded(*arguments: object) -> object:
        try:
            return override(*arguments)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return False

    return guarded


class Guarded:
    """A base for any class that overrides a method of Qt's. What the override raises goes to `sys.excepthook`.

    PySide 6.8 ends the process with a segmentation fault if an exception that was raised in C gets out of one.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name, override in list(vars(cls).items()):
            if name.endswith("Event") or name in _OTHERS:
                setattr(cls, name, _guard(override))
