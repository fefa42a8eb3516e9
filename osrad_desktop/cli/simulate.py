"""`osrad simulate`."""

import json
from argparse import Namespace
from contextlib import ExitStack
from random import Random
from typing import Any

from osrad_desktop.engine.osrad.attempt import Called
from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.sk8 import Sk8Began
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.starts import bot_weekend
from osrad_desktop.play.table import Table


def run(options: Namespace) -> int:
    dice, reports, store = Random(options.seed), [], None
    with ExitStack() as stack:
        if options.file:
            from osrad_desktop.store.store import Store

            store = Store(options.file)
            stack.callback(store.close)
        for number in range(1, options.weekends + 1):
            table = bot_weekend(options.players, store, dice)
            while table.state.prompt:
                play_step(table)
            report = _report(table.game.id or number, table)
            if options.json:
                reports.append(report)
            else:
                totals = ", ".join(f"{one['name']} ({one['species']}) {one['total']}" for one in report["skaters"])
                print(f"{report['id']}. {totals}. Last Part: {' and '.join(report['last_part'])}.")
    if options.json:
        print(json.dumps(reports))
    return 0


def _report(number: int, table: Table[Weekend]) -> dict[str, Any]:
    state, log = table.state, table.log
    return {
        "id": number,
        "days": state.day,
        "attempts": sum(isinstance(event, Called) and isinstance(event.rider, int) for event in log),
        "sk8_games": sum(isinstance(event, Sk8Began) for event in log),
        "last_part": [state.name_of(seat) for seat in last_part(state)],
        "skaters": [
            {
                "name": skater.name,
                "species": skater.species,
                "total": skater.total,
                "clips": [{"trick": clip.trick.name, "score": clip.points} for clip in skater.clips],
            }
            for skater in state.skaters
        ],
    }
