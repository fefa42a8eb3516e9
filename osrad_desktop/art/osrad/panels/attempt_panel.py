"""The side panel of a call and an attempt, and the word stamped on its result."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import panel
from osrad_desktop.art.dice.die import Finish, paint_row
from osrad_desktop.art.draw import (
    CENTRE,
    CHIP_HEIGHT,
    LEFT,
    RIGHT,
    TV_CHIP_HEIGHT,
    band,
    box,
    chip,
    chip_width,
    fitting,
    gist,
    on_tv,
    paragraph,
    pen,
    saved,
    sentences,
    text,
)
from osrad_desktop.art.meters import percent
from osrad_desktop.art.osrad.panels.meters import paint_odds
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, SUN, TEAL, Face
from osrad_desktop.engine.osrad.state import Reason
from osrad_desktop.play.osrad.advice import Prospects


def paint_prospects(painter: QPainter, rect: QRectF, prospects: Prospects) -> None:
    tv = on_tv(painter)
    heading = "The odds" if prospects.coached else "This try"
    if prospects.marked and prospects.best:
        best = "Best" if prospects.chips else "Best play"
        heading = f"{best} {percent(prospects.best.land)}"
    panel(painter, rect, "" if tv and len(prospects.chips) > 1 else heading)
    right = rect.right() - 16
    for words in prospects.chips:
        right -= chip_width(words, tv) + 6
        chip(painter, right, rect.y() + (6 if tv else 10), words, SUN)
    if not prospects.coached:
        paragraph(painter, band(rect, 52, 72), prospects.rerolls, 28, BONE, Face.BOLD)
        paragraph(painter, band(rect, 128, 108), prospects.worth, 24, DIM)
        return
    if odds := prospects.odds:
        width = text(painter, band(rect, 40, 62), percent(odds.land), 56, TEAL, Face.HEADING)
        if tv:
            text(painter, band(rect, 46, 56, width + 38, 8), "as marked" if prospects.marked else "at best")
        else:
            how = "if you\nreroll the marked" if prospects.marked else "with\nthe best play"
            paragraph(painter, band(rect, 46, 56, width + 38, 8), f"to land {how}", 20)
        paint_odds(painter, band(rect, 108, 48 if tv else 40), odds.land, odds.slam, odds.clean)
    else:
        text(painter, band(rect, 40, 62), "· · ·", 56, DIM, Face.HEADING)
        box(painter, band(rect, 108, 11), LINE, radius=5.5)
    text(painter, band(rect, 162 if tv else 152, 30), prospects.rerolls, 22, BONE, Face.BOLD)
    worth = fitting(painter, rect.width() - 46, Face.TEXT, prospects.worth, prospects.worth.partition(":")[0])
    paragraph(painter, band(rect, 196, 40) if tv else band(rect, 184, rect.height() - 188), worth, 20, DIM)


def paint_advice(painter: QPainter, rect: QRectF, words: str) -> None:
    """The choice in bold, and as much of its reason as there is room for."""
    tall = TV_CHIP_HEIGHT if on_tv(painter) else CHIP_HEIGHT
    rect = rect.adjusted(chip(painter, 0, (rect.height() - tall) / 2, "COACH", SUN) + 12, 0, 0, 0)
    choice, *why = sentences(words)
    rect.adjust(text(painter, rect, choice, 22, BONE, Face.BOLD) + 10, 0, 0, 0)
    text(
        painter,
        rect,
        fitting(painter, rect.width(), Face.TEXT, " ".join(why), why[0], why[0].partition(", and ")[0], ""),
        22,
    )


def paint_about(painter: QPainter, rect: QRectF, words: str, align: Qt.AlignmentFlag = LEFT) -> None:
    said = gist(words, rect.width(), rect.height()) if on_tv(painter) else words
    paragraph(painter, rect, said, 22, DIM, align=align)


def paint_tally(painter: QPainter, rect: QRectF, score: Sequence[Reason]) -> None:
    panel(painter, rect, "The score")
    for index, (amount, why) in enumerate(score):
        line = band(rect, 44 + index * 31, 31)
        text(painter, line, f"+{amount}", 23, SUN, Face.HEADING)
        text(painter, line.adjusted(52, 0, 0, 0), why, 23)
    text(painter, band(rect, 56, 100), str(sum(line.amount for line in score)), 104, SUN, Face.HEADING, RIGHT)
    text(painter, band(rect, 156, 34), "points", 24, DIM, Face.HEADING, RIGHT)


def paint_throw(painter: QPainter, rect: QRectF, pool: int, board: Finish, makeup: str, rerolls: str) -> None:
    tv = on_tv(painter)
    panel(painter, rect, "" if tv else "Your throw")
    paint_row(
        painter,
        rect.x() + 22,
        rect.y() + (12 if tv else 44),
        (5,) * pool,
        min(44, (rect.width() - 40) / (1.2 * pool)),
        board,
    )
    text(painter, band(rect, 66 if tv else 96, 27), makeup, 20)
    text(painter, band(rect, 100 if tv else 122, 27), rerolls, 20)


def paint_verdict(painter: QPainter, rect: QRectF, word: str, colour: QColor) -> None:
    with saved(painter):
        painter.translate(rect.center())
        painter.rotate(-8)
        stamp = QRectF(-148, -46, 296, 92)
        box(painter, stamp.translated(6, 7), INK, radius=14)
        box(painter, stamp, colour, pen(BONE, 4), radius=14)
        text(painter, stamp.adjusted(14, 0, -14, 0), word, 56, INK, Face.HEADING, CENTRE)
