"""A game of mines in progress."""

from __future__ import annotations

from . import _native
from ._board import Board
from ._checks import MOST_SIZE, cell, instance, iterate, optional_whole, whole
from ._opponent import Choice, native_opponent
from ._progress import relay
from ._reports import Cell, explanation_of, question, report_of
from ._turns import Turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, SupportsIndex

    from ._opponent import Opponent
    from ._reports import Explanation, Report
    from ._types import Depth, OnProgress, Pair, Winner


class Game:
    """A board and the clicks so far. Every verdict is for the player who moves next.

    >>> game = Game(Board.from_mines(4, 4, [(0, 0), (2, 2)]))
    >>> game.click(0, 3)
    >>> game.winning_clicks()
    [(1, 0), (2, 1), (3, 1)]

    Each question gets the whole `budget` of search states, and what it solved is kept for the
    next. Threads that share a game take turns.
    """

    __slots__ = ("_board", "_budget", "_inner", "_turns")

    def __init__(
        self,
        board: Board,
        clicks: Iterable[tuple[SupportsIndex, SupportsIndex]] = (),
        *,
        budget: SupportsIndex | None = None,
    ) -> None:
        self._board = instance(board, "board", Board)
        self._budget = optional_whole(budget, "budget")
        self._inner = _native.Game(board._inner, self._budget)
        self._turns = Turns()
        for number, click in enumerate(iterate(clicks, "clicks")):
            self.click(*cell(click, f"click {number}"))

    @property
    def board(self) -> Board:
        """The mines."""
        return self._board

    @property
    def clicks(self) -> list[Pair]:
        """The clicks so far, the earliest first."""
        return self._turns.call(self._inner.clicks)

    @property
    def is_over(self) -> bool:
        """Whether every safe cell is revealed, so that the player to move has lost."""
        return self._turns.call(self._inner.is_over)

    @property
    def grundy(self) -> int:
        """The exact value of the position. It searches, and may raise `UndecidedError`."""
        grundy = self.analyze().grundy
        assert grundy is not None
        return grundy

    @property
    def winner(self) -> Winner:
        """Who wins: "first" is the player to move. It can be known where the value is not."""
        winner = self.analyze(depth="winner").winner
        assert winner is not None
        return winner

    def click(self, row: SupportsIndex, col: SupportsIndex) -> None:
        """Makes a move, or raises `IllegalMoveError`."""
        row = whole(row, "row", MOST_SIZE)
        col = whole(col, "col", MOST_SIZE)
        self._turns.call(self._inner.click, row, col)

    def undo(self) -> Pair | None:
        """Takes back the last click and returns it, or None at the start."""
        return self._turns.call(self._inner.undo)

    def cell(self, row: SupportsIndex, col: SupportsIndex) -> Cell:
        """The part that a cell plays, and whether it is revealed."""
        row = whole(row, "row", self._board.rows - 1)
        col = whole(col, "col", self._board.cols - 1)
        found = self._turns.call(self._inner.cell, row, col)
        assert found is not None
        return Cell(*found)

    def legal_clicks(self) -> list[Pair]:
        """The hidden safe cells, row by row."""
        return self._turns.call(self._inner.legal_clicks)

    def analyze(
        self,
        *,
        depth: Depth = "value",
        moves: bool = False,
        to: SupportsIndex = 0,
        progress: OnProgress = None,
    ) -> Report:
        """Like `Board.analyze`. The statistics stay those of the whole board."""
        fields = self._turns.call(self._inner.ask, question(depth, moves, to), relay(progress))
        return report_of(fields)

    def winning_click(self, *, progress: OnProgress = None) -> Pair | None:
        """One winning click, or None if the position is lost. It needs less search than all."""
        return self._turns.call(self._inner.winning_click, relay(progress))

    def winning_clicks(self, *, to: SupportsIndex = 0, progress: OnProgress = None) -> list[Pair]:
        """Every click that leaves the value `to`, row by row."""
        clicks = self.analyze(moves=True, to=to, progress=progress).winning_clicks
        assert clicks is not None
        return clicks

    def choose(
        self, opponent: Opponent | None = None, *, progress: OnProgress = None
    ) -> Choice | None:
        """The click that the computer would make, or None when the game is over."""
        chosen = self._turns.call(self._inner.choose, native_opponent(opponent), relay(progress))
        return None if chosen is None else Choice(*chosen)

    def explain(self, *, progress: OnProgress = None) -> Explanation:
        """What each part of the position is worth, beside the published formula."""
        return explanation_of(self._turns.call(self._inner.explain, relay(progress)))

    def svg(self, *, moves: bool = False, title: str = "", progress: OnProgress = None) -> str:
        """A picture, for sides up to 255. `moves` finds the winning clicks and marks them."""
        title, subtitle = self._board._captions(title)
        return self._turns.call(self._inner.svg, title, subtitle, bool(moves), relay(progress))

    def _repr_svg_(self) -> str | None:
        return self.svg() if self._board._inner.is_drawable() else None

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._board, self.clicks, self._budget)

    def __repr__(self) -> str:
        return f"<Game on {self._board.rows}×{self._board.cols}, clicks: {len(self.clicks)}>"


def _restore(board: Board, clicks: list[Pair], budget: int | None) -> Game:
    return Game(board, clicks, budget=budget)
