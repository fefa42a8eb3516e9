"""A chart, drawn by pyqtgraph. Every word but the numbers is painted on a glass above it, as pyqtgraph reads HTML."""

from collections.abc import Callable
from itertools import count
from math import ceil, floor, hypot

import pyqtgraph as pg  # type: ignore[import-untyped]
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from osrad_desktop.art.draw import RIGHT, TOP_CENTRE, TvPainter, legible, text
from osrad_desktop.art.osrad.panels import plots
from osrad_desktop.art.theme import BONE, DIM, LINE, PANEL, Face, faded, font
from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.kit.pieces import design_painter, zoom_of
from osrad_desktop.ui.osrad.records.chart import Axis, Chart, DataPoint, Form, Series

_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
# Design units.
_LEFT = 116
_TOP = 16
_RIGHT = 24
_TITLE = 40
_NUMBERS = 44
_NAMES = 150
_REACH = 70
# More marks than this along a line are drawn small.
_CROWD = 60

# Its tidying up at exit only prints warnings under PySide.
pg.setConfigOption("exitCleanup", False)


def _ticks(axis: Axis) -> list[tuple[float, str]]:
    if axis.ticks is not None:
        return list(axis.ticks)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if (axis.high - axis.low) / step <= 8)
    return [(at * step, f"{at * step:,}") for at in range(ceil(axis.low / step), floor(axis.high / step) + 1)]


class Plot(Guarded, QWidget):
    """`picked` is the series and the mark whose values are showing."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.chart: Chart | None = None
        self.picked: tuple[int, int] | None = None
        self.on_pick: Callable[[DataPoint], object] = lambda mark: None
        self._drawn: object = None
        self._view = pg.PlotWidget(self, background=PANEL, enableMenu=False)
        self._item = self._view.getPlotItem()
        self._item.hideButtons()
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._view.setAntialiasing(True)
        self._glass = _Glass(self, self._annotate)
        for layer in (self._view, self._glass):
            layer.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setMouseTracking(True)
        # pyqtgraph lays its axes out later, and the lettering must follow.
        self._item.vb.sigResized.connect(self._reletter)

    @property
    def tv(self) -> bool:
        return bool(self.property("tv"))

    def _room(self, at_a_desk: float) -> float:
        """For lettering, which is larger at TV size."""
        return at_a_desk * legible(19, self.tv) / 19

    def _room_for_ticks(self, axis: Axis) -> float:
        if axis.upright:
            return self._room(_NAMES)
        # An axis with no title is one of names, which may take more than a line.
        return self._room(_NUMBERS if axis.title else _NUMBERS + _TITLE)

    def show_chart(self, chart: Chart) -> None:
        if chart != self.chart:
            self.chart = chart
            self.picked = None
            self.setAccessibleName(chart.title if chart.series else f"{chart.title}. {chart.empty}")
            self.setAccessibleDescription("")
        if self._drawn != (wanted := (chart, zoom_of(self), self.tv)):
            self._drawn = wanted
            self._draw(chart, zoom_of(self))
            self._glass.update()

    def place(self, x: float, y: float) -> QPointF:
        """Where a point of the chart is, in the widget's pixels."""
        return QPointF(self._item.vb.mapViewToScene(QPointF(x, y)))

    def step(self, across: int, along: int) -> None:
        """Pick the next mark along the series, or the nearest in the next series."""
        if not self.chart or not (every := self.chart.series):
            return
        if self.picked is None:
            self._pick(0, 0)
            return
        now, index = self.picked
        series = (now + across) % len(every)
        x = every[now].marks[index].x
        marks = every[series].marks
        if along and not 0 <= index + along < len(marks):
            series = (now + along) % len(every)
            self._pick(series, 0 if along > 0 else len(every[series].marks) - 1)
        else:
            self._pick(series, index + along if along else min(range(len(marks)), key=lambda at: abs(marks[at].x - x)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._view.setGeometry(self.rect())
        self._glass.setGeometry(self.rect())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        origin = self.place(0, 0)
        unit = self.place(1, 1) - self.place(0, 0)
        at = event.position()
        x, y = at.x() - origin.x(), at.y() - origin.y()
        across, down = unit.x(), unit.y()

        def distance(series: Series, mark: DataPoint) -> float:
            if series.form is Form.BARS:
                return max(0, abs(mark.x * across - x) - series.bar_width * across / 2)
            return hypot(mark.x * across - x, mark.y * down - y)

        every = enumerate(self.chart.series if self.chart else ())
        near = [(distance(one, mark), nth, index) for nth, one in every for index, mark in enumerate(one.marks)]
        if near and min(near)[0] < _REACH * zoom_of(self):
            self._pick(*min(near)[1:])

    def _pick(self, series: int, index: int) -> None:
        if self.chart and self.picked != (series, index):
            self.picked = (series, index)
            mark = self.chart.series[series].marks[index]
            self.setAccessibleDescription(mark.words)
            self._glass.update()
            self.on_pick(mark)

    def _draw(self, chart: Chart, zoom: float) -> None:
        item = self._item
        item.clear()
        item.layout.setContentsMargins(0, _TOP * zoom, _RIGHT * zoom, _TITLE * zoom if chart.x.title else 0)
        item.getAxis("left").setWidth(self._room(_LEFT) * zoom)
        item.getAxis("bottom").setHeight(self._room_for_ticks(chart.x) * zoom)
        for side, axis in (("left", chart.y), ("bottom", chart.x)):
            ruler = item.getAxis(side)
            ruler.setPen(pg.mkPen(DIM, width=2 * zoom))
            ruler.setTextPen(DIM)
            ruler.setTicks([_ticks(axis)])
            numbers = font(Face.BOLD, max(1, round(legible(21, self.tv) * zoom)))
            # Names along the bottom are the glass's to paint.
            ruler.setStyle(tickFont=numbers, tickLength=0, tickTextOffset=round(10 * zoom), showValues=side == "left")
        item.setRange(xRange=(chart.x.low, chart.x.high), yRange=(chart.y.low, chart.y.high), padding=0)
        for level, _ in _ticks(chart.y):
            item.addLine(y=level, z=-3, pen=pg.mkPen(LINE if level else DIM, width=1.5 * zoom))
        for x, _ in chart.posts:
            item.addLine(x=x, z=-2, pen=pg.mkPen(faded(DIM, 0.5), width=1.5 * zoom, style=Qt.PenStyle.DashLine))
        for series in chart.series:
            (self._bars if series.form is Form.BARS else self._dots)(series, chart, zoom)
        if chart.band:
            low, middle, high = chart.band
            shade = {"brush": faded(BONE, 0.16), "pen": pg.mkPen(None), "movable": False}
            item.addItem(pg.LinearRegionItem((low, high), "horizontal", **shade))
            item.addLine(y=middle, z=2, pen=pg.mkPen(BONE, width=3 * zoom, style=Qt.PenStyle.DashLine))

    def _bars(self, series: Series, chart: Chart, zoom: float) -> None:
        colour = series.colour
        marks = series.marks
        fills = [QBrush(colour, Qt.BrushStyle.BDiagPattern) if mark.hollow else QBrush(colour) for mark in marks]
        sizes = {"x": [mark.x for mark in marks], "height": [mark.y for mark in marks], "width": series.bar_width}
        self._item.addItem(pg.BarGraphItem(**sizes, brushes=fills, pen=pg.mkPen(colour, width=2 * zoom)))

    def _dots(self, series: Series, chart: Chart, zoom: float) -> None:
        colour = series.colour
        marks = series.marks
        xs = [mark.x for mark in marks]
        ys = [mark.y for mark in marks]
        crowded = series.form is Form.LINE and len(marks) > _CROWD
        # A wide line through hundreds of points takes Qt most of a second to smooth.
        line = pg.mkPen(colour, width=1 if crowded else 4 * zoom, style=_DASHES[series.shape % len(_DASHES)])
        if series.form is Form.STEPS:
            self._item.addItem(pg.PlotCurveItem([*xs, chart.x.high], ys, stepMode="center", pen=line, antialias=True))
        elif series.form is Form.LINE:
            self._item.addItem(pg.PlotCurveItem(xs, ys, pen=line, antialias=True))
        solid = QBrush(colour)
        hollow = QBrush(Qt.BrushStyle.NoBrush)
        # A hollow dot is larger, so that it shows round a solid one in the same place.
        size = 6 if crowded else 20 if series.form is Form.DOTS else 16
        dots = pg.ScatterPlotItem(
            xs,
            ys,
            symbol=plots.SHAPES[series.shape],
            size=[(size + 10 if mark.hollow else size) * zoom for mark in marks],
            pen=pg.mkPen(colour, width=2.5 * zoom),
            brush=[hollow if mark.hollow else solid for mark in marks],
            antialias=True,
        )
        self._item.addItem(dots)

    def _reletter(self) -> None:
        self._glass.update()

    def _on_glass(self, x: float, y: float) -> QPointF:
        return self.place(x, y) * (1 / zoom_of(self))

    def _annotate(self, painter: QPainter, rect: QRectF) -> None:
        if not (chart := self.chart):
            return
        x, y = chart.x, chart.y
        depth = self._room_for_ticks(x)
        field = QRectF(self._on_glass(x.low, y.high), self._on_glass(x.high, y.low))
        plots.paint_titles(painter, rect, field, x.title, y.title)
        ticks = [(self._on_glass(at, 0).x(), words) for at, words in _ticks(x)]
        for at, words in ticks:
            if x.upright:
                plots.paint_upright(painter, at, field.bottom() + 10, depth - 10, words, 19, DIM, RIGHT)
            else:
                room = min(400, field.width() / len(ticks) - 16)
                text(
                    painter,
                    QRectF(at - room / 2, field.bottom() + 10, room, depth - 10),
                    words,
                    21,
                    DIM,
                    Face.BOLD,
                    TOP_CENTRE,
                )
        plots.paint_posts(painter, field, [(self._on_glass(at, 0).x(), words) for at, words in chart.posts])
        for mark in (mark for series in chart.series for mark in series.marks if mark.tag):
            plots.paint_tag(painter, self._on_glass(mark.x, mark.y), mark.tag, below=mark.y < 0)
        if not chart.series:
            plots.paint_nothing(painter, field, chart.empty)
        if self.picked:
            mark = chart.series[self.picked[0]].marks[self.picked[1]]
            twins = (one.words for series in chart.series for one in series.marks if one[:2] == mark[:2])
            lines = list(dict.fromkeys((mark.words, *twins)))
            plots.paint_readout(painter, rect, self._on_glass(mark.x, mark.y), "\n".join(lines[:4]))


class _Glass(Guarded, QWidget):
    def __init__(self, plot: Plot, paint: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__(plot)
        self._plot = plot
        self._paint = paint

    def paintEvent(self, event: QPaintEvent) -> None:
        with (TvPainter if self._plot.tv else QPainter)(self) as painter:
            self._paint(painter, design_painter(painter, self))
