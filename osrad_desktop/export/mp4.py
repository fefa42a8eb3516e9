"""A film as an MP4 that any phone or chat can play."""

from collections import deque
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from fractions import Fraction
from itertools import cycle
from pathlib import Path
from typing import Protocol

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from osrad_desktop.engine.record import Refusal
from osrad_desktop.export.mastering import MASTER_RATE, mastered
from osrad_desktop.play.chapters import Mark
from osrad_desktop.play.game import Progress

FRAME_RATE = 30
HEIGHTS = range(72, 2161, 2)
_BT709 = 1
# The quickest preset, with the few tools that pay on flat colours: as sharp as the next preset, in 3/4 of its time.
_X264 = {"preset": "ultrafast", "crf": "30", "x264-params": "cabac=1:deblock=1,1:subme=1:8x8dct=1:bframes=1"}
# So many painted frames may wait for the encoder, which carries it over a new shot's scenery.
_AHEAD = 4


class Video(Protocol):
    @property
    def seconds(self) -> float: ...

    def paint(self, painter: QPainter, rect: QRectF, at: float, /) -> None: ...


class Cancelled(Refusal):
    """The export was called off, and its draft is of no use."""


class _Encoder:
    """Adds pictures to a file in order, each with the sound that goes under it."""

    def __init__(self, file: av.container.OutputContainer, size: QSize, sound: NDArray[np.float32]) -> None:
        self._file = file
        self._reformatter = VideoReformatter()
        self._unheard = mastered(sound)
        self._heard = 0
        video = file.add_stream("libx264", FRAME_RATE, _X264)
        assert isinstance(video, av.VideoStream)
        self._video = video
        codec = video.codec_context
        codec.width = size.width()
        codec.height = size.height()
        codec.pix_fmt = "yuv420p"
        codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
        codec.color_range = ColorRange.MPEG
        codec.thread_type = "FRAME"
        codec.gop_size = 3 * FRAME_RATE
        self._audio = file.add_stream("aac", MASTER_RATE, layout="stereo")
        self._audio.codec_context.bit_rate = 192_000

    def add(self, number: int, image: QImage) -> None:
        pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
        picture = self._reformatter.reformat(
            av.VideoFrame.from_numpy_buffer(pixels, "bgra"),
            format="yuv420p",
            dst_colorspace=Colorspace.ITU709,
            dst_color_range=ColorRange.MPEG,
        )
        picture.pts = number
        picture.time_base = Fraction(1, FRAME_RATE)
        self._file.mux(self._video.encode(picture))
        while self._heard * FRAME_RATE < (number + 1) * MASTER_RATE and (stretch := next(self._unheard, None)):
            stretch.pts = self._heard
            stretch.time_base = Fraction(1, MASTER_RATE)
            self._heard += stretch.samples
            self._file.mux(self._audio.encode(stretch))

    def finish(self) -> None:
        self._file.mux([*self._video.encode(), *self._audio.encode()])


def write_mp4(
    film: Video,
    sound: NDArray[np.float32],
    chapters: Sequence[Mark],
    tags: Mapping[str, str],
    draft: Path,
    *,
    upright: bool,
    height: int,
    progress: Progress,
) -> None:
    """`height` is the short side. `sound` has a row for each ear."""
    if height not in HEIGHTS:
        raise Refusal(f"A video's height is an even number from {HEIGHTS[0]} to {HEIGHTS[-1]}.")
    length = round(height * 8 / 9) * 2
    size = QSize(height, length) if upright else QSize(length, height)
    rect = QRectF(0, 0, 1080, 1920) if upright else QRectF(0, 0, 1920, 1080)
    frames = round(film.seconds * FRAME_RATE)
    images = cycle([QImage(size, QImage.Format.Format_RGB32) for _ in range(_AHEAD)])
    waiting: deque[Future[None]] = deque()
    # FFmpeg would read a colon in a relative path as the end of a protocol's name.
    with av.open(str(draft.absolute()), "w", format="mp4", options={"movflags": "+faststart"}) as file:
        file.metadata.update(tags)
        # It came with PyAV 16, which has no wheel for Apple silicon before macOS 14.
        if hasattr(file, "set_chapters"):
            _set_chapters(file, chapters, film.seconds)
        encoder = _Encoder(file, size, sound)
        with ThreadPoolExecutor(1) as thread:
            for number, image in zip(range(frames), images, strict=False):
                if not progress(number / frames):
                    raise Cancelled
                if len(waiting) == _AHEAD:
                    waiting.popleft().result()
                with QPainter(image) as painter:
                    painter.scale(size.width() / rect.width(), size.height() / rect.height())
                    film.paint(painter, rect, number / FRAME_RATE)
                waiting.append(thread.submit(encoder.add, number, image))
            for frame in waiting:
                frame.result()
        encoder.finish()
    if not progress(1):
        raise Cancelled


def _set_chapters(file: av.container.OutputContainer, chapters: Sequence[Mark], length: float) -> None:
    edges = [round(seconds * 1000) for seconds in (*(mark.seconds for mark in chapters), length)]
    file.set_chapters(
        [
            {
                "id": at,
                "start": edges[at],
                "end": edges[at + 1],
                "time_base": Fraction(1, 1000),
                "metadata": {"title": mark.title},
            }
            for at, mark in enumerate(chapters)
        ]
    )
