"""The top of the versus screen, which every moment of a game of S.K.8. between attempts shares."""

from typing import NamedTuple

from osrad_desktop.art.draw import LEFT, RIGHT
from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.panels import versus
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.theme import BONE, LEGEND, Face
from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.sk8 import contender
from osrad_desktop.engine.osrad.state import Rider, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.call_words import feature_terms
from osrad_desktop.play.osrad.card_words import stats_line
from osrad_desktop.play.osrad.sk8_words import shares_letters
from osrad_desktop.play.osrad.standing import about_feature, sk8_rules
from osrad_desktop.play.osrad.taunts import taunt
from osrad_desktop.play.table import Table
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import WHOLE, Sheet
from osrad_desktop.ui.osrad.past import readable_log
from osrad_desktop.ui.osrad.turn.stage import street_now

OUR_LETTERS: Rect = (32, 490, 544, 172)
THEIR_LETTERS: Rect = (1344, 490, 544, 172)
PLAQUE: Rect = (680, 572, 560, 92)
_OUR_FACE: Rect = (16, 112, 384, 368)
_THEIR_FACE: Rect = (1520, 112, 384, 368)
_OUR_NAME: Rect = (400, 126, 570, 112)
_THEIR_NAME: Rect = (1010, 126, 510, 112)
_TAUNT: Rect = (1030, 240, 490, 200)
_MATES: Rect = (404, 244, 132, 152)
_FEATURE: Rect = (780, 350, 360, 222)


class Standoff(NamedTuple):
    """`seat` faces the Legend. Whoever is `stung` has just taken a letter, and shows only `letters_shown` so far."""

    seat: int
    taunt: str
    we_do: str = ""
    they_do: str = ""
    stung: Rider | None = None
    letters_shown: int = 0


def skyline(state: Weekend) -> Street:
    street = street_now(state, state.spot, state.daylight)
    return Street(street.seed, street.daylight)


def taunt_at(table: Table[Weekend], state: Weekend, upto: Event | None = None) -> str:
    log = readable_log(table)
    return "" if log is None else taunt(state, log, upto)


def quoted(words: str) -> str:
    return f"“{words}”" if words else ""


def arena(ui: Sheet, state: Weekend, seat: int) -> None:
    ui.picture(WHOLE, versus.paint_arena, skyline(state), colour_of(seat), solid=True)


def feature_in_play(ui: Sheet, state: Weekend, seat: int, index: int) -> None:
    feature = state.spot.feature(index)
    worth, price = feature_terms(state, seat, index).splitlines()
    ui.picture(_FEATURE, versus.paint_feature, street_now(state, state.spot, state.daylight), index)
    words = f"+{feature.bonus} · {price}" if feature.bonus else price
    hint = "\n".join(filter(None, (worth, about_feature(state, feature))))
    ui.picture(PLAQUE, versus.paint_plaque, feature.name, words, says=f"{feature.name}. {words}", hint=hint)


def both_sides(ui: Sheet, state: Weekend, standoff: Standoff, *, with_mates: bool = True) -> None:
    seat = standoff.seat
    legend = state.game.legend
    our_mood = {seat: Mood.DAZED, legend: Mood.STOKED}.get(standoff.stung)
    their_mood = {seat: Mood.SMUG, legend: Mood.ALARMED}.get(standoff.stung)
    ui.picture(_OUR_FACE, versus.paint_face, state.skaters[seat].profile, colour_of(seat), our_mood)
    ui.picture(_THEIR_FACE, versus.paint_face, legend, LEGEND, their_mood, hint=stats_line(legend))
    for rect, rider, does, align in (
        (_OUR_NAME, seat, standoff.we_do, LEFT),
        (_THEIR_NAME, legend, standoff.they_do, RIGHT),
    ):
        words = f"{state.name_of(rider)} {does}".strip()
        ui.picture(rect, versus.paint_shout, words, 68, BONE, Face.MARKER, align, says=words)
    if said := quoted(standoff.taunt):
        ui.picture(_TAUNT, versus.paint_taunt, said, 42, RIGHT, says=said)
    if with_mates:
        _mates(ui, state, seat)
    _letters(ui, state, standoff, seat, OUR_LETTERS)
    _letters(ui, state, standoff, legend, THEIR_LETTERS)


def _mates(ui: Sheet, state: Weekend, seat: int) -> None:
    x, y, width, height = _MATES
    mates = [one for one in state.game.order if isinstance(one.rider, int) and one.rider != seat]
    for place, mate in enumerate(mates):
        assert isinstance(mate.rider, int)
        letters = None if state.game.quick else mate.letters
        data = state.skaters[mate.rider].profile, colour_of(mate.rider), letters, mate.out
        ui.picture((x + place * width, y, width - 4, height), versus.paint_mate, *data)


def _letters(ui: Sheet, state: Weekend, standoff: Standoff, rider: Rider, rect: Rect) -> None:
    letters = standoff.letters_shown if rider == standoff.stung else contender(state, rider).letters
    whose = "The crew" if isinstance(rider, int) and shares_letters(state) else state.name_of(rider)
    says = f"{whose}: {count(letters, 'letter')}"
    ui.picture(rect, versus.paint_big_letters, letters, says=says, hint=sk8_rules(state))
