"""A skater's part as a list, and the banner for Last Part."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import (
    CENTRE,
    LEFT,
    SMALLEST_TEXT,
    TV_TEXT,
    band,
    box,
    fullest,
    legible,
    on_tv,
    paragraph,
    paragraph_height,
    pen,
    text,
    text_width,
)
from osrad_desktop.art.osrad.city.street import Street, paint_street
from osrad_desktop.art.osrad.panels.clip_card import paint_thumbnail
from osrad_desktop.art.osrad.panels.meters import paint_sign
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.osrad.show.scene import TrickScene
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, PANEL, PINK, SUN, Face, faded
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Clip, Profile, Skater
from osrad_desktop.engine.osrad.state import CLIP_SLOTS
from osrad_desktop.play.osrad.card_words import clip_names


def paint_part(
    painter: QPainter,
    rect: QRectF,
    skater: Skater,
    colour: QColor,
    clips: Sequence[Clip],
    caption: str,
    best: bool,
    stills: Sequence[TrickScene] = (),
) -> None:
    """A wide card has room for `stills` of its clips."""
    box(painter, rect, PANEL, pen(colour, 4) if best else None)
    if on_tv(painter):
        _part_on_tv(painter, rect, skater, colour, clips, caption, stills)
        return
    paint_portrait(painter, QRectF(rect.x() + 18, rect.y() + 18, 110, 110), skater.profile, colour)
    text(painter, band(rect, 8, 76, 144, 10), skater.name, 38, BONE, Face.MARKER)
    text(painter, band(rect, 84, 46, 144, 14), f"{skater.total} PTS", 36, colour, Face.HEADING)
    said = min(82, paragraph_height(caption, rect.width() - 44, 21) + 10) if caption else 0
    pitch = min(74, (rect.height() - 150 - said) / max(CLIP_SLOTS, len(clips)))
    for index, clip in enumerate(clips):
        strip = band(rect, 140 + index * pitch, pitch - 4, 12, 12)
        box(painter, strip, INK, radius=11)
        taken = _paint_still(painter, strip, stills[index]) if stills and rect.width() > 450 else 0
        line = band(strip, 0, 32 if pitch >= 56 else strip.height(), 12, taken + 6)
        text(painter, band(strip, 0, strip.height(), 12), str(clip.points), 26, SUN, Face.HEADING)
        if clip.links:
            _name_line(painter, band(strip, 0, strip.height(), 62, taken + 6), clip)
            continue
        text(painter, line.adjusted(50, 0, 0, 0), clip.trick.name, 22)
        if pitch >= 56:
            paint_row(painter, line.x() + 51, line.bottom() - 1, clip.dice, min(26, pitch - 41))
    top = 150 + pitch * len(clips)
    paragraph(painter, band(rect, top, rect.height() - top - 8), caption, 21, DIM)


def _name_line(painter: QPainter, room: QRectF, clip: Clip) -> None:
    """As fully as there is room for."""
    least = legible(SMALLEST_TEXT, on_tv(painter))
    paragraph(painter, room, fullest(room, clip_names(clip), least), 22, align=LEFT)


def _paint_still(painter: QPainter, strip: QRectF, still: TrickScene) -> float:
    """At the right of a clip's strip. Returns its width."""
    width = strip.height() * 16 / 9
    paint_thumbnail(painter, band(strip, 0, strip.height(), strip.width() - width, 0), still)
    return width


def _part_on_tv(
    painter: QPainter,
    rect: QRectF,
    skater: Skater,
    colour: QColor,
    clips: Sequence[Clip],
    caption: str,
    stills: Sequence[TrickScene],
) -> None:
    """The clips' names take the room of their dice, and if need be of the caption."""
    if text_width(skater.name, Face.BOLD, TV_TEXT) <= rect.width() - 112:
        paint_portrait(painter, QRectF(rect.x() + 14, rect.y() + 10, 72, 72), skater.profile, colour)
        name = band(rect, 8, 40, 98, 14)
    else:
        # The portrait makes way for a long name.
        name = band(rect, 8, paragraph_height(skater.name, rect.width() - 28, TV_TEXT, Face.BOLD), 14, 14)
    text(painter, name, skater.name, 32, BONE, Face.MARKER)
    total = QRectF(name.x(), name.bottom(), name.width(), 34)
    text(painter, total, f"{skater.total} PTS", 30, colour, Face.HEADING)
    top = name.height() + 48
    most = (rect.height() - top - 6) / max(1, len(clips))
    air = 6 if caption else 28
    for index, clip in enumerate(clips):
        height = min(most, paragraph_height(clip.name, rect.width() - 70, TV_TEXT) + air)
        taken = 0.0
        if stills and rect.width() > 600:
            height = min(most, 70)
            taken = _paint_still(painter, band(rect, top + 2, height - 4, 14, 14), stills[index]) + 14
        text(painter, band(rect, top, height, 14), str(clip.points), 23, SUN, Face.HEADING)
        name = band(rect, top, height, 62, taken + 8)
        if clip.links:
            _name_line(painter, name, clip)
        else:
            text(painter, name, clip.name)
        top += height
    room = band(rect, top + 8, rect.height() - top - 14, 14, 14)
    if paragraph_height(caption, room.width(), TV_TEXT) <= room.height():
        paragraph(painter, room, caption, 21, DIM)


def paint_last_part(
    painter: QPainter, rect: QRectF, winners: Sequence[tuple[Profile | Legend, QColor]], video: str, meaning: str
) -> None:
    paint_street(painter, rect, Street(len(video), 6, lanterns=True))
    painter.fillRect(rect, faded(INK, 0.35))
    side = 300 if len(winners) < 3 else min(190, 960 // len(winners) - 16)
    left = rect.center().x() - (len(winners) * (side + 16) + 900) / 2
    for index, (profile, colour) in enumerate(winners):
        paint_portrait(
            painter, QRectF(left + index * (side + 16), rect.center().y() - side / 2, side, side), profile, colour
        )
    words = QRectF(left + len(winners) * (side + 16) + 20, rect.center().y() - 168, 880, 60)
    names = " & ".join(profile.name for profile, _ in winners)
    if len(winners) > 1 and text_width(names, Face.MARKER, TV_TEXT) > words.width():
        names = f"Shared by {len(winners)}"
    for drop, tints in ((5, (INK, INK, INK)), (0, (BONE, PINK, SUN))):
        text(painter, words.translated(drop, drop), f"“{video}”", 40, tints[0], Face.MARKER, CENTRE)
        text(painter, words.translated(drop, drop + 86), "Last Part", 120, tints[1], Face.HEADING, CENTRE)
        text(painter, words.translated(drop, drop + 196), names, 84, tints[2], Face.MARKER, CENTRE)
    foot = QRectF(words.left(), rect.bottom() - 54, words.width(), 46)
    box(painter, foot, faded(INK, 0.9))
    text(painter, foot, meaning, 28, BONE, Face.BOLD, CENTRE)


def paint_blank_frame(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, None, pen(LINE, 3, dashed=True))
    paint_sign(painter, QRectF(rect.center().x() - 32, rect.center().y() - 32, 64, 64), "film", LINE)
