"""Dice by keyboard: choose one, pick it up, carry it a step at a time, and put it down."""

from functools import partial
from typing import Protocol

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QWidget

from osrad_desktop.ui.dice.hand import Hand
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.sheet import Sheet

_STEPS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class Course(Protocol):
    """Where the arrows can take a die. Points are in design units."""

    def first_stop(self, die: int) -> QPointF: ...

    def next_stop(self, at: QPointF, across: int, down: int) -> QPointF: ...

    def take_off(self, die: int) -> None: ...


def chosen_die(hand: Hand) -> int | None:
    return next((die for die, handle in enumerate(hand.handles) if handle.hasFocus()), None)


def bind_arrows(sheet: Sheet, hand: Hand, course: Course) -> None:
    if hand.held is None:
        sheet.offer(Command("Choose the previous die", partial(_choose, hand, -1), "Left"))
        sheet.offer(Command("Choose the next die", partial(_choose, hand, 1), "Right"))
        sheet.offer(Command("Pick it up, to carry with the arrows", partial(_act, hand, course, lift=True), "Up"))
        sheet.offer(Command("Send the chosen die to the tray", partial(_act, hand, course, lift=False), "Down"))
    elif hand.by_keys:
        for key, step in _STEPS.items():
            sheet.offer(Command("Carry the die", partial(_carry, hand, course, *step), key))
        sheet.offer(Command("Put it down", partial(hand.release, False), "Enter", other_keys=("Space",)))


def _focus(handle: QWidget) -> None:
    handle.setFocus(Qt.FocusReason.TabFocusReason)


def _choose(hand: Hand, step: int) -> None:
    """From left to right, those in the tray first."""
    dice = hand.mat.dice
    now = chosen_die(hand)
    ring = sorted(range(len(dice)), key=lambda die: (bool(dice[die].rest.at), dice[die].home.x, dice[die].home.y))
    ring = ring[::step]
    _focus(hand.handles[ring[0 if now is None else (ring.index(now) + 1) % len(ring)]])


def _act(hand: Hand, course: Course, *, lift: bool) -> None:
    if (die := chosen_die(hand)) is None:
        _choose(hand, 1)
        return
    die = hand.on_top_of(die)
    _focus(hand.handles[die])
    if lift:
        hand.carry_to(die, course.first_stop(die))
    else:
        course.take_off(die)


def _carry(hand: Hand, course: Course, across: int, down: int) -> None:
    if hand.held is not None:
        hand.carry_to(hand.held, course.next_stop(hand.at, across, down))
