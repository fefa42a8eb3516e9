"""What spectators see. A screen describes the moment, and the stream reads only that."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.pieces import Paint

_BANNER = 68


class StillLayer(NamedTuple):
    """`paint(painter, rect, *data)`, magnified by `scale`. One that is `over` hides the dice."""

    rect: Rect
    paint: Paint
    data: tuple[Any, ...] = ()
    scale: float = 1
    over: bool = False


class DiceOut(NamedTuple):
    """The main window's tray, and the board that dice can be laid on, which may be a `grid` or empty."""

    tray: QRectF
    area: QRectF
    grid: bool = False
    # So many of the mat's dice, from the first, are left off the stream.
    hidden: int = 0


class DicePlaces(NamedTuple):
    """The stream's own tray and board, the room that is left beside them, and its units to one of the mat's."""

    tray: QRectF
    area: QRectF
    aside: QRectF
    scale: float


class Footage(Protocol):
    """Something that fills a screen, and moves by the frame. It is painted as it is at `seconds`."""

    seconds: float

    @property
    def length(self) -> float: ...

    def watch(self, moved: Callable[[], None]) -> None: ...
    def scenery_on(self, screen: Rect, live: bool) -> Iterable[StillLayer]: ...
    def paint(self, painter: QPainter, screen: QRectF) -> None: ...


class Highlight(NamedTuple):
    """What can be replayed. A `notable` one may be replayed unasked."""

    footage: Footage
    notable: bool


class Screening(Protocol):
    """A film in 16 by 9, which takes the place of the play."""

    def watch(self, moved: Callable[[], None]) -> None: ...
    def scene(self, whole: Rect) -> StillLayer: ...
    def frame(self, card: Rect) -> StillLayer: ...


class LiveMoment(Protocol):
    """Frozen, and no further on than the window has shown. It fills whichever cards the stream's layout has."""

    @property
    def dice(self) -> DiceOut | None: ...
    @property
    def close_up(self) -> Footage | None: ...
    @property
    def highlight(self) -> Highlight | None: ...
    @property
    def crew_size(self) -> int: ...

    def files(self) -> Mapping[str, str]:
        """The text files, from `obs_files`."""

    def scene(self, whole: Rect) -> StillLayer: ...
    def masthead(self, card: Rect) -> Iterable[StillLayer]: ...
    def clocks(self, card: Rect) -> Iterable[StillLayer]: ...
    def street(self, card: Rect) -> Iterable[StillLayer]: ...
    def caption(self, card: Rect) -> Iterable[StillLayer]: ...
    def table(self, card: Rect, places: DicePlaces | None) -> Iterable[StillLayer]: ...
    def crew(self, cards: Sequence[Rect], scale: float) -> Iterable[StillLayer]: ...


def within(rect: Rect, margin: float) -> Rect:
    x, y, width, height = rect
    return x + margin, y + margin, width - 2 * margin, height - 2 * margin


def fit(rect: Rect, width: float, height: float) -> float:
    """The largest scale at which `rect` holds something of this size."""
    return min(rect[2] / width, rect[3] / height)


def replay_places(screen: Rect) -> tuple[Rect, Rect]:
    """A replay's tag and its picture. Only a long strip has room for the tag beside the action."""
    x, y, width, height = screen
    if width < 3 * height:
        return (x, y, width, _BANNER), (x, y + _BANNER, width, height - _BANNER)
    scale = min(1.4, height / 320)
    return (x + 16 * scale, y + height * 0.3, 226 * scale, 54 * scale), screen


def card_scale(card: Rect) -> float:
    """For one of the crew's cards. A narrow one says less before it is made smaller."""
    return max(fit(card, 430, 130), min(0.95, fit(card, 270, 130)))
