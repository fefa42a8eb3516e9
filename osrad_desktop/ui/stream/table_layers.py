"""What is on the table's card: the dice's furniture, or with no dice out, the story so far."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from osrad_desktop.art.controls import Look
from osrad_desktop.art.dice.tray import paint_tray
from osrad_desktop.art.osrad.casting import colour_of, face_of, street_of
from osrad_desktop.art.osrad.panels import deck
from osrad_desktop.art.osrad.panels.attempt_panel import paint_verdict
from osrad_desktop.art.osrad.panels.cards import paint_clip_card
from osrad_desktop.art.osrad.panels.grid import cell_rect, links, paint_area, paint_badge, paint_grid, paint_link
from osrad_desktop.art.osrad.panels.podium import paint_blank_frame, paint_part
from osrad_desktop.art.osrad.panels.speech import GUARD, paint_speech
from osrad_desktop.art.theme import DANGER, SEATS, SUN, TEAL
from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.state import Spot, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.suggest import GRID
from osrad_desktop.play.osrad.words import working
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.ending.credits import LastPartStage, NightStage
from osrad_desktop.ui.osrad.ending.part import PartStage
from osrad_desktop.ui.osrad.turn.attempt import AttemptStage
from osrad_desktop.ui.osrad.turn.builder import BuilderStage
from osrad_desktop.ui.osrad.turn.call import CallStage
from osrad_desktop.ui.osrad.turn.kudos import KudosStage
from osrad_desktop.ui.osrad.turn.news import NewsStage
from osrad_desktop.ui.stream.canvas import Layer
from osrad_desktop.ui.stream.plans import fit, within
from osrad_desktop.ui.stream.table import TableTop, rect_of
from osrad_desktop.ui.stream.view import View


def top_of(card: Rect, view: View) -> TableTop | None:
    """None while no dice are out."""
    stage = view.stage
    if stage.mat.tray.isEmpty() or (stage.dice_area.isNull() and not stage.table_rests):
        return None
    return TableTop(card, stage.mat.tray, stage.dice_area, isinstance(stage, BuilderStage))


def dice_layers(top: TableTop, view: View) -> Iterator[Layer]:
    stage = view.stage
    area = rect_of(top.area)
    scale = top.scale
    yield Layer(rect_of(top.tray), paint_tray, (), scale)
    if isinstance(stage, BuilderStage):
        yield from _grid(top, view.report.spot)
    elif isinstance(stage, AttemptStage):
        moves = tuple((move.face, move.label) for move in stage.state.book.moves(stage.attempt.call.trick))
        yield Layer(area, deck.paint_board, (moves,), scale)
        if stage.verdict and (result := view.report.result):
            stamp = (top.tray.right() - 340 * scale, top.tray.top() - 60 * scale, 330 * scale, 150 * scale)
            yield Layer(stamp, paint_verdict, (result.word, TEAL if result.landed else DANGER), scale, over=True)
    else:
        yield _speech(area, view, fit(area, 900, 180))


def _grid(top: TableTop, draft: Spot | None) -> Iterator[Layer]:
    scale = top.scale
    areas = draft.areas if draft else ()
    yield Layer(rect_of(top.area), paint_grid, (GRID,), scale)
    grid = QRectF(top.area.topLeft() * (1 / scale), top.area.size() * (1 / scale))
    for gap, joined in links(grid, GRID, areas):
        yield Layer(rect_of(QRectF(gap.topLeft() * scale, gap.size() * scale)), paint_link, (joined,))
    aside = rect_of(top.aside)
    size = fit(aside, 480, 72 * max(5, len(areas)))
    for index, area in enumerate(areas):
        square = cell_rect(top.area, GRID, area.cells[-1] if area.cells[0][0] == area.cells[-1][0] else area.cells[0])
        badge = (square.right() - 40 * scale, square.top() - 8 * scale, 52 * scale, 52 * scale)
        yield Layer(badge, paint_badge, (area,), scale * 1.13, over=True)
        if size:
            yield Layer((aside[0], aside[1] + index * 72 * size, aside[2], 68 * size), paint_area, (area, False), size)


def story_layers(card: Rect, view: View) -> Iterator[Layer]:
    state = view.report.state
    rider = view.report.rider
    stage = view.stage
    if isinstance(stage, NightStage | LastPartStage):
        yield from _parts(within(card, 14), state, isinstance(stage, LastPartStage))
    elif isinstance(stage, CallStage | PartStage) and isinstance(rider, int) and state.skaters[rider].clips:
        yield from _film(within(card, 14), state, rider)
    else:
        yield _speech(card, view, fit(card, 860, 340))


def _parts(room: Rect, state: Weekend, over: bool) -> Iterator[Layer]:
    seats = sorted(range(len(state.skaters)), key=lambda seat: -state.skaters[seat].total)
    for seat, rect in zip(seats, columns(room, len(seats), 12), strict=True):
        skater = state.skaters[seat]
        data = skater, SEATS[seat], skater.clips, "", over and seat in last_part(state)
        yield Layer(rect, paint_part, data, fit(rect, 330, 164 + 38 * state.clip_slots))


def _film(room: Rect, state: Weekend, seat: int) -> Iterator[Layer]:
    clips = state.skaters[seat].clips
    for slot, rect in enumerate(columns(room, state.clip_slots, 10)):
        scale = fit(rect, 230, 390)
        if slot < len(clips):
            clip = clips[slot]
            spot = state.spots[clips[slot].spot]
            street = street_of(spot, clip.daylight)
            street = street._replace(features=(street.features[clip.feature],))
            data = Look(clip.trick.name), clip, street, f"{spot.name}, day {clip.day}", SEATS[seat]
            yield Layer(rect, paint_clip_card, data, scale)
        else:
            yield Layer(rect, paint_blank_frame, (), scale)


def _speech(rect: Rect, view: View, scale: float) -> Layer:
    (state, rider, spot, *_) = view.report
    stage = view.stage
    news = "\n".join(view.news[-2:])
    if isinstance(stage, NewsStage) and stage.story.quote:
        who = GUARD if stage.story.guard else None if rider is None else face_of(stage.state, rider)
        colour = DANGER if stage.story.guard else colour_of(rider)
        return Layer(rect, paint_speech, (who, colour, stage.story.quote, news), scale)
    if isinstance(stage, KudosStage):
        attempt = stage.state.trying
        quote = f"Landed, for {count(attempt.points, 'point')}"
        return Layer(
            rect, paint_speech, (None, colour_of(rider), quote, working(attempt.score), attempt.sequence), scale
        )
    if stage.table_rests or not spot:
        return Layer(rect, paint_speech, (None, SUN, spot.name if spot else state.video_name, news), scale)
    words = spot.description or news or "A corner of Glimmerhold, made of these dice."
    return Layer(rect, paint_speech, (None, SUN, spot.name, words, spot.faces), scale)
