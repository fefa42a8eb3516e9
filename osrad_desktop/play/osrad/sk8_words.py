"""What the versus screen says: what a miss costs, and what there is to match."""

from osrad_desktop.engine.osrad.book import Trick
from osrad_desktop.engine.osrad.call import terms
from osrad_desktop.engine.osrad.legend import signature_trick
from osrad_desktop.engine.osrad.sk8 import HAMMER, LETTERS, contender, is_hammer, letters_after
from osrad_desktop.engine.osrad.state import Call, Weekend


def shares_letters(state: Weekend) -> bool:
    """A skater who had no GNAR to begin with is not in the game, and so shares nothing."""
    return state.sk8 is not None and state.sk8.quick and len(state.sk8.order) > 2


def cost_of_a_miss(state: Weekend, seat: int, answering: Trick | None = None) -> str:
    if not answering and not state.game.quick:
        return "Miss, and you lose the set"
    who = "we" if shares_letters(state) else "you"
    letters = letters_after(state, seat, answering)
    if letters == len(LETTERS):
        return f"Miss, and {who} lose" if state.game.quick else "Miss, and you are out"
    taken = LETTERS[contender(state, seat).letters : letters]
    return f"Miss, and {who} take {'the ' if len(taken) == 1 else ''}{' and '.join(taken)}"


def about_setting(state: Weekend) -> str:
    if state.game.quick:
        return f"{HAMMER} dice or more is a hammer: two letters if they miss it."
    return "Land it, and all the others must match it."


def to_match(state: Weekend, seat: int, call: Call) -> str:
    game = state.game
    signature = game.setter == game.legend and call.trick == signature_trick(game.legend)
    words = [f"{state.name_of(game.setter)} landed {'their signature trick' if signature else 'it'}."]
    words.append("It is a hammer: a miss costs two letters." if is_hammer(state, call.trick) else "A miss is a letter.")
    if fee := terms(state, seat, call.feature).fee:
        words.append(f"It costs {fee} GNAR.")
    return " ".join(words)


def letters_taken(had: int, has: int) -> str:
    if has == len(LETTERS):
        return "That spells S.K.8."
    return "Hammered!" if has - had > 1 else f"That is the {LETTERS[had]}"


def opponent(state: Weekend) -> int:
    """Who faces the Legend: the skater whose set it is, or else the next to answer."""
    game = state.game
    if isinstance(game.setter, int):
        return game.setter
    seats = game.seats_in
    return game.next_up if seats and game.quick else (seats or state.active)[0]


def about_legends_set(state: Weekend) -> str:
    cost = "takes a letter" if state.game.quick else "loses the set"
    return f"The dice pick a trick for {state.game.legend.name}, who {cost} on a miss."
