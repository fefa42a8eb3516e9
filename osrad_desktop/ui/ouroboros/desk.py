"""The strip under the scene, where whatever is being asked is answered."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from osrad_desktop.art import controls
from osrad_desktop.art.ouroboros.cards import paint_figure, paint_sign
from osrad_desktop.art.ouroboros.scene import paint_heading
from osrad_desktop.engine.flow import Answer
from osrad_desktop.engine.ouroboros.state import Adventure, CallOff, Deed
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.picked import Picked, T
from osrad_desktop.ui.kit.pieces import Paint
from osrad_desktop.ui.referee import places

# Two rows of the desk, or both together.
UPPER: Rect = (24, 746, 1400, 104)
LOWER: Rect = (24, 864, 1400, 104)
BOTH = places.DESK
MAIN = places.MAIN
SECOND = places.UNDER_MAIN
HEADING: Rect = (24, 116, 1340, 140)


class Host(Protocol):
    ui: Shell
    shown: Adventure
    presenter: Presenter[Adventure]

    def send(self, answer: Answer, *used: Draft) -> bool: ...

    def mending(self, name: str, saved: str, answer: Callable[[str], Answer]) -> Draft: ...

    def roll_button(self, rect: Rect) -> None: ...

    def turn_to(self, desk: "Desk | None") -> None: ...


class Desk:
    """What has been picked lives here until it is sent, and what has been typed is in drafts."""

    # With this, `compose_action` stands in for the figures, the small map and the fight.
    owns_action = False
    # With this, not even the room is painted behind it.
    owns_scene = False
    # Where dice are thrown while this desk is asking.
    felt = places.TRAY
    # Where news is stamped, if the usual place will not do.
    stamp: Rect | None = None

    def __init__(self, host: Host) -> None:
        self.host = host
        self.ui = host.ui

    @property
    def state(self) -> Adventure:
        return self.host.shown

    def compose(self) -> None:
        raise NotImplementedError

    def compose_action(self) -> None:
        """It is called while events play, too, when `state` has no prompt."""

    def draft(self, name: str, saved: str = "") -> Draft:
        return self.host.presenter.draft(name, saved)

    def heading(self, words: str, aside: str = "") -> None:
        room = HEADING if aside else (*HEADING[:3], 80)
        self.ui.picture(room, paint_heading, words, aside, says=". ".join(filter(None, (words, aside))))

    def picked(self, value: T) -> Picked[T]:
        return Picked(value, self.ui.refresh)

    def deed(
        self,
        rect: Rect,
        label: str,
        deed: Deed,
        paint: Paint = controls.plain_button,
        *data: object,
        key: str = "",
        chosen: bool = False,
        hint: str = "",
        says: str = "",
    ) -> None:
        send = partial(self.host.send, deed)
        why_not = deed.why_not(self.state)
        self.ui.button(rect, label, send, paint, *data, key=key, why_not=why_not, chosen=chosen, hint=hint, says=says)

    def main(self, label: str, action: Callable[[], object], why_not: str | None = None) -> None:
        self.ui.button(MAIN, label, action, controls.big_button, key="Space", why_not=why_not)

    def call_off(self, label: str = "Call it off") -> None:
        why_not = CallOff().why_not(self.state)
        self.ui.button(
            SECOND, label, partial(self.host.send, CallOff()), controls.under_button, key="X", why_not=why_not
        )

    def back(self, label: str = "Back") -> None:
        self.ui.button(SECOND, label, partial(self.host.turn_to, None), controls.under_button, key="X")

    def stepper(self, rect: Rect, name: str, value: int, span: tuple[int, int], go: Callable[[int], object]) -> None:
        x, y, width, height = rect
        side = min(64, width / 4)
        between = (x + side + 4, y, width - 2 * side - 8, height)
        self.ui.picture(between, paint_figure, name, value, says=f"{name} {value}")
        for sign, word, step, left in (("−", "Lower", -1, x), ("+", "Raise", 1, x + width - side)):
            why_not = None if span[0] <= value + step <= span[1] else f"{name} is from {span[0]} to {span[1]}."
            room = (left, y, side, height)
            press = partial(go, value + step)
            self.ui.button(room, sign, press, paint_sign, why_not=why_not, says=f"{word} {name}", eager=True)
