"""The goals that a call or a layout would meet, found by playing it out."""

from collections.abc import Iterator
from contextlib import suppress

from osrad_desktop.engine.flow import Answer, Faces, advance
from osrad_desktop.engine.osrad import board
from osrad_desktop.engine.osrad.attempt import Arrange, Land, WorkPool
from osrad_desktop.engine.osrad.building import Describe, PutOnDeck
from osrad_desktop.engine.osrad.calling import SendIt
from osrad_desktop.engine.osrad.kudos import Celebrate, Claim
from osrad_desktop.engine.osrad.line import Linking, RollAway
from osrad_desktop.engine.osrad.season.goal import Goal
from osrad_desktop.engine.osrad.season.goals import GoalMet
from osrad_desktop.engine.osrad.state import Call, Weekend
from osrad_desktop.engine.record import Refusal, replace


class _Rehearsal:
    def __init__(self, state: Weekend) -> None:
        # With no dice, the host takes no turn when a round ends, which would be slow.
        self.state = state.with_outing(host_dice=())

    def met_by(self, answers: Iterator[Answer]) -> tuple[Goal, ...]:
        outing = self.state.outing
        if not outing or all(progress.met for progress in outing.progress):
            return ()
        met: list[Goal] = []
        with suppress(Refusal):
            for answer in answers:
                self.state, beats = advance(self.state, answer)
                met += [beat.event.goal for beat in beats if isinstance(beat.event, GoalMet)]
        return tuple(met)

    def landing(self, call: Call) -> Iterator[Answer]:
        yield SendIt(call)
        if not (attempt := self.state.attempt):
            return
        yield Faces((*attempt.sequence, *[3] * (attempt.pool - len(attempt.sequence))))
        if isinstance(self.state.prompt, WorkPool):
            # Nobody can count on landing clean.
            self.state = replace(self.state, attempt=replace(self.state.trying, spent=1))
            yield Arrange(board.laid_out(self.state.trying))
            yield Land()
        if isinstance(self.state.prompt, Linking):
            yield RollAway()
        if isinstance(self.state.prompt, Celebrate):
            yield Claim(clip=True)


def met_by_landing(state: Weekend, call: Call) -> tuple[Goal, ...]:
    """As it is called, rolled away from, and clipped if there is a slot."""
    rehearsal = _Rehearsal(state)
    return () if call.freestyle else rehearsal.met_by(rehearsal.landing(call))


def met_by_building(state: Weekend) -> tuple[Goal, ...]:
    """The draft, as it is laid out."""
    assert state.draft
    return _Rehearsal(state).met_by(iter((PutOnDeck(), Describe(state.draft.name))))
