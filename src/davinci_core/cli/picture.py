"""A table drawn in the terminal. It reads the same without colour, and fits in 80 columns."""

from collections.abc import Sequence

from rich.text import Text

from davinci_core.rules.table import Row, Table, TableTile
from davinci_core.rules.tiles import ROW_LETTERS, Address, Colour, spoken_value, value_text
from davinci_core.words import Param, Words

_WIDTH = 5
_STYLES = ("bright_white on grey19", "grey3 on grey93")


def tile_picture(tile: TableTile, words: Words) -> Text:
    """A value that is known but still face down is in brackets."""
    face = words(f"terminal_game.letter.{tile.colour.letter}")
    face += "?" if tile.value is None else value_text(tile.value)
    if tile.value is not None and not tile.face_up:
        face = f"({face})"
    return Text(face.center(_WIDTH), f"{'bold ' if tile.face_up else ''}{_STYLES[tile.colour]}")


def row_picture(row: Row, words: Words) -> Text:
    return Text(" ").join(tile_picture(tile, words) for tile in row)


def table_picture(table: Table, names: Sequence[Param], you: int, words: Words) -> Text:
    """The opponents in the order of play, and the player's own row last."""
    lines = []
    for step in range(1, len(table.rows) + 1):
        seat = (you + step) % len(table.rows)
        row = table.rows[seat]
        title = words("terminal_game.out" if table.is_out(seat) else "match.name", name=names[seat])
        places = (f"{ROW_LETTERS[seat]}{place + 1}".center(_WIDTH) for place in range(len(row)))
        lines += [Text(), Text(title, "bold"), row_picture(row, words)]
        lines.append(Text(" ".join(places).rstrip(), "dim"))
        for place, tile in enumerate(row):
            if tile.misses and not tile.face_up:
                misses = [spoken_value(value) for value in tile.misses]
                missed = words(
                    "terminal_game.missed", address=str(Address(seat, place)), values=misses
                )
                lines.append(Text(missed, "italic"))
    pool = words(
        "terminal_game.pool", black=table.pool[Colour.BLACK], white=table.pool[Colour.WHITE]
    )
    lines += [Text(), Text(pool)]
    if table.drawn and table.turn == you and table.winner is None:
        lines.append(
            Text.assemble(words("terminal_game.drawn"), " ", tile_picture(table.drawn, words))
        )
    return Text("\n").join(lines)
