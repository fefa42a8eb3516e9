"""The rules that a table needs to hand, cut from the rulebook and pasted up in two columns."""

import re
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAbstractTextDocumentLayout, QPainter, QPalette, QTextDocument

from osrad_desktop.art.draw import RIGHT, band, paragraph_height, sentences, text_width
from osrad_desktop.art.ink import placed
from osrad_desktop.art.theme import Face, font
from osrad_desktop.engine.osrad.legend import TONY, Legend
from osrad_desktop.engine.osrad.skater import Profile, Species, Style
from osrad_desktop.export.osrad.paper import stationery as ink
from osrad_desktop.export.osrad.paper.lettering import letter, unjoined
from osrad_desktop.export.osrad.paper.photocopy import copy_face, copy_kickflip
from osrad_desktop.export.osrad.paper.stationery import BLACK, GREY, write
from osrad_desktop.play.osrad.rulebook import pages

_COLUMN = 676
_DOODLE = 170
_MUGSHOT = 96
_RULING = re.compile(r"\*\*Ruling:\*\* \*(.+?)\*")
_ABOUT_THE_APP = re.compile(r"\bapp\b|Features page|You are reminded")


class Cutting(NamedTuple):
    """A section of the rulebook: all of it, or only the paragraphs and tables in the places listed."""

    heading: str
    blocks: tuple[int, ...] = ()
    rulings: bool = True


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
                Cutting("An attempt", rulings=False),
                *map(Cutting, ("The free 4", "Bails and Slams", "Lines", "Rounds and clocks", "Kickout", "Daylight")),
            ),
            (
                *map(Cutting, ("Score and Kudos", "Clips")),
                Cutting("Kudos", (0, 1, 2), rulings=False),
                Cutting("Second Wind", rulings=False),
                *map(Cutting, ("The Legend track", "Last Part")),
            ),
        ),
        Profile("Brunna", Species.DWARF, 2, 3, 2, style=Style.LEATHERS),
    ),
    Spread(
        "Find a spot",
        "Push the dice together, and see what you built.",
        (
            (
                Cutting("Building a spot", (0, 1, 2, 3)),
                Cutting("The first time", (0, 1, 2, 3)),
                Cutting("Coming back"),
                Cutting("Lanterns", rulings=False),
            ),
            (Cutting("Features"), Cutting("Conditions", (0, 1))),
        ),
        Profile("Aelric", Species.ELF, 4, 1, 2),
    ),
    Spread(
        "Who runs this town",
        "Get famous, and somebody comes to see about it.",
        (
            (Cutting("Local Legends", rulings=False), Cutting("How a Legend picks a trick")),
            (Cutting("S.K.8."), Cutting("Afterwards", (0, 1, 2, 4, 5))),
        ),
        Legend(TONY),
    ),
)


@cache
def _sections() -> dict[str, list[str]]:
    _, *parts = re.split(r"^## (.+)\n", "".join(f"\n## {title}\n{text}" for title, text in pages()), flags=re.MULTILINE)
    # The Rulings page repeats the titles of those before it.
    pairs = reversed(list(zip(parts[::2], parts[1::2], strict=True)))
    return {heading: text.strip().split("\n\n") for heading, text in pairs}


def _blocks(cutting: Cutting) -> list[str]:
    every = _sections()[cutting.heading]
    kept = []
    for block in [every[place] for place in cutting.blocks] or every:
        for line in [block] if block.startswith("|") else block.splitlines():
            plain = _RULING.sub(r"\1" if cutting.rulings else "", line)
            kept.append(" ".join(one for one in sentences(plain) if not _ABOUT_THE_APP.search(one)).strip())
    return [block for block in kept if block]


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
            ink.heading(
                painter, band(rect, y, 46, 0, 0), "Arriving" if cutting.heading == "The first time" else cutting.heading
            )
        y += 56
        for block in _blocks(cutting):
            at = QRectF(rect.x(), rect.y() + y, _COLUMN, 0)
            y += (_table if block.startswith("|") else _prose)(painter, at, block, size) + size * 0.4
        y += size * 0.4
    return y


def _prose(painter: QPainter | None, at: QRectF, block: str, size: int) -> float:
    item = re.match(r"(-|\d\.) ", block)
    indent = 34 * bool(item)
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
                item[1].strip(".").replace("-", "•"),
                size,
                Face.HEADING,
            )
        with placed(painter, at.x() + indent, at.y()):
            context = QAbstractTextDocumentLayout.PaintContext()
            context.palette.setColor(QPalette.ColorRole.Text, BLACK)  # type: ignore[attr-defined]
            document.documentLayout().draw(painter, context)
    return document.size().height()


def _table(painter: QPainter | None, at: QRectF, block: str, size: int) -> float:
    heads, _, *rows = ([cell.strip() for cell in line.replace("*", "").split("|")[1:-1]] for line in block.splitlines())
    if heads[1] == "Legend":
        return _legends(painter, at, rows, size)
    rolled = heads[0] in ("d6", "Die", "Face")
    y = 0.0
    columns = zip(heads, *rows, strict=True)
    widths = [max(text_width(cell, Face.BOLD, size) for cell in column) + 22 for column in columns]
    if rolled:
        widths[0] = max(widths[0], max(len(_faces(cells[0])) for cells in rows) * size * 1.4 + 14)
    widths[-1] = at.width() - sum(widths[:-1])
    named = int(rolled) if len(heads) > rolled + 1 and heads[0] != "Face" else None
    for cells in (heads, *rows):
        faces = [Face.BOLD if cells is heads or place == named else Face.TEXT for place in range(len(cells))]
        entries = list(zip(cells, widths, faces, strict=True))
        height = 7 + max(paragraph_height(cell, width - 8, size, face) for cell, width, face in entries)
        if painter:
            x = at.x()
            line = band(at, y, height, 0, 0)
            for place, (cell, width, face) in enumerate(entries):
                if rolled and not place and cells is not heads:
                    ink.dice(painter, x, line.center().y() - size * 0.6, size * 1.2, _faces(cell))
                else:
                    colour = GREY if cells is heads else BLACK
                    letter(painter, QRectF(x, line.y(), width, height), cell, size, colour, face)
                x += width
            ink.rule(painter, line, *((BLACK, 2) if cells is heads else (ink.FAINT, 1)))
        y += height
    return y + 6


def _legends(painter: QPainter | None, at: QRectF, rows: list[list[str]], size: int) -> float:
    """A rogues' gallery, by the d8."""
    if painter:
        for place, (number, name, flip, grind, tech, about) in enumerate(rows):
            line = band(at, place * _MUGSHOT, _MUGSHOT, 0, 0)
            copy_face(painter, band(line, 3, _MUGSHOT - 4, 0, line.width() - 96), Legend(int(number)))
            write(painter, band(line, 2, 38, 106, 260), f"{number}. {name}", 26, Face.MARKER)
            write(painter, band(line, 2, 38, 420, 0), f"FLIP {flip}  GRIND {grind}  TECH {tech}", 19, Face.BOLD, RIGHT)
            write(painter, band(line, 38, _MUGSHOT - 42, 106, 0), about, size - 1)
            ink.rule(painter, line, ink.FAINT, 1)
    return len(rows) * _MUGSHOT + 6


def _faces(span: str) -> range:
    """ "4-6" is three faces."""
    return range(int(span[0]), int(span[-1]) + 1)
