"""The three kinds of puzzle, and what makes a position one of them."""

from enum import StrEnum
from typing import NamedTuple

from davinci_core.counting import Odds, odds
from davinci_core.errors import DavinciError
from davinci_core.rules.position import Position
from davinci_core.words import Message


class Kind(StrEnum):
    CRACK = "crack"
    """One arrangement: name every hidden tile."""
    SURE = "sure"
    """Many arrangements: find a hidden tile that is certain, and name it."""
    ODDS = "odds"
    """Nothing is certain: find the likeliest guess."""

    @property
    def task(self) -> Message:
        return Message(f"puzzle.task.{self}")


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    TABLE = "table"
    """Every `sure` and `odds`."""


class Puzzle(NamedTuple):
    """Its answer is never stored. A puzzle from outside the stock has `KIND/POSITION` as its id."""

    id: str
    kind: Kind
    position: Position

    @classmethod
    def of(cls, kind: Kind, position: Position) -> "Puzzle":
        return cls(f"{kind}/{position}", kind, position)

    def checked_odds(self) -> Odds:
        """The position's odds, or an error that says why it is no puzzle of this kind."""
        found = odds(self.position)
        if (kind := kind_of(found)) is None:
            raise DavinciError(Message(f"puzzle.not.{'hidden' if found.arrangements else 'any'}"))
        if kind is not self.kind:
            raise DavinciError(Message(f"puzzle.not.{self.kind}.{kind}", count=found.arrangements))
        return found


def kind_of(found: Odds) -> Kind | None:
    """The kind of puzzle that a position with these odds makes, if any. One from a game may have
    several right answers; the stock is held to one."""
    if not found.tiles:
        return None
    return Kind.CRACK if found.arrangements == 1 else Kind.SURE if found.certain() else Kind.ODDS
