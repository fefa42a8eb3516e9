"""A `Bulletin` in the stream's cards. Any game can be streamed with one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from osrad_desktop.art.controls import panel
from osrad_desktop.art.dice.die import Finish, Pose, paint_still
from osrad_desktop.art.dice.solids import resting
from osrad_desktop.art.dice.tray import paint_tray
from osrad_desktop.art.draw import CENTRE, band, inset, paragraph, paragraph_height, rect_of, text, text_width
from osrad_desktop.art.stream_cards import paint_masthead
from osrad_desktop.art.theme import BONE, DIM, PANEL, SUN, Face, font
from osrad_desktop.play.lines import Line
from osrad_desktop.play.obs_files import obs_files
from osrad_desktop.play.referee import Bulletin, Card, fewer_cards
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import DiceOut, DicePlaces, Footage, Highlight, StillLayer, fit, within
from osrad_desktop.ui.kit.pieces import Paint
from osrad_desktop.ui.kit.sheet import equal_cells
from osrad_desktop.ui.referee.journal import paint_recent, tint_of
from osrad_desktop.ui.referee.tableau import Tableau, paint_dimmed, paint_tableau

# More would not be read on a phone.
_MOST_CARDS = 6
# From this height up, it has room for the game's names too.
_TALL_MASTHEAD = 150
# It makes the journal's lines large enough for a phone.
_JOURNAL_SCALE = 2.1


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
    tableau: Tableau | None = None

    @property
    def crew_size(self) -> int:
        return len(fewer_cards(self.bulletin.cards, _MOST_CARDS))

    def files(self) -> dict[str, str]:
        moment, who, doing, gauges, cards = self.bulletin
        result = self.recent[-1].text if self.recent else ""
        scores = "\n".join(f"{card.name}: {card.status}" for card in cards)
        texts = who, doing, result, scores, "\n".join(map(" ".join, gauges)), self.title
        facts = {"game": self.game, "title": self.title, "moment": moment, "who": who, "doing": doing}
        cast = [{"name": card.name, "status": card.status} for card in cards]
        return obs_files(texts, {**facts, "result": result, "gauges": dict(gauges), "cards": cast})

    def scene(self, whole: Rect) -> StillLayer:
        return StillLayer(whole, paint_dimmed, (self.tableau.backdrop if self.tableau else (self.cover,),))

    def masthead(self, card: Rect) -> Iterator[StillLayer]:
        yield StillLayer(card, panel)
        if card[3] < _TALL_MASTHEAD:
            yield StillLayer(card, _paint_moment, (self.bulletin.moment,), fit(card, 460, 92))
        else:
            data = self.title, self.game_title, self.bulletin.moment, ""
            yield StillLayer(card, paint_masthead, data, fit(card, 600, 92))

    def clocks(self, card: Rect) -> Iterator[StillLayer]:
        gauges = self.bulletin.gauges or (("Now", self.bulletin.moment),)
        yield StillLayer(card, panel)
        across = len(gauges) if card[2] > 3 * card[3] else 1
        for gauge, cell in zip(gauges, equal_cells(card, across, len(gauges) // across, 0), strict=True):
            yield StillLayer(cell, _paint_gauge, gauge, fit(cell, 290, 100))

    def street(self, card: Rect) -> Iterator[StillLayer]:
        yield StillLayer(card, paint_tableau, (self.tableau,)) if self.tableau else StillLayer(card, self.cover)

    def caption(self, card: Rect) -> Iterator[StillLayer]:
        yield StillLayer(card, _paint_doing, (self.bulletin.who, self.bulletin.doing), max(1, fit(card, 900, 220)))

    def table(self, card: Rect, places: DicePlaces | None) -> Iterator[StillLayer]:
        yield StillLayer(card, panel)
        room = within(rect_of(places.area), 8) if places else within(card, 24)
        yield StillLayer(room, paint_recent, (self.recent,), _JOURNAL_SCALE)
        if places:
            yield StillLayer(rect_of(places.tray), paint_tray, (), places.scale)

    def crew(self, cards: Sequence[Rect], scale: float) -> Iterator[StillLayer]:
        cast = fewer_cards(self.bulletin.cards, _MOST_CARDS)
        return (StillLayer(card, _paint_card, (one, scale), scale) for one, card in zip(cast, cards, strict=True))


def _paint_moment(painter: QPainter, rect: QRectF, moment: str) -> None:
    text(painter, inset(rect, 22, 0), moment, 48, SUN, Face.HEADING)


def _paint_gauge(painter: QPainter, rect: QRectF, name: str, value: str) -> None:
    middle = rect.height() / 2
    text(painter, band(rect, middle - 48, 48, 6, 6), name, 42, DIM, Face.BOLD, CENTRE)
    text(painter, band(rect, middle - 2, 50, 6, 6), value, 46, BONE, Face.BOLD, CENTRE)


def _paint_doing(painter: QPainter, rect: QRectF, who: str, doing: str) -> None:
    painter.fillRect(rect, PANEL)
    painter.fillRect(QRectF(0, 0, 12, rect.height()), SUN)
    words = rect.adjusted(34, 6, -22, -6)
    tall = min(words.height() - 62, paragraph_height(doing, words.width(), 54, Face.BOLD))
    top = (words.height() - 62 - tall) / 2
    text(painter, band(words, top, 62, 0, 0), who, 52, SUN, Face.MARKER)
    paragraph(painter, band(words, top + 62, tall, 0, 0), doing, 54, BONE, Face.BOLD)


def _paint_card(painter: QPainter, rect: QRectF, card: Card, scale: float) -> None:
    colour = tint_of(card.tint)
    with_die = card.sides and rect.width() > 520
    left = 116 if with_die else 24
    painter.fillRect(rect, PANEL)
    painter.fillRect(QRectF(0, 0, 12, rect.height()), colour)
    if with_die:
        pose = Pose(64, rect.height() / 2, 64, resting(card.sides, card.sides))
        paint_still(painter, pose, card.sides, Finish(colour.name()))
    top = rect.height() / 2 - 56
    _paint_cut(painter, band(rect, top, 58, left, 10), card.name, 48, colour, scale)
    line = band(rect, top + 56, 54, left, 10)
    fits = text_width(card.status, Face.BOLD, 44) <= line.width() * 1.25
    _paint_cut(painter, line, card.status if fits else card.status.split(" · ")[0], 44, BONE, scale)


def _paint_cut(painter: QPainter, rect: QRectF, words: str, size: int, colour: QColor, scale: float) -> None:
    """Words that would shrink too far for a phone are cut short instead."""
    room = rect.width() * 1.25 * max(1, scale)
    kept = QFontMetricsF(font(Face.BOLD, size)).elidedText(words, Qt.TextElideMode.ElideRight, room)
    text(painter, rect, kept, size, colour, Face.BOLD)
