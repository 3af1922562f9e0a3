"""Files and folders of boards, answered as a table."""

from __future__ import annotations

import os

from . import _native
from ._cells import reading
from ._checks import file_path, iterate, optional_whole, thread_limit, wrong_type
from ._errors import PassedOverWarning
from ._progress import relay
from ._reports import question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, SupportsIndex

    from ._types import Depth, Mine, OnProgress, Path


def analyze_files(
    paths: Path | Iterable[Path],
    *,
    format: str | None = None,
    mine: Mine = None,
    depth: Depth = "value",
    moves: bool = False,
    to: SupportsIndex = 0,
    budget: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    progress: OnProgress = None,
) -> dict[str, list[Any]]:
    """The columns of `lastmove mines --csv` for files and folders, ready for `pandas.DataFrame`.

    There is a row for each board, and one for each bad file, whose `error` has the cause. An empty
    cell is None, and `DataFrame(columns).convert_dtypes()` keeps whole numbers whole beside it.

    Folders are walked in sorted order, and a file that is passed over gives a `PassedOverWarning`.
    It uses every core, or at most `threads`, with the same result. The other arguments are those of
    `analyze`.
    """
    if isinstance(paths, bytes):
        raise wrong_type("paths", "a path or an iterable of paths", paths)
    named = [paths] if isinstance(paths, (str, os.PathLike)) else iterate(paths, "paths")
    columns, passed_over = _native.analyze_files(
        [file_path(path) for path in named],
        reading(format, mine),
        question(depth, moves, to),
        optional_whole(budget, "budget"),
        thread_limit(threads),
        relay(progress),
    )
    for file, reason in passed_over:
        import warnings

        warnings.warn(f"passed over {file!r}: {reason}", PassedOverWarning, stacklevel=2)
    return columns
