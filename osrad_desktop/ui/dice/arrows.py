"""Dice by keyboard: choose one, pick it up, carry it a step at a time, and put it down."""

from functools import partial
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QWidget

from osrad_desktop.ui.kit.sheet import Sheet

if TYPE_CHECKING:
    from osrad_desktop.ui.dice.hand import Hand

_STEPS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class Course(Protocol):
    """Where the arrows can take a die. Points are in design units."""

    def first_stop(self, die: int) -> QPointF: ...

    def next_stop(self, at: QPointF, across: int, down: int) -> QPointF: ...

    def take_off(self, die: int) -> None: ...


def chosen_die(hand: "Hand") -> int | None:
    return next((die for die, handle in enumerate(hand.handles) if handle.hasFocus()), None)


def bind_arrows(sheet: Sheet, hand: "Hand", course: Course) -> None:
    if hand.held is None:
        sheet.on_key("Left", partial(_choose, hand, -1))
        sheet.on_key("Right", partial(_choose, hand, 1))
        sheet.on_key("Up", partial(_act, hand, course, lift=True))
        sheet.on_key("Down", partial(_act, hand, course, lift=False))
    elif hand.by_keys:
        for key, step in _STEPS.items():
            sheet.on_key(key, partial(_carry, hand, course, *step))
        for key in ("Enter", "Space"):
            sheet.on_key(key, partial(hand.release, False))


def _focus(handle: QWidget) -> None:
    handle.setFocus(Qt.FocusReason.TabFocusReason)


def _choose(hand: "Hand", step: int) -> None:
    """From left to right, those in the tray first."""
    dice = hand.mat.dice
    now = chosen_die(hand)
    ring = sorted(range(len(dice)), key=lambda die: (bool(dice[die].rest.at), dice[die].home.x, dice[die].home.y))
    ring = ring[::step]
    _focus(hand.handles[ring[0 if now is None else (ring.index(now) + 1) % len(ring)]])


def _act(hand: "Hand", course: Course, *, lift: bool) -> None:
    if (die := chosen_die(hand)) is None:
        _choose(hand, 1)
        return
    die = hand.on_top_of(die)
    _focus(hand.handles[die])
    if lift:
        hand.carry_to(die, course.first_stop(die))
    else:
        course.take_off(die)


def _carry(hand: "Hand", course: Course, across: int, down: int) -> None:
    if hand.held is not None:
        hand.carry_to(hand.held, course.next_stop(hand.at, across, down))
