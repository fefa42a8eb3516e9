"""The moment of the call, which a turn and a set in S.K.8. share."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Answer, Prompt, Roll, Throw, out_of_turn
from osrad_desktop.engine.osrad.attempt import begin_attempt
from osrad_desktop.engine.osrad.book import BASIC_TRICKS, FLIPS, GRINDS, TRICKS_OF_A_KIND, Trick
from osrad_desktop.engine.osrad.call import why_not_call, why_not_name
from osrad_desktop.engine.osrad.state import Call, Playing, Purpose, Weekend
from osrad_desktop.engine.record import forbid, note, replace


@dataclass(frozen=True)
class SendIt(Answer):
    call: Call


@dataclass(frozen=True)
class SurpriseMe(Answer):
    """Roll a trick. It is put forward as the call, and the skater still sends it."""


@dataclass(frozen=True)
class Pass(Answer):
    """Pass the turn, or give up the set."""


def why_not_surprise(state: Weekend, seat: int) -> str | None:
    if state.freestyle:
        return "In Freestyle the dice pick the trick anyway."
    nothing = all(why_not_name(state, seat, Trick((part,))) for part in FLIPS + GRINDS)
    return "No flip or grind is left for the dice to pick." if nothing else None


def send_it(play: Playing, seat: int, call: Call) -> None:
    forbid(why_not_call(play.state, seat, call))
    begin_attempt(play, seat, replace(call, note=note(call.note)))


@dataclass(frozen=True)
class Calling(Prompt[Weekend]):
    seat: int
    surprise: Trick | None = None

    def waits(self, state: Weekend) -> bool:
        """A correction can put a setter out of S.K.8. while they are thinking."""
        return not state.sk8 or self.seat in state.sk8.still_in(self.seat)

    def whose(self, state: Weekend) -> int:
        return self.seat

    def take(self, play: Playing, answer: Answer) -> None:
        match answer:
            case SendIt(call):
                send_it(play, self.seat, call)
            case SurpriseMe():
                forbid(why_not_surprise(play.state, self.seat))
                play.then(RollSurprise(self.seat))
            case Pass():
                pass
            case _:
                out_of_turn()


@dataclass(frozen=True)
class RollSurprise(Throw[Weekend]):
    """A d6 for the kind, odd for a flip, and a d20 or d8 for the trick. One that cannot be called is rerolled."""

    seat: int

    def whose(self, state: Weekend) -> int:
        return self.seat

    def roll(self, state: Weekend) -> Roll:
        return Roll(Purpose.SURPRISE, (6, TRICKS_OF_A_KIND if state.house.advanced else BASIC_TRICKS))

    def land(self, play: Playing, faces: tuple[int, ...]) -> None:
        trick = Trick(((FLIPS if faces[0] % 2 else GRINDS)[faces[1] - 1],))
        play.then(self if why_not_name(play.state, self.seat, trick) else Calling(self.seat, trick))
