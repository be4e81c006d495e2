"""Time hints and refutations over the library, in Chromium.

For each puzzle: every hint from the first to the last, and a wrong value for every hidden tile of
the untouched table, where refutations are longest. Mysteries are timed apart from the other kinds.
"""

import argparse
import statistics
from collections.abc import Iterator
from itertools import product
from random import Random

from benchmarks.budgets import Budget, enforce
from benchmarks.in_browser import browser_api
from davinci_core import odds
from davinci_core.puzzles.kinds.mystery import MysteryPuzzle
from davinci_core.puzzles.library.library import Library
from davinci_core.puzzles.puzzle import Puzzle
from davinci_core.reasoning.notes import Notes, values_of

PERCENTILE_99_MS = 100
Body = dict[str, object]


def hints(puzzle: Puzzle) -> Iterator[Body]:
    entries: dict[str, int] = {}
    for step in puzzle.solution()[-1 if puzzle.kind == "odds" else 0 :]:
        yield {"entries": dict(entries), "marks": {}}
        entries[str(step.address)] = step.values[0]


def refutations(puzzle: Puzzle) -> Iterator[Body]:
    """Wrong values that look right at first sight, where a tile has any."""
    rng, notes = Random(puzzle.id), Notes.of(puzzle.position)
    possible = {address: list(tile) for address, tile in odds(puzzle.position).tiles.items()}
    if isinstance(puzzle, MysteryPuzzle):
        fitting = puzzle.unfolding.fitting(())
        possible = {at: puzzle.unfolding.arrangements.candidates(fitting, at) for at in possible}
    for address, candidates in possible.items():
        tempting = values_of(notes.fitting(notes.layout.cells[address]))
        if wrong := [value for value in tempting if value not in candidates]:
            yield {"entries": {str(address): rng.choice(wrong)}}


REQUESTS = (("Hint", "hint", hints), ("Refutation", "judge", refutations))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth puzzle")
    puzzles = Library.load().puzzles[:: parser.parse_args().every]
    print(f"{len(puzzles):,} puzzles\n")
    print("| Request | Number | Median | 99th percentile | Worst |")
    print("|---|---|---|---|---|")
    budgets = []
    with browser_api() as api:
        for mysteries, (label, kind, bodies) in product((False, True), REQUESTS):
            name, times = f"{label} in a mystery" if mysteries else label, []
            for puzzle in (p for p in puzzles if isinstance(p, MysteryPuzzle) == mysteries):
                which = {"kind": puzzle.kind, "text": puzzle.text}
                requests = [
                    {"kind": f"puzzle.{kind}", "language": "en", "body": which | body}
                    for body in bodies(puzzle)
                ]
                for reply, milliseconds in api.timed(requests):
                    if "error" in reply:
                        raise SystemExit(f"{puzzle.id}: {reply['error']}")
                    times.append(milliseconds)
            median = statistics.median(times)
            high = statistics.quantiles(times, n=100, method="inclusive")[-1]
            print(
                f"| {name} | {len(times):,} | {median:.1f} ms | {high:.1f} ms "
                f"| {max(times):.0f} ms |"
            )
            budgets.append(
                Budget(f"the 99th percentile of a {name.lower()}", high, PERCENTILE_99_MS, "ms")
            )
    enforce(budgets)


if __name__ == "__main__":
    main()
