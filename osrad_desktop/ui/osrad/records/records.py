"""Records, and the plots over all weekends."""

from collections.abc import Callable, Iterator
from functools import partial

from osrad_desktop.art.osrad.panels.trophies import paint_veteran
from osrad_desktop.art.theme import BONE, DANGER, PANEL, SUN, TEAL
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.engine.record import count
from osrad_desktop.play.chances import percent
from osrad_desktop.play.fairness import ENOUGH, UNUSUAL, fairness
from osrad_desktop.play.osrad.records import bests
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.app.sliced_work import SlicedWork
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import Pager
from osrad_desktop.ui.kit.layout import Block, column, grid, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.records import charts, frame, honours
from osrad_desktop.ui.osrad.records.library import Library
from osrad_desktop.ui.osrad.records.plot_loading import load_plots, plots_are_loaded
from osrad_desktop.ui.osrad.setup.roster import kept_skaters

_PAGE = 5
_BY_RULES = ("Bests", "Careers")
_WITHOUT_PLOTS = ("Bests", "Checklist")
_RULE_KEYS = {RuleSet.STREET: "S", RuleSet.BOOK: "B"}
_DICE_NOTE = (
    "The dashed line is what a fair die expects. About 19 bars in 20 end inside the pale band.\n\n"
    "Every die thrown in an attempt counts, bots' and Legends' too. Weekends with take-backs are left out."
)


class Records(Screen):
    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self.library = Library()
        self.tab = 0
        self.rule_set = RuleSet.STREET
        self.real_dice = False
        self.skater = 0
        self.pager = Pager(self._turned)
        self.kept: list[Profile] = []
        self.has_read = False
        self.work = SlicedWork(ui, self, self._read())

    def _read(self) -> Iterator[None]:
        self.kept = kept_skaters(self.ui)
        yield from self.library.read(self.ui.store)
        self.rule_set = self.library.book.latest_rules
        self.has_read = True
        # The first pages have no plot, so they are shown while that is loaded.
        if not plots_are_loaded():
            self.ui.refresh()
            yield from load_plots()

    def compose(self) -> None:
        ui = self.ui
        parts = Parts(ui)
        library = self.library
        book = library.book
        pages: dict[str, Callable[[], Block]] = {
            "Bests": partial(honours.bests_page, parts, book, self.rule_set),
            "Checklist": partial(honours.checklist_page, parts, book),
            "Dice": partial(self._dice, parts),
            "Landing rate": lambda: frame.plot(ui, charts.landing_chart(book)),
            "Careers": partial(self._careers, parts),
        }
        line = ""
        name = list(pages)[self.tab]
        ready = self.work.done or (self.has_read and name in _WITHOUT_PLOTS)
        if ready:
            body = pages[name]()
            line = f"{count(book.weekends, 'weekend')}. Bots set no records."
            if library.damaged:
                line += f" Left out as damaged: {count(library.damaged, 'weekend')}."
        elif total := library.total:
            read = book.weekends + library.damaged
            body = frame.waiting(parts, f"Going through the tapes: {read:,} of {total:,}", read / total)
        else:
            body = frame.waiting(parts, "Going through the tapes")
        kept_apart = ready and name in _BY_RULES
        tabs = frame.tabs(parts, pages, self.tab, self._show_tab, *(self._rule_tabs(parts) if kept_apart else ()))
        frame.page(parts, "Records", line, column(tabs, body.filling()), Command("Home", ui.navigation.home, "Esc"))

    def _rule_tabs(self, parts: Parts) -> Iterator[Block]:
        for rule_set, key in _RULE_KEYS.items():
            command = Command(rule_set, partial(self._show_rules, rule_set), key, hint=key)
            yield parts.tab(command, rule_set is self.rule_set, PANEL)

    def _dice(self, parts: Parts) -> Block:
        def source(label: str, key: str, real: bool) -> Block:
            command = Command(label, partial(self._show_dice, real), key, hint=key)
            return parts.tab(command, real == self.real_dice, PANEL)

        book = self.library.book
        counts = book.real_faces if self.real_dice else book.app_faces
        empty = "Faces typed in from real dice are counted here." if self.real_dice else "Throw some dice first."
        test = fairness(counts)
        verdict, why = test.verdict
        colour = BONE
        if test.rolls >= ENOUGH:
            why += f"\n\n{test.rolls:,} rolls. Chi-square is {test.chi_square:.1f}, with 5 degrees of freedom."
            colour = DANGER if test.chance < UNUSUAL else TEAL
        side = column(
            row(source("App's dice", "A", False), source("Real dice", "R", True), gap=10),
            frame.note(parts, verdict, why, 372, colour),
            frame.note(parts, "How to read it", _DICE_NOTE, 0).filling(),
        )
        return frame.beside(parts, frame.plot(self.ui, charts.faces_chart(counts, empty)), side)

    def _careers(self, parts: Parts) -> Block:
        book = self.library.book
        if not self.kept:
            how = "While making a crew, press “Keep skater”. Their weekends are followed here."
            return frame.plot(self.ui, charts.career_chart((), how))

        def card(at: int) -> Block:
            who = self.kept[at]
            pick = Command(who.name, partial(self._show_skater, at))
            return parts.card(
                pick,
                paint_veteran,
                who,
                count(len(book.career(who, self.rule_set)), "weekend"),
                chosen=at == self.skater,
            )

        career = book.career(self.kept[self.skater], self.rule_set)
        words = "None yet."
        if calls := sum(entry.showing.calls for entry in career):
            landed = sum(entry.showing.landed for entry in career)
            lines = [f"{best.title}: {best.value}" for best in bests(career, self.rule_set)]
            words = "\n".join((*lines, f"Landed {landed:,} of {calls:,}: {percent(landed / calls)}"))
        per_page = self._per_page()
        self.pager.page = self.skater // per_page
        side = column(
            frame.note(parts, "Personal bests", words, 246, SUN),
            grid(map(card, self.pager.window(len(self.kept), per_page)), 1, per_page, 8),
            frame.turning(parts, self.pager, len(self.kept), per_page, PANEL),
        )
        chart = charts.career_chart(career, f"{self.rule_set}: this skater has not finished a weekend.")
        return frame.beside(parts, frame.plot(self.ui, chart), side)

    def _per_page(self) -> int:
        # The personal bests of Street rules take a skater's room.
        return round(_PAGE / frame.growth(Parts(self.ui))) - (self.rule_set is RuleSet.STREET)

    def _turned(self) -> None:
        self._show_skater(self.pager.page * self._per_page())

    def _show_tab(self, tab: int) -> None:
        self.tab = tab
        self.ui.refresh()

    def _show_rules(self, rule_set: RuleSet) -> None:
        self.rule_set = rule_set
        self.ui.refresh()

    def _show_dice(self, real: bool) -> None:
        self.real_dice = real
        self.ui.refresh()

    def _show_skater(self, at: int) -> None:
        self.skater = at
        self.ui.refresh()
