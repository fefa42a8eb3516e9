"""A weekend's story, in Markdown. It depends only on the game."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.season.fixture import Star
from osrad_desktop.engine.osrad.season.stars import stars
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.osrad.weekend import running_order
from osrad_desktop.engine.record import count
from osrad_desktop.export.osrad.recap import recap
from osrad_desktop.export.story import plain
from osrad_desktop.play.lines import Weight
from osrad_desktop.play.osrad.awards import every_award
from osrad_desktop.play.osrad.medals import medal_of
from osrad_desktop.play.osrad.rules import headline
from osrad_desktop.play.osrad.words import lines, spaced
from osrad_desktop.play.saves import WholeGame


def story(whole: WholeGame[Weekend]) -> str:
    return "\n\n".join(_blocks(whole.game.state, whole.log, whole.game.take_backs)) + "\n"


def _blocks(state: Weekend, log: Sequence[Event], take_backs: int) -> Iterator[str]:
    yield f"# {plain(state.video_name)}"
    yield plain(recap(state, log, take_backs))
    won = medal_of(state, take_backs)
    medal = f" {won} medal." if won else ""
    undone = f" With {count(take_backs, 'take-back')}." if take_backs else ""
    challenge = f" Challenge {state.challenge}." if state.challenge else ""
    occasion = "A game of S.K.8." if state.pickup else f"A weekend in Glimmerhold with {state.crew_name}."
    yield plain(f"{occasion} {headline(state)[1]}.{medal}{undone}{challenge}")
    yield "## The crew"
    yield "\n".join(
        "- "
        + plain(f"{who.name}: {who.species}, {who.stance}, {who.style}, {who.steez}.")
        + f" FLIP {who.flip}, GRIND {who.grind}, TECH {who.tech}."
        for who in (skater.profile for skater in state.skaters)
    )
    yield from _days(state, log)
    if not state.pickup:
        yield from _ending(state, log)
    yield "---\n\nPlayed on OSRad Desktop, an unofficial table for OSRad (Old School Radical) v1.0."


def _ending(state: Weekend, log: Sequence[Event]) -> Iterator[str]:
    yield "## The parts"
    for seat in running_order(state):
        yield from _part(state, seat)
    if state.outing:
        yield from _season(state)
    if not state.prompt:
        yield "## The awards"
        awards = every_award(state, log)
        yield "\n".join(f"- **{one.title}**: " + plain(f"{state.name_of(one.seat)}. {one.why}") for one in awards)


def _days(state: Weekend, log: Sequence[Event]) -> Iterator[str]:
    """A paragraph for each run of lines about one rider."""
    told = [said for said in lines(log, state) if said.weight is not Weight.DETAIL]
    if told and told[0].weight is not Weight.HEADING:
        yield "## The game" if state.pickup else "## Before the first day"
    for (heading, rider), run in groupby(told, lambda said: (said.weight is Weight.HEADING, said.rider)):
        if heading:
            yield from (f"## {plain(said.text)}" if rider is None else f"**{plain(said.text)}**" for said in run)
        else:
            yield plain(" ".join(said.text for said in run))


def _part(state: Weekend, seat: int) -> Iterator[str]:
    skater = state.skaters[seat]
    yield "### " + plain(f"{skater.name}: {count(skater.total, 'point')}")
    if skater.commentary:
        yield f"> {plain(skater.commentary)}"
    yield _clips(state, skater.clips)


def _season(state: Weekend) -> Iterator[str]:
    outing = state.season_try
    yield "### " + plain(f"{outing.fixture.host.name}, the host: {count(outing.host_total, 'point')}")
    yield _clips(state, outing.host_clips)
    yield "## The stars"
    won = stars(state)
    asked = (Star.SK8, Star.LAST_PART, *outing.fixture.goals)
    yield "\n".join(
        f"- {plain(words)}: {'won' if star in won else 'not won'}." for star, words in zip(Star, asked, strict=True)
    )


def _clips(state: Weekend, clips: Sequence[Clip]) -> str:
    rows = ["| Trick | Dice | Where | Points | Caption |", "|---|---|---|---|---|"]
    for clip in clips:
        spot = state.spots[clip.spot]
        features = " to ".join(spot.feature(landing.feature).name for landing in clip.landings)
        dice = ", ".join(spaced(landing.dice) for landing in clip.landings)
        cells = clip.name, dice, f"{features}, {spot.name}, day {clip.day}", str(clip.points), clip.note
        rows.append(f"| {' | '.join(map(plain, cells))} |")
    return "\n".join(rows) if clips else "No clips."
