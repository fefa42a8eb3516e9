"""The awards after the film: two that the crew votes for, and the rest from the log, so that everybody has one."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.attempt import Bailed, Called, Landed
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.engine.osrad.guesses import GuessesSettled
from osrad_desktop.engine.osrad.hype import HypeGiven
from osrad_desktop.engine.osrad.line import RolledAway
from osrad_desktop.engine.osrad.score import last_part, total
from osrad_desktop.engine.osrad.state import Prize, Weekend
from osrad_desktop.engine.osrad.telling import Told
from osrad_desktop.engine.osrad.votes import vote_of, voters
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.review import Moment, moments
from osrad_desktop.play.osrad.words import showing_ones

MOST_NOMINEES = 4


class Award(NamedTuple):
    seat: int
    title: str
    why: str


class Nominee(NamedTuple):
    """`entry` is what they are up for, and `merit` how the log ranks it. With none, only a vote can make it win."""

    seat: int
    entry: str
    merit: tuple[int, ...]
    slam: Moment | None = None
    votes: int = 0


class Contest(NamedTuple):
    """`how` says what decided it, or why nobody has won."""

    prize: Prize
    nominees: tuple[Nominee, ...]
    winner: Nominee | None
    how: str

    @property
    def award(self) -> Award | None:
        return Award(self.winner.seat, self.prize, f"{self.winner.entry} {self.how}") if self.winner else None


def contests(state: Weekend, log: Sequence[Event]) -> tuple[Contest, Contest]:
    return (
        _decide(state, Prize.SLAM, _slams(state, log), "had the most 1s", "Nobody slammed all weekend."),
        _decide(state, Prize.STORY, _stories(state, log), "wrote the most", "Nobody wrote a story down."),
    )


def _decide(state: Weekend, prize: Prize, entries: Iterator[Nominee], measure: str, nobody: str) -> Contest:
    """Among equals in the log's eyes too, it is the earlier seat."""
    votes = Counter(vote_of(state, seat, prize) for seat in voters(state))
    ranked = sorted(entries, key=lambda one: one.merit, reverse=True)[:MOST_NOMINEES]
    ranked = [one._replace(votes=votes[one.seat]) for one in ranked]
    nominees = tuple(sorted(ranked, key=lambda one: one.seat))
    best = max(ranked, key=lambda one: one.votes, default=None)
    if not best or not (best.votes or best.merit):
        return Contest(prize, nominees, None, nobody)
    level = [one for one in ranked if one.votes == best.votes]
    if len(level) == 1 and best.votes:
        return Contest(prize, nominees, best, f"Won with {count(best.votes, 'vote')}.")
    tied = sum(one.merit[:1] == best.merit[:1] for one in level) > 1
    how = "Level on votes" if best.votes else "The log's pick"
    return Contest(prize, nominees, best, f"{how}: {'won on a tiebreak' if tied else measure}.")


def _slams(state: Weekend, log: Sequence[Event]) -> Iterator[Nominee]:
    """Each skater's hardest. Among equals it is the one that tried for more."""
    every = moments(log)
    for seat in range(len(state.skaters)):
        own = [
            Nominee(seat, _about_slam(one.ending, one.day), (one.ending.ones, len(one.called.sequence)), one)
            for one in every
            if isinstance(one.ending, Bailed) and one.ending.rider == seat and one.ending.ones
        ]
        if own:
            yield max(own, key=lambda one: one.merit)


def _about_slam(slam: Bailed, day: int) -> str:
    return f"{sentence(slam.call.trick.name)} on day {day}, with {showing_ones(slam.ones)}."


def _stories(state: Weekend, log: Sequence[Event]) -> Iterator[Nominee]:
    """Each person's longest. One who typed none may have told theirs aloud."""
    for seat, skater in enumerate(state.skaters):
        if skater.bot:
            continue
        told = (event.words for event in log if isinstance(event, Told) and event.seat == seat)
        called = (event.call.note for event in log if isinstance(event, Called) and event.rider == seat)
        written = list(dict.fromkeys((*told, *called, *(clip.note for clip in skater.clips), skater.commentary)))
        if longest := max(written, key=len):
            yield Nominee(seat, f"“{longest}”", (sum(map(len, written)),))
        elif voters(state):
            yield Nominee(seat, "For what was said aloud.", ())


# How a skater did at something, and that in words. With nothing, they are not in the running.
_Feat = tuple[tuple[int, ...], str] | None


def _landings(log: Sequence[Event], seat: int) -> list[Landed]:
    return [event for event in log if isinstance(event, Landed) and event.rider == seat]


def _how_often(times: int) -> str:
    return "once" if times == 1 else f"{times} times"


def _times(number: int, words: str) -> _Feat:
    return ((number,), words) if number else None


def _longest_line(log: Sequence[Event], seat: int) -> _Feat:
    lines = (event.line for event in log if isinstance(event, RolledAway) and event.seat == seat)
    tricks, points = max(((len(line), sum(one.score for one in line)) for line in lines), default=(0, 0))
    words = f"{tricks} tricks in one line, for {count(points, 'point')}."
    return ((tricks, points), words) if tricks > 1 else None


def _best_caller(log: Sequence[Event], seat: int) -> _Feat:
    settled = [event for event in log if isinstance(event, GuessesSettled)]
    right = sum(seat in event.right for event in settled)
    wrong = sum(seat in event.wrong for event in settled)
    return ((right, -wrong), f"Make or Slam: {right} right out of {right + wrong}.") if right else None


def _biggest_trick(log: Sequence[Event], seat: int) -> _Feat:
    best = max(_landings(log, seat), key=lambda landed: total(landed.score), default=None)
    if not best:
        return None
    points = total(best.score)
    return _times(points, f"{sentence(best.call.trick.name)}, for {count(points, 'point')}.")


def _cleanest(log: Sequence[Event], seat: int) -> _Feat:
    clean = sum(landed.clean for landed in _landings(log, seat))
    return _times(clean, f"{count(clean, 'clean landing')}.")


def _most_hype(log: Sequence[Event], seat: int) -> _Feat:
    given = sum(isinstance(event, HypeGiven) and event.seat == seat for event in log)
    return _times(given, f"Gave a friend Hype {_how_often(given)}.")


def _most_landed(log: Sequence[Event], seat: int) -> _Feat:
    landed = len(_landings(log, seat))
    return _times(landed, f"Landed {count(landed, 'trick')}.")


def _most_falls(log: Sequence[Event], seat: int) -> _Feat:
    falls = sum(isinstance(event, Bailed) and event.rider == seat for event in log)
    return _times(falls, f"Came off the board {_how_often(falls)}.")


_FEATS: dict[str, Callable[[Sequence[Event], int], _Feat]] = {
    "Longest Line": _longest_line,
    "Best Caller": _best_caller,
    "Biggest Trick": _biggest_trick,
    "Cleanest Feet": _cleanest,
    "Loudest Friend": _most_hype,
    "Most Landed": _most_landed,
    "Most Falls": _most_falls,
}
# For whoever came top in nothing: the first of these that they did at all.
_OWN_BESTS = {
    "Signature Move": _biggest_trick,
    "Full Commitment": _most_falls,
    "Good Eye": _best_caller,
    "Good Friend": _most_hype,
}


def from_the_log(state: Weekend, log: Sequence[Event]) -> list[Award]:
    """At least one for every skater, whichever way the votes go. Those who are level share it."""
    seats = range(len(state.skaters))
    awards = []
    for title, measure in _FEATS.items():
        feats = {seat: feat for seat in seats if (feat := measure(log, seat))}
        top = max((merit for merit, _ in feats.values()), default=None)
        best = {seat: why for seat, (merit, why) in feats.items() if merit == top}
        awards += [Award(seat, title, f"{why} Shared." if len(best) > 1 else why) for seat, why in best.items()]
    honoured = {award.seat for award in awards}
    return awards + [_own_best(log, seat) for seat in seats if seat not in honoured]


def _own_best(log: Sequence[Event], seat: int) -> Award:
    for title, measure in _OWN_BESTS.items():
        if feat := measure(log, seat):
            return Award(seat, title, feat[1])
    return Award(seat, "Not a Scratch", "Never came off the board.")


def last_part_awards(state: Weekend) -> list[Award]:
    """Alone, there is nobody to win it from."""
    seats = last_part(state) if len(state.skaters) > 1 else ()
    return [Award(seat, "Last Part", f"A part worth {count(state.skaters[seat].total, 'point')}.") for seat in seats]


def every_award(state: Weekend, log: Sequence[Event]) -> list[Award]:
    voted = (award for contest in contests(state, log) if (award := contest.award))
    return [*last_part_awards(state), *voted, *from_the_log(state, log)]
