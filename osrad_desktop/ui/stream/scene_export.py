"""Saving the stream's set-up as a scene collection for OBS."""

import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication

from osrad_desktop.export.files import whole
from osrad_desktop.export.obs_scenes import Broadcast, Capture, Desktop, collection
from osrad_desktop.ui.app.confirm_replace import ask_before_replacing
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.app.x11_identity import STREAM_CLASS
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.file_dialog import choose_file
from osrad_desktop.ui.stream.choices import KEYS, SIZES, Background, Choices
from osrad_desktop.ui.stream.plans import plan_of

_HINT = "A scene collection with this layout, its pieces and their filters, for OBS to import."


def export_command(ui: Shell, saved: Callable[[], object]) -> Command:
    def save(path: Path, overwrite: bool) -> None:
        _save(ui, path, overwrite)
        saved()

    chosen = partial(ask_before_replacing, ui, lambda path, overwrite: ui.attempt(partial(save, path, overwrite)))
    ask = partial(choose_file, ui, "Export for OBS", "OBS scene collections (*.json)", chosen, "OSRad scenes.json")
    return Command("Export for OBS", ask, hint=_HINT)


def broadcast_of(choices: Choices, desktop: Desktop) -> Broadcast:
    cameras = plan_of(choices.layout, choices.upright, choices.cameras).cameras
    return Broadcast(
        desktop,
        STREAM_CLASS if desktop is Desktop.X11 else Path(sys.executable).name,
        SIZES[choices.size],
        Capture(choices.title, choices.pixels) if choices.main else None,
        [Capture(piece.title, piece.size) for piece in choices.pieces],
        [QRectF(*(side * choices.zoom for side in camera)) for camera in cameras],
        choices.background.lower() if choices.background in KEYS else "",
        choices.background is Background.TRANSPARENT,
    )


def _this_desktop() -> Desktop:
    platform = QGuiApplication.platformName()
    if platform.startswith("wayland"):
        return Desktop.WAYLAND
    return {"windows": Desktop.WINDOWS, "cocoa": Desktop.MACOS}.get(platform, Desktop.X11)


def _save(ui: Shell, path: Path, overwrite: bool) -> None:
    show = broadcast_of(Choices.read(ui.settings.values), _this_desktop())
    with whole(path, overwrite=overwrite) as draft:
        draft.write_text(json.dumps(collection(show), indent=2), encoding="utf-8")
