"""Timestamps that YouTube takes as chapters, when they are pasted into a video's description."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from osrad_desktop.play.direction import in_order

# YouTube's rules: the first is at 0:00, and there are at least so many, each of at least so many seconds.
FEWEST = 3
SHORTEST = 10
# A description holds 5,000 characters, so a long video has longer chapters.
_MOST = 40
_LONGEST_TITLE = 100
# It refuses angle brackets, and would take a time in a name for a timestamp.
_BRACKETS = str.maketrans("<>", "‹›")
_TIME = re.compile(r"(?<=\d):(?=\d)")


class Mark(NamedTuple):
    """Of two that are too close to be chapters, the one with more `weight` stays."""

    seconds: float
    title: str
    weight: float = 0


def chapters_of(marks: Iterable[Mark], length: float, opening: str) -> list[Mark]:
    """They start on whole seconds. `opening` names whatever comes before the first mark."""
    apart = max(SHORTEST, length / _MOST)
    kept: list[Mark] = []
    for mark in sorted(marks, key=lambda mark: -mark.weight):
        start = int(mark.seconds) if mark.seconds >= SHORTEST else 0
        in_the_video = mark.seconds >= 0 and start + SHORTEST <= length
        if in_the_video and all(abs(start - other.seconds) >= apart for other in kept):
            kept.append(mark._replace(seconds=start))
    if all(mark.seconds for mark in kept):
        kept.append(Mark(0, opening))
    return sorted(kept)


def timestamps(chapters: Sequence[Mark]) -> str:
    """Nothing, if they are too few."""
    if len(chapters) < FEWEST:
        return ""
    return "".join(f"{clock_time(mark.seconds)} {_title(mark.title)}\n" for mark in chapters)


def clock_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def _title(words: str) -> str:
    words = _TIME.sub("\N{RATIO}", " ".join(words.split()).translate(_BRACKETS))
    return in_order(words if len(words) <= _LONGEST_TITLE else f"{words[: _LONGEST_TITLE - 1]}…")
