"""Everything that needs numpy on the way in. It is imported only when an array is at hand."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._checks import whole
from ._errors import InputError, InputTypeError

#: The positions of one call to Rust: enough to hide the call, and few enough for the cache.
_PIECE = 1 << 16


def as_array(value: Any, name: str) -> NDArray[Any]:
    if isinstance(value, np.ndarray) and np.any(getattr(value, "_mask", False)):
        raise InputError(f"{name} has masked entries")
    try:
        return np.asarray(value)
    except ValueError as error:
        raise InputError(f"{name} is ragged: its rows differ in length") from error


def _place(name: str, flat: int, shape: tuple[int, ...]) -> str:
    index = ", ".join(str(at) for at in np.unravel_index(flat, shape))
    return f"{name}[{index}]" if shape else name


def piles(value: Any, name: str) -> NDArray[np.integer[Any]]:
    """An array of integers. Python's own are checked one by one: numpy would make floats of
    large ones, and integers of booleans."""
    array = as_array(value, name)
    if array.dtype == object or isinstance(value, (list, tuple)):
        items = np.asarray(value, dtype=object)
        if array.dtype.kind in "iu" and set(map(type, items.flat)) <= {int}:
            return array
        checked = np.empty(items.shape, np.uint64)
        for flat, item in enumerate(items.flat):
            checked.flat[flat] = whole(item, _place(name, flat, items.shape))
        return checked
    if array.dtype.kind not in "iu" and array.size > 0:
        raise InputTypeError(f"{name} must hold integers, not {array.dtype}")
    return array


def broadcast(a: NDArray[Any], b: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    try:
        shape = np.broadcast_shapes(a.shape, b.shape)
    except ValueError:
        raise InputError(f"the shapes {a.shape} and {b.shape} do not broadcast") from None
    return np.broadcast_to(a, shape), np.broadcast_to(b, shape)


def pieces(a: NDArray[Any], b: NDArray[Any]) -> Iterator[tuple[NDArray[Any], NDArray[Any]]]:
    """Two arrays of one shape, in order, as contiguous pieces of int32 or int64.

    A uint64 that does not fit turns negative, and so is refused like any pile outside a table.
    """
    if a.size == 0:
        return
    is_narrow = np.can_cast(a.dtype, np.int32) and np.can_cast(b.dtype, np.int32)
    dtype = np.dtype(np.int32 if is_narrow else np.int64)
    walk = np.nditer(
        [a, b],
        flags=["external_loop", "buffered"],
        op_flags=[["readonly", "aligned"], ["readonly", "aligned"]],
        op_dtypes=[dtype, dtype],
        order="C",
        casting="unsafe",
        buffersize=_PIECE,
    )
    for first, second in walk:
        yield np.ascontiguousarray(first), np.ascontiguousarray(second)


def piles_at(a: NDArray[Any], b: NDArray[Any], flat: int) -> tuple[int, int, str]:
    """The piles of one position, unless one is negative, and the name of that position."""
    first = whole(a.flat[flat], _place("a", flat, a.shape))
    second = whole(b.flat[flat], _place("b", flat, b.shape))
    return first, second, _place("position ", flat, a.shape)


def check_cells(array: NDArray[Any], name: str, dimensions: int) -> None:
    if array.ndim != dimensions:
        raise InputError(f"{name} must have {dimensions} dimensions, not the shape {array.shape}")
    if array.dtype.kind not in "biuOUT":
        advice = "; convert it with astype(int)" if array.dtype.kind == "f" else ""
        raise InputTypeError(f"{name} must hold integers or booleans, not {array.dtype}{advice}")


def is_numeric(array: NDArray[Any]) -> bool:
    return array.dtype.kind in "biu"


def native(cells: NDArray[Any]) -> NDArray[Any]:
    """Integer or boolean cells as Rust takes them."""
    # A view of booleans would not do: those of an image may be stored as 255.
    dtype = np.dtype(np.uint8) if cells.dtype.kind == "b" else cells.dtype.newbyteorder("=")
    return np.require(cells, dtype, ["C", "A"])
