"""As much of the play screen as a handset is made from."""

from typing import Protocol

from osrad_desktop.engine.osrad.state import Rider, Weekend
from osrad_desktop.play.table import Table
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.osrad.turn.crew_talk import CrewTalk
from osrad_desktop.ui.osrad.turn.stage import Stage


class WeekendScreen(Protocol):
    ui: Shell
    table: Table[Weekend]
    presenter: Presenter[Weekend]
    shown: Weekend
    stage: Stage | None
    talk: CrewTalk
    fallen: tuple[Rider, str] | None
