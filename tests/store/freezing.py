"""Freezes a release's save format: `python -m tests.store.freezing FOLDER`, run once, from the released commit."""

import io
import json
import lzma
import tarfile
from argparse import ArgumentParser
from contextlib import closing, suppress
from dataclasses import is_dataclass, replace
from datetime import date
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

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
from osrad_desktop.games import GAMES, rules_of
from osrad_desktop.play.osrad.challenge_code import code_for, under
from osrad_desktop.play.osrad.crew import roll_skater, roll_weekend
from osrad_desktop.play.osrad.daily import daily_skater, daily_weekend
from osrad_desktop.play.osrad.daily_diary import Diary, Try, beginning
from osrad_desktop.play.osrad.first_turn import Lesson
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.saves import WholeGame
from osrad_desktop.play.table import Table
from osrad_desktop.store import keepsakes, seasons
from osrad_desktop.store.bin import delete_game
from osrad_desktop.store.codec import saved_classes
from osrad_desktop.store.digests import leave_digests
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.store.store import Store
from osrad_desktop.ui.app.preferences import Preferences
from osrad_desktop.ui.stream.choices import Choices, Piece
from tests.engine.test_random_play import random_book
from tests.seasons import begun, season_at, won_season
from tests.store.frozen import challenge_rolls, facts_of
from tests.store.holdings import DAY, HOLDINGS, fields_of, keepsake_classes
from tests.store.random_games import chosen_games, replayed, things_in

# The fewest that reach every prompt of every variant.
SIZE = 7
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
    table, steps = replayed(game, game.answers[:-1])
    game_id = store.add_whole(WholeGame(game.rules, table.game, steps))
    if game.variant == "daily":
        store.keep_setting(*beginning(Try(DAY, number, game.first.daily, game_id, late=False)))
    table = Table.resume(game.rules, game_id, store, Random(0))
    for last in game.answers[-1:]:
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
    assert set(map(type, every)) == set(keepsake_classes())
    return every


def keep_keepsakes(store):
    """One of each kind is also in Recently deleted."""
    every = every_keepsake()
    for keepsake in {type(one): replace(one, name="Binned") for one in every}.values():
        keepsakes.keep(store.connection, keepsake)
        keepsakes.forget(store.connection, keepsake)
    for keepsake in every:
        keepsakes.keep(store.connection, keepsake)


def bin_a_game_and_a_season(store):
    delete_game(store.connection, store.add(OSRAD, roll_weekend(Random(0), 2)))
    season = season_at(2, seed=1000)
    begun(store, season, 2)
    seasons.delete(store, season.id)


def challenges():
    for day, rule_set in product(DAYS, RuleSet):
        code = under(code_for(day), rule_set)
        yield f"{day} {rule_set.name} {code}", challenge_rolls(code, rule_set)


def steps_after_undo(whole):
    table = Table(whole.rules, whole.game, None, Random(0))
    if table.why_not_undo():
        return None
    table.undo()
    return table.game.steps


def add_export(exports, name, data):
    member = tarfile.TarInfo(f"{name}.json")
    member.size = len(data)
    exports.addfile(member, io.BytesIO(data))


def write_facts(path, facts):
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(fact)}" for name, fact in facts.items())
    path.write_text(f"{{\n{lines}\n}}\n")


def print_gaps(held):
    for game in GAMES:
        classes = saved_classes(rules_of(game).state_type.__module__)
        unheld = (name for name, kind in classes.items() if is_dataclass(kind) and f"{game} holds {name}" not in held)
        print(f"No game of {game} holds:", *sorted(unheld))


def freeze(folder, scratch, size):
    games = {}
    held = set()
    folder.mkdir(parents=True, exist_ok=True)
    with closing(Store(scratch)) as store, tarfile.open(folder / "exports.tar.xz", "w:xz", preset=9) as exports:
        keep_keepsakes(store)
        for name, value in SETTINGS.items():
            store.keep_setting(name, value)
        seasons.add(store, won_season())
        bin_a_game_and_a_season(store)
        for name, game in chosen_games(size).items():
            table = saved(game, store)
            whole = store.whole(table.rules, table.game.id)
            assert (whole.game, whole.log) == (table.game, table.log)
            games[name] = facts_of(whole) | {"undoes to": steps_after_undo(whole)}
            held |= things_in(whole.rules, whole.game.state, *whole.steps)
            add_export(exports, table.game.id, game_json(whole))
        for listed in seasons.seasons(store):
            add_export(exports, f"season-{listed.id}", season_json(seasons.whole(store, listed.id)))
        leave_digests(store)
        write_facts(folder / "holdings.json", {part: list(read(store)) for part, read in HOLDINGS.items()})
    (folder / "every-prompt.sqlite.xz").write_bytes(lzma.compress(scratch.read_bytes(), preset=9))
    write_facts(folder / "games.json", games)
    write_facts(folder / "challenges.json", dict(challenges()))
    write_facts(folder / "dailies.json", {str(day): fields_of(daily_skater(day)) for day in DAYS})
    print_gaps(held)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", type=int, default=SIZE, help="how many weekends of each variant to choose from")
    options = parser.parse_args()
    with TemporaryDirectory() as temporary:
        freeze(options.folder, Path(temporary, "osrad.sqlite"), options.size)
