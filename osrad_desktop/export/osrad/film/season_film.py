"""A season's film: the best of each weekend, the best of all in slow motion, and every Legend in the credits."""

from zlib import crc32

from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.show.casting import scene_of_clip
from osrad_desktop.art.osrad.show.scene import TrickScene
from osrad_desktop.art.osrad.show.scenery import Location
from osrad_desktop.art.theme import BONE, LEGEND, PINK
from osrad_desktop.engine.osrad.season.season import Season
from osrad_desktop.engine.osrad.skater import seated
from osrad_desktop.engine.osrad.state import FULL_CLOCK, Spot, Weekend
from osrad_desktop.engine.record import forbid, replace
from osrad_desktop.export.osrad.film.cards import Title
from osrad_desktop.export.osrad.film.credits import THANKS, Credit, Credits
from osrad_desktop.export.osrad.film.footage import SUNSET, Footage
from osrad_desktop.export.osrad.film.season_cards import CurtainCall, WeekendCard
from osrad_desktop.play.osrad.season_cut import Pick, best_clips, film_title, why_no_film

# Of those who watch a clip from a Legendary spot, and from any other.
_CROWDS = {True: 4, False: 2}


class SeasonFilm(Footage):
    def __init__(self, season: Season) -> None:
        forbid(why_no_film(season))
        super().__init__(film_title(season), season.name)
        # The director films weekends, so the season is put to it as one.
        self._cast = Weekend(season.name, self.title, (seated(season.skater, ()),))
        city = crc32(season.name.encode(errors="replace"))
        picks = best_clips(season)
        ender = max(reversed(picks), key=lambda pick: pick.clip.points, default=None)
        self._chapter(self.title, None, Title(self._cast, Location(Street(city, SUNSET))))
        for fixture in season.fixtures:
            card = WeekendCard(fixture, season.stars_of(fixture.number))
            self._chapter(f"Weekend {fixture.number}: {fixture.host.name}", None, card)
            for pick in picks:
                if pick.number == fixture.number and pick is not ender:
                    self._film(self._scene(pick))
        if ender:
            self._chapter("The best of the season", None)
            self._film(self._scene(ender), slow=True)
        night = Location(Street(city, FULL_CLOCK))
        self._chapter("Credits", None, Credits(_credits(season, picks), night), CurtainCall(season))

    def _scene(self, pick: Pick) -> TrickScene:
        place = pick.place
        spot = Spot(place.name, place.faces, place.cells, fame=_CROWDS[place.legendary])
        scene = scene_of_clip(replace(self._cast, spots=(spot,)), 0, replace(pick.clip, spot=0))
        return scene._replace(slate=f"{place.name}, weekend {pick.number}")


def _credits(season: Season, picks: list[Pick]) -> dict[str, list[Credit]]:
    legends = []
    for host in season.hosts:
        how = "Beaten at S.K.8." if host in season.beaten else "Still waiting for a rematch"
        legends += [Credit(host.name, 64, LEGEND), Credit(how, 36, BONE)]
    return {
        "Starring": [Credit(season.skater.name, 84, PINK)],
        "With the Legends of Glimmerhold": legends,
        "Filmed at": [Credit(name, 52) for name in dict.fromkeys(pick.place.name for pick in picks)],
        "Thanks to": [THANKS],
    }
