"""Shots in a row, in chapters, and what is on the screen at any moment."""

from bisect import bisect_right
from typing import NamedTuple, Protocol
from weakref import finalize

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.osrad.show import lettering, plates, scenery
from osrad_desktop.art.osrad.show.camera import ANGLES, SLOW_ANGLE
from osrad_desktop.art.osrad.show.scene import TrickScene
from osrad_desktop.art.osrad.show.scenery import Location
from osrad_desktop.art.osrad.show.shot import direct
from osrad_desktop.art.osrad.show.timing import BEAT, Edit
from osrad_desktop.art.people import sprites

SUNSET = 4


class FilmShot(Protocol):
    @property
    def seconds(self) -> float: ...

    @property
    def location(self) -> Location | None: ...

    def paint(self, painter: QPainter, rect: QRectF, seconds: float) -> None: ...


class Cut(NamedTuple):
    start: float
    shot: FilmShot


class Chapter(NamedTuple):
    start: float
    title: str
    seat: int | None = None


def forget_pictures() -> None:
    plates.forget()
    lettering.forget()
    sprites.forget()


class Footage:
    """What any film is made of."""

    def __init__(self, title: str, artist: str) -> None:
        self.title = title
        self.artist = artist
        self.seconds = 0.0
        finalize(self, forget_pictures)
        self.cuts: list[Cut] = []
        self.chapters: list[Chapter] = []

    def paint(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        """`rect` is 1920x1080 or 1080x1920. Past either end, the picture holds."""
        seconds = max(0, min(seconds, self.seconds))
        at = bisect_right(self.cuts, seconds + 1e-6, key=lambda cut: cut.start) - 1
        start, shot = self.cuts[at]
        with saved(painter):
            painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
            painter.translate(rect.topLeft())
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            frame = QRectF(0, 0, rect.width(), rect.height())
            shot.paint(painter, frame, max(0, seconds - start))
            for following in self.cuts[at + 1 : at + 2]:
                if location := following.shot.location:
                    scenery.prepare(painter, frame, location, following.start - seconds)

    def _add(self, shot: FilmShot) -> None:
        self.cuts.append(Cut(self.seconds, shot))
        self.seconds = round(round((self.seconds + shot.seconds) / BEAT) * BEAT, 3)

    def _chapter(self, title: str, seat: int | None, *shots: FilmShot) -> None:
        self.chapters.append(Chapter(self.seconds, title, seat))
        for shot in shots:
            self._add(shot)

    def _film(self, scene: TrickScene, *, slow: bool = False) -> None:
        angle = SLOW_ANGLE if slow else ANGLES[len(self.cuts) % len(ANGLES)]
        self._add(direct(scene, Edit.FILM, angle, slow))
