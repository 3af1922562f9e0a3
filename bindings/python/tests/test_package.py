import copy
import doctest
import importlib
import inspect
import multiprocessing
import operator
import pickle
import pkgutil
import re
import subprocess
import sys

import lastmove
import pytest
from lastmove import Board, Game, Graph, StonesGame, Table, UndecidedError

BOARD = Board.random(16, 30, 99, seed=1)
HARD = Board.random(300, 300, 9000, seed=1)


def results():
    return [
        BOARD,
        BOARD.stats,
        BOARD.analyze(moves=True),
        HARD.analyze(budget=0),
        BOARD.explain(),
        BOARD.graph(),
        Graph([("a", "b")]),
        Graph([("a", "b")]).analyze(moves=True),
        Game(BOARD).choose(),
        Table.builtin(),
        Table.builtin().verify(),
        lastmove.stones(3, 5, moves=True),
        lastmove.analyze_stack([BOARD]),
    ]


def test_results_pickle_and_hash():
    for result in results():
        for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
            same = pickle.loads(pickle.dumps(result, protocol))
            assert same == result
            assert hash(same) == hash(result)
        assert type(result).__name__ in repr(result)
    assert len(set(results())) == len(results())


def test_results_do_not_change():
    with pytest.raises(AttributeError):
        lastmove.stones(3, 5).winner = "second"
    with pytest.raises(AttributeError):
        BOARD.bbbv = 1


def test_copies_of_games_are_their_own():
    mines = Game(BOARD, [Game(BOARD).legal_clicks()[0]])
    stones = StonesGame(3, 5, table=Table.build(9))
    stones.take(1, 1)
    for game in mines, stones:
        for same in copy.copy(game), pickle.loads(pickle.dumps(game)):
            assert same.choose() == game.choose()
            assert same.undo() is not None
            assert repr(same) != repr(game)


def test_multiprocessing():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.map(copy.copy, results()) == results()
        assert pool.map(operator.attrgetter("grundy"), [BOARD]) == [BOARD.grundy]
        with pytest.raises(UndecidedError) as refusal:
            pool.apply(HARD.winning_clicks, kwds={"budget": 0})
        assert refusal.value.component == HARD.analyze(budget=0).undecided.component
        with pytest.raises(lastmove.InputError) as error:
            pool.apply(Board, ["*.\n..."])
        assert error.value.line == 2


def python(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_nothing_heavy_is_imported():
    code = """
import sys
before = set(sys.modules)
import lastmove
board = lastmove.Board([[1, 0, 0], [0, 0, True]])
lastmove.stones(3, 5), lastmove.Table.builtin().is_losing(2, 3), lastmove.Graph([(0, 1)]).grundy
board.bbbv, board.winning_clicks(), board.tolist(), board.svg(), list(lastmove.read(b"*."))
print((set(sys.modules) - before) & {"numpy", "networkx", "typing", "dataclasses", "re"})
"""
    assert python(code) == "set()"


def test_a_missing_numpy_is_an_import_error():
    code = """
import sys
sys.modules["numpy"] = None
import lastmove
try:
    lastmove.Table.builtin().pairs()
except ImportError:
    print(lastmove.Board([[1, 0, 0]]).bbbv)
"""
    assert python(code) == "1"


def test_the_version_is_the_commands(command):
    assert command.lines("--version") == [f"lastmove {lastmove.__version__}"]


def test_everything_public_has_a_docstring():
    for name in lastmove.__all__:
        item = getattr(lastmove, name)
        assert not callable(item) or item.__doc__, name
        if inspect.isclass(item):
            for member, value in vars(item).items():
                if not member.startswith("_") and not inspect.ismemberdescriptor(value):
                    assert value.__doc__, f"{name}.{member}"


def test_docstring_examples():
    attempted = 0
    names = [module.name for module in pkgutil.iter_modules(lastmove.__path__, "lastmove.")]
    for module in [lastmove, *map(importlib.import_module, names)]:
        outcome = doctest.testmod(module)
        assert outcome.failed == 0
        attempted += outcome.attempted
    assert attempted > 10


@pytest.mark.parametrize("page", ["docs/python.md", "bindings/python/README.md"])
def test_the_manual_shows_real_output(page, root, tmp_path, monkeypatch):
    (tmp_path / "data").symlink_to(root / "data")
    monkeypatch.chdir(tmp_path)
    text = re.sub("(?m)^```$", "", (root / page).read_text(encoding="utf-8"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert outcome.attempted > 0
    assert outcome.failed == 0


def test_the_plot(root, tmp_path, monkeypatch):
    monkeypatch.setenv("MPLCONFIGDIR", str(tmp_path))
    script = root / "bindings/python/examples/ratios.py"
    subprocess.run([sys.executable, script], cwd=tmp_path, check=True)
    assert (tmp_path / "ratios.png").read_bytes().startswith(b"\x89PNG")
