"""The crew's votes for Best Slam and Best Story, which are our own. They change no score."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Afterword
from osrad_desktop.engine.osrad.state import Ballot, Playing, Prize, Weekend
from osrad_desktop.engine.record import forbid, replace


def voters(state: Weekend) -> list[int]:
    """Nobody votes alone."""
    return state.people if len(state.people) > 1 else []


def why_not_vote(state: Weekend, seat: int, nominee: int | None) -> str | None:
    if state.prompt:
        return "The votes come after the film."
    if seat not in voters(state):
        return "It takes two or more people to vote, and only those who are skating do."
    return None if nominee is None else state.why_not_seat(nominee)


def vote_of(state: Weekend, seat: int, prize: Prize) -> int | None:
    return next((ballot.nominee for ballot in state.ballots if (ballot.seat, ballot.prize) == (seat, prize)), None)


@dataclass(frozen=True)
class Vote(Afterword[Weekend]):
    """It takes the place of the seat's last for that prize. With no `nominee`, it only takes that back."""

    seat: int
    prize: Prize
    nominee: int | None

    def apply(self, play: Playing) -> None:
        forbid(why_not_vote(play.waiting, self.seat, self.nominee))
        ballots = [one for one in play.state.ballots if (one.seat, one.prize) != (self.seat, self.prize)]
        if self.nominee is not None:
            ballots.append(Ballot(self.seat, self.prize, self.nominee))
        play.state = replace(play.state, ballots=tuple(ballots))
