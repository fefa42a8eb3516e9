"""The rest of the crew, who watch from the kerb beyond each landing."""

from enum import Enum, auto
from math import sin

from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.ink import Point, slab
from osrad_desktop.art.osrad.city.course import ground_of, origins
from osrad_desktop.art.osrad.city.ride import WIDTH
from osrad_desktop.art.osrad.show.plates import Plate, plate
from osrad_desktop.art.osrad.show.scene import Friend
from osrad_desktop.art.osrad.show.scenery import Layers
from osrad_desktop.art.osrad.show.timing import HANGING
from osrad_desktop.art.osrad.tricks.figure import Figure
from osrad_desktop.art.osrad.tricks.reel import DECK_HEIGHT, RidePose
from osrad_desktop.art.osrad.tricks.run import Run, leg_times, pose_at
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.pigments import STONE
from osrad_desktop.art.theme import INK, faded, mix

PITCH = 46
_SIZE = 0.62
_KERB = 7
_ROOM = 88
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
    painter.fillRect(*_FIGURE, faded(INK, 0.24))


def _paint_kerb(painter: QPainter, count: int) -> None:
    for stone in range(count):
        slab(painter, (stone - 0.5) * PITCH, 0, PITCH, _KERB, mix(STONE, INK, 0.35), 1.2)


def places_of(run: Run, count: int) -> tuple[Point, ...]:
    """For each leg, where the first of so many stands: near where the skater comes to, and not hidden by them."""
    features = [leg.feature for leg in run.legs]
    ground = ground_of(features)
    row = PITCH * (count - 1)
    places = []
    for start, times in zip(origins(features), leg_times(run), strict=True):
        skater = pose_at(run, times.impact + HANGING).x
        clear = start + WIDTH + PITCH
        x = skater - _ROOM - row if skater - _ROOM - row > clear else max(clear, skater + _ROOM)
        places.append((x, ground.height(x + row / 2)))
    return tuple(places)


def friend_plate(layers: Layers, friend: Friend, reaction: Reaction) -> Plate:
    return plate(layers.lens(_SIZE), _FIGURE, _paint_friend, friend, reaction)


def paint_crew(
    painter: QPainter, layers: Layers, crew: tuple[Friend, ...], at: Point, reaction: Reaction, seconds: float
) -> None:
    """In the world's frame, with the first of them `at` a point. They have been reacting so for `seconds`."""
    x, y = at
    plate(layers.lens(), (-PITCH, -1, PITCH * (len(crew) + 1), _KERB + 3), _paint_kerb, len(crew)).draw(painter, x, y)
    for place, friend in enumerate(crew):
        late = seconds - 0.06 * place
        if reaction is Reaction.CHEERING:
            hop = 13 * abs(sin(max(0, late) * (8.5 + place)))
        else:
            hop = 0.6 * sin(seconds * 5 + place * 2)
        with saved(painter):
            painter.translate(x + PITCH * place, y + _KERB + hop)
            painter.scale(_SIZE, _SIZE)
            friend_plate(layers, friend, reaction).draw(painter)
