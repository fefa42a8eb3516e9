"""The cards that only a stream has: its masthead, its caption, and the marks on its street."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, band, box, paragraph, text
from osrad_desktop.art.osrad.city.street import Street, paint_street
from osrad_desktop.art.osrad.panels.meters import paint_letters, polygon
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.osrad.tricks.run import paint_standing
from osrad_desktop.art.theme import BONE, DIM, INK, PANEL, SUN, Face, faded, mix
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile


def paint_scene(painter: QPainter, rect: QRectF, street: Street) -> None:
    """The city, a little dimmed to stand behind everything else."""
    paint_street(painter, rect, street)
    painter.fillRect(rect, faded(INK, 0.15))


def paint_masthead(painter: QPainter, rect: QRectF, crew: str, about: str, day: str, spot: str) -> None:
    top = rect.height() / 2 - 40
    half = rect.width() * 0.44
    text(painter, band(rect, top, 48, 22, half), crew, 36, SUN, Face.MARKER)
    text(painter, band(rect, top + 46, 30, 24, half), about, 21, DIM)
    left = rect.width() - half + 12
    text(painter, band(rect, top + (4 if spot else 18), 42, left), day, 30, BONE, Face.HEADING, RIGHT)
    text(painter, band(rect, top + 44, 32, left), spot, 25, BONE, Face.MARKER, RIGHT)


def paint_caption(
    painter: QPainter,
    rect: QRectF,
    who: Profile | Legend | None,
    colour: QColor,
    lines: tuple[str, str, str],
    letters: int | None,
) -> None:
    """Whose moment it is, beside or above a name, a headline and an aside. In S.K.8., their letters too."""
    painter.fillRect(rect, mix(PANEL, colour, 0.08 if who else 0))
    painter.fillRect(QRectF(rect.x(), rect.y(), 12, rect.height()), colour)
    name, headline, aside = lines
    stacked = rect.width() < 1.4 * rect.height()
    align = CENTRE if stacked else LEFT
    words = rect.adjusted(34, 10, -22, -10)
    if who and stacked:
        paint_portrait(painter, QRectF(words.center().x() - 82, words.y() + 32, 164, 164), who, colour)
        words.setTop(words.y() + 198)
    elif who:
        side = min(words.height(), rect.width() * 0.27)
        paint_portrait(painter, QRectF(words.x(), words.center().y() - side / 2, side, side), who, colour)
        words.setLeft(words.x() + side + 22)
    if letters is not None:
        paint_letters(painter, rect.right() - 132, rect.y() + 14, letters)
    if words.height() < 150:
        if letters is not None:
            words.setRight(words.right() - 124)
        taken = text(painter, band(words, 2, 46, words.width() * 0.45, 0), aside, 30, colour, Face.MARKER, RIGHT)
        text(painter, band(words, 2, 46, 0, taken + 16), name, 36, colour, Face.MARKER)
        text(painter, band(words, 48, words.height() - 48, 0, 0), headline, 46, BONE, Face.HEADING)
        return
    tall = min(108, words.height() - 92)
    top = (words.height() - tall - 92) / 2
    text(painter, band(words, top, 50, 0, 0), name, 42, colour, Face.MARKER, align)
    paragraph(painter, band(words, top + 50, tall, 0, 0), headline, 44, BONE, Face.HEADING, align)
    text(painter, band(words, top + 54 + tall, 36, 0, 0), aside, 26, DIM, Face.BOLD, align)


def paint_rider(painter: QPainter, rect: QRectF, who: Profile | Legend, colour: QColor) -> None:
    painter.translate(rect.center().x() - 14, rect.bottom() - 2)
    painter.scale(1, -1)
    paint_standing(painter, who, colour.name())


def paint_replay_tag(painter: QPainter, rect: QRectF, words: str) -> None:
    tag = QRectF(rect.x() + 20, rect.y() + 20, 226, 54)
    box(painter, tag.translated(4, 5), INK, radius=10)
    box(painter, tag, SUN, radius=10)
    x, y = tag.x(), tag.center().y()
    for point in (x + 14, x + 32):
        polygon(painter, [(point, y), (point + 18, y - 13), (point + 18, y + 13)], INK)
    text(painter, tag.adjusted(58, 0, -8, 0), "Replay", 32, INK, Face.HEADING, CENTRE)
    for drop, colour in ((3, INK), (0, BONE)):
        under = band(rect, 86, 150, 24, rect.width() * 0.68).translated(drop, drop)
        paragraph(painter, under, words, 30, colour, Face.MARKER)
