"""How each landing, bail and Slam looked, in words that follow from the log alone.

A line is the rider's name, a deed, and often an aside. No deed or aside comes twice in a day, and those that have not
come this weekend go first.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.attempt import Bailed, Landed, Thrown
from osrad_desktop.engine.osrad.board import Stomp
from osrad_desktop.engine.osrad.book import Approach
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.rounds import DayBegan
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad import narration_asides as asides
from osrad_desktop.play.osrad import narration_deeds as deeds
from osrad_desktop.play.osrad.bookmark import Bookmark
from osrad_desktop.play.osrad.narration_deeds import Phrases
from osrad_desktop.play.osrad.narration_facts import Memory, Outcome, outcome_of

# Characters, after the name.
LONGEST = 96
# One line in this many says nothing of the place, for the rhythm.
_TERSE = 3
_LONG_WORD = re.compile(r"[a-z]{5,}")


class Telling(NamedTuple):
    """`deed` and `aside` are the phrases as they are written, and `words` are those two filled in."""

    event: Landed | Bailed
    deed: str
    aside: str
    words: str


def _blanks(event: Landed | Bailed, state: Weekend) -> dict[str, str]:
    feature = state.spots[event.spot].feature(event.call.feature)
    called = isinstance(event, Landed) and event.tweaked_from
    return {
        "trick": event.call.trick.name,
        "called": (called or event.call.trick).name,
        "feature": feature.name.removeprefix("The "),
        "where": feature.where,
    }


def _deeds_for(event: Landed | Bailed, state: Weekend) -> list[Phrases]:
    """All that would be true. A list that is here twice is twice as likely to be tried first."""
    outcome = outcome_of(event)
    trick = event.call.trick
    rider = event.rider
    own = deeds.LEGENDS if isinstance(rider, Legend) else deeds.STEEZES[state.skaters[rider].profile.steez]
    found = [own[outcome], deeds.KINDS[trick.kind_name][outcome], own[outcome]]
    if isinstance(event, Landed):
        if trick.approach is not Approach.NORMAL:
            found.append(deeds.APPROACHES[trick.approach])
        if not trick.combo:
            found.append((deeds.TRICKS[trick.parts[0].name],))
        if event.clean:
            found.append(deeds.CLEAN)
        elif event.stomp is Stomp.FREE:
            found.append(deeds.SKETCHY)
    return [*found, deeds.ANYONE[outcome]]


def _scenery_for(event: Landed | Bailed, state: Weekend) -> list[Phrases]:
    spot = state.spots[event.spot]
    condition = spot.areas[event.call.feature].condition
    remarks = [asides.FEATURES[spot.feature(event.call.feature).name]]
    if condition:
        remarks.append(asides.CONDITIONS[condition])
    return [remark.landed if isinstance(event, Landed) else remark.missed for remark in remarks]


def _from(start: int, items: Sequence[str]) -> Iterator[str]:
    start %= len(items)
    yield from items[start:]
    yield from items[:start]


class Narrator:
    """It keeps its place in one weekend's log, and starts again if an undo takes back what it has heard."""

    def __init__(self) -> None:
        self._forget()

    def _forget(self) -> None:
        self._memory = Memory()
        self._bookmark = Bookmark()
        # By identity, since two attempts can be equal.
        self._told: dict[int, Telling] = {}
        self._today: set[str] = set()
        self._ever: set[str] = set()
        self._outcomes: Counter[Outcome] = Counter()
        # Stirred by every throw, so that each weekend has its own words.
        self._whim = 0

    def tell(self, event: Landed | Bailed, log: Sequence[Event], state: Weekend) -> str:
        """`state` is any state from the end of the log on."""
        return f"{state.name_of(event.rider)} {self.telling(event, log, state).words}"

    def telling(self, event: Landed | Bailed, log: Sequence[Event], state: Weekend) -> Telling:
        self._follow(log, state)
        if told := self._told.get(id(event)):
            return told
        # A log that has just been read from the save holds a copy of the event.
        copies = (told for told in reversed(self._told.values()) if told.event == event)
        return next(copies, None) or Narrator().telling(event, (event,), state)

    def _follow(self, log: Sequence[Event], state: Weekend) -> None:
        if not self._bookmark.is_in(log):
            self._forget()
        for event in self._bookmark.read_on(log):
            if isinstance(event, Landed | Bailed):
                self._told[id(event)] = self._compose(event, state)
            elif isinstance(event, Thrown):
                self._whim = crc32(bytes(event.faces), self._whim)
            elif isinstance(event, DayBegan):
                self._today.clear()
                self._outcomes.clear()
            self._memory.hear(event)

    def _compose(self, event: Landed | Bailed, state: Weekend) -> Telling:
        outcome = outcome_of(event)
        self._outcomes[outcome] += 1
        blanks = _blanks(event, state)
        lists = self._shuffled(_deeds_for(event, state))
        aside = self._aside(event, state, blanks)
        deed = self._deed(lists, blanks, aside.format_map(blanks))
        if not deed:
            aside = ""
            deed = self._deed(lists, blanks, "") or deeds.TALLY.format(outcome.value, self._outcomes[outcome])
        said = {deed, aside} - {""}
        self._today |= said
        self._ever |= said
        return Telling(event, deed, aside, f"{deed} {aside}".format_map(blanks).strip())

    def _shuffled(self, lists: list[Phrases]) -> list[Phrases]:
        first = self._whim % len(lists)
        return [lists[first], *lists[:first], *lists[first + 1 :]]

    def _aside(self, event: Landed | Bailed, state: Weekend, blanks: dict[str, str]) -> str:
        """What had gone before, or else something new about the place."""

        def fits(phrase: str) -> bool:
            return len(phrase.format_map(blanks)) <= LONGEST * 0.6

        facts = [asides.FACTS[fact] for fact in self._memory.facts(event)]
        scenery = self._shuffled(_scenery_for(event, state))
        for phrases in facts:
            if aside := self._unsaid([phrases], self._ever, fits) or self._unsaid([phrases], self._today, fits):
                return aside
        return self._unsaid(scenery, self._ever, fits) if (self._whim >> 20) % _TERSE else ""

    def _deed(self, lists: list[Phrases], blanks: dict[str, str], aside: str) -> str:
        """One that leaves room for the aside, as the second of two sentences, and does not echo it."""
        echoes = set(_LONG_WORD.findall(aside.lower()))

        def fits(phrase: str) -> bool:
            if aside and ". " in phrase:
                return False
            words = phrase.format_map(blanks)
            return len(words) + len(aside) < LONGEST and echoes.isdisjoint(_LONG_WORD.findall(words.lower()))

        return self._unsaid(lists, self._ever, fits) or self._unsaid(lists, self._today, fits)

    def _unsaid(self, lists: list[Phrases], said: set[str], fits: Callable[[str], bool]) -> str:
        every = (phrase for phrases in lists for phrase in _from(self._whim >> 8, phrases))
        return next((phrase for phrase in every if phrase not in said and fits(phrase)), "")
