"""The attempt, from the throw to the close-up, and its buttons."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.dice.tray import paint_tray, paint_tray_hint
from osrad_desktop.art.osrad.casting import colour_of, run_of
from osrad_desktop.art.osrad.panels import deck
from osrad_desktop.art.osrad.panels.attempt_panel import paint_advice, paint_prospects, paint_tally, paint_verdict
from osrad_desktop.art.osrad.panels.cards import CallCard
from osrad_desktop.art.osrad.panels.meters import spoken_odds
from osrad_desktop.art.osrad.panels.viewfinder import paint_subtitle
from osrad_desktop.art.theme import BONE, DANGER, TEAL, Face
from osrad_desktop.engine.flow import Beat, Faces
from osrad_desktop.engine.osrad import board, outlook
from osrad_desktop.engine.osrad.attempt import (
    Aim,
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
from osrad_desktop.engine.osrad.book import Trick
from osrad_desktop.engine.osrad.score import score
from osrad_desktop.engine.osrad.state import Rider, Spot, Weekend
from osrad_desktop.engine.record import Refusal
from osrad_desktop.engine.typed_dice import LONGEST
from osrad_desktop.play.osrad import advice, coach
from osrad_desktop.play.osrad.broadcast import BoardShown, Report, result_of
from osrad_desktop.play.osrad.typed_reroll import read_reroll
from osrad_desktop.play.osrad.words import narration, on_feature, working
from osrad_desktop.ui.app.menu import Confirm
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Cue, Script
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.turn.board import BOARD, BoardStage
from osrad_desktop.ui.osrad.turn.close_up import Shot
from osrad_desktop.ui.osrad.turn.stage import SECOND, SIDE, THIRD_LEFT, THIRD_RIGHT, TRAY, street_now
from osrad_desktop.ui.osrad.turn.trick_picker import BookOverlay

LINE: Rect = (968, 428, 500, 52)
# The hint has a strip of the tray to itself.
HINT: Rect = (TRAY[0] + 26, TRAY[1] + 7, TRAY[2] - 52, 38)
FELT: Rect = (TRAY[0], TRAY[1] + 34, TRAY[2], TRAY[3] - 34)
CLOSE_UP: Rect = (0, 0, 1920, 414)


class AttemptStage(BoardStage):
    def __init__(self, ui: Shell, presenter: Presenter[Weekend], state: Weekend) -> None:
        super().__init__(ui, presenter, state)
        self._line = presenter.passing_draft("reroll")
        if state.trying.faces:
            self.mat.sweep(presenter.table.game.tray)

    @property
    def _typing(self) -> bool:
        """Whether a Reroll of real dice can be typed in."""
        rider = self.attempt.rider
        real = isinstance(rider, int) and self.state.skaters[rider].real_dice
        return real and isinstance(self.prompt, WorkPool) and self.attempt.rerolls > 0

    def follow(self, state: Weekend) -> None:
        if state.attempt:
            self.state = state

    def ask(self, state: Weekend) -> None:
        super().ask(state)
        self.verdict = None
        self._over = None
        self._remark = ""
        self.shot = None

    def rider(self) -> Rider:
        return self.attempt.rider

    def feature(self) -> int:
        return self.attempt.call.feature

    def spot(self) -> Spot:
        return self.state.spot

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        match event := beat.event:
            case Called():
                self.verdict = None
                self.mat.sweep()
                reveal()
                if not isinstance(event.rider, int):
                    yield Cue(0.7)
            case Thrown(_, _, dice, faces):
                self.ui.refresh()
                yield from self.throw({die: faces[die] for die in dice})
                reveal()
                if not beat.state.trying.rerolls and not board.can_land(beat.state.trying):
                    yield Cue(0.5)
            case Arranged():
                reveal()
                yield Cue(0.5)
            case Landed() | Bailed():
                yield from self._ride(event, beat.state)
                self.verdict = event
                reveal()
                yield Cue(1.1 if isinstance(event.rider, int) else 0.7)
                self.shot = None
            case _:
                yield from super().perform(beat, reveal)

    def _ride(self, event: Landed | Bailed, state: Weekend) -> Script:
        # A bail can follow an answer that told no event, so the dice are taken from the state after it.
        self.state = state
        slots = state.trying.slots
        street = street_now(state, state.spot, state.daylight)
        slate = f"{state.spot.name}, day {state.day}"
        self.shot = Shot(run_of(event, state), street, event.call.feature, slate)
        cue = self.shot.cue(lambda slot: self.mat.light(None if slot is None else slots[slot]))
        yield cue if isinstance(event.rider, int) else cue._replace(seconds=cue.seconds * 0.8)

    def report(self, shown: Weekend) -> Report:
        board_shown = BoardShown(self._moves(), judged=self.verdict is not None)
        return super().report(shown).calling(self.attempt.call)._replace(on_table=board_shown)

    def _moves(self) -> tuple[tuple[int, str], ...]:
        return tuple((move.face, move.label) for move in self.state.book.moves(self.attempt.call.trick))

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        attempt = self.attempt
        trick = attempt.call.trick
        feature = state.spot.feature(attempt.call.feature)
        self.title(
            f"{state.name_of(attempt.rider)}:  {trick.name if attempt.faces else attempt.call.name}",
            on_feature(feature.name),
            LINE[2] if self._typing else 0,
        )
        if self.shot:
            ui.piece(self.shot, CLOSE_UP, self.shot.close_up)
            if self.verdict:
                told = narration(self.verdict, state)
                ui.picture((260, 84 if ui.tv else 26, 1400 if ui.tv else 1300, 52), paint_subtitle, told, says=told)
        moves = self._moves()
        moves = moves if attempt.faces or not attempt.call.freestyle else ((0, attempt.call.name), moves[-1])
        self.dice_area = ui.area(BOARD)
        ui.picture(BOARD, deck.paint_board, moves, says=f"The board wants {attempt.sequence}", solid=True)
        ui.picture(TRAY, paint_tray, solid=True)
        if isinstance(self.verdict, Landed) and self.verdict.score:
            ui.picture(SIDE, paint_tally, self.verdict.score)
        else:
            prospects = advice.prospects(state, settled=not self.rolling, coached=ui.preferences.odds)
            odds = f"{spoken_odds(*prospects.odds)}. " if prospects.odds else ""
            if prospects.marked and prospects.best:
                odds = f"With the marked dice: {odds}With the best play: {spoken_odds(*prospects.best)}. "
            says = f"{odds}{prospects.rerolls}. {prospects.worth}"
            ui.picture(SIDE, paint_prospects, prospects, says=says, hint=prospects.worth if ui.tv else "")
        if self.prompt:
            self._hint()
            self._buttons()
            self._glows()
        self.lay(FELT, self._rests(), self if self.prompt else None)
        self._dice_keys()
        if verdict := self.verdict:
            result = result_of(verdict, state)
            colour = TEAL if result.landed else DANGER
            ui.picture((1130, 500, 330, 150), paint_verdict, result.word, colour, says=result.word)

    def _hint(self) -> None:
        attempt = self.attempt
        muddled = self._remark or board.tidied(attempt) != attempt.slots
        if self.ui.preferences.advice and isinstance(self.prompt, WorkPool) and not muddled:
            words = coach.best_choice(self.state)
            self.ui.picture(HINT, paint_advice, words, says=f"Coach: {words}")
        else:
            words = self._remark or advice.next_step(self.state)
            self.ui.picture(HINT, paint_tray_hint, words, says=words)

    def _buttons(self) -> None:
        ui = self.ui
        attempt = self.attempt
        send = self.send
        if not isinstance(self.prompt, WorkPool):
            self.main("Throw", self.presenter.throw)
            return
        why_not_land = board.why_not_land(attempt)
        stomp = partial(send, Land())
        if not why_not_land and not attempt.marked:
            self.main("Stomp it", stomp)
        elif board.can_land(attempt) and not attempt.marked:
            self.main("Lay them out", self._lay_out)
        else:
            why_not = None if attempt.marked else advice.why_no_reroll(attempt)
            self.main(f"Reroll · {attempt.rerolls} left", partial(send, Reroll(attempt.marked)), why_not)
        hint = "Put every useful die on the board, and mark spare ones for a Reroll."
        lucky = not why_not_lucky(self.state)
        label = "Lay out" if lucky or attempt.call.freestyle else "Lay them out"
        extras = [Command(label, self._lay_out, "A", hint=hint)]
        if lucky:
            hint = "Throw the whole pool again. It is not a Reroll."
            extras.append(Command("Lucky", partial(send, Lucky()), "K", hint=hint, says="Lucky: throw them all again"))
        if attempt.call.freestyle:
            hint = "Go for another trick that the dice could spell."
            extras.append(Command("Trick", self._pick_trick, "T", hint=hint, says="Trick: go for another"))
        for command, rect in zip(extras, columns(SECOND, len(extras), 12), strict=True):
            ui.press(rect, command, controls.plain_button)
        ui.button(THIRD_LEFT, "Stomp", stomp, key="Enter", why_not=why_not_land)
        ui.button(THIRD_RIGHT, "Bail", self._bail, controls.plain_button, key="B")
        for die in range(attempt.pool):
            ui.offer(Command("Place or mark that die", partial(self._click_nth, die), str(die + 1)))
        if self._typing:
            prompt = "Type your Reroll" if ui.tv else "Type your Reroll: the marked dice, or all"
            ui.draft_field(
                LINE,
                prompt,
                self._line,
                LONGEST,
                self._enter_line,
                (Face.BOLD, 23, BONE),
                grab=bool(self._line.text),
                edited=self._type,
            )
            for face in "123456":
                ui.offer(Command("Type a Reroll's face", partial(self._type, self._line.text + face), face))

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
            return CallCard(
                "Freestyle", sequence, sum(line.amount for line in lines), odds, why_not or "", working(lines)
            )

        approach = attempt.call.trick.approach
        colour = colour_of(attempt.rider)
        self.ui.open(BookOverlay(self.ui, state.book, approach, offer, colour, lambda trick: self.send(Aim(trick))))

    def _bail(self) -> None:
        bail = partial(self.send, Bail())
        if outlook.landable(self.state):
            self.ui.open(Confirm(self.ui, "Bail?", "These dice can land the trick as they are.", "Bail anyway", bail))
        else:
            bail()
