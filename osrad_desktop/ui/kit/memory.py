"""Handing memory back after something that needed a lot."""

import ctypes
import gc
import sys


def give_back() -> None:
    gc.collect()
    trim_heap()


def trim_heap() -> None:
    """glibc keeps what has been freed unless it is asked not to."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
