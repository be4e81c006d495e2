"""A mystery in few bits, for a set's link. Never change how it is packed.

Each word of its text is written as one of those that could stand there. In a *tidy* mystery, as
the generated ones are, those are fewer: the clues under one tile stand together, only a clue
about the start speaks of a tile that is up by then, and two tiles are named in reading order.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from davinci_core.link_codes import Reader, Writer
from davinci_core.puzzles.mysteries.mystery import START, Mystery
from davinci_core.puzzles.sets.packing import pack_position, read_position
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import ROW_LETTERS

# The format has its own copy of each list and size, so that the game's may grow.
_MOST_CLUES = 24
_ANIMALS = ("sparrow", "squirrel", "owl", "fox")
_MOTIFS = (
    *("sum", "together", "gap", "steps", "twins", "double", "higher", "boast", "parity"),
    *("counting", "find", "treasure", "missing", "knew", "wink", "doubt", "shrug"),
)
_SETTINGS = (
    *("attic", "bakery", "beach", "breakfast", "bridge", "campfire", "castle", "cellar", "circus"),
    *("ferry", "fog", "forest", "garden", "harbour", "island", "library", "market", "midnight"),
    *("mill", "museum", "orchard", "picnic", "rain", "roof", "station", "theatre", "tower"),
    *("train", "workshop"),
)


class _ClueForm(NamedTuple):
    rows: int
    tiles: int
    numbers: int
    either_way: bool = False
    """Its two tiles mean the same in either order."""


_ABOUT_THE_START = ("knows", "unsure")
_CLUES = {
    "sum": _ClueForm(0, 2, 23, either_way=True),
    "gap": _ClueForm(0, 2, 12, either_way=True),
    "same": _ClueForm(0, 2, 0, either_way=True),
    "above": _ClueForm(0, 2, 0),
    **dict.fromkeys(("odd", "even"), _ClueForm(0, 1, 0)),
    "evens": _ClueForm(1, 0, 13),
    **dict.fromkeys(("has", "lacks"), _ClueForm(1, 0, 12)),
    **dict.fromkeys(_ABOUT_THE_START, _ClueForm(1, 1, 0)),
}


def pack_mystery(writer: Writer, mystery: Mystery) -> None:
    try:
        _pack(Writer(), mystery, tidy=True)
    except ValueError:
        _pack(writer, mystery, tidy=False)
    else:
        _pack(writer, mystery, tidy=True)


def read_mystery(reader: Reader) -> str:
    position, clues = read_position(reader), reader.below(_MOST_CLUES) + 1
    titled, tidy = reader.flag(), reader.flag()
    return _text(position, clues, titled, tidy, reader.choice)


def _pack(writer: Writer, mystery: Mystery, tidy: bool) -> None:
    pack_position(writer, mystery.position)
    writer.below(len(mystery.clues) - 1, _MOST_CLUES)
    writer.flag(titled := mystery.title is not None)
    writer.flag(tidy)
    clues = (f"{under or START} {clue}" for under, clue in mystery.clues)
    words = iter(" ".join([*clues, *mystery.cast, str(mystery.title)]).split())

    def pack_word(options: Sequence[str]) -> str:
        writer.choice(word := next(words), options)
        return word

    _text(mystery.position, len(mystery.clues), titled, tidy, pack_word)


def _text(
    position: Position, clues: int, titled: bool, tidy: bool, word: Callable[[Sequence[str]], str]
) -> str:
    """Goes through a mystery's words in order. `word` is told what each could be, and gives it."""
    rows, hidden = tuple(ROW_LETTERS[: len(position.rows)]), [*map(str, position.hidden())]
    parts, under, tiles = [str(position)], START, hidden
    for _ in range(clues):
        under, kind = word([under if tidy else START, *tiles]), word(tuple(_CLUES))
        tiles = [tile for tile in tiles if not (tidy and tile == under)]
        form = _CLUES[kind]
        said = [word(rows) for _ in range(form.rows)]
        left = hidden if kind in _ABOUT_THE_START else tiles
        for _ in range(form.tiles):
            said.append(word(left))
            left = left[left.index(said[-1]) + 1 :] if tidy and form.either_way else left
        said += [word([*map(str, range(form.numbers))])] if form.numbers else []
        parts.append(" ".join([f"{under}:", kind, *said]))
    cast: list[str] = []
    for _ in rows:
        cast.append(word(tuple(animal for animal in _ANIMALS if animal not in cast)))
    parts.append(f"cast: {' '.join(cast)}")
    if titled:
        parts.append(f"title: {word(_MOTIFS)} {word(rows)} {word(_SETTINGS)}")
    return "; ".join(parts)
