"""However little room a feature's label has, it never seems to add to the stat that it costs."""

import re

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import TvPainter
from osrad_desktop.art.osrad.panels.cards import feature_notes, paint_plate
from osrad_desktop.art.theme import BONE
from osrad_desktop.engine.osrad.features import FEATURES
from osrad_desktop.engine.osrad.layout import Condition


@pytest.mark.parametrize("kind", [QPainter, TvPainter])
@pytest.mark.parametrize("plates", [1, 4, 7])
def test_a_plate_s_bonus_is_in_points_and_is_never_cut_short(qapp, kind, plates):
    drawn = []

    class Recorder(kind):
        def drawText(self, rect, flags, words):
            drawn.append(words)

    image = QImage(10, 10, QImage.Format.Format_RGB32)
    with Recorder(image) as painter:
        for feature in (feature for feature in FEATURES if feature.bonus):
            for condition in (None, *Condition):
                notes = feature_notes(feature, condition)
                paint_plate(painter, QRectF(0, 0, 1920 / plates, 120), Look(feature.name), feature, notes, BONE)
                assert re.search(rf"TECHNICAL|GNARLY|\+{feature.bonus} PTS", drawn[-1])
                assert not re.search(r"TECH\b|\+\d(?! PTS)|…", drawn[-1])
