"""States, answers and events as JSON. A step, answer or event is written as [its class name, its fields]."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from osrad_desktop.engine import flow, referee
from osrad_desktop.engine.flow import Game, S, Step
from osrad_desktop.engine.record import Record

R = TypeVar("R", bound=Record)


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def _descendants(kind: type[object]) -> Iterator[type]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)


@cache
def _classes(state_module: str) -> dict[str, type]:
    """One game's saved classes, with those that every game shares."""
    package = state_module.rpartition(".")[0]
    homes = (flow.__name__, referee.__name__, package + ".")
    return {kind.__name__: kind for kind in _descendants(Record) if kind.__module__.startswith(homes)}


def _text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def tagged(records: Iterable[Record]) -> list[Any]:
    return [[type(one).__name__, _adapter(type(one)).dump_python(one, mode="json")] for one in records]


def untagged(state_type: type[Game], base: type[R], pairs: list[Any]) -> tuple[R, ...]:
    classes = _classes(state_type.__module__)
    if unknown := [name for name, _ in pairs if not issubclass(classes.get(name, object), base)]:
        raise ValueError(f"no {base.__name__.lower()} is called {unknown[0]}")
    return tuple(_adapter(classes[name]).validate_python(fields) for name, fields in pairs)


def dump_records(records: Iterable[Record]) -> str:
    return _text(tagged(records))


def load_records(state_type: type[Game], base: type[R], text: str) -> tuple[R, ...]:
    return untagged(state_type, base, json.loads(text))


def dump_record(record: Record) -> str:
    return _adapter(type(record)).dump_json(record).decode()


def load_record(kind: type[R], text: str) -> R:
    record: R = _adapter(kind).validate_json(text)
    return record


def state_fields(state: Game) -> dict[str, Any]:
    fields: dict[str, Any] = _adapter(type(state)).dump_python(state, mode="json", exclude={"agenda"})
    return fields | {"agenda": tagged(state.agenda)}


def state_from(state_type: type[S], fields: dict[str, Any]) -> S:
    """Raises ValueError if the fields are not those of such a state."""
    state: S = _adapter(state_type).validate_python(fields | {"agenda": ()})
    return replace(state, agenda=untagged(state_type, Step, fields["agenda"]))


def dump_state(state: Game) -> str:
    return _text(state_fields(state))


def load_state(state_type: type[S], text: str) -> S:
    return state_from(state_type, json.loads(text))
