"""A season's line of progress. Home reads it back from the list of seasons, which spares it loading one."""

import re
from typing import NamedTuple

_LINE = r"(?P<skater>.*) · (?P<stage>[^·]*) · (?P<stars>[^·]* stars)(?: · (?P<next_host>Next: .*))?"


class SeasonProgress(NamedTuple):
    """Each part as it is shown. A season that is won has no `next_host`."""

    skater: str
    stage: str = ""
    stars: str = ""
    next_host: str = ""

    @property
    def line(self) -> str:
        return " · ".join(filter(None, self))

    @classmethod
    def read(cls, line: str) -> "SeasonProgress":
        parts = re.fullmatch(_LINE, line)
        return cls(**parts.groupdict("")) if parts else cls(line)
