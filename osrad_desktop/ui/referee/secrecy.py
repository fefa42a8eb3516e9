"""The switch that keeps a note or a roll off the stream."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.draw import RIGHT, inset, text
from osrad_desktop.art.ink import dot, placed, shape, tube
from osrad_desktop.art.theme import BONE, DIM, LINE, PANEL, VIOLET, Face, mix
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.drafts import Draft


def secrecy(changed: Callable[[], object], secret: Draft) -> Command:
    """It is a draft, so that what was typed as a secret is still one after a restart."""

    def switch() -> None:
        secret.set("" if secret.text else "secret")
        changed()

    hint = "What is secret is left out of the stream, its files and its events."
    return Command("In secret" if secret.text else "In the open", switch, "Ctrl+S", hint=hint)


def paint_secrecy(painter: QPainter, rect: QRectF, look: controls.Look) -> None:
    controls.card(painter, rect, look, VIOLET, mix(PANEL, LINE, 0.6))
    with placed(painter, 48, rect.center().y()):
        shape(painter, "M-26 0 Q0 -28 26 0 0 28 -26 0 Z", BONE)
        dot(painter, 0, 0, 8, VIOLET, 3)
        if look.chosen:
            tube(painter, "M-20 18 20 -18", VIOLET, 5, 3)
    text(painter, inset(rect, 20, 0).adjusted(70, 0, 0, 0), look.label, 30, BONE, Face.BOLD)
    text(painter, inset(rect, 20, 0), look.key, 26, DIM, Face.BOLD, RIGHT)
