"""The city guard, who close in as Kickout ticks. A guard stands on (0, 0) and faces left, with y up."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, glow, placed, shaded, shape, sparkle, stroke, tube
from osrad_desktop.art.osrad.city.light import Light
from osrad_desktop.art.pigments import SLATE, STEEL, WOOD
from osrad_desktop.art.stamps import stamp
from osrad_desktop.art.theme import BONE, DANGER, INK, SUN

FLESH = QColor("#eeb08a")
_SKINS = (FLESH, QColor("#b57a52"), QColor("#7fae6c"))
_LAST_TICK = 6
_FIGURE = QRectF(-62, -2, 124, 122)
_STRIDE = 72


def paint_sentry(painter: QPainter, skin: QColor = FLESH) -> None:
    _halberd(painter, -19, 0, 0)
    _body(painter, "M-4 26 -7 3 -12 3 M6 26 11 3 6 3")
    tube(painter, "M8 53 Q6 40 -16 45", STEEL, 5)
    dot(painter, -19, 45, 4, skin, 1.6)
    _head(painter, skin)


def paint_guards(
    painter: QPainter, reach: float, taken: tuple[tuple[float, float], ...], kickout: int, light: Light
) -> None:
    """One guard for each tick, from `reach` either side of x = 0. They stand clear of the `taken` spans."""
    kickout = min(kickout, _LAST_TICK)
    size = 0.86 + 0.055 * kickout
    for side, count in ((1, (kickout + 1) // 2), (-1, kickout // 2)):
        stands = _stands(reach, taken, side)
        lead = round((len(stands) - 1) * (kickout - 1) / (_LAST_TICK - 1))
        gap = 2 if lead >= 3 * count else 1
        for rank in reversed(range(count)):
            # Where there are too few stands, the rest crowd in beside the outermost.
            place = min(max(lead, count - 1), len(stands) - 1) - rank * gap
            x = stands[place] if place >= 0 else stands[0] + side * place * _STRIDE / 3
            with placed(painter, x, 0, size, mirrored=side < 0):
                stamp(painter, _FIGURE, light._replace(daylight=min(light.daylight, 4)), _guard, kickout, rank)


def _stands(reach: float, taken: tuple[tuple[float, float], ...], side: int) -> list[float]:
    """Where there is room for a guard, from one end of the street to near its middle."""
    stands = [side * (reach - 20)]
    for distance in range(int(reach) - 20, 40, -4):
        x = side * distance
        if abs(x - stands[-1]) >= _STRIDE and not any(left - 12 < x < right + 12 for left, right in taken):
            stands.append(x)
    hidden = any(left < stands[0] < right for left, right in taken)
    return stands[1:] if hidden and len(stands) > _LAST_TICK // 2 else stands


def _guard(painter: QPainter, kickout: int, rank: int) -> None:
    skin = _SKINS[rank]
    glow(painter, 0, 52, 60, DANGER, 0.09 * kickout)
    if kickout < 3:
        paint_sentry(painter, skin)
        return
    with placed(painter, 0, 0, turn=3 if kickout < 5 else 7):
        _halberd(painter, 20, 8, -8, mirrored=True)
        tube(painter, "M8 52 Q18 40 24 46", STEEL, 5)
        dot(painter, 25, 47, 4, skin, 1.6)
        if kickout >= 5 and rank == 0:
            tube(painter, "M-6 51 -30 47", STEEL, 5)
            tube(painter, "M-33 47 -41 47", skin, 2, 1.4)
            dot(painter, -32, 46, 4, skin, 1.6)
        else:
            tube(painter, "M-8 52 Q-18 42 -21 36", STEEL, 5)
            dot(painter, -22, 34, 4, skin, 1.6)
        _body(painter, "M-4 26 -13 17 -14 5 -20 5 M6 26 10 13 18 3 13 2")
        _head(painter, skin)
        if kickout == _LAST_TICK:
            dot(painter, -1, 61, 4.5, shaded(DANGER, 0.05), 1.2)
            shape(painter, "M-8 63 -21 65 Q-27 62 -24 57 -19 54 -17 59 L-8 59 Z", SUN, 1.5)
            tube(painter, "M-23 78 -25 91 M-28 73 -37 84 M-31 66 -43 71", BONE, 2.2, 1.1)


def _halberd(painter: QPainter, x: float, y: float, turn: float, *, mirrored: bool = False) -> None:
    with placed(painter, x, y, turn=turn, mirrored=mirrored):
        tube(painter, "M0 1 0 92", WOOD, 2.4, 1.4)
        shape(painter, "M0 106 3 92 3 82 -3 84 -12 78 Q-17 87 -12 96 L-3 91 Z", STEEL, 1.6)


def _body(painter: QPainter, legs: str) -> None:
    tube(painter, legs, SLATE, 6)
    shape(painter, "M-13 22 Q-19 44 -9 58 L11 58 Q18 40 15 22 Z", DANGER)
    stroke(painter, "M-14 33 15 33", INK, 4)
    sparkle(painter, -3, 46, 7, SUN)


def _head(painter: QPainter, skin: QColor) -> None:
    dot(painter, 0, 66, 11, skin, 2)
    shape(painter, "M-6 65 Q-16 64 -15 57 L-6 60 3 57 Q3 64 -6 65 Z", INK, 0)
    dot(painter, -5, 68, 1.6, INK)
    shape(painter, "M1 84 Q6 98 18 88 10 88 6 81 Z", DANGER, 1.6)
    shape(painter, "M-16 71 -11 75 Q0 95 11 75 L16 69 Z", STEEL, 2)
