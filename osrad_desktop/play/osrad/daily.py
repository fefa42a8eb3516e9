"""The daily challenge: one city, one skater and one set of rules for everyone."""

from dataclasses import replace
from datetime import date
from uuid import uuid4

from osrad_desktop.engine.osrad.skater import BUILDS, Profile, Species, Stance, Steez, Style, spreads
from osrad_desktop.engine.osrad.state import RuleSet, Weekend
from osrad_desktop.engine.osrad.weekend import new_weekend
from osrad_desktop.play.osrad.challenge_code import code_for, picked_for, under
from osrad_desktop.play.osrad.daily_diary import Diary, Score, Try, day_words, ending
from osrad_desktop.play.osrad.medals import medal_of
from osrad_desktop.play.saves import SavedGame


def daily_code(day: date) -> str:
    return under(code_for(day), RuleSet.STREET)


def daily_skater(day: date) -> Profile:
    species = picked_for(day, "species", list(Species))
    skater = Profile(
        picked_for(day, "name", BUILDS[species].names),
        species,
        flip=1,
        grind=1,
        tech=1,
        stance=picked_for(day, "stance", list(Stance)),
        style=picked_for(day, "style", list(Style)),
        steez=picked_for(day, "steez", list(Steez)),
    )
    return picked_for(day, "stats", spreads(skater))


def daily_weekend(day: date, number: int) -> Weekend:
    """Any try but the first says so in its title."""
    video = day_words(day) if number == 1 else f"{day_words(day)}, try {number}"
    weekend = new_weekend("The Daily", video, [daily_skater(day)], rule_set=RuleSet.STREET)
    return replace(weekend, challenge=daily_code(day), daily=uuid4().hex)


def diary_lines(game: SavedGame[Weekend]) -> tuple[tuple[str, str], ...]:
    state = game.state
    if not state.daily or state.prompt:
        return ()
    skater = state.skaters[0]
    clips = tuple(clip.points for clip in skater.clips)
    return (ending(state.daily, Score(skater.total, medal_of(state, game.take_backs) or "", clips)),)


def share_text(diary: Diary, done: Try) -> str:
    """It names no spot, trick or Legend."""
    assert done.score
    streak = diary.run_up_to(done.day) if done.number == 1 else 0
    marks = (
        "First try" if done.number == 1 else f"Try {done.number}",
        "played late" if done.late else "",
        f"{streak}-day streak" if streak > 1 else "",
    )
    lines = (
        f"OSRad daily, {day_words(done.day)}",
        done.score.words,
        f"Clips: {' + '.join(map(str, done.score.clips))}" if done.score.clips else "",
        " · ".join(filter(None, marks)),
    )
    return "\n".join(filter(None, lines))
