"""A whole spot from edge to edge of the window, and the card that picks one."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.draw import CENTRE, RIGHT, band, box, inset, paragraph, pen, saved, text, text_width
from osrad_desktop.art.osrad.city.ride import frame_in
from osrad_desktop.art.osrad.city.street import Street, paint_lit_feature, plots
from osrad_desktop.art.osrad.panels.cards import feature_colour
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, SUN, Face, faded
from osrad_desktop.engine.osrad.features import Feature
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.card_words import feature_kind, feature_worth

_LARGEST = 2.2


def paint_features(painter: QPainter, rect: QRectF, street: Street) -> None:
    """Side by side, on the foot of `rect`."""
    for index, plot in enumerate(plots(rect, len(street.features))):
        with saved(painter):
            painter.setTransform(frame_in(plot, _LARGEST), combine=True)
            paint_lit_feature(painter, street, index)


def paint_feature_name(painter: QPainter, rect: QRectF, name: str) -> None:
    paragraph(painter, inset(rect, 4, 0), name, 28, BONE, Face.BOLD, CENTRE)


def paint_bonus(painter: QPainter, rect: QRectF, feature: Feature) -> None:
    """What it is worth, over why."""
    kind = feature_kind(feature)
    width = min(rect.width() - 6, max(170, text_width(kind, Face.BOLD, 28) + 32))
    tag = inset(rect, (rect.width() - width) / 2, 0)
    box(painter, tag, faded(INK, 0.92), pen(feature_colour(feature), 3), 14)
    text(painter, band(tag, 6, 40, 8, 8), feature_worth(feature), 30, feature_colour(feature), Face.HEADING, CENTRE)
    text(painter, band(tag, 44, 36, 6, 6), kind, 28, BONE, Face.BOLD, CENTRE)


def paint_spot_card(painter: QPainter, rect: QRectF, look: Look, street: Street, status: str, colour: QColor) -> None:
    card(painter, rect, look, colour)
    text(painter, band(rect, 10, 72, 22, 48), look.label, 38, SUN if look.enabled else look.ink, Face.MARKER)
    text(painter, band(rect, 10, 46), look.key, 28, DIM, Face.BOLD, RIGHT)
    bonuses = sum(1 for feature, _ in street.features if feature.bonus)
    features = f"{count(len(street.features), 'feature')}, {bonuses or 'none'} with a bonus"
    text(painter, band(rect, 86, 40), features, 28, DIM)
    paragraph(painter, band(rect, 130, 78), status, 28, BONE if look.enabled else DANGER, Face.BOLD)
