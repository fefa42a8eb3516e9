"""Which of their lines a Legend says. It follows from the log, so it survives an undo or a restart."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

from osrad_desktop.engine.flow import Event, Rolled
from osrad_desktop.engine.osrad.attempt import Bailed, Landed
from osrad_desktop.engine.osrad.book import Trick, sentence
from osrad_desktop.engine.osrad.legend import Legend, signature_trick
from osrad_desktop.engine.osrad.sk8 import LETTERS, Ending, LetterTaken, Miss, Sk8Began, Sk8Ended
from osrad_desktop.engine.osrad.state import Purpose, Rider, Weekend
from osrad_desktop.play.osrad.legend_words import VOICES, Occasion

_GOING_THEIR_WAY = (Occasion.SETS, Occasion.LANDS, Occasion.CREW_MISSES)
_PARTING = {Ending.LEGEND_OUT: Occasion.LOSES, Ending.CONCEDED: Occasion.CONCEDED}


class _Prompting(NamedTuple):
    occasion: Occasion
    rider: Rider
    trick: Trick | None = None


def taunt(state: Weekend, log: Sequence[Event], upto: Event | None = None) -> str:
    """The last thing said in the game of S.K.8. that is on. `upto` is the event being shown, if the log is ahead."""
    if upto is not None:
        log = log[: 1 + max(place for place, event in enumerate(log) if event == upto)]
    return taunts(state, log)[-1]


def taunts(state: Weekend, log: Sequence[Event]) -> list[str]:
    """All that has been said in it. A Legend who has run out of lines says nothing, rather than repeat one."""
    legend = state.game.legend
    began = max((place for place, event in enumerate(log) if isinstance(event, Sk8Began)), default=0)
    shuffle = f"{state.crew_name} {began}"
    unsaid = {
        occasion: sorted(lines, key=lambda line: crc32(f"{line} {shuffle}".encode()[::-1]))
        for occasion, lines in VOICES[legend.local.key].items()
    }
    said = []
    for occasion, rider, trick in _promptings(legend, log[began:]):
        grudge = unsaid[Occasion.GRUDGE] if legend.hostile and occasion in _GOING_THEIR_WAY else []
        lines = grudge or unsaid[occasion] or unsaid[Occasion.ANY_TIME] or [""]
        said.append(sentence(lines.pop().format(skater=state.name_of(rider), trick=trick.name if trick else "")))
    return said


def _promptings(legend: Legend, game: Sequence[Event]) -> Iterator[_Prompting]:
    yield _Prompting(Occasion.RETURNS if legend.hostile else Occasion.ARRIVES, legend)
    setting = False
    for event in game:
        match event:
            case Rolled(Purpose.LEGEND_KIND | Purpose.LEGEND_TRICK):
                setting = True
            case Landed() | Bailed():
                yield _Prompting(_after_attempt(legend, event, setting), event.rider, event.call.trick)
                setting = False
            case LetterTaken() if occasion := _after_letter(event):
                yield _Prompting(occasion, event.rider)
            case Sk8Ended(_, ending):
                yield _Prompting(_PARTING.get(ending, Occasion.WINS), legend)


def _after_attempt(legend: Legend, event: Landed | Bailed, setting: bool) -> Occasion:
    if event.rider != legend:
        return Occasion.CREW_LANDS if isinstance(event, Landed) else Occasion.CREW_MISSES
    if isinstance(event, Bailed):
        return Occasion.MISSES
    if not setting:
        return Occasion.LANDS
    return Occasion.SIGNATURE if event.call.trick == signature_trick(legend) else Occasion.SETS


def _after_letter(event: LetterTaken) -> Occasion | None:
    """None if what was said of the miss can stand."""
    left = len(LETTERS) - event.letters
    if isinstance(event.rider, Legend):
        return {1: Occasion.ON_THE_LAST_LETTER, 2: Occasion.TAKES_A_LETTER}.get(left)
    if left == 1:
        return Occasion.CREW_ON_THE_LAST_LETTER
    return None if event.miss is Miss.BAIL else Occasion.CREW_MISSES
