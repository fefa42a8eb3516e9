"""The files that a release left behind, and the facts that are recorded with them and read again by the tests."""

import json
import lzma
import tarfile
from dataclasses import replace
from functools import cached_property
from itertools import count
from pathlib import Path
from random import Random

from osrad_desktop.engine.flow import Aside, Throw
from osrad_desktop.engine.osrad.arrival import RollFame, RollVibe
from osrad_desktop.engine.osrad.building import RollSpot
from osrad_desktop.engine.osrad.challenge import RollChallenger
from osrad_desktop.engine.referee import Note
from osrad_desktop.export.game_file import game_json, read_export
from osrad_desktop.games import rules_of
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.challenge_code import fated
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.ouroboros.scene import obvious_answer
from osrad_desktop.play.table import Table
from tests.osric.test_any_play import way_on


def facts_of(whole):
    game = whole.game
    return {
        "id": game.id,
        "prompt": type(game.state.prompt).__name__,
        "steps": len(whole.steps),
        "events": len(whole.log),
        "undo": len(game.undoable),
        "totals": [skater.total for skater in getattr(game.state, "skaters", ())],
    }


def challenge_rolls(code, rule_set):
    first = replace(roll_weekend(Random(0), 4, rule_set=rule_set), challenge=code)
    rolls = {}
    for step in (RollSpot(), RollVibe(None), RollFame(None), RollChallenger()):
        purpose = step.roll(first).purpose
        rolls[purpose.name] = [list(fated(replace(first, agenda=(step,), drawn=(purpose,) * nth))) for nth in range(6)]
    return rolls


def play_on(table, most=None):
    """A weekend to its credits, and a refereed game until the referee can make a note. Or only `most` answers."""
    for _ in range(most) if most else count():
        state = table.state
        if not state.prompt:
            return
        if table.rules is OSRAD:
            play_step(table)
        elif state.idle:
            table.answer(Note("Years later"))
            return
        elif isinstance(state.prompt, Throw):
            table.roll()
        else:
            table.answer(way_on(state, table.dice) if table.rules.name == "osric" else obvious_answer(state))


def read_back(data, folder):
    (file := folder / "export.json").write_bytes(data)
    return read_export(file)


def undone(store, saved):
    """The game's table, after an undo that the file has taken."""
    table = Table.resume(saved.rules, saved.game.id, store, Random(1))
    table.undo()
    moves = saved.game.undoable
    assert table.game.steps < saved.game.steps
    # An aside outlives an undo, and so leaves a state that the game has not been in.
    assert table.state in [move.before for move in moves] or any(isinstance(move.answer, Aside) for move in moves)
    return table


def assert_plays_to_its_end_and_exports(saved, folder):
    """In memory, since to save each step would be slow."""
    table = Table(saved.rules, saved.game._replace(steps=0, undoable=()), None, Random(saved.game.id))
    steps = list(saved.steps)
    take = table.answer
    table.answer = lambda answer: steps.append((answer, tuple(beat.event for beat in take(answer))))
    play_on(table)
    ended = saved._replace(game=table.game._replace(id=0, steps=len(steps)), steps=steps)
    assert read_back(game_json(ended), folder)[1:3] == ended[1:3]


class Frozen:
    """A game is named for its game, its variant, and the prompt that it waits at or the rarity that it holds."""

    def __init__(self, name, save_file="every-prompt.sqlite.xz"):
        self._folder = Path(__file__).with_name(name)
        self._save_file = self._folder / save_file
        self.games = self.recorded("games")

    def recorded(self, name):
        return json.loads((self._folder / f"{name}.json").read_text())

    def thaw(self, folder):
        path = folder / "osrad.sqlite"
        path.write_bytes(lzma.decompress(self._save_file.read_bytes()))
        return path

    @cached_property
    def _exports(self):
        with tarfile.open(self._folder / "exports.tar.xz") as archive:
            return {member.name: archive.extractfile(member).read() for member in archive}

    def export(self, name, folder):
        return read_back(self._exports[f"{name}.json"], folder)

    def opened(self, store, name, folder):
        """The whole game, which must be as it was recorded, and as it was exported."""
        recorded = self.games[name]
        saved = store.whole(rules_of(name.split()[0]), recorded["id"])
        facts = facts_of(saved)
        # The first release recorded no prompt.
        assert facts == {fact: recorded.get(fact, facts["prompt"]) for fact in facts}
        exported = self.export(saved.game.id, folder)
        # Their text tells a number from a flag, and an enum's member from its label.
        assert repr((exported.game._replace(id=saved.game.id), exported.steps)) == repr((saved.game, saved.steps))
        return saved


FIRST_RELEASE = Frozen("format1")
