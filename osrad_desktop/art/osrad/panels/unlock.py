"""A deck, some dice, an outfit or a host, on show."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from osrad_desktop.art.dice.die import Finish, Pose, paint_die
from osrad_desktop.art.dice.solids import resting, tipped
from osrad_desktop.art.draw import square
from osrad_desktop.art.ink import placed
from osrad_desktop.art.osrad.dice_sets import DICE_SETS
from osrad_desktop.art.osrad.portrait import paint_portrait, person_of
from osrad_desktop.art.osrad.tricks.reel import RidePose
from osrad_desktop.art.osrad.tricks.skateboard import Skateboard
from osrad_desktop.art.people.person import paint_bust, paint_head
from osrad_desktop.art.people.sprites import density_of
from osrad_desktop.art.theme import LEGEND, PINK
from osrad_desktop.engine.osrad.gear import Clothes, Deck, DiceSet
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile, Species
from osrad_desktop.play.osrad.unlocks import Rack, Unlock, dressed

_MODEL = Profile("Wren", Species.HUMAN, 2, 3, 3)
_SHADOW = QColor("#4d4770")


def paint_unlock(
    painter: QPainter, rect: QRectF, unlock: Unlock, wearer: Profile = _MODEL, locked: bool = False
) -> None:
    """What is `locked` is only a silhouette."""
    if locked:
        _paint_silhouette(painter, rect, unlock, wearer)
        return
    match unlock.thing:
        case Deck() as deck:
            paint_underside(painter, rect, deck)
        case DiceSet() as dice:
            paint_pair(painter, rect, DICE_SETS[dice])
        case Clothes():
            paint_wearer(painter, rect, dressed(wearer, Rack.CLOTHES, unlock))
        case Legend() as host:
            paint_portrait(painter, _badge_room(rect), host, LEGEND)


def _badge_room(rect: QRectF) -> QRectF:
    return square(rect.center(), min(rect.width(), rect.height()) * 0.9)


def paint_wearer(painter: QPainter, rect: QRectF, wearer: Profile) -> None:
    paint_portrait(painter, _badge_room(rect), wearer, PINK)


def paint_underside(painter: QPainter, rect: QRectF, deck: Deck | None) -> None:
    board = Skateboard(RidePose(deck=0, tumble=7, roll=112))
    scale = min(rect.width() / 90, rect.height() / 38)
    with placed(painter, rect.center().x(), rect.center().y(), scale):
        painter.scale(1, -1)
        painter.translate(-board.bounds().center())
        board.paint(painter, PINK, deck)


def paint_pair(painter: QPainter, rect: QRectF, finish: Finish) -> None:
    size = min(rect.width() / 2.9, rect.height() / 1.7)
    for side, face, turn in ((-1, 5, -14), (1, 3, 12)):
        attitude = tipped(resting(6, face, turn), 1, 0.7 * side, 22)
        pose = Pose(rect.center().x() + side * size * 0.68, rect.center().y() + side * size * 0.1, size, attitude)
        paint_die(painter, pose, 6, finish)


def _paint_silhouette(painter: QPainter, rect: QRectF, unlock: Unlock, wearer: Profile) -> None:
    density = density_of(painter)
    image = QImage((rect.size() * density).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    if image.isNull():
        return
    with QPainter(image) as shadow:
        shadow.setRenderHint(QPainter.RenderHint.Antialiasing)
        whole = QRectF(image.rect())
        if isinstance(unlock.thing, Legend):
            _paint_bust(shadow, whole, unlock.thing)
        elif unlock.rack is Rack.CLOTHES:
            _paint_bust(shadow, whole, dressed(wearer, Rack.CLOTHES, unlock))
        else:
            paint_unlock(shadow, whole, unlock)
        shadow.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        shadow.fillRect(whole, _SHADOW)
    painter.drawImage(rect, image)


def _paint_bust(painter: QPainter, rect: QRectF, who: Profile | Legend) -> None:
    """With no badge, whose outline would be the same for everybody."""
    with placed(painter, rect.center().x(), rect.center().y(), min(rect.width(), rect.height()) / 128):
        paint_bust(painter, person_of(who))
        paint_head(painter, person_of(who))
