"""Whole figures for the table: folk, beasts and the dead."""

import re
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.ink import oval, placed
from osrad_desktop.art.people.bestiary_beasts import BEAST_FIGURES
from osrad_desktop.art.people.bestiary_folk import FOLK_FIGURES
from osrad_desktop.art.people.bestiary_horrors import HORROR_FIGURES
from osrad_desktop.art.people.bestiary_marks import Pose
from osrad_desktop.art.people.bestiary_monsters import MONSTER_FIGURES
from osrad_desktop.art.people.bestiary_names import kind_called
from osrad_desktop.art.people.sprites import Sprite, density_of, extent, stamp
from osrad_desktop.art.pigments import SLATE
from osrad_desktop.art.theme import INK, faded

__all__ = ["KINDS", "Look", "Pose", "look_for", "paint_figure"]
_FIGURES = FOLK_FIGURES | MONSTER_FIGURES | BEAST_FIGURES | HORROR_FIGURES
KINDS = tuple(_FIGURES)
_HEROES = ("fighter", "archer", "wizard", "dwarf", "thief", "knight", "priest")
_RUFFIANS = ("bandit", "cultist", "guard", "orc")
_VARIANTS = 24
# The height that is kept for the tallest, so that a goblin is smaller than an ogre.
_HEIGHT = 204
_CANVAS = (-150, -240, 300, 270)


class Look(NamedTuple):
    """One of `KINDS`, and which of its variations."""

    kind: str
    variant: int = 0


def look_for(name: str, *, hero: bool = False) -> Look:
    """A name that tells nothing gives some adventurer to a `hero`, and some ruffian to anybody else.

    Those that differ only by a number are of one kind, each unlike the next.
    """
    stem = re.sub(r"[0-9]+", "", name).strip().lower()
    number = sum(int(digits[-3:]) for digits in re.findall(r"[0-9]+", name))
    luck, variant = divmod(crc32(stem.encode(errors="replace")), _VARIANTS)
    unknown = _HEROES if hero else _RUFFIANS
    return Look(kind_called(name) or unknown[luck % len(unknown)], (variant + number) % _VARIANTS)


def paint_figure(painter: QPainter, rect: QRectF, look: Look, pose: Pose = Pose.WELL, mirrored: bool = False) -> None:
    """It stands on the middle of the rectangle's foot, and faces right unless it is `mirrored`. A square suits it."""
    sprite = Sprite(_draw, (look, pose), _CANVAS)
    inked = _extent(sprite)
    scale = min(rect.height() / max(_HEIGHT, inked.height()), rect.width() / inked.width())
    if scale <= 0:
        return
    # Its feet are in the middle, unless what it holds out would then not fit.
    room = rect.width() / scale / 2
    shift = min(max(0, -room - inked.left()), room - inked.right())
    with placed(painter, rect.center().x(), rect.bottom(), scale, mirrored=mirrored):
        painter.translate(shift, -inked.bottom())
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        stamp(painter, sprite, density_of(painter))


@lru_cache(maxsize=512)
def _extent(sprite: Sprite) -> QRectF:
    return extent(sprite)


def _draw(painter: QPainter, look: Look, pose: Pose) -> None:
    # A save from outside may name a kind that there is not.
    _FIGURES.get(look.kind, _FIGURES["bandit"])(painter, pose, look.variant)
    if pose is Pose.FALLEN:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(QRectF(*_CANVAS), faded(SLATE, 0.2))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
    oval(painter, 0, -1, 78 if pose is Pose.FALLEN else 52, 8, faded(INK, 0.4), 0)
