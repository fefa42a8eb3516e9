"""Which Local Legend steps up."""

from functools import partial

from osrad_desktop.art.osrad.panels.cards import paint_local_card
from osrad_desktop.engine.osrad.challenge import PickLegend, why_not_legend
from osrad_desktop.engine.osrad.legend import LOCALS, Legend
from osrad_desktop.ui.kit.sheet import grid
from osrad_desktop.ui.osrad.turn.stage import FLOOR, Stage


class ChallengerStage(Stage):
    def compose(self) -> None:
        self.title("A Local Legend steps up. Who?")
        for number, rect in zip(range(1, len(LOCALS) + 1), grid(FLOOR, 4, 2), strict=True):
            legend = Legend(number)
            pick = partial(self.send, PickLegend(number))
            why_not = why_not_legend(self.state, number)
            self.ui.button(
                rect,
                legend.name,
                pick,
                paint_local_card,
                legend,
                legend.local.about,
                key=str(number),
                why_not=why_not,
                hint=legend.local.about if self.ui.tv else "",
            )
        self.side(
            "The Legend track is at 6", "Word has spread, and someone wants a game of S.K.8. Roll to see who, or pick."
        )
        self.main("Roll the d8", partial(self.send, PickLegend()))
