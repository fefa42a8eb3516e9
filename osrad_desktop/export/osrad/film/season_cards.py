"""The shots of a season's film that are not tricks: each weekend's card, and the last card."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.osrad.panels.line_up import paint_curtain_call
from osrad_desktop.art.osrad.panels.star import paint_star
from osrad_desktop.art.osrad.show.camera import is_upright
from osrad_desktop.art.osrad.show.lettering import letter, slapped
from osrad_desktop.art.osrad.show.timing import BEAT
from osrad_desktop.art.theme import BONE, LEGEND, PINK, SUN, Face
from osrad_desktop.engine.osrad.season.fixture import Fixture, Star
from osrad_desktop.engine.osrad.season.season import Season
from osrad_desktop.export.osrad.film.cards import bill
from osrad_desktop.export.osrad.film.credits import GAME
from osrad_desktop.play.osrad.season_cut import film_title, tally


@dataclass(frozen=True)
class WeekendCard:
    """The host, and the stars coming down."""

    fixture: Fixture
    stars: tuple[Star, ...]
    seconds: float = 4 * BEAT
    location = None

    def paint(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        fixture = self.fixture
        billing = f"Weekend {fixture.number}"
        words, _ = bill(painter, rect, seconds, fixture.host, LEGEND, billing, 230, beaten=Star.SK8 in self.stars)
        left = words.center().x() - 405 if is_upright(rect) else words.x()
        for number in range(len(Star)):
            place = QRectF(left + 165 * number, words.y() + 410, 150, 150)
            with slapped(painter, place, seconds - BEAT * (1 + number / 4)):
                paint_star(painter, place, number < len(self.stars))


@dataclass(frozen=True)
class CurtainCall:
    season: Season
    seconds: float = 10 * BEAT
    location = None

    def paint(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        season = self.season
        paint_curtain_call(painter, rect, season.skater, season.hosts, seconds)
        upright = is_upright(rect)
        title = QRectF(60, 215, 960, 280) if upright else QRectF(100, 50, 1720, 230)
        foot = QRectF(60, 500 if upright else 895, rect.width() - 120, 84)
        with slapped(painter, title, seconds, -2):
            letter(painter, title.translated(10, 10), film_title(season), 130, PINK)
            letter(painter, title, film_title(season), 130)
        letter(painter, foot, tally(season), 52, SUN, Face.MARKER)
        letter(painter, foot.translated(0, 75), f"Played with {GAME}", 38, BONE, Face.BOLD)
