"""Where the camera is at each moment of a shot. The street's units are the world's, with y up."""

from math import exp, sin
from typing import NamedTuple

from PySide6.QtCore import QRectF

from osrad_desktop.art.osrad.city.course import origins
from osrad_desktop.art.osrad.city.ride import WIDTH
from osrad_desktop.art.osrad.show.interpolation import interpolated
from osrad_desktop.art.osrad.show.timing import Timing
from osrad_desktop.art.osrad.tricks.run import Run, RunEnding, leg_times, place_at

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

    @property
    def steady(self) -> bool:
        """It neither zooms nor sways, so its frames are plain copies, which a window can paint 60 times a second."""
        return len(set(self.spans)) == len(set(self.tilts)) == 1


ANGLES = (
    Angle((400, 290, 230), (0, 0, 0), 0.6),
    Angle((215, 255, 240), (1, 4, 3), 1),
    Angle((230, 350, 330), (1, -1.5, -2), 0.85),
    Angle((300, 250, 200), (-1, -3.5, -5), 0.95),
    Angle((350, 320, 215), (-1, 1.5, 3), 0.7),
)
SLOW_ANGLE = Angle((300, 205, 260), (-2, -4, -2), 1)
STEADY = Angle((270, 270, 270), (-1.5, -1.5, -1.5), 0.85)


def eased(share: float) -> float:
    share = max(0, min(1, share))
    return share * share * (3 - 2 * share)


def is_upright(rect: QRectF) -> bool:
    return rect.height() > rect.width()


def fills_a_phone(rect: QRectF) -> bool:
    return rect.height() > 1.6 * rect.width()


def safe_area(rect: QRectF) -> QRectF:
    """Where words and dice may go: a phone's apps cover the top tenth and the bottom quarter."""
    return rect.adjusted(0, rect.height() / 10, 0, -rect.height() / 4) if fills_a_phone(rect) else rect


def ground_of(rect: QRectF) -> float:
    """How far down the picture the ground is, until the camera lifts. The lettering goes under it."""
    return rect.height() * (0.6 if fills_a_phone(rect) else 0.69 if is_upright(rect) else 0.775)


def _through(values: tuple[float, float, float], timing: Timing, seconds: float) -> float:
    before = eased(seconds / timing.impact)
    after = eased((seconds - timing.impact) / (timing.seconds - timing.impact))
    return values[0] + (values[1] - values[0]) * before + (values[2] - values[1]) * after


def _anchor(run: Run, moment: float) -> float:
    """The middle of the feature that is being ridden, towards which a lagging camera leans."""
    moments = [at for leg in leg_times(run) for at in (leg.pop, leg.impact)]
    starts = [start for start in origins([leg.feature for leg in run.legs]) for _ in range(2)]
    return WIDTH / 2 + interpolated(moment, moments, starts)


def camera_at(rect: QRectF, run: Run, timing: Timing, angle: Angle, seconds: float) -> Camera:
    upright = is_upright(rect)
    moment = timing.moment(seconds)
    # A steady camera goes by the run's own time, so that a link's shot begins just where the last one ended.
    places = [
        place_at(run, moment + offset if angle.steady else timing.moment(seconds + offset)) for offset in _STEADYING
    ]
    now_x, now_y = places[len(places) // 2]
    x, mean_y = (sum(values) / len(places) for values in zip(*places, strict=True))
    height = max(now_y - 12, mean_y)
    since = seconds - timing.impact
    jolt = exp(-since * 7) * (2.4 if run.ending is RunEnding.SLAM else 1) if since > 0 else 0
    span = _through(angle.spans, timing, seconds)
    tilt = _through(angle.tilts, timing, seconds)
    follow = 1 if upright else angle.follow
    if not angle.steady:
        # Backing off as they climb keeps what they are jumping in the picture.
        span = 105 + span * 0.55 + height * 0.5 if upright else span + height * 0.65
        span *= 1 - 0.035 * jolt
        tilt += sin(seconds * 3) / 4
        follow += (1 - follow) * eased(since)
    scale = min(rect.width(), rect.height()) / span
    slack = max(0, rect.width() / 2 / scale - 80)
    anchor = _anchor(run, moment)
    x = max(now_x - slack, min(now_x + slack, anchor + (x - anchor) * follow))
    headroom = (ground_of(rect) - (400 if fills_a_phone(rect) else 130 if upright else 70)) / scale
    lift = max(0, height + _STANDING - headroom) + 2.5 * jolt * sin(since * 55)
    return Camera(x + 1.5 * sin(seconds * 2.3), span, lift, tilt)
