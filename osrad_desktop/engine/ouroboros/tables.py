"""Rolls on the game's tables, whose results the referee may pick instead."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Action, Event, Play, Roll, Throw
from osrad_desktop.engine.ouroboros.state import Adventure
from osrad_desktop.engine.record import Malformed, forbid, replace


@dataclass(frozen=True)
class Decreed(Event):
    """The referee picked the result that follows."""

    purpose: str


class TableThrow(Throw[Adventure]):
    """It makes itself, unless the referee is `picking`."""

    def sixes(self, state: Adventure, purpose: str, dice: int) -> Roll:
        return Roll(purpose, (6,) * dice, by_hand=state.picking)


@dataclass(frozen=True)
class SetPicking(Action[Adventure]):
    picking: bool

    def apply(self, play: Play[Adventure]) -> None:
        play.state = replace(play.state, picking=self.picking)


@dataclass(frozen=True)
class Decree(Action[Adventure]):
    """The rows of the table, numbered as the dice would have them."""

    rows: tuple[int, ...]

    def apply(self, play: Play[Adventure]) -> None:
        throw = play.agenda[0]
        forbid(None if isinstance(throw, TableThrow) else "Only a table’s result can be picked.")
        assert isinstance(throw, TableThrow)
        roll = throw.roll(play.state)
        if len(self.rows) != len(roll.sides) or not all(1 <= row <= 6 for row in self.rows):
            raise Malformed("The table has no such result.")
        del play.agenda[0]
        play.tell(Decreed(roll.purpose))
        throw.land(play, self.rows)
