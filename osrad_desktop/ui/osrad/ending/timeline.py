"""The timeline: any weekend's attempts, one at a time. It only reads what was told."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.dice.die import Finish
from osrad_desktop.art.draw import CENTRE, RIGHT
from osrad_desktop.art.osrad.casting import colour_of, face_of, run_of, street_of
from osrad_desktop.art.osrad.panels import tape
from osrad_desktop.art.osrad.panels.attempt_panel import paint_tally
from osrad_desktop.art.osrad.panels.plots import paint_backdrop
from osrad_desktop.art.osrad.tricks.run import run_seconds
from osrad_desktop.art.theme import BONE, DANGER, DIM, TEAL, Face
from osrad_desktop.engine.osrad.attempt import Bailed, Landed
from osrad_desktop.engine.osrad.state import DAYS, Purpose, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.lines import Weight
from osrad_desktop.play.osrad import words
from osrad_desktop.play.osrad.review import Moment, moments
from osrad_desktop.play.table import Table
from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Projector, Script
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE, columns
from osrad_desktop.ui.osrad.turn.close_up import Shot

CARDS = 14
_RESULT: Rect = (1452, 680, 408, 270)
_MOST_LINES = 5
# How far through a run its still is taken.
_STILL = 0.42


def open_timeline(ui: Shell, table: Table[Weekend], *, latest: bool = False) -> None:
    try:
        every = moments(table.log)
    except StoreError as error:
        ui.tell(str(error))
        return
    ui.open(Timeline(ui, table.state, every, len(every) - 1 if latest else 0))


def _result(ending: Landed | Bailed) -> str:
    if isinstance(ending, Bailed):
        return "Slam" if ending.ones else "Bail"
    return f"{sum(line.amount for line in ending.score)} pts" if ending.score else "Landed"


class Timeline(Screen):
    fits_tv = False

    def __init__(self, ui: Shell, state: Weekend, every: list[Moment], at: int) -> None:
        self.ui = ui
        self.state = state
        self.moments = every
        self.at = at
        # The game's own projector is held while an overlay is up.
        self.projector = Projector(ui, lambda: None, ui.sounds)
        self.projector.speed = ui.projector.speed or 1
        self.shot = self._shot() if every else None

    def leave(self) -> None:
        self._stop()
        self.projector.deleteLater()

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        ui.picture(WHOLE, paint_backdrop, solid=True)
        ui.label((56, 30, 340, 80), "Timeline", 52, BONE, Face.HEADING)
        ui.label((930, 40, 686, 60), f"{state.crew_name}: {state.video_name}", 26, BONE, Face.TEXT, RIGHT)
        if self.shot:
            moment = self.moments[self.at]
            self._days(moment)
            self._cards(moment)
            ui.piece(self.shot, (60, 250, 1800, 414), self.shot.close_up)
            self._dice(moment)
            self._aftermath(moment)
            self._verdict(moment.ending)
            colour = colour_of(moment.ending.rider)
            ui.button((1452, 966, 408, 82), "Watch it", self._watch, controls.main_button, colour, key="Space")
        else:
            ui.label(
                (60, 480, 1800, 80), "The tape is blank until someone lands or bails.", 44, DIM, Face.MARKER, CENTRE
            )
        ui.button((1640, 40, 220, 60), "Close", ui.shut, key="Esc")

    def _days(self, now: Moment) -> None:
        for day, rect in enumerate(columns((410, 42, 500, 56), DAYS, 10), start=1):
            first = next((at for at, moment in enumerate(self.moments) if moment.day == day), None)
            why_not = "Nothing was tried on that day." if first is None else None
            go = partial(self._go, first or 0)
            self.ui.button(rect, f"Day {day}", go, controls.tab, key=str(day), chosen=day == now.day, why_not=why_not)

    def _cards(self, now: Moment) -> None:
        ui = self.ui
        state = self.state
        last = len(self.moments) - 1
        today = [at for at, moment in enumerate(self.moments) if moment.day == now.day]
        page = (self.at - today[0]) // CARDS * CARDS
        shown = today[page : page + CARDS]
        for at, rect in zip(shown, columns((146, 124, 1628, 112), CARDS, 8), strict=False):
            ending = self.moments[at].ending
            label = f"{state.name_of(ending.rider)}: {ending.call.trick.name}"
            data = face_of(state, ending.rider), colour_of(ending.rider), _result(ending), isinstance(ending, Landed)
            go = partial(self._go, at)
            says = f"{label}. {_result(ending)}"
            ui.button(rect, label, go, tape.paint_attempt_card, *data, chosen=at == self.at, hint=label, says=says)
        for x, label, icon, to, end in (
            (60, "Earlier attempts", "previous", shown[0] - 1, "These are the first attempts."),
            (1786, "Later attempts", "next", shown[-1] + 1, "There are no more attempts."),
        ):
            go = partial(self._go, to)
            why_not = None if 0 <= to <= last else end
            key = "Up" if icon == "previous" else "Down"
            ui.button((x, 124, 74, 112), label, go, tape.icon_button, icon, key=key, why_not=why_not, eager=True)
        for key, to in (("Left", self.at - 1), ("Right", self.at + 1), ("Home", 0), ("End", last)):
            ui.on_key(key, partial(self._go, max(0, min(to, last))))

    def _dice(self, moment: Moment) -> None:
        ui = self.ui
        state = self.state
        (_, _, called, throws, ending, _) = moment
        colour = colour_of(ending.rider)
        feature = state.spots[ending.spot].feature(ending.call.feature)
        ui.picture((60, 680, 900, 368), controls.panel)
        ui.label((78, 688, 560, 48), ending.call.trick.name, 34, BONE, Face.HEADING)
        who = f"{state.name_of(ending.rider)}, {words.on_feature(feature.name)}"
        ui.label((78, 732, 560, 46), who, 26, colour, Face.MARKER)
        wanted = state.book.sequence(ending.call.trick) if called.hands else called.sequence
        ui.picture((650, 690, 290, 88), tape.paint_wanted, wanted, says=f"The board wants {words.spaced(wanted)}")
        rows = tuple(
            (f"Reroll of {len(one.dice)}", one.faces, one.dice)
            if one.purpose is Purpose.REROLL
            else (one.purpose.capitalize(), one.faces, ())
            for one in throws
        )
        says = ". ".join(f"{name}: {words.spaced(faces)}" for name, faces, _ in rows)
        ui.picture((82, 786, 856, 252), tape.paint_throws, rows, Finish(colour.name()), says=says)

    def _aftermath(self, moment: Moment) -> None:
        told = (words.line(event, self.state) for event in moment.after)
        lines = [line.text for line in told if line and line.weight is not Weight.DETAIL][:_MOST_LINES]
        self.ui.picture((976, 680, 460, 368), controls.panel, "What happened")
        colour = colour_of(moment.ending.rider)
        self.ui.paragraph((998, 722, 416, 70), words.narration(moment.ending, self.state), 24, colour, Face.BOLD)
        self.ui.paragraph((998, 798, 416, 242), "\n".join(lines), 23)

    def _verdict(self, ending: Landed | Bailed) -> None:
        if isinstance(ending, Landed) and ending.score:
            self.ui.picture(
                _RESULT, paint_tally, ending.score, says=f"{_result(ending)}: {words.working(ending.score)}"
            )
            return
        if isinstance(ending, Landed):
            colour = TEAL
            why = "A Legend skates for no points."
        else:
            colour = DANGER
            why = f"{count(ending.ones, 'die', 'dice')} showing 1" if ending.ones else "No harm done."
        self.ui.picture(_RESULT, tape.paint_outcome, _result(ending), colour, why, says=f"{_result(ending)}: {why}")

    def _shot(self) -> Shot:
        day, daylight, _, _, ending, _ = self.moments[self.at]
        spot = self.state.spots[ending.spot]
        slate = f"{spot.name}, day {day}  ·  {self.at + 1} of {len(self.moments)}"
        shot = Shot(run_of(ending, self.state), street_of(spot, daylight), ending.call.feature, slate)
        shot.seconds = _STILL * run_seconds(shot.run)
        return shot

    def _go(self, at: int) -> None:
        self._stop()
        self.at = at
        self.shot = self._shot()
        ending = self.moments[at].ending
        self.ui.announce(f"{self.state.name_of(ending.rider)}: {ending.call.trick.name}. {_result(ending)}")
        self.ui.refresh()

    def _watch(self) -> None:
        self._stop()
        self.projector.play(self._run())

    def _run(self) -> Script:
        assert self.shot
        cue = self.shot.cue(lambda _: None)
        # The still is not among the frames that the close-up keeps track of.
        self.ui.update()
        yield cue

    def _stop(self) -> None:
        if self.projector.cue:
            self.projector.stop()
            self.ui.sounds.hush()
