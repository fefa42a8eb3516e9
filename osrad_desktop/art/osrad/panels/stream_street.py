"""The stream's street, for a card of any shape: a skater at a feature, a versus, or the winners."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import CENTRE, band, box, inset, pen, saved, shadowed, text
from osrad_desktop.art.ink import placed
from osrad_desktop.art.osrad.city.cobbles import paint_cobbles
from osrad_desktop.art.osrad.city.ride import WIDTH
from osrad_desktop.art.osrad.city.street import Street, paint_backdrop, paint_lit_feature, paint_street
from osrad_desktop.art.osrad.panels import call_scene, versus
from osrad_desktop.art.osrad.panels.stream_cards import PHONE_TEXT, paint_name
from osrad_desktop.art.osrad.tricks.run import paint_standing
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.theme import BONE, INK, PINK, SUN, Face, faded
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile

# Under the ground, for a name.
KERB = 84
# The skater and the feature, side by side, in the units of the main window's call.
PAIR = (1060, 520)


class Corner(NamedTuple):
    who: Profile | Legend
    colour: QColor
    name: str
    letters: int
    up: bool


def paint_setting(painter: QPainter, rect: QRectF, street: Street, kerb: float) -> None:
    """The call's surroundings, with their ground `kerb` above the foot of the card."""
    painter.fillRect(rect, INK)
    whole = QRectF(0, 0, rect.width(), (rect.height() - kerb) / call_scene.GROUND)
    call_scene.paint_surroundings(painter, whole, street)


def paint_pair(
    painter: QPainter, rect: QRectF, street: Street, index: int, who: Profile | Legend | None, colour: QColor
) -> None:
    """The skater stands nearer than the feature, and so looms larger than in the window."""
    size = min(4.7, rect.height() / 132)
    with saved(painter):
        painter.translate(rect.width() * (0.68 if who else 0.5), rect.bottom() - 14)
        painter.scale(2.5, -2.5)
        painter.translate(-WIDTH / 2, 0)
        paint_lit_feature(painter, street, index)
    if who:
        painter.translate(max(36 * size, rect.width() * 0.68 - 780), rect.bottom() - 4)
        painter.scale(size, -size)
        paint_standing(painter, who, colour.name())


def paint_kerb_name(painter: QPainter, rect: QRectF, words: str) -> None:
    shadowed(painter, inset(rect, 20, 0), words, PHONE_TEXT + 4, BONE, Face.BOLD, CENTRE, drop=3)


def paint_whole_spot(painter: QPainter, rect: QRectF, street: Street) -> None:
    ground = rect.height() - 40
    painter.fillRect(rect, INK)
    paint_street(painter, QRectF(0, 0, rect.width(), ground), street)
    painter.translate(rect.center().x(), ground)
    painter.scale(1, -1)
    with placed(painter, 0, 0, 1.5):
        paint_cobbles(painter, rect.width() / 3)


def paint_versus(painter: QPainter, rect: QRectF, street: Street, ours: Corner, theirs: Corner) -> None:
    paint_backdrop(painter, rect, street)
    half = rect.width() / 2
    letters = min(120, (half - 68) / 3)
    face = min(half - 30, rect.height() - letters - 110)
    top = (rect.height() - face - letters - 90) / 2
    for left, corner, other in ((0.0, ours, theirs), (half, theirs, ours)):
        side = QRectF(left, 0, half, rect.height())
        with saved(painter):
            painter.setClipRect(side)
            versus.paint_corner(painter, side, corner.colour, QPointF(side.center().x(), top + face / 2))
        mood = Mood.SMUG if corner.letters < other.letters else None
        versus.paint_face(painter, band(side, top, face, 0, 0), corner.who, corner.colour, mood)
        name = band(side, top + face + 6, 72, 10, 10)
        if corner.up:
            box(painter, inset(name, 0, 2), corner.colour, radius=14)
        paint_name(painter, inset(name, 8, 0), corner.name, 54, INK if corner.up else BONE, CENTRE)
        versus.paint_big_letters(painter, band(side, top + face + 86, letters, 20, 20), corner.letters)
    painter.setPen(pen(BONE, 6))
    painter.drawLine(QPointF(half, 0), QPointF(half, rect.height()))
    disc = QRectF(half - 54, max(10, top - 60), 108, 108)
    box(painter, disc, SUN, pen(INK, 6), 54)
    text(painter, disc, "VS", 54, INK, Face.HEADING, CENTRE)


def paint_winners(painter: QPainter, rect: QRectF, winners: Sequence[tuple[Profile | Legend, QColor]]) -> None:
    paint_street(painter, rect, Street(3, 6, lanterns=True))
    painter.fillRect(rect, faded(INK, 0.35))
    side = min(rect.height() - 170, (rect.width() - 40) / len(winners), 520)
    top = (rect.height() - side - 140) / 2
    left = rect.center().x() - side * len(winners) / 2
    for index, (who, colour) in enumerate(winners):
        versus.paint_face(painter, QRectF(left + index * side, top, side, side), who, colour, Mood.STOKED)
    versus.paint_shout(painter, band(rect, top + side + 10, 130), "Last Part", 110, PINK, Face.HEADING, CENTRE)
