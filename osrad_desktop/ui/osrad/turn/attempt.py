"""The attempt, from the throw to the close-up, and its buttons."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from osrad_desktop.art.draw import RIGHT
from osrad_desktop.art.osrad.casting import colour_of, face_of
from osrad_desktop.art.osrad.panels import attempt_table, deck
from osrad_desktop.art.osrad.panels.cards import CallCard
from osrad_desktop.art.osrad.panels.meters import spoken_odds
from osrad_desktop.art.osrad.tricks.skateboard import deck_of
from osrad_desktop.art.theme import BONE, DIM, Face
from osrad_desktop.engine.flow import Beat, Faces
from osrad_desktop.engine.osrad import board, outlook
from osrad_desktop.engine.osrad.attempt import (
    Aim,
    Arrange,
    Arranged,
    Bail,
    Bailed,
    Called,
    Land,
    Landed,
    Lucky,
    Reroll,
    Thrown,
    WorkPool,
    why_not_aim,
    why_not_lucky,
)
from osrad_desktop.engine.osrad.book import Trick, sentence
from osrad_desktop.engine.osrad.score import score, total
from osrad_desktop.engine.osrad.state import Rider, Spot, Weekend
from osrad_desktop.engine.record import Refusal, count
from osrad_desktop.engine.typed_dice import LONGEST
from osrad_desktop.play.osrad import advice, coach, open_deck
from osrad_desktop.play.osrad.broadcast import Report
from osrad_desktop.play.osrad.stakes import board_of
from osrad_desktop.play.osrad.typed_reroll import read_reroll
from osrad_desktop.play.osrad.words import on_feature, working
from osrad_desktop.ui.app.menu import Confirm
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Handset, Note, Press, Row
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Cue, Script
from osrad_desktop.ui.kit.sheet import WHOLE
from osrad_desktop.ui.osrad.phones.holding import asks_a_phone
from osrad_desktop.ui.osrad.turn.board import BIG_TRAY, BOARD, DIE, BoardStage
from osrad_desktop.ui.osrad.turn.landings import HEADING, ROWS, Landings
from osrad_desktop.ui.osrad.turn.shooting import attempt_shot
from osrad_desktop.ui.osrad.turn.stage import UNDER_LEFT, UNDER_RIGHT
from osrad_desktop.ui.osrad.turn.trick_picker import BookOverlay

NAME: Rect = (410, 110, 1100, 66)
WHO: Rect = (28, 110, 380, 68)
WHERE: Rect = (1512, 112, 380, 68)
COACH: Rect = (40, 458, 160, 52)
REMARK: Rect = (212, 458, 1216, 82)
STAKE: Rect = (52, 772, 520, 192)
LINE: Rect = (820, 910, 604, 56)
# Where dice may lie: clear of the remark above them, and of the buttons on their right.
FELT: Rect = (24, 526, 1412, 458)
# A Legend's attempt is over in three seconds, so each step before its shot is only glimpsed.
_GLANCE = 0.12
_LEGENDS_THROWS = 0.9


def _rerolling(dice: tuple[int, ...]) -> str:
    return f"Reroll {count(len(dice), 'die', 'dice')}"


class AttemptStage(BoardStage):
    def __init__(self, ui: Shell, presenter: Presenter[Weekend], state: Weekend) -> None:
        super().__init__(ui, presenter, state)
        self._line = presenter.passing_draft("reroll")
        self._wants_advice = False
        if state.trying.faces:
            self.mat.sweep(presenter.table.game.tray)

    @property
    def _real_dice(self) -> bool:
        rider = self.attempt.rider
        return isinstance(rider, int) and self.state.skaters[rider].real_dice

    def follow(self, state: Weekend) -> None:
        if state.attempt:
            self.state = state

    def ask(self, state: Weekend) -> None:
        super().ask(state)
        self.verdict = None
        self._over = None
        self._would_be = None
        self._wants_advice = False
        self._landings = Landings(state) if isinstance(state.prompt, WorkPool) else None
        self._step = advice.next_step(state)
        rider = self.attempt.rider
        if isinstance(rider, int) and state.skaters[rider].chat and not self.attempt.faces:
            self._step = "Viewers can call Make or Slam until the throw."
        self._remark = ""
        self.shot = None

    def rider(self) -> Rider:
        return self.attempt.rider

    def feature(self) -> int:
        return self.attempt.call.feature

    def coming_shot(self) -> tuple[Rider, int]:
        return self.rider(), self.feature()

    def spot(self) -> Spot:
        return self.state.spot

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        match event := beat.event:
            case Called():
                self.verdict = None
                self._afterword = ("", 0)
                self.mat.sweep()
                reveal()
                if not isinstance(event.rider, int):
                    yield Cue(_GLANCE)
            case Thrown(rider, _, dice, faces):
                self.ui.refresh()
                tumble = self.throw({die: faces[die] for die in dice})
                if isinstance(rider, int):
                    yield from tumble
                else:
                    # The pool and each Reroll that may follow share the time.
                    seconds = _LEGENDS_THROWS / (1 + beat.state.trying.rerolls + beat.state.trying.spent)
                    yield from (cue._replace(seconds=seconds) for cue in tumble)
                reveal()
                if not beat.state.trying.rerolls and not board.can_land(beat.state.trying):
                    yield Cue(0.5 if isinstance(rider, int) else _GLANCE)
            case Arranged():
                reveal()
                yield Cue(_GLANCE)
            case Landed() | Bailed():
                yield from self._ride(event, beat.state, reveal)
            case _:
                yield from super().perform(beat, reveal)

    def _ride(self, event: Landed | Bailed, state: Weekend, reveal: Callable[[], None]) -> Script:
        def judge() -> None:
            # A bail can follow an answer that told no event, so the dice are taken from the state after it.
            self.state = state
            self.verdict = event
            reveal()

        yield from self.show(partial(attempt_shot, event, state, self.presenter.table), judge)

    def report(self, shown: Weekend) -> Report:
        report = super().report(shown).attempting(self.state)
        return report._replace(on_table=board_of(self.in_view, judged=self.verdict is not None))

    def backdrop(self) -> None:
        ui = self.ui
        ridden = deck_of(face_of(self.state, self.attempt.rider))
        ui.picture(WHOLE, attempt_table.paint_table, ui.area(BOARD), ui.area(BIG_TRAY), ridden, solid=True)

    def compose(self) -> None:
        ui = self.ui
        self._deck()
        self._stake()
        if self.prompt:
            self._hint()
            self._buttons()
            self._show_the_way()
        blocks = [ui.area(rect) for rect in ((STAKE, LINE) if self._real_dice else (STAKE,))]
        self.lay(FELT, self._rests(), self if self.prompt else None, DIE, blocks)
        self._dice_keys()

    def handset(self, seat: int) -> Handset | None:
        if not self.asks(seat):
            return None
        state = self.state
        prospects = advice.prospects(state, settled=True, coached=self.ui.preferences.odds)
        odds = spoken_odds(*prospects.odds) if prospects.odds else ""
        (main,) = self.declared.keyed("Space")
        others = (one for one in self.declared.keyed("A", "K", "B") if one.command.label != main.command.label)
        rows = (
            Row(self._landings.presses(lambda trick: self.send(Aim(trick))) if self._landings else (), "Land it as"),
            Row(tuple(press._replace(detail="") for press in others)),
        )
        return self.put_to(
            seat,
            sentence(open_deck.reading(state).name),
            Note(" · ".join(filter(None, (prospects.stake, prospects.rerolls, odds)))),
            self._pool_in_hand(),
            *([Note(self._remark)] if self._remark else []),
            *(row for row in rows if row.presses),
            self._naming_its_dice(main),
        )

    def _naming_its_dice(self, main: Press) -> Press:
        """Nothing else on a phone shows which dice the usual Reroll would throw."""
        if main.command.action != self._reroll_spares:
            return main
        faces = (self.attempt.faces[die] for die in outlook.best_board(self.state)[1])
        return main._replace(detail=f"Throws {coach.some(faces)} again")

    def _deck(self) -> None:
        ui = self.ui
        state = self.in_view
        attempt = state.trying
        name, lands = open_deck.reading(state)
        ui.label(WHO, state.name_of(attempt.rider), 34, colour_of(attempt.rider), Face.MARKER)
        ui.picture(NAME, attempt_table.paint_name, name, lands, says=name)
        ui.label(WHERE, on_feature(state.spot.feature(attempt.call.feature).name), 28, DIM, Face.BOLD, RIGHT)
        self.dice_area = ui.area(BOARD)
        says = f"The board wants {attempt.sequence}"
        ui.picture(BOARD, deck.paint_slots, open_deck.moves(state), deck.BIG, says=says)

    def _stake(self) -> None:
        if self.attempt.landed is not None:
            return
        prospects = advice.prospects(self.state, settled=not self.rolling, coached=self.ui.preferences.odds)
        odds = f"{spoken_odds(*prospects.odds)}. " if prospects.odds else ""
        if prospects.marked and prospects.best:
            odds = f"With the marked dice: {odds}With the best play: {spoken_odds(*prospects.best)}. "
        says = f"{odds}{prospects.stake}. {prospects.rerolls}. {prospects.worth}"
        hint = f"{prospects.worth}\n{odds}".strip()
        self.ui.picture(STAKE, attempt_table.paint_stake, prospects, says=says, hint=hint)

    def _hint(self) -> None:
        words = self._remark or self._about_the_hand()
        coached = "" if words else self._coachs_word()
        by_phone = not self.attempt.faces and asks_a_phone(self.ui, self.state)
        step = "Flick the dice on your phone, or tap Throw. The coloured one is your board." if by_phone else self._step
        words = words or (f"Coach: {coached}" if coached else step)
        self.ui.picture(REMARK, attempt_table.paint_remark, words, bool(coached), says=words)

    def _about_the_hand(self) -> str:
        held = self.ui.hand.held
        if held is None or not self.attempt.faces:
            return ""
        return (self._would_be and advice.over_the_deck(self._would_be)) or advice.in_the_hand(self.state, held)

    def _coachs_word(self) -> str:
        preferences = self.ui.preferences
        if isinstance(self.prompt, WorkPool) and (preferences.advice or self._wants_advice):
            return advice.coachs_word(self.state)
        words, spent = self._afterword
        return words if preferences.odds and spent == self.attempt.spent else ""

    def _ask_coach(self) -> None:
        self._wants_advice = not self._wants_advice
        if self._wants_advice:
            self.ui.announce(advice.coachs_word(self.state))
        self._say("")

    def _usual_move(self) -> Command:
        attempt = self.attempt
        if attempt.marked:
            return Command(_rerolling(attempt.marked), partial(self._reroll, attempt.marked))
        if outlook.landable(self.state):
            return Command("Stomp it", self._stomp)
        if coach.lucky_pays(self.state):
            return self._lucky()
        if dice := outlook.best_board(self.state)[1]:
            return Command(_rerolling(dice), self._reroll_spares)
        return self._bailing() if why_not_lucky(self.state) else self._lucky()

    def _bailing(self) -> Command:
        return Command("Bail", self._bail, "B")

    def _lucky(self) -> Command:
        hint = "Throw the whole pool again. It is not a Reroll."
        return Command("Lucky", partial(self.send, Lucky()), "K", hint=hint, says="Lucky: throw them all again")

    def _buttons(self) -> None:
        ui = self.ui
        attempt = self.attempt
        if not isinstance(self.prompt, WorkPool):
            self.main("Throw", self.presenter.throw)
            return
        usual = self._usual_move()
        self.main(usual.label, usual.action)
        hint = "Put every useful die on the deck, and mark spare ones for a Reroll."
        others = {UNDER_LEFT: Command("Lay out", self._lay_out, "A", hint=hint), UNDER_RIGHT: self._bailing()}
        if not why_not_lucky(self.state):
            others[ROWS[-1]] = self._lucky()
        for rect, command in others.items():
            if command.label == usual.label:
                ui.offer(command)
            else:
                self.small(rect, command)
        if outlook.landable(self.state):
            ui.offer(Command("Stomp it", self._stomp, "Enter"))
        assert self._landings
        self._landings.compose(ui, [row for row in ROWS if row not in others], lambda trick: self.send(Aim(trick)))
        if attempt.call.freestyle:
            hint = "Go for another trick that the dice could spell."
            trick = Command("Another trick", self._pick_trick, "T", hint=hint, says="Trick: go for another")
            ui.press(HEADING, trick, attempt_table.paint_tool)
        if ui.preferences.odds and not ui.preferences.advice:
            ask = Command("Coach", self._ask_coach, "C", hint="What would the coach do?", says="Ask the coach")
            ui.press(COACH, ask, attempt_table.paint_tool, chosen=self._wants_advice)
        for die in range(attempt.pool):
            ui.offer(Command("Place or mark that die", partial(self._click_nth, die), str(die + 1)))
        if self._real_dice and attempt.rerolls:
            self._reroll_field()

    def _reroll_field(self) -> None:
        self.ui.draft_field(
            LINE,
            "Type your Reroll",
            self._line,
            LONGEST,
            self._enter_line,
            (Face.BOLD, 28, BONE),
            grab=bool(self._line.text),
            edited=self._type,
        )
        for face in "123456":
            self.ui.offer(Command("Type a Reroll's face", partial(self._type, self._line.text + face), face))

    def _lay_out(self) -> None:
        self._arrange(Arrange(*outlook.best_board(self.state)))

    def _reroll_spares(self) -> None:
        self._lay_out()
        if self.attempt.marked:
            self._reroll(self.attempt.marked)

    def _stomp(self) -> None:
        attempt = self.attempt
        if not board.can_land(attempt):
            self.send(Aim(advice.best_spelt(self.state)))
        elif board.why_not_land(attempt):
            self.send(Arrange(board.laid_out(attempt)))
        if not board.why_not_land(self.attempt):
            self.send(Land())

    def _type(self, line: str) -> None:
        self._line.set(line)
        self._say("")

    def _enter_line(self) -> None:
        try:
            thrown = read_reroll(self._line.text, self.attempt)
        except Refusal as refusal:
            self._say(str(refusal))
            return
        self.send(Reroll(tuple(thrown)))
        if thrown:
            self.send(Faces(tuple(thrown.values()), typed=True))

    def _pick_trick(self) -> None:
        state = self.state
        attempt = self.attempt

        def offer(trick: Trick) -> CallCard:
            assert isinstance(attempt.rider, int)
            sequence = state.book.sequence(trick)
            why_not = why_not_aim(state, trick)
            lines = score(state, attempt.rider, aimed := replace(attempt.call, trick=trick))
            odds = None
            if not why_not and self.ui.preferences.odds:
                call = replace(aimed, freestyle=False)
                slots = (None,) * len(sequence)
                alone = replace(state, attempt=replace(attempt, call=call, sequence=sequence, slots=slots))
                odds = coach.best_odds(alone)
            return CallCard("Freestyle", sequence, total(lines), odds, why_not or "", working(lines))

        approach = attempt.call.trick.approach
        colour = colour_of(attempt.rider)
        self.ui.open(BookOverlay(self.ui, state.book, approach, offer, colour, lambda trick: self.send(Aim(trick))))

    def _bail(self) -> None:
        bail = partial(self.send, Bail())
        if outlook.landable(self.state):
            self.ui.open(Confirm(self.ui, "Bail?", "These dice can land the trick as they are.", "Bail anyway", bail))
        else:
            bail()
