"""What every screen can count on: the sheet, the dice, the projector and the save file."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QColor, QPainter, QResizeEvent

from osrad_desktop.art import controls
from osrad_desktop.art.dice.die import FINISHES, Finish
from osrad_desktop.art.draw import box
from osrad_desktop.art.theme import BONE, DANGER, INK, Face, faded
from osrad_desktop.store.errors import Damaged, StoreError, Unsaved
from osrad_desktop.store.savefile import Shelf
from osrad_desktop.ui.kit.drafts import SETTING, Draft, Drafts
from osrad_desktop.ui.kit.motion import Projector
from osrad_desktop.ui.kit.sheet import WHOLE, Catch, Rect, Sheet
from osrad_desktop.ui.kit.sound import Sounds
from osrad_desktop.ui.preferences import PACES, Preferences

if TYPE_CHECKING:
    from osrad_desktop.store.store import Store
    from osrad_desktop.ui.dice.hand import Hand


class Screen(Protocol):
    """One whose `fits_tv` is true has a layout for TV size, and `keys_of` names a game other than OSRad."""

    def compose(self) -> None: ...


class Task(Protocol):
    """Work that goes on behind every screen, and shows over them all."""

    name: str
    finished: bool

    def compose(self) -> None: ...

    def stop(self) -> None: ...


def _scrim(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, faded(INK, 0.86), radius=0)


class Shell(Sheet):
    """One screen at a time, and perhaps an overlay on top of it."""

    refreshed = Signal()

    def __init__(self, path: Path, shelf: Shelf, dice: Random) -> None:
        super().__init__()
        self.path, self.dice = path, dice
        # The file's settings, by name.
        self.kept = dict(shelf.settings)
        self.drafts = Drafts(self, self.kept.get(SETTING, ""), partial(self.keep, SETTING), self.refresh)
        self.stirred.connect(self.drafts.settle)
        self.sounds = Sounds(self)
        self.projector = Projector(self, self.refresh, self.sounds)
        self._hurried = False
        self._apply_preferences()
        self.showing: Screen | None = None
        self.overlay: Screen | None = None
        self.notice = ""
        self.errand: Task | None = None

    @cached_property
    def store(self) -> "Store":
        """Opened when it is first needed: sqlmodel takes longer to load than the whole of Home."""
        from osrad_desktop.store.store import Store

        return Store(self.path, self.file_failed)

    def file_failed(self, error: Unsaved | Damaged) -> None:
        raise NotImplementedError

    @cached_property
    def hand(self) -> "Hand":
        from osrad_desktop.ui.dice.hand import Hand
        from osrad_desktop.ui.dice.mat import Mat

        return Hand(Mat(self, self.projector, self.sounds))

    @property
    def finish(self) -> Finish:
        return FINISHES[self.preferences.finish]

    def hurry(self) -> None:
        """Skip all animation and every wait, whatever the settings say."""
        self._hurried = True
        self._apply_preferences()

    @property
    def preferences(self) -> Preferences:
        return Preferences.read(self.kept.items())

    def keep(self, name: str, value: str) -> None:
        """Change a setting. It holds for now even if it cannot be saved."""
        self.kept[name] = value
        try:
            self.store.keep_setting(name, value)
        except StoreError as error:
            self.notice = str(error)

    def keep_typing(self) -> None:
        """Save whatever has been typed and not yet used. Call it before quitting, while the save file is open."""
        self.drafts.settle()
        self.drafts.write()

    def draft(self, name: str, saved: str = "", use: Callable[[str], bool] | None = None) -> Draft:
        return Draft(self.drafts, name, saved, use)

    def draft_field(
        self,
        rect: Rect,
        prompt: str,
        draft: Draft,
        limit: int,
        entered: Callable[[], object] | None = None,
        style: tuple[Face, int, QColor] = (Face.TEXT, 21, BONE),
        *,
        key: str = "",
        grab: bool = False,
        catch: Catch = Catch.NOTHING,
        says: str = "",
        edited: Callable[[str], object] | None = None,
        escaped: Callable[[], object] | None = None,
    ) -> None:
        """A field whose text is kept until it is used. `says` is its accessible name, if the prompt will not do."""

        def typed(text: str) -> None:
            draft.set(text)
            if edited:
                edited(text)
            else:
                self.refresh()

        def leave(then: Callable[[], object] | None) -> None:
            self.drafts.settle()
            if then:
                then()

        self.drafts.show(draft)
        enter = partial(leave, entered)
        escape = partial(leave, escaped)
        self.field(rect, prompt, draft.text, typed, limit, enter, style, key, grab, escape, catch, says)

    def prefer(self, name: str, value: str) -> None:
        self.keep(name, value)
        self._apply_preferences()
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        self.refreshed.emit()

    def _apply_preferences(self) -> None:
        _, pace, volume, sound, size, _ = self.preferences
        self._wants_tv = size == "TV size"
        self.sounds.volume, self.sounds.muted = int(volume) / 100, sound == "Muted" or self._hurried
        self.projector.speed = None if self._hurried else PACES[pace]
        self.projector.movement = pace != "Reduced motion" and not self._hurried

    def go(self, screen: Screen) -> None:
        self.keep_typing()
        self.projector.stop()
        self.projector.pause(False)
        self.put_dice_back()
        self.forget_focus()
        self.showing, self.overlay, self.notice = screen, None, ""
        self.refresh()

    def go_home(self) -> None:
        raise NotImplementedError

    def settings(self) -> None:
        raise NotImplementedError

    def stream_setup(self) -> None:
        raise NotImplementedError

    def open(self, overlay: Screen | None) -> None:
        """Put an overlay up, or with None take it down. The game waits under it.

        An overlay that has a `leave` method is told before it goes.
        """
        self.put_dice_back()
        self.keep_typing()
        if leave := getattr(self.overlay, "leave", None):
            leave()
        self.overlay = overlay
        self.projector.pause(overlay is not None)
        self.refresh()

    def shut(self) -> None:
        self.open(None)

    def tell(self, notice: str) -> None:
        """Say what has gone wrong."""
        self.notice = notice
        self.announce(notice)
        self.refresh()

    def announce(self, words: str) -> None:
        """Have a screen reader say something."""
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, words))

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self.refresh()

    def show_keys(self) -> None:
        from osrad_desktop.ui.keys import KeySheet

        self.open(KeySheet(self, getattr(self.showing, "keys_of", "")))

    def let_go(self) -> None:
        self.put_dice_back()

    def _size_for(self, screen: Screen) -> None:
        self.tv = self._wants_tv and getattr(screen, "fits_tv", False)

    def put_dice_back(self) -> None:
        if "hand" in vars(self):
            self.hand.put_back()

    def compose(self) -> None:
        if self.showing:
            self._size_for(self.showing)
            self.showing.compose()
        if self.overlay:
            self.cover("overlay", None)
            self.picture(WHOLE, _scrim)
            self._size_for(self.overlay)
            self.overlay.compose()
            self.on_key("Esc", self.shut)
        self.on_key("Ctrl+M", lambda: self.prefer("sound", "On" if self.preferences.sound == "Muted" else "Muted"))
        self.on_key("F11", self.toggle_full_screen)
        # The key sheet does not take the place of an overlay, which may hold unsaved work.
        if not self.overlay:
            self.on_key("F1", self.show_keys)
            self.on_key("?", self.show_keys)
        if self.errand:
            self.errand.compose()
        if self.notice:
            self.button((510, 96, 900, 100), self.notice, lambda: self.tell(""), _notice, hint="Click to dismiss.")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.put_dice_back()
        if self.projector.cue and self.projector.cue.frame:
            self.projector.skip()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.put_dice_back()


def _notice(painter: QPainter, rect: QRectF, look: controls.Look) -> None:
    controls.bubble(painter, rect, look.label, DANGER)
