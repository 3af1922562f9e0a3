import errno

import lastmove
import numpy as np
import pytest
from lastmove import InputError, Table, TableError, UndecidedError

INTEGERS = [f"{order}{kind}{size}" for order in "<>" for kind in "iu" for size in (1, 2, 4, 8)]
TABLE = Table.builtin()


def one_by_one(a, b):
    return np.vectorize(lambda a, b: lastmove.stones(a, b).winner == "second", [bool])(a, b)


@pytest.mark.parametrize("first", INTEGERS)
def test_every_integer_type(first):
    piles = np.arange(40)
    expected = one_by_one(piles[:, None], piles)
    for second in INTEGERS:
        answers = TABLE.is_losing(piles.astype(first)[:, None], piles.astype(second))
        assert answers.dtype == bool
        assert np.array_equal(answers, expected)


def misaligned(array):
    moved = np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)
    assert not moved.flags.aligned and not moved.flags.writeable
    return moved


@pytest.mark.parametrize(
    "lay",
    [
        np.asfortranarray,
        np.transpose,
        misaligned,
        lambda array: array[::-1, ::3],
        lambda array: array[:0],
        lambda array: array[2, 3, ...],
        lambda array: array.astype(object),
        lambda array: np.broadcast_to(array[0], (2, 3, 12)),
        lambda array: np.ma.array(array),
        np.ndarray.tolist,
    ],
)
def test_every_layout(lay):
    a, b = TABLE.sample(120, seed=1).T.reshape(2, 10, 12)
    answers = TABLE.is_losing(lay(a), lay(b))
    assert answers.shape == np.shape(lay(a))
    assert np.array_equal(answers, one_by_one(np.asarray(lay(a)), np.asarray(lay(b))))


def test_more_positions_than_one_piece():
    a = np.arange(700)[:, None]
    b = np.arange(1000, dtype=np.uint16)
    assert np.array_equal(TABLE.is_losing(a, b), TABLE.partners()[a] == b)
    assert np.array_equal(TABLE.is_losing(a, b), lastmove.grundy_grid(699, 999) == 0)
    piles = np.zeros((3, 100_000), np.int32)
    piles[2, 7] = -4
    with pytest.raises(InputError, match=r"b\[2, 7\] must be .* not -4"):
        TABLE.is_losing(0, piles)


def test_scalars_and_sequences():
    assert TABLE.is_losing(2, np.int8(3)) is True
    assert TABLE.is_losing(range(4), 2).tolist() == [False, False, False, True]
    assert TABLE.is_losing([], 2).shape == (0,)


@pytest.mark.parametrize(
    ("piles", "error", "message"),
    [
        (np.array([2.0]), InputError, "not float64"),
        (np.array([True]), InputError, "not bool"),
        (np.array([2], "m8[s]"), InputError, "timedelta"),
        ([2, True], InputError, r"a\[1\] must be an integer"),
        ([2, float("nan")], InputError, r"a\[1\] must be an integer"),
        ([2, None], InputError, r"a\[1\] must be an integer"),
        ([[2], [2, 3]], InputError, "ragged"),
        ([2, 2**64 + 2], InputError, r"a\[1\] must be from"),
        ([-1, 2**63], InputError, r"a\[0\] must be from"),
        (np.array([2, -(2**32) + 2]), InputError, r"a\[1\] must be from"),
        (np.ma.array([2, 2], mask=[0, 1]), InputError, "masked"),
        (np.array([2, 2**32 + 2]), UndecidedError, r"position \[1\]: a pile of 4294967298"),
        (np.array([2**63 + 2], np.uint64), UndecidedError, "9223372036854775810"),
        ([10_001], UndecidedError, r"Table\.build\(10001\)"),
        (2**32 + 2, UndecidedError, "4294967298"),
    ],
)
def test_nothing_is_wrapped_or_rounded(piles, error, message):
    with pytest.raises(error, match=message):
        TABLE.is_losing(piles, 3)


def test_shapes_must_broadcast():
    with pytest.raises(InputError, match="do not broadcast"):
        TABLE.is_losing([1, 2], [1, 2, 3])


def test_exports_are_the_commands(command):
    def rows(*args):
        return [[int(word) for word in line.split()] for line in command.lines(*args)]

    assert TABLE.pairs().tolist() == rows("table", "export", "--format", "pairs")
    assert TABLE.pairs().shape == (TABLE.pair_count, 2)
    small = TABLE.truncated(5000)
    assert small.c_header().encode() == command.bytes("table", "export", "--format=c", "--max=5000")
    sample = rows("generate", "stones", "--count", 50, "--seed", 7)[1:]
    assert small.sample(50, seed=7).tolist() == sample
    assert small.svg().startswith("<svg")
    assert small.svg(ratio=True) != small.svg()


def test_partners_tell_unknown_from_none():
    own = TABLE.partners()
    assert own.shape == (10_001,)
    assert own[4401] == -2
    assert np.array_equal(own[own != -2], lastmove.partners(10_000)[own != -2])


def test_files_are_the_commands(command, tmp_path):
    path = tmp_path / "theirs.table"
    command.bytes("table", "build", "--max", 30_000, "-o", path)
    table = Table.build(30_000, kernel="portable")
    table.save(tmp_path / "ours.table")
    assert (tmp_path / "ours.table").read_bytes() == path.read_bytes() == bytes(table)
    assert (table.bound, table.format_version, table.nbytes) == (30_000, 1, path.stat().st_size)
    mapped = Table.open(str(path))
    copy = Table.open(path, mapped=False)
    TABLE.save(path)
    assert mapped == copy == table != TABLE
    assert mapped.verify(full=True).exact_to == 30_000


def test_saving_replaces_only_a_file_of_its_kind(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("LASTMOVE notes")
    with pytest.raises(FileExistsError, match="not a table"):
        TABLE.save(notes)
    board = lastmove.Board.random(300, 300, 9000, seed=1)
    with pytest.raises(FileExistsError, match="not a file of boards"):
        lastmove.write(board, notes)
    assert notes.read_text() == "LASTMOVE notes"
    for name in "grid", "hdu", "pbm", "grid":
        lastmove.write(board, tmp_path / "board", format=name)


def test_bad_files(data, tmp_path):
    with pytest.raises(FileNotFoundError) as missing:
        Table.open(tmp_path / "missing")
    assert missing.value.errno == errno.ENOENT
    assert missing.value.filename == str(tmp_path / "missing")
    for fail in Table.open, TABLE.save:
        with pytest.raises(OSError, match="not a regular file"):
            fail(tmp_path)
    with pytest.raises(FileNotFoundError):
        TABLE.save(tmp_path / "no" / "folder")
    with pytest.raises(TableError, match=r"4x4\.txt"):
        Table.open(data / "4x4.txt")
    with pytest.raises(TableError):
        Table.from_bytes(bytes(TABLE)[:-1])
    with pytest.raises(TableError):
        Table.open(data / "missing-pairs.table").verify()


@pytest.mark.parametrize(
    "arguments", [{"bound": lastmove.MAX_BOUND + 1}, {"bound": 1e6}, {"bound": 9, "kernel": "x"}]
)
def test_bad_builds(arguments):
    with pytest.raises(InputError):
        Table.build(**arguments)
