"""A shot of a skater trying a trick, and what is written over it."""

from dataclasses import dataclass
from math import sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.dice.die import Finish, Pose, paint_still
from osrad_desktop.art.dice.solids import resting
from osrad_desktop.art.draw import (
    CENTRE,
    LEFT,
    RIGHT,
    box,
    inset,
    paragraph,
    paragraph_height,
    pen,
    saved,
    text,
    text_width,
)
from osrad_desktop.art.ink import dot, placed, shape
from osrad_desktop.art.osrad.show.camera import Angle, camera_at, eased, is_upright
from osrad_desktop.art.osrad.show.lettering import letter, slapped
from osrad_desktop.art.osrad.show.scenery import Location, on_location
from osrad_desktop.art.osrad.show.timing import Timing
from osrad_desktop.art.osrad.tricks.choreography import take_of
from osrad_desktop.art.osrad.tricks.run import RunEnding, move_at, paint_run, run_seconds
from osrad_desktop.art.theme import BONE, DANGER, INK, SUN, Face, faded
from osrad_desktop.export.osrad.film.takes import FilmTake

_UNLIT = Finish("#5a5472", "#211e2e", 0.1)
# Seconds from the last landing of a line.
_TO_TOTAL = 0.3
_BURST = (
    "M0 -100 22 -74 54 -86 58 -52 92 -44 76 -12 100 14 70 32 74 66 40 66 26 98 0 76 -28 98 -40 64 -76 66 -70 30"
    " -100 12 -76 -12 -90 -46 -56 -52 -52 -86 -20 -74 Z"
)


@dataclass(frozen=True)
class TrickShot:
    take: FilmTake
    timing: Timing
    angle: Angle

    @property
    def seconds(self) -> float:
        return self.timing.seconds

    @property
    def location(self) -> Location:
        return Location(self.take.street, self.angle.tilts[1])

    def paint(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        run = self.take.run
        timing = self.timing
        since = seconds - timing.impact
        hop = 7 * abs(sin(since * 10.5)) if since > 0 and run.ending is RunEnding.LANDED else 0
        with on_location(painter, rect, self.location, camera_at(rect, run, timing, self.angle, seconds), hop):
            paint_run(painter, run, timing.moment(seconds))
        self._slate(painter, rect, seconds)
        self._trick(painter, rect, seconds)
        self._verdict(painter, rect, since)
        self._line(painter, rect, seconds, since)

    def _slate(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        upright = is_upright(rect)
        slowness = self.timing.slowness(seconds)
        top = QRectF(56, 130 if upright else 30, rect.width() - 112, 56)
        if slowness:
            painter.fillRect(QRectF(0, 0, rect.width(), (top.bottom() + 24) * eased(slowness)), INK)
        if slowness or seconds % 1.2 < 0.8:
            dot(painter, top.x() + 14, top.center().y(), 14, SUN if slowness else DANGER)
        letter(painter, top.adjusted(44, 0, 0, 0), "Slow-mo" if slowness else "Rec", 36, BONE, Face.HEADING, LEFT)
        letter(painter, top.adjusted(280, 0, 0, 0), self.take.place, 38, BONE, Face.MARKER, RIGHT)
        if caption := self.take.caption:
            width = min(text_width(caption, Face.MARKER, 42) + 4, 900 if upright else 1240)
            height = min(250, paragraph_height(caption, width, 42, Face.MARKER))
            note = QRectF(80, 230, width, height) if upright else QRectF(80, 130, width, min(height, 125))
            with slapped(painter, note, seconds - 0.15, -1.2):
                box(painter, inset(note, -22, -8), BONE, radius=4)
                paragraph(painter, note, caption, 42, INK, Face.MARKER, CENTRE)

    def _trick(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        run = self.take.run
        upright = is_upright(rect)
        size = min(96, (960 if upright else 760) / len(run.legs[-1].moves) / 1.25)
        row = size * 1.25 * len(run.legs[-1].moves)
        if upright:
            name = QRectF(60, 1392, 960, 72)
            trick = QRectF(60, 1456, 960, 130)
            left = (rect.width() - row) / 2
            y = 1660
        else:
            name = QRectF(60, 888, 1740 - row, 66)
            trick = QRectF(60, 946, 1740 - row, 104)
            left = rect.width() - 50 - row
            y = 958
        align = CENTRE if upright else LEFT
        with saved(painter):
            painter.translate(-rect.width() * (1 - eased(seconds / 0.25)), 0)
            letter(painter, name, run.who.name, 48, QColor(run.colour), Face.MARKER, align)
            letter(painter, trick, self.take.trick, 72, BONE, Face.HEADING, align)
        moment = self.timing.moment(seconds)
        now = move_at(run, moment)
        take = take_of(run)
        reached = {die for start, _, die in take.moments if start / take.now <= moment / run_seconds(run)}
        for die, move in enumerate(run.legs[-1].moves):
            x = left + size * 1.25 * (die + 0.5)
            lit = die == now
            finish = Finish(run.colour) if lit else Finish() if die in reached else _UNLIT
            pose = Pose(x, y - 14 if lit else y, size * (1.12 if lit else 1), resting(6, move.face))
            paint_still(painter, pose, 6, finish, BONE if lit else None)
            if lit:
                label = QRectF(0, y + size * 0.6, text_width(move.label, Face.BOLD, 30) + 24, 42)
                label.moveLeft(max(10, min(x - label.width() / 2, rect.width() - 10 - label.width())))
                box(painter, label, faded(INK, 0.8), radius=10)
                text(painter, label, move.label, 30, BONE, Face.BOLD, CENTRE)

    def _line(self, painter: QPainter, rect: QRectF, seconds: float, since: float) -> None:
        """Under the verdict: the trick's place in its line, which the total covers once it is all landed."""
        if not self.take.tag:
            return
        totalled = bool(self.take.total) and since >= _TO_TOTAL
        label = QRectF(rect.width() - 430, 830 if is_upright(rect) else 500, 380, 104 if totalled else 72)
        with slapped(painter, label, since - _TO_TOTAL if totalled else seconds, -3):
            box(painter, label, SUN if totalled else BONE, pen(INK, 5), 8)
            words, size = (self.take.total, 72) if totalled else (self.take.tag, 40)
            text(painter, inset(label, 16, 0), words, size, INK, Face.HEADING, CENTRE)

    def _verdict(self, painter: QPainter, rect: QRectF, since: float) -> None:
        if since < 0:
            return
        landed = self.take.run.ending is RunEnding.LANDED
        badge = QRectF(rect.width() - 390, 500 if is_upright(rect) else 170, 300, 300)
        with slapped(painter, badge, since, 9 if landed else -9):
            for drop, colour in ((10, INK), (0, SUN if landed else DANGER)):
                with placed(painter, badge.center().x() + drop, badge.center().y() + drop, 1.55, since * 14):
                    shape(painter, _BURST, colour, 0)
            text(painter, inset(badge, 48), self.take.verdict, 108, INK, Face.HEADING, CENTRE)
