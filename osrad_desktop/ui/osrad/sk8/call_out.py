"""The last nightfall of a season's weekend: a host who has not come yet comes now."""

from collections.abc import Callable

from osrad_desktop.art.draw import LEFT
from osrad_desktop.art.osrad.panels.versus import paint_face, paint_shout, paint_tidings
from osrad_desktop.art.osrad.panels.versus_ends import paint_limelight
from osrad_desktop.art.theme import BONE, LEGEND, SUN, VIOLET, Face
from osrad_desktop.engine.flow import Beat
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.season.call_out import HostCalledOut
from osrad_desktop.engine.osrad.state import FULL_CLOCK, Weekend
from osrad_desktop.play.osrad.broadcast import QuoteShown, Report
from osrad_desktop.ui.kit.handset import Note
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.kit.sheet import WHOLE
from osrad_desktop.ui.osrad.sk8.versus import skyline
from osrad_desktop.ui.osrad.turn.call_cards import HAND
from osrad_desktop.ui.osrad.turn.stage import Stage

_FACE: Rect = (1290, 150, 580, 552)
_WHEN: Rect = (60, 230, 1200, 60)
_NAME: Rect = (60, 300, 1200, 130)
_CALL: Rect = (60, 430, 1200, 130)
_HEADING = "Nobody goes home yet"
_TERMS = "One game of S.K.8., right here, with your GNAR refilled. Win it for a star."


class CallOutStage(Stage):
    carry_on = "Step up"

    def daylight(self) -> int:
        return FULL_CLOCK

    def rider(self) -> Legend:
        return self.state.season_try.fixture.host

    def report(self, shown: Weekend) -> Report:
        return super().report(shown)._replace(headline="calls you out", on_table=QuoteShown(_HEADING, guard=False))

    def in_sight(self) -> tuple[Note]:
        return (Note(_TERMS),)

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        reveal()
        if isinstance(beat.event, HostCalledOut):
            yield self.hold("whistle")

    def backdrop(self) -> None:
        self.ui.picture(WHOLE, paint_limelight, skyline(self.state), VIOLET, 0.82, False, solid=True)

    def compose(self) -> None:
        ui = self.ui
        host = self.rider()
        ui.picture(_FACE, paint_face, host, LEGEND, None)
        ui.picture(_WHEN, paint_shout, "The last nightfall", 44, SUN, Face.MARKER, LEFT)
        ui.picture(_NAME, paint_shout, host.name, 104, LEGEND, Face.HEADING, LEFT, says=f"{host.name} calls you out")
        ui.picture(_CALL, paint_shout, "calls you out", 104, BONE, Face.HEADING, LEFT)
        ui.picture(HAND, paint_tidings, _HEADING, _TERMS, SUN, says=_TERMS)
