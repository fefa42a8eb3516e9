"""`osrad simulate`."""

import json
import os
import signal
from argparse import Namespace
from collections.abc import Iterable
from contextlib import ExitStack, closing
from functools import partial
from random import Random
from typing import Any

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.attempt import Called
from osrad_desktop.engine.osrad.layout import format_layout
from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.sk8 import Sk8Began, Sk8Ended
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import RuleSet, Weekend
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.starts import bot_weekend
from osrad_desktop.play.saves import Saves
from osrad_desktop.play.table import Table

_WORTH_A_PROCESS = 3


def run(options: Namespace) -> int:
    seed = Random().getrandbits(64) if options.seed is None else options.seed
    play = partial(_play, options.players, RuleSet[options.rules.upper()], seed)
    numbers = range(1, options.weekends + 1)
    with ExitStack() as stack:
        reports: Iterable[dict[str, Any]]
        if options.file:
            from osrad_desktop.store.store import Store

            store = stack.enter_context(closing(Store(options.file)))
            reports = map(partial(play, saves=store), numbers)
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
        "last_part": [state.name_of(seat) for seat in last_part(state)],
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
