"""Tables of the losing pairs."""

from __future__ import annotations

from . import _native
from ._checks import (
    MOST_SIZE,
    file_path,
    instance,
    one_of,
    seed_or_random,
    whole,
    wrong_type,
)
from ._errors import UndecidedError
from ._progress import relay
from ._record import Record
from ._sources import BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Literal, SupportsIndex, overload

    import numpy as np
    from numpy.typing import NDArray

    from ._types import OnProgress, Path

    Pile = int | np.integer[Any]
    Piles = NDArray[np.integer[Any]] | Sequence[Any]


class Verified(Record):
    """What was checked of a table that passed.

    Every pair up to `exact_to` matches a new sieve. The rules alone confirm `positions` single
    positions, and `rows` sets of all the positions with one smaller pile.
    """

    __slots__ = ("exact_to", "positions", "rows")
    exact_to: int
    positions: int
    rows: int


class Table:
    """Every losing pair of stones up to a bound. It never changes, so threads can share it.

    >>> table = Table.build(100)
    >>> table.is_losing(5, 7), table.pairs()[:3].tolist()
    (True, [[0, 0], [2, 3], [5, 7]])
    """

    __slots__ = ("_inner",)
    _inner: _native.Table

    def __init__(self) -> None:
        raise TypeError("use Table.builtin(), Table.build(bound) or Table.open(path)")

    @classmethod
    def _of(cls, native: _native.Table) -> Table:
        table = object.__new__(cls)
        table._inner = native
        return table

    @classmethod
    def builtin(cls) -> Table:
        """The table that is part of the package, for piles up to 10,000."""
        return cls._of(_native.Table.builtin())

    @classmethod
    def build(
        cls,
        bound: SupportsIndex,
        *,
        kernel: Literal["portable", "avx2", "avx512"] | None = None,
        progress: OnProgress = None,
    ) -> Table:
        """Sieves the table for piles up to `bound`, which is at most `MAX_BOUND`.

        By default it takes the fastest kernel that the processor has. All give the same table.
        """
        native = _native.Table.build(
            whole(bound, "bound", _native.MAX_BOUND),
            None if kernel is None else one_of(kernel, "kernel", ("portable", "avx2", "avx512")),
            relay(progress),
        )
        return cls._of(native)

    @classmethod
    def open(cls, path: Path, *, mapped: bool = True) -> Table:
        """Opens a table file and tests its checksums. A damaged one raises `TableError`.

        The file may then be overwritten or removed, with no effect on this table. Processes that
        open it share one read-only copy, which is mapped from `cache_folder()`. With
        `mapped=False` it is read into this process's own memory, and no other file is touched.
        """
        return cls._of(_native.Table.open(file_path(path), bool(mapped)))

    @classmethod
    def from_bytes(cls, content: bytes | bytearray | memoryview) -> Table:
        """The table in the content of a table file, as `bytes(table)` gives it."""
        if not isinstance(content, BYTES):
            raise wrong_type("the content", "bytes", content)
        return cls._of(_native.Table.from_bytes(bytes(content)))

    def save(self, path: Path) -> None:
        """Writes a table file. An older one is replaced in one step, or stays whole.

        A file that is neither a table nor empty stays, and raises `FileExistsError`.
        """
        self._inner.save(file_path(path))

    @property
    def bound(self) -> int:
        """The largest pile that the table answers for."""
        return self._inner.info()[0]

    @property
    def pair_count(self) -> int:
        """The number of losing pairs, with (0, 0)."""
        return self._inner.info()[1]

    @property
    def format_version(self) -> int:
        """The version of the table's file format."""
        return self._inner.info()[2]

    @property
    def nbytes(self) -> int:
        """The size of the table, in memory and as a file."""
        return self._inner.info()[3]

    if TYPE_CHECKING:

        @overload
        def is_losing(self, a: Pile, b: Pile) -> bool: ...
        @overload
        def is_losing(self, a: Piles, b: Pile | Piles) -> NDArray[np.bool_]: ...
        @overload
        def is_losing(self, a: Pile, b: Piles) -> NDArray[np.bool_]: ...

    def is_losing(self, a: Pile | Piles, b: Pile | Piles) -> bool | NDArray[np.bool_]:
        """Whether the player to move loses: a bool for two integers, and else an array.

        Arrays may have any integer type and layout, and they broadcast. A pile beyond the bound
        raises `UndecidedError`; `lastmove.stones` goes further.
        """
        if hasattr(a, "__len__") or hasattr(b, "__len__"):
            return self._are_losing(a, b)
        piles = whole(a, "a"), whole(b, "b")
        is_lost = self._inner.is_losing(*piles)
        if is_lost is None:
            raise self._beyond(max(piles), "")
        return is_lost

    def _are_losing(self, a: object, b: object) -> NDArray[np.bool_]:
        import numpy as np

        from . import _arrays

        first, second = _arrays.broadcast(_arrays.piles(a, "a"), _arrays.piles(b, "b"))
        answers = np.zeros(first.size, np.bool_)
        answered = self._inner.are_losing(_arrays.pieces(first, second), answers)
        if answered < answers.size:
            *piles, place = _arrays.piles_at(first, second, answered)
            raise self._beyond(max(piles), f"{place}: ")
        return answers.reshape(first.shape)

    def _beyond(self, pile: int, place: str) -> UndecidedError:
        cause = f"{place}a pile of {pile} is beyond the table, which ends at {self.bound}"
        if pile > _native.MAX_BOUND:
            return UndecidedError(f"{cause}; lastmove.stones() may decide it", "size")
        return UndecidedError(f"{cause}; Table.build({pile}) goes further", "table", None, pile)

    def pairs(self) -> NDArray[np.int64]:
        """The losing pairs as an n×2 array, sorted, with the smaller pile first."""
        return self._inner.pairs().reshape(-1, 2)

    def partners(self) -> NDArray[np.int64]:
        """For each pile up to the bound, the pile that makes a losing pair with it.

        -1 means that it is proved to have none at any size. -2 means that it has none within
        this table, which knows no more. `lastmove.partners` sieves until there is no doubt.
        """
        return self._inner.partners()

    def truncated(self, bound: SupportsIndex) -> Table:
        """The table for a bound no larger than this one's."""
        bound = whole(bound, "bound", self.bound)
        return self._of(_native.table_for(bound, (self._inner, None, False, None)))

    def sample(
        self, count: SupportsIndex, *, seed: SupportsIndex | None = None
    ) -> NDArray[np.int64]:
        """A count×2 array of test positions: a third each of losing pairs, near misses and
        random piles. A seed gives those of `lastmove generate stones`."""
        piles = self._inner.sample(whole(count, "count", MOST_SIZE), seed_or_random(seed))
        return piles.reshape(-1, 2)

    def verify(self, *, full: bool = False, progress: OnProgress = None) -> Verified:
        """Compares the table with a new sieve and with the rules, or raises `TableError`.

        Pairs past 2,000,000 are only sampled, unless `full` is set.
        """
        return Verified(*self._inner.verify(bool(full), relay(progress)))

    def c_header(self) -> str:
        """A C99 and C++ header with the table and `lastmove_is_losing`."""
        return self._inner.c_header()

    def svg(self, *, ratio: bool = False) -> str:
        """A plot of the pairs (a, b): b against a, or with `ratio` b/a against a."""
        return self._inner.svg(bool(ratio))

    def __bytes__(self) -> bytes:
        return self._inner.to_bytes()

    def __eq__(self, other: object) -> bool:
        return bytes(self) == bytes(other) if isinstance(other, Table) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._inner.info())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_bytes, (bytes(self),)

    def __repr__(self) -> str:
        return f"<Table of {self.pair_count} losing pairs up to {self.bound}>"


def native_table(table: Table | None) -> _native.Table | None:
    return None if table is None else instance(table, "table", Table)._inner
