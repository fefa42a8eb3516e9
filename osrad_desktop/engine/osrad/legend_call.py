"""A Legend sets a trick, by the dice."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Event, Roll, Throw
from osrad_desktop.engine.osrad.attempt import begin_attempt
from osrad_desktop.engine.osrad.book import OLLIE, Trick
from osrad_desktop.engine.osrad.call import why_not_name
from osrad_desktop.engine.osrad.legend import kinds_called, repertoire, trick_called, trick_die
from osrad_desktop.engine.osrad.state import Call, Playing, Purpose, Spot, Weekend


@dataclass(frozen=True)
class CallRerolled(Event):
    """The Legend rolled a trick that may not be set."""

    trick: Trick


def legends_feature(spot: Spot) -> int:
    return min(range(len(spot.areas)), key=lambda index: (spot.feature(index).technical, spot.feature(index).gnarly))


@dataclass(frozen=True)
class RollLegendKind(Throw[Weekend]):
    """The d6 and the d4 come first, because the d6 says which trick die to roll."""

    def waits(self, state: Weekend) -> bool:
        legend = state.game.legend
        return any(not why_not_name(state, legend, trick) for trick in repertoire(legend, state.book))

    def roll(self, state: Weekend) -> Roll:
        return Roll(Purpose.LEGEND_KIND, (6, 4))

    def land(self, play: Playing, faces: tuple[int, ...]) -> None:
        play.then(RollLegendTrick(faces[0], faces[1]))


@dataclass(frozen=True)
class RollLegendTrick(Throw[Weekend]):
    """`grind` is a combo's grind, kept while its Ollie is rolled again."""

    d6: int
    d4: int
    grind: int | None = None

    def roll(self, state: Weekend) -> Roll:
        legend = state.game.legend
        sides = tuple(trick_die(legend, kind) for kind in kinds_called(legend, self.d6))
        return Roll(Purpose.LEGEND_TRICK, sides[:1] if self.grind else sides)

    def land(self, play: Playing, faces: tuple[int, ...]) -> None:
        state = play.state
        legend = play.state.game.legend
        numbers = (*faces, self.grind) if self.grind else faces
        trick = trick_called(legend, state.book, self.d6, self.d4, numbers)
        if trick.combo and OLLIE in trick.parts:
            play.then(RollLegendTrick(self.d6, self.d4, numbers[1]))
        elif why_not_name(state, legend, trick):
            play.tell(CallRerolled(trick))
            play.then(RollLegendKind())
        else:
            begin_attempt(play, legend, Call(trick, legends_feature(state.spot)))
