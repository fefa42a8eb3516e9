"""Freezes a release's save format: `python -m tests.store.freezing FOLDER`, run once, from the released commit."""

import io
import json
import lzma
import tarfile
from argparse import ArgumentParser
from contextlib import closing, suppress
from dataclasses import replace
from datetime import date
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from osrad_desktop.engine.osrad.arrival import RollFame, RollVibe
from osrad_desktop.engine.osrad.building import RollSpot
from osrad_desktop.engine.osrad.challenge import RollChallenger
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.seats import Rename
from osrad_desktop.engine.osrad.skater import Clothes, Deck, DiceSet
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.engine.osric.stat_block import StatBlock
from osrad_desktop.engine.osric.stat_line import read_line
from osrad_desktop.engine.ouroboros.character import Ware
from osrad_desktop.engine.ouroboros.enlisting import Opponent
from osrad_desktop.engine.record import Refusal
from osrad_desktop.engine.referee import Note
from osrad_desktop.export.game_file import game_json, season_json
from osrad_desktop.games import GAMES, load
from osrad_desktop.play.osrad.challenge_code import code_for, fated, under
from osrad_desktop.play.osrad.crew import roll_skater, roll_weekend
from osrad_desktop.play.osrad.daily import daily_skater, daily_weekend
from osrad_desktop.play.osrad.daily_diary import Diary, Try, beginning
from osrad_desktop.play.osrad.first_turn import Lesson
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.saves import WholeGame
from osrad_desktop.play.table import Table
from osrad_desktop.store import codec, keepsakes, seasons
from osrad_desktop.store.digests import leave_digests
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.store.store import Store
from osrad_desktop.ui.app.preferences import Preferences
from osrad_desktop.ui.stream.choices import Choices, Piece
from tests.engine.test_random_play import random_book
from tests.seasons import won_season
from tests.store.random_games import DAY, chosen_games, replayed

DAYS = DAY, date(2027, 1, 4)
PREFERENCES = {
    "finish": "Obsidian",
    "pace": "Reduced motion",
    "volume": "30",
    "music": "40",
    "sound": "Muted",
    "size": "TV size",
    "coach": "Odds and advice",
    "telling": "Often",
}
STREAM = {
    "layout": "Lower third",
    "size": "Upright",
    "background": "Magenta",
    "replay": "Only on F9",
    "cameras": "3",
    "odds": "Hidden",
    "names": "Shown",
}
GUEST = {"token": "t" * 22, "seat": 0, "name": "Quiet"}
SETTINGS = {
    **{name: Preferences.stored(name, label) for name, label in PREFERENCES.items()},
    **{f"stream_{name}": Choices.stored(name, label) for name, label in STREAM.items()},
    "stream": "Off",
    "stream_pieces": " ".join(sorted(Piece.__members__)),
    "stream_main": "Off",
    "stream_folder": "overlays",
    "chat_seconds": "60",
    "lessons": ",".join(sorted(Lesson.__members__)),
    "trick_book": "Ours",
    "drafts": json.dumps({"stream folder": "Quiet"}),
    "phones": json.dumps({"secret": "s" * 22, "address": "127.0.0.1", "port": 40000, "guests": [GUEST]}),
}
# Some are the labels of enums, which an upgrade must leave alone where they are a player's own words.
WORDS = ("Quiet", "Goblin", "Attack", "Light armour", "“Ünï” 🛹", "1d8+1", "2d6", "Friend")


def saved(game, store):
    """The last answer is given at a table, which saves whatever outlives the game."""
    if game.season:
        seasons.add(store, game.season)
    if game.variant == "daily":
        number = len(Diary(dict(read_shelf(store.path, most=0).settings)).tries(DAY)) + 1
        game = game._replace(first=daily_weekend(DAY, number))
    *earlier, last = game.answers
    table, steps = replayed(game, earlier)
    game_id = store.add_whole(WholeGame(game.rules, table.game, steps))
    if game.variant == "daily":
        store.keep_setting(*beginning(Try(DAY, number, game.first.daily, game_id, late=False)))
    table = Table.resume(game.rules, game_id, store, Random(0))
    table.answer(last)
    if table.state.prompt and table.why_not_undo():
        with suppress(Refusal):
            table.answer(Rename(0, "Quiet") if game.rules is OSRAD else Note("Quiet"))
    table.keep_tray(((0.25, 0.5, float(game_id)),))
    return table


def every_keepsake():
    skaters = [replace(roll_skater(Random(seed)), name=name) for seed, name in enumerate(WORDS)]
    looks = {"deck": Deck.KRAKEN, "dice_set": DiceSet.FROST, "clothes": Clothes.MOTLEY, "face": "Wren"}
    every = [
        *skaters,
        replace(skaters[0], name="Veteran", id="1" * 32, **looks),
        replace(skaters[1], name="Guest", legend=Legend(2)),
        *(replace(random_book(Random(seed)), name=name) for seed, name in enumerate(("Ours", "Quiet"))),
        Opponent("Quiet"),
        Opponent("Goblin", 3, tuple(Ware), creature=False, look="Goblin"),
        StatBlock("Quiet"),
        read_line("Goblin: HD 1-1, hp 4, AC 6, THAC0 20, dmg 1d6/1d4, saves 16/17/18/20/19").block,
    ]
    assert set(map(type, every)) == {kind.saved_class for game in GAMES for kind in load(game).keepsakes()}
    return every


def keep_keepsakes(store):
    """One of each kind is also in Recently deleted."""
    every = every_keepsake()
    for keepsake in {type(one): replace(one, name="Binned") for one in every}.values():
        keepsakes.keep(store.connection, keepsake)
        keepsakes.forget(store.connection, keepsake)
    for keepsake in every:
        keepsakes.keep(store.connection, keepsake)


def challenge_rolls():
    rolls = {}
    for day, rule_set in product(DAYS, RuleSet):
        first = replace(roll_weekend(Random(0), 4, rule_set=rule_set), challenge=under(code_for(day), rule_set))
        series = rolls[f"{day} {first.challenge}"] = {}
        for step in (RollSpot(), RollVibe(None), RollFame(None), RollChallenger()):
            purpose = step.roll(first).purpose
            states = (replace(first, agenda=(step,), drawn=(purpose,) * nth) for nth in range(6))
            series[purpose.name] = [fated(state) for state in states]
    return rolls


def facts_of(table):
    return {
        "id": table.game.id,
        "prompt": type(table.state.prompt).__name__,
        "steps": table.game.steps,
        "events": len(table.log),
        "undo": len(table.game.undoable),
        "totals": [skater.total for skater in getattr(table.state, "skaters", ())],
    }


def add_export(exports, name, data):
    member = tarfile.TarInfo(f"{name}.json")
    member.size = len(data)
    exports.addfile(member, io.BytesIO(data))


def write_facts(path, facts):
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(fact)}" for name, fact in facts.items())
    path.write_text(f"{{\n{lines}\n}}\n")


def freeze(folder, scratch, size):
    games = {}
    stars = {}
    folder.mkdir(parents=True, exist_ok=True)
    with closing(Store(scratch)) as store, tarfile.open(folder / "exports.tar.xz", "w:xz") as exports:
        keep_keepsakes(store)
        for name, value in SETTINGS.items():
            store.keep_setting(name, value)
        seasons.add(store, won_season())
        for name, game in chosen_games(size).items():
            table = saved(game, store)
            games[name] = facts_of(table)
            add_export(exports, table.game.id, game_json(store.whole(table.rules, table.game.id)))
        for listed in seasons.seasons(store):
            whole = seasons.whole(store, listed.id)
            stars[listed.id] = whole.season.stars
            add_export(exports, f"season-{listed.id}", season_json(whole))
        leave_digests(store)
    (folder / "every-prompt.sqlite.xz").write_bytes(lzma.compress(scratch.read_bytes(), preset=9))
    write_facts(folder / "games.json", games)
    write_facts(folder / "seasons.json", stars)
    write_facts(folder / "challenges.json", challenge_rolls())
    write_facts(folder / "dailies.json", {str(day): json.loads(codec.dump_record(daily_skater(day))) for day in DAYS})


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", type=int, default=30, help="how many weekends of each variant to choose from")
    options = parser.parse_args()
    with TemporaryDirectory() as temporary:
        freeze(options.folder, Path(temporary, "osrad.sqlite"), options.size)
