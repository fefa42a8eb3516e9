"""The shots of a turn: which one an event gets, and its scenery, which is painted while the player thinks."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from osrad_desktop.art.osrad.casting import colour_of, face_of
from osrad_desktop.art.osrad.show.camera import STEADY
from osrad_desktop.art.osrad.show.casting import course_of, crew_of, scene_of_attempt, scene_of_line
from osrad_desktop.art.osrad.show.scene import Friend, TrickScene
from osrad_desktop.art.osrad.show.scenery import Location
from osrad_desktop.art.osrad.show.shot import direct, set_building
from osrad_desktop.art.osrad.show.timing import Edit
from osrad_desktop.engine.osrad.attempt import Bailed, Landed
from osrad_desktop.engine.osrad.kudos import Celebrate
from osrad_desktop.engine.osrad.line import RolledAway
from osrad_desktop.engine.osrad.outlook import opening_odds
from osrad_desktop.engine.osrad.state import Rider, Weekend
from osrad_desktop.play.table import Table
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.osrad.narration import narration
from osrad_desktop.ui.osrad.turn.close_up import Shot, action_size
from osrad_desktop.ui.osrad.turn.stage import street_now
from osrad_desktop.ui.stream.studio import Studio


def live_scene(event: Landed | Bailed, state: Weekend) -> TrickScene:
    """`state` is the one just after the event, whose line does not have this trick yet."""
    line = state.line if isinstance(event.rider, int) else ()
    return scene_of_attempt(event, state, street_now(state, state.spots[event.spot], state.daylight), line)


def _opening_chance(state: Weekend) -> float:
    attempt = state.trying
    return opening_odds(replace(state, attempt=replace(attempt, rerolls=attempt.rerolls + attempt.spent))).land


def attempt_shot(event: Landed | Bailed, state: Weekend, table: Table[Weekend]) -> Shot:
    scene = live_scene(event, state)
    if not isinstance(event.rider, int):
        return Shot(direct(scene, Edit.SHORT))
    may_link = bool(table.state.line) and not isinstance(table.state.prompt, Celebrate)
    scene = scene._replace(told=narration(event, table), chance=_opening_chance(state))
    return Shot(direct(scene, Edit.HANGING if may_link and scene.landed else Edit.TRICK))


def roll_away_shot(event: RolledAway, state: Weekend) -> Shot:
    street = street_now(state, state.spots[event.spot], state.daylight)
    scene = scene_of_line(state, event.seat, event.spot, event.line, street)
    names = ", ".join(landing.trick.name for landing in event.line)
    scene = scene._replace(told=names, verdict="Rolled away", slate=state.spots[event.spot].name)
    return Shot(direct(scene, Edit.ROLL_AWAY))


def scenery_jobs(ui: Shell, state: Weekend, rider: Rider, feature: int) -> Iterator[Callable[[], object]]:
    features = [*(landing.feature for landing in state.line), feature]
    street = course_of(street_now(state, state.spot, state.daylight), features[-2:])
    location = Location(street, STEADY.tilts[1], STEADY.spans[1])
    skater = Friend(face_of(state, rider), colour_of(rider).name())
    studio = ui.findChild(Studio)
    stream = studio.screening if studio else None
    for size in (action_size(ui).toSizeF(), *(stream.picture.footage_sizes() if stream else ())):
        yield from set_building(location, skater, crew_of(state, rider), size.width(), size.height())
