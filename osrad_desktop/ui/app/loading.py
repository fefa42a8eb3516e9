"""Importing on a thread that is not the window's."""

import gc
from importlib import import_module


def load_off_thread(module: str) -> None:
    # Paused, the collector cannot destroy Qt's objects on this thread.
    gc.disable()
    try:
        import_module(module)
    finally:
        gc.enable()
