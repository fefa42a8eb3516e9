"""Somebody to draw, in words that belong to no game."""

from dataclasses import dataclass, replace
from zlib import crc32

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.ink import placed
from osrad_desktop.art.people.faces import Likeness, Mood
from osrad_desktop.art.people.folk import Folk
from osrad_desktop.art.people.outfits import Outfit

_MOODS = (Mood.STOKED, Mood.SMUG, Mood.CHEEKY)


# Compared by identity: a person is a key to their sprites, and a QColor has no hash.
@dataclass(frozen=True, eq=False)
class Person:
    """The `famous` have rays behind their portrait."""

    folk: Folk
    look: Likeness
    outfit: Outfit
    famous: bool = False

    def feeling(self, mood: Mood | None) -> "Person":
        return replace(self, look=self.look._replace(mood=mood)) if mood else self


def somebody(name: str, folk: Folk, outfit: Outfit) -> Person:
    """The same name always gives the same face."""
    skin, hair, mood, cut = crc32(name.encode(errors="replace")).to_bytes(4)
    tone = QColor(folk.skins[skin % len(folk.skins)])
    # A beard as dark as the face under it turns a small portrait into a blot.
    shades = [shade for shade in map(QColor, folk.hairs) if abs(shade.lightness() - tone.lightness()) > 24]
    look = Likeness(tone, shades[hair % len(shades)], _MOODS[mood % len(_MOODS)], cut % 2, outfit.covers)
    return Person(folk, look, outfit)


def paint_bust(painter: QPainter, person: Person) -> None:
    """Everything that goes under the head."""
    head = person.folk.head
    if head.behind:
        head.behind(painter, person.look)
    with saved(painter):
        painter.scale(head.shoulders, 1)
        person.outfit.torso(painter, person.look)


def paint_head(painter: QPainter, person: Person) -> None:
    head = person.folk.head
    outfit = person.outfit
    head.paint(painter, person.look)
    if outfit.hat:
        with placed(painter, 1, head.brim, head.hat):
            outfit.hat(painter)
    if outfit.trim:
        outfit.trim(painter)
