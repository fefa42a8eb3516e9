"""Game night's two questions: how many, and whether with phones."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.draw import CENTRE, RIGHT, TOP_CENTRE, band, box, paragraph, pen, text
from osrad_desktop.art.osrad.panels.crew_sheet import paint_face
from osrad_desktop.art.theme import BONE, DIM, INK, SKATER_COLOURS, SUN, TEAL, Face
from osrad_desktop.engine.osrad.seats import Hands
from osrad_desktop.engine.osrad.skater import MAX_CREW, Profile
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad import length
from osrad_desktop.ui.app.preferences import ScreenSize
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import page
from osrad_desktop.ui.kit.layout import Block, column, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.setup.gathering import gathered
from osrad_desktop.ui.osrad.setup.lobby import Lobby
from osrad_desktop.ui.phones.switch import phones_of

_WITH_PHONES = (
    "Everyone scans a code, makes a skater and throws their own dice. There is nothing to install.\n\n"
    "This opens a port on your local network, over plain HTTP, until you switch phones off or quit. "
    "Only those with the code get in."
)
_WITHOUT = "Share the mouse and the keyboard. Your skaters are rolled, and yours to rename.\n\nNo port is open."


def _paint_crew(painter: QPainter, rect: QRectF, look: Look, crew: tuple[Profile, ...], time: str) -> None:
    card(painter, rect, look, SUN)
    text(painter, band(rect, 14, 36), look.key, 28, DIM, Face.BOLD, RIGHT)
    across = min(len(crew), 2)
    down = (len(crew) + 1) // 2
    side = 320 if len(crew) == 1 else 184
    for seat, skater in enumerate(crew):
        in_row = min(across, len(crew) - seat // 2 * 2)
        x = rect.center().x() + (seat % 2 - in_row / 2) * side
        y = rect.height() * 0.4 + (seat // 2 - down / 2) * side
        paint_face(painter, QRectF(x + 6, y + 6, side - 12, side - 12), skater, SKATER_COLOURS[seat])
    text(painter, band(rect, rect.height() - 170, 80), look.label, 52, look.ink, Face.HEADING, CENTRE)
    text(painter, band(rect, rect.height() - 90, 50), time, 30, DIM, Face.TEXT, CENTRE)


def _paint_way(painter: QPainter, rect: QRectF, look: Look, about: str, crew: tuple[Profile, ...], own: bool) -> None:
    """The crew have a screen of their `own` each, or share one."""
    card(painter, rect, look, TEAL)
    text(painter, band(rect, 14, 36), look.key, 28, DIM, Face.BOLD, RIGHT)
    left = rect.center().x() - len(crew) * 80
    if not own:
        box(painter, QRectF(rect.center().x() - 20, 290, 40, 30), DIM, radius=0)
        box(painter, QRectF(rect.center().x() - 110, 314, 220, 14), DIM, radius=7)
        box(painter, QRectF(left - 60, 70, len(crew) * 160 + 120, 224), INK, pen(DIM, 6), 18)
    for seat, skater in enumerate(crew):
        x = left + seat * 160
        if own:
            box(painter, QRectF(x + 10, 70, 140, 256), INK, pen(DIM, 6), 24)
            box(painter, QRectF(x + 28, 272, 104, 32), SKATER_COLOURS[seat], radius=10)
        paint_face(painter, QRectF(x + 22, 122, 116, 116), skater, SKATER_COLOURS[seat])
    text(painter, band(rect, 350, 80), look.label, 52, look.ink, Face.HEADING, CENTRE)
    paragraph(painter, band(rect, 444, rect.height() - 456, 50, 50), about, 30, BONE, align=TOP_CENTRE)


class GameNight(Screen):
    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self._players = 0
        self._crew = gathered(ui, MAX_CREW)

    def compose(self) -> None:
        parts = Parts(self.ui)
        if self._players:
            question = "Phones as controllers?"
            cards = self._ways(parts)
            back = Command("Back", partial(self._count, 0), "Esc")
        else:
            question = "How many are skating?"
            cards = self._crews(parts)
            back = Command("Home", self.ui.navigation.home, "Esc")
        how = "Game night plays Street rules, and changes to TV size. Settings changes it back."
        body = column(
            parts.line(question, 56, SUN, Face.MARKER, CENTRE),
            cards.filling(),
            parts.line(how, 28, DIM, Face.TEXT, CENTRE),
        )
        page(parts, "Game night", body, back)

    def _crews(self, parts: Parts) -> Block:
        cards = []
        for players in range(1, MAX_CREW + 1):
            pick = Command(count(players, "skater"), partial(self._count, players), str(players))
            time = length.about(length.minutes(RuleSet.STREET, [Hands.PLAYER] * players))
            cards.append(parts.card(pick, _paint_crew, tuple(self._crew[:players]), time))
        return row(*cards, gap=24)

    def _ways(self, parts: Parts) -> Block:
        crew = tuple(self._crew[: self._players])
        cards = []
        for label, key, about, on in (("With phones", "P", _WITH_PHONES, True), ("No phones", "N", _WITHOUT, False)):
            pick = Command(label, partial(self.ui.attempt, partial(self._gather, on)), key, says=f"{label}. {about}")
            cards.append(parts.card(pick, _paint_way, about, crew, on))
        return row(*cards, gap=24)

    def _count(self, players: int) -> None:
        self._players = players
        self.ui.forget_focus()
        self.ui.refresh()

    def _gather(self, with_phones: bool) -> None:
        phones = phones_of(self.ui)
        phones.switch(with_phones)
        if phones.on != with_phones:
            return
        self.ui.prefer("size", ScreenSize.TV)
        self.ui.go(Lobby(self.ui, self._crew[: self._players], self._come_back))

    def _come_back(self) -> None:
        self._crew = gathered(self.ui, MAX_CREW, self._crew)
        self.ui.go(self)
