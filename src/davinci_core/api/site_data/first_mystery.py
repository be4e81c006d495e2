"""The mystery that teaches a first-time visitor, as "first-mystery.LANGUAGE"."""

from davinci_core.api.puzzles import puzzle_data
from davinci_core.puzzles.kinds.mystery import MysteryPuzzle
from davinci_core.words import Words, languages

FIRST_MYSTERY = (
    "W2 W? W5 / B5 B? B9 B?; start: odd a2; a2: sum a2 b2 10; b2: lacks b 10; cast: owl fox"
)
"""Three tiles and three clues. No tie comes into it, and no tile that is seen elsewhere."""


def files() -> dict[str, object]:
    puzzle = MysteryPuzzle.parse(FIRST_MYSTERY)
    puzzle.check()
    return {f"first-mystery.{code}": puzzle_data(puzzle, Words(code)) for code in languages()}
