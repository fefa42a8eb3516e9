"""The host comes to play S.K.8.: drawn by a spot's fame, or else at the last nightfall."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.gnar import GnarCause, change_gnar
from osrad_desktop.engine.osrad.legend import TONY, Legend
from osrad_desktop.engine.osrad.season.twists import lasts
from osrad_desktop.engine.osrad.sk8 import begin_sk8
from osrad_desktop.engine.osrad.state import DAYS, Consequence, Playing, Visit, Weekend
from osrad_desktop.engine.record import replace


@dataclass(frozen=True)
class HostCalledOut(Event):
    """The host had not come by the last nightfall."""

    legend: Legend
    spot: int


def host_is_away(state: Weekend) -> bool:
    """Tony comes only on day 3."""
    return state.outing is not None and state.outing.fixture.host.number == TONY and state.day < DAYS


def host_comes(play: Playing) -> None:
    """To a full Legend track. A host who has followed the skater brings their grudge."""
    state = play.state
    outing = state.season_try
    legendary = tuple(sorted({*outing.legendary, state.here.spot}))
    play.state = replace(state, follower=None, tony_marked=False).with_outing(host_met=True, legendary=legendary)
    begin_sk8(play, state.follower or outing.fixture.host)


def call_out_is_due(state: Weekend) -> bool:
    """Asked as the weekend ends."""
    return state.outing is not None and not state.outing.host_met and not host_is_away(state)


def call_out(play: Playing) -> None:
    """At the last spot, open or not."""
    state = play.state
    outing = state.season_try
    visit = state.visit or Visit(outing.spot, bruised=lasts(state, Consequence.BRUISED_EGO))
    play.state = replace(state, visit=visit, dusk=True, plan=None).with_outing(host_met=True)
    play.tell(HostCalledOut(outing.fixture.host, outing.spot))
    change_gnar(play, 0, state.skaters[0].full_gnar, GnarCause.CALL_OUT)
    begin_sk8(play, outing.fixture.host)
