"""Memory that the system refuses is a `MemoryError`, and the interpreter lives on."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's limit on memory")

LIMITED = """
import io, itertools, pathlib, pickle, resource
import numpy as np
from lastmove import *

{setup}
pages = int(pathlib.Path("/proc/self/statm").read_text().split()[0])
resource.setrlimit(resource.RLIMIT_AS, (pages * resource.getpagesize() + {room}, -1))
try:
    {work}
except MemoryError as error:
    print(isinstance(error, UndecidedError) and error.limit)
assert Board("*..").bbbv == 1
"""
WIDE = "board = Board.from_mines(16384, 16384, [])"


def refusal(setup: str, work: str, room: int = 8_000_000) -> str:
    code = LIMITED.format(setup=setup, work=work, room=room)
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


@pytest.mark.parametrize(
    ("setup", "work"),
    [
        ("", "Board.from_mines(32768, 32768, [])"),
        ("", "Board.random(32768, 32768, 1)"),
        ("", r"list(read('1\n32768 32768 1\n5 0\n'))"),
        ("rows = [[0] * 10_000] * 10_000", "Board(rows)"),
        ("cells = np.zeros((8000, 8000), np.uint8)", "Board(cells)"),
        ("", "analyze_rows([itertools.repeat(0)])"),
        (WIDE, "board.numbers()"),
        (WIDE, "str(board)"),
        (WIDE, "pickle.dumps(board)"),
        (WIDE, "write(board, io.BytesIO(), format='pbm')"),
        ("board = Board.from_mines(8192, 8192, [])", "Game(board)"),
        ("game = Game(Board.from_mines(2000, 2000, []))", "game.legal_clicks()"),
        ("board = Board.from_mines(2000, 2000, [])", "board.winning_clicks()"),
        ("board = Board.from_mines(2000, 2000, [])", "Game(board).analyze(moves=True)"),
        ("", r"list(analyze('1\n2000 2000 0\n', moves=True))"),
        ("board = Board(np.ones((2000, 2000), bool))", "board.mine_cells()"),
        ("", "Table.builtin().sample(10**8)"),
        ("", "Table.build(MAX_BOUND)"),
        ("", "grundy_grid(5000)"),
    ],
)
def test_memory_for_an_input_or_a_result(setup, work):
    assert refusal(setup, work) == "False"


def test_memory_for_a_search_is_undecided_too(data):
    board = f"board = Board.open({str(data / 'hard/path.txt')!r})"
    assert refusal(board, "analyze_stack([board]).grundy") == "system-memory"
    graph = "graph = Graph((end, end + 1) for end in range(200_000))"
    assert refusal(graph, "graph.grundy") == "system-memory"


@pytest.mark.parametrize("megabytes", [9, 10, 17, 18, 19])
def test_a_thread_needs_room_for_more_than_its_stack(megabytes):
    setup = "cells = np.stack([board.numbers() for board in deal(16, 30, 99, count=20_000)])"
    work = "assert len(analyze_stack(cells).grundy) == 20_000"
    assert refusal(setup, work, megabytes * 1_000_000) == ""
