"""A weekend's stars as they are counted, the host's parting words, and what the stars have opened."""

from osrad_desktop.art.draw import LEFT, RIGHT
from osrad_desktop.art.osrad.panels import reckoning as art
from osrad_desktop.art.osrad.panels.host import GROUND, paint_balloon, paint_host, paint_star_card
from osrad_desktop.art.osrad.panels.star import paint_star
from osrad_desktop.art.osrad.panels.unlock import paint_unlock
from osrad_desktop.art.osrad.panels.versus import paint_shout
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.theme import BONE, SUN, Face
from osrad_desktop.engine.osrad.season.fixture import Star
from osrad_desktop.engine.osrad.season.stars import stars
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.host_words import parting, tease
from osrad_desktop.play.osrad.reckoning import Reckoning, star_standings, star_tasks
from osrad_desktop.play.osrad.unlocks import next_unlock, opened_between
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import Sheet, columns

_COUNT: Rect = (24, 108, 640, 92)
_STANDING: Rect = (670, 126, 754, 60)
_CARDS = columns((24, 208, 1400, 344), 5, 12)
_STAR = 140
_BALLOON: Rect = (20, 566, 1464, 174)
_HOST: Rect = (1440, 116, 456, GROUND - 86)
_TEASE: Rect = (24, 752, 830, 216)
_PRIZE: Rect = (870, 752, 554, 216)


def show_stars(ui: Sheet, state: Weekend, counted: int, fall: float) -> None:
    """The last of those `counted` is so far through its `fall`."""
    won = stars(state)
    fixture = state.season_try.fixture
    standings = star_standings(state)
    landed = [star for star in list(Star)[: counted if fall >= art.IMPACT else counted - 1] if star in won]
    words = f"{len(landed)} of {len(Star)} stars"
    ui.picture(_COUNT, paint_shout, words, 76, BONE, Face.HEADING, LEFT, says=words)
    for place, ((star, task), rect) in enumerate(zip(star_tasks(fixture).items(), _CARDS, strict=True)):
        note = standings[star] if place < counted else ""
        ui.picture(rect, paint_star_card, task, note, star in landed, _STAR, says=f"{task}: {note}")
    for place, (star, (x, y, width, _)) in enumerate(zip(Star, _CARDS, strict=True)):
        if star in won and place < counted:
            room = (x + width / 2 - _STAR, y + 8 - _STAR / 2, 2 * _STAR, 2 * _STAR)
            ui.picture(room, art.paint_falling_star, fall if place == counted - 1 else 1)
        else:
            ui.picture((x, y + 8, width, _STAR), paint_star, False)


def parting_words(state: Weekend) -> str:
    return f"“{parting(state.season_try.fixture.host, stars(state), state.name_of(0))}”"


def show_host(ui: Sheet, state: Weekend, speaking: bool) -> None:
    won = stars(state)
    mood = Mood.STOKED if len(won) == len(Star) else Mood.SHEEPISH if Star.SK8 in won else Mood.SMUG
    host = state.season_try.fixture.host
    ui.picture(_HOST, paint_host, host, mood if speaking else None, -1, says=host.name)
    if speaking:
        said = parting_words(state)
        ui.picture(_BALLOON, paint_balloon, said, 46, 1, says=said)


def show_opened(ui: Sheet, reckoning: Reckoning, locker: Command) -> None:
    standing = reckoning.standing
    ui.picture(_STANDING, paint_shout, standing, 38, SUN, Face.MARKER, RIGHT, says=standing)
    following = reckoning.following
    host = (following or reckoning.fixture).host
    words = f"“{tease(host)}”" if following else host.local.about
    is_open = reckoning.onward != reckoning.fixture
    says = f"{reckoning.news}. {host.name}: {words}"
    with ui.patiently():
        ui.picture(_TEASE, art.paint_glimpse, host.local.key)
    ui.picture(_TEASE, art.paint_tease, host, reckoning.news, words, is_open, says=says)
    _show_prizes(ui, reckoning, locker)


def _show_prizes(ui: Sheet, reckoning: Reckoning, locker: Command) -> None:
    """The dearest of those that were won is pictured. With none, the next to come is."""
    season = reckoning.today
    if won := opened_between(reckoning.before, reckoning.after):
        pictured = max(won, key=lambda unlock: unlock.stars)
        heading = "Unlocked" if len(won) == 1 else f"{len(won)} unlocked"
        names = [f"{unlock.kind}: {unlock.name}" for unlock in won]
        words = "\n".join(names if won[1:] else [*names, pictured.about])
        hint = "\n".join(f"{name}. {unlock.about}" for name, unlock in zip(names, won, strict=True))
    elif coming := next_unlock(season):
        pictured = coming
        heading = f"{count(coming.stars - season.stars, 'star')} to go"
        words = f"{coming.kind}: {coming.name}"
        hint = f"It opens at {count(coming.stars, 'star')}."
    else:
        ui.picture(_PRIZE, art.paint_margin, "Every star", "There is nothing left in the city to win.")
        return
    locker = locker._replace(says=f"{locker.label}. {heading}. {words}", hint=f"{hint}\nPress to open the locker.")
    ui.press(_PRIZE, locker, art.paint_prize, heading, words, chosen=bool(won))
    x, y, _, height = _PRIZE
    ui.picture((x + 10, y + 10, art.PRIZE_WIDTH - 20, height - 20), paint_unlock, pictured, season.skater, not won)
