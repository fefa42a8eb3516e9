"""The shots that are mostly words: the title, a skater's introduction, a beaten Legend's, and the slam reel's."""

from dataclasses import dataclass
from math import cos, pi, radians, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import CENTRE, LEFT, box, pen, rect_of, saved, text, text_width
from osrad_desktop.art.ink import placed
from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.city.ride import WIDTH
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.osrad.show.camera import Camera, eased, is_upright, safe_area
from osrad_desktop.art.osrad.show.lettering import letter, slapped
from osrad_desktop.art.osrad.show.plates import Box, Lens, Plate, plate
from osrad_desktop.art.osrad.show.scenery import Location, on_location, sharpness_of
from osrad_desktop.art.osrad.show.timing import BEAT, on_beat, reading
from osrad_desktop.art.osrad.tricks.run import paint_standing
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.theme import BONE, DANGER, INK, LEGEND, PINK, SUN, VIOLET, Face
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile, Skater
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import count

# Room for the largest skater and their board.
_STANDING = (-100, -10, 230, 240)


def _pitch(rect: QRectF, state: Weekend) -> float:
    """More than a full crew stand closer together, to stay in the picture."""
    roomy, room = (92, 460) if is_upright(rect) else (115, 580)
    return min(roomy, room / len(state.skaters))


def paint_crew(
    painter: QPainter, rect: QRectF, state: Weekend, location: Location, camera: Camera, seconds: float
) -> None:
    """In a row in the street, nodding to the beat."""
    pitch = _pitch(rect, state)
    lens = Lens(sharpness_of(painter), min(rect.width(), rect.height()) / crew_span(rect, state), y_up=True)
    with on_location(painter, rect, location, camera):
        for seat, skater in enumerate(state.skaters):
            with placed(painter, WIDTH / 2 - 12 + pitch * (seat - (len(state.skaters) - 1) / 2), 0):
                painter.scale(1, 0.96 + 0.04 * abs(sin(seconds / BEAT * pi)))
                plate(lens, _STANDING, paint_standing, skater.profile, colour_of(seat).name()).draw(painter)


def crew_span(rect: QRectF, state: Weekend) -> float:
    return max(250, _pitch(rect, state) * len(state.skaters) + 40) if is_upright(rect) else 370


def paint_rays(painter: QPainter, rect: QRectF, centre: QPointF, colour: QColor, seconds: float) -> None:
    # Darkened at its own hue, yellow would turn to mud.
    hue = (colour.hue() - 20) % 360
    with saved(painter):
        painter.fillRect(rect, QColor.fromHsv(hue, 205, 98))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor.fromHsv(hue, 205, 124))
        for ray in range(0, 360, 30):
            turns = (radians(ray + edge + seconds * 9) for edge in (0, 15))
            painter.drawConvexPolygon([centre, *(centre + QPointF(cos(turn), sin(turn)) * 1800 for turn in turns)])


@dataclass(frozen=True)
class Title:
    state: Weekend
    location: Location
    seconds: float = 8 * BEAT

    def paint(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        left = 1 - eased(seconds / (4 * BEAT))
        span = crew_span(rect, self.state) * (1.04 - 0.04 * seconds / self.seconds)
        camera = Camera(WIDTH / 2 - span * 0.04 * left, span, 45 * left, -1.5 * left)
        paint_crew(painter, rect, self.state, self.location, camera, seconds)
        if is_upright(rect):
            crew = QRectF(60, 225, 960, 110)
            video = QRectF(70, 335, 940, 380)
            where = QRectF(60, 1230, 960, 160)
        else:
            crew = QRectF(100, 36, 1720, 100)
            video = QRectF(120, 130, 1680, 300)
            where = QRectF(100, 930, 1720, 90)
        # The first frame is the one that a chat shows, so the names are already on it.
        with slapped(painter, crew, 1, -3):
            letter(painter, crew, f"{self.state.crew_name} present", 68, SUN, Face.MARKER)
        with slapped(painter, video, 0.115 + seconds % BEAT / 5, -3):
            letter(painter, video.translated(12, 12), self.state.video_name, 200, PINK)
            letter(painter, video, self.state.video_name, 200)
        with slapped(painter, where, seconds - 4 * BEAT):
            letter(painter, where, "Filmed in the streets of Glimmerhold", 54, BONE, Face.MARKER)


def face_plate(painter: QPainter, place: QRectF, who: Profile | Legend, colour: str, mood: Mood | None) -> Plate:
    bounds = rect_of(place)
    return plate(Lens(sharpness_of(painter)), bounds, _paint_face, bounds, who, colour, mood)


def _paint_face(painter: QPainter, place: Box, who: Profile | Legend, colour: str, mood: Mood | None) -> None:
    paint_portrait(painter, QRectF(*place), who, QColor(colour), mood)


def bill(
    painter: QPainter,
    rect: QRectF,
    seconds: float,
    who: Profile | Legend,
    colour: QColor,
    billing: str,
    top: float,
    *,
    beaten: bool = False,
) -> tuple[QRectF, Qt.AlignmentFlag]:
    """A face, its billing and its name. Returns the top edge of the words, and their alignment."""
    if is_upright(rect):
        face = QRectF(325, 225, 430, 430)
        words = QRectF(70, 675, 940, 0)
        align = CENTRE
    else:
        face = QRectF(110, 210, 660, 660)
        words = QRectF(860, top, 990, 0)
        align = LEFT
    paint_rays(painter, rect, face.center(), VIOLET if isinstance(who, Legend) else colour, seconds)
    mood = Mood.DAZED if beaten else None
    portrait = face_plate(painter, face, who, colour.name(), mood)
    with slapped(painter, face, seconds, 4 * sin(seconds / BEAT * pi / 2)):
        portrait.draw(painter)
    width = text_width(billing, Face.HEADING, 56) + 56
    tag = QRectF(words.center().x() - width / 2 if is_upright(rect) else words.x(), words.y(), width, 88)
    with slapped(painter, tag, seconds, -3):
        box(painter, tag, colour, radius=8)
        text(painter, tag, billing, 56, INK, Face.HEADING, CENTRE)
    with slapped(painter, name := words.adjusted(0, 105, 0, 355), seconds - BEAT / 2, -2):
        letter(painter, name, who.name, 190, BONE, Face.MARKER, align)
    return words, align


@dataclass(frozen=True)
class LegendCard:
    """Their three letters come down, one to a beat."""

    legend: Legend
    seconds: float = 5 * BEAT
    location = None

    def paint(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        words, _ = bill(painter, rect, seconds, self.legend, LEGEND, "Beaten", 230, beaten=True)
        left = words.center().x() - 345 if is_upright(rect) else words.x()
        for number, taken in enumerate("SK8"):
            tile = QRectF(left + 240 * number, words.y() + 400, 210, 210)
            with slapped(painter, tile, seconds - (number + 1) * BEAT, 4 if number % 2 else -4):
                box(painter, tile, DANGER, pen(INK, 8), 24)
                text(painter, tile, taken, 150, INK, Face.HEADING, CENTRE)


@dataclass(frozen=True)
class Introduction:
    skater: Skater
    seat: int
    billing: str
    location = None

    @property
    def seconds(self) -> float:
        return on_beat(max(4 * BEAT, 2 * BEAT + reading(self._line)))

    @property
    def _line(self) -> str:
        if self.skater.commentary:
            return f"“{self.skater.commentary}”"
        return "" if self.skater.clips else "No clips. All heart."

    def paint(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        skater = self.skater
        profile = self.skater.profile
        colour = colour_of(self.seat)
        words, align = bill(painter, rect, seconds, profile, colour, self.billing, 190 if self._line else 310)
        with slapped(painter, facts := words.adjusted(0, 365, 0, 425), seconds - BEAT):
            about = profile.species, profile.stance, count(len(skater.clips), "clip"), count(skater.total, "point")
            letter(painter, facts, "  ·  ".join(about), 44, BONE, Face.BOLD, align)
        with slapped(painter, line := words.adjusted(0, 450, 0, 760), seconds - BEAT):
            letter(painter, line, self._line, 62, SUN, Face.MARKER, align)


@dataclass(frozen=True)
class SlamCard:
    seconds: float = 3 * BEAT
    location = None

    def paint(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        paint_rays(painter, rect, rect.center(), DANGER, -4 * seconds)
        middle = QRectF(60, safe_area(rect).center().y(), rect.width() - 120, 0)
        for beat, (word, top, turn) in enumerate((("Slam", -380, -6), ("Reel", -110, 4))):
            with slapped(painter, place := middle.adjusted(0, top, 0, top + 380), seconds - beat * BEAT / 2, turn):
                letter(painter, place, word, 280, SUN if beat else BONE)
        with slapped(painter, place := middle.adjusted(0, 260, 0, 360), seconds - BEAT):
            letter(painter, place, "The cobbles always win", 64, BONE, Face.MARKER)
