"""Things that happen to the crew: a roll for a surprise, and being kicked out."""

from collections.abc import Callable
from typing import NamedTuple

from osrad_desktop.art.osrad.panels.speech import GUARD, paint_speech
from osrad_desktop.art.theme import BONE, DANGER
from osrad_desktop.engine.flow import Beat, Event, Rolled
from osrad_desktop.engine.osrad.clocks import KickedOut
from osrad_desktop.engine.osrad.state import Purpose, Weekend
from osrad_desktop.play.osrad.broadcast import QuoteShown, Report
from osrad_desktop.play.osrad.flavour import guards_shout
from osrad_desktop.ui.kit.handset import Note
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.osrad.turn.stage import FLOOR, UPPER, Stage


class NewsStory(NamedTuple):
    headline: str = ""
    quote: str = ""
    words: str = ""
    guard: bool = False


def _story(event: Event, state: Weekend) -> NewsStory | None:
    match event:
        case KickedOut(spot):
            words = f"Kickout has reached 6. {state.spots[spot].name} is closed for the day."
            return NewsStory("Kicked out!", f"“{guards_shout(state, spot)}”", words, guard=True)
        case Rolled(Purpose.SURPRISE):
            return NewsStory(
                "Surprise me",
                "Let the dice call it",
                "The d6 says flip (odd) or grind (even). The other die says which.",
            )
    return None


class NewsStage(Stage):
    story = NewsStory()

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        event = beat.event
        self.story = _story(event, beat.state) or self.story
        if isinstance(event, KickedOut):
            self.table_rests = []
            reveal()
            yield self.hold("whistle")
        else:
            yield from super().perform(beat, reveal)

    def report(self, shown: Weekend) -> Report:
        report = super().report(shown)
        story = self.story
        if not story.headline:
            return report
        return report._replace(headline=story.headline, on_table=QuoteShown(story.quote, story.guard))

    def in_sight(self) -> tuple[Note]:
        return (Note(self.story.words),)

    def compose(self) -> None:
        headline, quote, words, guard = self.story
        self.title(headline)
        colour = DANGER if guard else BONE
        face = GUARD if guard else None
        rect = UPPER if self.table_rests else FLOOR
        self.ui.picture(rect, paint_speech, face, colour, quote, words, says=f"{quote} {words}")
        if self.table_rests:
            self.table_dice()
