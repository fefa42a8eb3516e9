"""The referee changes a bonus die: its story, holder, area, target and life."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from osrad_desktop.art.theme import DIM, Face
from osrad_desktop.engine.flow import Answer
from osrad_desktop.engine.osric.bonus import SetDuration, areas_for
from osrad_desktop.engine.osric.grants import Amend, Reassign
from osrad_desktop.engine.osric.state import ROUNDS, Fight
from osrad_desktop.engine.record import NOTE_LIMIT, replace
from osrad_desktop.play.osric import words
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Block, column, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osric.desk import TYPED, stepper
from osrad_desktop.ui.osric.felt import chooser
from osrad_desktop.ui.referee.screen import RefereeScreen

T = TypeVar("T")


class Amending(Screen):
    def __init__(self, screen: RefereeScreen[Fight], die: int) -> None:
        self.screen = screen
        self.ui = screen.ui
        self.die = die

    def compose(self) -> None:
        ui = self.ui
        ui.tv = True
        parts = Parts(ui)
        state = self.screen.shown
        die = state.die(self.die)
        story = self.screen.mending(f"die/{die.id}/story", die.story, partial(Amend, die.id))
        lines = [
            parts.typing(lambda rect: ui.draft_field(rect, "Its story", story, NOTE_LIMIT, story.settle, TYPED)),
            self._line("Held by", "holder", state.holders, die.holder, state.name_of, partial(Amend, die.id, None)),
        ]
        if not die.expired and (user := chooser(state, die)):
            areas = (None, *areas_for(die, user))
            now = die.area_of(user.id)
            lines.append(
                self._line(
                    f"For {user.name}",
                    "area",
                    areas,
                    now if now in areas else None,
                    lambda area: area.value if area else "No area",
                    lambda area: Reassign(die.id, area, user.id),
                )
            )
        if die.asset and die.target is not None:
            reach = {wide: words.reach(state, replace(die, wide=wide)) for wide in (False, True)}
            widen = partial(Amend, die.id, None, None)
            lines.append(self._line("It counts", "target", tuple(reach), die.wide, reach.__getitem__, widen))
        longest = "It can last no longer." if die.rounds in (None, ROUNDS[-1]) else None
        lives = (
            ("Bring it back" if die.expired else "One more round", "M", (die.rounds or 0) + 1, longest),
            ("Until ended", "U", None, "It already lasts until it is ended." if die.rounds is None else None),
            ("End it", "E", 0, "It has expired." if die.expired else None),
        )
        buttons = (Command(label, partial(self._last, rounds), key, why_not) for label, key, rounds, why_not in lives)
        title = f"{words.kind(die)}: {words.lasting(die.rounds)}"
        dialog(parts, title, column(*lines, row(*map(parts.button, buttons))), ui.shut, width=1400)

    def _line(
        self, caption: str, name: str, ring: Sequence[T], now: T, label: Callable[[T], str], to: Callable[[T], Answer]
    ) -> Block:
        ui = self.ui
        value = Block(lambda rect: stepper(ui, rect, name, ring, now, label, lambda new: self.screen.send(to(new))))
        return row(Parts(ui).line(caption, 30, DIM, Face.BOLD).wide(440), value).tall(72)

    def _last(self, rounds: int | None) -> None:
        if self.screen.send(SetDuration(self.die, rounds)) and rounds == 0:
            self.ui.shut()
