"""Fills a plan's cards from a view of the play."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from osrad_desktop.art.controls import Look, panel
from osrad_desktop.art.osrad.casting import colour_of, face_of
from osrad_desktop.art.osrad.city.street import Street, paint_close_up, paint_street
from osrad_desktop.art.osrad.panels import cards
from osrad_desktop.art.osrad.panels.meters import paint_clock
from osrad_desktop.art.osrad.panels.podium import paint_last_part
from osrad_desktop.art.osrad.panels.speech import paint_speech
from osrad_desktop.art.osrad.panels.stream_cards import (
    paint_caption,
    paint_masthead,
    paint_replay_tag,
    paint_rider,
    paint_scene,
)
from osrad_desktop.art.osrad.panels.title import paint_title
from osrad_desktop.art.osrad.panels.viewfinder import paint_subtitle, paint_viewfinder
from osrad_desktop.art.theme import DANGER, SEATS, SUN, VIOLET
from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.state import DAYS, FULL_CLOCK, Rider, Weekend
from osrad_desktop.play.osrad.broadcast import clocks_of
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns, grid
from osrad_desktop.ui.osrad.ending.credits import LastPartStage
from osrad_desktop.ui.osrad.turn.close_up import Shot
from osrad_desktop.ui.osrad.turn.stage import street_now
from osrad_desktop.ui.stream.canvas import Layer, Still
from osrad_desktop.ui.stream.plans import Plan, fit, within
from osrad_desktop.ui.stream.table import TableTop
from osrad_desktop.ui.stream.table_layers import dice_layers, story_layers
from osrad_desktop.ui.stream.view import View

if TYPE_CHECKING:
    from osrad_desktop.ui.osrad.ending.playback import Playback

_PLATES = 75
_NARROWEST_PLOT = 250


def title_still(plan: Plan, whole: Rect) -> Still:
    card = plan.title
    return Still(_scene(whole, 4), [card], [Layer(card, paint_title, (), fit(card, 1800, 600))])


def film_still(plan: Plan, whole: Rect, playback: "Playback") -> Still:
    from osrad_desktop.ui.osrad.ending.film_widgets import paint_film

    (x, y, width, height) = plan.title
    scale = fit(plan.title, 16, 9)
    card = (x + (width - 16 * scale) / 2, y + (height - 9 * scale) / 2, 16 * scale, 9 * scale)
    return Still(_scene(whole, FULL_CLOCK), [card], [Layer(card, paint_film, (playback.film, playback.frame))])


def play_still(plan: Plan, whole: Rect, view: View, top: TableTop | None, shot: Shot | None) -> Still:
    """`shot` is the close-up that is playing: the stage's own, or else a replay."""
    state = view.report.state
    layers = list[Layer]()
    if plan.masthead:
        layers += _masthead(plan.masthead, view)
    if plan.clocks:
        layers += _clocks(plan.clocks, state)
    table = list(dice_layers(top, view) if top else story_layers(plan.table, view) if plan.table else ())
    if plan.street:
        told = any(layer.paint is paint_speech for layer in table)
        layers += _street(plan.street, view._replace(news=()) if told else view)
    if plan.caption:
        layers.append(_caption(plan.caption, view))
    if plan.screen and shot:
        layers += _close_up(plan.screen, shot, live=shot is view.stage.shot)
    crew = list(_crew(plan.crew, state, view.report.rider)) if plan.crew else []
    fixed = (plan.masthead, plan.clocks, plan.street, plan.caption, plan.table)
    rects = [*filter(None, fixed), *(layer.rect for layer in crew if layer.paint is not cards.paint_clip_slot)]
    return Still(_scene(whole, FULL_CLOCK if state.night else view.stage.daylight()), rects, layers + table + crew)


def _scene(whole: Rect, daylight: int) -> Layer:
    return Layer(whole, paint_scene, (Street(3, daylight),))


def _masthead(rect: Rect, view: View) -> Iterator[Layer]:
    state = view.report.state
    spot = view.report.spot
    day = "Credits" if state.day == DAYS and state.night else f"Day {state.day} of {DAYS}" if state.day else "Scouting"
    yield Layer(rect, panel)
    data = state.crew_name, f"filming “{state.video_name}”", day, spot.name if spot else ""
    yield Layer(rect, paint_masthead, data, fit(rect, 600, 92))


def _clocks(rect: Rect, state: Weekend) -> Iterator[Layer]:
    yield Layer(rect, panel)
    across = 3 if rect[2] > 3 * rect[3] else 1
    cells = grid(within(rect, min(rect[2:]) * 0.05), across, 3 // across, 0)
    for (clock, value), colour, cell in zip(clocks_of(state).items(), (SUN, DANGER, VIOLET), cells, strict=True):
        scale = fit(cell, 220, 80)
        (x, y, width, height) = cell
        room = (x + 14 * scale, y + height / 2 - 32 * scale, width - 28 * scale, 62 * scale)
        yield Layer(room, paint_clock, (clock, value, colour), scale)


def _street(rect: Rect, view: View) -> Iterator[Layer]:
    (state, rider, spot, *_) = view.report
    stage = view.stage
    (x, y, width, height) = rect
    if isinstance(stage, LastPartStage):
        winners = tuple((state.skaters[seat].profile, SEATS[seat]) for seat in last_part(state))
        yield Layer(rect, paint_last_part, (winners, state.video_name), fit(rect, 1040 + 300 * len(winners), 380))
        return
    street = street_now(state, spot, stage.daylight())
    chosen = stage.feature()
    room = int(width // _NARROWEST_PLOT)
    # A narrow street shows the stretch that is being skated.
    if chosen is not None and len(street.features) > room:
        first = min(max(0, chosen - room // 2), len(street.features) - room)
        street = street._replace(features=street.features[first : first + room])
        chosen = chosen - first
    scale = min(1, width / (_NARROWEST_PLOT * max(1, len(street.features))))
    sky = height - _PLATES * scale * bool(street.features)
    yield Layer((x, y, width, sky), paint_street, (street,), scale)
    plots = columns((x, y + sky, width, height - sky), len(street.features), 0) if street.features else []
    for index, ((feature, condition), plot) in enumerate(zip(street.features, plots, strict=True)):
        notes = cards.feature_notes(feature, condition)
        look = Look(feature.name, chosen=index == chosen)
        yield Layer(plot, cards.paint_plate, (look, feature, notes, colour_of(rider if look.chosen else None)), scale)
        if look.chosen and rider is not None:
            left = max(x, plot[0] + plot[2] / 2 - 221)
            yield Layer((left, y + sky - 152, 130, 152), paint_rider, (face_of(state, rider), colour_of(rider)))
    if view.news:
        yield Layer((x + 20, y + 14, width - 40, 46), paint_subtitle, (view.news[-1],), 0.9)


def _caption(rect: Rect, view: View) -> Layer:
    state = view.report.state
    rider = view.report.rider
    letters = next((one.letters for one in state.sk8.order if one.rider == rider), None) if state.sk8 else None
    who = None if rider is None else face_of(state, rider)
    data = who, SUN if rider is None else colour_of(rider), view.lines, letters
    return Layer(rect, paint_caption, data, max(1, fit(rect, 700, 200)))


def _close_up(rect: Rect, shot: Shot, live: bool) -> Iterator[Layer]:
    street, feature, slate = shot.scenery
    yield Layer(rect, paint_close_up, (street, feature))
    yield Layer(rect, paint_viewfinder if live else paint_replay_tag, (slate,), min(1, fit(rect, 800, 340)))


def _crew(room: Rect, state: Weekend, up: Rider | None) -> Iterator[Layer]:
    standings = {one.rider: (one.letters, one.out) for one in state.sk8.order} if state.sk8 else {}
    cells, scale = crew_cells(room, len(state.skaters) + bool(state.sk8))
    for seat, (skater, cell) in enumerate(zip(state.skaters, cells, strict=False)):
        standing = standings.get(seat, (0, True)) if state.sk8 else None
        (x, y, width, _) = cell
        yield Layer(cell, cards.paint_skater_card, (skater, SEATS[seat], up == seat, 0, standing), scale)
        strip = (x + 14 * scale, y + 85 * scale, width - 148 * scale, 34 * scale)
        for slot, rect in enumerate(columns(strip, state.clip_slots, 5 * scale)):
            yield Layer(rect, cards.paint_clip_slot, (skater.clips[slot] if slot < len(skater.clips) else None,), scale)
    if state.sk8:
        legend = state.sk8.legend
        yield Layer(cells[-1], cards.paint_legend_card, (legend, up == legend, *standings[legend]), scale)


def crew_cells(room: Rect, riders: int) -> tuple[list[Rect], float]:
    """The arrangement that makes the cards largest, in the middle of the room, and their scale."""

    def scale_with(across: int) -> float:
        return fit(grid(room, across, -(-riders // across), 14)[0], 360 if room[3] < 200 else 430, 130)

    across = max(range(1, riders + 1), key=scale_with)
    scale = scale_with(across)
    down = -(-riders // across)
    (x, y, width, height) = room
    tall = down * (130 * scale + 14) - 14
    rows = grid((x, y + (height - tall) / 2, width, tall), 1, down, 14)
    cells = [cell for row in rows for cell in columns(row, across, 14)][:riders]
    short = -riders % across
    shift = short * (cells[0][2] + 14) / 2
    last_row = riders - across + short
    return [(cell[0] + shift * (index >= last_row), *cell[1:]) for index, cell in enumerate(cells)], scale
