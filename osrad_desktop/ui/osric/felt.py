"""The bonus dice: where each lies, and the four areas that come up on the desk when one is pressed or carried."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from osrad_desktop.art.dice.die import Finish
from osrad_desktop.art.osric import felt
from osrad_desktop.art.osric.cards import paint_area, paint_question
from osrad_desktop.engine.osric.bonus import Commit, areas_for, why_not_commit
from osrad_desktop.engine.osric.state import Area, BonusDie, Combatant, Fight, Holder
from osrad_desktop.play.osric import words
from osrad_desktop.ui.dice.mat import Rest
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osric.desk import CARDS, HEADING, Picks

AREAS = dict(zip(Area, columns(CARDS, len(Area), 12), strict=True))
_LARGEST = 58


def finish_of(die: BonusDie) -> Finish:
    return felt.ASSET if die.asset else felt.COMPLICATION


def chooser(state: Fight, die: BonusDie, area: Area | None = None) -> Combatant | None:
    """Whom the referee means: the actor if they could put it there, or else the target or another who holds it."""
    if state.actor_id is not None and (open_to := areas_for(die, state.actor)) and area in (None, *open_to):
        return state.actor
    holders = [one for one in state.line_up if die.holder.covers(one)]
    return next((one for one in holders if one.id == state.target_id), next(iter(holders), None))


def _chosen(state: Fight, die: BonusDie) -> Area | None:
    user = chooser(state, die)
    return die.area_of(user.id) if user and not die.expired else None


class BonusDice:
    """Implements `Player` and `Course`. Their dice are numbered as the fight's are."""

    def __init__(self, picks: Picks) -> None:
        self.picks = picks
        self.screen = picks.screen
        self.ui = picks.screen.ui

    @property
    def held(self) -> BonusDie | None:
        return self._lying(self.ui.hand.held)

    @property
    def picked(self) -> BonusDie | None:
        return next((die for die in self.screen.shown.dice if die.id == self.picks.die), None)

    def rests(self, berths: dict[Holder, QRectF]) -> list[Rest]:
        dice = self.screen.shown.dice
        return [self._rest(die, number, berths[die.holder]) for number, die in enumerate(dice, start=1)]

    def compose_marks(self, rests: list[Rest]) -> None:
        """Each die's key, and on its corner the sign of the area that it is on."""
        state = self.screen.shown
        for number, (die, rest) in enumerate(zip(state.dice, rests, strict=True), start=1):
            self.ui.offer(Command("Move a bonus die to the next area", partial(self._move_on, die), str(number)))
            if rest.at and die != self.held and (area := _chosen(state, die)):
                corner = QRectF(rest.at[0] + 4, rest.at[1] - rest.size * 0.7, 36, 36)
                self.ui.picture(self.ui.nominal(corner), felt.paint_area_mark, area)

    def compose_areas(self, die: BonusDie) -> None:
        state = self.screen.shown
        about = f"{words.kind(die)}: {die.story}. {words.standing(state, die)}"
        self.ui.picture(HEADING, paint_question, about, says=about, hint=about)
        for area, rect in AREAS.items():
            user = chooser(state, die, area)
            on_it = user is not None and die.area_of(user.id) is area
            put = partial(self._commit, die, None if on_it else area, user)
            hint = "Half of the roll counts, rounded up." if area.halved else "It counts in full."
            command = Command(area.value, put, "", self._why_not(die, area), hint, f"Put it on {area.value}")
            self.ui.press(rect, command, paint_area, area, user.name if user else "", chosen=on_it)

    def handful(self, die: int, at: QPointF) -> tuple[int, ...]:
        return ()

    def hover(self, die: int, at: QPointF | None) -> QPointF | None:
        hand = self.ui.hand
        if at is None or hand.just_lifted or hand.by_keys:
            self.ui.refresh()
        area = None if at is None else self._area_at(at)
        return self._well(area) if area and not self._why_not(self.screen.shown.dice[die], area) else None

    def drop(self, die: int, at: QPointF, flick: QPointF) -> None:
        state = self.screen.shown
        if state.idle and (area := self._area_at(at)):
            self._commit(state.dice[die], area, chooser(state, state.dice[die], area))
        self.ui.refresh()

    def click(self, die: int, secondary: bool) -> None:
        if secondary:
            self.take_off(die)
        elif self.screen.shown.idle:
            self.picks.reading = False
            self.picks.die = self.screen.shown.dice[die].id
            self.ui.refresh()
        else:
            self._move_on(self.screen.shown.dice[die])

    def first_stop(self, die: int) -> QPointF:
        if lying := self._lying(die):
            return self._well(_chosen(self.screen.shown, lying) or Area.ATTACK)
        pose = self.ui.hand.mat.dice[die].home
        return QPointF(pose.x, pose.y)

    def next_stop(self, at: QPointF, across: int, down: int) -> QPointF:
        areas = list(Area)
        return self._well(areas[(areas.index(self._area_at(at) or Area.ATTACK) + across) % len(areas)])

    def take_off(self, die: int) -> None:
        if (lying := self._lying(die)) and _chosen(self.screen.shown, lying):
            self._commit(lying, None, chooser(self.screen.shown, lying))

    def _lying(self, die: int | None) -> BonusDie | None:
        dice = self.screen.shown.dice
        return dice[die] if die is not None and die < len(dice) else None

    def _why_not(self, die: BonusDie, area: Area) -> str | None:
        user = chooser(self.screen.shown, die, area)
        return why_not_commit(self.screen.shown, die, area, user.id if user else None)

    def _move_on(self, die: BonusDie) -> None:
        """To the next area that is open, and from the last to none."""
        state = self.screen.shown
        user = chooser(state, die)
        ring = [None, *(areas_for(die, user) if user else Area)]
        now = _chosen(state, die)
        self._commit(die, ring[(ring.index(now) + 1) % len(ring)] if now in ring else None, user)

    def _commit(self, die: BonusDie, area: Area | None, user: Combatant | None) -> None:
        if self.screen.send(Commit(die.id, area, user.id if user else None)):
            self.picks.attend()

    def _area_at(self, at: QPointF) -> Area | None:
        return next((area for area, rect in AREAS.items() if self.ui.area(rect).contains(at)), None)

    def _well(self, area: Area) -> QPointF:
        return self.ui.area(AREAS[area]).bottomRight() - QPointF(56, 56)

    def _rest(self, die: BonusDie, number: int, berth: QRectF) -> Rest:
        """A side's lie in a row from its banner, and a combatant's are heaped up from their feet."""
        state = self.screen.shown
        company = [other for other in state.dice if other.holder == die.holder]
        place = company.index(die)
        if die.holder.whole_side:
            step = min(_LARGEST * 1.3, berth.width() / len(company))
            at = (berth.x() + _LARGEST * 0.6 + step * place, berth.center().y())
        else:
            across = math.ceil(len(company) / 4)
            row, column = divmod(place, across)
            step = min(_LARGEST * 1.2, berth.height() / math.ceil(len(company) / across))
            at = (
                berth.center().x() + _LARGEST * 1.15 * (column - (across - 1) / 2),
                berth.bottom() - _LARGEST * 0.6 - step * row,
            )
        area = _chosen(state, die)
        says = f"{words.kind(die)}{f', on {area.value}' if area else ''}: {die.story}. {words.standing(state, die)}"
        finish = felt.EXPIRED if die.expired else finish_of(die)
        size = max(40, min(_LARGEST, step))
        return Rest(die.sides, die.sides, finish, at, size, says=says, tag="×" if die.expired else "+−"[not die.asset])
