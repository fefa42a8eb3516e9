"""The table of Ouroboros d12: the scene, the desk, the dice, the journal and the party."""

from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.ouroboros import cards
from osrad_desktop.art.ouroboros.scene import paint_stamp
from osrad_desktop.engine.flow import Beat
from osrad_desktop.engine.ouroboros import creation, exploring, montage
from osrad_desktop.engine.ouroboros.ending import EndAdventure, is_over
from osrad_desktop.engine.ouroboros.results import on_offer
from osrad_desktop.engine.ouroboros.state import Adventure
from osrad_desktop.engine.ouroboros.testing import PickDie, RollTrial
from osrad_desktop.engine.ouroboros.wounds import LastWords
from osrad_desktop.engine.referee import why_not_now
from osrad_desktop.play.lines import Line, Weight
from osrad_desktop.play.referee import RefereedGame
from osrad_desktop.play.table import Table
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Cue, Noise, Script
from osrad_desktop.ui.ouroboros import making, stage, testing
from osrad_desktop.ui.ouroboros.desk import Desk
from osrad_desktop.ui.ouroboros.ending import Epitaph
from osrad_desktop.ui.ouroboros.exploring import Exploring
from osrad_desktop.ui.ouroboros.field import FieldDesk, compose_field
from osrad_desktop.ui.ouroboros.fighting import fight_desk
from osrad_desktop.ui.ouroboros.gathering import Gathering
from osrad_desktop.ui.ouroboros.ledger import Ledger
from osrad_desktop.ui.ouroboros.montage import Camping, Gaining, Losing
from osrad_desktop.ui.ouroboros.news import News, news_of
from osrad_desktop.ui.ouroboros.results import OFFERS
from osrad_desktop.ui.ouroboros.strip import PartyStrip
from osrad_desktop.ui.ouroboros.table_roll import TableRoll
from osrad_desktop.ui.referee.places import DESK, SCENE
from osrad_desktop.ui.referee.screen import RefereeScreen
from osrad_desktop.ui.referee.tableau import Tableau

_DESKS: dict[type, type[Desk]] = {
    creation.RollStats: making.RollingUp,
    creation.RollWhole: making.RollingUp,
    creation.RollWealth: making.RollingUp,
    creation.OfferShare: making.Sharing,
    creation.NameAdvantage: making.Learning,
    creation.LevelUp: making.Levelling,
    RollTrial: testing.Testing,
    PickDie: testing.Picking,
    montage.NameGain: Gaining,
    montage.PickLoss: Losing,
    LastWords: testing.Declaring,
}


def _desk_for(state: Adventure) -> type[Desk]:
    if not state.idle:
        return _DESKS.get(type(state.prompt), TableRoll)
    if state.fight:
        return fight_desk(state)
    if is_over(state):
        return Epitaph
    if find := on_offer(state):
        return OFFERS[find]
    if state.healing_due and state.party:
        return Camping
    return Exploring if state.party else making.Naming


class OuroborosScreen(RefereeScreen[Adventure]):
    def __init__(self, ui: Shell, game: RefereedGame[Adventure], table: Table[Adventure]) -> None:
        super().__init__(ui, game, table)
        self.desk = _desk_for(self.shown)(self)
        self._asked = self.shown
        self.strip = PartyStrip(self)
        self._news: News | None = None
        self._progress = 1.0
        if isinstance(self.desk, Exploring) and (naming := making.Naming(self)).name.text:
            self.desk = naming

    def turn_to(self, desk: Desk | None) -> None:
        self.desk = desk or _desk_for(self.shown)(self)
        self.ui.refresh()

    def own_commands(self) -> tuple[Command, ...]:
        state = self.table.state
        end = EndAdventure()
        return (
            Command("The ledger", lambda: self.turn_to(Ledger(self)), "" if state.fight else "B", why_not_now(state)),
            Command("End the adventure", lambda: self.send(end), why_not=end.why_not(state)),
        )

    def worth_the_top_bar(self, line: Line) -> bool:
        """The bar counts the moments already, and the heading of each would hide the blow that ended the last."""
        fight = self.shown.fight
        return not (fight and fight.moment > 1 and line.weight is Weight.HEADING)

    def tableau(self) -> Tableau:
        return stage.tableau_of(self.shown)

    def follow(self) -> None:
        state = self.shown
        before = self._asked
        self._asked = self.shown
        self._news = None
        same_question = state.prompt == before.prompt and _desk_for(state) is _desk_for(before)
        if isinstance(self.desk, FieldDesk) and self.desk.stays and state.idle and state.fight:
            return
        if isinstance(self.desk, Gathering) and state.idle and state.room.items:
            return
        unchanged = (state.party, state.place, state.fight) == (before.party, before.place, before.fight)
        if not same_question or not (unchanged or type(self.desk) is _desk_for(state)):
            self.desk = _desk_for(state)(self)
        self.strip.follow()

    def show(self, beat: Beat[Adventure]) -> Script:
        if isinstance(beat.event, montage.MontageBegan):
            self.desk = Exploring(self)
        if self.ui.overlay:
            self.ui.sounds.play("snap")
        elif news := news_of(beat.event):
            self._news = news
            self._progress = 0
            yield Cue(0.22, self._slap, (Noise(0, news.sound),))
            yield Cue(2.0 if isinstance(beat.event, creation.Joined) else 0.8)
            self._news = None
        elif isinstance(beat.event, exploring.Encountered | exploring.Depleted):
            yield Cue(0.5, noises=(Noise(0, "snap"),))

    def compose_table(self) -> None:
        ui = self.ui
        state = self.shown
        if not self.desk.owns_scene:
            ui.picture(SCENE, *self.tableau().backdrop, solid=True)
        if self.desk.owns_action:
            self.desk.compose_action()
        elif state.fight:
            self._fight()
        else:
            stage.compose_figures(self)
            stage.compose_small_map(self, with_key=isinstance(self.desk, Exploring))
        # While events play, the state has no agenda and so nothing to ask.
        if state.agenda:
            self.desk.compose()
        elif self.lines and not self.tray.out:
            ui.paragraph(DESK, self.lines[-1].text, 36, align=CENTRE)
        self.strip.compose()
        for who, (x, y, _, _) in self.strip.seats.items():
            self._blow(who, (x, y - 50, 140, 140))
        if self.tray.out:
            self.tray.compose(self.desk.felt)
        else:
            self.tray.put_away()
        if news := self._news:
            says = f"{news.word}: {news.detail}"
            ui.picture(
                self.desk.stamp or (610, 130 if state.fight else 270, 700, 300),
                paint_stamp,
                news.word,
                news.detail,
                news.colour,
                self._progress,
                says=says,
            )

    def _slap(self, progress: float) -> None:
        self._progress = progress
        self.ui.refresh()

    def _fight(self) -> None:
        for who, rect in compose_field(self.ui, self.shown, self.desk).places.items():
            self._blow(who, rect)

    def _blow(self, who: int, rect: Rect) -> None:
        if self._news and self._news.struck == who:
            self.ui.picture(rect, cards.paint_blow, self._news.blocked, self._progress)
