"""Small questions, of yes or no."""

from functools import partial

from osrad_desktop.art.osrad.casting import face_of
from osrad_desktop.art.osrad.panels.meters import spoken_odds
from osrad_desktop.art.osrad.panels.speech import paint_speech
from osrad_desktop.art.theme import SKATER_COLOURS
from osrad_desktop.engine.flow import No, Yes
from osrad_desktop.engine.osrad.arrival import OfferLantern
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.engine.osrad.call import call_odds, terms
from osrad_desktop.engine.osrad.gnar import OfferSecondWind, ShrugOff, Stake
from osrad_desktop.engine.osrad.sk8 import Match
from osrad_desktop.play.osrad.words import on_feature
from osrad_desktop.ui.osrad.turn.news import SK8_RULES
from osrad_desktop.ui.osrad.turn.stage import FLOOR, SECOND, SeatStage

_STAKES = {
    Stake.DAY: "Without it, the day ends here.",
    Stake.LEGEND: "Without it, the Local Legend will not stop.",
    Stake.SK8: "Without it, you are out of the game.",
    Stake.FEE: "Without it, you cannot pay the fee, and take a letter.",
}


class OfferStage(SeatStage):
    def feature(self) -> int | None:
        return self.state.prompt.call.feature if isinstance(self.state.prompt, Match) else None

    def compose(self) -> None:
        state = self.state
        skater = self.state.skaters[self.seat]
        heading = skater.profile.build.gift
        rule = skater.profile.build.effect
        no = ""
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
            case Match(_, call):
                where = on_feature(state.spot.feature(call.feature).name)
                fee = terms(state, self.seat, call.feature).fee
                title = "match it"
                quote = f"{sentence(call.trick.name)}, {where}"
                yes = "Step up"
                odds = f": {spoken_odds(*call_odds(state, self.seat, call))}" if self.ui.preferences.odds else ""
                words = f"{state.name_of(state.game.setter)} landed it. Match it or take a letter{odds}."
                if fee:
                    words += f" It costs {fee} GNAR."
                heading = "S.K.8."
                rule = SK8_RULES
                dice = state.book.sequence(call.trick)
        self.title(f"{skater.name}, {title}")
        self.ui.picture(
            FLOOR, paint_speech, face_of(state, self.seat), SKATER_COLOURS[self.seat], quote, words, dice, says=words
        )
        self.side(heading, rule)
        self.main(yes, partial(self.send, Yes()))
        if no:
            self.ui.button(SECOND, no, partial(self.send, No()), key="N")
