"""An export, made by another process while play goes on."""

import multiprocessing
import pickle
import signal

from PySide6.QtCore import QObject, QRectF, QTimer
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.draw import RIGHT, box, inset, pen, text
from osrad_desktop.art.theme import BONE, INK, TEAL, Face, mix
from osrad_desktop.export.child import Fault, News, work
from osrad_desktop.export.drafts import sweep_drafts
from osrad_desktop.export.request import ExportRequest
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect

_BAR = (1296, 140, 600, 52)
_LOOK_EVERY = 200
_LINGER = 6000
# Characters of a fault's cause that are shown.
_LONGEST_CAUSE = 160


def _death(status: int | None) -> Fault:
    """Of a process that said nothing."""
    if status and status < 0:
        return Fault(f"its process was ended by signal {-status} ({signal.strsignal(-status)})", "")
    return Fault(f"its process ended with status {status}", "")


def _paint(painter: QPainter, rect: QRectF, look: controls.Look, done: float, aside: str) -> None:
    box(painter, rect, INK, radius=12)
    box(painter, QRectF(0, 0, max(24, rect.width() * done), rect.height()), mix(INK, TEAL, 0.3), radius=12)
    box(painter, rect, None, pen(BONE if look.lit else TEAL), 12)
    taken = text(painter, inset(rect, 18, 0), aside, 20, TEAL, Face.HEADING, RIGHT)
    text(painter, rect.adjusted(18, 0, -taken - 32, 0), look.label, 22)


class ExportJob(QObject):
    """It shows as a bar over whatever screen is up."""

    def __init__(self, ui: Shell, request: ExportRequest, bar: Rect = _BAR) -> None:
        super().__init__(ui)
        self.ui = ui
        self._bar = bar
        self.name = request.out.name
        self.done = 0.0
        self.finished = False
        # A forked copy of a process that has a window is not safe to run.
        context = multiprocessing.get_context("spawn")
        self._news, theirs = context.Pipe(duplex=False)
        self._folder = request.out.parent
        # A daemon is told to stop when the window's process ends, and is not waited for to finish its film.
        self._process = context.Process(target=work, args=(pickle.dumps(request), theirs.send), daemon=True)
        self._process.start()
        theirs.close()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)
        self._timer.start(_LOOK_EVERY)

    def compose(self) -> None:
        label = f"Saved {self.name}" if self.finished else f"{self.done:.0%} of {self.name}"
        done = 1 if self.finished else self.done
        verb = "OK" if self.finished else "Cancel"
        self.ui.press(self._bar, Command(label, self.stop, says=f"{verb}: {label}"), _paint, done, verb)

    def stop(self) -> None:
        self._news.close()
        self._timer.stop()
        self.deleteLater()
        self.ui.export_job = None
        self.ui.refresh()

    def _look(self) -> None:
        if self.finished:
            self.stop()
            return
        before = self.done
        news = self._latest()
        if isinstance(news, float):
            self.done = round(news, 2)
            # A moving die matters more than a moving bar.
            if self.done != before and not self.ui.projector.cue:
                self.ui.refresh()
        elif isinstance(news, Fault):
            self.stop()
            self._report(news)
        elif news:
            self.stop()
            self.ui.tell(news)
        else:
            self.finished = True
            self._timer.start(_LINGER)
            self.ui.announce(f"Saved {self.name}")
            self.ui.refresh()

    def _report(self, fault: Fault) -> None:
        from osrad_desktop.ui.app.faults.fault_log import log_fault

        stopped = f"The export of {self.name} stopped unexpectedly"
        error = ChildProcessError(f"{stopped}: {fault.cause}")
        error.add_note(fault.details)
        cause = " ".join(fault.cause.split())[:_LONGEST_CAUSE].rstrip(".")
        self.ui.tell(f"{stopped}: {cause}. {log_fault(self.ui.file.path, error)}")

    def _latest(self) -> News:
        news: News = self.done
        try:
            while not isinstance(news, str | Fault) and self._news.poll():
                news = self._news.recv()
        except (EOFError, OSError):
            # Its end of the pipe closes a moment before its lock on the draft goes.
            self._process.join(1)
            sweep_drafts(self._folder)
            return _death(self._process.exitcode)
        return news if isinstance(news, str | Fault) else float(news)
