"""Runs the stream for a main window: opens and closes its window, and keeps it and the text files in step."""

import os
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from shiboken6 import isValid

from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.obs_files import obs_files
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.app.window_place import remember_place
from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.kit.moment import Footage, Highlight, LiveMoment, Screening
from osrad_desktop.ui.stream.choices import Background, Choices, Piece, Replaying
from osrad_desktop.ui.stream.folder import Folder
from osrad_desktop.ui.stream.replay import Replay
from osrad_desktop.ui.stream.stream_chapters import StreamChapters
from osrad_desktop.ui.stream.text_files import TextFiles
from osrad_desktop.ui.stream.window import StreamWindow

AWAY_KEY = "F8"
_AWAY = f"Viewers see “Be right back”. {AWAY_KEY} brings the play back."
# Seconds.
_GLIMPSE = 0.25


def studio_of(ui: Shell) -> "Studio":
    return ui.findChild(Studio) or Studio(ui)


class Studio(Guarded, QObject):
    def __init__(self, ui: Shell) -> None:
        super().__init__(ui)
        self.setObjectName("studio")
        self.ui = ui
        self.choices = Choices.read(ui.settings.values)
        self.on = False
        self._windows: dict[Piece | None, StreamWindow] = {}
        self.files = TextFiles(ui)
        self.chapters = StreamChapters(self.files)
        self.replay = Replay(self)
        # What is being watched as it moves, and what there is to replay.
        self._live: Footage | None = None
        self._film: Screening | None = None
        self._highlight: Highlight | None = None
        # The last that could have been replayed by itself, and what the files last said.
        self._judged: Highlight | None = None
        self._reported: list[LiveMoment | None] = []
        self._drawn_at = 0.0
        ui.refreshed.connect(self.follow)
        ui.sighted.connect(self.chapters.see)
        ui.hand.mat.moved.connect(self._stir)
        self.replay.moved.connect(self._stir)
        self.replay.ended.connect(self.follow)
        for name, action in (("F9", self.play_again), (AWAY_KEY, self._step_out)):
            key = QShortcut(QKeySequence(name), ui)
            key.setContext(Qt.ShortcutContext.ApplicationShortcut)
            key.setAutoRepeat(False)
            key.activated.connect(action)
        ui.installEventFilter(self)

    @property
    def window(self) -> StreamWindow | None:
        """The one that shows the layout."""
        return self._windows.get(None)

    @property
    def windows(self) -> list[StreamWindow]:
        return list(self._windows.values())

    @property
    def screening(self) -> StreamWindow | None:
        """The one window in which tricks, replays and films play: the layout's, or else the call's."""
        return next((one for one in (self.window, *self.windows) if one and one.picture.plan.screen), None)

    def start(self, window: bool, folder: Folder | None = None) -> None:
        """With the window, the files go to the folder that was kept, unless another is given."""
        if folder:
            self._use(folder)
        elif window and not self.files.folder and (kept := self.ui.settings.values.get("stream_folder")):
            try:
                self._use(Folder(Path(kept)))
            except Refusal as refusal:
                self.files.trouble = self.ui.notice = str(refusal)
        if window and not self.on:
            self.on = True
            self._arrange()
        self.ui.refresh()

    def switch(self, on: bool) -> None:
        self.ui.settings.keep("stream", "On" if on else "Off")
        if not on:
            self._shut()
            self._use(None)
        self.start(on)

    def choose(self, name: str, value: str) -> None:
        self.ui.settings.keep(f"stream_{name}", Choices.stored(name, value))
        self._reread()

    def want(self, piece: Piece | None, wanted: bool) -> None:
        """Open or close a piece, or with None the layout's window. That one comes back when the last piece goes."""
        if piece:
            pieces = {*self.choices.pieces, piece} if wanted else {*self.choices.pieces} - {piece}
            self.ui.settings.keep("stream_pieces", " ".join(sorted(one.name for one in pieces)))
            main = self.choices.main or not pieces
        else:
            main = wanted
        self.ui.settings.keep("stream_main", "On" if main else "Off")
        self._reread()

    def be_right_back(self, on: bool | None = None) -> None:
        """Hide the play and keep the scores, or come back. With no `on`, do whichever is not being done."""
        away = not self.choices.away if on is None else on
        if away and not self.on:
            raise Refusal("The stream is off.")
        self.replay.stop()
        self.ui.reminder = _AWAY if away else ""
        self._adopt(self.choices._replace(away=away))

    def choose_folder(self, typed: str) -> None:
        """Nothing typed means no files. A folder that cannot be written is refused, and the one before stays."""
        folder = Folder(Path(os.path.expanduser(typed))) if typed else None  # noqa: PTH111 - Path's raises on ~draft.
        self.ui.settings.keep("stream_folder", str(folder.path) if folder else "")
        self._use(folder if self.on or self.files.folder else None)

    def play_again(self) -> None:
        """Replay the last attempt, or cut a replay short."""
        if self.replay.shot:
            self.replay.stop()
        elif self.screening and self._highlight:
            self.replay.play(self._highlight.footage)
        self.follow()

    def follow(self) -> None:
        self.chapters.air(self.on or self.files.folder is not None)
        if not self.on and not self.files.folder:
            return
        moment = self.ui.showing.moment() if self.ui.showing else None
        if self.files.folder and self._reported != [moment]:
            self._reported = [moment]
            self.files.show(moment.files() if moment else obs_files())
        live = moment.close_up if moment else None
        if live and live is not self._live:
            live.watch(self._stir)
        self._live = live
        self._highlight = moment.highlight if moment else None
        self._direct_replay()
        uppermost = self.ui.overlay or self.ui.showing
        film = uppermost.screening() if uppermost else None
        if film and film != self._film:
            film.watch(self._stir)
        self._film = film
        if self.on and not self._too_soon():
            for window in self.windows:
                screening = window is self.screening
                window.show_play(moment, (live or self.replay.shot) if screening else None, film if screening else None)
            self._drawn_at = time.monotonic()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A request to close may be refused. The main window is put away only once it is really going."""
        if event.type() == QEvent.Type.Hide and isValid(self.ui) and self.ui.isHidden():
            self._shut()
            self._use(None)
        return False

    def _too_soon(self) -> bool:
        """Bots with no waits take hundreds of steps a second, and drawing each would hold them up."""
        projector = self.ui.projector
        racing = projector.speed is None and projector.cue is not None and projector.cue.firm and not self.ui.overlay
        return racing and time.monotonic() - self._drawn_at < _GLIMPSE

    def _direct_replay(self) -> None:
        """A replay starts when the live close-up is over, and gives way to the next."""
        highlight = self._highlight
        if self._live or not highlight:
            self.replay.stop()
        elif highlight is not self._judged:
            self._judged = highlight
            wanted = self.choices.replay is Replaying.AUTOMATIC and self.ui.projector.movement
            if wanted and highlight.notable and self.screening:
                self.replay.play(highlight.footage)

    def _stir(self) -> None:
        screening = self.screening
        for window in self.windows:
            if window is screening or window.picture.plan.table:
                window.stir()

    def _step_out(self) -> None:
        if self.on:
            self.be_right_back()

    def _use(self, folder: Folder | None) -> None:
        self.chapters.write()
        self.files.use(folder)
        self._reported = []

    def _reread(self) -> None:
        self._adopt(Choices.read(self.ui.settings.values)._replace(away=self.choices.away))

    def _adopt(self, choices: Choices) -> None:
        self.choices = choices
        self._arrange()
        self.ui.refresh()

    def _arrange(self) -> None:
        """A window is kept if it can be, since OBS is holding on to it."""
        wanted = {one.piece: one for one in self.choices.for_each_window()} if self.on else {}
        see_through = self.choices.background is Background.TRANSPARENT
        for piece, window in list(self._windows.items()):
            if piece in wanted and window.see_through == see_through:
                window.choose(wanted.pop(piece))
            else:
                del self._windows[piece]
                window.close()
                window.deleteLater()
        opened = [self._open(choices) for choices in wanted.values()]
        self._drawn_at = 0
        self.follow()
        for window in opened:
            window.show()
            # On one monitor it would cover the set-up panel, or OBS.
            if self.ui.isActiveWindow():
                self.ui.raise_()
            else:
                window.lower()

    def _open(self, choices: Choices) -> StreamWindow:
        piece = choices.piece
        self._windows[piece] = window = StreamWindow(choices, self.ui.hand.mat)
        remember_place(self.ui, window, f"stream_place_{piece.name.lower()}" if piece else "stream_place")
        window.closed.connect(self._closed_by_hand)
        return window

    def _shut(self) -> None:
        self.on = False
        self.ui.reminder = ""
        self.choices = self.choices._replace(away=False)
        self.replay.stop()
        self._arrange()

    def _closed_by_hand(self) -> None:
        """Closing the last window turns the stream off, and leaves it to open again next time."""
        for piece in [piece for piece, window in self._windows.items() if window is self.sender()]:
            if len(self._windows) == 1:
                self.switch(False)
            else:
                self.want(piece, False)
