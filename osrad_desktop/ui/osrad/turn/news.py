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
from osrad_desktop.play.osrad.flavour import CONSEQUENCES, patter
from osrad_desktop.play.osrad.words import ENDINGS
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.osrad.turn.stage import FLOOR, UPPER, Stage

SK8_RULES = (
    "One skater sets a trick. If it lands, everyone else must land it too, or take a letter. Three letters and you"
    " are out. Put the Legend out to win."
)


class Story(NamedTuple):
    title: str = ""
    who: Rider | None = None
    quote: str = ""
    words: str = ""
    guard: bool = False


def _story(event: Event, state: Weekend) -> Story | None:
    legend = state.sk8.legend if state.sk8 else None
    match event:
        case Sk8Began(legend):
            lines = patter(legend)
            title = f"{legend.name} {'is back' if legend.hostile else 'steps up'}"
            return Story(
                title,
                legend,
                f"“{lines.hostile if legend.hostile else lines.hello}”",
                f"{lines.about}\n\n{stats_line(legend)}",
            )
        case Sk8Ended(legend, ending):
            quote = patter(legend).loses if event.won else patter(legend).wins
            return Story("The crew wins" if event.won else f"{legend.name} wins", legend, f"“{quote}”", ENDINGS[ending])
        case Befell(consequence):
            return Story("What comes of it", legend, consequence, CONSEQUENCES[consequence])
        case KickedOut(spot):
            words = f"Kickout has reached 6. {state.spots[spot].name} is closed until tomorrow."
            return Story("Kicked out!", None, "“Oi! You lot! That is city property!”", words, guard=True)
        case Rolled(Purpose.SURPRISE):
            return Story(
                "Surprise me",
                None,
                "Let the dice call it",
                "The d6 says flip (odd) or grind (even). The other die says which.",
            )
        case Rolled(Purpose.CHALLENGER):
            return Story("A Local Legend", None, "Someone has been watching", "The d8 says who.")
        case Rolled(Purpose.CONSEQUENCE):
            return Story("What comes of it", legend, "Word gets about", "The d6 says what the game leaves behind.")
        case Rolled() if legend:
            words = "The d6 gives the kind of trick, and a 4 on the d4 adds switch or fakie. Then the trick is rolled."
            return Story(f"{legend.name} sets", legend, "Sizing the spot up", words)
    return None


class NewsStage(Stage):
    story = Story()

    def rider(self) -> Rider | None:
        return self.story.who

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        event = beat.event
        self.story = _story(event, beat.state) or self.story
        if isinstance(event, Sk8Began | Sk8Ended | KickedOut):
            self.table_rests = []
        if isinstance(event, Sk8Began | Sk8Ended | KickedOut | Befell):
            reveal()
            yield self.hold(
                "whistle" if isinstance(event, KickedOut) else "cheer" * (isinstance(event, Sk8Ended) and event.won)
            )
        else:
            yield from super().perform(beat, reveal)

    def compose(self) -> None:
        title, who, quote, words, _ = self.story
        self.title(title)
        colour = DANGER if self.story.guard else colour_of(who)
        face = GUARD if self.story.guard else None if who is None else face_of(self.state, who)
        rect = UPPER if self.table_rests else FLOOR
        self.ui.picture(rect, paint_speech, face, colour, quote, words, says=f"{quote} {words}")
        if self.table_rests:
            self.table_dice()
        if self.state.sk8:
            self.side("S.K.8.", SK8_RULES)
