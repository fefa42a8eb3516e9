"""What the call says: the stake, what a feature and a bet are worth, and the coach's advice."""

from osrad_desktop.engine.osrad.call import pool_of, terms
from osrad_desktop.engine.osrad.score import CLEAN_BONUS, score
from osrad_desktop.engine.osrad.sk8 import is_hammer
from osrad_desktop.engine.osrad.state import Call, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.chances import percent
from osrad_desktop.play.osrad.bets import Bet, added_to_part, clip_to_beat, price_link
from osrad_desktop.play.osrad.call_choice import CallChoice
from osrad_desktop.play.osrad.words import on_feature, working

_REROLLS = ("No Rerolls", "One Reroll", "Two Rerolls")


def falls_short(state: Weekend, seat: int) -> bool:
    """Whether the line so far is too small for a place in a full part."""
    return not added_to_part(state, seat, state.line_points)


def stake(state: Weekend, seat: int, feature: int, line: bool) -> str:
    deal = terms(state, seat, feature, line)
    rerolls = _REROLLS[deal.rerolls if deal.tech else 0]
    weakest = None if state.sk8 else clip_to_beat(state, seat)
    if state.line:
        onward = f"{len(state.line[-1].dice) + 1} dice or more. {rerolls}."
        if falls_short(state, seat):
            return f"{state.line_points} does not beat your weakest clip, {weakest}. Link to score: {onward}"
        link = f"{state.line_points} in the line. Next: {onward}"
        return link if weakest is None else f"{link} The clip to beat is {weakest}."
    throws = f"{rerolls} of up to {count(deal.tech, 'die', 'dice')}." if deal.tech else f"{rerolls} here."
    if weakest is not None:
        return f"{throws} Your part is full: the clip to beat is {weakest}."
    return f"{throws} Land it to start a line." if state.street else throws


def feature_terms(state: Weekend, seat: int, index: int) -> str:
    """Its points on one line, and its price on the next."""
    feature = state.spot.feature(index)
    deal = terms(state, seat, index)
    penalty = -sum(part.amount for part in deal.tech_lines if part.why in ("Technical", "Elven Grace"))
    fee = f"Costs {deal.fee} GNAR" if deal.fee else ""
    harder = f"TECH −{penalty} here" if penalty else ""
    worth = f"{', '.join(feature.tags)} +{feature.bonus}" if feature.bonus else "No bonus"
    return f"{worth}\n{', '.join(filter(None, (fee, harder))) or 'Costs nothing'}"


def adds(state: Weekend, seat: int, bet: Bet) -> str:
    """What a bet does for the part, or else what it would take."""
    if state.line:
        return f"Line of {state.line_points + bet.points} · part +{bet.adds}"
    weakest = clip_to_beat(state, seat)
    if bet.adds or weakest is None:
        return f"Adds {bet.adds} to your part"
    if state.sk8:
        return "Your part is full"
    if state.street and state.spot.areas[bet.call.feature].touches:
        return f"Start a line to beat your {weakest}"
    if bet.odds.clean and (if_clean := added_to_part(state, seat, bet.points + CLEAN_BONUS)):
        return f"Adds {if_clean} if it is clean"
    return f"Does not beat your {weakest}"


def kept(state: Weekend, seat: int) -> str:
    """By rolling away."""
    if falls_short(state, seat):
        return "Adds nothing to your part"
    return f"Keep {state.line_points} · part +{added_to_part(state, seat, state.line_points)}"


def the_sums(state: Weekend, seat: int, call: Call) -> str:
    deal = terms(state, seat, call.feature, call.line)
    lines = [
        f"Points: {working(score(state, seat, call))}, and +{CLEAN_BONUS} if it needs no Reroll.",
        f"You throw {pool_of(state, seat, call.trick)} dice. A Reroll throws up to {working(deal.tech_lines)}.",
    ]
    if state.sk8 and is_hammer(state, call.trick):
        lines.append("A hammer: if the Legend misses it, they take two letters.")
    return "\n".join(lines)


def _named(state: Weekend, bet: Bet) -> str:
    return f"{bet.call.name} {on_feature(state.spot.feature(bet.call.feature).name)}"


def _price(state: Weekend, bet: Bet) -> str:
    price = price_link(state, bet)
    return (
        f"risks {price.at_stake} for {price.if_landed}, and lands {percent(price.chance)} of the time: "
        f"{price.expected:.1f} on average, against a sure {price.at_stake}."
    )


def advice(choice: CallChoice) -> str:
    """In a line, it prices the link that the skater has picked."""
    state = choice.state
    best = choice.best
    if not best:
        return "Roll away." if state.line else "Nothing here is worth a call."
    lands = percent(best.odds.land)
    if best.theirs is not None:
        return f"Set {_named(state, best)}. You land it {lands} of the time, the Legend {percent(best.theirs)}."
    if not state.line:
        why = "starts the best line" if state.street else "adds most to your part"
        return f"Try {_named(state, best)}. It lands {lands} of the time, and {why} for the GNAR at risk."
    link = choice.advised is not None
    verdict = f"Link {_named(state, best)}." if link else "Roll away."
    priced = choice.bet or best
    words = f"{verdict} {'It' if link and priced == best else 'The picked link'} {_price(state, priced)}"
    ahead = price_link(state, priced).expected > state.line_points
    if link and priced == best and not ahead:
        return f"{words} But only big lines stay in a part."
    return f"{words} But it gains your part too little for the risk." if ahead and not link else words
