"""Which Local Legend steps up."""

from functools import partial

from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.osrad.panels.versus import paint_shout, paint_tidings
from osrad_desktop.art.osrad.panels.versus_ends import paint_challenger, paint_limelight
from osrad_desktop.art.theme import BONE, LEGEND, VIOLET, Face
from osrad_desktop.engine.osrad.challenge import PickLegend, why_not_legend
from osrad_desktop.engine.osrad.legend import LOCALS, Legend
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.broadcast import QuoteShown, Report
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Handset
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import WHOLE, equal_cells
from osrad_desktop.ui.osrad.sk8.versus import skyline
from osrad_desktop.ui.osrad.turn.call_cards import HAND
from osrad_desktop.ui.osrad.turn.stage import Stage

_HEADLINE: Rect = (24, 114, 1872, 92)
_ROSTER = equal_cells((24, 214, 1872, 522), 4, 2)
_QUESTION = "A Local Legend steps up. Who?"
_WATCHED = "Someone has been watching"


class ChallengerStage(Stage):
    def report(self, shown: Weekend) -> Report:
        return super().report(shown)._replace(headline="A Local Legend", on_table=QuoteShown(_WATCHED, guard=False))

    def backdrop(self) -> None:
        self.ui.picture(WHOLE, paint_limelight, skyline(self.state), VIOLET, 0.5, False, solid=True)

    def compose(self) -> None:
        ui = self.ui
        ui.picture(_HEADLINE, paint_shout, _QUESTION, 72, BONE, Face.HEADING, CENTRE, says=_QUESTION)
        for number, rect in zip(range(1, len(LOCALS) + 1), _ROSTER, strict=True):
            legend = Legend(number)
            pick = partial(self.send, PickLegend(number))
            command = Command(legend.name, pick, str(number), why_not_legend(self.state, number), legend.local.about)
            ui.press(rect, command, paint_challenger, legend)
        if self.table_rests:
            self.table_dice()
        else:
            words = "The Legend track is at 6, and they want a game of S.K.8. Roll to see who it is, or pick."
            ui.picture(HAND, paint_tidings, _WATCHED, words, LEGEND, says=words)
        self.main("Roll the d8", partial(self.send, PickLegend()))

    def handset(self, seat: int) -> Handset | None:
        return self.put_to(seat, _QUESTION, *self.declared.all())
