"""The choice of rules for a weekend, each with how long it would take."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.draw import RIGHT, band, box, pen, text
from osrad_desktop.art.theme import BONE, DIM, SUN, Face
from osrad_desktop.engine.osrad.seats import Hands
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.play.osrad import length
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Block, row
from osrad_desktop.ui.kit.parts import Parts

_ABOUT = {
    RuleSet.STREET: "Our own game: lines and tweaks.",
    RuleSet.BOOK: "The designer's game, at full length.",
}
_KEYS = {RuleSet.STREET: "S", RuleSet.BOOK: "D"}


def _paint_choice(painter: QPainter, rect: QRectF, look: Look, about: str, time: str) -> None:
    card(painter, rect, look, SUN)
    box(painter, QRectF(20, 20, 28, 28), None, pen(SUN if look.chosen else DIM, 3), 14)
    if look.chosen:
        box(painter, QRectF(26, 26, 16, 16), SUN, radius=8)
    taken = text(painter, band(rect, 12, 44, 60, 20), time, 28, SUN if look.chosen else look.ink, Face.BOLD, RIGHT)
    text(painter, band(rect, 12, 44, 60, taken + 30), look.label, 28, look.ink, Face.HEADING)
    taken = text(painter, band(rect, 54, 38, 60, 20), look.key, 18, DIM, Face.BOLD, RIGHT)
    text(painter, band(rect, 54, 38, 60, taken + 30), about, 24, BONE if look.chosen else DIM)


def rule_cards(
    parts: Parts, hands: Sequence[Hands], chosen: RuleSet, pick: Callable[[RuleSet], object], why_fixed: str | None
) -> Block:
    cards = []
    for rule_set, about in _ABOUT.items():
        time = length.about(length.minutes(rule_set, hands))
        command = Command(
            rule_set,
            partial(pick, rule_set),
            _KEYS[rule_set],
            None if rule_set is chosen else why_fixed,
            length.working(rule_set, hands),
            says=f"{rule_set}: {time}. {about}",
        )
        cards.append(parts.card(command, _paint_choice, about, time, chosen=rule_set is chosen))
    return row(*cards)
