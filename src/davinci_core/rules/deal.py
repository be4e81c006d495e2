"""A deal: every seat's opening row and the order of the pool."""

from random import Random
from typing import NamedTuple

from davinci_core.errors import DavinciError
from davinci_core.rules.table import HAND_SIZES
from davinci_core.rules.tiles import Tile, tile_set
from davinci_core.words import Message

Hand = tuple[Tile, ...]


class Deal(NamedTuple):
    """Drawing a colour takes the first tile of that colour from `pool`."""

    hands: tuple[Hand, ...]
    pool: tuple[Tile, ...]
    jokers: bool

    @classmethod
    def shuffle(cls, players: int, seed: int | None, jokers: bool) -> "Deal":
        tiles = list(tile_set(jokers))
        Random(seed).shuffle(tiles)
        return cls.from_order(tiles, players)

    @classmethod
    def from_order(cls, tiles: list[Tile], players: int) -> "Deal":
        """Deal a whole set from the front. A joker stays at the place where it was dealt."""
        if players not in HAND_SIZES:
            raise DavinciError(Message("game.players", count=players))
        size = HAND_SIZES[players]
        hands = tuple(_sorted(tiles[seat * size : (seat + 1) * size]) for seat in range(players))
        return cls(hands, tuple(tiles[players * size :]), any(tile.is_joker for tile in tiles))

    @property
    def order(self) -> list[Tile]:
        """The order of the set from which `from_order` gives this deal."""
        return [tile for hand in (*self.hands, self.pool) for tile in hand]

    def with_hand(self, seat: int, hand: Hand) -> "Deal":
        return self._replace(hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))


def _sorted(hand: list[Tile]) -> Hand:
    numbers = iter(sorted(tile for tile in hand if not tile.is_joker))
    return tuple(tile if tile.is_joker else next(numbers) for tile in hand)
