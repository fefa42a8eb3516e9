"""What the screens that look back share: the page, its tabs, titled panels, and a plot with its keys."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtGui import QColor

from osrad_desktop.art import controls, draw
from osrad_desktop.art.osrad.panels import plots
from osrad_desktop.art.theme import BONE, DESK, DIM, PANEL, Face
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit import frames
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Block, Rect, centred, column, over, padded, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.sheet import WHOLE
from osrad_desktop.ui.osrad.records.chart import Chart, DataPoint

_STEPS = (
    ("Previous value", "Left", 0, -1),
    ("Next value", "Right", 0, 1),
    ("Previous series", "Up", -1, 0),
    ("Next series", "Down", 1, 0),
)


def growth(parts: Parts) -> float:
    """How much more room small print needs than it does at a desk."""
    return parts.sizes.note / DESK.note


def page(parts: Parts, title: str, line: str, body: Block, back: Command, *tools: Block) -> None:
    parts.picture(plots.paint_backdrop, solid=True).put(WHOLE)
    aside = parts.line(line, 26, align=draw.RIGHT).tall(76).sharing(2.1)
    frames.page(parts, title, body, back, *tools, aside)


def beside(parts: Parts, main: Block, side: Block) -> Block:
    return row(main, side.wide(464 * growth(parts))).filling()


def tabs(parts: Parts, names: Iterable[str], chosen: int, turn: Callable[[int], object], *beside: Block) -> Block:
    buttons = (
        parts.tab(Command(name, partial(turn, at), str(at + 1), hint=str(at + 1)), at == chosen, PANEL)
        for at, name in enumerate(names)
    )
    return row(row(*buttons, gap=10).wide(1320), row(*beside, gap=10) if beside else space(), gap=40)


def titled(parts: Parts, title: str, inside: Block, colour: QColor = DIM, *asides: Block) -> Block:
    heading = parts.picture(draw.text, title.upper(), 18, colour, Face.BOLD, says=title)
    top = padded(row(heading, *asides, gap=0).tall(34), 7, 0)
    return over(padded(column(top, padded(inside.filling(), 0, 6), gap=0), 15, 8), parts.picture(controls.panel))


def note(parts: Parts, heading: str, words: str, least: float, colour: QColor = BONE) -> Block:
    """It is taller than `least` if its words need it to be."""
    card = parts.picture(plots.paint_note, heading, words, colour, says=f"{heading}. {words}")
    size = parts.sizes.smallest
    return Block(card.put, height_at=lambda width: max(least, 84 + draw.paragraph_height(words, width - 48, size)))


def turning(parts: Parts, pager: frames.Pager, total: int, per_page: int, ground: QColor) -> Block:
    """A pager's buttons, narrow enough to go beside a plot. The last page leads to the first."""
    pages = -(-total // per_page)
    if pages < 2:
        return space().tall(52)

    def button(label: str, key: str, way: int) -> Block:
        turn = partial(pager.turn_to, (pager.page + way) % pages)
        return parts.card(Command(label, turn, key, hint=key, says=f"{label} page"), controls.tab, ground, eager=True)

    place = parts.line(f"{pager.page + 1} of {pages}", 20, DIM, align=draw.CENTRE)
    return row(button("Previous", "PgUp", -1), place, button("Next", "PgDown", 1), gap=8).tall(52)


def waiting(parts: Parts, words: str, share: float = 0) -> Block:
    progress = parts.picture(plots.paint_progress, words, share, says=words)
    return parts.panel(centred(progress.wide(800).tall(200))).filling()


def plot(ui: Shell, chart: Chart, *legend: Block, picked: Callable[[DataPoint], object] | None = None) -> Block:
    # It imports pyqtgraph, which `load_plots` has had to do first.
    from osrad_desktop.ui.osrad.records.plot import Plot

    def on_pick(mark: DataPoint) -> None:
        ui.announce(mark.words)
        if picked:
            picked(mark)

    def put(rect: Rect) -> None:
        widget = ui.piece(Plot, rect, Plot)
        widget.show_chart(chart)
        widget.on_pick = on_pick
        for label, key, across, along in _STEPS:
            ui.offer(Command(label, partial(widget.step, across, along), key))

    parts = Parts(ui)
    advice = parts.picture(plots.paint_advice, says=plots.ADVICE) if chart.series else space()
    return titled(parts, chart.title, Block(put), BONE, *legend, advice)
