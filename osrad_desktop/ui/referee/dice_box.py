"""Any dice, for whatever the referee wants of them. It has the whole table while it is open."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.dice.die import Finish, Pose, paint_still
from osrad_desktop.art.dice.solids import KINDS, resting
from osrad_desktop.art.draw import CENTRE, band, box, pen, shortened, text
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, SUN, Face, faded
from osrad_desktop.engine.flow import Rolled
from osrad_desktop.engine.notation import LONGEST, Dice, read_dice
from osrad_desktop.engine.record import Refusal
from osrad_desktop.engine.referee import FreeRoll, RollDice, RolledFreely
from osrad_desktop.play.referee import sum_of
from osrad_desktop.ui.kit.commands import Catch, Command
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.referee.host import Host
from osrad_desktop.ui.referee.places import MAIN, SCENE, STRIP, TRAY, UNDER_MAIN
from osrad_desktop.ui.referee.secrecy import paint_secrecy, secrecy
from osrad_desktop.ui.referee.tableau import paint_dimmed

_PICKS = (4, 6, 8, 10, 12, 20, 100)
_RESULT = (460, 130, 1000, 290)
_ROW = (24, 440, 1872, 180)
_FIELD = (24, 636, 1400, 84)
_SECRET = (1440, 636, 456, 84)


class DiceBox:
    def __init__(self, screen: Host) -> None:
        self._screen = screen
        self.ui = screen.ui
        self.open = isinstance(screen.presenter.table.state.prompt, FreeRoll)
        self._typed = screen.presenter.draft("any dice")
        self._secret = screen.presenter.draft("secret dice")
        self._last: RolledFreely | None = None

    def take_out(self) -> None:
        self._screen.presenter.catch_up()
        self._screen.tray.clear()
        self.forget()
        self.open = True
        self.ui.refresh()

    def throw(self, event: RolledFreely) -> Script:
        self.open = True
        self._last = None
        rolled = Rolled("", read_dice(event.dice).sides, event.results)
        yield from self._screen.tray.throw(rolled, secret=event.secret)
        self._last = event

    def compose(self) -> None:
        ui = self.ui
        screen = self._screen
        ui.picture(SCENE, paint_dimmed, screen.tableau().backdrop)
        if screen.tray.keypad:
            purpose = screen.tray.roll.purpose if screen.tray.roll else ""
            ui.picture(_RESULT, _paint_result, purpose, "?", "Roll them, and type what they show.", says=purpose)
            screen.tray.compose(TRAY)
            screen.roll_button()
            ui.press(UNDER_MAIN, Command("Never mind", screen.presenter.undo, "Esc"), controls.under_button)
            return
        self._result()
        self._picks()
        roll = RollDice(self._typed.text, bool(self._secret.text))
        why_not = roll.why_not(screen.presenter.table.state)
        send = partial(screen.send, roll)
        prompt = "Press dice, or type them: 2d6+1"
        style = Face.BOLD, 44, BONE
        ui.draft_field(_FIELD, prompt, self._typed, LONGEST, send, style, catch=Catch.EVERYTHING, escaped=self._close)
        ui.press(_SECRET, secrecy(ui.refresh, self._secret), paint_secrecy, chosen=roll.secret)
        screen.tray.compose(TRAY)
        ui.press(MAIN, Command("Roll", send, "Space", why_not), controls.big_button)
        ui.press(UNDER_MAIN, Command("Back to the table", self._close, "Esc"), controls.under_button)
        if why_not and roll.dice.strip():
            ui.label(STRIP, why_not, 28, DANGER, Face.BOLD)
        elif roll.secret:
            ui.label(STRIP, "A secret roll is shown here and in the journal, and never on the stream.", 28, DIM)

    def _result(self) -> None:
        if last := self._last:
            heading = f"{read_dice(last.dice)}{', in secret' if last.secret else ''}"
            says = f"{heading}: {last.total}"
            self.ui.picture(_RESULT, _paint_result, heading, str(last.total), sum_of(last), says=says)
        else:
            self.ui.picture(_RESULT, _paint_result, "Any dice", "?", "")

    def _picks(self) -> None:
        ui = self.ui
        dice = self._dice()
        *cards, last = columns(_ROW, len(_PICKS) + 1)
        for sides, rect in zip(_PICKS, cards, strict=True):
            many = dice.sides.count(sides)
            add = Command(f"d{sides}", partial(self._set, dice.with_die(sides)), says=f"Add a d{sides}")
            ui.press(rect, add, _paint_pick, sides, many, ui.finish, chosen=bool(many), eager=True)
        x, y, width, _ = last
        for step, rect in zip((-1, 1), columns((x, y, width, 96), 2, 8), strict=True):
            more = Command(f"{step:+}", partial(self._set, dice._replace(flat=dice.flat + step)))
            ui.press(rect, more, controls.plain_button, 36, eager=True)
        ui.press((x, y + 104, width, 76), Command("Clear", partial(self._set, None)), controls.under_button)

    def _dice(self) -> Dice:
        try:
            return read_dice(self._typed.text)
        except Refusal:
            return Dice(())

    def _set(self, dice: Dice | None) -> None:
        self._typed.set("" if dice is None else str(dice))
        self.ui.refresh()

    def put_away(self) -> None:
        self._screen.tray.clear()
        self._screen.tray.mat.sweep()
        self.open = False

    def forget(self) -> None:
        self._last = None

    def _close(self) -> None:
        self.put_away()
        self.ui.refresh()


def _paint_result(painter: QPainter, rect: QRectF, heading: str, total: str, working: str) -> None:
    box(painter, rect, faded(INK, 0.88), pen(SUN, 3), 24)
    text(painter, band(rect, 12, 56), heading, 40, BONE, Face.BOLD, CENTRE)
    text(painter, band(rect, 66, 160), total, 150, SUN, Face.HEADING, CENTRE)
    line = band(rect, 228, 48)
    text(painter, line, shortened(working, line.width(), 30), 30, DIM, align=CENTRE)


def _paint_pick(painter: QPainter, rect: QRectF, look: controls.Look, sides: int, many: int, finish: Finish) -> None:
    controls.card(painter, rect, look, SUN)
    middle = rect.center().x()
    if sides in KINDS:
        paint_still(painter, Pose(middle, 68, 88, resting(sides, sides)), sides, finish)
    else:
        for across in (-38, 38):
            paint_still(painter, Pose(middle + across, 68, 70, resting(10, 10)), 10, finish)
    words = f"{many or ''}d{sides}"
    text(painter, band(rect, 128, 44, 8, 8), words, 36, SUN if many else BONE, Face.BOLD, CENTRE)
