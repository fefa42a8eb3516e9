"""The process that makes an export for the window. It loads little until it can report a failure to load."""

import os
import pickle
import traceback
from collections.abc import Callable
from typing import NamedTuple


class Fault(NamedTuple):
    """What nobody foresaw: in one line, and as a traceback."""

    cause: str
    details: str


# How much is done; then a fault, a refusal, or "" if all went well.
News = float | str | Fault


def work(pickled_request: bytes, send: Callable[[News], object]) -> None:
    """It stops, and clears up, when the window hangs up."""

    def tell(news: News) -> bool:
        try:
            send(news)
        except OSError:
            return False
        return True

    if hasattr(os, "nice"):
        os.nice(10)
    try:
        tell(_export(pickled_request, tell))
    except KeyboardInterrupt:
        # Ctrl+C in a terminal reaches the window too, so there is nobody to tell.
        return
    except Exception as error:
        tell(Fault(f"{type(error).__name__}: {error}", traceback.format_exc()))


def _export(pickled_request: bytes, progress: Callable[[float], bool]) -> str:
    from osrad_desktop.engine.record import Refusal
    from osrad_desktop.export.drafts import cleared_up_if_stopped
    from osrad_desktop.export.request import write_export
    from osrad_desktop.store.errors import StoreError

    try:
        with cleared_up_if_stopped():
            write_export(pickle.loads(pickled_request), progress)
    except (Refusal, StoreError) as error:
        return str(error)
    return ""
