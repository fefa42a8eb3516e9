"""The scenes that open a weekend: the city empties, the streets wait, the scroll wakes, and the crew rolls in."""

from collections.abc import Callable
from functools import partial
from math import sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import CENTRE, box, inset, paragraph, pen, saved, text, text_width
from osrad_desktop.art.ink import dot, glow, oval, placed, shape, slab, sparkle, stroke, tube, within
from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.city.onlookers import LOOKS, ONLOOKER_BOUNDS, Gesture, paint_onlooker
from osrad_desktop.art.osrad.city.ride import WIDTH
from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.show.camera import Camera, eased
from osrad_desktop.art.osrad.show.lettering import letter, slapped
from osrad_desktop.art.osrad.show.scenery import Location, on_location
from osrad_desktop.art.osrad.tricks import postures
from osrad_desktop.art.osrad.tricks.figure import Figure
from osrad_desktop.art.osrad.tricks.reel import RidePose
from osrad_desktop.art.osrad.tricks.skateboard import Skateboard
from osrad_desktop.art.pigments import TIMBER, WOOD
from osrad_desktop.art.stamps import stamp
from osrad_desktop.art.theme import BONE, DANGER, INK, PINK, SUN, TEAL, VIOLET, Face, faded
from osrad_desktop.engine.osrad.features import FEATURES, Condition
from osrad_desktop.engine.osrad.skater import Profile, Species
from osrad_desktop.engine.osrad.state import Weekend

_CITY = 7
_WALKERS = 26
_GLIMPSES = ((FEATURES[8], Condition.PIGEONS), (FEATURES[3], None), (FEATURES[13], None))
_GLIMPSE_SECONDS = 1.5
_PARCHMENT = QColor("#f0d9a4")
_EYE = "M-200 0 Q0 -190 200 0 0 190 -200 0 Z"
_RUNES = (
    "M0 -16 0 16 M-11 -16 0 -2 11 -16",
    "M0 -16 10 0 0 16 -10 0 Z",
    "M-8 -16 8 -4 -8 4 8 16",
    "M0 -16 0 16 M-10 -12 10 4",
)
_ROLL_IN = 0.9
_CREW_SPAN = 330


class Scene(NamedTuple):
    """`paint` takes the seconds since it began, and at `peak` it is all there."""

    heading: str
    words: str
    seconds: float
    peak: float
    picture: Callable[[QPainter, QRectF, float], None]

    def paint(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        self.picture(painter, rect, seconds)
        heading = QRectF(120, 44, rect.width() - 240, 170)
        with slapped(painter, heading, seconds - 0.2, -2):
            letter(painter, heading.translated(9, 9), self.heading, 140, PINK)
            letter(painter, heading, self.heading, 140)
        words = QRectF(250, rect.height() - 150, rect.width() - 500, 136)
        with slapped(painter, words, seconds - 0.6):
            letter(painter, words, self.words, 52, SUN, Face.MARKER)


def scenes_of(state: Weekend) -> tuple[Scene, ...]:
    crew = tuple(skater.profile for skater in state.skaters)
    arrived = _arrival(len(crew) - 1) + 0.5
    return (
        Scene("Glimmerhold", "The whole town is off to watch the Warden's Run.", 5, 2, _exodus),
        Scene("Three days", "Until they are back, every rail and ledge is yours.", 4.5, 1, _streets),
        Scene("One scroll", "Its spell remembers all that it sees. That is your camera.", 4.5, 3, _scroll),
        Scene(
            state.crew_name,
            f"Film “{state.video_name}” before the city comes home.",
            arrived + 3.5,
            arrived + 1,
            partial(_crew, crew),
        ),
    )


def _exodus(painter: QPainter, rect: QRectF, seconds: float) -> None:
    camera = Camera(WIDTH / 2 - 40 + 16 * seconds, 400)
    with on_location(painter, rect, Location(Street(_CITY, 1), span=camera.span), camera):
        _signpost(painter, 360)
        chance = Random(_CITY)
        for number in range(_WALKERS):
            x = 420 - 34 * number + chance.uniform(-8, 8) + seconds * chance.uniform(118, 134)
            who = chance.choice(list(Species)), chance.randrange(LOOKS), chance.choice(list(Gesture))
            stride = sin(seconds * 9 + number * 2.1)
            with placed(painter, x, 6 * abs(stride) - 3):
                stamp(painter, ONLOOKER_BOUNDS, None, paint_onlooker, *who)


def _signpost(painter: QPainter, x: float) -> None:
    with placed(painter, x, 0):
        tube(painter, "M0 0 0 170", TIMBER, 6)
        shape(painter, "M-52 132 42 132 60 148 42 164 -52 164 Z", BONE)
        painter.scale(0.25, -0.25)
        text(painter, QRectF(-200, -656, 390, 128), "The race", 66, INK, Face.HEADING, CENTRE)


def _streets(painter: QPainter, rect: QRectF, seconds: float) -> None:
    number = min(int(seconds / _GLIMPSE_SECONDS), len(_GLIMPSES) - 1)
    share = seconds / _GLIMPSE_SECONDS - number
    way = -1 if number % 2 else 1
    camera = Camera(WIDTH / 2 + way * 60 * (share - 0.5), 320 - 24 * share, 0, 1.5 * way)
    with on_location(painter, rect, Location(Street(_CITY + number, 2 + number, (_GLIMPSES[number],))), camera):
        chance = Random(number)
        for _ in range(9):
            x = chance.uniform(-260, 300) + 130 * share
            y = chance.uniform(10, 120) + 12 * sin(x / 22)
            with placed(painter, x, y, turn=x * 3):
                slab(painter, -4, -2, 8, 4, chance.choice((PINK, SUN, TEAL, BONE)), 0.8)


def _scroll(painter: QPainter, rect: QRectF, seconds: float) -> None:
    with on_location(painter, rect, Location(Street(_CITY, 5), span=400), Camera(WIDTH / 2 + 10 * seconds, 400)):
        pass
    reach = 36 + 484 * eased((seconds - 0.3) / 0.9)
    awake = eased((seconds - 1.3) / 0.4)
    rise = 700 * (1 - eased(seconds / 0.45)) + 10 * sin(seconds * 2.2)
    with placed(painter, rect.center().x(), rect.center().y() + 10 + rise, 1, -3):
        slab(painter, -reach, -240, 2 * reach, 480, _PARCHMENT, 7)
        with saved(painter):
            painter.setClipRect(QRectF(-reach, -240, 2 * reach, 480))
            _spell(painter, seconds, awake)
        for x in (-reach, reach):
            box(painter, QRectF(x - 15, -310, 30, 620), WOOD, pen(INK, 7), 15)
            box(painter, QRectF(x - 40, -266, 80, 532), _PARCHMENT.darker(118), pen(INK, 7), 24)
        chance = Random(_CITY)
        for _ in range(16):
            age = (seconds * 0.5 + chance.random()) % 1
            x = chance.choice((-1, 1)) * chance.uniform(570, 820)
            sparkle(painter, x, 300 - 560 * age, 34 * awake * sin(age * 3.14), chance.choice((SUN, BONE, TEAL)))


def _spell(painter: QPainter, seconds: float, awake: float) -> None:
    """An eye, which opens in a viewfinder's corners."""
    for number in range(17):
        with placed(painter, 44 * (number - 8), 190):
            lit = seconds > 0.8 + number * 0.04
            stroke(painter, _RUNES[number * number % 7 % 4], VIOLET.darker(170) if lit else faded(TIMBER, 0.4), 5)
    for across in (-1, 1):
        for down in (-1, 1):
            with placed(painter, 0, -30):
                painter.scale(across, down)
                stroke(painter, "M350 170 420 170 420 100", TIMBER, 9)
    with placed(painter, 0, -24, 1.25):
        glow(painter, 0, 0, 260, VIOLET, 0.8 * awake)
        painter.scale(1, max(0.03, awake))
        shape(painter, _EYE, BONE, 0)
        with within(painter, _EYE):
            gaze = 60 * sin(max(0, seconds - 1.9) * 2.4)
            oval(painter, gaze, 0, 84, 84, TEAL, 7)
            dot(painter, gaze, 0, 42, INK)
            dot(painter, gaze + 26, -28, 16, BONE)
        stroke(painter, _EYE, INK, 9)
    if awake == 1:
        if seconds % 1 < 0.7:
            dot(painter, -376, -152, 17, DANGER, 4)
        text(painter, QRectF(-348, -182, 140, 60), "Rec", 46, INK, Face.HEADING)


def _arrival(seat: int) -> float:
    return _ROLL_IN + 0.6 * seat


def _crew(crew: tuple[Profile, ...], painter: QPainter, rect: QRectF, seconds: float) -> None:
    """The first to roll in goes furthest, so that nobody rides through anybody."""
    span = _CREW_SPAN - (60 if len(crew) < 3 else 0)
    scale = min(rect.width(), rect.height()) / span
    pitch = min(170, (rect.width() - 160) / scale / len(crew))
    places = [pitch * (seat - (len(crew) - 1) / 2) for seat in range(len(crew))]
    ages = [seconds - _arrival(len(crew) - 1 - seat) for seat in range(len(crew))]
    with on_location(painter, rect, Location(Street(_CITY, 4), span=span), Camera(WIDTH / 2, span)):
        for seat, profile in enumerate(crew):
            _roll_in(painter, profile, colour_of(seat), WIDTH / 2 + places[seat], ages[seat])
    for seat, profile in enumerate(crew):
        tag = QRectF(0, rect.height() - 230, pitch * scale - 20, 86)
        tag.setWidth(min(tag.width(), text_width(profile.name, Face.MARKER, 52) + 60))
        tag.moveLeft(rect.center().x() + places[seat] * scale - tag.width() / 2)
        with slapped(painter, tag, ages[seat] + 0.15, 2 if seat % 2 else -2):
            box(painter, tag, colour_of(seat), pen(INK, 4), 8)
            paragraph(painter, inset(tag, 16, 0), profile.name, 52, INK, Face.MARKER, CENTRE)


def _roll_in(painter: QPainter, who: Profile, colour: QColor, place: float, age: float) -> None:
    """`age` is 0 as they stop, on their tail, and throw up their arms."""
    x = place - 720 * min(1, max(0, -age / _ROLL_IN)) ** 2
    cheer = eased(age / 0.25 + 1) - eased((age - 0.9) / 0.5)
    body = {joint: rest + (postures.TRIUMPH.get(joint, rest) - rest) * cheer for joint, rest in postures.CRUISE.items()}
    body["crouch"] += 0.12 * abs(sin(age * 5))
    pose = RidePose(x=x, board_x=x, pitch=16 * (eased(age / 0.3 + 1.3) - eased(age / 0.25)), **body)
    Skateboard(pose).paint(painter, colour, who.deck)
    Figure(who, pose).paint(painter, colour.name())
