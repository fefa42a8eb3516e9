"""The room as the party sees it: their figures, what they meet, and the small map."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.ouroboros.chart import paint_small_chart, plot_of
from osrad_desktop.art.ouroboros.hero import paint_hero
from osrad_desktop.art.ouroboros.scene import paint_found, paint_memory
from osrad_desktop.art.people.bestiary import Look, Pose, look_for, paint_figure
from osrad_desktop.engine.ouroboros.character import Character, Fighter, Health
from osrad_desktop.engine.ouroboros.locations import region
from osrad_desktop.engine.ouroboros.state import Adventure, Find
from osrad_desktop.engine.referee import why_not_now
from osrad_desktop.play.ouroboros import room_words, spurs, words
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.ouroboros.charting import Charting
from osrad_desktop.ui.ouroboros.desk import Host

_SMALL_MAP: Rect = (1440, 120, 456, 270)
_PARTY: Rect = (40, 390, 780, 316)
_MET: Rect = (900, 366, 500, 340)
_LINGERING: Rect = (1420, 520, 480, 196)


def _paint_rank(
    painter: QPainter, rect: QRectF, figures: tuple[Character | tuple[Look, Pose], ...], mirrored: bool
) -> None:
    """Side by side, or if they are many in two ranks, the hinder a little smaller."""
    crowded = len(figures) * rect.height() * 0.6 > rect.width()
    size = rect.height() * (0.88 if crowded else 1)
    step = min(size * 0.66, (rect.width() - size) / max(1, len(figures) - 1))
    left = (rect.width() - size - step * (len(figures) - 1)) / 2
    for index in sorted(range(len(figures)), key=lambda index: index % 2 == 0):
        behind = crowded and index % 2
        square = QRectF(left + step * index, 0 if behind else rect.height() - size, size, size)
        if isinstance(figure := figures[index], Character):
            paint_hero(painter, square, figure)
        else:
            paint_figure(painter, square, *figure, mirrored)


def _pose(one: Fighter) -> Pose:
    return Pose.WELL if one.health is Health.WELL else Pose.HURT if one.standing else Pose.FALLEN


def compose_figures(host: Host) -> None:
    ui = host.ui
    state = host.shown
    ui.picture(_PARTY, _paint_rank, state.living, False)
    if foes := state.room.foes:
        ui.picture(_LINGERING, _paint_rank, tuple((look_for(foe.name), _pose(foe)) for foe in foes), True)
    if state.found in spurs.BEINGS:
        ui.picture(_MET, _paint_rank, ((look_for(_stranger(state)), Pose.WELL),), True)
    elif state.found is not Find.NONE:
        ui.picture(_MET, paint_found, state.found)


def _stranger(state: Adventure) -> str:
    return spurs.opponent_name(state) or words.FINDS[state.found]


def compose_small_map(host: Host, *, with_key: bool) -> None:
    """It shows where the party has been, and the rooms next to the one that it is in."""
    ui = host.ui
    state = host.shown
    here = state.room
    known = tuple(plot_of(room) for room in region(state) if room.visited or room.id in here.links)
    ui.button(
        _SMALL_MAP,
        state.place,
        lambda: host.turn_to(Charting(host)),
        paint_small_chart,
        known,
        plot_of(here),
        key="P" if with_key else "",
        why_not=why_not_now(state),
        says="Open the map",
    )
    if lines := room_words.memory(here, but_latest=state.meeting is not None):
        x, y, width, height = _SMALL_MAP
        said = ". ".join(lines)
        ui.picture((x, y + height + 10, width, 16 + 40 * len(lines)), paint_memory, lines, says=said, hint=said)
