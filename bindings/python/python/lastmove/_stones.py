"""The stones game: take k > 0 from one of two piles, and a multiple of k from the other."""

from __future__ import annotations

from . import _native
from ._checks import MOST_U32, optional_whole, target, whole
from ._errors import InputError
from ._opponent import native_opponent
from ._progress import relay
from ._record import Record
from ._sources import Source
from ._table import native_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    import pathlib
    from collections.abc import Iterator
    from typing import Any, SupportsIndex

    import numpy as np
    from numpy.typing import NDArray

    from ._opponent import Opponent
    from ._table import Table
    from ._types import OnProgress, Outlook, Pair, Readings, Winner


class StonesMove(Record):
    """The stones `taken` from each pile by a move, and the `piles_after` it."""

    __slots__ = ("taken", "piles_after")
    taken: Pair
    piles_after: Pair


def _minus(piles: Pair, stones: Pair) -> Pair:
    return piles[0] - stones[0], piles[1] - stones[1]


def _taking(piles: Pair, taken: Pair) -> StonesMove:
    return StonesMove(taken, _minus(piles, taken))


class StonesAnswer(Record):
    """Who wins from `piles`, and how.

    `piles_after` are the piles that one winning move leaves, or None if the position is lost.
    `winning_moves` has every one, sorted by its `piles_after`. It and `grundy` are None unless
    they were asked for.
    """

    __slots__ = ("piles", "winner", "piles_after", "winning_moves", "grundy")
    _optional = ("winning_moves", "grundy")
    piles: Pair
    winner: Winner
    piles_after: Pair | None
    winning_moves: list[StonesMove] | None
    grundy: int | None

    @property
    def taken(self) -> Pair | None:
        """What the move to `piles_after` takes from each pile."""
        return None if self.piles_after is None else _minus(self.piles, self.piles_after)

    def to_dict(self) -> dict[str, Any]:
        """The fields of `lastmove stones --json`, in which a move is the piles after it."""
        fields: dict[str, Any] = {"piles": self.piles, "winner": self.winner}
        fields["move"] = self.piles_after
        if self.winning_moves is not None:
            fields["moves"] = [move.piles_after for move in self.winning_moves]
        if self.grundy is not None:
            fields["grundy"] = self.grundy
        return fields


class StonesChoice(StonesMove):
    """A move that an `Opponent` chose, which is not yet made, with the `outlook` of a `Choice`."""

    __slots__ = ("outlook",)
    outlook: Outlook


def _reach(
    table: Table | None, sieve_to: SupportsIndex | None, cache: bool, progress: OnProgress
) -> _native._Reach:
    if table is not None and sieve_to is not None:
        raise InputError("pass table or sieve_to, not both: a table answers alone")
    limit = optional_whole(sieve_to, "sieve_to", _native.MAX_BOUND)
    return native_table(table), limit, bool(cache), relay(progress)


def stones(
    a: SupportsIndex,
    b: SupportsIndex,
    *,
    moves: bool = False,
    to: SupportsIndex = 0,
    grundy: bool = False,
    table: Table | None = None,
    sieve_to: SupportsIndex | None = None,
    cache: bool = True,
    progress: OnProgress = None,
) -> StonesAnswer:
    """Who wins from piles of up to 2**64 - 1 stones, and how.

    >>> answer = stones(3, 5)
    >>> answer.winner, answer.taken, answer.piles_after
    ('first', (0, 3), (3, 2))

    Args:
        moves: Also list every winning move.
        to: With `moves`, list those that leave this Grundy value, and not 0. They win beside other
            games of that value in all. It needs piles up to 5,000.
        grundy: Also find the Grundy value, for piles up to 5,000.
        table: Answer from this table alone.
        sieve_to: With no table, sieve no further than this pile. The default is 2,000,000, and
            0 forbids sieving.
        cache: Keep what is sieved in `cache_folder()`, which the command shares.
        progress: A function to call with a `Progress` during long work.

    Raises:
        UndecidedError: The answer needs more than the table or `sieve_to` allows.
    """
    piles = whole(a, "a"), whole(b, "b")
    reach = _reach(table, sieve_to, cache, progress)
    winner, after, every, value = _native.stones(piles, target(to, moves), bool(grundy), reach)
    listed = None if every is None else [StonesMove(_minus(piles, it), it) for it in every]
    return StonesAnswer(piles, winner, after, listed, value)


def partner(
    pile: SupportsIndex,
    *,
    table: Table | None = None,
    sieve_to: SupportsIndex | None = None,
    cache: bool = True,
    progress: OnProgress = None,
) -> int | None:
    """The pile that makes a losing pair with this one, or None if it is proved that none does.

    The keywords are those of `stones`.
    """
    return _native.partner(whole(pile, "pile"), _reach(table, sieve_to, cache, progress))


def partners(
    last: SupportsIndex,
    *,
    table: Table | None = None,
    sieve_to: SupportsIndex | None = None,
    cache: bool = True,
    progress: OnProgress = None,
) -> NDArray[np.int64]:
    """The partner of each pile from 0 to `last`, with -1 for one that is proved to have none.

    The keywords are those of `stones`.
    """
    last = whole(last, "last", MOST_U32)
    return _native.partners(last, _reach(table, sieve_to, cache, progress))


def grundy_grid(
    a: SupportsIndex,
    b: SupportsIndex | None = None,
    *,
    cache: bool = True,
    progress: OnProgress = None,
) -> NDArray[np.uint16]:
    """The Grundy value of every position up to (a, b), as an (a + 1)×(b + 1) array.

    Without `b` it is square. A pile may be up to 5,000. The keywords are those of `stones`.
    """
    first = whole(a, "a")
    second = first if b is None else whole(b, "b")
    reach = _reach(None, None, cache, progress)
    return _native.grundy_grid((first, second), reach).reshape(first + 1, second + 1)


def judge_stones(
    source: Readings,
    *,
    table: Table | None = None,
    sieve_to: SupportsIndex | None = None,
    cache: bool = True,
    progress: OnProgress = None,
) -> list[Winner | None]:
    """The winner of each case of contest input, or None for one that is not decided.

    The source is taken as by `read`, and the keywords are those of `stones`.
    """
    reach = _reach(table, sieve_to, cache, progress)
    with Source(source) as opened:
        return _native.judge_stones(opened, reach)


def cache_folder() -> pathlib.Path | None:
    """Where tables are kept: `LASTMOVE_CACHE`, or else in the user's cache folder."""
    return _native.cache_folder()


def cache_files() -> list[pathlib.Path]:
    """The files in the cache."""
    return _native.cache_files()


def clear_cache() -> None:
    """Removes the cache's files. It changes no answer."""
    _native.clear_cache()


class StonesGame:
    """A game of stones in progress.

    >>> game = StonesGame(3, 5)
    >>> game.take(0, 3)
    >>> game.piles, game.hint()
    ((3, 2), None)

    The keywords are those of `stones`.
    """

    __slots__ = ("_inner", "_options", "_start")

    def __init__(
        self,
        a: SupportsIndex,
        b: SupportsIndex,
        *,
        table: Table | None = None,
        sieve_to: SupportsIndex | None = None,
        cache: bool = True,
    ) -> None:
        _, limit, is_cached, _ = _reach(table, sieve_to, cache, None)
        self._options = table, limit, is_cached
        self._start = whole(a, "a"), whole(b, "b")
        self._inner = _native.StonesGame(*self._start)

    @property
    def piles(self) -> Pair:
        """The piles as they are now."""
        return self._inner.piles()

    @property
    def played_moves(self) -> list[StonesMove]:
        """The moves so far, the earliest first."""
        moves = []
        piles = self._start
        for taken in self._inner.history():
            moves.append(_taking(piles, taken))
            piles = moves[-1].piles_after
        return moves

    @property
    def is_over(self) -> bool:
        """Whether no stone is left, so that the player to move has lost."""
        return self._inner.is_over()

    def possible_moves(self) -> Iterator[StonesMove]:
        """Every legal move. Piles near n have about 2·n·ln n of them."""
        piles = self.piles
        takes = iter(_native.LegalTakes(piles).next_taken, None)
        return (_taking(piles, taken) for taken in takes)

    def take(self, first: SupportsIndex, second: SupportsIndex) -> None:
        """Takes these amounts from the two piles, or raises `IllegalMoveError`."""
        self._inner.take(whole(first, "first"), whole(second, "second"))

    def undo(self) -> StonesMove | None:
        """Takes back the last move and returns it, or None at the start."""
        move = self._inner.undo()
        return None if move is None else StonesMove(*move)

    def hint(self, *, progress: OnProgress = None) -> StonesMove | None:
        """A winning move, or None if every move loses."""
        piles = self.piles
        after = _native.stones(piles, None, False, _reach(*self._options, progress))[1]
        return None if after is None else StonesMove(_minus(piles, after), after)

    def choose(
        self, opponent: Opponent | None = None, *, progress: OnProgress = None
    ) -> StonesChoice | None:
        """The move that the computer would make, or None when the game is over."""
        # Another thread may move meanwhile.
        piles = self.piles
        reach = _reach(*self._options, progress)
        chosen = _native.StonesGame(*piles).choose(native_opponent(opponent), reach)
        if chosen is None:
            return None
        taken, outlook = chosen
        return StonesChoice(taken, _minus(piles, taken), outlook)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._start, (self._options, self._inner.history())

    def __setstate__(self, state: tuple[Any, list[Pair]]) -> None:
        self._options, history = state
        for move in history:
            self.take(*move)

    def __repr__(self) -> str:
        return f"<StonesGame at {self.piles}, moves so far: {len(self._inner.history())}>"
