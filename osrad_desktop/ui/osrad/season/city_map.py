"""The map of Glimmerhold, which is a season's front page."""

from functools import partial

from osrad_desktop.art.controls import big_button, under_button
from osrad_desktop.art.draw import TV_TEXT, rect_of, text_width
from osrad_desktop.art.osrad.atlas import plan, signs
from osrad_desktop.art.osrad.atlas.cards import paint_title
from osrad_desktop.art.osrad.atlas.city import City, is_sketched, paint_city, paint_nightfall
from osrad_desktop.art.osrad.atlas.districts import Ward
from osrad_desktop.art.osrad.atlas.pins import pin_at, pins_of
from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.theme import Face
from osrad_desktop.engine.osrad.season.fixture import Fixture, Star
from osrad_desktop.engine.osrad.season.season import Place, Season
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.store import seasons
from osrad_desktop.store.seasons import UnderWay
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE, columns
from osrad_desktop.ui.osrad.season import city_map_cards as cards
from osrad_desktop.ui.osrad.season import doors
from osrad_desktop.ui.osrad.season.city_map_surface import MapSurface

_TITLE: Rect = (24, 10, 860, 134)
_MAIN: Rect = (1444, 852, 452, 84)
_UNDER_MAIN: Rect = (1444, 944, 452, 56)
_WAYS_OUT: Rect = (1444, 1008, 452, 56)
_DOORS: Rect = (1444, 116, 452, 52)
# Above the first and below the second, a click is on the sky or the sea.
_CITY_TOP = 240
_CITY_BOTTOM = 840
# With more spots than this, Tab keeps to those of the picked district.
_MOST_TAB_STOPS = 24


class CityMap(Screen):
    """`number` is the picked district's. `spot` is the picked one of the season's places, if any is."""

    def __init__(self, ui: Shell, season: Season, under_way: UnderWay | None) -> None:
        self.ui = ui
        self.season = season
        self.under_way = under_way
        self.pins = pins_of(season.places)
        wards = tuple(Ward(one.host.local.key, season.is_open(one.number)) for one in season.fixtures)
        self._city = City(wards, self.pins, season.over)
        furthest = max(one.number for one in season.fixtures if season.is_open(one.number))
        self.next = under_way.number if under_way else furthest
        self.number = self.next
        self.spot: int | None = None
        self._pointed: int | None = None
        # District by district, as the keys go through them.
        self._tour = sorted(range(len(season.places)), key=lambda spot: season.places[spot].number)

    def compose(self) -> None:
        ui = self.ui
        ui.tv = True
        season = self.season
        says = f"The map of Glimmerhold, with {count(len(self.pins), 'spot')}"
        if after_the_rest := ui.projector.movement and not is_sketched():
            ui.picture(WHOLE, paint_nightfall, solid=True)
        with ui.patiently(after_the_rest):
            ui.picture(WHOLE, paint_city, self._city, says=says, solid=True)
        self._tab_stops()
        ui.piece(self, WHOLE, partial(MapSurface, self._point_at, self._press_at))
        line = f"{season.skater.name}’s season"
        ui.picture(_TITLE, paint_title, line, says=line)
        cards.compose_haul(ui, season)
        ui.picture(rect_of(plan.skater_rect(self.next - 1)), signs.paint_skater, season.skater, colour_of(0))
        for fixture in season.fixtures:
            self._tag(fixture)
        if self.spot is None:
            self._district()
        else:
            self._place(self.spot)
        self._ways_out()
        self._pin_name()

    def _dress(self, season: Season) -> None:
        self.season = season

    @property
    def _spots_here(self) -> list[int]:
        return [spot for spot in self._tour if self.season.places[spot].number == self.number]

    def _tab_stops(self) -> None:
        """These lie under the map's surface, which still serves the pointer."""
        for spot in self._tour if len(self._tour) <= _MOST_TAB_STOPS else self._spots_here:
            pin = self.pins[spot]
            name = self.season.places[spot].name
            pick = Command(name, partial(self._pick_spot, spot), hint=name)
            self.ui.press((pin.x - 30, pin.y - 30, 60, 60), pick, signs.paint_tab_stop, chosen=spot == self.spot)

    def _tag(self, fixture: Fixture) -> None:
        number = fixture.number
        won = self.season.stars_of(number)
        tag = signs.Tag(number, fixture.host, tuple(star in won for star in Star), self.season.is_open(number))
        name = cards.district_name(fixture)
        says = f"{name}, weekend {number}: {fixture.host.name}, {count(len(won), 'star') if tag.open else 'locked'}"
        command = Command(name, partial(self._pick_district, number), str(number), says=says)
        rect = rect_of(plan.tag_rect(number - 1))
        self.ui.press(rect, command, signs.paint_tag, tag, chosen=self.spot is None and number == self.number)

    def _district(self) -> None:
        ui = self.ui
        cards.compose_district(ui, self.season, self.season.fixtures[self.number - 1])
        ui.press(_MAIN, self._play(), big_button)
        here = self._spots_here
        reached = here or self._tour
        why_not = None if reached else "Each spot that you build stays on the map."
        label = f"{count(len(here), 'spot')} here" if here else "Your spots"
        ui.press(_UNDER_MAIN, Command(label, lambda: self._pick_spot(reached[0]), "Down", why_not), under_button)
        if reached:
            ui.offer(Command("Previous spot", partial(self._pick_spot, reached[-1]), "Up"))

    def _play(self) -> Command:
        """With a locked district picked, it is still the next weekend."""
        ui = self.ui
        number = self.number if self.season.is_open(self.number) else self.next
        if self.under_way and self.under_way.number == number:
            return Command("Continue", partial(ui.navigation.open_game, OSRAD.name, self.under_way.game), "Space")
        label = f"Weekend {number}" if number != self.number else "Play again" if self.season.best(number) else "Play"
        return Command(label, partial(doors.fixture, ui, self.season, number), "Space")

    def _place(self, spot: int) -> None:
        ui = self.ui
        place = self.season.places[spot]
        pin = self.pins[spot]
        at = self._tour.index(spot)
        ui.picture((pin.x - 54, pin.y - 54, 108, 108), signs.paint_picked_pin, pin.standing)
        cards.compose_place(ui, self.season, place, at + 1)
        start = partial(doors.fixture, ui, self.season, self.next, place)
        hint = f"Weekend {self.next} starts at this spot, as a first visit."
        ui.press(_MAIN, Command("Start here", start, "Space", hint=hint), big_button)
        watch, steps = columns(_UNDER_MAIN, 2, 8)
        ui.press(watch, self._watch(place), under_button)
        ways = ("Previous spot", "Up", -1), ("Next spot", "Down", 1)
        for rect, (label, key, step) in zip(columns(steps, 2, 8), ways, strict=True):
            go = partial(self._pick_spot, self._tour[(at + step) % len(self._tour)])
            ui.press(rect, Command(label, go, key, hint=f"{label} ({key})"), signs.paint_step, step, eager=True)

    def _watch(self, place: Place) -> Command:
        why_not = None if place.best else "No clip has been filmed here."
        return Command("Watch", partial(doors.clip, self.ui, self.season, place), "W", why_not)

    def _ways_out(self) -> None:
        ui = self.ui
        season = self.season
        last = len(season.fixtures)
        for label, key, step in (("Previous district", "Left", -1), ("Next district", "Right", 1)):
            ui.offer(Command(label, partial(self._pick_district, (self.number + step - 1) % last + 1), key))
        locker, home = columns(_WAYS_OUT, 2, 8)
        ui.press(locker, Command("Locker", partial(doors.locker, ui, season, self._dress), "L"), under_button)
        ui.press(home, Command("Home", ui.navigation.home, "H", other_keys=("Esc",)), under_button)
        finale, others = columns(_DOORS, 2, 8)
        ui.press(others, Command("Seasons", partial(doors.other_seasons, ui), "S"), under_button)
        if season.over:
            ui.press(finale, Command("Finale", partial(doors.finale, ui, season), "F"), under_button)
        if self.spot is not None:
            ui.offer(Command("Back to the district", partial(self._pick_district, self.number), "Esc"))

    def _pin_name(self) -> None:
        if self._pointed is None or self._pointed == self.spot:
            return
        pin = self.pins[self._pointed]
        name = self.season.places[self._pointed].name
        width = min(text_width(name, Face.BOLD, TV_TEXT) + 36, plan.WIDTH - 16)
        left = max(8, min(pin.x - width / 2, plan.WIDTH - 8 - width))
        self.ui.picture((left, pin.y - 74, width, 50), signs.paint_pin_name, name, says=name)

    def _point_at(self, x: float, y: float) -> bool:
        if (spot := pin_at(self.pins, x, y)) != self._pointed:
            self._pointed = spot
            self.ui.refresh()
        return spot is not None

    def _press_at(self, x: float, y: float) -> None:
        if (spot := pin_at(self.pins, x, y)) is not None:
            self._pick_spot(spot)
        elif _CITY_TOP < y < _CITY_BOTTOM:
            self._pick_district(plan.district_at(x, y) + 1)

    def _pick_district(self, number: int) -> None:
        self.number = number
        self.spot = None
        fixture = self.season.fixtures[number - 1]
        self.ui.announce(f"{cards.district_name(fixture)}: {fixture.host.name}")
        self.ui.refresh()

    def _pick_spot(self, spot: int) -> None:
        place = self.season.places[spot]
        self.number = place.number
        self.spot = spot
        self.ui.announce(place.name)
        self.ui.refresh()


def open_map(ui: Shell, season_id: str) -> None:
    ui.attempt(lambda: ui.go(CityMap(ui, seasons.load(ui.store, season_id), seasons.under_way(ui.store, season_id))))
