"""A moment of the weekend, in the stream's cards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from osrad_desktop.art.controls import Look, panel
from osrad_desktop.art.osrad.casting import colour_of, face_of
from osrad_desktop.art.osrad.city.street import paint_street
from osrad_desktop.art.osrad.panels.cards import (
    feature_notes,
    paint_clip_slot,
    paint_legend_card,
    paint_plate,
    paint_skater_card,
)
from osrad_desktop.art.osrad.panels.meters import paint_clock, paint_letters
from osrad_desktop.art.osrad.panels.podium import paint_last_part
from osrad_desktop.art.osrad.panels.stream_cards import paint_rider
from osrad_desktop.art.osrad.panels.viewfinder import paint_subtitle
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.stream_cards import paint_caption, paint_masthead
from osrad_desktop.art.theme import DANGER, SKATER_COLOURS, SUN, VIOLET
from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.state import DAYS, FULL_CLOCK
from osrad_desktop.play.osrad.broadcast import Report, at_stake, clocks_of, files_of
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import DiceOut, DicePlaces, Footage, Highlight, StillLayer, fit, within
from osrad_desktop.ui.kit.sheet import columns, grid
from osrad_desktop.ui.osrad.stream.scene import paint_city
from osrad_desktop.ui.osrad.stream.table import dice_layers, has_speech, story_layers
from osrad_desktop.ui.osrad.turn.crew_cards import card_count, clip_slots, legend_card, skater_card
from osrad_desktop.ui.osrad.turn.stage import street_now

_PLATES = 75
_NARROWEST_PLOT = 250


class WeekendMoment(NamedTuple):
    report: Report
    dice: DiceOut | None
    close_up: Footage | None
    highlight: Highlight | None

    @property
    def crew_size(self) -> int:
        return card_count(self.report.state)

    def files(self) -> dict[str, str]:
        return files_of(self.report)

    def scene(self, whole: Rect) -> StillLayer:
        return StillLayer(whole, paint_city, (FULL_CLOCK if self.report.state.night else self.report.daylight,))

    def masthead(self, card: Rect) -> Iterator[StillLayer]:
        state = self.report.state
        spot = self.report.spot
        day = f"Day {state.day} of {DAYS}" if state.day else "Scouting"
        if state.filmed:
            day = "Credits"
        yield StillLayer(card, panel)
        data = state.crew_name, f"filming “{state.video_name}”", day, spot.name if spot else ""
        yield StillLayer(card, paint_masthead, data, fit(card, 600, 92))

    def clocks(self, card: Rect) -> Iterator[StillLayer]:
        yield StillLayer(card, panel)
        across = 3 if card[2] > 3 * card[3] else 1
        cells = grid(within(card, min(card[2:]) * 0.05), across, 3 // across, 0)
        clocks = clocks_of(self.report.state).items()
        for (clock, value), colour, cell in zip(clocks, (SUN, DANGER, VIOLET), cells, strict=True):
            scale = fit(cell, 220, 80)
            x, y, width, height = cell
            room = (x + 14 * scale, y + height / 2 - 32 * scale, width - 28 * scale, 62 * scale)
            yield StillLayer(room, paint_clock, (clock, value, colour), scale)

    def street(self, card: Rect) -> Iterator[StillLayer]:
        """The news is told here only if the table's card does not tell it."""
        told = has_speech(self.report, self.dice is not None)
        return _street(card, self.report._replace(news=()) if told else self.report)

    def caption(self, card: Rect) -> Iterator[StillLayer]:
        report = self.report
        state = report.state
        rider = report.rider
        stake = at_stake(state)
        lines = report.name, report.headline, f"{stake} at stake, {report.aside}" if stake else report.aside
        data: tuple[object, ...] = (lines,)
        if rider is not None:
            letters = next((one.letters for one in state.sk8.order if one.rider == rider), None) if state.sk8 else None
            badge = None if letters is None else (paint_letters, letters)
            data = lines, colour_of(rider), (paint_portrait, face_of(state, rider)), badge
        yield StillLayer(card, paint_caption, data, max(1, fit(card, 700, 200)))

    def table(self, card: Rect, places: DicePlaces | None) -> Iterator[StillLayer]:
        return dice_layers(places, self.report) if places else story_layers(card, self.report)

    def crew(self, cards: Sequence[Rect], scale: float) -> Iterator[StillLayer]:
        state = self.report.state
        up = self.report.rider
        for seat, card in enumerate(cards[: len(state.skaters)]):
            yield StillLayer(card, paint_skater_card, skater_card(state, seat, up), scale)
            for rect, clip in clip_slots(state, seat, card, scale):
                yield StillLayer(rect, paint_clip_slot, (clip,), scale)
        if state.sk8:
            yield StillLayer(cards[-1], paint_legend_card, legend_card(state, up), scale)


def _street(rect: Rect, report: Report) -> Iterator[StillLayer]:
    state = report.state
    rider = report.rider
    (x, y, width, height) = rect
    if report.finished:
        winners = tuple((state.skaters[seat].profile, SKATER_COLOURS[seat]) for seat in last_part(state))
        shown = winners or ((state.season_try.fixture.host, VIOLET),)
        yield StillLayer(rect, paint_last_part, (shown, state.video_name), fit(rect, 1040 + 300 * len(shown), 380))
        return
    street = street_now(state, report.spot, report.daylight)
    chosen = report.feature
    room = int(width // _NARROWEST_PLOT)
    # A narrow street shows the stretch that is being skated.
    if chosen is not None and len(street.features) > room:
        first = min(max(0, chosen - room // 2), len(street.features) - room)
        street = street._replace(features=street.features[first : first + room])
        chosen = chosen - first
    scale = min(1, width / (_NARROWEST_PLOT * max(1, len(street.features))))
    sky = height - _PLATES * scale if street.features else height
    yield StillLayer((x, y, width, sky), paint_street, (street,), scale)
    plots = columns((x, y + sky, width, height - sky), len(street.features), 0) if street.features else []
    for index, ((feature, condition), plot) in enumerate(zip(street.features, plots, strict=True)):
        notes = feature_notes(feature, condition)
        look = Look(feature.name, chosen=index == chosen)
        yield StillLayer(plot, paint_plate, (look, feature, notes, colour_of(rider if look.chosen else None)), scale)
        if look.chosen and rider is not None:
            left = max(x, plot[0] + plot[2] / 2 - 221)
            yield StillLayer((left, y + sky - 152, 130, 152), paint_rider, (face_of(state, rider), colour_of(rider)))
    if report.news:
        yield StillLayer((x + 20, y + 14, width - 40, 46), paint_subtitle, (report.news[-1],), 0.9)
