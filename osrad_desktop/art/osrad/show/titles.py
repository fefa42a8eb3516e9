"""What is written over a shot: the trick's name and the words, the score, the dice and the verdict."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from osrad_desktop.art.dice.die import Finish, Pose, paint_still
from osrad_desktop.art.dice.solids import resting
from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, box, inset, paragraph_height, pen, saved, text, text_width
from osrad_desktop.art.osrad.show.camera import eased, is_upright, safe_area
from osrad_desktop.art.osrad.show.lettering import letter, slapped
from osrad_desktop.art.osrad.show.plates import Box, Lens, plate
from osrad_desktop.art.osrad.show.tally import Count
from osrad_desktop.art.theme import BONE, DANGER, INK, SUN, TEAL, Face, faded
from osrad_desktop.engine.osrad.book import Move

_UNLIT = Finish("#5a5472", "#211e2e", 0.1)
_MARGIN = 50
_SCORE = 330
_SMALLEST = 28
_DIE = 100
_PITCH = 1.26


class Titles(NamedTuple):
    """Paints on a picture at least 1000 wide and 520 high, at `sharpness` pixels to the unit."""

    painter: QPainter
    rect: QRectF
    sharpness: float

    @property
    def _upright(self) -> bool:
        return is_upright(self.rect)

    @property
    def _top(self) -> float:
        return safe_area(self.rect).top() + (12 if self._upright else 28)

    @property
    def _foot(self) -> float:
        return safe_area(self.rect).bottom() - (20 if self._upright else 0)

    def _size(self, usual: int) -> int:
        """Small print is set larger for a phone."""
        return round(usual * 1.4) if self._upright else usual

    def _letter(
        self, rect: QRectF, words: str, size: int, colour: QColor, face: Face, align: Qt.AlignmentFlag = LEFT
    ) -> None:
        letter(self.painter, rect, words, size, colour, face, align, self.sharpness)

    def heading(self, trick: str, age: float, words: str, words_age: float, *, quoted: bool) -> None:
        """Each slides in, and is not there while its age is negative."""
        width = min(1400, self.rect.width() - _SCORE - 2 * _MARGIN)
        size = max(62 if self._upright else 48, min(76, int(76 * width / (text_width(trick, Face.HEADING, 76) + 10))))
        name = QRectF(_MARGIN, self._top, width, paragraph_height(trick, width, size, Face.HEADING) + 2)
        self._slide(name, age, trick, size, BONE, Face.HEADING)
        if not words:
            return
        words, face, colour = (f"“{words}”", Face.MARKER, SUN) if quoted else (words, Face.BOLD, BONE)
        size = 52 if self._upright else 44
        while size > _SMALLEST and paragraph_height(words, width, size, face) > (260 if self._upright else 110):
            size -= 2
        under = QRectF(_MARGIN, name.bottom(), width, paragraph_height(words, width, size, face) + 2)
        if words_age > 0:
            # The sky can be as bright as the words.
            strip = under.adjusted(-14, 0, 14 - max(0, width - text_width(words, face, size)), 4)
            self.painter.fillRect(strip.translated(_slid(under, words_age), 0).toRect(), faded(INK, 0.62))
        self._slide(under, words_age, words, size, colour, face)

    def _slide(self, rect: QRectF, age: float, words: str, size: int, colour: QColor, face: Face) -> None:
        if age > 0:
            self._letter(rect.translated(_slid(rect, age), 0), words, size, colour, face)

    def score(self, count: Count, age: float) -> None:
        line = len(count.parts) > 1
        column = QRectF(self.rect.width() - _MARGIN - _SCORE, self._top, _SCORE, self._size(44))
        heading = "Line lost" if line and count.lost else "The line" if line else "Points"
        self._letter(column, heading.upper(), self._size(30), BONE, Face.BOLD, RIGHT)
        number = QRectF(column.x(), column.bottom() - 26 - 14 * (1 - eased(age / 0.14)), _SCORE, 204)
        self._letter(number, str(count.points), 150, DANGER if count.lost else SUN, Face.HEADING, RIGHT)
        rows = [(" + ".join(map(str, count.parts)), BONE)] if line and not count.lost else []
        rows += [(bonus, TEAL) for bonus in count.bonuses if count.at >= 0]
        for row, (words, colour) in enumerate(rows):
            place = column.translated(0, column.height() + 146 + self._size(42) * row)
            self._letter(place, words, self._size(34), colour, Face.BOLD, RIGHT)

    def dice(
        self, moves: tuple[Move, ...], lit: int, age: float, colour: str, missing: int | None, own: Finish
    ) -> None:
        """So many are `lit`, the last of them for `age`. One that is `missing` is crossed out."""
        painter = self.painter
        size = min(_DIE, round(min(self.rect.width() - 2 * _MARGIN, 960) / len(moves) / _PITCH))
        lens = Lens(self.sharpness)
        y = self._foot - 116
        tray = (0, -size * 0.72, size * (_PITCH * len(moves) + 0.24), size * 1.3 + self._size(46))
        plate(lens, tray, _paint_tray, tray).draw(painter, _MARGIN - size * 0.2, y)
        for die, move in enumerate(moves):
            x = _MARGIN + size * (_PITCH * die + 0.55)
            now = die == lit - 1 and missing is None
            if now:
                plate(lens, (-size, -size, 2 * size, 2 * size), _paint_glow, size).draw(painter, x, y)
            waiting = own if die < lit and die != missing else _UNLIT._replace(pip=own.pip)
            finish = Finish(colour, pip=own.pip) if now else waiting
            rise = 8 + 16 * (1 - eased(age / 0.18)) if now else 0
            paint_still(painter, Pose(x, y - rise, size, resting(6, move.face)), 6, finish, BONE if now else None)
            if die == missing:
                plate(lens, (-size, -size, 2 * size, 2 * size), _paint_cross, size).draw(painter, x, y)
            if now or die == missing:
                words = move.label if now else f"no {move.face}"
                width = text_width(words, Face.BOLD, self._size(_SMALLEST)) + 8
                label = QRectF(max(16, x - width / 2), y + size * 0.58, width, self._size(42))
                self._letter(label, words, self._size(_SMALLEST), BONE, Face.BOLD, CENTRE)

    def slate(self, name: str, colour: str, where: str) -> None:
        """Over the dice."""
        width = min(self.rect.width() - 2 * _MARGIN, 1300)
        large = self._size(36)
        small = self._size(_SMALLEST)
        line = QRectF(_MARGIN, self._foot - 188 - self._size(56), width, self._size(56))
        self._letter(line, name, large, QColor(colour), Face.MARKER)
        taken = text_width(name, Face.MARKER, large) + 24
        beside = line.adjusted(taken, 0, 0, 0)
        fits = text_width(where, Face.BOLD, small) < beside.width()
        above = line.adjusted(0, -self._size(66), 0, -self._size(44))
        self._letter(beside if fits else above, where, small, BONE, Face.BOLD)

    def verdict(self, word: str, age: float, *, landed: bool) -> None:
        if age < 0:
            return
        width = round(text_width(word, Face.HEADING, 64)) + 64
        up = 350 if self._upright else 300 if self.rect.width() < 1500 else 190 if self.rect.height() > 900 else 90
        middle = QPointF(self.rect.width() - _MARGIN - width / 2, self._foot - min(up, self.rect.height() / 3))
        stamp = plate(
            Lens(self.sharpness, tilt=-6), (-width / 2, -52, width + 8, 112), _paint_stamp, word, width, landed
        )
        with slapped(self.painter, QRectF(middle, middle), age, -6):
            stamp.draw(self.painter, middle.x(), middle.y())

    def bars(self, share: float) -> None:
        """They close in for slow motion."""
        height = self.rect.height() * 0.075 * eased(share)
        with saved(self.painter):
            self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            for top in (0, self.rect.height() - height):
                self.painter.fillRect(QRectF(0, top, self.rect.width(), height), INK)

    def odds(self, words: str, age: float) -> None:
        width = text_width(words, Face.MARKER, self._size(40)) + 12
        right = self.rect.width() - _MARGIN + (width + _MARGIN) * (1 - eased(age / 0.22))
        place = QRectF(right - width, self._top + self._size(236), width, self._size(64))
        self._letter(place, words, self._size(40), SUN, Face.MARKER, RIGHT)


def _slid(rect: QRectF, age: float) -> float:
    return -(rect.right() + 20) * (1 - eased(age / 0.22))


def _paint_tray(painter: QPainter, place: Box) -> None:
    box(painter, QRectF(*place), faded(INK, 0.78), radius=20)


def _paint_glow(painter: QPainter, size: int) -> None:
    glow = QRadialGradient(0, 0, size)
    glow.setStops([(0.45, faded(SUN, 0.9)), (1, faded(SUN, 0))])
    painter.fillRect(QRectF(-size, -size, 2 * size, 2 * size), glow)


def _paint_cross(painter: QPainter, size: int) -> None:
    arm = size * 0.42
    for colour, width in ((INK, 20), (DANGER, 12)):
        painter.setPen(pen(colour, width))
        for way in (-arm, arm):
            painter.drawLine(QPointF(-arm, -way), QPointF(arm, way))


def _paint_stamp(painter: QPainter, word: str, width: int, landed: bool) -> None:
    stamp = QRectF(-width / 2, -52, width, 104)
    box(painter, stamp.translated(7, 8), INK, radius=14)
    box(painter, stamp, TEAL if landed else DANGER, pen(BONE, 4), radius=14)
    text(painter, inset(stamp, 14, 0), word, 64, INK, Face.HEADING, CENTRE)
