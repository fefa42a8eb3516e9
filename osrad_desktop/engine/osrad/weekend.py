"""A whole weekend: the crew, three spots, three days and the credits."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Answer, Event, Prompt, Step, out_of_turn
from osrad_desktop.engine.osrad.building import RollSpot
from osrad_desktop.engine.osrad.rounds import Morning
from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.skater import MAX_CREW, Profile, Skater, Temper, seated
from osrad_desktop.engine.osrad.state import DAYS, Playing, Weekend
from osrad_desktop.engine.record import replace

SPOTS_ON_DECK = 3
T = TypeVar("T")


@dataclass(frozen=True)
class Talk(Answer):
    words: str = ""


@dataclass(frozen=True)
class MoveClip(Answer):
    """Give a clip another place in its part. The others close up around it."""

    slot: int
    to: int


@dataclass(frozen=True)
class Caption(Answer):
    slot: int
    words: str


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


def moved(part: tuple[T, ...], slot: int, to: int) -> tuple[T, ...]:
    others = part[:slot] + part[slot + 1 :]
    return others[:to] + part[slot : slot + 1] + others[to:]


@dataclass(frozen=True)
class RollCredits(Step[Weekend]):
    def run(self, play: Playing) -> None:
        play.then(*map(ShowPart, running_order(play.state)), AwardLastPart())


@dataclass(frozen=True)
class ShowPart(Prompt[Weekend]):
    """A skater cuts their part for as long as they like, and then has their say."""

    seat: int

    def whose(self, state: Weekend) -> int:
        return self.seat

    def take(self, play: Playing, answer: Answer) -> None:
        skater = play.state.skaters[self.seat]
        clips = skater.clips
        match answer:
            case Talk(words):
                play.state = play.state.with_skater(self.seat, replace(skater, commentary=record.note(words)))
                play.tell(PartShown(self.seat, skater.total, record.note(words)))
                return
            case MoveClip(slot, to):
                _need_clips(skater, slot, to)
                clips = moved(clips, slot, to)
            case Caption(slot, words):
                _need_clips(skater, slot)
                clips = (*clips[:slot], replace(clips[slot], note=record.note(words)), *clips[slot + 1 :])
            case _:
                out_of_turn()
        play.state = play.state.with_skater(self.seat, replace(skater, clips=clips))
        play.then(self)


def _need_clips(skater: Skater, *slots: int) -> None:
    record.forbid(None if all(0 <= slot < len(skater.clips) for slot in slots) else "There is no such clip.")


@dataclass(frozen=True)
class AwardLastPart(Step[Weekend]):
    def run(self, play: Playing) -> None:
        seats = last_part(play.state)
        play.tell(LastPart(seats, play.state.skaters[seats[0]].total))
