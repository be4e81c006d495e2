"""What every kind of puzzle can do. Each kind is a subclass of `Puzzle`, in `kinds/`."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from random import Random
from typing import ClassVar, Literal, NamedTuple, Self, TypeAlias

from davinci_core.counting import Odds
from davinci_core.errors import DavinciError
from davinci_core.puzzles.hints import Hint
from davinci_core.puzzles.mirroring import mirrored_position
from davinci_core.reasoning import Step, Technique
from davinci_core.rules.notation import Text, read_address
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import Address, values
from davinci_core.words import Message, Words

Entries: TypeAlias = Mapping[str, int]
"""A player's answer, as numbers by name. A tile's entry is named by its address: `{"b3": 7}`."""
Pencilled: TypeAlias = Mapping[str, Sequence[int]]
"""The values that a player still thinks possible, by the same names."""

Outcome: TypeAlias = Literal["right", "unfinished", "wrong", "unproven", "unlikelier"]
"""`unfinished`: right so far. `wrong`: impossible. `unproven`: possible but not certain.
`unlikelier`: possible but not the best."""

FIRST_DAY = date(2026, 12, 1)
"""Of the dailies."""
PRACTICE_WORK = 2_500
"""How many drafts or game positions one request for practice may look at."""


class AnswerRules(NamedTuple):
    """How a kind of puzzle takes its answer. The page and the terminal both follow these."""

    every_tile: bool
    """Every hidden tile needs an entry. Otherwise one entry is the whole answer."""
    at_once: bool
    """An entry is judged as it is made. Otherwise the player hands the table in."""
    turns_up: bool
    """A tile that is judged right is turned face up."""


class Seating(NamedTuple):
    """The first `seats` rows are players'. A row after them is the tile that the solver drew."""

    seats: int
    you: int


class Verdict(NamedTuple):
    outcome: Outcome
    message: Message
    address: Address | None = None
    """The tile that the message is about."""
    steps: Sequence[Step] = ()
    """The refutation of a wrong answer."""
    example: Mapping[Address, int] | None = None
    """An arrangement in which an unproven answer fails."""


@dataclass(frozen=True)
class Puzzle(ABC):
    """A kind that has more than a position adds fields, and overrides `parse` and `text`."""

    position: Position
    """The table that the player sees at the start."""
    given_id: str | None = field(default=None, kw_only=True)

    kind: ClassVar[str]
    """Its name in files, links and catalogue keys."""
    rules: ClassVar[AnswerRules]
    levels: ClassVar[tuple[str, ...]]
    """The levels that `generate` can make."""
    daily_levels: ClassVar[tuple[str, ...]] = ()
    """The dailies `DATE/LEVEL` that are of this kind. Kinds that share a level take turns."""
    folder: ClassVar[str] = "daily"
    """The library's folder for those dailies, with a file and a seal for each month."""
    details_shape: ClassVar[type | None] = None
    """The TypedDict that `details` gives, from which the page's type is generated."""

    @property
    def id(self) -> str:
        """`DATE/LEVEL` or `PACK/NUMBER`; for any other puzzle, `KIND/TEXT`."""
        return self.given_id or f"{self.kind}/{self.text}"

    def with_id(self, name: str) -> Self:
        return replace(self, given_id=name)

    # Reading and writing

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read what follows the kind in a file's line or in a link. `check` does the rest."""
        return cls(Position.parse(text))

    @property
    def text(self) -> str:
        """The clean form of what `parse` reads, on one line. Seals are digests of it."""
        return str(self.position)

    @property
    def identity(self) -> Hashable:
        """Equal for puzzles that are the same, as the same rows in another order are."""
        rows = sorted(" ".join(map(str, row)) for row in self.position.rows)
        return (self.position.jokers, *rows)

    def listed(self) -> dict[str, object]:
        """Its line in `davinci puzzles list --json`."""
        return {"id": self.id, "kind": self.kind, "position": str(self.position)}

    # Checking and grading

    @abstractmethod
    def check(self) -> None:
        """Raise an error that says why, if this can't be played as a puzzle of its kind."""

    @abstractmethod
    def pack_faults(self, practises: Sequence[Technique]) -> Iterator[Message]:
        """Why a puzzle that passes `check` is unfit for a pack about one of these techniques."""

    @abstractmethod
    def daily_faults(self, day: date, level: str) -> Iterator[Message]:
        """Why a puzzle that passes `check` is unfit to be this daily."""

    @property
    def level(self) -> str:
        return self.levels[0]

    # Playing

    @property
    def seating(self) -> Seating | None:
        """For a puzzle that is drawn as a game's table."""
        return None

    @property
    def task(self) -> Message:
        return Message(f"puzzle.task.{self.kind}")

    @abstractmethod
    def judge(self, entries: Entries) -> Verdict: ...

    @abstractmethod
    def outcomes(self) -> Iterator[tuple[str, int, Outcome]]:
        """Every single entry that isn't `wrong`, as its name, number and outcome. From these the
        page gives a verdict without Python."""

    @abstractmethod
    def hint(self, entries: Entries, marks: Pencilled) -> Hint | None:
        """The next hint for a player who has entered and pencilled this. None if all is done."""

    @abstractmethod
    def solution(self) -> list[Step]:
        """The whole proof, as the hints give it."""

    def chances(self) -> Odds | None:
        """The chances to show with an explanation, for a kind that is about them."""
        return None

    @property
    def letters(self) -> dict[Address, str]:
        """For a kind whose hidden tiles keep one letter throughout."""
        return {}

    def captions(self, _entries: Entries) -> list[Message]:
        """What the terminal prints under the table, once these entries are made."""
        return []

    def details(self, _words: Words) -> object:
        """What the page gets beside the table, in the shape `details_shape`. It may be worded:
        the build then ships it once for each language."""
        return None

    # Making new ones

    @classmethod
    @abstractmethod
    def generate(cls, level: str, dice: Random, work: int = PRACTICE_WORK) -> Self | None:
        """A puzzle up to a daily's standard, or None if that much work finds none."""

    @classmethod
    def generate_daily(cls, _day: date, level: str, dice: Random) -> Self | None:
        """One try at a daily. The library tries again until it gets one that is new."""
        return cls.generate(level, dice)

    def mirrored(self) -> Self:
        """Version B of a worksheet: as hard, with other answers. A kind that has more than a
        position and doesn't override this is the same in both versions."""
        if self.text != str(self.position):
            return self
        return self.parse(str(mirrored_position(self.position)))

    # For the kinds whose entries are tiles

    def tile_entries(self, entries: Entries) -> dict[Address, int]:
        """The entries by address. One that names no hidden tile or no value is refused."""
        return {self._hidden(at): self._value(value) for at, value in entries.items()}

    def tile_marks(self, marks: Pencilled) -> dict[Address, list[int]]:
        return {self._hidden(at): list(map(self._value, kept)) for at, kept in marks.items()}

    def _hidden(self, at: str) -> Address:
        if (address := read_address(Text.of(at))) not in self.position.hidden():
            raise DavinciError(Message("puzzle.not_hidden", address=str(address)))
        return address

    def _value(self, value: int) -> int:
        if value not in values(self.position.jokers):
            raise DavinciError(Message("puzzle.no_such_value"))
        return value
