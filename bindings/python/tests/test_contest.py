import io

import lastmove
import pytest
from lastmove import InputError, validate_mines, validate_stones

SHARED = "1\n4 4 2\n0 0\n2 2\n"


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("problem", "validate"), [("stones", validate_stones), ("mines", validate_mines)]
)
def test_suites_are_the_commands(command, tmp_path, problem, validate):
    command.bytes("generate", problem, "--suite", tmp_path / "theirs", "--seed=4")
    theirs = files(tmp_path / "theirs")
    # Saving is alike for both problems, and the suite of mines takes long to make.
    if problem == "stones":
        lastmove.save_suite(problem, tmp_path / "ours", seed=4)
        assert files(tmp_path / "ours") == theirs
    tests = lastmove.suite(problem, seed=4)
    assert 2 * len(tests) + 1 == len(theirs)
    for test in tests:
        assert test.input.encode() == theirs[f"{test.name}.in"]
        assert test.answer.encode() == theirs[f"{test.name}.ans"]
        assert validate(tmp_path / "theirs" / f"{test.name}.in") == test.answer.count("\n")
        assert len(repr(test)) < 400


def test_a_suite_overwrites_no_other_file(tmp_path):
    (tmp_path / "02.in").write_text("mine")
    with pytest.raises(FileExistsError, match=r"02\.in"):
        lastmove.save_suite("stones", tmp_path)
    with pytest.raises(NotADirectoryError):
        lastmove.save_suite("stones", tmp_path / "02.in" / "tests")
    with pytest.raises(InputError, match="stones, mines"):
        lastmove.save_suite("nim", tmp_path)
    assert files(tmp_path) == {"02.in": b"mine"}


@pytest.mark.parametrize(
    ("validate", "text", "line", "lifted"),
    [
        (validate_stones, "2\n2 3\n3 5001\n", 3, {"max_pile": 5001}),
        (validate_stones, "1\n0 3\n", 2, {"min_pile": 0}),
        (validate_mines, SHARED, 2, {"allow_shared": True}),
        (validate_mines, "1\n1001 1 0\n", 2, {"max_side": 1001}),
        (validate_mines, "51\n" + "1 1 0\n" * 51, 1, {"max_cases": 51}),
    ],
)
def test_each_limit(validate, text, line, lifted):
    with pytest.raises(InputError) as error:
        validate(text)
    assert error.value.line == line
    assert validate(io.BytesIO(text.encode()), **lifted) == int(text.split()[0])


def test_white_space_is_exact(tmp_path):
    path = tmp_path / "windows.in"
    path.write_bytes(b"1\r\n2 3\r\n")
    with pytest.raises(InputError, match=r"windows\.in: line 1"):
        validate_stones(path)
    with pytest.raises(InputError, match="max_pile must be from 9"):
        validate_stones("1\n2 3\n", min_pile=9, max_pile=8)


def test_a_suite_for_a_subtask(tmp_path, command):
    limits = {"max_cases": 5, "max_side": 6, "allow_shared": True}
    tests = lastmove.suite("mines", seed=2, **limits)
    flags = "--max-cases", 5, "--max-side", 6, "--allow-shared"
    command.bytes("generate", "mines", "--suite", tmp_path, "--seed", 2, *flags)
    for test in tests:
        assert validate_mines(test.input, **limits) <= 5
        assert (tmp_path / f"{test.name}.in").read_text() == test.input
    lastmove.save_suite("stones", tmp_path / "stones", max_pile=9)
    assert validate_stones(tmp_path / "stones" / "12.in", max_pile=9) == 10_000
    with pytest.raises(InputError, match="not max_side"):
        lastmove.suite("stones", max_side=3)
    with pytest.raises(InputError, match="at most 2000"):
        lastmove.suite("mines", max_side=10**6)
