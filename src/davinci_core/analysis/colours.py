"""Which colour is the better one to draw."""

from davinci_core.rules.table import Table
from davinci_core.rules.tiles import Colour


def leading_colour(table: Table, margin: int = 0) -> Colour | None:
    """The colour in which the opponents' hidden tiles most outnumber those of the seat to move.
    None if it leads the other colour by no more than the margin."""
    lead = [0, 0]
    for seat, row in enumerate(table.rows):
        for tile in row:
            if not tile.face_up:
                lead[tile.colour] += -1 if seat == table.turn else 1
    return None if abs(lead[0] - lead[1]) <= margin else Colour(lead.index(max(lead)))
