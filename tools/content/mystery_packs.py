"""Propose the puzzles of a pack of mysteries: `python -m tools.content.mystery_packs NAME`."""

import argparse
from random import Random

from davinci_core.puzzles.generating.mysteries import best_mystery, titled
from davinci_core.puzzles.kinds.mystery import MysteryPuzzle
from davinci_core.puzzles.listing import puzzle_line
from davinci_core.puzzles.mysteries.scoring import Measures
from davinci_core.puzzles.mysteries.titles import SETTINGS
from davinci_core.puzzles.mysteries.week import ALL_KINDS, NUMBER_KINDS, WEEK

PACKS = {
    "number-clues": [
        WEEK[0],
        *(day._replace(kinds=NUMBER_KINDS, knowledge=0) for day in WEEK[1:4]),
    ],
    "who-knows-what": [
        *(day._replace(kinds=ALL_KINDS, knowledge=1) for day in WEEK[:3]),
        WEEK[4]._replace(knowledge=2),
    ],
}
"""The standards of each pack's four tiers."""
_A_TIER, _CHOICE, _DRAFTS = 3, 8, 2_000


def propose(name: str) -> list[MysteryPuzzle]:
    dice = Random(name)
    settings = dice.sample(SETTINGS, len(SETTINGS))
    best = (best_mystery(standard, dice, _CHOICE, _DRAFTS) for standard in PACKS[name] * _A_TIER)
    puzzles = [
        MysteryPuzzle.of(titled(found, None, settings.pop(), dice)) for found in best if found
    ]
    return sorted(puzzles, key=lambda puzzle: Measures(puzzle.unfolding).effort)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=PACKS)
    for number, puzzle in enumerate(propose(parser.parse_args().name), 1):
        print(puzzle_line(puzzle.with_id(str(number))))
