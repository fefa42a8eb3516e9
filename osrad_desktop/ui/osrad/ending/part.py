"""The edit: each skater's turn at it before the film, and the overlay that opens it at any other time."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import RIGHT, box, pen, text_width
from osrad_desktop.art.osrad.city.street import Street, paint_street
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, SUN, Face, faded
from osrad_desktop.engine.flow import Beat
from osrad_desktop.engine.osrad.state import FULL_CLOCK, Spot, Weekend
from osrad_desktop.engine.osrad.weekend import ShowPart, Talk, running_order
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.broadcast import Report, Shown
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Handset
from osrad_desktop.ui.kit.layout import Rect, centred, column, over, padded, row, space
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE
from osrad_desktop.ui.osrad.ending.clip_strip import best_spot
from osrad_desktop.ui.osrad.ending.cutter import Cutter
from osrad_desktop.ui.osrad.ending.phone_captions import PhoneCaptions
from osrad_desktop.ui.osrad.turn.stage import UNDER_LEFT, UNDER_RIGHT, Stage, street_now

_TABS_WIDTH = 720
_HEADLINE: Rect = (28, 116, 1300, 72)
_TOTAL: Rect = (1340, 116, 548, 72)
_TABS: Rect = (24, 194, 1872, 68)
_STRIP: Rect = (24, 276, 1872, 460)
_SOLO_STRIP: Rect = (24, 204, 1872, 532)
_ADVICE: Rect = (28, 996, 1864, 56)
_FIELDS: tuple[Rect, ...] = ((24, 752, 1400, 118), (24, 892, 1400, 76))


def _paint_cutting_room(painter: QPainter, rect: QRectF, city: int) -> None:
    paint_street(painter, rect, Street(city, FULL_CLOCK))
    painter.fillRect(rect, faded(INK, 0.6))


def _paint_bench(painter: QPainter, rect: QRectF) -> None:
    """Clip cards are the colour of a panel, and would be lost on one."""
    box(painter, rect.adjusted(-4, 2, 4, -2), INK, pen(LINE, 3), radius=0)


class PartStage(Stage):
    """`_up` is the seat whose turn it is, and `seat` the one whose part is on the screen."""

    shows_crew = False

    def __init__(self, ui: Shell, presenter: Presenter[Weekend], state: Weekend) -> None:
        super().__init__(ui, presenter, state)
        self._up = -1
        self._captions = PhoneCaptions(ui, presenter)
        self.cutter = Cutter(ui, presenter)

    def follow(self, state: Weekend) -> None:
        """The part stays up until the next one."""

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        reveal()
        yield from ()

    def ask(self, state: Weekend) -> None:
        super().ask(state)
        assert isinstance(state.prompt, ShowPart)
        if state.prompt.seat != self._up:
            self._up = state.prompt.seat
            self.cutter.turn_to(self._up)

    @property
    def seat(self) -> int:
        return self.cutter.seat

    def rider(self) -> int:
        return self.seat

    def daylight(self) -> int:
        return FULL_CLOCK

    def spot(self) -> Spot | None:
        return best_spot(self.state, self.cutter.clips)

    def report(self, shown: Weekend) -> Report:
        aside = count(shown.skaters[self.seat].total, "point")
        return super().report(shown)._replace(headline="The part", aside=aside, on_table=Shown.CLIPS)

    def backdrop(self) -> None:
        self.ui.picture(WHOLE, _paint_cutting_room, street_now(self.state, self.spot(), FULL_CLOCK).seed, solid=True)

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        cutter = self.cutter
        skater = state.skaters[cutter.seat]
        aside = count(skater.total, "point") if cutter.clips else "Some great slams, though"
        ui.label(_HEADLINE, f"{skater.name}'s part", 54, BONE, Face.HEADING)
        ui.label(_TOTAL, aside, 44, self.colour(), Face.MARKER, RIGHT)
        cutter.tabs(_TABS[2]).put(_TABS)
        own = cutter.seat == self._up
        cutter.strip().put(_STRIP if len(state.skaters) > 1 else _SOLO_STRIP)
        if cutter.clips:
            advice = "Drag the clips into the order that they should play in. Pick one to caption it."
        else:
            advice = "Talk us through it. What took all weekend? What happened just out of shot?"
        if typing := self._captions.who_is_typing():
            ui.label(_ADVICE, f"{typing} The film keeps whatever is typed by then.", 28, SUN, Face.BOLD, RIGHT)
        else:
            ui.label(_ADVICE, advice, 28, BONE)
        for field, rect in zip(cutter.fields(self._done if own else None), _FIELDS, strict=False):
            field.put(rect)
        for button, rect in zip(cutter.order_buttons(), (UNDER_LEFT, UNDER_RIGHT), strict=False):
            button.put(rect)
        if own:
            self.main(self._onward, self._done)
        else:
            self.main(f"Back to {state.name_of(self._up)}", self._back)

    @property
    def _onward(self) -> str:
        return "Play the film" if self._last else "Next part"

    @property
    def _last(self) -> bool:
        return running_order(self.state)[-1] == self._up

    def handset(self, seat: int) -> Handset | None:
        from osrad_desktop.ui.osrad.ending.handsets import part_handset

        done = Command(self._onward, self._done)
        return part_handset(self.presenter.table.state, self._captions, seat, self._up, done) if self.prompt else None

    def _back(self) -> None:
        self.cutter.turn_to(self._up)
        self.ui.refresh()

    def _done(self) -> None:
        if self.cutter.settle():
            if self._last:
                self._captions.keep()
            self.send(Talk())


class PartsOverlay(Screen):
    def __init__(self, ui: Shell, presenter: Presenter[Weekend]) -> None:
        self.ui = ui
        self.cutter = Cutter(ui, presenter)

    def compose(self) -> None:
        parts = Parts(self.ui)
        cutter = self.cutter
        skaters = cutter.state.skaters
        skater = skaters[cutter.seat]
        # Long names take two lines on their tabs, which then spread over the buttons' side.
        longest = max(text_width(one.name, Face.HEADING, parts.sizes.smallest) for one in skaters)
        spread = max(0, min(4 * (0.6 * longest + 40), 1400) - _TABS_WIDTH)
        title = parts.line(f"{skater.name}'s part", 42, BONE, Face.HEADING).tall(68)
        top = row(padded(title, 8, 0), centred(cutter.tabs(_TABS_WIDTH + spread)), space().wide(max(0, 412 - spread)))
        bench = cutter.bench()
        advice = "Pick a clip, and type its caption." if skater.clips else "No clips, but there is still the credits."
        side = column(
            padded(parts.text(f"{advice} Nothing here changes a score.", 24, DIM), 4, 0),
            space(),
            *cutter.order_buttons(),
            parts.main(Command("Done", self.ui.shut, "Space")),
            gap=11,
        )
        inside = padded(column(top, row(bench, side, gap=20)), 24, 23)
        centred(over(inside, parts.picture(_paint_bench))).put(WHOLE)


def open_parts(ui: Shell, presenter: Presenter[Weekend]) -> None:
    # The parts are ahead of the window while events are playing.
    presenter.catch_up()
    ui.open(PartsOverlay(ui, presenter))
