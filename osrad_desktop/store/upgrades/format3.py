"""Format 3 adds seasons, and gives OSRIC stat blocks. Every other field that it adds has a default."""

from typing import Any

from osrad_desktop.store.upgrades import stat_blocks

Fields = dict[str, Any]


def state(game: str, fields: Fields) -> Fields:
    if game == "osric":
        return stat_blocks.state(fields)
    return fields


def record(game: str, name: str, fields: Fields) -> tuple[str, Fields]:
    if game == "osric":
        return name, stat_blocks.record(name, fields)
    return name, fields
