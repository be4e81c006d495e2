"""The moves that a player can send, and their text. Places are counted from zero."""

from dataclasses import dataclass
from typing import TypeAlias

from davinci_core.rules.notation import COLOURS, Text, read_address, read_value
from davinci_core.rules.tiles import Address, Colour, value_text


@dataclass(frozen=True, slots=True)
class Draw:
    """Take a tile of this colour from the pool."""

    colour: Colour

    def __str__(self) -> str:
        return f"draw {self.colour.letter}"


@dataclass(frozen=True, slots=True)
class Guess:
    """Name the value of an opponent's hidden tile."""

    address: Address
    value: int

    def __str__(self) -> str:
        return f"guess {self.address} {value_text(self.value)}"


@dataclass(frozen=True, slots=True)
class Keep:
    """After a hit, put the drawn tile in the row face down."""

    place: int

    def __str__(self) -> str:
        return f"keep {self.place + 1}"


@dataclass(frozen=True, slots=True)
class Show:
    """After a miss, put the drawn tile in the row face up."""

    place: int

    def __str__(self) -> str:
        return f"show {self.place + 1}"


@dataclass(frozen=True, slots=True)
class Stop:
    """After a hit with no tile drawn, end the turn."""

    def __str__(self) -> str:
        return "stop"


@dataclass(frozen=True, slots=True)
class Reveal:
    """After a miss with no tile drawn, turn up a tile of one's own."""

    address: Address

    def __str__(self) -> str:
        return f"reveal {self.address}"


Move: TypeAlias = Draw | Guess | Keep | Show | Stop | Reveal


def words_of(text: Text) -> list[Text]:
    return list(text.find_all(r"[^ \n]+"))


def read_move(words: list[Text], whole: Text) -> Move:
    """The move that these words spell. An error quotes `whole`."""
    match [word.plain for word in words]:
        case ["draw", colour] if colour in COLOURS:
            return Draw(COLOURS[colour])
        case ["guess", _, value]:
            return Guess(read_address(words[1]), read_value(value, whole))
        case ["keep" | "show" as verb, place] if place.isascii() and place.isdecimal():
            if len(place) <= 2:
                return (Keep if verb == "keep" else Show)(int(place) - 1)
        case ["stop"]:
            return Stop()
        case ["reveal", _]:
            return Reveal(read_address(words[1]))
    raise whole.refusal("notation.not_a_move")


def parse_move(typed: str) -> Move:
    text = Text.of(typed)
    return read_move(words_of(text), text)
