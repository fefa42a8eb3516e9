"""The log of faults, beside the save file."""

import logging
import platform
from contextlib import closing
from logging.handlers import RotatingFileHandler
from pathlib import Path

from PySide6.QtCore import qVersion

SIZE_LIMIT = 250_000


def log_fault(save_file: Path, error: BaseException) -> str:
    """Returns a sentence that says where the details are."""
    path = save_file.with_name(f"{save_file.name}.log")
    log = logging.Logger("osrad")
    try:
        file = RotatingFileHandler(path, "a", SIZE_LIMIT, 1, "utf-8", errors="backslashreplace")
        with closing(file):
            file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            log.addHandler(file)
            log.error("Python %s, Qt %s, %s", platform.python_version(), qVersion(), platform.system(), exc_info=error)
    except OSError as trouble:
        return f"The details could not be written to {path}: {trouble.strerror}."
    return f"The details are in {path}"
