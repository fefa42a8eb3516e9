"""Someone who does anything at all at the window, with just enough sense to get deep into each game."""

from collections import Counter, deque
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from traceback import extract_tb

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit

from osrad_desktop.engine.flow import Throw
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.legend import TONY, Legend
from osrad_desktop.engine.osrad.season.fixture import WEEKENDS
from osrad_desktop.engine.osrad.seats import HandOver, Hands
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.crew import roll_skater, roll_weekend
from osrad_desktop.play.osrad.pickup import pickup_game
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.starts import quick_start
from osrad_desktop.play.remote import Order
from osrad_desktop.play.table import Table
from osrad_desktop.store import seasons
from osrad_desktop.ui.app.home import Home
from osrad_desktop.ui.dice.hand import Handle
from osrad_desktop.ui.kit.pieces import Button, Cover
from osrad_desktop.ui.osrad.turn.screen import PlayScreen
from osrad_desktop.ui.osrad.turn.seat_guard import QUIET
from osrad_desktop.ui.phones.switch import phones_of
from osrad_desktop.ui.remote.orders import obey
from osrad_desktop.ui.stream.choices import StreamLayout
from osrad_desktop.ui.stream.setup import StreamSetup
from tests.person import LEFT, NO_KEY, Person
from tests.phones.phone import Phone
from tests.refereed import refereed
from tests.seasons import begun, play_out, season_at

SIZES = ((960, 540), (960, 540), (960, 540), (961, 700), (1100, 541))
KEYS = (
    *("Space", "Return", "Tab", "Left", "Right", "Up", "Down") * 4,
    *"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789",
    *("Escape", "Backtab", "Backspace", "Delete", "Home", "End", "PageUp", "PageDown", "Slash", "Plus", "Minus"),
    *("F1", "F9", "Question", "Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+M"),
)
WORDS = (
    *("Ada", "Bo", "Goblin", "1", "2", "3", "6", "12", "20", "0", "-1", "999", "2254", "1 2 3 4 5 6", "1d8+1", "d%"),
    *("kickflip", "fakie smith to heelflip", "K7Q-2MX", " ", "W" * 300, "<b>{0}%s&amp;", "'\";--"),
    *("Orc x3: HD 1, hp 5, AC 6, THAC0 19, dmg 1d8, saves 14/15/16/17/17", "2 ogres (HD 4+1; AC 5)", "1-1", "?"),
    # A field's limit falls in the middle of one of the skateboards.
    *("滑板 🛹", "سكيت", "²", "W" + "🛹" * 200),
)
# The key of each way in from Home.
DOORS = "NCPGRELTIOSQADKMX"
ORDERS = (
    *(Order("stream", wanted) for wanted in ("on", "on", "off")),
    *(Order("layout", layout) for layout in StreamLayout),
    *map(Order, ("replay", "recording", "brb")),
    *(Order("bet", guess) for guess in ("make", "slam") * 3),
    *(Order("vote", number) for number in "0112239"),
)
WAYS_HOME = ("Home", "Discard", "Close", "Menu", "Back", "Cancel", "Done")
# Events.
GLANCE = 20
# Tries at answering a game.
PATIENCE = 400


def refuse_menus():
    """One of Qt's own menus would hold the window, and looks like no part of the game."""
    if menu := QApplication.activePopupWidget():
        menu.close()
        raise AssertionError(f"{menu.parent()} has opened a menu")


class Monkey(Person):
    """A click, a drag, a key, a typed line, a turn of the wheel and a resize are one event each."""

    def __init__(self, path, seed, animated):
        self.events, self.reached, self.lately = 0, Counter(), deque(maxlen=25)
        self._doors, self._depths = [], []
        self._phones = []
        self._tokens = [None, None]
        super().__init__(path, seed, SIZES[0], animated, newcomer=seed % 3 == 0)

    def run_wild(self, events, check):
        """First a glance at places that a short run might miss, and then a visit to each place in turn."""
        rare = [self._season_map, self._ouroboros, self._osric, self._pickup, self._with_phones]
        glances = [*rare, partial(self._door, "D"), partial(self._door, "O")]
        places = [self._door] * len(DOORS) + [self._weekend] * 8 + [*rare, self._season_weekend] * 2 + [self._on_air]
        for place in self.whim.sample(glances, len(glances)):
            self._visit(place, min(events, self.events + GLANCE), check)
        while self.events < events:
            for place in self.whim.sample(places, len(places)):
                if self.events < events:
                    self._visit(place, events, check)

    def _visit(self, place, latest, check):
        """And from wherever that ends, the way back to Home."""
        until = min(latest, place() + self.events)
        self.reached.update(self.whereabouts())
        while self.events < until:
            self._act()
            check()
        self._put_phones_away()
        self._find_a_way_on()
        self._find_home()
        check()

    def _door(self, key=""):
        self._doors = self._doors or self.whim.sample(DOORS, len(DOORS))
        self.press(key or self._doors.pop())
        return self.whim.choice((15, 30, 90))

    def _weekend(self):
        rules = self.whim.choice(list(RuleSet))
        weekend = roll_weekend(self.dice, self.whim.randint(1, 4), rule_set=rules)
        return self._take_over(Table.start(OSRAD, weekend, self.window.store, self.dice))

    def _any_season(self):
        return season_at(self.whim.randint(1, WEEKENDS + 1), self.whim.randint(3, 5), seed=self.whim.getrandbits(32))

    def _season_map(self):
        seasons.add(self.window.store, season := self._any_season())
        self.window.navigation.open_season(season.id)
        self.breathe()
        return self.whim.choice((30, 90))

    def _season_weekend(self):
        season = self._any_season()
        number = self.whim.randint(1, min(WEEKENDS, len(season.results) + 1))
        table = begun(self.window.store, season, number, self.whim.getrandbits(32))
        return self._sit_at(play_out(table)) if self.whim.random() < 0.4 else self._take_over(table)

    def _pickup(self):
        legend = Legend(self.whim.randint(1, TONY))
        return self._sit_at(pickup_game(roll_skater(self.dice), legend, self.window.store, self.dice))

    def _on_air(self):
        """With the stream's windows open, and a seat that the chat plays."""
        obey(self.window, Order("stream", "on"))
        table = quick_start(2, self.window.store, self.dice, Book())
        table.answer(HandOver(1, Hands.CHAT))
        return self._take_over(table)

    def _with_phones(self):
        """The same two come each time, to a game night's lobby or to a weekend."""
        if self.reached["Phone"] and self.whim.random() < 0.4:
            self.press("M", "2", "N")
        else:
            self._weekend()
        self._phones = [Phone(self, token=token) for token in self._tokens]
        self._tokens = [phone.token for phone in self._phones]
        return self.whim.choice((60, 240))

    def _put_phones_away(self):
        if self._phones:
            phones_of(self.window).switch(False)
            self._phones = []

    def _take_over(self, table):
        """Bots play up to the first question of some kind, or the end, and the monkey takes their place."""
        met = set()
        self._depths = self._depths or self.whim.sample(range(1, 21), 20)
        depth = self._depths.pop()
        while table.state.prompt and len(met := met | {type(table.state.prompt)}) < depth:
            play_step(table)
        return self._sit_at(table)

    def _ouroboros(self):
        return self._scene("ouroboros")

    def _osric(self):
        return self._scene("osric")

    def _scene(self, name):
        game = refereed(name)
        table = Table.start(game.rules, game.new(self.dice), self.window.store, self.dice)
        for answer in islice(game.scene(lambda: table.state), self.whim.randrange(40)):
            table.answer(answer)
            while isinstance(table.state.prompt, Throw):
                table.roll()
        return self._sit_at(table)

    def _sit_at(self, table):
        self.window.navigation.open_game(table.rules.name, table.game.id)
        self.breathe()
        return self.whim.choice((30, 60, 240))

    def _act(self):
        acts = {self._button: 36, self._key: 18, self._sense: 18, self._anywhere: 5, self._drag: 8, self._type: 7}
        acts |= {self._undo: 4, self._resize: 0.7, self._double: 1.5, self._wheel: 1, self._wait: self.animated * 2}
        acts |= {self._order: 1.5, self._thumb: 100 * bool(self._phones)}
        self.whim.choices(list(acts), acts.values())[0]()

    def _in_reach(self, kind):
        """Children are listed from back to front."""
        found = []
        for widget in self.window.children():
            if isinstance(widget, Cover | kind) and widget.isVisible():
                found = [] if isinstance(widget, Cover) else [*found, widget]
        return found

    def _point(self):
        if self.whim.random() < 0.6 and (widgets := self._in_reach(Handle) or self._in_reach(QAbstractButton)):
            return self._inside(self.whim.choice(widgets).geometry().center())
        return QPoint(self.whim.randrange(1, self.window.width()), self.whim.randrange(1, self.window.height()))

    def _button(self):
        """It is slow to leave."""
        if not (buttons := self._in_reach(QAbstractButton)):
            return self._anywhere()
        shy = [0.1 if one.accessibleName() in (*WAYS_HOME, "Quit") else 1 for one in buttons]
        return self.click_at(self.whim.choices(buttons, shy)[0].geometry().center())

    def _anywhere(self):
        QTimer.singleShot(0, refuse_menus)
        self.click_at(self._point(), self.whim.choice((LEFT, Qt.MouseButton.RightButton)))

    def _double(self):
        QTest.mouseDClick(self.window.windowHandle(), LEFT, NO_KEY, self._point())
        self._did("double click")

    def _wheel(self):
        QTest.wheelEvent(self.window.windowHandle(), self._point(), QPoint(0, self.whim.choice((-120, 120))))
        self._did("wheel")

    def _key(self):
        key = self.whim.choice(KEYS)
        # The stream's folder is made wherever it is typed, so it is kept to one name in the working folder.
        self.press("Tab" if self._naming_a_folder and key in ("Slash", "Ctrl+V") else key)

    @property
    def _naming_a_folder(self):
        return isinstance(self.window.overlay, StreamSetup)

    def _order(self):
        """As `osrad remote` gives it."""
        order = self.whim.choice(ORDERS)._replace(sender=self.whim.choice(WORDS))
        with suppress(Refusal):
            obey(self.window, order)
        self._did(f"remote {order.command} {order.value}")

    def _thumb(self):
        """Whatever a phone is offered, with a value that may or may not suit it."""
        phones = phones_of(self.window)
        present = [one.guest.token for one in phones.joined if one.present] if phones.on else []
        if not (able := [phone for phone in self._phones if phone.token in present]):
            return self._button()
        phone = self.whim.choice(able)
        offers = [(control["id"], verb) for control in phone.controls for verb in control["verbs"]]
        if offers:
            control, verb = self.whim.choice(offers)
            message = {"step": phone.view["step"], "control": control, "verb": verb, "value": self._value_for(verb)}
        else:
            message = {"sit": self.whim.randrange(3)}
        self.reached["Phone"] += 1
        self.reached["Phone refused"] += phone.ask(message) is not None
        return self._did(f"phone {message}"[:120])

    def _value_for(self, verb):
        dice = self.whim.sample(range(5), self.whim.randint(1, 4))
        cell = self.whim.choice((None, [self.whim.randrange(5), self.whim.randrange(7)]))
        flick = [sorted(dice), self.whim.uniform(-9, 9), self.whim.uniform(-9, 9)]
        words = self.whim.choice(WORDS)
        return {
            "enter": words,
            "draft": words,
            "flick": flick,
            "tap": dice[0],
            "lay": dice,
            "place": [dice[0], cell],
        }.get(verb)

    def _undo(self):
        self.press(self.whim.choice(("Ctrl+Z", "Ctrl+Z", "Ctrl+Y")))

    def _resize(self):
        self.window.resize(*self.whim.choice(SIZES))
        self._did("resize")

    def _wait(self):
        QTest.qWait(self.whim.choice((20, 20, 150)))

    def _drag(self):
        """Now and then something else happens before it lets go."""
        window, start, self.at = self.window, self._point(), self._point()
        QTest.mousePress(window.windowHandle(), LEFT, NO_KEY, start)
        self.point_at((start + self.at) * 0.5).point_at(self.at)
        if self.whim.random() < 0.25:
            self.whim.choice((self._key, self._key, self._undo, self._resize))()
        self.let_go()

    def _type(self):
        if fields := self._in_reach(QLineEdit):
            self.click_at(self.whim.choice(fields).geometry().center()).press("Ctrl+A")
            self._write(self.whim.choice(WORDS))
            if self.whim.random() < 0.7:
                self.press("Return")

    def _write(self, text):
        for part in text if len(text) < 9 else [text]:
            QApplication.sendEvent(self.window.windowHandle(), QKeyEvent(QEvent.Type.KeyPress, 0, NO_KEY, part))
        self._did(f"type {text[:30]!r}")

    def _sense(self):
        table = None if self.window.overlay else getattr(self.screen, "table", None)
        if self.window.projector.cue:
            self.press("Space")
        elif table and isinstance(prompt := table.state.prompt, Throw) and table.rules.real_dice(table.state):
            self.press("Ctrl+A")._write(" ".join(str(self.whim.randint(1, n)) for n in prompt.roll(table.state).sides))
            self.press("Return")
        elif table and isinstance(self.screen, PlayScreen):
            try:
                self.take_a_step()
            except (AssertionError, AttributeError, LookupError) as error:
                # The step may not fit the mess that it has made. Only what comes out of the window is a fault.
                if any("ui" in Path(frame.filename).parts for frame in extract_tb(error.__traceback__)):
                    raise
        elif main := [one for one in self._in_reach(Button) if one.look.key in ("Space", "Enter")]:
            self.click_at(main[-1].geometry().center())

    def _find_a_way_on(self):
        """A game that waits for an answer must take one."""
        screen, table = self.screen, getattr(self.screen, "table", None)
        if not table or not table.state.prompt or self.window.overlay:
            return
        before = table.state
        for tries in range(1, PATIENCE + 1):
            self._let_it_be_read(tries)
            if table.state is not before or self.screen is not screen:
                return
            if self.window.overlay:
                self.press("Escape")
            self.whim.choice((self._sense, self._sense, self._button, self._type, self._drag))()
        raise AssertionError(f"no way forward from {before.prompt}")

    def _let_it_be_read(self, tries):
        """Presses that run on do not dismiss a result, so now and then it pauses as a person would."""
        if self.animated and tries % 10 == 0 and (cue := self.window.projector.cue) and cue.holds:
            QTest.qWait(round(QUIET * 1100))

    def _find_home(self):
        for tries in range(1, 61):
            self._let_it_be_read(tries)
            if isinstance(self.screen, Home) and not self.window.overlay:
                self.window.setFocus()
                return
            names = {one.accessibleName(): one for one in self._in_reach(Button) if one.look.enabled}
            if way := next((names[name] for name in WAYS_HOME if name in names), None):
                self.click_at(way.geometry().center())
            if not way or self.whim.random() < 0.3:
                self.press(self.whim.choice(("Escape", "Escape", "Y")))
        raise AssertionError(f"no way Home from {self.whereabouts()}")

    def whereabouts(self):
        parts = self.screen, self.window.overlay, getattr(self.screen, "stage", 0), getattr(self.screen, "desk", 0)
        return [type(part).__name__ for part in parts if part]

    def click_at(self, point, button=LEFT):
        under = self.window.childAt(point := self._inside(point))
        self.lately.append(f"aim at {under.accessibleName()[:40] if under else ''!r}")
        QTest.mouseClick(self.window.windowHandle(), button, NO_KEY, point)
        return self._did(f"{button.name} {point.toTuple()}")

    def press(self, *keys):
        for key in keys:
            super().press(key)._did(key)
        return self

    def point_at(self, point):
        return super().point_at(self._inside(point))

    def die(self, *which):
        """One that is being thrown may not be in the window yet."""
        return self._inside(super().die(*which))

    def _inside(self, point):
        return QPoint(min(point.x(), self.window.width() - 1), min(point.y(), self.window.height() - 1))

    def let_go(self):
        self.at = self._inside(self.at)
        return super().let_go()._did(f"drop at {self.at.toTuple()}")

    def _did(self, what):
        self.breathe()
        self.events += 1
        for dialog in self.window.findChildren(QFileDialog):
            self.reached["QFileDialog"] += 1
            dialog.reject()
            self.breathe()
        if not self.window.isVisible():
            self.quit()
            self.launch()
        # The offscreen platform's screen is narrower than the window can be.
        if self.window.isFullScreen():
            self.window.toggle_full_screen()
            self.window.resize(*self.whim.choice(SIZES))
            self.breathe()
        if not self.window.isActiveWindow():
            self.window.activateWindow()
            self.breathe()
        self.reached.update(where := self.whereabouts())
        self.lately.append(f"{what} -> {'/'.join(where)}")
        return self
