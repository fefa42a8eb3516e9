import pytest
from PySide6.QtGui import QImage, QPainter

from osrad_desktop.art.ouroboros.wares import paint_ware
from osrad_desktop.engine.ouroboros.character import Item, Ware

pytestmark = pytest.mark.usefixtures("qapp")


def drawn(name, ware=Ware.GEAR):
    image = QImage(60, 60, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint_ware(painter, 30, 30, 2, Item(name, ware=ware))
    return image


@pytest.mark.parametrize("name", ["Pack of rations", "Torches", "Silk rope", "Waterskin"])
def test_a_familiar_thing_has_a_picture_of_its_own(name):
    assert drawn(name) != drawn("Trinket")


@pytest.mark.parametrize(
    ("name", "ware"),
    [("Potion of restoration", Ware.GEAR), ("Property deed", Ware.GEAR), ("Sword of Desperation", Ware.METAL)],
)
def test_the_middle_of_a_word_picks_no_picture(name, ware):
    assert drawn(name, ware) == drawn("Trinket", ware)
