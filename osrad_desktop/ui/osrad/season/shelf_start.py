"""Starting a season: its one skater, who is ready rolled for anybody in a hurry."""

from collections.abc import Callable
from functools import partial

from osrad_desktop.art.controls import big_button, panel, under_button
from osrad_desktop.art.draw import CENTRE, LEFT
from osrad_desktop.art.osrad.atlas.districts import DISTRICTS
from osrad_desktop.art.osrad.panels.host import GROUND, paint_figure, paint_home_street, paint_ticket
from osrad_desktop.art.osrad.panels.strip import paint_bar_button
from osrad_desktop.art.osrad.panels.versus import paint_face, paint_shout
from osrad_desktop.art.theme import BONE, DIM, SKATER_COLOURS, SUN, Face
from osrad_desktop.engine.osrad.season.hosts import HOSTS
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.play.osrad.card_words import stats_line
from osrad_desktop.play.osrad.crew import named, roll_newcomer
from osrad_desktop.play.osrad.season import new_season
from osrad_desktop.store import seasons
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE, columns
from osrad_desktop.ui.osrad.season.arrival import open_fixture
from osrad_desktop.ui.osrad.setup.maker import Maker, name_style
from osrad_desktop.ui.osrad.setup.roster import Roster
from osrad_desktop.ui.osrad.turn.stage import MAIN, UNDER_MAIN

_COLOUR = SKATER_COLOURS[0]
_SKATER: Rect = (10, 40, 590, GROUND - 10)
_BILLING: Rect = (620, 18, 1030, 52)
_TITLE: Rect = (620, 70, 1236, 106)
_BACKING: Rect = (608, 184, 772, 520)
_NAME: Rect = (624, 200, 740, 88)
_SHEET: Rect = (624, 300, 740, 226)
_CHANGES = ((624, 538, 740, 70), *columns((624, 618, 740, 70), 2, 10))
_PREMISE: Rect = (28, 752, 1396, 84)
_HOSTS: Rect = (24, 846, 1400, 166)
_BACK: Rect = (1712, 18, 184, 52)
_STORY = (
    "Eight weekends, and eight Legends who each think that the city is theirs. "
    "Outskate them one by one, and every spot that you build stays on the map."
)


class NewSeason(Screen):
    def __init__(self, ui: Shell, back: Callable[[], object]) -> None:
        self.ui = ui
        self.skater = roll_newcomer(ui.dice, ())
        self._back = back

    def compose(self) -> None:
        ui = self.ui
        ui.tv = True
        skater = self.skater
        ui.picture(WHOLE, paint_home_street, HOSTS[-1].key, 0.1, solid=True)
        # Without the name, so that typing one does not paint the figure again.
        ui.picture(_SKATER, paint_figure, skater.renamed(""), _COLOUR, None)
        ui.picture(_BACKING, panel)
        ui.picture(_BILLING, paint_shout, "A season in Glimmerhold", 36, SUN, Face.HEADING, LEFT)
        ui.picture(_TITLE, paint_shout, "Who's skating?", 104, BONE, Face.HEADING, LEFT, says="Who's skating?")
        draft = ui.draft("season/name", skater.name)
        face, size, ink = name_style(draft.text)
        style = face, size * 5 // 4, ink
        ui.draft_field(_NAME, "The skater's name", draft, NAME_LIMIT, None, style, key="N", edited=self._rename)
        about = f"{skater.stance} · {skater.style} · {skater.steez}\n{skater.build.gift}: {skater.build.effect}"
        ui.picture(_SHEET, paint_ticket, skater.species, stats_line(skater), about, _COLOUR, says=about)
        changes = (
            Command("Roll another", self._roll, "R"),
            Command("Make your own", self._open_maker, "C"),
            Command("A kept skater", lambda: ui.open(Roster(ui, self._change, ())), "K"),
        )
        for command, rect in zip(changes, _CHANGES, strict=True):
            ui.press(rect, command, under_button)
        self._ladder()
        ui.press(MAIN, Command("Begin", partial(ui.attempt, self._begin), "Space"), big_button)
        ui.paragraph((*UNDER_MAIN[:3], 160), "This skater stays as they are for the whole season.", 28, DIM)
        ui.press(_BACK, Command("Back", self._back, "Esc"), paint_bar_button)

    def _ladder(self) -> None:
        ui = self.ui
        ui.paragraph(_PREMISE, _STORY, 30)
        hosts = [host.legend for host in HOSTS]
        for number, (host, rect) in enumerate(zip(hosts, columns(_HOSTS, len(hosts), 8), strict=True), 1):
            x, y, width, height = rect
            colour = DISTRICTS[host.local.key].colour
            ui.picture(rect, paint_face, host, colour, None, says=host.name, hint=f"{host.name}\n{host.local.about}")
            ui.label((x, y + height + 4, width, 44), str(number), 32, colour, Face.HEADING, CENTRE)

    def _change(self, skater: Profile) -> None:
        self.skater = skater
        self.ui.refresh()

    def _rename(self, name: str) -> None:
        self._change(self.skater.renamed(name))

    def _roll(self) -> None:
        self._change(roll_newcomer(self.ui.dice, (self.skater,)))

    def _open_maker(self) -> None:
        self.ui.open(Maker(self.ui, self.skater, _COLOUR, (), "Done", self._change))

    def _begin(self) -> None:
        ui = self.ui
        season = new_season(named(self.skater, self.skater.name, ()), ui.dice)
        seasons.add(ui.store, season)
        open_fixture(ui, season, 1)
