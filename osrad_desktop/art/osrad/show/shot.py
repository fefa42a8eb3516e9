"""A shot of a skater trying a trick or a line, as the window, the stream and the film all show it."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise
from math import sin
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from osrad_desktop.art.dice.die import Finish
from osrad_desktop.art.draw import saved
from osrad_desktop.art.ink import Point
from osrad_desktop.art.osrad.dice_sets import finish_of
from osrad_desktop.art.osrad.show.camera import STEADY, Angle, Camera, camera_at, ground_of
from osrad_desktop.art.osrad.show.kerb import PITCH, Reaction, friend_plate, paint_crew, places_of
from osrad_desktop.art.osrad.show.plates import plate
from osrad_desktop.art.osrad.show.scene import Friend, TrickScene
from osrad_desktop.art.osrad.show.scenery import Layers, Location, on_location, sharpness_of
from osrad_desktop.art.osrad.show.tally import BONUS_SECONDS, Count, counts_of
from osrad_desktop.art.osrad.show.timing import Edit, Timing, reading, timing_of
from osrad_desktop.art.osrad.show.titles import Titles
from osrad_desktop.art.osrad.tricks.figure import Figure
from osrad_desktop.art.osrad.tricks.run import (
    Run,
    RunEnding,
    die_times,
    leg_times,
    paint_run,
    paint_standing,
    pose_at,
    run_sounds,
)
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.play.chances import percent

_SHORT_SIDE = 1080
# The least room that the titles need.
_TITLES = (1080, 560)
_TO_SEE_THE_SCORE = 0.75
_LONGEST_TOLD = 2.2
# Around the body, for the board and a little of what it is on.
_STILL_ROOM = 44


class Heard(NamedTuple):
    """A sound at some seconds of a shot. "crowd" is not one of the sounds, but the level of the murmur."""

    at: float
    name: str
    force: float = 1


@dataclass(frozen=True)
class TrickShot:
    scene: TrickScene
    timing: Timing
    angle: Angle
    edit: Edit

    @property
    def run(self) -> Run:
        return self.scene.run

    @property
    def seconds(self) -> float:
        return self.timing.seconds

    @property
    def location(self) -> Location:
        return Location(self.scene.street, self.angle.tilts[1], self.angle.spans[1])

    @cached_property
    def counts(self) -> tuple[Count, ...]:
        return counts_of(self.scene, self.timing)

    @cached_property
    def peak(self) -> float:
        """The seconds at which the last trick looks most like itself, or a fall at its worst."""
        return self.timing.time(peak_of(self.run))

    @cached_property
    def sounds(self) -> tuple[Heard, ...]:
        """In order. The crowd grows with each trick of a line, and roars the louder the less likely it was."""
        scene = self.scene
        timing = self.timing
        legs = leg_times(self.run)
        heard = [Heard(0, "wheels", 0.6)]
        heard += [Heard(timing.time(at), name) for at, name in run_sounds(self.run) if timing.shows(at)]
        for number, leg in enumerate(legs):
            if not timing.shows(leg.impact):
                continue
            last = number == len(legs) - 1
            heard.append(Heard(max(0, timing.time(leg.start)), "crowd", min(1, 0.35 + 0.3 * number)))
            after = timing.time(leg.impact) + 0.08
            if last and not scene.landed:
                heard.append(Heard(after, "groan", 1 if self.run.ending is RunEnding.SLAM or number else 0.5))
            else:
                surprise = 1 - scene.chance if last else 0
                heard.append(Heard(after, "roar", min(1, 0.2 + 0.7 * surprise + 0.15 * number)))
        if self.edit is Edit.ROLL_AWAY:
            heard += [Heard(0, "crowd", len(legs) / 3), Heard(0.1, "roar", len(legs) / 3)]
        rises = pairwise(self.counts)
        heard += [Heard(now.at, "tick", 0.5) for was, now in rises if now.at >= 0 and now.points > was.points]
        return tuple(sorted(heard))

    def paint(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        """It fills a `rect` of any shape."""
        self.paint_action(painter, rect, seconds)
        self.paint_titles(painter, rect, seconds)

    def paint_action(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        with _framed(painter, rect, min(rect.width(), rect.height()) / _SHORT_SIDE) as frame:
            camera = camera_at(frame, self.run, self.timing, self.angle, seconds)
            self._action(painter, frame, self.location, camera, seconds)

    def paint_titles(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        with _framed(painter, rect, min(1, rect.width() / _TITLES[0], rect.height() / _TITLES[1])) as frame:
            self._titles(Titles(painter, frame, sharpness_of(painter)), seconds)

    def still(self, painter: QPainter, rect: QRectF) -> None:
        """A thumbnail: close on the skater at the peak of the last trick, with nothing written on it."""
        body = Figure(self.run.who, pose_at(self.run, peak_of(self.run))).bounds()
        span = round(max(body.height(), body.width() * (0.7 if self.scene.landed else 1.3)) + _STILL_ROOM)
        with _framed(painter, rect, min(rect.width(), rect.height()) / _SHORT_SIDE) as frame:
            below_middle = (ground_of(frame) - frame.center().y()) * span / _SHORT_SIDE
            camera = Camera(body.center().x(), span, max(0, body.center().y() - 14 - below_middle), -3)
            self._action(painter, frame, Location(self.scene.street, camera.tilt, camera.span), camera, self.peak)

    def _action(self, painter: QPainter, frame: QRectF, location: Location, camera: Camera, seconds: float) -> None:
        leg = self._leg_at(seconds)
        since = seconds - self._impact(leg)
        hop = 7 * abs(sin(since * 10.5)) if self._reaction(leg, seconds) is Reaction.CHEERING else 0

        def crew(layers: Layers) -> None:
            reach = frame.width() / 2 / _SHORT_SIDE * camera.span + PITCH * len(self.scene.crew)
            for number, place in enumerate(self._kerbs):
                if abs(place[0] - camera.x) < reach:
                    reaction = self._reaction(number, seconds)
                    paint_crew(painter, layers, self.scene.crew, place, reaction, seconds - self._impact(number))

        with on_location(painter, frame, location, camera, hop, crew if self.scene.crew else None):
            paint_run(painter, self.run, self.timing.moment(seconds))

    @cached_property
    def _kerbs(self) -> tuple[Point, ...]:
        return places_of(self.run, len(self.scene.crew))

    def _leg_at(self, seconds: float) -> int:
        return max(0, bisect_right(self._openings, seconds) - 1)

    @cached_property
    def _openings(self) -> tuple[float, ...]:
        """When each leg's name goes up: soon before its pop, or at once if it is the first that is shown."""
        legs = leg_times(self.run)
        time = self.timing.time
        later = (
            max(0, (time(was.impact) + time(now.pop)) / 2 if self.timing.shows(was.impact) else 0)
            for was, now in pairwise(legs)
        )
        return (0, *later)

    def _impact(self, leg: int) -> float:
        last = leg == len(self.run.legs) - 1
        return self.timing.impact if last else self.timing.time(leg_times(self.run)[leg].impact)

    def _reaction(self, leg: int, seconds: float) -> Reaction:
        last = leg == len(self.run.legs) - 1
        if seconds < self._impact(leg):
            return Reaction.TENSE if last and self.timing.slowness(seconds) else Reaction.WATCHING
        if self.scene.landed or not last:
            return Reaction.CHEERING
        return Reaction.WINCING if self.run.ending is RunEnding.SLAM else Reaction.SHRUGGING

    def _titles(self, titles: Titles, seconds: float) -> None:
        scene = self.scene
        run = self.run
        timing = self.timing
        number = self._leg_at(seconds)
        leg = run.legs[number]
        age = seconds - self._openings[number]
        since = seconds - timing.impact
        if slowness := timing.slowness(seconds):
            titles.bars(slowness)
            if scene.long_shot:
                titles.odds(f"A long shot: {percent(scene.chance)}", seconds - timing.pop)
        if self.edit is Edit.ROLL_AWAY:
            titles.heading(f"A line of {len(run.legs)}", age, scene.told, age - 0.15, quoted=False)
        elif said := scene.words_for(number):
            titles.heading(sentence(leg.trick.name), age - 0.05, said, age - 0.2, quoted=True)
        else:
            titles.heading(sentence(leg.trick.name), age - 0.05, scene.told, since - 0.1, quoted=False)
        if reached := bisect_right(self.counts, seconds, key=lambda count: count.at):
            titles.score(count := self.counts[reached - 1], seconds - count.at)
        if self.edit is not Edit.ROLL_AWAY:
            lights = [timing.time(moment) for moment in die_times(run)[number]]
            lit = bisect_right(lights, seconds)
            missing = run.missing if since >= 0 and not scene.landed else None
            finish = finish_of(run.who, Finish())
            titles.dice(leg.moves, lit, seconds - lights[lit - 1] if lit else 0, run.colour, missing, finish)
        titles.slate(run.who.name, run.colour, scene.slate)
        if scene.verdict:
            titles.verdict(scene.verdict, since, landed=scene.landed)


@contextmanager
def _framed(painter: QPainter, rect: QRectF, scale: float) -> Iterator[QRectF]:
    with saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(rect.topLeft())
        painter.scale(scale, scale)
        yield QRectF(0, 0, round(rect.width() / scale, 3), round(rect.height() / scale, 3))


def peak_of(run: Run) -> float:
    """When a photographer would shoot, in the run's own seconds."""
    leg = leg_times(run)[-1]
    return (leg.pop + leg.impact) / 2 if run.ending is RunEnding.LANDED else leg.impact + 0.12


def direct(scene: TrickScene, edit: Edit = Edit.TRICK, angle: Angle = STEADY, slow: bool | None = None) -> TrickShot:
    """A long shot is in slow motion, unless told otherwise. There is time to read the words and the score."""
    said = scene.words_for(len(scene.run.legs) - 1)
    bonuses = len(scene.points[-1]) - 1 if scene.points else 0
    after = max(bonuses * BONUS_SECONDS + _TO_SEE_THE_SCORE, 0 if said else min(reading(scene.told), _LONGEST_TOLD))
    least = reading(" ".join(scene.said) if edit is Edit.FILM else said)
    if edit is Edit.ROLL_AWAY:
        least = 1.2
    slow = scene.long_shot if slow is None else slow
    return TrickShot(scene, timing_of(scene.run, edit, slow=slow, after=after, least=least), angle, edit)


def paint_still(painter: QPainter, rect: QRectF, scene: TrickScene) -> None:
    direct(scene, slow=False).still(painter, rect)


def set_building(
    location: Location, rider: Friend, crew: tuple[Friend, ...], width: float, height: float
) -> list[Callable[[], object]]:
    """Small jobs, after which a steady shot of this many pixels has its scenery and its people ready."""
    scale = min(width, height) / _SHORT_SIDE
    layers = Layers(location, QRectF(0, 0, round(width / scale, 3), round(height / scale, 3)), round(scale, 5))
    friends = (partial(friend_plate, layers, one, reaction) for reaction in Reaction for one in crew)
    # Painting the rider, even on a speck, leaves the parts of their figure drawn at the right size.
    return [*layers.jobs(), *friends, partial(plate, layers.lens(), (0, 0, 1, 1), paint_standing, *rider)]
