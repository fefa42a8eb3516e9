"""A Local Legend arrives: their signature trick, and then who they are."""

from collections.abc import Callable

from osrad_desktop.art.draw import LEFT
from osrad_desktop.art.osrad.panels.versus import paint_face, paint_shout, paint_taunt, paint_tidings
from osrad_desktop.art.osrad.panels.versus_ends import legend_stats, paint_limelight, paint_signature, paint_stat
from osrad_desktop.art.osrad.show.casting import course_of, crew_of
from osrad_desktop.art.osrad.show.scene import TrickScene
from osrad_desktop.art.osrad.show.shot import direct
from osrad_desktop.art.osrad.tricks.run import Leg, Run, RunEnding
from osrad_desktop.art.theme import BONE, DANGER, LEGEND, SUN, Face
from osrad_desktop.engine.flow import Beat
from osrad_desktop.engine.osrad.legend import Legend, signature_trick
from osrad_desktop.engine.osrad.legend_call import legends_feature
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.broadcast import QuoteShown, Report
from osrad_desktop.play.osrad.standing import sk8_rules
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.kit.sheet import WHOLE, columns
from osrad_desktop.ui.osrad.sk8.versus import quoted, skyline, taunt_at
from osrad_desktop.ui.osrad.turn.call_cards import HAND
from osrad_desktop.ui.osrad.turn.close_up import Shot
from osrad_desktop.ui.osrad.turn.stage import Stage, street_now

_FACE: Rect = (24, 114, 580, 552)
_BILLING: Rect = (630, 120, 1260, 52)
_NAME: Rect = (630, 172, 1266, 124)
_TAUNT: Rect = (630, 300, 1260, 200)
_STATS = columns((640, 524, 480, 132), 3, 14)
_SIGNATURE: Rect = (1140, 524, 756, 132)
_ABOUT: Rect = (24, 686, 1872, 54)


class EntranceStage(Stage):
    carry_on = "Game on"
    may_concede = True
    _said = ""

    @property
    def _legend(self) -> Legend:
        return self.state.game.legend

    @property
    def _headline(self) -> str:
        return "is back" if self._legend.hostile else "steps up"

    def follow(self, state: Weekend) -> None:
        """It shows the game as it stood when this went up."""

    def rider(self) -> Legend:
        return self._legend

    def report(self, shown: Weekend) -> Report:
        return super().report(shown)._replace(headline=self._headline, on_table=QuoteShown(self._said, guard=False))

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        reveal()
        self._said = quoted(taunt_at(self.presenter.table, beat.state, beat.event))
        yield from self.show(self._signature_shot, lambda: None)
        yield self.hold("sting")

    def _signature_shot(self) -> Shot:
        state = self.state
        legend = self._legend
        trick = signature_trick(legend)
        feature = legends_feature(state.spot)
        leg = Leg(trick, state.book.moves(trick), state.spot.feature(feature))
        scene = TrickScene(
            Run(legend, LEGEND.name(), (leg,), RunEnding.LANDED),
            course_of(street_now(state, state.spot, state.daylight), [feature]),
            verdict=legend.name,
            slate="Signature trick",
            crew=crew_of(state, legend),
        )
        return Shot(direct(scene, slow=True))

    def backdrop(self) -> None:
        colour = DANGER if self._legend.hostile else LEGEND
        self.ui.picture(WHOLE, paint_limelight, skyline(self.state), colour, 0.16, False, solid=True)

    def compose(self) -> None:
        ui = self.ui
        legend = self._legend
        billing = f"Back, and Hostile: +{legend.grudge} TECH" if legend.hostile else "A Local Legend steps up"
        ui.picture(_FACE, paint_face, legend, LEGEND, None)
        ui.picture(_BILLING, paint_shout, billing, 40, SUN, Face.HEADING, LEFT, says=billing)
        says = f"{legend.name} {self._headline}"
        ui.picture(_NAME, paint_shout, legend.name, 110, BONE, Face.HEADING, LEFT, says=says)
        ui.picture(_TAUNT, paint_taunt, self._said, 58, LEFT, says=self._said)
        for rect, (stat, value) in zip(_STATS, legend_stats(legend).items(), strict=True):
            ui.picture(rect, paint_stat, stat, value, says=f"{stat} {value}")
        trick = signature_trick(legend)
        dice = self.state.book.sequence(trick)
        ui.picture(_SIGNATURE, paint_signature, trick.name, dice, says=f"Signature trick: {trick.name}")
        ui.label(_ABOUT, legend.local.about, 32)
        rules = sk8_rules(self.state)
        ui.picture(HAND, paint_tidings, "A game of S.K.8.", rules, SUN, says=rules)
