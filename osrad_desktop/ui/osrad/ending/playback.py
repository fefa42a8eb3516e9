"""A film's clock and its sound. Nothing ticks while it is paused."""

from array import array
from bisect import bisect_right
from math import ceil
from threading import Thread

from PySide6.QtCore import QObject, Signal

from osrad_desktop.art.sound import RATE
from osrad_desktop.export.osrad.film.footage import Footage
from osrad_desktop.ui.app.loading import load_off_thread
from osrad_desktop.ui.kit.motion import Motion
from osrad_desktop.ui.kit.sound import Sounds

# Seconds: the longest that a still stays up, and how far into a chapter "previous" still means the one before.
_STILL = 3.0
_JUST_BEGUN = 2.0


class Playback(QObject):
    """As `stills`, the picture changes only every few seconds."""

    moved = Signal()
    ended = Signal()

    def __init__(self, parent: QObject, film: Footage, sounds: Sounds, *, stills: bool) -> None:
        super().__init__(parent)
        self.film = film
        self.seconds = 0.0
        self.playing = False
        self._sounds = sounds
        self._stills = stills
        self._starts = [chapter.start for chapter in film.chapters]
        self._motion = Motion(self)
        self._motion.finished.connect(self.ended)
        self._track: array[int] | None = None
        self._scoring: Thread | None = None
        self._sounding = False

    @property
    def chapter(self) -> int:
        return max(0, bisect_right(self._starts, self.seconds) - 1)

    @property
    def frame(self) -> float:
        """The moment that is on the screen."""
        if not self._stills:
            return self.seconds
        start, end = [*self._starts, self.film.seconds][self.chapter : self.chapter + 2]
        stills = max(1, ceil((end - start) / _STILL))
        each = (end - start) / stills
        return start + each * (min((self.seconds - start) // each, stills - 1) + 0.5)

    def play(self) -> None:
        self.pause()
        self.playing = True
        start = self.seconds
        left = self.film.seconds - start
        self._motion.play(left, lambda progress: self._reach(start + progress * left))

    def pause(self) -> None:
        self.playing = False
        self._motion.stop()
        self._keep_sound()

    def seek(self, seconds: float) -> None:
        playing = self.playing
        self.pause()
        self._reach(max(0, min(seconds, self.film.seconds)))
        if playing:
            self.play()

    def step(self, chapters: int) -> None:
        """After the last chapter, the film is over."""
        to = self.chapter + chapters
        if chapters < 0 and self.seconds - self._starts[self.chapter] > _JUST_BEGUN:
            to += 1
        if to < len(self._starts):
            self.seek(self._starts[max(0, to)])
        else:
            self.ended.emit()

    def _reach(self, seconds: float) -> None:
        self.seconds = seconds
        self._keep_sound()
        self.moved.emit()

    def _keep_sound(self) -> None:
        """The picture never waits for the soundtrack, which joins in when it is ready."""
        wanted = self.playing and self._sounds.audible
        if wanted and not self._scoring:
            self._scoring = Thread(target=self._score, name="soundtrack", daemon=True)
            self._scoring.start()
        if wanted and not self._sounding and self._track is not None:
            self._sounding = True
            self._sounds.play_track(memoryview(self._track)[round(self.seconds * RATE) :])
        elif self._sounding and not wanted:
            self._sounding = False
            self._sounds.hush()

    def _score(self) -> None:
        # It loads numpy, which the press that starts the film must not wait for.
        load_off_thread("osrad_desktop.export.osrad.film.soundtrack")
        from osrad_desktop.export.osrad.film.soundtrack import soundtrack

        self._track = soundtrack(self.film)
