"""Folders as tables, and the same results on any number of threads."""

import csv
import json
import os
import signal
import threading

import lastmove
import numpy as np
import pytest
from lastmove import Board, InputError, PassedOverWarning, analyze_files, analyze_stack

HARD = Board.random(300, 300, 9000, seed=3)
FOREVER = 10**15


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "deep").mkdir()
    many = lastmove.deal(16, 30, 99, count=4000, seed=1)
    lastmove.write(many, tmp_path / "deep" / "many.hdu", format="hdu")
    (tmp_path / "a.txt").write_text("*...\n....\n..*.\n....\n")
    (tmp_path / "bad.txt").write_text("*..\n...\n..\n")
    (tmp_path / "note.md").write_text("to do\n...\n")
    return tmp_path


def cell(value):
    if isinstance(value, (list, dict)):
        return json.dumps(value, separators=(",", ":"))
    return "" if value is None else str(value)


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, []),
        ({"moves": True, "threads": 1}, ["--moves"]),
        ({"moves": True, "to": 2}, ["--moves", "--to", 2]),
        ({"budget": 0}, ["--budget", 0]),
        ({"depth": "stats"}, ["--stats"]),
    ],
)
def test_the_columns_are_the_commands(folder, command, options, flags):
    with pytest.warns(PassedOverWarning, match=r"passed over .*note\.md") as warned:
        columns = analyze_files(folder, **options)
    assert [warning.filename for warning in warned] == [__file__]
    header, *rows = csv.reader(command.lines("mines", folder, "--csv", *flags, codes=(2,)))
    assert list(columns) == header
    assert len(rows) == 4002
    for name, cells in zip(header, zip(*rows, strict=True), strict=True):
        if name == "error":
            assert [bool(error) for error in columns[name]] == [bool(error) for error in cells]
        else:
            assert tuple(map(cell, columns[name])) == cells


def test_a_bad_file_has_a_row(folder):
    columns = analyze_files(path for path in [folder / "a.txt", str(folder / "missing")])
    assert columns["bbbv"] == [5, None]
    assert columns["winner"] == ["second", None]
    assert columns["error"][0] is None
    assert "os error" in columns["error"][1]
    assert analyze_files(folder / "bad.txt")["error"][0].startswith("line 3")
    assert set(map(len, analyze_files([]).values())) == {0}


def test_bad_arguments(folder):
    for threads in 0, -1, 1.0, True:
        with pytest.raises(InputError, match="threads"):
            analyze_files(folder, threads=threads)
        with pytest.raises(InputError, match="threads"):
            analyze_stack([], threads=threads)
    for paths in b"a.txt", 3, [3]:
        with pytest.raises(InputError, match="path"):
            analyze_files(paths)


@pytest.mark.parametrize("budget", [None, 30])
def test_a_stack_is_the_same_on_any_threads(budget):
    boards = list(lastmove.deal(20, 40, 90, count=3000, seed=3))
    array = np.stack([board.to_numpy() for board in boards])
    one = analyze_stack(array, budget=budget, threads=1)
    assert one.decided.all() == (budget is None)
    for index in np.flatnonzero(one.decided)[::10]:
        assert one.grundy_or(-1)[index] == boards[index].grundy
    for same in array, boards, iter(boards):
        assert analyze_stack(same, budget=budget, threads=4) == one


def test_the_first_bad_board_of_a_stack_is_named():
    array = np.zeros((20_000, 9, 9), np.int8)
    array[[15_000, 15_001, 19_000], 0, :2] = -1, -2
    with pytest.raises(InputError, match="board 15000:"):
        analyze_stack(array)


@pytest.mark.parametrize("of_files", [False, True])
def test_ctrl_c_ends_the_searches_of_all_threads(tmp_path, of_files):
    boards = [*lastmove.deal(16, 30, 99, count=5000, seed=1), HARD, HARD, HARD]
    lastmove.write(boards, tmp_path / "boards", format="hdu")
    work, what = (analyze_files, tmp_path / "boards") if of_files else (analyze_stack, boards)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
            work(what, budget=FOREVER)
    finally:
        signal.signal(signal.SIGINT, before)
