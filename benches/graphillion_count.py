#!/usr/bin/env python3
"""Times `maze count` beside Graphillion on open fields, from corner to corner.

    pip install graphillion
    benches/graphillion_count.py target/release/maze 12 13

`maze` is timed as a whole process, from file to answer. Graphillion is timed inside its process,
without the start of Python or the import. It gets its edges row by row, which is the quickest of
its orders: at 10x10 "bfs" takes three times as long, and the default, "greedy", runs out of memory.
It uses every core unless OMP_NUM_THREADS says otherwise, and `maze` uses one. Each time is the best
of several runs, and the counts must agree.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from graphillion import GraphSet


def by_graphillion(side: int) -> tuple[float, int]:
    cells = range(side * side)
    across = [(cell, cell + 1) for cell in cells if (cell + 1) % side]
    edges = sorted(across + [(cell, cell + side) for cell in cells[:-side]])
    began = time.perf_counter()
    GraphSet.set_universe(edges, traversal="as-is")
    count = GraphSet.paths(cells[0], cells[-1]).len()
    return time.perf_counter() - began, count


def in_fresh_process(side: int) -> tuple[float, int]:
    """Graphillion keeps its diagrams, which would make a second run look quicker than it is."""
    with ProcessPoolExecutor(max_workers=1) as pool:
        return pool.submit(by_graphillion, side).result()


def by_maze(binary: Path, side: int) -> tuple[float, int]:
    cells = "S" + "." * (side * side - 2) + "F"
    with tempfile.TemporaryDirectory() as folder:
        field = Path(folder) / "field.txt"
        field.write_text("".join(cells[at : at + side] + "\n" for at in range(0, len(cells), side)))
        began = time.perf_counter()
        done = subprocess.run(
            [binary, "count", "--rules", "walk", field], capture_output=True, check=True
        )
        return time.perf_counter() - began, int(done.stdout)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("binary", type=Path)
    parser.add_argument("sides", type=int, nargs="*", default=[12, 13], help="cells a side")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()

    print("| field | Graphillion | maze | times faster |\n| --- | --- | --- | --- |")
    for side in options.sides:
        runs = range(options.runs)
        theirs, expected = min(in_fresh_process(side) for _ in runs)
        ours, count = min(by_maze(options.binary.resolve(), side) for _ in runs)
        if count != expected:
            print(f"{side}x{side}: maze counts {count}, Graphillion {expected}", file=sys.stderr)
            return 1
        print(
            f"| {side}×{side} | {1000 * theirs:.0f} ms | {1000 * ours:.0f} ms | {theirs / ours:.0f} |"
        )
    return 0


if __name__ == "__main__":
    sys.exit(main())
