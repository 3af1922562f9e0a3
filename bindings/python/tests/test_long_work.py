"""Ctrl-C, callbacks and threads. `benches/interrupts.py` measures how soon the work stops."""

import gc
import itertools
import os
import signal
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import lastmove
import numpy as np
import pytest
from lastmove import Board, Game, Graph, Table

HARD = Board.random(300, 300, 9000, seed=3)
FOREVER = 10**15


class Endless:
    def read(self, size):
        return b"*.......\n" * 1000


def works(edges):
    """For each task, work that would go on for long, or until its callback stops it."""
    stack = np.broadcast_to(Board.random(16, 30, 99, seed=1).to_numpy(), (10**9, 16, 30))
    far = lastmove.MAX_BOUND
    return [
        ("sieve", lambda **on: Table.build(far, **on)),
        ("sieve", lambda **on: lastmove.stones(far - 1, far, moves=True, sieve_to=far, **on)),
        ("sieve", lambda **on: lastmove.partners(far, sieve_to=far, **on)),
        ("search", lambda **on: Graph(edges).analyze(budget=FOREVER, **on)),
        ("search", lambda **on: HARD.analyze(budget=FOREVER, **on)),
        ("search", lambda **on: Game(HARD, budget=FOREVER).explain(**on)),
        ("stack", lambda **on: lastmove.analyze_stack(stack, **on)),
        ("read", lambda **on: next(lastmove.analyze(Endless(), **on))),
        ("rows", lambda **on: lastmove.analyze_rows(itertools.repeat([1, 0, 0]), **on)),
    ]


@pytest.fixture
def ctrl_c_soon():
    timer = threading.Timer(0.15, os.kill, (os.getpid(), signal.SIGINT))
    # A background job of a shell starts with the signal ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield timer.start
    timer.cancel()
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("index", range(9))
def test_ctrl_c(index, hard_edges, ctrl_c_soon):
    """The signal comes from a Python thread, so this also needs the GIL to be released."""
    _, work = works(hard_edges)[index]
    with pytest.raises(KeyboardInterrupt):
        ctrl_c_soon()
        work()


@pytest.mark.parametrize("side", [300, 1500])
@pytest.mark.usefixtures("ctrl_c_soon")
def test_a_game_is_usable_straight_after_ctrl_c(side):
    """The callback sends the signal, so that it comes in the middle of the search."""
    game = Game(Board.random(side, side, side * side // 10, seed=3), budget=FOREVER)
    threads = native_threads()

    def press_ctrl_c(_):
        assert native_threads() <= threads
        signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        game.explain(progress=press_ctrl_c)
    cell = next((0, col) for col in range(side) if game.cell(0, col).role != "mine")
    game.click(*cell)
    assert game.cell(*cell).is_revealed
    assert game.undo() == cell
    assert native_threads() <= threads


def native_threads():
    if not os.path.isdir("/proc/self/task"):
        pytest.skip("only Linux lists the threads of a process")
    return set(os.listdir("/proc/self/task"))


@pytest.fixture
def alarm():
    """Unlike a thread's signal, the kernel's also comes while the GIL is held."""
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    yield lambda seconds: signal.setitimer(signal.ITIMER_REAL, seconds)
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, before)


def test_an_interrupted_deal_skips_no_board(alarm):
    expected = list(lastmove.deal(4000, 4000, 2_000_000, count=2, seed=1))
    dealer = lastmove.deal(4000, 4000, 2_000_000, count=2, seed=1)
    with pytest.raises(KeyboardInterrupt):
        alarm(0.005)
        next(dealer)
    assert list(dealer) == expected


def test_ctrl_c_while_a_pipe_is_silent(ctrl_c_soon):
    out, into = os.pipe()
    with open(out, "rb") as pipe, open(into, "wb"), pytest.raises(KeyboardInterrupt):
        ctrl_c_soon()
        lastmove.read(pipe)


def test_a_callback_that_raises_ends_the_work(hard_edges):
    brief = [
        ("grundy", lambda **on: lastmove.grundy_grid(2000, **on)),
        ("grundy", lambda **on: lastmove.stones(2000, 2000, grundy=True, **on)),
        ("verify", lambda **on: Table.builtin().verify(**on)),
    ]
    for task, work in works(hard_edges) + brief:
        seen = []

        def stop(progress, task=task, seen=seen):
            if progress.task == task:
                seen.append(threading.current_thread())
                raise LookupError

        with pytest.raises(LookupError):
            work(progress=stop)
        assert seen == [threading.current_thread()], task


def test_progress_rises_to_its_total(tmp_path):
    for work in (
        lambda **on: Table.build(100_000, **on),
        lambda **on: lastmove.grundy_grid(300, **on),
        lambda **on: lastmove.save_suite("stones", tmp_path, **on),
        lambda **on: lastmove.analyze_stack(np.zeros((5000, 16, 30), bool), **on),
    ):
        steps = []
        work(progress=steps.append)
        done = [step.done for step in steps]
        assert done == sorted(done)
        assert done[-1] == steps[-1].total
    with pytest.raises(lastmove.InputError, match="callable"):
        Table.build(10, progress=True)


def test_a_game_outlives_an_interrupted_search():
    game = Game(HARD, budget=200_000)
    with pytest.raises(RuntimeError, match="callback"):
        game.analyze(progress=lambda _: game.undo())
    assert game.analyze().undecided.limit == "budget"


def test_a_callback_may_ask_about_stones():
    lastmove.clear_cache()
    moves = set()
    lastmove.stones(37110, 49899, progress=lambda _: moves.add(lastmove.stones(3, 5).piles_after))
    assert moves == {(3, 2)}


def test_no_callback_is_kept():
    game = Game(Board("*.."))
    for work in game.analyze, lambda **on: lastmove.stones(3, 5, **on):

        def callback(progress):
            pass

        alive = weakref.ref(callback)
        work(progress=callback)
        del callback
        gc.collect()
        assert alive() is None


def test_threads_share_objects():
    boards = list(lastmove.deal(16, 30, 99, count=400, seed=1))
    reader = lastmove.read(b"\n".join(board.to_bytes() for board in boards))
    dealer = lastmove.deal(16, 30, 99, count=400, seed=1)
    game = Game(boards[0])
    table = Table.builtin()
    pairs = table.pairs()

    def use(_):
        for _ in range(20):
            assert game.grundy == boards[0].grundy
            assert table.is_losing(*pairs.T).all()
        return list(reader), list(dealer)

    with ThreadPoolExecutor(4) as pool:
        for shares in zip(*pool.map(use, range(4)), strict=True):
            assert sorted(map(str, itertools.chain(*shares))) == sorted(map(str, boards))


def test_python_may_exit_while_a_daemon_thread_works():
    """The exit is quick enough to come before the work's first look for Ctrl-C."""
    code = """
import sys, threading, time
import lastmove

class SlowExit:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)

threading.Thread(target=lastmove.Table.build, args=[2_000_000], daemon=True).start()
time.sleep(0.002)
sys.slow_exit = SlowExit()
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
