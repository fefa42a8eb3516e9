"""What every screen can count on: the sheet that it is composed on, and the window's other parts."""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Protocol

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from osrad_desktop.art import controls
from osrad_desktop.art.dice.die import FINISHES, Finish
from osrad_desktop.art.theme import BONE, DANGER, INK, Face, faded
from osrad_desktop.engine.record import Refusal
from osrad_desktop.store.errors import Damaged, StoreError, Unsaved
from osrad_desktop.ui.app.open_file import OpenFile, Retry
from osrad_desktop.ui.app.preferences import Audio, Pace, Preferences, ScreenSize
from osrad_desktop.ui.app.settings import Settings
from osrad_desktop.ui.kit.commands import Catch, Command, Commands
from osrad_desktop.ui.kit.drafts import SETTING, Draft, Drafts
from osrad_desktop.ui.kit.layout import Block, Rect, centred, column, padded, space
from osrad_desktop.ui.kit.motion import Projector
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE, Sheet
from osrad_desktop.ui.kit.sound import Sounds

if TYPE_CHECKING:
    from osrad_desktop.store.store import Store
    from osrad_desktop.ui.dice.hand import Hand

_FAST = 2.2
_NOTICE_WIDTH = 900
_REMINDER: Rect = (548, 96, 870, 76)


class Navigation(Protocol):
    """The screens that any other may lead to."""

    def home(self) -> None: ...
    def settings(self) -> None: ...
    def stream_setup(self) -> None: ...
    def phones(self) -> None: ...
    def key_sheet(self) -> None: ...
    def open_game(self, name: str, game_id: int | None = None) -> None: ...
    def open_season(self, season_id: str) -> None: ...
    def export(self, name: str, game_id: int) -> None: ...


class Task(Protocol):
    """Work that goes on behind every screen, and shows over them all."""

    name: str
    finished: bool

    def compose(self) -> None: ...

    def stop(self) -> None: ...


class Service(Protocol):
    def stop(self) -> None: ...


class Remote(NamedTuple):
    """A seat's phone. `refuse` tells it why what it pressed was not taken."""

    seat: int
    refuse: Callable[[str], object]


def _scrim(window: QWidget) -> QWidget:
    """A plain fill. As a picture it would be kept in a pixmap the size of the window."""
    scrim = QWidget(window)
    scrim.setPalette(faded(INK, 0.86))
    scrim.setAutoFillBackground(True)
    scrim.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return scrim


class Shell(Sheet):
    """One screen at a time, and perhaps an overlay on top of it."""

    refreshed = Signal()
    # With a `Sighting`, at the moment that an event of a game is shown.
    sighted = Signal(object)

    def __init__(
        self, file: OpenFile, settings: Iterable[tuple[str, str]], navigation: Navigation, dice: Random
    ) -> None:
        super().__init__()
        self.file = file
        self.navigation = navigation
        self.dice = dice
        self.settings = Settings(file, settings, lambda: bool(self.rescue or file.ended), self._note)
        self.showing: Screen | None = None
        self.overlay: Screen | None = None
        # Over everything else, so that an overlay's unsaved work stays where it is.
        self.rescue: Screen | None = None
        self.notice = ""
        # Of something that the player has paused. It is no fault, and it stays from screen to screen.
        self.reminder = ""
        self.export_job: Task | None = None
        # Made by `phones_of`, when it is first wanted.
        self.phones: Service | None = None
        # The phone whose press is being carried out at this moment.
        self.remote: Remote | None = None
        # Those of the screen under any overlay.
        self.screen_commands = Commands()
        self.sounds = Sounds(self)
        self.projector = Projector(self, self.refresh, self.sounds)
        self._hand: Hand | None = None
        self._hurried = False
        self.reread_drafts()
        self.stirred.connect(self._settle_drafts)
        self.stirred.connect(self.keep_music)
        self.apply_preferences()

    @property
    def store(self) -> "Store":
        return self.file.store

    @property
    def hand(self) -> "Hand":
        if not self._hand:
            from osrad_desktop.ui.dice.hand import Hand
            from osrad_desktop.ui.dice.mat import Mat

            self._hand = Hand(Mat(self, self.projector, self.sounds))
        return self._hand

    def attempt(self, action: Callable[[], object]) -> bool:
        """Whether it worked. A refusal is told, and what could not be saved is done again once it can be."""
        try:
            action()
        except Unsaved:
            self.file.retries.append(Retry(partial(self.attempt, action)))
        except Damaged as error:
            self.file.failed(error)
        except (Refusal, StoreError) as error:
            self.tell(str(error))
        else:
            return True
        return False

    @property
    def finish(self) -> Finish:
        return FINISHES[self.preferences.finish]

    def hurry(self) -> None:
        """Skip all animation and every wait, whatever the settings say."""
        self._hurried = True
        self.apply_preferences()

    @property
    def preferences(self) -> Preferences:
        return Preferences.read(self.settings.values.items())

    def reread_drafts(self) -> None:
        """They name games by number, so they belong to one file."""
        stored = self.settings.values.get(SETTING, "")
        self.drafts = Drafts(self, stored, partial(self.settings.keep, SETTING), self.refresh)

    def _settle_drafts(self) -> None:
        self.drafts.settle()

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
        self.settings.keep(name, Preferences.stored(name, value))
        self.apply_preferences()
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        self.keep_music()
        self.refreshed.emit()

    def keep_music(self) -> None:
        """Each press and each cue keeps it going, so it dies away once the table has gone still."""
        if self.overlay and self.overlay.has_music is not None:
            wanted = self.overlay.has_music
        else:
            wanted = bool(self.showing and self.showing.playing())
        if wanted:
            self.sounds.keep_music()
        else:
            self.sounds.stop_music()

    def apply_preferences(self) -> None:
        now = self.preferences
        self._wants_tv = now.size is ScreenSize.TV
        self.sounds.volume = int(now.volume) / 100
        self.sounds.music_volume = int(now.music) / 100
        self.sounds.muted = now.muted or self._hurried
        speed = _FAST if now.pace is Pace.FAST else 1.0
        self.projector.speed = None if self._hurried else speed
        self.projector.movement = now.pace is not Pace.REDUCED and not self._hurried

    def go(self, screen: Screen | None) -> None:
        self.keep_typing()
        self.projector.stop()
        self.projector.pause(False)
        self.put_dice_back()
        self.forget_focus()
        self.showing = screen
        self.overlay = None
        self.notice = ""
        self.refresh()

    def open(self, overlay: Screen | None) -> None:
        """Put an overlay up, or with None take it down. The game waits under it."""
        self.put_dice_back()
        self.keep_typing()
        if self.overlay:
            self.overlay.leave()
        self.overlay = overlay
        self.projector.pause(overlay is not None)
        self.refresh()

    def shut(self) -> None:
        self.open(None)

    def end_rescue(self) -> list[Retry]:
        """Returns what was waiting for the file, which is otherwise dropped."""
        retries = self.file.retries
        self.file.retries = []
        self.rescue = None
        self.notice = ""
        self.projector.pause(self.overlay is not None)
        self.refresh()
        return retries

    def _note(self, notice: str) -> None:
        self.notice = notice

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

    def let_go(self) -> None:
        self.put_dice_back()

    def put_dice_back(self) -> None:
        if self._hand:
            self._hand.put_back()

    def _compose_screen(self, screen: Screen) -> None:
        self.tv = self._wants_tv and screen.fits_tv
        screen.compose()

    def compose(self) -> None:
        if self.showing:
            self._compose_screen(self.showing)
        # Not over an overlay, which may hold unsaved work that the key sheet would take the place of.
        self.offer(Command("The keys", self.navigation.key_sheet, "F1", other_keys=("?",)))
        self._offer_everywhere()
        self.screen_commands = self.commands
        if self.overlay:
            self.cover("overlay", None)
            self.piece(_scrim, WHOLE, _scrim)
            self.offer(Command("Close", self.shut, "Esc"))
            self._compose_screen(self.overlay)
            self._offer_everywhere()
        if self.export_job:
            self.export_job.compose()
        if self.notice:
            self._compose_notice()
        elif self.reminder and not self.overlay:
            dismiss = Command(self.reminder, self._drop_reminder, hint="Click to dismiss.")
            self.press(_REMINDER, dismiss, controls.reminder)
        if self.rescue:
            self.cover("rescue", None)
            self._compose_screen(self.rescue)

    def _compose_notice(self) -> None:
        screen_tv = self.tv
        self.tv = self._wants_tv
        dismiss = Command(self.notice, lambda: self.tell(""), hint="Click to dismiss.")
        height = max(100, controls.bubble_height(self.notice, _NOTICE_WIDTH, self.tv))
        notice = Block(lambda rect: self.press(rect, dismiss, _notice)).wide(_NOTICE_WIDTH).tall(height)
        padded(column(centred(notice), space()), 0, 96).put(WHOLE)
        self.tv = screen_tv

    def _drop_reminder(self) -> None:
        self.reminder = ""
        self.refresh()

    def _offer_everywhere(self) -> None:
        self.offer(Command("Mute", self.toggle_mute, "Ctrl+M"))
        self.offer(Command("Full screen", self.toggle_full_screen, "F11"))

    def toggle_mute(self) -> None:
        self.prefer("sound", Audio.ON if self.preferences.muted else Audio.MUTED)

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
