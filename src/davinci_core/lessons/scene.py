"""The table at one step of a lesson, and what the learner can know of it."""

from collections.abc import Mapping
from typing import NamedTuple

from davinci_core.analysis.named_tiles import doubted_columns
from davinci_core.counting import Odds, count, odds
from davinci_core.lessons.files import refusal
from davinci_core.puzzles.mysteries.mystery import ANIMALS, Mystery
from davinci_core.puzzles.mysteries.unfolding import Unfolding
from davinci_core.reasoning import Letters, Technique
from davinci_core.reasoning.notes import Notes, values_of
from davinci_core.rules.notation import Text, read_address, read_value
from davinci_core.rules.position import Position, Slot
from davinci_core.rules.record import read_record
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import TILES, Address, Colour, Tile
from davinci_core.rules.view import View
from davinci_core.words import Message

RIVAL = "counter"
"""The bot who plays against the learner in a game."""
MOST_WITH_CLUES = 100_000
"""Clues are judged by listing every arrangement of the table."""


class Scene(NamedTuple):
    position: Position
    """A tile that waits to be placed is its last row."""
    game: Table | None = None
    """The game that the position comes from, as the learner sees it."""
    seat: int | None = None
    onlooker: bool = False
    """The learner's own tiles are shown as the others see them."""
    trust: bool = False
    """Nobody is taken to hold a tile that they named."""
    marks: Mapping[Address, tuple[int, ...]] = {}
    supposed: Mapping[Address, int] = {}
    letters: Mapping[Address, str] = {}
    cast: tuple[str, ...] = ()
    """The animal who holds each row of a position."""
    secret: tuple[Address, ...] = ()
    """Tiles of a position that only the learner sees, who sits in their holder's seat."""
    unfolding: Unfolding | None = None
    """The table as it was when it got its clues, and those clues."""
    techniques: frozenset[Technique] = frozenset(Technique)
    """What hints and refusals keep to, where that is enough."""

    @classmethod
    def of_record(cls, record: str, onlooker: bool = False) -> "Scene":
        """The learner is the first seat whose dealt tiles are written out."""
        game = read_record(record, full=False)
        known = (s for s, row in enumerate(game.dealt) if all(t.value is not None for t in row))
        if (seat := next(known, None)) is None:
            raise refusal("no_learner")
        viewer = None if onlooker else seat
        return cls(View(viewer, game.seen_by(viewer)).position, game.seen_by(seat), seat, onlooker)

    def after(self, events: str, onlooker: bool = False) -> "Scene":
        if self.game is None:
            raise refusal("needs_record")
        return Scene.of_record(f"{self.game.record}; {events}", onlooker)

    def with_cast(self, typed: str) -> "Scene":
        cast = tuple(typed.split())
        if self.game or not len(self.position.rows) == len(cast) == len(ANIMALS.keys() & cast):
            raise refusal("cast", animals=list(ANIMALS))
        return self._replace(cast=cast)

    def with_secrets(self, typed: str) -> "Scene":
        secret = tuple(map(self.address, typed.split()))
        in_one_row = len({address.row for address in secret}) == 1
        if not self.cast or not in_one_row or set(secret) & set(self.position.hidden()):
            raise refusal("secret")
        return self._replace(secret=secret, seat=secret[0].row)

    def with_letters(self, typed: str) -> "Scene":
        letters = Letters()
        return self._replace(
            letters={at: letters.of(at) for at in map(self.address, typed.split())}
        )

    def with_clues(self, typed: str) -> "Scene":
        if not self.cast:
            raise refusal("needs", name="cast")
        mystery = Mystery.parse(f"{self.position}; {typed}; cast: {' '.join(self.cast)}")
        if count(mystery.position) > MOST_WITH_CLUES:
            raise refusal("too_open", limit=MOST_WITH_CLUES)
        unfolding = Unfolding(mystery)
        if not unfolding.arrangements.fitting(clue for _, clue in mystery.clues):
            raise refusal("impossible", position=str(mystery))
        return self._replace(unfolding=unfolding, letters=mystery.letters)

    @property
    def up(self) -> dict[Address, int]:
        """The tiles that have been named since the table got its clues."""
        at_start = self.unfolding.mystery.position.hidden() if self.unfolding else ()
        return {at: tile.value for at in at_start if (tile := self.position.at(at).tile)}

    @property
    def bots(self) -> list[str | None]:
        """Who holds each row, if rows have names. None is the learner in a game."""
        if self.game:
            return [None if seat == self.seat else RIVAL for seat in range(len(self.game.rows))]
        return [ANIMALS[animal] for animal in self.cast]

    def new_letters(self) -> Letters:
        """For one proof: it keeps the lesson's letters, and calls rows what the board does."""
        holders = [Message(f"bot.{bot}.name") if bot else None for bot in self.bots]
        return Letters(self.letters, holders)

    @property
    def drawn(self) -> Tile:
        *rows, last = self.position.rows
        waits = self.game.drawn if self.game else rows and len(last) == 1
        if not waits or last[0].tile is None:
            raise refusal("nothing_drawn")
        return last[0].tile

    @property
    def believed(self) -> Position:
        """The position with what is supposed filled in, and what is doubted written as misses."""
        position = self.position.with_values(self.supposed)
        if not self.trust:
            return position
        if self.game is None:
            raise refusal("needs_record")
        for seat, doubts in enumerate(doubted_columns(self.game)):
            for index, rank in doubts:
                address = self.game.face_down(seat)[index]
                if (slot := position.at(address)).value is None:
                    misses = tuple(sorted({*slot.misses, TILES[rank].value}))
                    position = position.with_slots({address: slot._replace(misses=misses)})
        return position

    @property
    def odds(self) -> Odds:
        if self.unfolding:
            raise refusal("with_clues")
        return odds(self.believed)

    def fitting(self, address: Address) -> tuple[int, ...]:
        """What order, tiles in sight and misses leave for a hidden tile."""
        notes = Notes.of(self.believed)
        return values_of(notes.fitting(notes.layout.cells[address]))

    def values(self, address: Address) -> tuple[int, ...]:
        """What a hidden tile can be. A false supposition leaves no arrangement to count, so there
        it is what plainly fits."""
        if self.unfolding:
            fitting = self.unfolding.fitting(self.up)
            return tuple(self.unfolding.arrangements.candidates(fitting, address))
        return self.fitting(address) if self.supposed else tuple(self.odds.tiles[address])

    def address(self, typed: str) -> Address:
        address = read_address(Text.of(typed))
        in_rows = not self.game or address.row < len(self.game.rows)
        if not in_rows or address not in dict(self.position.slots()):
            raise refusal("no_tile", typed=typed)
        return address

    def hidden(self, typed: str) -> Address:
        if (address := self.address(typed)) not in self.believed.hidden():
            raise refusal("not_hidden", typed=typed)
        return address

    def entry(self, typed: str) -> tuple[Address, int]:
        """A hidden tile and a value, as in `a2 5`."""
        text = Text.of(typed)
        if len(parts := text.plain.split()) != 2:
            raise refusal("not_an_entry", typed=typed)
        return self.hidden(parts[0]), read_value(parts[1], text)

    def colour(self, address: Address) -> Colour:
        return self.position.at(address).colour

    def with_drawn_placed(self, place: int) -> "Scene":
        tile, (*rows, row, _) = self.drawn, self.position.rows
        row = (*row[:place], Slot(tile.colour, tile.value), *row[place:])
        return Scene(Position((*rows, row), self.position.jokers))
