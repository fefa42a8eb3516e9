"""What to tell a skater in the middle of an attempt."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from osrad_desktop.engine.osrad import board, outlook, tweaks
from osrad_desktop.engine.osrad.attempt import ThrowPool, points_for, why_not_lucky
from osrad_desktop.engine.osrad.book import Trick
from osrad_desktop.engine.osrad.odds import Odds
from osrad_desktop.engine.osrad.score import CLEAN_BONUS, score, total
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.chances import percent
from osrad_desktop.play.osrad import coach, open_deck
from osrad_desktop.play.osrad.bets import best_landing
from osrad_desktop.play.osrad.words import working

# The least chance to land that a Reroll must give away for the coach to mention it afterwards.
_WORTH_A_WORD = 0.05


class Prospects(NamedTuple):
    """With dice `marked`, `odds` are those of that Reroll. They are None while dice are in the air, or uncoached."""

    odds: Odds | None
    best: Odds | None
    marked: int
    rerolls: str
    stake: str
    worth: str
    chips: tuple[str, ...]
    # With those of the line.
    points: int


def prospects(state: Weekend, *, settled: bool, coached: bool = True) -> Prospects:
    attempt = state.trying
    odds = None
    best = None
    marked = 0
    if coached and settled and attempt.landed is None:
        best = coach.best_odds(state)
        marked = len(attempt.marked)
        if marked and isinstance(state.prompt, ThrowPool):
            # The Reroll is already spent, and its dice are still to be thrown.
            spent = replace(state, attempt=replace(attempt, rerolls=attempt.rerolls + 1))
            odds = best = outlook.marked_odds(spent)
        else:
            odds = outlook.marked_odds(state) if marked else best
    worth = ""
    points = 0
    if isinstance(attempt.rider, int):
        lines = attempt.score or score(state, attempt.rider, attempt.call, clean=settled and _lands_clean(state))
        points = total(lines)
        worth = f"Worth {points}: {working(lines)}"
    chips: tuple[str, ...] = ("LOCK IN",) if attempt.lock_in else ()
    if state.sk8:
        stake = "The set" if attempt.rider == state.sk8.setter else "Match it"
    elif state.line:
        stake = f"{state.line_points + points} at stake"
        chips = (f"LINE {state.line_points} + THIS {points}", *chips)
        worth += f". A bail loses the {state.line_points} in the line too."
    else:
        stake = count(points, "point")
    rerolls = _rerolls_left(attempt.rerolls, attempt.tech)
    return Prospects(odds, best, marked, rerolls, stake, worth, chips, state.line_points + points)


def _lands_clean(state: Weekend) -> bool:
    attempt = state.trying
    if not attempt.faces or not board.can_land(attempt):
        return False
    return board.is_clean(replace(attempt, slots=board.laid_out(attempt)) if board.why_not_land(attempt) else attempt)


def _rerolls_left(rerolls: int, tech: int) -> str:
    if not rerolls:
        return "No Rerolls left"
    if not tech:
        return "TECH 0: no dice to reroll"
    return f"{count(rerolls, 'Reroll')} left, of up to {count(tech, 'die', 'dice')}"


def next_step(state: Weekend) -> str:
    """The rule that matters just now, and what the main button will do."""
    attempt = state.trying
    if not attempt.faces:
        return "Pick the dice up and throw them, or press Space. The coloured one is your board."
    if attempt.marked:
        return f"Reroll throws {coach.some(attempt.faces[die] for die in attempt.marked)} again. So does a flick."
    if not outlook.landable(state):
        return _still_needed(state)
    if not board.can_land(attempt):
        return f"These dice already spell {best_spelt(state).name}. Stomp it lands that."
    return _out_of_order(state) or _ready(state)


def best_spelt(state: Weekend) -> Trick:
    return max(tweaks.landable_tricks(state), key=lambda trick: points_for(state, trick))


def _still_needed(state: Weekend) -> str:
    attempt = state.trying
    needs = f"You need {coach.some(board.missing(attempt))}."
    ones = " Bail with a 1 showing and you Slam." if attempt.ones else ""
    if coach.lucky_pays(state):
        return f"{needs} Space uses Lucky, and throws them all again. Or pick a Reroll of your own.{ones}"
    if dice := outlook.best_board(state)[1]:
        usual = coach.some(attempt.faces[die] for die in dice)
        return f"{needs} Space rerolls {usual}, or pick your own and throw them.{ones}"
    way_out = "No Reroll can land it." if why_not_lucky(state) else "Lucky throws them all again."
    return f"{needs} {way_out}{ones}"


def _out_of_order(state: Weekend) -> str:
    attempt = state.trying
    wrong = next(filter(None, (open_deck.why_not_there(attempt, die) for die in attempt.on_deck)), "")
    if not wrong and len(attempt.on_deck) <= len(attempt.slots):
        return ""
    return f"{wrong or 'That is more dice than it takes.'} Stomp it sorts them, and lands {attempt.call.trick.name}."


def _ready(state: Weekend) -> str:
    attempt = state.trying
    if len(spelt := tweaks.spelt_by(state, attempt.on_deck)) > 1:
        return f"This row spells {len(spelt)} tricks. Pick the one that you land."
    if attempt.tweaked_from:
        return f"Tweaked from {attempt.tweaked_from.name}. Whatever you link to it must be longer still."
    if _lands_clean(state):
        words = f"Straight off the throw: stomp it for a clean +{CLEAN_BONUS}."
    elif board.stomp_used(replace(attempt, slots=board.laid_out(attempt))) is board.Stomp.FREE:
        words = "With no 4, any spare die is the stomp." + ("" if attempt.spent else " That spends a Reroll.")
    else:
        words = "It is all there. Stomp it."
    tweakable = not attempt.call.freestyle and tweaks.tweaks(state)
    return f"{words} Or slide a spare die into the row to tweak it." if tweakable else words


def in_the_hand(state: Weekend, die: int) -> str:
    """The tweaks that a spare die could make, if any."""
    attempt = state.trying
    if attempt.call.freestyle or attempt.tweaked_from or die in board.laid_out(attempt):
        return ""
    face = attempt.faces[die]
    wanted = Counter((*attempt.sequence, face))
    made = [trick for trick in tweaks.tweaks(state) if Counter(state.book.sequence(trick)) == wanted]
    if not made:
        return ""
    best = max(made, key=lambda trick: points_for(state, trick))
    sequence = state.book.sequence(best)
    ends = {(face, *attempt.sequence): "in front", (*attempt.sequence, face): "behind"}
    others = f" It could make {count(len(made) - 1, 'other')}." if len(made) > 1 else ""
    points = count(points_for(state, best), "point")
    return f"A {face} {ends.get(sequence, 'in the middle')} tweaks it into {best.name}, for {points}.{others}"


def over_the_deck(would_be: Weekend) -> str:
    """What letting go would make, if the row would land."""
    attempt = would_be.trying
    if board.why_not_land(attempt):
        return ""
    points = count(points_for(would_be, attempt.call.trick, attempt.on_deck), "point")
    verb = "tweak it into" if attempt.tweaked_from else "spell"
    return f"Let go to {verb} {attempt.call.trick.name}" + ("." if would_be.sk8 else f", for {points}.")


def coachs_word(state: Weekend) -> str:
    attempt = state.trying
    if attempt.call.freestyle or len(tweaks.landable_tricks(state)) < 2:
        return coach.best_choice(state)
    best = best_landing(state)
    if best == attempt.called:
        return f"Land {best.name} as called. A tweak scores more, but leaves less to link."
    return f"Tweak it into {best.name} (T). That is worth most, counting what you could link to it."


def afterword(state: Weekend, dice: tuple[int, ...]) -> str:
    """What the coach says once these dice have been thrown again, if others would have been better."""
    attempt = state.trying
    best = outlook.best_board(state)[1]
    taken = outlook.marked_odds(replace(state, attempt=replace(attempt, marked=dice))).land
    chance = outlook.chances(state)[0]
    if not best or chance - taken < _WORTH_A_WORD:
        return ""
    better = coach.some(attempt.faces[die] for die in best)
    return f"That Reroll left you {percent(taken)} to land. Throwing {better} would have left {percent(chance)}."
