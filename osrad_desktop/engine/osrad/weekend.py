"""A whole weekend: the crew, three spots, three days and the credits."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Answer, Event, Prompt, Step, out_of_turn
from osrad_desktop.engine.osrad.building import RollSpot
from osrad_desktop.engine.osrad.rounds import Morning
from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.skater import MAX_CREW, Profile, Skater, Temper, seated
from osrad_desktop.engine.osrad.state import DAYS, Playing, Weekend
from osrad_desktop.engine.record import replace

SPOTS_ON_DECK = 3


@dataclass(frozen=True)
class Talk(Answer):
    words: str = ""


@dataclass(frozen=True)
class PartShown(Event):
    seat: int
    total: int
    words: str


@dataclass(frozen=True)
class LastPart(Event):
    seats: tuple[int, ...]
    total: int


def new_weekend(
    crew_name: str,
    video_name: str,
    crew: Sequence[Profile],
    bots: Mapping[int, Temper] = {},
    real_dice: Collection[int] = (),
) -> Weekend:
    """`bots` gives the temper of each seat that a bot plays, and `real_dice` the seats that type their rolls."""
    record.forbid(None if 1 <= len(crew) <= MAX_CREW else f"A crew is 1 to {MAX_CREW} skaters, not {len(crew)}.")
    skaters: list[Skater] = []
    for seat, profile in enumerate(crew):
        skater = replace(seated(profile, skaters), real_dice=seat in real_dice)
        skaters.append(replace(skater, bot=True, temper=bots[seat]) if seat in bots else skater)
    agenda = (*[RollSpot()] * SPOTS_ON_DECK, *[Morning()] * DAYS, RollCredits())
    names = record.name(crew_name, "The crew"), record.name(video_name, "The video")
    return Weekend(*names, tuple(skaters), agenda=agenda)


def running_order(state: Weekend) -> list[int]:
    """The seats in the order of their parts, with Last Part last."""
    return sorted(range(len(state.skaters)), key=lambda seat: state.skaters[seat].total)


@dataclass(frozen=True)
class RollCredits(Step[Weekend]):
    def run(self, play: Playing) -> None:
        play.then(*map(ShowPart, running_order(play.state)), AwardLastPart())


@dataclass(frozen=True)
class ShowPart(Prompt[Weekend]):
    seat: int

    def whose(self, state: Weekend) -> int:
        return self.seat

    def take(self, play: Playing, answer: Answer) -> None:
        if not isinstance(answer, Talk):
            out_of_turn()
        skater = replace(play.state.skaters[self.seat], commentary=record.note(answer.words))
        play.state = play.state.with_skater(self.seat, skater)
        play.tell(PartShown(self.seat, skater.total, skater.commentary))


@dataclass(frozen=True)
class AwardLastPart(Step[Weekend]):
    def run(self, play: Playing) -> None:
        seats = last_part(play.state)
        play.tell(LastPart(seats, play.state.skaters[seats[0]].total))
