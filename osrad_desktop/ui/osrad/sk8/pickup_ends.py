"""The two ends of a pickup game: squaring up at the spot, and the result, which leads to another."""

from functools import partial

from osrad_desktop.art.osrad.panels.versus import paint_tidings
from osrad_desktop.art.theme import SUN
from osrad_desktop.engine.flow import Yes
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Handset
from osrad_desktop.ui.osrad.sk8.pickup import call_out, open_pickup
from osrad_desktop.ui.osrad.sk8.result import ResultStage
from osrad_desktop.ui.osrad.turn.stage import FLOOR, UNDER_LEFT, UNDER_RIGHT, Stage


class SquareUpStage(Stage):
    def compose(self) -> None:
        state = self.state
        assert state.pickup
        heading = f"{state.pickup.name} names the spot"
        features = ", ".join(state.spot.feature(index).name for index in range(len(state.spot.areas)))
        words = f"{state.spot.name}: {features}."
        self.title(f"{state.skaters[0].name} against {state.pickup.name}")
        self.ui.picture(FLOOR, paint_tidings, heading, words, SUN, says=f"{heading}. {words}")
        self.main("Square up", partial(self.send, Yes()))

    def handset(self, seat: int) -> Handset | None:
        return self.put_to(seat, "Ready?", *self.declared.all())


class PickupResultStage(ResultStage):
    def ask(self, state: Weekend) -> None:
        super().ask(state)
        self._heading = f"{state.game.legend.name} is beaten" if self._won else "Beaten"
        self._words = "Go again at another spot, or call out somebody else."

    def compose(self) -> None:
        super().compose()
        ui = self.ui
        rematch = partial(call_out, ui, self.state.skaters[0].profile, self.state.game.legend)
        self.main("Rematch", partial(ui.attempt, rematch))
        self.small(UNDER_LEFT, Command("Legends", partial(open_pickup, ui), "A"))
        self.small(UNDER_RIGHT, Command("Home", ui.navigation.home))
