"""Time: things that move, and a script of them played in order. Nothing ticks while nothing moves."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QObject, QTimer

from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.kit.sound import Sounds


class Motion(Guarded, QAbstractAnimation):
    """Calls `frame` with its progress, from 0 to 1."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._milliseconds = 1
        self._frame: Callable[[float], None] | None = None

    def play(self, seconds: float, frame: Callable[[float], None]) -> None:
        self.stop()
        self._milliseconds = max(1, round(seconds * 1000))
        self._frame = frame
        self.start()

    def duration(self) -> int:
        return self._milliseconds

    def updateCurrentTime(self, milliseconds: int) -> None:
        try:
            if self._frame:
                self._frame(milliseconds / self._milliseconds)
        except Exception:
            # It would fail again at every frame.
            self._frame = None
            raise


class Noise(NamedTuple):
    """A sound, at some progress through a cue. "crowd" swells the murmur to its `force`."""

    at: float
    name: str
    force: float = 1


class Cue(NamedTuple):
    """A wait, or with a `frame` a movement.

    One that `holds` waits for the player however long they take. A skip stops at a `firm` one, and the window gets
    its turn to paint there even when nothing else takes any time.
    """

    seconds: float
    frame: Callable[[float], None] | None = None
    noises: tuple[Noise, ...] = ()
    holds: bool = False
    firm: bool = False


Script = Iterator[Cue]


class Projector(QObject):
    """Plays a script. `changed` is called whenever it comes to rest, on a cue or at the end.

    `speed` multiplies how fast cues play, and at None they take no time at all. Without `movement`, a cue that moves
    shows only its last frame.
    """

    def __init__(self, parent: QObject, changed: Callable[[], None], sounds: Sounds) -> None:
        super().__init__(parent)
        self.speed: float | None = 1
        self.movement = True
        self.cue: Cue | None = None
        # Whether the last cue ended by itself, so that a press that was meant to skip it may still be on its way.
        self.ran_out = False
        self._changed = changed
        self._paused = False
        self._sounds = sounds
        self._noises: list[Noise] = []
        self._script: Script = iter(())
        self._motion = Motion(self)
        self._motion.finished.connect(self._run_out)
        self._wait = QTimer(self)
        self._wait.setSingleShot(True)
        self._wait.timeout.connect(self._run_out)

    def play(self, script: Script) -> None:
        self._script = script
        self.ran_out = False
        self._next()

    def skip(self) -> None:
        """Jump to the end of the script, or to the next cue that holds."""
        if self.cue:
            self.ran_out = False
            self._sounds.hush()
            self._next(skipping=not self.cue.holds)

    def pause(self, paused: bool) -> None:
        if paused != self._paused:
            self._paused = paused
            self._motion.stop()
            self._wait.stop()
            self._start()

    def stop(self) -> None:
        self._script = iter(())
        self.cue = None
        self._motion.stop()
        self._wait.stop()

    def cut(self) -> None:
        """Stop what is playing, and its sounds with it."""
        if self.cue:
            self.stop()
            self._sounds.hush()

    def _run_out(self) -> None:
        self.ran_out = True
        self._next()

    def _next(self, skipping: bool = False) -> None:
        self._motion.stop()
        self._wait.stop()
        while True:
            if self.cue and self.cue.frame:
                self.cue.frame(1)
            cue = self.cue = next(self._script, None)
            if cue is None or cue.holds or cue.firm:
                break
            if self.speed and not skipping and (self.movement or not cue.frame):
                break
            if self.speed and not skipping and cue.noises:
                self._make(cue.noises[-1])
        self._noises = sorted(cue.noises, reverse=True) if cue and self.speed else []
        self._changed()
        self._start()

    def _start(self) -> None:
        if self.cue and not self.cue.frame:
            self._show(1)
        if self.cue and not self.cue.holds and not self._paused:
            seconds = self.cue.seconds / self.speed if self.speed else 0
            if self.cue.frame:
                self._motion.play(seconds, self._show)
            else:
                self._wait.start(round(seconds * 1000))

    def _show(self, progress: float) -> None:
        while self._noises and self._noises[-1].at <= progress:
            self._make(self._noises.pop())
        if self.cue and self.cue.frame:
            self.cue.frame(progress)

    def _make(self, noise: Noise) -> None:
        if noise.name == "crowd":
            self._sounds.crowd(noise.force)
        else:
            self._sounds.play(noise.name, noise.force)
