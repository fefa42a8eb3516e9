"""The spot builder: dice pushed together on a grid, with the street changing under the hand."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF

from osrad_desktop.art import controls
from osrad_desktop.art.dice.badges import Badge
from osrad_desktop.art.dice.tray import paint_tray
from osrad_desktop.art.draw import CENTRE, RIGHT, TOP_CENTRE, legible, paragraph_height, text
from osrad_desktop.art.osrad.city.street import Street, paint_backdrop, paint_foreground
from osrad_desktop.art.osrad.panels.building import paint_arrow, paint_best_line, paint_goal, paint_kerb
from osrad_desktop.art.osrad.panels.grid import (
    cell_at,
    cell_rect,
    links,
    paint_area,
    paint_area_rules,
    paint_badge,
    paint_grid,
    paint_link,
    paint_welcome,
)
from osrad_desktop.art.theme import BONE, DANGER, DIM, SUN, TEAL, Face
from osrad_desktop.engine.flow import Beat
from osrad_desktop.engine.osrad.arrange import Goal
from osrad_desktop.engine.osrad.building import BuildSpot, Place, PutOnDeck, SpotRolled
from osrad_desktop.engine.osrad.layout import Area, Cell, Cells, moved, read, why_not_layout
from osrad_desktop.engine.osrad.state import Spot, Weekend
from osrad_desktop.play.osrad import coach, placing
from osrad_desktop.play.osrad.broadcast import Report, Shown
from osrad_desktop.play.osrad.goals_in_reach import met_by_building
from osrad_desktop.play.osrad.suggest import GRID, arranged
from osrad_desktop.play.osrad.words import line
from osrad_desktop.ui.dice.arrows import bind_arrows
from osrad_desktop.ui.dice.mat import Rest
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Cue, Script
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.turn.crew_strip import crew_strip
from osrad_desktop.ui.osrad.turn.season_strip import goal_tag
from osrad_desktop.ui.osrad.turn.shares import Shares
from osrad_desktop.ui.osrad.turn.stage import CREW, MAIN, UNDER_LEFT, UNDER_RIGHT, Stage, street_now
from osrad_desktop.ui.osrad.turn.sums_table import SumsTable

if TYPE_CHECKING:
    from osrad_desktop.ui.kit.handset import Handset

POOL: Rect = (24, 116, 256, 590)
CELLS: Rect = (290, 112, 840, 600)
STATUS: Rect = (24, 712, 1106, 40)
LIST: Rect = (1140, 116, 756, 620)
ROWS: Rect = (1158, 168, 720, 452)
WORTH: Rect = (1440, 124, 436, 40)
STREET: Rect = (24, 756, 1400, 180)
# A season's strip has the foot, so the best line takes some of the street's sky.
_LINE_IN_A_SEASON: Rect = (24, 756, 1400, 54)
_LOW_STREET: Rect = (24, 814, 1400, 122)
KERB: Rect = (24, 936, 1400, 48)
_LINE_HINT = "Features touch where a bar joins their dice. The arrows follow the line with the most bonus points."
_GOALS = {
    Goal.GNARLIEST: "The most bonus points.",
    Goal.MELLOW: "The fewest Gnarly and Technical features.",
    Goal.QUIETEST: "The best Vibe roll.",
    Goal.LINES: "The best line: up to three touching features, with the most bonus points.",
}


class BuilderStage(Stage):
    framed = False
    has_grid = True
    _over: Cell | None = None
    _rejected: SpotRolled | None = None
    _prices: coach.Prices | None = None

    def ask(self, state: Weekend) -> None:
        if not self.mat.dice or not state.draft:
            self.mat.sweep(self.presenter.table.game.tray if state.draft else ())
        super().ask(state)
        self._prices = None
        # A phone may place a die while another is in the hand.
        if self.ui.hand.held is None:
            self._over = None

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        event = beat.event
        if isinstance(event, SpotRolled):
            self.rolling = True
            self.ui.refresh()
            yield from self.throw(dict(enumerate(event.faces)))
            self._rejected = None if event.buildable else event
        reveal()
        if self._rejected:
            yield Cue(3)

    def _cells(self, draft: Spot) -> Cells:
        """The layout as it would be if the die in hand were put down where it is."""
        held = self.ui.hand.held
        return draft.cells if held is None else placing.dropped(draft.faces, draft.cells, held, self._over)

    def spot(self) -> Spot | None:
        """Its name suits its layout, so it has none to show until it is on deck."""
        draft = self.state.draft
        return replace(draft, name="A new spot") if draft else None

    def report(self, shown: Weekend) -> Report:
        aside = "somewhere in Glimmerhold"
        return super().report(shown)._replace(headline="Building a spot", aside=aside, on_table=Shown.GRID)

    @property
    def shares(self) -> Shares:
        return Shares(self.state, self._place)

    def handset(self, seat: int) -> "Handset | None":
        from osrad_desktop.ui.osrad.turn.builder_handset import placing_handset, rolling_handset

        if not self.prompt:
            return None
        if not (draft := self.state.draft):
            return rolling_handset(self.state, self._roll())
        return placing_handset(self.state, lambda: self.shares, seat, self._goals(draft), self._put_on_deck(draft))

    def _roll(self) -> Command:
        return Command("Roll the spot", self.presenter.throw)

    def _put_on_deck(self, draft: Spot) -> Command:
        return Command("Put it on deck", partial(self.send, PutOnDeck()), "", why_not_layout(draft.faces, draft.cells))

    def _goals(self, draft: Spot) -> list[Command]:
        goals = [goal for goal in _GOALS if self.state.street or goal is not Goal.LINES]
        return [
            Command(goal.capitalize(), partial(self._arrange, draft, goal), str(key), hint=_GOALS[goal])
            for key, goal in enumerate(goals, start=1)
        ]

    def compose(self) -> None:
        ui = self.ui
        # It has no backdrop, but is read from as far away as the rest of a turn.
        ui.tv = True
        draft = self.state.draft
        self.dice_area = ui.area(CELLS)
        ui.picture(POOL, paint_tray, solid=True)
        ui.picture(CELLS, paint_grid, GRID, solid=True)
        ui.picture(LIST, controls.panel, solid=True)
        if not draft:
            self._before_the_roll()
            return
        cells = self._cells(draft)
        held = ui.hand.held
        spot = replace(draft, cells=cells)
        reading = read(draft.faces, cells)
        best = placing.line_through(reading.areas) if self.state.street else ()
        broken = {die for fault in placing.faults_so_far(draft.faces, cells) for die in fault.dice}
        with ui.patiently(held is not None):
            self._marks(draft, reading.areas)
            self._sums(spot, broken)
            self._worth(reading.areas)
            self._street(spot)
            self._best_line(best)
        self._buttons(draft)
        self.lay(POOL, self._rests(draft, cells, broken), self if self.prompt else None)
        if self.prompt:
            bind_arrows(ui, ui.hand, self)
        with ui.patiently(held is not None):
            for area in reading.areas:
                square = self._square(placing.badge_cell(area))
                badge = QRectF(square.right() - 32, square.top() - 16, 50, 50)
                ui.picture(ui.nominal(badge), paint_badge, area)
            self._arrows(best)
            if held is not None and self._over:
                self._preview(
                    placing.what_changes(draft.faces, draft.cells, held, self._over), self._square(self._over)
                )

    def _marks(self, draft: Spot, areas: tuple[Area, ...]) -> None:
        ui = self.ui
        held = self.ui.hand.held
        for cell, may in () if held is None else placing.welcome(draft.faces, draft.cells, held):
            says = f"It {'may' if may else 'may not'} go on row {cell[0] + 1}, column {cell[1] + 1}"
            ui.picture(ui.nominal(self._square(cell)), paint_welcome, may, says=says)
        for gap, joined in links(self.dice_area, GRID, areas):
            ui.picture(ui.nominal(gap), paint_link, joined)

    def _sums(self, draft: Spot, broken: set[int]) -> None:
        ui = self.ui
        reading = read(draft.faces, draft.cells)
        vibe = f"Vibe roll {reading.vibe:+}" if reading.vibe else ""
        if vibe:
            ui.label((1158, 124, 270, 40), vibe, 28, TEAL if reading.vibe > 0 else DANGER, Face.BOLD)
        x, y, width, height = ROWS
        pitch = min(90, height / len(draft.faces))
        for index, area in enumerate(reading.areas):
            about = (area.feature.name, *area.feature.tags, area.condition) if area.feature else ("no feature",)
            says = f"{area.total}: {', '.join(filter(None, about))}"
            ui.picture((x, y + index * pitch, width, pitch - 4), paint_area, area, area.dice[0] in broken, says=says)
        if not reading.areas:
            self._rules()
        words, wrong = placing.status(draft.faces, draft.cells, ui.hand.held)
        ui.label(STATUS, words, 28, DANGER if wrong else BONE, Face.BOLD, CENTRE)

    def _best_line(self, best: tuple[Area, ...]) -> None:
        """By the book a line may go anywhere, so the crew keeps its place."""
        if not self.state.street:
            crew_strip(self.ui, self.state, None, {})
            return
        worth, says = placing.about_line(best)
        rect = _LINE_IN_A_SEASON if self.state.outing else CREW
        self.ui.picture(rect, paint_best_line, best, worth, says=says, hint=_LINE_HINT)

    def _arrows(self, best: tuple[Area, ...]) -> None:
        for start, end in placing.line_steps(best):
            arrow = QRectF(0, 0, 38, 38)
            arrow.moveCenter((self._square(start).center() + self._square(end).center()) * 0.5)
            self.ui.picture(self.ui.nominal(arrow), paint_arrow, end[0] - start[0], end[1] - start[1])

    def _worth(self, areas: tuple[Area, ...]) -> None:
        ui = self.ui
        if not ui.preferences.odds:
            return
        self._prices = self._prices or coach.prices(self.state)
        if features := [area.feature for area in areas if area.feature]:
            words, hint = coach.layout_worth(self.state, self._prices, features)
            ui.picture(WORTH, text, words, 22, SUN, Face.BOLD, RIGHT, says=words, hint=hint)

    def _street(self, spot: Spot | None) -> None:
        scene = street_now(self.state, spot, self.daylight())
        shares = self.shares
        taken = shares.width + 12 if shares.tags else 0
        whole = _LOW_STREET if self.state.outing else STREET
        street, kerb = ((x + taken, y, width - taken, height) for x, y, width, height in (whole, KERB))
        self.ui.picture(street, paint_backdrop, Street(scene.seed, scene.daylight), solid=True)
        self.ui.picture(street, paint_foreground, scene)
        areas = tuple(area for area in spot.areas if area.feature) if spot else ()
        self.ui.picture(kerb, paint_kerb, areas, solid=True)

    def _before_the_roll(self) -> None:
        ui = self.ui
        rejected = self._rejected
        self._street(None)
        self._best_line(())
        self._rules()
        ui.paragraph((1162, 612, 712, 112), "Each die adds up with those that it touches. The sum picks its feature.")
        told = line(rejected, self.state) if rejected else None
        words = told.text if told else "Flick the dice, or press Space. Then push them together into a street."
        ui.paragraph((360, 350, 700, 160), words, 34, DANGER if told else BONE, Face.MARKER, TOP_CENTRE)
        if self.prompt:
            roll = self._roll()
            self.main(roll.label, roll.action)
        self._offer_sums(())
        faces = rejected.faces if rejected else (5,) * (3 + len(self.state.active))
        shares = self.shares
        shares.compose(ui)
        rests = [
            shares.dress(die, Rest(face, finish=self.finish(), says="A die to throw")) for die, face in enumerate(faces)
        ]
        if not rejected and not self.rolling:
            rests = [rest._replace(finish=rest.finish._replace(marks="")) for rest in rests]
        self.lay(POOL, rests, self if self.prompt else None)

    def _rules(self) -> None:
        rules = tuple(map(placing.area_rule, range(1, 7)))
        self.ui.label((1158, 120, 720, 48), "What each die makes", 36, SUN, Face.MARKER)
        self.ui.picture((*ROWS[:3], 430), paint_area_rules, rules, says=" ".join(rules))

    def _buttons(self, draft: Spot) -> None:
        self.ui.label((1158, 620, 720, 38), "Arrange it for me", 28, DIM, Face.BOLD)
        goals = self._goals(draft)
        for arrange, rect in zip(goals, columns((1158, 660, 720, 62), len(goals), 8), strict=True):
            self.ui.press(rect, arrange, paint_goal)
        self.shares.compose(self.ui)
        empty = (None,) * len(draft.faces)
        why_not = "The grid is empty." if draft.cells == empty else None
        self.small(UNDER_LEFT, Command("Clear", partial(self._place, empty), "C", why_not))
        self._offer_sums(draft.areas)
        done = self._put_on_deck(draft)
        self.main(done.label, done.action, done.why_not)
        if self.prompt and not done.why_not:
            goal_tag(self.ui, MAIN, met_by_building(self.state), above=True)

    def _offer_sums(self, areas: tuple[Area, ...]) -> None:
        table = SumsTable(self.ui, {area.feature for area in areas if area.feature})
        self.small(UNDER_RIGHT, Command("Sums", partial(self.ui.open, table), "T", hint="What each sum becomes."))

    def _preview(self, words: str, square: QRectF) -> None:
        width = controls.bubble_width(words, self.ui.tv)
        height = paragraph_height(words, width - 34, legible(21, self.ui.tv)) + 24
        # In the corner farthest from the hand, where it is least likely to hide a cell that matters.
        grid = self.dice_area
        x = grid.left() if square.center().x() > grid.center().x() + 1 else grid.right() - width
        y = grid.top() if square.center().y() >= grid.center().y() - 1 else grid.bottom() - height
        self.ui.picture(self.ui.nominal(QRectF(x, y, width, height)), controls.bubble, words, says=words)

    def _square(self, cell: Cell) -> QRectF:
        return cell_rect(self.dice_area, GRID, cell)

    def _rests(self, draft: Spot, cells: Cells, broken: set[int]) -> list[Rest]:
        rests = []
        shares = self.shares
        for die, (face, cell) in enumerate(zip(draft.faces, cells, strict=True)):
            rest = Rest(face, finish=self.finish(), says=f"Die showing {face}, in the tray")
            # The die in hand keeps its old rest, which is where it springs back to.
            if cell := draft.cells[die] if die == self.ui.hand.held else cell:
                centre = self._square(cell).center()
                says = f"Die showing {face}, row {cell[0] + 1}, column {cell[1] + 1}"
                rest = rest._replace(at=(centre.x(), centre.y() - 4), size=84, level=cells[:die].count(cell), says=says)
            rest = shares.dress(die, rest)
            wrong = rest._replace(ring=DANGER, badges=(Badge.BROKEN,), says=f"{rest.says}, breaking a rule")
            rests.append(wrong if die in broken else rest)
        return rests

    def _arrange(self, draft: Spot, goal: Goal) -> None:
        self._place(arranged(draft.faces, goal))

    def _place(self, cells: Cells) -> None:
        assert self.state.draft
        if cells == self.state.draft.cells:
            self.ui.refresh()
        else:
            self.send(Place(cells))
        self.keep_tray()

    def first_stop(self, die: int) -> QPointF:
        draft = self.state.draft
        assert draft
        return self._square(draft.cells[die] or placing.first_cell(draft.faces, draft.cells, die)).center()

    def next_stop(self, at: QPointF, across: int, down: int) -> QPointF:
        row, column = cell_at(self.dice_area, GRID, at) or (0, 0)
        return self._square((max(0, min(GRID[0] - 1, row + down)), max(0, min(GRID[1] - 1, column + across)))).center()

    def take_off(self, die: int) -> None:
        assert self.state.draft
        self._place(moved(self.state.draft.cells, die, None))

    def handful(self, die: int, at: QPointF) -> tuple[int, ...]:
        return () if self.state.draft else tuple(other for other in range(len(self.mat.dice)) if other != die)

    def hover(self, die: int, at: QPointF | None) -> QPointF | None:
        cell = cell_at(self.dice_area, GRID, at) if at is not None and self.state.draft else None
        if at is None or cell != self._over or self.ui.hand.just_lifted:
            self._over = cell
            if cell and self.ui.hand.by_keys and (draft := self.state.draft):
                changes = placing.what_changes(draft.faces, draft.cells, die, cell)
                self.ui.announce(f"Row {cell[0] + 1}, column {cell[1] + 1}. {changes}")
            self.ui.refresh()
        return self._square(cell).center() if cell else None

    def drop(self, die: int, at: QPointF, flick: QPointF) -> None:
        draft = self.state.draft
        cell = cell_at(self.dice_area, GRID, at)
        if not draft:
            self.flick = flick
            self.presenter.throw()
        elif cell:
            self._place(placing.dropped(draft.faces, draft.cells, die, cell))
        elif self.ui.area(POOL).contains(at):
            self.mat.put_in_tray(die, (at.x(), at.y()))
            self._place(moved(draft.cells, die, None))
        else:
            self.ui.refresh()

    def click(self, die: int, secondary: bool) -> None:
        if not isinstance(self.prompt, BuildSpot) or not (draft := self.state.draft):
            self.presenter.throw()
        else:
            self._place(moved(draft.cells, die, placing.clicked(draft.faces, draft.cells, die)))
