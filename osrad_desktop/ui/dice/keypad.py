"""Real dice: their faces are tapped or typed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.dice.die import Finish, Pose, paint_still
from osrad_desktop.art.dice.solids import KINDS, resting
from osrad_desktop.art.draw import CENTRE, box, pen, text
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LINE, SUN, Face
from osrad_desktop.engine.record import Refusal
from osrad_desktop.engine.typed_dice import LONGEST, read_off_d8, read_roll, split_roll, with_d8
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Catch
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import equal_cells

_IN_SIGHT = 8
_MOST_KEYS = 20


def _paint_key(painter: QPainter, rect: QRectF, look: controls.Look, face: int, pips: bool) -> None:
    box(painter, rect, LINE if look.lit or look.down else INK, radius=14)
    if pips:
        size = min(rect.width(), rect.height()) * 0.68
        paint_still(painter, Pose(rect.center().x(), rect.center().y() - 2, size, resting(6, face)), 6, Finish())
    else:
        text(painter, rect, str(face), 34, look.ink, Face.HEADING, CENTRE)


def _paint_entered(
    painter: QPainter, rect: QRectF, sides: tuple[int, ...], faces: tuple[int, ...], finish: Finish
) -> None:
    for index, most in enumerate(sides):
        place = QRectF(index * 94 + 6, rect.center().y() - 38, 76, 76)
        if index < len(faces) and 1 <= faces[index] <= most and most not in KINDS:
            box(painter, place, BONE, radius=38)
            text(painter, place, str(faces[index]), 34, INK, Face.BOLD, CENTRE)
        elif index < len(faces) and 1 <= faces[index] <= most:
            paint_still(
                painter, Pose(place.center().x(), place.center().y() - 3, 72, resting(most, faces[index])), most, finish
            )
        else:
            colour = DANGER if index < len(faces) else SUN if index == len(faces) else DIM
            box(painter, place, None, pen(colour, 3, dashed=True))
            text(painter, place, "?" if index < len(faces) else f"d{most}", 28, colour, Face.BOLD, CENTRE)


class Keypad:
    def __init__(
        self, ui: Shell, sides: tuple[int, ...], draft: Draft, done: Callable[[tuple[int, ...]], object]
    ) -> None:
        self.ui = ui
        self._asked = sides
        self._off_d8 = False
        self._done = done
        self._draft = draft
        self.problem = ""

    @property
    def sides(self) -> tuple[int, ...]:
        """Those of the dice that are really rolled."""
        return with_d8(self._asked) if self._off_d8 else self._asked

    @property
    def typed(self) -> str:
        return self._draft.text

    def why_not(self) -> str | None:
        try:
            read_roll(self.typed, self.sides)
        except Refusal as refusal:
            return str(refusal)
        return None

    def enter(self) -> None:
        self.problem = self.why_not() or ""
        if self.problem:
            self.ui.refresh()
        else:
            self._done((read_off_d8 if self._off_d8 else read_roll)(self.typed, self._asked))

    def compose(self, room: Rect) -> None:
        ui = self.ui
        x, y, width, height = room
        faces = self._so_far()
        ui.picture(room, controls.panel)
        first = max(0, min(len(faces) + 1, len(self.sides)) - _IN_SIGHT)
        ui.picture((x + 16, y + 8, 770, 100), _paint_entered, self.sides[first:][:_IN_SIGHT], faces[first:], ui.finish)
        if 4 in self._asked and len(self._asked) <= 5:
            hint = "With no d4, roll a d8: 1 or 2 is 1, 3 or 4 is 2, 5 or 6 is 3, and 7 or 8 is 4."
            ui.button((x + 534, y + 30, 250, 60), "A d8 for the d4", self._swap_d4, chosen=self._off_d8, hint=hint)
        prompt = "Type the faces, then Enter"
        ui.draft_field(
            (x + 22, y + 112, 600, 56),
            prompt,
            self._draft,
            LONGEST,
            self.enter,
            (Face.BOLD, 30, BONE),
            grab=True,
            catch=Catch.EVERYTHING,
            edited=self._type,
        )
        nothing = None if self.typed else "Nothing has been entered."
        ui.button((x + 634, y + 112, 150, 56), "Back", self._back, why_not=nothing)
        ui.label((x + 20, y + 172, 770, height - 176), self.problem, 28, DANGER, Face.BOLD)
        most = self.sides[min(len(faces), len(self.sides) - 1)]
        pad = (x + 804, y + 16, width - 820, height - 32)
        if most > _MOST_KEYS:
            ui.label(pad, f"Type what the d{most} shows.", 28, DIM, align=CENTRE)
            return
        down = 1 if most == 4 else 3 if most > 12 else 2
        keys = equal_cells(pad, -(-most // down), down, 8)
        full = "That is all the dice." if len(faces) >= len(self.sides) else None
        for face, rect in zip(range(1, most + 1), keys, strict=False):
            ui.button(
                rect,
                f"Face {face}",
                partial(self._set, (*faces, face)),
                _paint_key,
                face,
                most == 6,
                why_not=full,
                eager=True,
            )

    def _swap_d4(self) -> None:
        self._off_d8 = not self._off_d8
        self._type(self.typed)

    def _so_far(self) -> tuple[int, ...]:
        try:
            return split_roll(self.typed, self.sides)
        except Refusal:
            return ()

    def _type(self, typed: str) -> None:
        self._draft.set(typed)
        self.problem = ""
        self.ui.refresh()

    def _set(self, faces: tuple[int, ...]) -> None:
        self._type("".join(f"{face} " for face in faces))

    def _back(self) -> None:
        self._set(self._so_far()[:-1])
