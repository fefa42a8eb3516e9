"""The two ends of a pickup game: squaring up at the spot, and the result, which leads to another."""

from functools import partial

from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.panels.versus import paint_face, paint_shout, paint_tidings
from osrad_desktop.art.theme import BONE, LEGEND, SUN, Face
from osrad_desktop.engine.flow import Yes
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Handset
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.osrad.ending.posting import recap_command
from osrad_desktop.ui.osrad.sk8.pickup import call_out, open_pickup
from osrad_desktop.ui.osrad.sk8.result import ResultStage
from osrad_desktop.ui.osrad.sk8.versus import arena
from osrad_desktop.ui.osrad.turn.call_cards import HAND
from osrad_desktop.ui.osrad.turn.stage import UNDER_LEFT, UNDER_RIGHT, Stage

_OURS: Rect = (130, 130, 460, 440)
_THEIRS: Rect = (1330, 130, 460, 440)
_OUR_NAME: Rect = (24, 580, 672, 110)
_THEIR_NAME: Rect = (1224, 580, 672, 110)
_RECAP: Rect = (1440, 10, 240, 56)
_VERSUS: Rect = (710, 240, 500, 240)


class SquareUpStage(Stage):
    def backdrop(self) -> None:
        arena(self.ui, self.state, 0)

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        legend = state.pickup
        assert legend
        sides = (state.skaters[0].profile, colour_of(0), _OURS, _OUR_NAME), (legend, LEGEND, _THEIRS, _THEIR_NAME)
        for who, colour, face, name in sides:
            ui.picture(face, paint_face, who, colour, None)
            ui.picture(name, paint_shout, who.name, 76, BONE, Face.MARKER, CENTRE, says=who.name)
        ui.picture(_VERSUS, paint_shout, "VS", 200, SUN, Face.HEADING, CENTRE)
        heading = f"Meet at {state.spot.name}"
        features = dict.fromkeys(state.spot.feature(index).name for index in range(len(state.spot.areas)))
        words = f"{', '.join(features)}."
        ui.picture(HAND, paint_tidings, heading, words, SUN, says=f"{heading}. {words}")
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
        self.small(_RECAP, recap_command(ui, self.presenter.table.game.id))
