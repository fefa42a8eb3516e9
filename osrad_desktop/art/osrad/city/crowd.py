"""The crowd that a Legend draws. It is laid out with x from the middle of the street and y up from the ground."""

from collections.abc import Iterator
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.ink import placed, slab
from osrad_desktop.art.osrad.city.light import Light
from osrad_desktop.art.osrad.city.onlookers import LOOKS, ONLOOKER_BOUNDS, Gesture, paint_onlooker
from osrad_desktop.art.stamps import stamp
from osrad_desktop.art.theme import BONE, PINK, SUN, TEAL, VIOLET
from osrad_desktop.engine.osrad.skater import Species

Span = tuple[float, float]
# By step of the Legend track: onlookers in front for each 1000 of street, and how full the back rows are.
_FRONT = (0, 1.6, 3.7, 6.3, 9.5, 14, 30)
_BACK = (0, 0, 0.06, 0.2, 0.42, 0.7, 1)
_HEIGHT = 190


def paint_crowd(painter: QPainter, reach: float, taken: tuple[Span, ...], level: int, seed: int, light: Light) -> None:
    """Fills the street to `reach` either side of its middle. Only the dim back rows stand behind a `taken` span."""
    level = min(level, len(_FRONT) - 1)
    if level <= 0:
        return
    if _BACK[level]:
        bounds = QRectF(-reach, 0, 2 * reach, 135)
        stamp(painter, bounds, light._replace(haze=0.72 if level > 4 else 0.58), _back_rows, reach, level, seed)
    bounds = QRectF(-reach, 0, 2 * reach, _HEIGHT if level == 6 else 125)
    stamp(painter, bounds, light._replace(haze=0.22 if level > 4 else 0.1), _front_row, reach, taken, level, seed)


def _places(reach: float, step: float, seed: int) -> Iterator[tuple[float, float, Random]]:
    """Where each onlooker stands, how late they come, and the rest of their luck. Nobody moves as the crowd grows."""
    count = int(reach / step) + 1
    for number in range(-count, count + 1):
        chance = Random(seed * 1009 + number)
        # Steps of the golden ratio spread the first arrivals along the whole street.
        yield (number + chance.uniform(-0.2, 0.2)) * step, (number + seed % 89) * 0.618 % 1, chance


def _onlooker(painter: QPainter, x: float, y: float, size: float, level: int, chance: Random) -> None:
    species = chance.choice(list(Species))
    look = chance.randrange(LOOKS)
    cheer = chance.choice(
        (Gesture.FIST, Gesture.CHEERING, Gesture.CHEERING, Gesture.FLAG if level > 3 else Gesture.FIST)
    )
    pose = cheer if chance.random() < (level - 1) / 5 else Gesture.WATCHING
    with placed(painter, x, y, size, mirrored=(x > 0) != (chance.random() < 0.25)):
        stamp(painter, ONLOOKER_BOUNDS, None, paint_onlooker, species, look, pose)


def _back_rows(painter: QPainter, reach: float, level: int, seed: int) -> None:
    full = _BACK[level]
    # The farthest row stands on a wall.
    rows = [(seed + 1, 30, 0, full)] if level < 5 else [(seed + 2, 27, 22, full), (seed + 1, 30, 0, full)]
    for row, step, y, share in rows:
        if y:
            slab(painter, -reach, 0, 2 * reach, y + 1, VIOLET.darker(260), 0)
        for x, lateness, chance in _places(reach, step, row):
            if lateness < share:
                _onlooker(painter, x, y, 0.85, level, chance)


def _front_row(painter: QPainter, reach: float, taken: tuple[Span, ...], level: int, seed: int) -> None:
    free = [
        place
        for place in _places(reach, 31, seed)
        if abs(place[0]) < reach - 10 and not any(left < place[0] < right for left, right in taken)
    ]
    wanted = max(level, round(_FRONT[level] * reach / 500))
    for x, _, chance in sorted(free, key=lambda place: place[1])[:wanted]:
        _onlooker(painter, x, 0, 0.95, level, chance)
    if level == 6:
        chance = Random(seed)
        for _ in range(int(reach / 8)):
            x, y = chance.uniform(-reach, reach), chance.uniform(95, _HEIGHT - 6)
            with placed(painter, x, y, turn=chance.uniform(0, 180)):
                slab(painter, -3, -1.5, 6, 3, chance.choice((PINK, SUN, TEAL, BONE)), 0)
