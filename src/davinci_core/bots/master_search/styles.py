"""Styles of play, and how likely a player of each style is to do what an opponent did.

Every style allows every move, so no opponent can make a bot rule out the truth.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from davinci_core.analysis.colours import leading_colour
from davinci_core.analysis.named_tiles import doubted_columns
from davinci_core.analysis.row_fillings import face_up_ranks, public_fillings
from davinci_core.rules.moves import Draw, Guess
from davinci_core.rules.table import Event, Phase, Row, Table
from davinci_core.rules.tiles import values


class Styles(NamedTuple):
    """One number for each style."""

    counter: float
    """Makes the likeliest guess by count."""
    reader: float
    """Makes the likeliest guess, trusting that nobody names a tile of their own."""
    bluffer: float
    """Half trusts misses, and often opens a turn with a bluff in place of a long shot."""
    careful: float
    """Prefers likely guesses, without counting exactly."""
    casual: float
    """Names something that it doesn't hold."""
    wild: float
    """Names anything."""


PRIOR = Styles(0.25, 0.2, 0.15, 0.15, 0.15, 0.1)
_GOES_ON = Styles(0.99, 0.95, 0.95, 0.7, 0.45, 0.4)
_SLIP = 0.02
_UNIT = 1 << 20


def habits(before: Table, event: Event) -> Iterator[Styles]:
    """How likely each style is to make the choices of this event that hardly depend on its hand."""
    if before.phase is Phase.CHOOSE:
        went_on = isinstance(event.move, Guess)
        yield _GOES_ON if went_on else Styles(*(1 - chance for chance in _GOES_ON))
    if isinstance(event.move, Draw) and all(before.pool):
        blind = before.pool[event.move.colour] / sum(before.pool)
        best = leading_colour(before)
        chosen = blind if best is None else 0.97 if best == event.move.colour else 0.03
        yield Styles(blind, chosen, chosen, (chosen + 1) / 3, 0.5, 0.5)


class PastGuess:
    """One guess, with what everyone could see when it was made."""

    def __init__(
        self,
        rows: tuple[Row, ...],
        jokers: bool,
        seat: int,
        guess: Guess,
        opening: bool,
        doubted: tuple[tuple[tuple[int, int], ...], ...],
    ) -> None:
        row, place = guess.address
        self._opening = opening
        self._rank = 2 * guess.value + rows[row][place].colour
        guessed = (row, sum(not tile.face_up for tile in rows[row][:place]), self._rank)
        face_up = face_up_ranks(rows)
        targets = {
            r: public_fillings(tiles, face_up, jokers)
            for r, tiles in enumerate(rows)
            if r != seat and not all(tile.face_up for tile in tiles)
        }
        self._rows = []
        options = []
        for r, fillings in targets.items():
            # Rows are counted one by one. A tile that another row is likely to have counts less.
            free = []
            for _, rank, _ in fillings.options:
                room = 1.0
                for other in targets.values():
                    if other is not fillings:
                        room *= 1 - 0.7 * other.using[rank].bit_count() / other.size
                free.append(int(room * _UNIT))
            sets = [
                (having, room) for (*_, having), room in zip(fillings.options, free, strict=True)
            ]
            self._rows.append((fillings, fillings.trusting(doubted[r]), sets))
            options += [(r, column, rank) for column, rank, _ in fillings.options]
        self._index = options.index(guessed) if guessed in options else None
        self._ranks = [rank for *_, rank in options]
        self._exact = len(targets) == 1 and not jokers
        self._sharpness = 24 if len(targets) == 1 else 10
        hidden = sum(not tile.face_up for r in targets for tile in rows[r])
        self._anything = 1 / (hidden * len(values(jokers)))
        self._known: dict[bytes, Styles] = {}

    def likelihoods(self, hand: bytes) -> Styles:
        """The chance of this guess from a player of each style who holds these secret tiles."""
        if hand not in self._known:
            self._known[hand] = self._work_out(hand)
        return self._known[hand]

    def _work_out(self, hand: bytes) -> Styles:
        plain: list[int] = []
        trusted: list[int] = []
        wary: list[int] = []
        for fillings, trusting, sets in self._rows:
            possible = fillings.without(hand)
            clean, total = possible & trusting, possible.bit_count() or 1
            counts = [(possible & having).bit_count() * room for having, room in sets]
            plain += (chances := [count // total for count in counts])
            if clean == possible:
                trusted += chances
                wary += chances
                continue
            pairs = [
                (count, (clean & having).bit_count() * room)
                for count, (having, room) in zip(counts, sets, strict=True)
            ]
            whole = total + 99 * clean.bit_count()
            trusted += [(count + 99 * sure) // whole for count, sure in pairs]
            whole = 3 * total + 7 * clean.bit_count()
            wary += [(3 * count + 7 * sure) // whole for count, sure in pairs]

        held = self._rank in hand
        honest = 0.0 if held else 1 / (len(plain) - plain.count(0) + 2)
        loose = 0.7 * honest + 0.3 * self._anything
        bluff = 0.0
        if held and self._index is not None:
            bluff = 1 / sum(rank in hand for rank in self._ranks)
        soft = self._preference(wary, 3)
        counter = self._best(plain)
        reader = counter if trusted == plain else self._best(trusted)
        bluffer = 0.8 * (counter if wary == plain else self._best(wary)) + 0.2 * soft
        if self._opening and 2 * max(wary) < _UNIT:
            bluffer = (bluffer + bluff) / 2
        return Styles(
            counter + _SLIP * (loose - counter),
            reader + _SLIP * (loose - reader),
            bluffer + _SLIP * (loose - bluffer),
            0.75 * soft + 0.2 * loose + 0.05 * bluff,
            0.3 * soft + 0.68 * honest + _SLIP * self._anything,
            0.3 * honest + 0.4 * self._anything + 0.3 * bluff,
        )

    def _best(self, chances: list[int]) -> float:
        """The chance that a player who takes the likeliest guess takes this one."""
        if self._index is None or 2 * (own := chances[self._index]) <= (best := max(chances)):
            return 0.0
        if self._exact:
            return 1 / chances.count(best) if own == best else 0.0
        return self._preference([c if 2 * c > best else 0 for c in chances], self._sharpness)

    def _preference(self, chances: list[int], power: int) -> float:
        """The same if guesses are taken in proportion to a power of their chance. Powers of whole
        numbers are exact, and so alike on every Python."""
        if self._index is None or not chances[self._index]:
            return 0.0
        return float(chances[self._index] ** power / sum([c**power for c in chances if c]))


_cached_past_guess = lru_cache(maxsize=96)(PastGuess)


def past_guess(before: Table, guess: Guess) -> PastGuess:
    """Cached, since it is shared by all who read it, on every later move."""
    rows = tuple(tuple(tile.masked() for tile in row) for row in before.rows)
    opening = before.phase is Phase.GUESS
    return _cached_past_guess(
        rows, before.jokers, before.turn, guess, opening, doubted_columns(before)
    )
