"""What is said about a board."""

from __future__ import annotations

from ._checks import one_of, target
from ._errors import InputError, UndecidedError
from ._record import Record, decided

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._native import _Explained, _Fields
    from ._types import Pair, Role, Winner


class Stats(Record):
    """The statistics of a board, which need no search.

    `openings` counts the 8-connected groups of blanks, `isolated` the numbers next to no blank,
    `shared` the numbers that border two openings, and `islands` the 8-connected groups of
    isolated numbers. `bbbv` is 3BV, the fewest clicks that clear the board.
    """

    __slots__ = ("rows", "cols", "mines", "openings", "isolated", "shared", "islands", "bbbv")
    rows: int
    cols: int
    mines: int
    openings: int
    isolated: int
    shared: int
    islands: int
    bbbv: int


class Report(Stats):
    """The statistics of a board, and what a search found.

    A field that was not asked for is None. Reading one that is not decided raises
    `UndecidedError`, and the others can still be read.
    """

    __slots__ = ("_grundy", "_winner", "_winning_clicks")
    _optional = __slots__
    _grundy: int | UndecidedError | None
    _winner: Winner | UndecidedError | None
    _winning_clicks: list[Pair] | UndecidedError | None

    @property
    def grundy(self) -> int | None:
        """The exact value of the position."""
        return decided(self._grundy)

    @property
    def winner(self) -> Winner | None:
        """Who wins: "first" is the player to move."""
        return decided(self._winner)

    @property
    def winning_clicks(self) -> list[Pair] | None:
        """The (row, column) of every winning click, row by row."""
        return decided(self._winning_clicks)

    @property
    def undecided(self) -> UndecidedError | None:
        """What stopped the search, or None if everything that was asked for is known."""
        found = self._winner, self._grundy, self._winning_clicks
        return next((field for field in found if isinstance(field, UndecidedError)), None)

    def to_dict(self) -> dict[str, Any]:
        """The fields of `lastmove mines --json`."""
        return super().to_dict() | component_field(self.undecided, ("openings", "shared"))


def component_field(undecided: UndecidedError | None, names: tuple[str, str]) -> dict[str, Any]:
    if undecided is None or undecided.component is None:
        return {}
    return {"component": dict(zip(names, undecided.component, strict=True))}


def report_of(fields: _Fields) -> Report:
    return Report(*fields[0], *fields[1:])


def question(depth: str, moves: bool, to: object = 0) -> tuple[str, int | None]:
    depth = one_of(depth, "depth", ("stats", "winner", "value"))
    if moves and depth != "value":
        raise InputError(f"moves=True needs depth='value', not {depth!r}")
    return depth, target(to, moves)


class Cell(Record):
    """The `role` that a cell plays, the `openings` that it is part of, and whether it shows.

    The role is "mine", "blank", "border", "shared" or "isolated". Openings are numbered from 0,
    in the order of their first blanks.
    """

    __slots__ = ("role", "openings", "is_revealed")
    role: Role
    openings: list[int]
    is_revealed: bool


class Group(Record):
    """Hidden `openings` that `shared` hidden cells join into one game.

    `formula` is what the published formula makes of them, which can be wrong.
    """

    __slots__ = ("openings", "shared", "_grundy", "formula")
    openings: list[int]
    shared: int
    _grundy: int | UndecidedError
    formula: int

    @property
    def grundy(self) -> int:
        """The exact value, or `UndecidedError`."""
        return decided(self._grundy)


class Explanation(Record):
    """A position as a sum: the XOR of its `groups`, and of 1 for each `isolated` number.

    `formula` is the published formula's value of the whole, which can be wrong.
    """

    __slots__ = ("groups", "isolated", "formula")
    groups: list[Group]
    isolated: int
    formula: int


def explanation_of(explained: _Explained) -> Explanation:
    groups, isolated, formula = explained
    return Explanation([Group(*group) for group in groups], isolated, formula)
