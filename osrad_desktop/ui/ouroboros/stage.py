"""The room as the party sees it: their figures, what they meet, and the small map."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.ouroboros.chart import paint_small_chart, plot_of
from osrad_desktop.art.ouroboros.fighters import paint_body
from osrad_desktop.art.ouroboros.scene import paint_found, paint_memory, paint_scene
from osrad_desktop.art.people.bestiary import Pose, look_for, paint_figure
from osrad_desktop.engine.ouroboros.character import Fighter
from osrad_desktop.engine.ouroboros.locations import region
from osrad_desktop.engine.ouroboros.results import dealt_with
from osrad_desktop.engine.ouroboros.state import Adventure, Find
from osrad_desktop.engine.referee import why_not_now
from osrad_desktop.play.ouroboros import room_words, spurs
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.ouroboros.charting import Charting
from osrad_desktop.ui.ouroboros.desk import Host
from osrad_desktop.ui.referee.tableau import Painting, Tableau

_SMALL_MAP: Rect = (1440, 120, 456, 270)
_PARTY: Rect = (0, 390, 840, 316)
_MET: Rect = (980, 366, 440, 340)
_LINGERING: Rect = (1420, 500, 480, 216)


def _squares(rect: QRectF, count: int) -> list[tuple[int, QRectF]]:
    """Back to front: side by side, or if they are many in two ranks."""
    crowded = count * rect.height() * 0.6 > rect.width()
    size = rect.height() * (0.86 if crowded else 1)
    step = min(size * 0.62, (rect.width() - size) / max(1, count - 1))
    left = (rect.width() - size - step * (count - 1)) / 2
    return [
        (index, QRectF(left + step * index, 0 if crowded and index % 2 else rect.height() - size, size, size))
        for index in sorted(range(count), key=lambda index: index % 2 == 0)
    ]


def _paint_rank(painter: QPainter, rect: QRectF, fighters: tuple[Fighter, ...]) -> None:
    for index, square in _squares(rect, len(fighters)):
        paint_body(painter, square, fighters[index])


def compose_figures(host: Host) -> None:
    ui = host.ui
    state = host.shown
    ui.picture(_PARTY, _paint_rank, state.living)
    if foes := state.room.foes:
        ui.picture(_LINGERING, _paint_rank, foes)
    if state.found in spurs.BEINGS:
        ui.picture(_MET, paint_figure, look_for(_stranger(state)), Pose.WELL, True)
    elif state.found is not Find.NONE and not dealt_with(state):
        ui.picture(_MET, paint_found, state.found)


def tableau_of(state: Adventure) -> Tableau:
    room = state.room
    scene = paint_scene, room.setting, room.name, None if room.setting.indoors else state.weather
    friends = tuple((paint_body, one) for one in (*(state.party if state.fight else state.living), *state.allies))
    others: tuple[Painting, ...] = tuple((paint_body, one) for one in (state.foes if state.fight else room.foes))
    if not state.fight and state.found in spurs.BEINGS:
        others += ((paint_figure, look_for(_stranger(state)), Pose.WELL, True),)
    return Tableau(scene, friends, others)


def _stranger(state: Adventure) -> str:
    return spurs.opponent_name(state) or ("Bandit" if state.found is Find.PERSON else "Goblin")


def compose_small_map(host: Host, *, with_key: bool) -> None:
    """It shows where the party has been, and the rooms next to the one that it is in."""
    ui = host.ui
    state = host.shown
    here = state.room
    known = tuple(plot_of(room) for room in region(state) if room.visited or room.id in here.links)
    ui.button(
        _SMALL_MAP,
        room_words.whereabouts(state),
        lambda: host.turn_to(Charting(host)),
        paint_small_chart,
        known,
        plot_of(here),
        key="P" if with_key else "",
        why_not=why_not_now(state),
        says="Open the map",
    )
    if lines := room_words.memory(here, but_latest=state.meeting is not None and not dealt_with(state)):
        x, y, width, height = _SMALL_MAP
        said = ". ".join(lines)
        ui.picture((x, y + height + 10, width, 16 + 40 * len(lines)), paint_memory, lines, says=said, hint=said)
