"""Reports from long work."""

from __future__ import annotations

from ._checks import wrong_type
from ._record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Progress(Record):
    """What a `progress` callback is given, about 25 times a second.

    `done` counts parts of the time for the `task` "sieve", "grundy" or "verify"; states for
    "search"; boards for "stack" and "files"; bytes for "read"; rows for "rows"; and files for
    "suite".

    `total` is None where it is not known. An exception from the callback ends the work, and
    reaches the caller.
    """

    __slots__ = ("task", "done", "total")
    task: str
    done: int
    total: int | None


def relay(
    progress: Callable[[Progress], object] | None,
) -> Callable[[str, int, int | None], object] | None:
    """The callback in the form that Rust calls."""
    if progress is None:
        return None
    if not callable(progress):
        raise wrong_type("progress", "callable", progress)
    return lambda task, done, total: progress(Progress(task, done, total))
