"""Records, and the plots over all weekends."""

from collections.abc import Callable, Iterator
from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.meters import percent
from osrad_desktop.art.osrad.panels.plots import paint_note
from osrad_desktop.art.osrad.panels.trophies import paint_veteran
from osrad_desktop.art.theme import BONE, DANGER, SUN, TEAL, Face
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.record import count
from osrad_desktop.play.fairness import ENOUGH, UNUSUAL, fairness
from osrad_desktop.play.osrad.records import bests
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns, grid
from osrad_desktop.ui.osrad.records import charts, frame, honours
from osrad_desktop.ui.osrad.records.library import Library
from osrad_desktop.ui.osrad.records.sliced_work import SlicedWork, load_plots
from osrad_desktop.ui.osrad.setup.roster import kept_skaters

_PAGE = 5
_DICE_NOTE = (
    "The dashed line is what a fair die expects. About 19 bars in 20 end inside the pale band.\n\n"
    "Every die thrown in an attempt counts, bots' and Legends' too. Weekends with take-backs are left out."
)


class Records(Screen):
    fits_tv = False

    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self.library = Library()
        self.tab = "Bests"
        self.real_dice = False
        self.skater = 0
        self.kept: list[Profile] = []
        self.work = SlicedWork(ui, self, self._read())

    def _read(self) -> Iterator[None]:
        yield from load_plots()
        self.kept = kept_skaters(self.ui)
        yield from self.library.read(self.ui.store)

    def compose(self) -> None:
        ui = self.ui
        library = self.library
        book = self.library.book
        pages: dict[str, Callable[[], None]] = {
            "Bests": partial(honours.compose_bests, ui, book),
            "Checklist": partial(honours.compose_checklist, ui, book),
            "Dice": self._dice,
            "Landing rate": lambda: frame.plot(ui, frame.BODY, charts.landing_chart(book)),
            "Careers": self._careers,
        }
        line = f"{count(book.weekends, 'weekend')}. Bots set no records."
        line += f" Left out as damaged: {count(library.damaged, 'weekend')}." * bool(library.damaged)
        frame.heading(ui, "Records", "Home", ui.navigation.home, line if self.work.done else "")
        frame.tabs(ui, tuple(pages), self.tab, partial(self._set, "tab"))
        if self.work.done:
            pages[self.tab]()
        else:
            read = book.weekends + library.damaged
            total = library.total
            frame.waiting(
                ui, "Going through the tapes" + f": {read:,} of {total:,}" * bool(total), read / max(1, total)
            )

    def _dice(self) -> None:
        ui = self.ui
        book = self.library.book
        counts = book.real_faces if self.real_dice else book.app_faces
        empty = "Faces typed in from real dice are counted here." if self.real_dice else "Throw some dice first."
        frame.plot(ui, frame.MAIN, charts.faces_chart(counts, empty))
        x, y, width, _ = frame.SIDE
        for real, rect in zip((False, True), columns((x, y, width, 60), 2, 10), strict=True):
            label, key = ("Real dice", "R") if real else ("App's dice", "A")
            pick = partial(self._set, "real_dice", real)
            ui.button(rect, label, pick, controls.tab, key=key, chosen=real == self.real_dice, hint=key)
        test = fairness(counts)
        (verdict, why) = test.verdict
        colour = BONE
        if test.rolls >= ENOUGH:
            why += f"\n\n{test.rolls:,} rolls. Chi-square is {test.chi_square:.1f}, with 5 degrees of freedom."
            colour = DANGER if test.chance < UNUSUAL else TEAL
        ui.picture((x, y + 76, width, 372), paint_note, verdict, why, colour, says=f"{verdict}. {why}")
        ui.picture((x, y + 464, width, 372), paint_note, "How to read it", _DICE_NOTE, says=_DICE_NOTE)

    def _careers(self) -> None:
        ui = self.ui
        book = self.library.book
        (x, y, width, _) = frame.SIDE
        if not self.kept:
            how = "While making a crew, press “Keep skater”. Their weekends are followed here."
            frame.plot(ui, frame.BODY, charts.career_chart((), how))
            return
        career = book.career(self.kept[self.skater])
        frame.plot(ui, frame.MAIN, charts.career_chart(career, "This skater has not finished a weekend."))
        calls = sum(entry.outing.calls for entry in career)
        landed = sum(entry.outing.landed for entry in career)
        lines = [f"{best.title}: {best.value}" for best in bests(career)]
        words = (
            "\n".join((*lines, f"Landed {landed:,} of {calls:,}: {percent(landed / calls)}")) if calls else "None yet."
        )
        ui.picture((x, y, width, 246), paint_note, "Personal bests", words, SUN, says=words)
        first = self.skater // _PAGE * _PAGE
        pages = -(-len(self.kept) // _PAGE)
        for at, rect in zip(range(first, len(self.kept)), grid((x, y + 262, width, 508), 1, _PAGE, 8), strict=False):
            who = self.kept[at]
            pick = partial(self._set, "skater", at)
            about = count(len(book.career(who.name)), "weekend")
            ui.button(rect, who.name, pick, paint_veteran, who, about, chosen=at == self.skater)
        if pages > 1:
            back, middle, on = columns((x, y + 784, width, 52), 3, 8)
            for rect, label, key, way in ((back, "Back", "PgUp", -1), (on, "More", "PgDown", 1)):
                turn = partial(self._set, "skater", (first // _PAGE + way) % pages * _PAGE)
                ui.button(rect, label, turn, controls.tab, key=key, hint=key)
            ui.label(middle, f"{first // _PAGE + 1} of {pages}", 20, BONE, Face.TEXT, CENTRE)

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.ui.refresh()
