"""The colours of what things are made of."""

from PySide6.QtGui import QColor

STONE = QColor("#8179ab")
SLATE = QColor("#5c5788")
MARBLE = QColor("#d3cbe6")
SANDSTONE = QColor("#cfa583")
BRICK = QColor("#ab5a66")
WOOD = QColor("#c4834f")
TIMBER = QColor("#7d4a3c")
IRON = QColor("#454263")
STEEL = QColor("#d5dbef")
LEAF = QColor("#4fae6c")
WATER = QColor("#45c9dc")
SLIME = QColor("#9be04a")
