"""The base of the results. `dataclasses` would take longer to import than the whole package."""

from __future__ import annotations

from ._errors import UndecidedError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, ClassVar, TypeVar

    T = TypeVar("T")


def decided(value: T | UndecidedError) -> T:
    """The value, unless the reason for its lack stands in its place."""
    if isinstance(value, UndecidedError):
        raise type(value)(*value.args)
    return value


def or_none(value: T | UndecidedError) -> T | None:
    return None if isinstance(value, UndecidedError) else value


def _comparable(value: object) -> object:
    if isinstance(value, UndecidedError):
        return value.args
    return tuple(value) if isinstance(value, list) else value


def _shown(value: object) -> str:
    if isinstance(value, UndecidedError):
        return "<undecided>"
    if isinstance(value, list) and len(value) > 12:
        return f"[{', '.join(map(repr, value[:8]))}, ... {len(value) - 8} more]"
    if isinstance(value, str) and len(value) > 120:
        return f"{value[:40]!r}... {len(value) - 40} more"
    return repr(value)


class Record:
    """Immutable fields, named by `__slots__`, that compare, print and pickle."""

    __slots__: tuple[str, ...] = ()
    _fields: ClassVar[tuple[str, ...]] = ()
    #: The fields that are None only if they were not asked for. They are then not shown.
    _optional: ClassVar[tuple[str, ...]] = ()
    #: What fills each slot. It is quicker than `object.__setattr__`.
    _setters: ClassVar[tuple[Callable[[Record, object], None], ...]] = ()

    def __init_subclass__(cls) -> None:
        cls._fields += cls.__dict__.get("__slots__", ())
        cls._setters = tuple(getattr(cls, name).__set__ for name in cls._fields)

    def __init__(self, *values: object) -> None:
        if len(values) != len(self._setters):
            raise ValueError(f"a {type(self).__name__} has {len(self._setters)} fields")
        for place, setter in enumerate(self._setters):
            setter(self, values[place])

    def _values(self) -> tuple[Any, ...]:
        return tuple(getattr(self, name) for name in self._fields)

    def _asked(self) -> dict[str, Any]:
        fields = zip(self._fields, self._values(), strict=True)
        return {
            name.lstrip("_"): value
            for name, value in fields
            if value is not None or name not in self._optional
        }

    def to_dict(self) -> dict[str, Any]:
        """The fields that were asked for, with None for one that is not decided."""
        return {name: or_none(value) for name, value in self._asked().items()}

    if not TYPE_CHECKING:
        # A type checker would take these to mean that any attribute can be set.
        def __setattr__(self, name: str, value: object) -> None:
            raise AttributeError(f"a {type(self).__name__} cannot be changed")

        def __delattr__(self, name: str) -> None:
            raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def _key(self) -> tuple[object, ...]:
        return tuple(map(_comparable, self._values()))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Record) or type(other) is not type(self):
            return NotImplemented
        return self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._values()

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={_shown(value)}" for name, value in self._asked().items())
        return f"{type(self).__name__}({fields})"
