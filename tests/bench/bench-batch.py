"""Times all 181,440 solvable 3×3 boards through `solve --batch`, whole process.

Usage: bench-batch.py TILEPATH-CLI
"""

import itertools
import json
import subprocess
import sys
import tempfile
import time

GOAL_SECONDS = 5
TOTAL_MOVES = 3_986_672


def is_solvable(board):
    pairs = itertools.combinations(board.replace("0", ""), 2)
    return sum(first > second for first, second in pairs) % 2 == 0


def measure(name, command, length_of):
    """Returns whether the goal is met."""
    with tempfile.TemporaryFile("w+") as output:
        start = time.monotonic()
        subprocess.run(command, stdout=output, env={"LC_ALL": "C"}, check=True)
        seconds = time.monotonic() - start

        output.seek(0)
        moves = sum(map(length_of, output))

    print(f"{name:5} {seconds:.2f} s (goal {GOAL_SECONDS} s), {moves:,} moves in all")
    return moves == TOTAL_MOVES and seconds <= GOAL_SECONDS


def main():
    with tempfile.NamedTemporaryFile("w") as boards:
        every_board = map("".join, itertools.permutations("012345678"))
        boards.writelines(f"{board}\n" for board in every_board if is_solvable(board))
        boards.flush()

        command = [sys.argv[1], "solve", "--batch", "--file", boards.name]
        results = [
            measure("plain", command, lambda line: int(line.split("\t")[2].split()[0])),
            measure("JSON", [*command, "--json"], lambda line: json.loads(line)["length"]),
        ]
    return 0 if all(results) else 1


sys.exit(main())
