"""The four areas that a bonus die can be put on, and the slate on which a roll is added up."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.dice.die import Pose, paint_still
from osrad_desktop.art.dice.solids import resting
from osrad_desktop.art.draw import CENTRE, RIGHT, box, inset, paragraph, pen, text, text_width
from osrad_desktop.art.ink import placed, shape
from osrad_desktop.art.meters import percent
from osrad_desktop.art.osric.felt import ASSET
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LINE, PANEL, PINK, SUN, TEAL, VIOLET, Face, faded, mix
from osrad_desktop.engine.osric.state import Area, Deed, Tally
from osrad_desktop.play.osric import words

_EMBLEMS = {
    Area.ATTACK: (PINK, "M17 -17 L15 -7 0 8 5 13 2 16 -5 9 -13 17 -17 13 -9 5 -16 -2 -13 -5 -8 0 7 -15 Z"),
    Area.DAMAGE: (SUN, "M0 -19 L5 -8 16 -13 10 -2 19 5 7 7 7 18 -1 10 -11 17 -9 5 -19 -1 -8 -5 -10 -15 -3 -9 Z"),
    Area.DEFENSE: (TEAL, "M-15 -14 L0 -18 15 -14 15 1 Q15 12 0 19 -15 12 -15 1 Z"),
    Area.SAVE: (VIOLET, "M0 -19 Q3 -3 19 0 3 3 0 19 -3 3 -19 0 -3 -3 0 -19 Z"),
}


def well_of(rect: QRectF) -> QRectF:
    """The part of an area in which its dice lie."""
    return QRectF(rect.right() - 142, rect.y() + 56, 130, rect.height() - 68)


def paint_area(painter: QPainter, rect: QRectF, area: Area, whose: str, in_play: bool, welcome: bool | None) -> None:
    """`welcome` is whether the die in the hand may be put here."""
    colour, emblem = _EMBLEMS[area]
    edge = pen(BONE, 5) if welcome else pen(colour, 3) if in_play and welcome is None else pen(LINE)
    box(painter, rect, mix(PANEL, colour, 0.16 if welcome else 0.06 * in_play), edge)
    with placed(painter, 32, 30):
        shape(painter, emblem, colour, 0)
    text(painter, QRectF(60, 10, rect.width() - 72, 40), area.value, 27, BONE if in_play else DIM, Face.HEADING)
    text(painter, QRectF(16, 50, rect.width() - 166, 30), whose, 22, colour, Face.MARKER)
    well = well_of(rect)
    box(painter, well, faded(INK, 0.7), pen(colour if welcome else mix(LINE, DIM, 0.4), 3, dashed=True), 20)
    sign = "×" if welcome is False else "½" if area.halved else "+/−"
    text(painter, well.adjusted(0, 0, 0, -24), sign, 40, mix(LINE, DIM, 0.5), Face.BOLD, CENTRE)
    counts = "not here" if welcome is False else "half, round up" if area.halved else "in full"
    text(painter, QRectF(well.x(), well.bottom() - 28, well.width(), 24), counts, 17, DIM, align=CENTRE)


def paint_slate(painter: QPainter, rect: QRectF, tallies: tuple[Tally, ...], heading: str, advice: str) -> None:
    box(painter, rect, PANEL, radius=26)
    if not tallies:
        text(painter, QRectF(30, 30, rect.width() - 60, 70), heading, 44, SUN, Face.MARKER, CENTRE)
        paragraph(painter, QRectF(50, 104, rect.width() - 100, rect.height() - 124), advice, 26, DIM, align=CENTRE)
    for index, tally in enumerate(tallies):
        height = (rect.height() - 12) / len(tallies)
        _paint_sum(painter, QRectF(24, 6 + index * height, rect.width() - 48, height), tally)


def _paint_sum(painter: QPainter, rect: QRectF, tally: Tally) -> None:
    colour = SUN if tally.deed is Deed.DAMAGE else TEAL if tally.success else DANGER
    parts = [
        (words.figure(term, not index), words.reason(term), SUN if term.area else BONE)
        for index, term in enumerate(tally.terms)
    ]
    parts.append((f"= {tally.total}".replace("-", "−"), words.measure(tally), colour))
    size = 72 if rect.height() > 150 else 52
    widths = [
        max(text_width(big, Face.HEADING, size), text_width(small, Face.BOLD, 21)) + 26 for big, small, _ in parts
    ]
    scale = min(1, (rect.width() - 240) / sum(widths))
    x = 0.0
    with placed(painter, rect.x(), rect.center().y(), scale):
        for (big, small, ink), width in zip(parts, widths, strict=True):
            text(painter, QRectF(x, -size / 2 - 16, width, size + 6), big, size, ink, Face.HEADING, CENTRE)
            text(painter, QRectF(x, size / 2 - 10, width, 28), small, 21, DIM, Face.BOLD, CENTRE)
            x += width
    with placed(painter, rect.right() - 112, rect.center().y(), turn=-4):
        stamp = QRectF(-110, -36, 220, 72)
        box(painter, stamp, colour if tally.success else None, pen(colour, 5), 10)
        text(
            painter,
            inset(stamp, 14, 0),
            words.verdict(tally),
            42,
            INK if tally.success else colour,
            Face.HEADING,
            CENTRE,
        )


def paint_prospect(painter: QPainter, rect: QRectF, sides: int, share: float, sum_: str) -> None:
    """The die that a try would make, and its chance."""
    box(painter, rect, INK, radius=16)
    paint_still(painter, Pose(70, 66, 80, resting(sides, sides)), sides, ASSET)
    text(painter, QRectF(130, 12, rect.width() - 148, 70), percent(share), 58, TEAL, Face.HEADING, RIGHT)
    text(painter, QRectF(130, 78, rect.width() - 148, 30), f"to make a d{sides}", 23, BONE, Face.BOLD, RIGHT)
    bar = QRectF(18, rect.height() - 56, rect.width() - 36, 14)
    box(painter, bar, LINE, radius=7)
    box(painter, bar.adjusted(0, 0, -bar.width() * (1 - share), 0), TEAL, radius=7)
    text(painter, QRectF(18, rect.height() - 38, bar.width(), 30), sum_, 21, DIM, align=CENTRE)


def paint_size(painter: QPainter, rect: QRectF, look: Look, sides: int) -> None:
    card(painter, rect, look, ground=INK)
    paint_still(painter, Pose(rect.center().x(), rect.center().y() - 30, 130, resting(sides, sides)), sides, ASSET)
    text(painter, QRectF(0, rect.height() - 76, rect.width(), 60), f"d{sides}", 44, BONE, Face.HEADING, CENTRE)
