import functools
import hashlib
import pickle

import lastmove
import numpy as np
import pytest
from lastmove import (
    IllegalMoveError,
    InputError,
    Opponent,
    StonesGame,
    StonesMove,
    Table,
    UndecidedError,
)


def options(a, b):
    for k in range(1, a + 1):
        yield from ((a - k, b - more) for more in range(0, b + 1, k))
    for k in range(1, b + 1):
        yield from ((a - more, b - k) for more in range(0, a + 1, k))


@functools.cache
def value(a, b):
    reached = {value(*option) for option in options(a, b)}
    return min(set(range(len(reached) + 1)) - reached)


def test_small_positions_follow_the_rules():
    grid = lastmove.grundy_grid(14, 17)
    assert grid.shape == (15, 18)
    for a, b in np.ndindex(grid.shape):
        answer = lastmove.stones(a, b, moves=True, grundy=True)
        assert answer.grundy == grid[a, b] == value(a, b)
        moves = [move.piles_after for move in answer.winning_moves]
        assert moves == sorted({to for to in options(a, b) if value(*to) == 0})
        assert answer.winner == ("first" if moves else "second")
        assert answer.piles_after in (moves or [None])
    assert lastmove.grundy_grid(3).shape == (4, 4)


@pytest.mark.parametrize("piles", [(0, 0), (5, 7), (3, 2**64 - 1), (37110, 49899), (20000, 30011)])
def test_answers_are_the_commands(command, piles):
    command.agrees([lastmove.stones(*piles)], "stones", *piles)
    command.agrees([lastmove.stones(*piles, moves=True)], "stones", *piles, "--moves")


def test_partners(command):
    for pile in 0, 1, 5, 4401, 13462:
        assert lastmove.partner(pile) == command.json("stones", pile)[0]["partner"]
    lines = "".join(f"{pile} {other}\n" for pile, other in enumerate(lastmove.partners(10_000)))
    assert hashlib.sha256(lines.encode()).hexdigest().startswith("e7da77d17e03d3a0a460ae1d")


@pytest.mark.parametrize(
    "pile",
    [-1, 2**64, 10**5000, 3.0, float("nan"), True, np.True_, "3", None, np.float32(3), 3j],
    ids=lambda pile: type(pile).__name__,
)
def test_a_bad_pile_is_never_answered(pile):
    for ask in lastmove.stones, Table.builtin().is_losing, lastmove.grundy_grid, StonesGame:
        with pytest.raises(InputError, match=r"^a must"):
            ask(pile, 5)
    with pytest.raises(InputError, match=r"^pile must"):
        lastmove.partner(pile)


def test_numpy_integers_are_piles():
    assert lastmove.stones(np.uint8(3), np.uint64(2**64 - 1)).piles == (3, 2**64 - 1)


def test_a_refusal_names_a_limit_that_goes_further():
    with pytest.raises(UndecidedError, match="sieve_to=49899") as refusal:
        lastmove.stones(37110, 49899, sieve_to=0)
    assert not isinstance(refusal.value, ValueError)
    assert lastmove.stones(37110, 49899, sieve_to=refusal.value.next_bound).winner == "second"
    with pytest.raises(UndecidedError, match=r"Table\.build\(101\)"):
        lastmove.stones(3, 101, table=Table.build(100))
    with pytest.raises(UndecidedError, match="4401"):
        lastmove.partners(5000, sieve_to=0)
    with pytest.raises(UndecidedError, match="5001"):
        lastmove.grundy_grid(5001)
    with pytest.raises(InputError, match="not both"):
        lastmove.stones(3, 5, table=Table.builtin(), sieve_to=5)


def test_the_cache_is_used_only_when_allowed():
    lastmove.clear_cache()
    lastmove.stones(37110, 49899, cache=False)
    assert lastmove.cache_files() == []
    lastmove.stones(37110, 49899)
    assert [file.parent for file in lastmove.cache_files()] == [lastmove.cache_folder()]
    lastmove.clear_cache()
    assert lastmove.cache_files() == []


def test_grundy_values_come_from_the_cache_with_any_table():
    lastmove.clear_cache()
    grid = lastmove.grundy_grid(200)
    reports = []
    answer = lastmove.stones(199, 200, grundy=True, table=Table.builtin(), progress=reports.append)
    assert (answer.grundy, reports) == (grid[199, 200], [])


def test_what_was_sieved_is_kept_without_the_cache():
    lastmove.clear_cache()
    first, second = [], []
    lastmove.stones(37110, 49899, cache=False, progress=first.append)
    lastmove.stones(37110, 49899, cache=False, progress=second.append)
    assert first[0].task == "sieve"
    assert second == []


def test_judging(command, data):
    names = {"first": "Alice", "second": "Bob", None: "Undecided"}
    winners = lastmove.judge_stones(data / "stones.in")
    assert [names[who] for who in winners] == command.lines("judge", "stones", data / "stones.in")
    assert lastmove.judge_stones("2\n37110 49899\n2 3\n", sieve_to=0) == [None, "second"]
    with pytest.raises(InputError, match="line 3") as error:
        lastmove.judge_stones(b"2\n2 3\n3 x\n")
    assert error.value.line == 3


def test_a_game():
    game = StonesGame(4, 6)
    assert sorted(move.taken for move in game.possible_moves()) == sorted(
        {(4 - a, 6 - b) for a, b in options(4, 6)}
    )
    with pytest.raises(IllegalMoveError, match="3 is not a multiple of 2"):
        game.take(2, 3)
    assert game.undo() is None
    hint = game.hint()
    game.take(*hint.taken)
    assert value(*game.piles) == 0
    assert game.played_moves == [hint]
    assert game.choose().outlook == "loses"
    assert game.undo() == hint


def test_a_move_says_what_it_takes_and_what_it_leaves():
    answer = lastmove.stones(3, 5, moves=True)
    assert (answer.taken, answer.piles_after) == ((0, 3), (3, 2))
    assert answer.winning_moves == [StonesMove((1, 2), (2, 3)), StonesMove((0, 3), (3, 2))]
    lost = lastmove.stones(5, 7)
    assert (lost.taken, lost.piles_after, lost.winning_moves) == (None, None, None)

    game = StonesGame(3, 5)
    assert {move.piles_after for move in game.possible_moves()} == set(options(3, 5))
    choice = game.choose()
    assert (choice.taken, choice.piles_after, choice.outlook) == ((0, 3), (3, 2), "wins")
    assert pickle.loads(pickle.dumps(choice)).piles_after == (3, 2)
    game.take(*choice.taken)
    game.take(1, 0)
    assert game.played_moves == [StonesMove((0, 3), (3, 2)), StonesMove((1, 0), (2, 2))]


def played(opponent):
    game = StonesGame(300, 500)
    while choice := game.choose(opponent):
        game.take(*choice.taken)
    assert game.is_over
    return game.played_moves


def test_opponents():
    assert len(played(Opponent())) % 2 == 1
    assert played(Opponent.beatable(1)) == played(Opponent.beatable(1)) != played(None)
