"""Times 3BV, openings and islands beside OpenCV, and checks that the two agree.

    pip install opencv-python-headless
    python benches/opencv/compare.py target/release/lastmove

Both run on one thread. OpenCV gets its boards in memory. The time of lastmove is that of a whole
process, which also reads the boards from a file.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

SIDE = 1000
BOARDS = 50
ROUNDS = 11
SQUARE = np.ones((3, 3), np.uint8)

Board = NDArray[np.uint8]


class Counts(NamedTuple):
    bbbv: int
    openings: int
    islands: int


def deal(rng: np.random.Generator, percent: int) -> Board:
    """A board with 1 for a mine."""
    cells = np.zeros(SIDE * SIDE, np.uint8)
    cells[: SIDE * SIDE * percent // 100] = 1
    rng.shuffle(cells)
    return cells.reshape(SIDE, SIDE)


def as_pbm(board: Board) -> bytes:
    return f"P4\n{SIDE} {SIDE}\n".encode() + np.packbits(board, axis=1).tobytes()


def count_with_opencv(mines: Board) -> Counts:
    _, blanks = cv2.threshold(cv2.dilate(mines, SQUARE), 0, 1, cv2.THRESH_BINARY_INV)
    covered = cv2.bitwise_or(cv2.dilate(blanks, SQUARE), mines)
    _, isolated = cv2.threshold(covered, 0, 1, cv2.THRESH_BINARY_INV)
    # The background has a label too.
    openings = cv2.connectedComponents(blanks, connectivity=8)[0] - 1
    islands = cv2.connectedComponents(isolated, connectivity=8)[0] - 1
    return Counts(openings + cv2.countNonZero(isolated), openings, islands)


def count_with_lastmove(binary: Path, boards: Path) -> list[Counts]:
    command = [str(binary), "mines", "--stats", "--json", str(boards)]
    lines = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.splitlines()
    answers = [json.loads(line) for line in lines]
    return [Counts(answer["bbbv"], answer["openings"], answer["islands"]) for answer in answers]


def compare(binary: Path, file: Path, percent: int) -> None:
    rng = np.random.default_rng(1)
    boards = [deal(rng, percent) for _ in range(BOARDS)]
    file.write_bytes(b"".join(as_pbm(board) for board in boards))
    our_times = []
    their_times = []
    # They take turns, so that a slow moment of the machine hits both.
    for _ in range(ROUNDS):
        start = time.perf_counter()
        our_counts = count_with_lastmove(binary, file)
        middle = time.perf_counter()
        their_counts = [count_with_opencv(board) for board in boards]
        their_times.append(time.perf_counter() - middle)
        our_times.append(middle - start)
        if our_counts != their_counts:
            sys.exit(f"the counts differ at {percent}%")
    ours = statistics.median(our_times) * 1000 / BOARDS
    theirs = statistics.median(their_times) * 1000 / BOARDS
    print(
        f"{SIDE}×{SIDE} at {percent}%: lastmove {ours:.3f} ms, "
        f"OpenCV {cv2.__version__} {theirs:.2f} ms, so {theirs / ours:.1f}× faster"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Times lastmove beside OpenCV.")
    parser.add_argument("binary", type=Path, help="a release build of lastmove")
    binary = parser.parse_args().binary.resolve()
    cv2.setNumThreads(1)
    with tempfile.TemporaryDirectory() as folder:
        for percent in (3, 20):
            compare(binary, Path(folder) / "boards.pbm", percent)


if __name__ == "__main__":
    main()
