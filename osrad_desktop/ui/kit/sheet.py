"""A window's worth of widgets, described afresh whenever anything changes.

A screen's `compose` says what should be there now, back to front, in rectangles of a 1920x1080 design. The sheet keeps
the widgets that were already there, makes the new ones, and drops the rest, or only hides those whose "lasting"
property is set. In a window of another shape the rectangles stretch to fill it, while type and dice keep their
proportions.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar, cast

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from osrad_desktop.art import controls, draw
from osrad_desktop.art.controls import Look
from osrad_desktop.art.theme import BONE, DESK, INK, TV, Face, Sizes
from osrad_desktop.ui.kit.backlog import Backlog
from osrad_desktop.ui.kit.commands import Catch, Command, Commands
from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.kit.hints import Hints
from osrad_desktop.ui.kit.keyboard import MODIFIERS, key_label
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.pieces import HEIGHT, WIDTH, Button, Cover, Field, Paint, Picture, zoom_of
from osrad_desktop.ui.kit.touch import Fingers

W = TypeVar("W", bound=QWidget)
WHOLE: Rect = (0, 0, WIDTH, HEIGHT)


def columns(rect: Rect, count: int, gap: float = 16) -> list[Rect]:
    x, y, width, height = rect
    each = (width - gap * (count - 1)) / count
    return [(x + index * (each + gap), y, each, height) for index in range(count)]


def equal_cells(rect: Rect, across: int, down: int, gap: float = 16) -> list[Rect]:
    """In reading order."""
    x, y, width, height = rect
    each = (height - gap * (down - 1)) / down
    return [cell for row in range(down) for cell in columns((x, y + row * (each + gap), width, each), across, gap)]


class Sheet(Guarded, QWidget):
    # Someone has pressed a key, a button or the sheet itself.
    stirred = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setPalette(INK)
        self.setAutoFillBackground(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._pieces: dict[Hashable, QWidget] = {}
        self._wanted: dict[Hashable, QWidget] = {}
        self._described: dict[Hashable, object] = {}
        self._described_before: dict[Hashable, object] = {}
        self._zoom = 1.0
        self._stretch = 1.0, 1.0
        self.commands = Commands()
        self._cover: Cover | None = None
        self._reachable: list[QWidget] = []
        self._grabbing: QWidget = self
        self._lettered: list[tuple[Button, Look, str]] = []
        self._patient = False
        self._backlog = Backlog(self)
        self.hints = Hints(self)
        # Whether what is being composed is at TV size.
        self.tv = False
        self._had_focus: list[Hashable] = []
        Fingers(self, self.hints.explain, self.let_go)

    @property
    def sizes(self) -> Sizes:
        return TV if self.tv else DESK

    def compose(self) -> None:
        raise NotImplementedError

    def let_go(self) -> None:
        """A touch has been cancelled."""

    def forget_focus(self) -> None:
        """The question has changed, so the focus should not return to where it was."""
        self._had_focus = []

    def refresh(self) -> None:
        explained = self.hints.explaining
        self._wanted = {}
        self._cover = None
        self._reach_nothing()
        self._described_before = self._described
        self._described = {}
        self._zoom = zoom_of(self)
        self._stretch = self.width() / WIDTH, self.height() / HEIGHT
        if isinstance(focus := self.focusWidget(), QAbstractButton):
            self._had_focus = [*self._had_focus[-3:], *(key for key, one in self._pieces.items() if one is focus)]
        try:
            self.compose()
        except Exception:
            self._abandon()
            raise
        before = self._pieces
        self._pieces = self._wanted
        for key, piece in before.items():
            if key not in self._pieces:
                self._drop(piece)
        self._name_keys()
        self._stack(before)
        self._place_focus()
        # What has come up under a resting pointer is not being pointed at.
        self.hints.keep_up(explained if explained in self._pieces.values() else None)

    def _name_keys(self) -> None:
        for button, look, hint in self._lettered:
            key = self.commands.label_of(look.key)
            hint = key if hint == look.key else hint.replace(f" ({look.key})", f" ({key})" if key else "")
            button.show_data(look._replace(key=key), button.data, hint)

    def _stack(self, before: dict[Hashable, QWidget]) -> None:
        """Restacking a widget repaints it, so those that are still in order are left alone."""
        heights = {key: height for height, key in enumerate(before)}
        above: QWidget = self.hints.bubble
        ceiling = len(heights)
        for key, piece in reversed(self._pieces.items()):
            if heights.get(key, ceiling) < ceiling:
                ceiling = heights[key]
            else:
                piece.stackUnder(above)
            if key not in before:
                piece.setVisible(piece not in self._backlog.waiting)
            above = piece

    def _abandon(self) -> None:
        """What a failed `compose` has made must not be left lying over the next screen."""
        for key in self._wanted.keys() - self._pieces.keys():
            self._drop(self._wanted[key])
        self._described = {}
        self._reachable = []
        self._patient = False

    def _place_focus(self) -> None:
        """Focus that an overlay or an animation took away comes back afterwards."""
        back = [key for key in self._had_focus if self._pieces.get(key) in self._reachable]
        self._had_focus = [key for key in self._had_focus if key not in back]
        if self.focusWidget() not in self._reachable:
            idle = self._pieces[back[-1]] if back else self
            (self._grabbing if self._grabbing in self._reachable else idle).setFocus()

    def area(self, rect: Rect) -> QRectF:
        """Where a rectangle of the design lies in this window, in design units."""
        pixels = self._pixels(rect)
        zoom = self._zoom
        return QRectF(pixels.x() / zoom, pixels.y() / zoom, pixels.width() / zoom, pixels.height() / zoom)

    def nominal(self, area: QRectF) -> Rect:
        """The inverse of `area`."""
        across, down = (self._zoom / stretch for stretch in self._stretch)
        return area.x() * across, area.y() * down, area.width() * across, area.height() * down

    def is_clear(self, rect: Rect) -> bool:
        """Whether nothing that has been composed so far says anything there."""
        pixels = self._pixels(rect)
        parts = (piece for piece in self._wanted.values() if isinstance(piece, Picture | Button | Field))
        return not any(part.accessibleName() and part.geometry().intersects(pixels) for part in parts)

    def piece(self, key: Hashable, rect: Rect, make: Callable[[QWidget], W], *, focus: bool = False) -> W:
        """The widget with this key: the one from last time, or a new one."""
        while key in self._wanted:
            key = (key, "again")
        piece = self._wanted[key] = self._pieces.get(key) or make(self)
        piece.setGeometry(self._pixels(rect))
        if bool(piece.property("tv")) != self.tv:
            piece.setProperty("tv", self.tv)
            piece.update()
        if focus:
            self._reachable.append(piece)
        return cast(W, piece)

    def _as_it_was(self, key: Hashable, *how: object) -> QWidget | None:
        """The widget with this key, if it was described in just the same way last time."""
        if key in self._wanted:
            return None
        self._described[key] = how = (*how, self.tv)
        if self._described_before.get(key) != how:
            return None
        self._wanted[key] = self._pieces[key]
        return self._pieces[key]

    def picture(
        self, rect: Rect, paint: Paint, *data: Any, says: str = "", hint: str = "", solid: bool = False
    ) -> None:
        """A `solid` picture is painted on ink, and nothing under it needs painting."""
        if self._as_it_was(place := (Picture, paint, rect), data, says, hint):
            return
        picture = self.piece(place, rect, partial(self._make, Picture, paint))
        picture.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, solid)
        picture.setAccessibleName(says or hint)
        self._backlog.waiting.pop(picture, None)
        if self._patient:
            self._backlog.add(picture, data, hint)
        else:
            picture.show_data(data, hint)
            picture.show()

    @contextmanager
    def patiently(self, patient: bool = True) -> Iterator[None]:
        """Pictures composed in here go into the backlog."""
        self._patient = patient
        yield
        self._patient = False

    def label(
        self,
        rect: Rect,
        words: str,
        size: int = 22,
        colour: QColor = BONE,
        face: Face = Face.TEXT,
        align: Qt.AlignmentFlag = draw.LEFT,
    ) -> None:
        self.picture(rect, _padded_text, words, size, colour, face, align, says=words)

    def paragraph(
        self,
        rect: Rect,
        words: str,
        size: int = 22,
        colour: QColor = BONE,
        face: Face = Face.TEXT,
        align: Qt.AlignmentFlag = draw.TOP,
    ) -> None:
        self.picture(rect, draw.paragraph, words, size, colour, face, align, says=words)

    def button(
        self,
        rect: Rect,
        label: str,
        action: Callable[[], object],
        paint: Paint = controls.plain_button,
        *data: Any,
        key: str = "",
        why_not: str | None = None,
        chosen: bool = False,
        hint: str = "",
        says: str = "",
        eager: bool = False,
    ) -> None:
        """For a screen that is laid out by hand."""
        self.press(rect, Command(label, action, key, why_not, hint, says), paint, *data, chosen=chosen, eager=eager)

    def press(
        self, rect: Rect, command: Command, paint: Paint, *data: Any, chosen: bool = False, eager: bool = False
    ) -> None:
        """A command's button. An `eager` one counts both clicks of a double click."""
        look = Look(command.label, key_label(command.key), command.why_not is None, chosen)
        place = Button, paint, rect
        explanation = command.why_not or command.hint
        if not (button := cast(Button | None, self._as_it_was(place, look, data, explanation, command.says))):
            button = self.piece(place, rect, partial(self._make, Button, paint))
            button.setAccessibleName(command.name)
            button.setAccessibleDescription(explanation)
            button.show_data(look, data, explanation)
        button.action = command.action
        button.eager = eager
        self._reachable.append(button)
        self.commands.add(command, button.press)
        if chosen:
            self.commands.chosen.append(command)
        if len(command.key) == 1:
            self._lettered.append((button, look, explanation))

    def offer(self, command: Command) -> None:
        """A command that has keys, and no button."""
        if command.why_not is None:
            self.commands.add(command, command.action)

    def field(
        self,
        rect: Rect,
        prompt: str,
        text: str,
        edited: Callable[[str], object],
        limit: int,
        entered: Callable[[], object] | None = None,
        style: tuple[Face, int, QColor] = (Face.TEXT, 21, BONE),
        key: str = "",
        grab: bool = False,
        escaped: Callable[[], object] | None = None,
        catch: Catch = Catch.NOTHING,
        says: str = "",
    ) -> None:
        """The bare widget, which keeps nothing: screens use `Shell.draft_field`.

        One that will `grab` the keyboard takes it whenever nothing else has it.
        """
        field = self.piece((Field, rect), rect, Field, focus=True)
        field.edited = edited
        field.entered = entered
        field.escaped = escaped
        field.setPlaceholderText(prompt)
        field.setAccessibleName(says or prompt)
        # Setting it forgets the cursor's place, and all that could be undone.
        if field.maxLength() != limit:
            field.setMaxLength(limit)
        field.dress(style[0], draw.legible(style[1], self.tv), style[2].name())
        if field.text() != text:
            field.setText(text)
            field.setCursorPosition(len(text) if grab or field.hasFocus() else 0)
        if grab:
            self._grabbing = field
        self.commands.catch(catch, field)
        if key:
            self.offer(Command(says or prompt, partial(field.setFocus, Qt.FocusReason.ShortcutFocusReason), key))

    def cover(self, name: str, pressed: Callable[[], object] | None, *, any_key: bool = False) -> None:
        """Put all that has been composed so far out of reach. With `any_key`, a key is as good as a click."""
        self._cover = self.piece((Cover, name), WHOLE, Cover)
        self._cover.pressed = pressed
        self._cover.any_key = any_key
        under = self.commands
        self._reach_nothing()
        if any_key:
            self.commands.waiting = under

    def _reach_nothing(self) -> None:
        self.commands = Commands()
        self._reachable = []
        self._lettered = []

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or event.key() in MODIFIERS:
            return
        self.stirred.emit()
        if not self.commands.press(event) and self._cover and self._cover.any_key and self._cover.pressed:
            self._cover.pressed()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.stirred.emit()
        self.hints.explain(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._described = {}
        self.refresh()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes through what is in reach, in the order in which it was composed."""
        ring = self._reachable[:: 1 if forward else -1]
        now = self.focusWidget()
        if ring:
            piece = ring[(ring.index(now) + 1) % len(ring) if now in ring else 0]
            piece.setFocus(Qt.FocusReason.TabFocusReason)
            self.hints.explain(piece)
        return True

    def _pixels(self, rect: Rect) -> QRect:
        x, y, width, height = rect
        across, down = self._stretch
        left, top = round(x * across), round(y * down)
        return QRect(left, top, round((x + width) * across) - left, round((y + height) * down) - top)

    def _make(self, kind: Callable[[QWidget, Paint], W], paint: Paint, parent: QWidget) -> W:
        piece = kind(parent, paint)
        piece.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        cast(Picture, piece).pointed.connect(self._on_pointed)
        if isinstance(piece, Button):
            piece.pressed.connect(self.stirred)
        return piece

    def _drop(self, piece: QWidget) -> None:
        self._backlog.waiting.pop(cast(Picture, piece), None)
        if piece is self.hints.explaining:
            self.hints.explaining = None
        if piece.hasFocus():
            self.setFocus()
        piece.hide()
        if not piece.property("lasting"):
            piece.deleteLater()

    def _on_pointed(self, at: bool) -> None:
        self.hints.explain(cast(Picture, self.sender()) if at else None)


def _padded_text(painter: Any, rect: QRectF, *how: Any) -> None:
    """Marker letters lean out of their own width, and would be clipped at the widget's edge."""
    draw.text(painter, draw.inset(rect, 4, 0), *how)
