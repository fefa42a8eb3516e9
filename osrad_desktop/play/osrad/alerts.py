"""The events of a weekend that a stream's scripts are told of."""

from collections.abc import Sequence

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.arrival import Arrived
from osrad_desktop.engine.osrad.attempt import Bailed, Called, Landed
from osrad_desktop.engine.osrad.clocks import KickedOut
from osrad_desktop.engine.osrad.kudos import Clipped
from osrad_desktop.engine.osrad.line import LineLost, RolledAway
from osrad_desktop.engine.osrad.rounds import DayBegan, NightFell
from osrad_desktop.engine.osrad.score import last_part_names
from osrad_desktop.engine.osrad.season.goals import GoalMet
from osrad_desktop.engine.osrad.sk8 import Ending, LetterTaken, Sk8Began, Sk8Ended
from osrad_desktop.engine.osrad.skater import Landing
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.osrad.weekend import LastPart
from osrad_desktop.play.alerts import Alert, place_of
from osrad_desktop.play.osrad import words
from osrad_desktop.play.osrad.broadcast import result_of
from osrad_desktop.play.osrad.stream_highlights import highlight_of

# An alert's place is counted in these. Table talk would not do, since it outlives an undo and so changes places.
_MILESTONES = (Called, Landed, Bailed, Arrived, LetterTaken)


def alert_of(event: Event, state: Weekend, log: Sequence[Event]) -> Alert | None:
    if not (told := _kind_and_facts(event, state)):
        return None
    kind, facts = told
    if isinstance(event, Landed | Bailed):
        text = result_of(event, state).sentence
    else:
        text = line.text if (line := words.line(event, state)) else ""
    alert = Alert(kind, text, facts, place_of(event, log, _MILESTONES), is_call=isinstance(event, Called))
    return alert._replace(highlight=highlight_of(alert))


def _line(skater: str, landings: tuple[Landing, ...]) -> dict[str, object]:
    tricks = [landing.trick.name for landing in landings]
    return {"skater": skater, "tricks": tricks, "points": sum(landing.score for landing in landings)}


def _kind_and_facts(event: Event, state: Weekend) -> tuple[str, dict[str, object]] | None:
    name = state.name_of
    match event:
        case Called(rider, spot, call):
            feature = state.spots[spot].feature(call.feature).name
            return "call", {"skater": name(rider), "trick": call.name, "feature": feature}
        case Landed(clean=clean):
            result = result_of(event, state)
            return "landing", {"skater": result.skater, "trick": result.trick, "points": result.points, "clean": clean}
        case Bailed():
            result = result_of(event, state)
            return result.outcome, {"skater": result.skater, "trick": result.trick}
        case RolledAway(seat, _, landings) if len(landings) > 1:
            return "line", _line(name(seat), landings)
        case LineLost(seat, landings):
            return "line_lost", _line(name(seat), landings)
        case Clipped(seat, _, clip):
            return "clip", {"skater": name(seat), "trick": clip.name, "points": clip.points}
        case Sk8Began(legend):
            return "sk8", {"legend": legend.name}
        case LetterTaken(rider, letters):
            return "letter", {"skater": name(rider), "letters": letters}
        case Sk8Ended(legend, ending):
            return "sk8_won" if ending is Ending.LEGEND_OUT else "sk8_lost", {"legend": legend.name}
        case GoalMet(_, goal):
            return "goal", {"goal": str(goal)}
        case Arrived(spot):
            return "spot", {"spot": state.spots[spot].name}
        case KickedOut(spot):
            return "kicked_out", {"spot": state.spots[spot].name}
        case DayBegan(day):
            return "day", {"day": day}
        case NightFell(day):
            return "night", {"day": day}
        case LastPart(_, total):
            return "last_part", {"winners": last_part_names(state), "points": total}
    return None
