"""A film as an MP4 that any phone or chat can play."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Protocol

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from osrad_desktop.engine.record import Refusal
from osrad_desktop.export.mastering import MASTER_RATE, mastered
from osrad_desktop.play.chapters import Mark
from osrad_desktop.play.game import Progress

FRAME_RATE = 30
HEIGHTS = range(72, 2161, 2)
_BT709 = 1
# On flat colours, looking for more B-frames and finer partitions takes a sixth of the time and saves 4% of the size.
_X264 = {
    "preset": "superfast",
    "crf": "25",
    "x264-params": "rc-lookahead=10:mbtree=1:bframes=1:b-adapt=0:weightp=0:partitions=none",
}


class Video(Protocol):
    @property
    def seconds(self) -> float: ...

    def paint(self, painter: QPainter, rect: QRectF, at: float, /) -> None: ...


class Cancelled(Refusal):
    """The export was called off, and its draft is of no use."""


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
    size = (height, length) if upright else (length, height)
    rect = QRectF(0, 0, 1080, 1920) if upright else QRectF(0, 0, 1920, 1080)
    image = QImage(*size, QImage.Format.Format_RGB32)
    reformatter = VideoReformatter()
    unheard = mastered(sound)
    heard = 0
    frames = round(film.seconds * FRAME_RATE)
    # FFmpeg would read a colon in a relative path as the end of a protocol's name.
    with av.open(str(draft.absolute()), "w", format="mp4", options={"movflags": "+faststart"}) as file:
        file.metadata.update(tags)
        # It came with PyAV 16, which has no wheel for Apple silicon before macOS 14.
        if hasattr(file, "set_chapters"):
            _set_chapters(file, chapters, film.seconds)
        video = file.add_stream("libx264", FRAME_RATE, _X264)
        assert isinstance(video, av.VideoStream)
        codec = video.codec_context
        codec.width, codec.height = size
        codec.pix_fmt = "yuv420p"
        codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
        codec.color_range = ColorRange.MPEG
        codec.thread_type = "FRAME"
        codec.gop_size = 3 * FRAME_RATE
        audio = file.add_stream("aac", MASTER_RATE, layout="stereo")
        audio.codec_context.bit_rate = 192_000
        for number in range(frames):
            if not progress(number / frames):
                raise Cancelled
            with QPainter(image) as painter:
                painter.scale(size[0] / rect.width(), size[1] / rect.height())
                film.paint(painter, rect, number / FRAME_RATE)
            pixels = np.frombuffer(image.constBits(), np.uint8).reshape(size[1], size[0], 4)
            picture = reformatter.reformat(
                av.VideoFrame.from_numpy_buffer(pixels, "bgra"),
                format="yuv420p",
                dst_colorspace=Colorspace.ITU709,
                dst_color_range=ColorRange.MPEG,
            )
            picture.pts = number
            picture.time_base = Fraction(1, FRAME_RATE)
            file.mux(video.encode(picture))
            while heard * FRAME_RATE < (number + 1) * MASTER_RATE and (stretch := next(unheard, None)):
                stretch.pts = heard
                stretch.time_base = Fraction(1, MASTER_RATE)
                heard += stretch.samples
                file.mux(audio.encode(stretch))
        file.mux([*video.encode(), *audio.encode()])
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
