"""A mystery as a value, and its text: the table, then parts split by `;`.

W? B3 / B? W? W7; start: same a1 b1; a1: odd b2; cast: owl fox; title: twins a attic
"""

from collections.abc import Collection
from typing import NamedTuple

from davinci_core.errors import NotationError
from davinci_core.puzzles.mysteries.titles import Title, read_title
from davinci_core.rules.clues import Clue, read_clue
from davinci_core.rules.notation import Text, read_address
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import Address
from davinci_core.words import Message

ANIMALS = {"sparrow": "novice", "squirrel": "counter", "owl": "reader", "fox": "master"}
"""Who can sit at the table, with the bot whose name and portrait each has."""
LETTERS = "ABCDEFGHJKLMNPQR"
"""For the hidden tiles, in reading order. "I" is the speaker, and "O" looks like a number."""
MOST_CLUES = 24
START = "start"


class PlacedClue(NamedTuple):
    under: Address | None
    """The tile that it lies under, or None if it is open at the start."""
    clue: Clue

    @property
    def speaker(self) -> int:
        """The row of whoever says it. At the start that is someone whom it concerns."""
        if self.under is not None:
            return self.under.row
        return self.clue.tiles[0].row if self.clue.row is None else self.clue.row


class Mystery(NamedTuple):
    position: Position
    clues: tuple[PlacedClue, ...]
    cast: tuple[str, ...]
    """The animal who holds each row."""
    title: Title | None = None

    @classmethod
    def parse(cls, typed: str) -> "Mystery":
        table, *parts = [*Text.of(typed).find_all(r"[^;]*[^; \n][^;]*")] or [Text.of("")]
        position = _read_table(table)
        clues, cast, title = [], tuple(ANIMALS)[: len(position.rows)], None
        for part in parts:
            label, colon, _ = part.plain.partition(":")
            rest = part.cut(len(label) + 1)
            if not colon:
                raise part.refusal("mystery.not_a_part")
            if label.strip() == "cast":
                cast = _read_cast(rest, len(position.rows))
            elif label.strip() == "title":
                title = read_title(rest, len(position.rows))
            else:
                under = _read_under(part.cut(0, len(label)), position)
                clues.append(PlacedClue(under, read_clue(rest, position)))
        if not 0 < len(clues) <= MOST_CLUES:
            raise NotationError(Message("mystery.clues", count=len(clues), most=MOST_CLUES))
        return cls(position, tuple(clues), cast, title)

    def __str__(self) -> str:
        parts = [f"{under or START}: {clue}" for under, clue in self.clues]
        parts.append(f"cast: {' '.join(self.cast)}")
        parts += [f"title: {self.title}"] if self.title else []
        return "; ".join([str(self.position), *parts])

    @property
    def letters(self) -> dict[Address, str]:
        return dict(zip(self.position.hidden(), LETTERS, strict=False))

    @property
    def names(self) -> list[Message]:
        """Of the rows' holders."""
        return [Message(f"bot.{ANIMALS[animal]}.name") for animal in self.cast]

    def open_indexes(self, up: Collection[Address]) -> list[int]:
        """Which clues are open once these tiles are up."""
        return [i for i, (under, _) in enumerate(self.clues) if under is None or under in up]

    def open_clues(self, up: Collection[Address]) -> list[Clue]:
        return [self.clues[index].clue for index in self.open_indexes(up)]


def _read_table(text: Text) -> Position:
    position = Position.parse(text.typed)
    if position.jokers or any(slot.misses for _, slot in position.slots()):
        raise NotationError(Message("mystery.plain_table"))
    if len(position.rows) > len(ANIMALS):
        raise NotationError(Message("mystery.rows", count=len(position.rows), most=len(ANIMALS)))
    if (hidden := len(position.hidden())) > len(LETTERS):
        raise NotationError(Message("mystery.hidden", count=hidden, most=len(LETTERS)))
    return position


def _read_under(label: Text, position: Position) -> Address | None:
    words = [*label.find_all(r"[^ \n]+")]
    if len(words) != 1:
        raise label.refusal("mystery.not_a_part")
    if words[0].plain == START:
        return None
    if (under := read_address(words[0])) not in position.hidden():
        raise words[0].refusal("clue.not_hidden")
    return under


def _read_cast(text: Text, rows: int) -> tuple[str, ...]:
    cast = tuple(text.plain.split())
    if len(cast) != rows or len(ANIMALS.keys() & cast) != rows:
        raise text.refusal("mystery.cast", animals=list(ANIMALS))
    return cast
