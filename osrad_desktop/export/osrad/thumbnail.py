"""A video's thumbnail: the best trick at its peak, a big face, and three or four huge words."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QLinearGradient, QPainter

from osrad_desktop.art.draw import LEFT, saved, text_width
from osrad_desktop.art.ink import placed
from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.osrad.show.lettering import letter
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.theme import BONE, INK, SUN, Face, faded
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.export.osrad.film.film import check_filmed
from osrad_desktop.export.osrad.paper.cover_shot import paint_line_up, paint_trick
from osrad_desktop.play.osrad.highlights import best_trick

SIZE = QRectF(0, 0, 1280, 720)
_FACE = QRectF(10, 300, 450, 450)
# Wider than the picture, which puts its middle, and the skater, on the right.
_ACTION = QRectF(0, 0, 2040, 760)
_WORDS = QRectF(36, 14, 740, 310)
_MOST_WORDS = 4


def thumbnail(state: Weekend, seat: int | None = None, clip: int | None = None) -> QImage:
    image = QImage(SIZE.size().toSize(), QImage.Format.Format_RGB32)
    image.fill(INK)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        paint_thumbnail(painter, state, seat, clip)
    return image


def paint_thumbnail(painter: QPainter, state: Weekend, seat: int | None, clip: int | None) -> None:
    """Of the weekend's best clip, or one `seat`'s, or of the `clip` that is asked for. It fills `SIZE`."""
    check_filmed(state, seat, clip)
    clips = [
        (each, filmed)
        for each, skater in enumerate(state.skaters)
        for slot, filmed in enumerate(skater.clips)
        if seat in (None, each) and clip in (None, slot)
    ]
    star, best = max(clips, key=lambda one: (one[1].points, len(one[1].dice)), default=(seat or 0, None))
    with saved(painter):
        painter.setClipRect(SIZE)
        if best:
            paint_trick(painter, _ACTION, 30, state, star, best, close=True)
        else:
            with placed(painter, 0, 0, 0.5):
                paint_line_up(painter, QRectF(_ACTION.topLeft(), _ACTION.size() * 2), state, [star])
        gloom = QLinearGradient(0, 0, 820, 300)
        gloom.setStops([(0, faded(INK, 0.8)), (1, faded(INK, 0))])
        painter.fillRect(SIZE, gloom)
        paint_portrait(painter, _FACE, state.skaters[star].profile, colour_of(star), Mood.STOKED)
        _paint_words(painter, headline(state, best))


def headline(state: Weekend, clip: Clip | None) -> tuple[str, str]:
    """Two rows, of three or four words in all."""
    if not clip:
        return ("Coming", "very soon") if state.prompt else ("All slams,", "no clips")
    if clip.links:
        return f"{len(clip.landings)} tricks,", "one line!"
    trick = best_trick(clip)
    words = trick.trick.name.split()
    if len(words) <= _MOST_WORDS - 2:
        return " ".join(words), f"{count(clip.points, 'point')}!"
    if len(words) > _MOST_WORDS:
        return f"{len(trick.dice)} dice,", "one trick!"
    rows = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words)))
    return min(rows, key=lambda pair: max(map(len, pair)))


def _paint_words(painter: QPainter, rows: tuple[str, str]) -> None:
    height = _WORDS.height() / 2
    with placed(painter, _WORDS.x(), _WORDS.y() + 26, turn=-3):
        for row, (words, colour) in enumerate(zip(rows, (BONE, SUN), strict=True)):
            size = min(156, int(156 * (_WORDS.width() - 8) / text_width(words, Face.HEADING, 156)))
            place = QRectF(0, height * (row * 0.92 - 0.5), _WORDS.width(), 2 * height)
            letter(painter, place.translated(8, 9), words, size, INK, align=LEFT)
            letter(painter, place, words, size, colour, align=LEFT)
