"""Lets threads share an object that changes."""

from __future__ import annotations

from _thread import RLock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import ParamSpec, TypeVar

    P = ParamSpec("P")
    T = TypeVar("T")


class Turns:
    """Runs one call at a time. A thread that waits here holds no GIL and hears Ctrl-C."""

    __slots__ = ("_is_busy", "_lock")

    def __init__(self) -> None:
        self._lock = RLock()
        self._is_busy = False

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        with self._lock:
            if self._is_busy:
                raise RuntimeError("a callback cannot use the object that is calling it")
            try:
                self._is_busy = True
                return function(*args, **kwargs)
            finally:
                self._is_busy = False
