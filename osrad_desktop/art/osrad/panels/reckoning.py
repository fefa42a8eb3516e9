"""The end of a season's weekend: two parts side by side, a star being won, and who is next."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.draw import (
    CENTRE,
    LEFT,
    RIGHT,
    band,
    box,
    fullest,
    paragraph,
    pen,
    rounded,
    text,
)
from osrad_desktop.art.ink import glow, placed, stroke
from osrad_desktop.art.osrad.atlas.districts import DISTRICTS, paint_district
from osrad_desktop.art.osrad.panels.clip_card import paint_thumbnail
from osrad_desktop.art.osrad.panels.star import paint_star
from osrad_desktop.art.osrad.panels.versus import paint_face
from osrad_desktop.art.osrad.show.scene import TrickScene
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, PANEL, SUN, Face, faded, mix
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Clip, Profile
from osrad_desktop.play.osrad.card_words import clip_names

# The part of a star's arrival in which it is still falling.
IMPACT = 0.4
PRIZE_WIDTH = 160
_SPARKS = 10


def paint_film_maker(
    painter: QPainter, rect: QRectF, who: Profile | Legend, colour: QColor, total: int, won: bool | None
) -> None:
    """The head of a part. Until both parts have been shown, nobody has `won` or lost."""
    box(painter, rect, mix(INK, colour, 0.16 if won else 0.04), pen(colour, 6) if won else pen(LINE, 3))
    mood = None if won is None else Mood.STOKED if won else Mood.SHEEPISH
    side = rect.height() - 16
    paint_face(painter, QRectF(10, 4, side, side), who, colour, mood)
    text(painter, band(rect, 0, rect.height(), rect.width() - 200, 24), str(total), 84, colour, Face.HEADING, RIGHT)
    name = band(rect, 8, rect.height() - (52 if won else 16), side + 26, 200)
    text(painter, name, who.name, 44, BONE, Face.MARKER)
    if won:
        text(painter, band(rect, rect.height() - 52, 40, side + 26), "Last Part", 30, SUN, Face.HEADING)


def paint_clip_row(painter: QPainter, rect: QRectF, clip: Clip, still: TrickScene) -> None:
    box(painter, rect, faded(PANEL, 0.96), radius=11)
    width = rect.height() * 16 / 9
    paint_thumbnail(painter, band(rect, 0, rect.height(), 0, rect.width() - width), still)
    text(painter, band(rect, 0, rect.height(), rect.width() - 110, 24), str(clip.points), 42, SUN, Face.HEADING, RIGHT)
    room = band(rect, 2, rect.height() - 4, width + 16, 104)
    paragraph(painter, room, fullest(room, clip_names(clip), 28, Face.BOLD), 30, BONE, Face.BOLD, LEFT)


def paint_no_clip(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, faded(INK, 0.8), pen(LINE, 3, dashed=True), 11)


def paint_falling_star(painter: QPainter, rect: QRectF, progress: float) -> None:
    """It falls from the viewer into its socket, which is half as wide as `rect`, and throws up sparks."""
    side = rect.width() / 2
    star = QRectF(-side / 2, -side / 2, side, side)
    painter.translate(rect.center())
    if progress < IMPACT:
        paint_star(painter, star, False)
        height = 1 - (progress / IMPACT) ** 2
        painter.setOpacity(min(1, 3 * progress / IMPACT))
        painter.rotate(-70 * height)
        painter.scale(1 + height, 1 + height)
    else:
        after = (progress - IMPACT) / (1 - IMPACT)
        glow(painter, 0, 0, side * 0.8, SUN, 0.8 - 0.45 * after)
        for spark in range(_SPARKS):
            with placed(painter, 0, 0, side / 100, turn=spark * 360 / _SPARKS):
                stroke(painter, "M0 -52 0 -92", faded(SUN if spark % 2 else BONE, 1 - after), 6 * (1 - after) + 1)
    paint_star(painter, star, True)


def paint_glimpse(painter: QPainter, rect: QRectF, key: str) -> None:
    """The district that shows dimly through a tease."""
    with rounded(painter, rect):
        paint_district(painter, rect, key)


def paint_tease(painter: QPainter, rect: QRectF, host: Legend, news: str, words: str, is_open: bool) -> None:
    district = DISTRICTS[host.local.key]
    edge = pen(district.colour, 4) if is_open else pen(DIM, 3, dashed=True)
    box(painter, rect, faded(INK, 0.8 if is_open else 0.9), edge)
    side = rect.height() - 32
    paint_face(painter, QRectF(12, 10, side, side), host, district.colour if is_open else LINE, None)
    left = side + 28
    text(painter, band(rect, 10, 42, left, 14), news, 30, SUN, Face.BOLD)
    text(painter, band(rect, 52, 54, left, 14), host.name, 44, BONE, Face.HEADING)
    paragraph(painter, band(rect, 108, rect.height() - 116, left, 14), words, 31, district.colour, Face.MARKER)


def paint_prize(painter: QPainter, rect: QRectF, look: Look, heading: str, words: str) -> None:
    """It leaves room at its left for the thing itself."""
    card(painter, rect, look, SUN)
    taken = text(painter, band(rect, 10, 42), f"{look.label}  {look.key}", 28, DIM, Face.BOLD, RIGHT)
    left = PRIZE_WIDTH
    text(painter, band(rect, 10, 42, left, taken + 30), heading, 30, SUN if look.chosen else DIM, Face.BOLD)
    paragraph(painter, band(rect, 54, rect.height() - 62, left, 12), words, 28, BONE, Face.BOLD)


def paint_margin(painter: QPainter, rect: QRectF, heading: str, words: str) -> None:
    box(painter, rect, faded(INK, 0.94), pen(LINE, 3))
    text(painter, band(rect, 12, 70), heading, 52, SUN, Face.HEADING, CENTRE)
    paragraph(painter, band(rect, 84, rect.height() - 92), words, 30, align=CENTRE)
