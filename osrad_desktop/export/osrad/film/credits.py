"""The credits roll up the night sky, and the last card stays."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.city.ride import WIDTH
from osrad_desktop.art.osrad.panels.medal import paint_medal
from osrad_desktop.art.osrad.show.camera import Camera, eased, fills_a_phone, is_upright, safe_area
from osrad_desktop.art.osrad.show.lettering import letter, slapped
from osrad_desktop.art.osrad.show.scenery import Location, on_location
from osrad_desktop.art.osrad.show.timing import BEAT, on_beat
from osrad_desktop.art.theme import BONE, INK, LEGEND, PINK, SUN, Face, faded
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.osrad.weekend import running_order
from osrad_desktop.engine.record import count
from osrad_desktop.export.osrad.film.cards import crew_span, paint_crew
from osrad_desktop.play.osrad.highlights import Win
from osrad_desktop.play.osrad.medals import labels_of, medal_of

GAME = "OSRad (Old School Radical) v1.0"
_SCROLL = 300
_LEADING = 1.55


class Credit(NamedTuple):
    words: str
    size: int = 60
    colour: QColor = BONE
    face: Face = Face.MARKER


THANKS = Credit("The City Watch, for the exercise", 52)


def weekend_credits(
    state: Weekend, winners: tuple[int, ...], wins: Sequence[Win], host: Legend | None
) -> dict[str, list[Credit]]:
    """Last Part is the `winners`' or a season's `host`'s, and nobody's until the weekend is over."""

    def billed(seats: list[int]) -> list[Credit]:
        skaters = ((state.skaters[seat], colour_of(seat)) for seat in seats)
        return [Credit(f"{one.name}, {count(one.total, 'point')}", 72, colour) for one, colour in skaters]

    closing = billed(list(winners))
    if host:
        closing = [Credit(f"{host.name}, {count(state.season_try.host_total, 'point')}", 72, LEGEND)]
    beaten = dict.fromkeys(win.legend.name for win in wins)
    return {
        "Last Part": closing,
        "With" if winners else "Starring": billed([seat for seat in running_order(state)[::-1] if seat not in winners]),
        "Beaten at S.K.8.": [Credit(name, 60, LEGEND) for name in beaten],
        "A cameo by": [Credit(win.legend.name, 60, LEGEND) for win in wins if win.cameo],
        "Filmed at": [Credit(spot.name, 52) for spot in state.spots if spot.day],
        "Thanks to": [THANKS],
    }


@dataclass(frozen=True)
class Credits:
    """Each of the `sections` is under its heading, unless it is empty."""

    sections: dict[str, list[Credit]]
    location: Location

    @cached_property
    def lines(self) -> list[Credit]:
        lines: list[Credit] = []
        for heading, credits in self.sections.items():
            if credits:
                lines += [Credit(heading, 44, SUN, Face.HEADING), *credits, Credit("", 36)]
        return lines

    @property
    def _height(self) -> float:
        return sum(line.size * _LEADING for line in self.lines)

    @property
    def seconds(self) -> float:
        return on_beat((self._height + 500) / _SCROLL)

    def paint(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        share = seconds / self.seconds
        with on_location(painter, rect, self.location, Camera(-200 + 600 * share, 330, 10)):
            pass
        painter.fillRect(rect, faded(INK, 0.15))
        y = safe_area(rect).center().y() + 250 - (self._height + 500) * share
        for words, size, colour, face in self.lines:
            if (place := QRectF(50, y, rect.width() - 100, size * _LEADING)).intersects(rect):
                with saved(painter):
                    if fills_a_phone(rect):
                        safe = safe_area(rect)
                        painter.setOpacity(eased(min(place.top() - safe.top(), safe.bottom() - place.bottom()) / 90))
                    letter(painter, place, words, size, colour, face)
            y += place.height()


@dataclass(frozen=True)
class EndCard:
    state: Weekend
    location: Location
    take_backs: int
    seconds: float = 6 * BEAT

    def paint(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        state = self.state
        upright = is_upright(rect)
        span = crew_span(rect, state) * (0.96 + 0.08 * eased(seconds / self.seconds))
        paint_crew(painter, rect, state, self.location, Camera(WIDTH / 2, span), seconds)
        video = QRectF(60, 215, 960, 280) if upright else QRectF(100, 60, 1720, 230)
        with slapped(painter, video, seconds, -2):
            letter(painter, video.translated(10, 10), state.video_name, 150, PINK)
            letter(painter, video, state.video_name, 150)
        with slapped(painter, crew := QRectF(60, video.bottom(), rect.width() - 120, 100), seconds - BEAT / 2, -2):
            letter(painter, crew, state.crew_name, 68, SUN, Face.MARKER)
        if medal := medal_of(state, self.take_backs):
            place = QRectF(830, 590, 200, 250) if upright else QRectF(1280, 420, 300, 375)
            with slapped(painter, place, seconds - 2 * BEAT, 8):
                paint_medal(painter, place, medal)
        foot = QRectF(60, 1240 if upright else 895, rect.width() - 120, 84)
        dare = f"Beat it: challenge {state.challenge}" if state.challenge else "Skate a fantasy city. With dice."
        letter(painter, foot, dare, 52, SUN, Face.MARKER)
        played = "  ·  ".join((f"Played with {GAME}", *labels_of(state, self.take_backs)))
        letter(painter, foot.translated(0, 72), played, 38, BONE, Face.BOLD)
