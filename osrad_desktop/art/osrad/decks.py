"""The decks that a season opens. A deck's own frame runs 40 each way along it, and 11 each way across."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, oval, placed, shape, slab, sparkle, stroke
from osrad_desktop.art.theme import BONE, DANGER, INK, LEGEND, PINK, SUN, TEAL, VIOLET
from osrad_desktop.engine.osrad.gear import Deck

_BLOOD = QColor("#c2283f")
_SKY = QColor("#6cb8ff")
_BRONZE = QColor("#b9791c")
_LINE = 0.7


class DeckLook(NamedTuple):
    """`ground` is the underside's colour. `pattern` runs the deck's length, and `emblem` fits in 9 each way."""

    ground: QColor
    grip: QColor
    rail: QColor
    wheels: QColor
    pattern: Callable[[QPainter], None]
    emblem: Callable[[QPainter], None]


def _flames(painter: QPainter) -> None:
    tongues = "M-33 -9 Q-8 -12 16 -8 L-2 -5 Q16 -6 33 0 L4 1 Q12 5 24 7 0 11 -33 9 Z"
    shape(painter, tongues, DANGER, 0)
    shape(painter, "M-33 -6 Q-20 -8 -6 -6 L-17 -3 Q-2 -3 10 0 L-14 2 -3 6 Q-20 8 -33 6 Z", SUN, 0)


def _dragon_eye(painter: QPainter) -> None:
    shape(painter, "M-9 1 Q-2 -9 9 -3 4 9 -9 1 Z", SUN, 1)
    shape(painter, "M0 -5 Q3 0 0 4.4 -2.4 0 0 -5 Z", INK, 0)


def _chevrons(painter: QPainter) -> None:
    for along in range(-30, 30, 11):
        with placed(painter, along, 0):
            shape(painter, "M-2 -9.5 3 -9.5 8 0 3 9.5 -2 9.5 3 0 Z", BONE, 0)


def _shield(painter: QPainter) -> None:
    shape(painter, "M-7 -7 0 -9 7 -7 Q8 5 0 9 -8 5 -7 -7 Z", SUN, 1)
    shape(painter, "M-4 4 -4 -4 -2 -4 -2 -2 -1 -2 -1 -4 1 -4 1 -2 2 -2 2 -4 4 -4 4 4 Z", INK, 0)


def _jaws(painter: QPainter) -> None:
    shape(painter, "M-33 0 Q-28 -9 -18 -9 L18 -9 Q28 -9 33 0 28 9 18 9 L-18 9 Q-28 9 -33 0 Z", _BLOOD, 0)
    for along in range(-24, 24, 8):
        with placed(painter, along, 0):
            shape(painter, "M0 -9 8 -9 4 -2 Z M0 9 8 9 4 2 Z", BONE, 0)


def _eyeball(painter: QPainter) -> None:
    dot(painter, 0, 0, 7, BONE, 1)
    dot(painter, 1, 0, 4, LEGEND, _LINE)
    dot(painter, 1, 0, 1.8, INK)


def _tentacles(painter: QPainter) -> None:
    for turn in (0, 180):
        with placed(painter, 0, 0, turn=turn):
            shape(painter, "M0 -8 Q12 -10 19 -1 25 7 29 1 30 -4 25 -5 35 -7 33 3 27 14 15 4 8 -1 0 3 Z", PINK, 0)
            for along, across in ((11, -3.5), (15.5, 0), (20, 4), (25, 6)):
                dot(painter, along, across, 1.2, BONE)


def _kraken(painter: QPainter) -> None:
    shape(painter, "M-6 2 C-11 -12 11 -12 6 2 L8 8 4 5 2 9 0 5 -2 9 -4 5 -8 8 Z", VIOLET, 1)
    for side in (-2.8, 2.8):
        dot(painter, side, -1, 1.7, SUN, _LINE)


def _runes(painter: QPainter) -> None:
    stroke(painter, "M-30 -8 30 -8 M-30 8 30 8", SUN, 1.2)
    runes = (
        "M-30 -4 -30 4 -26 0 Z M-15 4 -15 -4 -11 -1 M-22 -4 -19 4 M11 -4 15 0 11 4 M19 4 21 -4 23 4 M28 -4 28 4 31 1"
    )
    stroke(painter, runes, TEAL, 1.5)


def _sigil(painter: QPainter) -> None:
    dot(painter, 0, 0, 7.6, TEAL, 1)
    sparkle(painter, 0, 0, 7, INK)
    dot(painter, 0, 0, 1.3, BONE)


def _ribs(painter: QPainter) -> None:
    stroke(painter, "M-33 0 -10 0 M10 0 33 0", BONE, 2)
    for mirrored in (False, True):
        with placed(painter, 0, 0, mirrored=mirrored):
            stroke(painter, "M11 -8 Q17 0 11 8 M17 -8 Q23 0 17 8 M23 -7 Q28 0 23 7 M29 -5 Q32 0 29 5", BONE, 1.8)


def _skull(painter: QPainter) -> None:
    shape(painter, "M-7 2 C-11 -12 11 -12 7 2 L4 4 4 8 -4 8 -4 4 Z", BONE, 1)
    for side in (-3.2, 3.2):
        oval(painter, side, -1, 2, 2.4, INK, 0)
    stroke(painter, "M-1.4 5 -1.4 8 M1.4 5 1.4 8", INK, _LINE)


def _panes(painter: QPainter) -> None:
    for pane, colour in enumerate((PINK, _SKY, SUN, TEAL, VIOLET, DANGER, _SKY)):
        with placed(painter, pane * 8 - 24, 0, turn=180 * pane):
            shape(painter, "M-8 9 0 -9 8 9 Z", colour, 1)


def _rose(painter: QPainter) -> None:
    for petal in range(6):
        with placed(painter, 0, 0, turn=60 * petal):
            dot(painter, 0, -5.2, 3.2, PINK if petal % 2 else BONE, _LINE)
    dot(painter, 0, 0, 3, SUN, _LINE)


def _sunburst(painter: QPainter) -> None:
    for mirrored in (False, True):
        with placed(painter, 0, 0, mirrored=mirrored):
            shape(painter, "M0 0 33 -3 33 3 Z M0 0 18 -9.5 29 -9 Z M0 0 18 9.5 29 9 Z", BONE, 0)
            shape(painter, "M0 0 5 -9.5 11 -9.5 Z M0 0 5 9.5 11 9.5 Z", _BRONZE, 0)


def _crown(painter: QPainter) -> None:
    shape(painter, "M-7 6 -9 -5 -4 -1 0 -8 4 -1 9 -5 7 6 Z", SUN, 1)
    slab(painter, -7, 4, 14, 3, _BLOOD, 1)
    dot(painter, 0, 0.5, 1.6, TEAL, _LINE)


DECK_LOOKS = {
    Deck.DRAGONFIRE: DeckLook(QColor("#7a1626"), QColor("#3d1219"), DANGER, SUN, _flames, _dragon_eye),
    Deck.WATCH_ISSUE: DeckLook(QColor("#2f5fc4"), QColor("#16244d"), _SKY, BONE, _chevrons, _shield),
    Deck.MIMIC: DeckLook(QColor("#8a5a34"), QColor("#35200f"), QColor("#c98f55"), PINK, _jaws, _eyeball),
    Deck.KRAKEN: DeckLook(QColor("#14808a"), QColor("#0b3038"), TEAL, VIOLET, _tentacles, _kraken),
    Deck.SPELLBOOK: DeckLook(QColor("#4d2a91"), QColor("#271650"), VIOLET, TEAL, _runes, _sigil),
    Deck.BONEYARD: DeckLook(QColor("#24212e"), QColor("#17151d"), BONE, LEGEND, _ribs, _skull),
    Deck.ROSE_WINDOW: DeckLook(QColor("#3a3552"), QColor("#1c1830"), PINK, _SKY, _panes, _rose),
    Deck.SHREDLORD: DeckLook(QColor("#f5b921"), QColor("#382705"), SUN, SUN, _sunburst, _crown),
}


def paint_graphic(painter: QPainter, look: DeckLook) -> None:
    look.pattern(painter)
    look.emblem(painter)
