"""Picking a challenge: today's, a friend's or a new one."""

from datetime import date
from functools import partial
from zlib import crc32

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QPainter

from osrad_desktop.art.draw import CENTRE, box, pen, saved, text
from osrad_desktop.art.osrad.city.street import Street, paint_street
from osrad_desktop.art.osrad.panels.medal import METALS, paint_medal
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, PINK, SUN, Face
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.engine.record import NAME_LIMIT, Refusal
from osrad_desktop.play.osrad.challenge_code import read_code, roll_code, rules_of, under
from osrad_desktop.play.osrad.daily import daily_code
from osrad_desktop.play.osrad.daily_diary import day_words
from osrad_desktop.play.osrad.medals import THRESHOLDS
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Catch, Command
from osrad_desktop.ui.kit.layout import Block, Rect, column, padded, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE
from osrad_desktop.ui.osrad.setup.creation import Creation

_ABOUT = (
    "Everyone who enters this code rolls the same spots, Vibes, Legend tracks and challengers. "
    "Your own throws are your own. Send it to a friend, and compare parts."
)


def _paint_sticker(painter: QPainter, rect: QRectF, code: str, about: str) -> None:
    with saved(painter):
        painter.scale(1.2, 1.2)
        paint_street(painter, QRectF(0, 0, rect.width() / 1.2, rect.height() / 1.2), Street(crc32(code.encode()), 4))
    painter.translate(rect.center().x(), rect.center().y() - 20)
    painter.rotate(-3)
    box(painter, QRectF(-590, -130, 1200, 290), INK, radius=28)
    box(painter, QRectF(-600, -142, 1200, 290), BONE, pen(PINK, 10), 28)
    text(painter, QRectF(-420, -122, 840, 60), about, 44, INK, Face.MARKER, CENTRE)
    text(painter, QRectF(-560, -60, 1120, 190), code, 160, INK, Face.HEADING, CENTRE)


def _panel(parts: Parts, heading: str, body: Block) -> Block:
    return parts.panel(column(parts.line(heading.upper(), 18, DIM, Face.BOLD), body, gap=6), 18)


class Challenge(Screen):
    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self.today = date.today()
        self._daily = daily_code(self.today)
        self.code = self._daily
        self.problem = ""
        self.copied = ""
        self.typed = ui.draft("challenge")
        self._read()

    @property
    def rule_set(self) -> RuleSet:
        return rules_of(self.code)

    def compose(self) -> None:
        parts = Parts(self.ui)
        daily = self.code == self._daily
        about = f"The city for {day_words(self.today)}" if daily else "A challenge"
        sticker = parts.picture(_paint_sticker, self.code, about, says=f"{about}: {self.code}", solid=True)
        foot = row(
            padded(parts.button(Command("Home", self.ui.navigation.home, "Esc")).wide(220), 0, 5),
            parts.line("Any crew may take a code on. Only the Daily challenge goes on the calendar.", 22, DIM),
            parts.main(Command("Take it on", self._enter, "Space")).wide(408),
            gap=26,
        )
        below = column(row(self._codes(parts).wide(1000), self._medals(parts)), foot, gap=18)
        column(sticker, padded(below, 24, 20), gap=0).put(WHOLE)

    def _codes(self, parts: Parts) -> Block:
        buttons = row(
            parts.button(Command("Today's", partial(self._pick, self._daily), "T")),
            parts.button(Command("A new one", lambda: self._pick(under(roll_code(self.ui.dice), self.rule_set)), "N")),
            parts.button(Command("Copied" if self.copied == self.code else "Copy", self._copy, "C")),
        )
        typing = parts.typing(self._code_field).tall(68)
        body = column(
            parts.text(_ABOUT, 25).tall(112), typing, parts.line(self.problem, 22, DANGER).tall(38), buttons, gap=4
        )
        return _panel(parts, "The same city for everyone", body)

    def _medals(self, parts: Parts) -> Block:
        tabs = []
        for rule_set in RuleSet:
            hint = "The same city under these rules. The code says which."
            pick = Command(rule_set, partial(self._pick, under(self.code, rule_set)), hint=hint)
            tabs.append(parts.tab(pick, rule_set is self.rule_set))
        medals = (
            column(
                parts.picture(paint_medal, medal, says=f"{medal}: {total} points").tall(216),
                parts.line(f"{total} PTS", 34, METALS[medal], Face.HEADING, CENTRE),
                gap=0,
            )
            for medal, total in THRESHOLDS[self.rule_set].items()
        )
        return _panel(parts, "The rules, and their medals for a solo weekend", column(row(*tabs), row(*medals), gap=8))

    def _code_field(self, rect: Rect) -> None:
        self.ui.draft_field(
            rect,
            "Type a friend's code",
            self.typed,
            NAME_LIMIT,
            self._enter,
            (Face.MARKER, 34, SUN),
            key="/",
            catch=Catch.EVERYTHING,
            edited=self._type,
        )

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
