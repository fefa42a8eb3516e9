"""A bot: a sensible answer to every choice."""

from random import Random

from osrad_desktop.engine.flow import Answer, Beat, No, Throw, Yes
from osrad_desktop.engine.osrad import board, freestyle, outlook
from osrad_desktop.engine.osrad.arrange import Goal
from osrad_desktop.engine.osrad.arrival import (
    BuildAnother,
    ChooseSpot,
    GoTo,
    OfferLantern,
    vibe_on_return,
    why_not_build,
)
from osrad_desktop.engine.osrad.attempt import Aim, Arrange, Bail, Land, Lucky, Reroll, WorkPool, why_not_lucky
from osrad_desktop.engine.osrad.book import Approach
from osrad_desktop.engine.osrad.building import BuildSpot, Describe, DescribeSpot, Place, PutOnDeck
from osrad_desktop.engine.osrad.call import call_odds, is_freestyle, terms, why_not_line
from osrad_desktop.engine.osrad.calling import Calling, Pass, SendIt
from osrad_desktop.engine.osrad.challenge import Challenger, PickLegend
from osrad_desktop.engine.osrad.consequences import DockClip, PickClip
from osrad_desktop.engine.osrad.gnar import ShrugOff
from osrad_desktop.engine.osrad.kudos import Celebrate
from osrad_desktop.engine.osrad.layout import why_not_layout
from osrad_desktop.engine.osrad.rounds import BetweenRounds, MoveOn, why_not_move_on
from osrad_desktop.engine.osrad.score import CLEAN_BONUS, score
from osrad_desktop.engine.osrad.state import DAYS, Call, Vibe, Weekend
from osrad_desktop.engine.osrad.weekend import ShowPart, Talk
from osrad_desktop.play.osrad.suggest import arranged, best_claim, open_features, six_calls, weakest_clip
from osrad_desktop.play.table import Table


def play_step(table: Table[Weekend]) -> tuple[Beat[Weekend], ...]:
    """Answer whatever the table is waiting for."""
    if isinstance(table.state.prompt, Throw):
        return table.roll()
    return table.answer(decide(table.state, table.dice))


def decide(state: Weekend, whim: Random) -> Answer:
    match prompt := state.prompt:
        case WorkPool():
            return _work_pool(state)
        case Calling(seat):
            return _call(state, seat, whim)
        case Celebrate(seat):
            return best_claim(state, seat)
        case BetweenRounds():
            about_to_close = state.spot.kickout == 5 and state.spot.vibe is Vibe.ACTIVE_GUARDS
            restless = about_to_close or (state.spot.fame == 6 and whim.random() < 0.3)
            return MoveOn() if restless and not state.here.lamplight and not why_not_move_on(state) else Yes()
        case ChooseSpot():
            return _choose_spot(state, prompt)
        case BuildSpot() | DescribeSpot():
            return _build(state, whim)
        case ShrugOff(seat, damage):
            return Yes() if damage >= state.skaters[seat].gnar or state.daylight >= 3 else No()
        case OfferLantern():
            return Yes() if state.spot.kickout <= 1 or state.day == DAYS else No()
        case Challenger():
            return PickLegend()
        case DockClip(seat):
            return PickClip(weakest_clip(state, seat) or 0)
        case ShowPart():
            return Talk()
    # What is left is a Second Wind, or a set to answer.
    return Yes()


def _build(state: Weekend, whim: Random) -> Answer:
    draft = state.draft
    assert draft
    if isinstance(state.prompt, DescribeSpot):
        return Describe(draft.name)
    if not why_not_layout(draft.faces, draft.cells):
        return PutOnDeck()
    return Place(arranged(draft.faces, whim.choice((Goal.GNARLIEST, Goal.GNARLIEST, Goal.QUIETEST, Goal.MELLOW))))


def _choose_spot(state: Weekend, prompt: ChooseSpot) -> Answer:
    def trouble(index: int) -> int:
        spot = state.spots[index]
        vibe = vibe_on_return(state, spot)
        heat = {Vibe.ACTIVE_GUARDS: 4, Vibe.NO_TRESPASSING: 2}.get(vibe, 0) if vibe else 0
        return heat + (spot.kickout if spot.day == state.day else 0)

    best = min(prompt.open_spots(state), key=trouble)
    return BuildAnother() if trouble(best) > 2 and not why_not_build(state) else GoTo(best)


def _call(state: Weekend, seat: int, whim: Random) -> Answer:
    features = open_features(state, seat)
    whim.shuffle(features)
    unlike = {(state.spot.feature(index).gnarly, state.spot.feature(index).technical): index for index in features}
    lines = (False,) if why_not_line(state, seat) else (False, True)
    for approach in (whim.choices(list(Approach), (4, 1, 1))[0], *Approach):
        tricks = six_calls(state, seat, approach)
        places = [(feature, line) for feature in unlike.values() for line in lines]
        if calls := [Call(trick, *place, freestyle=is_freestyle(state, trick)) for trick in tricks for place in places]:
            return SendIt(max(calls, key=lambda call: _appeal(state, seat, call) * whim.uniform(0.7, 1.3)))
    return Pass()


def _appeal(state: Weekend, seat: int, call: Call) -> float:
    """What a call is likely to gain, shrunk by the share of the skater's GNAR that it puts at risk."""
    skater, chance = state.skaters[seat], call_odds(state, seat, call)
    at_risk = terms(state, seat, call.feature).fee + chance.slam * (1 + state.spot.feature(call.feature).gnarly)
    caution = max(0.05, 1 - 0.8 * at_risk / skater.gnar)
    if state.sk8:
        return chance.land * (1.01 - call_odds(state, state.sk8.legend, call).land) * caution
    points = sum(line.amount for line in score(state, seat, call))
    weakest = weakest_clip(state, seat)
    to_beat = skater.clips[weakest].points if weakest is not None and len(skater.clips) == state.clip_slots else 2
    gain, clean_gain = (max(0.3, total - to_beat) for total in (points, points + CLEAN_BONUS))
    return ((chance.land - chance.clean) * gain + chance.clean * clean_gain) * caution


def _work_pool(state: Weekend) -> Answer:
    attempt = state.trying
    if not why_not_lucky(state) and outlook.chances(state)[0] < outlook.opening_odds(state).land:
        return Lucky()
    if attempt.call.freestyle and not board.can_land(attempt) and outlook.landable(state):
        return Aim(freestyle.nearest(state))
    slots, dice = outlook.best_board(state)
    if (slots, dice) != (attempt.slots, attempt.marked):
        return Arrange(slots, dice)
    return Reroll(dice) if dice else Land() if board.can_land(attempt) else Bail()
