"""The picture on Home."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.dice.die import Finish, Pose, paint_die
from osrad_desktop.art.dice.solids import resting, tipped
from osrad_desktop.art.draw import saved, shadowed, text
from osrad_desktop.art.osrad.city.street import Street, paint_street
from osrad_desktop.art.theme import BONE, INK, PINK, SUN, Face
from osrad_desktop.engine.osrad.features import FEATURES, Condition

_STREET = Street(
    3, 4, ((FEATURES[1], None), (FEATURES[15], Condition.PIGEONS), (FEATURES[6], None), (FEATURES[13], None))
)


def paint_title(painter: QPainter, rect: QRectF) -> None:
    with saved(painter):
        painter.scale(1.5, 1.5)
        paint_street(painter, QRectF(0, 0, rect.width() / 1.5, rect.height() / 1.5), _STREET)
    with saved(painter):
        # In a low picture, the name would run into the rooftops.
        shrink = min(1, rect.height() / 640)
        painter.translate(110, 80 * shrink**4)
        painter.scale(shrink, shrink)
        painter.rotate(-4)
        for drop, colour in ((16, INK), (8, PINK), (0, BONE)):
            text(painter, QRectF(drop, drop + 30, 1000, 200), "OSRad", 210, colour, Face.HEADING)
        shadowed(painter, QRectF(8, 232, 1000, 70), "Skate a fantasy city. With dice.", 54, SUN, Face.MARKER, drop=4)
    for x, y, size, face, turn, tip in (
        (690, 250, 104, 2, -20, 38),
        (490, 150, 124, 5, 25, -32),
        (270, 210, 146, 4, 12, 20),
    ):
        pose = Pose(rect.right() - x, y, size, tipped(resting(6, face, turn), 1, -0.6, tip))
        paint_die(painter, pose, 6, Finish(PINK.name()) if face == 4 else Finish())
