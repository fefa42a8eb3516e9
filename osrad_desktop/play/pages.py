"""A game's rulebook: prose from `resources`, with its tables filled in from the game's own data.

In such a file "# Title" starts a page, "{name}" is a table and "[[...]]" is a ruling, which must make sense on its own
because "{rulings}" repeats them all. A paragraph is one line, so that a search finds a phrase wherever it falls.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from typing import NamedTuple

_RULING = re.compile(r"\[\[(.+?)\]\]")
Row = Sequence[object]


class Page(NamedTuple):
    title: str
    markdown: str


def read_pages(resource: str, tables: Mapping[str, str]) -> tuple[Page, ...]:
    text = files("osrad_desktop.resources").joinpath(resource).read_text(encoding="utf-8")
    _, *parts = re.split(r"^# (.+)\n", text, flags=re.MULTILINE)
    drafts = [Page(title, prose.strip()) for title, prose in zip(parts[::2], parts[1::2], strict=True)]
    fillings = {**tables, "rulings": _rulings(drafts)}
    return tuple(Page(title, _RULING.sub(r"**Ruling:** *\1*", prose).format_map(fillings)) for title, prose in drafts)


def _rulings(drafts: Iterable[Page]) -> str:
    return "\n\n".join(
        f"## {title}\n\n" + "\n".join(f"- {ruling}" for ruling in rulings)
        for title, prose in drafts
        if (rulings := _RULING.findall(prose))
    )


def table(heads: Row, rows: Iterable[Row]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (heads, ["---"] * len(heads), *rows))
