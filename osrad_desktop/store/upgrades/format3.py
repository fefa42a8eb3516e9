"""Format 3 adds seasons. Every field that it adds to an older class has a default."""

from typing import Any

Fields = dict[str, Any]


def state(game: str, fields: Fields) -> Fields:
    return fields


def record(game: str, name: str, fields: Fields) -> tuple[str, Fields]:
    return name, fields
