"""The side panel of a call and an attempt, and the word stamped on its result."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import panel
from osrad_desktop.art.dice.die import Finish, paint_row
from osrad_desktop.art.draw import CENTRE, RIGHT, box, chip, chip_width, fitting, on_tv, paragraph, pen, saved, text
from osrad_desktop.art.panels.cards import row
from osrad_desktop.art.panels.meters import paint_odds, percent
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, SUN, TEAL, Face
from osrad_desktop.engine.osrad.state import Reason
from osrad_desktop.play.osrad.advice import Prospects


def paint_prospects(painter: QPainter, rect: QRectF, prospects: Prospects) -> None:
    tv = on_tv(painter)
    panel(painter, rect, "" if tv and len(prospects.chips) > 1 else "The odds")
    right = rect.right() - 16
    for words in prospects.chips:
        right -= chip_width(words, tv) + 6
        chip(painter, right, rect.y() + (6 if tv else 10), words, SUN)
    if prospects.chances:
        width = text(painter, row(rect, 40, 62), percent(prospects.chances[0]), 56, TEAL, Face.HEADING)
        if tv:
            text(painter, row(rect, 46, 56, width + 38, 8), "at best")
        else:
            paragraph(painter, row(rect, 46, 56, width + 38), "to land with\nthe best play", 20)
        paint_odds(painter, row(rect, 108, 48 if tv else 40), *prospects.chances)
    else:
        text(painter, row(rect, 40, 62), "· · ·", 56, DIM, Face.HEADING)
        box(painter, row(rect, 108, 11), LINE, radius=5.5)
    text(painter, row(rect, 162 if tv else 152, 30), prospects.rerolls, 22, BONE, Face.BOLD)
    worth = fitting(painter, rect.width() - 46, Face.TEXT, prospects.worth, prospects.worth.partition(":")[0])
    paragraph(painter, row(rect, 196, 40) if tv else row(rect, 184, rect.height() - 188), worth, 20, DIM)


def paint_tally(painter: QPainter, rect: QRectF, score: Sequence[Reason]) -> None:
    panel(painter, rect, "The score")
    for index, (amount, why) in enumerate(score):
        line = row(rect, 44 + index * 31, 31)
        text(painter, line, f"+{amount}", 23, SUN, Face.HEADING)
        text(painter, line.adjusted(52, 0, 0, 0), why, 23)
    text(painter, row(rect, 56, 100), str(sum(line.amount for line in score)), 104, SUN, Face.HEADING, RIGHT)
    text(painter, row(rect, 156, 34), "points", 24, DIM, Face.HEADING, RIGHT)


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
    text(painter, row(rect, 66 if tv else 96, 27), makeup, 20)
    text(painter, row(rect, 100 if tv else 122, 27), rerolls, 20)


def paint_verdict(painter: QPainter, rect: QRectF, word: str, colour: QColor) -> None:
    with saved(painter):
        painter.translate(rect.center())
        painter.rotate(-8)
        stamp = QRectF(-148, -46, 296, 92)
        box(painter, stamp.translated(6, 7), INK, radius=14)
        box(painter, stamp, colour, pen(BONE, 4), radius=14)
        text(painter, stamp.adjusted(14, 0, -14, 0), word, 56, INK, Face.HEADING, CENTRE)
