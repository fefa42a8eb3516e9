"""What the screens of plots share: the heading, the tabs, and a plot with its keys."""

from collections.abc import Callable, Sequence
from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.draw import RIGHT
from osrad_desktop.art.osrad.panels.plots import paint_backdrop, paint_progress
from osrad_desktop.art.theme import BONE, DIM, Face
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import WHOLE, columns
from osrad_desktop.ui.osrad.records.chart import Chart, Mark

BODY: Rect = (60, 204, 1800, 836)
MAIN: Rect = (60, 204, 1320, 836)
SIDE: Rect = (1396, 204, 464, 836)
_ARROWS = {"Left": (0, -1), "Right": (0, 1), "Up": (-1, 0), "Down": (1, 0)}


def heading(ui: Shell, title: str, way_out: str, leave: Callable[[], object], line: str = "") -> None:
    ui.picture(WHOLE, paint_backdrop, solid=True)
    ui.label((56, 30, 560, 80), title, 52, BONE, Face.HEADING)
    ui.label((620, 40, 996, 60), line, 26, BONE, Face.TEXT, RIGHT)
    ui.button((1640, 40, 220, 60), way_out, leave, key="Esc")


def tabs(ui: Shell, names: Sequence[str], chosen: str, turn: Callable[[str], object]) -> None:
    for key, (name, rect) in enumerate(zip(names, columns((60, 128, 1320, 60), len(names), 10), strict=True), start=1):
        ui.button(rect, name, partial(turn, name), controls.tab, key=str(key), chosen=name == chosen, hint=str(key))


def waiting(ui: Shell, words: str, share: float = 0, rect: Rect = BODY) -> None:
    ui.picture(rect, controls.panel)
    x, y, width, height = rect
    ui.picture((x + width / 2 - 400, y + height / 2 - 100, 800, 200), paint_progress, words, share, says=words)


def plot(ui: Shell, rect: Rect, chart: Chart, picked: Callable[[Mark], object] | None = None) -> None:
    from osrad_desktop.ui.osrad.records.plot import Plot

    x, y, width, height = rect
    ui.picture(rect, controls.panel, chart.title, BONE)
    if chart.series:
        ui.label((x + width - 420, y + 10, 400, 30), "Point, touch, or use the arrow keys", 18, DIM, Face.TEXT, RIGHT)
    widget = ui.piece(Plot, (x + 14, y + 48, width - 28, height - 60), Plot)
    widget.show_chart(chart)

    def on_pick(mark: Mark) -> None:
        ui.announce(mark.words)
        if picked:
            picked(mark)

    widget.on_pick = on_pick
    for key, move in _ARROWS.items():
        ui.on_key(key, partial(widget.step, *move))
