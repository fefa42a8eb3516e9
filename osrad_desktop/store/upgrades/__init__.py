"""The chain that brings the JSON of an older format up to today's, for the save file and for imported games alike.

Old shapes are known only here. An upgrade imports nothing of the engine's, and once released it is never edited.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from osrad_desktop.store.upgrades import format2, format3

Fields = dict[str, Any]


class Upgrade(NamedTuple):
    """From one format to the next. Each is given the game's name, which is empty for what belongs to no one game."""

    state: Callable[[str, Fields], Fields]
    # A record is an answer, an event, a keepsake or a digest: its class name, and its fields.
    record: Callable[[str, str, Fields], tuple[str, Fields]]


# By the format that each leads to.
UPGRADES = {2: Upgrade(format2.state, format2.record), 3: Upgrade(format3.state, format3.record)}


def _after(version: int) -> list[Upgrade]:
    return [upgrade for leads_to, upgrade in UPGRADES.items() if leads_to > version]


def upgraded_state(version: int, game: str, fields: Fields) -> Fields:
    for upgrade in _after(version):
        fields = upgrade.state(game, fields)
    return fields


def upgraded_records(version: int, game: str, records: list[Any]) -> list[Any]:
    for upgrade in _after(version):
        records = [list(upgrade.record(game, name, fields)) for name, fields in records]
    return records
