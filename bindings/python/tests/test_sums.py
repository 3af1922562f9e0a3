"""The moves that leave a given value, against the rules."""

import itertools
from functools import cache

import lastmove
import pytest

TARGETS = [*range(12), 2**32, 2**64 - 1]


def solver(options):
    """The Grundy value of any position, from the position after each move."""

    @cache
    def value(position):
        seen = {value(after) for after in options(position).values()}
        return next(number for number in itertools.count() if number not in seen)

    return value


def leaving(options, value, position, to):
    return sorted(move for move, after in options(position).items() if value(after) == to)


def test_stones():
    def options(piles):
        a, b = piles
        taken = itertools.product(range(a + 1), range(b + 1))
        legal = [(x, y) for x, y in taken if (x and y % x == 0) or (y and x % y == 0)]
        return {(a - x, b - y): (a - x, b - y) for x, y in legal}

    value = solver(options)
    for piles, to in itertools.product(itertools.product(range(8), repeat=2), TARGETS):
        answer = lastmove.stones(*piles, moves=True, to=to)
        assert answer.to_dict()["moves"] == leaving(options, value, piles, to)
        assert answer.piles_after == lastmove.stones(*piles).piles_after
    with pytest.raises(lastmove.UndecidedError, match="too large for Grundy values"):
        lastmove.stones(3, 5001, moves=True, to=1)


def test_boards():
    board = lastmove.Board.from_mines(4, 4, [(0, 0), (2, 2)])
    cells = list(itertools.product(range(4), repeat=2))
    mines = set(board.mine_cells())
    near = {(r, c): {(y, x) for y, x in cells if abs(y - r) < 2 > abs(x - c)} for r, c in cells}

    def revealed(cell):
        found = [cell]
        for reached in found:
            if not near[reached] & mines:
                found.extend(near[reached].difference(found))
        return found

    def options(hidden):
        return {cell: hidden.difference(revealed(cell)) for cell in hidden}

    value = solver(options)
    start = frozenset(cells) - mines
    game = lastmove.Game(board, [(0, 3)])
    assert value(start) == 0 and board.winning_clicks(to=1)
    for to in TARGETS:
        clicks = leaving(options, value, start, to)
        assert board.winning_clicks(to=to) == clicks
        for report in (
            board.analyze(moves=True, to=to),
            next(lastmove.analyze(board.to_bytes(), moves=True, to=to)),
            lastmove.analyze_rows(board.tolist(), moves=True, to=to),
        ):
            assert (report.grundy, report.winning_clicks) == (0, clicks)
        assert game.winning_clicks(to=to) == leaving(options, value, options(start)[0, 3], to)


def test_graphs():
    def options(left):
        return {move: frozenset(it for it in left if not gone(move, it)) for move in left}

    def gone(move, other):
        return move == other or (len(move) == 1 and move[0] in other)

    value = solver(options)
    edges = [("a", "b"), ("a", "c"), ("b", "c"), ("c", "d"), ("d", "d")]
    start = frozenset([*edges, *((name,) for name in "abcd")])
    graph = lastmove.Graph(edges)
    for to in TARGETS:
        assert sorted(graph.winning_moves(to=to)) == leaving(options, value, start, to)
        assert graph.analyze(moves=True, to=to).grundy == value(start)


@pytest.mark.parametrize(
    "ask",
    [
        lambda **options: lastmove.stones(3, 5, **options),
        lambda **options: lastmove.Board([[1, 0]]).analyze(**options),
        lambda **options: lastmove.Graph([(0, 1)]).analyze(**options),
    ],
)
def test_a_bad_target_is_refused(ask):
    with pytest.raises(lastmove.InputError, match="to needs moves=True"):
        ask(to=1)
    with pytest.raises(lastmove.InputError, match="to must be from 0"):
        ask(moves=True, to=-1)
    for odd in (1.0, True, "1", None):
        with pytest.raises(lastmove.InputTypeError, match="to must be an integer"):
            ask(moves=True, to=odd)


def test_no_budget_is_offered_where_none_helps():
    pairs = list(itertools.combinations(range(7), 2))
    johnson = [(a, b) for a, b in itertools.combinations(pairs, 2) if {*a} & {*b}]
    with pytest.raises(lastmove.UndecidedError, match="no budget reaches") as refusal:
        lastmove.Graph(johnson).winning_move()
    assert refusal.value.limit == "size"
