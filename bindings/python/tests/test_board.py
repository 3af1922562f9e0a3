import functools
import io

import lastmove
import ms_toollib
import numpy as np
import pytest
from lastmove import Board, Game, IllegalMoveError, InputError, Opponent, UndecidedError

EXPERT = Board.random(16, 30, 99, seed=3)
SMALL = Board.from_mines(4, 4, [(0, 0), (2, 2)])
INTEGERS = [f"{order}{kind}{size}" for order in "<>" for kind in "iu" for size in (1, 2, 4, 8)]


def test_the_views_of_a_board_agree():
    board = Board.random(7, 131, 200, seed=1)
    mask = np.zeros((7, 131), bool)
    mask[tuple(np.transpose(board.mine_cells()))] = True
    assert mask.sum() == board.mines == 200
    assert np.array_equal(np.asarray(board), mask)
    assert board.tolist() == mask.tolist()
    padded = np.pad(mask, 1).astype(int)
    around = sum(padded[r : r + 7, c : c + 131] for r in range(3) for c in range(3))
    assert np.array_equal(board.numbers(), np.where(mask, -1, around))
    assert eval(repr(SMALL)) == SMALL != board
    assert len({SMALL, Board(SMALL), Board(str(SMALL)), board}) == 2


def reused_buffer(board):
    row = []
    for cells in board.tolist():
        row[:] = cells
        yield row


@pytest.mark.parametrize(
    "spell",
    [
        Board.tolist,
        Board.to_numpy,
        Board.numbers,
        Board.to_bytes,
        str,
        reused_buffer,
        lambda board: board.numbers().tolist(),
        lambda board: tuple(map(tuple, board.to_numpy().astype(int).tolist())),
        lambda board: list(board.to_numpy()),
        lambda board: [list(row) for row in board.numbers()],
        lambda board: board.numbers().astype(object),
        lambda board: np.asfortranarray(board.numbers()),
        lambda board: board.numbers().repeat(2, axis=1)[::-1].copy()[::-1, ::2],
        lambda board: (board.to_numpy() * np.uint8(255)).view(bool),
        lambda board: str(board).split(),
        lambda board: str(board).splitlines(keepends=True),
        lambda board: [list(line) for line in str(board).split()],
        lambda board: np.where(board.to_numpy(), "M", "E"),
        lambda board: board.to_numpy().astype(int).astype(str),
        lambda board: ["".join(row) for row in np.where(board.to_numpy(), "1", "0")],
        lambda board: str(board.numbers().tolist()),
        lambda board: io.StringIO(str(board)),
        lambda board: memoryview(board.to_bytes("pbm")),
        lambda board: memoryview(board.numbers()),
        lambda board: memoryview(board.to_numpy()),
        lambda board: memoryview(np.asfortranarray(board.numbers().astype(np.int64))),
    ],
)
def test_every_spelling(spell):
    assert Board(spell(EXPERT)) == EXPERT


def test_a_memoryview_with_a_shape_is_an_array():
    cells = EXPERT.to_numpy()
    assert lastmove.analyze_rows(memoryview(cells)) == EXPERT.analyze()
    stack = memoryview(np.stack([cells] * 2))
    assert lastmove.analyze_stack(stack).bbbv.tolist() == [EXPERT.bbbv] * 2
    with pytest.raises(InputError, match="2 dimensions"):
        Board(memoryview(b"*...*...").cast("I"))
    with pytest.raises(TypeError, match="an array"):
        list(lastmove.read(memoryview(b"*...").cast("B", (2, 2))))


@pytest.mark.parametrize("dtype", INTEGERS)
def test_every_integer_type(dtype):
    assert Board(EXPERT.to_numpy().astype(dtype)) == EXPERT
    assert Board(EXPERT.numbers().astype(dtype)) == EXPERT
    stack = np.stack([EXPERT.numbers()] * 2).astype(dtype)
    assert lastmove.analyze_stack(stack).bbbv.tolist() == [EXPERT.bbbv] * 2


def test_a_board_of_ms_toollib():
    assert Board(ms_toollib.SafeBoard(EXPERT.numbers().tolist())) == EXPERT


def test_a_named_mine():
    assert Board([[0, 1, 1]], mine=0) == Board([[True, False, False]], mine=True)
    assert Board("@..", mine="@") == Board("*..")
    with pytest.raises(InputError, match="-1"):
        Board(np.zeros((2, 2), np.uint8), mine=-1)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ([[0, 1], [0]], "row 1 has length 1"),
        ([[0, 1], [0, 1.0]], "row 1, column 1: .* not float"),
        ([[0, float("nan")]], "row 0, column 1: .* not float"),
        ([[0, None]], "not NoneType"),
        ([[0, 2**64 + 1]], "row 0, column 1: .* too large"),
        ([[0, 1], "01"], "row 1 must be"),
        (["*.", "", ".."], "row 1 is empty"),
        (["*.", "..."], "line 2"),
        (["..\n*.", ".."], "row 0 has a line break"),
        ([[".", ".", ""], [".", "*"]], "row 1 has length 2"),
        ([["0", "1", "2"], ["-1", "1", "0"]], "2 rows of text read as a board of 1"),
        ([[-1, 2, 0], [-1, -1, -1]], "mine="),
        ([0, 1], "row 0 must be"),
        ([{0, 1}], "row 0 must be"),
        ([], "needs a row"),
        ([[]], "needs a row"),
        (np.zeros((0, 3), int), "needs a row"),
        (np.zeros((2, 2)), "float64"),
        (np.zeros(4, int), "2 dimensions"),
        (np.ma.array([[0, 1]], mask=[[0, 1]]), "masked"),
        ("", "empty"),
        ("*.\ud800", "line 1"),
        ("*.\n..\n\n.*\n..\n", "more than one board"),
        (None, "not NoneType"),
        ({0: [0, 1]}, "not dict"),
    ],
)
def test_bad_boards(source, message):
    with pytest.raises(InputError, match=message):
        Board(source)


def test_a_str_is_never_a_path(data):
    path = data / "4x4.txt"
    assert Board(path) == Board.open(str(path)) == SMALL
    with pytest.raises(InputError, match=r"Board\.open"):
        Board(str(path))


@pytest.mark.parametrize(
    "arguments",
    [(0, 3, []), (3, 2**40, []), (2**62, 3, []), (3, 3, [(3, 0)]), (3, 3, [(-1, 0)]), (3, 3, [1])],
)
def test_bad_lists_of_mines(arguments):
    with pytest.raises(InputError):
        Board.from_mines(*arguments)


def test_mines_may_be_any_pairs_of_integers():
    cells = [(0, 0), (2, 2)]
    for mines in [[0, 0], [2, 2]], np.array(cells), [(np.int8(0), 0), iter((2, 2))]:
        assert Board.from_mines(4, 4, mines) == SMALL
    for bad in (True, 0), (0, 1.0), [0, 0, 0], "00", (2**63, 0):
        with pytest.raises(InputError, match="mine 2"):
            Board.from_mines(4, 4, [*cells, bad])


def test_answers_are_the_commands(command):
    boards = list(lastmove.deal(16, 30, 99, count=40, seed=5))
    file = command.bytes(
        "generate", "mines", "--rows=16", "--cols=30", "--mines=99", "--count=40", "--seed=5"
    )
    assert list(lastmove.read(file)) == boards
    command.agrees([board.analyze(moves=True) for board in boards], "mines", "--moves", stdin=file)
    command.agrees([board.stats for board in boards], "mines", "--stats", stdin=file)
    command.agrees(lastmove.analyze(file, depth="winner"), "mines", "--winner-only", stdin=file)
    for board, fields in zip(boards, command.json("mines", "--moves", stdin=file), strict=True):
        clicks = [tuple(click) for click in fields.pop("winning_clicks")]
        assert {name: getattr(board, name) for name in fields} == fields
        assert board.winning_clicks() == clicks
        assert board.winning_click() in (clicks or [None])
        assert board.graph().grundy == board.grundy


def plain_search(board):
    """The value and the winning clicks, from the rules and the cells of the mines alone."""
    mines = set(board.mine_cells())
    safe = frozenset(np.ndindex(board.shape)) - mines

    def around(row, col):
        return {(row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1)}

    def after(hidden, cell):
        if cell not in hidden:
            return hidden
        near = set() if around(*cell) & mines else around(*cell)
        return functools.reduce(after, near, hidden - {cell})

    @functools.cache
    def value(hidden):
        reached = {value(after(hidden, cell)) for cell in hidden}
        return min(set(range(len(reached) + 1)) - reached)

    return value(safe), sorted(cell for cell in safe if value(after(safe, cell)) == 0)


def test_small_boards_follow_the_rules():
    """The command runs the same library, so agreeing with it shows only a right translation."""
    boards = list(lastmove.deal(3, 4, 1, count=10, seed=1))
    boards += lastmove.deal(3, 5, 2, count=15, seed=1)
    assert any(board.shared for board in boards)
    values = []
    for board in boards:
        value, clicks = plain_search(board)
        assert (board.grundy, Game(board).grundy, board.winning_clicks()) == (value, value, clicks)
        values.append(value)
    assert lastmove.analyze_stack(boards).grundy.tolist() == values


def test_dealing():
    assert all(board.shared == 0 for board in lastmove.deal(16, 30, 99, count=9, disjoint=True))
    assert Board.random(16, 30, 99) != Board.random(16, 30, 99)
    with pytest.raises(InputError, match="10 mines"):
        lastmove.deal(3, 3, 10)


def test_an_undecided_board_keeps_its_statistics(command):
    board = Board.random(300, 300, 9000, seed=1)
    report = board.analyze(moves=True, budget=10)
    command.agrees([report], "mines", "--moves", "--budget=10", stdin=board.to_bytes())
    assert report.bbbv == board.bbbv
    assert "grundy=<undecided>" in repr(report)
    for name in "grundy", "winner", "winning_clicks":
        with pytest.raises(UndecidedError, match="openings"):
            getattr(report, name)
    assert report.undecided.limit == "budget"
    searches = []
    assert board.analyze(depth="stats", progress=searches.append).grundy is None
    assert searches == []


def test_a_game_is_the_commands(command):
    game = Game(EXPERT)
    flags = []
    for _ in range(4):
        click = game.legal_clicks()[17]
        game.click(*click)
        assert game.cell(*click).is_revealed
        flags.append("--click={},{}".format(*click))
        command.agrees(
            [game.analyze(moves=True)], "mines", "--moves", *flags, stdin=EXPERT.to_bytes()
        )
    assert game.undo() == click
    assert game.grundy == Game(EXPERT, game.clicks).grundy


def test_illegal_clicks_change_nothing():
    game = Game(SMALL, [(0, 3)])
    for click, message in ((0, 0), "a mine"), ((0, 2), "revealed"), ((4, 0), "off the board"):
        with pytest.raises(IllegalMoveError, match=message):
            game.click(*click)
    with pytest.raises(InputError):
        game.click(-1, 0)
    assert game.clicks == [(0, 3)]


def test_the_computer_plays_a_game_out():
    game = Game(EXPERT)
    while choice := game.choose(Opponent()):
        game.click(*choice.move)
    assert game.is_over
    assert ("second", "first")[len(game.clicks) % 2] == EXPERT.winner


def test_the_explanation():
    explanation = SMALL.explain()
    assert [(group.grundy, group.formula) for group in explanation.groups] == [(1, 3)]
    assert (SMALL.winner, SMALL.classic_winner, explanation.isolated) == ("second", "first", 3)
    assert Game(SMALL).cell(1, 1).to_dict() == {
        "role": "shared",
        "openings": [0, 1],
        "is_revealed": False,
    }


def test_pictures():
    assert EXPERT._repr_svg_().startswith("<svg")
    assert Game(SMALL, [(0, 3)])._repr_svg_() != SMALL._repr_svg_()
    assert Game(SMALL, [(0, 3)]).svg(moves=True) != Game(SMALL, [(0, 3)]).svg()
    assert "a &lt; b" in SMALL.svg(title="a < b")
    wide = Board.from_mines(1, 256, [])
    assert wide._repr_svg_() is None
    with pytest.raises(InputError, match="255"):
        wide.svg()
