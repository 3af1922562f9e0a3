"""Times the package's calls, on inputs like those of the Rust benchmark's section `doors`."""

import io
import pickle
import random
from collections.abc import Callable, Sequence
from typing import TypeVar

import lastmove
from lastmove import Board, Game, Graph
from targets import seconds, show

Item = TypeVar("Item")


def each(work: str, items: Sequence[Item], call: Callable[[Item], object]) -> None:
    def run() -> None:
        for item in items:
            call(item)

    show(work, f"{1e6 * seconds(run, rounds=5)[0] / len(items):,.2f} µs")


def play_out(board: Board) -> None:
    game = Game(board)
    while choice := game.choose():
        game.click(*choice.move)


def boards(rows: int, cols: int, mines: int, count: int) -> None:
    dealt = list(lastmove.deal(rows, cols, mines, count=count, seed=7))
    size = f"{rows}×{cols}"
    # A board keeps its statistics and its value, so `Board(board)` makes a fresh one.
    questions: dict[str, Callable[[Board], object]] = {
        "stats": lambda board: Board(board).stats,
        "grundy": lambda board: Board(board).grundy,
        "winner": lambda board: board.winner,
        "analyze()": Board.analyze,
        "winning_click()": Board.winning_click,
        "winning_clicks()": Board.winning_clicks,
        "explain()": Board.explain,
        "graph()": Board.graph,
        "mine_cells()": Board.mine_cells,
        "tolist()": Board.tolist,
        "to_numpy()": Board.to_numpy,
        "numbers()": Board.numbers,
        "str()": str,
        "to_bytes('hdu')": lambda board: board.to_bytes("hdu"),
        "pickle": pickle.dumps,
        "a new game's legal_clicks()": lambda board: Game(board).legal_clicks(),
        "Board.random()": lambda _: Board.random(rows, cols, mines, seed=7),
    }
    for work, call in questions.items():
        each(f"{size}: {work}", dealt, call)
    each(f"{size}: Board(text)", [str(board) for board in dealt], Board)
    each(f"{size}: Board(lists)", [board.tolist() for board in dealt], Board)
    each(f"{size}: Board(array)", [board.to_numpy() for board in dealt], Board)
    cells = [board.mine_cells() for board in dealt]
    each(f"{size}: Board.from_mines()", cells, lambda it: Board.from_mines(rows, cols, it))
    file = io.BytesIO()
    lastmove.write(dealt, file)
    text = file.getvalue()
    times = seconds(lambda: list(lastmove.read(text)), lambda: list(lastmove.analyze(text)))
    for work, taken in zip(("read()", "analyze(file)"), times, strict=True):
        show(f"{size}: {work}", f"{1e6 * taken / count:,.2f} µs")
    if rows * cols < 1000:
        each(f"{size}: a whole game", dealt[:20], play_out)


def graphs(vertices: int, edges: int, count: int) -> None:
    draw = random.Random(7).randrange
    lists = [[(draw(vertices), draw(vertices)) for _ in range(edges)] for _ in range(count)]
    size = f"{edges} edges"
    each(f"{size}: Graph(edges)", lists, Graph)
    made = [Graph(ends) for ends in lists]
    each(f"{size}: analyze()", made, Graph.analyze)
    each(f"{size}: winning_moves()", made, Graph.winning_moves)


def piles() -> None:
    draw = random.Random(7).randrange
    positions = [(draw(1, 5000), draw(1, 5000)) for _ in range(20_000)]
    table = lastmove.Table.builtin()
    calls: dict[str, Callable[[tuple[int, int]], object]] = {
        "stones()": lambda it: lastmove.stones(*it),
        "stones(moves=True)": lambda it: lastmove.stones(*it, moves=True),
        "partner()": lambda it: lastmove.partner(it[0] // 2),
        "Table.is_losing()": lambda it: table.is_losing(*it),
        "a new game's choose()": lambda it: lastmove.StonesGame(*it).choose(),
    }
    for work, call in calls.items():
        each(f"piles to 5,000: {work}", positions, call)


if __name__ == "__main__":
    print("| work | time |\n|---|---|")
    boards(16, 30, 99, 2000)
    boards(1000, 1000, 200_000, 2)
    graphs(8, 10, 2000)
    graphs(100_000, 30_000, 1)
    piles()
