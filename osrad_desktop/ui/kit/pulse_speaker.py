"""Sound on Linux, straight to PulseAudio or to PipeWire's stand-in for it.

QtMultimedia 6.8 is no use here: when a device is unplugged in the middle of a sound, it prints a flood of warnings and
then aborts the process on an assertion in libpulse.
"""

import ctypes
import sys
import wave
from collections.abc import Sequence
from contextlib import suppress
from importlib.resources.abc import Traversable
from threading import Event, Thread

from osrad_desktop.art.sound import RATE
from osrad_desktop.ui.kit.mixer import BLOCK, Mixer, samples_of

_LIBRARY = "libpulse-simple.so.0"
_PLAYBACK = 1
_S16 = 3 if sys.byteorder == "little" else 4
_DEFAULT = 0xFFFFFFFF
# Enough to ride out a slow frame, which holds the interpreter's lock, and little enough that a clack is on time.
_BUFFERED_BLOCKS = 4
# The stream stays open through the gaps in a throw, and is closed after that so that the device can sleep.
_SILENT_BLOCKS = 24


class _SampleSpec(ctypes.Structure):
    _fields_ = (("format", ctypes.c_int), ("rate", ctypes.c_uint32), ("channels", ctypes.c_uint8))


class PulseSpeaker:
    """A thread of its own does all the waiting. It connects anew after each silence, so sound comes back by itself."""

    def __init__(self, takes: Sequence[Traversable]) -> None:
        self._samples: dict[str, Sequence[int]] = {}
        self._mixer = Mixer()
        self._wanted = Event()
        self._closed = False
        Thread(target=self._run, args=(takes,), name="sound", daemon=True).start()

    def play(self, take: str, gain: float) -> None:
        if samples := self._samples.get(take):
            self.play_samples(samples, gain)

    def play_samples(self, samples: Sequence[int], gain: float) -> None:
        self._mixer.add(samples, gain)
        self._wanted.set()

    def hush(self) -> None:
        self._mixer.hush()

    def close(self) -> None:
        self._closed = True
        self._wanted.set()

    def _run(self, takes: Sequence[Traversable]) -> None:
        try:
            pulse = ctypes.CDLL(_LIBRARY)
        except OSError:
            return
        pulse.pa_simple_new.restype = ctypes.c_void_p
        for take in takes:
            with suppress(OSError, EOFError, ValueError, wave.Error):
                self._samples[take.name] = samples_of(take)
        while not self._closed:
            self._wanted.wait()
            self._wanted.clear()
            if self._mixer.busy() and not self._stream(pulse):
                self._mixer.clear()

    def _stream(self, pulse: ctypes.CDLL) -> bool:
        """Plays until there is silence. Returns False if there was no device, or it went away."""
        spec = ctypes.byref(_SampleSpec(_S16, RATE, 1))
        # The most that may be queued, the amount to aim for, and then three sizes that are left to the server.
        buffering = (ctypes.c_uint32 * 5)(_DEFAULT, 2 * BLOCK * _BUFFERED_BLOCKS, _DEFAULT, _DEFAULT, _DEFAULT)
        opened = pulse.pa_simple_new(None, b"OSRad Desktop", _PLAYBACK, None, b"Sounds", spec, None, buffering, None)
        if not opened:
            return False
        stream = ctypes.c_void_p(opened)
        silent = 0
        try:
            while silent < _SILENT_BLOCKS and not self._closed:
                silent = 0 if self._mixer.busy() else silent + 1
                block = self._mixer.block()
                if pulse.pa_simple_write(stream, block, ctypes.c_size_t(len(block)), None) < 0:
                    return False
            # A Bluetooth device may still have the end of the sound to play.
            pulse.pa_simple_drain(stream, None)
            return True
        finally:
            pulse.pa_simple_free(stream)
