"""Bonus dice on the felt. An asset is pale, with a plus and a paper tag; a complication is dark, with a minus and a
torn one."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look
from osrad_desktop.art.dice.die import Finish
from osrad_desktop.art.draw import CENTRE, LEFT, SMALLEST_TEXT, box, paragraph, paragraph_height, pen, text
from osrad_desktop.art.ink import dashes, dot, placed, shape, stroke, through
from osrad_desktop.art.theme import BONE, DANGER, DIM, FELT, INK, PANEL, SUN, TEAL, Face, faded, mix

ASSET = Finish("#7ff0dc", "#0d2f25", 0.9)
COMPLICATION = Finish("#b3263c", "#fff4e0", 0.4)
USED = Finish("#8b8b96", "#2b2a33", 0.1)
EXPIRED = Finish("#3c4c4e", "#74878a", 0)
CHALK = QColor("#a5d6cf")
# The room to the left of a tag, in which its die lies.
BERTH = 104


def _shortened(story: str, room: QRectF) -> str:
    while len(story) > 8 and paragraph_height(story, room.width(), SMALLEST_TEXT, Face.BOLD) > room.height():
        story = story[:-6].rstrip() + "…"
    return story


def paint_berth(painter: QPainter, rect: QRectF) -> None:
    """The chalk ring that a die leaves behind, and the string to its tag."""
    y = rect.height() / 2
    box(painter, QRectF(BERTH / 2 - 36, y - 36, 72, 72), faded(INK, 0.2), pen(faded(CHALK, 0.5), dashed=True), 36)
    stroke(painter, f"M{BERTH / 2 + 34} {y + 8} Q{BERTH - 4} {y + 18} {BERTH + 10} {y}", CHALK, 2.5)


def paint_tag(
    painter: QPainter,
    rect: QRectF,
    look: Look,
    story: str,
    sides: int,
    kind: str,
    standing: str,
    asset: bool,
    stamp: str,
) -> None:
    right = rect.width() - 3
    foot = rect.height() - 3
    middle = rect.height() / 2
    teeth = [(right - (0 if asset else 10 * (step % 2)), 3 + (foot - 3) * step / 10) for step in range(11)]
    outline = through([(2, middle - 16), (22, 3), *teeth, (22, foot), (2, middle + 16)]) + " Z"
    pale = asset and not stamp
    paper = mix(FELT, INK, 0.35) if stamp else BONE if asset else QColor("#3d1424")
    ink, accent = (INK, QColor("#0b5d56")) if pale else (DIM, DIM) if stamp else (BONE, mix(DANGER, BONE, 0.3))
    shape(painter, outline, mix(paper, SUN, 0.14 * look.lit), 0)
    (dashes if stamp else stroke)(painter, outline, DIM if stamp else TEAL if asset else DANGER, 2.5)
    dot(painter, 14, middle, 5, PANEL)
    tall = rect.height() > 150
    width = right - 44
    head, tail = (44, 54) if tall else (28, 26)
    title = f"{'+' if asset else '−'} {f'd{sides}' if stamp and not tall else kind}"
    size, face = (26, Face.HEADING) if tall else (19, Face.BOLD)
    text(painter, QRectF(30, 5, width - 92 if stamp else width, head), title, size, accent, face)
    room = QRectF(30, head + 3, width, foot - head - tail - 5)
    paragraph(painter, room, _shortened(story, room), 28 if tall else 19, ink, Face.BOLD, LEFT)
    text(painter, QRectF(30, foot - tail - 2, width, tail), standing, 21 if tall else 17, accent)
    if stamp:
        with placed(painter, right - 56, 21, turn=5):
            box(painter, QRectF(-50, -14, 100, 28), SUN, radius=5)
            text(painter, QRectF(-46, -14, 92, 28), stamp, 17, INK, Face.HEADING, CENTRE)
