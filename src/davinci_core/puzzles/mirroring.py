"""A puzzle's mirror image: each row reversed, each number n made 11 - n, and the colours swapped.

The rules read the same in that mirror, ties too. So the image has as many arrangements and needs
the same reasoning, and yet no number of its answer is the same.
"""

from davinci_core.puzzles.decisions.decision import Decision
from davinci_core.puzzles.mysteries.mystery import Mystery, PlacedClue
from davinci_core.rules.clues import Clue, ClueKind
from davinci_core.rules.moves import Draw, Guess, Keep, Move, Reveal, Show
from davinci_core.rules.position import Position, Slot
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import JOKER, NUMBERS, Address, Colour
from davinci_core.rules.view import View

_TOP = NUMBERS[-1]


def mirrored_position(position: Position) -> Position:
    rows = (tuple(map(_slot, reversed(row))) for row in position.rows)
    return Position(tuple(rows), position.jokers)


def _value(value: int) -> int:
    return value if value == JOKER else _TOP - value


def _slot(slot: Slot) -> Slot:
    value = None if slot.value is None else _value(slot.value)
    return Slot(Colour(1 - slot.colour), value, tuple(sorted(map(_value, slot.misses))))


def mirrored_mystery(mystery: Mystery) -> Mystery:
    lengths = [len(row) for row in mystery.position.rows]

    def address(at: Address) -> Address:
        return Address(at.row, lengths[at.row] - 1 - at.place)

    def clue(old: Clue) -> Clue:
        new, number = old._replace(tiles=tuple(map(address, old.tiles))), old.number or 0
        match old.kind:
            case ClueKind.SUM:
                return new._replace(number=2 * _TOP - number)
            case ClueKind.ABOVE:
                return new._replace(tiles=new.tiles[::-1])
            case ClueKind.ODD:
                return new._replace(kind=ClueKind.EVEN)
            case ClueKind.EVEN:
                return new._replace(kind=ClueKind.ODD)
            case ClueKind.EVENS:
                return new._replace(number=lengths[old.row or 0] - number)
            case ClueKind.HAS | ClueKind.LACKS:
                return new._replace(number=_value(number))
        return new

    clues = (PlacedClue(under and address(under), clue(old)) for under, old in mystery.clues)
    return mystery._replace(position=mirrored_position(mystery.position), clues=tuple(clues))


def mirrored_decision(decision: Decision) -> Decision:
    """The options come in reverse order too, so that the answer is not in the same place."""
    seat, table = decision.view
    image = Table.start(
        [[_slot(t.slot) for t in reversed(row)] for row in table.dealt], table.jokers
    )
    for event in table.events:
        image = image.after(_move(event.move, image), event.shown and _slot(event.shown), event.hit)
    options = (option._replace(move=_move(option.move, image)) for option in decision.options)
    return Decision(View(seat, image), tuple(options)[::-1], decision.games)


def _move(move: Move, table: Table) -> Move:
    def address(at: Address) -> Address:
        return Address(at.row, len(table.rows[at.row]) - 1 - at.place)

    match move:
        case Draw(colour):
            return Draw(Colour(1 - colour))
        case Guess(at, value):
            return Guess(address(at), _value(value))
        case Keep(place) | Show(place):
            return type(move)(len(table.rows[table.turn]) - place)
        case Reveal(at):
            return Reveal(address(at))
    return move
