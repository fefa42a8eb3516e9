"""A character from head to foot, with what they wear and wield."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from osrad_desktop.art.draw import CENTRE, TV_TEXT, band, inset, paragraph, paragraph_height, rounded
from osrad_desktop.art.ink import dot, glow, oval, placed, shape, stroke, tube
from osrad_desktop.art.ouroboros.cards import MOODS, colour_of
from osrad_desktop.art.ouroboros.serpent import paint_serpent
from osrad_desktop.art.ouroboros.wares import LEATHER, STEEL, paint_ware
from osrad_desktop.art.people.body import paint_shoe, paint_trunk
from osrad_desktop.art.people.person import Person, paint_head
from osrad_desktop.art.people.portrait import stranger
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, SUN, VIOLET, Face, faded, mix
from osrad_desktop.engine.ouroboros.character import SUITS, Character, Health, Ware

# In the portrait's frame, from the top of the tallest hat to the ground.
_HEIGHT = 250
_WIDTH = 210
_GROUND = 156
_SUIT_COLOURS = {Ware.LIGHT: LEATHER, Ware.MODERATE: DIM, Ware.HEAVY: STEEL}


def paint_hero(painter: QPainter, rect: QRectF, one: Character) -> None:
    """They stand on the middle of the rectangle's foot."""
    person = stranger(one.face).feeling(MOODS.get(one.health))
    scale = min(rect.height() / (_HEIGHT + 10), rect.width() / _WIDTH)
    with placed(painter, rect.center().x(), rect.bottom() - (_GROUND + 10) * scale, scale):
        oval(painter, 0, _GROUND, 64, 9, faded(INK, 0.5), 0)
        if one.health is Health.DEAD:
            painter.setOpacity(painter.opacity() * 0.75)
            stroke(painter, "M-26 -80 C-26 -92 26 -92 26 -80 26 -68 -26 -68 -26 -80", SUN, 5)
        if behind := person.folk.head.behind:
            behind(painter, person.look)
        for mirrored in (True, False):
            with placed(painter, 0, 0, mirrored=mirrored):
                _limbs(painter, person)
        paint_trunk(painter, person, colour_of(one).name(), from_behind=False)
        _suit(painter, one)
        paint_head(painter, person)
        _hands(painter, one, person)
        if one.health in (Health.HURT, Health.DYING):
            with placed(painter, 17, 118, turn=-12):
                shape(painter, "M-12 -7 12 -7 12 7 -12 7 Z", BONE, 2.4)
                dot(painter, 1, 0, 3.4, DANGER)


def _limbs(painter: QPainter, person: Person) -> None:
    kit = person.outfit.kit
    tube(painter, "M13 88 Q19 116 19 144", QColor(kit.trousers.colour), 19, 3.4)
    with placed(painter, 18, _GROUND, 2.2):
        paint_shoe(painter, person)
    tube(painter, "M31 44 Q50 62 58 84", QColor(kit.sleeve.colour), 14, 3.4)


def _suit(painter: QPainter, one: Character) -> None:
    suit = max((item.ware for item in one.worn if item.ware in SUITS), key=SUITS.__getitem__, default=None)
    if not suit:
        return
    shape(painter, "M-28 37 Q0 52 28 37 L29 80 Q0 88 -29 80 Z", _SUIT_COLOURS[suit], 3.2)
    stroke(painter, "M-26 60 Q0 68 26 60 M0 46 0 83", INK, 2)
    if suit is not Ware.LIGHT:
        shape(
            painter, "M-20 34 Q-48 26 -47 54 L-28 50 Z M20 34 Q48 26 47 54 L28 50 Z", SUN if suit.hampers else STEEL, 3
        )


def _hands(painter: QPainter, one: Character, person: Person) -> None:
    held = [item for ware in (Ware.GREAT, Ware.METAL) for item in one.worn if item.ware is ware]
    if held:
        paint_ware(painter, 68, 54, 3.2, held[0], -28)
    for x in (-58, 58):
        dot(painter, x, 87, 9, person.look.skin, 3)
    if shield := next((item for item in one.worn if item.ware is Ware.SHIELD), None):
        paint_ware(painter, -58, 84, 3, shield, -6)


def _limelight(painter: QPainter, rect: QRectF, x: float, floor: float, colour: QColor) -> None:
    sky = QLinearGradient(0, 0, 0, floor)
    sky.setStops([(0, mix(INK, VIOLET, 0.12)), (1, mix(INK, colour, 0.42))])
    painter.fillRect(rect, sky)
    for turn in range(0, 360, 20):
        with placed(painter, x, floor * 0.62, turn=turn):
            shape(painter, "M0 0 -150 -1900 150 -1900 Z", faded(colour, 0.08), 0)
    glow(painter, x, floor * 0.62, floor * 0.6, colour, 0.5)
    painter.fillRect(QRectF(0, floor, rect.width(), rect.height() - floor), mix(INK, colour, 0.1))
    oval(painter, x, (floor + rect.height()) / 2, 250, (rect.height() - floor) / 2 - 8, mix(INK, colour, 0.32), 0)


def paint_stage(painter: QPainter, rect: QRectF, x: float, colour: QColor) -> None:
    """A spotlight at `x`, inside the serpent's ring, for whoever is being made."""
    _limelight(painter, rect, x, rect.height() - 84, colour)
    with placed(painter, x, rect.height() - 244, 2.1):
        paint_serpent(painter)


def paint_likeness(painter: QPainter, rect: QRectF, one: Character) -> None:
    """The picture at the head of their sheet."""
    with rounded(painter, rect):
        _limelight(painter, rect, rect.center().x(), rect.height() - 64, colour_of(one))
        paint_hero(painter, rect.adjusted(0, 10, 0, -14), one)
        if one.last_words:
            words = f"“{one.last_words}”"
            height = paragraph_height(words, rect.width() - 40, TV_TEXT, Face.BOLD) + 24
            plate = band(rect, rect.height() - height, height, 0, 0)
            painter.fillRect(plate, faded(INK, 0.9))
            paragraph(painter, inset(plate, 20, 10), words, TV_TEXT, BONE, Face.BOLD, CENTRE)
