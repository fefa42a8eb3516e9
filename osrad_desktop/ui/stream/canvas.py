"""The still part of the stream's picture, in real pixels. Only layers that have changed are painted again.

Everything stands on opaque cards. On a key colour the cards are cut out along whole pixels and nothing is painted
outside them, so no shadow, halo or smoothed edge can blend with the key.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QRegion

from osrad_desktop.art.draw import box, inset, pen
from osrad_desktop.art.theme import INK, LINE
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import StillLayer
from osrad_desktop.ui.stream.choices import KEYS, Background, Choices

_RADIUS = 16
_MOUNT = 28


class Still(NamedTuple):
    """`scene` is shown only if it is the background."""

    scene: StillLayer
    cards: list[Rect]
    layers: list[StillLayer]


def _blank(size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


class Canvas:
    def __init__(self, choices: Choices) -> None:
        self.size = QSize(*choices.pixels)
        self.zoom = choices.zoom
        self._background = choices.background
        self._base = _blank(self.size)
        self._cards: list[Rect] | None = None
        self._cut_out = QRegion()
        self._scene: list[tuple[StillLayer, QImage]] = []
        self._printed: list[tuple[StillLayer, QImage]] = []

    def pixels(self, rect: Rect) -> QRect:
        x, y, width, height = (side * self.zoom for side in rect)
        return QRect(round(x), round(y), round(x + width) - round(x), round(y + height) - round(y))

    def show(self, still: Still) -> QRegion:
        """Returns what has changed."""
        dirty = QRegion()
        if still.cards != self._cards:
            self._cards = still.cards
            self._cut_out = QRegion()
            dirty = QRegion(self._base.rect())
            for card in still.cards:
                self._cut_out += self._outline(card)
        scene = [still.scene] if self._background is Background.SCENE else []
        self._scene, behind = self._reprint(self._scene, scene)
        self._printed, changed = self._reprint(self._printed, still.layers)
        dirty += behind + changed
        if not dirty.isEmpty():
            self._assemble(dirty)
        return dirty

    def paint(self, painter: QPainter, area: QRect, moving: Callable[[QPainter], None]) -> None:
        """`moving` paints in design units, and must keep clear of the cards' edges."""
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.drawImage(area, self._base, area)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(self.zoom, self.zoom)
        moving(painter)
        painter.restore()
        for layer, image in self._printed:
            if layer.over:
                painter.setClipRegion(self._cut_out)
                painter.drawImage(self.pixels(layer.rect).topLeft(), image)

    def _outline(self, card: Rect) -> QRegion:
        path = QPainterPath()
        path.addRoundedRect(QRectF(self.pixels(card)), _RADIUS * self.zoom, _RADIUS * self.zoom)
        return QRegion(path.toFillPolygon().toPolygon())

    def _reprint(
        self, before: list[tuple[StillLayer, QImage]], layers: Sequence[StillLayer]
    ) -> tuple[list[tuple[StillLayer, QImage]], QRegion]:
        old = {(pair[0].rect, pair[0].paint): pair for pair in before}
        now = []
        dirty = QRegion()
        for layer in layers:
            pair = old.pop((layer.rect, layer.paint), None)
            if not pair or pair[0] != layer:
                pair = layer, self._print(layer)
                dirty += self.pixels(layer.rect)
            now.append(pair)
        for rect, _ in old:
            dirty += self.pixels(rect)
        return now, dirty

    def _print(self, layer: StillLayer) -> QImage:
        image = _blank(self.pixels(layer.rect).size())
        scale = self.zoom * layer.scale
        if not image.isNull():
            with QPainter(image) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(scale, scale)
                layer.paint(painter, QRectF(0, 0, image.width() / scale, image.height() / scale), *layer.data)
        return image

    def _mount(self, painter: QPainter) -> None:
        """Ink around each card, or slivers of the scene would glint between them."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for card in self._cards or ():
            box(painter, inset(QRectF(self.pixels(card)), -_MOUNT * self.zoom), INK, radius=_RADIUS * self.zoom)

    def _assemble(self, dirty: QRegion) -> None:
        key = KEYS.get(self._background)
        with QPainter(self._base) as painter:
            painter.setClipRegion(dirty)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(self._base.rect(), QColor(key or (INK if self._scene else Qt.GlobalColor.transparent)))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            for _, image in self._scene:
                painter.drawImage(0, 0, image)
                self._mount(painter)
            painter.setClipRegion(dirty & self._cut_out)
            painter.fillRect(self._base.rect(), INK)
            for layer, image in self._printed:
                if not layer.over:
                    painter.drawImage(self.pixels(layer.rect).topLeft(), image)
            if not key:
                painter.setClipRegion(dirty)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for card in self._cards or ():
                rim = QRectF(self.pixels(card)).adjusted(-1, -1, 1, 1)
                box(painter, rim, None, pen(LINE, 1 + 2 * self.zoom), _RADIUS * self.zoom)
