"""A puzzle's table and text in few bits, for a set's link. Never change how these are packed."""

from collections.abc import Sequence

from davinci_core.errors import DavinciError
from davinci_core.link_codes import Reader, Writer
from davinci_core.rules.notation import POSITION_LIMIT
from davinci_core.rules.position import Position, Slot
from davinci_core.rules.tiles import JOKER, ROW_LETTERS, Colour, values

_LONGEST_ROW = 13
_SEPARATOR = "; "
_VALUES = tuple(map(str, range(12)))
_PLACES = tuple(map(str, range(1, _LONGEST_ROW + 1)))
_TILES = tuple(colour + value for colour in "BW" for value in (*_VALUES, "?"))
_ADDRESSES = tuple(row + place for row in "ab" for place in _PLACES)
_COUNTS = tuple(map(str, range(10_000)))

_Shape = tuple[Sequence[str], ...]
"""What each word of a part can be."""
_USUAL: tuple[_Shape, ...] = (
    (["draw"], _TILES),
    (["guess"], _ADDRESSES, _VALUES, ["hit", "miss"]),
    (["show"], _PLACES, _TILES),
)
_OPTIONS: tuple[_Shape, ...] = (
    (["draw"], ["B", "W"]),
    (["guess"], _ADDRESSES, _VALUES),
    (["keep"], _PLACES),
    (["reveal"], _ADDRESSES),
    (["stop"],),
)
_RARER: tuple[_Shape, ...] = (
    (["keep"], _PLACES),
    (["reveal"], _ADDRESSES, _TILES),
    (["stop"],),
    (["games:"], _COUNTS),
    *((["option:"], *move, ["wins"], _COUNTS) for move in _OPTIONS),
)
_END, _TABLE, _PLAIN, _RARE = "end", "table", "plain", "rare"
_FIRST_CHOICE: tuple[_Shape | str, ...] = (*_USUAL, _RARE)
_SECOND_CHOICE: tuple[_Shape | str, ...] = (_END, _TABLE, _PLAIN, *_RARER)


def pack_text(writer: Writer, text: str) -> None:
    """Any text. The parts that are a table or a game's event take a tenth of the room."""
    for part in text.split(_SEPARATOR):
        words = part.split(" ")
        if shape := next((shape for shape in _USUAL + _RARER if _fits(words, shape)), None):
            _pack_shape(writer, shape)
            for word, options in zip(words, shape, strict=True):
                writer.choice(word, options)
        elif table := _table_in(part):
            _pack_shape(writer, _TABLE)
            pack_position(writer, table)
        else:
            _pack_shape(writer, _PLAIN)
            writer.text(part, POSITION_LIMIT)
    _pack_shape(writer, _END)


def read_text(reader: Reader) -> str:
    parts: list[str] = []
    # A code that has run out reads as zeros, which never say that the text ends.
    while len(parts) < POSITION_LIMIT // len(_SEPARATOR):
        if (shape := reader.choice(_FIRST_CHOICE)) == _RARE:
            shape = reader.choice(_SECOND_CHOICE)
        if not isinstance(shape, str):
            parts.append(" ".join(map(reader.choice, shape)))
        elif shape == _END:
            break
        else:
            table = shape == _TABLE
            parts.append(str(read_position(reader)) if table else reader.text(POSITION_LIMIT))
    return _SEPARATOR.join(parts)


def _fits(words: Sequence[str], shape: _Shape) -> bool:
    pairs = zip(words, shape, strict=False)
    return len(words) == len(shape) and all(word in options for word, options in pairs)


def _pack_shape(writer: Writer, shape: _Shape | str) -> None:
    writer.choice(shape if shape in _USUAL else _RARE, _FIRST_CHOICE)
    if shape not in _USUAL:
        writer.choice(shape, _SECOND_CHOICE)


def _table_in(part: str) -> Position | None:
    try:
        table = Position.parse(part)
    except DavinciError:
        return None
    return table if str(table) == part and max(map(len, table.rows)) <= _LONGEST_ROW else None


def pack_position(writer: Writer, position: Position) -> None:
    every = values(position.jokers)
    writer.flag(position.jokers)
    writer.flag(has_misses := any(slot.misses for _, slot in position.slots()))
    writer.below(len(position.rows) - 1, len(ROW_LETTERS))
    for row in position.rows:
        writer.below(len(row) - 1, _LONGEST_ROW)
        lowest = 0
        for slot in row:
            writer.below(slot.colour, len(Colour))
            writer.flag(slot.value is not None)
            if slot.value is not None:
                writer.choice(slot.value, every[lowest:])
                lowest = lowest if slot.value == JOKER else slot.value
            elif has_misses:
                for miss in slot.misses:
                    writer.flag(True)
                    writer.choice(miss, every)
                writer.flag(False)


def read_position(reader: Reader) -> Position:
    jokers, has_misses = reader.flag(), reader.flag()
    every, rows = values(jokers), []
    for _ in range(reader.below(len(ROW_LETTERS)) + 1):
        lowest, row = 0, []
        for _ in range(reader.below(_LONGEST_ROW) + 1):
            colour = Colour(reader.below(len(Colour)))
            if reader.flag():
                row.append(Slot(colour, value := reader.choice(every[lowest:])))
                lowest = lowest if value == JOKER else value
                continue
            misses = []
            while has_misses and reader.flag():
                misses.append(reader.choice(every))
            row.append(Slot(colour, None, tuple(misses)))
        rows.append(tuple(row))
    return Position(tuple(rows), jokers)
