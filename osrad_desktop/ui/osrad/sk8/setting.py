"""A skater sets a trick: the call's cards and choice, under the versus screen."""

from functools import partial

from osrad_desktop.art.draw import RIGHT
from osrad_desktop.art.osrad.panels.bet_card import paint_way_on
from osrad_desktop.art.osrad.panels.versus import paint_arrow
from osrad_desktop.art.theme import SUN, Face
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.broadcast import Report
from osrad_desktop.play.osrad.sk8_words import about_setting, cost_of_a_miss
from osrad_desktop.play.osrad.suggest import open_features
from osrad_desktop.ui.app.menu import Confirm
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.osrad.sk8 import versus
from osrad_desktop.ui.osrad.turn.call import CallStage, Notes
from osrad_desktop.ui.osrad.turn.stage import MAIN

_PREVIOUS: Rect = (596, 572, 76, 92)
_NEXT: Rect = (1248, 572, 76, 92)
_RULE: Rect = (1440, 678, 456, 72)


class SetStage(CallStage):
    notes = Notes(
        said=(592, 504, 736, 58), advice=(400, 240, 620, 0), show_me=(400, 434, 184, 54), sums=(592, 240, 900, 244)
    )
    pass_label = "Give up"

    def ask(self, state: Weekend) -> None:
        super().ask(state)
        self._taunt = versus.taunt_at(self.presenter.table, state)

    def report(self, shown: Weekend) -> Report:
        return super().report(shown)._replace(headline="Sets the trick")

    def backdrop(self) -> None:
        versus.arena(self.ui, self.state, self.seat)

    def scene(self) -> None:
        ui = self.ui
        state = self.state
        versus.feature_in_play(ui, state, self.seat, self.choice.feature)
        # The notes take the room that the taunt and the others' faces have.
        said = "" if self._wants_sums else self._taunt
        noted = self._wants_sums or self._wants_advice or ui.preferences.advice
        versus.both_sides(ui, state, versus.Standoff(self.seat, said, we_do="sets"), with_mates=not noted)
        why_not = None if len(open_features(state, self.seat)) > 1 else "No other feature is open to you."
        for rect, way, step in zip((_PREVIOUS, _NEXT), (-1, 1), self.feature_steps(), strict=True):
            ui.press(rect, step._replace(why_not=why_not, hint=f"{step.label} ({step.key})"), paint_arrow, way)
        ui.paragraph(_RULE, self.stake(), 28, SUN, Face.TEXT, RIGHT)

    def stake(self) -> str:
        return about_setting(self.state)

    def send_button(self) -> None:
        cost = cost_of_a_miss(self.state, self.seat)
        command = Command(
            "Set it", self.send_call, "Space", self.choice.why_not, says=f"Set it. {cost}", seat=self.seat
        )
        self.ui.press(MAIN, command, paint_way_on, cost, self.colour())

    def pass_up(self) -> None:
        if not self.state.game.quick:
            super().pass_up()
            return
        give_up = partial(CallStage.pass_up, self)
        self.ui.open(Confirm(self.ui, "Give up the set?", "It costs you a letter.", "Give up", give_up))
