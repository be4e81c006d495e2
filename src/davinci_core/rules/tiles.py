"""The vocabulary: colours, values, tiles, and the addresses of tiles on the table."""

from enum import IntEnum
from typing import NamedTuple

from davinci_core.words import Message

NUMBERS = range(12)
JOKER = 12
"""The value of a joker. It is listed after the numbers, but has no place in a row's order."""

ROW_LETTERS = "abcde"


class Colour(IntEnum):
    """Black sorts first, as it stands first on a tie."""

    BLACK = 0
    WHITE = 1

    @property
    def letter(self) -> str:
        return "BW"[self]

    @property
    def spoken(self) -> Message:
        return Message(f"colour.{self.letter}")


class Tile(NamedTuple):
    """One tile of the set. Numbered tiles compare as they stand in a row."""

    value: int
    colour: Colour

    def __str__(self) -> str:
        return self.colour.letter + value_text(self.value)

    @property
    def is_joker(self) -> bool:
        return self.value == JOKER

    @property
    def rank(self) -> int:
        """The tile's index in `TILES`: 0 to 23 ascending, then 24 and 25 for the jokers."""
        return self.value * 2 + self.colour

    @property
    def spoken(self) -> Message:
        kind = "joker" if self.is_joker else "number"
        return Message(f"tile.{kind}.{self.colour.letter}", value=self.value)


class Address(NamedTuple):
    """Where a tile stands: its row and its place from the left, both counted from zero."""

    row: int
    place: int

    def __str__(self) -> str:
        return f"{ROW_LETTERS[self.row]}{self.place + 1}"

    @property
    def spoken(self) -> Message:
        """The address in words, since `b3` sounds like the tile `B3`."""
        return Message("address", place=ordinal(self.place), row=ordinal(self.row))


TILES = tuple(Tile(value, colour) for value in range(JOKER + 1) for colour in Colour)


def values(jokers: bool) -> range:
    """The values that one colour has in the basic or the advanced game."""
    return range(JOKER + jokers)


def tile_set(jokers: bool) -> tuple[Tile, ...]:
    """Every tile of the basic or the advanced game."""
    return TILES[: 2 * len(values(jokers))]


def value_text(value: int) -> str:
    return "-" if value == JOKER else str(value)


def spoken_value(value: int) -> Message:
    return Message("value.joker" if value == JOKER else "value.number", value=value)


def ordinal(index: int) -> Message:
    """The word for a place counted from zero: 0 is "first"."""
    return Message(f"ordinal.{index + 1}")
