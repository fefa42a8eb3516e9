"""What is on the street's card: whoever is up at their feature, a versus, the whole spot, or the winners."""

from collections.abc import Iterator

from osrad_desktop.art.osrad.casting import colour_of, face_of
from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.panels import stream_street
from osrad_desktop.art.osrad.panels.stream_scores import goal_size, paint_goal
from osrad_desktop.art.osrad.panels.stream_street import KERB, PAIR, Corner
from osrad_desktop.art.theme import VIOLET
from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.sk8 import contender
from osrad_desktop.engine.osrad.state import Rider
from osrad_desktop.play.osrad.broadcast import Report, goals_of
from osrad_desktop.play.osrad.sk8_words import shares_letters
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import StillLayer, fit
from osrad_desktop.ui.osrad.turn.stage import street_now

_NARROWEST_PLOT = 260
# A card this wide, or this tall, holds the goals as well as the skater.
_ROOM_BESIDE = 1000
_ROOM_ABOVE = 700


def street_layers(card: Rect, report: Report) -> Iterator[StillLayer]:
    state = report.state
    street = street_now(state, report.spot, report.daylight)
    scale = min(1, fit(card, 780, 520))
    if report.finished:
        winners = tuple((face_of(state, seat), colour_of(seat)) for seat in last_part(state))
        shown = winners or ((state.season_try.fixture.host, VIOLET),)
        yield StillLayer(card, stream_street.paint_winners, (shown,), scale)
    elif state.sk8:
        corners = _corner(report, _challenger(report)), _corner(report, state.sk8.legend)
        yield StillLayer(card, stream_street.paint_versus, (Street(street.seed, street.daylight), *corners), scale)
    else:
        # Words keep their size in a low card, where the skater gives way to them.
        scale = min(1, fit(card, 760, 320))
        if street.features and (report.feature is not None or report.rider is not None):
            yield from _at_feature(card, report, street, scale)
        else:
            room = max(1, int(card[2] // _NARROWEST_PLOT))
            yield StillLayer(card, stream_street.paint_whole_spot, (street._replace(features=street.features[:room]),))
        yield from _goals(card, report, scale)


def _at_feature(card: Rect, report: Report, street: Street, scale: float) -> Iterator[StillLayer]:
    x, y, width, height = card
    kerb = KERB * scale
    ground = (x, y, width, height - kerb)
    size = fit(ground, *PAIR)
    rider = report.rider
    feature = report.feature or 0
    who = None if rider is None else face_of(report.state, rider)
    yield StillLayer(card, stream_street.paint_setting, (street, kerb / size + 14), size)
    yield StillLayer(ground, stream_street.paint_pair, (street, feature, who, colour_of(rider)), size)
    name = report.spot.name if report.spot and report.feature is None else street.features[feature][0].name
    yield StillLayer((x, y + height - kerb, width, kerb), stream_street.paint_kerb_name, (name,), scale)


def _challenger(report: Report) -> int:
    """Whoever is up, or else the first who is still in."""
    if isinstance(report.rider, int):
        return report.rider
    crew = [(one.out, one.rider) for one in report.state.game.order if isinstance(one.rider, int)]
    return min(crew, key=lambda one: one[0])[1] if crew else 0


def _corner(report: Report, rider: Rider) -> Corner:
    state = report.state
    playing = any(one.rider == rider for one in state.game.order)
    letters = contender(state, rider).letters if playing else 0
    name = "The crew" if isinstance(rider, int) and shares_letters(state) else state.name_of(rider)
    return Corner(face_of(state, rider), colour_of(rider), name, letters, rider == report.rider)


def _goals(card: Rect, report: Report, scale: float) -> Iterator[StillLayer]:
    """In the sky, and on the right, where they are clear of the skater. A small card has room for the next alone."""
    x, y, width, height = card
    goals = goals_of(report.state)
    if width < _ROOM_BESIDE and height < _ROOM_ABOVE:
        goals = sorted(goals, key=lambda goal: goal[1])[:1]
    y += 12 * scale
    for words, met in goals:
        across, down = goal_size(words, width / scale - 24)
        place = (x + width - (across + 12) * scale, y, across * scale, down * scale)
        yield StillLayer(place, paint_goal, (words, met), scale)
        y += (down + 6) * scale
