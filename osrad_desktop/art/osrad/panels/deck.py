"""The skateboard that dice are laid on."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.dice.die import PIPS
from osrad_desktop.art.dice.tray import speckle
from osrad_desktop.art.draw import CENTRE, TV_TEXT, box, inset, on_tv, pen, rounded, saved, text, text_width
from osrad_desktop.art.ink import placed
from osrad_desktop.art.osrad.decks import DECK_LOOKS, DeckLook
from osrad_desktop.art.theme import BONE, DIM, INK, SUN, Face, faded, mix
from osrad_desktop.engine.osrad.gear import Deck

SLOT = 104
# How much larger the deck of an attempt is.
BIG = 1.2
_PITCH = 132
_PLY = QColor("#e2a860")
_GRIP = QColor("#2a2932")


def slot_centres(rect: QRectF, slots: int, scale: float = 1) -> list[QPointF]:
    pitch = min(_PITCH * scale, (rect.width() - 150 * scale) / slots)
    return [rect.center() + QPointF((slot - (slots - 1) / 2) * pitch, -14 * scale) for slot in range(slots)]


def paint_board(painter: QPainter, rect: QRectF, moves: Sequence[tuple[int, str]], scale: float = 1) -> None:
    paint_deck(painter, rect, scale)
    paint_slots(painter, rect, moves, scale)


def paint_deck(painter: QPainter, rect: QRectF, scale: float, deck: Deck | None = None) -> None:
    """A skateboard from above."""
    with saved(painter):
        painter.scale(scale, scale)
        unscaled = QRectF(rect.x() / scale, rect.y() / scale, rect.width() / scale, rect.height() / scale)
        _paint_deck(painter, unscaled, DECK_LOOKS[deck] if deck else None)


def _paint_deck(painter: QPainter, rect: QRectF, look: DeckLook | None) -> None:
    rail = look.rail if look else _PLY
    deck = inset(rect, 0, 11)
    trucks = [rect.left() + 130, rect.right() - 130]
    for x in trucks:
        box(painter, QRectF(x - 34, rect.top(), 68, rect.height()), look.wheels if look else SUN, radius=9)
    round_ = deck.height() / 2
    box(painter, deck.translated(0, 3), mix(rail, INK, 0.3), radius=round_)
    box(painter, deck.translated(0, -2), look.grip if look else _GRIP, pen(rail, 5), radius=round_)
    speckle(painter, inset(deck, 10), round_ - 10, 0.12)
    if look:
        _paint_print(painter, inset(deck.translated(0, -2), 5), look)
        return
    painter.setPen(pen(DIM, 3.5))
    painter.setBrush(INK)
    for x in trucks if rect.width() > 1200 else ():
        for across, down in PIPS[4]:
            painter.drawEllipse(QPointF(x + across * 20, deck.center().y() + down * 26), 4.5, 4.5)


def _paint_print(painter: QPainter, grip: QRectF, look: DeckLook) -> None:
    """The pattern is bright at the nose and the tail, and faint where dice and their labels lie."""
    with rounded(painter, grip, grip.height() / 2):
        with placed(painter, grip.center().x(), grip.center().y()):
            painter.scale(grip.width() / 66, grip.height() / 19)
            painter.setOpacity(0.14)
            look.pattern(painter)
        end = min(grip.height() * 0.8, grip.width() * 0.09)
        for side, x in ((1, grip.left()), (-1, grip.right())):
            with placed(painter, x, grip.center().y(), mirrored=side < 0):
                box(painter, QRectF(-4, -grip.height(), end + 4, 2 * grip.height()), look.ground, pen(look.rail, 4), 0)
            with placed(painter, x + side * end * 0.54, grip.center().y(), end / 25):
                look.emblem(painter)


def paint_slots(painter: QPainter, rect: QRectF, moves: Sequence[tuple[int, str]], scale: float) -> None:
    """A slot for each (face, label) of a sequence. Face 0 is any."""
    centres = slot_centres(rect, len(moves), scale)
    side = SLOT * scale
    for centre, (face, _) in zip(centres, moves, strict=True):
        box(painter, slot_rect(centre, (side - SLOT) / 2), faded(BONE, 0.05), pen(DIM, 3, dashed=True), 20 * scale)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(mix(_GRIP, DIM, 0.62))
        for across, down in PIPS.get(face, ()):
            painter.drawEllipse(centre + QPointF(across, down) * side * 0.24, 9 * scale, 9 * scale)
    labels = []
    spans = []
    for label, run in groupby(zip(centres, moves, strict=True), key=lambda slot: slot[1][1].lower()):
        xs = [centre.x() for centre, _ in run]
        width = text_width(label, Face.BOLD, TV_TEXT) + 20 if on_tv(painter) else xs[-1] - xs[0] + 128 * scale
        labels.append(label)
        spans.append(QRectF((xs[0] + xs[-1] - width) / 2, centres[0].y() + side / 2 + 12 * scale, width, 28 * scale))
    for label, under in zip(labels, _parted(spans) if on_tv(painter) else spans, strict=True):
        text(painter, under, label, round(20 * scale), mix(DIM, BONE, 0.4), Face.BOLD, CENTRE)


def _parted(spans: list[QRectF]) -> list[QRectF]:
    """Labels that are wider than their slots nudge each other aside."""
    for _ in range(12):
        for left, right in pairwise(spans):
            overlap = max(0, left.right() - right.left())
            left.translate(-overlap / 2, 0)
            right.translate(overlap / 2, 0)
    return spans


def slot_rect(centre: QPointF, grow: float = 0) -> QRectF:
    return inset(QRectF(centre.x() - SLOT / 2, centre.y() - SLOT / 2, SLOT, SLOT), -grow)


def paint_slot_glow(painter: QPainter, rect: QRectF, colour: QColor, strong: bool) -> None:
    box(painter, rect, faded(colour, 0.22 if strong else 0), pen(colour, 5 if strong else 3), radius=26)
