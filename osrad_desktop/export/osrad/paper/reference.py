"""The rules that a table needs to hand, cut from the rulebook and pasted up in two columns."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAbstractTextDocumentLayout, QPainter, QPalette, QTextDocument

from osrad_desktop.art.draw import RIGHT, band, paragraph_height, text_width
from osrad_desktop.art.ink import placed
from osrad_desktop.art.theme import Face, font
from osrad_desktop.engine.osrad.legend import LOCALS, TONY, Legend
from osrad_desktop.engine.osrad.skater import Profile, Species, Style
from osrad_desktop.export.osrad.paper import stationery as ink
from osrad_desktop.export.osrad.paper.photocopy import copy_face, copy_kickflip
from osrad_desktop.export.paper import forms
from osrad_desktop.export.paper.forms import BLACK, GREY, write
from osrad_desktop.export.paper.lettering import letter, unjoined
from osrad_desktop.play.osrad.card_words import stats_line
from osrad_desktop.play.osrad.rulebook import passages

_COLUMN = 676
_DOODLE = 170
_MUGSHOT = 96
_RULING = re.compile(r"\*\*Ruling:\*\* \*(.+?)\*")


class Cutting(NamedTuple):
    """`passages` are the names that they have in the rulebook."""

    heading: str
    passages: tuple[str, ...]
    rulings: bool = True


class Columns(NamedTuple):
    """Whether a table's first column is drawn as dice, and which column is bold."""

    dice: bool = False
    bold: int | None = 0


_COLUMNS = {
    "area-table": Columns(dice=True, bold=1),
    "vibe-table": Columns(dice=True, bold=1),
    "fame-table": Columns(dice=True, bold=None),
    "condition-table": Columns(dice=True, bold=None),
    "win-table": Columns(dice=True, bold=1),
    "loss-table": Columns(dice=True, bold=1),
}


class Spread(NamedTuple):
    """`doodle` is who skates in the foot of a column, where there is room."""

    title: str
    aside: str
    columns: tuple[tuple[Cutting, ...], ...]
    doodle: Profile | Legend


SPREADS = (
    Spread(
        "Send it",
        "Call it, roll it, land it. Or eat cobbles.",
        (
            (
                Cutting("An attempt", ("attempt",), rulings=False),
                Cutting("The free 4", ("free-4",)),
                Cutting("Bails and Slams", ("bails",)),
                Cutting("Lines", ("lines",)),
                Cutting("Rounds and clocks", ("round",)),
                Cutting("Kickout", ("kickout",)),
                Cutting("Daylight", ("daylight", "moving-on", "morning")),
            ),
            (
                Cutting("Score and Kudos", ("score", "score-table", "fresh")),
                Cutting("Clips", ("clips",)),
                Cutting("Kudos", ("kudos", "kudos-table", "kudos-notes"), rulings=False),
                Cutting("Second Wind", ("second-wind",), rulings=False),
                Cutting("The Legend track", ("legend-track",)),
                Cutting("Last Part", ("last-part",)),
            ),
        ),
        Profile("Brunna", Species.DWARF, 2, 3, 2, style=Style.LEATHERS),
    ),
    Spread(
        "Find a spot",
        "Push the dice together, and see what you built.",
        (
            (
                Cutting("Building a spot", ("spot-dice", "areas", "area-table", "area-value")),
                Cutting("Arriving", ("vibe", "vibe-table", "fame", "fame-table")),
                Cutting("Coming back", ("another-day", "same-day")),
                Cutting("Lanterns", ("lanterns",), rulings=False),
            ),
            (
                Cutting("Features", ("features", "feature-table", "feature-kinds")),
                Cutting("Conditions", ("conditions", "condition-table")),
            ),
        ),
        Profile("Aelric", Species.ELF, 4, 1, 2),
    ),
    Spread(
        "Who runs this town",
        "Get famous, and somebody comes to see about it.",
        (
            (
                Cutting("Local Legends", ("challenger", "legend-table", "tony", "legend-rules")),
                Cutting(
                    "How a Legend picks a trick",
                    (
                        "legend-kind",
                        "legend-kind-table",
                        "legend-trick",
                        "legend-twist",
                        "legend-retry",
                        "legend-feature",
                    ),
                ),
            ),
            (
                Cutting("S.K.8.", ("sk8", "setter", "sk8-rules")),
                Cutting("Afterwards", ("afterwards", "if-won", "win-table", "if-lost", "loss-table")),
            ),
        ),
        Legend(TONY),
    ),
)
STREET_SPREAD = Spread(
    "Street rules",
    "Roll away, or link it.",
    (
        (
            Cutting("Our own game", ("street",)),
            Cutting("Lines", ("street-lines",)),
            Cutting("Tweaks", ("street-tweaks",)),
            Cutting("For example", ("street-example",)),
        ),
        (
            Cutting("S.K.8.", ("street-sk8",)),
            Cutting("The day", ("street-day",)),
            Cutting("Glossary", ("street-terms",)),
        ),
    ),
    Profile("Snik", Species.GOBLIN, 2, 3, 2, style=Style.PATCHED),
)


def _blocks(cutting: Cutting) -> Iterator[tuple[str, str]]:
    """Each table, paragraph and item of a list, after the name of its passage."""
    for name in cutting.passages:
        passage = _RULING.sub(r"\1" if cutting.rulings else "", passages()[name])
        for block in [passage] if passage.startswith("|") else passage.splitlines():
            if block.strip():
                yield name, block.strip()


def paint_reference(painter: QPainter, page: QRectF, spread: Spread) -> None:
    room = ink.masthead(painter, page, spread.title, spread.aside)
    fits = (
        size
        for size in range(23, 12, -1)
        if all(_set(None, room, one, size) <= room.height() for one in spread.columns)
    )
    size = next(fits)
    rects = [QRectF(left, room.y(), _COLUMN, room.height()) for left in (0, room.right() - _COLUMN)]
    spare = [
        rect.adjusted(0, _set(painter, rect, one, size), 0, 0) for rect, one in zip(rects, spread.columns, strict=True)
    ]
    if (gap := max(spare, key=QRectF.height)).height() >= _DOODLE:
        copy_kickflip(painter, gap, spread.doodle)


def _set(painter: QPainter | None, rect: QRectF, cuttings: tuple[Cutting, ...], size: int) -> float:
    """Returns the column's height. With no painter it only measures."""
    y = 0.0
    for cutting in cuttings:
        if painter:
            forms.heading(painter, band(rect, y, 46, 0, 0), cutting.heading)
        y += 56
        for name, block in _blocks(cutting):
            at = QRectF(rect.x(), rect.y() + y, _COLUMN, 0)
            if name == "legend-table":
                height = _legends(painter, at, size)
            elif block.startswith("|"):
                height = _table(painter, at, block, size, _COLUMNS.get(name, Columns()))
            else:
                height = _prose(painter, at, block, size)
            y += height + size * 0.4
        y += size * 0.4
    return y


def _prose(painter: QPainter | None, at: QRectF, block: str, size: int) -> float:
    item = re.match(r"(?:-|(\d)\.) ", block)
    indent = 34 if item else 0
    document = QTextDocument()
    document.setDefaultFont(unjoined(font(Face.TEXT, size)))
    document.setDocumentMargin(0)
    document.setUseDesignMetrics(True)
    document.setHtml(re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", block[item.end() if item else 0 :]))
    document.setTextWidth(at.width() - indent)
    if painter:
        if item:
            write(
                painter,
                QRectF(at.x(), at.y() - 3, indent, size * 1.5),
                item[1] or "•",
                size,
                Face.HEADING,
            )
        with placed(painter, at.x() + indent, at.y()):
            context = QAbstractTextDocumentLayout.PaintContext()
            context.palette.setColor(QPalette.ColorRole.Text, BLACK)  # type: ignore[attr-defined]
            document.documentLayout().draw(painter, context)
    return document.size().height()


def _table(painter: QPainter | None, at: QRectF, block: str, size: int, layout: Columns) -> float:
    heads, _, *rows = ([cell.strip() for cell in line.replace("*", "").split("|")[1:-1]] for line in block.splitlines())
    y = 0.0
    columns = zip(heads, *rows, strict=True)
    widths = [max(text_width(cell, Face.BOLD, size) for cell in column) + 22 for column in columns]
    if layout.dice:
        widths[0] = max(widths[0], max(len(_faces(cells[0])) for cells in rows) * size * 1.4 + 14)
    widths[-1] = at.width() - sum(widths[:-1])
    for cells in (heads, *rows):
        faces = [Face.BOLD if cells is heads or place == layout.bold else Face.TEXT for place in range(len(cells))]
        entries = list(zip(cells, widths, faces, strict=True))
        height = 7 + max(paragraph_height(cell, width - 8, size, face) for cell, width, face in entries)
        if painter:
            x = at.x()
            line = band(at, y, height, 0, 0)
            for place, (cell, width, face) in enumerate(entries):
                if layout.dice and not place and cells is not heads:
                    ink.dice(painter, x, line.center().y() - size * 0.6, size * 1.2, _faces(cell))
                else:
                    colour = GREY if cells is heads else BLACK
                    letter(painter, QRectF(x, line.y(), width, height), cell, size, colour, face)
                x += width
            forms.rule(painter, line, *((BLACK, 2) if cells is heads else (forms.FAINT, 1)))
        y += height
    return y + 6


def _legends(painter: QPainter | None, at: QRectF, size: int) -> float:
    """A rogues' gallery, by the d8."""
    if painter:
        for place, local in enumerate(LOCALS):
            legend = Legend(place + 1)
            line = band(at, place * _MUGSHOT, _MUGSHOT, 0, 0)
            copy_face(painter, band(line, 3, _MUGSHOT - 4, 0, line.width() - 96), legend)
            write(painter, band(line, 2, 38, 106, 260), f"{legend.number}. {local.name}", 26, Face.MARKER)
            write(painter, band(line, 2, 38, 420, 0), stats_line(legend), 19, Face.BOLD, RIGHT)
            write(painter, band(line, 38, _MUGSHOT - 42, 106, 0), local.about, size - 1)
            forms.rule(painter, line, forms.FAINT, 1)
    return len(LOCALS) * _MUGSHOT + 6


def _faces(span: str) -> range:
    """ "4-6" is three faces."""
    return range(int(span[0]), int(span[-1]) + 1)
