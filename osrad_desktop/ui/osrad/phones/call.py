"""A call's cards and its map, for a phone."""

from collections.abc import Callable

from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.engine.osrad.call import why_not_feature
from osrad_desktop.engine.record import forbid
from osrad_desktop.play.osrad.call_choice import CallChoice
from osrad_desktop.play.osrad.call_words import feature_terms
from osrad_desktop.play.osrad.spot_words import condition_at, feature_in_full
from osrad_desktop.ui.kit.handset import Grid, GridDie, Note, Press
from osrad_desktop.ui.osrad.phones.declared import Declared
from osrad_desktop.ui.osrad.turn.call_cards import describe


def cards(choice: CallChoice, declared: Declared, with_odds: bool) -> tuple[Press | Note, ...]:
    def dealt(index: int) -> Press:
        card, _, _ = describe(choice, choice.call_of(choice.tricks[index]), with_odds)
        return declared.keyed(str(index + 1))[0]._replace(
            detail=card.refusal or " · ".join(filter(None, (card.note, "A hammer" if card.hammer else ""))),
            dice=card.dice,
            chance=card.chances[0] if card.chances else None,
            points="" if card.points is None else str(card.points),
        )

    return tuple(map(dealt, range(len(choice.tricks)))) or (Note(choice.problem),)


def features(choice: CallChoice, pick: Callable[[int], None]) -> tuple[Note, Grid]:
    """What the picked feature asks, where no scrolling is needed, and the spot's dice with no empty rows round them."""
    state = choice.state
    spot = state.spot
    seat = choice.seat
    lying = [(index, cell) for index, area in enumerate(spot.areas) for cell in area.cells]
    rows = [row for _, (row, _) in lying]
    columns = [column for _, (_, column) in lying]
    in_line = {landing.feature: str(place) for place, landing in enumerate(state.line, start=1)}

    def die(index: int, row: int, column: int) -> GridDie:
        bonus = spot.feature(index).bonus
        return GridDie(
            spot.areas[index].face,
            (row - min(rows), column - min(columns)),
            live=not why_not_feature(state, seat, index),
            chosen=index == choice.feature,
            colour=colour_of(seat).name() if index == choice.feature else "",
            badge=in_line.get(index, f"+{bonus}" if bonus else ""),
            says=feature_in_full(spot, index),
        )

    def tap(tapped: int) -> None:
        forbid(None if tapped in range(len(lying)) else "There is no such die.")
        index, _ = lying[tapped]
        forbid(why_not_feature(state, seat, index))
        pick(index)

    dice = tuple(die(index, *cell) for index, cell in lying)
    grid = Grid(max(rows) - min(rows) + 1, max(columns) - min(columns) + 1, dice, tap=tap)
    terms = feature_terms(state, seat, choice.feature).splitlines()
    about = spot.feature(choice.feature).name, condition_at(spot, choice.feature), *terms
    return Note(" · ".join(filter(None, about))), grid
