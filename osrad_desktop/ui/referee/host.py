"""What the parts of a refereed game's screen may ask of it."""

from typing import Any, Protocol

from osrad_desktop.engine.flow import Answer
from osrad_desktop.play.lines import Line
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.referee.tableau import Tableau
from osrad_desktop.ui.referee.tray import Tray


class Host(Protocol):
    ui: Shell
    presenter: Presenter[Any]
    tray: Tray
    lines: list[Line]

    def send(self, answer: Answer, *used: Draft) -> bool: ...
    def tableau(self) -> Tableau: ...
    def roll_button(self) -> None: ...
