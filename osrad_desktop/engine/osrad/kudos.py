"""After a landing: the clip, and Kudos."""

from dataclasses import dataclass
from enum import StrEnum

from osrad_desktop.engine.flow import Answer, Event, Prompt, out_of_turn
from osrad_desktop.engine.osrad.gnar import GnarCause, change_gnar
from osrad_desktop.engine.osrad.score import unearned
from osrad_desktop.engine.osrad.season.goal import Moment
from osrad_desktop.engine.osrad.season.goals import judge_goals
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import CLIP_SLOTS, Playing, Weekend
from osrad_desktop.engine.record import forbid, replace

# The dice in a sequence that earns two Kudos.
LONG_TRICK = 4


class Kudo(StrEnum):
    B_ROLL = "B-Roll"
    GET_HYPE = "Get Hype"
    LOCK_IN = "Lock In"
    LIGHT_IT_UP = "Light it Up"


@dataclass(frozen=True)
class Claim(Answer):
    """`b_roll` is the clip to replace, and `hype` the seat that gets GNAR back."""

    clip: bool = False
    b_roll: int | None = None
    hype: int | None = None
    lock_in: bool = False
    lantern: bool = False

    @property
    def kudos(self) -> tuple[Kudo, ...]:
        taken = (self.b_roll is not None, self.hype is not None, self.lock_in, self.lantern)
        return tuple(kudo for kudo, yes in zip(Kudo, taken, strict=True) if yes)


@dataclass(frozen=True)
class Clipped(Event):
    seat: int
    slot: int
    clip: Clip
    replaced: Clip | None = None


@dataclass(frozen=True)
class KudoTaken(Event):
    seat: int
    kudo: Kudo


def kudos_earned(state: Weekend) -> int:
    if state.sk8 or unearned(state, state.trying.call.trick):
        return 0
    return 2 if len(state.line) > 1 or len(state.trying.sequence) >= LONG_TRICK else 1


def new_clip(state: Weekend) -> Clip:
    """Of what has just been landed: the whole line, or the one trick."""
    landings = state.line or (state.trying.landing,)
    first = landings[0]
    points = sum(landing.score for landing in landings)
    words = next((landing.note for landing in landings if landing.note), "")
    when_and_where = state.day, state.daylight, state.here.spot, first.feature
    return Clip(*when_and_where, first.trick, first.dice, points, words, links=landings[1:])


def why_not_claim(state: Weekend, seat: int, claim: Claim) -> str | None:
    skater = state.skaters[seat]
    if claim.clip and len(skater.clips) >= state.clip_slots:
        return "Every clip slot is full."
    if len(claim.kudos) > (earned := kudos_earned(state)):
        return f"This trick earns {('no', 'one', 'two')[earned]} Kudos."
    if claim.b_roll is not None:
        if not 0 <= claim.b_roll < len(skater.clips):
            return "There is no clip to replace."
        if claim.clip:
            return "B-Roll is for a trick that is not being clipped."
        if claim.b_roll >= CLIP_SLOTS:
            return "The Cameo clip can never be swapped."
    if claim.hype is not None:
        if reason := state.why_not_seat(claim.hype):
            return reason
        if (friend := state.skaters[claim.hype]).gnar == friend.full_gnar:
            return f"{friend.name} has full GNAR."
    if claim.lantern and skater.lit_it_up:
        return "Each skater gets one Lantern a weekend."
    return None


@dataclass(frozen=True)
class Celebrate(Prompt[Weekend]):
    seat: int

    def waits(self, state: Weekend) -> bool:
        return kudos_earned(state) > 0 or not why_not_claim(state, self.seat, Claim(clip=True))

    def whose(self, state: Weekend) -> int:
        return self.seat

    def take(self, play: Playing, answer: Answer) -> None:
        if not isinstance(answer, Claim):
            out_of_turn()
        forbid(why_not_claim(play.state, self.seat, answer))
        if answer.clip:
            self._clip(play, len(play.state.skaters[self.seat].clips))
        if answer.b_roll is not None:
            self._clip(play, answer.b_roll)
        if answer.hype is not None:
            change_gnar(play, answer.hype, 1, GnarCause.GET_HYPE)
            judge_goals(play, Moment.GET_HYPE)
        if answer.lock_in:
            play.state = play.state.with_skater(self.seat, replace(play.state.skaters[self.seat], lock_in=True))
            play.tell(KudoTaken(self.seat, Kudo.LOCK_IN))
        if answer.lantern:
            skater = replace(play.state.skaters[self.seat], lantern=True, lit_it_up=True)
            play.state = play.state.with_skater(self.seat, skater)
            play.tell(KudoTaken(self.seat, Kudo.LIGHT_IT_UP))

    def _clip(self, play: Playing, slot: int) -> None:
        state = play.state
        clip = new_clip(state)
        clips = state.skaters[self.seat].clips
        part = (*clips[:slot], clip, *clips[slot + 1 :])
        play.state = state.with_skater(self.seat, replace(state.skaters[self.seat], clips=part))
        play.tell(Clipped(self.seat, slot, clip, clips[slot] if slot < len(clips) else None))
        judge_goals(play, Moment.CLIP)
        if slot < len(clips) and clip.points > clips[slot].points:
            judge_goals(play, Moment.TRADE_UP)
