from itertools import combinations, product

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from osrad_desktop.art.osrad.legend_looks import LEGEND_LOOKS
from osrad_desktop.art.osrad.portrait import paint_portrait, person_of
from osrad_desktop.art.people.folk import FOLK
from osrad_desktop.art.people.outfits import OUTFITS
from osrad_desktop.art.people.person import paint_bust, paint_head
from osrad_desktop.art.theme import PINK
from osrad_desktop.engine.osrad.legend import LOCALS, Legend
from osrad_desktop.engine.osrad.skater import BUILDS, Profile, Species, Style

pytestmark = pytest.mark.usefixtures("qapp")


def skater(species=Species.HUMAN, style=Style.PATCHED, name="Snik"):
    return Profile(name, species, 2, 2, 3, style=style)


def pixels(paint):
    image = QImage(128, 128, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter)
    return bytes(image.constBits())


def portrait(who):
    return pixels(lambda painter: paint_portrait(painter, QRectF(0, 0, 128, 128), who, PINK))


def silhouette(who):
    def paint(painter):
        painter.translate(64, 64)
        paint_bust(painter, person_of(who))
        paint_head(painter, person_of(who))

    return {at for at, alpha in enumerate(pixels(paint)[3::4]) if alpha}


@pytest.mark.parametrize("style", Style)
def test_species_in_the_same_clothes_differ_in_silhouette(style):
    for one, other in combinations([silhouette(skater(species, style)) for species in Species], 2):
        assert len(one ^ other) > 0.06 * len(one | other)


def test_every_species_wears_every_style_differently():
    assert len({portrait(skater(species, style)) for species, style in product(Species, Style)}) == 36


@pytest.mark.parametrize("species", Species)
def test_a_name_picks_a_face(species):
    first = portrait(skater(species))
    person_of.cache_clear()
    assert portrait(skater(species)) == first
    assert len({portrait(skater(species, name=f"Skater {number}")) for number in range(60)}) > 15


def test_each_legend_has_a_look_and_a_scowl():
    assert len({portrait(Legend(number, grudge)) for number in range(1, 9) for grudge in (0, 1)}) == 16


def test_every_legend_has_looks_of_their_own_and_none_are_spare():
    assert sorted(local.key for local in LOCALS) == sorted(LEGEND_LOOKS)


def test_every_species_has_a_build_and_every_species_and_style_a_drawing():
    assert set(BUILDS) == set(Species)
    assert {species.name.lower() for species in Species} <= set(FOLK)
    assert {style.name.lower() for style in Style} <= set(OUTFITS)
