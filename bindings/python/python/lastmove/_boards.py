"""Many boards: read, streamed, dealt and written."""

from __future__ import annotations

from itertools import chain, islice

from . import _native
from ._board import Board, native_dealer
from ._cells import WRITABLE_FORMATS, mine_number, only_one, open_reader
from ._checks import MOST_SIZE, instance, iterate, one_of, optional_whole, wrong_type
from ._errors import InputError
from ._progress import relay
from ._reports import question, report_of
from ._sources import BYTES, Items, Lines, Source, is_array, is_text_file, is_text_row, save
from ._turns import Turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, SupportsIndex

    from ._reports import Report
    from ._types import Depth, Mine, OnProgress, Path, Readings, Rows, Winner, Writable

_BINARY_FORMATS = ("mbf", "pbm")


class BoardReader:
    """The iterator that `read` returns. It ends after its first error.

    A file that it opened is closed at the end, by `close`, or on leaving a `with` block.
    """

    __slots__ = ("_format", "_inferred_mine", "_items", "_inner")

    def __init__(self, source: Source, native: _native.BoardReader) -> None:
        self._items = Items(source)
        self._inner = native
        self._format = native.format()
        self._inferred_mine: str | None = None

    @property
    def format(self) -> str:
        """The format, as given or as found."""
        return self._format

    @property
    def inferred_mine(self) -> str | None:
        """The symbol that was taken for a mine in the latest board, if that was not a plain one."""
        return self._inferred_mine

    def close(self) -> None:
        """Ends the iteration."""
        self._items.close()

    def _pull(self) -> _native.Board | None:
        board = self._inner.next_board()
        if board is not None:
            self._inferred_mine = self._inner.inferred_mine()
        return board

    def __next__(self) -> Board:
        board = self._items.next(self._pull)
        if board is None:
            raise StopIteration
        return Board._of(board)

    def __iter__(self) -> BoardReader:
        return self

    def __enter__(self) -> BoardReader:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<BoardReader of format {self.format}>"


def read(
    source: Readings, *, format: str | None = None, mine: Mine = None, progress: OnProgress = None
) -> BoardReader:
    """The boards of a file, in any format, one at a time.

    >>> list(read(b"*.\\n..\\n\\n..*\\n"))
    [Board(['*.', '..']), Board(['..*'])]

    Args:
        source: A path, bytes or an open file. A str with a line break, or a link that holds a
            board, is the content itself. Nothing is fetched.
        format: One of `FORMATS`, if the content should not decide.
        mine: The symbol of a mine in a grid, if the content should not decide.
        progress: A function to call with a `Progress` during long work.
    """
    opened = Source(source)
    return BoardReader(opened, open_reader(opened, format, mine, progress))


def analyze(
    source: Readings,
    *,
    format: str | None = None,
    mine: Mine = None,
    depth: Depth = "value",
    moves: bool = False,
    to: SupportsIndex = 0,
    budget: SupportsIndex | None = None,
    progress: OnProgress = None,
) -> Iterator[Report]:
    """A report for each board of a file, as `lastmove mines --json` gives them.

    Unless `moves` is set, no board is held, so they may have any number of rows. The arguments
    are those of `read` and `Board.analyze`.
    """
    asked = question(depth, moves, to)
    states = optional_whole(budget, "budget")
    opened = Source(source)
    reader = open_reader(opened, format, mine, progress)
    items = Items(opened)
    fields = iter(lambda: items.next(lambda: reader.next_report(asked, states)), None)
    return map(report_of, fields)


def analyze_rows(
    rows: Rows,
    *,
    mine: Mine = None,
    depth: Depth = "value",
    moves: bool = False,
    to: SupportsIndex = 0,
    budget: SupportsIndex | None = None,
    progress: OnProgress = None,
) -> Report:
    """The report for one board whose rows come from any iterable. They are not held.

    >>> analyze_rows([row % 3 == 0, False, False] for row in range(3000)).mines
    1000

    A row is a line of text, or a sequence of booleans or of 0 and 1. For other numbers, name the
    `mine`. The other arguments are those of `Board.analyze`.
    """
    asked = question(depth, moves, to)
    states = optional_whole(budget, "budget")
    if is_array(rows):
        from . import _arrays

        rows = _arrays.as_array(rows, "rows")
    elif isinstance(rows, (str, dict, set, frozenset, *BYTES)):
        raise wrong_type("rows", "an iterable of rows", rows)
    rest = map(_plain_row, iterate(rows, "rows"))
    head = list(islice(rest, 1))
    if head and is_text_row(head[0]):
        lines = Lines(head[0], rest)
        source = Source(lines)
        reader = open_reader(source, lines.format, mine, progress)
        report = report_of(only_one(source, lambda: reader.next_report(asked, states)))
        lines.check_height(report.rows)
        return report
    plain = chain(head, rest)
    return report_of(_native.analyze_rows(plain, mine_number(mine), asked, states, relay(progress)))


def _plain_row(row: Any) -> Any:
    return row.tolist() if hasattr(row, "tolist") else row


def judge_mines(
    source: Readings,
    *,
    classic: bool = False,
    budget: SupportsIndex | None = None,
    progress: OnProgress = None,
) -> list[Winner | None]:
    """The winner of each case of contest input, or None for one that is not decided.

    `classic` applies the published formula, which can be wrong if openings share a cell.
    """
    states = optional_whole(budget, "budget")
    with Source(source) as opened:
        return _native.judge_mines(opened, bool(classic), states, relay(progress))


def deal(
    rows: SupportsIndex,
    cols: SupportsIndex,
    mines: SupportsIndex,
    *,
    count: SupportsIndex | None = None,
    seed: SupportsIndex | None = None,
    disjoint: bool = False,
) -> Iterator[Board]:
    """Random boards with exactly this many mines: `count` of them, or without end.

    A seed gives the boards of `lastmove generate mines`, on every platform. Every layout is
    equally likely, unless `disjoint` keeps any number from bordering two openings.
    """
    dealer = native_dealer(rows, cols, mines, seed, disjoint)
    left = optional_whole(count, "count", MOST_SIZE)
    turns = Turns()

    def next_board() -> Board | None:
        nonlocal left
        if left == 0:
            return None
        board = Board._of(dealer.deal())
        if left is not None:
            left -= 1
        return board

    return iter(lambda: turns.call(next_board), None)


def write(
    boards: Board | Iterable[Board], target: Path | Writable, *, format: str = "grid"
) -> None:
    """Writes boards as one file in one of `WRITABLE_FORMATS`.

    A file at a path is replaced in one step, so it may be the one that the boards come from.
    """
    format = one_of(format, "format", WRITABLE_FORMATS)
    if format in _BINARY_FORMATS and is_text_file(target):
        raise InputError(f"format {format} is binary, so open the file in binary mode")
    listed = enumerate([boards] if isinstance(boards, Board) else iterate(boards, "boards"))
    natives = (instance(board, f"board {number}", Board)._inner for number, board in listed)
    save(_native.write_boards(natives, format), target)
