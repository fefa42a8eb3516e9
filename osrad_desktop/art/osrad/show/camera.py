"""Where the camera is at each moment of a shot. The street's units are those of a feature's frame, with y up."""

from math import exp, sin
from typing import NamedTuple

from PySide6.QtCore import QRectF

from osrad_desktop.art.osrad.city.ride import WIDTH
from osrad_desktop.art.osrad.show.timing import Timing
from osrad_desktop.art.osrad.tricks.run import Run, RunEnding, pose_at

_STANDING = 155
_STEADYING = (-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3)


class Camera(NamedTuple):
    """It looks at `x` from `lift` above the ground, and `span` of the street fills the picture's short side."""

    x: float
    span: float
    lift: float = 0
    tilt: float = 0


class Angle(NamedTuple):
    """A way to film. `spans` and `tilts` are at the start, the impact and the cut. At 1, `follow` never lags."""

    spans: tuple[float, float, float]
    tilts: tuple[float, float, float]
    follow: float


ANGLES = (
    Angle((400, 290, 230), (0, 0, 0), 0.6),
    Angle((215, 255, 240), (1, 4, 3), 1),
    Angle((230, 350, 330), (1, -1.5, -2), 0.85),
    Angle((300, 250, 200), (-1, -3.5, -5), 0.95),
    Angle((350, 320, 215), (-1, 1.5, 3), 0.7),
)
SLOW_ANGLE = Angle((300, 205, 260), (-2, -4, -2), 1)


def eased(share: float) -> float:
    share = max(0, min(1, share))
    return share * share * (3 - 2 * share)


def is_upright(rect: QRectF) -> bool:
    return rect.height() > rect.width()


def ground_of(rect: QRectF) -> float:
    """How far down the picture the ground is, until the camera lifts. The lettering goes under it."""
    return rect.height() * (0.69 if is_upright(rect) else 0.775)


def _through(values: tuple[float, float, float], timing: Timing, seconds: float) -> float:
    before = eased(seconds / timing.impact)
    after = eased((seconds - timing.impact) / (timing.seconds - timing.impact))
    return values[0] + (values[1] - values[0]) * before + (values[2] - values[1]) * after


def camera_at(rect: QRectF, run: Run, timing: Timing, angle: Angle, seconds: float) -> Camera:
    poses = [pose_at(run, timing.moment(seconds + offset)) for offset in _STEADYING]
    now = poses[len(poses) // 2]
    x = sum(pose.x for pose in poses) / len(poses)
    height = max(now.y - 12, sum(pose.y for pose in poses) / len(poses))
    span = _through(angle.spans, timing, seconds)
    follow = angle.follow
    # Backing off as they climb keeps what they are jumping in the picture.
    if is_upright(rect):
        span = 105 + span * 0.55 + height * 0.5
        follow = 1
    else:
        span += height * 0.65
    since = seconds - timing.impact
    jolt = exp(-since * 7) * (2.4 if run.ending is RunEnding.SLAM else 1) if since > 0 else 0
    span *= 1 - 0.035 * jolt
    follow += (1 - follow) * eased(since)
    scale = min(rect.width(), rect.height()) / span
    slack = max(0, rect.width() / 2 / scale - 80)
    x = max(now.x - slack, min(now.x + slack, WIDTH / 2 + (x - WIDTH / 2) * follow))
    headroom = (ground_of(rect) - (330 if is_upright(rect) else 70)) / scale
    lift = max(0, height + _STANDING - headroom) + 2.5 * jolt * sin(since * 55)
    return Camera(
        x + 1.5 * sin(seconds * 2.3), span, lift, _through(angle.tilts, timing, seconds) + sin(seconds * 3) / 4
    )
