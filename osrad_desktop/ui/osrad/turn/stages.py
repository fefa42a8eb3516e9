"""Which stage shows each prompt and event."""

from osrad_desktop.engine.flow import Event, Rolled
from osrad_desktop.engine.osrad import arrival, attempt, building, challenge, consequences, rounds, sk8
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.clocks import KickedOut
from osrad_desktop.engine.osrad.gnar import OfferSecondWind, ShrugOff
from osrad_desktop.engine.osrad.kudos import Celebrate
from osrad_desktop.engine.osrad.line import Linking
from osrad_desktop.engine.osrad.pickup import SquareUp
from osrad_desktop.engine.osrad.season.call_out import HostCalledOut
from osrad_desktop.engine.osrad.state import Purpose, Weekend
from osrad_desktop.engine.osrad.weekend import LastPart, ShowPart
from osrad_desktop.ui.osrad.ending.last_part import LastPartStage
from osrad_desktop.ui.osrad.ending.part import PartStage
from osrad_desktop.ui.osrad.sk8.call_out import CallOutStage
from osrad_desktop.ui.osrad.sk8.challenger import ChallengerStage
from osrad_desktop.ui.osrad.sk8.dock import DockStage
from osrad_desktop.ui.osrad.sk8.entrance import EntranceStage
from osrad_desktop.ui.osrad.sk8.exchange import ExchangeStage
from osrad_desktop.ui.osrad.sk8.matching import MatchStage
from osrad_desktop.ui.osrad.sk8.pickup_ends import PickupResultStage, SquareUpStage
from osrad_desktop.ui.osrad.sk8.result import ResultStage
from osrad_desktop.ui.osrad.sk8.setting import SetStage
from osrad_desktop.ui.osrad.turn.arrival import ArrivalStage
from osrad_desktop.ui.osrad.turn.attempt import AttemptStage
from osrad_desktop.ui.osrad.turn.builder import BuilderStage
from osrad_desktop.ui.osrad.turn.call import CallStage
from osrad_desktop.ui.osrad.turn.describe import DescribeStage
from osrad_desktop.ui.osrad.turn.kudos import KudosStage
from osrad_desktop.ui.osrad.turn.news import NewsStage
from osrad_desktop.ui.osrad.turn.night import NightStage
from osrad_desktop.ui.osrad.turn.offers import OfferStage
from osrad_desktop.ui.osrad.turn.spot_deck import DeckStage
from osrad_desktop.ui.osrad.turn.stage import Stage

# The stage for each prompt and event. An event that is not here plays on whichever stage is up.
_STAGES: dict[type[Stage], tuple[type, ...]] = {
    BuilderStage: (building.RollSpot, building.BuildSpot, building.SpotRolled),
    DescribeStage: (building.DescribeSpot,),
    DeckStage: (arrival.ChooseSpot,),
    ArrivalStage: (arrival.Arrived, arrival.VibeSet),
    CallStage: (Calling, Linking),
    AttemptStage: (attempt.Called, attempt.Thrown, attempt.ThrowPool, attempt.WorkPool),
    KudosStage: (Celebrate,),
    OfferStage: (ShrugOff, OfferSecondWind, arrival.OfferLantern, rounds.OfferLastTurn),
    ChallengerStage: (challenge.Challenger,),
    SquareUpStage: (SquareUp,),
    CallOutStage: (HostCalledOut,),
    EntranceStage: (sk8.Sk8Began,),
    MatchStage: (sk8.Match,),
    ExchangeStage: (sk8.LetterTaken, sk8.WentOut, sk8.SetGivenUp),
    ResultStage: (sk8.Sk8Ended, consequences.Befell),
    NewsStage: (KickedOut,),
    DockStage: (consequences.DockClip,),
    NightStage: (rounds.NightFell,),
    PartStage: (ShowPart,),
}
_STAGE_OF = {subject: stage for stage, subjects in _STAGES.items() for subject in subjects}
_STAGE_OF_ROLL: dict[str, type[Stage]] = {
    **dict.fromkeys((Purpose.VIBE, Purpose.FAME, Purpose.FAME_AGAIN), ArrivalStage),
    **dict.fromkeys((Purpose.LEGEND_KIND, Purpose.LEGEND_TRICK), ExchangeStage),
    Purpose.CHALLENGER: ChallengerStage,
    Purpose.CONSEQUENCE: ResultStage,
}


def _closing_stage(state: Weekend) -> type[Stage]:
    if state.outing:
        from osrad_desktop.ui.osrad.season.reckoning import ReckoningStage

        return ReckoningStage
    return PickupResultStage if state.pickup else LastPartStage


def stage_for(event: Event, state: Weekend) -> type[Stage] | None:
    if isinstance(event, LastPart):
        return _closing_stage(state)
    if isinstance(event, Rolled):
        return _STAGE_OF_ROLL.get(event.purpose, NewsStage)
    return _STAGE_OF.get(type(event))


def stage_asking(state: Weekend) -> type[Stage]:
    if not state.prompt:
        return _closing_stage(state)
    if state.sk8 and isinstance(state.prompt, Calling):
        return SetStage
    return _STAGE_OF.get(type(state.prompt), NewsStage)
