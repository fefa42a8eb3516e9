"""Small things on the table: faces, blocks, blows and numbers."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import CENTRE, box, inset, paragraph, text
from osrad_desktop.art.ink import placed, shape, stroke, through, tube
from osrad_desktop.art.ouroboros.wares import SHIELD
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.people.portrait import paint_stranger
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LINE, SEATS, TEAL, Face
from osrad_desktop.engine.ouroboros.character import Character, Health

MOODS = {Health.HURT: Mood.SHEEPISH, Health.DYING: Mood.ALARMED, Health.DEAD: Mood.DAZED}


def colour_of(one: Character) -> QColor:
    return DIM if one.health is Health.DEAD else SEATS[(one.tint or 0) % len(SEATS)]


def paint_face(painter: QPainter, rect: QRectF, one: Character) -> None:
    paint_stranger(painter, rect, one.face, colour_of(one), MOODS.get(one.health))


def paint_block(painter: QPainter, x: float, y: float, whole: bool, scale: float = 1) -> None:
    """A block that is used up is hollow and cracked."""
    with placed(painter, x, y, scale):
        if whole:
            shape(painter, SHIELD, TEAL, 2)
        else:
            stroke(painter, SHIELD + " M2 -10 -3 -2 3 2 -1 11", DIM, 1.6)


def paint_blow(painter: QPainter, rect: QRectF, blocked: bool, progress: float) -> None:
    """A shield that springs up, or three slashes."""
    with placed(painter, rect.center().x(), rect.center().y()):
        if blocked:
            painter.scale(size := 2 + 3.5 * progress, size)
            shape(painter, SHIELD, TEAL, 1)
            stroke(painter, "M-5 0 -1 5 6 -4", INK, 2)
        else:
            for x in (-32, 0, 32):
                tube(painter, through([(x + 36, -62), (x + 36 - 72 * progress, -62 + 124 * progress)]), DANGER, 11, 3)


def paint_figure(painter: QPainter, rect: QRectF, name: str, value: int) -> None:
    box(painter, rect, INK, radius=12)
    text(painter, inset(rect, 6, 0), f"{name} {value}", 32, BONE, Face.HEADING, CENTRE)


def paint_sign(painter: QPainter, rect: QRectF, look: Look) -> None:
    controls.card(painter, rect, look, ground=LINE)
    text(painter, rect, look.label, 44, look.ink, Face.BOLD, CENTRE)


def paint_choice(painter: QPainter, rect: QRectF, look: Look, detail: str, colour: QColor = TEAL) -> None:
    controls.card(painter, rect, look, colour)
    top = QRectF(14, 8, rect.width() - 28, rect.height() * 0.42)
    text(painter, top, look.label, 32, colour if look.enabled else look.ink, Face.HEADING, CENTRE)
    words = f"{detail} ({look.key})" if look.key else detail
    paragraph(painter, QRectF(14, top.bottom(), top.width(), rect.height() * 0.46), words, 26, DIM, align=CENTRE)
