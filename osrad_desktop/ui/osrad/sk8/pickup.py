"""S.K.8. on its own: picking a Legend to call out, and who does it."""

from functools import partial

from osrad_desktop.art.draw import CENTRE, LEFT
from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.panels.rivals import paint_rival
from osrad_desktop.art.osrad.panels.strip import paint_bar_button
from osrad_desktop.art.osrad.panels.versus import paint_face, paint_shout
from osrad_desktop.art.osrad.panels.versus_ends import paint_limelight
from osrad_desktop.art.theme import BONE, DIM, SKATER_COLOURS, SUN, VIOLET, Face
from osrad_desktop.engine.osrad.legend import LOCALS, Legend
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.play.osrad.card_words import stats_line
from osrad_desktop.play.osrad.crew import roll_skater
from osrad_desktop.play.osrad.identity import identity, with_new_id
from osrad_desktop.play.osrad.pickup import pickup_game
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.app.sliced_work import SlicedWork
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE, equal_cells
from osrad_desktop.ui.osrad.records.library import Library
from osrad_desktop.ui.osrad.setup.roster import kept_skaters

_HEADLINE: Rect = (24, 16, 1560, 110)
_HOME: Rect = (1712, 40, 184, 56)
_ROSTER = equal_cells((24, 150, 1872, 586), 4, 2)
_FACE: Rect = (40, 780, 290, 270)
_NAME: Rect = (350, 786, 620, 96)
_STATS: Rect = (354, 886, 616, 50)
_ANOTHER: Rect = (354, 966, 360, 64)
_ABOUT: Rect = (1010, 800, 870, 250)
_RULES = (
    "One game, about five minutes. You and the Legend set by turns, and every miss is a letter."
    " Spell S.K.8., or run out of GNAR, and you have lost."
)
_NOBODY = "You have met no Legend yet. Land big tricks in a weekend and one will come, or start a season."
_UNMET = "You have not met this Legend yet."


class Pickup(Screen):
    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self._library = Library()
        self.work = SlicedWork(ui, self, self._library.read(ui.store))
        self._stranger = with_new_id(roll_skater(ui.dice))
        self._kept = kept_skaters(ui)
        self._place = 0

    @property
    def _skaters(self) -> list[Profile]:
        """Whoever skated last comes first, as they are kept or else as they were then."""
        latest: dict[str, Profile] = {}
        for entry in self._library.book.entries[:-5:-1]:
            latest.setdefault(identity(entry.showing.profile), entry.showing.profile)
        return list((latest | {identity(one): one for one in (*self._kept, self._stranger)}).values())

    @property
    def _skater(self) -> Profile:
        return self._skaters[self._place % len(self._skaters)]

    def compose(self) -> None:
        ui = self.ui
        ui.tv = True
        book = self._library.book
        ui.picture(WHOLE, paint_limelight, Street(8, 4), VIOLET, 0.5, False, solid=True)
        headline = "S.K.8.: call out a Legend"
        ui.picture(_HEADLINE, paint_shout, headline, 84, BONE, Face.HEADING, LEFT, says=headline)
        ui.press(_HOME, Command("Home", ui.navigation.home, "Esc"), paint_bar_button)
        if not self.work.done:
            ui.label(_ABOUT, "Going through the tapes", 36, DIM, Face.TEXT, CENTRE)
            return
        for number, rect in zip(range(1, len(LOCALS) + 1), _ROSTER, strict=True):
            legend = Legend(number)
            start = partial(ui.attempt, partial(call_out, ui, self._skater, legend))
            command = Command(legend.name, start, str(number), self._why_not(legend), legend.local.about)
            ui.press(rect, command, paint_rival, legend, book.beaten[number], book.met[number])
        self._who()
        ui.paragraph(_ABOUT, _RULES if book.met else _NOBODY, 36, BONE if book.met else SUN)

    def _why_not(self, legend: Legend) -> str | None:
        if self._skater.legend == legend:
            return f"{legend.name} needs somebody else to play against."
        return None if self._library.book.met[legend.number] else _UNMET

    def _who(self) -> None:
        ui = self.ui
        skater = self._skater
        ui.picture(_FACE, paint_face, skater, SKATER_COLOURS[0], None)
        ui.picture(_NAME, paint_shout, skater.name, 68, BONE, Face.MARKER, LEFT, says=skater.name)
        ui.label(_STATS, f"{skater.species} · {stats_line(skater)}", 30, DIM, Face.BOLD, LEFT)
        ui.press(_ANOTHER, Command("Another skater", self._next, "A"), paint_bar_button)

    def _next(self) -> None:
        self._place += 1
        if self._place % len(self._skaters) == 0:
            self._stranger = with_new_id(roll_skater(self.ui.dice))
        self.ui.refresh()


def call_out(ui: Shell, skater: Profile, legend: Legend) -> None:
    table = pickup_game(skater, legend, ui.store, ui.dice)
    ui.navigation.open_game(table.rules.name, table.game.id)


def open_pickup(ui: Shell) -> None:
    ui.go(Pickup(ui))
