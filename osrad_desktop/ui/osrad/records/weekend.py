"""The plots of one weekend, finished or not."""

from collections.abc import Callable, Iterator

from osrad_desktop.art.osrad.panels.plots import paint_key
from osrad_desktop.art.theme import DESK, PANEL, SEATS, SKATER_COLOURS
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.chances import percent
from osrad_desktop.play.osrad.review import Judged, fortune, goes, judged, timeline
from osrad_desktop.play.table import Table
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.app.sliced_work import SlicedWork
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import Pager
from osrad_desktop.ui.kit.layout import Block, column, grid
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.records import frame
from osrad_desktop.ui.osrad.records.chart import PERCENTS, Axis, Chart, DataPoint, Form, Series
from osrad_desktop.ui.osrad.records.plot_loading import load_plots

_NOTES = {
    "Score": "Each part's total, call by call. A dashed post is an arrival at a spot.",
    "Luck and choices": "Solid bars are luck: landings above or below the odds. Striped bars are choices: landings "
    "given up by not making the best Reroll.",
    "Risk and reward": "Every call. Further left was riskier, and higher was worth more. Solid landed; hollow bailed.",
}
_NO_ATTEMPT = "This fills in once someone has landed or bailed."


class WeekendPlots(Screen):
    def __init__(self, ui: Shell, table: Table[Weekend]) -> None:
        self.ui = ui
        self.state = table.state
        self.tab = 0
        self.pager = Pager(ui.refresh)
        self.timeline = timeline(())
        self._goes = 0
        self.attempts: list[Judged] = []
        self.work = SlicedWork(ui, self, self._review(table))

    def _review(self, table: Table[Weekend]) -> Iterator[None]:
        yield from load_plots()
        log = table.log
        self.timeline = timeline(log)
        every = list(goes(log))
        self._goes = len(every)
        for go in every:
            yield
            self.attempts.append(judged(go))

    def compose(self) -> None:
        state = self.state
        parts = Parts(self.ui)
        if self.work.done:
            body = self._plot(parts)
        else:
            body = frame.waiting(parts, "Rewinding the tape", len(self.attempts) / max(1, self._goes))
        tabs = frame.tabs(parts, _NOTES, self.tab, self._turn)
        close = Command("Close", self.ui.shut, "Esc")
        frame.page(parts, "The weekend", f"{state.crew_name}: {state.video_name}", column(tabs, body), close)

    def _plot(self, parts: Parts) -> Block:
        pages: list[tuple[Callable[[], Chart], Callable[[int], str]]] = [
            (self._score, self._score_words),
            (self._luck, self._luck_words),
            (self._risk, self._risk_words),
        ]
        chart, words_for = pages[self.tab]
        heading, note = list(_NOTES.items())[self.tab]

        def key(seat: int) -> Block:
            who = self.state.skaters[seat].profile
            words = words_for(seat)
            return parts.picture(paint_key, who, seat, SKATER_COLOURS[seat], words, says=f"{who.name}: {words}")

        seats = len(self.state.skaters)
        paged = seats > len(SEATS)
        per_page = len(SEATS) - paged
        keys = grid(map(key, self.pager.window(seats, per_page)), 1, per_page, 10)
        turning = frame.turning(parts, self.pager, seats, per_page, PANEL) if paged else None
        side = column(frame.note(parts, heading, note, 212), keys, turning, gap=10)
        return frame.beside(parts, frame.plot(self.ui, chart()), side)

    def _turn(self, tab: int) -> None:
        self.tab = tab
        self.ui.refresh()

    def _headroom(self) -> float:
        """Larger lettering needs more room beyond the marks."""
        return self.ui.sizes.smallest / DESK.smallest

    def _series(self, form: Form, marks: Callable[[int], list[DataPoint]]) -> tuple[Series, ...]:
        every = (
            Series(form, tuple(marks(seat)), SKATER_COLOURS[seat], seat, 0.3) for seat in range(len(self.state.skaters))
        )
        return tuple(series for series in every if series.marks)

    def _score(self) -> Chart:
        state = self.state
        calls, changes, days, spots = self.timeline

        def marks(seat: int) -> list[DataPoint]:
            if not changes:
                return []
            name = state.name_of(seat)
            return [DataPoint(0, 0, f"{name}: no clips yet")] + [
                DataPoint(at, total, f"{name}: {count(total, 'point')}\nDay {day}: {why}")
                for at, day, whose, total, why in changes
                if whose == seat
            ]

        top = max(10, *(change.total for change in changes), 0)
        end = max(calls, 6)
        return Chart(
            "Each part's score over time",
            Axis(
                "The crew's calls, in order", -end / 50, end * 1.03, tuple((at, f"Day {d}") for at, d in days.items())
            ),
            Axis("Points", -top / 30, top * (1 + 0.45 * self._headroom())),
            self._series(Form.STEPS, marks),
            "The lines start with the first clip.",
            tuple((at, state.spots[spot].name) for at, spot in spots.items()),
        )

    def _score_words(self, seat: int) -> str:
        skater = self.state.skaters[seat]
        words = f"{count(skater.total, 'point')} from {count(len(skater.clips), 'clip')}"
        lost = fortune(self.attempts, seat).points_lost
        return f"{words}\n{lost} more lost by linking" if lost else words

    def _luck(self) -> Chart:
        names = [skater.name for skater in self.state.skaters]

        def marks(seat: int) -> list[DataPoint]:
            one = fortune(self.attempts, seat)
            if not one.calls:
                return []
            luck = f"{names[seat]}'s luck: {one.luck:+z.1f} landings\nLanded {one.landed}, where the calls and Rerolls "
            luck += f"made would land {one.expected - one.given_up:.1f}"
            choices = f"{names[seat]}'s choices: {-one.given_up:z.2f} landings\nThe best play gives up nothing"
            return [
                DataPoint(seat - 0.18, one.luck, luck, f"Luck {one.luck:+z.1f}"),
                DataPoint(seat + 0.18, -one.given_up, choices, f"Choices {-one.given_up:z.1f}", hollow=True),
            ]

        series = self._series(Form.BARS, marks)
        reach = (1 + 0.25 * self._headroom()) * max(1, *(abs(mark.y) for one in series for mark in one.marks), 0)
        spare = max(0, 2 - len(names)) / 2
        x = Axis("", -0.5 - spare, len(names) - 0.5 + spare, tuple(enumerate(names)))
        return Chart("Luck apart from choices", x, Axis("Landings gained or lost", -reach, reach), series, _NO_ATTEMPT)

    def _luck_words(self, seat: int) -> str:
        one = fortune(self.attempts, seat)
        if not one.calls:
            return "No attempts yet"
        return f"Landed {one.landed} of {one.calls}\nThe best play expects {one.expected:.1f}"

    def _risk(self) -> Chart:
        def marks(seat: int) -> list[DataPoint]:
            # Each seat has a lane of its own, or equal calls would hide each other.
            seats = len(self.state.skaters)
            lane = min(0.2, 0.8 / seats) * (seat - (seats - 1) / 2)
            return sorted(
                DataPoint(one.chance, one.points + lane, self._told(one), hollow=not one.landed)
                for one in self.attempts
                if one.seat == seat
            )

        top = max(6, *(one.points for one in self.attempts), 0)
        x = Axis("Chance to land", -0.02, 1.03, PERCENTS)
        y = Axis("Points, before the clean bonus", 0, top + 0.9)
        return Chart("Risk against reward", x, y, self._series(Form.DOTS, marks), _NO_ATTEMPT)

    def _told(self, one: Judged) -> str:
        ending = f"{self.state.name_of(one.seat)} {'landed' if one.landed else 'bailed'}"
        stake = f"\nA link, with {count(one.at_stake, 'point')} at stake." if one.at_stake else ""
        return f"{sentence(one.call)}: {percent(one.chance)} for {count(one.points, 'point')}. {ending}.{stake}"

    def _risk_words(self, seat: int) -> str:
        if not (own := [one for one in self.attempts if one.seat == seat]):
            return "No attempts yet"
        chance = sum(one.chance for one in own) / len(own)
        points = sum(one.points for one in own) / len(own)
        return f"{count(len(own), 'call')}, on average\n{percent(chance)} for {points:.1f} points"
