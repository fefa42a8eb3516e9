"""What every fall has in common: a body and a board that part, find level ground, and never sink into it."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import count
from math import asin, ceil, degrees, inf, sqrt

from osrad_desktop.art.ink import Point
from osrad_desktop.art.osrad.portrait import physique_of
from osrad_desktop.art.osrad.tricks.figure import Figure
from osrad_desktop.art.osrad.tricks.reel import RidePose
from osrad_desktop.art.osrad.tricks.skateboard import Skateboard
from osrad_desktop.art.osrad.tricks.take import Effect, Path, Take, along, slowing
from osrad_desktop.art.people.faces import Mood

_GRAVITY = 1500
_CHECKS_A_SECOND = 30
_STRIDE = 12
# The most that a body which lies down reaches either way from its hips.
_BODY = 66
# How much of a slide there must be room for.
_LEAST_SLIDE = 0.35
_HALF_BOARD = 42
# A board's bounds reach this far beyond its paint.
_BOARD_MARGIN = 4
_KEPT = ("x", "y", "board_x", "board_y", "hover", "fakie")
# The angles that come back to the same look, and after how many degrees.
_PERIODS = dict.fromkeys(("turn", "yaw", "roll"), 180)
_PERIODS |= dict.fromkeys(("swing", "capsize", "wrap", "tumble", "pitch", "spin"), 360)


class Mishap(Enum):
    ROLL_IN = auto()
    UNDER_ROTATED = auto()
    KICKED_AWAY = auto()
    MISSED_LOCK = auto()
    SLIPPED_OFF = auto()
    STOMP = auto()
    ROLL_AWAY = auto()


class Spill:
    """Takes a run over at `take.now`. The body's clock is `take.now`, and the board keeps its own.

    `edge` is what was left of a grind, and `impact` is when the body first hits something.
    """

    def __init__(self, take: Take, mishap: Mishap, edge: Sequence[Point]) -> None:
        self.take = take
        self.build = physique_of(take.who)
        self.edge = edge
        self.impact: float | None = None
        self._ground = take.ground
        self._mishap = mishap
        self._start = take.now
        self._board_now = take.now
        self._flights: list[tuple[float, float]] = []
        self._astride = (inf, inf)
        self._beats = [take.now]
        self._hops: list[tuple[float, float, float]] = []
        pose = take.pose
        before = take.reel.at(take.now - 0.02)
        self._speed = 60 if mishap is Mishap.ROLL_IN else max(60, min(380, (pose.x - before.x) / 0.02))
        self._stretch = 1.0
        self._climb = (pose.y - before.y) / 0.02
        take.reel.cut(take.now)
        loose = {name: value for name, value in RidePose._field_defaults.items() if name not in _KEPT}
        loose |= {name: period * round(getattr(pose, name) / period) for name, period in _PERIODS.items()}
        take.reel.key(take.now + 0.16, **loose)
        self.feel(Mood.ALARMED)

    @property
    def now(self) -> float:
        return self.take.now

    @property
    def x(self) -> float:
        return self.take.reel.last.x

    @property
    def askew(self) -> float:
        """How far the board will have rolled past being on its wheels."""
        return self.take.reel.last.roll % 360

    @property
    def crown(self) -> Point:
        head = Figure(self.take.who, self._grounded(self.take.pose)).head
        return head.x(), head.y() + 22 * self.build.head

    def prone(self, posture: dict[str, float]) -> dict[str, float]:
        return self._lying(posture, -1)

    def supine(self, posture: dict[str, float]) -> dict[str, float]:
        return self._lying(posture, 1)

    def feel(self, mood: Mood) -> None:
        self.take.moods.append((self.now, mood))

    def fly(self, ahead: float, behind: float = 0, **posture: float) -> None:
        """Comes down on level ground, with room to go on `ahead` and to come back `behind`, or for some of that."""
        take = self.take
        x, y = take.here
        climb = max(110, self._climb)
        seconds = max(0.3, self._airtime(climb, y - self._ground(x + self._speed * 0.4)))
        down = self._level(x + self._speed * seconds, _BODY + behind, _BODY + _LEAST_SLIDE * ahead)
        self._stretch = (self._reach(down, _BODY + ahead) - _BODY) / ahead if ahead else 1
        end = (down, self._ground(down))
        seconds = max(0.3, self._airtime(climb, y - end[1]), abs(down - x) / 480)
        self._flights.append((self.now, self.now + seconds))
        self._strike(seconds, posture)
        take.travel(self._leap((x, y), end, _GRAVITY * seconds**2 / 8), seconds)

    def drop_on_edge(self, **posture: float) -> None:
        take = self.take
        self._flights.append((self.now, self.now + 0.24))
        self._strike(0.24, posture)
        take.travel(self._leap(take.here, along(self.edge)(0.35), 26), 0.24)

    def slide_off_edge(self, seconds: float, **posture: float) -> None:
        edge = along(self.edge)
        self._astride = (self.now, self.now + seconds)
        self._strike(seconds, posture)
        self.take.travel(lambda share: edge(0.35 + 0.65 * share), seconds)
        self._speed = 150
        self._climb = 0

    def move(self, seconds: float, across: float = 0, hop: float = 0, braking: float = 0, **posture: float) -> None:
        """Along the ground, into the posture."""
        take = self.take
        x, y = take.here
        self._hops.append((self.now, self.now + seconds, hop))
        self._strike(seconds, posture)
        across *= self._stretch if across > 0 else 1
        take.travel(slowing((x, y), (x + across, y), braking), seconds)

    def touch_down(self) -> None:
        if self.impact is None:
            self.impact = self.now
        self.take.cue(Effect.DUST, self.now, 0.35)

    def thud(self, squash: float = 0.7) -> None:
        take = self.take
        self.touch_down()
        take.sounds.append((self.now, "slam"))
        take.cue(Effect.BANG, self.now, 0.2)
        take.reel.ease(self.now - 0.01, self.now + 0.06, squash=squash)
        take.reel.key(self.now + 0.2, squash=1)
        self.feel(Mood.DAZED)

    def see_stars(self) -> None:
        self.take.cue(Effect.STARS, self.now, inf)

    def throw_board(self, to: Point, until: float, rise: float, **turns: float) -> None:
        """Its lowest point arrives at `to`. The `turns` are added to its angles."""
        take = self.take
        start = self._board_now
        pose = take.reel.at(start)
        last = take.reel.last
        angles = {name: getattr(last, name) + turn for name, turn in turns.items()}
        take.reel.ease(start, until, **angles)
        lying = last._replace(**angles, board_y=0)
        end = (to[0], to[1] - _underside(lying))
        take.send_board(self._leap((pose.board_x, pose.board_y), end, rise), start, until - start)
        take.sounds.append((until, "clatter"))
        self._board_now = until

    def lose_board(self, across: float) -> None:
        """It goes wrong in the way that the mishap has it, and comes to rest about `across` from the body."""
        rest = self._level(self.x + across * self._stretch, _HALF_BOARD + 30, _HALF_BOARD)
        floor = self._ground(rest)
        down = max(self.now, self._board_now + 0.25)
        match self._mishap:
            case Mishap.KICKED_AWAY:
                self.throw_board((rest - 30, floor), down + 0.2, 95, tumble=-720, roll=360)
                self.throw_board((rest, floor), down + 0.45, 20, roll=180)
            case Mishap.UNDER_ROTATED:
                self.throw_board((rest - 30, floor), down, self._carry(down), roll=90 - self.askew)
                self.throw_board((rest, floor), down + 0.3, 10, roll=90)
            case Mishap.MISSED_LOCK | Mishap.SLIPPED_OFF:
                self.throw_board((rest - 30, floor), down + 0.1, 30, yaw=360, tumble=-360)
                self.throw_board((rest, floor), down + 0.35, 14, roll=180)
            case _:
                self.throw_board((rest - 30, floor), down, self._carry(down), roll=-self.askew)
                self.roll_board(rest, down + 0.4)

    def drop_board(self, x: float, rise: float = 0) -> None:
        """It comes down on its wheels as the body lands."""
        self.throw_board((x, self._ground(x)), self.now, rise + self._carry(self.now), roll=-self.askew)

    def kick_board_up(self) -> None:
        """It flies on ahead, and meets the ground beyond the edge."""
        x = self._level(self.edge[-1][0] + 200, _HALF_BOARD, _HALF_BOARD)
        self.throw_board((x, self._ground(x)), self._board_now + 0.8, 90, tumble=-720)

    def roll_board(self, x: float, until: float) -> None:
        pose = self.take.reel.last
        x = pose.board_x + max(0, self._reach(pose.board_x, x - pose.board_x + _HALF_BOARD) - _HALF_BOARD)
        path = slowing((pose.board_x, pose.board_y), (x, pose.board_y))
        self.take.send_board(path, self._board_now, until - self._board_now)
        self._board_now = until

    def floor(self, across: float) -> Point:
        """The nearest place for a board to lie, to one `across` from the body."""
        x = self._level(self.x + across, _HALF_BOARD, _HALF_BOARD)
        return x, self._ground(x)

    def settle(self) -> None:
        """Ends the take. The heights are most of the work, and a film is cut without them, so they are left owing."""
        self.take.now = max(self.now, self._board_now) + 0.12
        self.take.owing.append(self._set_heights)

    def _set_heights(self) -> None:
        """Of body and board at every moment, now that their shapes are known."""
        take = self.take
        end = take.now
        ticks = ceil((end - self._start) * _CHECKS_A_SECOND)
        between = (self._start + (end - self._start) * tick / ticks for tick in range(1, ticks + 1))
        beats = {*self._beats[1:], self._board_now}
        times = sorted({*beats, *(time for time in between if all(abs(time - beat) > 0.008 for beat in beats))})
        poses = {time: take.reel.at(time) for time in times}
        landings = {time: self._touching(time, take.reel.at(time)) for flight in self._flights for time in flight}
        landings[self._start] = take.reel.at(self._start).hover
        heights = {
            time: {"hover": self._hover(time, pose, landings), "board_y": self._board_y(time, pose)}
            for time, pose in poses.items()
        }
        take.reel.key(self._start, board_y=take.reel.at(self._start).board_y)
        for time, height in heights.items():
            take.reel.key(time, **height)

    def _lying(self, posture: dict[str, float], way: int) -> dict[str, float]:
        """Tilted for a big head, and with the legs let down from wide hips, so that all of them lie on the ground."""
        build = self.build
        tilt = degrees(asin((33 * build.head - 26 * build.girth) / (build.trunk + build.neck + build.leg / 2)))
        sag = -way * max(0, 30 * build.girth - 10) / build.leg
        feet = {foot: posture[foot] + sag for foot in ("lead_reach", "rear_reach")}
        return posture | feet | {"spin": way * (90 - tilt)}

    def _strike(self, seconds: float, posture: dict[str, float]) -> None:
        self.take.reel.ease(self.now, self.now + seconds, **posture)
        self._beats.append(self.now + seconds)

    def _carry(self, until: float) -> float:
        """The rise of a board that simply falls."""
        pose = self.take.reel.at(self._board_now)
        airborne = pose.board_y > self._ground(pose.board_x) + 4
        return _GRAVITY * (until - self._board_now) ** 2 / 12 if airborne else 0

    def _airtime(self, climb: float, drop: float) -> float:
        return (climb + sqrt(max(0, climb**2 + 2 * _GRAVITY * drop))) / _GRAVITY

    def _level(self, x: float, behind: float, ahead: float) -> float:
        """The nearest place to `x` with level ground about it. Going on is likelier than falling short."""
        offsets = (way * step * _STRIDE for step in count() for way in (1, -0.6))
        return next(x + offset for offset in offsets if self._is_level(x + offset - behind, x + offset + ahead))

    def _reach(self, x: float, most: float) -> float:
        """How far the ground stays level."""
        height = self._ground(x)
        rough = (step for step in range(0, ceil(most), _STRIDE) if abs(self._ground(x + step) - height) >= 0.5)
        return next(rough, most + _STRIDE) - _STRIDE

    def _is_level(self, left: float, right: float) -> bool:
        height = self._ground(right)
        return all(abs(self._ground(x) - height) < 0.5 for x in range(int(left), int(right), _STRIDE))

    def _leap(self, start: Point, end: Point, rise: float) -> Path:
        """A parabola, made higher if the ground is in its way."""
        line = along((start, end))
        for share in (0.12, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.88):
            x, y = line(share)
            rise = max(rise, (self._ground(x) - y) / (4 * share * (1 - share)))
        return lambda share: (line(share)[0], line(share)[1] + 4 * rise * share * (1 - share))

    def _grounded(self, pose: RidePose) -> RidePose:
        return pose._replace(hover=pose.hover + (pose.y - Figure(self.take.who, pose).bottom) / pose.squash)

    def _touching(self, time: float, pose: RidePose) -> float:
        """The hover at which the body is on its path. Along an edge that slopes, a low foot does not count."""
        start, end = self._astride
        return self._grounded(pose._replace(spin=0) if start <= time <= end else pose).hover

    def _hover(self, time: float, pose: RidePose, landings: dict[float, float]) -> float:
        touching = self._touching(time, pose)
        for start, end in self._flights:
            if start < time < end:
                free = landings[start] + (landings[end] - landings[start]) * (time - start) / (end - start)
                return max(free, touching + (self._ground(pose.x) - pose.y) / pose.squash)
        for start, end, hop in self._hops:
            if start < time < end:
                share = (time - start) / (end - start)
                return touching + 4 * hop * share * (1 - share)
        return touching

    def _board_y(self, time: float, pose: RidePose) -> float:
        sunk = self._ground(pose.board_x) - _underside(pose)
        # A board may start below an edge, as in a Smith, and must not jump out from under it.
        return pose.board_y + max(0, sunk) * min(1, (time - self._start) / 0.1)


def _underside(pose: RidePose) -> float:
    return Skateboard(pose).bounds().top() + _BOARD_MARGIN
