import json
import os
import pathlib
import subprocess

import pytest

ROOT = pathlib.Path(__file__).resolve().parents[3]


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LASTMOVE_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.delenv("LASTMOVE_TABLE", raising=False)
        yield


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def data():
    return ROOT / "data"


class Command:
    """The `lastmove` command, which the package must agree with."""

    def __init__(self, program):
        self.program = program

    def bytes(self, *args, stdin=b"", codes=(0, 3)):
        done = subprocess.run([self.program, *map(str, args)], input=stdin, capture_output=True)
        assert done.returncode in codes, done.stderr.decode()
        return done.stdout

    def lines(self, *args, **options):
        return self.bytes(*args, **options).decode().splitlines()

    def json(self, *args, **options):
        return [json.loads(line) for line in self.lines(*args, "--json", **options)]

    def agrees(self, results, *args, **options):
        ours = json.loads(json.dumps([result.to_dict() for result in results]))
        assert ours
        assert ours == self.json(*args, **options)


@pytest.fixture(scope="session")
def command():
    program = pathlib.Path(os.environ.get("LASTMOVE", ROOT / "target/release/lastmove"))
    assert program.exists(), "run `cargo build --release`, or set LASTMOVE to the command"
    return Command(program)


@pytest.fixture(scope="session")
def hard_edges():
    """A graph that no formula covers, and no budget in these tests decides."""
    ring = [(a, (a + step) % 31) for a in range(31) for step in (1, 5)]
    return [*ring, (0, 0), (3, 3), (2, 17)]
