"""Somebody's head and shoulders, on a round badge."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.badge import on_badge, within_rim
from osrad_desktop.art.ink import dot, lit, placed, shaded, shape, tube
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.people.folk import FOLK
from osrad_desktop.art.people.outfits import OUTFITS
from osrad_desktop.art.people.person import Person, paint_bust, paint_head, somebody
from osrad_desktop.art.theme import DANGER

# Saved characters keep only their number, so a change to these changes their faces.
_STRANGE_FOLK = ("goblin", "dwarf", "elf", "orc", "halfling", "human")
_STRANGE_OUTFITS = ("leathers", "noblewear", "patched", "cut_offs")


def stranger(number: int) -> Person:
    """Somebody who is known only by a number."""
    rest, kind = divmod(number, len(_STRANGE_FOLK))
    outfit = OUTFITS[_STRANGE_OUTFITS[rest % len(_STRANGE_OUTFITS)]]
    return somebody(str(number), FOLK[_STRANGE_FOLK[kind]], outfit)


def paint_stranger(painter: QPainter, rect: QRectF, number: int, colour: QColor, mood: Mood | None = None) -> None:
    paint_on_badge(painter, rect, stranger(number).feeling(mood), colour)


def paint_on_badge(painter: QPainter, rect: QRectF, person: Person, colour: QColor) -> None:
    drop = person.folk.head.stoop - 5
    with on_badge(painter, rect, colour):
        with within_rim(painter):
            _backdrop(painter, colour, rays=person.famous)
            painter.translate(0, drop)
            paint_bust(painter, person)
        with placed(painter, 0, drop):
            paint_head(painter, person)
        if person.look.mood is Mood.HOSTILE:
            with placed(painter, 45, -43, turn=15):
                tube(painter, "M-9 -3 Q-3 -3 -3 -9 M3 -9 Q3 -3 9 -3 M9 3 Q3 3 3 9 M-3 9 Q-3 3 -9 3", DANGER, 2.6, 1.5)


def _backdrop(painter: QPainter, colour: QColor, *, rays: bool) -> None:
    if not rays:
        dot(painter, 0, 0, 49, lit(colour, 0.22))
        return
    for turn in range(0, 360, 30):
        with placed(painter, 0, 0, turn=turn):
            shape(painter, "M0 0 -9 -70 9 -70 Z", shaded(colour, 0.2), 0)
