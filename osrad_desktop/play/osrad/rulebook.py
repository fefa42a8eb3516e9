"""OSRad's rulebook, and the tables that go into it.

In `rulebook.md`, a line "<!-- name -->" names the paragraph, list or table under it, so that it can be printed.
Words between <app> and </app> are left off paper.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby

from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Approach, Book, Trick, sentence
from osrad_desktop.engine.osrad.consequences import LOSSES, WINS
from osrad_desktop.engine.osrad.features import (
    AREA_RULES,
    FEATURE_BONUS,
    FEATURES,
    HYPE,
    SKETCHY,
    VIBE_SHIFT,
    Condition,
)
from osrad_desktop.engine.osrad.legend import LOCALS
from osrad_desktop.engine.osrad.score import CLEAN_BONUS, LINE_BONUS
from osrad_desktop.engine.osrad.season.hosts import HOSTS
from osrad_desktop.engine.osrad.season.twists import TWISTS
from osrad_desktop.engine.osrad.skater import BUILDS, Species, Steez, Style
from osrad_desktop.engine.osrad.state import Consequence, Vibe
from osrad_desktop.play.osrad import flavour, glossary
from osrad_desktop.play.osrad.placing import sums_for
from osrad_desktop.play.pages import Page, Row, read_pages, table

_NAME = r"<!-- (\S+) -->\n"


@cache
def _marked_pages() -> tuple[Page, ...]:
    return read_pages("rulebook.md", _tables())


@cache
def pages() -> tuple[Page, ...]:
    return tuple(Page(title, re.sub(f"{_NAME}|</?app>", "", markdown)) for title, markdown in _marked_pages())


@cache
def passages() -> dict[str, str]:
    """The named passages, as they are printed."""
    named = {}
    for page in _marked_pages():
        for name, markdown in re.findall(rf"{_NAME}((?:.+\n?)+)", page.markdown):
            if name in named:
                raise ValueError(f"The rulebook has two passages called {name}.")
            named[name] = re.sub(r"<app>.*?</app> ?", "", markdown).strip()
    return named


def _tables() -> dict[str, str]:
    return {
        "species": _rolled(
            ("d6", "Species", "Gift", "Effect"), ((s, BUILDS[s].gift, BUILDS[s].effect) for s in Species)
        ),
        "styles": _rolled(("d6", "Style", "The look"), ((style, flavour.STYLES[style]) for style in Style)),
        "steezes": _rolled(("d6", "Steez", "The ride"), ((steez, flavour.STEEZES[steez]) for steez in Steez)),
        "examples": _examples(),
        "tricks": _tricks(),
        "scoring": _scoring(),
        "kudos": table(("Kudos", "Effect"), flavour.KUDOS.items()),
        "house": table(("House rule", "When it is on"), flavour.HOUSE_RULES.values()),
        "areas": _areas(),
        "features": _features(),
        "conditions": _conditions(),
        "vibes": _vibes(),
        "fame": _rolled(("d6", "Effect"), ((flavour.OPENING_FAME[face],) for face in range(1, 7))),
        "legends": _legends(),
        "wins": _consequences(WINS),
        "losses": _consequences(LOSSES),
        "hosts": _hosts(),
        "terms": table(("Word", "Meaning"), glossary.TERMS.items()),
    }


def _span(lowest: int, highest: int) -> str:
    return str(lowest) if lowest == highest else f"{lowest}-{highest}"


def _rolled(heads: Row, rows: Iterable[Row]) -> str:
    """A table to roll on, given a row for each face. Faces with the same result share a line."""
    runs = ((row, [face for face, _ in run]) for row, run in groupby(enumerate(rows, 1), key=lambda pair: pair[1]))
    return table(heads, ((_span(faces[0], faces[-1]), *row) for row, faces in runs))


def _dice(faces: Sequence[int]) -> str:
    return " ".join(map(str, faces)) or "none"


def _examples() -> str:
    kickflip = FLIPS[1]
    smith = GRINDS[5]
    tricks = [*(Trick((kickflip,), approach) for approach in Approach), Trick((kickflip, smith))]
    return table(("Call", "Sequence"), ((sentence(trick.name), _dice(Book().sequence(trick))) for trick in tricks))


def _tricks() -> str:
    body = Book().body
    pairs = zip(FLIPS, GRINDS, strict=True)
    rows = ((flip.name, _dice(body(flip)), grind.name, _dice(body(grind))) for flip, grind in pairs)
    return _rolled(("d20", "Flip", "Body", "Grind", "Body"), rows)


def _scoring() -> str:
    rows = (
        ("1 each", "The dice of the sequence"),
        ("+1", "A **fresh** trick"),
        (f"+{FEATURE_BONUS}", "A Gnarly feature"),
        (f"+{FEATURE_BONUS}", "A Technical or Double Technical feature, on top of Gnarly if it is both"),
        (f"+{LINE_BONUS}", "A line"),
        (f"+{CLEAN_BONUS}", "A **clean** landing, with no Reroll used"),
    )
    return table(("Points", "For"), rows)


def _areas() -> str:
    rows = (
        (face, rule.name, f"{rule.fewest} to {rule.most}" if rule.fewest else f"up to {rule.most}")
        for face, rule in AREA_RULES.items()
    )
    return table(("Die", "Area", "Areas it may touch"), rows)


def _features() -> str:
    rows = ((sums_for(feature), feature.name, ", ".join(feature.tags)) for feature in FEATURES)
    return table(("Sum", "Feature", "Kind"), rows)


def _conditions() -> str:
    def cell(condition: Condition | None) -> str:
        return f"{condition} ({VIBE_SHIFT[condition]:+} Vibe)" if condition in VIBE_SHIFT else condition or ""

    rows = ((face, cell(SKETCHY.get(face)), cell(HYPE.get(face))) for face in range(1, 7))
    return table(("Face", "Sketchy", "Hype"), rows)


def _vibes() -> str:
    vibes = (*Vibe, Vibe.QUIET, Vibe.QUIET)
    return _rolled(("d6", "Vibe", "Effect"), ((vibe, f"{sentence(flavour.VIBES[vibe])}.") for vibe in vibes))


def _legends() -> str:
    rows = ((local.name, local.flip, local.grind, local.tech, local.about) for local in LOCALS)
    return _rolled(("d8", "Legend", "FLIP", "GRIND", "TECH", "Who they are"), rows)


def _hosts() -> str:
    rows = (
        (number, host.legend.name, host.turns, f"{host.twist}. {TWISTS[host.twist].effect}")
        for number, host in enumerate(HOSTS, 1)
    )
    return table(("Weekend", "Host", "Turns", "Twist"), rows)


def _consequences(six: Iterable[Consequence]) -> str:
    return _rolled(("d6", "Consequence", "Effect"), ((one, flavour.CONSEQUENCES[one]) for one in six))
