"""A weekend in a paragraph that could be posted. It is plain text, and the same game always gives the same words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.attempt import Bailed, Landed
from osrad_desktop.engine.osrad.consequences import ClipDocked
from osrad_desktop.engine.osrad.kudos import Clipped
from osrad_desktop.engine.osrad.last_word import ClipRemoved
from osrad_desktop.engine.osrad.season.fixture import Star
from osrad_desktop.engine.osrad.season.stars import stars
from osrad_desktop.engine.osrad.sk8 import Ending, Sk8Ended
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import DAYS, Weekend
from osrad_desktop.engine.osrad.weekend import ShowPart
from osrad_desktop.engine.record import count, listed
from osrad_desktop.play.direction import in_order
from osrad_desktop.play.osrad.awards import contests
from osrad_desktop.play.osrad.medals import medal_of
from osrad_desktop.play.osrad.review import goes, moments, timeline

# Words. A recap that is already this long does without its tally of tricks.
_FULL = 112


def recap(state: Weekend, log: Sequence[Event], take_backs: int = 0) -> str:
    teller = _Teller(state, log)
    words = " ".join(teller.pickup() if state.pickup else teller.weekend(take_backs))
    if len(words.split()) < _FULL and not state.pickup:
        words = " ".join((words, *teller.tally()))
    return in_order(words)


def _tricks(clip: Clip) -> str:
    return " into ".join(landing.trick.name for landing in clip.landings)


def _leaders(totals: dict[int, int]) -> list[int]:
    return [seat for seat, total in totals.items() if total == max(totals.values())]


class _Teller:
    def __init__(self, state: Weekend, log: Sequence[Event]) -> None:
        self.state = state
        self.log = log
        self.over = not state.prompt or isinstance(state.prompt, ShowPart)
        self.totals = {seat: skater.total for seat, skater in enumerate(state.skaters)}
        self._chance = Random(f"{state.crew_name} {state.video_name} {self.totals} {len(state.spots)}")

    def _any(self, *wordings: str) -> str:
        return self._chance.choice(wordings)

    def weekend(self, take_backs: int) -> Iterator[str]:
        state = self.state
        yield self._opening()
        if state.outing:
            yield from self._against_the_host()
        elif not any(self.totals.values()):
            yield "Not one point made it onto film." if self.over else "Nothing is on film yet."
        elif len(state.skaters) == 1:
            medal = medal_of(state, take_backs) if self.over else None
            part = f"{state.name_of(0)} {'finished on' if self.over else 'has'} {count(self.totals[0], 'point')}"
            yield f"{part}, good for a {medal} medal." if medal else f"{part}."
        else:
            yield self._standing()
        yield from self._turning_point() if len(state.skaters) > 1 else self._best_day()
        yield from self._best_clip()
        yield from self._worst_slam()
        yield from self._legends()

    def _opening(self) -> str:
        state = self.state
        crew = state.crew_name
        video = f"“{state.video_name}”"
        if not self.over:
            when = f"day {state.day} of {DAYS}" if state.day else "still scouting for spots"
            return f"The story so far of {video}, by {crew}: {when}."
        return self._any(
            f"{crew} went into Glimmerhold with a camera, and came out with {video}.",
            f"{video} is in the can: one weekend in Glimmerhold with {crew}.",
            f"New from {crew}, and filmed on the streets of Glimmerhold: {video}.",
            f"That is a wrap on {video}, the latest video from {crew}.",
        )

    def _standing(self) -> str:
        leaders = _leaders(self.totals)
        names = listed([*map(self.state.name_of, leaders)])
        best = self.totals[leaders[0]]
        points = count(best, "point")
        if len(leaders) > 1:
            shared = self._any(f"Nothing could split {names}, who share", f"It ended in a dead heat: {names} share")
            return f"{shared} Last Part on {points} each." if self.over else f"{names} are level on {points}."
        chasers = _leaders({seat: total for seat, total in self.totals.items() if seat not in leaders})
        behind = listed([*map(self.state.name_of, chasers)])
        margin = best - self.totals[chasers[0]]
        if not self.over:
            return f"{names} leads on {points}, {margin} ahead of {behind}."
        if margin <= 2:
            verb = self._any("pinched", "scraped home with")
            return f"{names} {verb} Last Part on {points}, just {margin} ahead of {behind}."
        verb = self._any("ran away with", "walked off with") if margin >= best / 4 else self._any("took", "earned")
        return f"{names} {verb} Last Part on {points}, {margin} clear of {behind}."

    def _against_the_host(self) -> Iterator[str]:
        outing = self.state.season_try
        ours = self.state.name_of(0)
        host = outing.fixture.host.name
        lead = self.totals[0] - outing.host_total
        ahead, behind = (ours, host) if lead > 0 else (host, ours)
        score = f"{max(self.totals[0], outing.host_total)} to {min(self.totals[0], outing.host_total)}"
        if not lead:
            standing = f"{ours} and {host} {'share Last Part' if self.over else 'are level'}, {score}"
        else:
            standing = f"{ahead} {'beat' if self.over else 'leads'} {behind} by {abs(lead)}, {score}"
            standing += ", for Last Part" if self.over else ""
        yield f"In weekend {outing.fixture.number} of the season, {standing}."
        if self.over:
            yield f"{ours} leaves with {len(stars(self.state))} of the {len(Star)} stars."

    def _turning_point(self) -> Iterator[str]:
        """The last time that the lead changed hands."""
        state = self.state
        causes = [event for event in self.log if isinstance(event, Clipped | ClipDocked | ClipRemoved)]
        totals = dict.fromkeys(self.totals, 0)
        turn = None
        for change, cause in zip(timeline(self.log).changes, causes, strict=True):
            before = _leaders(totals)
            totals[change.seat] = change.total
            if _leaders(totals) != before:
                turn = change.day, cause
        # A part that was corrected by hand has a history that the log does not tell.
        if not turn or totals != self.totals or not any(totals.values()):
            return
        day, cause = turn
        name = state.name_of(cause.seat)
        when = self._any(f"It turned on day {day}, when", f"The turning point came on day {day}, when")
        if not isinstance(cause, Clipped):
            loss = "points from" if isinstance(cause, ClipDocked) else "a clip of"
            yield f"{when} {name} lost {loss} {_tricks(cause.clip)}."
        elif cause is causes[0]:
            yield f"{name} filmed the first clip, and has not been caught since."
        elif cause.seat in (leaders := _leaders(totals)):
            effect = "drew level" if len(leaders) > 1 else "went ahead for good" if self.over else "went ahead"
            yield f"{when} {name} {effect} with {_tricks(cause.clip)} at {state.spots[cause.clip.spot].name}."

    def _best_day(self) -> Iterator[str]:
        days: Counter[int] = Counter()
        for clip in self.state.skaters[0].clips:
            days[clip.day] += clip.points
        if len(days) > 1 and (ranked := days.most_common(2))[0][1] > ranked[1][1]:
            day, points = ranked[0]
            yield self._any(
                f"Day {day} made the part, with {count(points, 'point')} of it.",
                f"It came together on day {day}, which put {count(points, 'point')} in the part.",
            )

    def _best_clip(self) -> Iterator[str]:
        filmed = [(skater.name, clip) for skater in self.state.skaters for clip in skater.clips]
        if not filmed:
            return
        name, clip = max(filmed, key=lambda one: (bool(one[1].links), one[1].points))
        kind = "line" if clip.links else "trick"
        what = f"{_tricks(clip)} at {self.state.spots[clip.spot].name}, for {count(clip.points, 'point')}"
        yield self._any(
            f"The best {kind} on film belongs to {name}: {what}.",
            f"Rewind for the best {kind} in the video, from {name}: {what}.",
            f"No {kind} on film tops this from {name}: {what}.",
        )

    def _slams(self) -> list[Bailed]:
        """Each skater's hardest, with the hardest of all first."""
        nominees = sorted(contests(self.state, self.log)[0].nominees, key=lambda one: one.merit, reverse=True)
        return [one.slam.ending for one in nominees if one.slam and isinstance(one.slam.ending, Bailed)]

    def _worst_slam(self) -> Iterator[str]:
        for slam in self._slams()[:1]:
            name = self.state.name_of(slam.rider)
            feature = self.state.spots[slam.spot].feature(slam.call.feature).name
            how = f"{slam.call.trick.name} on the {feature}, with {count(slam.ones, 'die', 'dice')} showing 1"
            yield self._any(
                f"{name} took the worst Slam, trying {how}.",
                f"Spare a thought for {name}, and the worst Slam of all: {how}.",
                f"Nobody hit the ground harder than {name}: {how}.",
            )

    def _legends(self) -> Iterator[str]:
        state = self.state
        games = [event for event in self.log if isinstance(event, Sk8Ended)]
        us = state.name_of(0) if len(state.skaters) == 1 else "the crew"
        if len(games) == 1:
            legend = games[0].legend.name
            came = self._any(f"{legend} came looking for a game of S.K.8.", f"{legend} called {us} out at S.K.8.")
            yield {
                Ending.LEGEND_OUT: f"{came}, and {self._any('went home beaten', 'lived to regret it')}.",
                Ending.CREW_OUT: f"{came}, and {self._any('won it', 'handed out a lesson')}.",
                Ending.CONCEDED: f"{came}, and {us} conceded.",
                Ending.STALLED: f"{came}, and the game stalled.",
            }[games[0].ending]
        elif games:
            beaten = [*dict.fromkeys(game.legend.name for game in games if game.won)]
            others = [*dict.fromkeys(game.legend.name for game in games if not game.won)]
            results = [f"{verb} {listed(names)}" for verb, names in (("beat", beaten), ("fell to", others)) if names]
            yield f"In {len(games)} games of S.K.8., {us} {', but '.join(results)}."
        if state.sk8 and state.sk8.won is None:
            yield f"A game of S.K.8. with {state.sk8.legend.name} is still on."
        elif self.over and not games:
            yield self._any("No Legend came out to play.", "The Legends stayed at home.")

    def pickup(self) -> Iterator[str]:
        state = self.state
        assert state.pickup
        name = state.name_of(0)
        legend = state.pickup.name
        yield f"{name} called out {legend} for a game of S.K.8. at {state.spots[0].name}."
        if not state.sk8:
            return
        theirs, ours = (one.letters for one in state.sk8.order)
        letters = f"Letters: {name} {ours}, {legend} {theirs}."
        ended = next((event for event in self.log if isinstance(event, Sk8Ended)), None)
        if not ended:
            yield f"It is still on. {letters}"
        elif ended.ending is Ending.CONCEDED:
            yield f"It was conceded. {letters}"
        else:
            yield f"{name if ended.won else legend} {self._any('won it', 'took it')}. {letters}"
        attempts = moments(self.log)
        if (
            ended
            and ended.ending is not Ending.CONCEDED
            and attempts
            and isinstance(last := attempts[-1].ending, Bailed)
        ):
            yield f"The last attempt was {last.call.trick.name}, and {state.name_of(last.rider)} missed it."
        if landed := [one for one in attempts if isinstance(one.ending, Landed)]:
            best = max(landed, key=lambda one: len(one.called.sequence)).ending
            yield f"Nothing bigger went down than {best.call.trick.name}, from {state.name_of(best.rider)}."
        yield from self._worst_slam()

    def tally(self) -> Iterator[str]:
        endings = [go.ending for go in goes(self.log)]
        if endings:
            landed = sum(isinstance(ending, Landed) for ending in endings)
            slams = sum(isinstance(ending, Bailed) and ending.ones > 0 for ending in endings)
            tried = count(len(endings), "attempt")
            yield f"{'In all' if self.over else 'So far'}: {tried}, {landed} landed, {count(slams, 'Slam')}."
