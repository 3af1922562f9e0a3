"""Turns whatever stands for one board into the native one."""

from __future__ import annotations

import os
import sys

from . import _native
from ._checks import MOST_U64, iterate, one_of, whole, wrong_type
from ._errors import InputError, InputTypeError
from ._progress import relay
from ._sources import BYTES, Lines, Source, encoded, is_array, is_text_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from ._types import Mine, OnProgress

    T = TypeVar("T")

FORMATS = tuple(name for name, _ in _native.formats())
WRITABLE_FORMATS = tuple(name for name, is_writable in _native.formats() if is_writable)


def mine_number(mine: Mine) -> int | None:
    """The mine of a matrix of numbers."""
    if mine is None:
        return None
    return int(mine) if isinstance(mine, bool) else whole(mine, "mine", MOST_U64, -(2**63))


def open_reader(
    source: Source, format: str | None, mine: Mine, progress: OnProgress
) -> _native.BoardReader:
    return _native.BoardReader(source, *reading(format, mine), relay(progress))


def reading(format: str | None, mine: Mine) -> tuple[str | None, str | None]:
    """The format and the symbol of a mine, as Rust takes them."""
    if format is not None:
        format = one_of(format, "format", FORMATS)
    if mine is None:
        return format, None
    symbol = str(mine) if isinstance(mine, (str, bool)) else str(mine_number(mine))
    return format, symbol.encode(errors="replace").decode()


def only_one(source: Source, next_item: Callable[[], T | None]) -> T:
    """The answer for the one board of a source."""
    name = source.name or "the input"
    item = next_item()
    if item is None:
        raise InputError(f"{name} holds no board")
    if next_item() is not None:
        raise InputError(f"{name} holds more than one board; lastmove.read() gives them all")
    return item


def _read_one(content: object, format: str | None, mine: Mine) -> _native.Board:
    with Source(content) as source:
        return only_one(source, open_reader(source, format, mine, None).next_board)


def _parse(text: str, format: str | None, mine: Mine) -> _native.Board:
    try:
        return _read_one(encoded(text), format, mine)
    except InputError as error:
        if not os.path.isfile(text):
            raise
        raise InputError("a str is the text of a board; for a file, use Board.open()") from error


def native_board(source: Any, format: str | None, mine: Mine) -> _native.Board:
    if type(source) is getattr(sys.modules.get("numpy"), "ndarray", None):
        # The checks below would take several times as long as a small board does.
        plain = _native.Board.from_plain_array(source) if format is mine is None else None
        if plain is not None:
            return plain
    if not isinstance(source, (list, tuple)) and not is_array(source):
        if isinstance(source, str):
            return _parse(source, format, mine)
        if isinstance(source, (os.PathLike, *BYTES)) or hasattr(source, "read"):
            return _read_one(source, format, mine)
    if format is not None:
        raise InputTypeError("format is for text, bytes and files, and not for a matrix")
    if hasattr(source, "into_vec_vec"):
        # ms_toollib's SafeBoard aborts the interpreter when it is iterated.
        source = source.into_vec_vec()
    if is_array(source):
        from . import _arrays

        array = _arrays.as_array(source, "the board")
        _arrays.check_cells(array, "the board", 2)
        if _arrays.is_numeric(array):
            rows, cols = array.shape
            return _native.Board.from_array(_arrays.native(array), (rows, cols), mine_number(mine))
        source = array.tolist()
    elif isinstance(source, (dict, set, frozenset)):
        raise wrong_type("the board", "rows of cells", source)
    elif not isinstance(source, (list, tuple)):
        # An iterator may yield one buffer again and again, so each row is taken as it comes.
        source = [_copied(row) for row in iterate(source, "the board")]
    if source and is_text_row(source[0]):
        lines = Lines(source[0], iter(source[1:]))
        board = _read_one(lines, lines.format, mine)
        lines.check_height(board.shape()[0])
        return board
    return _native.Board.from_rows(source, mine_number(mine))


def _copied(row: Any) -> Any:
    if hasattr(row, "tolist"):
        return row.tolist()
    return list(row) if isinstance(row, (list, bytearray)) or hasattr(row, "__next__") else row
