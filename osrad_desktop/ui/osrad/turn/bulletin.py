"""The news for the top bar: what has just happened that no stage shows."""

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad import arrival, attempt, challenge, consequences, gnar, rounds, sk8
from osrad_desktop.engine.osrad.clocks import ClockHeld
from osrad_desktop.engine.osrad.guesses import GuessesSettled
from osrad_desktop.engine.osrad.hype import HypeGiven
from osrad_desktop.engine.osrad.kudos import Clipped
from osrad_desktop.engine.osrad.last_word import WrappedUp
from osrad_desktop.engine.osrad.legend_call import CallRerolled
from osrad_desktop.engine.osrad.line import LineLost, RolledAway
from osrad_desktop.engine.osrad.moving_on import PlanMade
from osrad_desktop.engine.osrad.season.goals import GoalMet
from osrad_desktop.engine.osrad.season.host import HostFilmed
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.osrad.telling import Told
from osrad_desktop.play.osrad import words

# The most pressing first.
_TOLD = (
    sk8.Sk8Ended,
    GoalMet,
    LineLost,
    sk8.LetterTaken,
    sk8.WentOut,
    HypeGiven,
    Told,
    PlanMade,
    challenge.LegendStayedAway,
    challenge.TonyMarked,
    rounds.TurnMissed,
    HostFilmed,
    gnar.GiftUsed,
    RolledAway,
    Clipped,
    consequences.ClipDocked,
    gnar.GnarChanged,
    arrival.LanternLit,
    arrival.LanternRefused,
    sk8.SetGivenUp,
    CallRerolled,
    consequences.RespectRerolled,
    ClockHeld,
    GuessesSettled,
)


class Bulletin:
    """It stays up until there is other news, or a person calls a trick."""

    def __init__(self) -> None:
        self._items: list[tuple[int, str]] = []
        self._old = False

    @property
    def headline(self) -> str:
        return min(self._items)[1] if self._items else ""

    @property
    def whole(self) -> str:
        return "\n".join(text for _, text in self._items)

    def hear(self, event: Event, state: Weekend) -> None:
        rider = event.rider if isinstance(event, attempt.Called) else None
        by_a_person = isinstance(rider, int) and not state.skaters[rider].bot
        if by_a_person or isinstance(event, rounds.NightFell | sk8.Sk8Began | WrappedUp):
            self.clear()
        elif type(event) in _TOLD and (line := words.line(event, state)):
            rank = _TOLD.index(type(event))
            if isinstance(event, HostFilmed):
                # Each gives the host's total, so only the latest is true.
                self._items = [item for item in self._items if item[0] != rank]
            self.post(line.text, rank)

    def post(self, text: str, rank: int = -1) -> None:
        if self._old:
            self.clear()
        self._items.append((rank, text))

    def age(self) -> None:
        """The next news takes the place of this."""
        self._old = True

    def clear(self) -> None:
        self._items = []
        self._old = False
