"""A whole weekend: the crew, three spots, three days and the credits."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Afterword, Answer, Event, Prompt, Step, out_of_turn
from osrad_desktop.engine.osrad.building import RollSpot
from osrad_desktop.engine.osrad.rounds import Morning
from osrad_desktop.engine.osrad.score import best_total, last_part
from osrad_desktop.engine.osrad.skater import MAX_CREW, Profile, Skater, Temper, seated
from osrad_desktop.engine.osrad.state import DAYS, HouseRules, Playing, RuleSet, Weekend
from osrad_desktop.engine.record import replace

# Those that are built before day 1.
SPOTS_ON_DECK = {RuleSet.BOOK: 3, RuleSet.STREET: 1}
_HOUSE = {RuleSet.BOOK: HouseRules(), RuleSet.STREET: HouseRules(earn_it=True, quick_sk8=True)}
T = TypeVar("T")


@dataclass(frozen=True)
class Talk(Answer):
    """Ends a part. With no words, a line that has already been written for the credits stands."""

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
    """With no `seats`, a season's host has taken it."""

    seats: tuple[int, ...]
    total: int


def new_weekend(
    crew_name: str,
    video_name: str,
    crew: Sequence[Profile],
    bots: Mapping[int, Temper] = {},
    real_dice: Collection[int] = (),
    rule_set: RuleSet = RuleSet.BOOK,
) -> Weekend:
    """`bots` gives the temper of each seat that a bot plays, and `real_dice` the seats that type their rolls."""
    record.forbid(None if 1 <= len(crew) <= MAX_CREW else f"A crew is 1 to {MAX_CREW} skaters, not {len(crew)}.")
    skaters: list[Skater] = []
    for seat, profile in enumerate(crew):
        skater = replace(seated(profile, skaters), real_dice=seat in real_dice)
        skaters.append(replace(skater, bot=True, temper=bots[seat]) if seat in bots else skater)
    agenda = (*[RollSpot()] * SPOTS_ON_DECK[rule_set], *[Morning()] * DAYS, RollCredits())
    names = record.name(crew_name, "The crew"), record.name(video_name, "The video")
    return Weekend(*names, tuple(skaters), house=usual_house(rule_set), rule_set=rule_set, agenda=agenda)


def usual_house(rule_set: RuleSet) -> HouseRules:
    return _HOUSE[rule_set]


def running_order(state: Weekend) -> list[int]:
    """The seats in the order of their parts, with Last Part last."""
    return sorted(range(len(state.skaters)), key=lambda seat: state.skaters[seat].total)


def moved(part: tuple[T, ...], slot: int, to: int) -> tuple[T, ...]:
    others = part[:slot] + part[slot + 1 :]
    return others[:to] + part[slot : slot + 1] + others[to:]


@dataclass(frozen=True)
class RollCredits(Step[Weekend]):
    def run(self, play: Playing) -> None:
        # A season's weekend goes straight to its stars. Its part can be cut afterwards.
        seats = [] if play.state.outing else running_order(play.state)
        play.then(*map(ShowPart, seats), AwardLastPart())


@dataclass(frozen=True)
class ShowPart(Prompt[Weekend]):
    """A skater cuts their part for as long as they like, and then has their say."""

    seat: int

    def whose(self, state: Weekend) -> int:
        return self.seat

    def take(self, play: Playing, answer: Answer) -> None:
        match answer:
            case Talk(words):
                if record.note(words):
                    WriteCredit(self.seat, words).apply(play)
                skater = play.state.skaters[self.seat]
                play.tell(PartShown(self.seat, skater.total, skater.commentary))
            case MoveClip(slot, to):
                play.then(self)
                ReorderPart(self.seat, slot, to).apply(play)
            case Caption(slot, words):
                play.then(self)
                WriteCaption(self.seat, slot, words).apply(play)
            case _:
                out_of_turn()


@dataclass(frozen=True)
class WriteCaption(Afterword[Weekend]):
    seat: int
    slot: int
    words: str

    def apply(self, play: Playing) -> None:
        skater = _skater_with(play.state, self.seat, self.slot)
        clips = list(skater.clips)
        clips[self.slot] = replace(clips[self.slot], note=record.note(self.words))
        play.state = play.state.with_skater(self.seat, replace(skater, clips=tuple(clips)))


@dataclass(frozen=True)
class WriteCredit(Afterword[Weekend]):
    """A skater's line for the credits."""

    seat: int
    words: str

    def apply(self, play: Playing) -> None:
        skater = _skater_with(play.state, self.seat)
        play.state = play.state.with_skater(self.seat, replace(skater, commentary=record.note(self.words)))


def why_not_reorder(state: Weekend) -> str | None:
    filmed = state.prompt is None or isinstance(state.prompt, ShowPart)
    return None if filmed else "Clips are put in order after the last night."


@dataclass(frozen=True)
class ReorderPart(Afterword[Weekend]):
    seat: int
    slot: int
    to: int

    def apply(self, play: Playing) -> None:
        record.forbid(why_not_reorder(play.waiting))
        skater = _skater_with(play.state, self.seat, self.slot, self.to)
        play.state = play.state.with_skater(self.seat, replace(skater, clips=moved(skater.clips, self.slot, self.to)))


def _skater_with(state: Weekend, seat: int, *slots: int) -> Skater:
    record.forbid(state.why_not_seat(seat))
    skater = state.skaters[seat]
    record.forbid(None if all(0 <= slot < len(skater.clips) for slot in slots) else "There is no such clip.")
    return skater


@dataclass(frozen=True)
class AwardLastPart(Step[Weekend]):
    def run(self, play: Playing) -> None:
        play.tell(LastPart(last_part(play.state), best_total(play.state)))
