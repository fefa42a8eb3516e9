"""The picture that stands for the game."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.dice.die import Finish, Pose, paint_die
from osrad_desktop.art.dice.solids import resting
from osrad_desktop.art.ink import glow, placed
from osrad_desktop.art.ouroboros.finds import paint_creature, paint_person
from osrad_desktop.art.ouroboros.land import FAIR, GROUND, framed, paint_land
from osrad_desktop.art.ouroboros.serpent import paint_serpent
from osrad_desktop.art.theme import SUN


def paint_cover(painter: QPainter, rect: QRectF) -> None:
    with framed(painter, rect) as width:
        paint_land(painter, width, FAIR, "")
        glow(painter, width / 2, 150, 200, SUN, 0.5)
        with placed(painter, width / 2, 156, 1.2):
            paint_serpent(painter)
        paint_die(painter, Pose(width / 2, 158, 104, resting(12, 1)), 12, Finish(), None)
        with placed(painter, width / 2 - 240, GROUND + 14, 0.9, mirrored=True):
            paint_person(painter, friendly=True)
        with placed(painter, width / 2 + 240, GROUND + 14, 0.9):
            paint_creature(painter)
