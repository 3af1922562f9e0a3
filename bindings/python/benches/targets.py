"""Measures the package beside ms_toollib and numpy. It fails only on a wrong answer."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import lastmove
import ms_toollib
import numpy as np
from numpy.typing import NDArray


def seconds(*works: Callable[[], object], rounds: int = 7) -> list[float]:
    """The median time of each work. They take turns, so that noise falls on all alike."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(rounds):
        for work, taken in zip(works, times, strict=True):
            start = time.perf_counter()
            work()
            taken.append(time.perf_counter() - start)
    return [statistics.median(taken) for taken in times]


def show(work: str, figure: str) -> None:
    print(f"| {work} | {figure} |", flush=True)


def nested_lists() -> None:
    matrices = [board.numbers().tolist() for board in lastmove.deal(16, 30, 99, count=2000, seed=1)]

    def ours() -> list[tuple[int, int]]:
        return [(board.bbbv, board.openings) for board in map(lastmove.Board, matrices)]

    def theirs() -> list[tuple[int, int]]:
        return [(ms_toollib.cal_bbbv(matrix), ms_toollib.cal_op(matrix)) for matrix in matrices]

    assert ours() == theirs()
    own, other = (1e6 * taken / len(matrices) for taken in seconds(ours, theirs, rounds=15))
    figure = f"{own:.1f} µs, ms_toollib {other:.1f} µs: {other / own:.1f}×"
    show("3BV and openings from nested lists", figure)


def single_boards() -> None:
    boards = list(lastmove.deal(16, 30, 99, count=5000, seed=1))
    numbers = [board.numbers() for board in boards]

    def values(arrays: list[NDArray[Any]]) -> Callable[[], object]:
        return lambda: sum(lastmove.Board(array).grundy for array in arrays)

    works = {
        "winning_clicks()": lambda: sum(len(board.winning_clicks()) for board in boards),
        "Board(array).grundy, booleans": values([array < 0 for array in numbers]),
        "Board(array).grundy, int64 0 and 1": values([(it < 0).astype(np.int64) for it in numbers]),
        "Board(array).grundy, int8 numbers": values(numbers),
    }
    for work, taken in zip(works, seconds(*works.values()), strict=True):
        show(f"an Expert board's {work}", f"{1e6 * taken / len(boards):.1f} µs")


def stones() -> None:
    table = lastmove.Table.build(10**6)
    piles = np.random.default_rng(1).integers(1, table.bound, (5000, 2)).tolist()
    works = {
        "stones(table=)": lambda: [lastmove.stones(a, b, table=table) for a, b in piles],
        "stones()": lambda: [lastmove.stones(a, b, cache=False) for a, b in piles],
    }
    for work, taken in zip(works, seconds(*works.values()), strict=True):
        show(f"{work}, random piles to a million", f"{1e6 * taken / len(piles):.1f} µs")


def stacks() -> None:
    boards = list(lastmove.deal(16, 30, 99, count=100_000, seed=2))
    numbers = np.stack([board.numbers() for board in boards])
    values = [board.grundy for board in boards]
    for name, stack in [
        ("booleans", numbers < 0),
        ("int8 numbers", numbers),
        ("int64 numbers", numbers.astype(np.int64)),
    ]:
        assert lastmove.analyze_stack(stack).grundy.tolist() == values
        analyze = partial(lastmove.analyze_stack, stack)
        taken, alone = seconds(analyze, partial(analyze, threads=1))
        rate = len(stack) / taken
        work = f"100,000 Expert boards as {name}, with values"
        show(work, f"{rate:,.0f} a second")
        show("the same beside one thread", f"{alone / taken:.2f}×")


def lookup(table: lastmove.Table, dtype: str) -> None:
    partner = table.partners().astype(dtype)
    a, b = table.sample(10**7, seed=3).T.astype(dtype, order="C")
    assert np.array_equal(table.is_losing(a, b), partner[a] == b)
    own, other = seconds(lambda: table.is_losing(a, b), lambda: partner[a] == b)
    work = f"is_losing on ten million {dtype} pairs up to {table.bound:,}"
    figure = f"{1e3 * own:.0f} ms, numpy {1e3 * other:.0f} ms"
    show(work, figure)


def lookups() -> None:
    for table in lastmove.Table.builtin(), lastmove.Table.build(10**6):
        for dtype in "int64", "int32":
            lookup(table, dtype)


def start_up() -> None:
    def python(code: str) -> Callable[[], object]:
        return partial(subprocess.run, [sys.executable, "-c", code], check=True)

    query = "import lastmove, sys; lastmove.stones(3, 5); assert 'numpy' not in sys.modules"
    own, bare = seconds(python(query), python("pass"), rounds=61)
    figure = f"{1e3 * (own - bare):.1f} ms on top of {1e3 * bare:.1f} ms"
    show("import and one query", figure)


if __name__ == "__main__":
    print("| work | figure |\n|---|---|")
    nested_lists()
    single_boards()
    stones()
    stacks()
    lookups()
    start_up()
