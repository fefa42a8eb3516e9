"""The film, over the whole window, with controls that get out of its way."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QAbstractButton, QWidget

from osrad_desktop.art.draw import RIGHT
from osrad_desktop.art.osrad.panels import tape
from osrad_desktop.art.osrad.panels.subtitle import paint_subtitle
from osrad_desktop.art.osrad.show import plates
from osrad_desktop.art.theme import BONE, DIM, Face
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.export.osrad.film.film import Film
from osrad_desktop.export.osrad.film.footage import Footage, forget_pictures
from osrad_desktop.play.table import Table
from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.preferences import Audio
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Handset, Note, Press
from osrad_desktop.ui.kit.keyboard import key_label
from osrad_desktop.ui.kit.layout import Block, centred, column, over, padded, row, space
from osrad_desktop.ui.kit.memory import give_back, trim_heap
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE
from osrad_desktop.ui.osrad.ending.film_widgets import NUDGE, FilmPicture, SeekBar
from osrad_desktop.ui.osrad.ending.playback import Playback
from osrad_desktop.ui.osrad.stream.film import FilmScreening

# Seconds.
LINGER = 2.5
_SWEEP = 0.25
_UNDER_CONSOLE = 160


def play_film(ui: Shell, table: Table[Weekend], then: Callable[[], object] | None = None) -> bool:
    """`then` is called when it ends or is skipped. Returns whether it could be played."""
    try:
        film = Film(table.state, table.log, take_backs=table.game.take_backs)
    except StoreError as error:
        ui.tell(str(error))
        return False
    cinema = Cinema(ui, film, table.state.video_name, then)
    cinema.playback.play()
    ui.open(cinema)
    return True


def _clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


class Cinema(QObject, Screen):
    """The controls keep to the top of the window, and a paused picture steps back from under them."""

    has_music = False

    def __init__(self, ui: Shell, film: Footage, title: str, then: Callable[[], object] | None) -> None:
        super().__init__(ui)
        self.ui = ui
        self._title = title
        self._then = then
        # The table's were painted for another camera.
        forget_pictures()
        trim_heap()
        self.playback = Playback(self, film, ui.sounds, stills=not ui.projector.movement)
        self.playback.moved.connect(self._follow)
        self.playback.ended.connect(ui.shut)
        self.controls = False
        self._told = (0, 0)
        self._swept = 0.0
        # The title card gets only a line about the keys, which goes when the controls would.
        self._opening = True
        self._linger = QTimer(self)
        self._linger.setSingleShot(True)
        self._linger.setInterval(round(LINGER * 1000))
        self._linger.timeout.connect(self._fade)
        self._linger.start()

    def screening(self) -> FilmScreening:
        return FilmScreening(self.playback)

    def handset(self, seat: int) -> Handset:
        """Skipping is not the main button, where a thumb that has just pressed Play the film would find it."""
        skip = Press(Command("Skip the film", self.ui.shut), "Ends it for everybody.")
        return Handset(self, self._title, (Note("The film is on the monitor.", large=True), skip))

    def leave(self) -> None:
        self.playback.pause()
        self._linger.stop()
        self.deleteLater()
        # By then the film's widgets have gone, and its scenery can go with them.
        QTimer.singleShot(300, self.ui, give_back)
        if self._then:
            self._then()

    def compose(self) -> None:
        ui = self.ui
        parts = Parts(ui)
        playback = self.playback
        screen = ui.piece(self, WHOLE, self._make_screen, focus=not self.controls)
        screen.setCursor(Qt.CursorShape.ArrowCursor if self.controls else Qt.CursorShape.BlankCursor)
        screen.make_room(0 if playback.playing else _UNDER_CONSOLE)
        toggle = "Pause" if playback.playing else "Play"
        transport = {
            "previous": self._command("Previous chapter", partial(playback.step, -1), "Left"),
            "pause" if playback.playing else "play": self._command(toggle, self._toggle, "Space"),
            "next": self._command("Next chapter", partial(playback.step, 1), "Right"),
        }
        ui.offer(self._command("Back five seconds", lambda: playback.seek(playback.seconds - NUDGE), "J"))
        ui.offer(self._command("Forward five seconds", lambda: playback.seek(playback.seconds + NUDGE), "L"))
        if self.controls:
            padded(column(self._console(parts, transport), space()), 24, 16).put(WHOLE)
            return
        for command in transport.values():
            ui.offer(command)
        if self._opening:
            keys = "Space or a tap pauses. Esc skips."
            subtitle = parts.picture(paint_subtitle, keys, says=keys).wide(800).tall(56)
            padded(column(space(), centred(subtitle)), 20).put(WHOLE)

    def _command(self, label: str, action: Callable[[], object], key: str) -> Command:
        return Command(label, partial(self._do, action), key, hint=f"{label} ({key_label(key)})")

    def _console(self, parts: Parts, transport: dict[str, Command]) -> Block:
        ui = self.ui
        playback = self.playback

        def button(icon: str, command: Command) -> Block:
            return parts.card(command, tape.icon_button, icon, eager=True).wide(80)

        if ui.preferences.muted:
            mute = button("muted", self._command("Sound on", partial(ui.prefer, "sound", Audio.ON), "Ctrl+M"))
        else:
            mute = button("sound", self._command("Mute", partial(ui.prefer, "sound", Audio.MUTED), "Ctrl+M"))
        time = f"{_clock(playback.seconds)} / {_clock(playback.film.seconds)}"
        top = row(
            *(button(icon, command) for icon, command in transport.items()),
            padded(parts.line(playback.film.chapters[playback.chapter].title, 36, BONE, Face.MARKER), 12, 0),
            padded(parts.line(time, 28, DIM, Face.BOLD, RIGHT).wide(250), 12, 0),
            mute,
            parts.button(Command("Skip" if self._then else "Close", ui.shut, "Esc")).wide(228),
            gap=8,
        )
        bar = Block(lambda rect: ui.piece((SeekBar, self), rect, self._make_bar, focus=True))
        inside = column(padded(top.tall(64), 4), bar.tall(46), gap=0)
        return over(padded(inside, 12, 7), parts.picture(tape.paint_console))

    def _make_screen(self, parent: QWidget) -> FilmPicture:
        screen = FilmPicture(self.playback, parent)
        screen.setAccessibleName(f"The film: {self._title}")
        screen.noticed.connect(self._wake)
        screen.pressed.connect(partial(self._do, self._toggle))
        return screen

    def _make_bar(self, parent: QWidget) -> SeekBar:
        bar = SeekBar(self.playback, parent)
        bar.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        bar.sliderReleased.connect(self._settle)
        return bar

    def _follow(self) -> None:
        before = self._told
        self._told = (self.playback.chapter, int(self.playback.seconds))
        if before[0] != self._told[0]:
            self.ui.announce(self.playback.film.chapters[self.playback.chapter].title)
        if before != self._told and self.controls:
            self.ui.refresh()
        if self.playback.playing and abs(self.playback.seconds - self._swept) > _SWEEP:
            self._swept = self.playback.seconds
            if plates.sweep():
                # Each shot's scenery leaves holes that the next shot's does not fit.
                trim_heap()

    def _toggle(self) -> None:
        if self.playback.playing:
            self.playback.pause()
        else:
            self.playback.play()

    def _do(self, action: Callable[[], object]) -> None:
        action()
        self._settle()

    def _settle(self) -> None:
        if self.ui.overlay is self:
            self._wake()
            self.ui.refresh()

    def _wake(self) -> None:
        if self.playback.playing:
            self._linger.start()
        else:
            self._linger.stop()
        if not self.controls:
            self.controls = True
            self.ui.refresh()

    def _fade(self) -> None:
        """They stay for as long as the pointer or the keyboard is on one of them."""
        if not self.playback.playing:
            return
        pointed = self.ui.childAt(self.ui.mapFromGlobal(QCursor.pos()))
        if any(isinstance(one, QAbstractButton | SeekBar) for one in (pointed, self.ui.focusWidget())):
            self._linger.start()
        else:
            self.controls = False
            self._opening = False
            self.ui.refresh()
