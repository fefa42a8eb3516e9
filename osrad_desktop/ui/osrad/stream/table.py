"""What is on the table's card: the dice's furniture, or with no dice out, the story so far."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from osrad_desktop.art.controls import Look
from osrad_desktop.art.dice.tray import paint_tray
from osrad_desktop.art.osrad.casting import colour_of, face_of
from osrad_desktop.art.osrad.panels import deck
from osrad_desktop.art.osrad.panels.attempt_panel import paint_verdict
from osrad_desktop.art.osrad.panels.clip_card import paint_clip_card
from osrad_desktop.art.osrad.panels.grid import cell_rect, links, paint_area, paint_badge, paint_grid, paint_link
from osrad_desktop.art.osrad.panels.podium import paint_blank_frame, paint_part
from osrad_desktop.art.osrad.panels.speech import GUARD, paint_speech
from osrad_desktop.art.osrad.tricks.skateboard import deck_of
from osrad_desktop.art.theme import DANGER, SKATER_COLOURS, SUN, TEAL
from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.skater import MAX_CREW
from osrad_desktop.engine.osrad.state import Attempt, Spot, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.broadcast import BoardShown, QuoteShown, Report, Shown
from osrad_desktop.play.osrad.suggest import GRID
from osrad_desktop.play.osrad.words import working
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import DicePlaces, StillLayer, fit, rect_of, within
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.ending.clip_strip import clip_card


def has_speech(report: Report, dice_out: bool) -> bool:
    """Whether words fill the card, or whatever of it the tray leaves."""
    on_table = report.on_table
    if dice_out:
        return on_table is not Shown.GRID and not isinstance(on_table, BoardShown)
    if on_table is Shown.CLIPS and isinstance(report.rider, int):
        return not report.state.skaters[report.rider].clips
    return on_table is not Shown.PARTS


def dice_layers(places: DicePlaces, report: Report) -> Iterator[StillLayer]:
    tray = places.tray
    area = rect_of(places.area)
    scale = places.scale
    yield StillLayer(rect_of(tray), paint_tray, (), scale)
    if has_speech(report, dice_out=True):
        yield _speech(area, report, fit(area, 900, 180))
    elif isinstance(board := report.on_table, BoardShown):
        ridden = None if report.rider is None else deck_of(face_of(report.state, report.rider))
        yield StillLayer(area, deck.paint_board, (board.moves, deck.BIG, ridden), scale)
        if board.judged and (result := report.result):
            stamp = (tray.right() - 340 * scale, tray.top() - 60 * scale, 330 * scale, 150 * scale)
            yield StillLayer(stamp, paint_verdict, (result.word, TEAL if result.landed else DANGER), scale, over=True)
    else:
        yield from _grid(places, report.spot)


def _grid(places: DicePlaces, draft: Spot | None) -> Iterator[StillLayer]:
    scale = places.scale
    areas = draft.areas if draft else ()
    yield StillLayer(rect_of(places.area), paint_grid, (GRID,), scale)
    grid = QRectF(places.area.topLeft() * (1 / scale), places.area.size() * (1 / scale))
    for gap, joined in links(grid, GRID, areas):
        yield StillLayer(rect_of(QRectF(gap.topLeft() * scale, gap.size() * scale)), paint_link, (joined,))
    aside = rect_of(places.aside)
    size = fit(aside, 480, 72 * max(5, len(areas)))
    for index, area in enumerate(areas):
        square = cell_rect(
            places.area, GRID, area.cells[-1] if area.cells[0][0] == area.cells[-1][0] else area.cells[0]
        )
        badge = (square.right() - 40 * scale, square.top() - 8 * scale, 52 * scale, 52 * scale)
        yield StillLayer(badge, paint_badge, (area,), scale * 1.13, over=True)
        if size:
            yield StillLayer(
                (aside[0], aside[1] + index * 72 * size, aside[2], 68 * size), paint_area, (area, False), size
            )


def story_layers(card: Rect, report: Report) -> Iterator[StillLayer]:
    if has_speech(report, dice_out=False):
        yield _speech(card, report, fit(card, 860, 340))
    elif report.on_table is Shown.CLIPS and isinstance(report.rider, int):
        yield from _clips(within(card, 14), report.state, report.rider)
    else:
        yield from _parts(within(card, 14), report.state, report.finished)


def _parts(room: Rect, state: Weekend, over: bool) -> Iterator[StillLayer]:
    seats = sorted(range(len(state.skaters)), key=lambda seat: -state.skaters[seat].total)[:MAX_CREW]
    for seat, rect in zip(seats, columns(room, len(seats), 12), strict=True):
        skater = state.skaters[seat]
        data = skater, SKATER_COLOURS[seat], skater.clips, "", over and seat in last_part(state)
        yield StillLayer(rect, paint_part, data, fit(rect, 330, 164 + 38 * state.clip_slots))


def _clips(room: Rect, state: Weekend, seat: int) -> Iterator[StillLayer]:
    clips = state.skaters[seat].clips
    for slot, rect in enumerate(columns(room, state.clip_slots, 10)):
        scale = fit(rect, 230, 390)
        if slot < len(clips):
            clip = clips[slot]
            yield StillLayer(rect, paint_clip_card, (Look(clip.name), *clip_card(state, seat, clip)), scale)
        else:
            yield StillLayer(rect, paint_blank_frame, (), scale)


def _speech(rect: Rect, report: Report, scale: float) -> StillLayer:
    rider = report.rider
    spot = report.spot
    news = "\n".join(report.news[-2:])
    data: tuple[object, ...]
    match report.on_table:
        case QuoteShown(quote, guard=True):
            data = GUARD, DANGER, quote, news
        case QuoteShown(quote):
            data = None if rider is None else face_of(report.state, rider), colour_of(rider), quote, news
        case Attempt() as attempt:
            quote = f"Landed, for {count(attempt.points, 'point')}"
            data = None, colour_of(rider), quote, working(attempt.score), attempt.sequence
        case _ if spot and not report.rolled:
            words = spot.description or news or "A corner of Glimmerhold, made of these dice."
            data = None, SUN, spot.name, words, spot.faces
        case _:
            data = None, SUN, spot.name if spot else report.state.video_name, news
    return StillLayer(rect, paint_speech, data, scale)
