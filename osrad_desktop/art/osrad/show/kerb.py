"""The rest of the crew, who watch from the kerb beyond each landing."""

from enum import Enum, auto
from math import sin

from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.ink import slab
from osrad_desktop.art.osrad.show.plates import Plate, plate
from osrad_desktop.art.osrad.show.scene import Friend
from osrad_desktop.art.osrad.show.scenery import Layers
from osrad_desktop.art.osrad.tricks.figure import Figure
from osrad_desktop.art.osrad.tricks.reel import DECK_HEIGHT, RidePose
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.pigments import STONE
from osrad_desktop.art.theme import INK, faded, mix

PITCH = 50
_SIZE = 0.66
_KERB = 7
_FIGURE = (-62, -4, 124, 160)


class Reaction(Enum):
    WATCHING = auto()
    TENSE = auto()
    CHEERING = auto()
    SHRUGGING = auto()
    WINCING = auto()


# Crouch, lean, the lead arm and its elbow, the rear arm and its elbow, and the face.
_POSES = {
    Reaction.WATCHING: (0, 0, 25, -60, 30, -70, None),
    Reaction.TENSE: (0.45, -8, 35, 125, 35, 125, Mood.ALARMED),
    Reaction.CHEERING: (0, 3, 128, 30, 132, 28, Mood.STOKED),
    Reaction.SHRUGGING: (0, 3, 42, 92, 42, 92, Mood.SHEEPISH),
    Reaction.WINCING: (0.6, 14, 115, 95, 115, 95, Mood.ALARMED),
}


def _paint_friend(painter: QPainter, friend: Friend, reaction: Reaction) -> None:
    crouch, lean, lead_arm, lead_elbow, rear_arm, rear_elbow, mood = _POSES[reaction]
    pose = RidePose(hover=1 - DECK_HEIGHT, crouch=crouch, lean=lean, spread=0.6)
    pose = pose._replace(lead_arm=lead_arm, lead_elbow=lead_elbow, rear_arm=rear_arm, rear_elbow=rear_elbow)
    # They look back up the street, to where the skater comes from.
    painter.scale(-1, 1)
    Figure(friend.who, pose).paint(painter, friend.colour, mood)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    painter.fillRect(*_FIGURE, faded(INK, 0.18))


def _paint_kerb(painter: QPainter, count: int) -> None:
    for stone in range(count):
        slab(painter, (stone - 0.5) * PITCH, 0, PITCH, _KERB, mix(STONE, INK, 0.35), 1.2)


def friend_plate(layers: Layers, friend: Friend, reaction: Reaction) -> Plate:
    return plate(layers.lens(_SIZE), _FIGURE, _paint_friend, friend, reaction)


def paint_crew(
    painter: QPainter, layers: Layers, crew: tuple[Friend, ...], x: float, reaction: Reaction, seconds: float
) -> None:
    """In the world's frame, with the first of them at `x`. They have been reacting so for `seconds`."""
    plate(layers.lens(), (-PITCH, -1, PITCH * (len(crew) + 1), _KERB + 3), _paint_kerb, len(crew)).draw(painter, x)
    for place, friend in enumerate(crew):
        late = seconds - 0.06 * place
        if reaction is Reaction.CHEERING:
            hop = 13 * abs(sin(max(0, late) * (8.5 + place)))
        else:
            hop = 0.6 * sin(seconds * 5 + place * 2)
        with saved(painter):
            painter.translate(x + PITCH * place, _KERB + hop)
            painter.scale(_SIZE, _SIZE)
            friend_plate(layers, friend, reaction).draw(painter)
