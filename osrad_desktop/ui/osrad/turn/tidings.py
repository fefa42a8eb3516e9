"""What the fanfare says of a goal, of the host's clip and of a personal best."""

from PySide6.QtCore import QRectF

from osrad_desktop.art.osrad.panels.season_strip import paint_token, star_place
from osrad_desktop.art.osrad.panels.star import paint_star
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.theme import LEGEND, SUN, TEAL
from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.engine.osrad.season.goals import GoalMet
from osrad_desktop.engine.osrad.season.host import HostFilmed
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.personal_bests import NewBest
from osrad_desktop.ui.kit.sheet import Sheet
from osrad_desktop.ui.osrad.turn.fanfare import Tidings
from osrad_desktop.ui.osrad.turn.season_strip import HOST, goal_places


def of_the_season(ui: Sheet, event: Event, state: Weekend) -> Tidings | None:
    if not (outing := state.outing):
        return None
    if isinstance(event, GoalMet):
        home = star_place(ui.area(goal_places(outing.fixture.goals)[event.index]))
        return Tidings("Goal met!", event.goal, SUN, paint_star, (True,), "roar", 1.5, home, event.index)
    if isinstance(event, HostFilmed) and event.clip and event.kept:
        host = outing.fixture.host
        card = ui.area(HOST)
        face = QRectF(card.x() + 10, card.y() + 8, 60, 60)
        heading = f"{host.name} films {event.clip.points}"
        trick = sentence(event.clip.name)
        return Tidings(heading, trick, LEGEND, paint_portrait, (host, LEGEND), "pop", 1.3, face, fleeting=True)
    return None


def of_a_best(best: NewBest, state: Weekend) -> Tidings:
    heading = "Personal best!" if len(state.skaters) == 1 else f"{best.name}: personal best!"
    return Tidings(heading, best.words, TEAL, paint_token, (TEAL,), "cheer", 2.2)
