"""Each day's tries at the daily challenge, as the save file's settings hold them. Home reads it, so it loads no rules.

A try is two settings, and neither ever changes: one is written when it begins, and one when it ends. They outlive the
weekend, which finds them by its token.
"""

import json
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

_ONE_DAY = timedelta(days=1)


class Score(NamedTuple):
    """`medal` is its label, if there is one."""

    total: int
    medal: str
    clips: tuple[int, ...]

    @property
    def words(self) -> str:
        return " · ".join(filter(None, (self.medal, f"{self.total} pts")))


class Try(NamedTuple):
    """`number` runs from 1. A `late` one was begun after its day."""

    day: date
    number: int
    token: str
    game_id: int
    late: bool
    score: Score | None = None


def day_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def beginning(begun: Try) -> tuple[str, str]:
    return _try_name(begun.day, begun.number), json.dumps([begun.token, begun.game_id, begun.late])


def ending(token: str, score: Score) -> tuple[str, str]:
    return _score_name(token), json.dumps(score)


def _try_name(day: date, number: int) -> str:
    return f"daily/{day.isoformat()}/{number}"


def _score_name(token: str) -> str:
    return f"daily score/{token}"


class Diary:
    """A line that cannot be read is a try that was never finished."""

    def __init__(self, settings: Mapping[str, str]) -> None:
        self._settings = settings

    def tries(self, day: date) -> list[Try]:
        return list(self._tries(day))

    def first(self, day: date) -> Try | None:
        """The one that counts."""
        return next(self._tries(day), None)

    def streak(self, today: date) -> int:
        """Days in a row whose first try was begun on the day, and finished. Today breaks it only once it is over."""
        return self.run_up_to(today) or self.run_up_to(today - _ONE_DAY)

    def run_up_to(self, day: date) -> int:
        days = 0
        while (first := self.first(day - days * _ONE_DAY)) and first.score and not first.late:
            days += 1
        return days

    def find(self, token: str) -> Try | None:
        for name, value in self._settings.items():
            if name.startswith("daily/") and token in value:
                try:
                    day = date.fromisoformat(name.split("/")[1])
                except ValueError:
                    continue
                return next((one for one in self._tries(day) if one.token == token), None)
        return None

    def _tries(self, day: date) -> Iterator[Try]:
        for number in count(1):
            if (line := self._settings.get(_try_name(day, number))) is None:
                return
            match _parsed(line):
                case [str(token), int(game_id), bool(late)]:
                    yield Try(day, number, token, game_id, late, self._score(token))
                case _:
                    yield Try(day, number, "", 0, late=False)

    def _score(self, token: str) -> Score | None:
        match _parsed(self._settings.get(_score_name(token), "")):
            case [int(total), str(medal), list(clips)] if all(isinstance(clip, int) for clip in clips):
                return Score(total, medal, tuple(clips))
        return None


def _parsed(line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, TypeError, RecursionError):
        return None
