"""The locker: the skater in what they have picked, and the pegs that it all hangs on."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.dice.die import Finish
from osrad_desktop.art.draw import CENTRE, band, box, inset, pen, rounded, text, text_width
from osrad_desktop.art.ink import dot, glow, oval, placed, shape, slab
from osrad_desktop.art.osrad.dice_sets import finish_of
from osrad_desktop.art.osrad.panels.star import paint_star
from osrad_desktop.art.osrad.panels.unlock import paint_pair, paint_underside, paint_unlock, paint_wearer
from osrad_desktop.art.osrad.portrait import physique_of
from osrad_desktop.art.osrad.tricks.run import paint_standing
from osrad_desktop.art.pigments import TIMBER, WOOD
from osrad_desktop.art.theme import BONE, DIM, FELT, INK, LEGEND, LINE, PANEL, PINK, SUN, TEAL, Face, faded, mix
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.play.osrad.unlocks import Rack, Unlock, dressed

_PLANK = 96
_BENCH = 170


def paint_wall(painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, INK)
    for plank in range(int(rect.width() / _PLANK) + 1):
        shade = mix(INK, PANEL, 0.25 + 0.12 * (plank * 7 % 3))
        painter.fillRect(QRectF(rect.x() + plank * _PLANK, rect.y(), _PLANK - 5, rect.height()), shade)


def paint_fitting(painter: QPainter, rect: QRectF, skater: Profile, usual: Finish) -> None:
    """Under a lamp, with their dice on the floor before them."""
    middle = rect.center().x()
    floor = rect.bottom() - _BENCH
    with rounded(painter, rect, 24):
        painter.fillRect(rect, mix(PANEL, PINK, 0.16))
        for turn in range(0, 360, 24):
            with placed(painter, middle, floor - 230, turn=turn):
                shape(painter, "M0 0 -95 -900 95 -900 Z", mix(PANEL, PINK, 0.26), 0)
        glow(painter, middle, floor - 260, 400, SUN, 0.3)
        slab(painter, rect.x() - 8, floor - 24, rect.width() + 16, _BENCH + 40, TIMBER, 5)
        slab(painter, rect.x() - 8, floor - 24, rect.width() + 16, 50, WOOD, 5)
        oval(painter, middle, floor + 2, 200, 15, faded(INK, 0.35), 0)
        build = physique_of(skater)
        height = build.leg + build.trunk + build.neck + 66 * build.head
        with placed(painter, middle - 50, floor, min(4.7, (floor - rect.y() - 100) / height)):
            painter.scale(1, -1)
            paint_standing(painter, skater, PINK.name())
    tray = QRectF(middle - 150, floor + 38, 300, 120)
    box(painter, tray, FELT, pen(INK, 5), 20)
    paint_pair(painter, inset(tray, 4), finish_of(skater, usual))
    text(painter, band(rect, 12, 76), skater.name, 54, BONE, Face.MARKER, CENTRE)
    box(painter, rect, None, pen(LINE, 4), 24)


def _picture_on(rect: QRectF) -> QRectF:
    return rect.adjusted(14, 14, -14, -88)


def _label(painter: QPainter, rect: QRectF, look: controls.Look, name: str) -> QRectF:
    """Returns the line under the name."""
    text(painter, band(rect, rect.height() - 88, 42, 10, 10), name, 28, BONE, Face.BOLD, CENTRE)
    foot = band(rect, rect.height() - 48, 38, 10, 10)
    if look.chosen:
        text(painter, foot, "In use", 28, TEAL, Face.HEADING, CENTRE)
    return foot


def paint_peg(
    painter: QPainter, rect: QRectF, look: controls.Look, unlock: Unlock, skater: Profile, locked: bool
) -> None:
    controls.card(painter, rect, look, TEAL, mix(INK, PANEL, 0.6) if locked else mix(PANEL, LINE, 0.45))
    paint_unlock(painter, _picture_on(rect), unlock, skater, locked)
    foot = _label(painter, rect, look, unlock.name)
    if unlock.rack is Rack.HOSTS:
        text(painter, foot, "Unbeaten" if locked else "Will skate", 28, DIM if locked else LEGEND, Face.BOLD, CENTRE)
    elif locked:
        _paint_stars(painter, foot, str(unlock.stars), 30)


def paint_own_peg(
    painter: QPainter, rect: QRectF, look: controls.Look, rack: Rack, skater: Profile, usual: Finish
) -> None:
    """What they started with."""
    controls.card(painter, rect, look, TEAL, mix(PANEL, LINE, 0.45))
    if rack is Rack.DECKS:
        paint_underside(painter, _picture_on(rect), None)
    elif rack is Rack.DICE:
        paint_pair(painter, _picture_on(rect), usual)
    else:
        paint_wearer(painter, _picture_on(rect), dressed(skater, rack, None))
    _label(painter, rect, look, look.label)


def _paint_stars(painter: QPainter, rect: QRectF, words: str, size: int) -> None:
    star = size * 1.25
    width = text_width(words, Face.HEADING, size) + 8
    left = rect.center().x() - (star + 8 + width) / 2
    paint_star(painter, QRectF(left, rect.center().y() - star / 2, star, star), True)
    text(painter, QRectF(left + star + 8, rect.y(), width, rect.height()), words, size, SUN, Face.HEADING)


def paint_purse(painter: QPainter, rect: QRectF, stars: int, most: int) -> None:
    _paint_stars(painter, rect, f"{stars} of {most}", 40)


def paint_way(painter: QPainter, rect: QRectF, stars: int, prices: tuple[int, ...]) -> None:
    """A knot for each price, which is hollow until it is reached."""
    track = inset(rect, 14, rect.height() / 2 - 5)
    step = track.width() / max(prices)
    box(painter, track, LINE, radius=5)
    box(painter, QRectF(track.x(), track.y(), step * stars, track.height()), SUN, radius=5)
    for price in prices:
        x = track.x() + step * price
        dot(painter, x, track.center().y(), 11, SUN if price <= stars else DIM, 3)
        if price > stars:
            dot(painter, x, track.center().y(), 6, INK)
