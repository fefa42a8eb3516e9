"""The sheet on which a skater is made, as a phone shows it."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.engine.osrad.skater import STATS, Profile
from osrad_desktop.play.osrad.crew import with_next_face
from osrad_desktop.play.osrad.flavour import STEEZES, STYLES
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Control, Note, Portrait, Press, Row
from osrad_desktop.ui.osrad.setup.skater_sheet import STAT_GIVES, TRAITS, SkaterSheet

_SIDE = 256


@lru_cache(maxsize=8)
def portrait_of(skater: Profile, colour: str) -> Portrait:
    image = QImage(_SIDE, _SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_portrait(painter, QRectF(image.rect()), skater, QColor(colour))
    png = QBuffer()
    image.save(png, "PNG")  # type: ignore[call-overload]
    return Portrait(bytes(png.data().data()), f"{skater.name}, {skater.species}")


def face_row(skater: Profile, change: Callable[[Profile], object]) -> Row:
    steps = {"Previous face": -1, "Next face": 1}
    return Row(
        tuple(Press(Command(label, partial(change, with_next_face(skater, step)))) for label, step in steps.items())
    )


def sheet_controls(sheet: SkaterSheet, skater: Profile) -> Iterator[Control]:
    def options(trait: str) -> Row:
        now = getattr(skater, trait)
        picks = (Press(sheet.pick(skater, trait, one), chosen=one is now) for one in dict.fromkeys(TRAITS[trait]))
        return Row(tuple(picks), trait.capitalize())

    yield options("species")
    yield Note(f"{skater.build.gift}: {skater.build.effect}")
    for stat in STATS:
        picks = sheet.stat_picks(skater, stat).items()
        pips = tuple(Press(pick, chosen=value == skater.stat(stat)) for value, pick in picks)
        yield Row(pips, f"{stat.upper()}: {STAT_GIVES[stat]}")
    yield Note("Raise one, and another drops.")
    yield options("stance")
    yield options("style")
    yield Note(STYLES[skater.style])
    yield options("steez")
    yield Note(STEEZES[skater.steez])
