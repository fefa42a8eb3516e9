"""The crew's cards, along the foot of a turn."""

from collections.abc import Mapping

from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.panels.season_strip import paint_next_medal
from osrad_desktop.art.osrad.panels.strip import (
    Badge,
    paint_badge,
    paint_card_button,
    paint_crew_letters,
    paint_resting,
)
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.state import Rider, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.card_words import stats_line
from osrad_desktop.play.osrad.medals import NextMedal
from osrad_desktop.play.osrad.sk8_words import shares_letters
from osrad_desktop.play.osrad.standing import about_skater, sk8_rules
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import Sheet, columns
from osrad_desktop.ui.osrad.turn.stage import CREW

# A command for a skater's card, and what it does in a word or two.
CardButton = tuple[Command, str]

_RESTING = 56
_WIDEST = 928
_SHARED_LETTERS = 240
_LEGEND = 440
_BUTTON = 190
_WIDE_BUTTON = 290
_GAP = 12
_MEDAL: Rect = (1440, CREW[1], 456, CREW[3])


def card_places(state: Weekend) -> dict[Rider, Rect]:
    """In S.K.8. the Legend's card is the last."""
    x, y, width, height = CREW
    riders: list[Rider] = [*state.active]
    legend: dict[Rider, Rect] = {}
    if shares_letters(state):
        legend = {state.game.legend: (x + width - _LEGEND, y, _LEGEND, height)}
        width -= _LEGEND + _SHARED_LETTERS + 2 * _GAP
    elif state.sk8:
        riders.append(state.sk8.legend)
    else:
        width = min(width - _RESTING * (len(state.skaters) - len(riders)), _WIDEST * len(riders) + _GAP)
    return dict(zip(riders, columns((x, y, width, height), len(riders), _GAP), strict=True)) | legend


def badge_of(state: Weekend, rider: Rider, up: bool) -> Badge:
    contender = next((one for one in state.sk8.order if one.rider == rider), None) if state.sk8 else None
    letters = contender.letters if contender else None
    down = "OUT" if state.sk8 and (not contender or contender.out) else ""
    if isinstance(rider, Legend):
        return Badge(rider, colour_of(rider), up, letters=letters, down=down)
    skater = state.skaters[rider]
    return Badge(
        skater.profile,
        colour_of(rider),
        up,
        skater.gnar,
        skater.full_gnar,
        None if state.sk8 else skater.total,
        None if shares_letters(state) else letters,
        down or ("" if skater.gnar else "HURT"),
        skater.lantern,
    )


def spoken_badge(badge: Badge) -> str:
    facts = (
        f"{badge.gnar} GNAR" if badge.full_gnar else "",
        "" if badge.total is None else count(badge.total, "point"),
        "" if badge.letters is None else count(badge.letters, "letter"),
        badge.down.lower(),
    )
    return f"{badge.who.name}: {', '.join(filter(None, facts))}"


def crew_strip(ui: Sheet, state: Weekend, up: Rider | None, buttons: Mapping[Rider, CardButton]) -> None:
    for rider, (x, y, width, height) in card_places(state).items():
        badge = badge_of(state, rider, rider == up)
        if rider in buttons:
            command, effect = buttons[rider]
            taken = _WIDE_BUTTON if len(state.active) == 1 else _BUTTON
            width -= taken
            ui.press((x + width + 4, y, taken - 4, height), command, paint_card_button, effect, badge.colour)
        about = stats_line(rider) if isinstance(rider, Legend) else about_skater(state, rider)
        ui.picture(
            (x, y, width, height), paint_badge, badge, says=spoken_badge(badge), hint=f"{badge.who.name}\n{about}"
        )
    if shares_letters(state):
        _shared_letters(ui, state)
    elif not state.sk8:
        _resting(ui, state)


def _shared_letters(ui: Sheet, state: Weekend) -> None:
    x, y, width, height = CREW
    letters = max(one.letters for one in state.game.order[1:])
    rect = (x + width - _LEGEND - _GAP - _SHARED_LETTERS, y, _SHARED_LETTERS, height)
    ui.picture(rect, paint_crew_letters, letters, says=f"The crew: {count(letters, 'letter')}", hint=sk8_rules(state))


def _resting(ui: Sheet, state: Weekend) -> None:
    x, y, width, height = CREW
    resting = [skater for skater in state.skaters if skater.away]
    for place, skater in enumerate(resting, start=-len(resting)):
        rect = (x + width + _RESTING * place + 6, y, _RESTING - 6, height)
        ui.picture(rect, paint_resting, skater.profile, hint=f"{skater.name} is sitting out, on {skater.total}.")


def medal_card(ui: Sheet, ahead: NextMedal) -> None:
    """In the room that a crew of one leaves."""
    hint = f"{ahead.medal} takes {ahead.needed}. Plain Ollies do not count."
    share = ahead.points / ahead.needed
    ui.picture(_MEDAL, paint_next_medal, ahead.medal, ahead.words, share, says=ahead.words, hint=hint)
