"""Dice between the tray and the skateboard: where each lies, and what a click, a drag or a flick does."""

import math

from PySide6.QtCore import QPointF

from osrad_desktop.art.dice.badges import Badge
from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.panels import deck
from osrad_desktop.art.theme import DANGER, SUN, TEAL
from osrad_desktop.engine.osrad import board, outlook
from osrad_desktop.engine.osrad.attempt import Arrange, Bailed, Landed, Reroll
from osrad_desktop.engine.osrad.state import Attempt
from osrad_desktop.play.osrad import advice
from osrad_desktop.ui.dice.arrows import bind_arrows, chosen_die
from osrad_desktop.ui.dice.mat import TRAY_DIE, Rest
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.osrad.turn.stage import TRAY, Stage

BOARD: Rect = (110, 488, 1272, 208)
# How near a slot a die is pulled in, and how fast a hand must be moving to throw, in units a second.
PULL = 84
FLICK = 500


class BoardStage(Stage):
    verdict: Landed | Bailed | None = None
    _over: int | None = None
    _remark = ""

    @property
    def attempt(self) -> Attempt:
        return self.state.trying

    def _slots(self) -> list[QPointF]:
        return deck.slot_centres(self.ui.area(BOARD), len(self.attempt.sequence))

    def _rests(self) -> list[Rest]:
        attempt = self.attempt
        centres = self._slots()
        faces = board.shown_faces(attempt) if attempt.faces else (5,) * attempt.pool
        slots = self._with_room()
        rests = []
        for die, face in enumerate(faces):
            kind = "Board die" if die == 0 else "Die"
            name = f"{kind} showing {face}" if attempt.faces else f"{kind} to throw"
            rest = Rest(face, finish=self.finish(colour_of(attempt.rider) if die == 0 else None))
            if die in slots:
                slot = slots.index(die)
                wrong = board.why_not_slot(attempt, die, slot)
                at = centres[slot].x(), centres[slot].y() - 6
                says = f"{name}, in slot {slot + 1}"
                if wrong:
                    says += f". {wrong}"
                rest = rest._replace(at=at, size=96, ring=DANGER if wrong else None, says=says)
            elif die in attempt.marked:
                rest = rest._replace(ring=SUN, says=f"{name}, in the tray, marked for a Reroll")
            elif face == 1 and isinstance(self.verdict, Bailed):
                rest = rest._replace(ring=DANGER)
            badges: tuple[Badge, ...] = (Badge.BOARD,) if die == 0 else ()
            badges += () if rest.ring is None else (Badge.MARKED if rest.ring == SUN else Badge.WRONG,)
            rests.append(rest._replace(says=rest.says or f"{name}, in the tray", badges=badges))
        return rests

    def _dice_keys(self) -> None:
        if self.prompt and self.attempt.faces:
            bind_arrows(self.ui, self.ui.hand, self)
            self.ui.offer(Command("Mark the chosen die", self._mark_chosen, "M"))

    def _mark_chosen(self) -> None:
        self.ui.put_dice_back()
        if (die := chosen_die(self.ui.hand)) is None:
            self._say("Choose a die with Left and Right, and then M marks it.")
        else:
            self.click(die, True)

    def first_stop(self, die: int) -> QPointF:
        slots = self.attempt.slots
        return self._slots()[slots.index(die) if die in slots else board.slot_for(self.attempt, die) or 0]

    def next_stop(self, at: QPointF, across: int, down: int) -> QPointF:
        centres = self._slots()
        slot = min(range(len(centres)), key=lambda slot: abs(centres[slot].x() - at.x()))
        centre = centres[max(0, min(len(centres) - 1, slot + across))]
        low = down > 0 or (not down and self._in_tray(at))
        return QPointF(centre.x(), self.ui.area(TRAY).center().y()) if low else centre

    def take_off(self, die: int) -> None:
        self._arrange(board.without(self.attempt.slots, (die,)), self.attempt.marked)

    def _with_room(self) -> board.Slots:
        """The board as it would be if the held die were dropped where it is."""
        held = self.ui.hand.held
        attempt = self.attempt
        if held is None or self._over is None or self._why_not_drop(held, self._over):
            return attempt.slots
        return advice.with_die(attempt.slots, held, self._over)

    def _glows(self) -> None:
        held = self.ui.hand.held
        attempt = self.attempt
        if held is None or not attempt.faces:
            return
        for slot, centre in enumerate(self._slots()):
            if not board.why_not_slot(attempt, held, slot):
                rect = self.ui.nominal(deck.slot_rect(centre, 9))
                self.ui.picture(rect, deck.paint_slot_glow, TEAL, slot == self._over)

    def _click_nth(self, nth: int) -> None:
        """Number keys count the dice from the left, those in the tray first."""
        dice = self.mat.dice
        self.click(sorted(range(len(dice)), key=lambda die: (bool(dice[die].rest.at), dice[die].home.x))[nth], False)

    def _lay_out(self) -> None:
        self._arrange(*outlook.best_board(self.state))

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
        self._remark = remark
        self._over = None
        if remark:
            self.ui.announce(remark)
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
        if at is None or slot != self._over or self.ui.hand.just_lifted or self.ui.hand.by_keys:
            self._over = slot
            self.ui.refresh()
        return None if slot is None or self._why_not_drop(die, slot) else self._slots()[slot]

    def drop(self, die: int, at: QPointF, flick: QPointF) -> None:
        attempt = self.attempt
        slot = self._slot_near(at)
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
