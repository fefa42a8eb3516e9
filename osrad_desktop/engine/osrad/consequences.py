"""What a game of S.K.8. leaves behind."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Answer, Event, Prompt, Roll, Step, Throw, out_of_turn
from osrad_desktop.engine.osrad.clocks import Tick, tick_daylight, tick_kickout
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import Consequence, Playing, Purpose, Weekend
from osrad_desktop.engine.record import forbid, replace

WINS = tuple(Consequence)[:6]
LOSSES = tuple(Consequence)[6:]
FOR_TOMORROW = (Consequence.HYPED, Consequence.THEIR_DISTRICT)
FILMED_COST = 3


@dataclass(frozen=True)
class PickClip(Answer):
    slot: int


@dataclass(frozen=True)
class Befell(Event):
    consequence: Consequence


@dataclass(frozen=True)
class RespectRerolled(Event):
    """It has no Daylight to save: the game took none under `street` rules, or Respect has already come up."""

    street: bool


@dataclass(frozen=True)
class ClipDocked(Event):
    seat: int
    clip: Clip
    lost: int


@dataclass(frozen=True)
class RollConsequence(Throw[Weekend]):
    respected: bool = False

    def roll(self, state: Weekend) -> Roll:
        return Roll(Purpose.CONSEQUENCE, (6,))

    def land(self, play: Playing, faces: tuple[int, ...]) -> None:
        state = play.state
        consequence = (WINS if state.game.won else LOSSES)[faces[0] - 1]
        if consequence is Consequence.RESPECT:
            play.tell(RespectRerolled(state.street) if self.respected or state.street else Befell(consequence))
            play.then(RollConsequence(respected=True))
            return
        play.then(TimePasses(daylight=0 if state.street else 1 if self.respected else 2))
        if consequence is Consequence.CAMEO:
            play.state = replace(state, cameo=True)
        elif consequence is Consequence.FOLLOWED:
            play.state = replace(state, follower=replace(state.game.legend, grudge=state.game.legend.grudge + 1))
        elif consequence is Consequence.FILMED:
            play.then(*(DockClip(seat) for seat, skater in enumerate(state.skaters) if skater.clips))
        elif consequence not in state.waiting:
            play.state = replace(state, waiting=(*state.waiting, consequence))
        play.tell(Befell(consequence))


@dataclass(frozen=True)
class DockClip(Prompt[Weekend]):
    seat: int

    def waits(self, state: Weekend) -> bool:
        return len(state.skaters[self.seat].clips) > 1

    def whose(self, state: Weekend) -> int:
        return self.seat

    def run(self, play: Playing) -> None:
        self.take(play, PickClip(0))

    def take(self, play: Playing, answer: Answer) -> None:
        if not isinstance(answer, PickClip):
            out_of_turn()
        skater = play.state.skaters[self.seat]
        forbid(None if 0 <= answer.slot < len(skater.clips) else "There is no such clip.")
        clips = list(skater.clips)
        lost = min(FILMED_COST, clips[answer.slot].points)
        clips[answer.slot] = replace(clips[answer.slot], docked=clips[answer.slot].docked + lost)
        play.state = play.state.with_skater(self.seat, replace(skater, clips=tuple(clips)))
        play.tell(ClipDocked(self.seat, clips[answer.slot], lost))


@dataclass(frozen=True)
class TimePasses(Step[Weekend]):
    daylight: int

    def run(self, play: Playing) -> None:
        play.state = replace(play.state, sk8=None)
        tick_kickout(play, 2, Tick.SK8)
        tick_daylight(play, self.daylight, Tick.SK8)
