"""Checks of arguments, so that nothing is wrapped or rounded on its way to Rust."""

from __future__ import annotations

import os
import sys
from itertools import chain
from operator import index

from ._errors import InputError, InputTypeError

# `typing` takes longer to import than all of this package, so no module imports it at run time.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, TypeVar

    T = TypeVar("T")

MOST_U32 = 2**32 - 1
MOST_U64 = 2**64 - 1
MOST_SIZE = sys.maxsize
_PIECE = 1 << 14


def wrong_type(name: str, wanted: str, value: object) -> InputTypeError:
    return InputTypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def whole(value: Any, name: str, most: int = MOST_U64, least: int = 0) -> int:
    """The value as an int within the limits. Booleans and floats are refused."""
    if type(value) is int and least <= value <= most:
        return value
    if isinstance(value, bool):
        raise wrong_type(name, "an integer", value)
    try:
        number = index(value)
    except TypeError:
        raise wrong_type(name, "an integer", value) from None
    if not least <= number <= most:
        # Python refuses to print an int of more than 4,300 digits.
        bits = number.bit_length()
        shown = number if bits <= 128 else f"a number of {bits} bits"
        raise InputError(f"{name} must be from {least} to {most}, not {shown}")
    return number


def optional_whole(value: object, name: str, most: int = MOST_U64, least: int = 0) -> int | None:
    return None if value is None else whole(value, name, most, least)


def thread_limit(threads: object) -> int | None:
    return optional_whole(threads, "threads", MOST_SIZE, least=1)


def target(to: object, moves: object) -> int | None:
    """The value that the listed moves must leave, or None if no list is wanted."""
    value = whole(to, "to")
    if value and not moves:
        raise InputError("to needs moves=True, since it changes only the list of moves")
    # No Grundy value that can be found comes near this one.
    return min(value, MOST_U32) if moves else None


def seed_or_random(seed: object) -> int:
    return int.from_bytes(os.urandom(8), "little") if seed is None else whole(seed, "seed")


def one_of(value: object, name: str, choices: Iterable[str]) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, "a string", value)
    if value.lower() not in choices:
        raise InputError(f"{name} must be one of {', '.join(choices)}; not {value!r}")
    return value.lower()


def instance(value: object, name: str, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise wrong_type(name, f"of type {kind.__name__}", value)
    return value


def iterate(items: Any, name: str) -> Iterator[Any]:
    try:
        iterator: Iterator[Any] = iter(items)
    except TypeError:
        raise wrong_type(name, "iterable", items) from None
    return iterator


def plain(items: Any) -> Any:
    """An array as lists, so that its items are Python's own."""
    if getattr(items, "ndim", 0) > 0 and hasattr(items, "tolist"):
        # In pieces, since Ctrl-C cannot stop a conversion.
        starts = range(0, len(items), _PIECE)
        return chain.from_iterable(items[start : start + _PIECE].tolist() for start in starts)
    return items.tolist() if hasattr(items, "tolist") else items


def pair(value: Any, name: str) -> tuple[Any, Any]:
    if isinstance(value, (str, bytes, dict)) or not hasattr(value, "__iter__"):
        raise wrong_type(name, "a pair", value)
    items = tuple(iterate(value, name))
    if len(items) != 2:
        raise InputError(f"{name} must have two items, not {len(items)}")
    return items


def cell(value: object, name: str) -> tuple[int, int]:
    row, col = pair(value, name)
    row = whole(row, f"the row of {name}", MOST_SIZE)
    col = whole(col, f"the column of {name}", MOST_SIZE)
    return row, col


def file_path(value: object) -> str:
    if not isinstance(value, (str, os.PathLike)):
        raise wrong_type("the path", "a str or os.PathLike", value)
    path = os.fsdecode(value)
    try:
        is_sound = b"\0" not in os.fsencode(path)
    except UnicodeEncodeError:
        is_sound = False
    if not is_sound:
        raise InputError(f"the path {path!r} holds a character that no file name can")
    return path
