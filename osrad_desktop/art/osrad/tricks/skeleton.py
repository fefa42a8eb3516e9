"""Where a pose puts the joints of a body. Here y is up."""

from math import atan2, cos, degrees, hypot, radians, sin, sqrt, tanh
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from osrad_desktop.art.osrad.tricks.footing import nose_of
from osrad_desktop.art.osrad.tricks.reel import RidePose
from osrad_desktop.art.osrad.tricks.skateboard import THICKNESS, TIP, kick_at, seat_of
from osrad_desktop.art.osrad.tricks.space import (
    RISE,
    Vertex,
    flattened,
    mirror_of,
    moved,
    nearness,
    turned,
    underfoot,
    yawed,
)
from osrad_desktop.art.people.folk import Physique

Limb = tuple[QPointF, QPointF, QPointF]
_ANKLE = 5
_LEAD_KNEE = 0.8
# On an upturned board, the feet stand outside the trucks.
_WIDE_STANCE = 30


class Side(NamedTuple):
    """Half of a body. The shoe is at `tilt`, and points the way of the sign of `toes`."""

    leg: Limb
    sole: QPointF
    tilt: float
    toes: float
    arm: Limb
    arm_in_front: bool


class _Angles(NamedTuple):
    """What a pose asks of one side. `reach` and `knee` are outwards."""

    reach: float
    lift: float
    knee: float
    arm: float
    elbow: float


def offset(x: float, y: float, angle: float) -> QPointF:
    return QPointF(*turned(x, y, angle))


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def _jointed(root: QPointF, end: QPointF, length: float, bend: float) -> Limb:
    """A knee or an elbow also bends towards us, so only `bend` of it shows."""
    line = end - root
    span = max(hypot(line.x(), line.y()), 1)
    out = sqrt(max(0, length**2 - span**2)) / 2 * bend / span
    return root, root + line * 0.5 + QPointF(-line.y() * out, line.x() * out), end


class Skeleton:
    """Joints are measured from the ride line under the feet, and `frame` maps them to the ride frame.

    The further of the two `sides` comes first.
    """

    def __init__(self, build: Physique, pose: RidePose) -> None:
        self._build = build
        self._pose = pose
        mirror = mirror_of(pose)
        self._slope = pose.slope * mirror
        bank = pose.bank * mirror
        # Half way through a half turn the lead side becomes the rear, so there the two must be posed alike.
        self._twist = (pose.turn + 90) % 180 - 90
        self._bias = abs(pose.heading) * min(1, 2 * cos(radians(self._twist)))
        self._shoulder_line = yawed((1, 0, 0), pose.swing + self._twist)
        self._breadth = tanh(2.4 * flattened(self._shoulder_line, pose)[0])
        self.chest = yawed((0, 0, -1), pose.swing + pose.turn)
        self._forwards = self.chest[0]
        showing = max(-1, min(1, nearness(self.chest, pose)))
        self.from_behind = showing < 0
        self.width = build.girth * (0.5 + 0.5 * abs(showing))
        self.lean = bank + pose.lean * self._bias * self._breadth - 14 * pose.crouch * self._forwards

        rear, lead = self._underfoot(self._place(-1)), self._underfoot(self._place(1))
        # On a steep board the lower leg would otherwise be stretched.
        step = abs(QPointF.dotProduct(offset(0, 1, bank), lead - rear))
        height = _ANKLE + build.leg * (0.94 - 0.48 * pose.crouch) - 0.2 * step
        self.hips = (rear + lead) * 0.5 + offset(pose.hips * build.leg * self._bias * self._breadth, height, bank)
        # Seen from behind, a short neck has to crane for the face to show over the shoulder.
        neck = build.neck + max(0, 15 - build.neck) * max(0, -showing)
        self.head = self.hips + offset(0, build.trunk, self.lean) + offset(1, neck, self.lean / 2 + pose.nod)
        self.sides = [self._side(end) for end in ((1, -1) if self._shoulder_line[2] > 0.1 else (-1, 1))]

        self.frame = QTransform().translate(pose.x, pose.y).scale(mirror * pose.squash**-0.4, pose.squash)
        self.frame.translate(self.hips.x(), self.hips.y()).rotate(pose.spin).translate(-self.hips.x(), -self.hips.y())

    def _underfoot(self, vertex: Vertex) -> QPointF:
        """A point of the deck as the feet know it, which does not flip."""
        pose = self._pose
        x, y = flattened(moved(underfoot(vertex, pose), seat_of(pose)), pose)
        return offset(x, y, self._slope) + QPointF(0, pose.hover)

    def _place(self, end: int, reach: float = 0) -> Vertex:
        """Where on the deck a foot belongs."""
        pose = self._pose
        build = self._build
        upturned = (1 - cos(radians(pose.capsize))) / 2
        stance = mix((10 + build.leg * 0.17 + build.girth * 4) * pose.spread, _WIDE_STANCE, upturned)
        along = pose.stand + end * stance
        up = mix(kick_at(along), THICKNESS - kick_at(along), upturned)
        return moved(yawed((end * (stance + reach), up, 0), self._twist), (pose.stand, 0, 0))

    def _angles(self, end: int) -> _Angles:
        pose = self._pose
        rear = (-pose.rear_reach, pose.rear_lift, -pose.rear_knee, pose.rear_arm, pose.rear_elbow)
        lead = (pose.lead_reach, pose.lead_lift, _LEAD_KNEE, pose.lead_arm, pose.lead_elbow)
        return _Angles(*(mix(*both, (1 + end * self._bias) / 2) for both in zip(rear, lead, strict=True)))

    def _side(self, end: int) -> Side:
        pose = self._pose
        build = self._build
        angles = self._angles(end)
        along, up, _ = underfoot((1, 0, 0), pose)
        tilt = self._slope + degrees(atan2(up * along, 1 - up**2))
        sole = self._underfoot(self._place(end, angles.reach * build.leg))
        sole += offset(0, angles.lift * build.leg - 2, tilt)
        outwards = end * self._breadth
        bend = outwards * angles.knee * (1 - 0.7 * abs(self._forwards)) + 0.8 * self._forwards
        hip = self.hips + offset(outwards * self.width * 14, 0, self.lean)
        leg = _jointed(hip, sole + offset(0, _ANKLE, tilt), build.leg, bend)
        arm = self._arm(end, angles)
        grabbing = pose.grab > 0 and end != nose_of(pose)
        if grabbing:
            arm = self._grabbing(arm)
        in_front = grabbing or end * self._shoulder_line[2] < -0.75
        return Side(leg, sole, tilt + outwards * angles.lift * 70, bend, arm, in_front)

    def _arm(self, end: int, angles: _Angles) -> Limb:
        build = self._build

        def bone(angle: float) -> QPointF:
            out = end * sin(radians(angle))
            up = out * self._shoulder_line[2] * RISE - cos(radians(angle))
            return offset(out * self._breadth, up, self.lean) * (build.arm / 2)

        shoulder = self.hips + offset(end * self._breadth * self.width * 30, build.trunk * 0.76, self.lean)
        elbow = shoulder + bone(angles.arm)
        return shoulder, elbow, elbow + bone(angles.arm + angles.elbow)

    def _grabbing(self, arm: Limb) -> Limb:
        pose = self._pose
        shoulder, elbow, hand = arm
        nose = self._underfoot((nose_of(pose) * (TIP - 4), kick_at(TIP), 0))
        _, bent, _ = _jointed(shoulder, nose, self._build.arm, -0.6)
        return shoulder, elbow + (bent - elbow) * pose.grab, hand + (nose - hand) * pose.grab
