"""The attempt: a tray, a skateboard, and the dice between them."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF

from osrad_desktop.art import controls
from osrad_desktop.art.dice import deck
from osrad_desktop.art.panels.attempt_panel import paint_prospects, paint_tally, paint_verdict
from osrad_desktop.art.panels.viewfinder import paint_subtitle
from osrad_desktop.art.theme import DANGER, SUN, TEAL
from osrad_desktop.engine.flow import Beat
from osrad_desktop.engine.osrad import board
from osrad_desktop.engine.osrad.attempt import (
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
    why_not_lucky,
)
from osrad_desktop.engine.osrad.odds import best_reroll
from osrad_desktop.engine.osrad.state import Attempt, Rider, Spot, Weekend
from osrad_desktop.play.osrad import advice
from osrad_desktop.play.osrad.words import narration, on_feature
from osrad_desktop.ui.dice.mat import TRAY_DIE, Rest
from osrad_desktop.ui.kit.motion import Cue, Script
from osrad_desktop.ui.kit.sheet import Rect, columns
from osrad_desktop.ui.menu import Confirm
from osrad_desktop.ui.osrad.close_up import Shot, run_of
from osrad_desktop.ui.osrad.stage import SECOND, SIDE, THIRD_LEFT, THIRD_RIGHT, TRAY, Stage, colour_of, street_now

BOARD: Rect = (110, 488, 1272, 208)
CLOSE_UP: Rect = (0, 0, 1920, 414)
# How near a slot a die is pulled in, and how fast a hand must be moving to throw, in units a second.
PULL = 84
FLICK = 500


class AttemptStage(Stage):
    _verdict: Landed | Bailed | None = None
    _over: int | None = None
    _remark = ""

    @property
    def attempt(self) -> Attempt:
        return self.state.trying

    def follow(self, state: Weekend) -> None:
        if state.attempt:
            self.state = state

    def ask(self, state: Weekend) -> None:
        super().ask(state)
        self._verdict, self._over, self._remark, self.shot = None, None, "", None
        if not self.mat.dice and self.attempt.faces:
            self.mat.sweep(self.presenter.table.game.tray)

    def rider(self) -> Rider:
        return self.attempt.rider

    def feature(self) -> int:
        return self.attempt.call.feature

    def spot(self) -> Spot:
        return self.state.spot

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        match event := beat.event:
            case Called():
                self._verdict = None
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
                self._verdict = event
                reveal()
                yield Cue(1.1 if isinstance(event.rider, int) else 0.7)
                self.shot = None
            case _:
                yield from super().perform(beat, reveal)

    def _ride(self, event: Landed | Bailed, state: Weekend) -> Script:
        # A bail can follow an answer that told no event, so the dice are taken from the state after it.
        self.state, slots = state, state.trying.slots
        street, slate = street_now(state, state.spot, state.daylight), f"{state.spot.name}, day {state.day}"
        self.shot = Shot(run_of(event, state), street, event.call.feature, slate)
        cue = self.shot.cue(lambda slot: self.mat.light(None if slot is None else slots[slot]))
        yield cue if isinstance(event.rider, int) else cue._replace(seconds=cue.seconds * 0.8)

    def compose(self) -> None:
        ui, state, attempt = self.ui, self.state, self.attempt
        trick, feature = attempt.call.trick, state.spot.feature(attempt.call.feature)
        self.title(f"{state.name_of(attempt.rider)}:  {trick.name}", on_feature(feature.name))
        if self.shot:
            ui.piece(self.shot, CLOSE_UP, self.shot.close_up)
            if self._verdict:
                told = narration(self._verdict, state)
                ui.picture((260, 26, 1300, 52), paint_subtitle, told, says=told)
        moves = tuple((move.face, move.label) for move in state.book.moves(trick))
        ui.picture(BOARD, deck.paint_board, moves, says=f"The board wants {attempt.sequence}", solid=True)
        ui.picture(TRAY, deck.paint_tray, solid=True)
        if isinstance(self._verdict, Landed) and self._verdict.score:
            ui.picture(SIDE, paint_tally, self._verdict.score)
        else:
            ui.picture(SIDE, paint_prospects, advice.prospects(state, settled=not self.rolling))
        if self.prompt:
            hint = self._remark or advice.next_step(state)
            ui.picture((TRAY[0] + 26, TRAY[1] + 8, TRAY[2] - 52, 32), deck.paint_tray_hint, hint, says=hint)
            self._buttons()
            self._glows()
        self.lay(TRAY, self._rests(), self if self.prompt else None)
        if verdict := self._verdict:
            word = (
                ("Clean!" if verdict.clean else "Landed!")
                if isinstance(verdict, Landed)
                else "Slam!"
                if verdict.ones
                else "Bail"
            )
            ui.picture(
                (1130, 500, 330, 150), paint_verdict, word, TEAL if isinstance(verdict, Landed) else DANGER, says=word
            )

    def _slots(self) -> list[QPointF]:
        return deck.slot_centres(self.ui.area(BOARD), len(self.attempt.sequence))

    def _rests(self) -> list[Rest]:
        attempt, centres = self.attempt, self._slots()
        faces = board.shown_faces(attempt) if attempt.faces else (5,) * attempt.pool
        slots, rests = self._with_room(), []
        for die, face in enumerate(faces):
            rest = Rest(
                face, finish=self.finish(colour_of(attempt.rider) if die == 0 else None), says=f"Die showing {face}"
            )
            if die in slots:
                slot = slots.index(die)
                wrong = board.why_not_slot(attempt, die, slot)
                at = centres[slot].x(), centres[slot].y() - 6
                rest = rest._replace(
                    at=at, size=96, ring=DANGER if wrong else None, says=f"{rest.says}, in slot {slot + 1}"
                )
            elif die in attempt.marked:
                rest = rest._replace(ring=SUN, says=f"{rest.says}, marked for a Reroll")
            elif face == 1 and isinstance(self._verdict, Bailed):
                rest = rest._replace(ring=DANGER)
            rests.append(rest)
        return rests

    def _with_room(self) -> board.Slots:
        """The board as it would be if the held die were dropped where it is."""
        held, attempt = self.ui.hand.held, self.attempt
        if held is None or self._over is None or self._why_not_drop(held, self._over):
            return attempt.slots
        return advice.with_die(attempt.slots, held, self._over)

    def _glows(self) -> None:
        held, attempt = self.ui.hand.held, self.attempt
        if held is None or not attempt.faces:
            return
        for slot, centre in enumerate(self._slots()):
            if not board.why_not_slot(attempt, held, slot):
                rect = self.ui.nominal(deck.slot_rect(centre, 9))
                self.ui.picture(rect, deck.paint_slot_glow, TEAL, slot == self._over)

    def _buttons(self) -> None:
        ui, attempt, send = self.ui, self.attempt, self.send
        if not isinstance(self.prompt, WorkPool):
            self.main("Throw", self.presenter.throw)
            return
        why_not_land, stomp = board.why_not_land(attempt), partial(send, Land())
        if not why_not_land and not attempt.marked:
            self.main("Stomp it", stomp)
        elif board.can_land(attempt) and not attempt.marked:
            self.main("Lay them out", self._lay_out)
        else:
            why_not = None if attempt.marked else advice.why_no_reroll(attempt)
            self.main(f"Reroll · {attempt.rerolls} left", partial(send, Reroll(attempt.marked)), why_not)
        lay_out = SECOND
        if not why_not_lucky(self.state):
            lay_out, lucky = columns(SECOND, 2, 12)
            hint = "Throw the whole pool again. It is not a Reroll."
            ui.button(lucky, "Lucky", partial(send, Lucky()), key="K", hint=hint)
        hint = "Put every useful die on the board, and mark spare ones for a Reroll."
        ui.button(lay_out, "Lay them out" if lay_out is SECOND else "Lay out", self._lay_out, key="A", hint=hint)
        ui.button(THIRD_LEFT, "Stomp", stomp, key="Enter", why_not=why_not_land)
        ui.button(THIRD_RIGHT, "Bail", self._bail, controls.plain_button, key="B")
        for die in range(attempt.pool):
            ui.on_key(str(die + 1), partial(self._click_nth, die))

    def _click_nth(self, nth: int) -> None:
        """Number keys count the dice from the left, those in the tray first."""
        dice = self.mat.dice
        self.click(sorted(range(len(dice)), key=lambda die: (bool(dice[die].rest.at), dice[die].home.x))[nth], False)

    def _lay_out(self) -> None:
        attempt = self.attempt
        marked = best_reroll(attempt.sequence, attempt.faces, attempt.tech, attempt.rerolls)
        self._arrange(board.without(board.laid_out(attempt), marked), marked)

    def _bail(self) -> None:
        bail = partial(self.send, Bail())
        if board.can_land(self.attempt):
            self.ui.open(Confirm(self.ui, "Bail?", "These dice can land the trick as they are.", "Bail anyway", bail))
        else:
            bail()

    def _arrange(self, slots: board.Slots, marked: tuple[int, ...]) -> None:
        marked = tuple(sorted(die for die in marked if die not in slots))
        if reason := board.why_not_arrangement(self.attempt, slots, marked):
            self._say(reason)
        elif (slots, marked) != (self.attempt.slots, self.attempt.marked):
            self.send(Arrange(slots, marked))
        else:
            self._say("")
        self.keep_tray()

    def _say(self, remark: str) -> None:
        self._remark, self._over = remark, None
        self.ui.refresh()

    def _why_not_drop(self, die: int, slot: int) -> str | None:
        """Dice on the board can be put in any order. One from the tray goes only where it is wanted."""
        return None if die in self.attempt.slots else board.why_not_slot(self.attempt, die, slot)

    def _slot_near(self, at: QPointF) -> int | None:
        distances = [math.hypot(centre.x() - at.x(), centre.y() - at.y()) for centre in self._slots()]
        return distances.index(min(distances)) if min(distances) < PULL and self.attempt.faces else None

    def _in_tray(self, at: QPointF) -> bool:
        return at.y() > self.ui.area(TRAY).top() - TRAY_DIE / 4

    def handful(self, die: int, at: QPointF) -> tuple[int, ...]:
        attempt = self.attempt
        dice = range(attempt.pool) if not attempt.faces else attempt.marked if self._in_tray(at) else ()
        return tuple(other for other in dice if other != die) if die in dice else ()

    def hover(self, die: int, at: QPointF | None) -> QPointF | None:
        slot = None if at is None else self._slot_near(at)
        if at is None or slot != self._over or self.ui.hand.just_lifted:
            self._over = slot
            self.ui.refresh()
        return None if slot is None or self._why_not_drop(die, slot) else self._slots()[slot]

    def drop(self, die: int, at: QPointF, flick: QPointF) -> None:
        attempt, slot = self.attempt, self._slot_near(at)
        thrown = math.hypot(flick.x(), flick.y()) > FLICK and self._in_tray(at) and -flick.y() < abs(flick.x())
        if not attempt.faces:
            self.flick = flick
            self.presenter.throw()
        elif slot is not None:
            if reason := self._why_not_drop(die, slot):
                self._say(reason)
            else:
                self._arrange(advice.with_die(attempt.slots, die, slot), attempt.marked)
        elif thrown and die in attempt.marked:
            self.flick = flick
            self.send(Reroll(attempt.marked))
        elif self._in_tray(at):
            self.mat.put_in_tray(die, (at.x(), at.y()))
            self._arrange(board.without(attempt.slots, (die,)), attempt.marked)
        else:
            self._say("")

    def click(self, die: int, secondary: bool) -> None:
        attempt = self.attempt
        if not attempt.faces:
            self.presenter.throw()
        elif die in attempt.marked:
            self._arrange(attempt.slots, tuple(other for other in attempt.marked if other != die))
        elif die in attempt.slots and not secondary:
            self._arrange(board.without(attempt.slots, (die,)), attempt.marked)
        elif not secondary and (slot := advice.slot_for(attempt, die)) is not None:
            self._arrange(advice.with_die(attempt.slots, die, slot), attempt.marked)
        else:
            self._arrange(board.without(attempt.slots, (die,)), (*attempt.marked, die))
