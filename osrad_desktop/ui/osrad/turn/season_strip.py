"""The foot of a season's weekend: the skater's part beside the host's, and the three goals."""

from collections.abc import Collection, Sequence
from functools import cache

from osrad_desktop.art.draw import TV_TEXT, text_width
from osrad_desktop.art.osrad.panels.season_strip import (
    Racer,
    paint_goal_card,
    paint_goal_tag,
    paint_racer,
    paint_wind_button,
    star_column,
)
from osrad_desktop.art.theme import Face
from osrad_desktop.engine.osrad.season.fixture import Outing
from osrad_desktop.engine.osrad.season.goal import Goal
from osrad_desktop.engine.osrad.season.goals import target
from osrad_desktop.engine.osrad.state import CLIP_SLOTS, Rider, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.card_words import stats_line
from osrad_desktop.play.osrad.goal_words import standing, tip
from osrad_desktop.play.osrad.medals import NextMedal
from osrad_desktop.play.osrad.standing import about_skater, who_leads
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import Sheet
from osrad_desktop.ui.osrad.turn.crew_strip import badge_of, spoken_badge
from osrad_desktop.ui.osrad.turn.stage import CREW

_, _TOP, _, _HEIGHT = CREW
_GAP = 8
_TAG = 240
_WIND: Rect = (24, _TOP, 118, _HEIGHT)
_SKATER: Rect = (24, _TOP, 494, _HEIGHT)
_SKATER_BESIDE_WIND: Rect = (146, _TOP, 372, _HEIGHT)
HOST: Rect = (526, _TOP, 304, _HEIGHT)
_GOALS: Rect = (846, _TOP, 1050, _HEIGHT)


@cache
def goal_places(goals: tuple[Goal, ...]) -> list[Rect]:
    """Each has what its words need on two lines, and an equal share of the rest."""
    x, y, width, height = _GOALS
    needs = [star_column(_tally(goal, target(goal))) + _two_lines(goal) for goal in goals]
    spare = (width - sum(needs) - _GAP * (len(goals) - 1)) / len(goals)
    places: list[Rect] = []
    for need in needs:
        places.append((x, y, need + spare, height))
        x += need + spare + _GAP
    return places


def _tally(goal: Goal, so_far: int) -> str:
    return f"{so_far}/{target(goal)}" if target(goal) > 1 else ""


def _two_lines(sentence: str) -> float:
    words = sentence.split()
    breaks = ((words[:at], words[at:]) for at in range(len(words)))
    return min(max(text_width(" ".join(line), Face.TEXT, TV_TEXT) for line in lines) for lines in breaks)


def season_strip(
    ui: Sheet, state: Weekend, up: Rider | None, wind: Command | None, medal: NextMedal | None, due: Collection[int]
) -> None:
    """The goals that are `due` have been met, but their stars are still on the way."""
    assert state.outing
    _skater(ui, state, state.outing, up == 0, wind, medal)
    _host(ui, state, state.outing, up is not None and up != 0)
    goals = state.outing.fixture.goals
    for index, (goal, rect) in enumerate(zip(goals, goal_places(goals), strict=True)):
        progress = state.outing.progress[index]
        tally = "" if progress.met else _tally(goal, progress.count)
        words = f"{goal}: not today" if progress.spoiled else goal
        says = f"{goal}: {standing(state, index)}"
        hint = f"{says}\n{tip(state, index)}".strip()
        ui.picture(rect, paint_goal_card, words, tally, progress.met and index not in due, says=says, hint=hint)


def goal_tag(ui: Sheet, on: Rect, goals: Sequence[Goal], *, above: bool = False) -> None:
    """Pinned to the edge of a card or a button that would meet these goals."""
    if goals:
        x, y, width, height = on
        tag = (x + (width - _TAG) / 2, y - 30 if above else y + height - 1, _TAG, 31)
        ui.picture(tag, paint_goal_tag, says=f"Would meet a goal: {', '.join(goals)}")


def _skater(ui: Sheet, state: Weekend, outing: Outing, up: bool, wind: Command | None, medal: NextMedal | None) -> None:
    skater = state.skaters[0]
    badge = badge_of(state, 0, up)._replace(total=skater.total)
    racer = Racer(badge, (skater.name, "You"), skater.total > outing.host_total)
    says = spoken_badge(badge)
    hint = f"{skater.name}\n{about_skater(state, 0)}"
    if medal:
        racer = racer._replace(medal=medal.medal, to_go=medal.words)
        says += f". {medal.words}"
    if wind:
        ui.press(_WIND, wind, paint_wind_button, badge.colour)
    ui.picture(_SKATER_BESIDE_WIND if wind else _SKATER, paint_racer, racer, says=says, hint=hint)


def _host(ui: Sheet, state: Weekend, outing: Outing, up: bool) -> None:
    host = state.sk8.legend if state.sk8 else outing.fixture.host
    clips = outing.host_clips
    badge = badge_of(state, host, up)._replace(total=outing.host_total, down="")
    racer = Racer(badge, ("Host",), outing.host_total > state.skaters[0].total, len(clips), CLIP_SLOTS)
    says = f"{spoken_badge(badge)}, {count(len(clips), 'clip')}. {who_leads(state)}"
    part = (f"{clip.points}: {clip.name}" for clip in clips)
    hint = "\n".join((host.name, stats_line(host), *part, who_leads(state)))
    ui.picture(HOST, paint_racer, racer, says=says, hint=hint)
