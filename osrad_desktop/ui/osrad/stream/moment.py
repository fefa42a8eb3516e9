"""A moment of the weekend, in the stream's cards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from osrad_desktop.art.controls import panel
from osrad_desktop.art.osrad.panels.stream_cards import paint_big_clock, paint_place
from osrad_desktop.art.osrad.panels.stream_scores import paint_score
from osrad_desktop.art.osrad.panels.strip import Badge
from osrad_desktop.art.stream_cards import paint_masthead
from osrad_desktop.art.theme import DANGER, SUN, VIOLET
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.state import DAYS, FULL_CLOCK
from osrad_desktop.play.osrad.broadcast import Report, clocks_of, files_of
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import DiceOut, DicePlaces, Footage, Highlight, StillLayer, fit, within
from osrad_desktop.ui.kit.sheet import equal_cells
from osrad_desktop.ui.osrad.stream.caption import caption_layers
from osrad_desktop.ui.osrad.stream.scene import paint_city
from osrad_desktop.ui.osrad.stream.street import street_layers
from osrad_desktop.ui.osrad.stream.table import dice_layers, story_layers
from osrad_desktop.ui.osrad.turn.crew_strip import badge_of

# From this height up, it has room for the crew and the video too.
_TALL_MASTHEAD = 150


class WeekendMoment(NamedTuple):
    report: Report
    dice: DiceOut | None
    close_up: Footage | None
    highlight: Highlight | None

    @property
    def crew_size(self) -> int:
        return len(_badges(self.report))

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
        if card[3] < _TALL_MASTHEAD:
            place = spot.name if spot else state.crew_name
            yield StillLayer(card, paint_place, (place, day), fit(card, 760, 92))
        else:
            data = state.crew_name, f"filming “{state.video_name}”", day, spot.name if spot else ""
            yield StillLayer(card, paint_masthead, data, fit(card, 600, 92))

    def clocks(self, card: Rect) -> Iterator[StillLayer]:
        yield StillLayer(card, panel)
        across = 3 if card[2] > 3 * card[3] else 1
        cells = equal_cells(within(card, min(card[2:]) * 0.04), across, 3 // across, 0)
        clocks = clocks_of(self.report.state).items()
        for (clock, value), colour, cell in zip(clocks, (SUN, DANGER, VIOLET), cells, strict=True):
            yield StillLayer(cell, paint_big_clock, (clock, value, colour), fit(cell, 300, 92))

    def street(self, card: Rect) -> Iterator[StillLayer]:
        return street_layers(card, self.report)

    def caption(self, card: Rect) -> Iterator[StillLayer]:
        return caption_layers(card, self.report)

    def table(self, card: Rect, places: DicePlaces | None) -> Iterator[StillLayer]:
        return dice_layers(places, self.report) if places else story_layers(card, self.report)

    def crew(self, cards: Sequence[Rect], scale: float) -> Iterator[StillLayer]:
        for card, badge in zip(cards, _badges(self.report), strict=False):
            yield StillLayer(card, paint_score, (badge,), fit(card, 250, 120))


def _badges(report: Report) -> list[Badge]:
    """Each skater's, and then the Legend's or the host's. Totals stay up in S.K.8."""
    state = report.state
    up = report.rider
    badges = []
    for seat, skater in enumerate(state.skaters):
        badge = badge_of(state, seat, up == seat)._replace(total=skater.total)
        badges.append(badge._replace(down="AWAY") if skater.away else badge)
    rival = state.sk8.legend if state.sk8 else state.outing.fixture.host if state.outing else None
    if rival:
        total = state.outing.host_total if state.outing else None
        badges.append(badge_of(state, rival, isinstance(up, Legend))._replace(total=total))
    return badges
