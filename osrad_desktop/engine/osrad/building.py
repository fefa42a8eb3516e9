"""Building a spot: the roll, the grid, and putting it on deck."""

from dataclasses import dataclass

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Answer, Event, Prompt, Roll, out_of_turn
from osrad_desktop.engine.osrad.arrange import buildable
from osrad_desktop.engine.osrad.layout import Cells, why_not_layout
from osrad_desktop.engine.osrad.season.goal import Moment
from osrad_desktop.engine.osrad.season.goals import judge_goals
from osrad_desktop.engine.osrad.spot_names import Quarter, quarter_of, suggested_name
from osrad_desktop.engine.osrad.state import CityThrow, Playing, Purpose, Spot, Weekend
from osrad_desktop.engine.record import replace


@dataclass(frozen=True)
class Place(Answer):
    """Where every die of the roll lies, finished or not."""

    cells: Cells


@dataclass(frozen=True)
class PutOnDeck(Answer):
    """The layout is final."""


@dataclass(frozen=True)
class Describe(Answer):
    name: str
    description: str = ""


@dataclass(frozen=True)
class SpotRolled(Event):
    """A roll that is not `buildable` has no legal layout, and is thrown again."""

    faces: tuple[int, ...]
    buildable: bool


@dataclass(frozen=True)
class SpotBuilt(Event):
    spot: int


@dataclass(frozen=True)
class RollSpot(CityThrow):
    purpose = Purpose.SPOT
    again: bool = False

    def roll(self, state: Weekend) -> Roll:
        return Roll(self.purpose, (6,) * (3 + len(state.active)), by_hand=not self.again)

    def announce(self, play: Playing, roll: Roll, faces: tuple[int, ...]) -> None:
        """`SpotRolled` says it."""

    def land(self, play: Playing, faces: tuple[int, ...]) -> None:
        legal = buildable(faces)
        if legal:
            draft = Spot(suggested_name(play.state, faces, Quarter.STREET), faces, (None,) * len(faces))
            play.state = replace(play.state, draft=draft)
        play.tell(SpotRolled(faces, legal))
        play.then(BuildSpot() if legal else RollSpot(again=True))


@dataclass(frozen=True)
class BuildSpot(Prompt[Weekend]):
    def take(self, play: Playing, answer: Answer) -> None:
        draft = play.state.draft
        assert draft
        match answer:
            case Place(cells):
                record.forbid(None if len(cells) == len(draft.faces) else "Every die of the roll needs a place.")
                play.state = replace(play.state, draft=replace(draft, cells=cells))
                play.then(self)
            case PutOnDeck():
                record.forbid(why_not_layout(draft.faces, draft.cells))
                name = suggested_name(play.state, draft.faces, quarter_of(draft))
                play.state = replace(play.state, draft=replace(draft, name=name))
                play.then(DescribeSpot())
            case _:
                out_of_turn()


@dataclass(frozen=True)
class DescribeSpot(Prompt[Weekend]):
    def take(self, play: Playing, answer: Answer) -> None:
        if not isinstance(answer, Describe):
            out_of_turn()
        state = play.state
        assert state.draft
        spot = replace(
            state.draft, name=record.name(answer.name, "A spot"), description=record.note(answer.description)
        )
        play.state = replace(state, draft=None, spots=(*state.spots, spot))
        play.tell(SpotBuilt(len(state.spots)))
        judge_goals(play, Moment.BUILD)


def shares(state: Weekend, dice: int) -> tuple[int | None, ...]:
    """The seat that each of a spot's dice is dealt to. Bots get none, and each deal starts one seat further on."""
    people = state.people
    return tuple(people[(len(state.spots) + die) % len(people)] if people else None for die in range(dice))
