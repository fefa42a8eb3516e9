"""The play screen: it puts the right stage up for each prompt and event, and keeps the surround in step."""

from functools import cached_property, partial
from itertools import chain
from typing import TYPE_CHECKING

from osrad_desktop.art import controls
from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.panels.call_scene import paint_tool
from osrad_desktop.engine.flow import Action, Aside, Beat, Event
from osrad_desktop.engine.osrad import attempt, building, rounds
from osrad_desktop.engine.osrad.clocks import Clock, Ticked
from osrad_desktop.engine.osrad.gnar import ShrugOff
from osrad_desktop.engine.osrad.guesses import GuessesSettled
from osrad_desktop.engine.osrad.kudos import Celebrate
from osrad_desktop.engine.osrad.line import RolledAway
from osrad_desktop.engine.osrad.season.goals import GoalMet
from osrad_desktop.engine.osrad.season.host import HostFilmed
from osrad_desktop.engine.osrad.state import Rider, Weekend
from osrad_desktop.engine.osrad.weekend import LastPart, ShowPart
from osrad_desktop.play.alerts import Alert
from osrad_desktop.play.lines import Line, Weight
from osrad_desktop.play.osrad import words
from osrad_desktop.play.osrad.medals import next_medal
from osrad_desktop.play.pages import Page
from osrad_desktop.play.table import Table
from osrad_desktop.ui.app.game_screen import GameScreen
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Handset, Seat
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import LiveMoment
from osrad_desktop.ui.kit.motion import Cue, Script
from osrad_desktop.ui.kit.pan import DOWN, ONWARD, Way
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.ending import look_back
from osrad_desktop.ui.osrad.narration import narration
from osrad_desktop.ui.osrad.past import readable_log
from osrad_desktop.ui.osrad.phones.declared import Declared
from osrad_desktop.ui.osrad.seating import seats_of
from osrad_desktop.ui.osrad.stream.replay import LastAttempt
from osrad_desktop.ui.osrad.turn import chat_panel, crew_actions, surround, tidings
from osrad_desktop.ui.osrad.turn.arrival import OldFame
from osrad_desktop.ui.osrad.turn.attempt import AttemptStage
from osrad_desktop.ui.osrad.turn.bulletin import Bulletin
from osrad_desktop.ui.osrad.turn.camera_crew import CameraCrew
from osrad_desktop.ui.osrad.turn.chat_line import ChatLine
from osrad_desktop.ui.osrad.turn.crew_strip import crew_strip, medal_card
from osrad_desktop.ui.osrad.turn.crew_talk import CrewTalk
from osrad_desktop.ui.osrad.turn.fanfare import Fanfare
from osrad_desktop.ui.osrad.turn.guide import Guide
from osrad_desktop.ui.osrad.turn.news import NewsStage
from osrad_desktop.ui.osrad.turn.play_menu import PlayMenu
from osrad_desktop.ui.osrad.turn.real_dice import RealDiceStage
from osrad_desktop.ui.osrad.turn.record_watch import RecordWatch
from osrad_desktop.ui.osrad.turn.season_strip import season_strip
from osrad_desktop.ui.osrad.turn.seat_change import SeatChange
from osrad_desktop.ui.osrad.turn.shooting import roll_away_shot, scenery_jobs
from osrad_desktop.ui.osrad.turn.stage import MAIN, Stage
from osrad_desktop.ui.osrad.turn.stages import stage_asking, stage_for
from osrad_desktop.ui.osrad.turn.telling_card import TellingCard

if TYPE_CHECKING:
    from osrad_desktop.ui.osrad.phones.handsets import Handsets

# A widget of its own, so that the first frame of a throw does not restack all that lies over the stage's main button.
_cue_button = partial(controls.big_button)

_SKIP: Rect = (1690, 1010, 206, 52)
_MENU_IN_A_SHOT: Rect = (1500, 1010, 178, 52)


class PlayScreen(GameScreen[Weekend]):
    def __init__(self, ui: Shell, table: Table[Weekend]) -> None:
        super().__init__(ui, table)
        self.stage: Stage | None = None
        self.news: list[Line] = []
        self.ticks: dict[Clock, Ticked] = {}
        self._last_attempt: LastAttempt | None = None
        # Who has just come off, and that in words.
        self.fallen: tuple[Rider, str] | None = None
        self._stale = False
        self._guide = Guide(ui)
        self._bulletin = Bulletin()
        self._old_fame = OldFame()
        self.talk = CrewTalk(ui, self.presenter, self._take_quietly)
        self._telling = TellingCard(ui, self.presenter, self.talk)
        self._seat_change = SeatChange(ui, self)
        self._menu = PlayMenu(ui, self, self._bulletin, lambda: self.stage.rider() if self.stage else None)
        self.camera = CameraCrew(ui, self)
        # After the camera, which must take its pictures before the fanfare shows itself again.
        self.fanfare = Fanfare(ui, self)
        self.watch = RecordWatch(ui, self)
        self.presenter.holds_back = self._seat_change.holds_back
        self._chat = ChatLine(ui, self.presenter)
        self.presenter.bot_waits = self._chat.wait

    def begin(self) -> None:
        self._chat.attend(self, self._menu.open_table)
        super().begin()

    def bots_move(self) -> tuple[Beat[Weekend], ...]:
        return self._chat.play()

    def perform(self, beat: Beat[Weekend]) -> Script:
        event = beat.event
        self._old_fame.hear(event)
        state = self._old_fame.hidden_in(beat.state)
        self._chat.expect(event)
        if isinstance(event, LastPart) and self.ui.projector.speed and not state.outing:
            yield from self._premiere()
        if self._stale:
            self.news = []
            self.ticks = {}
            self._stale = False
        # A roll's stage goes up on the state that asked for it, which gives nothing away.
        rolling = isinstance(event, attempt.Thrown | building.SpotRolled)
        stage = self._put_up(stage_for(event, state), self.presenter.asked if rolling else state)
        if rolling:
            stage.follow(self.presenter.asked)

        def reveal() -> None:
            self.shown = state
            stage.follow(state)
            self._bulletin.hear(event, state)
            self.talk.hear(event)
            self.sight(beat)
            self._chat.hear(event, state)
            if line := words.line(event, state, narration(event, self.table)):
                self.ui.announce(line.text)
            if line and line.weight is Weight.NEWS:
                self.news = [] if isinstance(event, attempt.Called) else [*self.news[-2:], line]
            if isinstance(event, Ticked):
                self.ticks[event.clock] = event
            if isinstance(event, rounds.DayBegan):
                self.ticks = {}
            if isinstance(event, attempt.Landed | attempt.Bailed):
                self._last_attempt = LastAttempt(event, state)
                self.fallen = (
                    None if self._last_attempt.result.landed else (event.rider, self._last_attempt.result.sentence)
                )
            if isinstance(event, attempt.Called | rounds.DayBegan | building.SpotRolled):
                self.fallen = None

        stage.prompt = None
        # A line that ends by itself has been seen to roll away already.
        before = self.presenter.asked.attempt
        if isinstance(event, RolledAway) and len(event.line) > 1 and before and before.landed:
            yield from stage.show(partial(roll_away_shot, event, state), reveal)
        elif isinstance(event, GuessesSettled | GoalMet | HostFilmed):
            reveal()
        else:
            yield from stage.perform(beat, reveal)
        self._celebrate(event, state)

    def alert(self, beat: Beat[Weekend]) -> Alert | None:
        from osrad_desktop.play.osrad.alerts import alert_of

        return alert_of(*beat, readable_log(self.table) or [])

    def _celebrate(self, event: Event, state: Weekend) -> None:
        if news := tidings.of_the_season(self.ui, event, state):
            self.fanfare.tell(news)
        for best in self.watch.hear(event, state):
            news = tidings.of_a_best(best, state)
            self.ui.announce(f"{news.heading} {news.words}")
            self.fanfare.tell(news)

    def _take_quietly(self, action: Action[Weekend]) -> None:
        """With no cue, and even in the middle of one. An aside does not so much as ask the question again."""
        caught_up = self.shown is self.table.state
        for event, state in self.table.answer(action):
            self._bulletin.hear(event, state)
            if line := words.line(event, state):
                self.ui.announce(line.text)
        self._steps = self.table.game.steps
        if not isinstance(action, Aside):
            self.arrive(self.table.state)
        elif caught_up:
            self.shown = self.table.state
        self._bulletin.age()
        self.ui.refresh()

    def _premiere(self) -> Script:
        from osrad_desktop.ui.osrad.ending.cinema import play_film

        # Under the film, and on the stream, the weekend is not yet over.
        self.shown = self.presenter.asked
        if play_film(self.ui, self.table, self.ui.projector.skip):
            yield Cue(0, holds=True)

    def rewind(self) -> None:
        self.news = []
        self.ticks = {}
        self._last_attempt = None
        self.fallen = None
        self._bulletin.clear()
        self._old_fame = OldFame()
        self.talk.settled = None
        self._chat.rewind()
        self.fanfare.clear()

    def ask(self, state: Weekend) -> None:
        self.news = [] if isinstance(state.prompt, ShowPart) else self.news
        self._stale = not isinstance(state.prompt, Celebrate | ShrugOff)
        typed = self.table.rules.real_dice(state)
        stage = self._put_up(RealDiceStage if typed else stage_asking(state), state)
        stage.ask(state)
        self._chat.follow(state, stage)
        self._seat_change.follow(state)
        self._guide.follow(state)
        self.talk.follow(state)
        self.watch.catch_up()
        self._bulletin.age()

    def moment(self) -> LiveMoment | None:
        from osrad_desktop.ui.osrad.stream.moment import WeekendMoment
        from osrad_desktop.ui.stream.choices import Choices, Names, Odds

        if not (stage := self.stage):
            return None
        last = self._last_attempt
        news = tuple(line.text for line in self.news)
        report = stage.report(self.shown)._replace(result=last.result if last else None, news=news)
        choices = Choices.read(self.ui.settings.values)
        if tally := self._chat.tally(self.shown, stage.rider()):
            report = report._replace(tally=tally if choices.names is Names.SHOWN else tally.without_names())
        if choices.odds is Odds.HIDDEN:
            report = report.without_odds()
        return WeekendMoment(report, stage.dice_out(), stage.shot, last.highlight if last else None)

    def seats(self) -> tuple[Seat, ...]:
        return seats_of(self.shown)

    def handset(self, seat: int) -> Handset | None:
        return self._handsets.of(seat, self.stage) if self.stage and seat < len(self.shown.skaters) else None

    @cached_property
    def _handsets(self) -> "Handsets":
        from osrad_desktop.ui.osrad.phones.handsets import Handsets

        return Handsets(self)

    def _put_up(self, kind: type[Stage] | None, state: Weekend) -> Stage:
        if self.stage is None or (kind and type(self.stage) is not kind):
            # Before the first stage there is only an empty window to swing from.
            if self.stage:
                self._swing(DOWN if kind is AttemptStage else ONWARD)
            self.ui.put_dice_back()
            self.ui.forget_focus()
            self._seat_change.lower_banner()
            self.stage = (kind or NewsStage)(self.ui, self.presenter, state)
            self.stage.swing = self._swing
        return self.stage

    def _swing(self, way: Way) -> None:
        self.fanfare.duck()
        self.camera.swing(way)

    def compose(self) -> None:
        ui = self.ui
        state = self.shown
        stage = self.stage
        if stage is None:
            return
        wanted_tv = ui.tv
        ui.tv = True
        if stage.framed:
            stage.backdrop()
        surround.top_bar(ui, state, stage.spot(), self.ticks)
        if self._bulletin.headline:
            surround.news(ui, self._bulletin.headline, self._bulletin.whole)
        self._menu.offer_keys()
        # Bots hardly ever stop moving, so with any at the table the menu and its keys stay in reach.
        bots = any(skater.bot for skater in state.skaters)
        cue = ui.projector.cue
        entrance = cue is not None and (cue.holds or stage.may_concede)
        if not bots:
            self._menu.menu_button()
        if not entrance:
            self._menu.button_under_menu()
        self._foot(stage)
        ui.tv = stage.framed or wanted_tv
        first = len(ui.commands.offered)
        stage.compose()
        stage.declared = Declared(ui.commands, first)
        ui.tv = True
        self._chat.follow_cards(stage)
        if tally := self._chat.tally(state, stage.rider()):
            chat_panel.tally_tags(ui, stage, tally)
        self._telling.compose(stage)
        self._seat_change.compose()
        self._guide.compose(stage)
        if stage.shot:
            close_up = ui.piece(stage.shot, stage.shot_room, stage.shot.close_up)
            close_up.setAccessibleName(stage.shot.directed.scene.spoken)
            ui.button(_SKIP, "Skip", ui.projector.skip, paint_tool, key="Space")
            ui.cover("busy", ui.projector.skip, any_key=True)
        elif tally and self._chat.waiting:
            chat_panel.waiting_buttons(ui, stage, tally, self._chat.hurry)
        elif cue:
            label, why_not = (stage.carry_on, None) if cue.holds else ("Skip", "")
            ui.button(MAIN, label, ui.projector.skip, _cue_button, stage.colour(), key="Space", why_not=why_not)
            ui.cover("busy", ui.projector.skip, any_key=True)
        if entrance:
            self._menu.button_under_menu()
        if bots:
            self._menu.menu_button(_MENU_IN_A_SHOT if stage.shot else surround.MENU)
        ui.tv = wanted_tv
        self._prepare(stage)

    def _foot(self, stage: Stage) -> None:
        ui = self.ui
        state = self.shown
        medal = next_medal(state, self.table.game.take_backs)
        with_crew = stage.framed and stage.shows_crew
        if state.outing and (with_crew or not state.filmed):
            wind = crew_actions.second_wind(self.presenter, state) if with_crew else None
            season_strip(ui, state, stage.rider(), wind, medal, self.fanfare.stars_on_their_way)
        elif with_crew:
            crew_strip(ui, state, stage.rider(), crew_actions.card_buttons(self.presenter, self.talk, state))
            self.talk.compose(state)
            if medal and not state.sk8:
                medal_card(ui, medal)

    def _prepare(self, stage: Stage) -> None:
        """While the player thinks: the next throw, and then the next shot."""
        if stage.shot or not (coming := stage.coming_shot()):
            return
        now = stage.state
        rehearsal = [stage.mat.rehearse] if isinstance(stage.prompt, attempt.ThrowPool) else []
        jobs = chain(rehearsal, scenery_jobs(self.ui, now, *coming))
        self.camera.build((coming, now.spot, now.daylight, now.line, rehearsal), jobs)

    def menu(self) -> Screen:
        return self._menu.menu()

    def log(self) -> Screen:
        from osrad_desktop.ui.app.log import Log

        # The log is ahead of the window while events are playing.
        self.presenter.catch_up()
        ui = self.ui
        table = self.table
        lines = words.lines(table.log, table.state)
        timeline = Command("Timeline", partial(look_back.timeline, ui, table, latest=True), "T")
        plots = Command("Plots", partial(look_back.plots, ui, table), "P")
        return Log(ui, "The log", lines, colour_of, (timeline, plots))

    def rule_pages(self) -> tuple[Page, ...]:
        from osrad_desktop.play.osrad.rulebook import pages

        return pages()


def play(ui: Shell, table: Table[Weekend]) -> None:
    PlayScreen(ui, table).begin()
