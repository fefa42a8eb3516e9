"""A refereed game on the stream, in the cards that OSRad's layouts leave for it."""

from collections.abc import Iterator, Sequence
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.controls import panel
from osrad_desktop.art.covers import paint_cover
from osrad_desktop.art.dice.die import Finish, Pose, paint_still
from osrad_desktop.art.dice.solids import resting
from osrad_desktop.art.dice.tray import paint_tray
from osrad_desktop.art.draw import CENTRE, band, paragraph, text
from osrad_desktop.art.osrad.panels.stream_cards import paint_caption, paint_masthead
from osrad_desktop.art.theme import BONE, DIM, INK, PANEL, SUN, Face, faded
from osrad_desktop.play.obs_files import obs_files
from osrad_desktop.play.referee import Card
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import grid
from osrad_desktop.ui.referee.screen import RefereeScreen, paint_recent, tint_of
from osrad_desktop.ui.stream.canvas import Layer, Still
from osrad_desktop.ui.stream.layers import crew_cells
from osrad_desktop.ui.stream.plans import Plan, fit, within
from osrad_desktop.ui.stream.table import TableTop, rect_of

_MOST_CARDS = 8


def files_of_refereed(screen: RefereeScreen[Any]) -> dict[str, str]:
    moment, who, doing, gauges, cards = screen.game.bulletin(screen.shown)
    result = screen.lines[-1].text if screen.lines else ""
    scores = "\n".join(f"{card.name}: {card.status}" for card in cards)
    texts = who, doing, result, scores, "\n".join(map(" ".join, gauges)), screen.shown.title
    facts = {"game": screen.game.name, "title": screen.shown.title, "moment": moment, "who": who, "doing": doing}
    cast = [{"name": card.name, "status": card.status} for card in cards]
    return obs_files(texts, {**facts, "result": result, "gauges": dict(gauges), "cards": cast})


def top_of_refereed(card: Rect, screen: RefereeScreen[Any]) -> TableTop | None:
    tray = screen.tray
    return TableTop(card, tray.mat.tray, QRectF(), False) if len(tray.mat.dice) > tray.lying else None


def refereed_still(plan: Plan, whole: Rect, screen: RefereeScreen[Any], top: TableTop | None) -> Still:
    game = screen.game
    state = screen.shown
    layers = list[Layer]()
    moment, who, doing, gauges, cards = game.bulletin(state)
    if rect := plan.masthead:
        layers += [
            Layer(rect, panel),
            Layer(rect, paint_masthead, (state.title, game.title, moment, ""), fit(rect, 600, 92)),
        ]
    if plan.clocks:
        layers += _gauges(plan.clocks, gauges or (("Now", moment),))
    if plan.street:
        layers.append(Layer(plan.street, paint_cover, (game.name,)))
    if rect := plan.caption:
        layers.append(Layer(rect, paint_caption, (None, SUN, (who, doing, moment), None), max(1, fit(rect, 700, 200))))
    if rect := plan.table:
        room = within(rect_of(top.area), 8) if top else within(rect, 24)
        layers += [Layer(rect, panel), Layer(room, paint_recent, (tuple(screen.lines[-8:]),), 1.4)]
    if top:
        layers.append(Layer(rect_of(top.tray), paint_tray, (), top.scale))
    crew = list(_cards(plan.crew, cards)) if plan.crew and cards else []
    fixed = filter(None, (plan.masthead, plan.clocks, plan.street, plan.caption, plan.table))
    return Still(Layer(whole, _paint_scene, (game.name,)), [*fixed, *(card.rect for card in crew)], layers + crew)


def _paint_scene(painter: QPainter, rect: QRectF, game: str) -> None:
    paint_cover(painter, rect, game)
    painter.fillRect(rect, faded(INK, 0.7))


def _paint_gauge(painter: QPainter, rect: QRectF, name: str, value: str) -> None:
    middle = rect.height() / 2
    text(painter, band(rect, middle - 36, 26, 6, 6), name.upper(), 18, DIM, Face.BOLD, CENTRE)
    text(painter, band(rect, middle - 10, 46, 6, 6), value, 28, BONE, Face.HEADING, CENTRE)


def _gauges(rect: Rect, gauges: Sequence[tuple[str, str]]) -> Iterator[Layer]:
    yield Layer(rect, panel)
    across = len(gauges) if rect[2] > 3 * rect[3] else 1
    for gauge, cell in zip(gauges, grid(rect, across, len(gauges) // across, 0), strict=True):
        yield Layer(cell, _paint_gauge, gauge, fit(cell, 220, 84))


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


def _cards(room: Rect, cards: Sequence[Card]) -> Iterator[Layer]:
    if len(cards) > _MOST_CARDS:
        rest = cards[_MOST_CARDS - 1 :]
        cards = [*cards[: _MOST_CARDS - 1], Card(f"{len(rest)} more", ", ".join(card.name for card in rest))]
    cells, scale = crew_cells(room, len(cards))
    return (Layer(cell, _paint_card, (card,), scale) for card, cell in zip(cards, cells, strict=True))
