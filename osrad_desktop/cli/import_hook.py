"""Taking out the hook that PySide puts on every import."""

import builtins
from importlib import import_module


def unhook_imports() -> None:
    """The hook reads the source of each module that loads, for the sake of `from __feature__`, which we never use."""
    import_module("PySide6.QtCore")
    names = vars(builtins)
    if names["__import__"] is names.get("__feature_import__") and "__orig_import__" in names:
        names["__import__"] = names["__orig_import__"]
