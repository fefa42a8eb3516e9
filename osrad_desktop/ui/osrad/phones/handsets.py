"""Each seat's handset at each moment of a weekend: its own question, a cue that holds, or somebody else's turn."""

import itertools
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

from osrad_desktop.engine.osrad.moving_on import why_not_plan
from osrad_desktop.engine.osrad.state import Plan, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.broadcast import letters_of_each_side
from osrad_desktop.play.osrad.goal_words import standing
from osrad_desktop.ui.app.menu import Confirm
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Control, Grid, Handset, Note, Pool, Press, Row, TextBox
from osrad_desktop.ui.osrad.phones.friend import friend_controls
from osrad_desktop.ui.osrad.phones.pool import uncoloured
from osrad_desktop.ui.osrad.phones.weekend_screen import WeekendScreen
from osrad_desktop.ui.osrad.turn import crew_actions
from osrad_desktop.ui.osrad.turn.stage import Stage

_VERBS: dict[type, tuple[str, ...]] = {
    TextBox: ("enter", "draft"),
    Pool: ("flick", "tap", "lay"),
    Grid: ("place", "tap"),
}


class _Same:
    """Equal only for the very same thing: two turns in a row may ask questions that look alike."""

    def __init__(self, thing: object) -> None:
        self.thing = thing

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.thing is self.thing

    def __hash__(self) -> int:
        return id(self.thing)


class _Doubt(NamedTuple):
    """A confirmation that a phone's press has raised, which lapses with the table's question."""

    confirm: Confirm
    asked: Hashable


def _through(run: Callable[..., None], control: Control) -> Any:
    """The same control, with each of its actions given to `run`."""
    if isinstance(control, Row):
        return control._replace(presses=tuple(_through(run, press) for press in control.presses))
    if isinstance(control, Press):
        return control._replace(command=control.command._replace(action=partial(run, control.command.action)))
    actions = {verb: getattr(control, verb) for verb in _VERBS.get(type(control), ())}
    changes: dict[str, Any] = {verb: partial(run, action) for verb, action in actions.items() if action}
    return control._replace(**changes)


def _goals(state: Weekend) -> tuple[Note, ...]:
    if not state.outing or not state.prompt:
        return ()
    goals = enumerate(state.outing.fixture.goals)
    return Note("Goals", large=True), *(Note(f"{goal}: {standing(state, index)}") for index, goal in goals)


class Handsets:
    def __init__(self, screen: WeekendScreen) -> None:
        self._screen = screen
        self._ui = screen.ui
        self._numbers = itertools.count()
        self._questions: dict[int, tuple[Hashable, int]] = {}
        self._doubts: dict[int, _Doubt] = {}
        self._last_own: dict[int, tuple[Hashable, Handset]] = {}

    def of(self, seat: int, stage: Stage) -> Handset:
        handset = self._unnumbered(seat, stage)
        if seat not in self._questions or self._questions[seat][0] != handset.question:
            self._questions[seat] = handset.question, next(self._numbers)
        letters = letters_of_each_side(self._screen.shown)
        controls = (Note(" · ".join(letters)), *handset.controls) if letters else handset.controls
        controls = (*self._fall(seat, large=not handset.up), *controls, *_goals(self._screen.shown))
        return handset._replace(
            question=(_Same(self), self._questions[seat][1]),
            controls=tuple(_through(partial(self._run, seat), control) for control in controls),
            standing=handset.standing or self._standing(seat),
        )

    def _fall(self, seat: int, large: bool) -> tuple[Note, ...]:
        rider, words = self._screen.fallen or (None, "")
        return (Note(f"{words}.", large),) if rider == seat and not self._screen.shown.filmed else ()

    def _unnumbered(self, seat: int, stage: Stage) -> Handset:
        if (doubt := self._doubts.get(seat)) and doubt.asked == self._asked:
            return self._asking_again(seat, doubt.confirm)
        as_a_friend = friend_controls(self._screen, seat)
        if own := self._own(seat, stage):
            return own._replace(controls=(*own.controls, *as_a_friend, *self._beside(seat)))
        return self._looking_on(seat, stage, (*as_a_friend, *self._beside(seat)))

    @property
    def _asked(self) -> Hashable:
        """The table's question. A friend's Hype leaves it as it was, and so does marking a die."""
        state = self._screen.table.state
        return _Same(state.prompt), state.attempt and (state.attempt.faces, state.attempt.spent)

    def _own(self, seat: int, stage: Stage) -> Handset | None:
        """It stays up while the monitor tells of something that does not change the question."""
        cue = self._ui.projector.cue
        if cue and not cue.firm:
            asked, last = self._last_own.get(seat, (None, None))
            return last if asked == self._asked and not cue.holds else None
        self._last_own.pop(seat, None)
        if not (handset := stage.handset(seat)):
            return None
        handset = handset._replace(
            question=self._asked if handset.question is None else handset.question,
            controls=tuple(_through(self._caught_up, control) for control in handset.controls),
        )
        self._last_own[seat] = self._asked, handset
        return handset

    def _caught_up(self, action: Callable[..., object], *how: object) -> None:
        self._screen.presenter.catch_up()
        action(*how)

    def _looking_on(self, seat: int, stage: Stage, jobs: tuple[Control, ...]) -> Handset:
        """The `jobs` go above the dice, where a small phone shows them without scrolling."""
        projector = self._ui.projector
        cue = projector.cue
        report = stage.report(self._screen.shown)
        riding = stage.rider() == seat
        in_sight = stage.in_sight()
        notes = [part for part in in_sight if isinstance(part, Note)]
        pools = [part if riding else uncoloured(part) for part in in_sight if isinstance(part, Pool)]
        sight = (Note(report.headline, large=True), Note(report.aside), *notes, *jobs, *pools)
        if cue and cue.holds and not cue.firm:
            carry_on = Press(Command(stage.carry_on, projector.skip), main=True)
            return Handset(_Same(cue), report.name, (*sight, carry_on))
        skip = (Press(Command("Skip", self._screen.presenter.catch_up)),) if cue and riding else ()
        return Handset(("looking on", stage.rider()), report.name, (*sight, *skip))

    def _beside(self, seat: int) -> tuple[Control, ...]:
        """What a seat may do beside the question."""
        screen = self._screen
        state = screen.shown
        if state is not screen.table.state or seat not in state.active:
            return ()
        up = screen.table.turn.seat == seat
        commands = []
        if wind := crew_actions.second_wind(screen.presenter, state):
            commands += [] if wind.why_not else [wind]
        if not why_not_plan(state):
            plans = Plan if up else (Plan.MOVE_ON,)
            commands += [crew_actions.plan(self._ui, screen.presenter, state, plan) for plan in plans]
        if up and not (concede := crew_actions.concede(self._ui, screen.presenter, state)).why_not:
            commands.append(concede)
        return (Row(tuple(map(Press, commands)), "The crew"),) if commands else ()

    def _asking_again(self, seat: int, confirm: Confirm) -> Handset:
        def answer(go_ahead: bool) -> None:
            del self._doubts[seat]
            if go_ahead:
                confirm.action()
            self._ui.refresh()

        yes = Press(Command(confirm.yes, partial(answer, True)))
        no = Press(Command(confirm.no, partial(answer, False)), main=True)
        return Handset(_Same(confirm), confirm.question, (Note(confirm.words), yes, no), up=True)

    def _run(self, seat: int, action: Callable[..., object], *how: object) -> None:
        """Nobody may be at the mouse, so a phone answers its own confirmations."""
        action(*how)
        if isinstance(confirm := self._ui.overlay, Confirm):
            self._doubts[seat] = _Doubt(confirm, self._asked)
            self._ui.shut()

    def _standing(self, seat: int) -> str:
        state = self._screen.shown
        skater = state.skaters[seat]
        host = f" · Host {state.outing.host_total}" if state.outing else ""
        return f"GNAR {skater.gnar} of {skater.full_gnar} · {count(skater.total, 'point')}{host}"
