"""The code may not drift from the description of its save format."""

import json
from dataclasses import dataclass
from enum import StrEnum

from osrad_desktop.engine.record import Record
from osrad_desktop.store import codec
from osrad_desktop.store.migrations import MIGRATIONS
from osrad_desktop.store.upgrades import UPGRADES
from osrad_desktop.store.version import VERSION
from tests.store.description import WRITTEN, description


def test_the_code_is_as_described():
    """If this fails, a saved name has changed. docs/save-file.md says what to do, under Format."""
    assert description().splitlines() == WRITTEN.read_text(encoding="utf-8").splitlines()


def test_every_format_has_its_migration_and_its_upgrade():
    assert (len(MIGRATIONS), list(UPGRADES)) == (VERSION, list(range(2, VERSION + 1)))


def test_a_label_can_be_reworded_after_it_has_been_saved():
    def spot_with(label):
        vibe = StrEnum("Vibe", {"QUIET": label})

        @dataclass(frozen=True)
        class Spot(Record):
            now: vibe | None
            ever: tuple[vibe, ...]

        return Spot(vibe.QUIET, (vibe.QUIET,))

    saved, reworded = codec.dump_record(spot_with("Quiet")), spot_with("Peaceful")
    assert json.loads(saved) == {"now": "QUIET", "ever": ["QUIET"]}
    assert codec.load_record(type(reworded), saved) == reworded
