"""The call, and the link: the skater at a feature, the spot as a map, three cards, and any trick a key away."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from osrad_desktop.art import controls
from osrad_desktop.art.draw import text_width
from osrad_desktop.art.osrad.panels import call_scene
from osrad_desktop.art.osrad.panels.bet_card import paint_given, paint_way_on
from osrad_desktop.art.theme import BONE, DIM, Face
from osrad_desktop.engine.flow import Answer
from osrad_desktop.engine.osrad.book import Approach, Trick
from osrad_desktop.engine.osrad.call import why_not_line
from osrad_desktop.engine.osrad.calling import Calling, Pass, SendIt, SurpriseMe, why_not_surprise
from osrad_desktop.engine.osrad.line import Linking, RollAway
from osrad_desktop.engine.osrad.score import LINE_BONUS
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.osrad.trick_names import LONGEST
from osrad_desktop.engine.record import NOTE_LIMIT
from osrad_desktop.play.osrad import call_words
from osrad_desktop.play.osrad.broadcast import Report
from osrad_desktop.play.osrad.call_choice import CallChoice
from osrad_desktop.play.osrad.stakes import cards_of, figures_of_call
from osrad_desktop.play.osrad.words import on_feature
from osrad_desktop.ui.kit.commands import Catch, Command
from osrad_desktop.ui.kit.handset import Handset, Note, Press, Row, TextBox
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.phones.call import cards, features
from osrad_desktop.ui.osrad.turn.call_cards import CARDS, bet_cards, book_card, sums_of
from osrad_desktop.ui.osrad.turn.call_map import spot_map
from osrad_desktop.ui.osrad.turn.feature_scene import skater_at_feature
from osrad_desktop.ui.osrad.turn.spot_view import show_fact
from osrad_desktop.ui.osrad.turn.stage import MAIN, UNDER_LEFT, UNDER_RIGHT, Stage
from osrad_desktop.ui.osrad.turn.trick_picker import BookOverlay

LINK: Rect = (1440, 626, 456, 112)
_HEADLINE: Rect = (26, 122, 1390, 84)
_APPROACHES = columns((24, 686, 456, 54), 3, 6)
_TYPING: Rect = (496, 686, 400, 54)
_SURPRISE: Rect = (912, 686, 184, 54)
_PASS: Rect = (1104, 686, 160, 54)
_COACH: Rect = (1272, 686, 152, 54)
_VOTING_RULE: Rect = (24, 676, 1400, 54)
_APPROACH_HINTS = {
    Approach.SWITCH: "Wrong foot forward: a 1 in front. (F)",
    Approach.FAKIE: "Backwards: a 1 at the end. (F)",
}


class Notes(NamedTuple):
    """Where notes go. `advice` hangs from the top of its place, and `sums` stands on the foot of its own."""

    said: Rect
    advice: Rect
    show_me: Rect
    sums: Rect


class CallStage(Stage):
    """A set in S.K.8. has a scene and a main button of its own."""

    notes = Notes(
        said=(630, 282, 794, 58), advice=(32, 282, 388, 394), show_me=(428, 282, 184, 54), sums=(760, 350, 664, 326)
    )
    pass_label = "Pass"
    choice: CallChoice
    # It is the same for as long as one call is being asked for.
    question: object = None

    def follow(self, state: Weekend) -> None:
        """The cards stay as they were until the next question."""

    def ask(self, state: Weekend) -> None:
        super().ask(state)
        prompt = state.prompt
        assert isinstance(prompt, Calling | Linking)
        moment = prompt, state.day, state.daylight, state.visit, state.sk8, state.house, state.book, state.line
        chats = state.skaters[prompt.seat].chat
        if moment == self.question and not chats:
            self.choice = self.choice.carried_to(state)
            return
        self.question = moment
        self.seat = prompt.seat
        self._trick = self.presenter.draft(f"call/{self.seat}/trick")
        self._note = self.presenter.draft(f"call/{self.seat}/description")
        self._saying = False
        self._wants_advice = False
        self._wants_sums = False
        surprise = prompt.surprise if isinstance(prompt, Calling) else None
        self.choice = CallChoice(state, self.seat, "" if chats else self._trick.text, surprise)

    @property
    def _chats(self) -> bool:
        return self.state.skaters[self.seat].chat

    def ballot(self) -> dict[str, Answer]:
        """What viewers can vote for, in the order of its numbers."""
        choice = self.choice
        calls: dict[str, Answer] = {one.name: SendIt(choice.call_of(one)) for one in choice.tricks[: len(CARDS)]}
        return calls | {"Roll away": RollAway()} if self.state.line else calls

    def rider(self) -> int:
        return self.seat

    def feature(self) -> int:
        return self.choice.feature

    def coming_shot(self) -> tuple[int, int]:
        return self.seat, self.choice.feature

    def report(self, shown: Weekend) -> Report:
        headline = "Link it, or roll away?" if self.state.line else "What's the call?"
        report = super().report(shown)._replace(headline=headline, figures=figures_of_call(self.choice))
        return report._replace(on_table=cards_of(self.choice)) if self.choice.tricks else report

    def backdrop(self) -> None:
        skater_at_feature(self.ui, self.state, self.seat, self.feature(), self.colour())

    def compose(self) -> None:
        ui = self.ui
        choice = self.choice
        self.scene()
        if self._chats:
            self._put_to_the_vote()
            return
        self._any_trick()
        bet_cards(ui, choice, self.colour(), partial(self._change, choice.pick))
        if self.state.line:
            self._link_or_roll_away()
        else:
            self._send_or_pass()
        self.small(UNDER_LEFT, Command("Tricks", self._open_book, "T", says="All tricks"))
        self._say_it()
        self._sums()
        if ui.preferences.odds:
            self._coach()

    def _put_to_the_vote(self) -> None:
        ui = self.ui
        options = len(self.ballot())
        bet_cards(ui, self.choice, self.colour(), None)
        rule = f"The chat votes 1 to {options}. A tie goes to the lower number. With no votes, a bold bot picks."
        ui.picture(_VOTING_RULE, call_scene.paint_stake, rule, says=rule)
        if self.state.line:
            away = f"{options}: Roll away"
            kept = call_words.kept(self.state, self.seat)
            ui.picture(LINK, paint_given, away, kept, says=f"{away}. {kept}")

    def handset(self, seat: int) -> Handset | None:
        if not self.asks(seat):
            return None
        state = self.state
        choice = self.choice
        declared = self.declared
        others = declared.keyed("S", "P")
        return self.put_to(
            seat,
            "Set a trick" if state.sk8 else "Link it?" if state.line else "Call it",
            Note(self.stake()),
            *cards(choice, declared, self.ui.preferences.odds),
            *(press._replace(detail="It costs a Reroll") for press in declared.keyed("L") if not state.line),
            *features(choice, partial(self._change, choice.go_to)),
            Row(tuple(press._replace(detail="") for press in declared.labelled(*Approach))),
            TextBox("Type any trick", self._trick.text, LONGEST, self._enter_trick),
            TextBox("Say how it looks", self._note.text, NOTE_LIMIT, self._enter_note),
            *([Row(tuple(press._replace(detail="") for press in others))] if others else []),
            *(self._ways_on() if state.line else declared.keyed("Space")),
        )

    def in_sight(self) -> tuple[Note, ...]:
        call = self.choice.call
        return (
            (Note(f"Eyeing up: {call.name} {on_feature(self.state.spot.feature(call.feature).name)}"),) if call else ()
        )

    def _ways_on(self) -> tuple[Press, ...]:
        stakes = {"Roll away": call_words.kept(self.state, self.seat), "Link it": self._prize}
        return tuple(
            press._replace(detail=stake, main=True)
            for label, stake in stakes.items()
            for press in self.declared.labelled(label)
        )

    def _enter_trick(self, words: str) -> None:
        self._trick.set(words)
        self._type(words)

    def _enter_note(self, words: str) -> None:
        self._note.set(words)
        self._say(False)

    def stake(self) -> str:
        return call_words.stake(self.state, self.seat, self.choice.feature, self._in_a_line)

    @property
    def _prize(self) -> str:
        bet = self.choice.bet
        held = self.state.line_points
        if not bet:
            return "Pick another trick"
        if call_words.falls_short(self.state, self.seat):
            return f"Build the line to {held + bet.points}"
        return f"Risk {held} for {held + bet.points}"

    def scene(self) -> None:
        """The question, and the way to pick a feature."""
        choice = self.choice
        self._question()
        spot_map(self.ui, self.state, self.seat, choice.feature, self.colour(), partial(self._change, choice.go_to))
        for step in self.feature_steps():
            self.ui.offer(step)

    def feature_steps(self) -> tuple[Command, Command]:
        return (
            Command("Previous feature", partial(self._change, self.choice.step, -1), "Left"),
            Command("Next feature", partial(self._change, self.choice.step, 1), "Right"),
        )

    def send_button(self) -> None:
        self.main("Send it", self.send_call, self.choice.why_not)

    @property
    def _in_a_line(self) -> bool:
        call = self.choice.call
        return call.line if call else bool(self.state.line) or self.choice.pays_for_line

    def _question(self) -> None:
        state = self.state
        verb = "link it?" if state.line else "call it"
        headline = f"{state.name_of(self.seat)}, {verb}"
        self.ui.picture(_HEADLINE, call_scene.paint_headline, headline, says=headline)
        so_far = "\n".join(landing.trick.name for landing in state.line)
        hint = f"{so_far}\nA bail loses the whole line." if so_far else ""
        show_fact(self.ui, self.stake(), hint)

    def _any_trick(self) -> None:
        ui = self.ui
        choice = self.choice
        for approach, rect in zip(Approach, _APPROACHES, strict=True):
            turn = Command(
                approach, partial(self._change, choice.turn, approach), hint=_APPROACH_HINTS.get(approach, "")
            )
            ui.press(rect, turn, controls.tab, chosen=approach is choice.approach)
        following = list(Approach)[list(Approach).index(choice.approach) - 2]
        ui.offer(Command("Normal, switch or fakie", partial(self._change, choice.turn, following), "F"))
        ui.draft_field(
            _TYPING,
            "Press / to type any trick",
            self._trick,
            LONGEST,
            self.send_call,
            key="/",
            says="Type any trick",
            catch=Catch.SPARE_LETTERS,
            edited=self._type,
            escaped=self._drop_unknown_trick,
        )

    def _link_or_roll_away(self) -> None:
        """Space keeps the line: only a press that is meant for it can gamble one."""
        state = self.state
        hint = "A bail loses the whole line."
        link = Command("Link it", self.send_call, "L", self.choice.why_not, hint, seat=self.seat)
        urged = call_words.falls_short(state, self.seat) and not link.why_not
        self.ui.press(LINK, link, paint_way_on, self._prize, self.colour() if urged else BONE)
        keep = partial(self.send, RollAway(), self._trick, self._note)
        away = Command("Roll away", keep, "Space", seat=self.seat)
        self.ui.press(MAIN, away, paint_way_on, call_words.kept(state, self.seat), DIM if urged else self.colour())

    def _send_or_pass(self) -> None:
        ui = self.ui
        state = self.state
        self.send_button()
        if not why_not_line(state, self.seat):
            self._line_switch()
        surprise = partial(self.send, SurpriseMe(), self._trick)
        hint = "The dice pick a trick. You still choose whether to send it."
        ui.press(
            _SURPRISE,
            Command("Surprise", surprise, "S", why_not_surprise(state, self.seat), hint),
            call_scene.paint_tool,
        )
        ui.press(_PASS, Command(self.pass_label, self.pass_up, "P"), call_scene.paint_tool)

    def _line_switch(self) -> None:
        choice = self.choice
        on = self._in_a_line
        label = f"Line +{LINE_BONUS}: {'on' if on else 'off'}"
        hint = "It follows straight on from your last trick."
        if choice.line_is_free:
            self.ui.picture(LINK, paint_given, label, "Here it costs nothing", says=label, hint=hint)
            return
        switch = Command(label, partial(self._change, choice.pay_for_line, not on), "L", hint=hint)
        self.ui.press(LINK, switch, paint_way_on, "It costs a Reroll", BONE if on else DIM, chosen=on)

    def _say_it(self) -> None:
        self.small(UNDER_RIGHT, Command("Say it", partial(self._say, True), "D", says="Say how it looks"))
        if self._saying:
            self.ui.draft_field(
                self.notes.said,
                "How does it look?",
                self._note,
                NOTE_LIMIT,
                partial(self._say, False) if self.state.line else self.send_call,
                grab=True,
                says="Say how it looks",
                escaped=partial(self._say, False),
            )
        elif words := self._note.text.strip():
            x, y, widest, height = self.notes.said
            width = min(widest, text_width(words, Face.BOLD, 28) + 44)
            self.ui.picture((x, y, width, height), call_scene.paint_said, words, says=words, hint=words)

    def _sums(self) -> None:
        self.ui.offer(Command("The picked card's sums", self._toggle_sums, "I"))
        if self._wants_sums and (bet := self.choice.bet):
            words = sums_of(self.choice, bet, self.ui.preferences.odds)
            x, y, width, room = self.notes.sums
            height = call_scene.note_height(words, width)
            self.ui.picture((x, y + room - height, width, height), call_scene.paint_note, "The sums", words, says=words)

    def _toggle_sums(self) -> None:
        self._wants_sums = not self._wants_sums
        self.ui.refresh()

    def _coach(self) -> None:
        ui = self.ui
        choice = self.choice
        if not ui.preferences.advice:
            ask = Command("Coach", self._ask_coach, "C", hint="What would the coach do?", says="Ask the coach")
            ui.press(_COACH, ask, call_scene.paint_tool, chosen=self._wants_advice)
        if not (ui.preferences.advice or self._wants_advice):
            return
        words = call_words.advice(choice)
        x, y, width, _ = self.notes.advice
        height = call_scene.note_height(words, width)
        ui.picture((x, y, width, height), call_scene.paint_note, "Coach", words, says=f"Coach: {words}")
        if choice.advised and choice.advised.call != choice.call:
            show = Command("Show me", self._show_best, "A", hint="Pick the coach's trick, on its feature.")
            ui.press(self.notes.show_me, show, call_scene.paint_tool)

    def _ask_coach(self) -> None:
        self._wants_advice = not self._wants_advice
        if self._wants_advice:
            self.ui.announce(call_words.advice(self.choice))
        self.ui.refresh()

    def _show_best(self) -> None:
        assert self.choice.advised
        call = self.choice.advised.call
        self.choice.go_to(call.feature)
        self.choice.pay_for_line(call.line and not self.choice.line_is_free)
        self._take(call.trick)

    def _change(self, change: Callable[..., None], *how: object) -> None:
        change(*how)
        if call := self.choice.call:
            self.ui.announce(f"{call.name}, {self.state.spot.feature(call.feature).name}")
        self.ui.refresh()

    def _type(self, words: str) -> None:
        self._saying = False
        self.choice.type(words)
        self.ui.refresh()

    def _drop_unknown_trick(self) -> None:
        """Words that name no trick would leave the skater with no cards."""
        if not self.choice.tricks:
            self._enter_trick("")

    def _say(self, saying: bool) -> None:
        self._saying = saying
        self.ui.setFocus()
        self.ui.forget_focus()
        self.ui.refresh()

    def _open_book(self) -> None:
        offer = partial(book_card, self.choice, self.ui.preferences.odds)
        self.ui.open(BookOverlay(self.ui, self.state.book, self.choice.approach, offer, self.colour(), self._take))

    def _take(self, trick: Trick) -> None:
        self._trick.clear()
        self._change(self.choice.take, trick)

    def send_call(self) -> None:
        if self.choice.call and not self.choice.why_not:
            self.send(SendIt(replace(self.choice.call, note=self._note.text)), self._trick, self._note)

    def pass_up(self) -> None:
        self.send(Pass(), self._trick, self._note)
