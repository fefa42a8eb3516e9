"""What the cards around the map say."""

from osrad_desktop.art.osrad.atlas import cards
from osrad_desktop.art.osrad.atlas.districts import DISTRICTS
from osrad_desktop.art.osrad.atlas.pins import highest_sum, standing_of
from osrad_desktop.engine.osrad.layout import format_layout
from osrad_desktop.engine.osrad.season.fixture import Fixture, Star
from osrad_desktop.engine.osrad.season.season import STARS_TO_GO_ON, Place, Season
from osrad_desktop.engine.osrad.season.twists import TWISTS
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.reckoning import star_tasks
from osrad_desktop.play.osrad.unlocks import next_unlock
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import Sheet

_HAUL: Rect = (1290, 16, 606, 92)
_LEFT: Rect = (24, 852, 752, 212)
_MIDDLE: Rect = (788, 852, 644, 212)


def district_name(fixture: Fixture) -> str:
    return DISTRICTS[fixture.host.local.key].name


def compose_haul(sheet: Sheet, season: Season) -> None:
    most = len(season.fixtures) * len(Star)
    unlock = next_unlock(season)
    wanted = f"{count(unlock.stars - season.stars, 'more star')} for" if unlock else "Each deck, die and outfit"
    prize = unlock.name if unlock else "is in your locker"
    says = f"{season.stars} of {most} stars. {wanted} {prize}"
    hint = f"{unlock.kind}: {unlock.about}" if unlock else ""
    sheet.picture(_HAUL, cards.paint_haul, f"{season.stars}/{most}", unlock, wanted, prize, says=says, hint=hint)


def _billing(season: Season, fixture: Fixture) -> str:
    number = fixture.number
    if not season.is_open(number):
        return f"Needs {count(STARS_TO_GO_ON, 'star')} in {district_name(season.fixtures[number - 2])}"
    best = season.best(number)
    return f"Weekend {number} · " + (f"Best try: {best.total} to {best.host_total}" if best else "Not skated yet")


def compose_district(sheet: Sheet, season: Season, fixture: Fixture) -> None:
    host = fixture.host
    billing = _billing(season, fixture)
    twist = f"Twist: {fixture.twist}. {TWISTS[fixture.twist].effect}"
    data = host, season.is_open(fixture.number), billing, fixture.twist
    sheet.picture(_LEFT, cards.paint_host_card, *data, says=f"{host.name}. {billing}. {twist}", hint=host.local.about)
    won = season.stars_of(fixture.number)
    tasks = tuple((task, star in won) for star, task in star_tasks(fixture).items())
    says = " ".join(f"{task}: {'won' if has else 'not won'}." for task, has in tasks)
    sheet.picture(_MIDDLE, cards.paint_tasks, tasks, says=says)


def compose_place(sheet: Sheet, season: Season, place: Place, ordinal: int) -> None:
    fixture = season.fixtures[place.number - 1]
    colour = DISTRICTS[fixture.host.local.key].colour
    billing = f"{standing_of(place)} · Highest sum {highest_sum(place)}"
    where = f"{district_name(fixture)} · Spot {ordinal} of {len(season.places)}"
    says = f"{place.name}. {billing}. {where}. Dice: {format_layout(place.faces, place.cells)}"
    sheet.picture(_LEFT, cards.paint_place_card, place, colour, billing, where, says=says)
    story = place.story or "Nobody has told its story."
    best = place.best
    clip = f"Best clip, {count(best.points, 'point')}: {best.name}" if best else "No clip has been filmed here."
    sheet.picture(_MIDDLE, cards.paint_story_card, story, clip, hint=f"{story}\n{clip}")
