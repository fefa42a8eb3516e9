"""The spot and clock sheet."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import CENTRE, RIGHT, band, box, inset, pen
from osrad_desktop.art.ink import dot, placed, shape, stroke
from osrad_desktop.art.theme import Face
from osrad_desktop.engine.osrad.rounds import DAWN
from osrad_desktop.engine.osrad.state import DAYS, FULL_CLOCK, Spot, Vibe, Weekend
from osrad_desktop.export.osrad.paper import stationery as ink
from osrad_desktop.export.paper import forms
from osrad_desktop.export.paper.forms import BLACK, FAINT, GREY, write
from osrad_desktop.export.paper.lettering import letter

SPOTS_A_PAGE = 3
# Under Street rules each area has a letter, by which to say what it touches.
_TAGS = "ABCDEFG"
_MOST_AREAS = len(_TAGS)
_GRID = 6
_STREET_DAY = "Start at 0 alone, at 2 for a pair, or else at 3. Shade a slice a round. At 6 the day is over."
_STAR = "M0 -24 7 -9 23 -7 11 4 14 20 0 12 -14 20 -11 4 -23 -7 -7 -9 Z"


def paint_spot_sheet(
    painter: QPainter, page: QRectF, state: Weekend | None, spots: Sequence[Spot], street: bool
) -> None:
    aside = (
        "Street rules: a line runs over features that touch." if street else "Get the clip before the guards get you."
    )
    room = ink.masthead(painter, page, "Spots and clocks", aside)
    write(painter, band(room, 6, 56, 0, 1060), "Daylight", 42, Face.HEADING)
    how = _STREET_DAY if street else "Shade a slice after every round. At 6 the day is over."
    write(painter, band(room, 60, 90, 0, 1050), how, 21)
    for day in range(1, DAYS + 1):
        sun = QRectF(60 + day * 335, room.y() + 14, 116, 116)
        ink.clock(painter, sun, _daylight(state, day) if state else 0)
        for turn in range(0, 360, 30):
            with placed(painter, sun.center().x(), sun.center().y(), turn=turn + 15):
                stroke(painter, "M0 66 0 76", BLACK, 2.5)
        write(painter, QRectF(sun.right() + 32, sun.y(), 150, sun.height()), f"Day {day}", 38, Face.MARKER)
    height = (room.height() - 156) / SPOTS_A_PAGE
    for place in range(SPOTS_A_PAGE):
        spot = spots[place] if place < len(spots) else None
        _spot(painter, band(room, 172 + place * height, height - 16, 0, 0), spot, street)


def _daylight(state: Weekend, day: int) -> int:
    if day > state.day:
        return DAWN[len(state.active)] if state.street else 0
    return state.daylight if day == state.day and not state.night else FULL_CLOCK


def _spot(painter: QPainter, rect: QRectF, spot: Spot | None, street: bool) -> None:
    box(painter, rect, None, pen(BLACK, 3), 22)
    rect = inset(rect, 24, 12)
    forms.blank(painter, band(rect, 0, 62, 0, 760), "Spot", spot.name if spot else "", 38)
    forms.blank(painter, band(rect, 0, 62, 616, 0), "Looks like")
    write(painter, band(rect, 0, 60, 730, 0), spot.description if spot else "", 22)
    body = rect.adjusted(0, 76, 0, -54)
    side = min(body.height(), 340)
    _plan(painter, QRectF(body.x(), body.center().y() - side / 2, side, side), spot, street)
    _features(painter, body.adjusted(side + 24, 0, -210 if street else -230, 0), spot, street)
    kickout = band(body, 0, body.height(), body.width() - 200, 0)
    write(painter, band(kickout, 0, 44, 0, 0), "Kickout", 30, Face.HEADING, CENTRE)
    ink.clock(painter, QRectF(kickout.x() + 15, kickout.center().y() - 90, 170, 170), spot.kickout if spot else 0)
    write(painter, band(kickout, kickout.height() - 60, 56, 0, 0), "At 6 you are out until morning.", 19, align=CENTRE)
    foot = band(rect, rect.height() - 50, 48, 0, 0)
    forms.choices(painter, foot, "Vibe", Vibe, spot.vibe if spot else None)
    letter(painter, foot.adjusted(820, 0, -340, 0), "LEGEND TRACK", 18, GREY, Face.BOLD, RIGHT)
    for star in range(FULL_CLOCK):
        with placed(painter, foot.right() - 296 + star * 54, foot.center().y()):
            shape(painter, _STAR, forms.SHADE if spot and star < spot.fame else forms.WHITE)


def _plan(painter: QPainter, rect: QRectF, spot: Spot | None, street: bool) -> None:
    """The dice from above, in the middle of a dotted grid."""
    areas = spot.areas if spot else ()
    cells = [cell for area in areas for cell in area.cells] or [(0, 0)]
    (top, bottom), (left, right) = ((min(axis), max(axis)) for axis in zip(*cells, strict=True))
    count = max(_GRID, bottom - top + 1, right - left + 1)
    step = rect.width() / count
    for across in range(count + 1):
        for down in range(count + 1):
            dot(painter, rect.x() + across * step, rect.y() + down * step, 2.4, GREY)
    for tag, area in zip(_TAGS, areas, strict=False):
        for down, across in area.cells:
            x = rect.x() + (across - left + (count - 1 - right + left) // 2) * step
            y = rect.y() + (down - top + (count - 1 - bottom + top) // 2) * step
            ink.die(painter, x + 2, y + 2, step - 4, area.face)
            if street:
                box(painter, corner := QRectF(x - 2, y - 6, 22, 22), forms.WHITE, pen(BLACK, 1.5), 11)
                write(painter, corner, tag, 16, Face.BOLD, CENTRE)
            if len(area.dice) > len(area.cells):
                box(painter, pile := QRectF(x + step - 24, y - 10, 32, 24), forms.WHITE, pen(BLACK, 1.5), 8)
                write(painter, pile, f"×{len(area.dice)}", 17, Face.BOLD, CENTRE)


def _row(rect: QRectF, place: int) -> QRectF:
    pitch = (rect.height() - 24) / _MOST_AREAS
    return band(rect, 24 + place * pitch, pitch, 0, 0)


def _touches(painter: QPainter, rect: QRectF, spot: Spot | None) -> None:
    """Each row's letter on the left, and those of its neighbours on the right."""
    areas = spot.areas if spot else ()
    left = rect.width() - 90
    letter(painter, band(rect, 0, 24, left, 0), "TOUCHES", 17, GREY, Face.BOLD)
    for place, tag in enumerate(_TAGS):
        line = _row(rect, place)
        letter(painter, line, tag, 20, GREY, Face.BOLD)
        forms.rule(painter, near := line.adjusted(left, 0, 0, 0), FAINT)
        if place < len(areas):
            write(painter, near, " ".join(_TAGS[other] for other in sorted(areas[place].touches)), 20, Face.BOLD)


def _features(painter: QPainter, rect: QRectF, spot: Spot | None, street: bool) -> None:
    areas = spot.areas if spot else ()
    if street:
        _touches(painter, rect, spot)
        rect = rect.adjusted(24, 0, -100, 0)
    kinds = 220 if street else 280
    columns = (
        ("SUM", 46, rect.width() - 96),
        ("FEATURE", 104, kinds + 10),
        ("KIND, CONDITION", rect.width() - kinds, 0),
    )
    for label, left, right in columns:
        letter(painter, band(rect, 0, 24, left, right), label, 17, GREY, Face.BOLD)
    for place in range(_MOST_AREAS):
        line = _row(rect, place)
        area = areas[place] if place < len(areas) else None
        forms.rule(painter, line, FAINT)
        ink.die(painter, line.x(), line.center().y() - 15, 30, area.face if area else 0)
        if area and area.feature:
            notes = ", ".join(filter(None, (*area.feature.tags, area.condition)))
            entries = (str(area.total), 24, Face.MARKER), (area.feature.name, 24, Face.MARKER), (notes, 19, Face.TEXT)
            for (_, left, right), entry in zip(columns, entries, strict=True):
                write(painter, line.adjusted(left, 0, -right, 0), *entry)
