"""Things that happen to the crew: a Legend's coming and going, the table's rolls, and being kicked out."""

from collections.abc import Callable
from typing import NamedTuple

from osrad_desktop.art.osrad.casting import colour_of, face_of
from osrad_desktop.art.osrad.panels.cards import stats_line
from osrad_desktop.art.osrad.panels.speech import GUARD, paint_speech
from osrad_desktop.art.theme import DANGER
from osrad_desktop.engine.flow import Beat, Event, Rolled
from osrad_desktop.engine.osrad.clocks import KickedOut
from osrad_desktop.engine.osrad.consequences import Befell
from osrad_desktop.engine.osrad.sk8 import Sk8Began, Sk8Ended
from osrad_desktop.engine.osrad.state import Purpose, Rider, Weekend
from osrad_desktop.play.osrad.broadcast import QuoteShown, Report
from osrad_desktop.play.osrad.flavour import CONSEQUENCES
from osrad_desktop.play.osrad.standing import sk8_rules
from osrad_desktop.play.osrad.words import ENDINGS
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.osrad.turn.stage import FLOOR, UPPER, Stage


class NewsStory(NamedTuple):
    headline: str = ""
    who: Rider | None = None
    quote: str = ""
    words: str = ""
    guard: bool = False
    # Whether the headline is what `who` does, and so follows their name.
    named: bool = False


def _story(event: Event, state: Weekend) -> NewsStory | None:
    legend = state.sk8.legend if state.sk8 else None
    match event:
        case Sk8Began(legend):
            lines = legend.local.patter
            quote = f"“{lines.hostile if legend.hostile else lines.hello}”"
            words = f"{lines.about}\n\n{stats_line(legend)}"
            return NewsStory("is back" if legend.hostile else "steps up", legend, quote, words, named=True)
        case Sk8Ended(legend, ending) if event.won:
            return NewsStory("The crew wins", legend, f"“{legend.local.patter.loses}”", ENDINGS[ending])
        case Sk8Ended(legend, ending):
            return NewsStory("wins", legend, f"“{legend.local.patter.wins}”", ENDINGS[ending], named=True)
        case Befell(consequence):
            return NewsStory("What comes of it", legend, consequence, CONSEQUENCES[consequence])
        case KickedOut(spot):
            words = f"Kickout has reached 6. {state.spots[spot].name} is closed until tomorrow."
            return NewsStory("Kicked out!", None, "“Oi! You lot! That is city property!”", words, guard=True)
        case Rolled(Purpose.SURPRISE):
            return NewsStory(
                "Surprise me",
                None,
                "Let the dice call it",
                "The d6 says flip (odd) or grind (even). The other die says which.",
            )
        case Rolled(Purpose.CHALLENGER):
            return NewsStory("A Local Legend", None, "Someone has been watching", "The d8 says who.")
        case Rolled(Purpose.CONSEQUENCE):
            return NewsStory("What comes of it", legend, "Word gets about", "The d6 says what the game leaves behind.")
        case Rolled() if legend:
            words = "The d6 gives the kind of trick, and a 4 on the d4 adds switch or fakie. Then the trick is rolled."
            return NewsStory("sets", legend, "Sizing the spot up", words, named=True)
    return None


class NewsStage(Stage):
    story = NewsStory()

    def rider(self) -> Rider | None:
        return self.story.who

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        event = beat.event
        self.story = _story(event, beat.state) or self.story
        if isinstance(event, Sk8Began | Sk8Ended | KickedOut):
            self.table_rests = []
        if isinstance(event, Sk8Began | Sk8Ended | KickedOut | Befell):
            reveal()
            won = isinstance(event, Sk8Ended) and event.won
            yield self.hold("whistle" if isinstance(event, KickedOut) else "cheer" if won else "")
        else:
            yield from super().perform(beat, reveal)

    def report(self, shown: Weekend) -> Report:
        report = super().report(shown)
        story = self.story
        if not story.headline:
            return report
        return report._replace(headline=story.headline, on_table=QuoteShown(story.quote, story.guard))

    def compose(self) -> None:
        headline, who, quote, words, guard, named = self.story
        self.title(f"{self.state.name_of(who)} {headline}" if named and who is not None else headline)
        colour = DANGER if guard else colour_of(who)
        face = GUARD if guard else None if who is None else face_of(self.state, who)
        rect = UPPER if self.table_rests else FLOOR
        self.ui.picture(rect, paint_speech, face, colour, quote, words, says=f"{quote} {words}")
        if self.table_rests:
            self.table_dice()
        if self.state.sk8:
            self.side("S.K.8.", sk8_rules(self.state))
