"""Processes go on answering from an open table, whatever happens to its file."""

import os
import subprocess
import sys

import lastmove
import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs sh and /proc")

#: Answers until its input ends, and then names the table that it has mapped.
READER = """
import select, sys, lastmove
table = lastmove.Table.open("shared.table")
def ask():
    assert table.is_losing(37110, 49899) and len(table.pairs()) == 13696
    assert lastmove.stones(37110, 49900, table=table).winner == "first"
print("open", flush=True)
while not select.select([sys.stdin], [], [], 0)[0]:
    ask()
ask()
print(*{line.split(None, 4)[4].strip() for line in open("/proc/self/maps") if ".table" in line})
"""


@pytest.fixture
def readers(tmp_path):
    lastmove.Table.build(50_000).save(tmp_path / "shared.table")
    lastmove.Table.build(100).save(tmp_path / "other")

    def run(change):
        options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        options |= {"cwd": tmp_path, "env": os.environ | {"LASTMOVE_CACHE": "cache"}}
        started = [subprocess.Popen([sys.executable, "-c", READER], **options) for _ in range(2)]
        assert [reader.stdout.readline() for reader in started] == ["open\n"] * 2
        subprocess.run(change, shell=True, cwd=tmp_path, check=True)
        mapped = [reader.communicate()[0] for reader in started]
        assert [reader.returncode for reader in started] == [0, 0]
        return mapped

    return run


@pytest.mark.parametrize(
    "change",
    [
        "cp other shared.table",
        ": > shared.table",
        "dd if=/dev/zero of=shared.table bs=48 seek=1 count=600 conv=notrunc",
        "mv other shared.table",
        "rm shared.table",
    ],
)
def test_racing_readers_share_one_copy_and_survive(readers, change):
    first, second = readers(change)
    assert first == second and "cache/copy-50000-" in first


def test_a_damaged_copy_is_made_again(readers, tmp_path):
    readers("true")
    [copy] = (tmp_path / "cache").iterdir()
    sound = copy.read_bytes()
    copy.unlink()
    copy.write_bytes(sound[:48].ljust(len(sound), b"\0"))
    copy.chmod(0o444)
    readers("true")
    assert copy.read_bytes() == sound
