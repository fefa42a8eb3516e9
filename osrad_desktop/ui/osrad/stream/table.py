"""What is on the table's card: the dice's furniture, or with no dice out, the story so far."""

from collections.abc import Generator, Iterator

from PySide6.QtCore import QRectF

from osrad_desktop.art.dice.tray import paint_tray
from osrad_desktop.art.draw import rect_of
from osrad_desktop.art.osrad.casting import colour_of, face_of
from osrad_desktop.art.osrad.panels import deck
from osrad_desktop.art.osrad.panels.attempt_panel import paint_verdict
from osrad_desktop.art.osrad.panels.grid import cell_rect, links, paint_area, paint_badge, paint_grid, paint_link
from osrad_desktop.art.osrad.panels.stream_callers import CALLERS_HEIGHT, paint_callers
from osrad_desktop.art.osrad.panels.stream_table import (
    TWO_LINES,
    Votes,
    paint_need,
    paint_option,
    paint_sequence,
    paint_story,
)
from osrad_desktop.art.osrad.tricks.skateboard import deck_of
from osrad_desktop.art.theme import DANGER, SUN, TEAL
from osrad_desktop.engine.osrad.state import Attempt, Spot
from osrad_desktop.engine.record import count
from osrad_desktop.play.chat import Tally
from osrad_desktop.play.osrad.broadcast import QuoteShown, Report, Shown
from osrad_desktop.play.osrad.card_words import clip_names
from osrad_desktop.play.osrad.placing import badge_cell
from osrad_desktop.play.osrad.stakes import BoardShown, Option, OptionsShown, standings
from osrad_desktop.play.osrad.suggest import GRID
from osrad_desktop.play.osrad.words import working
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import DicePlaces, StillLayer, fit, within
from osrad_desktop.ui.kit.sheet import equal_cells

_STORY_HEIGHT = 230


def dice_layers(places: DicePlaces, report: Report) -> Iterator[StillLayer]:
    tray = places.tray
    area = rect_of(places.area)
    scale = places.scale
    yield StillLayer(rect_of(tray), paint_tray, (), scale)
    if isinstance(board := report.on_table, BoardShown):
        yield from _deck(area, report, board, scale)
        # The window keeps its dice out of this corner of the tray.
        tall = min(90 * scale, tray.height() * 0.4)
        yield from _need((tray.x() + 14, tray.bottom() - tall - 16, tray.width() * 0.34, tall), board)
        if board.judged and (result := report.result):
            stamp = (tray.right() - 340 * scale, tray.top() - 60 * scale, 330 * scale, 150 * scale)
            yield StillLayer(stamp, paint_verdict, (result.word, TEAL if result.landed else DANGER), scale, over=True)
    elif report.on_table is Shown.GRID:
        yield from _grid(places, report.spot)
    else:
        yield _story(area, report)


def _deck(area: Rect, report: Report, board: BoardShown, scale: float) -> Iterator[StillLayer]:
    ridden = None if report.rider is None else deck_of(face_of(report.state, report.rider))
    yield StillLayer(area, deck.paint_deck, (deck.BIG, ridden), scale)
    yield StillLayer(area, paint_sequence, (board,), scale)


def _need(place: Rect, board: BoardShown) -> Iterator[StillLayer]:
    if board.need:
        yield StillLayer(place, paint_need, (board.need, board.complete), place[3] / 72)


def _grid(places: DicePlaces, draft: Spot | None) -> Iterator[StillLayer]:
    scale = places.scale
    areas = draft.areas if draft else ()
    yield StillLayer(rect_of(places.area), paint_grid, (GRID,), scale)
    cells = QRectF(places.area.topLeft() * (1 / scale), places.area.size() * (1 / scale))
    for gap, joined in links(cells, GRID, areas):
        yield StillLayer(rect_of(QRectF(gap.topLeft() * scale, gap.size() * scale)), paint_link, (joined,))
    aside = rect_of(places.aside)
    size = fit(aside, 480, 72 * max(5, len(areas)))
    for index, area in enumerate(areas):
        square = cell_rect(places.area, GRID, badge_cell(area))
        badge = (square.right() - 40 * scale, square.top() - 8 * scale, 52 * scale, 52 * scale)
        yield StillLayer(badge, paint_badge, (area,), scale * 1.13, over=True)
        if size:
            yield StillLayer(
                (aside[0], aside[1] + index * 72 * size, aside[2], 68 * size), paint_area, (area, False), size
            )


def story_layers(card: Rect, report: Report) -> Iterator[StillLayer]:
    state = report.state
    match report.on_table:
        case OptionsShown() as shown:
            yield from _options(card, report, shown)
        case BoardShown() as board:
            # Real dice are on the player's own table.
            x, y, width, height = within(card, 14)
            scale = min(width / 1300, height / 400)
            top = y + (height - 370 * scale) / 2
            yield from _deck((x, top, width, 250 * scale), report, board, scale)
            yield from _need((x + 14, top + 280 * scale, width - 28, 90 * scale), board)
        case Shown.CLIPS if isinstance(report.rider, int) and (clips := state.skaters[report.rider].clips):
            part = tuple(Option(clip_names(clip)[-1], clip.dice, str(clip.points)) for clip in clips)
            yield from _options(card, report, OptionsShown(part))
        case Shown.PARTS:
            parts = standings(state)
            room = yield from _over_callers(card, report, (TWO_LINES + 16) * len(parts))
            yield from _options(room, report, OptionsShown(parts))
        case _:
            room = yield from _over_callers(card, report, _STORY_HEIGHT)
            yield _story(room, report)


def _over_callers(card: Rect, report: Report, needed: float) -> Generator[StillLayer, None, Rect]:
    """The chat's best callers go along the card's foot, if that leaves the height `needed`. Returns what is left."""
    x, y, width, height = card
    scale = min(1, width / 930)
    left = height - CALLERS_HEIGHT * scale
    if not report.tally or not report.tally.best or left < needed * scale:
        return card
    yield StillLayer((x, y + left, width, height - left), paint_callers, (report.tally.best,), scale)
    return x, y, width, left


def _votes(tally: Tally) -> list[Votes]:
    total = sum(tally.votes) or 1
    return [Votes(cast, cast / total, index == tally.leader) for index, cast in enumerate(tally.votes)]


def _options(card: Rect, report: Report, shown: OptionsShown) -> Iterator[StillLayer]:
    x, y, width, height = within(card, 12)
    foot = height * 0.16 if shown.way_out else 0
    tall = min(height - foot, len(shown.options) * width / 3)
    y += (height - foot - tall) / 2
    rows = list(zip(shown.options, equal_cells((x, y, width, tall), 1, len(shown.options), 8), strict=True))
    if shown.way_out:
        rows.append((shown.way_out, (x, y + tall + 8, width, foot - 8)))
    tally = report.tally if shown.put_to_chat else None
    votes = _votes(tally) if tally and (tally.chats_seat or any(tally.votes)) else []
    for index, (option, row) in enumerate(rows):
        scale = fit(row, 980 if len(rows) > 1 else 720, TWO_LINES) if row[2] < 10 * row[3] else fit(row, 1000, 70)
        number = index + 1 if len(rows) > 1 else 0
        cast = votes[index] if index < len(votes) else None
        yield StillLayer(
            row, paint_option, (number, option, colour_of(report.rider), index == shown.picked, cast), scale
        )


def _story(rect: Rect, report: Report) -> StillLayer:
    """News may be of any spot, so it is never put under a spot's name."""
    spot = report.spot
    news = report.news[-1] if report.news else ""
    colour = SUN if report.rider is None else colour_of(report.rider)
    match report.on_table:
        case QuoteShown(quote, guard):
            data = quote, news, DANGER if guard else colour
        case Attempt() as attempt:
            data = f"Landed, for {count(attempt.points, 'point')}", working(attempt.score), colour
        case _ if news:
            data = "", news, colour
        case _ if spot and not report.rolled:
            features = ", ".join(dict.fromkeys(area.feature.name for area in spot.areas if area.feature))
            data = spot.name, spot.description or features, SUN
        case _:
            data = spot.name if spot else report.state.video_name, "", SUN
    return StillLayer(rect, paint_story, data, fit(rect, 1000, _STORY_HEIGHT))
