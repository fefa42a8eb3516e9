"""Calling a trick: what may be called, and on what terms."""

from typing import NamedTuple

from osrad_desktop.engine.osrad.book import BASIC_TRICKS, OLLIE, Trick, sentence, why_not_trick
from osrad_desktop.engine.osrad.features import Feature
from osrad_desktop.engine.osrad.freestyle import spelling
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.odds import Odds, odds
from osrad_desktop.engine.osrad.score import is_plain_ollie
from osrad_desktop.engine.osrad.skater import Species
from osrad_desktop.engine.osrad.state import Call, Consequence, Reason, Rider, Weekend

REROLLS = 2
# Under Street rules. With two, nearly every link is worth taking, and a weekend for four runs long.
LINK_REROLLS = 1
KNOWN_SPOT = 5


class Terms(NamedTuple):
    """What a rider gets, and pays, for an attempt on one feature."""

    tech_lines: tuple[Reason, ...]
    rerolls: int
    fee: int
    lock_in: bool
    lucky: bool

    @property
    def tech_owed(self) -> int:
        return max(0, -sum(line.amount for line in self.tech_lines))

    @property
    def tech(self) -> int:
        return max(0, sum(line.amount for line in self.tech_lines))

    def odds(self, sequence: tuple[int, ...], pool: int) -> Odds:
        return odds(sequence, pool, self.tech, self.rerolls, lock_in=self.lock_in, lucky=self.lucky)

    def trick_odds(self, state: Weekend, rider: Rider, trick: Trick, freestyle: bool = False) -> Odds:
        pool = pool_of(state, rider, trick)
        if freestyle:
            return spelling(state, trick, pool, self.tech).odds(self.rerolls, self.lock_in, self.lucky)
        return self.odds(state.book.sequence(trick), pool)


def has_lucky(state: Weekend, rider: Rider) -> bool:
    if isinstance(rider, Legend):
        return False
    skater = state.skaters[rider]
    return skater.species is Species.HALFLING and not (state.visit and state.visit.spot in skater.lucky_at)


def _bruised_ego(state: Weekend, cost: int) -> int:
    return 2 * cost if state.visit and state.visit.bruised else cost


def fee_of(state: Weekend, feature: Feature) -> int:
    return _bruised_ego(state, int(feature.gnarly))


def penalty_of(state: Weekend, feature: Feature) -> int:
    return _bruised_ego(state, feature.technical)


def elven_grace(species: Species, penalty: int) -> int:
    """How much of a TECH penalty is given back."""
    return int(penalty > 0 and species is Species.ELF)


def terms(state: Weekend, rider: Rider, feature_index: int, line: bool = False) -> Terms:
    visit = state.here
    feature = state.spot.feature(feature_index)
    penalty = penalty_of(state, feature)
    tech = [Reason(state.stats_of(rider)[2], "TECH"), Reason(-penalty, "Technical")]
    if isinstance(rider, Legend):
        return Terms(tuple(part for part in tech if part.amount), REROLLS, 0, False, False)
    skater = state.skaters[rider]
    tech += [
        Reason(elven_grace(skater.species, penalty), "Elven Grace"),
        Reason(int(Consequence.HYPED in state.today), "Hyped"),
        Reason(int(visit.opening_fame == KNOWN_SPOT and rider not in visit.warmed_up), "known spot"),
    ]
    most = LINK_REROLLS if state.street else REROLLS
    rerolls = min(most, skater.line + 1) if line and skater.line is not None else REROLLS
    tech_lines = tuple(part for part in tech if part.amount)
    return Terms(tech_lines, rerolls, fee_of(state, feature), skater.lock_in, has_lucky(state, rider))


def pool_of(state: Weekend, rider: Rider, trick: Trick) -> int:
    return trick.pool(*state.stats_of(rider)[:2])


def call_odds(state: Weekend, rider: Rider, call: Call) -> Odds:
    return terms(state, rider, call.feature, call.line).trick_odds(state, rider, call.trick, call.freestyle)


def is_freestyle(state: Weekend, trick: Trick) -> bool:
    """Whether calling this trick now calls only its kind."""
    return state.freestyle and OLLIE not in trick.parts


def why_not_fit(state: Weekend, rider: Rider, trick: Trick) -> str | None:
    return state.book.why_not_fit(trick, *state.stats_of(rider)[:2])


def why_not_name(state: Weekend, rider: Rider, trick: Trick) -> str | None:
    """Why a rider cannot call this trick now, on any feature."""
    if reason := why_not_trick(trick) or why_not_fit(state, rider, trick):
        return reason
    if isinstance(rider, int) and not state.house.advanced and not trick.basic:
        return f"Advanced tricks is off, so skaters call only tricks 1 to {BASIC_TRICKS}."
    if state.line and len(state.book.sequence(trick)) <= (last := len(state.line[-1].dice)):
        return f"A link must be longer than the last trick: {last + 1} dice or more."
    if not state.sk8:
        return None
    if trick in state.sk8.sets:
        return f"{sentence(trick.name)} has already been set in this game."
    legend_sets = isinstance(rider, Legend)
    if state.sk8.quick:
        if is_plain_ollie(state, trick):
            return "A set is never a plain Ollie."
        rival = state.sk8.next_up if legend_sets else state.sk8.legend
        return (
            f"{state.name_of(rival)} has too few dice for {trick.name}." if why_not_fit(state, rival, trick) else None
        )
    rivals = [other for other in state.sk8.still_in(rider) if isinstance(other, Legend) != legend_sets]
    if all(why_not_fit(state, rival, trick) for rival in rivals):
        return f"Nobody on the other side has the dice for {trick.name}."
    return None


def why_not_next_feature(state: Weekend, feature: int) -> str | None:
    """Why the line so far cannot run on to it."""
    if any(landing.feature == feature for landing in state.line):
        return "That feature is already in this line."
    if state.line and feature not in state.spot.areas[state.line[-1].feature].touches:
        return "A link goes on to a feature that touches the last one."
    return None


def why_not_feature(state: Weekend, rider: Rider, feature: int) -> str | None:
    if not 0 <= feature < len(state.spot.areas):
        return "This spot has no such feature."
    if reason := why_not_next_feature(state, feature):
        return reason
    fee = terms(state, rider, feature).fee
    if isinstance(rider, int) and fee > (gnar := state.skaters[rider].gnar):
        return f"{state.spot.feature(feature).name} costs {fee} GNAR, and {state.name_of(rider)} has {gnar}."
    return None


def why_not_line(state: Weekend, seat: int) -> str | None:
    if state.sk8:
        return "There are no lines in S.K.8."
    if state.street:
        return None if state.line else "Under Street rules, a line is the tricks of one turn."
    return "A line follows straight on from a landed trick." if state.skaters[seat].line is None else None


def why_not_call(state: Weekend, seat: int, call: Call) -> str | None:
    if call.freestyle != is_freestyle(state, call.trick):
        return "That is not a Freestyle call." if call.freestyle else "In Freestyle, the call names only the kind."
    if state.line and not call.line:
        return "A link is part of the line."
    return (
        why_not_name(state, seat, call.trick)
        or why_not_feature(state, seat, call.feature)
        or (why_not_line(state, seat) if call.line else None)
    )
