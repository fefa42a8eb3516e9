"""The bonus dice: where each lies, and what happens when one is clicked or carried to an area."""

from functools import partial

from PySide6.QtCore import QPointF

from osrad_desktop.art.dice.die import Finish
from osrad_desktop.art.dice.tray import paint_tray
from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.osric import felt
from osrad_desktop.art.osric.sums import well_of
from osrad_desktop.art.theme import Face
from osrad_desktop.engine.osric.bonus import Commit, spent, why_not_commit
from osrad_desktop.engine.osric.state import Area, BonusDie, Deed, Fight
from osrad_desktop.play.osric import words
from osrad_desktop.ui.dice.mat import Rest
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import grid
from osrad_desktop.ui.osric.bench import AREAS, Bench
from osrad_desktop.ui.osric.rulings import Duration
from osrad_desktop.ui.referee.screen import RefereeScreen

FELT: Rect = (24, 328, 1400, 248)


def finish_of(die: BonusDie) -> Finish:
    return felt.ASSET if die.asset else felt.COMPLICATION


class BonusDice:
    """Implements `Player` and `Course`. Their dice are numbered as in `lying`, which leaves out those in the tray."""

    def __init__(self, screen: RefereeScreen[Fight], bench: Bench) -> None:
        self.screen = screen
        self.bench = bench
        self.ui = screen.ui
        self.lying: list[BonusDie] = []
        self._berths: dict[int, QPointF] = {}

    @property
    def held(self) -> BonusDie | None:
        die = self.ui.hand.held
        return self.lying[die] if die is not None and die < len(self.lying) else None

    def compose(self, in_tray: tuple[BonusDie, ...]) -> list[Rest]:
        ui = self.ui
        state = self.screen.shown
        x, y, width, height = FELT
        ui.picture(FELT, paint_tray)
        if not state.dice:
            ui.label((x, y + 60, width, 70), "No bonus dice yet", 44, felt.CHALK, Face.MARKER, CENTRE)
            advice = "A tapestry, a bench, a bowl of hot soup: say what you try, and it may be worth a die."
            ui.label((x, y + 134, width, 44), advice, 26, felt.CHALK, align=CENTRE)
        many = len(state.dice)
        across, down = (3, 1) if many <= 3 else (3, 2) if many <= 6 else (4, 2)
        margin = 24 if down == 1 else 12
        cells = grid((x + 12, y + margin, width - 28, height - 2 * margin), across, down, 4)
        for number, (die, cell) in enumerate(zip(state.dice, cells, strict=False), start=1):
            self._tag(die, cell)
            ui.offer(Command("Move a bonus die to the next area", partial(self._move_on, die), str(number)))
        self.lying = [die for die in state.dice if die not in in_tray]
        return [self._rest(die, 76 if down == 1 else 68) for die in self.lying]

    def handful(self, die: int, at: QPointF) -> tuple[int, ...]:
        return ()

    def hover(self, die: int, at: QPointF | None) -> QPointF | None:
        hand = self.ui.hand
        if at is not None and hand.just_lifted and self.bench.deed is Deed.CREATE:
            self.bench.deed = Deed.ATTACK
        if at is None or hand.just_lifted or hand.by_keys:
            self.ui.refresh()
        area = None if at is None else self._area_at(at)
        return self._well(area) if area and not why_not_commit(self.screen.shown, self.lying[die], area) else None

    def drop(self, die: int, at: QPointF, flick: QPointF) -> None:
        self._commit(self.lying[die], self._area_at(at))

    def click(self, die: int, secondary: bool) -> None:
        if secondary:
            self.take_off(die)
        else:
            self._move_on(self.lying[die])

    def first_stop(self, die: int) -> QPointF:
        if die >= len(self.lying):
            pose = self.ui.hand.mat.dice[die].home
            return QPointF(pose.x, pose.y)
        return self._well(self.lying[die].area or next(iter(self._open_to(self.lying[die])), Area.ATTACK))

    def next_stop(self, at: QPointF, across: int, down: int) -> QPointF:
        areas = list(Area)
        return self._well(areas[(areas.index(self._area_at(at) or Area.ATTACK) + across) % len(areas)])

    def take_off(self, die: int) -> None:
        if die < len(self.lying):
            self._commit(self.lying[die], None)

    def _open_to(self, die: BonusDie) -> list[Area]:
        return [area for area in Area if not why_not_commit(self.screen.shown, die, area)]

    def _move_on(self, die: BonusDie) -> None:
        """To the next area that will have it, and from the last back to the felt. If none will, the engine says why."""
        ring: list[Area | None] = [None, *(self._open_to(die) or [Area.ATTACK])]
        if not die.area and Area.SAVE in ring and self.bench.deed is Deed.SAVE:
            self._commit(die, Area.SAVE)
        else:
            self._commit(die, ring[(ring.index(die.area) + 1) % len(ring)] if die.area in ring else None)

    def _commit(self, die: BonusDie, area: Area | None) -> None:
        if area is not die.area and self.screen.send(Commit(die.id, area)) and self.screen.shown.idle:
            self.bench.deed = Deed.SAVE if area is Area.SAVE else Deed.ATTACK
        self.ui.refresh()

    def _area_at(self, at: QPointF) -> Area | None:
        return next((area for area, rect in AREAS.items() if self.ui.area(rect).contains(at)), None)

    def _well(self, area: Area) -> QPointF:
        return well_of(self.ui.area(AREAS[area])).center() - QPointF(0, 10)

    def _used(self, die: BonusDie) -> bool:
        """By the actor, or by all who hold it. It brightens again for an ally who has yet to use it."""
        return self.screen.shown.actor_id in die.used_by or spent(self.screen.shown, die)

    def _tag(self, die: BonusDie, cell: Rect) -> None:
        ui = self.ui
        state = self.screen.shown
        room = self.ui.area(cell)
        self._berths[die.id] = QPointF(room.x() + felt.BERTH / 2, room.center().y())
        ui.picture(cell, felt.paint_berth)
        stamp = "Expired" if die.expired else "Used" if self._used(die) else ""
        kind = words.kind(die)
        standing = words.standing(state, die)
        ui.button(
            ui.nominal(room.adjusted(felt.BERTH, 0, 0, 0)),
            f"Tag: {die.story}",
            lambda: ui.open(Duration(self.screen, die.id)),
            felt.paint_tag,
            *(die.story, die.sides, kind, standing, die.asset, stamp),
            hint=f"{die.story}\n{standing}\nPress to end or extend it.",
        )

    def _rest(self, die: BonusDie, size: float) -> Rest:
        state = self.screen.shown
        at = self._berths[die.id]
        if die.area and self.bench.deed is not Deed.CREATE:
            company = state.committed(die.area)
            across = 1 if len(company) == 1 else 2 if len(company) <= 4 else 3
            row, column = divmod(company.index(die), across)
            step = 114 / across
            rows = -(-len(company) // across)
            at = self._well(die.area) + QPointF(column - (across - 1) / 2, row - (rows - 1) / 2) * step
            size = step * (0.64 if across == 1 else 0.8)
        finish = felt.EXPIRED if die.expired else felt.USED if self._used(die) else finish_of(die)
        place = f", on {die.area.value}" if die.area else ""
        says = f"{words.kind(die)}{place}: {die.story}. {words.standing(state, die)}"
        return Rest(die.sides, die.sides, finish, (at.x(), at.y()), size, says=says)
