"""The game's own drawings with only their ink left, as in a colouring book."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from osrad_desktop.art.city.ride import HEIGHT, WIDTH
from osrad_desktop.art.city.street import paint_feature
from osrad_desktop.art.draw import saved
from osrad_desktop.art.people.run import Ending, Run, paint_run, paint_standing, run_bounds
from osrad_desktop.art.theme import BONE
from osrad_desktop.engine.osrad.book import Book, Trick
from osrad_desktop.engine.osrad.features import Feature
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.export.paper.cover_shot import peak_of

# Pixels to a unit of the page: about 580 to the inch.
_FINE = 3
# Outlines are darker than any colour that they hold.
_INK_ONLY = bytes(0 if grey < 34 else 255 for grey in range(256))


def _photocopy(painter: QPainter, rect: QRectF, view: QRectF, paint: Callable[[QPainter], None]) -> None:
    """`view` is the part of the drawing to fit, with y up. It stands in the middle of the bottom edge of `rect`."""
    image = QImage((rect.size() * _FINE).toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    scale = min(image.width() / view.width(), image.height() / view.height())
    with QPainter(image) as copier:
        copier.translate(image.width() / 2, image.height())
        copier.scale(scale, -scale)
        copier.translate(-view.center().x(), -view.top())
        paint(copier)
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    ink = bytes(grey.constBits()).translate(_INK_ONLY)
    painter.drawImage(rect, QImage(ink, grey.width(), grey.height(), grey.bytesPerLine(), grey.format()).copy())


def copy_standing(painter: QPainter, rect: QRectF, who: Profile | Legend) -> None:
    _photocopy(painter, rect, QRectF(-48, -4, 112, 140), lambda copier: paint_standing(copier, who, BONE.name()))


def copy_trick(painter: QPainter, rect: QRectF, who: Profile | Legend, trick: Trick, feature: Feature) -> None:
    run = Run(who, BONE.name(), Book().moves(trick), feature, Ending.LANDED)
    peak = peak_of(run)

    def paint(copier: QPainter) -> None:
        with saved(copier):
            copier.scale(1, -1)
            paint_feature(copier, QRectF(-WIDTH / 2, -HEIGHT, 2 * WIDTH, HEIGHT), feature, None)
        paint_run(copier, run, peak)

    _photocopy(painter, rect, run_bounds(run, peak) | QRectF(-20, -2, WIDTH + 40, 60), paint)
