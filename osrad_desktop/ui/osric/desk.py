"""What the desks of a fight share: their places, which of them is out, and whom the referee has picked."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from typing import TypeVar

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.theme import BONE, Face
from osrad_desktop.engine.flow import Answer
from osrad_desktop.engine.osric.attacks import RollToHit
from osrad_desktop.engine.osric.initiative import RollInitiative
from osrad_desktop.engine.osric.notation import read_number
from osrad_desktop.engine.osric.state import MODIFIERS, NEEDED, Combatant, Fight
from osrad_desktop.engine.record import Refusal
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.referee.places import DESK
from osrad_desktop.ui.referee.screen import RefereeScreen

T = TypeVar("T")

HEADING: Rect = (*DESK[:3], 54)
CARDS: Rect = (DESK[0], DESK[1] + 62, DESK[2], DESK[3] - 62)
# Two controls, to the right of the tabs.
FIRST_TOOL: Rect = (960, DESK[1], 204, 54)
SECOND_TOOL: Rect = (1172, DESK[1], 252, 54)
TYPED = (Face.BOLD, 32, BONE)


class Tab(Enum):
    ATTACK = "Attack"
    CREATE = "Make a die"
    SAVE = "Save"
    HARM = "Hurt, heal"


class Picks:
    """All that is chosen on the screen and not saved."""

    def __init__(self, screen: RefereeScreen[Fight]) -> None:
        self.screen = screen
        self.tab = Tab.ATTACK
        # Whether a sum is being read, in the desk's place.
        self.reading = False
        self.afresh()

    def afresh(self) -> None:
        # Whether the referee has picked something to do, which then comes before initiative or the next round.
        self.intent = False
        # Whether the next foe to be pressed is the target.
        self.aiming = False
        self.die: int | None = None
        self.weapon: int | None = None
        self.modifier = 0
        self.trap = False
        self._group: set[int] | None = None

    def turn_to(self, tab: Tab) -> None:
        self.tab = tab
        self._group = None
        self.modifier = 0
        self.attend()

    def attend(self) -> None:
        """The referee has turned to what comes next."""
        self.reading = False
        self.intent = True
        self.die = None
        self.screen.ui.refresh()

    def rest(self) -> None:
        """Back to the desk, from a sum or a die."""
        self.reading = False
        self.die = None
        self.screen.ui.refresh()

    @property
    def grouping(self) -> bool:
        return self.tab in (Tab.SAVE, Tab.HARM)

    @property
    def group(self) -> tuple[Combatant, ...]:
        """The target, until others are pressed."""
        state = self.screen.shown
        picked = {state.target_id or state.actor_id} if self._group is None else self._group
        return tuple(one for one in state.line_up if one.id in picked)

    @property
    def group_ids(self) -> tuple[int, ...]:
        return tuple(one.id for one in self.group)

    @property
    def why_no_group(self) -> str | None:
        return None if self.group else "Press whom it befalls."

    def toggle(self, *who: Combatant) -> None:
        before = self._group or set()
        pressed = {one.id for one in who}
        self._group = before - pressed if pressed <= before else before | pressed
        self.attend()

    def act(self, answer: Callable[[], Answer], *used: Draft) -> bool:
        """Send what has been typed, if it can be read. An attack or initiative is then thrown at once."""
        screen = self.screen
        try:
            taken = screen.send(answer(), *used)
        except Refusal as refusal:
            screen.ui.tell(str(refusal))
            return False
        state = screen.table.state
        if taken and isinstance(state.prompt, RollToHit | RollInitiative) and not state.real_dice:
            screen.presenter.catch_up()
            screen.presenter.throw()
        return taken

    def compose_modifier(self) -> None:
        def modify(value: int) -> None:
            self.modifier = value
            self.screen.ui.refresh()

        name = "modifier for this roll"
        stepper(self.screen.ui, FIRST_TOOL, name, MODIFIERS, self.modifier, "{:+}".format, modify, ("-", "="))

    def compose_trap(self, rect: Rect) -> None:
        def switch() -> None:
            self.trap = not self.trap
            self.screen.ui.refresh()

        hint = "It is nobody's doing, and takes nobody's go."
        self.screen.ui.button(rect, "A trap", switch, controls.tab, chosen=self.trap, hint=hint)


def read_override(text: str) -> int | None:
    """The number that the referee says is needed, if one has been typed."""
    return read_number(text, "The number needed", NEEDED) if text.strip() else None


def stepper(
    ui: Shell,
    rect: Rect,
    name: str,
    ring: Sequence[T],
    now: T,
    label: Callable[[T], str],
    pick: Callable[[T], object],
    keys: tuple[str, str] = ("", ""),
) -> None:
    """One of a ring of values, between two arrows."""
    (x, y, width, height) = rect
    ui.label((x + 50, y, width - 100, height), label(now), 28, BONE, Face.BOLD, CENTRE)
    ways = (("<", "Previous", -1, x), (">", "Next", 1, x + width - 50))
    for (arrow, way, step, left), key in zip(ways, keys, strict=True):
        beside = ring[(ring.index(now) + step) % len(ring)]
        command = Command(arrow, partial(pick, beside), key, hint=f"The {name}", says=f"{way} {name}")
        ui.press((left, y, 50, height), command, controls.small_button, eager=True)
