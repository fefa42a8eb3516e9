"""`osrad` and `osrad demo`."""

import gc
from argparse import Namespace
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from random import Random
from threading import Thread
from typing import TYPE_CHECKING

from osrad_desktop import games
from osrad_desktop.cli.complaints import AlreadyOpen
from osrad_desktop.cli.display import require_display
from osrad_desktop.cli.import_hook import unhook_imports
from osrad_desktop.store.errors import Damaged, Missing
from osrad_desktop.store.moves import later_file, reserve_room, usual_path
from osrad_desktop.store.savefile import Shelf, check, default_path

if TYPE_CHECKING:
    from osrad_desktop.ui.app.window import Window

# Milliseconds.
_BREATH = 120
_ALL_IS_LOADED = 1200


def run(options: Namespace) -> int:
    demo = options.command == "demo"
    with ExitStack() as stack:
        path = options.file
        if demo and not path:
            from osrad_desktop.store.disk import ScratchFolder

            path = stack.enter_context(ScratchFolder()) / "demo.sqlite"
        return _open(path or default_path(), options)


def _open(path: Path, options: Namespace) -> int:
    demo = options if options.command == "demo" else None
    # Loading makes no garbage, and looking for some takes a sixth of its time. Paused, the collector also cannot
    # destroy Qt's objects on the loading thread.
    gc.disable()
    # Damage is explained in the window, where a backup can be chosen.
    missing = False
    try:
        check(path)
    except Damaged as error:
        missing = isinstance(error, Missing)
        if demo and demo.exit:
            _go_on_unattended(path, error)
    folder = None
    if options.stream_dir:
        from osrad_desktop.ui.stream.folder import Folder

        folder = Folder(options.stream_dir)
    require_display()
    unhook_imports()
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from osrad_desktop.ui.app.faults.crash_handler import CrashHandler
    from osrad_desktop.ui.app.file_lock import FileLock
    from osrad_desktop.ui.app.navigation import read_front
    from osrad_desktop.ui.app.signals import end_on_signals
    from osrad_desktop.ui.app.window import Window
    from osrad_desktop.ui.app.x11_identity import PRIVATE_CLASS, keep_private_ids_apart

    lock = FileLock()
    shelf = Shelf()
    damage = None
    # A lock would make the folder, which may be on a disk that is unplugged.
    unplugged = missing and not path.parent.exists()
    if not unplugged and not lock.take(path):
        raise AlreadyOpen(f"{path} is already open in another window, which has been asked to come forward.")
    try:
        shelf = read_front(path)
    except Damaged as error:
        damage = error
    app = QApplication(["osrad", "-name", PRIVATE_CLASS])
    keep_private_ids_apart()
    # A Wayland desktop finds the window's name and icon through this.
    app.setDesktopFileName("osrad")
    window = Window(path, shelf, Random(demo.seed if demo else None))
    CrashHandler(window, (lambda: app.exit(1)) if demo and demo.exit else None).install()
    lock.come_forward_when_asked(window)
    window.file.lock = lock.take
    end_on_signals(app, window.quitting)
    app.aboutToQuit.connect(lock.release)
    if not demo and (later := later_file(path)):
        from osrad_desktop.ui.app.file_choice import LaterFile

        window.rescue = LaterFile(window, later)
    elif damage:
        window.file.failed(damage)
    elif demo:
        _demonstrate(window, demo)
    streaming = bool(options.stream) or window.settings.values.get("stream") == "On"
    if streaming or folder:
        from osrad_desktop.ui.stream.studio import studio_of

        studio_of(window).start(streaming, folder)
    window.show()
    # In two waits, so that if a key keeps the window busy through the first, its frame is painted before this starts.
    QTimer.singleShot(_BREATH, lambda: QTimer.singleShot(_BREATH, Thread(target=_load_the_rest).start))
    unsaved = demo is not None and not options.file
    QTimer.singleShot(_BREATH, window, lambda: _listen(window, unsaved))
    QTimer.singleShot(_ALL_IS_LOADED, window, window.sounds.warm_up)
    QTimer.singleShot(_ALL_IS_LOADED, window, _show_icon)
    if not demo:
        QTimer.singleShot(_ALL_IS_LOADED, window, reserve_room)
    return app.exec()


def _go_on_unattended(path: Path, error: Damaged) -> None:
    """Nobody is there to choose a backup. Those of a file that has been removed are kept under another name."""
    from osrad_desktop.store.backups import name_beside, put_in_place

    if not isinstance(error, Missing):
        raise error
    put_in_place(path, None, name_beside(path, "missing"))


def _demonstrate(window: "Window", demo: Namespace) -> None:
    from osrad_desktop.play.game import Demo

    if demo.fast:
        window.hurry()
    game = games.load(demo.game)
    table = game.demo(Demo(demo.players, demo.rules), window.store, window.dice)
    game.screen(window, table).demonstrate(window.close if demo.exit else None)


def _listen(window: "Window", unsaved: bool) -> None:
    from osrad_desktop.play.remote import unsaved_demo
    from osrad_desktop.ui.remote.receiver import Receiver

    Receiver(window, unsaved_demo(usual_path()) if unsaved else None)


def _show_icon() -> None:
    from PySide6.QtWidgets import QApplication

    from osrad_desktop.art.icon import icon

    QApplication.setWindowIcon(icon())


def _load_the_rest() -> None:
    try:
        for module in ("osrad_desktop.store.store", "sqlalchemy.dialects.sqlite", *games.front().preload, "pymunk"):
            import_module(module)
        for name in games.GAMES:
            games.load(name)
        from osrad_desktop.store.store import prepare

        prepare(games.load(games.FRONT).rules)
    finally:
        # What has been loaded is never garbage, and a collection that walked through it would drop a frame.
        gc.freeze()
        gc.enable()
