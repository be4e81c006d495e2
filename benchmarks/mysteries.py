"""Measure the daily mysteries, by weekday. The figures follow from the library, not the machine."""

from calendar import day_name
from datetime import date
from statistics import fmean

from benchmarks.budgets import Budget, enforce
from davinci_core.puzzles.kinds.mystery import MysteryPuzzle
from davinci_core.puzzles.library.library import Library
from davinci_core.puzzles.mysteries.scoring import Measures
from davinci_core.puzzles.mysteries.week import WEEK


def main() -> None:
    puzzles = [p for p in Library.load().dailies.values() if isinstance(p, MysteryPuzzle)]
    print(
        "| Day | Hidden tiles | Clues | Waves | Effort | Hardest tile | Giveaways "
        "| Needs two clues | Has a sleeper | Who knew what |\n|---" + "|--:" * 9 + "|"
    )
    budgets = []
    for weekday, standard in enumerate(WEEK):
        own = [p for p in puzzles if date.fromisoformat(p.id[:10]).weekday() == weekday]
        measured = [Measures(puzzle.unfolding) for puzzle in own]
        giveaways = sum(m.giveaways for m in measured) / sum(len(m.kinds) for m in measured)
        means = (
            fmean(len(m.proofs) for m in measured),
            fmean(len(m.kinds) for m in measured),
            fmean(len(m.waves) for m in measured),
            fmean(m.effort for m in measured),
            fmean(m.hardest for m in measured),
        )
        shares = (
            giveaways,
            fmean(m.together > 0 for m in measured),
            fmean(m.sleepers > 0 for m in measured),
            fmean(m.knowledge > 0 for m in measured),
        )
        cells = [*(f"{mean:.1f}" for mean in means), *(f"{share:.0%}" for share in shares)]
        print(f"| {day_name[weekday]} | {' | '.join(cells)} |")
        what = f"the share of giveaways on {day_name[weekday]}"
        budgets.append(Budget(what, 100 * giveaways, 100 * standard.giveaways, "%"))
    enforce(budgets)


if __name__ == "__main__":
    main()
