"""A right-to-left name leaves the line around it in order. Qt's own layout is the judge."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QTextLayout

from osrad_desktop.art.draw import paragraph, text
from osrad_desktop.art.theme import BONE, Face, font
from osrad_desktop.export.paper.lettering import letter
from osrad_desktop.export.story import plain
from osrad_desktop.play.direction import in_order

pytestmark = pytest.mark.usefixtures("qapp")

NAMES = ["דנה", "דנה כהן", "ليلى", "ד. כהן", "سارة ٢", "\u202eAda", "\u2067דנה", "Ada\u200f", "\u202bדנה\u2069\u202e"]
LINES = [
    "{0} & {1} win",
    "{0} lands 5-0.",
    "{0}: 12 points",
    "{0} 12 · {1} 9",
    "Last Part: {0}, {1} (3)",
    "Bo beats {0}. {1} wins!",
]


def places(line, pattern):
    """How far from the left each match is laid out."""
    layout = QTextLayout(line, font(Face.TEXT, 30))
    layout.beginLayout()
    laid = layout.createLine()
    layout.endLayout()
    runs = (laid.glyphRuns(found.start(), 1) for found in re.finditer(pattern, line))
    return [run[0].positions()[0].x() for run in runs]


def painted(paint, words):
    drawn = []

    class Recorder(QPainter):
        def drawText(self, rect, flags, words):
            drawn.append(words)

    image = QImage(10, 10, QImage.Format.Format_RGB32)
    with Recorder(image) as painter:
        paint(painter, QRectF(0, 0, 1500, 60), words, 30, BONE, Face.TEXT)
    return drawn[-1]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("line", LINES)
def test_the_english_stays_in_order_wherever_it_is_laid_out(line, name):
    words = line.format(name, "נועם")
    for shown in (*(painted(paint, words) for paint in (text, paragraph, letter)), plain(words)):
        lefts = places(shown, r"[A-Za-z0-9:,·!&]|(?<!ד)\.|נועם|דנה|ليلى|سارة")
        assert lefts == sorted(lefts)


def test_unmarked_the_line_is_turned():
    lefts = places("דנה: 12 points", r"דנה|[:1p]")
    assert lefts != sorted(lefts)


@pytest.mark.parametrize("line", ["{}", "Ada's part: 3 points. “{}”", "The Docks is on deck. {}"])
def test_a_caption_in_hebrew_still_reads_from_the_right(line):
    lefts = places(in_order(line.format("שלום, עולם 5. מה נשמע?")), r"[א-ת,?]")
    assert lefts == sorted(lefts, reverse=True)


@pytest.mark.parametrize("name", ["דנה כהן", "ד. כהן", "בן-דוד", "רחוב 5 הישן"])
def test_a_name_of_several_words_still_reads_from_the_right(name):
    lefts = places(in_order(f"{name} lands it."), r"[א-ת]")
    assert lefts == sorted(lefts, reverse=True)


@settings(derandomize=True, deadline=None)
@given(st.text("aR דل1.,“”\n\u202e\u200f\u2067", max_size=14))
def test_nothing_visible_changes_and_marking_twice_is_marking_once(words):
    marked = in_order(words)
    assert in_order(marked) == marked
    assert list(filter(str.isprintable, marked)) == list(filter(str.isprintable, words))
