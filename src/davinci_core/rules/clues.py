"""The clues of a mystery, and their text. A clue speaks of numbers, whatever their colour."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from davinci_core.rules.notation import Text, read_address
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import NUMBERS, ROW_LETTERS, Address
from davinci_core.words import Message


class ClueKind(StrEnum):
    SUM = "sum"
    GAP = "gap"
    SAME = "same"
    ABOVE = "above"
    ODD = "odd"
    EVEN = "even"
    EVENS = "evens"
    HAS = "has"
    LACKS = "lacks"
    KNOWS = "knows"
    """The row's holder could be certain of the tile at the start, using no clue."""
    UNSURE = "unsure"


PAIR_KINDS = (ClueKind.SUM, ClueKind.GAP, ClueKind.SAME, ClueKind.ABOVE)
KNOWLEDGE_KINDS = (ClueKind.KNOWS, ClueKind.UNSURE)


class _Form(NamedTuple):
    """What follows a clue's first word, in this order."""

    example: str
    row: bool = False
    tiles: int = 0
    numbers: range | None = None


_FORMS = {
    ClueKind.SUM: _Form("sum a2 b3 12", tiles=2, numbers=range(2 * NUMBERS[-1] + 1)),
    ClueKind.GAP: _Form("gap a2 a4 3", tiles=2, numbers=NUMBERS),
    ClueKind.SAME: _Form("same a2 b3", tiles=2),
    ClueKind.ABOVE: _Form("above a2 b3", tiles=2),
    ClueKind.ODD: _Form("odd a2", tiles=1),
    ClueKind.EVEN: _Form("even a2", tiles=1),
    ClueKind.EVENS: _Form("evens b 2", row=True, numbers=range(len(NUMBERS) + 1)),
    ClueKind.HAS: _Form("has b 7", row=True, numbers=NUMBERS),
    ClueKind.LACKS: _Form("lacks b 7", row=True, numbers=NUMBERS),
    ClueKind.KNOWS: _Form("knows b a3", row=True, tiles=1),
    ClueKind.UNSURE: _Form("unsure b a3", row=True, tiles=1),
}


class Clue(NamedTuple):
    kind: ClueKind
    tiles: tuple[Address, ...] = ()
    row: int | None = None
    number: int | None = None

    def __str__(self) -> str:
        row = [] if self.row is None else [ROW_LETTERS[self.row]]
        number = [] if self.number is None else [self.number]
        return " ".join(map(str, (self.kind, *row, *self.tiles, *number)))

    def addresses(self, position: Position) -> tuple[Address, ...]:
        """The tiles that it names, and then all those of the row that it speaks of."""
        row = self.row
        in_row = [] if row is None else [Address(row, i) for i in range(len(position.rows[row]))]
        return (*self.tiles, *in_row)

    def allows_pair(self, first: int, second: int) -> bool:
        """Whether a clue about two tiles is true if they have these numbers."""
        match self.kind:
            case ClueKind.SUM:
                return first + second == self.number
            case ClueKind.GAP:
                return abs(first - second) == self.number
            case ClueKind.SAME:
                return first == second
        return first > second

    def spoken(self, letter: Callable[[Address], str], holder: Message | None) -> Message:
        """`holder` is the name of whoever holds its row, or None if they say it themselves."""
        key = f"clue.{self.kind}"
        if self.kind is ClueKind.EVENS and self.number == 0:
            key += ".none"
        if self.row is not None and holder is None:
            key += ".own"
        letters = dict(zip(("first", "second"), map(letter, self.tiles), strict=False))
        return Message(key, name=holder or "", count=self.number or 0, **letters)


def read_clue(text: Text, position: Position) -> Clue:
    """A clue about this position. A refusal quotes the clue."""
    first, *words = [*text.find_all(r"[^ \n]+")] or [text]
    if first.plain not in list(ClueKind):
        raise text.refusal("clue.no_such_kind", kinds=list(ClueKind))
    kind = ClueKind(first.plain)
    form = _FORMS[kind]
    misshapen = text.refusal("clue.misshapen", example=form.example)
    if len(words) != form.row + form.tiles + (form.numbers is not None):
        raise misshapen
    row = number = None
    if form.row:
        if (letter := words.pop(0).plain) not in list(ROW_LETTERS[: len(position.rows)]):
            raise text.refusal("clue.no_such_row")
        row = ROW_LETTERS.index(letter)
    if form.numbers is not None:
        if (digits := words.pop().plain) not in map(str, form.numbers):
            raise text.refusal("clue.no_such_number", most=form.numbers[-1])
        number = int(digits)
    tiles = tuple(map(read_address, words))
    if not set(tiles) <= set(position.hidden()):
        raise text.refusal("clue.not_hidden")
    if len(set(tiles)) < len(tiles) or any(tile.row == row for tile in tiles):
        raise misshapen
    return Clue(kind, tiles, row, number)
