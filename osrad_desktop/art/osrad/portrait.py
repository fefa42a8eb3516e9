"""What a skater or a Local Legend looks like. A Species and a Style find their drawings by their members' names."""

from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.osrad.legend_looks import LEGEND_LOOKS
from osrad_desktop.art.people.costumes import COSTUMES
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.people.folk import FOLK, Folk, Physique
from osrad_desktop.art.people.outfits import OUTFITS
from osrad_desktop.art.people.person import Person, somebody
from osrad_desktop.art.people.portrait import paint_on_badge
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile, Species


def folk_of(species: Species) -> Folk:
    return FOLK[species.name.lower()]


@lru_cache(maxsize=64)
def person_of(who: Profile | Legend) -> Person:
    if isinstance(who, Profile):
        if who.legend:
            return person_of(who.legend)
        outfit = COSTUMES[who.clothes.name.lower()] if who.clothes else OUTFITS[who.style.name.lower()]
        return somebody(who.likeness, folk_of(who.species), outfit)
    person = LEGEND_LOOKS[who.local.key]
    mood = Mood.HOSTILE if who.hostile else person.look.mood
    return replace(person, look=person.look._replace(mood=mood, hatted=person.outfit.covers), famous=True)


def physique_of(who: Profile | Legend) -> Physique:
    return person_of(who).folk.physique


def paint_portrait(
    painter: QPainter, rect: QRectF, who: Profile | Legend, colour: QColor, mood: Mood | None = None
) -> None:
    paint_on_badge(painter, rect, person_of(who).feeling(mood), colour)
