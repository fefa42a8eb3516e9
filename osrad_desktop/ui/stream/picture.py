"""The stream's whole picture: the canvas, and the dice and the footage that move over it."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from PySide6.QtCore import QRect, QRectF, QSizeF
from PySide6.QtGui import QPainter, QRegion, QTransform

from osrad_desktop.art.draw import inset
from osrad_desktop.ui.dice.mat import Die
from osrad_desktop.ui.kit.moment import Footage, LiveMoment, Screening, replay_places
from osrad_desktop.ui.stream.canvas import Canvas
from osrad_desktop.ui.stream.choices import Choices
from osrad_desktop.ui.stream.plans import plan_for, whole_for
from osrad_desktop.ui.stream.signs import sign_still
from osrad_desktop.ui.stream.stills import film_still, play_still, screen_for, title_still
from osrad_desktop.ui.stream.table import TableTop

# What moves keeps this far inside its card, clear of the rounded corners.
_RIM = 7


class MovingDice(Protocol):
    dice: list[Die]

    def paint_dice(self, painter: QPainter, dice: Sequence[Die]) -> None: ...


class StreamPicture:
    def __init__(self, choices: Choices, mat: MovingDice) -> None:
        self.canvas = Canvas(choices)
        self._choices = choices
        self.plan = plan_for(choices)
        self._whole = whole_for(choices)
        self.top: TableTop | None = None
        self._mat = mat
        self._footage: Footage | None = None
        self._screen = QRectF()
        # For each die: how it looked when it was last placed, what maps it here, and the pixels that it touches.
        self._dice: list[tuple[Die, object, QTransform, QRect]] = []
        self._run: tuple[object, QRect] = None, QRect()
        self._film: Screening | None = None

    def show(self, moment: LiveMoment | None, footage: Footage | None, film: Screening | None) -> QRegion:
        """Returns what has changed, as `move` does. A film takes the place of the play, in a layout with a screen."""
        plan = self.plan
        self._film = film if plan.screen else None
        self._footage = None
        self.top = None
        if self._film:
            return self.move()
        if sign := sign_still(self._choices, moment):
            return self.canvas.show(sign) + self.move(afresh=True)
        if moment:
            if footage and (screen := screen_for(plan, moment, footage)):
                self._footage = footage
                self._screen = QRectF(*(screen if footage is moment.close_up else replay_places(screen)[1]))
            self.top = TableTop(plan.table, moment.dice) if plan.table and moment.dice else None
            still = play_still(plan, self._whole, moment, self.top.places if self.top else None, footage)
        else:
            still = title_still(plan, self._whole)
        return self.canvas.show(still) + self.move(afresh=True)

    def footage_sizes(self) -> list[QSizeF]:
        """In pixels: live, and in a replay."""
        screens = filter(None, (self.plan.big_screen, self.plan.screen and replay_places(self.plan.screen)[1]))
        return [inset(QRectF(*screen), _RIM).size() * self.canvas.zoom for screen in screens]

    def move(self, afresh: bool = False) -> QRegion:
        dirty = QRegion(self._move_dice(afresh)) + self._move_footage()
        if self._film:
            dirty += self.canvas.show(film_still(self.plan, self._whole, self._film))
        return dirty

    def paint(self, painter: QPainter, area: QRect) -> None:
        self.canvas.paint(painter, area, partial(self._paint_moving, area))

    def _move_dice(self, afresh: bool) -> QRect:
        """Painting is quickest into one plain rectangle, so those of dice that move together are merged."""
        before = {id(placed[0]): placed for placed in self._dice}
        self._dice = []
        dirty = QRect()
        if self.top:
            for die in self._mat.dice[self.top.hidden :]:
                look = (die.pose, die.rest, die.loose)
                old = before.pop(id(die), None)
                same = old is not None and old[1] == look
                place = old[2] if old and same and not afresh else self.top.place(die.pose)
                if old and same and place == old[2]:
                    self._dice.append(old)
                else:
                    self._dice.append((die, look, place, self._pixels(place.mapRect(die.pose.bounds))))
                    dirty |= self._dice[-1][3] | (old[3] if old else QRect())
        for *_, pixels in before.values():
            dirty |= pixels
        return dirty

    def _move_footage(self) -> QRect:
        footage = self._footage
        placed_at, before = self._run
        if placed_at == (now := footage and (footage, footage.seconds)):
            return QRect()
        pixels = self._pixels(self._screen) if footage else QRect()
        self._run = now, pixels
        return before | pixels

    def _pixels(self, area: QRectF) -> QRect:
        zoom = self.canvas.zoom
        return QRectF(area.topLeft() * zoom, area.size() * zoom).toAlignedRect().adjusted(-2, -2, 2, 2)

    def _paint_moving(self, area: QRect, painter: QPainter) -> None:
        design = painter.transform()
        if self._footage and area.intersects(self._run[1]):
            self._footage.paint(painter, inset(self._screen, _RIM))
        if self._footage and self.top and self._screen.contains(self.top.card):
            return
        dice = [(die, place) for die, _, place, pixels in self._dice if area.intersects(pixels)]
        if dice and self.top:
            painter.setClipRect(inset(self.top.card, _RIM))
            dice.sort(key=lambda pair: (pair[0].pose.lift, pair[0].rest.level, pair[0].pose.x + pair[0].pose.y))
            for die, place in dice:
                painter.setTransform(place * design)
                self._mat.paint_dice(painter, [die])
