"""Picking a challenge: today's, a friend's or a new one."""

from datetime import date
from functools import partial
from zlib import crc32

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE, box, pen, saved, text
from osrad_desktop.art.osrad.city.street import Street, paint_street
from osrad_desktop.art.osrad.panels.medal import METALS, paint_medal
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, PINK, SUN, Face
from osrad_desktop.engine.record import NAME_LIMIT, Refusal
from osrad_desktop.play.osrad.challenge_code import code_for, read_code, roll_code
from osrad_desktop.play.osrad.medals import THRESHOLDS
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Catch
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.setup.creation import Creation

_ABOUT = (
    "Everyone who enters this code rolls the same spots, Vibes, Legend tracks and challengers. "
    "Your own throws are your own. Send it to a friend, and compare parts."
)


def _paint_sticker(painter: QPainter, rect: QRectF, code: str, about: str) -> None:
    with saved(painter):
        painter.scale(1.2, 1.2)
        paint_street(painter, QRectF(0, 0, rect.width() / 1.2, rect.height() / 1.2), Street(crc32(code.encode()), 4))
    painter.translate(rect.center().x(), 270)
    painter.rotate(-3)
    box(painter, QRectF(-450, -130, 920, 290), INK, radius=28)
    box(painter, QRectF(-460, -142, 920, 290), BONE, pen(PINK, 10), 28)
    text(painter, QRectF(-420, -122, 840, 60), about, 44, INK, Face.MARKER, CENTRE)
    text(painter, QRectF(-420, -60, 840, 190), code, 160, INK, Face.HEADING, CENTRE)


class Challenge(Screen):
    fits_tv = False

    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self.today = date.today()
        self.code = code_for(self.today)
        self.problem = self.copied = ""
        self.typed = ui.draft("challenge")
        self._read()

    def compose(self) -> None:
        ui = self.ui
        today = code_for(self.today)
        about = f"The challenge for {self.today.day} {self.today:%B %Y}" if self.code == today else "A challenge"
        ui.picture((0, 0, 1920, 580), _paint_sticker, self.code, about, says=f"{about}: {self.code}", solid=True)
        ui.picture((24, 600, 1000, 360), controls.panel, "The same city for everyone")
        ui.paragraph((46, 648, 956, 104), _ABOUT, 25)
        style = Face.MARKER, 34, SUN
        ui.draft_field(
            (46, 760, 956, 68),
            "Type a friend's code",
            self.typed,
            NAME_LIMIT,
            self._enter,
            style,
            key="/",
            catch=Catch.EVERYTHING,
            edited=self._type,
        )
        ui.label((46, 830, 956, 36), self.problem, 22, DANGER)
        daily, other, copy = columns((46, 874, 956, 64), 3)
        ui.button(daily, "Today's", partial(self._pick, today), key="T")
        ui.button(other, "A new one", lambda: self._pick(roll_code(ui.dice)), key="N")
        ui.button(copy, "Copied" if self.copied == self.code else "Copy", self._copy, key="C")
        ui.picture((1040, 600, 856, 360), controls.panel, "Medals, for any solo weekend")
        for (medal, total), (x, y, width, _) in zip(THRESHOLDS.items(), columns((1060, 656, 816, 0), 4), strict=True):
            ui.picture((x, y, width, 216), paint_medal, medal, says=f"{medal}: {total} points")
            ui.label((x, y + 228, width, 54), f"{total} PTS", 34, METALS[medal], Face.HEADING, CENTRE)
        ui.button((24, 984, 220, 72), "Home", ui.navigation.home, key="Esc")
        ui.label((270, 984, 1190, 72), "There is a code for every date, and none needs a network.", 22, DIM)
        ui.button((1488, 978, 408, 82), "Take it on", self._enter, controls.main_button, key="Space")

    def _pick(self, code: str) -> None:
        self.code = code
        self.typed.clear()
        self.problem = ""
        self.ui.refresh()

    def _read(self) -> str:
        """What is wrong with the typed code, if anything."""
        try:
            self.code = read_code(self.typed.text) if self.typed.text.strip() else self.code
        except Refusal as refusal:
            return str(refusal)
        return ""

    def _type(self, typed: str) -> None:
        self.problem = ""
        self._read()
        self.ui.refresh()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.code)
        self.copied = self.code
        self.ui.refresh()

    def _enter(self) -> None:
        self.problem = self._read()
        if self.problem:
            self.ui.announce(self.problem)
            self.ui.refresh()
        else:
            self.typed.clear()
            self.ui.go(Creation(self.ui, self.code))
