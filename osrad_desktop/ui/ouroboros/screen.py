"""The table of Ouroboros d12: the scene, the desk, the dice, the journal and the party."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.ouroboros import cards
from osrad_desktop.art.ouroboros.land import FAIR
from osrad_desktop.art.ouroboros.scene import paint_scene, paint_stamp
from osrad_desktop.engine.flow import Beat
from osrad_desktop.engine.ouroboros import creation, exploring, montage
from osrad_desktop.engine.ouroboros.character import Character, Health, Stat
from osrad_desktop.engine.ouroboros.state import MOST_CHARACTERS, Adventure
from osrad_desktop.engine.ouroboros.testing import PickDie, RollTrial, Try
from osrad_desktop.engine.ouroboros.wounds import LastWords
from osrad_desktop.engine.referee import why_not_now
from osrad_desktop.play.ouroboros.flavour import STATS
from osrad_desktop.play.referee import RefereedGame
from osrad_desktop.play.table import Table
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Cue, Noise, Script
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.ouroboros import making, testing
from osrad_desktop.ui.ouroboros.desk import Desk
from osrad_desktop.ui.ouroboros.exploring import Exploring, TableRoll
from osrad_desktop.ui.ouroboros.field import FieldDesk, compose_field
from osrad_desktop.ui.ouroboros.fighting import fight_desk
from osrad_desktop.ui.ouroboros.news import News, news_of
from osrad_desktop.ui.ouroboros.sheet import CharacterSheet
from osrad_desktop.ui.referee.places import DESK, SCENE, STRIP
from osrad_desktop.ui.referee.screen import RefereeScreen

_DESKS: dict[type, type[Desk]] = {
    creation.RollStats: making.RollingUp,
    creation.RollWealth: making.RollingUp,
    creation.OfferShare: making.Sharing,
    creation.NameAdvantage: making.Learning,
    creation.LevelUp: making.Levelling,
    RollTrial: testing.Testing,
    PickDie: testing.Picking,
    LastWords: testing.Declaring,
}


def _desk_for(state: Adventure) -> type[Desk]:
    if not state.idle:
        return _DESKS.get(type(state.prompt), TableRoll)
    if state.fight:
        return fight_desk(state)
    return Exploring if state.party else making.Naming


class OuroborosScreen(RefereeScreen[Adventure]):
    def __init__(self, ui: Shell, game: RefereedGame[Adventure], table: Table[Adventure]) -> None:
        super().__init__(ui, game, table)
        self.desk = _desk_for(self.shown)(self)
        self._asked = self.shown
        self._sheet: CharacterSheet | None = None
        self._news: News | None = None
        self._progress = 1.0
        if isinstance(self.desk, Exploring) and (naming := making.Naming(self)).name.text:
            self.desk = naming

    def turn_to(self, desk: Desk | None) -> None:
        self.desk = desk or _desk_for(self.shown)(self)
        self.ui.refresh()

    def follow(self) -> None:
        state = self.shown
        before = self._asked
        self._asked = self.shown
        self._news = None
        same_question = state.prompt == before.prompt
        if isinstance(self.desk, FieldDesk) and self.desk.stays and state.idle and state.fight:
            return
        unchanged = (state.party, state.place, state.fight) == (before.party, before.place, before.fight)
        if not same_question or not (unchanged or type(self.desk) is _desk_for(state)):
            self.desk = _desk_for(state)(self)
        if state.idle and self._sheet and self._sheet.after_a_roll:
            self._sheet.after_a_roll = False
            self.ui.open(self._sheet)

    def show(self, beat: Beat[Adventure]) -> Script:
        if isinstance(beat.event, montage.MontageBegan):
            self.desk = Exploring(self)
        if self.ui.overlay:
            self.ui.sounds.play("snap")
        elif news := news_of(beat.event):
            self._news = news
            self._progress = 0
            yield Cue(0.22, self._slap, (Noise(0, news.sound),))
            yield Cue(0.8)
            self._news = None
        elif isinstance(beat.event, exploring.Encountered | exploring.Depleted):
            yield Cue(0.5, noises=(Noise(0, "snap"),))

    def compose_table(self) -> None:
        ui = self.ui
        state = self.shown
        if not self.desk.owns_scene:
            self._scenery()
        if self.desk.owns_action:
            self.desk.compose_action()
        elif state.fight:
            self._fight()
        # While events play, the state has no agenda and so nothing to ask.
        if state.agenda:
            self.desk.compose()
        elif self.lines and not self.tray.rests:
            ui.paragraph(DESK, self.lines[-1].text, 36, align=CENTRE)
        self._party()
        if self.tray.roll or (self.tray.rests and not state.agenda):
            self.tray.compose(self.desk.felt)
        if news := self._news:
            says = f"{news.word}: {news.detail}"
            ui.picture(
                (610, 270, 700, 300), paint_stamp, news.word, news.detail, news.colour, self._progress, says=says
            )

    def _slap(self, progress: float) -> None:
        self._progress = progress
        self.ui.refresh()

    def _scenery(self) -> None:
        ui = self.ui
        state = self.shown
        attitude = self.shown.attitude
        found = None if state.fight else state.found
        friendly = bool(attitude and attitude.friendly)
        ui.picture(SCENE, paint_scene, state.weather or FAIR, state.place, found, friendly)

    def _fight(self) -> None:
        for who, rect in compose_field(self.ui, self.shown, self.desk).places.items():
            self._blow(who, rect)

    def _party(self) -> None:
        state = self.shown
        places = columns(STRIP, max(4, min(MOST_CHARACTERS, len(state.party) + 1)), 12)
        for number, (one, rect) in enumerate(zip(state.party, places, strict=False), start=1):
            self._card(one, rect, f"Ctrl+{number}")
        for rect in places[len(state.party) + bool(state.party or state.recruit) :]:
            self.ui.picture(rect, cards.paint_empty_seat)
        if state.recruit:
            self.ui.picture(places[len(state.party)], cards.paint_character, controls.Look(""), state.recruit, True)
        elif 0 < len(state.party) < MOST_CHARACTERS:
            label = "New character"
            why_not = why_not_now(state)
            self.ui.button(places[len(state.party)], label, self._recruit, key="C", why_not=why_not)

    def _card(self, one: Character, rect: Rect, key: str) -> None:
        ui = self.ui
        state = self.shown
        x, y, width, _ = rect
        trial = state.prompt.trial if isinstance(state.prompt, RollTrial | PickDie) else None
        testing_now = trial.stat if trial and trial.who == one.id else None
        says = f"{one.name}’s sheet: level {one.level}, {one.health}, {one.blocks_left} of {one.blocks} blocks"
        press = partial(self._open_sheet, one.id)
        ui.button(rect, one.name, press, cards.paint_character, one, key=key, chosen=bool(testing_now), says=says)
        for stat, room in zip(Stat, columns((x + 12, y + 132, width - 24, 68), 3, 8), strict=True):
            if one.health is not Health.DEAD:
                test = Try(one.id, stat)
                value = one.stats[stat.place]
                ui.button(
                    room,
                    f"Test {one.name}’s {stat}: {value}",
                    partial(self.send, test),
                    cards.paint_stat,
                    stat.value,
                    value,
                    why_not=test.why_not(state),
                    chosen=stat is testing_now,
                    hint="Test {}, for {}.".format(*STATS[stat]),
                )
        self._blow(one.id, (x, y - 10, 140, 160))

    def _blow(self, who: int, rect: Rect) -> None:
        if self._news and self._news.struck == who:
            self.ui.picture(rect, cards.paint_blow, self._news.blocked, self._progress)

    def _recruit(self) -> None:
        self.turn_to(making.Naming(self))

    def _open_sheet(self, who: int) -> None:
        if why_not := why_not_now(self.shown):
            self.ui.tell(why_not)
        else:
            self._sheet = CharacterSheet(self, who)
            self.ui.open(self._sheet)
