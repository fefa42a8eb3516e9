"""What the stream knows of the play: only what the main window has already shown."""

from typing import NamedTuple

from osrad_desktop.art.osrad.casting import run_of
from osrad_desktop.engine.osrad.attempt import Bailed, Landed
from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.state import DAYS, Rider, Spot, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.broadcast import Report, Result, result_of
from osrad_desktop.play.osrad.words import DUSKS, on_feature
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.ending.credits import LastPartStage, NightStage
from osrad_desktop.ui.osrad.ending.part import PartStage
from osrad_desktop.ui.osrad.turn.arrival import ArrivalStage
from osrad_desktop.ui.osrad.turn.attempt import AttemptStage
from osrad_desktop.ui.osrad.turn.builder import BuilderStage
from osrad_desktop.ui.osrad.turn.call import CallStage
from osrad_desktop.ui.osrad.turn.close_up import Shot
from osrad_desktop.ui.osrad.turn.describe import DescribeStage
from osrad_desktop.ui.osrad.turn.kudos import KudosStage
from osrad_desktop.ui.osrad.turn.news import NewsStage
from osrad_desktop.ui.osrad.turn.screen import PlayScreen
from osrad_desktop.ui.osrad.turn.spot_deck import DeckStage
from osrad_desktop.ui.osrad.turn.stage import Stage, street_now


class View(NamedTuple):
    report: Report
    stage: Stage
    # A name, a headline and an aside.
    lines: tuple[str, str, str]
    news: tuple[str, ...]


class Follower:
    """Looks at the main window, and remembers the last attempt's `result`, and a `shot` of it to replay."""

    def __init__(self) -> None:
        self.result: Result | None = None
        self.shot: Shot | None = None
        self._verdict: object = None

    def look(self, screen: Screen | None) -> View | None:
        self._note(screen.verdict if isinstance(screen, PlayScreen) else None)
        if not isinstance(screen, PlayScreen) or not (stage := screen.stage):
            return None
        state = screen.shown
        call = stage.state.trying.call if isinstance(stage, AttemptStage | KudosStage) else None
        spot = stage.state.draft if isinstance(stage, BuilderStage) else stage.spot()
        report = Report(state, stage.rider(), spot, call, self.result, isinstance(stage, LastPartStage))
        return View(report, stage, _lines(report, stage), tuple(line.text for line in screen.news))

    def _note(self, verdict: tuple[Landed | Bailed, Weekend] | None) -> None:
        if verdict is self._verdict:
            return
        self._verdict = verdict
        self.result = None
        self.shot = None
        if verdict:
            event, state = verdict
            self.result = result_of(event, state)
            street = street_now(state, state.spots[event.spot], state.daylight)
            slate = f"{self.result.skater}\n{self.result.trick}"
            self.shot = Shot(run_of(event, state), street, event.call.feature, slate)


def _name(state: Weekend, rider: Rider | None) -> str:
    return state.crew_name if rider is None else state.name_of(rider)


def _place(spot: Spot | None) -> str:
    return spot.name if spot else "Glimmerhold"


def _lines(report: Report, stage: Stage) -> tuple[str, str, str]:
    state, rider, spot, call, *_ = report
    name = _name(state, rider)
    place = _place(spot)
    if call:
        return name, call.name, on_feature(report.feature)
    match stage:
        case BuilderStage():
            return name, "Building a spot", spot.name if spot else "somewhere in Glimmerhold"
        case DescribeStage():
            return name, place, "a new spot on deck"
        case DeckStage():
            return name, "Where to?", f"{count(len(state.spots), 'spot')} on deck"
        case ArrivalStage():
            return name, "Between rounds" if stage.state.here.rounds else "Rolling up", f"at {place}"
        case CallStage():
            return name, "Sets the trick" if state.sk8 else "Is up", f"at {place}"
        case NewsStage() if stage.story.title:
            return name, stage.story.title.removeprefix(f"{name} "), f"at {place}"
        case NightStage():
            return name, f"Night falls on day {stage.night.day}", DUSKS[stage.night.dusk]
        case PartStage():
            return name, "The part", count(state.skaters[stage.seat].total, "point")
        case LastPartStage():
            return " & ".join(map(state.name_of, last_part(state))), "Last Part", f"“{state.video_name}”"
    return name, "S.K.8." if state.sk8 else f"Day {max(1, state.day)} of {DAYS}", f"at {place}"
