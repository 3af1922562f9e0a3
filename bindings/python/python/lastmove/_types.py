"""Names for the types in signatures. Only a type checker imports this module."""

import os
from collections.abc import Callable, Hashable, Iterable
from typing import Any, Literal, Protocol, SupportsIndex, TypeAlias

from ._progress import Progress


class Readable(Protocol):
    """A file that is open for reading, as text or as bytes."""

    def read(self, size: int, /) -> bytes | str: ...


class Writable(Protocol):
    """A file that is open for writing."""

    def write(self, content: Any, /) -> object: ...


class SupportsArray(Protocol):
    """A numpy array, or something that becomes one."""

    def __array__(self) -> Any: ...


class NetworkxGraph(Protocol):
    """As much of a networkx graph as is used."""

    @property
    def nodes(self) -> Iterable[Any]: ...
    @property
    def edges(self) -> Callable[[], Iterable[Any]]: ...
    def is_directed(self) -> bool: ...


Winner: TypeAlias = Literal["first", "second"]
Outlook: TypeAlias = Literal["wins", "loses", "unproved", "random"]
Depth: TypeAlias = Literal["stats", "winner", "value"]
Problem: TypeAlias = Literal["stones", "mines"]
Role: TypeAlias = Literal["mine", "blank", "border", "shared", "isolated"]
Pair: TypeAlias = tuple[int, int]
GraphFormat: TypeAlias = Literal[
    "nauty", "edges", "counted", "csv", "dimacs", "mtx", "matrix", "lists"
]
GraphMove: TypeAlias = tuple[Hashable, ...]
Path: TypeAlias = str | os.PathLike[str]
Readings: TypeAlias = Path | bytes | bytearray | memoryview | Readable
Rows: TypeAlias = Iterable[Iterable[Any]] | SupportsArray
Mine: TypeAlias = SupportsIndex | str | None
OnProgress: TypeAlias = Callable[[Progress], object] | None
