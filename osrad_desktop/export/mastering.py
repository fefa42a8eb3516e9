"""Brings a mix to the loudness that video sites play at, in a tone that a phone's speaker can carry."""

from collections.abc import Iterator
from fractions import Fraction

import av
import numpy as np
from av.filter import Graph
from numpy.typing import NDArray

from osrad_desktop.art.sound import RATE

MASTER_RATE = 48_000
_LUFS = -14
# Decibels, and a little over what a mix with music needs. More would only lift a sparse one's murmur into noise.
_MOST_GAIN = 7
# AAC overshoots, and must still stay under -1 dBTP.
_CEILING = 10 ** (-2.6 / 20)
_TONE = ("highpass=f=60", "lowshelf=f=240:g=-10.5", "equalizer=f=2200:t=o:w=2:g=2.5")
_WEIGHTING = ("highshelf=f=1500:g=4:t=q:w=0.707", "highpass=f=38:t=q:w=0.5")
_SILENCE = 1e-7


def mastered(mix: NDArray[np.float32]) -> Iterator[av.AudioFrame]:
    """From a row for each ear at `RATE`, to stereo frames at `MASTER_RATE`."""
    gain = min(_MOST_GAIN, _LUFS - _loudness(mix, *_TONE))
    # The limiter takes some of it back.
    short = _LUFS - _loudness(mix, *_chain(gain))
    return _filtered(mix, *_chain(min(_MOST_GAIN, gain + short)))


def _chain(gain: float) -> tuple[str, ...]:
    limiter = f"alimiter=limit={_CEILING}:attack=3:release=40:level=0:latency=1"
    return *_TONE, f"volume={gain}dB", f"aresample={MASTER_RATE}", limiter


def _loudness(mix: NDArray[np.float32], *filters: str) -> float:
    """In LUFS, as ITU-R BS.1770 gates it. Only the latest PyAV can read what the ebur128 filter finds."""
    tenths = _filtered(mix, *filters, *_WEIGHTING, f"aformat=fltp:{RATE}", f"asetnsamples={RATE // 10}")
    blocks = np.convolve([np.square(tenth.to_ndarray()).mean(axis=1).sum() for tenth in tenths], [0.25] * 4, "valid")
    blocks = blocks[blocks > _SILENCE]
    if not blocks.size:
        return _LUFS
    return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()) - 0.691)


def _filtered(mix: NDArray[np.float32], *filters: str) -> Iterator[av.AudioFrame]:
    graph = Graph()
    source = graph.add_abuffer(sample_rate=RATE, format="fltp", layout="stereo", time_base=Fraction(1, RATE))
    steps = (graph.add(*step.split("=", 1)) for step in filters)
    graph.link_nodes(source, *steps, graph.add("abuffersink")).configure()
    for second in (*range(0, mix.shape[1], RATE), None):
        graph.push(None if second is None else _frame(mix, second))
        while True:
            try:
                frame = graph.pull()
            except (av.BlockingIOError, av.EOFError):
                break
            assert isinstance(frame, av.AudioFrame)
            yield frame


def _frame(mix: NDArray[np.float32], first: int) -> av.AudioFrame:
    frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(mix[:, first : first + RATE]), "fltp", "stereo")
    frame.sample_rate = RATE
    frame.pts = first
    frame.time_base = Fraction(1, RATE)
    return frame
