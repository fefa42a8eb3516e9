"""Small questions, of yes or no."""

from functools import partial

from osrad_desktop.art.osrad.casting import face_of
from osrad_desktop.art.osrad.panels.speech import paint_speech
from osrad_desktop.art.theme import SKATER_COLOURS
from osrad_desktop.engine.flow import No, Yes
from osrad_desktop.engine.osrad.arrival import OfferLantern
from osrad_desktop.engine.osrad.gnar import OfferSecondWind, ShrugOff, Stake
from osrad_desktop.engine.osrad.rounds import OfferLastTurn
from osrad_desktop.engine.osrad.state import DAYS, Weekend
from osrad_desktop.play.osrad.broadcast import Report
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Handset, Note
from osrad_desktop.ui.osrad.turn.stage import FLOOR, UNDER_MAIN, SeatStage

_STAKES = {
    Stake.DAY: "Without it, the day ends here.",
    Stake.LEGEND: "Without it, the Local Legend will not stop.",
    Stake.SK8: "Without it, you are out of the game.",
    Stake.FEE: "Without it, you cannot pay the fee, and take a letter.",
    Stake.LINK: "Without it, you cannot link, and you roll away with the line as it is.",
}


class OfferStage(SeatStage):
    _question = ""
    _title = ""
    _words = ""

    def handset(self, seat: int) -> Handset | None:
        return self.put_to(seat, self._question, Note(self._words), *self.declared.all())

    def report(self, shown: Weekend) -> Report:
        return super().report(shown)._replace(headline=self._title[:1].upper() + self._title[1:])

    def in_sight(self) -> tuple[Note]:
        return (Note(self._question),)

    def compose(self) -> None:
        state = self.state
        skater = self.state.skaters[self.seat]
        heading = skater.profile.build.gift
        rule = skater.profile.build.effect
        dice: tuple[int, ...] = ()
        match state.prompt:
            case ShrugOff(_, damage):
                title = "shrug it off?"
                quote = "Goblins bounce."
                yes = "Shrug it off"
                no = "Take the hit"
                words = f"This Slam costs {damage} GNAR, and you have {skater.gnar}. Once a day you can ignore one."
                dice = state.trying.faces
            case OfferSecondWind(stake):
                title = "second wind?"
                quote = "One more try."
                yes = "Take it"
                no = "Stay down"
                words = f"Take 1 GNAR back. {_STAKES[stake]}"
                heading = "Second Wind"
                rule = "A crew of one has one each day. It does not carry over."
            case OfferLantern():
                title = "light the Lantern?"
                quote = "We are not done here."
                yes = "Light it"
                no = "Save it"
                words = f"Two Daylight ticks are ignored, but it draws eyes: Kickout +2, from {state.spot.kickout}."
                heading = "Lanterns"
                rule = "They go out when the crew leaves. Each skater gets only one a weekend."
            case OfferLastTurn():
                title = "one more turn?"
                quote = "Hold the Lantern up."
                yes = "Light it"
                no = "Call it a night" if state.day == DAYS else "Save it"
                words = "Night is falling. Spend your Lantern on one more turn of your own, here."
                heading = "Lanterns"
                rule = "Each skater gets only one a weekend. " + (
                    "This is its last chance." if state.day == DAYS else "It keeps until another night."
                )
        self._question = f"{skater.name}, {title}"
        self._title = title
        self._words = words
        self.title(self._question)
        self.ui.picture(
            FLOOR, paint_speech, face_of(state, self.seat), SKATER_COLOURS[self.seat], quote, words, dice, says=words
        )
        self.side(heading, rule)
        self.main(yes, partial(self.send, Yes()))
        self.small(UNDER_MAIN, Command(no, partial(self.send, No()), "N", seat=self.seat))
