"""The game's own drawings with only their ink left, as in a colouring book."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from osrad_desktop.art.osrad.portrait import person_of, physique_of
from osrad_desktop.art.osrad.show.shot import peak_of
from osrad_desktop.art.osrad.tricks.run import Leg, Run, RunEnding, paint_run, paint_standing, run_bounds
from osrad_desktop.art.people.person import paint_bust, paint_head
from osrad_desktop.art.theme import BONE
from osrad_desktop.engine.osrad.book import FLIPS, Book, Trick
from osrad_desktop.engine.osrad.features import FEATURES
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.export.paper.forms import FINE

# Outlines are darker than any colour that they hold.
_INK_ONLY = bytes(0 if grey < 34 else 255 for grey in range(256))


def _photocopy(painter: QPainter, rect: QRectF, view: QRectF, paint: Callable[[QPainter], None]) -> None:
    """`view` is the part of the drawing to fit, with y up. It stands in the middle of the bottom edge of `rect`."""
    image = QImage((rect.size() * FINE).toSize(), QImage.Format.Format_RGB32)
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
    reach = 34 + 22 * physique_of(who).girth
    _photocopy(
        painter, rect, QRectF(-reach, -4, 2 * reach + 18, 134), lambda copier: paint_standing(copier, who, BONE.name())
    )


def copy_face(painter: QPainter, rect: QRectF, who: Profile | Legend) -> None:
    def paint(copier: QPainter) -> None:
        copier.scale(1, -1)
        paint_bust(copier, person_of(who))
        paint_head(copier, person_of(who))

    _photocopy(painter, rect, QRectF(-56, -46, 112, 108), paint)


def copy_kickflip(painter: QPainter, rect: QRectF, who: Profile | Legend) -> None:
    kickflip = Trick((FLIPS[1],))
    run = Run(who, BONE.name(), (Leg(kickflip, Book().moves(kickflip), FEATURES[0]),), RunEnding.LANDED)
    peak = peak_of(run)
    _photocopy(painter, rect, run_bounds(run, peak), lambda copier: paint_run(copier, run, peak))
