"""What each of the stream's windows would show, for the set-up panel, whether or not it is open."""

from PySide6.QtGui import QImage, QPainter

from osrad_desktop.ui.kit.moment import LiveMoment
from osrad_desktop.ui.stream.choices import Choices, Piece
from osrad_desktop.ui.stream.picture import MovingDice, StreamPicture


class Previews:
    """A picture is painted again only when its choices or the moment have changed."""

    def __init__(self, mat: MovingDice) -> None:
        self._mat = mat
        self._taken: dict[Piece | None, tuple[Choices, LiveMoment | None, QImage]] = {}

    def of(self, choices: Choices, moment: LiveMoment | None) -> QImage:
        taken = self._taken.get(choices.piece)
        if not taken or taken[:2] != (choices.look, moment):
            taken = self._taken[choices.piece] = choices.look, moment, self._take(choices, moment)
        return taken[2]

    def _take(self, choices: Choices, moment: LiveMoment | None) -> QImage:
        picture = StreamPicture(choices, self._mat)
        picture.show(moment, None, None)
        image = QImage(picture.canvas.size, QImage.Format.Format_ARGB32_Premultiplied)
        with QPainter(image) as painter:
            picture.paint(painter, image.rect())
        return image
