"""An adventure told as a story, with a chapter for each day and place, and then its sheets and its ledger."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.ouroboros import creation, ending, exploring, fight, montage, wounds
from osrad_desktop.engine.ouroboros.character import Character, Health
from osrad_desktop.engine.ouroboros.state import Adventure, Fortune
from osrad_desktop.engine.record import listed
from osrad_desktop.engine.referee import Noted
from osrad_desktop.export.ouroboros.sentences import sentence
from osrad_desktop.export.story import HOLDS_SECRETS, plain
from osrad_desktop.play.ouroboros.deeds import deeds_of
from osrad_desktop.play.ouroboros.game import OUROBOROS
from osrad_desktop.play.ouroboros.ledger_words import MANY, entry_words
from osrad_desktop.play.ouroboros.words import stat_words
from osrad_desktop.play.saves import WholeGame

_OPENERS = (creation.Joined, exploring.TurnTaken, montage.MontageBegan, fight.MomentBegan, ending.AdventureEnded)


@dataclass
class _Chapter:
    day: int
    place: str
    paragraphs: list[str] = field(default_factory=lambda: [""])

    def blocks(self) -> list[str]:
        told = [paragraph.strip() for paragraph in self.paragraphs if paragraph]
        title = f"Day {self.day}: {plain(self.place)}" if self.day else "The party gathers"
        return [f"## {title}", *told] if told else []


def story(whole: WholeGame[Adventure]) -> str:
    state = whole.game.state
    chapters = (block for chapter in _chapters(state, whole.log) for block in chapter.blocks())
    sheets = [block for one in state.party for block in _sheet(one, whole.log)]
    book = list(_ledger(state))
    blocks = (
        f"# {plain(state.title)}",
        *([HOLDS_SECRETS] if any(isinstance(event, Noted) and event.secret for event in whole.log) else ()),
        *chapters,
        *(("## The sheets", *sheets) if sheets else ()),
        *(("## The ledger", *book) if book else ()),
        f"---\n\n{plain(OUROBOROS.credit)}",
    )
    return "\n\n".join(blocks) + "\n"


def _first_place(state: Adventure, log: Sequence[Event]) -> str:
    """The map's first region, unless the map was begun after the party had travelled."""
    reached = [event.new_place for event in log if isinstance(event, montage.MontageBegan)]
    region = state.atlas[0].region
    return Adventure.place if region in reached else region


def _chapters(state: Adventure, log: Sequence[Event]) -> list[_Chapter]:
    chapters = [_Chapter(0, _first_place(state, log))]
    joined = {event.character.id for event in log if isinstance(event, creation.Joined)}
    if veterans := [one.name for one in state.party if one.id not in joined]:
        chapters[0].paragraphs = [plain(f"The road calls {listed(veterans)} once more.")]
    for event in log:
        last = chapters[-1]
        if isinstance(event, exploring.Dawned):
            chapters.append(_Chapter(event.day, last.place))
        elif isinstance(event, montage.MontageBegan) and event.new_place not in ("", last.place):
            chapters.append(_Chapter(last.day, event.new_place))
        paragraphs = chapters[-1].paragraphs
        if isinstance(event, _OPENERS):
            paragraphs.append("")
        if isinstance(event, Noted):
            paragraphs += [f"> {'**Secret:** ' * event.secret}{plain(event.text)}", ""]
        elif words := sentence(event):
            paragraphs[-1] += f" {plain(words)}"
        if isinstance(event, wounds.Declared):
            paragraphs.append("")
    if ending.wiped_out(state):
        chapters[-1].paragraphs.append("None of them comes home.")
    return chapters


def _sheet(one: Character, log: Sequence[Event]) -> Iterator[str]:
    yield f"### {plain(one.name)}"
    yield plain(deeds_of(one, log))
    facts = {
        f"Level {one.level}": stat_words(one),
        "Health": one.health.value,
        "Wealth": one.wealth.word,
        "Advantages": ", ".join(f"{advantage.name} ({advantage.stat})" for advantage in one.advantages),
        "Pack": ", ".join(item.name + " (taken off)" * item.off for item in one.items),
        "Notes": one.notes,
        "Last words": f"“{one.last_words}”" if one.last_words and one.health is Health.DEAD else "",
    }
    yield "\n".join(f"- **{label}:** {plain(words)}" for label, words in facts.items() if words)


def _ledger(state: Adventure) -> Iterator[str]:
    for kind in Fortune:
        if entries := [entry for entry in state.ledger if entry.kind is kind]:
            yield f"### {MANY[kind]}"
            yield "\n".join(f"- {plain(entry_words(entry))}{' *(struck out)*' * entry.struck}" for entry in entries)
