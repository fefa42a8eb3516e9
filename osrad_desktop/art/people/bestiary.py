"""Whole figures for the table: folk, beasts and the dead."""

from enum import Enum, auto
from typing import NamedTuple
from zlib import crc32

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.people.portrait import paint_stranger
from osrad_desktop.art.theme import SEATS

KINDS = ("goblin", "skeleton", "wolf", "ogre", "spider", "slime", "bandit", "knight", "wizard")


class Pose(Enum):
    WELL = auto()
    HURT = auto()
    FALLEN = auto()


class Look(NamedTuple):
    """One of `KINDS`, and which of its variations."""

    kind: str
    variant: int = 0


def look_for(name: str, *, hero: bool = False) -> Look:
    """A name that tells nothing gives some adventurer to a `hero`, and some ruffian to anybody else."""
    kind = next((kind for kind in KINDS if kind in name.lower()), "knight" if hero else "bandit")
    return Look(kind, crc32(name.encode(errors="replace")) % 12)


def paint_figure(painter: QPainter, rect: QRectF, look: Look, pose: Pose = Pose.WELL, mirrored: bool = False) -> None:
    """It stands on the middle of the rectangle's foot, and faces right unless it is `mirrored`. A square suits it."""
    mood = {Pose.WELL: None, Pose.HURT: Mood.ALARMED, Pose.FALLEN: Mood.DAZED}[pose]
    paint_stranger(painter, rect, look.variant + KINDS.index(look.kind), SEATS[look.variant % 4], mood)
