"""A bot: a sensible answer to every choice."""

from itertools import product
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
from osrad_desktop.engine.osrad.attempt import Aim, Arrange, Bail, Land, Lucky, Reroll, WorkPool
from osrad_desktop.engine.osrad.book import Approach
from osrad_desktop.engine.osrad.building import BuildSpot, Describe, DescribeSpot, Place, PutOnDeck
from osrad_desktop.engine.osrad.call import is_freestyle, why_not_line
from osrad_desktop.engine.osrad.calling import Calling, Pass, SendIt
from osrad_desktop.engine.osrad.challenge import Challenger, PickLegend
from osrad_desktop.engine.osrad.consequences import DockClip, PickClip
from osrad_desktop.engine.osrad.gnar import ShrugOff
from osrad_desktop.engine.osrad.kudos import Celebrate
from osrad_desktop.engine.osrad.layout import why_not_layout
from osrad_desktop.engine.osrad.rounds import BetweenRounds, MoveOn, why_not_move_on
from osrad_desktop.engine.osrad.skater import Temper
from osrad_desktop.engine.osrad.state import DAYS, FULL_CLOCK, Call, Vibe, Weekend
from osrad_desktop.engine.osrad.weekend import ShowPart, Talk
from osrad_desktop.play.osrad.coach import lucky_pays
from osrad_desktop.play.osrad.suggest import (
    arranged,
    best_claim,
    candidates,
    freestyle_calls,
    open_features,
    rated,
    weakest_clip,
)
from osrad_desktop.play.osrad.worth import Stakes
from osrad_desktop.play.table import Table

_WHIM = 0.2
_TASTES = {
    Temper.CAREFUL: (Goal.QUIETEST, Goal.MELLOW),
    Temper.BOLD: (Goal.GNARLIEST, Goal.GNARLIEST, Goal.QUIETEST),
    Temper.RECKLESS: (Goal.GNARLIEST,),
}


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
            about_to_close = state.spot.kickout == FULL_CLOCK - 1 and state.spot.vibe is Vibe.ACTIVE_GUARDS
            restless = about_to_close or (state.spot.fame == FULL_CLOCK and whim.random() < 0.3)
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
    return Place(arranged(draft.faces, whim.choice(_TASTES[state.skaters[whim.choice(state.active)].temper])))


def _choose_spot(state: Weekend, prompt: ChooseSpot) -> Answer:
    def trouble(index: int) -> int:
        spot = state.spots[index]
        vibe = vibe_on_return(state, spot)
        heat = {Vibe.ACTIVE_GUARDS: 4, Vibe.NO_TRESPASSING: 2}.get(vibe, 0) if vibe else 0
        return heat + (spot.kickout if spot.day == state.day else 0)

    best = min(prompt.open_spots(state), key=trouble)
    return BuildAnother() if trouble(best) > 2 and not why_not_build(state) else GoTo(best)


def _call(state: Weekend, seat: int, whim: Random) -> Answer:
    """The call with the most merit for the bot's temper, give or take a whim."""
    features = open_features(state, seat)
    whim.shuffle(features)
    unlike = {(state.spot.feature(index).gnarly, state.spot.feature(index).technical): index for index in features}
    lines = (False,) if why_not_line(state, seat) else (False, True)
    temper = state.skaters[seat].temper
    places = [Stakes(state, seat, feature, line, temper) for feature in unlike.values() for line in lines]
    for approach in (whim.choices(list(Approach), (4, 1, 1))[0], *Approach):
        if state.freestyle:
            tricks = freestyle_calls(state, seat, approach)
        else:
            tricks = [alike[0] for alike in candidates(state, seat, approach)]
        # A plain Ollie cannot fail, and nobody wants to watch one.
        tricks = [trick for trick in tricks if len(state.book.sequence(trick)) > 1] or tricks
        if calls := list(product(places, tricks)):
            place, trick = max(calls, key=lambda call: rated(*call).merit * (1 + _WHIM * whim.random()))
            return SendIt(Call(trick, place.feature, place.line, freestyle=is_freestyle(state, trick)))
    return Pass()


def _work_pool(state: Weekend) -> Answer:
    attempt = state.trying
    if lucky_pays(state):
        return Lucky()
    if attempt.call.freestyle and not board.can_land(attempt) and outlook.landable(state):
        return Aim(freestyle.nearest(state))
    slots, dice = outlook.best_board(state)
    if (slots, dice) != (attempt.slots, attempt.marked):
        return Arrange(slots, dice)
    return Reroll(dice) if dice else Land() if board.can_land(attempt) else Bail()
