"""A line of any game's log."""

from enum import Enum, auto
from typing import Any, NamedTuple


class Weight(Enum):
    HEADING = auto()
    NEWS = auto()
    DETAIL = auto()
    # The referee's own, which spectators never see.
    SECRET = auto()


class Line(NamedTuple):
    """`rider` is whoever it is about, and gives it its colour. In the refereed games that is a seat colour's number."""

    text: str
    rider: Any = None
    weight: Weight = Weight.NEWS


def secret_line(text: str) -> Line:
    return Line(f"Secret: {text}", weight=Weight.SECRET)
