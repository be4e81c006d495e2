"""Play every shipped decision out again on fresh samples. Fails unless its answer leads clearly."""

import argparse
import sys

from davinci_core.puzzles.decisions.decision import Decision
from davinci_core.puzzles.kinds.decision import DecisionPuzzle
from davinci_core.puzzles.library.library import Library
from tools.content.decision_packs import GAMES
from tools.content.play_outs import played_out


def lead_of_the_answer(shipped: Decision, fresh: Decision) -> float:
    """Over the best other option. It is negative if that one won more."""
    wins = dict(fresh.options)
    answer = wins.pop(shipped.best.move)
    return (answer - max(wins.values())) / fresh.games


def main() -> None:
    packs = {
        pack.id: decisions
        for pack in Library.load().packs
        if (decisions := [puzzle for puzzle in pack.puzzles if isinstance(puzzle, DecisionPuzzle)])
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pack", choices=packs, help="only this one")
    parser.add_argument("--games", type=int, default=GAMES, help="after each option")
    parser.add_argument("--seed", default="fresh", help="another word gives other samples")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    print("| Puzzle | Published lead | Fresh lead | Its 95% margin |\n|---|--:|--:|--:|")
    unconfirmed = []
    for name in [arguments.pack] if arguments.pack else packs:
        for puzzle in packs[name]:
            shipped = puzzle.decision
            fresh = played_out(shipped.view, shipped.moves, arguments.games, arguments.seed)
            lead = lead_of_the_answer(shipped, fresh)
            points = " | ".join(f"{100 * x:.1f}" for x in (shipped.lead, lead, fresh.margin))
            print(f"| `{puzzle.id}` | {points} |", flush=True)
            if lead <= 0 or not fresh.is_clear:
                unconfirmed.append(puzzle.id)
    if unconfirmed:
        sys.exit(f"The answer doesn't lead clearly in: {', '.join(unconfirmed)}")


if __name__ == "__main__":
    main()
