"""Every public call either answers an odd argument or refuses it with a documented exception."""

import inspect
import io

import lastmove
import numpy as np
import pytest
from lastmove import Board, Game, Graph, Opponent, StonesGame, Table

BOARD = Board.from_mines(4, 4, [(0, 0), (2, 2)])

ODD = [
    *(None, True, 0, 1, -1, 2**32, 2**63 - 1, 2**64 - 1, 2**64, -(2**200), 1.0, float("nan")),
    *("", "x", "\0", "\ud800", "\n", "1\n1 1 0\n", b"", b"\xff\xfe", object(), int, BOARD),
    *([], [[]], [None], [[1], []], [[-1, 2**63]], [(2**63, 0)], {}, {1}, range(3)),
    *(np.array(1), np.zeros(0), np.zeros((0, 0), int), np.zeros((1, 0, 1), bool)),
    *(np.full((2, 2), 2**64 - 1), np.full((1, 2, 2), -128, np.int8), np.array([["", "*"]])),
    *(np.array([[b"*"]]), np.zeros((1, 1), "i,i"), memoryview(b"*...")[::2]),
]

#: A sound value for each parameter without a default.
SOUND = {
    **dict.fromkeys(["a", "b", "pile", "last", "bound", "rows", "cols", "count"], 3),
    **dict.fromkeys(["row", "col", "first", "second", "missing"], 1),
    "board": BOARD,
    "boards": [BOARD],
    "content": bytes(Table.builtin()),
    "folder": "suite",
    "mines": 1,
    "path": "file",
    "paths": [],
    "problem": "stones",
    "source": b"1\n2 3\n",
    "target": io.BytesIO(),
}

OWNERS = {
    "": lambda: lastmove,
    "Board.": lambda: BOARD,
    "Game.": lambda: Game(BOARD),
    "Graph.": lambda: Graph([(0, 1)]),
    "Opponent.": Opponent,
    "StonesGame.": lambda: StonesGame(3, 5),
    "Table.": lambda: Table.build(50),
}

#: What differs from `SOUND`.
SPECIAL = {
    "Board": {"source": "*."},
    "Board.from_mines": {"mines": [(0, 0)]},
    "analyze": {"source": b"*."},
    "analyze_rows": {"rows": [[0, 1]]},
    "judge_mines": {"source": b"1\n1 1 0\n"},
    "read": {"source": b"*."},
    "validate_mines": {"source": b"1\n1 1 0\n"},
}

#: Any value of these is taken, and each would cost a whole suite or more memory than there is.
COSTLY = {("suite", "seed"), ("save_suite", "seed"), ("save_suite", "folder")}
COSTLY |= {("Table.sample", "count")}


def calls():
    for prefix, make in OWNERS.items():
        owner = make()
        for name in dir(owner):
            member = inspect.getattr_static(owner, name)
            is_call = inspect.isroutine(member) or member in (Board, Game, Graph, StonesGame)
            if is_call and not name.startswith("_"):
                yield prefix, name


@pytest.mark.parametrize(("prefix", "name"), list(calls()))
def test_no_other_exception(prefix, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    call = getattr(OWNERS[prefix](), name)
    parameters = inspect.signature(call).parameters
    named = {key: about for key, about in parameters.items() if about.kind != about.VAR_KEYWORD}
    required = [key for key, about in named.items() if about.default is about.empty]
    sound = {key: SOUND[key] for key in required} | SPECIAL.get(prefix + name, {})
    faults = []
    for key, about in parameters.items():
        # A flag goes by its truth value, as anywhere in Python.
        if about.annotation == "bool" or (prefix + name, key) in COSTLY:
            continue
        for odd in ODD:
            # A class is a callback, and whatever a callback raises reaches the caller.
            if key == "progress" and callable(odd):
                continue
            try:
                result = call(**sound | {key: odd})
                if hasattr(result, "__next__"):
                    next(result, None)
            except (lastmove.Error, OSError, MemoryError):
                pass
            except BaseException as error:
                faults.append(f"{key}={odd!r}: {error!r}")
    assert faults == []
