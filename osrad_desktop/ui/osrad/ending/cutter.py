"""The strip of film on which any skater's clips are put in order and captioned."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QWidget

from osrad_desktop.art import controls
from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import CENTRE, band, box, inset, text
from osrad_desktop.art.osrad.panels.clip_card import paint_clip_card
from osrad_desktop.art.osrad.panels.podium import paint_blank_frame
from osrad_desktop.art.theme import BONE, INK, PANEL, Face, faded
from osrad_desktop.engine.osrad.skater import MAX_CREW, Clip
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.osrad.weekend import ReorderPart, WriteCaption, WriteCredit, moved, why_not_reorder
from osrad_desktop.engine.record import NOTE_LIMIT
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Catch, Command
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.layout import Block, Rect, column, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.pieces import WIDTH, Button, Picture
from osrad_desktop.ui.kit.touch import on_the_screen
from osrad_desktop.ui.osrad.ending.clip_strip import clip_card, frames

_STRIP_WIDTH = 1444
_TYPE = Face.TEXT, 24, BONE


def _paint_card(painter: QPainter, rect: QRectF, look: Look, clip: Clip | None = None, *rest: object) -> None:
    if clip is None:
        paint_blank_frame(painter, rect)
        return
    paint_clip_card(painter, rect, look, clip, *rest)  # type: ignore[arg-type]
    if clip.note:
        # A line's names take most of its card, so its caption goes beside the points.
        strip = (
            band(rect, rect.height() - 46, 38, 150, 40) if clip.links else band(rect, rect.height() - 264, 38, 14, 14)
        )
        box(painter, strip, faded(INK, 0.88), radius=8)
        text(painter, inset(strip, 8, 6), clip.note, 20, BONE, Face.BOLD, CENTRE)


class ClipCard(Button):
    """`carried` tells how far it has been dragged across, in design units, and `dropped` whether it was meant."""

    carried = Signal(float)
    dropped = Signal(bool)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _paint_card)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self._from: float | None = None
        self._lifted = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._from = event.scenePosition().x()
            self.window().installEventFilter(self)
            self.click()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._from is not None:
            across = event.scenePosition().x() - self._from
            self._lifted |= abs(across) >= QApplication.startDragDistance()
            if self._lifted:
                self.carried.emit(across * WIDTH / self.window().width())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._let_go(meant=event.button() == Qt.MouseButton.LeftButton)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Any key puts a carried clip back, and does nothing else."""
        keyed = event.type() == QEvent.Type.KeyPress and self._lifted
        cancelled = event.type() == QEvent.Type.TouchCancel and on_the_screen(event)
        if keyed or cancelled or event.type() == QEvent.Type.WindowDeactivate:
            self._let_go(meant=False)
        return keyed

    def _let_go(self, meant: bool) -> None:
        lifted = self._lifted
        self._from = None
        self._lifted = False
        self.window().removeEventFilter(self)
        if lifted:
            self.dropped.emit(meant)


class Cutter:
    def __init__(self, ui: Shell, presenter: Presenter[Weekend]) -> None:
        self.ui = ui
        self.presenter = presenter
        self.seat = 0
        self.picked = 0
        # How far the picked clip has been dragged.
        self._carried: float | None = None
        self._strip_width: float = _STRIP_WIDTH

    @property
    def state(self) -> Weekend:
        return self.presenter.table.state

    @property
    def clips(self) -> tuple[Clip, ...]:
        return self.state.skaters[self.seat].clips

    def turn_to(self, seat: int) -> None:
        self.seat = seat
        self.picked = 0

    def settle(self) -> bool:
        """False if what has been typed could not be saved."""
        return (not self.clips or self._caption().settle()) and self._credit().settle()

    def tabs(self, width: float) -> Block:
        """One for each skater, if there are several. A full crew's take up `width`, and any more are a page on."""
        ui = self.ui
        skaters = self.state.skaters
        if len(skaters) == 1:
            return row()

        def tab(seat: int) -> Block:
            name = skaters[seat].name
            command = Command(name, partial(self._turn, seat), says=f"Edit {name}'s part")
            return Parts(ui).tab(command, seat == self.seat, PANEL)

        ui.offer(Command("Previous skater's part", partial(self._turn, (self.seat - 1) % len(skaters)), "Up"))
        ui.offer(Command("Next skater's part", partial(self._turn, (self.seat + 1) % len(skaters)), "Down"))
        paged = len(skaters) > MAX_CREW
        per_page = MAX_CREW - paged
        first = self.seat - self.seat % per_page
        shown = range(len(skaters))[first : first + per_page]
        more = Command("More", partial(self._turn, shown.stop % len(skaters)), says="The other skaters' parts")
        turning = Parts(ui).tab(more, False, PANEL) if paged else None
        return row(*[space()] * (per_page - len(shown)), *map(tab, shown), turning, gap=8).wide(width)

    def bench(self) -> Block:
        """The strip, and a row of fields under it."""
        strip = self.strip()
        return column(strip.tall(356), row(*self.fields(), gap=12).tall(58), gap=12).wide(_STRIP_WIDTH)

    def strip(self) -> Block:
        self.picked = max(0, min(self.picked, len(self.clips) - 1))
        return Block(self._strip)

    def fields(self, credited: Callable[[], object] | None = None) -> list[Block]:
        """The caption's, if there is a clip, and the credits'. `credited` is what Enter does in that one."""
        credit = Block(partial(self._credit_field, credited))
        return [Block(self._caption_field), credit] if self.clips else [credit]

    def order_buttons(self) -> list[Block]:
        """To move the picked clip earlier, and later. Ask for the strip first."""

        def button(label: str, key: str, to: int, end: str) -> Block:
            why_not = why_not_reorder(self.state) or (None if 0 <= to < len(self.clips) else end)
            command = Command(label, partial(self._move, to), key, why_not, says=f"Move {label.lower()}")
            return Parts(self.ui).card(command, controls.plain_button, eager=True).tall(64)

        if not self.clips:
            return []
        self.ui.offer(Command("Previous clip", partial(self._pick, (self.picked - 1) % len(self.clips)), "Left"))
        self.ui.offer(Command("Next clip", partial(self._pick, (self.picked + 1) % len(self.clips)), "Right"))
        return [
            button("Earlier", "E", self.picked - 1, "This clip opens the part."),
            button("Later", "L", self.picked + 1, "This clip ends the part."),
        ]

    def _caption_field(self, rect: Rect) -> None:
        prompt = f"Caption clip {self.picked + 1}: just type"
        self.ui.draft_field(rect, prompt, self._caption(), NOTE_LIMIT, None, _TYPE, catch=Catch.EVERYTHING)

    def _credit_field(self, credited: Callable[[], object] | None, rect: Rect) -> None:
        says = "Write a line for the credits"
        asks = "Press / for a line in the credits" if self.clips else says
        catch = Catch.NOTHING if self.clips else Catch.EVERYTHING
        self.ui.draft_field(rect, asks, self._credit(), NOTE_LIMIT, credited, _TYPE, key="/", catch=catch, says=says)

    def _caption(self) -> Draft:
        seat = self.seat
        slot = self.picked

        def use(words: str) -> bool:
            return self.presenter.send(WriteCaption(seat, slot, words))

        return self.presenter.draft(f"seat/{seat}/caption/{slot}", self.clips[slot].note, use)

    def _credit(self) -> Draft:
        seat = self.seat

        def use(words: str) -> bool:
            return self.presenter.send(WriteCredit(seat, words))

        return self.presenter.draft(f"seat/{seat}/credit", self.state.skaters[seat].commentary, use)

    def _strip(self, room: Rect) -> None:
        ui = self.ui
        self._strip_width = room[2]
        rects = frames(self.state, room)
        landing = self._landing()
        order = moved(tuple(range(len(self.clips))), self.picked, landing)
        for slot, clip in enumerate(self.clips):
            place = order.index(slot)
            picked = slot == self.picked
            card = ui.piece((self, slot), rects[place], self._make_card, focus=True)
            look = Look(clip.name, str(place + 1), chosen=picked)
            data = clip_card(self.state, self.seat, clip)
            card.show_data(look, () if picked and self._carried is not None else data, "")
            card.setAccessibleName(f"Clip {slot + 1}: {clip.name}")
            card.setAccessibleDescription(clip.note)
            card.action = partial(self._pick, slot)
            ui.offer(Command("Pick a clip", card.action, str(slot + 1)))
        for rect in rects[len(self.clips) :]:
            ui.picture(rect, paint_blank_frame)
        if self._carried is not None:
            x, y, width, height = rects[self.picked]
            clip = self.clips[self.picked]
            x = max(rects[0][0], min(x + self._carried, rects[-1][0]))
            lifted = ui.piece("lifted clip", (x, y - 22, width, height), partial(Picture, paint=_paint_card))
            look = Look(clip.name, str(landing + 1), chosen=True)
            lifted.show_data((look, *clip_card(self.state, self.seat, clip)), "")

    def _make_card(self, parent: QWidget) -> ClipCard:
        card = ClipCard(parent)
        card.carried.connect(self._carry)
        card.dropped.connect(self._drop)
        return card

    def _landing(self) -> int:
        """The slot that the picked clip would be dropped in."""
        slots = round((self._carried or 0) * self.state.clip_slots / self._strip_width)
        return max(0, min(self.picked + slots, len(self.clips) - 1))

    def _carry(self, across: float) -> None:
        self._carried = across
        self.ui.refresh()

    def _drop(self, meant: bool) -> None:
        to = self._landing()
        self._carried = None
        if meant and to != self.picked:
            self._move(to)
        self.ui.refresh()

    def _turn(self, seat: int) -> None:
        self.turn_to(seat)
        self.ui.refresh()

    def _pick(self, slot: int) -> None:
        self.ui.drafts.settle()
        self.picked = slot
        self.ui.announce(f"Clip {slot + 1}: {self.clips[slot].name}")
        self.ui.refresh()

    def _move(self, to: int) -> None:
        if self.settle() and self.presenter.send(ReorderPart(self.seat, self.picked, to)):
            self._pick(to)
