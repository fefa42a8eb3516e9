"""The table has the last word: seats, house rules and corrections."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.osrad.panels.crew_sheet import paint_face
from osrad_desktop.art.osrad.panels.options import paint_option
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, SEATS, SUN, VIOLET, Face
from osrad_desktop.engine.flow import Answer
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.last_word import (
    Correct,
    SetHouseRules,
    Tally,
    UseBook,
    why_not_change_book,
    why_not_now,
)
from osrad_desktop.engine.osrad.seats import HandOver, Hands, Join, Rename, SitOut, why_not_join, why_not_sit_out
from osrad_desktop.engine.osrad.skater import Profile, Temper
from osrad_desktop.engine.osrad.state import FULL_CLOCK, Weekend
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.play.osrad.flavour import HOUSE_RULES
from osrad_desktop.play.osrad.standing import about_clip
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns, grid
from osrad_desktop.ui.osrad.books.editor import Books
from osrad_desktop.ui.osrad.setup.roster import Roster, temper_tabs

LEFT = 160
WIDTH = 1600


class LastWord(Screen):
    fits_tv = False

    def __init__(self, ui: Shell, presenter: Presenter[Weekend]) -> None:
        self.ui = ui
        self.presenter = presenter
        self.page = "Seats"

    @property
    def state(self) -> Weekend:
        return self.presenter.table.state

    def compose(self) -> None:
        ui = self.ui
        pages: dict[str, Callable[[], None]] = {
            "Seats": self._seats,
            "House rules": self._house_rules,
            "Corrections": self._corrections,
        }
        ui.picture((120, 60, 1680, 960), controls.panel)
        ui.label((LEFT - 4, 84, 340, 70), "The table", 44, BONE, Face.HEADING)
        for key, (page, rect) in enumerate(zip(pages, columns((520, 88, 990, 62), 3, 10), strict=True), start=1):
            ui.button(rect, page, partial(self._turn, page), controls.tab, INK, key=str(key), chosen=page == self.page)
        ui.button((1556, 88, 204, 62), "Close", ui.shut, key="Esc")
        pages[self.page]()

    def _seats(self) -> None:
        ui = self.ui
        state = self.state
        for seat, skater in enumerate(state.skaters):
            y = 190 + seat * 160
            ui.picture((LEFT, y, 136, 136), paint_face, skater.profile, DIM if skater.away else SEATS[seat])
            name = self.presenter.draft(f"seat/{seat}/name", skater.name, partial(self._rename, seat))
            ui.draft_field(
                (316, y + 32, 520, 72),
                f"Name in seat {seat + 1}",
                name,
                NAME_LIMIT,
                None,
                (Face.MARKER, 36 if len(skater.name) < 22 else 21, BONE),
            )
            for hands, rect in zip(Hands, columns((860, y + 34 - 30 * skater.bot, 640, 68), 3, 8), strict=True):
                hand_over = partial(self._do, HandOver(seat, hands, skater.temper))
                chosen = hands is Hands.of(skater)
                ui.button(rect, hands, hand_over, controls.tab, INK, chosen=chosen, says=f"{skater.name}: {hands}")
            if skater.bot:
                pick = partial(self._set_temper, seat)
                temper_tabs(ui, (860, y + 80, 640, 52), skater.name, skater.temper, pick)
            label = "Come back" if skater.away else "Sit out"
            why_not = why_not_sit_out(state, seat)
            sit = partial(self._do, SitOut(seat))
            ui.button((1524, y + 34, 236, 68), label, sit, why_not=why_not, says=f"{skater.name}: {label}")
        if len(state.skaters) < len(SEATS):
            roster = partial(Roster, ui, self._join, [skater.name for skater in state.skaters])
            rect = (316, 224 + len(state.skaters) * 160, 520, 72)
            ui.button(rect, "Someone joins", lambda: ui.open(roster()), key="J", why_not=why_not_join(state))
        ui.label((LEFT - 4, 876, 690, 44), "The table's own rolls", 28, BONE, Face.HEADING)
        rolls = "Spots, Vibes, Legends and consequences."
        rolls = "Legends' dice and consequences. The challenge sets the rest." if state.challenge else rolls
        ui.label((LEFT - 4, 920, 690, 40), rolls, 23, DIM)
        labels = {Hands.PLAYER: "The app's dice", Hands.REAL_DICE: "Real dice"}
        for (hands, label), rect in zip(labels.items(), columns((860, 886, 640, 68), 2, 8), strict=True):
            hand_over = partial(self._do, HandOver(None, hands))
            chosen = state.real_dice == (hands is Hands.REAL_DICE)
            ui.button(rect, label, hand_over, controls.tab, INK, chosen=chosen, says=f"The table: {label}")

    def _set_temper(self, seat: int, temper: Temper) -> None:
        self._do(HandOver(seat, Hands.BOT, temper))

    def _house_rules(self) -> None:
        ui = self.ui
        house = self.state.house
        why_not = why_not_now(self.state)
        *cards, book = grid((LEFT, 190, WIDTH, 720), 2, 3, 20)
        for (rule, (name, about)), rect in zip(HOUSE_RULES.items(), cards, strict=True):
            on = getattr(house, rule)
            switch = partial(self._do, SetHouseRules(replace(house, **{rule: not on})))
            ui.button(rect, name, switch, paint_option, about, True, chosen=on, why_not=why_not)
        about = f"This weekend is played with “{self.state.book.name}”. Edit a book, or change to another."
        ui.button(
            book,
            "The trick book",
            lambda: ui.open(Books(ui, self._use, self.state.book)),
            paint_option,
            about,
            False,
            why_not=why_not_change_book(self.state),
        )
        ui.label((LEFT - 4, 936, WIDTH, 50), why_not or "Changes hold from now on, and the log says so.", 24, DIM)

    def _corrections(self) -> None:
        ui = self.ui
        state = self.state
        now = (state.daylight, *((state.spot.kickout, state.spot.fame) if state.visit else (None, None)))
        clocks = zip((Tally.DAYLIGHT, Tally.KICKOUT, Tally.FAME), (SUN, DANGER, VIOLET), now, strict=True)
        for (tally, colour, value), (x, y, width, _) in zip(clocks, columns((LEFT, 184, WIDTH, 0), 3, 44), strict=True):
            ui.label((x - 4, y, width, 44), tally, 28, colour, Face.HEADING)
            self._dial((x, y + 48, width, 66), tally, range(tally is Tally.FAME, FULL_CLOCK + 1), value)
        ui.label((596, 330, 380, 36), "GNAR", 23, DIM, Face.HEADING)
        ui.label((1006, 330, 750, 36), "Remove a clip", 23, DIM, Face.HEADING)
        for seat, skater in enumerate(state.skaters):
            y = 374 + seat * 134
            ui.picture((LEFT, y, 112, 112), paint_face, skater.profile, SEATS[seat])
            ui.label((284, y + 16, 300, 80), skater.name, 36, BONE, Face.MARKER)
            self._dial(
                (600, y + 22, 74 * (skater.full_gnar + 1), 66),
                Tally.GNAR,
                range(skater.full_gnar + 1),
                skater.gnar,
                seat,
            )
            for slot, (clip, rect) in enumerate(
                zip(skater.clips, columns((1010, y + 22, 750, 66), 6, 8), strict=False)
            ):
                remove = Correct(Tally.CLIP, slot, seat)
                says = f"Remove {skater.name}'s clip {slot + 1}"
                action = partial(self._do, remove)
                hint = about_clip(state, clip)
                ui.button(rect, f"{clip.points} ×", action, why_not=remove.why_not(state), hint=hint, says=says)
        words = "Whatever a correction would cause then follows. It can be undone, and the credits mention it."
        ui.label((LEFT - 4, 936, WIDTH, 50), words, 24, DIM)

    def _dial(self, room: Rect, tally: Tally, values: range, now: int | None, seat: int = 0) -> None:
        whose = f"{self.state.name_of(seat)}'s " * (tally is Tally.GNAR)
        for value, rect in zip(values, columns(room, len(values), 6), strict=True):
            fix = Correct(tally, value, seat)
            says = f"Set {whose}{tally} to {value}"
            why_not = fix.why_not(self.state)
            self.ui.button(
                rect,
                str(value),
                partial(self._do, fix),
                controls.tab,
                INK,
                chosen=value == now,
                why_not=why_not,
                says=says,
            )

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

    def _use(self, book: Book) -> None:
        self.ui.open(self)
        self._do(UseBook(book))

    def _turn(self, page: str) -> None:
        self.page = page
        self.ui.refresh()
