"""Many boards at once, answered as arrays."""

from __future__ import annotations

from time import monotonic

from . import _native
from ._board import Board
from ._cells import mine_number
from ._checks import iterate, one_of, optional_whole, thread_limit
from ._errors import InputError, UndecidedError
from ._progress import relay
from ._record import Record
from ._reports import Stats
from ._sources import is_array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, Literal, SupportsIndex

    import numpy as np
    from numpy.typing import NDArray

    from ._types import Mine, OnProgress, Rows, SupportsArray

#: The bytes of one call to Rust: enough to keep its threads busy. Only so many are ever converted
#: to another layout at once.
_PIECE = 1 << 25
#: Boards that come one by one are gathered for no longer than this many seconds.
_GATHERING = 0.1


class StackReport(Record):
    """The fields of `Stats`, and the value, as arrays with an entry for each board."""

    __slots__ = (*Stats.__slots__, "_grundy", "_undecided")
    rows: NDArray[np.int64]
    cols: NDArray[np.int64]
    mines: NDArray[np.int64]
    openings: NDArray[np.int64]
    isolated: NDArray[np.int64]
    shared: NDArray[np.int64]
    islands: NDArray[np.int64]
    bbbv: NDArray[np.int64]
    #: -1 for a board without a value, and None if no value was asked for.
    _grundy: NDArray[np.int64] | None
    _undecided: UndecidedError | None

    def _searched(self) -> NDArray[np.int64]:
        if self._grundy is None:
            raise InputError("the values were not asked for; pass depth='value'")
        return self._grundy

    @property
    def grundy(self) -> NDArray[np.int64]:
        """The exact values. It raises `UndecidedError` if any is missing; see `grundy_or`."""
        if self._undecided is not None:
            raise type(self._undecided)(*self._undecided.args)
        return self._searched()

    @property
    def decided(self) -> NDArray[np.bool_]:
        """Whether each board has its value."""
        return self._searched() >= 0

    def grundy_or(self, missing: float) -> NDArray[Any]:
        """The values, with `missing` for each board that is not decided."""
        import numpy as np

        return np.where(self.decided, self._searched(), missing)

    def to_dict(self) -> dict[str, Any]:
        """The columns, as `pandas.DataFrame` takes them. A value that is not decided is NaN."""
        columns = {name: getattr(self, name) for name in self._fields if name[0] != "_"}
        if self._grundy is not None:
            is_whole = self._undecided is None
            columns["grundy"] = self.grundy if is_whole else self.grundy_or(float("nan"))
        return columns

    def _key(self) -> tuple[object, ...]:
        return tuple(column.tobytes() for column in self.to_dict().values())

    def __len__(self) -> int:
        return len(self.bbbv)

    def __repr__(self) -> str:
        missing = 0 if self._undecided is None else len(self) - int(self.decided.sum())
        return f"<StackReport of {len(self)} boards{f', {missing} undecided' if missing else ''}>"


def analyze_stack(
    boards: SupportsArray | Iterable[Board | Rows],
    *,
    mine: Mine = None,
    depth: Literal["stats", "value"] = "value",
    budget: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    progress: OnProgress = None,
) -> StackReport:
    """The statistics and values of many boards.

    >>> analyze_stack([[[1, 0, 0]], [[0, 1, 0]]]).bbbv.tolist()
    [1, 2]

    The fastest form is one array of the shape (boards, rows, columns). Any iterable of boards,
    or of what `Board` takes, will do. It uses every core, or at most `threads`, with the same
    result. Each board gets the `budget`. The hard ones take turns and share a memo, so one may be
    decided after others and not alone. With less than the default budget, all of them do.
    """
    search = one_of(depth, "depth", ("stats", "value")) == "value"
    states = optional_whole(budget, "budget")
    array = _stack_array(boards)
    items: Any = boards if array is None else array
    total = len(items) if hasattr(items, "__len__") else None
    stack = _native.Stack(search, states, thread_limit(threads), total, relay(progress))
    if array is None or not _add_array(stack, array, mine):
        _add_each(stack, items, mine)
    numbers, first_undecided = stack.finish()
    *counts, values = numbers.reshape(-1, len(Stats.__slots__) + 1).T.copy()
    undecided = None
    if first_undecided is not None:
        number, error = first_undecided
        undecided = type(error)(f"board {number}: {error}", error.limit, error.component)
    return StackReport(*counts, values if search else None, undecided)


def _stack_array(boards: object) -> NDArray[Any] | None:
    from . import _arrays

    if isinstance(boards, (str, bytes)):
        raise InputError("boards must be an array or an iterable; for a file, pass read(path)")
    if not is_array(boards):
        return None
    array = _arrays.as_array(boards, "the stack")
    if array.dtype == object and array.ndim == 1:
        return None
    _arrays.check_cells(array, "the stack", 3)
    return array


def _add_array(stack: _native.Stack, array: NDArray[Any], mine: Mine) -> bool:
    """Adds the boards piece by piece, unless they must go one by one."""
    from . import _arrays

    count, rows, cols = array.shape
    size = rows * cols * array.itemsize
    if not _arrays.is_numeric(array) or not 0 < size <= _PIECE:
        return False
    step = _PIECE // size
    for start in range(0, count, step):
        piece = _arrays.native(array[start : start + step])
        stack.add_array(piece, (rows, cols), mine_number(mine))
    return True


def _add_each(stack: _native.Stack, items: object, mine: Mine) -> None:
    boards = []
    due = monotonic() + _GATHERING
    for number, item in enumerate(iterate(items, "boards")):
        boards.append(_board(item, number, mine)._inner)
        if monotonic() > due:
            stack.add_boards(boards)
            boards.clear()
            due = monotonic() + _GATHERING
    stack.add_boards(boards)


def _board(item: Any, number: int, mine: Mine) -> Board:
    try:
        return Board(item, mine=mine)
    except InputError as error:
        raise type(error)(f"board {number}: {error}", error.line) from None
