"""The trick lab: every call's odds against its points, for any stats."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.osrad.panels.plots import paint_kinds, paint_specimen
from osrad_desktop.art.theme import BONE, DIM, INK, PINK, SUN, TEAL, Face
from osrad_desktop.engine.osrad.book import FLIPS, Trick, sentence
from osrad_desktop.engine.osrad.features import FEATURES
from osrad_desktop.engine.osrad.odds import Odds
from osrad_desktop.engine.record import count
from osrad_desktop.play.chances import percent
from osrad_desktop.play.osrad.glossary import about
from osrad_desktop.play.osrad.lab import Bet, Setup, bets
from osrad_desktop.play.osrad.practice import Practice
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.app.sliced_work import SlicedWork
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import Pager
from osrad_desktop.ui.kit.layout import Block, centred, column, grid, padded, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.books.bookshelf import Bookshelf
from osrad_desktop.ui.osrad.records import frame
from osrad_desktop.ui.osrad.records.chart import PERCENTS, Axis, Chart, DataPoint, Form, Series
from osrad_desktop.ui.osrad.records.plot_loading import load_plots

if TYPE_CHECKING:
    from osrad_desktop.ui.osrad.records.practice import PracticeSpot


class _Measure(NamedTuple):
    label: str
    title: str
    of: Callable[[Odds], float]


_MEASURES = (
    _Measure("Land", "Chance to land", lambda odds: odds.land),
    _Measure("Clean", "Chance to land clean", lambda odds: odds.clean),
    _Measure("Slam", "Chance to Slam", lambda odds: odds.slam),
)
_KINDS = {"flip": PINK, "grind": TEAL, "combo": SUN}
_PAGE = 5
_FIRST_TRICK = Trick((FLIPS[1],))
_FIRST_FEATURE = next(feature for feature in FEATURES if feature.name == "Ten Stair Set")
# A place on the plot: a kind of call, its points, and the chance that is being measured.
_Place = tuple[str, int, float]


class TrickLab(Screen):
    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        shelf = Bookshelf(ui)
        self.books = shelf.books
        self.setup = Setup(shelf.book)
        self.measure = _MEASURES[0]
        # The calls that are on the plot, and the setup that they were worked out for.
        self.calls: dict[Bet, list[Trick]] = {}
        self._plotted: Setup | None = None
        self.picked: _Place | None = None
        self.spot: PracticeSpot | None = None
        self.pager = Pager(ui.refresh)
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
        parts = Parts(ui)
        fit = f"{sum(map(len, self.calls.values())):,} calls fit these pools" if self.work.done else "Working it out…"
        if self._plotted:
            marks = {self._mark(place, calls): place for place, calls in self._places().items()}
            kinds = parts.picture(paint_kinds, tuple((f"{kind}s".title(), colour) for kind, colour in _KINDS.items()))
            plot = frame.plot(ui, self._chart(marks), kinds.wide(460), picked=lambda mark: self._pick(marks[mark]))
        else:
            plot = frame.waiting(parts, "Counting the dice")
        body = column(self._controls(parts), frame.beside(parts, plot, self._calls(parts)))
        practise = Command("Practice", self._practise, "P", hint="Throw any trick on any feature, and watch it.")
        frame.page(
            parts, "Trick lab", fit, body, Command("Home", ui.navigation.home, "Esc"), centred(parts.tool(practise))
        )

    def _dial(self, parts: Parts, name: str, key: str, values: range, now: int, turn: Callable[[int], None]) -> Block:
        self.ui.offer(Command(f"Change {name}", partial(turn, values[(values.index(now) + 1) % len(values)]), key))
        stops = (parts.tab(Command(str(one), partial(turn, one), says=f"{name} {one}"), one == now) for one in values)
        label = parts.line(f"{name.upper()}  ({key})", 19, DIM, Face.BOLD).filling()
        return column(label, row(*stops, gap=6), gap=8).wide(66 * len(values) - 6)

    def _controls(self, parts: Parts) -> Block:
        setup = self.setup
        dials = row(
            self._dial(parts, "FLIP", "F", range(1, 5), setup.flip, lambda value: self._set(flip=value)),
            self._dial(parts, "GRIND", "G", range(1, 4), setup.grind, lambda value: self._set(grind=value)),
            self._dial(parts, "TECH", "T", range(6), setup.tech, lambda value: self._set(tech=value)),
            self._dial(parts, "Rerolls", "R", range(3), setup.rerolls, lambda value: self._set(rerolls=value)),
            gap=36,
        )
        hint = "A 2 may stand in for the stomp, so more landings are clean."
        lock_in = Command("Lock In", partial(self._set, lock_in=not setup.lock_in), "L", hint=hint)
        hint = "A Halfling may throw the opening roll again."
        lucky = Command("Lucky", partial(self._set, lucky=not setup.lucky), "U", hint=hint)
        toggles = grid((parts.toggle(lock_in, setup.lock_in), parts.toggle(lucky, setup.lucky)), 1, 2, 10)
        after = self.books[(self.books.index(setup.book) + 1) % len(self.books)]
        alone = None if len(self.books) > 1 else "There is only this book. Write another in Trick books."
        book = Command(setup.book.name, partial(self._set, book=after), "B", alone, says=f"Book: {setup.book.name}")
        measures = (
            parts.tab(Command(one.label, partial(self._measure, one), str(nth), hint=one.title), one is self.measure)
            for nth, one in enumerate(_MEASURES, start=1)
        )
        choices = grid((parts.button(book), row(*measures, gap=6)), 1, 2, 10)
        inside = row(dials, toggles.wide(168), choices, gap=22).tall(108 * frame.growth(parts))
        return parts.panel(padded(inside, 5, 0), 19)

    def _places(self) -> dict[_Place, list[tuple[Trick, Bet]]]:
        places: defaultdict[_Place, list[tuple[Trick, Bet]]] = defaultdict(list)
        for bet, tricks in self.calls.items():
            places[bet.kind, bet.points, self.measure.of(bet.odds)] += [(trick, bet) for trick in tricks]
        return places

    def _mark(self, place: _Place, calls: list[tuple[Trick, Bet]]) -> DataPoint:
        kind, points, chance = place
        names = sentence(calls[0][0].name)
        if len(calls) > 1:
            names += f" and {len(calls) - 1} more"
        # Each kind has a lane of its own, or flips and grinds with the same odds would hide each other.
        lane = 0.22 * (list(_KINDS).index(kind) - 1)
        return DataPoint(
            chance, points + lane, f"{names}\n{count(points, 'point')}. {self.measure.title}: {percent(chance)}"
        )

    def _chart(self, marks: dict[DataPoint, _Place]) -> Chart:
        series = (
            Series(Form.DOTS, tuple(sorted(mark for mark, place in marks.items() if place[0] == kind)), colour, shape)
            for shape, (kind, colour) in enumerate(_KINDS.items())
        )
        x = Axis(self.measure.title, -0.02, 1.03, PERCENTS)
        y = Axis("Points, before bonuses", 0, max((bet.points for bet in self.calls), default=4) + 0.9)
        return Chart("Odds against points", x, y, tuple(one for one in series if one.marks), "No call fits this pool.")

    def _calls(self, parts: Parts) -> Block:
        per_page = round(_PAGE / frame.growth(parts))
        if self.picked:
            kind, points, _ = self.picked
            calls = self._places()[self.picked]
            title = f"{count(len(calls), kind)} for {count(points, 'point')}"
            shown = self.pager.shown(calls, per_page)
            foot = frame.turning(parts, self.pager, len(calls), per_page, INK)
        else:
            title = "Most points a try"
            best = sorted(self.calls, key=lambda bet: -bet.points * bet.odds.land)
            shown = [(self.calls[bet][0], bet) for bet in best[:per_page]]
            foot = parts.line("Pick a mark to see all of its calls.", 21, DIM, align=CENTRE).tall(52)
        cards = grid((self._specimen(parts, *call) for call in shown), 1, per_page, 6)
        return frame.titled(parts, title, column(cards, foot, gap=8), BONE)

    def _specimen(self, parts: Parts, trick: Trick, bet: Bet) -> Block:
        assert self._plotted
        name = sentence(trick.name)
        odds = "{} land, {} clean, {} Slam".format(*map(percent, bet.odds))
        sequence = self._plotted.book.sequence(trick)
        practise = Command(name, partial(self._practise, trick), hint=about(trick), says=f"{name}: {odds}")
        return parts.card(practise, paint_specimen, sequence, odds)

    def _practise(self, trick: Trick | None = None) -> None:
        # The plot does not wait for all that it takes to film a trick.
        from osrad_desktop.ui.osrad.records.practice import PracticeSpot

        self.spot = self.spot or PracticeSpot(self.ui, Practice(self.setup, _FIRST_TRICK, _FIRST_FEATURE), self._return)
        self.ui.go(self.spot)
        practice = self.spot.practice
        self.spot.choose(practice._replace(setup=self.setup, trick=trick or practice.trick))

    def _return(self) -> None:
        self.ui.go(self)
        if not self.work.done:
            self._set()

    def _pick(self, place: _Place) -> None:
        self.picked = place
        self.pager.turn_to(0)

    def _measure(self, measure: _Measure) -> None:
        self.measure = measure
        self.picked = None
        self.ui.refresh()

    def _set(self, **changes: Any) -> None:
        self.setup = self.setup._replace(**changes)
        self.work.stop()
        self.work = SlicedWork(self.ui, self, self._work_out())
        self.ui.refresh()
