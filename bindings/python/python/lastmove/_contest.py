"""Tools for setting either game as a contest problem."""

from __future__ import annotations

from . import _native
from ._checks import file_path, one_of, whole
from ._errors import InputError
from ._progress import relay
from ._record import Record
from ._sources import Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import SupportsIndex

    from ._native import _Limits
    from ._types import OnProgress, Path, Problem, Readings

_LIMITS = {
    "stones": ("max_cases", "min_pile", "max_pile"),
    "mines": ("max_cases", "max_side", "allow_shared"),
}
_STONES_CASES, _MAX_PILE = _native.contest_limits("stones")
_MINES_CASES, _MAX_SIDE = _native.contest_limits("mines")


def validate_stones(
    source: Readings,
    *,
    max_cases: SupportsIndex = _STONES_CASES,
    min_pile: SupportsIndex = 1,
    max_pile: SupportsIndex = _MAX_PILE,
) -> int:
    """Checks the limits and the exact white space of contest input, and counts its cases.

    >>> validate_stones("2\\n2 3\\n3 5\\n")
    2

    The first fault raises `InputError`. The source is taken as by `read`. Open a file in binary
    mode, because text mode hides a carriage return.
    """
    return _validate(source, _stones_limits(max_cases, min_pile, max_pile))


def validate_mines(
    source: Readings,
    *,
    max_cases: SupportsIndex = _MINES_CASES,
    max_side: SupportsIndex = _MAX_SIDE,
    allow_shared: bool = False,
) -> int:
    """Like `validate_stones`, and checks that the mines are distinct.

    No number may border two openings, as the contest promises, unless `allow_shared` is set.
    """
    return _validate(source, _mines_limits(max_cases, max_side, allow_shared))


def _validate(source: object, limits: _Limits) -> int:
    with Source(source) as opened:
        return _native.validate(limits, opened.read_all(), opened.name)


def _stones_limits(
    max_cases: object = _STONES_CASES, min_pile: object = 1, max_pile: object = _MAX_PILE
) -> _Limits:
    least = whole(min_pile, "min_pile")
    most = whole(max_pile, "max_pile", least=least)
    return "stones", whole(max_cases, "max_cases", least=1), least, most, False


def _mines_limits(
    max_cases: object = _MINES_CASES, max_side: object = _MAX_SIDE, allow_shared: object = False
) -> _Limits:
    side = whole(max_side, "max_side", least=1)
    return "mines", whole(max_cases, "max_cases", least=1), 1, side, bool(allow_shared)


def _limits(problem: Problem, limits: dict[str, SupportsIndex]) -> _Limits:
    name = one_of(problem, "problem", _LIMITS)
    for limit in sorted(limits.keys() - _LIMITS[name]):
        raise InputError(f"the limits of {name} are {', '.join(_LIMITS[name])}; not {limit}")
    return _stones_limits(**limits) if name == "stones" else _mines_limits(**limits)


class SuiteTest(Record):
    """One `input` of a suite and its exact `answer`, with a `name` from "01" and a `purpose`."""

    __slots__ = ("name", "purpose", "input", "answer")
    name: str
    purpose: str
    input: str
    answer: str


def suite(problem: Problem, *, seed: SupportsIndex = 0, **limits: SupportsIndex) -> list[SuiteTest]:
    """The tests of "stones" or "mines", from the contest's sample to its largest input.

    It takes the `limits` of `validate_stones` or `validate_mines`, as for a subtask. A seed gives
    the tests of `lastmove generate --suite`.
    """
    tests = _native.suite(_limits(problem, limits), whole(seed, "seed"))
    return [SuiteTest(*test) for test in tests]


def save_suite(
    problem: Problem,
    folder: Path,
    *,
    seed: SupportsIndex = 0,
    progress: OnProgress = None,
    **limits: SupportsIndex,
) -> None:
    """Writes the tests of `suite` into a folder, as 01.in, 01.ans and so on.

    It replaces only the unchanged files of an earlier suite. If any other file is in the way, it
    raises `FileExistsError` and writes nothing.
    """
    checked = _limits(problem, limits)
    _native.save_suite(checked, whole(seed, "seed"), file_path(folder), relay(progress))
