"""The trick lab: every call's odds against its points, for any stats."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.meters import percent
from osrad_desktop.art.osrad.panels.plots import paint_kinds, paint_specimen
from osrad_desktop.art.theme import BONE, DIM, INK, PINK, SUN, TEAL, Face
from osrad_desktop.engine.osrad.book import Trick, sentence
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.glossary import about
from osrad_desktop.play.osrad.lab import Bet, Setup, bets
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns, grid
from osrad_desktop.ui.osrad.books.bookshelf import Bookshelf
from osrad_desktop.ui.osrad.records import frame
from osrad_desktop.ui.osrad.records.chart import PERCENTS, Axis, Chart, Form, Mark, Series
from osrad_desktop.ui.osrad.records.sliced_work import SlicedWork, load_plots

# Each dial's name, field, values and key.
_DIALS = (
    ("FLIP", "flip", range(1, 5), "F"),
    ("GRIND", "grind", range(1, 4), "G"),
    ("TECH", "tech", range(6), "T"),
    ("Rerolls", "rerolls", range(3), "R"),
)
_MEASURES = {"Land": "Chance to land", "Clean": "Chance to land clean", "Slam": "Chance to Slam"}
_KINDS = {"flip": PINK, "grind": TEAL, "combo": SUN}
_PLOT = (60, 290, 1320, 750)
_PAGE = 5
# A place on the plot: a kind of call, its points, and the chance that is being measured.
_Place = tuple[str, int, float]


class TrickLab(Screen):
    fits_tv = False

    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        shelf = Bookshelf(ui)
        self.books = shelf.books
        self.setup = Setup(shelf.book)
        self.measure = "Land"
        # The calls that are on the plot, and the setup that they were worked out for.
        self.calls: dict[Bet, list[Trick]] = {}
        self._plotted: Setup | None = None
        self.picked: _Place | None = None
        self._page = 0
        self.work = SlicedWork(ui, self, self._work_out())

    def _work_out(self) -> Iterator[None]:
        yield from load_plots()
        calls = defaultdict(list)
        for trick, bet in bets(self.setup):
            calls[bet].append(trick)
            yield
        self.calls = calls
        self._plotted = self.setup
        self.picked = None

    def compose(self) -> None:
        ui = self.ui
        fit = f"{sum(map(len, self.calls.values())):,} calls fit these pools" if self.work.done else "Working it out…"
        frame.heading(ui, "Trick lab", "Home", ui.navigation.home, fit)
        self._controls()
        if self._plotted:
            marks = {self._mark(place, calls): place for place, calls in self._places().items()}
            frame.plot(ui, _PLOT, self._chart(marks), lambda mark: self._show(marks[mark], 0))
            ui.picture((520, 298, 450, 36), paint_kinds, tuple((f"{kind}s".title(), c) for kind, c in _KINDS.items()))
        else:
            frame.waiting(ui, "Counting the dice", rect=_PLOT)
        self._calls()

    def _controls(self) -> None:
        ui = self.ui
        setup = self.setup
        x = 84.0
        ui.picture((60, 128, 1800, 146), controls.panel)
        for name, field, values, key in _DIALS:
            now = getattr(setup, field)
            width = 66 * len(values) - 6
            ui.label((x - 4, 144, width, 36), f"{name.upper()}  ({key})", 19, DIM, Face.BOLD)
            ui.on_key(key, partial(self._set, **{field: values[(values.index(now) + 1) % len(values)]}))
            for value, rect in zip(values, columns((x, 190, width, 60), len(values), 6), strict=True):
                turn = partial(self._set, **{field: value})
                ui.button(rect, str(value), turn, _dial, chosen=value == now, says=f"{name} {value}")
            x += width + 36
        lock_in = partial(self._set, lock_in=not setup.lock_in)
        lucky = partial(self._set, lucky=not setup.lucky)
        hint = "A 2 may stand in for the stomp, so more landings are clean."
        ui.button(
            (1260, 146, 160, 48), "Lock In", lock_in, controls.toggle_chip, key="L", chosen=setup.lock_in, hint=hint
        )
        hint = "A Halfling may throw the opening roll again."
        ui.button((1260, 204, 160, 48), "Lucky", lucky, controls.toggle_chip, key="U", chosen=setup.lucky, hint=hint)
        after = self.books[(self.books.index(setup.book) + 1) % len(self.books)]
        alone = None if len(self.books) > 1 else "There is only this book. Write another in Trick books."
        turn = partial(self._set, book=after)
        ui.button((1440, 146, 396, 48), setup.book.name, turn, key="B", why_not=alone, says=f"Book: {setup.book.name}")
        for nth, (name, rect) in enumerate(zip(_MEASURES, columns((1440, 204, 396, 48), 3, 6), strict=True), start=1):
            measure = partial(self._measure, name)
            ui.button(rect, name, measure, _dial, key=str(nth), chosen=name == self.measure, hint=_MEASURES[name])

    def _places(self) -> dict[_Place, list[tuple[Trick, Bet]]]:
        places: defaultdict[_Place, list[tuple[Trick, Bet]]] = defaultdict(list)
        for bet, tricks in self.calls.items():
            places[bet.kind, bet.points, getattr(bet.odds, self.measure.lower())] += [(trick, bet) for trick in tricks]
        return places

    def _mark(self, place: _Place, calls: list[tuple[Trick, Bet]]) -> Mark:
        kind, points, chance = place
        names = sentence(calls[0][0].name) + f" and {len(calls) - 1} more" * (len(calls) > 1)
        # Each kind has a lane of its own, or flips and grinds with the same odds would hide each other.
        lane = 0.22 * (list(_KINDS).index(kind) - 1)
        return Mark(
            chance, points + lane, f"{names}\n{count(points, 'point')}. {_MEASURES[self.measure]}: {percent(chance)}"
        )

    def _chart(self, marks: dict[Mark, _Place]) -> Chart:
        series = (
            Series(Form.DOTS, tuple(sorted(mark for mark, place in marks.items() if place[0] == kind)), colour, shape)
            for shape, (kind, colour) in enumerate(_KINDS.items())
        )
        x = Axis(_MEASURES[self.measure], -0.02, 1.03, PERCENTS)
        y = Axis("Points, before bonuses", 0, max((bet.points for bet in self.calls), default=4) + 0.9)
        return Chart("Odds against points", x, y, tuple(one for one in series if one.marks), "No call fits this pool.")

    def _calls(self) -> None:
        ui = self.ui
        if not (place := self.picked):
            ui.picture((1396, 290, 464, 750), controls.panel, "Most points a try", BONE)
            best = sorted(self.calls, key=lambda bet: -bet.points * bet.odds.land)
            self._list([(self.calls[bet][0], bet) for bet in best])
            ui.label((1410, 978, 436, 50), "Pick a mark to see all of its calls.", 21, DIM, Face.TEXT, CENTRE)
            return
        calls = self._places()[place]
        (kind, points, _) = place
        ui.picture(
            (1396, 290, 464, 750), controls.panel, f"{count(len(calls), kind)} for {count(points, 'point')}", BONE
        )
        self._list(calls[self._page * _PAGE :])
        if (pages := -(-len(calls) // _PAGE)) > 1:
            back, middle, on = columns((1410, 978, 436, 50), 3, 8)
            for rect, label, key, way in ((back, "Back", "PgUp", -1), (on, "More", "PgDown", 1)):
                turn = partial(self._show, place, (self._page + way) % pages)
                ui.button(rect, label, turn, _dial, key=key, hint=key, eager=True)
            ui.label(middle, f"{self._page + 1} of {pages}", 20, DIM, Face.TEXT, CENTRE)

    def _list(self, calls: list[tuple[Trick, Bet]]) -> None:
        """As many as fit on a page."""
        for (trick, bet), rect in zip(calls, grid((1410, 338, 436, 630), 1, _PAGE, 6), strict=False):
            assert self._plotted
            name = sentence(trick.name)
            odds = "{} land, {} clean, {} Slam".format(*map(percent, bet.odds))
            sequence = self._plotted.book.sequence(trick)
            self.ui.picture(rect, paint_specimen, name, sequence, odds, says=f"{name}: {odds}", hint=about(trick))

    def _show(self, place: _Place, page: int) -> None:
        self.picked = place
        self._page = page
        self.ui.refresh()

    def _measure(self, name: str) -> None:
        self.measure = name
        self.picked = None
        self.ui.refresh()

    def _set(self, **changes: Any) -> None:
        self.setup = self.setup._replace(**changes)
        self.work.stop()
        self.work = SlicedWork(self.ui, self, self._work_out())
        self.ui.refresh()


_dial = partial(controls.tab, ground=INK)
