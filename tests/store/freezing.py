"""Freezes a release's save format: `python -m tests.store.freezing FOLDER`, run once, from the released commit.

It plays at random, and keeps the shortest game that stops at each prompt or holds each class and enum member.
"""

import io
import json
import lzma
import sys
import tarfile
from contextlib import closing
from dataclasses import fields, is_dataclass, replace
from datetime import date
from enum import Enum
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import NoneType, UnionType
from typing import get_args, get_origin, get_type_hints

from osrad_desktop.engine.flow import Answer, Faces, Throw
from osrad_desktop.engine.osrad.arrival import RollFame, RollVibe
from osrad_desktop.engine.osrad.building import RollSpot
from osrad_desktop.engine.osrad.challenge import RollChallenger
from osrad_desktop.engine.osrad.last_word import Correct, SetHouseRules, Tally
from osrad_desktop.engine.osrad.seats import Rename
from osrad_desktop.engine.osrad.state import HouseRules
from osrad_desktop.engine.ouroboros.moments import Attack, MoveTo, Retreat
from osrad_desktop.engine.ouroboros.sheet import Drop, Harm
from osrad_desktop.engine.ouroboros.testing import SetTerms
from osrad_desktop.engine.record import Refusal
from osrad_desktop.engine.referee import Note
from osrad_desktop.export.game_file import game_json
from osrad_desktop.play.osrad.bot import decide
from osrad_desktop.play.osrad.challenge_code import code_for, fated
from osrad_desktop.play.osrad.crew import roll_skater, roll_weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from osrad_desktop.store import codec, keepsakes
from osrad_desktop.store.store import Store
from osrad_desktop.ui.osrad.records.library import Library
from tests.engine.test_random_play import propose, random_book
from tests.refereed import refereed

HOUSES = {
    "default": HouseRules(),
    "basic": HouseRules(advanced=False),
    "freestyle": HouseRules(freestyle=True),
    "earn_it": HouseRules(earn_it=True),
    "quick_sk8": HouseRules(quick_sk8=True),
    "take_backs": HouseRules(take_backs=True),
}
SETTINGS = {
    "finish": "Obsidian",
    "pace": "Reduced motion",
    "volume": "30",
    "sound": "Muted",
    "size": "TV size",
    "coach": "Odds only",
    "lessons": "A feature,The spot,The throw",
    "trick_book": "Ours",
    "stream": "Off",
    "stream_layout": "Lower third",
    "stream_size": "Upright",
    "stream_background": "Magenta",
    "stream_replay": "Only on F9",
}
# Some are the labels of enums, which an upgrade must leave alone where they are a player's own words.
WORDS = ("Quiet", "Goblin", "Attack", "Light armour", "“Ünï” 🛹", "1d8+1", "2d6", "Friend")


def anything(kind, whim):
    """A random value of a type."""
    if get_origin(kind) is UnionType:
        return anything(whim.choice(get_args(kind)), whim)
    if get_origin(kind) is tuple:
        kinds = get_args(kind)[:1] * whim.randint(0, 2) if ... in get_args(kind) else get_args(kind)
        return tuple(anything(one, whim) for one in kinds)
    if is_dataclass(kind):
        return kind(**{field.name: anything(get_type_hints(kind)[field.name], whim) for field in fields(kind)})
    if issubclass(kind, Enum):
        return whim.choice(list(kind))
    numbers = (0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 8, whim.randint(0, 12))
    return whim.choice({int: numbers, bool: (True, False), str: WORDS, NoneType: (None,)}[kind])


def kinds_in(value):
    """The name of each class and enum member that a value holds."""
    if isinstance(value, Enum):
        yield f"{type(value).__name__}.{value.name}"
    elif is_dataclass(value):
        yield type(value).__name__
        yield from kinds_in(tuple(vars(value).values()))
    elif isinstance(value, tuple):
        for inner in value:
            yield from kinds_in(inner)


def rare_answer(state, house, whim):
    """Towards what chance alone would not reach: a blow, a death, and a Legend who finds nobody with GNAR."""
    if getattr(state, "fight", None) and state.party and state.foes:
        who, target = whim.sample((whim.choice(state.party).id, whim.choice(state.foes).id), 2)
        return whim.choice((Attack(who, target), Attack(who, target), MoveTo(who, target), Retreat(who)))
    if getattr(state, "party", None):
        who = state.party[0].id
        return whim.choice((Harm(who), Drop(who, 0), SetTerms(2, True), None, None))
    return whim.choice((Correct(Tally.FAME, 5), Correct(Tally.GNAR, 1))) if house == "" else None


def any_answer(table, house, whim):
    state = table.state
    if isinstance(state.prompt, Throw) and whim.random() < 0.9:
        faces = tuple(whim.randint(1, sides) for sides in state.prompt.roll(state).sides)
        return Faces(table.rules.fated(state) or faces, table.rules.real_dice(state))
    if whim.random() < 0.15 and (rare := rare_answer(state, house, whim)):
        return rare
    if table.rules is not OSRAD:
        saved = codec.saved_classes(table.rules.state_type.__module__).values()
        answers = [kind for kind in saved if issubclass(kind, Answer) and is_dataclass(kind) and kind is not Faces]
        return anything(whim.choice(answers), whim)
    if not isinstance(state.prompt, Throw) and whim.random() < 0.6:
        return decide(state, whim)
    answer, _ = propose(state, whim)
    return None if house and isinstance(answer, SetHouseRules) else answer


def explore(rules, first, house, seed, shortest):
    """Play one game, and note each thing that it reaches in fewer answers than any other has."""
    whim = Random(seed)
    table = Table.start(rules, first, None, whim)
    answers = []
    while table.state.prompt and len(answers) < (1500 if rules is OSRAD else 200):
        try:
            if not (answer := any_answer(table, house, whim)):
                continue
            beats = table.answer(answer)
        except Refusal:
            continue
        answers.append(answer)
        reached = {f"{rules.name} {house or 'default'} {type(table.state.prompt).__name__}"} if house != "" else set()
        held = kinds_in((answer, table.state, *(beat.event for beat in beats)))
        for thing in reached | {f"{rules.name} holds {kind}" for kind in held}:
            if thing not in shortest or len(answers) < len(shortest[thing][2]):
                shortest[thing] = rules, first, tuple(answers)


def chosen_games():
    shortest = {}
    for seed in range(420):
        house = (*HOUSES, "")[seed % 7]
        first = roll_weekend(Random(seed), 1 + seed % 4, bots=(1,) if seed % 3 == 0 else ())
        first = replace(first, house=HOUSES.get(house, HouseRules()))
        if seed % 5 == 0:
            first = replace(first, challenge=code_for(date(2026, 12, 1 + seed % 28)))
        explore(OSRAD, first, house, seed, shortest)
    for game in map(refereed, ("ouroboros", "osric")):
        for seed in range(150):
            explore(game.rules, game.new(Random(seed)), "default", seed, shortest)
    games = {name: game for name, game in sorted(shortest.items()) if " holds " not in name}
    held = set()
    for name, game in (*games.items(), *sorted(shortest.items(), key=lambda item: -len(item[1][2]))):
        if name in games or (" holds " in name and name not in held):
            games[name] = game
            table = replayed(*game, None)
            held |= {f"{game[0].name} holds {kind}" for kind in kinds_in((table.state, game[2], tuple(table.log)))}
    return games


def replayed(rules, first, answers, store):
    table = Table.start(rules, first, store, Random(0))
    for answer in answers:
        table.answer(answer)
    if table.state.prompt and table.why_not_undo():
        table.answer(Rename(0, "Quiet") if rules is OSRAD else Note("Quiet"))
    return table


def challenge_rolls():
    rolls = {}
    for day in (date(2026, 12, 25), date(2027, 1, 4)):
        first = replace(roll_weekend(Random(0), 4), challenge=code_for(day))
        series = rolls[f"{day} {first.challenge}"] = {}
        for step in (RollSpot(), RollVibe(None), RollFame(None), RollChallenger()):
            purpose = step.roll(first).purpose
            states = (replace(first, agenda=(step,), drawn=(purpose,) * nth) for nth in range(6))
            series[purpose.name] = [fated(state) for state in states]
    return rolls


def freeze(folder, scratch):
    facts = {}
    with closing(Store(scratch)) as store, tarfile.open(folder / "exports.tar.xz", "w:xz") as exports:
        for number, (name, game) in zip(count(1), chosen_games().items()):
            table = replayed(*game, store)
            table.keep_tray(((0.25, 0.5, float(number)),))
            facts[name] = {
                "id": number,
                "steps": table.game.steps,
                "events": len(table.log),
                "undo": len(table.game.undoable),
                "totals": [skater.total for skater in getattr(table.state, "skaters", ())],
            }
            data = game_json(store.whole(table.rules, number))
            member = tarfile.TarInfo(f"{number}.json")
            member.size = len(data)
            exports.addfile(member, io.BytesIO(data))
        skaters = (replace(roll_skater(Random(seed)), name=name) for seed, name in enumerate(WORDS))
        books = (replace(random_book(Random(seed)), name=name) for seed, name in enumerate(("Ours", "Quiet")))
        for keepsake in (*skaters, *books):
            keepsakes.keep(store.connection, keepsake)
        for name, value in SETTINGS.items():
            store.keep_setting(name, value)
        # Opening Records leaves a digest of each weekend.
        list(Library().read(store))
    (folder / "every-prompt.sqlite.xz").write_bytes(lzma.compress(scratch.read_bytes(), preset=9))
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(fact)}" for name, fact in facts.items())
    (folder / "games.json").write_text(f"{{\n{lines}\n}}\n")
    (folder / "challenges.json").write_text(json.dumps(challenge_rolls()) + "\n")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        freeze(Path(sys.argv[1]), Path(temporary, "osrad.sqlite"))
