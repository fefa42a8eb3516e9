"""What a run-up or a roll-out is built of. Each painter fills in under a `top` that is level or a bank."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import lit, placed, shaded, shape, slab, stroke, through, tube
from osrad_desktop.art.osrad.city.materials import bush, height_on, lip, masonry, planks, solid, tuft, window
from osrad_desktop.art.osrad.city.ride import Outline
from osrad_desktop.art.pigments import BRICK, SANDSTONE, STONE, TIMBER, WOOD
from osrad_desktop.art.theme import DANGER, INK, TEAL, mix

_DECKING = 12
_EAVES = 26


def stonework(painter: QPainter, top: Outline, colour: QColor, block: tuple[int, int], coping: QColor) -> None:
    """An arcade. `block` is the length and the height of a stone."""
    masonry(painter, solid(*top), colour, *block)
    for number, (left, right) in enumerate(_bays(top[0][0], top[-1][0], 74)):
        room = min(height_on(top, left + 14), height_on(top, right - 14)) - 14
        if room < 16:
            continue
        middle = (left + right) / 2
        spring = max(0, room - 18)
        with placed(painter, middle, 0):
            arch = f"M-17 0 -17 {spring:.0f} C-17 {room + 5:.0f} 17 {room + 5:.0f} 17 {spring:.0f} L17 0"
            shape(painter, arch + " Z", mix(shaded(colour, 0.6), INK, 0.35), 0)
            tube(painter, arch, lit(colour, 0.25), 3.5, 1.3)
        if number % 3 == 1:
            bush(painter, right, 0, 0.7)
        elif number % 3 == 2:
            tuft(painter, middle + 6, 0)
    lip(painter, top, coping, 3)


def staging(painter: QPainter, top: Outline) -> None:
    """Planks on braced piles."""
    for left, right in _bays(top[0][0] + 6, top[-1][0] - 6, 58):
        room = min(height_on(top, left), height_on(top, right)) - _DECKING
        if room > 14:
            braces = through([(left, 4), (right, room)]) + through([(left, room), (right, 4)])
            tube(painter, braces, shaded(TIMBER, 0.2), 3, 1.5)
        for x in (left, right):
            if (height := height_on(top, x) - _DECKING / 2) > _DECKING:
                slab(painter, x - 4.5, 0, 9, height, TIMBER)
    underside = [(x, max(0, y - _DECKING)) for x, y in reversed(top)]
    planks(painter, through([*top, *underside]) + "Z", WOOD)
    lip(painter, top, lit(WOOD, 0.7))


def rooftops(painter: QPainter, top: Outline, ridge: QColor) -> None:
    """A row of houses under the level part, with a builder's ramp up to it."""
    foot, eaves, end = top
    staging(painter, (foot, eaves))
    height = end[1]
    walls = (lit(SANDSTONE, 0.4), lit(BRICK, 0.3), lit(STONE, 0.4))
    tiles = (shaded(DANGER, 0.2), shaded(TEAL, 0.45), shaded(BRICK, 0.2))
    for number, (left, right) in enumerate(_bays(eaves[0], end[0], 135)):
        with placed(painter, left, 0):
            _house(painter, right - left, height, walls[number % 3], tiles[number % 3 - 1])
    lip(painter, (eaves, end), ridge)


def _house(painter: QPainter, width: float, height: float, wall: QColor, tiles: QColor) -> None:
    eaves = height - _EAVES
    storey = eaves / 2
    slab(painter, 0, 0, width, eaves, wall)
    posts = "".join(through([(x, storey), (x, eaves)]) for x in (3, width * 0.38, width * 0.62, width - 3))
    stroke(painter, posts + through([(width * 0.38, storey), (width * 0.62, eaves)]), TIMBER, 4)
    masonry(painter, solid((0, storey), (width, storey)), shaded(STONE, 0.1), 22, 11)
    for share in (0.2, 0.8):
        window(painter, width * share, storey + (storey - 20) / 2, 0.9)
    with placed(painter, width * 0.3, 0):
        shape(painter, "M-11 0 -11 24 Q0 40 11 24 L11 0 Z", TIMBER)
    window(painter, width * 0.7, storey / 4, 0.9)
    masonry(
        painter, through([(-4, eaves), (0, height - 2), (width, height - 2), (width + 4, eaves)]) + "Z", tiles, 12, 8
    )


def _bays(left: float, right: float, about: float) -> Iterator[tuple[float, float]]:
    count = max(1, round((right - left) / about))
    return pairwise(left + (right - left) * bay / count for bay in range(count + 1))
