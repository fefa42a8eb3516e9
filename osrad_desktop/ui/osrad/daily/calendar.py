"""The daily challenge's front page: a month of results, and the chosen day's skater."""

from calendar import Calendar as Months
from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from osrad_desktop.art.draw import CENTRE, RIGHT
from osrad_desktop.art.osrad.panels.calendar import medal_in, metal_of, paint_billing, paint_day
from osrad_desktop.art.osrad.panels.medal import paint_medal
from osrad_desktop.art.theme import BONE, DIM, SUN, TEAL, Face
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.play.osrad.daily import daily_skater, daily_weekend
from osrad_desktop.play.osrad.daily_diary import Try, beginning, day_words
from osrad_desktop.play.osrad.medals import THRESHOLDS
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import page
from osrad_desktop.ui.kit.layout import Block, column, grid, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.daily.sharing import read_diary, share_command
from osrad_desktop.ui.osrad.turn.opening import open_weekend

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_STEPS = (("The day before", "Left", -1), ("The day after", "Right", 1))
_LEAPS = (("A week earlier", "Up", -7), ("A week later", "Down", 7))
_LATER_TRIES_SHOWN = 3


class Calendar(Screen):
    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self.today = date.today()
        self._diary = read_diary(ui)
        self._choose(self.today)

    def _choose(self, day: date) -> None:
        self.day = min(day, self.today)
        self._tries = self._diary.tries(self.day)
        self._under_way = next(filter(self._can_go_on, self._tries), None)

    def _can_go_on(self, begun: Try) -> bool:
        """Its weekend may have been deleted, and its number given to another."""
        store = self.ui.store
        with suppress(StoreError):
            if not begun.score and store.name_of(begun.game_id) == OSRAD.name:
                return store.load(OSRAD, begun.game_id).state.daily == begun.token
        return False

    def _pick(self, day: date) -> None:
        self._choose(day)
        self.ui.refresh()

    def compose(self) -> None:
        ui = self.ui
        parts = Parts(ui)
        for name, key, days in (*_STEPS, *_LEAPS):
            ui.offer(Command(name, partial(self._pick, self.day + timedelta(days)), key))
        streak = self._diary.streak(self.today)
        run = parts.line(f"{streak}-day streak" if streak else "No streak yet", 44, TEAL, Face.MARKER, RIGHT).wide(480)
        today = Command("Today", partial(self._pick, self.today), "T")
        body = row(self._month(parts), self._the_day(parts).wide(700), gap=28)
        page(parts, "Daily challenge", body, Command("Home", ui.navigation.home, "Esc"), run, today)

    def _month(self, parts: Parts) -> Block:
        first = self.day.replace(day=1)
        following = (first + timedelta(31)).replace(day=1)
        too_soon = "That month has not begun." if following > self.today else None
        top = row(
            parts.tool(Command("Earlier", partial(self._pick, first - timedelta(1)), "E")),
            parts.line(f"{first:%B %Y}", 40, BONE, Face.HEADING, CENTRE),
            parts.tool(Command("Later", partial(self._pick, following), "L", too_soon)),
        )
        names = row(*(parts.line(name, 22, DIM, Face.BOLD, CENTRE) for name in _WEEKDAYS), gap=8)
        days = list(Months().itermonthdates(first.year, first.month))
        cells = (self._cell(parts, day) if day.month == first.month else space() for day in days)
        return column(top, names, grid(cells, 7, len(days) // 7, 8), gap=8)

    def _cell(self, parts: Parts, day: date) -> Block:
        tries = tuple(self._diary.tries(day))
        says = f"{day_words(day)}: {_outcome(tries[0]) if tries else 'not skated'}"
        too_soon = "That day has not come." if day > self.today else None
        pick = Command(str(day.day), partial(self._pick, day), why_not=too_soon, says=says)
        return parts.card(pick, paint_day, tries, day == self.today, chosen=day == self.day)

    def _the_day(self, parts: Parts) -> Block:
        skater = daily_skater(self.day)
        says = f"{skater.name}, {skater.species}: FLIP {skater.flip}, GRIND {skater.grind}, TECH {skater.tech}"
        gift = f"{skater.build.gift}: {skater.build.effect}"
        inside = column(
            parts.line(f"{self.day:%A} {day_words(self.day)}", 34, SUN, Face.MARKER),
            self._result(parts, self._tries[0]) if self._tries else self._medals(parts),
            parts.note(self._note()),
            space(),
            self._buttons(parts),
            gap=8,
        )
        billing = parts.picture(paint_billing, skater, self.day.toordinal(), says=says, hint=gift)
        return column(billing.tall(310), parts.panel(inside, 22), gap=12)

    def _medals(self, parts: Parts) -> Block:
        medals = (
            column(
                parts.picture(paint_medal, medal, says=f"{medal}: {total} points").tall(204),
                parts.line(str(total), 30, BONE, Face.HEADING, CENTRE),
                gap=0,
            )
            for medal, total in THRESHOLDS[RuleSet.STREET].items()
        )
        return row(*medals, gap=0)

    def _result(self, parts: Parts, first: Try) -> Block:
        if not (score := first.score):
            return parts.line("Not finished", 52, BONE, Face.HEADING).tall(204)
        medal = medal_in(score)
        words = column(
            parts.line("First try, played late" if first.late else "First try", 26, DIM, Face.BOLD),
            parts.line(f"{score.total} PTS", 76, metal_of(score), Face.HEADING),
            parts.line(" + ".join(map(str, score.clips)), 28),
            gap=0,
        )
        return row(parts.picture(paint_medal, medal, says=f"{medal} medal").wide(170) if medal else None, words).tall(
            204
        )

    def _note(self) -> str:
        if later := self._tries[1:][-_LATER_TRIES_SHOWN:]:
            return "\n".join(f"Try {one.number}: {_outcome(one)}" for one in later)
        if self._tries:
            return "The first try is the one that counts. Later ones are marked as such."
        if self.day < self.today:
            return "This day has gone by. You can still skate it: it is marked late, and adds nothing to a streak."
        return "Everyone has this skater, this city and Street rules. Your first try is the one that counts."

    def _buttons(self, parts: Parts) -> Block:
        ui = self.ui
        if self._under_way:
            main = Command("Carry on", partial(ui.navigation.open_game, OSRAD.name, self._under_way.game_id), "Space")
        else:
            main = Command("Try again" if self._tries else "Skate it", partial(ui.attempt, self._start), "Space")
        done = next((one for one in self._tries if one.score), None)
        return row(parts.button(share_command(ui, done.token)).wide(220) if done else None, parts.main(main))

    def _start(self) -> None:
        ui = self.ui
        number = len(self._tries) + 1
        table = Table.start(OSRAD, daily_weekend(self.day, number), ui.store, ui.dice)
        begun = Try(self.day, number, table.state.daily, table.game.id, late=self.day < date.today())
        ui.settings.keep(*beginning(begun))
        open_weekend(ui, table)


def _outcome(one: Try) -> str:
    return one.score.words if one.score else "not finished"
