"""Paths, text, bytes and open files, as one kind of input and output."""

from __future__ import annotations

import io
import os
from itertools import chain

from . import _native
from ._checks import file_path, wrong_type
from ._errors import InputError, InputTypeError
from ._turns import Turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, TypeVar

    T = TypeVar("T")

BYTES = (bytes, bytearray, memoryview)


def is_array(value: object) -> bool:
    """Whether a value is for numpy. A memoryview is, unless it is one run of bytes."""
    if isinstance(value, memoryview):
        return value.ndim != 1 or value.itemsize != 1
    return hasattr(value, "__array__")


def encoded(text: str | bytes | bytearray | memoryview) -> bytes:
    # A lone surrogate becomes bytes that are not UTF-8, which the reader refuses with their line.
    return text.encode("utf-8", "surrogatepass") if isinstance(text, str) else bytes(text)


def _is_content(text: str) -> bool:
    """Whether a str is the input itself, and not its path."""
    if "\n" in text or "\r" in text or _native.is_link(text):
        return True
    return text.startswith("[[") and not os.path.exists(text)


class Source:
    """What Rust reads: a name for messages, and bytes. It closes only a file that it opened."""

    __slots__ = ("_owned", "_pending", "_read", "name")

    def __init__(self, source: Any) -> None:
        self._owned: io.FileIO | None = None
        self._pending = io.BytesIO()
        self._read: Callable[[int], bytes | str | None] = lambda _: b""
        self.name = ""
        if isinstance(source, memoryview) and is_array(source):
            raise InputTypeError("the source is an array, and not the bytes of a file")
        if (isinstance(source, str) and _is_content(source)) or isinstance(source, BYTES):
            self._pending = io.BytesIO(encoded(source))
        elif isinstance(source, (str, os.PathLike)):
            self.name = file_path(source)
            self._owned = io.FileIO(self.name)
            self._read = self._owned.read
        elif hasattr(source, "read"):
            name = getattr(source, "name", "")
            self.name = name if isinstance(name, str) else ""
            self._read = _eager_read(source)
        else:
            raise wrong_type("the source", "a path, text, bytes or an open file", source)

    def read(self, size: int) -> bytes:
        """At most `size` bytes, and none only at the end."""
        piece = self._pending.read(size)
        if piece:
            return piece
        try:
            more = self._read(size)
        except UnicodeDecodeError as error:
            cause = f"{error}; open the file in binary mode"
            raise InputError(f"{self.name}: {cause}" if self.name else cause) from error
        if more is None:
            raise BlockingIOError("the file is non-blocking, and has no data ready")
        if not isinstance(more, (str, *BYTES)):
            raise wrong_type("what read() returns", "bytes or str", more)
        self._pending = io.BytesIO(encoded(more))
        return self._pending.read(size)

    def read_all(self) -> bytes:
        return b"".join(iter(lambda: self.read(1 << 20), b""))

    def close(self) -> None:
        if self._owned is not None:
            self._owned.close()

    def __enter__(self) -> Source:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __del__(self) -> None:
        self.close()


def _eager_read(file: Any) -> Callable[[int], bytes | str | None]:
    """The way to read that returns what a pipe has, and does not wait for a full buffer."""
    read: Callable[[int], bytes | str | None] = file.read
    if isinstance(file, io.BufferedReader):
        read = file.read1
    elif isinstance(file, io.TextIOWrapper) and not file.seekable():
        read = file.readline
    return read


class Lines:
    """Rows of text from an iterator, as a file."""

    __slots__ = ("_count", "_first", "_rows", "format")

    def __init__(self, first: Any, rest: Iterator[Any]) -> None:
        self._first = first
        self._rows = chain([first], rest)
        self._count = 0
        # In a named grid every digit is safe. Detection takes the 1 among 0s for a mine.
        self.format = "grid" if _line(first, 0).strip(b"01 \t,;") else None

    def read(self, _size: int, /) -> bytes:
        for row in self._rows:
            number = self._count
            self._count += 1
            line = _line(row, number)
            if _is_listed(row) and _is_listed(self._first) and len(row) != len(self._first):
                widths = f"has length {len(row)}, and row 0 has length {len(self._first)}"
                raise InputError(f"row {number} {widths}")
            return line + b"\n"
        return b""

    def check_height(self, rows: int) -> None:
        """Text may have labels or rules around its board, but each of these rows is the board's."""
        if rows != self._count:
            raise InputError(
                f"{self._count} rows of text read as a board of {rows}; pass only rows of cells, "
                "or pass a text with labels or rules as one str"
            )


def _is_listed(row: object) -> bool:
    return isinstance(row, (list, tuple))


def is_text_row(row: object) -> bool:
    """Whether a row is a line of text, or a list of symbols."""
    if isinstance(row, (list, tuple)):
        return bool(row) and isinstance(row[0], str)
    return isinstance(row, (str, bytes))


def _line(row: object, number: int) -> bytes:
    if isinstance(row, (str, bytes)):
        line = encoded(row).rstrip(b"\r\n")
    elif isinstance(row, (list, tuple)) and all(isinstance(symbol, str) for symbol in row):
        line = b",".join(map(encoded, row))
    else:
        raise InputTypeError(f"row {number} must be text, like the first cell")
    if b"\n" in line or b"\r" in line:
        raise InputError(f"row {number} has a line break in it")
    if not line.strip():
        # A blank line would start another board.
        raise InputError(f"row {number} is empty")
    return line


class Items:
    """The items of a source, for any thread. The first error is the end."""

    __slots__ = ("_is_open", "_source", "_turns")

    def __init__(self, source: Source) -> None:
        self._source = source
        self._turns = Turns()
        self._is_open = True

    def next(self, pull: Callable[[], T | None]) -> T | None:
        return self._turns.call(lambda: self._next(pull))

    def _next(self, pull: Callable[[], T | None]) -> T | None:
        item = None
        try:
            if self._is_open:
                item = pull()
        finally:
            if item is None:
                self._close()
        return item

    def close(self) -> None:
        self._turns.call(self._close)

    def _close(self) -> None:
        self._is_open = False
        self._source.close()


def is_text_file(target: object) -> bool:
    # tempfile's wrappers show what they are only by their encoding.
    return isinstance(target, io.TextIOBase) or isinstance(getattr(target, "encoding", None), str)


def save(content: bytes, target: Any) -> None:
    """Writes to an open file, or replaces the file at a path in one step."""
    if is_text_file(target):
        target.write(content.decode())
    elif isinstance(target, io.RawIOBase):
        # A raw file may take only a part.
        rest = memoryview(content)
        while rest:
            written = target.write(rest)
            if written is None:
                raise BlockingIOError("the file is non-blocking, and takes no more")
            rest = rest[written:]
    elif hasattr(target, "write"):
        target.write(content)
    else:
        _native.save_bytes(file_path(target), content)
