"""States, answers and events as JSON.

A step, answer or event is written as [its class name, its fields]. An enum is written as its member's name, so that
its label can be reworded.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from pydantic import TypeAdapter
from pydantic_core import SchemaSerializer, SchemaValidator, core_schema

from osrad_desktop.engine import flow, referee
from osrad_desktop.engine.flow import Answer, Event, GameState, S, Step
from osrad_desktop.engine.record import Record
from osrad_desktop.play.saves import Rules

R = TypeVar("R", bound=Record)


class _Coder(NamedTuple):
    reader: SchemaValidator
    writer: SchemaSerializer


def _by_member(schema: Any) -> Any:
    """A schema of pydantic's, which would read and write each enum by its value."""
    if isinstance(schema, list):
        return [_by_member(inner) for inner in schema]
    if not isinstance(schema, dict):
        return schema
    if schema.get("type") != "enum":
        return {key: _by_member(inner) for key, inner in schema.items()}
    members = schema["cls"].__members__
    return core_schema.no_info_after_validator_function(
        members.__getitem__,
        core_schema.literal_schema(list(members)),
        serialization=core_schema.plain_serializer_function_ser_schema(attrgetter("name")),
        ref=schema.get("ref"),
    )


def _make_coder(kind: type) -> _Coder:
    schema = _by_member(TypeAdapter(kind).core_schema)
    return _Coder(SchemaValidator(schema), SchemaSerializer(schema))


_coder: Callable[[type], _Coder] = cache(_make_coder)


def _descendants(kind: type[object]) -> Iterator[type]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)


@cache
def saved_classes(state_module: str) -> dict[str, type]:
    """One game's steps, answers and events, with those that every game shares. No other record is saved by name."""
    package = state_module.rpartition(".")[0]
    homes = (flow.__name__, referee.__name__, package + ".")
    named = (kind for kind in _descendants(Record) if issubclass(kind, Step | Answer | Event))
    return {kind.__name__: kind for kind in named if kind.__module__.startswith(homes)}


def as_text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def tagged(records: Iterable[Record]) -> list[Any]:
    return [[type(one).__name__, _coder(type(one)).writer.to_python(one, mode="json")] for one in records]


def untagged(state_type: type[GameState], base: type[R], pairs: list[Any]) -> tuple[R, ...]:
    classes = saved_classes(state_type.__module__)
    if unknown := [name for name, _ in pairs if not issubclass(classes.get(name, object), base)]:
        raise ValueError(f"no {base.__name__.lower()} is called {unknown[0]}")
    return tuple(_coder(classes[name]).reader.validate_python(fields) for name, fields in pairs)


def dump_records(records: Iterable[Record]) -> str:
    return as_text(tagged(records))


def load_records(state_type: type[GameState], base: type[R], text: str) -> tuple[R, ...]:
    return untagged(state_type, base, json.loads(text))


def dump_record(record: Record) -> str:
    return _coder(type(record)).writer.to_json(record).decode()


def load_record(kind: type[R], text: str) -> R:
    record: R = _coder(kind).reader.validate_json(text)
    return record


def state_fields(state: GameState) -> dict[str, Any]:
    fields: dict[str, Any] = _coder(type(state)).writer.to_python(state, mode="json", exclude={"agenda"})
    return fields | {"agenda": tagged(state.agenda)}


def state_from(state_type: type[S], fields: dict[str, Any]) -> S:
    """Raises ValueError if the fields are not those of such a state."""
    state: S = _coder(state_type).reader.validate_python(fields | {"agenda": ()})
    return replace(state, agenda=untagged(state_type, Step, fields["agenda"]))


def prepare(rules: Rules[Any]) -> None:
    """Do now the slow part of first opening a game, its log, or one of its seasons."""
    _coder(rules.state_type)
    for kind in saved_classes(rules.state_type.__module__).values():
        if issubclass(kind, Event) and not kind.__subclasses__():
            _coder(kind)
    if rules.seasons:
        _coder(rules.seasons.season_type)


def dump_state(state: GameState) -> str:
    return as_text(state_fields(state))


def load_state(state_type: type[S], text: str) -> S:
    return state_from(state_type, json.loads(text))
