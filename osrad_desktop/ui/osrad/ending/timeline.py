"""The timeline: any weekend's attempts, one at a time. It only reads what was told."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.dice.die import Finish
from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.export_icons import paint_miniature
from osrad_desktop.art.osrad.casting import colour_of, face_of
from osrad_desktop.art.osrad.panels import tape
from osrad_desktop.art.osrad.panels.attempt_panel import paint_tally
from osrad_desktop.art.osrad.show.casting import landing_of, scene_of_attempt
from osrad_desktop.art.osrad.show.shot import direct
from osrad_desktop.art.theme import BONE, DANGER, DIM, PANEL, TEAL, Face
from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.attempt import Bailed, Landed
from osrad_desktop.engine.osrad.score import total
from osrad_desktop.engine.osrad.state import DAYS, Purpose, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.lines import Weight
from osrad_desktop.play.osrad import words
from osrad_desktop.play.osrad.past_names import named_at
from osrad_desktop.play.osrad.review import Moment, moments
from osrad_desktop.play.table import Table
from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Block, centred, column, grid, over, padded, row
from osrad_desktop.ui.kit.motion import Projector, Script
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.narration import narration
from osrad_desktop.ui.osrad.records import frame
from osrad_desktop.ui.osrad.turn.close_up import Shot

CARDS = 14
_MOST_LINES = 5


def open_timeline(ui: Shell, table: Table[Weekend], *, latest: bool = False) -> None:
    try:
        every = moments(table.log)
    except StoreError as error:
        ui.tell(str(error))
        return
    ui.open(TimelineScreen(ui, table, every, len(every) - 1 if latest else 0))


def _result(ending: Landed | Bailed) -> str:
    if isinstance(ending, Bailed):
        return "Slam" if ending.ones else "Bail"
    return f"{total(ending.score)} pts" if ending.score else "Landed"


def _outcome(moment: Moment) -> str:
    return "Lost" if moment.lost else _result(moment.ending)


def _circumstances(moment: Moment, state: Weekend) -> Iterator[str]:
    """What Street rules added to the attempt."""
    ending = moment.ending
    if moment.line:
        yield f"Trick {len(moment.line) + 1} of a line, with {count(moment.at_stake, 'point')} at stake."
    if isinstance(ending, Landed) and ending.tweaked_from:
        yield f"Tweaked from {ending.tweaked_from.name}."
    if moment.lost:
        yield "Lost with its line, on a later link."
    for seat in moment.hype:
        yield f"With Hype from {state.name_of(seat)}."


def _paint_peak(painter: QPainter, rect: QRectF, shot: Shot) -> None:
    shot.directed.paint(painter, rect, shot.directed.peak)


class TimelineScreen(Screen):
    def __init__(self, ui: Shell, table: Table[Weekend], every: list[Moment], at: int) -> None:
        self.ui = ui
        self.table = table
        self.state = table.state
        self.moments = every
        self.at = at
        # The game's own projector is held while an overlay is up.
        self.projector = Projector(ui, lambda: None, ui.sounds)
        self.projector.speed = ui.projector.speed or 1
        self.shot = self._shot() if every else None
        self._watched: Shot | None = None

    def _then(self, event: Event) -> Weekend:
        return named_at(event, self.table.log, self.state)

    def leave(self) -> None:
        self.projector.cut()
        self.projector.deleteLater()

    def compose(self) -> None:
        parts = Parts(self.ui)
        line = f"{self.state.crew_name}: {self.state.video_name}"
        close = Command("Close", self.ui.shut, "Esc")
        if not (shot := self.shot):
            blank = parts.line("The tape is blank until someone lands or bails.", 44, DIM, Face.MARKER, CENTRE)
            frame.page(parts, "Timeline", line, centred(blank), close)
            return
        now = self.moments[self.at]
        colour = colour_of(now.ending.rider)
        watch = parts.card(Command("Watch it", self._watch, "Space"), controls.main_button, colour)
        result = column(self._verdict(parts, now.ending), watch.tall(parts.sizes.main_button))
        details = row(self._dice(parts, now), self._aftermath(parts, now).wide(460), result.wide(408))
        close_up = parts.preview(paint_miniature, _paint_peak, shot)
        if shot is self._watched:
            close_up = over(Block(lambda rect: self.ui.piece(shot, rect, shot.close_up)), close_up)
        body = column(self._cards(parts, now), close_up, details.tall(368 * frame.growth(parts)), gap=12)
        frame.page(parts, "Timeline", line, body, close, *([] if self.state.pickup else [self._days(parts, now)]))

    def _days(self, parts: Parts, now: Moment) -> Block:
        def tab(day: int) -> Block:
            first = next((at for at, moment in enumerate(self.moments) if moment.day == day), None)
            why_not = "Nothing was tried on that day." if first is None else None
            command = Command(f"Day {day}", partial(self._go, first or 0), str(day), why_not)
            return parts.tab(command, day == now.day, PANEL)

        return row(*map(tab, range(1, DAYS + 1)), gap=10).wide(500)

    def _card(self, parts: Parts, at: int) -> Block:
        moment = self.moments[at]
        ending = moment.ending
        label = f"{self._then(ending).name_of(ending.rider)}: {ending.call.trick.name}"
        command = Command(label, partial(self._go, at), hint=label, says=f"{label}. {_outcome(moment)}")
        kept = isinstance(ending, Landed) and not moment.lost
        data = face_of(self.state, ending.rider), colour_of(ending.rider), _outcome(moment), kept, bool(moment.line)
        return parts.card(command, tape.paint_attempt_card, *data, chosen=at == self.at)

    def _cards(self, parts: Parts, now: Moment) -> Block:
        last = len(self.moments) - 1

        def arrow(label: str, icon: str, key: str, to: int, end: str) -> Block:
            command = Command(label, partial(self._go, to), key, None if 0 <= to <= last else end)
            return parts.card(command, tape.icon_button, icon, eager=True).wide(74)

        for label, key, to in (
            ("Previous attempt", "Left", max(0, self.at - 1)),
            ("Next attempt", "Right", min(self.at + 1, last)),
            ("First attempt", "Home", 0),
            ("Last attempt", "End", last),
        ):
            self.ui.offer(Command(label, partial(self._go, to), key))
        across = round(CARDS / frame.growth(parts))
        today = [at for at, moment in enumerate(self.moments) if moment.day == now.day]
        first = (self.at - today[0]) // across * across
        shown = today[first : first + across]
        return row(
            arrow("Earlier attempts", "previous", "Up", shown[0] - 1, "These are the first attempts."),
            grid((self._card(parts, at) for at in shown), across, 1, 8),
            arrow("Later attempts", "next", "Down", shown[-1] + 1, "There are no more attempts."),
            gap=12,
        ).tall(112)

    def _dice(self, parts: Parts, moment: Moment) -> Block:
        state = self._then(moment.ending)
        called = moment.called
        ending = moment.ending
        colour = colour_of(ending.rider)
        feature = state.spots[ending.spot].feature(ending.call.feature)
        who = f"{state.name_of(ending.rider)}, {words.on_feature(feature.name)}"
        names = parts.line(ending.call.trick.name, 34, BONE, Face.HEADING), parts.line(who, 26, colour, Face.MARKER)
        as_called = ending.call.trick == called.call.trick
        wanted = called.sequence if as_called else state.book.sequence(ending.call.trick)
        board = parts.picture(tape.paint_wanted, wanted, says=f"The board wants {words.spaced(wanted)}")
        # Each name has room for two lines of the smallest type.
        top = row(grid(names, 1, 2, 0), board.wide(290), gap=12).tall(5.3 * parts.sizes.smallest)
        rows = tuple(
            (f"Reroll of {len(one.dice)}", one.faces, one.dice)
            if one.purpose is Purpose.REROLL
            else (one.purpose.capitalize(), one.faces, ())
            for one in moment.throws
        )
        says = ". ".join(f"{name}: {words.spaced(faces)}" for name, faces, _ in rows)
        pools = parts.picture(tape.paint_throws, rows, Finish(colour.name()), says=says)
        return parts.panel(padded(column(top, padded(pools, 4, 0), gap=6), 8, 0), 10)

    def _aftermath(self, parts: Parts, moment: Moment) -> Block:
        told = (words.line(event, self._then(event)) for event in moment.after)
        news = (line.text for line in told if line and line.weight is not Weight.DETAIL)
        lines = [*_circumstances(moment, self._then(moment.ending)), *news][:_MOST_LINES]
        how = narration(moment.ending, self.table)
        colour = colour_of(moment.ending.rider)
        return parts.picture(tape.paint_aftermath, how, colour, lines, says="\n".join((how, *lines)))

    def _verdict(self, parts: Parts, ending: Landed | Bailed) -> Block:
        if isinstance(ending, Landed) and ending.score:
            return parts.picture(paint_tally, ending.score, says=f"{_result(ending)}: {words.working(ending.score)}")
        if isinstance(ending, Landed):
            colour = TEAL
            why = "A Legend skates for no points."
        else:
            colour = DANGER
            why = words.showing_ones(ending.ones) if ending.ones else "No harm done."
        return parts.picture(tape.paint_outcome, _result(ending), colour, why, says=f"{_result(ending)}: {why}")

    def _shot(self) -> Shot:
        moment = self.moments[self.at]
        ending = moment.ending
        state = self._then(ending)
        line = [landing_of(landed, state.book) for landed in moment.line]
        scene = scene_of_attempt(ending, state, moment.daylight, line)
        where = scene.slate if state.pickup else f"{scene.slate}, day {moment.day}"
        slate = f"{where}  ·  {self.at + 1} of {len(self.moments)}"
        chance = moment.called.opening_chance(lucky=False)
        shot = Shot(direct(scene._replace(slate=slate, chance=chance)))
        shot.seconds = shot.directed.peak
        return shot

    def _go(self, at: int) -> None:
        self.projector.cut()
        self.at = at
        self.shot = self._shot()
        ending = self.moments[at].ending
        name = self._then(ending).name_of(ending.rider)
        self.ui.announce(f"{name}: {ending.call.trick.name}. {_outcome(self.moments[at])}")
        self.ui.refresh()

    def _watch(self) -> None:
        self.projector.cut()
        self.projector.play(self._run())
        self._watched = self.shot
        self.ui.refresh()

    def _run(self) -> Script:
        assert self.shot
        yield self.shot.cue()
