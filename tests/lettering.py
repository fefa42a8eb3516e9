"""Records the text that the window really paints."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QWidget

from osrad_desktop.ui.kit import pieces
from tests.previews import wait_for_previews


class Lettering(NamedTuple):
    """`size` is in design units. `spills` if it runs out of the room that it was given."""

    words: str
    size: float
    spills: bool


def record_lettering(monkeypatch, window, places=None):
    """A list that grows as text is painted, by any of the window's painters. `places` gets where, in its widget."""
    painted = []

    def draw_text(painter, rect, flags, words):
        QPainter.drawText(painter, rect, flags, words)
        scale = abs(painter.transform().determinant()) ** 0.5 / pieces.zoom_of(window)
        needs = QFontMetricsF(painter.font()).boundingRect(QRectF(rect), flags, words)
        one_line = flags & Qt.TextFlag.TextDontClip.value
        spills = needs.width() > rect.width() + 2 if one_line else needs.height() > rect.height() + 1
        if words and places is not None:
            places.append(painter.transform().mapRect(needs).toRect())
        if words:
            painted.append(Lettering(words, round(painter.font().pixelSize() * scale, 1), spills))

    for name in ("QPainter", "TvPainter"):
        monkeypatch.setattr(pieces, name, type(name, (getattr(pieces, name),), {"drawText": draw_text}))
    return painted


def layout_faults(window, monkeypatch):
    """All that is cut, covered or too small on the topmost screen or dialog, in words."""
    wait_for_previews(window)
    places = []
    painted = record_lettering(monkeypatch, window, places)
    widgets = [one for one in window.children() if isinstance(one, QWidget) and one.isVisible()]
    covers = [place for place, one in enumerate(widgets) if isinstance(one, pieces.Cover)]
    faults, lettered = [], []
    for widget in widgets[covers[-1] + 1 if covers else 0 :]:
        if widget is window.hints.bubble:
            continue
        painted.clear()
        places.clear()
        if isinstance(widget, pieces.Picture | pieces.Button):
            widget._print = pieces.Print()
            widget.grab()
        faults += [f"cut: {one.words}" for one in painted if one.spills or _elided(one.words, widget)]
        faults += [f"too small: {one.words}" for one in painted if one.size < window.sizes.smallest - 0.5]
        words = painted[0].words if painted else widget.accessibleName()
        if painted or isinstance(widget, pieces.Button | pieces.Field):
            faults += [f"off the window: {words}"] if not window.rect().contains(widget.geometry()) else []
        inner = widget.geometry().adjusted(2, 2, -2, -2)
        if painted or isinstance(widget, pieces.Button | pieces.Field):
            faults += [f"covered: {under}, by {words}" for under, area in lettered if area.intersects(inner)]
            # A backdrop is there to be covered, all but its words.
            backdrop = widget.testAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
            areas = [place.translated(widget.pos()) for place in places] if backdrop else [widget.geometry()]
            lettered += [(words, area) for area in areas]
    return faults


def _elided(words, widget):
    return words.endswith("…") and words not in widget.accessibleName()
