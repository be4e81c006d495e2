"""What counting says about a game of two without jokers, for the seat to move.

Nothing here asks the evaluator, so a puzzle's reasons stay as they are when that is retrained.
"""

from collections.abc import Iterator, Sequence
from math import fsum
from typing import NamedTuple

from davinci_core.analysis.named_tiles import doubted_columns
from davinci_core.analysis.row_fillings import Fillings, face_up_ranks, public_fillings
from davinci_core.analysis.weighed_fillings import counted_fillings
from davinci_core.counting import odds
from davinci_core.rules.moves import Draw, Guess
from davinci_core.rules.notation import Slot
from davinci_core.rules.table import Table, TableTile
from davinci_core.rules.tiles import TILES, Colour, Tile, tile_set
from davinci_core.rules.view import View


class RivalGuess(NamedTuple):
    """One of the rival's past guesses."""

    before: Table
    guess: Guess

    @property
    def named(self) -> Tile:
        return Tile(self.guess.value, self.before.at(self.guess.address).colour)

    @property
    def held(self) -> set[int]:
        """The serials of the rival's secret tiles at that time."""
        tiles = (*self.before.rows[self.before.turn], self.before.drawn)
        return {tile.serial for tile in tiles if tile and not tile.face_up}


class Duel(NamedTuple):
    table: Table
    you: int
    ways: Sequence[bytes]
    """The fillings of the rival's row. All are equally likely."""

    @classmethod
    def of(cls, view: View) -> "Duel":
        you, position = view.table.turn, view.position
        return cls(view.table, you, list(counted_fillings(position, odds(position), 1 - you)))

    @property
    def rival(self) -> int:
        return 1 - self.you

    def hitting(self, guess: Guess, among: Sequence[bytes] | None = None) -> list[bytes]:
        column = self.table.face_down(self.rival).index(guess.address)
        ways = self.ways if among is None else among
        return [way for way in ways if way[column] >> 1 == guess.value]

    # How the turn may go

    def after_draws(self, colour: Colour) -> Iterator[tuple[float, "Duel"]]:
        """Each tile of this colour that can come: its chance, and the game with it."""
        for tile in self._unseen(colour):
            if ways := [way for way in self.ways if tile.rank not in way]:
                table = self.table.after(Draw(colour), Slot(colour, tile.value))
                chance = len(ways) / len(self.ways) / self.table.pool[colour]
                yield chance, Duel(table, self.you, ways)

    def stopped(self) -> "Duel":
        """With the drawn tile, if there is one, face down in the row."""
        return self._with_drawn(face_up=False) if self.table.drawn else self

    def shown(self) -> "Duel":
        return self._with_drawn(face_up=True)

    def missed(self, guess: Guess) -> "Duel | None":
        """With the safest tile turned up, if none is drawn. None if that is the last one."""
        hitting = self.hitting(guess)
        left = self._replace(ways=[way for way in self.ways if way not in hitting] or self.ways)
        if self.table.drawn:
            return left.shown()
        if len(secrets := self.table.face_down(self.you)) == 1:
            return None
        return min((left._revealed(address.place) for address in secrets), key=Duel.threat)

    def _with_drawn(self, face_up: bool) -> "Duel":
        assert self.table.drawn
        tile = self.table.drawn._replace(face_up=face_up)
        row, place = self.table.rows[self.you], self.table.places()[0]
        table = self.table.with_row(self.you, (*row[:place], tile, *row[place:]))
        return self._replace(table=table._replace(drawn=None))

    def _revealed(self, place: int) -> "Duel":
        row = self.table.rows[self.you]
        row = (*row[:place], row[place]._replace(face_up=True), *row[place + 1 :])
        return self._replace(table=self.table.with_row(self.you, row))

    # Your row, as the rival sees it

    def threat(self) -> float:
        """The chance that the rival names your whole row in one turn, by counting alone, having
        drawn the colour that helps most."""
        own = _public(self.table, self.you)
        unseen = [[t.rank for t in self._unseen(c)] for c in Colour if self.table.pool[c]]

        def chance(way: bytes) -> float:
            hands = [[[*way, rank] for rank in ranks if rank not in way] for ranks in unseen]
            return max(
                _mean([1 / (own.without(hand).bit_count() or 1) for hand in by_colour])
                for by_colour in hands or [[[*way]]]
            )

        return round(_mean([chance(way) for way in self.ways]), 9)

    def given_away(self) -> set[Tile]:
        """Your secret tiles that anyone can work out."""
        own = _public(self.table, self.you)
        return {TILES[rank] for _, rank, having in own.options if having == own.all}

    def _unseen(self, colour: Colour) -> list[Tile]:
        tiles = [tile for row in (*self.table.rows, [self.table.drawn]) for tile in row if tile]
        seen = {tile.slot.tile for tile in tiles}
        return [tile for tile in tile_set(False) if tile.colour == colour and tile not in seen]

    # Reading the rival

    def trusted(self) -> list[bytes]:
        """The ways in which the rival never named a tile that it held."""
        doubted = doubted_columns(self.table)[self.rival]
        return [way for way in self.ways if all(way[column] != rank for column, rank in doubted)]

    def rival_guesses(self) -> list[RivalGuess]:
        return [
            RivalGuess(before, event.move)
            for before, event in zip(self.table.history(), self.table.events, strict=False)
            if event.seat == self.rival and isinstance(event.move, Guess)
        ]

    def caught_bluffs(self) -> list[Tile]:
        """Tiles that the rival named while it held them, and that are face up by now."""
        up = {tile.slot.tile: tile.serial for tile in self.table.rows[self.rival] if tile.face_up}
        named = (past.named for past in self.rival_guesses() if up.get(past.named) in past.held)
        return list(dict.fromkeys(named))

    def as_it_looked(self, past: RivalGuess, ways: Sequence[bytes]) -> tuple[float, float]:
        """The chance of a past guess and of the likeliest one, as the rival then counted them, if
        its row is filled in one of these ways."""
        own, held = _public(past.before, self.you), past.held
        column = past.before.face_down(self.you).index(past.guess.address)
        made, likeliest = [], []
        for way in ways:
            possible = own.without(_hand(self.table.rows[self.rival], way, held))
            counts = {(c, rank): (possible & having).bit_count() for c, rank, having in own.options}
            size = possible.bit_count() or 1
            made.append(counts.get((column, past.named.rank), 0) / size)
            likeliest.append(max(counts.values()) / size)
        return round(_mean(made), 9), round(_mean(likeliest), 9)


def _mean(numbers: Sequence[float]) -> float:
    return fsum(numbers) / len(numbers)


def _public(table: Table, seat: int) -> Fillings:
    row = tuple(tile.masked() for tile in table.rows[seat])
    return public_fillings(row, face_up_ranks(table.rows), False)


def _hand(row: Sequence[TableTile], way: bytes, serials: set[int]) -> list[int]:
    """The ranks of these tiles of a row, with its hidden ones filled in."""
    hidden = iter(way)
    ranks = [next(hidden) if t.value is None else 2 * t.value + t.colour for t in row]
    return [rank for rank, tile in zip(ranks, row, strict=True) if tile.serial in serials]
