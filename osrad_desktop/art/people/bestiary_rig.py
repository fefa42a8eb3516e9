"""Whatever stands on two legs: ready, bent over a wound, or flat on its back."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.ink import Point, dot, placed, through, tube
from osrad_desktop.art.people.bestiary_marks import Pose, plaster, sweat
from osrad_desktop.art.people.body import HIPS, NECK, paint_shoe, paint_trunk
from osrad_desktop.art.people.faces import Likeness, Mood
from osrad_desktop.art.people.folk import Folk
from osrad_desktop.art.people.outfits import Outfit
from osrad_desktop.art.people.person import Person, paint_head
from osrad_desktop.art.people.wardrobe import Cloth
from osrad_desktop.art.theme import BONE, DANGER, SKATER_COLOURS

# Heads are larger than a skater's, to be known across a table.
_HEAD = 1.12


@dataclass(frozen=True)
class Biped:
    """`size` makes the units of its `Physique` a figure's. `behind` is a tail or a cape, drawn from the hips."""

    folk: Folk
    outfit: Outfit
    size: float
    weapon: Callable[[QPainter], None] | None = None
    shield: Callable[[QPainter, QColor], None] | None = None
    mood: Mood = Mood.HOSTILE
    behind: Callable[[QPainter, Likeness], None] | None = None

    def __call__(self, painter: QPainter, pose: Pose, variant: int) -> None:
        folk = self.folk
        mood = {Pose.WELL: self.mood, Pose.HURT: Mood.SHEEPISH, Pose.FALLEN: Mood.DAZED}[pose]
        skin = QColor(folk.skins[variant % len(folk.skins)])
        hair = QColor(folk.hairs[variant // 2 % len(folk.hairs)])
        person = Person(folk, Likeness(skin, hair, mood, variant % 2, self.outfit.covers), self.outfit)
        colour = SKATER_COLOURS[variant % len(SKATER_COLOURS)]
        with placed(painter, 0, 0, self.size):
            if pose is Pose.FALLEN:
                self._lying(painter, person, colour)
            else:
                self._standing(painter, person, colour, pose)

    def _standing(self, painter: QPainter, person: Person, colour: QColor, pose: Pose) -> None:
        body = self.folk.physique
        hurt = pose is Pose.HURT
        hips = -body.leg * (0.74 if hurt else 0.96)
        apart = body.girth * 15
        if self.behind:
            with placed(painter, 0, hips):
                self.behind(painter, person.look)
        for side in (1, -1):
            foot = side * (apart + body.leg * 0.2)
            knee = side * (apart + body.leg * 0.16) + (body.leg * 0.26 if hurt else 1)
            _leg(painter, person, (side * apart, hips), (knee, hips / 2), (foot, -4))
        with placed(painter, -2 if hurt else 0, hips, turn=13 if hurt else 0):
            self._upper(painter, person, colour, pose)

    def _lying(self, painter: QPainter, person: Person, colour: QColor) -> None:
        body = self.folk.physique
        middle = -max(14, body.girth * 30)
        hips = (body.trunk + body.neck + 22 - body.leg) / 2
        for lift, turn in ((0.5, -62), (0, -84)):
            knee = (hips + body.leg * 0.5, middle - body.leg * lift + (0 if lift else 6))
            foot = (hips + body.leg * (0.8 if lift else 0.98), middle - 6 if lift else -8)
            _leg(painter, person, (hips, middle + (-4 if lift else 5)), knee, foot, turn)
        with placed(painter, hips, middle, turn=-86):
            self._upper(painter, person, colour, Pose.FALLEN)
        if self.weapon:
            with placed(painter, 4, -1, 0.8, 92):
                self.weapon(painter)

    def _upper(self, painter: QPainter, person: Person, colour: QColor, pose: Pose) -> None:
        """From the hips up."""
        body = self.folk.physique
        head = self.folk.head
        across = body.girth * 31
        top = -body.trunk * 0.8
        neck = -body.trunk - body.neck
        if head.behind:
            with placed(painter, 1, neck, body.head * _HEAD):
                head.behind(painter, person.look)
        elbow, hand = (
            (across + body.arm * right, top + body.arm * down) for right, down in _FAR_ARM[pose, bool(self.weapon)]
        )
        _limb(painter, person, person.outfit.kit.sleeve, (across, top), elbow, hand)
        with saved(painter):
            painter.scale(body.girth, body.trunk / (HIPS - NECK))
            painter.translate(0, -HIPS)
            paint_trunk(painter, person, colour.name(), from_behind=False)
        with placed(painter, 1, neck, body.head * _HEAD, 8 if pose is Pose.HURT else 0):
            paint_head(painter, person)
            if pose is Pose.HURT:
                plaster(painter, -12, -24)
                sweat(painter, -48, -34)
        if self.weapon and pose is not Pose.FALLEN:
            with placed(painter, *hand, turn=24 if pose is Pose.HURT else 12):
                self.weapon(painter)
        _hand(painter, person, hand)
        elbow, hand = ((body.arm * right - across, top + body.arm * down) for right, down in _NEAR_ARM[pose])
        if pose is Pose.HURT:
            _bandage(painter, across * 0.85, top)
        _limb(painter, person, person.outfit.kit.sleeve, (-across, top), elbow, hand)
        _hand(painter, person, hand)
        if self.shield and pose is Pose.WELL:
            with placed(painter, hand[0] - 3, hand[1] - 3, turn=-6):
                self.shield(painter, colour)


# An elbow and a hand, in arms' lengths from the shoulder. The far arm's depend on whether it has a weapon.
_FAR_ARM = {
    (Pose.WELL, True): ((0.28, 0.36), (0.66, 0.16)),
    (Pose.WELL, False): ((0.42, 0.12), (0.84, -0.02)),
    (Pose.HURT, True): ((0.2, 0.36), (0.46, 0.5)),
    (Pose.HURT, False): ((0.2, 0.4), (0.34, 0.8)),
    (Pose.FALLEN, True): ((0.14, 0.36), (0.02, 0.72)),
    (Pose.FALLEN, False): ((0.14, 0.36), (0.02, 0.72)),
}
_NEAR_ARM = {
    Pose.WELL: ((-0.28, 0.32), (-0.12, 0.64)),
    Pose.HURT: ((-0.14, 0.42), (0.34, 0.44)),
    Pose.FALLEN: ((-0.06, 0.4), (0, 0.8)),
}


def _limb(painter: QPainter, person: Person, cloth: Cloth, root: Point, joint: Point, end: Point) -> None:
    width = person.folk.physique.limb
    bare = QColor(cloth.under) if cloth.under else person.look.skin
    tube(painter, through((root, joint, end)), bare, width, 1.7)
    if cloth.length > 0.5:
        covered: tuple[Point, ...] = root, joint, _along(joint, end, cloth.length * 2 - 1.15)
    else:
        covered = root, _along(root, joint, cloth.length * 2)
    if cloth.length:
        tube(painter, through(covered), QColor(cloth.colour), width + cloth.bag, 1.7)


def _along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _leg(painter: QPainter, person: Person, hip: Point, knee: Point, ankle: Point, turn: float = 0) -> None:
    _limb(painter, person, person.outfit.kit.trousers, hip, knee, ankle)
    with placed(painter, *ankle, person.folk.physique.shoe, turn):
        painter.translate(0, 4)
        paint_shoe(painter, person)


def _hand(painter: QPainter, person: Person, at: Point) -> None:
    dot(painter, *at, 2.2 + person.folk.physique.limb * 0.4, person.look.skin, 1.7)


def _bandage(painter: QPainter, across: float, top: float) -> None:
    tube(painter, through(((-across, top * 0.3), (across, top * 0.75))), BONE, 5.5, 1.3)
    dot(painter, across * 0.45, top * 0.62, 2.4, DANGER)
