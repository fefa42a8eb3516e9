"""The rules that a table needs to hand, cut from the rulebook and pasted up in two columns."""

import re
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAbstractTextDocumentLayout, QPainter, QPalette, QTextDocument

from osrad_desktop.art.draw import paragraph_height, sentences, text_width
from osrad_desktop.art.ink import placed
from osrad_desktop.art.panels.cards import row
from osrad_desktop.art.theme import Face, font
from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Trick
from osrad_desktop.engine.osrad.features import FEATURES
from osrad_desktop.engine.osrad.legend import TONY, Legend
from osrad_desktop.engine.osrad.skater import Profile, Species, Style
from osrad_desktop.export.paper import stationery as ink
from osrad_desktop.export.paper.lettering import letter, unjoined
from osrad_desktop.export.paper.photocopy import copy_trick
from osrad_desktop.export.paper.stationery import BLACK, GREY, write
from osrad_desktop.play.osrad.rulebook import pages

_COLUMN = 676
_PICTURE = 170
_RULING = re.compile(r"\*\*Ruling:\*\* \*(.+?)\*")
_ABOUT_THE_APP = re.compile(r"\bapp\b|Features page")


class Cutting(NamedTuple):
    """A section of the rulebook: all of it, or only the paragraphs and tables in the places listed."""

    heading: str
    blocks: tuple[int, ...] = ()
    rulings: bool = True


class Spread(NamedTuple):
    """`picture` fills the foot of a column that has room for it."""

    title: str
    aside: str
    columns: tuple[tuple[Cutting, ...], ...]
    picture: tuple[Profile | Legend, Trick, int]


SPREADS = (
    Spread(
        "Send it",
        "Call it, roll it, land it. Or eat cobbles.",
        (
            (
                Cutting("An attempt", rulings=False),
                *map(Cutting, ("The free 4", "Bails and Slams", "Lines", "Kickout", "Daylight")),
            ),
            (
                *map(Cutting, ("Score and Kudos", "Clips")),
                Cutting("Kudos", (0, 1, 2), rulings=False),
                Cutting("Second Wind", rulings=False),
                *map(Cutting, ("The Legend track", "Last Part")),
            ),
        ),
        (Profile("Brunna", Species.DWARF, 2, 3, 2, style=Style.LEATHERS), Trick((GRINDS[5],)), 8),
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
        (Profile("Aelric", Species.ELF, 4, 1, 2), Trick((FLIPS[2],)), 12),
    ),
    Spread(
        "Who runs this town",
        "Get famous, and somebody comes to see about it.",
        (
            (Cutting("Local Legends", rulings=False), Cutting("How a Legend picks a trick")),
            (Cutting("S.K.8."), Cutting("Afterwards", (0, 1, 2, 4, 5))),
        ),
        (Legend(TONY), Trick((FLIPS[4],)), 6),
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
        for size in range(24, 12, -1)
        if all(_set(None, room, one, size) <= room.height() for one in spread.columns)
    )
    size = next(fits)
    rects = [QRectF(left, room.y(), _COLUMN, room.height()) for left in (0, room.right() - _COLUMN)]
    spare = [
        rect.adjusted(0, _set(painter, rect, one, size), 0, 0) for rect, one in zip(rects, spread.columns, strict=True)
    ]
    if (gap := max(spare, key=QRectF.height)).height() >= _PICTURE:
        who, trick, feature = spread.picture
        copy_trick(painter, gap, who, trick, FEATURES[feature])


def _set(painter: QPainter | None, rect: QRectF, cuttings: tuple[Cutting, ...], size: int) -> float:
    """Returns the column's height. With no painter it only measures."""
    y = 0.0
    for cutting in cuttings:
        if painter:
            ink.heading(
                painter, row(rect, y, 46, 0, 0), "Arriving" if cutting.heading == "The first time" else cutting.heading
            )
        y += 56
        for block in _blocks(cutting):
            at = QRectF(rect.x(), rect.y() + y, _COLUMN, 0)
            y += (_table if block.startswith("|") else _prose)(painter, at, block, size) + size * 0.4
        y += size * 0.4
    return y


def _prose(painter: QPainter | None, at: QRectF, block: str, size: int) -> float:
    item = re.match(r"(-|\d\.) ", block)
    indent, document = 34 * bool(item), QTextDocument()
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
    rolled, y = heads[0] in ("d6", "Die", "Face"), 0.0
    widths = [
        max(text_width(cell, Face.BOLD, size) for cell in column) + 16 for column in zip(heads, *rows, strict=True)
    ]
    widths[0] = max(
        widths[0], rolled * (max(len(_faces(cells[0])) for cells in rows if rolled) if rolled else 0) * size * 1.4 + 10
    )
    widths[-1] = at.width() - sum(widths[:-1])
    for cells in (heads, *rows):
        faces = [
            Face.BOLD if cells is heads or (place == rolled and place < len(cells) - 1) else Face.TEXT
            for place in range(len(cells))
        ]
        height = 6 + max(
            paragraph_height(cell, width - 4, size, face)
            for cell, width, face in zip(cells, widths, faces, strict=True)
        )
        if painter:
            x, line = at.x(), row(at, y, height, 0, 0)
            for place, (cell, width, face) in enumerate(zip(cells, widths, faces, strict=True)):
                if rolled and not place and cells is not heads:
                    ink.dice(painter, x, line.center().y() - size * 0.6, size * 1.2, _faces(cell))
                else:
                    letter(
                        painter,
                        QRectF(x, line.y(), width - 4, height),
                        cell,
                        size,
                        GREY if cells is heads else BLACK,
                        face,
                    )
                x += width
            ink.rule(painter, line, *((BLACK, 2) if cells is heads else (ink.FAINT, 1)))
        y += height
    return y + 6


def _faces(span: str) -> range:
    """ "4-6" is three faces."""
    return range(int(span[0]), int(span[-1]) + 1)
