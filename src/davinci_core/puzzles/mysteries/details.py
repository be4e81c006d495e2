"""What the page needs to play a mystery without Python."""

from typing import TypedDict

from davinci_core.puzzles.mysteries.mystery import ANIMALS, Mystery, PlacedClue
from davinci_core.puzzles.mysteries.unfolding import Unfolding
from davinci_core.puzzles.mysteries.week import practice_level
from davinci_core.words import Message, Words


class ClueData(TypedDict):
    kind: str
    """Its first word in the notation, such as "sum"."""
    under: str | None
    """The tile that it lies under. Null if it is open at the start."""
    by: int
    """The row of whoever says it."""
    text: str
    tiles: list[str]
    """The tiles that it speaks of."""


class MysteryDetails(TypedDict):
    number: int | None
    """A daily's, counted from 1."""
    difficulty: str
    """Its level when it is played as practice, even if it is a daily."""
    title: str | None
    cast: list[str]
    """For each row, the bot whose name and portrait its holder has."""
    letters: dict[str, str]
    """Of the tiles that are hidden at the start."""
    clues: list[ClueData]
    """A beat's `clue` is an index into these."""
    needs: dict[str, list[list[str]]]
    """A tile is certain once all the tiles of one of its lists are up."""


def as_said(mystery: Mystery, placed: PlacedClue) -> Message:
    """A clue in its speaker's words."""
    row = placed.clue.row
    holder = None if row is None or row == placed.speaker else mystery.names[row]
    return placed.clue.spoken(mystery.letters.__getitem__, holder)


def mystery_details(unfolding: Unfolding, number: int | None, words: Words) -> MysteryDetails:
    mystery = unfolding.mystery
    return {
        "number": number,
        "difficulty": practice_level(len(mystery.letters)),
        "title": words.say(mystery.title.spoken(mystery.names)) if mystery.title else None,
        "cast": [ANIMALS[animal] for animal in mystery.cast],
        "letters": {str(address): letter for address, letter in mystery.letters.items()},
        "clues": [
            {
                "kind": placed.clue.kind.value,
                "under": None if placed.under is None else str(placed.under),
                "by": placed.speaker,
                "text": words.say(as_said(mystery, placed)),
                "tiles": [str(address) for address in placed.clue.addresses(mystery.position)],
            }
            for placed in mystery.clues
        ],
        "needs": {
            str(address): [sorted(map(str, tiles)) for tiles in ways]
            for address, ways in sorted(unfolding.needs.items())
        },
    }
