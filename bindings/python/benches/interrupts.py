"""Measures how soon each kind of long work stops on Ctrl-C."""

import contextlib
import io
import itertools
import signal
import time
from collections.abc import Callable

import lastmove
import numpy as np
from lastmove import Board, Game, Graph, Table

DELAYS = (0.02, 0.15, 0.6)


def works() -> dict[str, Callable[[], object]]:
    far = lastmove.MAX_BOUND
    table = Table.build(2_500_000)
    hard = Board.random(300, 300, 9000, seed=3)
    large = Board.random(8000, 8000, 13_000_000, seed=1)
    matrix = large.numbers()
    pbm = large.to_bytes("pbm") * 9
    stack = np.broadcast_to(Board.random(16, 30, 99, seed=1).numbers(), (10**8, 16, 30))
    piles = np.arange(50_000)
    ends = np.random.default_rng(1).integers(0, 10**6, (10**6, 2))
    graph = Graph(ends)
    edge_list = "".join(f"{a} {b}\n" for a, b in ends.tolist())
    contest = "1\n4000 16000000 1000\n" + "".join(f"{4 * at} 5\n" for at in range(1000))
    vast = "50\n" + "30000 30000 1\n5 5\n" * 50
    return {
        "sieve": lambda: Table.build(far),
        "sieve for a question": lambda: lastmove.partners(far, sieve_to=far, cache=False),
        "Grundy grid": lambda: lastmove.grundy_grid(5000),
        "verify": lambda: table.verify(full=True),
        "is_losing": lambda: table.is_losing(piles[:, None], piles),
        "pairs": table.pairs,
        "moves of stones": lambda: list(lastmove.StonesGame(10**9, 10**9).possible_moves()),
        "search on a board": lambda: hard.analyze(budget=10**12),
        "search in a game": lambda: Game(hard, budget=10**12).explain(),
        "a large graph, made": lambda: Graph(ends),
        "a large graph, read": lambda: list(lastmove.read_graphs(edge_list)),
        "a large graph, solved": graph.analyze,
        "a large board from an array": lambda: Board(matrix),
        "a large board's clicks": lambda: large.analyze(moves=True),
        "a large board's numbers": large.numbers,
        "a large board, written": lambda: lastmove.write(large, io.BytesIO(), format="hdu"),
        "a large board, read": lambda: list(lastmove.analyze(pbm)),
        "a wide contest board": lambda: lastmove.judge_mines(contest),
        "streamed rows": lambda: lastmove.analyze_rows(itertools.repeat([1, 0, 0])),
        "a stack": lambda: lastmove.analyze_stack(stack),
        "a suite": lambda: lastmove.suite("mines"),
        "validation": lambda: lastmove.validate_mines(vast, max_side=30_000),
        "dealing many boards": lambda: max(lastmove.deal(16, 30, 99), key=hash),
        "dealing a large board": lambda: Board.random(3000, 3000, 10**6, disjoint=True),
    }


def lateness(work: Callable[[], object], delay: float) -> float | None:
    """The time from the signal to the exception, or None if the work ended first."""
    start = time.perf_counter()
    with contextlib.suppress(KeyboardInterrupt):
        signal.setitimer(signal.ITIMER_REAL, delay)
        work()
        signal.setitimer(signal.ITIMER_REAL, 0)
        return None
    return time.perf_counter() - start - delay


def main() -> None:
    # The kernel sends an alarm, like Ctrl-C, whether or not the GIL is free.
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    print("| work | slowest stop |\n|---|---|")
    for name, work in works().items():
        times = [late for delay in DELAYS if (late := lateness(work, delay)) is not None]
        figure = f"{1e3 * max(times):.0f} ms" if times else "it ended first"
        print(f"| {name} | {figure} |", flush=True)


if __name__ == "__main__":
    main()
