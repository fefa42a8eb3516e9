"""The spots on the map: where each stands, and the lantern that marks it."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import chain
from math import cos, hypot, sin, tau
from typing import NamedTuple
from zlib import crc32

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.ink import Point, dot, glow, lit, oval, placed, shape, slab, sparkle, stroke
from osrad_desktop.art.osrad.atlas.plan import SQUARES, WIDTH, district_at, spot_land
from osrad_desktop.art.theme import BONE, DANGER, INK, LEGEND, SUN, TEAL, mix
from osrad_desktop.engine.osrad.layout import read
from osrad_desktop.engine.osrad.season.season import Place

ACROSS = 31
DOWN = 28
HALO = 56
# A spot whose highest sum is this or more is a civic place.
CIVIC_SUM = 18
_SUMS = (8, 26)
# From the district's square: the highest sums stand at the first, and the lowest at the second.
_DISTANCES = (105, 235)
_ROWS = range(300 // DOWN, 830 // DOWN)


class Standing(StrEnum):
    ALLEY = "In the alleys"
    CIVIC = "A civic place"
    LEGENDARY = "Legendary"


class Pin(NamedTuple):
    x: float
    y: float
    standing: Standing


def highest_sum(place: Place) -> int:
    return max(area.total for area in read(place.faces, place.cells).areas)


def standing_of(place: Place) -> Standing:
    if place.legendary:
        return Standing.LEGENDARY
    return Standing.CIVIC if highest_sum(place) >= CIVIC_SUM else Standing.ALLEY


def _centre(column: int, row: int) -> Point:
    """A little off the grid, so that a crowd of lanterns does not line up."""
    across, down, *_ = crc32(f"{column} {row}".encode()).to_bytes(4)
    return (column + row % 2 / 2) * ACROSS + across % 7 - 3, row * DOWN + down % 9 - 4


@cache
def _plots() -> list[list[complex]]:
    """Where a spot may stand, district by district."""
    land = spot_land()
    plots: list[list[complex]] = [[] for _ in SQUARES]
    for row in _ROWS:
        for column in range(WIDTH // ACROSS + 1):
            if land.is_free(*(centre := _centre(column, row))):
                plots[district_at(*centre)].append(complex(*centre))
    return plots


def _wish(place: Place) -> Point:
    low, high = _SUMS
    near, far = _DISTANCES
    grandeur = min(max((highest_sum(place) - low) / (high - low), 0), 1)
    distance = far + (near - far) * grandeur
    angle = crc32(place.id.encode(errors="replace")) % 360 / 360 * tau
    x, y = SQUARES[place.number - 1]
    return x + distance * cos(angle), y - 10 + 0.62 * distance * sin(angle)


def pins_of(places: Sequence[Place]) -> tuple[Pin, ...]:
    """One for each place. Each takes the nearest free plot, so a later one never moves it.

    A full district spills into the others, and in a full city the plots are used again.
    """
    free: list[list[complex]] = []
    pins = []
    for place in places:
        if not any(free):
            free = [list(plots) for plots in _plots()]
        wish = complex(*_wish(place))
        own = free[place.number - 1]
        plot = min(own or chain(*free), key=lambda plot: abs(plot - wish))
        (own or next(plots for plots in free if plot in plots)).remove(plot)
        pins.append(Pin(plot.real, plot.imag, standing_of(place)))
    return tuple(pins)


def pin_at(pins: Sequence[Pin], x: float, y: float) -> int | None:
    distances = [hypot(pin.x - x, pin.y - y) for pin in pins]
    nearest = min(distances, default=ACROSS)
    return distances.index(nearest) if nearest < 0.75 * ACROSS else None


def pin_size(pins: int) -> float:
    """They shrink as the city fills, so that it still shows between them."""
    return max(0.7, min(1.05, 1.12 - pins / 400))


def paint_halo(painter: QPainter, standing: Standing, size: float) -> None:
    colour = LEGEND if standing is Standing.LEGENDARY else mix(SUN, DANGER, 0.6)
    glow(painter, 0, 0, HALO * size, colour, 0.62 * size**3)


def paint_pin(painter: QPainter, standing: Standing, size: float = 1) -> None:
    """A lantern, a shield or a crown, about the origin."""
    with placed(painter, 0, 0, size):
        if standing is Standing.ALLEY:
            stroke(painter, "M0 10 0 19", INK, 4)
            slab(painter, -4.5, -14, 9, 28, INK, 2)
            oval(painter, 0, 0, 12.5, 11.5, mix(SUN, DANGER, 0.6), 2.4)
            oval(painter, 0, 0, 8.5, 10.4, SUN, 0)
            oval(painter, 0, 0, 4, 9.6, BONE, 0)
        elif standing is Standing.CIVIC:
            shape(painter, "M-13 -13 Q0 -18 13 -13 15 9 0 18 -15 9 -13 -13 Z", lit(TEAL, 0.15), 2.6)
            sparkle(painter, 0, -1, 11, INK)
            dot(painter, 0, -1, 2.2, BONE)
        else:
            shape(painter, "M-13 13 -18 -11 -8 -3 0 -18 8 -3 18 -11 13 13 Z", LEGEND, 2.6)
            stroke(painter, "M-12 7 12 7", INK, 2)
            dot(painter, 0, -1, 2.8, INK)


def paint_pin_icon(painter: QPainter, rect: QRectF, standing: Standing) -> None:
    with placed(painter, rect.center().x(), rect.center().y(), min(rect.width(), rect.height()) / 42):
        paint_pin(painter, standing)
