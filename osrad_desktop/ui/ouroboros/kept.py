"""Kept opponents, as Recently deleted shows them."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.ouroboros.fighters import figure_for, paint_likeness
from osrad_desktop.engine.ouroboros.enlisting import Opponent
from osrad_desktop.play.game import KeepsakeKind


def _about(opponent: Opponent) -> str:
    return " · ".join((f"Level {opponent.level}", *opponent.wares))


def _paint(painter: QPainter, rect: QRectF, opponent: Opponent) -> None:
    paint_likeness(painter, rect, figure_for(opponent.name, opponent.look, creature=opponent.creature))


OPPONENTS = KeepsakeKind(Opponent, "Opponents", "O", "No opponents in the bin.", _about, _paint)
