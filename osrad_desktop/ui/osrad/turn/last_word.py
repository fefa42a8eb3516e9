"""The table has the last word: seats, house rules and corrections."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, replace
from functools import partial

from PySide6.QtGui import QColor

from osrad_desktop.art.osrad.panels.crew_sheet import paint_face
from osrad_desktop.art.osrad.panels.options import paint_option
from osrad_desktop.art.theme import BONE, DANGER, DIM, SKATER_COLOURS, SUN, VIOLET, Face
from osrad_desktop.engine.flow import Answer
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.last_word import (
    Correct,
    SetHouseRules,
    Tally,
    UseBook,
    WrapItUp,
    why_fixed,
    why_not_change_book,
    why_not_house,
    why_not_now,
    why_not_wrap_up,
)
from osrad_desktop.engine.osrad.seats import (
    HandOver,
    Hands,
    Join,
    Rename,
    SitOut,
    why_not_hand_over,
    why_not_join,
    why_not_sit_out,
)
from osrad_desktop.engine.osrad.skater import MAX_CREW, Profile, Temper
from osrad_desktop.engine.osrad.state import FULL_CLOCK, Weekend
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.play.osrad.crew import roll_newcomer
from osrad_desktop.play.osrad.flavour import HOUSE_RULES
from osrad_desktop.play.osrad.standing import about_clip
from osrad_desktop.ui.app.menu import Confirm
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import Pager, dialog
from osrad_desktop.ui.kit.layout import Block, centred, column, grid, padded, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.books.editor import Books
from osrad_desktop.ui.osrad.setup.host_bots import HostPicker, beaten_hosts
from osrad_desktop.ui.osrad.setup.maker import Maker
from osrad_desktop.ui.osrad.setup.roster import Roster, temper_tabs
from osrad_desktop.ui.osrad.turn.chat_panel import time_tabs

_Page = Callable[[Parts], Block]


class LastWord(Screen):
    def __init__(self, ui: Shell, presenter: Presenter[Weekend]) -> None:
        self.ui = ui
        self.presenter = presenter
        self._page: _Page = self._seats
        self._pager = Pager(ui.refresh)

    @property
    def state(self) -> Weekend:
        return self.presenter.table.state

    def compose(self) -> None:
        parts = Parts(self.ui)
        if self.state.outing and (fixed := why_fixed(self.state)):
            dialog(parts, "The table", self._in_a_season(parts, fixed), self.ui.shut, width=1680)
            return
        pages = {"Seats": self._seats, "House rules": self._house_rules, "Corrections": self._corrections}
        tabs = (
            parts.tab(Command(name, partial(self._turn, page), str(key)), page == self._page).wide(318)
            for key, (name, page) in enumerate(pages.items(), start=1)
        )
        body = padded(self._page(parts).tall(794), 0, 10)
        dialog(parts, "The table", body, self.ui.shut, *tabs, width=1680)

    def _command(self, label: str, answer: Answer, why_not: str | None = None, says: str = "") -> Command:
        return Command(label, partial(self._do, answer), why_not=why_not, says=says)

    def _in_a_season(self, parts: Parts, fixed: str) -> Block:
        """Only whose dice are thrown, and when to stop."""
        name = self.state.name_of(0)
        about = column(parts.line(name, 36, BONE, Face.MARKER), parts.text("Your own attempts.", 23, DIM), gap=4)
        hands = self._hands(parts, 0, [hands for hands in Hands if not why_not_hand_over(self.state, hands)])
        own = row(about.wide(676), centred(hands), space().wide(236), gap=20)
        foot = row(*self._wrap_it_up(parts))
        return padded(column(own, self._own_rolls(parts), foot, parts.line(fixed, 24, DIM), gap=30), 0, 10)

    def _hands(self, parts: Parts, seat: int, choices: Iterable[Hands]) -> Block:
        skater = self.state.skaters[seat]
        tabs = []
        for hands in choices:
            hand_over = self._command(hands, HandOver(seat, hands, skater.temper), says=f"{skater.name}: {hands}")
            tabs.append(parts.tab(hand_over, hands is Hands.of(skater)))
        return row(*tabs, gap=8).tall(68)

    def _wrap_it_up(self, parts: Parts) -> tuple[Block, Block]:
        hint = "End the weekend here, and go to the credits."
        wrap_up = parts.button(Command("Wrap it up", self._ask_to_wrap_up, "W", why_not_wrap_up(self.state), hint))
        return wrap_up.wide(330), parts.line(hint, 24, DIM)

    def _seats(self, parts: Parts) -> Block:
        state = self.state
        seats = [self._seat(parts, seat) for seat in self._pager.window(len(state.skaters), MAX_CREW)]
        join = parts.button(Command("Someone joins", self._open_roster, "J", why_not_join(state)))
        foot = row(space().wide(136), join.wide(520), space(), self._pager.buttons(parts), gap=20)
        return column(grid(seats, 1, MAX_CREW, 14).tall(566), foot, space(), self._own_rolls(parts), gap=12)

    def _seat(self, parts: Parts, seat: int) -> Block:
        skater = self.state.skaters[seat]
        draft = self.presenter.draft(f"seat/{seat}/name", skater.name, partial(self._rename, seat))
        style = Face.MARKER, 36 if len(skater.name) < 22 else 21, BONE
        name = parts.typing(
            lambda rect: self.ui.draft_field(rect, f"Name in seat {seat + 1}", draft, NAME_LIMIT, None, style)
        )
        if skater.chat:
            how = time_tabs(self.ui, parts, skater.name)
        else:
            how = temper_tabs(parts, skater.name, skater.temper, partial(self._set_temper, seat))
        label = "Come back" if skater.away else "Sit out"
        sit = self._command(label, SitOut(seat), why_not_sit_out(self.state, seat), f"{skater.name}: {label}")
        return row(
            parts.picture(paint_face, skater.profile, DIM if skater.away else SKATER_COLOURS[seat]).wide(136),
            centred(name.wide(520).tall(72)),
            centred(column(self._hands(parts, seat, Hands), how.tall(52) if skater.bot else None, gap=8)),
            centred(parts.button(sit).wide(236).tall(68)),
            gap=20,
        )

    def _own_rolls(self, parts: Parts) -> Block:
        state = self.state
        rolls = "Spots, Vibes, Legends and consequences."
        if state.challenge:
            rolls = "Legends' dice and consequences. The challenge sets the rest."
        tabs = []
        for hands, label in ((Hands.PLAYER, "The app's dice"), (Hands.REAL_DICE, "Real dice")):
            hand_over = self._command(label, HandOver(None, hands), says=f"The table: {label}")
            tabs.append(parts.tab(hand_over, state.real_dice == (hands is Hands.REAL_DICE)))
        about = column(parts.line("The table's own rolls", 28, BONE, Face.HEADING), parts.text(rolls, 23, DIM), gap=4)
        return row(about.wide(676), centred(row(*tabs, gap=8).tall(68)), space().wide(236), gap=20)

    def _open_roster(self) -> None:
        crew = [skater.profile for skater in self.state.skaters]
        make = Command("Make a skater", partial(self._make, crew), "M")
        tools = [make]
        if hosts := beaten_hosts(self.ui):
            picker = HostPicker(self.ui, hosts, crew, self._join_as_a_bot)
            tools.append(Command("Add a host", partial(self.ui.open, picker), "H"))
        self.ui.open(Roster(self.ui, self._join, crew, tools=tools))

    def _make(self, crew: list[Profile]) -> None:
        newcomer = roll_newcomer(self.ui.dice, crew)
        self.ui.open(Maker(self.ui, newcomer, SKATER_COLOURS[len(crew)], crew, "Join the crew", self._join))

    def _open_books(self) -> None:
        self.ui.attempt(lambda: self.ui.open(Books(self.ui, self._use, self.state.book)))

    def _set_temper(self, seat: int, temper: Temper) -> None:
        self._do(HandOver(seat, Hands.BOT, temper))

    def _house_rules(self, parts: Parts) -> Block:
        house = self.state.house
        switches = asdict(house)
        why_not = why_not_now(self.state)
        cards = []
        for rule, (name, about) in HOUSE_RULES.items():
            switched = replace(house, **{rule: not switches[rule]})
            fixed = why_not_house(self.state, switched)
            switch = self._command(name, SetHouseRules(switched), fixed or why_not)
            words = f"Fixed. {fixed}" if fixed else about
            cards.append(parts.card(switch, paint_option, words, True, chosen=switches[rule]))
        about = f"This weekend is played with “{self.state.book.name}”. Edit a book, or change to another."
        books = Command("The trick book", self._open_books, why_not=why_not_change_book(self.state))
        cards.append(parts.card(books, paint_option, about, False))
        holds = self._too_late() or "Changes hold from now on, and the log says so."
        note = parts.line(f"{self.state.rule_set}. {why_not or holds}", 24, SUN if self._too_late() else DIM)
        return column(grid(cards, 2, 3, 20), note, gap=30)

    def _too_late(self) -> str | None:
        """What to say if Quick S.K.8. has been changed in the middle of a game."""
        game = self.state.sk8
        if game and game.quick != self.state.house.quick_sk8:
            return "This game of S.K.8. goes on as it began. The change holds from the next one."
        return None

    def _corrections(self, parts: Parts) -> Block:
        state = self.state
        clocks = row(
            self._clock(parts, Tally.DAYLIGHT, SUN, 0, state.daylight),
            self._clock(parts, Tally.KICKOUT, DANGER, 0, state.spot.kickout if state.visit else None),
            self._clock(parts, Tally.FAME, VIOLET, 1, state.spot.fame if state.visit else None),
            gap=44,
        )
        headings = row(space().wide(458), parts.heading("GNAR").wide(380), parts.heading("Remove a clip"))
        seats = self._pager.window(len(state.skaters), MAX_CREW)
        skaters = grid((self._tallies(parts, seat) for seat in seats), 1, MAX_CREW, 14)
        foot = row(*self._wrap_it_up(parts), self._pager.buttons(parts))
        words = "Whatever a correction would cause then follows. It can be undone, and the credits mention it."
        return column(clocks, column(headings, skaters, gap=4), parts.line(words, 24, DIM), foot, gap=16)

    def _ask_to_wrap_up(self) -> None:
        words = "The weekend ends here, with the clips that you have. It counts as corrected, so it earns no medal."
        if self.state.outing:
            words += " The host finishes their part, and calls you out if they have not come yet."
        self.ui.open(Confirm(self.ui, "Wrap it up?", words, "Wrap it up", self._wrap_up))

    def _wrap_up(self) -> None:
        self.ui.shut()
        self.presenter.send(WrapItUp())

    def _clock(self, parts: Parts, tally: Tally, colour: QColor, least: int, now: int | None) -> Block:
        dial = self._dial(parts, tally, range(least, FULL_CLOCK + 1), now)
        return column(parts.line(tally, 28, colour, Face.HEADING), row(*dial, gap=6).tall(66), gap=6)

    def _tallies(self, parts: Parts, seat: int) -> Block:
        state = self.state
        skater = state.skaters[seat]
        gnar = self._dial(parts, Tally.GNAR, range(skater.full_gnar + 1), skater.gnar, seat)
        clips = []
        for slot, clip in enumerate(skater.clips):
            fix = Correct(Tally.CLIP, slot, seat)
            says = f"Remove {skater.name}'s clip {slot + 1}: {clip.name}"
            remove = self._command(f"{clip.points} ×", fix, fix.why_not(state), says)
            clips.append(parts.button(remove._replace(hint=about_clip(state, clip))))
        return row(
            parts.picture(paint_face, skater.profile, SKATER_COLOURS[seat]).wide(112),
            parts.line(skater.name, 36, BONE, Face.MARKER).wide(330),
            centred(grid(gnar, 5, 1, 6).wide(380).tall(66)),
            centred(grid(clips, 6, 1, 8).tall(66)),
        )

    def _dial(self, parts: Parts, tally: Tally, values: range, now: int | None, seat: int = 0) -> list[Block]:
        what = f"{self.state.name_of(seat)}'s {tally}" if tally is Tally.GNAR else tally
        tabs = []
        for value in values:
            fix = Correct(tally, value, seat)
            command = self._command(str(value), fix, fix.why_not(self.state), f"Set {what} to {value}")
            tabs.append(parts.tab(command, value == now))
        return tabs

    def _do(self, answer: Answer) -> None:
        """If the change moves the game on, to nightfall say, the table gets out of the way."""
        self._send(answer)
        cue = self.ui.projector.cue
        if isinstance(answer, Correct) and ((cue and cue.holds) or why_not_now(self.state) or not self.state.visit):
            self.ui.shut()

    def _send(self, answer: Answer) -> bool:
        taken = self.presenter.send(answer)
        self.presenter.catch_up()
        return taken

    def _rename(self, seat: int, name: str) -> bool:
        return self._send(Rename(seat, name))

    def _join(self, profile: Profile) -> None:
        self.ui.open(self)
        self._do(Join(profile))
        self._pager.turn_to((len(self.state.skaters) - 1) // MAX_CREW)

    def _join_as_a_bot(self, profile: Profile) -> None:
        seat = len(self.state.skaters)
        self._join(profile)
        if len(self.state.skaters) > seat:
            self._do(HandOver(seat, Hands.BOT))

    def _use(self, book: Book) -> None:
        self.ui.open(self)
        self._do(UseBook(book))

    def _turn(self, page: _Page) -> None:
        self._page = page
        self.ui.refresh()
