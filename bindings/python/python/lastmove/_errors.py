"""The package's exceptions and its warning. Each keeps its fields in `args`, so that it pickles."""

from __future__ import annotations


class Error(Exception):
    """The base of every exception that lastmove defines."""

    __module__ = "lastmove"

    def __str__(self) -> str:
        return str(self.args[0]) if self.args else ""


class InputError(Error, ValueError):
    """Bad input. The message gives the place and the cause.

    `line` is the line of the fault in a text, from 1, or None.
    """

    __module__ = "lastmove"

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message, line)
        self.line = line


class InputTypeError(InputError, TypeError):
    """Input of the wrong type, such as a float for a pile. It is never rounded."""

    __module__ = "lastmove"


class IllegalMoveError(InputError):
    """A move that the rules forbid. The game is as it was."""

    __module__ = "lastmove"


class TableError(InputError):
    """A file or some bytes are not a sound table."""

    __module__ = "lastmove"


class UndecidedError(Error):
    """The question is beyond a limit, and lastmove does not guess.

    `limit` is "budget", "memory", "table", or "size" for one that no argument lifts.
    `component` is the vertices and edges of the part that stopped a search; on a board they are
    openings and shared cells. `next_bound` is a `sieve_to` or a table's bound worth trying.
    """

    __module__ = "lastmove"

    def __init__(
        self,
        message: str,
        limit: str,
        component: tuple[int, int] | None = None,
        next_bound: int | None = None,
    ) -> None:
        super().__init__(message, limit, component, next_bound)
        self.limit = limit
        self.component = component
        self.next_bound = next_bound


class SearchMemoryError(UndecidedError, MemoryError):
    """The system refused memory to a search. Its `limit` is "system-memory"; no budget helps."""

    __module__ = "lastmove"


class PassedOverWarning(UserWarning):
    """A file in a folder was not read, since it is no file of boards."""

    __module__ = "lastmove"
