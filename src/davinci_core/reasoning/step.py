"""A step: what the player is shown at one time."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from davinci_core.reasoning.notes import JOKERS, NUMBERED, Notes, bits, values_of
from davinci_core.reasoning.techniques import Technique
from davinci_core.rules.tiles import TILES, Address, Colour, spoken_value
from davinci_core.words import Message

_LONGEST_LIST = 4


class Step(NamedTuple):
    """`str(step)` is its sentence in English, in which "this tile" is the one at `address`."""

    technique: Technique
    address: Address | None
    """The tile that the step is about. None if it finds that some tile has no place at all."""
    values: tuple[int, ...]
    """What that tile can still be afterwards. One value solves it; none is a contradiction."""
    rests_on: tuple[Address, ...]
    message: Message
    chain: "tuple[Step, ...]" = ()
    """A what-if's lines: the supposition, what follows from it, and the contradiction."""

    def __str__(self) -> str:
        return str(self.message)

    @property
    def value(self) -> int | None:
        """The tile's value, if this step solves it."""
        return self.values[0] if len(self.values) == 1 else None


def cited(addresses: Iterable[Address | None], but: Address | None = None) -> tuple[Address, ...]:
    return tuple(sorted({a for a in addresses if a is not None and a != but}))


def sentences(parts: Sequence[Message]) -> Message:
    return Message("step.sentences", parts=parts)


def this_tile(colour: Colour) -> Message:
    return Message(f"step.this.{colour.letter}")


def spoken_tile(tile: int) -> Message:
    return TILES[tile.bit_length() - 1].spoken


def spoken_tiles(tiles: int) -> list[Message]:
    """Tiles of one colour, which is said once: "white 4", "5" and "the white joker"."""
    numbered = list(bits(tiles & NUMBERED))
    return [
        *map(spoken_tile, numbered[:1]),
        *map(spoken_value, values_of(sum(numbered[1:]))),
        *map(spoken_tile, bits(tiles & JOKERS)),
    ]


def spoken_values(tiles: int) -> list[Message]:
    """The values of some tiles of one colour. A long unbroken run is given by its ends."""
    numbers = values_of(tiles & NUMBERED)
    if len(numbers) <= _LONGEST_LIST or numbers[-1] - numbers[0] >= len(numbers):
        return [spoken_value(value) for value in values_of(tiles)]
    run = Message("step.run", low=numbers[0], high=numbers[-1])
    return [run, *map(spoken_value, values_of(tiles & JOKERS))]


def conclusion(tiles: int) -> Message:
    return Message("step.so", values=spoken_values(tiles)) if tiles else Message("step.nothing")


def step_about(
    notes: Notes,
    technique: Technique,
    cell: int,
    left: int,
    parts: Sequence[Message],
    rests_on: Sequence[Address],
) -> Step:
    address = notes.layout.addresses[cell]
    message = sentences([*parts, conclusion(left)])
    return Step(technique, address, values_of(left), cited(rests_on, but=address), message)
