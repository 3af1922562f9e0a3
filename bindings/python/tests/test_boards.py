import gzip
import io
import os
import tempfile

import lastmove
import numpy as np
import pytest
from lastmove import Board, InputError, UndecidedError

BOARDS = list(lastmove.deal(9, 9, 10, count=3, seed=2))


def test_every_sample_file_is_read_as_the_command_reads_it(command, data):
    formats = set()
    for path in sorted((data / "formats").glob("beginner.*")):
        [board] = lastmove.read(path)
        origin = {"file": str(path), "board": 1}
        assert command.json("mines", path) == [board.analyze().to_dict() | origin]
        with lastmove.read(path) as reader:
            formats.add(reader.format)
    assert formats >= set(lastmove.WRITABLE_FORMATS)


def test_every_spelling_is_read_or_refused_as_by_the_command(command, data):
    paths = [path for path in (data / "spellings").iterdir() if path.name != "answers.tsv"]
    assert len(paths) > 40
    for path in paths:
        theirs = command.bytes("convert", path, "--to=grid", codes=(0, 2))
        if theirs:
            assert list(lastmove.read(path)) == list(lastmove.read(theirs)), path
        else:
            with pytest.raises(InputError, match=path.name):
                list(lastmove.read(path))


@pytest.mark.parametrize("format", lastmove.WRITABLE_FORMATS)
def test_writing(command, tmp_path, format):
    boards = BOARDS[:1] if format == "rawvf" else BOARDS
    path = tmp_path / "boards"
    lastmove.write(iter(boards), path, format=format)
    flags = "--rows=9", "--cols=9", "--mines=10", "--seed=2", f"--count={len(boards)}"
    assert path.read_bytes() == command.bytes("generate", "mines", *flags, "--format", format)
    lastmove.write(lastmove.read(path), path, format=format)
    assert list(lastmove.read(path, format=format)) == boards


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "boards"
    path.write_text("old")
    with pytest.raises(InputError, match="board 1"):
        lastmove.write([BOARDS[0], "*."], path)
    with pytest.raises(InputError, match="kickstart"):
        lastmove.write(Board("*.."), path, format="kickstart")
    with pytest.raises(InputError, match="binary"):
        lastmove.write(BOARDS, io.StringIO(), format="mbf")
    assert path.read_text() == "old"


def test_every_kind_of_source(tmp_path):
    path = tmp_path / "bōards.txt"
    with path.open("w") as file:
        lastmove.write(BOARDS, file)
    content = path.read_bytes()
    zipped = gzip.GzipFile(fileobj=io.BytesIO(gzip.compress(content)))
    with path.open() as text, path.open("rb") as binary, path.open("rb", 0) as raw:
        for source in path, str(path), content, bytearray(content), content.decode(), zipped:
            assert list(lastmove.read(source)) == BOARDS
        for file in text, binary, raw:
            assert list(lastmove.read(file)) == BOARDS
            assert not file.closed
    link = "https://llamasweeper.com/#/game/board-editor?b=32&m=gg"
    assert list(lastmove.read(link)) == [Board(link)] == [Board("*..\n..*")]


def test_wide_characters_outgrow_the_size_that_was_asked_for():
    board = Board.random(300, 300, 9000, seed=1)
    assert Board(io.StringIO(str(board).replace("*", "💣").replace(".", "⬜"))) == board


@pytest.mark.parametrize("mode", ["r", "rb"])
def test_an_open_pipe_is_answered(mode):
    out, into = os.pipe()
    with open(out, mode) as pipe, open(into, "wb", 0) as writer:
        writer.write(b"2\n1 3 1\n0 0\n")
        assert next(lastmove.read(pipe, format="hdu")) == Board("*..")


def test_the_boards_before_a_fault_are_given(tmp_path):
    path = tmp_path / "bad.txt"
    path.write_text("*.\n..\n\n*.\n...\n")
    reader = lastmove.read(path, format="grid")
    assert next(reader) == Board("*.\n..")
    with pytest.raises(InputError, match=r"bad\.txt: line 5") as error:
        next(reader)
    assert error.value.line == 5
    assert list(reader) == []


def test_failures_of_the_source_reach_the_caller(tmp_path):
    class Failing:
        has_failed = False

        def read(self, size):
            retries.append(self.has_failed)
            self.has_failed = True
            raise ConnectionResetError

    retries = []
    for read in lastmove.read, lastmove.analyze, lastmove.judge_mines, lastmove.judge_stones:
        with pytest.raises(FileNotFoundError):
            read(tmp_path / "missing")
        with pytest.raises(IsADirectoryError):
            read(tmp_path)
        with pytest.raises(ConnectionResetError):
            read(Failing())
        with pytest.raises(InputError, match="not int"):
            read(0)
    assert retries == [False] * 4
    with pytest.raises(InputError, match="binary mode"):
        lastmove.read(io.TextIOWrapper(io.BytesIO(b"\xff\x00"), "utf-8"))
    with pytest.raises(InputError, match="one of"):
        lastmove.read(b"*.", format="png")


def test_judging(command, data):
    names = {"first": "Xiemao", "second": "Fanglaoshi"}
    for flags in [], ["--classic"]:
        winners = lastmove.judge_mines(data / "boards.hdu", classic=bool(flags))
        lines = command.lines("judge", "mines", data / "boards.hdu", *flags)
        assert [names[who] for who in winners] == [line.split()[-1] for line in lines]


def test_a_board_too_tall_to_hold_streams():
    (report,) = lastmove.analyze(f"1\n{10**10} 5 1\n7 2\n")
    assert (report.rows, report.mines) == (10**10, 1)


def test_json_on_one_line_and_a_temporary_text_file():
    board = Board.random(16, 30, 99, seed=4)
    assert list(lastmove.read(str(board.numbers().tolist()))) == [board]
    with tempfile.NamedTemporaryFile("w+") as file:
        lastmove.write(board, file)
        file.seek(0)
        assert Board(file) == board


def test_streamed_rows():
    board = Board.random(50, 70, 600, seed=4)
    expected = board.analyze(moves=True)
    for rows in board.tolist(), board.to_numpy(), str(board).split(), io.StringIO(str(board)):
        assert lastmove.analyze_rows(iter(rows), moves=True) == expected
    bits = (" ".join(row) for row in np.where(board.to_numpy(), "1", "0"))
    assert lastmove.analyze_rows(bits, moves=True) == expected
    assert lastmove.analyze_rows(board.numbers(), mine=-1) == board.analyze()
    for rows, options, message in [
        (board.numbers(), {}, "mine="),
        (board.numbers(), {"mine": 9}, "no cell is the mine 9"),
        ([[0, 1], [0]], {}, "row 1"),
        ([[0, 1.0]], {}, "not float"),
        (["*.", [0, 1]], {}, "row 1"),
        ([["0", "1", "2"], ["-1", "1", "0"]], {}, "2 rows of text"),
        ([], {}, "needs a row"),
        ([[]], {}, "column"),
    ]:
        with pytest.raises(InputError, match=message):
            lastmove.analyze_rows(rows, **options)


@pytest.mark.parametrize("row", [[0, 1], "*."])
@pytest.mark.parametrize("take", [Board, lastmove.analyze_rows])
def test_a_generator_that_raises(take, row):
    def rows():
        yield row
        raise LookupError("mine")

    with pytest.raises(LookupError, match="mine"):
        take(rows())


def test_stacks():
    boards = list(lastmove.deal(16, 30, 99, count=2500, seed=6))
    array = np.stack([board.numbers() for board in boards])
    stack = lastmove.analyze_stack(array)
    reports = [board.analyze() for board in boards]
    for name, column in stack.to_dict().items():
        assert column.tolist() == [getattr(report, name) for report in reports]
    assert len(stack.to_dict()) == 9
    for same in iter(boards), array < 0, np.asfortranarray(array), list(array):
        assert lastmove.analyze_stack(same) == stack
    assert len(lastmove.analyze_stack(array[:0])) == len(lastmove.analyze_stack([])) == 0
    assert "grundy" not in lastmove.analyze_stack(array, depth="stats").to_dict()
    array[2400, 0, :2] = 77, 78
    for bad in array, list(array):
        with pytest.raises(InputError, match="board 2400: "):
            lastmove.analyze_stack(bad)
    for bad in array[0], array[:, :0], array / 1, "boards.txt":
        with pytest.raises(InputError):
            lastmove.analyze_stack(bad)


def test_a_stack_with_an_undecided_board():
    stack = lastmove.analyze_stack([BOARDS[0], Board.random(300, 300, 9000, seed=1)], budget=1000)
    with pytest.raises(UndecidedError, match="board 1: "):
        _ = stack.grundy
    assert stack.decided.tolist() == [True, False]
    assert stack.grundy_or(-5).tolist() == [BOARDS[0].grundy, -5]
    assert repr(stack) == "<StackReport of 2 boards, 1 undecided>"
