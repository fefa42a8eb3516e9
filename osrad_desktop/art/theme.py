"""The colours and type of a skate zine from a fantasy city at dusk.

Sizes everywhere are design units: pixels of a 1920x1080 picture.
"""

from enum import Enum
from functools import cache
from importlib.resources import files
from typing import NamedTuple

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
# The last four are for skaters who take the place of one who is sitting out.
SKATER_COLOURS = (*SEATS, QColor("#ff9a52"), QColor("#6cb8ff"), QColor("#f2b5c9"), QColor("#d9c08a"))
LEGEND = QColor("#b6f05a")
GAP = 16


class Sizes(NamedTuple):
    """Of type, then the heights of controls, then the least width of a button in a heading, and a panel's padding."""

    smallest: int
    note: int
    text: int
    heading: int
    title: int
    page_title: int
    toggle: int
    field: int
    button: int
    main_button: int
    tool: int
    padding: int


DESK = Sizes(
    smallest=17, note=22, text=24, heading=26, title=44, page_title=52,
    toggle=46, field=56, button=60, main_button=82, tool=204, padding=32,
)  # fmt: skip
# For reading from across a room.
TV = DESK._replace(smallest=28, note=28, text=28, heading=28, toggle=56, field=62, button=64, padding=28)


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
