"""Dice between the tray and the open deck: where each lies, and what a click, a drag or a flick does."""

import math

from PySide6.QtCore import QPointF, QRectF

from osrad_desktop.art.dice.badges import Badge
from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.panels import attempt_table, deck
from osrad_desktop.art.theme import DANGER, SUN
from osrad_desktop.engine.osrad import board
from osrad_desktop.engine.osrad.attempt import Arrange, Bailed, Landed, Lay, Reroll, points_for, why_not_reroll
from osrad_desktop.engine.osrad.state import Attempt, Weekend
from osrad_desktop.engine.record import forbid
from osrad_desktop.play.osrad import advice, open_deck
from osrad_desktop.ui.dice.arrows import bind_arrows, chosen_die
from osrad_desktop.ui.dice.mat import Rest
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Pool
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.osrad.phones.pool import pool_of
from osrad_desktop.ui.osrad.turn.stage import Stage

BOARD: Rect = (110, 178, 1700, 250)
BIG_TRAY: Rect = (8, 444, 1904, 540)
DIE = 112
# How fast a hand must be moving to throw, in units a second. A die that nobody marked takes a firmer throw.
FLICK = 500
FIRM_FLICK = 900
# What a phone's width counts for, in units, when dice are flicked across it.
_PHONE = 420


class BoardStage(Stage):
    verdict: Landed | Bailed | None = None
    # The place on the deck that the held die is over, and the weekend as it would be with the die there.
    _over: int | None = None
    _would_be: Weekend | None = None
    # The dice that the held one has gathered up on its way across the tray.
    _scooped: tuple[int, ...] = ()
    _passed = QPointF()
    _remark = ""
    # What the coach has to say about the last Reroll, and how many were spent by then.
    _afterword = ("", 0)

    @property
    def attempt(self) -> Attempt:
        return self.state.trying

    @property
    def in_view(self) -> Weekend:
        """The deck shows what letting go would do."""
        return self._would_be if self._would_be and self.ui.hand.held is not None else self.state

    def centres(self, count: int = 0) -> list[QPointF]:
        """Of the places on the deck: so many, or else those that it has now."""
        return deck.slot_centres(self.ui.area(BOARD), count or len(open_deck.places(self.attempt)), deck.BIG)

    def _rests(self) -> list[Rest]:
        attempt = self.in_view.trying
        lying = open_deck.places(attempt)
        centres = self.centres(len(lying))
        faces = board.shown_faces(attempt) if attempt.faces else (5,) * attempt.pool
        rests = []
        for die, face in enumerate(faces):
            kind = "Board die" if die == 0 else "Die"
            name = f"{kind} showing {face}" if attempt.faces else f"{kind} to throw"
            finish = self.finish(colour_of(attempt.rider) if die == 0 else None)
            rest = Rest(face, finish=finish if attempt.faces or self.rolling else finish._replace(marks=""), size=DIE)
            if die in lying:
                place = lying.index(die)
                wrong = open_deck.why_not_there(attempt, die)
                at = centres[place].x(), centres[place].y() - 7
                says = f"{name}, in slot {place + 1}"
                if wrong:
                    says += f". {wrong}"
                rest = rest._replace(at=at, ring=DANGER if wrong else None, says=says)
            elif die in attempt.marked:
                rest = rest._replace(ring=SUN, says=f"{name}, in the tray, marked for a Reroll")
            elif face == 1 and isinstance(self.verdict, Bailed):
                rest = rest._replace(ring=DANGER)
            badges: tuple[Badge, ...] = (Badge.BOARD,) if die == 0 else ()
            badges += () if rest.ring is None else (Badge.MARKED if rest.ring == SUN else Badge.WRONG,)
            rests.append(rest._replace(says=rest.says or f"{name}, in the tray", badges=badges))
        return rests

    def in_sight(self) -> tuple[Pool]:
        return (pool_of(self.state, self.rolling),)

    def _pool_in_hand(self) -> Pool:
        pool = pool_of(self.state)._replace(flick=self._flick_dice)
        if not self.attempt.faces:
            return pool
        pool = pool._replace(lay=self._lay_row)
        return pool._replace(tap=self._mark) if self.attempt.rerolls else pool._replace(flick=None)

    def _flick_dice(self, dice: tuple[int, ...], across: float, down: float) -> None:
        flick = QPointF(across, down) * _PHONE
        if not self.attempt.faces:
            self.flick = flick
            self.presenter.throw()
            return
        thrown = self._with_marked(*dice)
        forbid(why_not_reroll(self.attempt, thrown) if thrown else "Tap the dice to throw again, and then flick.")
        self._reroll(thrown, flick)

    def _mark(self, die: int) -> None:
        forbid(board.why_not_row(self.attempt, (die,), ()))
        self.ui.put_dice_back()
        self.click(die, True)

    def _lay_row(self, row: tuple[int, ...]) -> None:
        forbid(board.why_not_row(self.attempt, row, ()))
        self.ui.put_dice_back()
        self._arrange(open_deck.lay(self.state, row))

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
        lying = open_deck.places(self.attempt)
        place = lying.index(die) if die in lying else open_deck.place_for(self.state, die) or 0
        return self._stops(die)[place]

    def next_stop(self, at: QPointF, across: int, down: int) -> QPointF:
        assert self.ui.hand.held is not None
        stops = self._stops(self.ui.hand.held)
        stop = stops[max(0, min(len(stops) - 1, _nearest(stops, at) + across))]
        low = down > 0 or (not down and self._in_tray(at))
        return QPointF(stop.x(), self.mat.tray.center().y()) if low else stop

    def _stops(self, die: int) -> list[QPointF]:
        return self.centres(open_deck.room_for(self.attempt, die))

    def take_off(self, die: int) -> None:
        self._move(die, self.attempt.marked)

    def _show_the_way(self) -> None:
        """Where the held die would go, or else where it would make a tweak."""
        ui = self.ui
        held = ui.hand.held
        if held is None or not self.attempt.faces:
            return
        if self._over is None:
            stops = self._stops(held)
            for place in open_deck.tweak_places(self.state, held):
                caret = QRectF(stops[place].x() - 20, stops[place].y() - 92, 40, 30)
                ui.picture(ui.nominal(caret), attempt_table.paint_caret)
            return
        would = self.in_view.trying
        gain = 0
        if would.tweaked_from:
            gain = points_for(self.state, would.call.trick, would.on_deck) - points_for(self.state, would.called)
        lying = open_deck.places(would)
        gap = deck.slot_rect(self.centres(len(lying))[lying.index(held)], 18)
        ui.picture(ui.nominal(gap), attempt_table.paint_gap, gain, not board.why_not_land(would))

    def _click_nth(self, nth: int) -> None:
        """Number keys count the dice from the left, those in the tray first."""
        dice = self.mat.dice
        self.click(sorted(range(len(dice)), key=lambda die: (bool(dice[die].rest.at), dice[die].home.x))[nth], False)

    def _move(self, die: int, marked: tuple[int, ...]) -> None:
        """Leave a die in the tray, with these ones marked."""
        self._arrange(open_deck.take_off(self.state, die, marked))

    def _arrange(self, answer: Arrange | Lay) -> None:
        attempt = self.attempt
        lying = answer.slots if isinstance(answer, Arrange) else answer.row
        self._afterword = ("", 0)
        if reason := board.why_not_row(attempt, (), answer.marked):
            self._say(reason)
        elif (lying, answer.marked) != (open_deck.places(attempt), attempt.marked):
            self.send(answer)
        else:
            self._say("")
        self.keep_tray()

    def _reroll(self, dice: tuple[int, ...], flick: QPointF | None = None) -> None:
        if reason := why_not_reroll(self.attempt, dice):
            self._say(reason)
            return
        self.flick = flick
        self._afterword = (advice.afterword(self.state, dice), self.attempt.spent + 1)
        self.send(Reroll(dice))

    def _say(self, remark: str) -> None:
        self._remark = remark
        self._over = None
        self._would_be = None
        if remark:
            self.ui.announce(remark)
        self.ui.refresh()

    def _place_at(self, die: int, at: QPointF) -> int | None:
        """The whole of the deck takes a die, and a little way round it."""
        on_deck = self.ui.area(BOARD).adjusted(-DIE / 2, -DIE, DIE / 2, DIE).contains(at) and not self._in_tray(at)
        return _nearest(self._stops(die), at) if on_deck and self.attempt.faces else None

    def _in_tray(self, at: QPointF) -> bool:
        return at.y() > self.ui.area(BIG_TRAY).top()

    def _with_marked(self, *dice: int) -> tuple[int, ...]:
        return tuple(sorted({*dice, *self.attempt.marked}))

    def handful(self, die: int, at: QPointF) -> tuple[int, ...]:
        attempt = self.attempt
        hand = self.ui.hand
        if not attempt.faces:
            return tuple(other for other in range(attempt.pool) if other != die)
        if hand.just_lifted:
            self._scooped = ()
            self._passed = QPointF(*self.mat.dice[die].home[:2])
        if not self._in_tray(self._passed):
            self._passed = at
        if hand.by_keys or not self._in_tray(at):
            self._scooped = ()
        elif hand.speed < FLICK:
            self._scoop(die, at, DIE)
        elif die not in attempt.marked:
            # A throw takes only what it runs right over, and marked dice are thrown as they were chosen.
            self._scoop(die, at, DIE / 2)
        self._passed = at
        together = self._in_tray(at) and (die in attempt.marked or self._scooped)
        return tuple(other for other in self._with_marked(*self._scooped) if other != die) if together else ()

    def _scoop(self, held: int, at: QPointF, reach: float) -> None:
        """All along the way since the last move, which a quick hand makes in leaps."""
        for index, die in enumerate(self.mat.dice):
            miss = _distance(QPointF(*die.home[:2]), self._passed, at)
            touched = index != held and not die.rest.at and not die.loose and miss < reach
            if touched and not why_not_reroll(self.attempt, self._with_marked(held, index, *self._scooped)):
                self._scooped += (index,)

    def hover(self, die: int, at: QPointF | None) -> QPointF | None:
        place = None if at is None else self._place_at(die, at)
        if at is None or place != self._over or self.ui.hand.just_lifted or self.ui.hand.by_keys:
            self._over = place
            self._remark = ""
            self._would_be = (
                None if place is None else open_deck.after(self.state, open_deck.put(self.state, die, place))
            )
            self.ui.refresh()
        if at is None or place is None:
            return None
        stop = self._stops(die)[place]
        return stop if abs(stop.x() - at.x()) < DIE else None

    def _is_throw(self, die: int, flick: QPointF) -> bool:
        """Carrying a die up to the deck, or down off it, is never one."""
        attempt = self.attempt
        meant = die in attempt.marked or self._scooped
        if math.hypot(flick.x(), flick.y()) < (FLICK if meant else FIRM_FLICK):
            return False
        return abs(flick.x()) > 2 * abs(flick.y()) if die in attempt.on_deck else -2 * flick.y() < abs(flick.x())

    def drop(self, die: int, at: QPointF, flick: QPointF) -> None:
        if not self.attempt.faces:
            self.flick = flick
            self.presenter.throw()
        elif (place := self._place_at(die, at)) is not None:
            self._arrange(open_deck.put(self.state, die, place))
        elif not self._in_tray(at):
            self._say("")
        elif self._is_throw(die, flick):
            self._reroll(self._with_marked(die, *self._scooped), flick)
        else:
            self.mat.put_in_tray(die, (at.x(), at.y()))
            self.take_off(die)

    def click(self, die: int, secondary: bool) -> None:
        attempt = self.attempt
        if not attempt.faces:
            self.presenter.throw()
        elif die in attempt.marked:
            self._move(die, tuple(other for other in attempt.marked if other != die))
        elif die in attempt.on_deck and not secondary:
            self.take_off(die)
        elif not secondary and (place := open_deck.place_for(self.state, die)) is not None:
            self._arrange(open_deck.put(self.state, die, place))
        else:
            self._move(die, self._with_marked(die))


def _distance(point: QPointF, start: QPointF, end: QPointF) -> float:
    """To the nearest part of the way from `start` to `end`."""
    way = end - start
    share = QPointF.dotProduct(point - start, way) / (QPointF.dotProduct(way, way) or 1)
    miss = point - start - way * max(0, min(1, share))
    return math.hypot(miss.x(), miss.y())


def _nearest(stops: list[QPointF], at: QPointF) -> int:
    return min(range(len(stops)), key=lambda place: abs(stops[place].x() - at.x()))
