"""A stream's viewers: who they are, what they have called and voted for, and who calls best."""

import heapq
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from osrad_desktop.engine.record import Refusal, count, forbid

LONGEST_NAME = 25
# In one poll, and in the table of callers.
MOST_VIEWERS = 20_000
BEST_CALLERS = 3
# Only this much of a name is looked at.
_READ = 400
# A taller pile of accents would be drawn over the line above.
_MOST_MARKS = 3
# Letters and marks by their category, but with no ink: fillers, joiners and variation selectors.
_INKLESS = frozenset(
    map(chr, (0x34F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x2800, *range(0x180B, 0x1810), *range(0xFE00, 0xFE10)))
) | frozenset(map(chr, range(0xE0100, 0xE01F0)))

C = TypeVar("C")


class Viewer(NamedTuple):
    """Two names with the same `key` are one person."""

    key: str
    name: str


def viewer(typed: str) -> Viewer:
    letters = (" " if one.isspace() else one for one in unicodedata.normalize("NFKC", typed[:_READ]))
    inked = "".join(one for one in letters if unicodedata.category(one)[0] != "C" and one not in _INKLESS)
    name = " ".join(_with_few_marks(unicodedata.normalize("NFKC", inked)).lstrip("@ ").split())
    key = unicodedata.normalize("NFKC", name.replace(" ", "").casefold())[:LONGEST_NAME]
    forbid(None if key else "A viewer needs a name.")
    return Viewer(key, name[:LONGEST_NAME].rstrip())


def _with_few_marks(words: str) -> str:
    kept = []
    # A mark with no letter under it is dropped.
    marks = _MOST_MARKS
    for one in words:
        marks = marks + 1 if unicodedata.category(one)[0] == "M" else 0
        if marks <= _MOST_MARKS:
            kept.append(one)
    return "".join(kept)


class Caller(NamedTuple):
    name: str
    right: int
    calls: int

    @property
    def record(self) -> str:
        return f"{self.right} of {self.calls}"


class Tally(NamedTuple):
    """What the chat has said about the moment in hand."""

    makes: int = 0
    slams: int = 0
    # Whether Make or Slam can still be called.
    calling: bool = False
    # How many called it, once the attempt has been judged.
    right: int | None = None
    best: tuple[Caller, ...] = ()
    # In the order of their numbers, from 1: each card, and after them "Roll away" if a line is at stake.
    options: tuple[str, ...] = ()
    votes: tuple[int, ...] = ()
    # Whether the skater who is up is the chat's, and for how many more seconds they wait for it.
    chats_seat: bool = False
    seconds: int | None = None
    # All that is left of `best` once the names are taken off.
    best_record: str = ""

    def without_names(self) -> "Tally":
        return self._replace(best=(), best_record=self.best[0].record) if self.best else self

    @property
    def calls(self) -> int:
        return self.makes + self.slams

    @property
    def leader(self) -> int | None:
        """The option with the most votes, counted from 0. A tie goes to the first."""
        return self.votes.index(max(self.votes)) if any(self.votes) else None

    @property
    def verdict(self) -> str:
        return "" if self.right is None else f"{self.right:,} of {self.calls:,} called it"


class Poll(Generic[C]):
    """One choice for each viewer, which is their latest."""

    def __init__(self) -> None:
        self.choices: dict[str, tuple[str, C]] = {}
        self.counts: Counter[C] = Counter()

    def take(self, who: Viewer, choice: C) -> None:
        if before := self.choices.get(who.key):
            self.counts[before[1]] -= 1
        elif len(self.choices) == MOST_VIEWERS:
            raise Refusal(f"Only the first {MOST_VIEWERS:,} viewers are counted.")
        self.choices[who.key] = who.name, choice
        self.counts[choice] += 1


class Gallery:
    """The game says what is open, and viewers answer. A `subject` is anything that tells one question from the next."""

    def __init__(self) -> None:
        self._callers: dict[str, Caller] = {}
        self._best: tuple[Caller, ...] = ()
        self._attempt: object = None
        self._calls: Poll[bool] = Poll()
        self._calling = False
        self._right: int | None = None
        self._question: object = None
        self._options: tuple[str, ...] = ()
        self._votes: Poll[str] = Poll()

    def open_calls(self, subject: object) -> None:
        if not self._calling or subject != self._attempt:
            self.drop_calls()
            self._attempt = subject
            self._calling = True

    def close_calls(self) -> None:
        self._calling = False

    def drop_calls(self) -> None:
        self._calls = Poll()
        self._calling = False
        self._right = None

    @property
    def settled(self) -> bool:
        return self._right is not None

    def bet(self, make: bool, name: str) -> None:
        forbid(None if self._calling else "Make or Slam is called after a skater's call, before the throw.")
        self._calls.take(viewer(name), make)

    def settle(self, landed: bool) -> None:
        """An attempt that is taken back and judged again counts only the first time."""
        if not self._calls.choices:
            return
        first_time = not self.settled
        self._calling = False
        self._right = self._calls.counts[landed]
        if first_time:
            self._credit(landed)

    def _credit(self, landed: bool) -> None:
        callers = self._callers
        for key, (name, make) in self._calls.choices.items():
            _, right, calls = callers.get(key, (name, 0, 0))
            callers[key] = Caller(name, right + (make == landed), calls + 1)
        if len(callers) > MOST_VIEWERS:
            self._callers = dict(sorted(callers.items(), key=lambda entry: _rank(entry[1]))[:MOST_VIEWERS])
        self._best = tuple(one for one in heapq.nsmallest(BEST_CALLERS, callers.values(), _rank) if one.right)

    def open_vote(self, subject: object, options: Sequence[str]) -> None:
        """A vote is for an option and not for its number, so it counts again if its card is dealt again."""
        if subject != self._question:
            self.close_vote()
        self._question = subject
        self._options = tuple(options)

    def close_vote(self) -> None:
        self._options = ()
        self._votes = Poll()

    def vote(self, number: int, name: str) -> None:
        options = self._options
        forbid(None if options else "There is nothing to vote on until a skater is choosing a trick.")
        forbid(None if 1 <= number <= len(options) else f"This vote has {count(len(options), 'option')}, from 1.")
        self._votes.take(viewer(name), options[number - 1])

    @property
    def tally(self) -> Tally:
        calls = self._calls.counts
        votes = tuple(self._votes.counts[option] for option in self._options)
        return Tally(calls[True], calls[False], self._calling, self._right, self._best, self._options, votes)


def _rank(caller: Caller) -> tuple[int, int]:
    """The most right, in the fewest calls."""
    return -caller.right, caller.calls
