"""The computer as a player, in either game."""

from __future__ import annotations

from . import _native
from ._checks import instance, seed_or_random
from ._record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import SupportsIndex

    from ._types import Outlook, Pair


class Opponent:
    """Chooses the moves of `Game.choose` and `StonesGame.choose`.

    `Opponent()` wins every position that it can prove won, and makes a lost game last.
    """

    __slots__ = ("_inner", "_seed")

    def __init__(self) -> None:
        self._seed: int | None = None
        self._inner = _native.Opponent(None)

    @classmethod
    def beatable(cls, seed: SupportsIndex | None = None) -> Opponent:
        """One that makes half of its moves at random. The same seed gives the same game."""
        opponent = cls()
        opponent._seed = seed_or_random(seed)
        opponent._inner = _native.Opponent(opponent._seed)
        return opponent

    def __repr__(self) -> str:
        return "Opponent()" if self._seed is None else f"Opponent.beatable({self._seed})"


class Choice(Record):
    """A legal `move` that is not yet made: the cell to click.

    Its `outlook` is "wins", "loses", "unproved", or "random" for a beatable opponent's whim.
    """

    __slots__ = ("move", "outlook")
    move: Pair
    outlook: Outlook


def native_opponent(opponent: Opponent | None) -> _native.Opponent:
    return (Opponent() if opponent is None else instance(opponent, "opponent", Opponent))._inner
