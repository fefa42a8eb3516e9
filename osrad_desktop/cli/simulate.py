"""`osrad simulate`."""

import json
import os
import signal
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.attempt import Called
from osrad_desktop.engine.osrad.layout import format_layout
from osrad_desktop.engine.osrad.score import last_part_names
from osrad_desktop.engine.osrad.season.stars import stars
from osrad_desktop.engine.osrad.sk8 import Sk8Began, Sk8Ended
from osrad_desktop.engine.osrad.skater import MAX_CREW, Clip
from osrad_desktop.engine.osrad.state import RuleSet, Weekend
from osrad_desktop.engine.record import Malformed, count
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.bot_season import play_season
from osrad_desktop.play.osrad.crew import roll_skater
from osrad_desktop.play.osrad.season import new_season
from osrad_desktop.play.osrad.starts import bot_weekend
from osrad_desktop.play.saves import Saves
from osrad_desktop.play.table import Table

if TYPE_CHECKING:
    from osrad_desktop.store.store import Store

_WORTH_A_PROCESS = 3


def run(options: Namespace) -> int:
    seed = Random().getrandbits(64) if options.seed is None else options.seed
    if options.season:
        return _run_season(options, Random(seed))
    play = partial(_play, options.players or MAX_CREW, RuleSet[(options.rules or "book").upper()], seed)
    numbers = range(1, options.weekends + 1)
    with ExitStack() as stack:
        reports: Iterable[dict[str, Any]]
        if options.file:
            store = _open(stack, options.file)
            reports = _digested(store, map(partial(play, saves=store), numbers))
        elif (workers := min(os.cpu_count() or 1, options.weekends // _WORTH_A_PROCESS)) > 1:
            from multiprocessing import Pool

            # Ctrl+C is for this process to answer, and leaving the pool ends its workers.
            pool = stack.enter_context(Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)))
            reports = pool.imap(play, numbers)
        else:
            reports = map(play, numbers)
        if options.json:
            print(json.dumps(list(reports)))
            return 0
        for report in reports:
            totals = ", ".join(f"{one['name']} ({one['species']}) {one['total']}" for one in report["skaters"])
            print(f"{report['id']}. {totals}. Last Part: {' and '.join(report['last_part'])}.")
    return 0


def _open(stack: ExitStack, file: Path) -> "Store":
    from osrad_desktop.store.store import Store

    return stack.enter_context(closing(Store(file)))


def _digested(store: "Store | None", reports: Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """After each weekend, so that a long run which is cut short has left its digests."""
    for report in reports:
        if store:
            from osrad_desktop.store.digests import leave_digests

            leave_digests(store)
        yield report


def _run_season(options: Namespace, dice: Random) -> int:
    if options.players not in (None, 1) or options.rules == "book" or options.weekends != 1:
        raise Malformed("--season is one skater's, under Street rules: leave out --players, --rules and --weekends")
    season = new_season(roll_skater(dice), dice)
    with ExitStack() as stack:
        store = _open(stack, options.file) if options.file else None
        if store:
            from osrad_desktop.store import seasons

            seasons.add(store, season)
        tries = enumerate(play_season(season, store, dice), 1)
        reports = _digested(store, (_season_report(table.game.id or number, table) for number, table in tries))
        if options.json:
            print(json.dumps(list(reports)))
            return 0
        for report in reports:
            print(_season_line(report))
    return 0


def _season_line(report: dict[str, Any]) -> str:
    (skater,) = report["skaters"]
    parts = f"{skater['name']} ({skater['species']}) {skater['total']}, {report['host']} {report['host_total']}"
    met = "; ".join(goal["goal"] for goal in report["goals"] if goal["met"]) or "none"
    won = f"S.K.8. {'won' if report['sk8_won'] else 'not won'}. Goals met: {met}"
    return f"{report['id']}. Weekend {report['weekend']}, {count(report['stars'], 'star')}. {parts}. {won}."


def _season_report(number: int, table: Table[Weekend]) -> dict[str, Any]:
    outing = table.state.season_try
    fixture = outing.fixture
    return _report(number, table) | {
        "weekend": fixture.number,
        "host": fixture.host.name,
        "host_total": outing.host_total,
        "twist": fixture.twist,
        "stars": len(stars(table.state)),
        "goals": [{"goal": goal, "met": one.met} for goal, one in zip(fixture.goals, outing.progress, strict=True)],
    }


def _play(players: int, rule_set: RuleSet, seed: int, number: int, saves: Saves | None = None) -> dict[str, Any]:
    """Each weekend has dice of its own, so that they can be played side by side. The first is the demo's."""
    table = bot_weekend(players, saves, Random(seed if number == 1 else f"{seed}/{number}"), rule_set)
    while table.state.prompt:
        play_step(table)
    return _report(table.game.id or number, table)


def _sk8_attempts(log: Iterable[Event]) -> int:
    attempts = 0
    playing = False
    for event in log:
        if isinstance(event, Sk8Began | Sk8Ended):
            playing = isinstance(event, Sk8Began)
        elif playing and isinstance(event, Called):
            attempts += 1
    return attempts


def _clip(state: Weekend, clip: Clip) -> dict[str, Any]:
    spot = state.spots[clip.spot]
    tricks = [
        {"trick": one.trick.name, "sequence": one.dice, "score": one.score, "feature": one.feature}
        for one in clip.landings
    ]
    return {"trick": clip.name, "score": clip.points, "tricks": tricks, "layout": format_layout(spot.faces, spot.cells)}


def _report(number: int, table: Table[Weekend]) -> dict[str, Any]:
    state = table.state
    log = table.log
    return {
        "id": number,
        "rules": state.rule_set.name.lower(),
        "days": state.day,
        "attempts": sum(isinstance(event, Called) and isinstance(event.rider, int) for event in log),
        "all_attempts": sum(isinstance(event, Called) for event in log),
        "sk8_attempts": _sk8_attempts(log),
        "sk8_games": sum(isinstance(event, Sk8Began) for event in log),
        "sk8_won": sum(isinstance(event, Sk8Ended) and event.won for event in log),
        "last_part": last_part_names(state),
        "skaters": [
            {
                "name": skater.name,
                "species": skater.species,
                "total": skater.total,
                "clips": [_clip(state, clip) for clip in skater.clips],
            }
            for skater in state.skaters
        ],
    }
