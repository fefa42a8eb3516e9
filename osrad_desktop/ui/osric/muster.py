"""The muster: adding, changing and removing combatants, and naming their sides."""

from functools import partial
from itertools import count

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.draw import box
from osrad_desktop.art.osric.banners import paint_backdrop, paint_banner
from osrad_desktop.art.theme import BONE, DIM, INK, SEATS, TEAL, Face, faded
from osrad_desktop.engine.osric.muster import Disband, Dismiss, Enlist, NameSide, NewFight, why_not_disband
from osrad_desktop.engine.osric.notation import read_level
from osrad_desktop.engine.osric.state import LEVELS, MOST_COMBATANTS, MOST_SIDES, Combatant, Fight
from osrad_desktop.engine.record import NAME_LIMIT, Refusal
from osrad_desktop.engine.referee import why_not_now
from osrad_desktop.ui.kit.commands import Catch
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns, grid
from osrad_desktop.ui.referee.screen import RefereeScreen


def open_muster(screen: RefereeScreen[Fight], side: int = 0) -> None:
    if busy := why_not_now(screen.shown):
        screen.ui.tell(busy)
    else:
        screen.ui.open(MusterDialog(screen, side))


def _paint_wall(painter: QPainter, rect: QRectF) -> None:
    paint_backdrop(painter, rect)
    box(painter, rect, faded(INK, 0.45), radius=0)


class MusterDialog(Screen):
    fits_tv = False

    def __init__(self, screen: RefereeScreen[Fight], side: int) -> None:
        self.screen = screen
        self.ui = screen.ui
        self.side = side
        self._write_up(None, "", "1")

    def _write_up(self, who: int | None, name: str, level: str) -> None:
        """`who` is being changed, or with None somebody new is joining."""
        self.who = who
        under = "recruit" if who is None else f"combatant/{who}"
        self.name = self.screen.presenter.draft(f"{under}/name", name)
        self.level = self.screen.presenter.draft(f"{under}/level", level)

    def compose(self) -> None:
        ui = self.ui
        state = self.screen.shown
        ui.picture((60, 30, 1800, 1020), controls.panel)
        ui.label((96, 50, 330, 70), "The muster", 44, BONE, Face.HEADING)
        about = f"{len(state.combatants)} of {MOST_COMBATANTS}. Press a banner to change it."
        ui.label((430, 50, 520, 70), about, 24, DIM)
        self._recruit()
        height = min(350, 740 / len(state.sides))
        for side in range(len(state.sides)):
            self._side(side, (100, 296 + side * height, 1720, height - 8))
        full = f"A fight holds {MOST_SIDES} sides." if len(state.sides) == MOST_SIDES else None
        ui.button((1000, 56, 270, 60), "Another side", self._add_side, why_not=full)
        hint = "Back to round 1 with the same combatants. The bonus dice are cleared away."
        ui.button((1284, 56, 250, 60), "New fight", self._new_fight, hint=hint)
        ui.button((1548, 56, 272, 60), "Done", ui.shut, key="Esc")

    def _recruit(self) -> None:
        ui = self.ui
        sides = self.screen.shown.sides
        ui.label((336, 126, 600, 30), "NAME", 18, DIM, Face.BOLD)
        ui.label((100, 126, 230, 30), "LEVEL OR HIT DICE", 18, DIM, Face.BOLD)
        ui.draft_field(
            (336, 156, 784, 68),
            "Who joins the fight?",
            self.name,
            NAME_LIMIT,
            self._enlist,
            (Face.MARKER, 34, BONE),
            grab=True,
            catch=Catch.EVERYTHING,
            escaped=ui.shut,
        )
        ui.draft_field((100, 156, 220, 68), "Level", self.level, 12, self._enlist, (Face.BOLD, 34, BONE))
        for side, rect in enumerate(columns((100, 234, 1020, 48), len(sides), 8)):
            join = partial(self._join, side)
            ui.button(
                rect, sides[side], join, controls.tab, INK, chosen=side == self.side, says=f"Fights for {sides[side]}"
            )
        label = "Add" if self.who is None else "Keep changes"
        ui.button((1140, 156, 394, 72), label, self._enlist, controls.main_button, TEAL, key="Enter")
        if self.who is not None:
            ui.button((1548, 156, 272, 68), "Remove", self._dismiss, hint="Undo brings them back.")

    def _side(self, side: int, rect: Rect) -> None:
        ui = self.ui
        state = self.screen.shown
        x, y, width, height = rect
        ui.picture(rect, _paint_wall)
        style = (Face.HEADING, 22, SEATS[side])
        ui.draft_field(
            (x + 14, y + 14, 300, 58), f"Name of side {side + 1}", self._side_name(side), NAME_LIMIT, style=style
        )
        if not why_not_disband(state, side):
            ui.button(
                (x + 14, y + 82, 300, 52), "Remove this side", partial(self._disband, side), controls.small_button
            )
        members = state.members(side)
        down = 1 if len(members) <= 8 else 2
        cells = grid((x + 330, y + 4, width - 340, min(height - 8, 186 if down == 1 else 340)), 8, down, 4)
        for one, cell in zip(members, cells, strict=False):
            look = (one.name, one.level, side, "")
            ui.button(
                cell, f"Change {one.name}", partial(self._pick, one), paint_banner, *look, chosen=one.id == self.who
            )

    def _join(self, side: int) -> None:
        self.side = side
        self._back_to_the_name()

    def _back_to_the_name(self) -> None:
        self.ui.setFocus()
        self.ui.forget_focus()
        self.ui.refresh()

    def _pick(self, one: Combatant | None) -> None:
        if one and one.id != self.who:
            self._write_up(one.id, one.name, str(one.level))
            self.side = one.side
        else:
            self._write_up(None, "", self.level.text)
        self._back_to_the_name()

    def _enlist(self) -> None:
        try:
            level = read_level(self.level.text, LEVELS)
        except Refusal as refusal:
            self.ui.tell(str(refusal))
            return
        enlist = Enlist(self.name.text, self.side, level, self.who)
        if self._name_sides() and self.screen.send(enlist, self.name, self.level):
            self._write_up(None, "", str(level))
            self._back_to_the_name()

    def _dismiss(self) -> None:
        if self.who is not None and self.screen.send(Dismiss(self.who), self.name, self.level):
            self._pick(None)

    def _side_name(self, side: int) -> Draft:
        return self.screen.mending(f"side/{side}", self.screen.shown.sides[side], partial(NameSide, side))

    def _name_sides(self) -> bool:
        return all(self._side_name(side).settle() for side in range(len(self.screen.shown.sides)))

    def _add_side(self) -> None:
        if self._name_sides():
            sides = self.screen.shown.sides
            taken = [side.casefold() for side in sides]
            name = next(f"Side {number}" for number in count(len(sides) + 1) if f"side {number}" not in taken)
            if self.screen.send(NameSide(len(sides), name)):
                self._join(len(sides))

    def _disband(self, side: int) -> None:
        if self._name_sides() and self.screen.send(Disband(side)):
            self._join(0)

    def _new_fight(self) -> None:
        if self.screen.send(NewFight()):
            self.ui.shut()
