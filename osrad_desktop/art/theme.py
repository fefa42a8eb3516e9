"""The colours and type of a skate zine from a fantasy city at dusk.

Sizes everywhere are design units: pixels of a 1920x1080 picture.
"""

from enum import Enum
from functools import cache
from importlib.resources import files

from PySide6.QtGui import QColor, QFont, QFontDatabase

INK = QColor("#14121c")
PANEL = QColor("#211e2e")
LINE = QColor("#3a3552")
BONE = QColor("#f6efdf")
DIM = QColor("#a8a2bd")
PINK = QColor("#ff4f8b")
SUN = QColor("#ffc93c")
TEAL = QColor("#35d6c8")
VIOLET = QColor("#9d8cff")
DANGER = QColor("#ff6b4a")
FELT = QColor("#173a3c")
SEATS = (PINK, SUN, TEAL, VIOLET)
LEGEND = QColor("#b6f05a")


class Face(Enum):
    HEADING = "Bungee_400Regular.ttf"
    MARKER = "PermanentMarker_400Regular.ttf"
    TEXT = "AtkinsonHyperlegible_400Regular.ttf"
    BOLD = "AtkinsonHyperlegible_700Bold.ttf"


@cache
def _families() -> dict[Face, str]:
    folder = files("osrad_desktop.resources") / "fonts"
    loaded = {face: QFontDatabase.addApplicationFontFromData((folder / face.value).read_bytes()) for face in Face}
    return {face: QFontDatabase.applicationFontFamilies(number)[0] for face, number in loaded.items()}


@cache
def font(face: Face, size: int) -> QFont:
    made = QFont(_families()[face])
    made.setPixelSize(size)
    made.setBold(face is Face.BOLD)
    # Hinted glyphs change width when the picture is scaled, and would overrun the room measured for them.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


def mix(start: QColor, end: QColor, amount: float) -> QColor:
    """The colour `amount` of the way from `start` to `end`."""
    a, b = start.toRgb(), end.toRgb()
    return QColor(
        round(a.red() + (b.red() - a.red()) * amount),
        round(a.green() + (b.green() - a.green()) * amount),
        round(a.blue() + (b.blue() - a.blue()) * amount),
        round(a.alpha() + (b.alpha() - a.alpha()) * amount),
    )


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))
