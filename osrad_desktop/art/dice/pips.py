"""The shapes that a pip can have. Each is about 1 from its middle to its edge."""

from enum import Enum

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QTransform

from osrad_desktop.art.ink import path_of


class Pip(Enum):
    ROUND = ""
    HEART = "M0 1.2 Q-1.9 -.3 -.8 -1 -.3 -1.2 0 -.6 .3 -1.2 .8 -1 1.9 -.3 0 1.2 Z"
    FLAME = "M.1 -1.3 Q1.7 .7 0 1.15 -1.4 .9 -.8 -.6 L-.35 -.2 Z"
    CRYSTAL = "M0 -1.3 .38 -.65 1.12 -.65 .75 0 1.12 .65 .38 .65 0 1.3 -.38 .65 -1.12 .65 -.75 0 -1.12 -.65 -.38 -.65 Z"
    DRIP = "M0 -1.3 Q1.9 1 0 1.15 -1.9 1 0 -1.3 Z"
    STAR = "M0 -1.3 .4 -.5 1.28 -.36 .64 .27 .79 1.15 0 .73 -.79 1.15 -.64 .27 -1.28 -.36 -.4 -.5 Z"
    GEM = "M-.65 -.9 .65 -.9 1.2 -.2 0 1.2 -1.2 -.2 Z"


def add_pip(path: QPainterPath, pip: Pip, at: QPointF, radius: float) -> None:
    if pip is Pip.ROUND:
        path.addEllipse(at, radius, radius)
    else:
        path.addPath(QTransform(radius, 0, 0, radius, at.x(), at.y()).map(path_of(pip.value)))
