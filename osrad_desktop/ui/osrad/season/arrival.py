"""Before a weekend of a season: its host has their say, and the skater sees what there is to play for."""

from functools import partial

from osrad_desktop.art.controls import big_button, under_button
from osrad_desktop.art.draw import LEFT
from osrad_desktop.art.osrad.atlas.districts import DISTRICTS
from osrad_desktop.art.osrad.panels import host as art
from osrad_desktop.art.osrad.panels.star import paint_star
from osrad_desktop.art.osrad.panels.strip import paint_bar_button
from osrad_desktop.art.osrad.panels.versus import paint_shout
from osrad_desktop.art.theme import BONE, DIM, SKATER_COLOURS, SUN, Face
from osrad_desktop.engine.osrad.season.season import STARS_TO_GO_ON, Place, Season
from osrad_desktop.engine.osrad.season.twists import TWISTS
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.card_words import stats_line
from osrad_desktop.play.osrad.host_words import greeting
from osrad_desktop.play.osrad.reckoning import star_tasks, star_tips
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.season import season_weekend
from osrad_desktop.play.table import Table
from osrad_desktop.store import seasons
from osrad_desktop.store.bin import delete_game
from osrad_desktop.store.seasons import under_way
from osrad_desktop.ui.app.menu import Confirm
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Control, Handset, Note, Press, Seat
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE, columns
from osrad_desktop.ui.osrad.season.arrival_spots import FirstSpot
from osrad_desktop.ui.osrad.turn.stage import MAIN, UNDER_MAIN

_HOST: Rect = (10, 40, 590, art.GROUND - 10)
_BILLING: Rect = (620, 18, 1030, 52)
_NAME: Rect = (620, 70, 1236, 106)
_RIVAL: Rect = (620, 176, 1236, 44)
_BALLOON: Rect = (566, 236, 780, 290)
_TWIST: Rect = (624, 540, 718, 150)
_CARDS = columns((24, 752, 1400, 308), 5, 12)
_STAR = 108
_BACK: Rect = (1712, 18, 184, 52)
_FOOTNOTE: Rect = (1444, 970, 452, 106)


class Arrival(Screen):
    """`under_way` is the saved game of a try at this fixture that was left unfinished."""

    def __init__(self, ui: Shell, season: Season, number: int, start_at: Place | None, under_way: int | None) -> None:
        self.ui = ui
        self.season = season
        self.fixture = season.fixtures[number - 1]
        self.start_at = start_at
        self._under_way = under_way
        self.said = f"“{greeting(season, self.fixture)}”"

    def compose(self) -> None:
        ui = self.ui
        ui.tv = True
        self._host()
        won = self.season.stars_of(self.fixture.number)
        tips = star_tips(self.fixture)
        for (star, task), rect in zip(star_tasks(self.fixture).items(), _CARDS, strict=True):
            x, y, width, _ = rect
            note = "In your best try" if star in won else "To play for"
            says = f"Star: {task}. {note}"
            ui.picture(rect, art.paint_star_card, task, note, star in won, _STAR, says=says, hint=tips[star])
            ui.picture((x, y + 8, width, _STAR), paint_star, star in won)
        self._buttons()

    def seats(self) -> tuple[Seat, ...]:
        return (Seat(self.season.skater.name, SKATER_COLOURS[0].name()),)

    def handset(self, seat: int) -> Handset:
        fixture = self.fixture
        controls: tuple[Control, ...] = (
            Note(self.said),
            Note(f"The twist: {fixture.twist}", large=True),
            Note(TWISTS[fixture.twist].effect),
            Note("Stars to play for", large=True),
            *map(Note, star_tasks(fixture).values()),
            Press(self._go(), main=True),
        )
        return Handset(self._under_way, f"Weekend {fixture.number}: {fixture.host.name}", controls, up=True)

    def _go(self) -> Command:
        if self._under_way is None:
            return Command("Drop in", partial(self.ui.attempt, self._start), "Space")
        return Command("Carry on", partial(self.ui.navigation.open_game, OSRAD.name, self._under_way), "Space")

    def _host(self) -> None:
        ui = self.ui
        fixture = self.fixture
        host = fixture.host
        district = DISTRICTS[host.local.key]
        ui.picture(WHOLE, art.paint_home_street, host.local.key, 0.1, solid=True)
        ui.picture(_HOST, art.paint_host, host, None, hint=host.local.about)
        rematch = " · Rematch" if self.season.best(fixture.number) else ""
        billing = f"Weekend {fixture.number} of {len(self.season.fixtures)} · {district.name}{rematch}"
        ui.picture(_BILLING, paint_shout, billing, 36, SUN, Face.HEADING, LEFT, says=billing)
        ui.picture(_NAME, paint_shout, host.name, 104, BONE, Face.HEADING, LEFT, says=host.name)
        ui.picture(_BALLOON, art.paint_balloon, self.said, 46, -1, says=self.said)
        effect = TWISTS[fixture.twist].effect
        says = f"The twist: {fixture.twist}. {effect}"
        ui.picture(_TWIST, art.paint_ticket, "The twist", fixture.twist, effect, district.colour, says=says)
        best = self.season.best(fixture.number)
        record = f"  ·  Your best: {best.total} to {best.host_total}" if best else ""
        rival = f"{stats_line(host)}  ·  Signature: {host.local.signature}{record}"
        ui.picture(_RIVAL, paint_shout, rival, 32, BONE, Face.BOLD, LEFT, says=rival)

    def _buttons(self) -> None:
        ui = self.ui
        ui.press(_BACK, Command("Map", partial(ui.navigation.open_season, self.season.id), "Esc"), paint_bar_button)
        ui.press(MAIN, self._go(), big_button)
        if self._under_way is not None:
            ui.press(
                UNDER_MAIN, Command("Start afresh", partial(self._ask_to_give_up, self._under_way), "N"), under_button
            )
            ui.paragraph(_FOOTNOTE, "You left this weekend unfinished.", 28, DIM, align=LEFT)
            return
        if self.season.places:
            choose = partial(ui.open, FirstSpot(ui, self.season, self.start_at, self._start_from))
            where = self.start_at.name if self.start_at else "a spot that you build"
            ui.press(UNDER_MAIN, Command("Where to start", choose, "S"), under_button)
            ui.paragraph(_FOOTNOTE, f"Starting at {where}.", 28, BONE, align=LEFT)
        else:
            words = f"You start by building a spot. {count(STARS_TO_GO_ON, 'star')} open the next weekend."
            ui.paragraph((*UNDER_MAIN[:3], 160), words, 28, DIM)

    def _ask_to_give_up(self, game_id: int) -> None:
        words = "The unfinished try goes to Recently deleted. The spots that you built stay on the map."
        give_up = partial(self.ui.attempt, partial(self._give_up, game_id))
        self.ui.open(Confirm(self.ui, "Start afresh?", words, "Start afresh", give_up, "Keep it"))

    def _give_up(self, game_id: int) -> None:
        delete_game(self.ui.store.connection, game_id)
        self._under_way = None
        self.ui.refresh()

    def _start_from(self, place: Place | None) -> None:
        self.start_at = place
        self.ui.shut()

    def _start(self) -> None:
        ui = self.ui
        weekend = season_weekend(self.season, self.fixture.number, ui.dice, self.start_at)
        first_ever = not (self.season.results or self.season.places) and len(seasons.seasons(ui.store)) == 1
        table = Table.start(OSRAD, weekend, ui.store, ui.dice)
        play = partial(ui.navigation.open_game, OSRAD.name, table.game.id)
        if first_ever:
            from osrad_desktop.ui.osrad.turn.premise import show_premise

            show_premise(ui, table, play)
        else:
            play()


def _unfinished_try(ui: Shell, season: Season, number: int) -> int | None:
    left = under_way(ui.store, season.id)
    return left.game if left and left.number == number else None


def open_fixture(ui: Shell, season: Season, number: int, start_at: Place | None = None) -> None:
    def arrive() -> None:
        arrival = Arrival(ui, season, number, start_at, _unfinished_try(ui, season, number))
        ui.go(arrival)
        ui.sounds.play("sting", 0.7)
        ui.announce(f"{arrival.fixture.host.name}: {arrival.said}")

    ui.attempt(arrive)
