"""The call: six cards, a box that takes any trick, and the whole book one key away."""

from dataclasses import replace
from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE, chip_width
from osrad_desktop.art.meters import percent
from osrad_desktop.art.osrad.panels.attempt_panel import paint_about, paint_throw
from osrad_desktop.art.osrad.panels.cards import CallCard, paint_call_card
from osrad_desktop.art.osrad.panels.meters import spoken_odds
from osrad_desktop.art.theme import BONE, DIM, SKATER_COLOURS, Face
from osrad_desktop.engine.osrad.book import OLLIE, Approach, Kind, Trick
from osrad_desktop.engine.osrad.call import (
    call_odds,
    is_freestyle,
    pool_of,
    terms,
    why_not_call,
    why_not_feature,
    why_not_line,
    why_not_name,
)
from osrad_desktop.engine.osrad.calling import Calling, Pass, SendIt, SurpriseMe, why_not_surprise
from osrad_desktop.engine.osrad.score import is_fresh, score, unearned
from osrad_desktop.engine.osrad.state import Call, Weekend
from osrad_desktop.engine.osrad.trick_names import LONGEST
from osrad_desktop.engine.record import NOTE_LIMIT, Refusal
from osrad_desktop.play.osrad import suggest
from osrad_desktop.play.osrad.advice import rerolls_left
from osrad_desktop.play.osrad.broadcast import Report, Shown
from osrad_desktop.play.osrad.coach import best_call
from osrad_desktop.play.osrad.glossary import about
from osrad_desktop.play.osrad.standing import in_hand
from osrad_desktop.play.osrad.words import spaced, working
from osrad_desktop.play.osrad.worth import gain, risk_of
from osrad_desktop.ui.kit.commands import Catch, Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns, grid
from osrad_desktop.ui.osrad.turn import surround
from osrad_desktop.ui.osrad.turn.stage import FLOOR, SECOND, SIDE, THIRD_LEFT, THIRD_RIGHT, Stage
from osrad_desktop.ui.osrad.turn.trick_picker import BookOverlay

CARDS = grid((24, 490, 1444, 388), 3, 2, 12)
ABOUT: Rect = (32, 880, 1430, 52)


class CallStage(Stage):
    picks_feature = True
    _asked: object = None

    def follow(self, state: Weekend) -> None:
        """The cards stay as they were until the next question."""

    def ask(self, state: Weekend) -> None:
        super().ask(state)
        prompt = state.prompt
        assert isinstance(prompt, Calling)
        moment = prompt, state.day, state.daylight, state.visit, state.sk8, state.house, state.book
        if moment != self._asked:
            self._asked = moment
            self.seat = prompt.seat
            self.approach = Approach.NORMAL
            self.line = False
            self._trick = self.presenter.draft(f"call/{self.seat}/trick")
            self._note = self.presenter.draft(f"call/{self.seat}/description")
            self.on = suggest.plain_feature(state, self.seat)
            # A trick from the book or the d20, which takes the last card.
            self.extra = prompt.surprise
            self._deal()

    @property
    def typed(self) -> str:
        return self._trick.text

    def rider(self) -> int:
        return self.seat

    def feature(self) -> int:
        return self.on

    def _deal(self) -> None:
        self.problem = ""
        if self.typed.strip():
            try:
                self.tricks = suggest.typed_calls(self.typed, self.approach)
            except Refusal as refusal:
                self.tricks = []
                self.problem = str(refusal)
            self.picked = 0
            return
        self.tricks = suggest.six_calls(self.state, self.seat, self.approach, self.on, self.line)
        self.picked = next((at for at, trick in enumerate(self.tricks) if trick.parts != (OLLIE,)), 0)
        if self.extra:
            extra = replace(self.extra, approach=self.approach)
            self.tricks = self.tricks if extra in self.tricks else [*self.tricks[:5], extra]
            self.picked = self.tricks.index(extra)

    def _deal_again(self) -> None:
        """Another feature or a line may change the best six, but the card that was picked stays."""
        if self.tricks and not self.typed.strip():
            trick = self.tricks[self.picked]
            place = self.picked
            self._deal()
            if trick not in self.tricks:
                self.tricks = [*self.tricks[:place], trick, *self.tricks[place + 1 :]]
            self.picked = self.tricks.index(trick)
        self.ui.refresh()

    def _call(self, trick: Trick) -> Call:
        return Call(trick, self.on, self.line, self._note.text, is_freestyle(self.state, trick))

    @property
    def picked_call(self) -> Call:
        return self._call(self.tricks[self.picked])

    def offer(self, trick: Trick) -> CallCard:
        state = self.state
        call = self._call(trick)
        lines = score(state, self.seat, call)
        sequence = state.book.sequence(trick)
        points = sum(line.amount for line in lines)
        if refusal := why_not_name(state, self.seat, trick):
            return CallCard("cannot be called", sequence, points, None, refusal)
        odds = call_odds(state, self.seat, call) if self.ui.preferences.odds else None
        tags = ["combo"] if trick.combo else []
        if is_fresh(state, self.seat, trick) and not unearned(state, trick):
            tags.append("fresh")
        risk = [risk_of(odds.land)] if odds else []
        tags = risk + (["for example"] if call.freestyle else tags)
        return CallCard(" · ".join(tags), sequence, points, odds, working=working(lines))

    def _coachs_pick(self) -> Trick | None:
        state = self.state
        seat = self.seat
        if not self.ui.preferences.advice or self.typed.strip():
            return None
        best = best_call(state, seat, [self._call(one) for one in self.tricks if not why_not_name(state, seat, one)])
        return best.trick if best else None

    def _why_picked(self, trick: Trick) -> str:
        worth = gain(self.state, self.seat, self._call(trick))
        if self.state.sk8:
            return f"The coach's pick: {percent(worth)} to give the Legend a letter, for the least GNAR at risk."
        return f"The coach's pick: it adds {worth:.1f} points to your part on average, the best for the GNAR at risk."

    def _cards(self) -> None:
        ui = self.ui
        best = self._coachs_pick()
        for index, (trick, rect) in enumerate(zip(self.tricks, CARDS, strict=False)):
            offer = self.offer(trick)._replace(coached=trick == best)
            name = self._call(trick).name
            odds = spoken_odds(*offer.odds) if offer.odds else offer.refusal or offer.working
            says = f"{name}: {spaced(offer.sequence)}, {offer.points} points, {odds}"
            ui.button(
                rect,
                name,
                partial(self._pick, index),
                paint_call_card,
                offer,
                SKATER_COLOURS[self.seat],
                key=str(index + 1),
                chosen=index == self.picked,
                hint=self._why_picked(trick) if offer.coached else "",
                says=f"{says}, the coach's pick" if offer.coached else says,
            )
        if self.tricks:
            trick = self.picked_call.trick
            words = f"For example, {trick.name}. {about(trick)}" if self.picked_call.freestyle else about(trick)
            ui.picture(ABOUT, paint_about, words, says=words, hint=words if ui.tv else "")

    def report(self, shown: Weekend) -> Report:
        return super().report(shown)._replace(headline="Sets the trick" if shown.sk8 else "Is up", on_table=Shown.CLIPS)

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        seat = self.seat
        surround.plates(ui, state, state.spot, self.on, seat, self._pick_feature, partial(why_not_feature, state, seat))
        ui.offer(Command("Previous feature", partial(self._step_feature, -1), "Left"))
        ui.offer(Command("Next feature", partial(self._step_feature, 1), "Right"))
        verb = "set it" if state.sk8 else "call it"
        ui.label(
            (32, 422, 470, 70) if ui.tv else (32, 424, 470, 60),
            f"{state.name_of(seat)}, {verb}",
            42,
            BONE,
            Face.HEADING,
        )
        for approach, rect in zip(Approach, columns((510, 430, 470 if ui.tv else 390, 50), 3, 8), strict=True):
            hint = {
                Approach.SWITCH: "Wrong foot forward: a 1 in front. (F)",
                Approach.FAKIE: "Backwards: a 1 at the end. (F)",
            }
            turn = partial(self._turn, approach)
            ui.button(rect, approach, turn, controls.tab, chosen=approach is self.approach, hint=hint.get(approach, ""))
        next_approach = list(Approach)[list(Approach).index(self.approach) - 2]
        ui.offer(Command("Normal, switch or fakie", partial(self._turn, next_approach), "F"))
        prompt = "Press / for any trick" if ui.tv else "Press / for any trick: “fakie heel to 5-0”"
        ui.draft_field(
            (996, 430, 472, 50) if ui.tv else (920, 430, 548, 50),
            prompt,
            self._trick,
            LONGEST,
            self._send,
            key="/",
            says="Type any trick",
            catch=Catch.SPARE_LETTERS,
            edited=lambda _: self._turn(self.approach),
        )
        self._cards()
        if not self.tricks:
            self.problem = self.problem or (
                "A combo is one flip and one grind." if self.typed else "Nothing is left to call."
            )
            ui.label(FLOOR, self.problem, 30, DIM, Face.TEXT, CENTRE)
        self._side()
        why_not = why_not_call(state, seat, self.picked_call) if self.tricks else self.problem
        self.main("Send it", self._send, why_not)
        book = BookOverlay(ui, state.book, self.approach, self.offer, SKATER_COLOURS[seat], self._take)
        ui.button(SECOND, "All tricks", partial(ui.open, book), key="T")
        ui.button(
            THIRD_LEFT,
            "Surprise",
            partial(self.send, SurpriseMe(), self._trick),
            key="S",
            why_not=why_not_surprise(state, seat),
        )
        ui.button(
            THIRD_RIGHT,
            "Give up" if state.sk8 else "Pass",
            partial(self.send, Pass(), self._trick, self._note),
            key="P",
        )

    def _side(self) -> None:
        ui = self.ui
        state = self.state
        seat = self.seat
        trick = self.tricks[self.picked] if self.tricks else Trick((OLLIE,))
        deal = terms(state, seat, self.on, self.line)
        (flip, grind, _) = state.stats_of(seat)
        makeup = " + ".join(
            ["board"] + [f"{flip} FLIP" if part.kind is Kind.FLIP else f"{grind} GRIND" for part in trick.parts]
        )
        data = (
            pool_of(state, seat, trick),
            self.finish(SKATER_COLOURS[seat]),
            makeup,
            rerolls_left(deal.rerolls, deal.tech),
        )
        why = f"A Reroll throws up to TECH dice: {working(deal.tech_lines)}.\n"
        why += f"It scores {working(score(state, seat, self._call(trick)))}, and +3 if it needs no Reroll."
        ui.picture(SIDE, paint_throw, *data, hint=why)
        x, y = SIDE[0] + 20, SIDE[1] + (138 if ui.tv else 154)
        wide, tall = (176, 38) if ui.tv else (132, 30)
        if not why_not_line(state, seat):
            hint = "Link it to your last trick for +2. You get back only one Reroll."
            label = "LINE +2" if self.line else "LINE? +2"
            link = Command(label, self._toggle_line, "L", hint=hint, says=f"{label}: link to the last trick")
            ui.press((x, y, wide, tall), link, controls.toggle_chip, chosen=self.line)
            x += wide + 6
        perks = [perk for perk in in_hand(state, seat) if perk.sign != "line"]
        for perk in perks:
            if x + (width := chip_width(perk.label, ui.tv) + 1) < SIDE[0] + SIDE[2] - 8:
                ui.picture((x, y, width, tall + 1), surround.paint_chip, perk.label, BONE, hint=perk.hint)
                x += width + 5
        height = 48 if ui.tv else 40
        note = (SIDE[0] + 14, SIDE[1] + 232 - height, SIDE[2] - 28, height)
        ui.draft_field(
            note,
            "Press D to describe it" if ui.tv else "Press D to say how it looks",
            self._note,
            NOTE_LIMIT,
            self._send,
            (Face.TEXT, 19, BONE),
            key="D",
            says="Say how it looks",
        )

    def _send(self) -> None:
        if self.tricks and not why_not_call(self.state, self.seat, self.picked_call):
            self.send(SendIt(self.picked_call), self._trick, self._note)

    def _pick(self, index: int) -> None:
        self.picked = index
        self.ui.announce(self.picked_call.name)
        self.ui.refresh()

    def _pick_feature(self, index: int) -> None:
        self.on = index
        self.ui.announce(self.state.spot.feature(index).name)
        self._deal_again()

    def _step_feature(self, step: int) -> None:
        if features := suggest.open_features(self.state, self.seat):
            self._pick_feature(features[(features.index(self.on) + step) % len(features)])

    def _turn(self, approach: Approach) -> None:
        self.approach = approach
        self._deal()
        self.ui.refresh()

    def _take(self, trick: Trick) -> None:
        self.extra = trick
        self._trick.clear()
        self._turn(trick.approach)

    def _toggle_line(self) -> None:
        self.line = not self.line
        self._deal_again()
