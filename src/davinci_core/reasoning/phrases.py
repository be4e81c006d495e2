"""Sets of tiles as parts of a sentence."""

from davinci_core.reasoning.notes import JOKERS, NUMBERED, bits, tile_of, values_of
from davinci_core.rules.tiles import spoken_value
from davinci_core.words import Message

_LONGEST_LIST = 4


def spoken_tile(tile: int) -> Message:
    return tile_of(tile).spoken


def spoken_number(tile: int) -> Message:
    """A tile without its colour."""
    return spoken_value(tile_of(tile).value)


def spoken_tiles(tiles: int) -> list[Message]:
    """Tiles of one colour, which is said once: "white 4", "5" and "the white joker"."""
    numbered = list(bits(tiles & NUMBERED))
    return [
        *map(spoken_tile, numbered[:1]),
        *map(spoken_number, numbered[1:]),
        *map(spoken_tile, bits(tiles & JOKERS)),
    ]


def spoken_values(tiles: int) -> list[Message]:
    """The values of some tiles of one colour. A long unbroken run is given by its ends."""
    numbers = values_of(tiles & NUMBERED)
    if len(numbers) <= _LONGEST_LIST or numbers[-1] - numbers[0] >= len(numbers):
        return list(map(spoken_number, bits(tiles)))
    run = Message("step.run", low=numbers[0], high=numbers[-1])
    return [run, *map(spoken_number, bits(tiles & JOKERS))]


def cannot_be(letter: str, tile: int, key: str = "step.not") -> Message:
    """The joker has a sentence of its own, as some languages deny it differently from a number."""
    if tile & JOKERS:
        return Message(f"{key}.joker", tile=letter)
    return Message(key, tile=letter, value=spoken_number(tile))
