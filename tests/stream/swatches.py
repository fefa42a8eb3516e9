"""Every colour that the art paints."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from osrad_desktop.art.dice.die import FINISHES, Finish, Pose, paint_die
from osrad_desktop.art.dice.solids import resting, tipped
from osrad_desktop.art.osrad.city.street import Street, paint_street
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.theme import INK, LEGEND, SEATS
from osrad_desktop.engine.osrad.features import FEATURES, Condition
from osrad_desktop.engine.osrad.legend import LOCALS, Legend
from tests.story import dwarf, elf, goblin, halfling, human, orc
from tests.stream.keying import colours_in


def _colours(width, height, paint):
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(INK)
    with QPainter(image) as painter:
        paint(painter, QRectF(image.rect()))
    return colours_in(image)


def _street(daylight):
    conditions = list(Condition)
    features = tuple((feature, conditions[(at + daylight) % len(conditions)]) for at, feature in enumerate(FEATURES))
    street = Street(daylight, daylight, features, lanterns=daylight > 4, crowd=6, kickout=5)
    return _colours(200 * len(features), 220, lambda painter, rect: paint_street(painter, rect, street))


def _portrait(who, colour):
    return _colours(96, 96, lambda painter, rect: paint_portrait(painter, rect, who, colour))


def _die(finish, tip):
    pose = Pose(48, 48, 56, tipped(resting(6, 5), 1, -0.7, tip))
    return _colours(96, 96, lambda painter, _: paint_die(painter, pose, 6, finish))


def every_colour():
    """Each feature at each hour, each finish, each Legend, and ten faces of each species."""
    kinds = (dwarf, elf, goblin, halfling, human, orc)
    people = [replace(kind(), name=f"Skater {number}") for kind in kinds for number in range(10)]
    finishes = (*FINISHES.values(), *(Finish(colour.name(), gloss=1) for colour in (*SEATS, LEGEND)))
    return set().union(
        *map(_street, range(7)),
        *(_portrait(who, SEATS[at % len(SEATS)]) for at, who in enumerate(people)),
        *(_portrait(Legend(number), LEGEND) for number in range(1, len(LOCALS) + 1)),
        *(_die(finish, tip) for finish in finishes for tip in (0, 30, 60)),
    )
