"""The daily challenge's calendar."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.draw import CENTRE, RIGHT, band, box, rounded, saved, text
from osrad_desktop.art.ink import dot
from osrad_desktop.art.osrad.city.street import Street, paint_street
from osrad_desktop.art.osrad.panels.medal import METALS
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.theme import BONE, DIM, INK, PANEL, PINK, SUN, TEAL, Face, faded, mix
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.osrad.state import Medal
from osrad_desktop.play.osrad.daily_diary import Score, Try


def medal_in(score: Score) -> Medal | None:
    return next((medal for medal in Medal if medal == score.medal), None)


def metal_of(score: Score) -> QColor:
    medal = medal_in(score)
    return METALS[medal] if medal else BONE


def paint_day(painter: QPainter, rect: QRectF, look: Look, tries: tuple[Try, ...], today: bool) -> None:
    """A day that counts toward a streak is underlined, and a medal has its initial."""
    first = tries[0] if tries else None
    score = first.score if first else None
    card(painter, rect, look, PINK, mix(PANEL, metal_of(score), 0.1) if score else PANEL)
    top = band(rect, 6, 36, 14, 12)
    text(painter, top, look.label, 26, SUN if today else look.ink, Face.HEADING)
    marks = ("late" if first and first.late else "", f"+{len(tries) - 1}" if len(tries) > 1 else "")
    text(painter, top, " ".join(filter(None, marks)), 22, DIM, Face.BOLD, RIGHT)
    body = rect.adjusted(10, 42, -10, -14)
    if first and score:
        _result(painter, body, score)
        if not first.late:
            box(painter, band(rect, rect.height() - 14, 6, 16, 16), TEAL, radius=3)
    elif first or today:
        text(painter, body, "Begun" if first else "Today", 30, DIM if first else SUN, Face.MARKER, CENTRE)


def _result(painter: QPainter, rect: QRectF, score: Score) -> None:
    metal = metal_of(score)
    if medal := medal_in(score):
        disc = QRectF(rect.left() + 2, rect.center().y() - 24, 48, 48)
        dot(painter, disc.center().x(), disc.center().y() + 4, 24, mix(metal, INK, 0.45))
        dot(painter, disc.center().x(), disc.center().y(), 24, metal)
        text(painter, disc, medal[0], 28, INK, Face.HEADING, CENTRE)
        rect = rect.adjusted(54, 0, 0, 0)
    text(painter, rect, str(score.total), 38, metal, Face.HEADING, CENTRE)


def paint_billing(painter: QPainter, rect: QRectF, skater: Profile, seed: int) -> None:
    """The day's skater, in front of the city."""
    with rounded(painter, rect):
        with saved(painter):
            paint_street(painter, rect, Street(seed, 4))
        box(painter, band(rect, rect.height() - 112, 112, 0, 0), faded(INK, 0.86), radius=0)
    paint_portrait(painter, QRectF(rect.left() + 16, rect.bottom() - 216, 200, 200), skater, PINK)
    text(
        painter, band(rect, rect.height() - 110, 58, 232, 8), f"{skater.name}, {skater.species}", 42, BONE, Face.MARKER
    )
    stats = f"FLIP {skater.flip} · GRIND {skater.grind} · TECH {skater.tech}"
    text(painter, band(rect, rect.height() - 52, 40, 232, 8), stats, 26, SUN, Face.BOLD)
