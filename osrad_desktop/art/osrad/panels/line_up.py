"""The end of a season: its skater on a plinth, with every Legend beside them."""

from functools import lru_cache
from math import pi, sin
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from osrad_desktop.art.ink import glow, lit, placed, shaded, slab
from osrad_desktop.art.osrad.atlas.districts import paint_district
from osrad_desktop.art.osrad.show.camera import is_upright
from osrad_desktop.art.osrad.show.lettering import letter
from osrad_desktop.art.osrad.show.plates import blit
from osrad_desktop.art.osrad.show.timing import BEAT
from osrad_desktop.art.osrad.tricks.run import paint_standing
from osrad_desktop.art.people.sprites import density_of
from osrad_desktop.art.pigments import SANDSTONE
from osrad_desktop.art.theme import INK, LEGEND, PINK, SEATS, SUN, Face, faded
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile

_FLOOR = 850
_PLINTH = 70
_SCRAPS = 70
_WIDE = QRectF(0, 0, 1920, 1080)
_CLOSER = 1.5


def _paint_square(painter: QPainter, rect: QRectF, last_host: Legend) -> None:
    paint_district(painter, QRectF(0, 0, rect.width(), _FLOOR + 40), last_host.local.key)
    painter.fillRect(rect, faded(INK, 0.3))
    glow(painter, rect.center().x(), _FLOOR - 260, 480, SUN, 0.55)
    slab(painter, -10, _FLOOR - 14, rect.width() + 20, rect.height(), INK, 0)
    slab(painter, -10, _FLOOR - 14, rect.width() + 20, 34, shaded(SANDSTONE, 0.55), 5)
    slab(painter, rect.center().x() - 170, _FLOOR - _PLINTH, 340, _PLINTH, shaded(SANDSTONE, 0.15), 5)
    slab(painter, rect.center().x() - 186, _FLOOR - _PLINTH - 8, 372, 24, lit(SANDSTONE), 5)


def _paint_line_up(painter: QPainter, rect: QRectF, skater: Profile, hosts: tuple[Legend, ...], seconds: float) -> None:
    """The hardest hosts stand nearest."""
    middle = rect.center().x()
    for rank, host in reversed(list(enumerate(reversed(hosts)))):
        side = -1 if rank % 2 else 1
        with placed(painter, middle + side * (280 + 190 * (rank // 2)), _FLOOR, 2.1, mirrored=side > 0):
            painter.scale(1, -0.96 - 0.04 * abs(sin((seconds / BEAT + rank / 2) * pi)))
            paint_standing(painter, host, LEGEND.name())
    with placed(painter, middle - 30, _FLOOR - _PLINTH - 4, 3.3):
        painter.scale(1, -1)
        paint_standing(painter, skater, PINK.name())


def _paint_confetti(painter: QPainter, rect: QRectF, seconds: float) -> None:
    chance = Random(8)
    for scrap in range(_SCRAPS):
        x = chance.uniform(0, rect.width()) + 18 * sin(2 * seconds + scrap)
        y = (chance.uniform(0, _FLOOR) + seconds * chance.uniform(90, 170)) % _FLOOR
        with placed(painter, x, y, turn=scrap * 47 + seconds * 140):
            slab(painter, -8, -4, 16, 8, SEATS[scrap % len(SEATS)], 0)


def _paint_upright(painter: QPainter, rect: QRectF, skater: Profile, hosts: tuple[Legend, ...], seconds: float) -> None:
    """The middle of the square, closer, with the hosts in a row in front of the plinth."""
    square = QRectF(rect.center().x() - 960 * _CLOSER, 0, 1920 * _CLOSER, 1080 * _CLOSER)
    painter.fillRect(rect, INK)
    painter.drawImage(square, _square(hosts[-1], round(density_of(painter) * _CLOSER, 5)))
    with placed(painter, square.x(), 0, _CLOSER):
        _paint_confetti(painter, _WIDE, seconds)
        _paint_line_up(painter, _WIDE, skater, (), seconds)
    pitch = (rect.width() - 80) / len(hosts)
    for place, host in enumerate(hosts):
        with placed(painter, 40 + pitch * (place + 0.5), square.bottom() - 70, 1.5, mirrored=2 * place >= len(hosts)):
            painter.scale(1, -1)
            paint_standing(painter, host, LEGEND.name())


def paint_curtain_call(
    painter: QPainter, rect: QRectF, skater: Profile, hosts: tuple[Legend, ...], seconds: float = 0
) -> None:
    """`rect` is 1920x1080, or 1080x1920."""
    if is_upright(rect):
        _paint_upright(painter, rect, skater, hosts, seconds)
        return
    blit(painter, rect, _square(hosts[-1], round(density_of(painter), 5)))
    _paint_confetti(painter, rect, seconds)
    _paint_line_up(painter, rect, skater, hosts, seconds)


def paint_billing(painter: QPainter, rect: QRectF, words: str, size: int, colour: QColor, face: Face) -> None:
    letter(painter, rect, words, size, colour, face, density=density_of(painter))


@lru_cache(maxsize=1)
def _square(last_host: Legend, density: float) -> QImage:
    """The city is too slow to paint for every frame."""
    image = QImage((_WIDE.size() * density).toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(density, density)
        _paint_square(painter, _WIDE, last_host)
    return image
