"""A `Bulletin` in the stream's cards. Any game can be streamed with one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.controls import panel
from osrad_desktop.art.dice.die import Finish, Pose, paint_still
from osrad_desktop.art.dice.solids import resting
from osrad_desktop.art.dice.tray import paint_tray
from osrad_desktop.art.draw import CENTRE, band, paragraph, saved, text
from osrad_desktop.art.stream_cards import paint_caption, paint_masthead
from osrad_desktop.art.theme import BONE, DIM, INK, PANEL, Face, faded
from osrad_desktop.play.lines import Line
from osrad_desktop.play.obs_files import obs_files
from osrad_desktop.play.referee import Bulletin, Card
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import DiceOut, DicePlaces, Footage, Highlight, StillLayer, fit, rect_of, within
from osrad_desktop.ui.kit.pieces import Paint
from osrad_desktop.ui.kit.sheet import grid
from osrad_desktop.ui.referee.journal import paint_recent, tint_of

_MOST_CARDS = 8


class BulletinMoment(NamedTuple):
    """`game` is the name that it is listed under, and `title` what the table calls this one."""

    game: str
    game_title: str
    cover: Paint
    title: str
    bulletin: Bulletin
    recent: tuple[Line, ...] = ()
    dice: DiceOut | None = None
    close_up: Footage | None = None
    highlight: Highlight | None = None

    @property
    def crew_size(self) -> int:
        return min(_MOST_CARDS, len(self.bulletin.cards))

    def files(self) -> dict[str, str]:
        moment, who, doing, gauges, cards = self.bulletin
        result = self.recent[-1].text if self.recent else ""
        scores = "\n".join(f"{card.name}: {card.status}" for card in cards)
        texts = who, doing, result, scores, "\n".join(map(" ".join, gauges)), self.title
        facts = {"game": self.game, "title": self.title, "moment": moment, "who": who, "doing": doing}
        cast = [{"name": card.name, "status": card.status} for card in cards]
        return obs_files(texts, {**facts, "result": result, "gauges": dict(gauges), "cards": cast})

    def scene(self, whole: Rect) -> StillLayer:
        return StillLayer(whole, _paint_dimmed, (self.cover,))

    def masthead(self, card: Rect) -> Iterator[StillLayer]:
        yield StillLayer(card, panel)
        data = self.title, self.game_title, self.bulletin.moment, ""
        yield StillLayer(card, paint_masthead, data, fit(card, 600, 92))

    def clocks(self, card: Rect) -> Iterator[StillLayer]:
        gauges = self.bulletin.gauges or (("Now", self.bulletin.moment),)
        yield StillLayer(card, panel)
        across = len(gauges) if card[2] > 3 * card[3] else 1
        for gauge, cell in zip(gauges, grid(card, across, len(gauges) // across, 0), strict=True):
            yield StillLayer(cell, _paint_gauge, gauge, fit(cell, 220, 84))

    def street(self, card: Rect) -> Iterator[StillLayer]:
        yield StillLayer(card, self.cover)

    def caption(self, card: Rect) -> Iterator[StillLayer]:
        moment, who, doing, *_ = self.bulletin
        yield StillLayer(card, paint_caption, ((who, doing, moment),), max(1, fit(card, 700, 200)))

    def table(self, card: Rect, places: DicePlaces | None) -> Iterator[StillLayer]:
        yield StillLayer(card, panel)
        room = within(rect_of(places.area), 8) if places else within(card, 24)
        yield StillLayer(room, paint_recent, (self.recent,), 1.4)
        if places:
            yield StillLayer(rect_of(places.tray), paint_tray, (), places.scale)

    def crew(self, cards: Sequence[Rect], scale: float) -> Iterator[StillLayer]:
        cast = self.bulletin.cards
        if len(cast) > _MOST_CARDS:
            rest = cast[_MOST_CARDS - 1 :]
            cast = (*cast[: _MOST_CARDS - 1], Card(f"{len(rest)} more", ", ".join(one.name for one in rest)))
        return (StillLayer(card, _paint_card, (one,), scale) for one, card in zip(cast, cards, strict=True))


def _paint_dimmed(painter: QPainter, rect: QRectF, paint: Paint) -> None:
    with saved(painter):
        paint(painter, rect)
    painter.fillRect(rect, faded(INK, 0.7))


def _paint_gauge(painter: QPainter, rect: QRectF, name: str, value: str) -> None:
    middle = rect.height() / 2
    text(painter, band(rect, middle - 36, 26, 6, 6), name.upper(), 18, DIM, Face.BOLD, CENTRE)
    text(painter, band(rect, middle - 10, 46, 6, 6), value, 28, BONE, Face.HEADING, CENTRE)


def _paint_card(painter: QPainter, rect: QRectF, card: Card) -> None:
    colour = tint_of(card.tint)
    left = 116 if card.sides else 30
    painter.fillRect(rect, PANEL)
    painter.fillRect(QRectF(0, 0, 12, rect.height()), colour)
    if card.sides:
        pose = Pose(64, rect.height() / 2, 64, resting(card.sides, card.sides))
        paint_still(painter, pose, card.sides, Finish(colour.name()))
    text(painter, band(rect, 8, 50, left, 14), card.name, 34, BONE, Face.MARKER)
    paragraph(painter, band(rect, 60, rect.height() - 66, left, 14), card.status, 24, DIM)
