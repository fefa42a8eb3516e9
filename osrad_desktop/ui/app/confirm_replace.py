"""The question before a file is replaced."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from osrad_desktop.ui.app.menu import Confirm
from osrad_desktop.ui.app.shell import Shell


def ask_before_replacing(ui: Shell, write: Callable[[Path, bool], object], path: Path) -> None:
    """`write` is told whether it may replace the file."""
    if os.path.lexists(path):
        there = f"{path.name} is already there."
        ui.open(Confirm(ui, "Replace it?", there, "Replace", partial(write, path, True), "Keep it"))
    else:
        write(path, False)
