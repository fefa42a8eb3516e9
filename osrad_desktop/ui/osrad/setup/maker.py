"""One skater being made at the monitor, over another screen: a latecomer, or a seat of Game night."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.draw import inset
from osrad_desktop.art.osrad.panels.crew_sheet import paint_face
from osrad_desktop.art.theme import BONE, INK, LINE, Face
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.play.osrad.crew import FACES, named, roll_newcomer
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Block, Rect, column, grid, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.setup.skater_sheet import TRAITS, SkaterSheet, with_trait

_FACES_SHOWN = 8


def _paint_choice(painter: QPainter, rect: QRectF, look: Look, profile: Profile, colour: QColor) -> None:
    card(painter, rect, look, colour, INK)
    paint_face(painter, inset(rect, 8), profile, colour if look.chosen else LINE)


def name_style(name: str) -> tuple[Face, int, QColor]:
    """The marker is too wide for a long name."""
    return (Face.MARKER, 36, BONE) if len(name) < 20 else (Face.TEXT, 24, BONE)


class Maker(Screen):
    """`crew` are the others. The main button, which says `label`, gives the skater to `done`."""

    def __init__(
        self,
        ui: Shell,
        skater: Profile,
        colour: QColor,
        crew: Sequence[Profile],
        label: str,
        done: Callable[[Profile], object],
    ) -> None:
        self.ui = ui
        self.skater = skater
        self._colour = colour
        self._crew = crew
        self._label = label
        self._done = done
        self._sheet = SkaterSheet(self._change, self._roll)
        self._first_face = FACES.index(skater.face) if skater.face in FACES else 0

    def compose(self) -> None:
        parts = Parts(self.ui)
        skater = self.skater
        identity = column(
            parts.picture(paint_face, skater, self._colour, says=f"{skater.name}, {skater.species}"),
            parts.typing(self._name_field).tall(66),
            self._faces(parts).tall(232),
            parts.button(Command("More faces", self._more_faces, "F")),
            parts.main(Command(self._label, partial(self.ui.attempt, self._finish), "Space")),
            gap=12,
        )
        body = row(identity.wide(470), self._sheet.item(parts, skater, self._colour, None))
        roll = Command("Roll it all", self._roll_all, "R")
        dialog(parts, "Make a skater", body.tall(790), self.ui.shut, roll, width=1872)

    def _name_field(self, rect: Rect) -> None:
        draft = self.ui.draft("maker/name", self.skater.name)
        style = name_style(draft.text)
        self.ui.draft_field(rect, "The skater's name", draft, NAME_LIMIT, None, style, key="N", edited=self._rename)

    def _faces(self, parts: Parts) -> Block:
        cards = []
        for place in range(self._first_face, self._first_face + _FACES_SHOWN):
            look = replace(self.skater, face=FACES[place % len(FACES)])
            pick = Command(f"Face {look.face}", partial(self._change, look))
            cards.append(parts.card(pick, _paint_choice, look, self._colour, chosen=look == self.skater))
        return grid(cards, _FACES_SHOWN // 2, 2, 8)

    def _more_faces(self) -> None:
        self._first_face += _FACES_SHOWN
        self.ui.refresh()

    def _change(self, skater: Profile) -> None:
        self.skater = skater
        self.ui.refresh()

    def _rename(self, name: str) -> None:
        self._change(self.skater.renamed(name))

    def _roll(self, trait: str) -> None:
        self._change(with_trait(self.skater, trait, self.ui.dice.choice(TRAITS[trait])))

    def _roll_all(self) -> None:
        self._change(replace(roll_newcomer(self.ui.dice, self._crew), name=self.skater.name, id=self.skater.id))

    def _finish(self) -> None:
        skater = named(self.skater, self.skater.name, self._crew)
        self.ui.shut()
        self._done(skater)
