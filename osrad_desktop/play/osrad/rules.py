"""OSRad, as the table and the store see it."""

# The store finds a saved step by its class name, and these imports bring in every step of the game.
import osrad_desktop.engine.osrad.hype
import osrad_desktop.engine.osrad.moving_on
import osrad_desktop.engine.osrad.pickup
import osrad_desktop.engine.osrad.seats
import osrad_desktop.engine.osrad.telling
import osrad_desktop.engine.osrad.weekend  # noqa: F401
from osrad_desktop.engine.flow import Throw
from osrad_desktop.engine.osrad.bounds import check
from osrad_desktop.engine.osrad.score import best_total, last_part_names
from osrad_desktop.engine.osrad.season.host import RollHostDice
from osrad_desktop.engine.osrad.state import DAYS, Weekend
from osrad_desktop.engine.record import Record
from osrad_desktop.play.osrad.challenge_code import fated
from osrad_desktop.play.osrad.daily import diary_lines
from osrad_desktop.play.osrad.medals import labels_of
from osrad_desktop.play.osrad.season_rules import SEASONS
from osrad_desktop.play.saves import Rules, WholeGame


def headline(state: Weekend) -> tuple[str, str]:
    title = f"{state.crew_name}: {state.video_name}"
    if state.challenge:
        title += f" ({state.challenge})"
    if state.pickup:
        return title, _pickup_standing(state)
    labels = labels_of(state)
    if state.outing:
        labels = (f"Season, weekend {state.outing.fixture.number}", *labels)
    if state.prompt is None:
        winners = f"Last Part: {' and '.join(last_part_names(state))}, {best_total(state)} points"
        return title, " · ".join((winners, *labels))
    progress = f"Day {state.day} of {DAYS}" if state.day else "Building spots"
    return title, " · ".join((progress, *labels, ", ".join(skater.name for skater in state.skaters)))


def _pickup_standing(state: Weekend) -> str:
    name = state.skaters[0].name
    if state.prompt:
        return f"{name} is playing"
    return f"{name} won" if state.game.won else f"{name} lost"


def bots_turn(state: Weekend) -> bool:
    """Bots decide for the whole crew only when there is nobody else in it."""
    if state.prompt is None:
        return False
    seat = state.prompt.whose(state)
    return all_bots(state) if seat is None else state.skaters[seat].bot


def all_bots(state: Weekend) -> bool:
    return not state.people


def real_dice(state: Weekend) -> bool:
    if not isinstance(state.prompt, Throw) or bots_turn(state) or fated(state):
        return False
    if isinstance(state.prompt, RollHostDice):
        return False
    seat = state.prompt.whose(state)
    return state.real_dice if seat is None else state.skaters[seat].real_dice


def _digest(whole: WholeGame[Weekend]) -> Record:
    from osrad_desktop.play.osrad.digest import digest_of

    return digest_of(whole.game.state, whole.steps, whole.game.take_backs)


OSRAD = Rules(
    "osrad",
    Weekend,
    headline,
    bots_turn,
    check,
    real_dice,
    lambda state: state.house.take_backs,
    fated,
    lasting=diary_lines,
    seasons=SEASONS,
    digest=_digest,
)
