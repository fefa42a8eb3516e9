"""The stream's whole picture: the canvas, and the dice and the skater that move over it."""

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QRegion, QTransform

from osrad_desktop.art.draw import inset, saved
from osrad_desktop.art.osrad.city.street import close_up_frame
from osrad_desktop.art.osrad.tricks.run import paint_run, run_bounds
from osrad_desktop.ui.dice.mat import Die, Mat
from osrad_desktop.ui.osrad.turn.close_up import Shot
from osrad_desktop.ui.referee.screen import RefereeScreen
from osrad_desktop.ui.stream.canvas import Canvas
from osrad_desktop.ui.stream.choices import Choices
from osrad_desktop.ui.stream.layers import film_still, play_still, title_still
from osrad_desktop.ui.stream.plans import plan_of, whole_of
from osrad_desktop.ui.stream.referee import refereed_still, top_of_refereed
from osrad_desktop.ui.stream.table import TableTop
from osrad_desktop.ui.stream.table_layers import top_of
from osrad_desktop.ui.stream.view import View

if TYPE_CHECKING:
    from osrad_desktop.ui.osrad.ending.playback import Playback

# What moves keeps this far inside its card, clear of the rounded corners.
_RIM = 7


class StreamPicture:
    def __init__(self, choices: Choices) -> None:
        self.canvas = Canvas(choices)
        self.plan = plan_of(choices.layout, choices.upright)
        self._whole = whole_of(choices.upright)
        self.top: TableTop | None = None
        self._mat: Mat | None = None
        self._shot: Shot | None = None
        # For each die: how it looked when it was last placed, what maps it here, and the pixels that it touches.
        self._dice: list[tuple[Die, object, QTransform, QRect]] = []
        self._run: tuple[object, QRect] = None, QRect()
        self._film: Playback | None = None
        # So many of the mat's dice lie on a referee's table, and are shown on cards instead.
        self._lying = 0

    def show(self, view: View | None, shot: Shot | None, film: "Playback | None" = None) -> QRegion:
        """Returns what has changed, as `move` does. A film takes the place of the play, in a layout with a screen."""
        self._film = film if self.plan.screen else None
        self._lying = 0
        if self._film:
            self.top = self._mat = self._shot = None
            return self.move()
        self.top = top_of(self.plan.table, view) if view and self.plan.table else None
        self._mat = view.stage.mat if view else None
        self._shot = shot if view and self.plan.screen else None
        still = (
            play_still(self.plan, self._whole, view, self.top, shot) if view else title_still(self.plan, self._whole)
        )
        return self.canvas.show(still) + self.move(afresh=True)

    def show_refereed(self, screen: RefereeScreen[Any]) -> QRegion:
        self._film = None
        self._shot = None
        self._mat = screen.tray.mat
        self._lying = screen.tray.lying
        self.top = top_of_refereed(self.plan.table, screen) if self.plan.table else None
        return self.canvas.show(refereed_still(self.plan, self._whole, screen, self.top)) + self.move(afresh=True)

    def move(self, afresh: bool = False) -> QRegion:
        dirty = QRegion(self._move_dice(afresh)) + self._move_skater()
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
        if self._mat and self.top:
            for index, die in enumerate(self._mat.dice[self._lying :], self._lying):
                look = (die.pose, die.rest, die.loose, index == self._mat.lit)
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

    def _move_skater(self) -> QRect:
        shot = self._shot
        (moment, before) = self._run
        if moment == (now := shot and (shot, shot.seconds)):
            return QRect()
        pixels = QRect()
        if shot and self.plan.screen:
            pixels = self._pixels(close_up_frame(QRectF(*self.plan.screen)).mapRect(run_bounds(shot.run, shot.seconds)))
        self._run = now, pixels
        return before | pixels

    def _pixels(self, area: QRectF) -> QRect:
        zoom = self.canvas.zoom
        return QRectF(area.topLeft() * zoom, area.size() * zoom).toAlignedRect().adjusted(-2, -2, 2, 2)

    def _paint_moving(self, area: QRect, painter: QPainter) -> None:
        design = painter.transform()
        if self._shot and self.plan.screen and area.intersects(self._run[1]):
            with saved(painter):
                painter.setClipRect(inset(QRectF(*self.plan.screen), _RIM))
                painter.setTransform(close_up_frame(QRectF(*self.plan.screen)), True)
                paint_run(painter, self._shot.run, self._shot.seconds)
        dice = [(die, place) for die, _, place, pixels in self._dice if area.intersects(pixels)]
        if dice and self._mat and self.top:
            painter.setClipRect(inset(self.top.card, _RIM))
            dice.sort(key=lambda pair: (pair[0].pose.lift, pair[0].rest.level, pair[0].pose.x + pair[0].pose.y))
            for die, place in dice:
                painter.setTransform(place * design)
                self._mat.paint_dice(painter, [die])
