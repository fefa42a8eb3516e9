"""The sound device, through miniaudio. It is open only while something sounds."""

import atexit
from array import array
from collections.abc import Callable, Generator
from contextlib import suppress
from threading import Event, Thread
from time import monotonic

from osrad_desktop.art.sound import RATE
from osrad_desktop.ui.kit.mixer import Mixer

# Enough to ride out a slow frame, which holds the interpreter's lock, and little enough that a clack is on time.
# PulseAudio queues only one period, however many there are. At 32, a run of 12 ms frames left gaps.
_PERIOD_MILLISECONDS = 40
_PERIODS = 3
# These are all seconds. The device stays open through the gaps in a throw, and while Bluetooth plays the last of it.
_LINGER = 1.0
# miniaudio does not report that a device has gone. It only stops asking for samples.
_STALLED = 2.0
_RETRY = 1.0
_WATCH = 0.25


class Speaker:
    """A thread of its own calls `load`, then does all the waiting.

    It opens the device anew after each silence, so sound comes back by itself when a device does.
    """

    def __init__(self, mixer: Mixer, load: Callable[[], None]) -> None:
        self._mixer = mixer
        self._wanted = Event()
        self._closed = Event()
        self._last_asked = 0.0
        self._last_sounded = 0.0
        self._thread = Thread(target=self._run, args=(load,), name="sound", daemon=True)
        self._thread.start()
        # The device's own thread must not call into an interpreter that is shutting down.
        atexit.register(self.close)

    def wake(self) -> None:
        """The mixer has something to play."""
        self._wanted.set()

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closed.set()
        self._wanted.set()
        # Not for ever, since a sound server may have hung.
        self._thread.join(1)

    def _run(self, load: Callable[[], None]) -> None:
        load()
        while not self._closed.is_set():
            self._wanted.wait()
            self._wanted.clear()
            if self._mixer.busy() and not self._stream():
                self._closed.wait(_RETRY)
                self._mixer.clear()

    def _stream(self) -> bool:
        """Plays until there is silence. Returns False if there was no device, or it went away."""
        import miniaudio

        # Not ALSA or JACK, whose libraries print their complaints, nor the null device, which plays to nobody.
        backends = [miniaudio.Backend.WASAPI, miniaudio.Backend.COREAUDIO, miniaudio.Backend.PULSEAUDIO]
        with (
            suppress(miniaudio.MiniaudioError),
            miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=_PERIOD_MILLISECONDS,
                callback_periods=_PERIODS,
                backends=backends,
                app_name="OSRad Desktop",
            ) as device,
        ):
            blocks = self._blocks()
            next(blocks)
            self._last_asked = self._last_sounded = monotonic()
            device.start(blocks)
            return self._watch()
        return False

    def _watch(self) -> bool:
        while not self._closed.wait(_WATCH):
            if monotonic() - self._last_asked > _STALLED:
                return False
            if not self._mixer.busy() and monotonic() - self._last_sounded > _LINGER:
                break
        return True

    def _blocks(self) -> Generator["array[int]", int, None]:
        count = yield array("h")
        while True:
            self._last_asked = monotonic()
            if self._mixer.busy():
                self._last_sounded = self._last_asked
            count = yield self._mixer.block(count)
