"""`dataclass(frozen=True)`, with less work at launch.

The standard one compiles six methods for each class as it is defined, and resuming a game defines hundreds. These
compile only `__init__`, and not until it is first called.
"""

import dataclasses
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import dataclass as dataclass
else:

    def dataclass(*, frozen, kw_only=False):
        assert frozen
        return partial(_freeze, kw_only=kw_only)

    def _freeze(kind, kw_only):
        # Asking for `frozen` compiles two methods, so it is asked for only under a frozen base, which insists.
        inherits = dataclasses.is_dataclass(kind)
        dataclasses.dataclass(kind, init=False, repr=False, eq=False, frozen=inherits, kw_only=kw_only)
        kind.__dataclass_params__.frozen = True
        names = [field.name for field in dataclasses.fields(kind)]
        values = attrgetter(*names) if names else lambda record: ()

        def first_init(self, /, *given, **named):
            kind.__init__ = _compile_init(kind)
            kind.__init__(self, *given, **named)

        def equals(self, other):
            if other.__class__ is not self.__class__:
                return NotImplemented
            return self is other or values(self) == values(other)

        kind.__init__ = first_init
        kind.__eq__ = equals
        kind.__hash__ = lambda self: hash(values(self))
        kind.__repr__ = _describe
        kind.__setattr__ = kind.__delattr__ = _refuse_change
        return kind

    def _compile_init(kind):
        scope = {"_set": object.__setattr__, "_UNSET": dataclasses.MISSING}
        by_place, by_name, body = ["self"], [], []
        for field in dataclasses.fields(kind):
            name = parameter = value = field.name
            if field.default is not dataclasses.MISSING:
                scope[f"_default_{name}"] = field.default
                parameter = f"{name}=_default_{name}"
            elif field.default_factory is not dataclasses.MISSING:
                scope[f"_make_{name}"] = field.default_factory
                parameter = f"{name}=_UNSET"
                value = f"_make_{name}() if {name} is _UNSET else {name}"
            (by_name if field.kw_only else by_place).append(parameter)
            body.append(f"_set(self, {name!r}, {value})")
        parameters = [*by_place, "*", *by_name] if by_name else by_place
        exec(f"def __init__({', '.join(parameters)}): {'; '.join(body) or 'pass'}", scope)
        init = scope["__init__"]
        init.__qualname__ = f"{kind.__qualname__}.__init__"
        return init

    def _describe(record):
        shown = (f"{field.name}={getattr(record, field.name)!r}" for field in dataclasses.fields(record))
        return f"{type(record).__qualname__}({', '.join(shown)})"

    def _refuse_change(record, name, *value):
        raise dataclasses.FrozenInstanceError(f"cannot change {name!r} of a {type(record).__name__}")
