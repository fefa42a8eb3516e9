"""The edit: before the film, each skater puts their clips in order and captions them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QWidget

from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import CENTRE, box, inset, text
from osrad_desktop.art.panels.cards import paint_clip_card, row
from osrad_desktop.art.panels.podium import paint_blank_frame
from osrad_desktop.art.theme import BONE, INK, Face, faded
from osrad_desktop.engine.flow import Beat
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import FULL_CLOCK, Spot, Weekend
from osrad_desktop.engine.osrad.weekend import Caption, MoveClip, ShowPart, Talk, moved, running_order
from osrad_desktop.engine.record import NOTE_LIMIT, count, note
from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.kit.pieces import WIDTH, Button, Picture
from osrad_desktop.ui.kit.sheet import Rect
from osrad_desktop.ui.osrad.credits import best_spot, clip_card, frames
from osrad_desktop.ui.osrad.stage import SECOND, THIRD, Stage

STRIP: Rect = (24, 494, 1444, 356)
_TYPE = Face.TEXT, 24, BONE


def _paint_card(painter: QPainter, rect: QRectF, look: Look, clip: Clip | None = None, *rest: object) -> None:
    if clip is None:
        paint_blank_frame(painter, rect)
        return
    paint_clip_card(painter, rect, look, clip, *rest)  # type: ignore[arg-type]
    if clip.note:
        strip = row(rect, rect.height() - 264, 38, 14, 14)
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
        if keyed or event.type() in (QEvent.Type.TouchCancel, QEvent.Type.WindowDeactivate):
            self._let_go(meant=False)
        return keyed

    def _let_go(self, meant: bool) -> None:
        lifted, self._from, self._lifted = self._lifted, None, False
        self.window().removeEventFilter(self)
        if lifted:
            self.dropped.emit(meant)


class _BeforeClosing(Guarded, QObject):
    """Does something just before a window closes, while its save file is still open."""

    def __init__(self, window: QWidget, action: Callable[[], object]) -> None:
        super().__init__(window)
        self._action = action
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:
            self._action()
        return False


class PartStage(Stage):
    seat, picked, words = -1, 0, ""
    # The picked clip's caption while it is typed and not yet saved, and how far that clip has been dragged.
    _draft: str | None = None
    _carried: float | None = None

    def follow(self, state: Weekend) -> None:
        """The part stays up until the next one."""

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        reveal()
        yield from ()

    def ask(self, state: Weekend) -> None:
        super().ask(state)
        assert isinstance(state.prompt, ShowPart)
        if state.prompt.seat != self.seat:
            self.seat, self.picked, self.words = state.prompt.seat, 0, ""
            self._forget_caption()
        self.picked = max(0, min(self.picked, len(self.clips) - 1))

    @property
    def clips(self) -> tuple[Clip, ...]:
        return self.state.skaters[self.seat].clips

    def rider(self) -> int:
        return self.seat

    def daylight(self) -> int:
        return FULL_CLOCK

    def spot(self) -> Spot | None:
        return best_spot(self.state, self.clips)

    def compose(self) -> None:
        ui, state, skater = self.ui, self.state, self.state.skaters[self.seat]
        self.title(f"{skater.name}'s part", count(skater.total, "point") if self.clips else "Some great slams, though")
        self._strip()
        line: Rect = (24, 862, 1444, 58)
        if self.clips:
            line, caption = (804, 862, 664, 58), self.clips[self.picked].note if self._draft is None else self._draft
            prompt = f"Caption clip {self.picked + 1}  ( C )"
            ui.field((24, 862, 768, 58), prompt, caption, self._type, NOTE_LIMIT, self._keep_caption, _TYPE, "C")
            self.side(
                "Cut your part", "Drag the clips into the order that they should play in. Pick one to caption it."
            )
            self._order_buttons()
        else:
            self.side("Talk us through it", "What took all weekend? What happened just out of shot?")
        ui.field(
            line, "Write a line for the credits  ( / )", self.words, self._write, NOTE_LIMIT, self._done, _TYPE, "/"
        )
        self.main("Play the film" if running_order(state)[-1] == self.seat else "Next part", self._done)

    def _strip(self) -> None:
        ui, rects, landing = self.ui, frames(self.state, STRIP), self._landing()
        order = moved(tuple(range(len(self.clips))), self.picked, landing)
        for slot, clip in enumerate(self.clips):
            place, picked = order.index(slot), slot == self.picked
            card = ui.piece((ClipCard, slot), rects[place], self._make_card, focus=True)
            look, data = Look(clip.trick.name, str(place + 1), chosen=picked), clip_card(self.state, self.seat, clip)
            card.show_data(look, () if picked and self._carried is not None else data, "")
            card.setAccessibleName(f"Clip {slot + 1}: {clip.trick.name}")
            card.setAccessibleDescription(clip.note)
            card.action = partial(self._pick, slot)
            ui.on_key(str(slot + 1), card.action)
        for rect in rects[len(self.clips) :]:
            ui.picture(rect, paint_blank_frame)
        if self._carried is not None:
            (x, y, width, height), clip = rects[self.picked], self.clips[self.picked]
            x = max(rects[0][0], min(x + self._carried, rects[-1][0]))
            lifted = ui.piece("lifted clip", (x, y - 22, width, height), partial(Picture, paint=_paint_card))
            look = Look(clip.trick.name, str(landing + 1), chosen=True)
            lifted.show_data((look, *clip_card(self.state, self.seat, clip)), "")

    def _order_buttons(self) -> None:
        for rect, label, key, arrow, to, end in (
            (SECOND, "Move earlier", "E", "Left", self.picked - 1, "This clip opens the part."),
            (THIRD, "Move later", "L", "Right", self.picked + 1, "This clip ends the part."),
        ):
            why_not = None if 0 <= to < len(self.clips) else end
            self.ui.button(rect, label, partial(self._move, to), key=key, why_not=why_not, eager=True)
            self.ui.on_key(arrow, partial(self._pick, to % len(self.clips)))

    def _make_card(self, parent: QWidget) -> ClipCard:
        card = ClipCard(parent)
        card.carried.connect(self._carry)
        card.dropped.connect(self._drop)
        return card

    def _landing(self) -> int:
        """The slot that the picked clip would be dropped in."""
        slots = round((self._carried or 0) * self.state.clip_slots / STRIP[2])
        return max(0, min(self.picked + slots, len(self.clips) - 1))

    def _carry(self, across: float) -> None:
        self._carried = across
        self.ui.refresh()

    def _drop(self, meant: bool) -> None:
        to, self._carried = self._landing(), None
        if meant and to != self.picked:
            self._move(to)
        self.ui.refresh()

    def _pick(self, slot: int) -> None:
        if self._keep_caption():
            self.picked = slot
            self.ui.announce(f"Clip {slot + 1}: {self.clips[slot].trick.name}")
            self.ui.refresh()

    def _move(self, to: int) -> None:
        if self._keep_caption():
            self.send(MoveClip(self.picked, to))
            if not self.ui.notice:
                self._pick(to)

    def _type(self, words: str) -> None:
        if self._draft is None:
            # Whatever is pressed next, the menu and Undo included, saves it first.
            self.ui.stirred.connect(self._keep_caption)
            self._closing = _BeforeClosing(self.ui, self._keep_caption)
        self._draft = words

    def _keep_caption(self) -> bool:
        """Returns False if what has been typed could not be saved."""
        if self._draft is not None and note(self._draft) != self.clips[self.picked].note:
            self.send(Caption(self.picked, self._draft))
            if self.ui.notice:
                return False
        self._forget_caption()
        return True

    def _forget_caption(self) -> None:
        if self._draft is not None:
            self.ui.stirred.disconnect(self._keep_caption)
            self._closing.deleteLater()
        self._draft = None

    def _write(self, words: str) -> None:
        self.words = words

    def _done(self) -> None:
        if self._keep_caption():
            self.send(Talk(self.words))
