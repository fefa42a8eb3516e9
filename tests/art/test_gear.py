"""What a season opens can be told apart, wherever it is shown."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from osrad_desktop.art.dice.die import _shades
from osrad_desktop.art.osrad.dice_sets import DICE_SETS
from osrad_desktop.art.osrad.panels.deck import paint_deck
from osrad_desktop.art.osrad.panels.unlock import paint_unlock
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.theme import PINK
from osrad_desktop.engine.osrad.gear import Clothes, Deck, DiceSet
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.export.osrad.film.film import Film
from osrad_desktop.play.osrad.unlocks import UNLOCKS, as_skater
from tests.story import at_spot, clip, human

pytestmark = pytest.mark.usefixtures("qapp")


def painted(paint, *data, rect=(0, 0, 240, 135)):
    image = QImage(240, 135, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(240 / rect[2], 240 / rect[2])
        paint(painter, QRectF(*rect), *data)
    return bytes(image.constBits())


def luminance(colour):
    parts = [part / 12.92 if part < 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour.getRgbF()[:3]]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


def test_no_two_unlocks_look_alike_and_a_locked_one_is_a_silhouette():
    assert len({painted(paint_unlock, unlock) for unlock in UNLOCKS}) == len(UNLOCKS)
    for unlock in UNLOCKS:
        pixels = painted(paint_unlock, unlock, human(), True)
        assert len({pixels[at : at + 3] for at in range(0, len(pixels), 4) if pixels[at + 3] == 255}) == 1


def test_each_deck_is_its_own_under_the_dice():
    assert len({painted(paint_deck, 1, deck, rect=(0, 0, 1200, 200)) for deck in (None, *Deck)}) == len(Deck) + 1


def test_each_set_of_dice_has_its_own_pips_which_can_be_read():
    assert len({finish.pip for finish in DICE_SETS.values()}) == len(DiceSet)
    for finish in DICE_SETS.values():
        face, sheen, marks = _shades(finish)[-5]
        for ground in (face, sheen):
            dark, light = sorted(luminance(QColor(colour)) + 0.05 for colour in (ground, marks))
            assert light / dark >= 4.5, finish


def test_a_host_in_the_crew_has_their_own_face():
    assert painted(paint_portrait, as_skater(Legend(3)), PINK) == painted(paint_portrait, Legend(3), PINK)


def test_the_deck_the_dice_and_the_clothes_are_each_in_the_film():
    def frame(**gear):
        film = Film(at_spot(crew=[replace(human(), **gear)]).with_skater(clips=(clip(),)).state, (), 0, 0)
        return painted(film.paint, film.cuts[0].shot.timing.impact + 0.3, rect=(0, 0, 1920, 1080))

    plain = frame()
    assert frame() == plain
    assert plain not in (frame(deck=Deck.KRAKEN), frame(dice_set=DiceSet.EMBERS), frame(clothes=Clothes.MOTLEY))
