"""Drawings kept as pictures at the size and tilt that they have on the screen, so that a frame only copies them."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from osrad_desktop.art.people.sprites import inked
from osrad_desktop.art.theme import INK

# Bytes, at 1080p. It grows with the pixels of all the pictures that are being filmed, up to the most.
_BUDGET = 56_000_000
_MOST = 140_000_000
Box = tuple[float, float, float, float]


class Plate(NamedTuple):
    """`place` is where the image lies, in pixels from the drawing's origin. `back` maps those to its own units."""

    image: QImage
    place: QRectF
    back: QTransform

    def draw(self, painter: QPainter, x: float = 0, y: float = 0) -> None:
        """The painter is in the drawing's units, and the drawing's origin goes at (x, y)."""
        before = painter.worldTransform()
        painter.setWorldTransform(self.back * QTransform.fromTranslate(x, y) * before)
        blit(painter, self.place, self.image)
        painter.setWorldTransform(before)


class Lens(NamedTuple):
    """Pixels to a unit of a 1080p picture, those units to one of the drawing's, and a turn in degrees."""

    sharpness: float
    scale: float = 1
    tilt: float = 0
    y_up: bool = False

    @property
    def transform(self) -> QTransform:
        density = self.sharpness * self.scale
        return QTransform().rotate(self.tilt).scale(density, -density if self.y_up else density)


_plates: OrderedDict[Hashable, tuple[Plate, float]] = OrderedDict()
_wanted: set[Hashable] = set()


def blit(painter: QPainter, place: QRectF, image: QImage) -> None:
    """As `drawImage`. One that is the right size already is moved to whole pixels, which is many times quicker."""
    device = painter.deviceTransform()
    across = place.width() * device.m11() - image.width()
    down = place.height() * device.m22() - image.height()
    if max(abs(across), abs(down), abs(device.m12()) * place.width()) > 1:
        painter.drawImage(place, image)
        return
    before = painter.worldTransform()
    painter.setWorldTransform(device.inverted()[0] * before)
    painter.drawImage(device.map(place.topLeft()).toPoint(), image)
    painter.setWorldTransform(before)


def plate(lens: Lens, bounds: Box, paint: Callable[..., object], *what: Hashable, solid: bool = False) -> Plate:
    """`paint(painter, *what)`, cut to `bounds`."""
    key = lens, bounds, paint, what
    _wanted.add(key)
    if key in _plates:
        _plates.move_to_end(key)
        return _plates[key][0]
    area = lens.transform.mapRect(QRectF(*bounds)).toAlignedRect()
    image = QImage(area.size(), QImage.Format.Format_RGB32 if solid else QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(INK if solid else Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(QPoint() - area.topLeft())
        painter.setTransform(lens.transform, combine=True)
        paint(painter, *what)
    if not solid:
        used = inked(image)
        image = image.copy(used)
        area = used.translated(area.topLeft())
    made = Plate(image, QRectF(area), lens.transform.inverted()[0])
    _plates[key] = made, lens.sharpness
    pixels = sum(sharpness**2 for sharpness in {sharpness for _, sharpness in _plates.values()})
    budget = min(_MOST, _BUDGET * max(1, pixels))
    while kept_bytes() > budget and len(_plates) > 1:
        oldest, _ = _plates.popitem(last=False)
        _wanted.discard(oldest)
    return made


def kept_bytes() -> int:
    return sum(kept.image.sizeInBytes() for kept, _ in _plates.values())


def sweep() -> bool:
    """Drops the plates that nothing has asked for since the last sweep. Returns whether there were any."""
    idle = _plates.keys() - _wanted
    for key in idle:
        del _plates[key]
    _wanted.clear()
    return bool(idle)


def forget() -> None:
    _plates.clear()
    _wanted.clear()
