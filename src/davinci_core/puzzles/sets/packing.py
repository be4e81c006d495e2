"""A table and a decision in few bits, for a set's link. Never change how these are packed."""

from davinci_core.link_codes import Reader, Writer, damaged
from davinci_core.puzzles.decisions.decision import Decision, Option
from davinci_core.rules.moves import Draw, Guess, Move, Reveal, Show
from davinci_core.rules.position import Position, Slot
from davinci_core.rules.table import Table, TableTile
from davinci_core.rules.tiles import JOKER, NUMBERS, ROW_LETTERS, Colour, values
from davinci_core.rules.view import View

_LONGEST_ROW = 13
_SEATS, _HAND, _MOST_EVENTS, _MOST_OPTIONS = 2, 4, 96, 4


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


def pack_decision(writer: Writer, decision: Decision) -> None:
    """The game is played again, and each move is written as one of those that were legal."""
    table = decision.view.table
    pack_position(writer, Position(tuple(tuple(t.slot for t in row) for row in table.dealt)))
    writer.below(seat := table.turn, _SEATS)
    writer.below(len(table.events), _MOST_EVENTS)
    for before, event in zip(table.history(), table.events, strict=False):
        writer.choice(event.move, _moves(before))
        writer.choice((event.shown, event.hit), _outcomes(before, event.move, seat))
    writer.number(decision.games)
    writer.below(len(decision.options) - 1, _MOST_OPTIONS)
    for move, wins in decision.options:
        writer.choice(move, _moves(table))
        writer.below(wins, decision.games + 1)


def read_decision(reader: Reader) -> Decision:
    hands = read_position(reader).rows
    if [*map(len, hands)] != [_HAND] * _SEATS:
        raise damaged()
    table, seat = Table.start(hands, jokers=False), reader.below(_SEATS)
    for _ in range(reader.below(_MOST_EVENTS)):
        move = reader.choice(_moves(table))
        table = table.after(move, *reader.choice(_outcomes(table, move, seat)))
    games, count = reader.number(), reader.below(_MOST_OPTIONS) + 1
    options = (Option(reader.choice(_moves(table)), reader.below(games + 1)) for _ in range(count))
    return Decision(View(seat, table), tuple(options), games)


def _moves(table: Table) -> list[Move]:
    """Sorted, so that the format doesn't rest on the order in which the rules list them."""
    return sorted(table.legal_moves(), key=str)


def _outcomes(table: Table, move: Move, seat: int) -> list[tuple[Slot | None, bool]]:
    """What `seat` may see come of a move: the face of a tile, and whether it is a hit."""

    def faces(tile: Slot | TableTile) -> list[tuple[Slot | None, bool]]:
        if tile.value is not None:
            return [(Slot(tile.colour, tile.value), False)]
        seen = {other.value for row in table.rows for other in row if other.colour == tile.colour}
        return [(Slot(tile.colour, number), False) for number in NUMBERS if number not in seen]

    match move:
        case Draw(colour):
            return faces(Slot(colour)) if table.turn == seat else [(Slot(colour), False)]
        case Guess(address, value):
            known = table.at(address).value
            return [(None, False), (None, True)] if known is None else [(None, known == value)]
        case Show() if table.drawn:
            return faces(table.drawn)
        case Reveal(address):
            return faces(table.at(address))
    return [(None, False)]
