"""Cards: a skater, a call, a clip, a spot, a Legend."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import (
    CENTRE,
    RIGHT,
    SMALLEST_TEXT,
    TV_TEXT,
    band,
    box,
    fitting,
    gist,
    inset,
    legible,
    on_tv,
    paragraph,
    paragraph_height,
    pen,
    rounded,
    saved,
    text,
    text_width,
)
from osrad_desktop.art.osrad.city.street import Street, paint_street
from osrad_desktop.art.osrad.panels.meters import paint_bolts, paint_letters, paint_odds
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LEGEND, LINE, PANEL, SUN, TEAL, Face, faded, mix
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.engine.osrad.features import Condition, Feature
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.odds import Odds
from osrad_desktop.engine.osrad.skater import Clip, Profile, Skater

Standing = tuple[int, bool] | None
"""In S.K.8.: the letters taken, and whether they are out."""


def stats_line(who: Profile | Legend) -> str:
    return f"FLIP {who.flip}  GRIND {who.grind}  TECH {who.tech}"


def _rider(painter: QPainter, rect: QRectF, who: Profile | Legend, colour: QColor, up: bool, room: float) -> None:
    box(painter, rect, mix(PANEL, colour, 0.07 if up else 0), pen(colour, 4) if up else None)
    paint_portrait(painter, QRectF(rect.x() + 12, rect.y() + 10, 68, 68), who, colour)
    text(painter, band(rect, 8, 42, 90, room), who.name, 30, BONE, Face.MARKER)
    if on_tv(painter):
        return
    kind = who.species if isinstance(who, Profile) else "Hostile" if who.hostile else "Legend"
    wide = rect.width() > 420
    text(painter, band(rect, 48, 26, 90, 10), f"{kind} · {stats_line(who)}" if wide else stats_line(who), 19, DIM)


def paint_skater_card(
    painter: QPainter, rect: QRectF, skater: Skater, colour: QColor, up: bool, signs: int, standing: Standing
) -> None:
    """Room is left for `signs` perks beside the GNAR, and for the clips along the bottom."""
    perks = 0 if on_tv(painter) else 30 * signs
    _rider(painter, rect, skater.profile, colour, up, 24 + 23 * skater.full_gnar + perks)
    paint_bolts(painter, rect.right() - 12, rect.y() + 14, skater.gnar, skater.full_gnar)
    if standing:
        paint_letters(painter, rect.right() - 124, rect.y() + 85, standing[0], 34)
    else:
        left = rect.width() - (140 if on_tv(painter) else 124)
        text(painter, band(rect, 82, 40, left, 16), f"{skater.total} PTS", 26, colour, Face.HEADING, RIGHT)
    if skater.away:
        _stamp(painter, rect, "AWAY")
    elif standing[1] if standing else not skater.gnar:
        _stamp(painter, rect, "OUT" if standing else "HURT")


def paint_legend_card(painter: QPainter, rect: QRectF, legend: Legend, up: bool, letters: int, out: bool) -> None:
    _rider(painter, rect, legend, LEGEND, up, 12)
    paint_letters(painter, rect.right() - 124, rect.y() + 85, letters, 34)
    if out:
        _stamp(painter, rect, "OUT")


def _stamp(painter: QPainter, rect: QRectF, word: str) -> None:
    with saved(painter):
        painter.translate(rect.x() + 46, rect.y() + 60)
        painter.rotate(-12)
        tag = QRectF(-44, -17, 88, 34) if on_tv(painter) else QRectF(-36, -14, 72, 28)
        box(painter, tag, DANGER, radius=6)
        text(painter, inset(tag, 2, 0), word, 20, INK, Face.HEADING, CENTRE)


def clip_names(clip: Clip) -> tuple[str, ...]:
    """From the fullest to the shortest."""
    if not clip.links:
        return (clip.name,)
    line = f"Line of {len(clip.landings)}"
    return clip.name, f"{line}, ending on {clip.links[-1].trick.name}", line


def paint_clip_slot(painter: QPainter, rect: QRectF, clip: Clip | None) -> None:
    box(painter, rect, INK if clip else None, pen(LINE if clip else faded(DIM, 0.45), 2, dashed=not clip), radius=8)
    if clip and rect.width() > 130:
        text(painter, inset(rect, 10, 0), str(clip.points), 20, SUN, Face.HEADING)
        room = rect.adjusted(56 if on_tv(painter) else 44, 0, -6, 0)
        text(painter, room, fitting(painter, room.width(), Face.TEXT, *clip_names(clip), ""), 19)
    elif clip:
        text(painter, rect, str(clip.points), 19, BONE, Face.BOLD, CENTRE)


class CallCard(NamedTuple):
    """A call on a card. One that cannot be made has a `refusal`. With the coach off, `working` stands in for odds."""

    tag: str
    sequence: tuple[int, ...]
    points: int
    odds: Odds | None
    refusal: str = ""
    working: str = ""


def paint_call_card(painter: QPainter, rect: QRectF, look: Look, offer: CallCard, colour: QColor) -> None:
    card(painter, rect, look, colour)
    tv = on_tv(painter)
    line = band(rect, 36, 38)
    if tv and text_width(look.label, Face.BOLD, TV_TEXT) > line.width():
        text(painter, band(rect, 8, 70, 22, 44), look.label, 27, look.ink, Face.BOLD)
    else:
        tag = offer.tag if tv else offer.tag.upper()
        tag = fitting(painter, line.width() - 26, Face.BOLD, tag, tag.partition(" · ")[0])
        text(painter, band(rect, 10, 28, 22, 48), tag, 18, colour if look.chosen else DIM, Face.BOLD)
        text(painter, line.translated(0, 4 if tv else 0), look.label, 27, look.ink, Face.HEADING)
    text(painter, band(rect, 10, 28), look.key, 18, DIM, Face.BOLD, RIGHT)
    size = min(46, (rect.width() - 160) / (1.2 * len(offer.sequence)))
    paint_row(painter, rect.x() + 22, rect.y() + 103 - size / 2, offer.sequence, size)
    text(painter, band(rect, 83, 42), f"{offer.points} PTS", 28, SUN, Face.HEADING, RIGHT)
    if offer.odds:
        land, clean, slam = offer.odds
        paint_odds(painter, band(rect, rect.height() - 51, 44), land, slam, clean)
    elif not offer.refusal:
        room = band(rect, rect.height() - 50, 40)
        text(painter, room, fitting(painter, room.width(), Face.TEXT, offer.working, ""), 20, DIM)
    else:
        room = band(rect, rect.height() - 68, 68) if tv else band(rect, rect.height() - 56, 52)
        brief = offer.refusal.replace(sentence(look.label), "It")
        paragraph(painter, room, gist(brief, room.width(), 70) if tv else offer.refusal, 19, DANGER)


def feature_kind(feature: Feature) -> str:
    """Technical is never cut to "Tech", which is the stat that it costs."""
    kinds = ["Gnarly"] if feature.gnarly else []
    if feature.technical:
        kinds.append("2× Technical" if feature.technical > 1 else "Technical")
    return ", ".join(kinds)


def feature_worth(feature: Feature) -> str:
    """It names its unit: beside "Technical" or "Gnarly", a bare +2 reads as TECH or GNAR."""
    return f"+{feature.bonus} PTS" if feature.bonus else ""


def feature_notes(feature: Feature, condition: Condition | None) -> tuple[str, ...]:
    """What a plate may say under the name, from the most to the least."""
    if not feature.tags:
        return (condition or "",)
    kind = feature_kind(feature).upper()
    worth = feature_worth(feature)
    alone = f"{kind} {worth}", kind, worth
    return (*(f"{words} · {condition}" for words in alone), *alone) if condition else alone


def feature_colour(feature: Feature | None) -> QColor:
    return DIM if not feature or not feature.bonus else DANGER if feature.gnarly else TEAL


def paint_plate(
    painter: QPainter, rect: QRectF, look: Look, feature: Feature, notes: tuple[str, ...], colour: QColor
) -> None:
    """A feature's name plate, at the foot of `rect`."""
    tv = on_tv(painter)
    width = min(460 if tv else 360, rect.width() - 8)
    height = 108 if tv else 63
    plate = QRectF(rect.center().x() - width / 2, rect.bottom() - height - (3 if tv else 6), width, height)
    if look.chosen or look.lit:
        box(painter, plate, faded(colour, 0.16), pen(colour, 3) if look.chosen else None, radius=12)
    name = band(plate, 4, 30, 8, 8)
    under = band(plate, 32, 26, 8, 8)
    if tv:
        lines = min(70, paragraph_height(feature.name, width - 12, TV_TEXT, Face.BOLD))
        name = band(plate, (height - lines - 34) / 2, lines, 6, 6)
        under = name.adjusted(0, lines - 2, 0, 32)
    least = legible(SMALLEST_TEXT, tv)
    note = next((note for note in notes if text_width(note, Face.TEXT, least) <= under.width()), notes[-1])
    text(painter, name, feature.name, 22, look.ink, Face.BOLD, CENTRE)
    if not look.enabled:
        painter.setPen(pen(look.ink, 2))
        painter.drawLine(plate.topLeft() + QPointF(10, 10), plate.topLeft() + QPointF(22, 22))
        painter.drawLine(plate.topLeft() + QPointF(22, 10), plate.topLeft() + QPointF(10, 22))
    text(painter, under, note, 19, feature_colour(feature), align=CENTRE)


def paint_window(painter: QPainter, rect: QRectF, street: Street, shrink: float = 1) -> None:
    """A view of a street, in a rounded frame."""
    with rounded(painter, rect, 11):
        painter.translate(rect.topLeft())
        painter.scale(shrink, shrink)
        paint_street(painter, QRectF(0, 0, rect.width() / shrink, rect.height() / shrink), street)
