"""What spectators need to follow a turn: the options, what rides on them, and the chance of landing."""

from typing import NamedTuple

from osrad_desktop.engine.osrad import board
from osrad_desktop.engine.osrad.call import call_odds, terms, why_not_name
from osrad_desktop.engine.osrad.sk8 import is_hammer
from osrad_desktop.engine.osrad.skater import MAX_CREW, Clip
from osrad_desktop.engine.osrad.state import Call, Rider, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad import advice, open_deck
from osrad_desktop.play.osrad.call_choice import CallChoice


class Figure(NamedTuple):
    """Such as "12" and "at stake"."""

    value: str
    label: str = ""


class Option(NamedTuple):
    """A trick, a spot or a clip. With no `dice`, its `note` takes their place."""

    name: str
    dice: tuple[int, ...] = ()
    worth: str = ""
    chance: float | None = None
    note: str = ""


class OptionsShown(NamedTuple):
    """Only the cards of a call are `put_to_chat`. In a line, the `way_out` is numbered after them."""

    options: tuple[Option, ...]
    picked: int | None = None
    put_to_chat: bool = False
    way_out: Option | None = None


class BoardShown(NamedTuple):
    """Each slot's face and label, whether the attempt is over, and the slots that the pool has no die for."""

    moves: open_deck.Moves
    judged: bool
    lacking: tuple[int, ...] = ()
    need: str = ""
    complete: bool = False


def _rerolls(left: int) -> Figure:
    return Figure(str(left), "Reroll" if left == 1 else "Rerolls")


def _letters_worth(state: Weekend, call: Call) -> str:
    return "Hammer" if is_hammer(state, call.trick) else ""


def _card(choice: CallChoice, call: Call) -> Option:
    state = choice.state
    if why_not_name(state, choice.seat, call.trick):
        return Option(call.name, note="Cannot be called")
    bet = choice.bookmaker.bet(call)
    worth = _letters_worth(state, call) if state.sk8 else f"+{bet.points}"
    return Option(call.name, bet.dice, worth, bet.odds.land)


def cards_of(choice: CallChoice) -> OptionsShown:
    """A bot picks no card before it calls."""
    cards = tuple(_card(choice, choice.call_of(trick)) for trick in choice.tricks)
    state = choice.state
    picked = None if state.skaters[choice.seat].bot else choice.picked
    way_out = Option("Roll away", worth=f"Keep {state.line_points}") if state.line else None
    return OptionsShown(cards, picked, put_to_chat=True, way_out=way_out)


def card_to_match(state: Weekend, seat: int, call: Call) -> OptionsShown:
    chance = call_odds(state, seat, call).land
    return OptionsShown((Option(call.name, state.book.sequence(call.trick), _letters_worth(state, call), chance),), 0)


def figures_of_call(choice: CallChoice) -> tuple[Figure, ...]:
    state = choice.state
    bet = choice.bet
    held = state.line_points
    risked = (Figure(str(held), "at stake"),) if held else ()
    if not bet:
        return risked
    if held:
        return (*risked, Figure(str(held + bet.points), "if it lands"))
    deal = terms(state, choice.seat, bet.call.feature, bet.call.line)
    rerolls = _rerolls(deal.rerolls if deal.tech else 0)
    return (rerolls,) if state.sk8 else (Figure(str(bet.points), "at stake"), rerolls)


def outlook_of_attempt(state: Weekend) -> tuple[tuple[Figure, ...], float | None]:
    """The figures, and the chance to land with the best play. While dice are in the air, give the state before."""
    attempt = state.trying
    if attempt.landed is not None:
        return (), None
    prospects = advice.prospects(state, settled=True)
    stake = Figure(prospects.stake) if state.sk8 else Figure(str(prospects.points), "at stake")
    return (stake, _rerolls(attempt.rerolls if attempt.tech else 0)), prospects.best.land if prospects.best else None


def board_of(state: Weekend, judged: bool = False) -> BoardShown:
    attempt = state.trying
    moves = open_deck.moves(state)
    if judged or not attempt.faces:
        return BoardShown(moves, judged)
    if board.can_land(attempt):
        return BoardShown(moves, judged, need="All there!", complete=True)
    lacking = tuple(board.lacking(attempt)) if len(moves) == len(attempt.sequence) else ()
    faces = board.missing(attempt)
    needed = f"a {faces[0]}" if len(faces) == 1 else ", ".join(map(str, faces))
    return BoardShown(moves, judged, lacking, f"Needs {needed}")


class Rival(NamedTuple):
    """Somebody with a part in the video."""

    rider: Rider
    clips: tuple[Clip, ...]
    total: int


def rivals(state: Weekend) -> list[Rival]:
    """The best parts first, with a season's host among them."""
    every = [Rival(seat, skater.clips, skater.total) for seat, skater in enumerate(state.skaters)]
    if outing := state.outing:
        every.append(Rival(outing.fixture.host, outing.host_clips, outing.host_total))
    return sorted(every, key=lambda rival: -rival.total)


def standings(state: Weekend) -> tuple[Option, ...]:
    return tuple(
        Option(state.name_of(rider), worth=str(total), note=count(len(clips), "clip"))
        for rider, clips, total in rivals(state)[:MAX_CREW]
    )
