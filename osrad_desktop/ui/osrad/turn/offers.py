"""Small questions: yes or no, which Legend, which clip."""

from functools import partial

from osrad_desktop.art.osrad.casting import face_of
from osrad_desktop.art.osrad.panels.cards import paint_local_card
from osrad_desktop.art.osrad.panels.meters import spoken_odds
from osrad_desktop.art.osrad.panels.speech import paint_speech
from osrad_desktop.art.theme import SEATS
from osrad_desktop.engine.flow import No, Yes
from osrad_desktop.engine.osrad.arrival import OfferLantern
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.engine.osrad.call import call_odds, terms
from osrad_desktop.engine.osrad.challenge import PickLegend, why_not_legend
from osrad_desktop.engine.osrad.consequences import PickClip
from osrad_desktop.engine.osrad.gnar import OfferSecondWind, ShrugOff, Stake
from osrad_desktop.engine.osrad.legend import LOCALS, Legend
from osrad_desktop.engine.osrad.sk8 import Match
from osrad_desktop.engine.osrad.state import Consequence, Weekend
from osrad_desktop.play.osrad import suggest
from osrad_desktop.play.osrad.flavour import CONSEQUENCES, patter
from osrad_desktop.play.osrad.words import on_feature
from osrad_desktop.ui.kit.sheet import grid
from osrad_desktop.ui.osrad.ending.credits import frames, show_clips
from osrad_desktop.ui.osrad.turn.news import SK8_RULES
from osrad_desktop.ui.osrad.turn.stage import FLOOR, SECOND, Stage

_STAKES = {
    Stake.DAY: "Without it, the day ends here.",
    Stake.LEGEND: "Without it, the Local Legend will not stop.",
    Stake.SK8: "Without it, you are out of the game.",
    Stake.FEE: "Without it, you cannot pay the fee, and take a letter.",
}


class SeatStage(Stage):
    """A question for one skater, which stays up as it was asked while its answer is told."""

    def follow(self, state: Weekend) -> None:
        pass

    def ask(self, state: Weekend) -> None:
        super().ask(state)
        assert state.prompt
        self.seat = state.prompt.whose(state) or 0

    def rider(self) -> int:
        return self.seat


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
                odds = f": {spoken_odds(*call_odds(state, self.seat, call))}" * self.ui.preferences.odds
                words = f"{state.name_of(state.game.setter)} landed it. Match it or take a letter{odds}."
                words += f" It costs {fee} GNAR." * bool(fee)
                heading = "S.K.8."
                rule = SK8_RULES
                dice = state.book.sequence(call.trick)
        self.title(f"{skater.name}, {title}")
        self.ui.picture(
            FLOOR, paint_speech, face_of(state, self.seat), SEATS[self.seat], quote, words, dice, says=words
        )
        self.side(heading, rule)
        self.main(yes, partial(self.send, Yes()))
        if no:
            self.ui.button(SECOND, no, partial(self.send, No()), key="N")


class ChallengerStage(Stage):
    def compose(self) -> None:
        self.title("A Local Legend steps up. Who?")
        for number, rect in zip(range(1, len(LOCALS) + 1), grid(FLOOR, 4, 2), strict=True):
            legend = Legend(number)
            pick = partial(self.send, PickLegend(number))
            why_not = why_not_legend(self.state, number)
            self.ui.button(
                rect,
                legend.name,
                pick,
                paint_local_card,
                legend,
                patter(legend).about,
                key=str(number),
                why_not=why_not,
                hint=patter(legend).about * self.ui.tv,
            )
        self.side(
            "The Legend track is at 6", "Word has spread, and someone wants a game of S.K.8. Roll to see who, or pick."
        )
        self.main("Roll the d8", partial(self.send, PickLegend()))


class DockStage(SeatStage):
    def ask(self, state: Weekend) -> None:
        super().ask(state)
        self.picked = suggest.weakest_clip(state, self.seat) or 0

    def compose(self) -> None:
        self.title(f"{self.state.name_of(self.seat)}, which clip suffers?")
        show_clips(self.ui, self.state, self.seat, frames(self.state, FLOOR), self._pick, self.picked)
        self.side(Consequence.FILMED, CONSEQUENCES[Consequence.FILMED])
        self.main("That one", partial(self.send, PickClip(self.picked)))

    def _pick(self, slot: int) -> None:
        self.picked = slot
        self.ui.refresh()
