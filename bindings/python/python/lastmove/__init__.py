"""Perfect play for games in which the player who cannot move loses.

Stones: `stones`, `partner`, `partners`, `grundy_grid`, `Table`, `StonesGame`.
Two-player Minesweeper: `Board`, `Game`, `read`, `write`, `deal`, `analyze`, `analyze_rows`,
`analyze_stack`, `analyze_files`.
The deletion game on graphs: `Graph`, `read_graphs`.
Contests: `judge_stones`, `judge_mines`, `validate_stones`, `validate_mines`, `suite`, `save_suite`.

>>> stones(3, 5).piles_after
(3, 2)
>>> Board(["*...", "....", "..*.", "...."]).winner
'second'

Bad input raises `InputError`, a `ValueError`. A question beyond a limit raises `UndecidedError`.
"""

from ._board import Board
from ._boards import BoardReader, analyze, analyze_rows, deal, judge_mines, read, write
from ._cells import FORMATS, WRITABLE_FORMATS
from ._contest import SuiteTest, save_suite, suite, validate_mines, validate_stones
from ._errors import (
    Error,
    IllegalMoveError,
    InputError,
    InputTypeError,
    PassedOverWarning,
    SearchMemoryError,
    TableError,
    UndecidedError,
)
from ._files import analyze_files
from ._game import Game
from ._graph import Graph, GraphReport, read_graphs
from ._native import MAX_BOUND, VERSION
from ._opponent import Choice, Opponent
from ._progress import Progress
from ._reports import Cell, Explanation, Group, Report, Stats
from ._stack import StackReport, analyze_stack
from ._stones import (
    StonesAnswer,
    StonesChoice,
    StonesGame,
    StonesMove,
    cache_files,
    cache_folder,
    clear_cache,
    grundy_grid,
    judge_stones,
    partner,
    partners,
    stones,
)
from ._table import Table, Verified

__version__ = VERSION

__all__ = [
    "FORMATS",
    "MAX_BOUND",
    "WRITABLE_FORMATS",
    "Board",
    "BoardReader",
    "Cell",
    "Choice",
    "Error",
    "Explanation",
    "Game",
    "Graph",
    "GraphReport",
    "Group",
    "IllegalMoveError",
    "InputError",
    "InputTypeError",
    "Opponent",
    "PassedOverWarning",
    "Progress",
    "Report",
    "SearchMemoryError",
    "StackReport",
    "Stats",
    "StonesAnswer",
    "StonesChoice",
    "StonesGame",
    "StonesMove",
    "SuiteTest",
    "Table",
    "TableError",
    "UndecidedError",
    "Verified",
    "analyze",
    "analyze_files",
    "analyze_rows",
    "analyze_stack",
    "cache_files",
    "cache_folder",
    "clear_cache",
    "deal",
    "grundy_grid",
    "judge_mines",
    "judge_stones",
    "partner",
    "partners",
    "read",
    "read_graphs",
    "save_suite",
    "stones",
    "suite",
    "validate_mines",
    "validate_stones",
    "write",
]
