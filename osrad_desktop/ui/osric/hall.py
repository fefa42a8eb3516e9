"""The combatants' banners, side by side. Pressing one gives it the go, and pressing its sights makes it the target."""

from functools import partial

from osrad_desktop.art.osric import banners
from osrad_desktop.engine.osric.muster import Choose
from osrad_desktop.engine.osric.state import Combatant, Fight
from osrad_desktop.engine.referee import why_not_now
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import grid
from osrad_desktop.ui.osric.muster import open_muster
from osrad_desktop.ui.referee.screen import RefereeScreen

_WIDTH = 1872
_GAP = 44
_WIDEST = 220
_IN_ONE_ROW = 10


class Hall:
    def __init__(self, screen: RefereeScreen[Fight]) -> None:
        self.screen = screen
        self.ui = screen.ui

    def compose(self) -> None:
        ui = self.ui
        state = self.screen.shown
        ui.picture((0, 84, 1920, 234), banners.paint_backdrop, solid=True)
        sides = [state.members(side) for side in range(len(state.sides))]
        down = 1 if sum(len(members) or 1 for members in sides) <= _IN_ONE_ROW else 2
        spans = [-(-len(members) // down) or 1 for members in sides]
        each = min(_WIDEST, (_WIDTH - _GAP * (len(sides) - 1)) / sum(spans))
        gap = min(240, (_WIDTH - each * sum(spans)) / (len(sides) - 1))
        x = 960 - (each * sum(spans) + gap * (len(sides) - 1)) / 2
        for side, (members, across) in enumerate(zip(sides, spans, strict=True)):
            name = state.sides[side]
            muster = partial(open_muster, self.screen, side)
            cells = grid((x + 8, 126, each * across - 16, 186), across, down, 6)
            for one, cell in zip(members, cells, strict=False):
                self._banner(one, cell)
            pole = (x, 90, each * across, 40)
            ui.button(
                pole, f"Side: {name}", muster, banners.paint_pole, name, side, hint="Add, change or remove combatants."
            )
            x += each * across + gap
        ui.offer(Command("Give the next combatant the go", self._next_actor, "W"))
        ui.offer(Command("Next target", self._next_target, "T"))
        if state.target_id is not None:
            ui.offer(Command("The target strikes back", partial(self._act, state.target), "X"))

    def _banner(self, one: Combatant, cell: Rect) -> None:
        ui = self.ui
        state = self.screen.shown
        x, y, width, _ = cell
        acts = one.id == state.actor_id
        aimed_at = one.id == state.target_id
        busy = why_not_now(state)
        role = "Acts" if acts else "Target" if aimed_at else ""
        look = (one.name, one.level, one.side, role)
        hint = f"{one.name}: level or Hit Dice {one.level}"
        ui.button(
            cell,
            f"{one.name} acts",
            partial(self._act, one),
            banners.paint_banner,
            *look,
            chosen=acts,
            why_not=busy,
            hint=hint,
        )
        if not acts:
            sights = (x + width - 48, y + 3, 44, 44)
            aim = partial(self._aim, one)
            ui.button(
                sights,
                f"Target {one.name}",
                aim,
                banners.paint_sights,
                chosen=aimed_at,
                why_not=busy,
                hint="Make them the target.",
            )

    def _act(self, one: Combatant) -> None:
        """A target who takes the go turns on whoever had it."""
        state = self.screen.shown
        if one.id != state.actor_id:
            friend = one.side == state.actor.side
            self.screen.send(
                Choose(one.id, state.actor_id if one.id == state.target_id else state.target_id if friend else None)
            )

    def _aim(self, one: Combatant) -> None:
        self.screen.send(Choose(self.screen.shown.actor.id, one.id))

    def _after(self, number: int | None) -> list[Combatant]:
        """Everyone but the actor, starting from the one after this."""
        state = self.screen.shown
        at = next((index + 1 for index, one in enumerate(state.line_up) if one.id == number), 0)
        return [one for one in state.line_up[at:] + state.line_up[:at] if one.id != state.actor_id]

    def _next_actor(self) -> None:
        if others := self._after(self.screen.shown.actor_id):
            self._act(others[0])

    def _next_target(self) -> None:
        if others := self._after(self.screen.shown.target_id):
            self._aim(others[0])
