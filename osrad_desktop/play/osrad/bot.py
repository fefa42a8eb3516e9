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
from osrad_desktop.engine.osrad.attempt import Aim, Arrange, Bail, Land, Lucky, Reroll, WorkPool
from osrad_desktop.engine.osrad.book import Approach
from osrad_desktop.engine.osrad.building import BuildSpot, Describe, DescribeSpot, Place, PutOnDeck
from osrad_desktop.engine.osrad.call import why_not_line
from osrad_desktop.engine.osrad.calling import Calling, Pass, SendIt
from osrad_desktop.engine.osrad.challenge import Challenger, PickLegend
from osrad_desktop.engine.osrad.consequences import DockClip, PickClip
from osrad_desktop.engine.osrad.gnar import ShrugOff
from osrad_desktop.engine.osrad.hype import GiveHype, hyped, why_not_hype
from osrad_desktop.engine.osrad.kudos import Celebrate
from osrad_desktop.engine.osrad.layout import why_not_layout
from osrad_desktop.engine.osrad.line import Linking, RollAway
from osrad_desktop.engine.osrad.moving_on import MoveOn, at_once, why_not_plan
from osrad_desktop.engine.osrad.rounds import OfferLastTurn
from osrad_desktop.engine.osrad.season.goal import Moment
from osrad_desktop.engine.osrad.skater import Temper
from osrad_desktop.engine.osrad.state import DAYS, FULL_CLOCK, Plan, Vibe, Weekend
from osrad_desktop.engine.osrad.weekend import ShowPart, Talk
from osrad_desktop.play.osrad.bets import Bookmaker, best_landing
from osrad_desktop.play.osrad.coach import lucky_pays
from osrad_desktop.play.osrad.goal_chase import Chase
from osrad_desktop.play.osrad.suggest import (
    arranged,
    best_claim,
    centred,
    open_features,
    weakest_clip,
)
from osrad_desktop.play.table import Table

_WHIM = 0.2
_WORTH_HYPE = 1.5
_TASTES = {
    Temper.CAREFUL: (Goal.QUIETEST, Goal.MELLOW),
    Temper.BOLD: (Goal.GNARLIEST, Goal.GNARLIEST, Goal.QUIETEST),
    Temper.RECKLESS: (Goal.GNARLIEST,),
}


def play_step(table: Table[Weekend]) -> tuple[Beat[Weekend], ...]:
    """Answer whatever the table is waiting for."""
    if isinstance(table.state.prompt, Throw):
        hype = _hype(table.state)
        return table.answer(hype) if hype else table.roll()
    return table.answer(decide(table.state, table.dice))


def decide(state: Weekend, whim: Random) -> Answer:
    match prompt := state.prompt:
        case WorkPool():
            return _work_pool(state)
        case Calling(seat):
            return MoveOn() if _restless(state, whim) else _call(state, seat, whim)
        case Celebrate(seat):
            claim = best_claim(state, seat)
            return chase.claim(claim) if (chase := Chase(state)) else claim
        case Linking(seat):
            return _link(state, seat)
        case ChooseSpot():
            return _choose_spot(state, prompt)
        case BuildSpot() | DescribeSpot():
            return _build(state, whim)
        case ShrugOff(seat, damage):
            return Yes() if damage >= state.skaters[seat].gnar or state.daylight >= 3 else No()
        case OfferLastTurn():
            return Yes() if state.day == DAYS or state.skaters[prompt.seat].gnar > 1 else No()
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


def _restless(state: Weekend, whim: Random) -> bool:
    """Bots take the crew elsewhere only when there is nobody else in it."""
    if why_not_plan(state) or not at_once(state, Plan.MOVE_ON) or state.here.lamplight:
        return False
    if state.people:
        return False
    if (chase := Chase(state)) and (wish := chase.wants_to_leave()) is not None:
        return wish
    about_to_close = state.spot.kickout == FULL_CLOCK - 1 and state.spot.vibe is Vibe.ACTIVE_GUARDS
    return about_to_close or (not state.street and state.spot.fame == FULL_CLOCK and whim.random() < 0.3)


def _hype(state: Weekend) -> GiveHype | None:
    """A bot gives it to another where it would save enough points."""
    friends = [seat for seat in state.active if state.skaters[seat].bot and not why_not_hype(state, seat)]
    rider = state.trying.rider if friends else None
    if not isinstance(rider, int) or not state.skaters[rider].bot:
        return None
    helps = outlook.opening_odds(hyped(state)).land - outlook.opening_odds(state).land
    at_stake = state.line_points + len(state.trying.sequence)
    return GiveHype(friends[0]) if helps * at_stake >= _WORTH_HYPE else None


def _link(state: Weekend, seat: int) -> Answer:
    bookmaker = Bookmaker(state, seat, state.skaters[seat].temper)
    bets = bookmaker.every_bet()
    forgone = 0.0
    if chase := Chase(state):
        bets = chase.bets(bookmaker, bets, open_features(state, seat))
        forgone = chase.gain(state, Moment.ROLL_AWAY)
    bet = max(bets, key=lambda bet: bet.merit, default=None)
    if bet and bookmaker.beats_rolling_away(bet._replace(merit=bet.merit - forgone)):
        return SendIt(bet.call)
    return RollAway()


def _build(state: Weekend, whim: Random) -> Answer:
    draft = state.draft
    assert draft
    if isinstance(state.prompt, DescribeSpot):
        return Describe(draft.name)
    if not why_not_layout(draft.faces, draft.cells):
        return PutOnDeck()
    if cells := Chase(state).layout():
        return Place(centred(cells))
    goal = whim.choice(_TASTES[state.skaters[whim.choice(state.active)].temper])
    return Place(arranged(draft.faces, Goal.LINES if state.street and goal is Goal.GNARLIEST else goal))


def _choose_spot(state: Weekend, prompt: ChooseSpot) -> Answer:
    def trouble(index: int) -> int:
        spot = state.spots[index]
        vibe = vibe_on_return(state, spot)
        heat = {Vibe.ACTIVE_GUARDS: 4, Vibe.NO_TRESPASSING: 2}.get(vibe, 0) if vibe else 0
        return heat + (spot.kickout if spot.day == state.day else 0)

    chase = Chase(state)
    best = min(prompt.open_spots(state), key=lambda index: (-chase.draw_of(index), trouble(index)))
    wants_another = not chase.draw_of(best) and (trouble(best) > 2 or chase.scouting)
    if wants_another and not why_not_build(state):
        return BuildAnother()
    unvisited = [index for index in prompt.open_spots(state) if not state.spots[index].day]
    return GoTo(unvisited[0] if chase.scouting and unvisited else best)


def _call(state: Weekend, seat: int, whim: Random) -> Answer:
    """The call with the most merit for the bot's temper, give or take a whim."""
    bookmaker = Bookmaker(state, seat, state.skaters[seat].temper)
    features = open_features(state, seat)
    whim.shuffle(features)
    if not state.street or state.sk8:
        # Where nothing is linked, features that score alike are alike.
        features = list(
            {(state.spot.feature(at).gnarly, state.spot.feature(at).technical): at for at in features}.values()
        )
    lines = (False,) if why_not_line(state, seat) else (False, True)
    for approach in (whim.choices(list(Approach), (4, 1, 1))[0], *Approach):
        if bets := [bet for at in features for line in lines for bet in bookmaker.bets(at, approach, line)]:
            if chase := Chase(state):
                bets = chase.bets(bookmaker, bets, features)
            return SendIt(max(bets, key=lambda bet: bet.merit + abs(bet.merit) * _WHIM * whim.random()).call)
    return Pass()


def _work_pool(state: Weekend) -> Answer:
    attempt = state.trying
    if lucky_pays(state):
        return Lucky()
    if not board.why_not_land(attempt) and not attempt.marked:
        return Land()
    if state.street and outlook.landable(state):
        assert isinstance(attempt.rider, int)
        trick = best_landing(state, state.skaters[attempt.rider].temper)
        return Aim(chase.landing(trick) if (chase := Chase(state)) else trick)
    if attempt.call.freestyle and not board.can_land(attempt) and outlook.landable(state):
        return Aim(freestyle.nearest(state))
    slots, dice = outlook.best_board(state)
    if (slots, dice, None) != (attempt.slots, attempt.marked, attempt.row):
        return Arrange(slots, dice)
    return Reroll(dice) if dice else Land() if board.can_land(attempt) else Bail()
